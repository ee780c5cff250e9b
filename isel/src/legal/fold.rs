//! Integer arithmetic on one or two dwords, and logic, simplified as they are built.

use super::{Alu, Builder, Known, Like, Op, Ty, low_mask};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::Opcode;

/// How many operations deep a fold may look.
const DEPTH: u32 = 4;

impl Builder {
    /// The operands of `value` if it is this binary operation.
    #[inline]
    pub fn operands(&self, value: Value, op: Alu) -> Option<(Value, Value)> {
        let body = self.body();
        matches!(body[value].op, Op::Alu(it) if it == op).then(|| (body.args(value)[0], body.args(value)[1]))
    }

    /// The same, if the second is constant.
    #[inline]
    pub fn with_constant(&self, value: Value, op: Alu) -> Option<(Value, u64)> {
        self.operands(value, op).and_then(|(a, b)| Some((a, self.constant(b)?)))
    }

    /// What `value` is the complement of.
    pub fn negated(&self, value: Value) -> Option<Value> {
        self.with_constant(value, Alu::Xor).filter(|&(_, bits)| bits == self.ty(value).mask()).map(|(inner, _)| inner)
    }

    pub fn is_natural(&self, value: Value) -> bool {
        self.known(value).width() < self.ty(value).bits()
    }

    /// A constant goes second, and otherwise the older value first.
    fn ordered(&self, a: Value, b: impl Like) -> (Value, Value) {
        let b = b.like(self, self.ty(a));
        if (self.constant(a).is_some(), a) <= (self.constant(b).is_some(), b) { (a, b) } else { (b, a) }
    }

    fn plain(&self, op: Alu, a: Value, b: Value) -> Value {
        self.unless_zero(self.emit(Op::Alu(op), self.ty(a), &[a, b]))
    }

    fn unless_zero(&self, value: Value) -> Value {
        if self.known(value).ones == 0 { self.number(self.ty(value), 0) } else { value }
    }

    fn halves(&self, a: Value, b: Value, op: impl Fn(Value, Value) -> Value) -> Value {
        self.pair(op(self.low(a), self.low(b)), op(self.high(a), self.high(b)))
    }

    pub fn add(&self, a: Value, b: impl Like) -> Value {
        self.add_with(a, b, Flags::empty())
    }

