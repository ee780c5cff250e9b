//! Multiply-adds, three-way choices, clamps and signs.

use super::{Combiner, Fused};
use crate::legal::{Alu, Nature, Op, Values};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{Denormals, Feature, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*};

impl Combiner<'_> {
    /// A sum whose operand on `side` is a product.
    pub(super) fn contract(&self, inst: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        const FUSIONS: [[Opcode; 3]; 5] = [
            [v_add_f32, v_mul_f32, v_fma_f32],
            [v_add_f64, v_mul_f64, v_fma_f64],
            [v_add_f16, v_mul_f16, v_fma_f16],
            [v_pk_add_f16, v_pk_mul_f16, v_pk_fma_f16],
            [v_pk_add_f32, v_pk_mul_f32, v_pk_fma_f32],
        ];
        let [_, multiply, fused] = FUSIONS.into_iter().find(|row| row[0] == op)?;
        let (product, addend, body) = (self.args(inst)[side], self.args(inst)[1 - side], &self.function.legal.body);
        let Op::Machine(inner, factors, Nature::Pure) = self.op(product) else { return None };
        let (target, may_round_once) =
            (&self.function.target, (body[inst].flags & body[product].flags).contains(Flags::CONTRACT));
        // It rounds twice and flushes denormals, and so is the same as the two.
        let is_exact =
            op == v_add_f32 && target.supports(v_mad_f32) && self.function.mode.denormals_f32 == Denormals::Flush;
        let fused = if is_exact && !(may_round_once && target.has(Feature::FmacF32)) { v_mad_f32 } else { fused };
        let may_fuse = (may_round_once || is_exact) && self.homes[product] == self.block;
        let bit = |bits: u8, index: usize| bits >> index & 1;
        let is_straight = bit(mods.abs | mods.op_sel, side) == 0
            && (mods.op_sel_hi | factors.op_sel_hi == 0 || bit(mods.op_sel_hi, side) == 1);
        let is_packed = fused.info().format == gcnc_machine::Format::Vop3p;
        let is_plain =
            factors.flags.is_empty() && factors.omod == mods.omod && (!is_packed || bit(mods.op_sel_hi, side) == 1);
        let third = |inner: u8, outer: u8| inner | bit(outer, 1 - side) << 2;
        let mods = Modifiers {
            neg: third(factors.neg ^ bit(mods.neg, side), mods.neg),
            neg_hi: third(factors.neg_hi ^ bit(mods.neg_hi, side), mods.neg_hi),
            abs: third(factors.abs, mods.abs),
            op_sel: third(factors.op_sel, mods.op_sel),
            op_sel_hi: third(factors.op_sel_hi, mods.op_sel_hi),
            ..mods
        };
        let args = self.args(product).iter().copied().chain([addend]);
        (inner == multiply && may_fuse && is_straight && is_plain)
            .then(|| (Op::Machine(fused, mods, Nature::Pure), args.collect()))
    }

    /// The least or greatest of three floats, or a float between two constants.
    pub(super) fn three_way(&self, inst: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        let (inner, c) = (self.args(inst)[side], self.args(inst)[1 - side]);
        let Op::Machine(first, first_mods, Nature::Pure) = self.op(inner) else { return None };
        let [x, y] = self.args(inner)[..] else { return None };
        let float = |value| self.constant(value).map(|bits| f32::from_bits(bits as u32));
        let fused = match (op, first) {
            _ if !self.is_private(inner) || mods != Modifiers::default() || first_mods != mods => return None,
            (v_min_f32, v_min_f32) => v_min3_f32,
            (v_max_f32, v_max_f32) => v_max3_f32,
            // With a NaN among them the median is the least of the rest, which is the lower bound.
            (v_min_f32, v_max_f32) if float(y)? < float(c)? => v_med3_f32,
            _ => return None,
        };
        if fused == v_med3_f32 { self.clamped(&[x, y, c]) } else { None }.or_else(|| self.vector(fused, &[x, y, c]))
    }

    /// The median of a float, zero and one is the clamp of the instruction that makes the float.
    pub(super) fn clamped(&self, args: &[Value]) -> Option<Fused> {
        let has = |bound: f32| args.iter().any(|&arg| self.constant(arg) == Some(bound.to_bits().into()));
        let &value = args.iter().find(|&&arg| self.is_private(arg) && self.constant(arg).is_none())?;
        let Op::Machine(op, mods, Nature::Pure) = self.op(value) else { return None };
        let gives_float = matches!(
            op,
            v_add_f32 | v_mul_f32 | v_fma_f32 | v_mad_f32 | v_rcp_f32 | v_rsq_f32 | v_sqrt_f32 | v_exp_f32 | v_log_f32
        );
        let can_clamp =
            gives_float && op.info().is(OpFlags::CLAMP) && self.function.mode.dx10_clamp && has(0.0) && has(1.0);
        can_clamp.then(|| {
            (
                Op::Machine(op, Modifiers { flags: mods.flags | ModFlags::CLAMP, ..mods }, Nature::Pure),
                self.args(value).into(),
            )
        })
    }

    /// A select has the source modifiers of a float instruction.
    pub(super) fn signed_choice(&self, condition: Value, yes: Value, no: Value) -> Option<Fused> {
        let (mut args, mut mods) = (Values::from_slice(&[no, yes, condition]), Modifiers::default());
        for (index, arg) in args[..2].iter_mut().enumerate() {
            for (op, mask, bits) in [(Alu::Xor, 1 << 31, &mut mods.neg), (Alu::And, (1 << 31) - 1, &mut mods.abs)] {
                let is_sign = self.op(*arg) == Op::Alu(op) && self.constant(self.args(*arg)[1]) == Some(mask);
                if is_sign && self.function.is_vector(*arg) && self.homes[*arg] == self.block {
                    (*arg, *bits) = (self.args(*arg)[0], *bits | 1 << index);
                }
            }
        }
        (mods != Modifiers::default()).then_some((Op::Machine(v_cndmask_b32, mods, Nature::Pure), args))
    }
}
