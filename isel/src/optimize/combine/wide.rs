//! 64-bit sums on the vector unit, most of which are addresses.

use super::{Combiner, Fused, either_way};
use crate::legal::{Alu, Op, Ty, Value};
use gcnc_machine::{Feature, Opcode::*};

/// The largest shift whose factor is an inline constant.
const LARGEST_SCALE: u64 = 6;
/// The largest that `v_lshl_add_u64` does.
const LARGEST_SHIFT: u64 = 4;

impl Combiner<'_> {
    /// The later operand is the likelier offset, so it is tried as that first.
    pub(super) fn wide_sum(&mut self, inst: Value, a: Value, b: Value) -> Option<Fused> {
        either_way(b, a, |offset, base| self.with_product(offset, base))
            .or_else(|| either_way(b, a, |offset, base| self.with_dword_index(offset, base)))
            .or_else(|| either_way(b, a, |offset, base| self.with_shift(offset, base)))
            .or_else(|| either_way(b, a, |offset, base| self.with_wide_index(inst, offset, base)))
    }

    fn with_product(&self, offset: Value, base: Value) -> Option<Fused> {
        let (op, x, y) = match (self.op(offset), self.args(offset)) {
            (Op::Alu(Alu::MulWideU), &[x, y]) => (v_mad_u64_u32, x, y),
            (Op::Alu(Alu::MulWideS), &[x, y]) => (v_mad_i64_i32, x, y),
            _ => return None,
        };
        (self.is_private(offset) && self.is_vector(offset) && self.function.target.supports(op))
            .then(|| Fused::machine(op, &[x, y, base]))
    }

    fn with_shift(&self, offset: Value, base: Value) -> Option<Fused> {
        let (index, by) = self.feeder(offset, Alu::Shl)?;
        if self.constant(by)? > LARGEST_SHIFT {
            return None;
        }
        self.vector(v_lshl_add_u64, &[index, by, base])
    }

    /// An index, and how far it is shifted to make `offset`.
    fn unscaled(&self, offset: Value) -> (Value, u64) {
        self.with_constant(offset, Alu::Shl).filter(|&(_, by)| by <= LARGEST_SCALE).unwrap_or((offset, 0))
    }

    /// One multiply-add extends, scales and adds, which otherwise takes up to five instructions.
    fn with_dword_index(&mut self, offset: Value, base: Value) -> Option<Fused> {
        let (wide, by) = self.unscaled(offset);
        let (Op::Compose, &[index, high]) = (self.op(wide), self.args(wide)) else { return None };
        let op = if self.with_constant(high, Alu::AShr) == Some((index, 31)) {
            v_mad_i64_i32
        } else if self.constant(high) == Some(0) {
            v_mad_u64_u32
        } else {
            return None;
        };
        // Where it takes four issue slots, it pays only if the shift goes.
        let saves_shift = by > 0 && self.is_private(offset) && self.is_vector(index);
        if !self.function.target.has(Feature::FullRateWideMad) && !saves_shift {
            return None;
        }
        let scale = self.int(1 << by);
        self.vector(op, &[index, scale, base])
    }

    /// The low half goes through a multiply-add, which unlike an addition with carry can read a base in SGPRs.
    fn with_wide_index(&mut self, inst: Value, offset: Value, base: Value) -> Option<Fused> {
        let target = &self.function.target;
        let is_scalar_base = !self.is_vector(base) && self.constant(base).is_none();
        if !target.has(Feature::FullRateWideMad) || target.has(Feature::Vector64) || !is_scalar_base {
            return None;
        }
        let (index, by) = self.unscaled(offset);
        let index_low = self.dword(index, 0);
        let index_high = self.dword(index, 1);
        let scale = self.int(1 << by);
        let partial = self.insert(inst, Ty::B64, Fused::machine(v_mad_u64_u32, &[index_low, scale, base]));
        let low = self.dword(partial, 0);
        let carried = self.dword(partial, 1);
        let high = match by {
            0 => Fused::new(Op::Alu(Alu::Add), &[index_high, carried]),
            _ => Fused::machine(v_lshl_add_u32, &[index_high, self.int(by), carried]),
        };
        let high = self.insert(inst, Ty::B32, high);
        Some(Fused::new(Op::Compose, &[low, high]))
    }
}
