//! Multiply-adds, three-way choices, clamps and signs.

use super::{Combiner, Fused};
use crate::legal::{Alu, Nature, Op, Value};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Denormals, Feature, Format, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*};

const SIGN: u64 = 1 << 31;

/// Whether a set of modifier bits has the one for this operand.
fn is_set(bits: u8, operand: usize) -> bool {
    bits >> operand & 1 != 0
}

/// The modifiers of a multiply-add, from those of a product and of the sum that has it as the operand `side`. None
/// where the sum does more to the product than to negate it.
fn fused_modifiers(product: Modifiers, sum: Modifiers, side: usize, is_packed: bool) -> Option<Modifiers> {
    let takes_product_as_is = !is_set(sum.abs | sum.op_sel, side) && (!is_packed || is_set(sum.op_sel_hi, side));
    if !takes_product_as_is || !product.flags.is_empty() || product.omod != sum.omod {
        return None;
    }
    let with_addend = |factors: u8, terms: u8| factors | u8::from(is_set(terms, 1 - side)) << 2;
    // A negated product has its first factor negated.
    let with_signs = |factors: u8, terms: u8| with_addend(factors ^ u8::from(is_set(terms, side)), terms);
    Some(Modifiers {
        neg: with_signs(product.neg, sum.neg),
        neg_hi: with_signs(product.neg_hi, sum.neg_hi),
        abs: with_addend(product.abs, sum.abs),
        op_sel: with_addend(product.op_sel, sum.op_sel),
        op_sel_hi: with_addend(product.op_sel_hi, sum.op_sel_hi),
        ..sum
    })
}

