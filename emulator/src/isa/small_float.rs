//! The floats of 8, 6 and 4 bits.

use super::float::Float;

/// What a format has besides finite numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    /// The highest exponent is that of the infinities and NaNs.
    Ieee,
    /// The highest magnitude is the NaN.
    Nan,
    /// The pattern of negative zero is the NaN.
    NanForNegativeZero,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallFloat {
    pub bits: u32,
    mantissa: u32,
    bias: i32,
    specials: Specials,
}

/// An 8-bit format as an instruction names it. The processor decides which format that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float8 {
    Fp8,
    Bf8,
}

impl Float8 {
    pub fn format(self, is_ocp: bool) -> SmallFloat {
        match (self, is_ocp) {
            (Self::Fp8, true) => SmallFloat::FP8,
            (Self::Bf8, true) => SmallFloat::BF8,
            (Self::Fp8, false) => SmallFloat { bias: 8, specials: Specials::NanForNegativeZero, ..SmallFloat::FP8 },
            (Self::Bf8, false) => SmallFloat { bias: 16, specials: Specials::NanForNegativeZero, ..SmallFloat::BF8 },
        }
    }
}

impl SmallFloat {
    pub const FP8: Self = Self { bits: 8, mantissa: 3, bias: 7, specials: Specials::Nan };
    pub const BF8: Self = Self { bits: 8, mantissa: 2, bias: 15, specials: Specials::Ieee };
    pub const FP6: Self = Self { bits: 6, mantissa: 3, bias: 1, specials: Specials::None };
    pub const BF6: Self = Self { bits: 6, mantissa: 2, bias: 3, specials: Specials::None };
    pub const FP4: Self = Self { bits: 4, mantissa: 1, bias: 1, specials: Specials::None };

    fn sign(self) -> u32 {
        1 << (self.bits - 1)
    }

    /// The pattern of the largest finite number.
    fn largest(self) -> u32 {
        match self.specials {
            Specials::Ieee => self.sign() - (1 << self.mantissa) - 1,
            Specials::Nan => self.sign() - 2,
            Specials::NanForNegativeZero | Specials::None => self.sign() - 1,
        }
    }

    /// Reads the low bits of `code`.
    pub fn decode(self, code: u32) -> f32 {
        let is_negative = code & self.sign() != 0;
        let magnitude = code % self.sign();
        let exponent = magnitude >> self.mantissa;
        let fraction = magnitude % (1 << self.mantissa);
        let significand = if exponent == 0 { fraction } else { fraction | 1 << self.mantissa };
        let value = match self.specials {
            Specials::NanForNegativeZero if is_negative && magnitude == 0 => return f32::NAN,
            Specials::Ieee if magnitude == self.largest() + 1 => f32::INFINITY,
            _ if magnitude > self.largest() => f32::NAN,
            _ => libm::scalbnf(significand as f32, exponent.max(1) as i32 - self.bias - self.mantissa as i32),
        };
        if is_negative { -value } else { value }
    }

    /// Rounds to nearest, ties to even. What is too large becomes an infinity or a NaN, unless it `saturates` or the
    /// format has neither.
    pub fn encode(self, x: f64, saturates: bool) -> u32 {
        self.encode_with(x, saturates, f64::round_ties_even)
    }

    pub fn encode_stochastic(self, x: f64, random: u32, saturates: bool) -> u32 {
        self.encode_with(with_noise(x, self.mantissa, random), saturates, f64::trunc)
    }

    fn encode_with(self, x: f64, saturates: bool, round: fn(f64) -> f64) -> u32 {
        let sign = if x.is_sign_negative() { self.sign() } else { 0 };
        let exponent = (x.exponent() - f64::BIAS + self.bias).max(1);
        let significand = round(libm::scalbn(x.abs(), self.bias + self.mantissa as i32 - exponent)) as u32;
        let magnitude = ((exponent as u32 - 1) << self.mantissa).saturating_add(significand);
        match self.specials {
            Specials::NanForNegativeZero if magnitude == 0 => 0,
            _ if magnitude <= self.largest() => sign | magnitude,
            Specials::NanForNegativeZero if !x.is_finite() || !saturates => self.sign(),
            Specials::Ieee | Specials::Nan if x.is_nan() => sign | (self.sign() - 1),
            Specials::Ieee | Specials::Nan if !saturates => sign | (self.largest() + 1),
            _ => sign | self.largest(),
        }
    }
}

/// Adds the top bits of `random` to the bits of a single-precision mantissa that come after the first `kept`.
/// Truncating the result rounds `x` stochastically.
pub fn with_noise(x: f64, kept: u32, random: u32) -> f64 {
    let lost = f32::MANTISSA - kept;
    let noise = u64::from(random >> (32 - lost)) << (f64::MANTISSA - f32::MANTISSA);
    if x.is_finite() { f64::from_bits(x.to_bits() + noise) } else { x }
}

/// The power of two that eight bits stand for as a scale.
pub fn scale_factor(code: u8) -> f64 {
    if code == u8::MAX { f64::NAN } else { libm::scalbn(1.0, i32::from(code) - f32::BIAS) }
}
