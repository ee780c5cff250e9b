//! Scalar and vector types, and their edge values.

use std::fmt::{self, Display};

use fastrand::Rng;
use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::Features;

/// A scalar if `lanes` is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ty {
    pub element: Scalar,
    pub lanes: u32,
}

impl Ty {
    pub const I1: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);
    pub const F16: Self = Self::of(Scalar::Half);
    pub const F32: Self = Self::of(Scalar::Float);

    pub const fn of(element: Scalar) -> Self {
        Self { element, lanes: 1 }
    }

    pub const fn int(bits: u32) -> Self {
        Self::of(Scalar::Int(bits as u16))
    }

    pub const fn pointer(space: AddrSpace) -> Self {
        Self::of(Scalar::Ptr(space))
    }

    pub const fn times(self, lanes: u32) -> Self {
        Self { lanes, ..self }
    }

    pub const fn scalar(self) -> Self {
        self.times(1)
    }

    /// The same shape, of integers.
    pub const fn with_width(self, bits: u32) -> Self {
        Self::int(bits).times(self.lanes)
    }

    /// The bits of one element.
    pub const fn width(self) -> u32 {
        self.element.bits()
    }

    pub const fn bits(self) -> u32 {
        self.width() * self.lanes
    }

    pub const fn is_float(self) -> bool {
        self.element.is_float()
    }

    pub const fn is_pointer(self) -> bool {
        matches!(self.element, Scalar::Ptr(_))
    }

    /// The nearest type whose elements are whole bytes in memory, with no padding between them.
    pub fn in_memory(self) -> Self {
        match self.width() {
            width if width.is_multiple_of(8) && (self.lanes == 1 || width.is_power_of_two()) => self,
            width => self.with_width(width.next_power_of_two().max(8)),
        }
    }

    /// As in the name of an intrinsic.
    pub fn suffix(self) -> String {
        let lanes = if self.lanes > 1 { format!("v{}", self.lanes) } else { String::new() };
        match self.element {
            Scalar::Int(bits) => format!("{lanes}i{bits}"),
            Scalar::BFloat => format!("{lanes}bf16"),
            Scalar::Ptr(space) => format!("{lanes}p{}", space.0),
            _ => format!("{lanes}f{}", self.width()),
        }
    }

    pub(super) fn random(rng: &mut Rng, features: Features) -> Self {
        use Scalar::*;
        let mut choices = vec![Int(1), Int(8), Int(16), Int(16), Int(32), Int(64), Int(64)];
        if features.contains(Features::FLOATS) {
            choices.extend([Half, Half, BFloat, Float, Float, Float, Double, Double]);
        }
        if features.contains(Features::ODD_WIDTHS) {
            choices.extend([
                Int(rng.u16(2..32)),
                Int(24),
                Int(48),
                Int(rng.u16(33..64)),
                Int(rng.u16(65..128)),
                Int(128),
            ]);
        }
        let scalar = Self::of(choices[rng.usize(..choices.len())]);
        let vector = scalar.times([2, 2, 2, 3, 4, 4, 5, 8][rng.usize(..8)]);
        let suits = vector.bits() <= 256 && scalar.width().is_power_of_two() && scalar.width() <= 64;
        if features.contains(Features::VECTORS) && suits && rng.u32(..3) > 0 { vector } else { scalar }
    }

    /// The constant with the low bits of `bits()` in each element.
    pub fn constant(self, mut bits: impl FnMut() -> u128) -> String {
        let mut element = || {
            let bits = bits();
            let unused = 128 - self.width();
            match self.element {
                Scalar::Half => format!("0xH{:04X}", bits as u16),
                Scalar::BFloat => format!("0xR{:04X}", bits as u16),
                Scalar::Float => format!("0x{:016X}", f64::from(f32::from_bits(bits as u32)).to_bits()),
                Scalar::Double => format!("0x{:016X}", bits as u64),
                _ => ((bits << unused) as i128 >> unused).to_string(),
            }
        };
        if self.lanes == 1 {
            return element();
        }
        let elements: Vec<_> = (0..self.lanes).map(|_| format!("{} {}", self.scalar(), element())).collect();
        format!("<{}>", elements.join(", "))
    }

    /// An element that is close to `value`.
    pub fn float_bits(self, value: f64) -> u128 {
        match self.element {
            Scalar::Half => half::f16::from_f64(value).to_bits().into(),
            Scalar::BFloat => half::bf16::from_f64(value).to_bits().into(),
            Scalar::Float => (value as f32).to_bits().into(),
            _ => value.to_bits().into(),
        }
    }

    /// The elements on which arithmetic most often goes wrong. A NaN among them is quiet.
    pub fn edges(self) -> Vec<u128> {
        let all = u128::MAX >> (128 - self.width());
        let sign = 1u128 << (self.width() - 1);
        if self.is_float() {
            let plain = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, -3.5, 0.1, 255.75, 65504.0, 2147483648.0, -1e10];
            let [infinity, nan] = [f64::INFINITY, f64::NAN].map(|value| self.float_bits(value));
            let normal = 1 << infinity.trailing_zeros();
            let extremes = [1, (normal - 1) | sign, normal, infinity - 1, infinity, infinity | sign, nan];
            return plain.into_iter().map(|value| self.float_bits(value)).chain(extremes).collect();
        }
        let half = 1 << (self.width() / 2);
        let patterns = [all / 3, 0xf0e1_d2c3_b4a5_9687_7869_5a4b_3c2d_9e8f, 0xff_ffff, 0x8000_0000];
        let plain =
            [0, 1, 2, 7, 65, u128::from(self.width() - 1), half - 1, half, sign - 1, sign, sign + 1, all - 1, all];
        plain.into_iter().chain(patterns).map(|bits| bits & all).collect()
    }

    /// An element: an edge value, a small one, or any.
    pub(super) fn random_bits(self, rng: &mut Rng) -> u128 {
        match rng.u32(..8) {
            0..3 => rng.choice(self.edges()).unwrap_or_default(),
            3..6 if self.is_float() => self.float_bits(f64::from(rng.i32(-32..32)) / 4.0),
            _ if self.is_float() => self.float_bits((rng.f64() - 0.5) * 2f64.powi(rng.i32(-12..20))),
            3..5 => rng.i128(-17..70) as u128,
            5 => (1u128 << rng.u32(..self.width())) - rng.u128(..2),
            _ => rng.u128(..),
        }
    }
}

impl Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.lanes == 1 { self.element.fmt(f) } else { write!(f, "<{} x {}>", self.lanes, self.element) }
    }
}
