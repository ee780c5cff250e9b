//! Casts, and conversions between the types of floats.

mod to_float;
mod to_integer;

use super::integer::{Int, Signed, Unsigned};
use super::parts::element;
use super::{Legalizer, Source};
use crate::legal::{Byte, Value, Values, one};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Cast, FloatPredicate, Scalar, Type};
use gcnc_machine::Opcode::*;

/// The bit that makes a float's NaN quiet.
const QUIET: u32 = 1 << 22;
/// Just under half of a bfloat's last place, in a float.
const ALMOST_HALF_A_PLACE: u32 = 0x7fff;

impl Legalizer<'_> {
    pub fn cast(&self, cast: Cast, arg: Source, to: Type) -> Result<Values> {
        let from = self.source[arg].ty;
        if cast != Cast::Bitcast {
            return self.elementwise(&[arg], |[parts]| self.cast_element(cast, parts, from, to));
        }
        let parts = self.parts(arg)?;
        if element(from).bits() == element(to).bits() {
            return Ok(parts);
        }
        Ok(self.unpack(&self.pack(&parts, from), to))
    }

    fn cast_element(&self, cast: Cast, parts: &[Value], from_type: Type, to_type: Type) -> Result<Values> {
        let from = element(from_type);
        let to = element(to_type);
        let value = parts[0];
        let int = || self.int_of(parts, from.bits());
        let makes_fat_pointer = from.bits() == AddrSpace::BUFFER_RESOURCE.pointer_bits()
            && to.bits() == AddrSpace::BUFFER_POINTER.pointer_bits();
        Ok(match cast {
            Cast::FpTrunc | Cast::FpExt => one(self.convert_float(value, from, to)),
            Cast::FpToUi => self.int_parts(self.float_to_int(value, from, to.bits(), Unsigned)),
            Cast::FpToSi => self.int_parts(self.float_to_int(value, from, to.bits(), Signed)),
            Cast::UiToFp => one(self.int_to_float(&int(), to, Unsigned)),
            Cast::SiToFp => one(self.int_to_float(&int(), to, Signed)),
            Cast::AddrSpace if makes_fat_pointer => self.start_of_buffer(parts),
            Cast::AddrSpace => one(self.cast_pointer(value, from_type, to_type)?),
            Cast::SExt if from.bits() == 1 => {
                self.resize(&Int::new(self.choose(value, -1, 0), 32), to.bits(), Signed).limbs
            }
            Cast::SExt => self.int_parts(self.resize(&int(), to.bits(), Signed)),
            _ => self.int_parts(self.resize(&int(), to.bits(), Unsigned)),
        })
    }

    pub fn convert_float(&self, value: Value, from: Scalar, to: Scalar) -> Value {
        match (from, to) {
            _ if from == to => value,
            (Scalar::Half, Scalar::Float) => self.widen_half(value),
            (Scalar::BFloat, Scalar::Float) => {
                self.gather([Byte::Const(0), Byte::Const(0), self.byte(value, 0), self.byte(value, 1)])
            }
            (Scalar::Float, Scalar::Half) => self.valu(v_cvt_f16_f32, &[value]),
            (Scalar::Float, Scalar::BFloat) => self.round_to_bfloat(value),
            (Scalar::Float, _) => self.valu(v_cvt_f64_f32, &[value]),
            (Scalar::Double, Scalar::Float) => self.valu(v_cvt_f32_f64, &[value]),
            (Scalar::Double, _) => self.convert_float(self.round_to_odd(value), Scalar::Float, to),
            _ => self.convert_float(self.convert_float(value, from, Scalar::Float), Scalar::Float, to),
        }
    }

    /// A constant is folded where the float mode cannot matter.
    fn widen_half(&self, value: Value) -> Value {
        match self.constant(value).map(|bits| half::f16::from_bits(bits as u16)) {
            Some(constant) if constant.is_normal() || constant.to_bits() == 0 => self.single(constant.to_f32()),
            _ => self.valu(v_cvt_f32_f16, &[value]),
        }
    }

    /// To the nearest, and from a tie to even. A NaN must not lose all the bits that make it one.
    fn round_to_bfloat(&self, value: Value) -> Value {
        if self.target.supports(v_cvt_pk_bf16_f32) {
            return self.valu(v_cvt_pk_bf16_f32, &[value, self.int(0)]);
        }
        let last_place = self.field(value, 16, 1);
        let rounded = self.add(self.add(value, last_place), ALMOST_HALF_A_PLACE);
        let is_nan = self.fcmp(FloatPredicate::UNORDERED, Scalar::Float, value, value);
        self.lshr(self.select(is_nan, self.or(value, QUIET), rounded), 16)
    }

    /// A float that a second rounding, to a narrower type, treats as it would the double.
    fn round_to_odd(&self, double: Value) -> Value {
        let nearest = self.valu(v_cvt_f32_f64, &[double]);
        let back = self.valu(v_cvt_f64_f32, &[nearest]);
        let size = |value| self.magnitude(value, Scalar::Double);
        let has_grown = self.fcmp(FloatPredicate::GREATER, Scalar::Double, size(back), size(double));
        let towards_zero = self.add(nearest, self.choose(has_grown, -1, 0));
        let is_inexact = self.differ(Scalar::Double, back, double);
        self.select(is_inexact, self.or(towards_zero, 1), nearest)
    }
}
