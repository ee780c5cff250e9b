//! Integer operations on one dword.

use super::{Combiner, Fused, machine};
use crate::legal::{Alu, Op, Ty, Values};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Feature, Opcode::*};

impl Combiner<'_> {
    /// `(vector + a) + b` adds the two scalars on the scalar unit.
    pub(super) fn gather_scalars(&mut self, inst: Value) {
        let (Op::Alu(Alu::Add), Ty::B32, &[x, y]) = (self.op(inst), self.ty(inst), self.args(inst)) else { return };
        let vector_first = |(x, y)| match [x, y].map(|term| self.function.is_vector(term)) {
            [true, false] => Some((x, y)),
            [false, true] => Some((y, x)),
            _ => None,
        };
        let Some((inner, b)) = vector_first((x, y)) else { return };
        if let Some((vector, a)) = self.feeder(inner, Alu::Add).and_then(vector_first) {
            let scalars = self.insert(a, Op::Alu(Alu::Add), Ty::B32, &[a, b]);
            self.replace(inst, Op::Alu(Alu::Add), &[vector, scalars]);
        }
    }

    pub(super) fn with_complement(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let fused = [(Alu::And, Alu::AndNot), (Alu::Or, Alu::OrNot)].into_iter().find(|row| row.0 == op)?.1;
        Some((Op::Alu(fused), Values::from_slice(&[a, self.complemented(b)?])))
    }

    pub(super) fn scalar_dword(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let shifted_sum = || {
            let (shifted, by) = self.feeder(a, Alu::Shl).filter(|_| op == Alu::Add)?;
            let opcodes = [s_lshl1_add_u32, s_lshl2_add_u32, s_lshl3_add_u32, s_lshl4_add_u32];
            Some(machine(*opcodes.get(self.constant(by)?.checked_sub(1)? as usize)?, &[shifted, b]))
        };
        self.with_complement(op, a, b).or_else(shifted_sum).or_else(|| self.wide_count(op, a, b))
    }

    pub(super) fn vector_dword(&self, op: Alu, a: Value, c: Value) -> Option<Fused> {
        let (Op::Alu(inner), true) = (self.op(a), self.is_private(a)) else { return self.with_carry(op, a, c) };
        if (op, inner) == (Alu::Add, Alu::Popcount) {
            return self.vector(v_bcnt_u32_b32, &[self.args(a)[0], c]);
        }
        let [x, y] = self.args(a)[..] else { return None };
        if let Some(choice) = self.bit_select(op, a, c) {
            return Some(choice);
        }
        let (known, bounds) = (&self.function.legal.known, self.constant(y).zip(self.constant(c)));
        let is_clamp = |signed: bool, rising: bool| {
            bounds.is_some_and(|(first, second)| {
                (if signed { (first as i32) < second as i32 } else { first < second }) == rising
            })
        };
        let fused = match (op, inner) {
            (Alu::Add, Alu::Add) => v_add3_u32,
            (Alu::Add, Alu::Shl) => v_lshl_add_u32,
            (Alu::Add, Alu::Xor) => v_xad_u32,
            (Alu::Add, Alu::Mul) if known[x].either(known[y]).width() <= 24 => v_mad_u32_u24,
            (Alu::Add, Alu::Mul) if known[x].either(known[y]).signed_width <= 24 => v_mad_i32_i24,
            // Selection takes the low half of the result.
            (Alu::Add, Alu::Mul) if self.function.target.has(Feature::FullRateF64) && self.function.is_vector(a) => {
                v_mad_u64_u32
            }
            (Alu::Shl, Alu::Add) => v_add_lshl_u32,
            (Alu::Or, Alu::Or) => v_or3_b32,
            (Alu::Or, Alu::Shl) => v_lshl_or_b32,
            (Alu::Or, Alu::And) => v_and_or_b32,
            (Alu::Xor, Alu::Xor) if self.constant(c) == Some(Ty::B32.mask()) => {
                return self.vector(v_xnor_b32, &[x, y]);
            }
            (Alu::Xor, Alu::Xor) if self.constant(y) == Some(Ty::B32.mask()) => {
                return self.vector(v_xnor_b32, &[x, c]);
            }
            (Alu::Xor, Alu::Xor) => v_xor3_b32,
            (Alu::UMin, Alu::UMin) => v_min3_u32,
            (Alu::UMax, Alu::UMax) => v_max3_u32,
            (Alu::SMin, Alu::SMin) => v_min3_i32,
            (Alu::SMax, Alu::SMax) => v_max3_i32,
            (Alu::UMin, Alu::UMax) | (Alu::UMax, Alu::UMin) if is_clamp(false, op == Alu::UMin) => v_med3_u32,
            (Alu::SMin, Alu::SMax) | (Alu::SMax, Alu::SMin) if is_clamp(true, op == Alu::SMin) => v_med3_i32,
            _ => return None,
        };
        self.vector(fused, &[x, y, c])
    }

    /// `x + (condition ? ±1 : 0)` is a carry or a borrow.
    fn with_carry(&self, op: Alu, choice: Value, x: Value) -> Option<Fused> {
        let (Alu::Add, Op::Select, true) = (op, self.op(choice), self.is_private(choice)) else { return None };
        let [condition, step, zero] = self.args(choice)[..] else { return None };
        match (self.constant(step)? as i32, self.constant(zero)?) {
            (1, 0) => self.vector(v_addc_co_u32, &[zero, x, condition]),
            (-1, 0) => self.vector(v_subbrev_co_u32, &[zero, x, condition]),
            _ => None,
        }
    }

    /// The ways of writing "these bits of one and the rest of another".
    fn bit_select(&self, op: Alu, a: Value, other: Value) -> Option<Fused> {
        let (p, q) = self.feeder(a, Alu::And)?;
        [(p, q), (q, p)].into_iter().find_map(|(mask, taken)| {
            if let (Alu::Xor, Op::Alu(Alu::Xor)) = (op, self.op(taken))
                && let Some(at) = self.args(taken).iter().position(|&arg| arg == other)
            {
                return self.vector(v_bfi_b32, &[mask, self.args(taken)[1 - at], other]);
            }
            let (r, s) = self.feeder(other, Alu::And).filter(|_| matches!(op, Alu::Or | Alu::Xor | Alu::Add))?;
            let are_opposite = |rest| {
                self.complemented(rest) == Some(mask)
                    || self.constant(mask).zip(self.constant(rest)).is_some_and(|(a, b)| a ^ b == Ty::B32.mask())
            };
            let (_, kept) = [(r, s), (s, r)].into_iter().find(|&(rest, _)| are_opposite(rest))?;
            self.vector(v_bfi_b32, &[mask, taken, kept])
        })
    }

    /// The two halves of one value, each under the unary `op`.
    fn on_both_halves(&self, op: Alu, low: Value, high: Value) -> Option<Value> {
        let whole = |half: Value, index: u8| {
            let word = (self.op(half) == Op::Alu(op))
                .then(|| self.args(half)[0])
                .filter(|&word| self.op(word) == Op::Extract(index))?;
            Some(self.args(word)[0]).filter(|&whole| self.function.legal.body[whole].ty == Ty::B64)
        };
        whole(low, 0).filter(|&value| whole(high, 1) == Some(value))
    }

    /// The counts of bits that the scalar unit has for 64 bits.
    fn wide_count(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        if op == Alu::Add {
            return Some(machine(s_bcnt1_i32_b64, &[self.on_both_halves(Alu::Popcount, a, b)?]));
        }
        let (far, _) = self.feeder(b, Alu::Or).filter(|&(_, by)| op == Alu::UMin && self.constant(by) == Some(32))?;
        let from_below = self.on_both_halves(Alu::TrailingZeros, a, far).map(|whole| machine(s_ff1_i32_b64, &[whole]));
        from_below.or_else(|| Some(machine(s_flbit_i32_b64, &[self.on_both_halves(Alu::LeadingZeros, far, a)?])))
    }
}