    /// The flags say whether the sum can wrap.
    pub fn add_with(&self, a: Value, b: impl Like, mut flags: Flags) -> Value {
        let ((a, b), ty) = (self.ordered(a, b), self.ty(a));
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => return self.number(ty, x.wrapping_add(y)),
            (_, Some(0)) => return a,
            (_, Some(y)) if let Some((inner, x)) = self.with_constant(a, Alu::Add) => {
                return self.add(inner, x.wrapping_add(y));
            }
            _ => {}
        }
        let (x, y) = (self.known(a), self.known(b));
        let most = x.ones.saturating_add(y.ones);
        if ty == Ty::B64 {
            if most <= u32::MAX.into() {
                return self.zext(self.add(self.low(a), self.low(b)));
            }
            if x.ones & y.ones == 0 || x.ones as u32 == 0 || y.ones as u32 == 0 {
                return self.halves(a, b, |a, b| self.add(a, b));
            }
        }
        flags.set(Flags::NUW, flags.contains(Flags::NUW) || most < ty.mask());
        flags.set(Flags::NSW, flags.contains(Flags::NSW) || u32::from(x.signed_width.max(y.signed_width)) < ty.bits());
        self.emit_with(Op::Alu(Alu::Add), ty, &[a, b], flags)
    }

    pub fn sub(&self, a: Value, b: impl Like) -> Value {
        let b = b.like(self, self.ty(a));
        match (self.constant(b), self.operands(b, Alu::Sub)) {
            (Some(y), _) => self.add(a, y.wrapping_neg()),
            _ if a == b => self.number(self.ty(a), 0),
            (_, Some((zero, negated))) if self.constant(zero) == Some(0) => self.add(a, negated),
            _ if self.ty(a) == Ty::B64 && self.known(b).ones as u32 == 0 => self.halves(a, b, |a, b| self.sub(a, b)),
            _ => self.plain(Alu::Sub, a, b),
        }
    }

    pub fn neg(&self, a: Value) -> Value {
        self.sub(self.number(self.ty(a), 0), a)
    }

    pub fn mul(&self, a: Value, b: impl Like) -> Value {
        let ((a, b), ty) = (self.ordered(a, b), self.ty(a));
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x.wrapping_mul(y)),
            (_, Some(0)) => b,
            (_, Some(y)) if y.is_power_of_two() => self.shl(a, y.trailing_zeros()),
            (_, Some(y)) if y == ty.mask() => self.neg(a),
            _ if ty == Ty::B32 => self.plain(Alu::Mul, a, b),
            _ if self.known(a).signed_width.max(self.known(b).signed_width) <= 32
                && (self.known(a).ones | self.known(b).ones) >> 32 != 0 =>
            {
                self.emit(Op::Alu(Alu::MulWideS), ty, &[self.low(a), self.low(b)])
            }
            _ => {
                let product = self.mul_wide(self.low(a), self.low(b));
                let cross = self.add(self.mul(self.low(a), self.high(b)), self.mul(self.high(a), self.low(b)));
                self.pair(self.low(product), self.add(self.high(product), cross))
            }
        }
    }

    /// The unsigned 64-bit product of two dwords.
    pub fn mul_wide(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(Ty::B64, x * y),
            _ if (self.known(a).ones * self.known(b).ones) >> 32 == 0 => self.zext(self.mul(a, b)),
            _ => self.emit(Op::Alu(Alu::MulWideU), Ty::B64, &[a, b]),
        }
    }

    /// The high half of the unsigned product.
    pub fn mul_high(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        if self.ty(a) == Ty::B32 {
            return self.plain(Alu::MulHiU, a, b);
        }
        let (a0, a1, b0, b1) = (self.low(a), self.high(a), self.low(b), self.high(b));
        let first = self.add(self.mul_wide(a1, b0), self.zext(self.mul_high(a0, b0)));
        let second = self.add(self.mul_wide(a0, b1), self.zext(self.low(first)));
        self.add(self.add(self.mul_wide(a1, b1), self.zext(self.high(first))), self.zext(self.high(second)))
    }

    pub fn mul_high_signed(&self, a: Value, b: impl Like) -> Value {
        let (a, b) = self.ordered(a, b);
        if self.ty(a) == Ty::B32 {
            return self.plain(Alu::MulHiS, a, b);
        }
        self.sub(self.sub(self.mul_high(a, b), self.and(self.ashr(a, 63), b)), self.and(self.ashr(b, 63), a))
    }

    pub fn and(&self, a: Value, b: impl Like) -> Value {
        let ((a, b), ty) = (self.ordered(a, b), self.ty(a));
        let ones = self.known(a).ones;
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x & y),
            (_, Some(mask)) if ones & !mask == 0 => a,
            _ if a == b => a,
            _ if ty == Ty::B64 && self.known(b).ones >> 32 == 0 => self.zext(self.and(self.truncate(a), self.low(b))),
            _ if ty == Ty::B64 => self.halves(a, b, |a, b| self.and(a, b)),
            (_, Some(mask)) if ty == Ty::B32 => self.mask(a, mask),
            _ => self.plain(Alu::And, a, b),
        }
    }

    fn mask(&self, value: Value, mask: u64) -> Value {
        let width = 64 - mask.leading_zeros();
        let value = self.low_bits(value, width);
        if let Some((inner, earlier)) = self.with_constant(value, Alu::And) {
            return self.and(inner, earlier & mask);
        }
        if self.known(value).ones & !mask == 0 {
            return value;
        }
        let shifted = self.with_constant(value, Alu::LShr).or_else(|| self.with_constant(value, Alu::AShr));
        match shifted {
            Some((inner, by)) if mask == low_mask(width) && width > 0 && by as u32 + width <= 32 => {
                self.field(inner, by as u32, width)
            }
            _ => self.plain(Alu::And, value, self.int(mask as u32)),
        }
    }

    /// Unsigned bits of a dword.
    pub fn field(&self, value: Value, offset: u32, width: u32) -> Value {
        match self.constant(value) {
            Some(bits) => self.number(Ty::B32, bits >> offset & low_mask(width)),
            None if self.known(value).width() <= offset + width => self.lshr(value, offset),
            None if offset == 0 => self.and(value, low_mask(width)),
            None => {
                self.unless_zero(self.emit(Op::Alu(Alu::BfeU), Ty::B32, &[value, self.int(offset), self.int(width)]))
            }
        }
    }

    pub fn or(&self, a: Value, b: impl Like) -> Value {
        self.or_with(a, b, Flags::empty())
    }

    pub fn or_with(&self, a: Value, b: impl Like, flags: Flags) -> Value {
        let ((a, b), ty) = (self.ordered(a, b), self.ty(a));
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x | y),
            (_, Some(0)) => a,
            (_, Some(bits)) if self.known(a).ones & !bits == 0 => b,
            _ if a == b => a,
            _ if ty == Ty::B64 => self.halves(a, b, |a, b| self.or_with(a, b, flags)),
            _ => self.or_as_bytes(a, b).unwrap_or_else(|| self.emit_with(Op::Alu(Alu::Or), ty, &[a, b], flags)),
        }
    }

    pub fn xor(&self, a: Value, b: impl Like) -> Value {
        let ((a, b), ty) = (self.ordered(a, b), self.ty(a));
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x ^ y),
            (_, Some(0)) => a,
            _ if a == b => self.number(ty, 0),
            _ if ty == Ty::B64 => self.halves(a, b, |a, b| self.xor(a, b)),
            (_, Some(y)) if let Some((inner, x)) = self.with_constant(a, Alu::Xor) => self.xor(inner, x ^ y),
            _ => self.plain(Alu::Xor, a, b),
        }
    }

    pub fn not(&self, a: Value) -> Value {
        self.xor(a, -1)
    }

    /// The amount without a mask that the hardware applies anyway, and its value if it is constant.
    fn amount(&self, value: Value, by: impl Like) -> (Value, Option<u32>) {
        let bits = self.ty(value).bits();
        let by = self.low_bits(by.like(self, Ty::B32), bits.ilog2());
        self.constant(by).map_or((by, None), |by| (self.int(by as u32 % bits), Some(by as u32 % bits)))
    }

    pub fn shl(&self, a: Value, by: impl Like) -> Value {
        let ((amount, by), ty) = (self.amount(a, by), self.ty(a));
        let Some(by) = by else { return self.plain(Alu::Shl, a, amount) };
        match self.constant(a) {
            Some(x) => self.number(ty, x << by),
            None if by == 0 => a,
            None if by >= 32 => self.pair(0, self.shl(self.truncate(a), by - 32)),
            None if ty == Ty::B64 && self.known(a).width() + by <= 32 => self.zext(self.shl(self.low(a), by)),
            None if ty == Ty::B64 && self.known(a).ones as u32 == 0 => self.pair(0, self.shl(self.high(a), by)),
            None => match self.with_constant(a, Alu::Shl) {
                Some((inner, earlier)) if earlier as u32 + by < ty.bits() => self.shl(inner, earlier as u32 + by),
                _ => self.plain(Alu::Shl, if ty == Ty::B32 { self.low_bits(a, 32 - by) } else { a }, amount),
            },
        }
    }

    pub fn lshr(&self, a: Value, by: impl Like) -> Value {
        let ((amount, by), ty) = (self.amount(a, by), self.ty(a));
        let Some(by) = by else { return self.plain(Alu::LShr, a, amount) };
        match self.constant(a) {
            Some(x) => self.number(ty, x >> by),
            None if by == 0 => a,
            None if by >= 32 => self.zext(self.lshr(self.high(a), by - 32)),
            None if ty == Ty::B64 && self.known(a).width() <= 32 => self.zext(self.lshr(self.low(a), by)),
            None => match self.with_constant(a, Alu::LShr) {
                Some((inner, earlier)) if earlier as u32 + by < ty.bits() => self.lshr(inner, earlier as u32 + by),
                _ => self.plain(Alu::LShr, a, amount),
            },
        }
    }

    pub fn ashr(&self, a: Value, by: impl Like) -> Value {
        let ((amount, by), ty) = (self.amount(a, by), self.ty(a));
        if self.is_natural(a) {
            return self.lshr(a, amount);
        }
        let Some(by) = by else { return self.plain(Alu::AShr, a, amount) };
        match self.constant(a) {
            Some(x) => self.number(ty, ((x << (64 - ty.bits())) as i64 >> (64 - ty.bits() + by)) as u64),
            None if by == 0 || self.known(a).signed_width == 1 => a,
            None if by >= 32 => self.sext(self.ashr(self.high(a), by - 32)),
            None if ty == Ty::B64 && self.known(a).ones as u32 == 0 => self.shl(self.sext(self.high(a)), 32 - by),
            None => match (self.with_constant(a, Alu::AShr), self.with_constant(a, Alu::Shl)) {
                (Some((inner, earlier)), _) => self.ashr(inner, (earlier as u32 + by).min(ty.bits() - 1)),
                (_, Some((inner, up))) if ty == Ty::B32 && up as u32 <= by => {
                    self.signed_field(inner, by - up as u32, 32 - by)
                }
                _ => self.plain(Alu::AShr, a, amount),
            },
        }
    }

    /// The low dword of the 64 bits `high:low` shifted right, modulo 32.
    pub fn funnel(&self, high: Value, low: Value, by: impl Like) -> Value {
        match self.amount(low, by) {
            (_, Some(0)) => low,
            (_, Some(by)) if self.constant(high).or(self.constant(low)).is_some() => {
                self.or(self.shl(high, 32 - by), self.lshr(low, by))
            }
            (amount, _) => self.valu(Opcode::v_alignbit_b32, &[high, low, amount]),
        }
    }

    pub fn signed_field(&self, value: Value, offset: u32, width: u32) -> Value {
        let value = self.low_bits(value, offset + width);
        match (self.constant(value), self.with_constant(value, Alu::LShr)) {
            (Some(bits), _) => self.int(((bits << (32 - offset - width)) as i32 >> (32 - width)) as u32),
            _ if u32::from(self.known(value).signed_width) <= offset + width => self.ashr(value, offset),
            (_, Some((inner, by))) if by as u32 + offset + width <= 32 => {
                self.signed_field(inner, by as u32 + offset, width)
            }
            _ => self.emit(Op::Alu(Alu::BfeS), Ty::B32, &[value, self.int(offset), self.int(width)]),
        }
    }

    /// Clears what is above the low `bits`.
    pub fn zero_above(&self, value: Value, bits: u32) -> Value {
        if bits >= self.ty(value).bits() { value } else { self.and(value, low_mask(bits)) }
    }

    /// Repeats bit `bits - 1` upwards.
    pub fn sign_above(&self, value: Value, bits: u32) -> Value {
        match self.ty(value) {
            ty if bits >= ty.bits() => value,
            Ty::B64 if bits > 32 => self.pair(self.low(value), self.signed_field(self.high(value), 0, bits - 32)),
            Ty::B64 => self.sext(self.sign_above(self.low(value), bits)),
            _ => self.signed_field(value, 0, bits),
        }
    }

    pub fn zext(&self, low: Value) -> Value {
        self.pair(low, 0)
    }

    pub fn sext(&self, low: Value) -> Value {
        self.assume(self.pair(low, self.ashr(low, 31)), Known { ones: !0, ..self.known(low) })
    }

    /// The low dword of a value whose high one may well not be needed.
    pub fn truncate(&self, value: Value) -> Value {
        self.truncate_within(value, DEPTH)
    }

    fn truncate_within(&self, value: Value, depth: u32) -> Value {
        let (Op::Alu(op), Ty::B64, 1..) = (self.op(value), self.ty(value), depth) else { return self.low(value) };
        let (a, b) = (self.arg(value, 0), self.arg(value, 1));
        let low = |operand| self.truncate_within(operand, depth - 1);
        self.narrow(value, || match (op, self.constant(b)) {
            (Alu::Add, _) => self.add(low(a), low(b)),
            (Alu::Sub, _) => self.sub(low(a), low(b)),
            (Alu::MulWideU | Alu::MulWideS, _) => self.mul(a, b),
            (Alu::Shl, Some(_)) => self.shl(low(a), b),
            _ => self.low(value),
        })
    }

    pub fn min_max(&self, op: Alu, a: Value, b: impl Like) -> Value {
        use gcnc_frontend::ir::IntPredicate::*;
        let (a, b) = self.ordered(a, b);
        let predicate = match op {
            Alu::UMin => Ult,
            Alu::UMax => Ugt,
            Alu::SMin => Slt,
            _ => Sgt,
        };
        match self.decide(predicate, a, b) {
            Some(first) => [b, a][usize::from(first)],
            None if self.ty(a) == Ty::B32 => self.plain(op, a, b),
            None if (self.known(a).ones | self.known(b).ones) >> 31 == 0 => {
                self.zext(self.min_max(op, self.low(a), self.low(b)))
            }
            None => self.select(self.cmp(predicate, a, b), a, b),
        }
    }

    pub fn unary(&self, op: Alu, a: Value) -> Value {
        let Some(bits) = self.constant(a).map(|bits| bits as u32) else { return self.emit(Op::Alu(op), Ty::B32, &[a]) };
        self.int(match op {
            Alu::Abs => (bits as i32).unsigned_abs(),
            Alu::Popcount => bits.count_ones(),
            Alu::Reverse => bits.reverse_bits(),
            _ if bits == 0 => !0,
            Alu::LeadingZeros => bits.leading_zeros(),
            _ => bits.trailing_zeros(),
        })
    }

    /// A value and a constant whose sum is `value`, so that the constant can go in a memory instruction.
    pub fn split_constant(&self, value: Value) -> (Value, i64) {
        self.split_within(value, DEPTH).unwrap_or((value, 0))
    }

    fn split_within(&self, value: Value, depth: u32) -> Option<(Value, i64)> {
        let (depth, ty) = (depth.checked_sub(1)?, self.ty(value));
        let signed = |bits: u64| if ty == Ty::B32 { i64::from(bits as i32) } else { bits as i64 };
        let (rest, offset) = match self.op(value) {
            Op::Const(bits) if bits != 0 => (self.number(ty, 0), bits),
            Op::Alu(Alu::Add) => {
                let (a, b) = (self.arg(value, 0), self.arg(value, 1));
                if let Some(bits) = self.constant(b) {
                    let (rest, offset) = self.split_within(a, depth).unwrap_or((a, 0));
                    return Some((rest, signed(bits.wrapping_add(offset as u64))));
                }
                let (x, y) = (self.split_within(a, depth), self.split_within(b, depth));
                let ((a, i), (b, j)) = x.or(y).map(|_| (x.unwrap_or((a, 0)), y.unwrap_or((b, 0))))?;
                (self.add(a, b), i.wrapping_add(j) as u64)
            }
            Op::Alu(Alu::Or | Alu::Xor) => self.addend(value, Flags::empty())?,
            Op::Alu(Alu::Shl) => {
                let (inner, by) = self.with_constant(value, Alu::Shl)?;
                let (rest, offset) = self.split_within(inner, depth)?;
                (self.shl(rest, by as u32), (offset as u64) << by)
            }
            Op::Compose => {
                let (low, high) = (self.low(value), self.high(value));
                let is_extended = self.known(value).signed_width <= 32;
                let signed = || {
                    let (rest, bits) = is_extended.then(|| self.addend(low, Flags::NSW))??;
                    Some((self.sext(rest), i64::from(bits as i32) as u64))
                };
                let unsigned = || self.unsigned_addend(low, depth).map(|(rest, bits)| (self.pair(rest, high), bits));
                // A sign should come from the rest, so that the whole sum is not needed.
                if self.constant(high).is_some() { unsigned().or_else(signed)? } else { signed().or_else(unsigned)? }
            }
            _ => return None,
        };
        Some((rest, signed(offset)))
    }

    /// Reads a dword as a sum with a constant that wraps in none of the ways that `flags` name.
    fn addend(&self, value: Value, flags: Flags) -> Option<(Value, u64)> {
        let node = self.node(value);
        let Op::Alu(op @ (Alu::Add | Alu::Or | Alu::Xor)) = node.op else { return None };
        let Some((rest, bits)) = self.with_constant(value, op) else { return self.low_addend(value) };
        let holds = if op == Alu::Add {
            node.flags.contains(flags)
        } else {
            node.flags.contains(Flags::DISJOINT) || self.known(rest).ones & bits == 0
        };
        holds.then_some((rest, bits))
    }

    /// A constant in one term of a sum comes out if no carry reaches its bits, as in `4x + (4y + 1)`.
    fn low_addend(&self, sum: Value) -> Option<(Value, u64)> {
        let (a, b) = self.operands(sum, Alu::Add)?;
        [(a, b), (b, a)].into_iter().find_map(|(term, other)| {
            let (rest, bits) = self.with_constant(term, Alu::Or).or_else(|| self.with_constant(term, Alu::Add))?;
            let is_apart = self.node(term).flags.contains(Flags::DISJOINT) || self.known(rest).ones & bits == 0;
            (is_apart && bits <= low_mask(self.known(other).ones.trailing_zeros()))
                .then(|| (self.add(rest, other), bits))
        })
    }

    pub fn unsigned_addend(&self, value: Value, depth: u32) -> Option<(Value, u64)> {
        self.addend(value, Flags::NUW).or_else(|| {
            let (inner, by) = self
                .with_constant(value, Alu::Shl)
                .filter(|&(inner, by)| self.known(inner).width() + by as u32 <= 32)?;
            let (rest, bits) = self.unsigned_addend(inner, depth.checked_sub(1)?)?;
            Some((self.shl(rest, by as u32), bits << by))
        })
    }
}
