//! Floating-point arithmetic, comparison and signs.

mod division;
mod exponents;
mod math;
mod whole;

pub use math::Function;
pub use whole::Rounding;

use super::parts::{Packed, element};
use super::{Legalizer, Node, Source};
use crate::Contraction;
use crate::legal::{ByWidth, Ty, Value, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatOp, FloatPredicate, IntPredicate, Intrinsic, Scalar, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Feature, Modifiers, Opcode, Opcode::*};

pub const ADD: ByWidth = ByWidth::new(v_add_f16, v_add_f32, v_add_f64);
pub const MUL: ByWidth = ByWidth::new(v_mul_f16, v_mul_f32, v_mul_f64);
pub const FMA: ByWidth = ByWidth::new(v_fma_f16, v_fma_f32, v_fma_f64);
pub const MAX: ByWidth = ByWidth::new(v_max_f16, v_max_f32, v_max_f64);
pub const MIN: ByWidth = ByWidth::new(v_min_f16, v_min_f32, v_min_f64);
const MAXIMUM: ByWidth = ByWidth::new(v_maximum_f16, v_maximum_f32, v_maximum_f64);
const MINIMUM: ByWidth = ByWidth::new(v_minimum_f16, v_minimum_f32, v_minimum_f64);
pub const RCP: ByWidth = ByWidth::new(v_rcp_f16, v_rcp_f32, v_rcp_f64);
pub const RSQ: ByWidth = ByWidth::new(v_rsq_f16, v_rsq_f32, v_rsq_f64);
pub const SIGNIFICAND: ByWidth = ByWidth::new(v_frexp_mant_f16, v_frexp_mant_f32, v_frexp_mant_f64);
pub const DIV_FIXUP: ByWidth = ByWidth::new(v_div_fixup_f16, v_div_fixup_f32, v_div_fixup_f64);
const CLASS: ByWidth = ByWidth::new(v_cmp_class_f16, v_cmp_class_f32, v_cmp_class_f64);

/// The signs of two halves in a dword.
const BOTH_SIGNS: u32 = 0x8000_8000;
/// The bit of a modifier that is for the second source.
const SECOND_SOURCE: u8 = 0b10;

#[derive(Clone, Copy)]
pub enum SignChange {
    Flip,
    Clear,
}

fn sign_bit(ty: Scalar) -> u64 {
    1 << (ty.bits() - 1)
}

