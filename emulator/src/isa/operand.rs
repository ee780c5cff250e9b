//! Where an operand comes from, which part of it counts, and where in its register a result goes.

use super::function::Type;
use super::register::Span;
use crate::bits::sign_extend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Registers(Span),
    Constant(u64),
    Scc,
    VccIsZero,
    ExecIsZero,
}

impl Source {
    pub const ZERO: Self = Self::Constant(0);

    /// A constant with its low half in both halves.
    pub fn in_both_halves(self) -> Self {
        if let Self::Constant(bits) = self { Self::Constant((bits & 0xffff) * 0x1_0001) } else { self }
    }

    /// Its registers, which are none unless it is [`Source::Registers`].
    pub fn span(self) -> Span {
        if let Self::Registers(span) = self { span } else { Span::NONE }
    }
}

/// Some bits of a dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub offset: u32,
    pub width: u32,
}

impl Bits {
    pub const ALL: Self = Self { offset: 0, width: 32 };

    pub fn byte(index: u32) -> Self {
        Self { offset: 8 * index, width: 8 }
    }

    pub fn half(high: bool) -> Self {
        Self { offset: 16 * u32::from(high), width: 16 }
    }

    #[inline]
    pub fn mask(self) -> u32 {
        u32::MAX >> (32 - self.width) << self.offset
    }

    #[inline]
    pub fn extract(self, dword: u32, signed: bool) -> u32 {
        let field = (dword & self.mask()) >> self.offset;
        if signed { sign_extend(field, self.width) as u32 } else { field }
    }
}

/// Which part of its register an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Whole,
    Part {
        bits: Bits,
        signed: bool,
    },
    /// A half-precision number, widened to single precision.
    Widened(Bits),
    /// Two halves, each from either half.
    Pair([Bits; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub source: Source,
    pub ty: Type,
    pub select: Select,
    /// The bits of the top dword that `abs` clears, and those that `neg` then flips.
    pub clear: u32,
    pub flip: u32,
}

/// What becomes of the rest of a register when a result fills only a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Zero,
    /// The sign above, and zero below.
    Sign,
    Kept,
    /// Kept or cleared, depending on a setting that the code does not know.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub bits: Bits,
    pub rest: Rest,
}

impl Placement {
    pub const WHOLE: Self = Self { bits: Bits::ALL, rest: Rest::Zero };

    /// One half of the register, with the other left alone.
    pub fn half(high: bool) -> Self {
        Self { bits: Bits::half(high), rest: Rest::Kept }
    }

    /// The register's contents once `value` has been placed in `old`.
    #[inline]
    pub fn merge(self, value: u32, old: u32) -> u32 {
        let Bits { offset, width } = self.bits;
        match self.rest {
            Rest::Zero => value << offset & self.bits.mask(),
            Rest::Sign => (sign_extend(value, width) as u32) << offset,
            Rest::Kept | Rest::Unknown => value << offset & self.bits.mask() | old & !self.bits.mask(),
        }
    }
}
