//! 64-bit sums on the vector unit, most of which are addresses.

use super::{Combiner, Fused, machine};
use crate::legal::{Alu, Op, Ty, Values};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Feature, Opcode::*};

/// The largest shift whose factor is an inline constant.
const LARGEST_SCALE: u64 = 6;

impl Combiner<'_> {
    pub(super) fn wide_sum(&mut self, inst: Value, a: Value, b: Value) -> Option<Fused> {
        let orders = [(b, a), (a, b)];
        None.or_else(|| orders.iter().find_map(|&(a, b)| self.with_product(a, b)))
            .or_else(|| orders.iter().find_map(|&(a, b)| self.with_dword_index(a, b)))
            .or_else(|| orders.iter().find_map(|&(a, b)| self.with_shift(a, b)))
            .or_else(|| orders.iter().find_map(|&(a, b)| self.with_wide_index(inst, a, b)))
    }

    fn with_product(&self, a: Value, c: Value) -> Option<Fused> {
        let product = |op, fused| {
            self.feeder(a, op).filter(|_| self.function.is_vector(a)).map(|(x, y)| machine(fused, &[x, y, c]))
        };
        product(Alu::MulWideU, v_mad_u64_u32).or_else(|| product(Alu::MulWideS, v_mad_i64_i32))
    }

    fn with_shift(&self, a: Value, c: Value) -> Option<Fused> {
        let (shifted, by) = self.feeder(a, Alu::Shl).filter(|&(_, by)| self.constant(by).is_some_and(|by| by <= 4))?;
        self.vector(v_lshl_add_u64, &[shifted, by, c])
    }

    /// An index, and how far it is shifted to make `offset`.
    fn unscaled(&self, offset: Value) -> (Value, u64) {
        let by = (self.op(offset) == Op::Alu(Alu::Shl)).then(|| self.constant(self.args(offset)[1])).flatten();
        by.filter(|&by| by <= LARGEST_SCALE).map_or((offset, 0), |by| (self.args(offset)[0], by))
    }

    /// One multiply-add extends, scales and adds, which otherwise takes up to five instructions.
    fn with_dword_index(&mut self, offset: Value, base: Value) -> Option<Fused> {
        let (wide, by) = self.unscaled(offset);
        let (Op::Compose, &[index, high]) = (self.op(wide), self.args(wide)) else { return None };
        let is_signed = self.op(high) == Op::Alu(Alu::AShr)
            && self.args(high)[0] == index
            && self.constant(self.args(high)[1]) == Some(31);
        // Where it takes four issue slots, it pays only if the shift goes.
        let pays = self.function.target.has(Feature::FullRateF64)
            || (by > 0 && self.is_private(offset) && self.function.is_vector(index));
        if !pays || !(is_signed || self.constant(high) == Some(0)) {
            return None;
        }
        let scale = self.int(1 << by);
        self.vector(if is_signed { v_mad_i64_i32 } else { v_mad_u64_u32 }, &[index, scale, base])
    }

    /// The low half goes through a multiply-add, which unlike an addition with carry can read a base in SGPRs.
    fn with_wide_index(&mut self, inst: Value, offset: Value, base: Value) -> Option<Fused> {
        let (target, (index, by)) = (&self.function.target, self.unscaled(offset));
        let is_scalar_base = !self.function.is_vector(base) && self.constant(base).is_none();
        if !target.has(Feature::FullRateF64) || target.has(Feature::Vector64) || !is_scalar_base {
            return None;
        }
        let ([low, high], [scale, shift]) =
            ([0, 1].map(|half| self.dword(index, half)), [1 << by, by].map(|bits| self.int(bits)));
        let (op, args) = machine(v_mad_u64_u32, &[low, scale, base]);
        let sum = self.insert(inst, op, Ty::B64, &args);
        let [low, carried] = [0, 1].map(|half| self.dword(sum, half));
        let (op, args) = match by {
            0 => (Op::Alu(Alu::Add), Values::from_slice(&[high, carried])),
            _ => machine(v_lshl_add_u32, &[high, shift, carried]),
        };
        Some((Op::Compose, Values::from_slice(&[low, self.insert(inst, op, Ty::B32, &args)])))
    }
}
