//! Integer operations on one dword.

use super::{Combiner, Fused, either_way};
use crate::legal::{Alu, FAST_FACTOR_BITS, Op, Ty, Value};
use gcnc_machine::{Feature, Opcode, Opcode::*};

impl Combiner<'_> {
    /// `(vector + a) + b` adds the two scalars on the scalar unit.
    pub(super) fn gather_scalars(&mut self, inst: Value) {
        let (Op::Alu(Alu::Add), Ty::B32, &[x, y]) = (self.op(inst), self.ty(inst), self.args(inst)) else { return };
        let vector_first = |x, y| (self.is_vector(x) && !self.is_vector(y)).then_some((x, y));
        let Some((inner, b)) = either_way(x, y, vector_first) else { return };
        let Some((x, y)) = self.feeder(inner, Alu::Add) else { return };
        let Some((vector, a)) = either_way(x, y, vector_first) else { return };
        let scalars = self.insert(a, Ty::B32, Fused::new(Op::Alu(Alu::Add), &[a, b]));
        self.replace(inst, Fused::new(Op::Alu(Alu::Add), &[vector, scalars]));
    }

    /// `a & !b` or `a | !b`
    pub(super) fn with_complement(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let fused = match op {
            Alu::And => Alu::AndNot,
            Alu::Or => Alu::OrNot,
            _ => return None,
        };
        Some(Fused::new(Op::Alu(fused), &[a, self.complemented(b)?]))
    }

    pub(super) fn is_vector_complement(&self, value: Value) -> bool {
        self.complemented(value).is_some() && self.ty(value) == Ty::B32 && self.is_vector(value)
    }

    /// The vector unit does `a & !b` and `a | !b` as a choice of bits by `b`.
    pub(super) fn choose_by_complement(&mut self, inst: Value) {
        let (Op::Alu(op @ (Alu::And | Alu::Or)), &[a, b]) = (self.op(inst), self.args(inst)) else { return };
        let is_beside = |value: Value| self.is_vector_complement(value) && self.homes[value] == self.block;
        let split = |kept, other| Some((kept, self.complemented(other).filter(|_| is_beside(other))?));
        let Some((kept, mask)) = either_way(a, b, split) else { return };
        let args = if op == Alu::And { [mask, self.int(0), kept] } else { [mask, kept, self.int(Ty::B32.mask())] };
        if let Some(fused) = self.vector(v_bfi_b32, &args) {
            self.replace(inst, fused);
        }
    }

    pub(super) fn scalar_dword(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        match op {
            Alu::Add => self.scalar_shifted_sum(a, b).or_else(|| self.wide_popcount(a, b)),
            Alu::UMin => self.wide_zero_count(a, b),
            _ => self.with_complement(op, a, b),
        }
    }

    fn scalar_shifted_sum(&self, a: Value, b: Value) -> Option<Fused> {
        let (shifted, by) = self.feeder(a, Alu::Shl)?;
        let op = match self.constant(by)? {
            1 => s_lshl1_add_u32,
            2 => s_lshl2_add_u32,
            3 => s_lshl3_add_u32,
            4 => s_lshl4_add_u32,
            _ => return None,
        };
        self.function.target.supports(op).then(|| Fused::machine(op, &[shifted, b]))
    }

    /// `a op c`, where `a` is another operation that nothing else uses.
    pub(super) fn vector_dword(&self, op: Alu, a: Value, c: Value) -> Option<Fused> {
        if !self.is_private(a) {
            return None;
        }
        match (op, self.op(a), self.args(a)) {
            (Alu::Add, Op::Select, &[condition, step, zero]) => self.with_carry(c, condition, step, zero),
            (Alu::Add, Op::Alu(Alu::Popcount), &[bits]) => self.vector(v_bcnt_u32_b32, &[bits, c]),
            (_, Op::Alu(inner), &[x, y]) => {
                let chosen = self.bit_select(op, a, c).or_else(|| self.bit_select(op, c, a).filter(|_| op.commutes()));
                chosen.or_else(|| self.three_operands(op, inner, a, [x, y, c]))
            }
            _ => None,
        }
    }

    /// `(x inner y) op c`, of which `a` is the inner part.
    fn three_operands(&self, op: Alu, inner: Alu, a: Value, [x, y, c]: [Value; 3]) -> Option<Fused> {
        let is_all_ones = |value| self.constant(value) == Some(Ty::B32.mask());
        let fused = match (op, inner) {
            (Alu::Add, Alu::Add) => v_add3_u32,
            (Alu::Add, Alu::Shl) => v_lshl_add_u32,
            (Alu::Add, Alu::Xor) => v_xad_u32,
            (Alu::Add, Alu::Mul) => self.multiply_add(a, x, y)?,
            (Alu::Shl, Alu::Add) => v_add_lshl_u32,
            (Alu::Or, Alu::Or) => v_or3_b32,
            (Alu::Or, Alu::Shl) => v_lshl_or_b32,
            (Alu::Or, Alu::And) => v_and_or_b32,
            (Alu::Xor, Alu::Xor) if is_all_ones(c) => return self.vector(v_xnor_b32, &[x, y]),
            (Alu::Xor, Alu::Xor) if is_all_ones(y) => return self.vector(v_xnor_b32, &[x, c]),
            (Alu::Xor, Alu::Xor) => v_xor3_b32,
            (Alu::UMin, Alu::UMin) => v_min3_u32,
            (Alu::UMax, Alu::UMax) => v_max3_u32,
            (Alu::SMin, Alu::SMin) => v_min3_i32,
            (Alu::SMax, Alu::SMax) => v_max3_i32,
            // A lower bound and an upper one make a median, if they are in that order.
            (Alu::UMin, Alu::UMax) if self.constant(y)? < self.constant(c)? => v_med3_u32,
            (Alu::UMax, Alu::UMin) if self.constant(y)? >= self.constant(c)? => v_med3_u32,
            (Alu::SMin, Alu::SMax) if self.signed_constant(y)? < self.signed_constant(c)? => v_med3_i32,
            (Alu::SMax, Alu::SMin) if self.signed_constant(y)? >= self.signed_constant(c)? => v_med3_i32,
            _ => return None,
        };
        self.vector(fused, &[x, y, c])
    }

    fn signed_constant(&self, value: Value) -> Option<i32> {
        self.constant(value).map(|bits| bits as i32)
    }

    /// The instruction that adds something to `product`, which is `x * y`.
    fn multiply_add(&self, product: Value, x: Value, y: Value) -> Option<Opcode> {
        let known = &self.function.legal.known;
        let factors = known[x].either(known[y]);
        if factors.width() <= FAST_FACTOR_BITS {
            Some(v_mad_u32_u24)
        } else if u32::from(factors.signed_width) <= FAST_FACTOR_BITS {
            Some(v_mad_i32_i24)
        } else {
            // Selection takes the low half of this one's result.
            (self.function.target.has(Feature::FullRateWideMad) && self.is_vector(product)).then_some(v_mad_u64_u32)
        }
    }

    /// `x + (condition ? ±1 : 0)` is a carry or a borrow.
    fn with_carry(&self, x: Value, condition: Value, step: Value, zero: Value) -> Option<Fused> {
        match (self.signed_constant(step)?, self.constant(zero)?) {
            (1, 0) => self.vector(v_addc_co_u32, &[zero, x, condition]),
            (-1, 0) => self.vector(v_subbrev_co_u32, &[zero, x, condition]),
            _ => None,
        }
    }

    /// The ways of writing "these bits of one and the rest of another", where `masked op other` is the whole.
    fn bit_select(&self, op: Alu, masked: Value, other: Value) -> Option<Fused> {
        let (first, second) = self.feeder(masked, Alu::And)?;
        either_way(first, second, |mask, taken| {
            // (mask & (wanted ^ other)) ^ other
            if let (Alu::Xor, Op::Alu(Alu::Xor), &[p, q]) = (op, self.op(taken), self.args(taken))
                && let Some(wanted) = either_way(p, q, |same, wanted| (same == other).then_some(wanted))
            {
                return self.vector(v_bfi_b32, &[mask, wanted, other]);
            }
            // (mask & taken) | (!mask & kept)
            let (p, q) = self.feeder(other, Alu::And).filter(|_| matches!(op, Alu::Or | Alu::Xor | Alu::Add))?;
            let kept = either_way(p, q, |rest, kept| self.is_complement_of(rest, mask).then_some(kept))?;
            self.vector(v_bfi_b32, &[mask, taken, kept])
        })
    }

    fn is_complement_of(&self, value: Value, other: Value) -> bool {
        match (self.constant(value), self.constant(other)) {
            (Some(bits), Some(other_bits)) => bits ^ other_bits == Ty::B32.mask(),
            _ => self.complemented(value) == Some(other),
        }
    }

    /// The 64-bit value of whose two halves `low` and `high` are the unary `op`.
    fn on_both_halves(&self, op: Alu, low: Value, high: Value) -> Option<Value> {
        let whole = |result: Value, index: u8| {
            let &half = self.args(result).first().filter(|_| self.op(result) == Op::Alu(op))?;
            let &whole = self.args(half).first().filter(|_| self.op(half) == Op::Extract(index))?;
            (self.ty(whole) == Ty::B64).then_some(whole)
        };
        whole(low, 0).filter(|&value| whole(high, 1) == Some(value))
    }

    fn wide_popcount(&self, low: Value, high: Value) -> Option<Fused> {
        Some(Fused::machine(s_bcnt1_i32_b64, &[self.on_both_halves(Alu::Popcount, low, high)?]))
    }

    /// The lesser of the count in the half that is searched first, and 32 more than that in the other.
    fn wide_zero_count(&self, near: Value, beyond: Value) -> Option<Fused> {
        let (far, _) = self.feeder(beyond, Alu::Or).filter(|&(_, skipped)| self.constant(skipped) == Some(32))?;
        if let Some(whole) = self.on_both_halves(Alu::TrailingZeros, near, far) {
            return Some(Fused::machine(s_ff1_i32_b64, &[whole]));
        }
        Some(Fused::machine(s_flbit_i32_b64, &[self.on_both_halves(Alu::LeadingZeros, far, near)?]))
    }
}
