//! The types of the elements that matrix operations and conversions pack into registers.

use half::{bf16, f16};

use super::float::Float;
use super::small_float::SmallFloat;
use crate::bits::low_bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// Of this many bits.
    Integer(u32),
    Small(SmallFloat),
    F16,
    Bf16,
    F32,
}

pub const FP8: Element = Element::Small(SmallFloat::FP8);
pub const BF8: Element = Element::Small(SmallFloat::BF8);
pub const FP6: Element = Element::Small(SmallFloat::FP6);
pub const BF6: Element = Element::Small(SmallFloat::BF6);
pub const FP4: Element = Element::Small(SmallFloat::FP4);

impl Element {
    pub fn bits(self) -> u32 {
        match self {
            Self::Integer(bits) => bits,
            Self::Small(format) => format.bits,
            Self::F16 | Self::Bf16 => 16,
            Self::F32 => 32,
        }
    }

    /// An integer must have been extended to 32 bits.
    pub fn decode(self, bits: u32) -> f64 {
        match self {
            Self::Integer(_) => (bits as i32).into(),
            Self::Small(format) => format.decode(bits).into(),
            Self::F16 => f16::from_bits(bits as u16).into(),
            Self::Bf16 => bf16::from_bits(bits as u16).into(),
            Self::F32 => f32::from_bits(bits).into(),
        }
    }

    /// Rounds to nearest. Only an integer or a small float `saturates`.
    pub fn encode(self, value: f64, saturates: bool) -> u32 {
        match self {
            Self::Integer(_) if saturates => value as i32 as u32,
            Self::Integer(_) => value as i64 as u32,
            Self::Small(format) => format.encode(value, saturates),
            Self::F16 => f16::nearest(value).to_bits().into(),
            Self::Bf16 => bf16::from_f32(value as f32).to_bits().into(),
            Self::F32 => (value as f32).to_bits(),
        }
    }
}

/// Element `index` of those of `bits` bits that are packed into the dwords that `read` gives.
#[inline]
pub fn packed(index: usize, bits: usize, read: impl Fn(usize) -> u32) -> u64 {
    let first = index * bits / 32;
    let offset = index * bits % 32;
    let high = if offset + bits > 32 { read(first + 1) } else { 0 };
    (u64::from(high) << 32 | u64::from(read(first))) >> offset & low_bits(bits as u32)
}
