//! Sums, products and extremes of one or two dwords, simplified as they are built.

use super::{Alu, Builder, Like, Op, Ty, Value};
use gcnc_frontend::ir::IntPredicate;
use gcnc_frontend::ssa::Flags;

impl Builder {
    pub fn add(&self, a: Value, b: impl Like) -> Value {
        self.add_with(a, b, Flags::empty())
    }

    /// The flags say whether the sum can wrap.
    pub fn add_with(&self, a: Value, b: impl Like, mut flags: Flags) -> Value {
        let ty = self.ty(a);
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => return self.number(ty, x.wrapping_add(y)),
            (_, Some(0)) => return a,
            (_, Some(y)) if let Some((inner, x)) = self.with_constant(a, Alu::Add) => {
                return self.add(inner, x.wrapping_add(y));
            }
            _ => {}
        }
        let x = self.known(a);
        let y = self.known(b);
        let most = x.ones.saturating_add(y.ones);
        if ty == Ty::B64 && most <= u32::MAX.into() {
            return self.zext(self.add(self.low(a), self.low(b)));
        }
        let cannot_carry = x.ones & y.ones == 0 || x.is_low_half_zero() || y.is_low_half_zero();
        if ty == Ty::B64 && cannot_carry {
            return self.by_halves(a, b, |a, b| self.add(a, b));
        }
        if most < ty.mask() {
            flags |= Flags::NUW;
        }
        if u32::from(x.either(y).signed_width) < ty.bits() {
            flags |= Flags::NSW;
        }
        self.emit_with(Op::Alu(Alu::Add), ty, &[a, b], flags)
    }

    pub fn sub(&self, a: Value, b: impl Like) -> Value {
        let ty = self.ty(a);
        let b = b.like(self, ty);
        match (self.constant(b), self.operands(b, Alu::Sub)) {
            (Some(y), _) => self.add(a, y.wrapping_neg()),
            _ if a == b => self.number(ty, 0),
            (_, Some((zero, negated))) if self.constant(zero) == Some(0) => self.add(a, negated),
            _ if ty == Ty::B64 && self.known(b).is_low_half_zero() => self.by_halves(a, b, |a, b| self.sub(a, b)),
            _ => self.unfolded(Alu::Sub, a, b),
        }
    }

    pub fn neg(&self, a: Value) -> Value {
        self.sub(self.number(self.ty(a), 0), a)
    }

    pub fn mul(&self, a: Value, b: impl Like) -> Value {
        let ty = self.ty(a);
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x.wrapping_mul(y)),
            (_, Some(0)) => b,
            (_, Some(y)) if y.is_power_of_two() => self.shl(a, y.trailing_zeros()),
            (_, Some(y)) if y == ty.mask() => self.neg(a),
            _ if ty == Ty::B32 => self.unfolded(Alu::Mul, a, b),
            _ => self.mul_64(a, b),
        }
    }

    fn mul_64(&self, a: Value, b: Value) -> Value {
        let both = self.known(a).either(self.known(b));
        if both.signed_width <= 32 && both.width() > 32 {
            return self.emit(Op::Alu(Alu::MulWideS), Ty::B64, &[self.low(a), self.low(b)]);
        }
        let product = self.mul_wide(self.low(a), self.low(b));
        let cross = self.add(self.mul(self.low(a), self.high(b)), self.mul(self.high(a), self.low(b)));
        self.pair(self.low(product), self.add(self.high(product), cross))
    }

    /// The unsigned 64-bit product of two dwords.
    pub fn mul_wide(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(Ty::B64, x * y),
            _ if self.known(a).ones * self.known(b).ones <= u32::MAX.into() => self.zext(self.mul(a, b)),
            _ => self.emit(Op::Alu(Alu::MulWideU), Ty::B64, &[a, b]),
        }
    }

    /// The high half of the unsigned product.
    pub fn mul_high(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        if self.ty(a) == Ty::B32 {
            return self.unfolded(Alu::MulHiU, a, b);
        }
        let [a_low, a_high] = [self.low(a), self.high(a)];
        let [b_low, b_high] = [self.low(b), self.high(b)];
        // The two middle products, each with what is carried into it.
        let first = self.add(self.mul_wide(a_high, b_low), self.zext(self.mul_high(a_low, b_low)));
        let second = self.add(self.mul_wide(a_low, b_high), self.zext(self.low(first)));
        let top = self.add(self.mul_wide(a_high, b_high), self.zext(self.high(first)));
        self.add(top, self.zext(self.high(second)))
    }

    pub fn mul_high_signed(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        if self.ty(a) == Ty::B32 {
            return self.unfolded(Alu::MulHiS, a, b);
        }
        // Read as unsigned, a negative factor is 2^64 too large, which adds the other factor to the high half.
        let less_excess = |high, factor, other| self.sub(high, self.and(self.ashr(factor, 63), other));
        less_excess(less_excess(self.mul_high(a, b), a, b), b, a)
    }

    /// `op` is one of the four minima and maxima.
    pub fn min_max(&self, op: Alu, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        let prefers_first = match op {
            Alu::UMin => IntPredicate::Ult,
            Alu::UMax => IntPredicate::Ugt,
            Alu::SMin => IntPredicate::Slt,
            _ => IntPredicate::Sgt,
        };
        match self.decide(prefers_first, a, b) {
            Some(true) => a,
            Some(false) => b,
            None if self.ty(a) == Ty::B32 => self.unfolded(op, a, b),
            None if self.known(a).either(self.known(b)).width() < 32 => {
                self.zext(self.min_max(op, self.low(a), self.low(b)))
            }
            None => self.select(self.cmp(prefers_first, a, b), a, b),
        }
    }

    /// An operation on one dword.
    pub fn unary(&self, op: Alu, a: Value) -> Value {
        let Some(bits) = self.constant(a) else { return self.emit(Op::Alu(op), Ty::B32, &[a]) };
        let bits = bits as u32;
        self.int(match op {
            Alu::Abs => (bits as i32).unsigned_abs(),
            Alu::Popcount => bits.count_ones(),
            Alu::Reverse => bits.reverse_bits(),
            Alu::LeadingZeros | Alu::TrailingZeros if bits == 0 => u32::MAX,
            Alu::LeadingZeros => bits.leading_zeros(),
            Alu::TrailingZeros => bits.trailing_zeros(),
            _ => unreachable!("{op:?} has more operands"),
        })
    }
}
