//! Logic on booleans and on one or two dwords, simplified as it is built.

use super::{Alu, Builder, Like, Op, Ty, Value, low_mask};
use gcnc_frontend::ssa::Flags;

impl Builder {
    pub fn and(&self, a: Value, b: impl Like) -> Value {
        let ty = self.ty(a);
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x & y),
            (_, Some(mask)) if self.known(a).ones & !mask == 0 => a,
            _ if a == b => a,
            _ if ty == Ty::B64 && self.known(b).width() <= 32 => self.zext(self.and(self.truncate(a), self.low(b))),
            _ if ty == Ty::B64 => self.by_halves(a, b, |a, b| self.and(a, b)),
            (_, Some(mask)) if ty == Ty::B32 => self.masked(a, mask),
            _ => self.unfolded(Alu::And, a, b),
        }
    }

    /// Of a dword.
    fn masked(&self, value: Value, mask: u64) -> Value {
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
            _ => self.unfolded(Alu::And, value, self.int(mask as u32)),
        }
    }

    pub fn or(&self, a: Value, b: impl Like) -> Value {
        self.or_with(a, b, Flags::empty())
    }

    /// The flags say whether the operands are disjoint.
    pub fn or_with(&self, a: Value, b: impl Like, flags: Flags) -> Value {
        let ty = self.ty(a);
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x | y),
            (_, Some(0)) => a,
            (_, Some(bits)) if self.known(a).ones & !bits == 0 => b,
            _ if a == b => a,
            _ if ty == Ty::B64 => self.by_halves(a, b, |a, b| self.or_with(a, b, flags)),
            _ => self.or_as_bytes(a, b).unwrap_or_else(|| self.emit_with(Op::Alu(Alu::Or), ty, &[a, b], flags)),
        }
    }

    pub fn xor(&self, a: Value, b: impl Like) -> Value {
        let ty = self.ty(a);
        let (a, b) = self.ordered(a, b);
        match (self.constant(a), self.constant(b)) {
            (Some(x), Some(y)) => self.number(ty, x ^ y),
            (_, Some(0)) => a,
            _ if a == b => self.number(ty, 0),
            _ if ty == Ty::B64 => self.by_halves(a, b, |a, b| self.xor(a, b)),
            (_, Some(y)) if let Some((inner, x)) = self.with_constant(a, Alu::Xor) => self.xor(inner, x ^ y),
            _ => self.unfolded(Alu::Xor, a, b),
        }
    }

    pub fn not(&self, a: Value) -> Value {
        self.xor(a, -1)
    }
}
