//! From floats to integers of any width, rounding towards zero.

use crate::legal::{Alu, Known, Value, Values};
use crate::legalize::float::Rounding;
use crate::legalize::integer::{Int, Signed, Signedness, Unsigned};
use crate::legalize::parts::element;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatPredicate as P, IntOp, IntPredicate, Scalar, Type};
use gcnc_machine::{Feature, Opcode::*};

impl Legalizer<'_> {
    pub fn float_to_int(&self, value: Value, from: Scalar, bits: u32, signedness: Signedness) -> Int {
        // A result out of range is poison, but programs count on llc's. That converts to an odd width by way of the
        // next signed one, so a negative number wraps.
        let is_odd_width = bits < 64 && !matches!(bits, 16 | 32);
        let signedness = if is_odd_width { Signed } else { signedness };
        let convert = |signed, unsigned, value| Int::new(self.valu(signedness.pick(signed, unsigned), &[value]), bits);
        let as_double = || self.convert_float(value, from, Scalar::Double);
        match (from, bits) {
            (Scalar::Half, ..=16) if self.has_arithmetic(from) => convert(v_cvt_i16_f16, v_cvt_u16_f16, value),
            (Scalar::Half, 33..) => self.resize(&self.float_to_int(value, from, 32, signedness), bits, signedness),
            (Scalar::Double, ..=32) => convert(v_cvt_i32_f64, v_cvt_u32_f64, value),
            (_, ..=32) => convert(v_cvt_i32_f32, v_cvt_u32_f32, self.convert_float(value, from, Scalar::Float)),
            (Scalar::Float | Scalar::BFloat, ..=64) if !self.has(Feature::FullRateF64) => {
                let float = self.convert_float(value, from, Scalar::Float);
                let size = self.float_to_64(self.valu(v_trunc_f32, &[self.magnitude(float, Scalar::Float)]));
                let sign = self.ashr(float, 31);
                let sign = self.pair(sign, sign);
                Int::new(self.sub(self.xor(size, sign), sign), bits)
            }
            (_, ..=64) => {
                let whole = self.whole_number(Rounding::TowardZero, as_double(), Scalar::Double);
                Int::new(self.double_to_64(whole, signedness), bits)
            }
            _ => self.double_to_limbs(as_double(), bits),
        }
    }

    /// Rounds down a float that is not negative. Each step but the two that drop a fraction is exact.
    pub fn float_to_64(&self, value: Value) -> Value {
        let high = self.valu(v_trunc_f32, &[self.valu(v_mul_f32, &[value, self.single(2f32.powi(-32))])]);
        let low = self.valu(v_fma_f32, &[high, self.single(-(2f32.powi(32))), value]);
        self.pair(self.valu(v_cvt_u32_f32, &[low]), self.valu(v_cvt_u32_f32, &[high]))
    }

    /// Rounds down.
    pub fn double_to_64(&self, value: Value, signedness: Signedness) -> Value {
        let scaled = self.scale(value, Scalar::Double, self.int(-32i32 as u32));
        let high = self.whole_number(Rounding::Down, scaled, Scalar::Double);
        let low = self.valu(v_fma_f64, &[high, self.double(-(2f64.powi(32))), value]);
        let low = self.valu(v_cvt_u32_f64, &[low]);
        self.pair(low, self.valu(signedness.pick(v_cvt_i32_f64, v_cvt_u32_f64), &[high]))
    }

    /// Converts the leading 64 bits, which are all that a double has, and shifts them into place.
    fn double_to_limbs(&self, value: Value, bits: u32) -> Int {
        let excess = self.min_max(Alu::SMax, self.sub(self.exponent(value, Scalar::Double), 64), 0);
        let excess = self.assume(excess, Known::up_to(f64::MAX_EXP as u64));
        let scaled = self.scale(self.magnitude(value, Scalar::Double), Scalar::Double, self.neg(excess));
        let leading = Int::new(self.double_to_64(scaled, Unsigned), 64);
        let size = self.shift(IntOp::Shl, &self.resize(&leading, bits, Unsigned), excess);
        self.int_negate_if(self.cmp(IntPredicate::Slt, self.high(value), 0), &size)
    }

    /// A number out of range gives the nearest of the type, and a NaN zero.
    pub fn float_to_int_saturating(&self, ty: Type, args: &[Source], signedness: Signedness) -> Result<Values> {
        let from = self.element_of(args[0]);
        let bits = element(ty).bits();
        self.elementwise(args, |[value]| {
            Ok(self.int_parts(match bits {
                ..=32 => self.saturate_to_dword(value[0], from, bits, signedness),
                _ => self.saturate_to_limbs(self.convert_float(value[0], from, Scalar::Double), bits, signedness),
            }))
        })
    }

    /// The instruction saturates at 32 bits, and gives zero for a NaN.
    fn saturate_to_dword(&self, value: Value, from: Scalar, bits: u32, signedness: Signedness) -> Int {
        let mut word = self.float_to_int(value, from, 32, signedness).top();
        if signedness == Signed && bits < 32 {
            word = self.min_max(Alu::SMax, word, self.int_least(bits, Signed).top());
        }
        let most = self.int_most(bits, signedness).top();
        Int::new(self.min_max(signedness.pick(Alu::SMin, Alu::UMin), word, most), bits)
    }

    fn saturate_to_limbs(&self, double: Value, bits: u32, signedness: Signedness) -> Int {
        let limit = 2f64.powi(signedness.pick(bits - 1, bits) as i32);
        let is = |predicate, bound| self.fcmp(predicate, Scalar::Double, double, self.double(bound));
        let mut result = self.float_to_int(double, Scalar::Double, bits, signedness);
        result = self.int_select(is(P::GREATER | P::EQUAL, limit), &self.int_most(bits, signedness), &result);
        result = self.int_select(is(P::LESS, signedness.pick(-limit, 0.0)), &self.int_least(bits, signedness), &result);
        self.int_select(is(P::UNORDERED, 0.0), &self.int_constant(bits, 0), &result)
    }
}