impl Legalizer<'_> {
    pub fn single(&self, value: f32) -> Value {
        self.int(value.to_bits())
    }

    pub fn double(&self, value: f64) -> Value {
        self.number(Ty::B64, value.to_bits())
    }

    /// A constant of any floating-point type.
    pub fn real(&self, ty: Scalar, value: f64) -> Value {
        match ty {
            Scalar::Half => self.int(half::f16::from_f64(value).to_bits().into()),
            Scalar::BFloat => self.int(half::bf16::from_f64(value).to_bits().into()),
            Scalar::Double => self.double(value),
            _ => self.single(value as f32),
        }
    }

    pub fn flushes_floats(&self) -> bool {
        self.function.attributes.flush_f32_denormals
    }

    pub fn negate(&self, value: Value, ty: Scalar) -> Value {
        self.xor(value, sign_bit(ty))
    }

    pub fn magnitude(&self, value: Value, ty: Scalar) -> Value {
        self.and(value, sign_bit(ty) - 1)
    }

    pub fn change_sign(&self, change: SignChange, ty: Type, args: &[Source]) -> Result<Values> {
        let has_pairs = matches!(ty, Type::Vector(Scalar::Half | Scalar::BFloat, 2..));
        match change {
            SignChange::Flip if has_pairs => self.wordwise(ty, args, |[pair]| self.xor(pair, BOTH_SIGNS)),
            SignChange::Clear if has_pairs => self.wordwise(ty, args, |[pair]| self.and(pair, !BOTH_SIGNS)),
            SignChange::Flip => self.map(args, |[x]| self.negate(x, element(ty))),
            SignChange::Clear => self.map(args, |[x]| self.magnitude(x, element(ty))),
        }
    }

    pub fn copy_sign(&self, magnitude: Value, sign: Value, ty: Scalar) -> Value {
        if ty == Scalar::Double {
            let low = self.low(magnitude);
            return self.pair(low, self.copy_sign(self.high(magnitude), self.high(sign), Scalar::Float));
        }
        if self.constant(sign).is_some() {
            return self.or(self.magnitude(magnitude, ty), self.and(sign, sign_bit(ty)));
        }
        let below_sign = self.int(sign_bit(ty) as u32 - 1);
        self.valu(v_bfi_b32, &[below_sign, self.low_bits(magnitude, ty.bits() - 1), sign])
    }

    /// Converts the operands to float for `work`, and its result back.
    pub fn as_floats<const N: usize>(
        &self,
        ty: Scalar,
        args: [Value; N],
        work: impl FnOnce([Value; N]) -> Value,
    ) -> Value {
        let floats = args.map(|arg| self.convert_float(arg, ty, Scalar::Float));
        self.convert_float(work(floats), Scalar::Float, ty)
    }

    /// Bfloats have none, and before gfx8 nor have halves.
    pub fn has_arithmetic(&self, ty: Scalar) -> bool {
        ty != Scalar::BFloat && (ty != Scalar::Half || self.target.has_16_bit_arithmetic())
    }

    /// [`Self::as_floats`], only for a type without arithmetic. `work` is told the type that it gets.
    fn widened<const N: usize>(
        &self,
        ty: Scalar,
        args: [Value; N],
        work: impl FnOnce(Scalar, [Value; N]) -> Value,
    ) -> Value {
        if self.has_arithmetic(ty) {
            work(ty, args)
        } else {
            self.as_floats(ty, args, |floats| work(Scalar::Float, floats))
        }
    }

    /// The type that instructions read in place of `ty`.
    fn readable(&self, ty: Scalar) -> Scalar {
        if self.has_arithmetic(ty) { ty } else { Scalar::Float }
    }

    fn arithmetic<const N: usize>(&self, ops: ByWidth, ty: Scalar, args: [Value; N], flags: Flags) -> Value {
        self.widened(ty, args, |ty, args| self.valu_with(ops.of(ty), &args, Modifiers::default(), flags))
    }

    /// Arithmetic that rounds as it is written.
    fn strict<const N: usize>(&self, ops: ByWidth, ty: Scalar, args: [Value; N]) -> Value {
        self.arithmetic(ops, ty, args, Flags::empty())
    }

    fn difference(&self, ty: Scalar, a: Value, b: Value) -> Value {
        self.float_op(FloatOp::Sub, ty, a, b, Flags::empty())
    }

    /// The instruction's flags, with the user's choice of contraction.
    fn contracting(&self, flags: Flags) -> Flags {
        match self.module.settings.contraction {
            Contraction::Fast => flags | Flags::CONTRACT,
            Contraction::On => flags,
            Contraction::Off => flags - Flags::CONTRACT,
        }
    }

    /// The instruction for two elements of `ty` at once, from those for halves and for floats.
    fn packed_for(&self, ty: Type, halves: Opcode, floats: Option<Opcode>) -> Option<Packed> {
        match ty {
            Type::Vector(Scalar::Half, 2..) => Some(Packed::new(halves)),
            Type::Vector(Scalar::Float, 2..) if self.has(Feature::PackedF32) => floats.map(Packed::new),
            _ => None,
        }
    }

    /// By pairs where there is a packed instruction, and else by elements.
    fn map_floats<const N: usize>(
        &self,
        packed: Option<Packed>,
        flags: Flags,
        args: &[Source],
        single: impl Fn([Value; N]) -> Value,
    ) -> Result<Values> {
        match packed {
            Some(packed) => self.pairwise(Packed { flags, ..packed }, args, single),
            None => self.map(args, single),
        }
    }

    pub fn float(&self, op: FloatOp, node: &Node, args: &[Source]) -> Result<Values> {
        let flags = self.contracting(node.flags);
        let negating = Modifiers { neg: SECOND_SOURCE, neg_hi: SECOND_SOURCE, ..Modifiers::default() };
        let addition = self.packed_for(node.ty, v_pk_add_f16, Some(v_pk_add_f32));
        let packed = match op {
            FloatOp::Add => addition,
            FloatOp::Sub => addition.map(|packed| Packed { mods: negating, ..packed }),
            FloatOp::Mul => self.packed_for(node.ty, v_pk_mul_f16, Some(v_pk_mul_f32)),
            FloatOp::Div | FloatOp::Rem => None,
        };
        self.map_floats(packed, flags, args, |[a, b]| self.float_op(op, element(node.ty), a, b, flags))
    }

    pub fn float_op(&self, op: FloatOp, ty: Scalar, a: Value, b: Value, flags: Flags) -> Value {
        match op {
            FloatOp::Add => self.arithmetic(ADD, ty, [a, b], flags),
            FloatOp::Sub => {
                self.widened(ty, [a, b], |ty, [a, b]| self.arithmetic(ADD, ty, [a, self.negate(b, ty)], flags))
            }
            FloatOp::Mul => self.arithmetic(MUL, ty, [a, b], flags),
            FloatOp::Div if ty == Scalar::Double => self.double_division(a, b, flags),
            FloatOp::Div => self.as_floats(ty, [a, b], |[a, b]| self.float_division(a, b, flags, ty)),
            FloatOp::Rem if ty == Scalar::Double => self.float_remainder(a, b, ty),
            FloatOp::Rem => self.as_floats(ty, [a, b], |[a, b]| self.float_remainder(a, b, Scalar::Float)),
        }
    }

    /// `llvm.fmuladd`, which may be fused or not.
    pub fn multiply_add(&self, ty: Type, flags: Flags, args: &[Source]) -> Result<Values> {
        if self.module.settings.contraction != Contraction::Off && self.has_fast_fma(element(ty)) {
            return self.native_multiply_add(ty, flags, args);
        }
        let ty = element(ty);
        self.map(args, |[a, b, c]| self.strict(ADD, ty, [self.strict(MUL, ty, [a, b]), c]))
    }

    fn has_fast_fma(&self, ty: Scalar) -> bool {
        match ty {
            Scalar::Half => self.has_arithmetic(ty),
            Scalar::Double => true,
            _ => self.has(Feature::FastFma),
        }
    }

    /// `llvm.fma`, which rounds once.
    pub fn fused_multiply_add(&self, ty: Type, flags: Flags, args: &[Source]) -> Result<Values> {
        if !self.has_arithmetic(element(ty)) && !flags.intersects(Flags::APPROXIMATE | Flags::REASSOCIATE) {
            return self.map(args, |operands| self.fused_by_doubles(operands, element(ty)));
        }
        self.native_multiply_add(ty, flags, args)
    }

    fn native_multiply_add(&self, ty: Type, flags: Flags, args: &[Source]) -> Result<Values> {
        let packed = self.packed_for(ty, v_pk_fma_f16, Some(v_pk_fma_f32));
        self.map_floats(packed, flags, args, |[a, b, c]| self.arithmetic(FMA, element(ty), [a, b, c], flags))
    }

    /// A product can be a tie that an addend of any smallness decides, so the wider sum must be rounded to odd.
    fn fused_by_doubles(&self, operands: [Value; 3], ty: Scalar) -> Value {
        let [a, b, c] = operands.map(|operand| self.convert_float(operand, ty, Scalar::Double));
        let sum = self.valu(v_fma_f64, &[a, b, c]);
        // What the sum has lost is exact where the product is the larger part. Otherwise it is far from any tie.
        let without_sum = self.valu(v_fma_f64, &[a, b, self.negate(sum, Scalar::Double)]);
        let lost = self.valu(v_add_f64, &[without_sum, c]);
        let is_inexact = self.differ(Scalar::Double, lost, self.double(0.0));
        let has_grown = self.zext(self.lshr(self.xor(self.high(sum), self.high(lost)), 31));
        let odd = self.or(self.sub(sum, has_grown), 1);
        self.convert_float(self.select(is_inexact, odd, sum), Scalar::Double, ty)
    }

    /// `which` is one of the six minima and maxima.
    pub fn min_max_floats(&self, which: Intrinsic, ty: Type, flags: Flags, args: &[Source]) -> Result<Values> {
        let packed = match which {
            Intrinsic::Minnum => self.packed_for(ty, v_pk_min_f16, None),
            Intrinsic::Maxnum => self.packed_for(ty, v_pk_max_f16, None),
            Intrinsic::Minimum if self.target.supports(v_pk_minimum_f16) => self.packed_for(ty, v_pk_minimum_f16, None),
            Intrinsic::Maximum if self.target.supports(v_pk_maximum_f16) => self.packed_for(ty, v_pk_maximum_f16, None),
            _ => None,
        };
        self.map_floats(packed, flags, args, |[a, b]| self.float_min_max(which, element(ty), a, b, flags))
    }

    pub fn float_min_max(&self, which: Intrinsic, ty: Scalar, a: Value, b: Value, flags: Flags) -> Value {
        let is_minimum = matches!(which, Intrinsic::Minnum | Intrinsic::Minimum | Intrinsic::Minimumnum);
        let native = |a, b| self.arithmetic(if is_minimum { MIN } else { MAX }, ty, [a, b], flags);
        match which {
            _ if flags.contains(Flags::NO_NANS) => native(a, b),
            // The instruction passes a signalling NaN on, which `minnum` allows and `minimumnum` does not.
            Intrinsic::Minimumnum | Intrinsic::Maximumnum => native(self.canonicalize(a, ty), self.canonicalize(b, ty)),
            Intrinsic::Minimum | Intrinsic::Maximum if self.target.supports(v_minimum_f32) => {
                self.arithmetic(if is_minimum { MINIMUM } else { MAXIMUM }, ty, [a, b], flags)
            }
            Intrinsic::Minimum | Intrinsic::Maximum if ty == Scalar::Float && self.has(Feature::Minimum3) => {
                self.valu(if is_minimum { v_minimum3_f32 } else { v_maximum3_f32 }, &[a, b, b])
            }
            Intrinsic::Minimum | Intrinsic::Maximum => {
                let has_nan = self.fcmp(FloatPredicate::UNORDERED, ty, a, b);
                self.select(has_nan, self.real(ty, f64::NAN), native(a, b))
            }
            _ => native(a, b),
        }
    }

    pub fn canonicalize(&self, value: Value, ty: Scalar) -> Value {
        if self.info.mode.ieee && self.has(Feature::MinMaxFlush) {
            self.strict(MAX, ty, [value, value])
        } else {
            self.strict(MUL, ty, [value, self.real(ty, 1.0)])
        }
    }

    pub fn float_compare(&self, predicate: FloatPredicate, args: &[Source]) -> Result<Values> {
        self.map(args, |[a, b]| self.fcmp(predicate, self.element_of(args[0]), a, b))
    }

    pub fn fcmp(&self, predicate: FloatPredicate, ty: Scalar, a: Value, b: Value) -> Value {
        let operands = [a, b].map(|operand| self.convert_float(operand, ty, self.readable(ty)));
        match ByWidth::comparing(predicate) {
            Some(ops) => self.valu(ops.of(self.readable(ty)), &operands),
            None => self.boolean(predicate.is_all()),
        }
    }

    /// Whether two numbers differ, and neither is a NaN.
    pub fn differ(&self, ty: Scalar, a: Value, b: Value) -> Value {
        self.fcmp(FloatPredicate::LESS | FloatPredicate::GREATER, ty, a, b)
    }

    /// `classes` has the bits of `llvm.is.fpclass`, which are also the instruction's.
    pub fn is_class(&self, value: Value, ty: Scalar, classes: Value) -> Value {
        let alike = match ty {
            Scalar::Half if !self.has_arithmetic(ty) => self.float_of_same_class(value),
            _ => self.convert_float(value, ty, self.readable(ty)),
        };
        self.valu(CLASS.of(self.readable(ty)), &[alike, classes])
    }

    /// A conversion would make a denormal half normal, and a signalling NaN quiet. So only the fields are moved.
    fn float_of_same_class(&self, half: Value) -> Value {
        const MORE_DIGITS: u32 = f32::MANTISSA_DIGITS - half::f16::MANTISSA_DIGITS;
        let size = self.magnitude(half, Scalar::Half);
        let is_finite = self.cmp(IntPredicate::Ult, size, self.real(Scalar::Half, f64::INFINITY));
        let moved =
            self.or(self.shl(size, MORE_DIGITS), self.select(is_finite, self.int(0), self.single(f32::INFINITY)));
        self.copy_sign(moved, self.shl(half, 16), Scalar::Float)
    }
}
