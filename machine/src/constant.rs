//! Inline constants and literals.

use crate::{Operand, OperandType};

/// The inline floats, from source number 240 on: as assembly writes them, and as halves, floats and doubles' high
/// dwords. The last, 1/(2π), has low bits as a double, so no `Operand` can name that.
pub(crate) const INLINE_FLOATS: [(&str, u16, u32, Option<u32>); 9] = [
    ("0.5", 0x3800, 0x3f00_0000, Some(0x3fe0_0000)),
    ("-0.5", 0xb800, 0xbf00_0000, Some(0xbfe0_0000)),
    ("1.0", 0x3c00, 0x3f80_0000, Some(0x3ff0_0000)),
    ("-1.0", 0xbc00, 0xbf80_0000, Some(0xbff0_0000)),
    ("2.0", 0x4000, 0x4000_0000, Some(0x4000_0000)),
    ("-2.0", 0xc000, 0xc000_0000, Some(0xc000_0000)),
    ("4.0", 0x4400, 0x4080_0000, Some(0x4010_0000)),
    ("-4.0", 0xc400, 0xc080_0000, Some(0xc010_0000)),
    ("0.15915494", 0x3118, 0x3e22_f983, None),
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
    pub fn of(operand: Operand, ty: OperandType) -> Option<Self> {
        use OperandType::*;
        let wide = matches!(ty, B64 | F64 | LaneMask);
        match operand {
            Operand::Imm(bits) => {
                let narrow = matches!(ty, B16 | F16);
                let (bits, signed) = if narrow { (bits & 0xffff, (bits as i16).into()) } else { (bits, bits as i32) };
                if (-16..=64).contains(&signed) {
                    return Some(Self::Integer(signed as i8));
                }
                let float = match ty {
                    F16 | PackedF16 => INLINE_FLOATS.iter().position(|row| u32::from(row.1) == bits),
                    B32 | F32 | PackedF32 | PackedB16 => INLINE_FLOATS.iter().position(|row| row.2 == bits),
                    _ => None,
                };
                let fits = !wide || (ty != F64 && signed >= 0);
                float.map(|index| Self::Float(index as u8)).or(fits.then_some(Self::Literal(bits)))
            }
            Operand::ImmHigh(0) if wide => Some(Self::Integer(0)),
            Operand::ImmHigh(bits) if wide => {
                let float = INLINE_FLOATS.iter().position(|row| row.3 == Some(bits));
                float.map(|index| Self::Float(index as u8)).or((ty == F64).then_some(Self::Literal(bits)))
            }
            _ => None,
        }
    }

    pub fn is_inline(self) -> bool {
        !matches!(self, Self::Literal(_))
    }
}
