//! Shifts and bit fields, simplified as they are built. An amount is a dword, taken modulo the width.

use super::{Alu, Builder, Like, Op, Ty, Value, low_mask};
use gcnc_machine::Opcode;

enum Amount {
    /// Less than the width.
    Constant(u32),
    Variable(Value),
}

impl Builder {
    /// The amount by which `value` is shifted, without a mask that the hardware applies anyway.
    fn amount(&self, value: Value, by: impl Like) -> Amount {
        let width = self.ty(value).bits();
        let by = self.low_bits(by.like(self, Ty::B32), width.ilog2());
        match self.constant(by) {
            Some(by) => Amount::Constant(by as u32 % width),
            None => Amount::Variable(by),
        }
    }

    /// What an earlier shift of this kind has shifted, and by how much.
    fn shifted(&self, value: Value, op: Alu) -> Option<(Value, u32)> {
        self.with_constant(value, op).map(|(inner, by)| (inner, by as u32))
    }

    pub fn shl(&self, a: Value, by: impl Like) -> Value {
        let by = match self.amount(a, by) {
            Amount::Variable(by) => return self.unfolded(Alu::Shl, a, by),
            Amount::Constant(by) => by,
        };
        let ty = self.ty(a);
        match (self.constant(a), self.shifted(a, Alu::Shl)) {
            (Some(bits), _) => self.number(ty, bits << by),
            _ if by == 0 => a,
            _ if by >= 32 => self.pair(0, self.shl(self.truncate(a), by - 32)),
            _ if ty == Ty::B64 && self.known(a).width() + by <= 32 => self.zext(self.shl(self.low(a), by)),
            _ if ty == Ty::B64 && self.known(a).is_low_half_zero() => self.pair(0, self.shl(self.high(a), by)),
            (_, Some((inner, earlier))) if earlier + by < ty.bits() => self.shl(inner, earlier + by),
            _ if ty == Ty::B32 => self.unfolded(Alu::Shl, self.low_bits(a, 32 - by), self.int(by)),
            _ => self.unfolded(Alu::Shl, a, self.int(by)),
        }
    }

    pub fn lshr(&self, a: Value, by: impl Like) -> Value {
        let by = match self.amount(a, by) {
            Amount::Variable(by) => return self.unfolded(Alu::LShr, a, by),
            Amount::Constant(by) => by,
        };
        let ty = self.ty(a);
        match (self.constant(a), self.shifted(a, Alu::LShr)) {
            (Some(bits), _) => self.number(ty, bits >> by),
            _ if by == 0 => a,
            _ if by >= 32 => self.zext(self.lshr(self.high(a), by - 32)),
            _ if ty == Ty::B64 && self.known(a).width() <= 32 => self.zext(self.lshr(self.low(a), by)),
            (_, Some((inner, earlier))) if earlier + by < ty.bits() => self.lshr(inner, earlier + by),
            _ => self.unfolded(Alu::LShr, a, self.int(by)),
        }
    }

    pub fn ashr(&self, a: Value, by: impl Like) -> Value {
        let by = match self.amount(a, by) {
            Amount::Variable(by) if self.is_natural(a) => return self.lshr(a, by),
            Amount::Variable(by) => return self.unfolded(Alu::AShr, a, by),
            Amount::Constant(by) => by,
        };
        let ty = self.ty(a);
        let known = self.known(a);
        match (self.constant(a), self.shifted(a, Alu::AShr), self.shifted(a, Alu::Shl)) {
            _ if self.is_natural(a) => self.lshr(a, by),
            (Some(bits), ..) => self.number(ty, (ty.signed(bits) >> by) as u64),
            _ if by == 0 || known.signed_width == 1 => a,
            _ if by >= 32 => self.sext(self.ashr(self.high(a), by - 32)),
            _ if ty == Ty::B64 && known.is_low_half_zero() => self.shl(self.sext(self.high(a)), 32 - by),
            (_, Some((inner, earlier)), _) => self.ashr(inner, (earlier + by).min(ty.bits() - 1)),
            (_, _, Some((inner, up))) if ty == Ty::B32 && up <= by => self.signed_field(inner, by - up, 32 - by),
            _ => self.unfolded(Alu::AShr, a, self.int(by)),
        }
    }

    /// The low dword of the 64 bits `high:low` shifted right, modulo 32.
    pub fn funnel(&self, high: Value, low: Value, by: impl Like) -> Value {
        let has_constant_half = self.constant(high).is_some() || self.constant(low).is_some();
        match self.amount(low, by) {
            Amount::Constant(0) => low,
            Amount::Constant(by) if has_constant_half => self.or(self.shl(high, 32 - by), self.lshr(low, by)),
            Amount::Constant(by) => self.valu(Opcode::v_alignbit_b32, &[high, low, self.int(by)]),
            Amount::Variable(by) => self.valu(Opcode::v_alignbit_b32, &[high, low, by]),
        }
    }

    /// Unsigned bits of a dword.
    pub fn field(&self, value: Value, offset: u32, width: u32) -> Value {
        match self.constant(value) {
            Some(bits) => self.number(Ty::B32, bits >> offset & low_mask(width)),
            None if self.known(value).width() <= offset + width => self.lshr(value, offset),
            None if offset == 0 => self.and(value, low_mask(width)),
            None => self.unless_zero(self.extract_bits(Alu::BfeU, value, offset, width)),
        }
    }

    pub fn signed_field(&self, value: Value, offset: u32, width: u32) -> Value {
        let end = offset + width;
        let value = self.low_bits(value, end);
        match (self.constant(value), self.shifted(value, Alu::LShr)) {
            (Some(bits), _) => self.int(((bits << (32 - end)) as i32 >> (32 - width)) as u32),
            _ if u32::from(self.known(value).signed_width) <= end => self.ashr(value, offset),
            (_, Some((inner, by))) if by + end <= 32 => self.signed_field(inner, by + offset, width),
            _ => self.extract_bits(Alu::BfeS, value, offset, width),
        }
    }

    fn extract_bits(&self, op: Alu, value: Value, offset: u32, width: u32) -> Value {
        self.emit(Op::Alu(op), Ty::B32, &[value, self.int(offset), self.int(width)])
    }
}
