//! Inline constants and literals.

use crate::{Feature, Operand, OperandType, Subtarget};
use std::ops::RangeInclusive;

const INLINE_INTEGERS: RangeInclusive<i32> = -16..=64;

/// A float that needs no literal, in each of its forms.
pub(crate) struct InlineFloat {
    pub text: &'static str,
    half: u16,
    single: u32,
    /// The high dword of the double, if its low dword is zero. Otherwise no `Operand` can name it.
    pub double_high: Option<u32>,
}

const fn float(text: &'static str, half: u16, single: u32, double_high: Option<u32>) -> InlineFloat {
    InlineFloat { text, half, single, double_high }
}

/// The place of 1/(2π) among the inline floats.
const INVERSE_TURN: u8 = 8;

/// From source number 240 on.
pub(crate) const INLINE_FLOATS: [InlineFloat; 9] = [
    float("0.5", 0x3800, 0x3f00_0000, Some(0x3fe0_0000)),
    float("-0.5", 0xb800, 0xbf00_0000, Some(0xbfe0_0000)),
    float("1.0", 0x3c00, 0x3f80_0000, Some(0x3ff0_0000)),
    float("-1.0", 0xbc00, 0xbf80_0000, Some(0xbff0_0000)),
    float("2.0", 0x4000, 0x4000_0000, Some(0x4000_0000)),
    float("-2.0", 0xc000, 0xc000_0000, Some(0xc000_0000)),
    float("4.0", 0x4400, 0x4080_0000, Some(0x4010_0000)),
    float("-4.0", 0xc400, 0xc080_0000, Some(0xc010_0000)),
    float("0.15915494", 0x3118, 0x3e22_f983, None),
];

/// A constant source as the hardware gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    /// From -16 to 64.
    Integer(i8),
    /// The Nth of the inline floats.
    Float(u8),
    Literal(u32),
}

impl Constant {
    /// `None` if the operand is no constant, or one that a source of this type cannot hold.
    #[inline]
    pub fn of(operand: Operand, ty: OperandType, target: &Subtarget) -> Option<Self> {
        match operand {
            Operand::Imm(bits) if ty == OperandType::F16 && !target.has_16_bit_arithmetic() => {
                Some(Self::Literal(bits & 0xffff))
            }
            Operand::Imm(bits) => match Self::of_low_dword(bits, ty)? {
                Self::Float(INVERSE_TURN) if !target.has(Feature::InlineInverseTurn) => Some(Self::Literal(bits)),
                constant => Some(constant),
            },
            Operand::ImmHigh(bits) if ty.is_64_bit() => Self::of_high_dword(bits, ty),
            _ => None,
        }
    }

    #[inline]
    fn of_low_dword(bits: u32, ty: OperandType) -> Option<Self> {
        use OperandType::*;
        let is_16_bit = matches!(ty, B16 | F16);
        let bits = if is_16_bit { bits & 0xffff } else { bits };
        let signed = if is_16_bit { i32::from(bits as i16) } else { bits as i32 };
        if INLINE_INTEGERS.contains(&signed) {
            return Some(Self::Integer(signed as i8));
        }
        let literal = Some(Self::Literal(bits));
        match ty {
            F16 | PackedF16 => Self::find_float(|float| u32::from(float.half) == bits).or(literal),
            B32 | F32 | PackedF32 | PackedB16 => Self::find_float(|float| float.single == bits).or(literal),
            // A double's literal is its high dword, and a 64-bit integer's is not extended with its sign.
            F64 => None,
            B64 | LaneMask if signed < 0 => None,
            _ => literal,
        }
    }

    fn of_high_dword(bits: u32, ty: OperandType) -> Option<Self> {
        if bits == 0 {
            return Some(Self::Integer(0));
        }
        let literal = (ty == OperandType::F64).then_some(Self::Literal(bits));
        Self::find_float(|float| float.double_high == Some(bits)).or(literal)
    }

    #[inline]
    fn find_float(is_wanted: impl Fn(&InlineFloat) -> bool) -> Option<Self> {
        INLINE_FLOATS.iter().position(is_wanted).map(|index| Self::Float(index as u8))
    }

    pub fn is_inline(self) -> bool {
        !matches!(self, Self::Literal(_))
    }
}
