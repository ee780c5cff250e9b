//! From integers of any width to floats, rounding once.

use crate::legal::{Alu, Byte, Value};
use crate::legalize::Legalizer;
use crate::legalize::integer::{Int, Signed, Signedness, Unsigned};
use gcnc_frontend::ir::{IntOp, Scalar};
use gcnc_machine::{Opcode, Opcode::*};

const FLOAT_FROM_BYTE: [Opcode; 4] = [v_cvt_f32_ubyte0, v_cvt_f32_ubyte1, v_cvt_f32_ubyte2, v_cvt_f32_ubyte3];

impl Legalizer<'_> {
    pub fn int_to_float(&self, int: &Int, to: Scalar, signedness: Signedness) -> Value {
        let int = self.extended(int, signedness).whole();
        let known = self.known(int.top());
        let signedness = if self.is_natural(int.top()) { Unsigned } else { signedness };
        let width = if int.bits > 64 { int.bits } else { signedness.pick(known.signed_width.into(), known.width()) };
        match width {
            ..=32 => self.dword_to_float(self.low(int.top()), width, to, signedness),
            33..=64 if to == Scalar::Double => self.double_from_64(int.top(), signedness),
            _ => self.wide_to_float(&int, to, signedness),
        }
    }

    pub fn double_from_64(&self, value: Value, signedness: Signedness) -> Value {
        let high = self.valu(signedness.pick(v_cvt_f64_i32, v_cvt_f64_u32), &[self.high(value)]);
        let scaled = self.scale(high, Scalar::Double, self.int(32));
        self.valu(v_add_f64, &[scaled, self.valu(v_cvt_f64_u32, &[self.low(value)])])
    }

    /// The number fits in `width` bits.
    fn dword_to_float(&self, word: Value, width: u32, to: Scalar, signedness: Signedness) -> Value {
        // A bfloat has the range in which rounding twice would show.
        let would_round_twice = to == Scalar::BFloat && width > f32::MANTISSA_DIGITS;
        if to == Scalar::Double || would_round_twice {
            let exact = self.valu(signedness.pick(v_cvt_f64_i32, v_cvt_f64_u32), &[word]);
            return self.convert_float(exact, Scalar::Double, to);
        }
        if to == Scalar::Half && self.has_arithmetic(to) && (2..=16).contains(&width) {
            return self.valu(signedness.pick(v_cvt_f16_i16, v_cvt_f16_u16), &[self.low_bits(word, 16)]);
        }
        self.convert_float(self.dword_to_single(word, width, signedness), Scalar::Float, to)
    }

    fn dword_to_single(&self, word: Value, width: u32, signedness: Signedness) -> Value {
        if width == 1
            && let Some([condition, _, no]) = self.constant_choice(word)
            && self.constant(no) == Some(0)
        {
            return self.select(condition, self.single(signedness.pick(-1.0, 1.0)), 0);
        }
        if signedness == Signed {
            return self.valu(v_cvt_f32_i32, &[word]);
        }
        match self.byte(word, 0) {
            Byte::Of(source, index) if width <= 8 => self.valu(FLOAT_FROM_BYTE[usize::from(index)], &[source]),
            _ => self.valu(v_cvt_f32_u32, &[word]),
        }
    }

    /// Converts the leading bits, with a last one that stands for all the rest, and scales the result.
    fn wide_to_float(&self, int: &Int, to: Scalar, signedness: Signedness) -> Value {
        let is_negative = self.is_below_zero(int, signedness);
        let size = self.int_negate_if(is_negative, int);
        let kept_dwords = if to == Scalar::Double { 2 } else { 1 };
        let dropped_bits = int.bits - 32 * kept_dwords as u32;

        let upper = self.int_from_dwords(&self.int_dwords(&size)[kept_dwords..], dropped_bits);
        let zeros = self.leading_zeros(&upper, true);
        let words = self.int_dwords(&self.shift(IntOp::Shl, &size, zeros));
        let (dropped, leading) = words.split_at(words.len() - kept_dwords);
        let any_dropped = dropped.iter().fold(self.int(0), |any, &word| self.or(any, word));
        let low = self.or(leading[0], self.min_max(Alu::UMin, any_dropped, 1));
        let exponent = self.sub(self.int(dropped_bits), zeros);

        let (unscaled, ty) = match to {
            Scalar::Double => (self.double_from_64(self.pair(low, leading[1]), Unsigned), Scalar::Double),
            Scalar::BFloat => (self.valu(v_cvt_f64_u32, &[low]), Scalar::Double),
            _ => (self.valu(v_cvt_f32_u32, &[low]), Scalar::Float),
        };
        let magnitude = self.scale(unscaled, ty, exponent);
        self.convert_float(self.select(is_negative, self.negate(magnitude, ty), magnitude), ty, to)
    }
}
