//! Floating-point arithmetic, comparison and signs.

use super::parts::element;
use super::{Legalizer, Node, Source};
use crate::Contraction;
use crate::legal::{Nature, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatOp, FloatPredicate, IntPredicate, Intrinsic, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{Feature, Modifiers, Opcode, Opcode::*};

/// An operation's opcodes for half, float and double.
pub type ByWidth = [Opcode; 3];

pub const ADD: ByWidth = [v_add_f16, v_add_f32, v_add_f64];
pub const MUL: ByWidth = [v_mul_f16, v_mul_f32, v_mul_f64];
pub const FMA: ByWidth = [v_fma_f16, v_fma_f32, v_fma_f64];
pub const MAX: ByWidth = [v_max_f16, v_max_f32, v_max_f64];
pub const MIN: ByWidth = [v_min_f16, v_min_f32, v_min_f64];
pub const CLASS: ByWidth = [v_cmp_class_f16, v_cmp_class_f32, v_cmp_class_f64];

/// By the bits of a `FloatPredicate`, from 1 to 14.
const COMPARES: [ByWidth; 14] = [
    [v_cmp_eq_f16, v_cmp_eq_f32, v_cmp_eq_f64],
    [v_cmp_gt_f16, v_cmp_gt_f32, v_cmp_gt_f64],
    [v_cmp_ge_f16, v_cmp_ge_f32, v_cmp_ge_f64],
    [v_cmp_lt_f16, v_cmp_lt_f32, v_cmp_lt_f64],
    [v_cmp_le_f16, v_cmp_le_f32, v_cmp_le_f64],
    [v_cmp_lg_f16, v_cmp_lg_f32, v_cmp_lg_f64],
    [v_cmp_o_f16, v_cmp_o_f32, v_cmp_o_f64],
    [v_cmp_u_f16, v_cmp_u_f32, v_cmp_u_f64],
    [v_cmp_nlg_f16, v_cmp_nlg_f32, v_cmp_nlg_f64],
    [v_cmp_nle_f16, v_cmp_nle_f32, v_cmp_nle_f64],
    [v_cmp_nlt_f16, v_cmp_nlt_f32, v_cmp_nlt_f64],
    [v_cmp_nge_f16, v_cmp_nge_f32, v_cmp_nge_f64],
    [v_cmp_ngt_f16, v_cmp_ngt_f32, v_cmp_ngt_f64],
    [v_cmp_neq_f16, v_cmp_neq_f32, v_cmp_neq_f64],
];

/// The comparison that holds where `op` fails.
pub fn inverse_compare(op: Opcode) -> Option<Opcode> {
    let index = COMPARES.as_flattened().iter().position(|&other| other == op)?;
    Some(COMPARES[13 - index / 3][index % 3])
}

/// A bfloat gets the opcode for float.
pub fn for_width(ops: ByWidth, ty: Scalar) -> Opcode {
    match ty {
        Scalar::Half => ops[0],
        Scalar::Double => ops[2],
        _ => ops[1],
    }
}

#[derive(Clone, Copy)]
pub enum Sign {
    Flip,
    Clear,
}

impl Legalizer<'_> {
    pub(super) fn single(&self, value: f32) -> Value {
        self.int(value.to_bits())
    }

    pub(super) fn double(&self, value: f64) -> Value {
        self.number(Ty::B64, value.to_bits())
    }

    pub(super) fn real(&self, ty: Scalar, value: f64) -> Value {
        match ty {
            Scalar::Half => self.int(half::f16::from_f64(value).to_bits().into()),
            Scalar::BFloat => self.int(half::bf16::from_f64(value).to_bits().into()),
            Scalar::Double => self.double(value),
            _ => self.single(value as f32),
        }
    }

    pub(super) fn negate(&self, value: Value, ty: Scalar) -> Value {
        self.xor(value, 1u64 << (ty.bits() - 1))
    }

    pub(super) fn negate_double(&self, value: Value) -> Value {
        self.negate(value, Scalar::Double)
    }

    pub(super) fn magnitude(&self, value: Value, ty: Scalar) -> Value {
        self.and(value, (1u64 << (ty.bits() - 1)) - 1)
    }

    pub(super) fn change_sign(&self, ty: Type, arg: Source, sign: Sign) -> Result<Values> {
        match (sign, ty) {
            (Sign::Flip, Type::Vector(Scalar::Half | Scalar::BFloat, 2..)) => {
                self.wordwise(ty, &[arg], |it| self.xor(it[0], 0x8000_8000u32))
            }
            (Sign::Clear, Type::Vector(Scalar::Half | Scalar::BFloat, 2..)) => {
                self.wordwise(ty, &[arg], |it| self.and(it[0], 0x7fff_7fff))
            }
            (Sign::Flip, _) => self.map(&[arg], |it| self.negate(it[0], element(ty))),
            (Sign::Clear, _) => self.map(&[arg], |it| self.magnitude(it[0], element(ty))),
        }
    }

    pub(super) fn copy_sign(&self, magnitude: Value, sign: Value, ty: Scalar) -> Value {
        if ty == Scalar::Double {
            return self
                .pair(self.low(magnitude), self.copy_sign(self.high(magnitude), self.high(sign), Scalar::Float));
        }
        let bit = 1u32 << (ty.bits() - 1);
        if self.constant(sign).is_some() {
            return self.or(self.magnitude(magnitude, ty), self.and(sign, bit));
        }
        self.valu(v_bfi_b32, &[self.int(bit - 1), self.low_bits(magnitude, ty.bits() - 1), sign])
    }

    /// Runs `work` on floats if the values are bfloats, for which there is no arithmetic.
    pub(super) fn widened(&self, ty: Scalar, args: &[Value], work: impl FnOnce(Scalar, &[Value]) -> Value) -> Value {
        if ty == Scalar::BFloat { self.as_floats(ty, args, |args| work(Scalar::Float, args)) } else { work(ty, args) }
    }

    pub(super) fn as_floats(&self, ty: Scalar, args: &[Value], work: impl FnOnce(&[Value]) -> Value) -> Value {
        let args: Values = args.iter().map(|&arg| self.convert_float(arg, ty, Scalar::Float)).collect();
        self.convert_float(work(&args), Scalar::Float, ty)
    }

    pub(super) fn arithmetic(&self, ops: ByWidth, ty: Scalar, args: &[Value], flags: Flags) -> Value {
        self.widened(ty, args, |ty, args| self.valu_with(for_width(ops, ty), args, Modifiers::default(), flags))
    }

    fn contracting(&self, flags: Flags) -> Flags {
        match self.module.settings.contraction {
            Contraction::Fast => flags | Flags::CONTRACT,
            Contraction::On => flags,
            Contraction::Off => flags - Flags::CONTRACT,
        }
    }

    /// The opcode for two elements of this type at once, from those for half and for float.
    fn packed_for(&self, ty: Type, half: Opcode, single: Option<Opcode>) -> Option<Opcode> {
        match ty {
            Type::Vector(Scalar::Half, 2..) => Some(half),
            Type::Vector(Scalar::Float, 2..) => single.filter(|_| self.has(Feature::PackedF32)),
            _ => None,
        }
    }

    pub(super) fn float(&self, op: FloatOp, node: &Node, args: &[Source]) -> Result<Values> {
        let flags = self.contracting(node.flags);
        let single = |it: &[Value]| self.float_op(op, element(node.ty), it[0], it[1], flags);
        let (packed, negated) = match op {
            FloatOp::Add | FloatOp::Sub => {
                (self.packed_for(node.ty, v_pk_add_f16, Some(v_pk_add_f32)), u8::from(op == FloatOp::Sub) << 1)
            }
            FloatOp::Mul => (self.packed_for(node.ty, v_pk_mul_f16, Some(v_pk_mul_f32)), 0),
            FloatOp::Div | FloatOp::Rem => (None, 0),
        };
        match packed {
            Some(packed) => self.pairwise(
                packed,
                Modifiers { neg: negated, neg_hi: negated, ..Modifiers::default() },
                flags,
                args,
                single,
            ),
            None => self.map(args, single),
        }
    }

    pub(super) fn float_op(&self, op: FloatOp, ty: Scalar, a: Value, b: Value, flags: Flags) -> Value {
        match op {
            FloatOp::Add => self.arithmetic(ADD, ty, &[a, b], flags),
            FloatOp::Sub => {
                self.widened(ty, &[a, b], |ty, it| self.arithmetic(ADD, ty, &[it[0], self.negate(it[1], ty)], flags))
            }
            FloatOp::Mul => self.arithmetic(MUL, ty, &[a, b], flags),
            FloatOp::Div if ty == Scalar::Double => self.double_division(a, b, flags),
            FloatOp::Div => {
                self.as_floats(ty, &[a, b], |it| self.float_division(it[0], it[1], flags, ty != Scalar::Half))
            }
            FloatOp::Rem if ty == Scalar::Double => self.float_remainder(a, b, ty),
            FloatOp::Rem => self.as_floats(ty, &[a, b], |it| self.float_remainder(it[0], it[1], Scalar::Float)),
        }
    }

    pub(super) fn multiply_add(&self, node: &Node, args: &[Source], must_fuse: bool) -> Result<Values> {
        let ty = element(node.ty);
        if !must_fuse && self.module.settings.contraction == Contraction::Off {
            return self.map(args, |it| {
                self.arithmetic(ADD, ty, &[self.arithmetic(MUL, ty, &it[..2], Flags::empty()), it[2]], Flags::empty())
            });
        }
        if must_fuse && ty == Scalar::BFloat && !node.flags.intersects(Flags::APPROXIMATE | Flags::REASSOCIATE) {
            return self.map(args, |it| self.fused_bfloats(it));
        }
        let single = |it: &[Value]| self.arithmetic(FMA, ty, it, node.flags);
        match self.packed_for(node.ty, v_pk_fma_f16, Some(v_pk_fma_f32)) {
            Some(packed) => self.pairwise(packed, Modifiers::default(), node.flags, args, single),
            None => self.map(args, single),
        }
    }

    /// A product can be a tie that an addend of any smallness decides, so the wider sum must be rounded to odd.
    fn fused_bfloats(&self, args: &[Value]) -> Value {
        let [a, b, c] = [0, 1, 2].map(|index| self.convert_float(args[index], Scalar::BFloat, Scalar::Double));
        let sum = self.valu(v_fma_f64, &[a, b, c]);
        // Exact where the product is the larger part. Otherwise an inexact sum is far from any tie.
        let lost = self.valu(v_add_f64, &[self.valu(v_fma_f64, &[a, b, self.negate_double(sum)]), c]);
        let is_inexact =
            self.fcmp(FloatPredicate::LESS | FloatPredicate::GREATER, Scalar::Double, lost, self.double(0.0));
        let has_grown = self.zext(self.lshr(self.xor(self.high(sum), self.high(lost)), 31));
        let odd = self.or(self.sub(sum, has_grown), 1);
        self.convert_float(self.select(is_inexact, odd, sum), Scalar::Double, Scalar::BFloat)
    }

    pub(super) fn min_max_floats(&self, which: Intrinsic, node: &Node, args: &[Source]) -> Result<Values> {
        let single = |it: &[Value]| self.float_min_max(which, element(node.ty), it[0], it[1], node.flags);
        let packed = match which {
            Intrinsic::Minnum => self.packed_for(node.ty, v_pk_min_f16, None),
            Intrinsic::Maxnum => self.packed_for(node.ty, v_pk_max_f16, None),
            _ => None,
        };
        packed.map_or_else(
            || self.map(args, single),
            |packed| self.pairwise(packed, Modifiers::default(), node.flags, args, single),
        )
    }

    pub(super) fn float_min_max(&self, which: Intrinsic, ty: Scalar, a: Value, b: Value, flags: Flags) -> Value {
        let ops =
            if matches!(which, Intrinsic::Minnum | Intrinsic::Minimum | Intrinsic::Minimumnum) { MIN } else { MAX };
        let plain = |a, b| self.arithmetic(ops, ty, &[a, b], flags);
        match which {
            _ if flags.contains(Flags::NO_NANS) => plain(a, b),
            // The instruction passes a signalling NaN on, which `minnum` allows and `minimumnum` does not.
            Intrinsic::Minimumnum | Intrinsic::Maximumnum => plain(self.canonicalize(a, ty), self.canonicalize(b, ty)),
            Intrinsic::Minimum | Intrinsic::Maximum => {
                self.select(self.fcmp(FloatPredicate::UNORDERED, ty, a, b), self.real(ty, f64::NAN), plain(a, b))
            }
            _ => plain(a, b),
        }
    }

    pub(super) fn canonicalize(&self, value: Value, ty: Scalar) -> Value {
        match self.info.mode.ieee {
            true => self.arithmetic(MAX, ty, &[value, value], Flags::empty()),
            false => self.arithmetic(MUL, ty, &[value, self.real(ty, 1.0)], Flags::empty()),
        }
    }

    pub(super) fn float_compare(&self, predicate: FloatPredicate, args: &[Source]) -> Result<Values> {
        self.map(args, |it| self.fcmp(predicate, element(self.source[args[0]].ty), it[0], it[1]))
    }

    pub(super) fn fcmp(&self, predicate: FloatPredicate, ty: Scalar, a: Value, b: Value) -> Value {
        let operands =
            [a, b].map(|value| if ty == Scalar::BFloat { self.convert_float(value, ty, Scalar::Float) } else { value });
        match usize::from(predicate.bits()) {
            0 | 15 => self.boolean(predicate.is_all()),
            bits => self.valu(for_width(COMPARES[bits - 1], ty), &operands),
        }
    }

    /// `classes` has the bits of `llvm.is.fpclass`, which are also the instruction's.
    pub(super) fn is_class(&self, value: Value, ty: Scalar, classes: Value) -> Value {
        let value = if ty == Scalar::BFloat { self.convert_float(value, ty, Scalar::Float) } else { value };
        self.valu(for_width(CLASS, ty), &[value, classes])
    }

    /// With `extremes`, operands may be denormal or near the largest float.
    fn float_division(&self, a: Value, b: Value, flags: Flags, extremes: bool) -> Value {
        let times = |factor| match self.constant(a).map(|bits| f32::from_bits(bits as u32)) {
            Some(1.0) => factor,
            _ => self.arithmetic(MUL, Scalar::Float, &[a, factor], flags & Flags::CONTRACT),
        };
        let divisor = self
            .constant(b)
            .map(|bits| f32::from_bits(bits as u32))
            .filter(|divisor| divisor.is_normal() && divisor.recip().is_normal());
        let may_invert = flags.intersects(Flags::RECIPROCAL | Flags::ULP_2_5 | Flags::APPROXIMATE);
        if let Some(divisor) = divisor.filter(|divisor| may_invert || divisor.to_bits() << 9 == 0) {
            return times(self.single(divisor.recip()));
        }
        let is_reciprocal = self.constant(a).is_some_and(|bits| f32::from_bits(bits as u32).abs() == 1.0);
        let is_loose = flags.contains(Flags::ULP_2_5)
            || (flags.contains(Flags::ULP_1) && (is_reciprocal || flags.contains(Flags::RECIPROCAL)));
        if flags.contains(Flags::APPROXIMATE)
            || (!extremes && may_invert)
            || (is_loose && is_reciprocal && self.flushes_floats())
        {
            return times(self.valu(v_rcp_f32, &[b]));
        }
        if !is_loose {
            return self.exact_division(a, b, Scalar::Float, extremes && self.flushes_floats());
        }
        // The instruction knows no denormals, so it gets the significands alone.
        let (inverse, b_exponent) =
            (self.valu(v_rcp_f32, &[self.valu(v_frexp_mant_f32, &[b])]), self.valu(v_frexp_exp_i32_f32, &[b]));
        if is_reciprocal {
            return self.valu(v_ldexp_f32, &[self.xor(inverse, self.and(a, 0x8000_0000u32)), self.neg(b_exponent)]);
        }
        let ratio = self.valu(v_mul_f32, &[self.valu(v_frexp_mant_f32, &[a]), inverse]);
        self.valu(v_ldexp_f32, &[ratio, self.sub(self.valu(v_frexp_exp_i32_f32, &[a]), b_exponent)])
    }

    pub(super) fn flushes_floats(&self) -> bool {
        self.function.attributes.flush_f32_denormals
    }

    fn double_division(&self, a: Value, b: Value, flags: Flags) -> Value {
        let divisor =
            self.constant(b).map(f64::from_bits).filter(|divisor| divisor.is_normal() && divisor.recip().is_normal());
        match divisor.filter(|divisor| flags.contains(Flags::RECIPROCAL) || divisor.to_bits() << 12 == 0) {
            Some(divisor) => {
                self.arithmetic(MUL, Scalar::Double, &[a, self.double(divisor.recip())], flags & Flags::CONTRACT)
            }
            None => self.exact_division(a, b, Scalar::Double, false),
        }
    }

    /// The correctly rounded sequence that the `v_div_*` instructions are made for. Its remainders may be denormal,
    /// so a mode that flushes those is lifted meanwhile.
    fn exact_division(&self, a: Value, b: Value, ty: Scalar, lift_flushing: bool) -> Value {
        let is_double = ty == Scalar::Double;
        let [scale, rcp, fmas, fixup] = match is_double {
            true => [v_div_scale_f64, v_rcp_f64, v_div_fmas_f64, v_div_fixup_f64],
            false => [v_div_scale_f32, v_rcp_f32, v_div_fmas_f32, v_div_fixup_f32],
        };
        let step = |ops, args: &[Value]| {
            if lift_flushing {
                self.valu_in_place(for_width(ops, ty), args)
            } else {
                self.valu(for_width(ops, ty), args)
            }
        };
        let set_denormals = |mode: u32| {
            // Two bits at offset 4 of hardware register 1.
            const FLOAT_DENORMALS: u32 = 1 | 4 << 6 | 1 << 11;
            lift_flushing.then(|| {
                self.machine(
                    s_setreg_imm32_b32,
                    Modifiers::default(),
                    Nature::Ordered,
                    &[self.int(FLOAT_DENORMALS), self.int(mode)],
                )
            })
        };
        let divisor = self.valu(scale, &[b, b, a]);
        let (mut inverse, negated) = (self.valu(rcp, &[divisor]), self.negate(divisor, ty));
        let dividend = self.valu(scale, &[a, b, a]);
        let was_scaled = self.flag(dividend);
        set_denormals(3);
        for _ in 0..=usize::from(is_double) {
            inverse = step(FMA, &[step(FMA, &[negated, inverse, self.real(ty, 1.0)]), inverse, inverse]);
        }
        let mut quotient = step(MUL, &[dividend, inverse]);
        if !is_double {
            quotient = step(FMA, &[step(FMA, &[negated, quotient, dividend]), inverse, quotient]);
        }
        let remainder = step(FMA, &[negated, quotient, dividend]);
        set_denormals(0);
        self.valu(fixup, &[self.valu(fmas, &[remainder, inverse, quotient, was_scaled]), b, a])
    }

    /// Takes off the largest multiple of the divisor by a power of two until none fits. Each step is exact.
    fn float_remainder(&self, a: Value, b: Value, ty: Scalar) -> Value {
        use FloatPredicate as P;
        let (exponent, scale) =
            if ty == Scalar::Double { (v_frexp_exp_i32_f64, v_ldexp_f64) } else { (v_frexp_exp_i32_f32, v_ldexp_f32) };
        let (size, divisor) = (self.magnitude(a, ty), self.magnitude(b, ty));
        let is_valid = self.and(
            self.fcmp(P::LESS, ty, size, self.real(ty, f64::INFINITY)),
            self.fcmp(P::GREATER, ty, divisor, self.real(ty, 0.0)),
        );
        let goes = |rest| self.fcmp(P::GREATER | P::EQUAL, ty, rest, divisor);
        let rest = self.when(self.and(is_valid, goes(size)), &[size], || {
            let own_exponent = self.valu(exponent, &[divisor]);
            self.repeat(&[size], |rest| {
                let distance = self.sub(self.valu(exponent, &[rest[0]]), own_exponent);
                let is_over = self.fcmp(P::GREATER, ty, self.valu(scale, &[divisor, distance]), rest[0]);
                let multiple = self.valu(scale, &[divisor, self.add(distance, self.choose(is_over, -1, 0))]);
                let next = self.float_op(FloatOp::Sub, ty, rest[0], multiple, Flags::empty());
                (Values::from_slice(&[next]), goes(next))
            })
        });
        self.select(is_valid, self.copy_sign(rest[0], a, ty), self.real(ty, f64::NAN))
    }

    pub(super) fn is_odd(&self, value: Value) -> Value {
        self.cmp(IntPredicate::Ne, self.and(value, 1), 0)
    }
}
