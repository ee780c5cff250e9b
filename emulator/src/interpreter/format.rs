//! The four floating-point formats, read as and rounded from `f64`.

use gcnc_frontend::ir::{Attributes, Scalar};

use super::bits::mask;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// The widths of the two fields.
    fraction: u32,
    exponent: u32,
}

impl Format {
    pub const HALF: Self = Self { fraction: 10, exponent: 5 };
    pub const BFLOAT: Self = Self { fraction: 7, exponent: 8 };
    pub const FLOAT: Self = Self { fraction: 23, exponent: 8 };
    pub const DOUBLE: Self = Self { fraction: 52, exponent: 11 };

    pub fn of(scalar: Scalar) -> Option<Self> {
        match scalar {
            Scalar::Half => Some(Self::HALF),
            Scalar::BFloat => Some(Self::BFLOAT),
            Scalar::Float => Some(Self::FLOAT),
            Scalar::Double => Some(Self::DOUBLE),
            Scalar::Int(_) | Scalar::Ptr(_) => None,
        }
    }

    pub fn is_flushed(self, attributes: &Attributes) -> bool {
        if self.exponent == Self::FLOAT.exponent {
            attributes.flush_f32_denormals
        } else {
            attributes.flush_other_denormals
        }
    }

    pub fn sign(self) -> u128 {
        1 << (self.fraction + self.exponent)
    }

    fn infinity(self) -> u128 {
        self.sign() - (1 << self.fraction)
    }

    fn quiet(self) -> u128 {
        1 << (self.fraction - 1)
    }

    pub fn is_nan(self, bits: u128) -> bool {
        bits & !self.sign() > self.infinity()
    }

    pub fn is_denormal(self, bits: u128) -> bool {
        (1..1 << self.fraction).contains(&(bits & !self.sign()))
    }

    /// The bit that stands for the value in the mask of `is.fpclass`.
    pub fn class(self, bits: u128) -> u32 {
        let size = match bits & !self.sign() {
            _ if self.is_nan(bits) => return u32::from(bits & self.quiet() != 0),
            0 => 0,
            _ if self.is_denormal(bits) => 1,
            magnitude => 2 + u32::from(magnitude == self.infinity()),
        };
        if bits & self.sign() == 0 { 6 + size } else { 5 - size }
    }

    pub fn value(self, bits: u128) -> f64 {
        match self {
            Self::HALF => half::f16::from_bits(bits as u16).into(),
            Self::BFLOAT => f32::from_bits((bits as u32) << 16).into(),
            Self::FLOAT => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits as u64),
        }
    }

    /// The bits of `value`, rounded to nearest with ties to even.
    pub fn round(self, value: f64) -> u128 {
        match self {
            _ if value.is_nan() => self.infinity() | self.quiet(),
            Self::DOUBLE => value.to_bits().into(),
            Self::FLOAT => (value as f32).to_bits().into(),
            _ => self.narrow(value, f64::round_ties_even, self.infinity()),
        }
    }

    /// The largest number that is less than a positive `limit`.
    pub fn below(self, limit: f64) -> f64 {
        self.value(self.round(limit) - 1)
    }

    pub fn round_toward_zero(self, value: f64) -> u128 {
        if value.is_finite() { self.narrow(value, f64::trunc, self.infinity() - 1) } else { self.round(value) }
    }

    /// Rounds with `to_integer`, to a magnitude of at most `largest`.
    fn narrow(self, value: f64, to_integer: fn(f64) -> f64, largest: u128) -> u128 {
        let least_exponent = 2 - (1 << (self.exponent - 1));
        let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(least_exponent);
        let significand = to_integer(libm::scalbn(value.abs(), self.fraction as i32 - exponent)) as u64;
        let magnitude = (((exponent - least_exponent) as u128) << self.fraction) + u128::from(significand);
        magnitude.min(largest) | if value.is_sign_negative() { self.sign() } else { 0 }
    }

    pub fn round_integer(self, magnitude: u128, negative: bool) -> u128 {
        // With the lost bits kept as a sticky one, rounding twice is as good as once.
        let significant = u128::BITS - magnitude.leading_zeros();
        let lost = if self == Self::DOUBLE { 0 } else { significant.saturating_sub(f64::MANTISSA_DIGITS) };
        let sticky = magnitude >> lost | u128::from(magnitude & mask(lost) != 0);
        let value = (sticky << lost) as f64;
        self.round(if negative { -value } else { value })
    }

    /// `a * b + c`, rounded to odd for the narrow formats, so that [`round`](Self::round) then gives what one rounding
    /// would.
    pub fn fused(self, a: f64, b: f64, c: f64) -> f64 {
        let sum = a.mul_add(b, c);
        if self == Self::DOUBLE || !sum.is_finite() || sum.to_bits() & 1 == 1 {
            return sum;
        }
        // The product is exact, so this is the sum's error.
        let product = a * b;
        let from_c = sum - a * b;
        match (product - (sum - from_c)) + (c - from_c) {
            0.0 => sum,
            lost if lost > 0.0 => sum.next_up(),
            _ => sum.next_down(),
        }
    }
}
