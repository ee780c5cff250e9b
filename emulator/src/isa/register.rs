//! Register names, in one numbering for all three files.

use std::fmt;

/// Scalar registers have gfx10's operand codes, with those that only gfx9 can name after them. VGPRs start at 256
/// and AGPRs at 512.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reg(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Scalar,
    Vector,
    Accumulator,
}

impl Reg {
    pub const COUNT: usize = 768;
    pub const FLAT_SCRATCH: Self = Self(128);
    pub const XNACK_MASK: Self = Self(130);
    pub const VCC: Self = Self(106);
    pub const M0: Self = Self(124);
    pub const EXEC: Self = Self(126);

    pub const fn scalar(number: u32) -> Self {
        Self(number as u16)
    }

    pub const fn vector(number: u32) -> Self {
        Self(256 + number as u16)
    }

    pub const fn accumulator(number: u32) -> Self {
        Self(512 + number as u16)
    }

    #[inline]
    pub fn file(self) -> File {
        match self.0 {
            ..256 => File::Scalar,
            256..512 => File::Vector,
            _ => File::Accumulator,
        }
    }

    #[inline]
    pub fn is_scalar(self) -> bool {
        self.0 < 256
    }

    /// The position in its own file.
    #[inline]
    pub fn number(self) -> usize {
        self.index() % 256
    }

    /// The position among all registers.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn plus(self, count: usize) -> Self {
        Self(self.0 + count as u16)
    }

    pub fn span(self, dwords: usize) -> Span {
        Span { first: self, dwords: dwords as u16 }
    }
}

impl fmt::Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let half = ["lo", "hi"][self.number() % 2];
        match (self.file(), self.number()) {
            (File::Vector, number) => write!(f, "v{number}"),
            (File::Accumulator, number) => write!(f, "a{number}"),
            (_, 128 | 129) => write!(f, "flat_scratch_{half}"),
            (_, 130 | 131) => write!(f, "xnack_mask_{half}"),
            (_, 106 | 107) => write!(f, "vcc_{half}"),
            (_, number @ 108..124) => write!(f, "ttmp{}", number - 108),
            (_, 124) => f.write_str("m0"),
            (_, 126 | 127) => write!(f, "exec_{half}"),
            (_, number) => write!(f, "s{number}"),
        }
    }
}

/// Consecutive registers. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub first: Reg,
    dwords: u16,
}

impl Span {
    pub const VCC: Self = Self { first: Reg::VCC, dwords: 2 };
    pub const M0: Self = Self { first: Reg::M0, dwords: 1 };
    pub const EXEC: Self = Self { first: Reg::EXEC, dwords: 2 };

    #[inline]
    pub fn dwords(self) -> usize {
        self.dwords.into()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.dwords == 0
    }

    /// The number, in its file, of the register after the last.
    pub fn end(self) -> usize {
        self.first.number() + self.dwords()
    }

    #[inline]
    pub fn regs(self) -> impl Iterator<Item = Reg> {
        (self.first.0..self.first.0 + self.dwords).map(Reg)
    }

    /// The lowest register that is in both.
    #[inline]
    pub fn common(self, other: Self) -> Option<Reg> {
        let first = self.first.max(other.first);
        (first.0 < (self.first.0 + self.dwords).min(other.first.0 + other.dwords)).then_some(first)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.common(other).is_some()
    }
}

/// A summary of a set of registers. Two sets whose sketches do not meet have no register in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sketch(u128);

impl Sketch {
    pub const ALL: Self = Self(u128::MAX);

    pub fn of(spans: impl Iterator<Item = Span>) -> Self {
        let bit = |reg: Reg| 1 << (reg.number() % 64 + if reg.is_scalar() { 64 } else { 0 });
        Self(spans.flat_map(Span::regs).fold(0, |bits, reg| bits | bit(reg)))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
