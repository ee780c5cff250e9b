//! Division and remainder of floats, as exact as the instruction's flags ask for.

use super::{DIV_FIXUP, FMA, MUL, RCP, sign_bit};
use crate::legal::{ByWidth, Value, one};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{FloatPredicate as P, IntPredicate, Scalar};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Feature, HardwareField, Opcode::*};

const FLOAT_DENORMALS: HardwareField = HardwareField { register: HardwareField::MODE, first_bit: 4, width: 2 };
// Its values.
const KEEP_DENORMALS: u32 = 0b11;
const FLUSH_DENORMALS: u32 = 0b00;

/// Whether the mode's flushing of denormals must be lifted while a quotient is refined.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flushing {
    Leave,
    Lift,
}

/// Whether a normal number is a power of two, so that its reciprocal is exact.
fn has_exact_reciprocal(number: f64) -> bool {
    number.to_bits().trailing_zeros() >= f64::MANTISSA_DIGITS - 1
}

impl Legalizer<'_> {
    fn float_constant(&self, value: Value) -> Option<f32> {
        self.constant(value).map(|bits| f32::from_bits(bits as u32))
    }

    /// The operands are floats, which have been converted from `original`.
    pub fn float_division(&self, a: Value, b: Value, flags: Flags, original: Scalar) -> Value {
        let a_times = |factor| match self.float_constant(a) {
            Some(1.0) => factor,
            _ => self.arithmetic(MUL, Scalar::Float, [a, factor], flags & Flags::CONTRACT),
        };
        let may_invert = flags.intersects(Flags::RECIPROCAL | Flags::ULP_2_5 | Flags::APPROXIMATE);
        if let Some(divisor) = self.float_constant(b)
            && divisor.is_normal()
            && divisor.recip().is_normal()
            && (may_invert || has_exact_reciprocal(divisor.into()))
        {
            return a_times(self.single(divisor.recip()));
        }

        // As floats, halves are neither denormal nor near the greatest value.
        let is_moderate = original == Scalar::Half;
        let is_reciprocal = self.float_constant(a).is_some_and(|dividend| dividend.abs() == 1.0);
        let is_loose = flags.contains(Flags::ULP_2_5)
            || (flags.contains(Flags::ULP_1) && (is_reciprocal || flags.contains(Flags::RECIPROCAL)));
        let instruction_will_do = flags.contains(Flags::APPROXIMATE)
            || (is_moderate && may_invert)
            || (is_loose && is_reciprocal && self.flushes_floats());
        if instruction_will_do {
            return a_times(self.valu(v_rcp_f32, &[b]));
        }
        if is_loose {
            return self.divide_significands(a, b, is_reciprocal);
        }
        let flushing = if self.flushes_floats() && !is_moderate { Flushing::Lift } else { Flushing::Leave };
        self.exact_division(a, b, Scalar::Float, flushing)
    }

    /// `v_rcp_f32` knows no denormals, so it gets the significand alone. `is_reciprocal` says that `a` is 1 or -1.
    fn divide_significands(&self, a: Value, b: Value, is_reciprocal: bool) -> Value {
        let inverse = self.valu(v_rcp_f32, &[self.significand(b, Scalar::Float)]);
        let b_exponent = self.valu(v_frexp_exp_i32_f32, &[b]);
        if is_reciprocal {
            let signed = self.xor(inverse, self.and(a, sign_bit(Scalar::Float)));
            return self.valu(v_ldexp_f32, &[signed, self.neg(b_exponent)]);
        }
        let ratio = self.valu(v_mul_f32, &[self.significand(a, Scalar::Float), inverse]);
        let a_exponent = self.valu(v_frexp_exp_i32_f32, &[a]);
        self.valu(v_ldexp_f32, &[ratio, self.sub(a_exponent, b_exponent)])
    }

    pub fn double_division(&self, a: Value, b: Value, flags: Flags) -> Value {
        if let Some(divisor) = self.constant(b).map(f64::from_bits)
            && divisor.is_normal()
            && divisor.recip().is_normal()
            && (flags.contains(Flags::RECIPROCAL) || has_exact_reciprocal(divisor))
        {
            return self.arithmetic(MUL, Scalar::Double, [a, self.double(divisor.recip())], flags & Flags::CONTRACT);
        }
        self.exact_division(a, b, Scalar::Double, Flushing::Leave)
    }

    /// The correctly rounded sequence that the `v_div_*` instructions are made for. Its remainders may be denormal.
    fn exact_division(&self, a: Value, b: Value, ty: Scalar, flushing: Flushing) -> Value {
        let is_double = ty == Scalar::Double;
        let scale = if is_double { v_div_scale_f64 } else { v_div_scale_f32 };
        let last_step = if is_double { v_div_fmas_f64 } else { v_div_fmas_f32 };
        let step = |ops: ByWidth, args: &[Value]| match flushing {
            Flushing::Leave => self.valu(ops.of(ty), args),
            Flushing::Lift => self.valu_in_place(ops.of(ty), args),
        };
        let set_denormals = |mode: u32| {
            if flushing == Flushing::Lift {
                self.in_order(s_setreg_imm32_b32, &[self.int(FLOAT_DENORMALS.pack()), self.int(mode)]);
            }
        };

        let divisor = self.valu(scale, &[b, b, a]);
        let mut inverse = self.valu(RCP.of(ty), &[divisor]);
        let negated = self.negate(divisor, ty);
        let dividend = self.valu(scale, &[a, b, a]);
        let was_scaled = if is_double && self.has(Feature::DivScaleFlagBug) {
            let is_unchanged = |before, after| self.cmp(IntPredicate::Eq, self.high(before), self.high(after));
            self.xor(is_unchanged(a, dividend), is_unchanged(b, divisor))
        } else {
            self.flag(dividend)
        };

        // Two steps of Newton's: both on the reciprocal of a double, and the second on the quotient of floats.
        set_denormals(KEEP_DENORMALS);
        for _ in 0..if is_double { 2 } else { 1 } {
            let error = step(FMA, &[negated, inverse, self.real(ty, 1.0)]);
            inverse = step(FMA, &[error, inverse, inverse]);
        }
        let mut quotient = step(MUL, &[dividend, inverse]);
        if !is_double {
            let remainder = step(FMA, &[negated, quotient, dividend]);
            quotient = step(FMA, &[remainder, inverse, quotient]);
        }
        let remainder = step(FMA, &[negated, quotient, dividend]);
        set_denormals(FLUSH_DENORMALS);

        let rounded = self.valu(last_step, &[remainder, inverse, quotient, was_scaled]);
        self.valu(DIV_FIXUP.of(ty), &[rounded, b, a])
    }

    /// Takes off the largest multiple of the divisor by a power of two until none fits. Each step is exact.
    pub fn float_remainder(&self, a: Value, b: Value, ty: Scalar) -> Value {
        let size = self.magnitude(a, ty);
        let divisor = self.magnitude(b, ty);
        let is_finite = self.fcmp(P::LESS, ty, size, self.real(ty, f64::INFINITY));
        let is_valid = self.and(is_finite, self.fcmp(P::GREATER, ty, divisor, self.real(ty, 0.0)));
        let goes_into = |rest| self.fcmp(P::GREATER | P::EQUAL, ty, rest, divisor);
        let rest = self.when(self.and(is_valid, goes_into(size)), &[size], || {
            let divisor_exponent = self.exponent(divisor, ty);
            self.repeat(&[size], |state| {
                let rest = state[0];
                let distance = self.sub(self.exponent(rest, ty), divisor_exponent);
                let is_over = self.fcmp(P::GREATER, ty, self.scale(divisor, ty, distance), rest);
                let multiple = self.scale(divisor, ty, self.add(distance, self.choose(is_over, -1, 0)));
                let next = self.difference(ty, rest, multiple);
                (one(next), goes_into(next))
            })
        });
        self.select(is_valid, self.copy_sign(rest[0], a, ty), self.real(ty, f64::NAN))
    }
}
