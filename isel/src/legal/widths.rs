//! Extends and truncates integers of up to two dwords.

use super::patterns::FOLD_DEPTH;
use super::{Alu, Builder, Known, Op, Ty, Value, low_mask};

impl Builder {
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
        let extended = self.pair(low, self.ashr(low, 31));
        self.assume(extended, Known { ones: !0, signed_width: self.known(low).signed_width })
    }

    /// The low dword of a value whose high one may well not be needed, so that it is worth computing in 32 bits.
    pub fn truncate(&self, value: Value) -> Value {
        self.truncate_within(value, FOLD_DEPTH)
    }

    fn truncate_within(&self, value: Value, depth: u32) -> Value {
        let Op::Alu(op) = self.op(value) else { return self.low(value) };
        if self.ty(value) != Ty::B64 || depth == 0 {
            return self.low(value);
        }
        let a = self.arg(value, 0);
        let b = self.arg(value, 1);
        let low = |operand| self.truncate_within(operand, depth - 1);
        self.narrow(value, || match op {
            Alu::Add => self.add(low(a), low(b)),
            Alu::Sub => self.sub(low(a), low(b)),
            Alu::MulWideU | Alu::MulWideS => self.mul(a, b),
            Alu::Shl if self.constant(b).is_some() => self.shl(low(a), b),
            _ => self.low(value),
        })
    }
}