impl Combiner<'_> {
    pub(super) fn float_binary(&self, inst: Value, op: Opcode, mods: Modifiers) -> Option<Fused> {
        let stays_on_its_unit = |fused: &Fused| self.is_vector(inst) || self.function.scalar_twin(fused.op).is_some();
        let fused = |side| self.contract(inst, op, mods, side).or_else(|| self.three_way(inst, op, mods, side));
        (0..2).filter_map(fused).find(stays_on_its_unit)
    }

    /// Two floats that are narrowed, and put side by side.
    pub(super) fn narrowed_pair(&self, high: Value, low: Value, selector: Value) -> Option<Fused> {
        const LOW_HALVES: u64 = 0x0504_0100;
        let (Op::Machine(op, low_mods, Nature::Pure), Op::Machine(high_op, high_mods, Nature::Pure)) =
            (self.op(low), self.op(high))
        else {
            return None;
        };
        let packed = match op {
            v_cvt_f16_f32 => v_cvt_pk_f16_f32,
            v_cvt_pk_bf16_f32 => op,
            _ => return None,
        };
        let is_pair = high_op == op && self.constant(selector) == Some(LOW_HALVES);
        if !is_pair || !self.function.target.supports(packed) {
            return None;
        }
        let of_both = |low: u8, high: u8| low & 1 | (high & 1) << 1;
        let neg = of_both(low_mods.neg, high_mods.neg);
        let abs = of_both(low_mods.abs, high_mods.abs);
        let floats = [self.args(low)[0], self.args(high)[0]];
        let is_local = self.homes[low] == self.block && self.homes[high] == self.block;
        is_local.then(|| Fused::modified(packed, Modifiers { neg, abs, ..Modifiers::default() }, &floats))
    }

    /// The scalar unit can widen the high half of a dword where it is.
    pub(super) fn widen_high_half(&self, half: Value) -> Option<Fused> {
        let (word, by) = self.with_constant(half, Alu::LShr)?;
        (by == 16).then(|| Fused::machine(s_cvt_hi_f32_f16, &[word]))
    }

    /// A sum whose operand on `side` is a product.
    fn contract(&self, sum: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        let product = self.args(sum)[side];
        let addend = self.args(sum)[1 - side];
        let Op::Machine(inner, product_mods, Nature::Pure) = self.op(product) else { return None };
        let fma = match (op, inner) {
            (v_add_f32, v_mul_f32) => v_fma_f32,
            (v_add_f64, v_mul_f64) => v_fma_f64,
            (v_add_f16, v_mul_f16) => v_fma_f16,
            (v_pk_add_f16, v_pk_mul_f16) => v_pk_fma_f16,
            (v_pk_add_f32, v_pk_mul_f32) => v_pk_fma_f32,
            _ => return None,
        };
        if self.homes[product] != self.block {
            return None;
        }
        let body = &self.function.legal.body;
        let fused = self.allowed_fusion(fma, body[sum].flags & body[product].flags)?;
        let mods = fused_modifiers(product_mods, mods, side, fused.info().format == Format::Vop3p)?;
        let &[x, y] = self.args(product) else { return None };
        Some(Fused::modified(fused, mods, &[x, y, addend]))
    }

    /// `v_mad_f32` rounds twice and flushes denormals. Where the mode flushes them too, it needs no leave.
    fn allowed_fusion(&self, fma: Opcode, flags: Flags) -> Option<Opcode> {
        let target = &self.function.target;
        let may_round_once = flags.contains(Flags::CONTRACT) && (fma != v_fma_f32 || target.has(Feature::FastFma));
        let has_exact_mad =
            fma == v_fma_f32 && target.supports(v_mad_f32) && self.function.mode.denormals_f32 == Denormals::Flush;
        if may_round_once && (!has_exact_mad || target.has(Feature::FmacF32)) {
            return Some(fma);
        }
        has_exact_mad.then_some(v_mad_f32)
    }

    /// The least or greatest of three floats, or a float between two constants.
    fn three_way(&self, inst: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        let inner = self.args(inst)[side];
        let c = self.args(inst)[1 - side];
        let (Op::Machine(first, first_mods, Nature::Pure), &[x, y]) = (self.op(inner), self.args(inner)) else {
            return None;
        };
        let has_only_signs = |mods: Modifiers| Modifiers { neg: 0, abs: 0, ..mods } == Modifiers::default();
        let takes_inner_as_is = !is_set(mods.neg | mods.abs, side);
        if !self.is_private(inner) || !has_only_signs(mods) || !has_only_signs(first_mods) || !takes_inner_as_is {
            return None;
        }
        let with_third = |inner: u8, outer: u8| inner | u8::from(is_set(outer, 1 - side)) << 2;
        let signs =
            Modifiers { neg: with_third(first_mods.neg, mods.neg), abs: with_third(first_mods.abs, mods.abs), ..mods };
        let float = |value| self.constant(value).map(|bits| f32::from_bits(bits as u32));
        let fused = match (op, first) {
            (v_min_f32, v_min_f32) => v_min3_f32,
            (v_max_f32, v_max_f32) => v_max3_f32,
            (v_minimum_f32, v_minimum_f32) => v_minimum3_f32,
            (v_maximum_f32, v_maximum_f32) => v_maximum3_f32,
            // With a NaN among them the median is the least of the rest, which is the lower bound.
            (v_min_f32, v_max_f32) if (signs.neg | signs.abs) >> 1 == 0 && float(y)? < float(c)? => v_med3_f32,
            _ => return None,
        };
        if fused == v_med3_f32
            && signs == Modifiers::default()
            && let Some(clamped) = self.clamped(&[x, y, c])
        {
            return Some(clamped);
        }
        self.vector(fused, &[x, y, c]).map(|fits| Fused::modified(fused, signs, &fits.args))
    }

    /// The median of a float, zero and one is the clamp of the instruction that makes the float.
    pub(super) fn clamped(&self, args: &[Value]) -> Option<Fused> {
        let has = |bound: f32| args.iter().any(|&arg| self.constant(arg) == Some(bound.to_bits().into()));
        let &value = args.iter().find(|&&arg| self.is_private(arg) && self.constant(arg).is_none())?;
        let Op::Machine(op, mut mods, Nature::Pure) = self.op(value) else { return None };
        let gives_float = matches!(
            op,
            v_add_f32 | v_mul_f32 | v_fma_f32 | v_mad_f32 | v_rcp_f32 | v_rsq_f32 | v_sqrt_f32 | v_exp_f32 | v_log_f32
        );
        let can_clamp = gives_float && op.info().is(OpFlags::CLAMP) && self.function.mode.dx10_clamp;
        mods.flags |= ModFlags::CLAMP;
        (can_clamp && has(0.0) && has(1.0)).then(|| Fused::modified(op, mods, self.args(value)))
    }

    /// A negated product is the product of a negated factor.
    pub(super) fn negated_product(&mut self, inst: Value) -> Option<Fused> {
        let product = self.under_sign_change(inst, Alu::Xor, SIGN).filter(|&product| self.is_private(product))?;
        let (Op::Machine(v_mul_f32, mut mods, Nature::Pure), &[a, mut b]) = (self.op(product), self.args(product))
        else {
            return None;
        };
        match self.constant(b) {
            _ if !mods.flags.is_empty() => return None,
            Some(bits) if mods.abs == 0 => b = self.int(bits ^ SIGN),
            _ => mods.neg ^= 1,
        }
        Some(Fused::modified(v_mul_f32, mods, &[a, b]))
    }

    /// A select has the source modifiers of a float instruction.
    pub(super) fn signed_choice(&self, condition: Value, yes: Value, no: Value) -> Option<Fused> {
        let mut args = [no, yes, condition];
        let mut mods = Modifiers::default();
        for (index, arg) in args[..2].iter_mut().enumerate() {
            if let Some(inner) = self.under_sign_change(*arg, Alu::Xor, SIGN) {
                *arg = inner;
                mods.neg |= 1 << index;
            }
            if let Some(inner) = self.under_sign_change(*arg, Alu::And, SIGN - 1) {
                *arg = inner;
                mods.abs |= 1 << index;
            }
        }
        (mods != Modifiers::default()).then(|| Fused::modified(v_cndmask_b32, mods, &args))
    }

    /// The other operand of `value`, if that is `op` with `mask`, on the vector unit and in this block.
    fn under_sign_change(&self, value: Value, op: Alu, mask: u64) -> Option<Value> {
        let (inner, bits) = self.with_constant(value, op)?;
        (bits == mask && self.is_vector(value) && self.homes[value] == self.block).then_some(inner)
    }
}
