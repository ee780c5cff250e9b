//! Finds the constant in a sum, so that it can go in a memory instruction's offset.
//!
//! These are the only folds that believe a wrap flag.

use super::patterns::FOLD_DEPTH;
use super::{Alu, Builder, Op, Value, low_mask};
use gcnc_frontend::ssa::Flags;

impl Builder {
    /// A value and a constant whose sum is `value`.
    pub fn split_constant(&self, value: Value) -> (Value, i64) {
        self.split_within(value, FOLD_DEPTH).unwrap_or((value, 0))
    }

    /// None where there is no constant to take out.
    fn split_within(&self, value: Value, depth: u32) -> Option<(Value, i64)> {
        let depth = depth.checked_sub(1)?;
        let ty = self.ty(value);
        let (rest, constant) = match self.op(value) {
            Op::Const(bits) if bits != 0 => (self.number(ty, 0), bits),
            Op::Alu(Alu::Add) => self.split_sum(self.arg(value, 0), self.arg(value, 1), depth)?,
            Op::Alu(Alu::Or | Alu::Xor) => self.addend(value, Flags::empty())?,
            Op::Alu(Alu::Shl) => {
                let (inner, by) = self.with_constant(value, Alu::Shl)?;
                let (rest, constant) = self.split_within(inner, depth)?;
                (self.shl(rest, by as u32), (constant as u64) << by)
            }
            Op::Compose => self.split_extended(value, depth)?,
            _ => return None,
        };
        Some((rest, ty.signed(constant)))
    }

    fn split_sum(&self, a: Value, b: Value, depth: u32) -> Option<(Value, u64)> {
        let split_a = self.split_within(a, depth);
        let (a_rest, a_constant) = split_a.unwrap_or((a, 0));
        if let Some(bits) = self.constant(b) {
            return Some((a_rest, bits.wrapping_add(a_constant as u64)));
        }
        let split_b = self.split_within(b, depth);
        let (b_rest, b_constant) = split_b.unwrap_or((b, 0));
        if split_a.is_none() && split_b.is_none() {
            return None;
        }
        Some((self.add(a_rest, b_rest), a_constant.wrapping_add(b_constant) as u64))
    }

    /// Takes a constant out of the low half of a pair, if the sum there does not wrap.
    fn split_extended(&self, pair: Value, depth: u32) -> Option<(Value, u64)> {
        let low = self.low(pair);
        let high = self.high(pair);
        let is_sign_extended = self.known(pair).signed_width <= 32;
        let signed = || {
            if !is_sign_extended {
                return None;
            }
            let (rest, bits) = self.addend(low, Flags::NSW)?;
            Some((self.sext(rest), i64::from(bits as i32) as u64))
        };
        let unsigned = || {
            let (rest, bits) = self.unsigned_addend(low, depth)?;
            Some((self.pair(rest, high), bits))
        };
        // A sign should come from the rest, so that the whole sum is not needed.
        if self.constant(high).is_some() { unsigned().or_else(signed) } else { signed().or_else(unsigned) }
    }

    /// Reads a dword as a sum with a constant that wraps in none of the ways that `flags` name.
    fn addend(&self, value: Value, flags: Flags) -> Option<(Value, u64)> {
        let Op::Alu(op @ (Alu::Add | Alu::Or | Alu::Xor)) = self.op(value) else { return None };
        let Some((rest, bits)) = self.with_constant(value, op) else { return self.low_addend(value) };
        let holds = match op {
            Alu::Add => self.node(value).flags.contains(flags),
            _ => self.are_disjoint(value, rest, bits),
        };
        holds.then_some((rest, bits))
    }

    /// Whether the operands of `value`, which are `rest` and a constant, have no bit in common.
    fn are_disjoint(&self, value: Value, rest: Value, bits: u64) -> bool {
        self.node(value).flags.contains(Flags::DISJOINT) || self.known(rest).ones & bits == 0
    }

    /// A constant in one term of a sum comes out if no carry reaches its bits, as in `4x + (4y + 1)`.
    fn low_addend(&self, sum: Value) -> Option<(Value, u64)> {
        let out_of = |term: Value, other: Value| {
            let (rest, bits) = self.with_constant(term, Alu::Or).or_else(|| self.with_constant(term, Alu::Add))?;
            let is_below_other = bits <= low_mask(self.known(other).ones.trailing_zeros());
            (self.are_disjoint(term, rest, bits) && is_below_other).then(|| (self.add(rest, other), bits))
        };
        let (a, b) = self.operands(sum, Alu::Add)?;
        out_of(a, b).or_else(|| out_of(b, a))
    }

    /// Reads a dword as a sum with a constant that does not wrap as unsigned, through up to `depth` shifts.
    pub fn unsigned_addend(&self, value: Value, depth: u32) -> Option<(Value, u64)> {
        if let Some(split) = self.addend(value, Flags::NUW) {
            return Some(split);
        }
        let (inner, by) = self.with_constant(value, Alu::Shl)?;
        if self.known(inner).width() + by as u32 > 32 {
            return None;
        }
        let (rest, bits) = self.unsigned_addend(inner, depth.checked_sub(1)?)?;
        Some((self.shl(rest, by as u32), bits << by))
    }
}
