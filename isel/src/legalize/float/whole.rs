//! Rounds floats to whole numbers.

use super::ADD;
use crate::legal::{ByWidth, Ty, Value, low_mask};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{FloatPredicate as P, IntPredicate::*, Scalar, Scalar::Double};
use gcnc_machine::Opcode::*;

// Of a double.
const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const EXPONENT_BITS: u32 = 11;
const BIAS: i32 = f64::MAX_EXP - 1;

#[derive(Clone, Copy)]
pub enum Rounding {
    Down,
    Up,
    TowardZero,
    NearestEven,
}

impl Legalizer<'_> {
    pub fn whole_number(&self, rounding: Rounding, x: Value, ty: Scalar) -> Value {
        let ops = match rounding {
            Rounding::Down => ByWidth::new(v_floor_f16, v_floor_f32, v_floor_f64),
            Rounding::Up => ByWidth::new(v_ceil_f16, v_ceil_f32, v_ceil_f64),
            Rounding::TowardZero => ByWidth::new(v_trunc_f16, v_trunc_f32, v_trunc_f64),
            Rounding::NearestEven => ByWidth::new(v_rndne_f16, v_rndne_f32, v_rndne_f64),
        };
        match rounding {
            _ if ty != Double || self.target.supports(ops.of(ty)) => self.strict(ops, ty, [x]),
            Rounding::Down => self.past_truncated(x, P::LESS, -1.0),
            Rounding::Up => self.past_truncated(x, P::GREATER, 1.0),
            Rounding::TowardZero => self.without_fraction(x),
            Rounding::NearestEven => self.rounded_by_sum(x),
        }
    }

    /// Halves go away from zero.
    pub fn round(&self, x: Value, ty: Scalar) -> Value {
        let whole = self.whole_number(Rounding::TowardZero, x, ty);
        let fraction = self.magnitude(self.difference(ty, x, whole), ty);
        let goes_on = self.fcmp(P::GREATER | P::EQUAL, ty, fraction, self.real(ty, 0.5));
        let step = self.select(goes_on, self.real(ty, 1.0), 0);
        self.strict(ADD, ty, [whole, self.copy_sign(step, x, ty)])
    }

    /// Clears the bits of a double that lie below its point.
    fn without_fraction(&self, x: Value) -> Value {
        let exponent = self.sub(self.field(self.high(x), FRACTION_BITS - 32, EXPONENT_BITS), BIAS);
        let fraction = self.lshr(self.number(Ty::B64, low_mask(FRACTION_BITS)), exponent);
        let kept = self.select(self.cmp(Slt, exponent, 0), self.double(-0.0), self.not(fraction));
        self.select(self.cmp(Sge, exponent, FRACTION_BITS), x, self.and(x, kept))
    }

    /// Takes a `step` from the truncated double, where the double itself lies `beyond` that.
    fn past_truncated(&self, x: Value, beyond: P, step: f64) -> Value {
        let whole = self.without_fraction(x);
        self.select(self.fcmp(beyond, Double, x, whole), self.strict(ADD, Double, [whole, self.double(step)]), whole)
    }

    /// A sum with 2^52 has no room for a fraction.
    fn rounded_by_sum(&self, x: Value) -> Value {
        let least_whole = self.double(2f64.powi(FRACTION_BITS as i32));
        let size = self.magnitude(x, Double);
        let rounded = self.difference(Double, self.strict(ADD, Double, [size, least_whole]), least_whole);
        self.select(self.fcmp(P::GREATER | P::EQUAL, Double, size, least_whole), x, self.copy_sign(rounded, x, Double))
    }
}
