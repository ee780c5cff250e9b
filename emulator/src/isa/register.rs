//! Register names, in one numbering for all three files.

use std::fmt;

/// The registers in one file.
pub const FILE_SIZE: usize = 256;

/// A register of any file. The scalar file is first, then come the VGPRs, then the AGPRs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reg(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Scalar,
    Vector,
    Accumulator,
}

impl Reg {
    pub const COUNT: usize = 3 * FILE_SIZE;
    /// The most SGPRs that a processor has. The special registers follow them.
    pub const SGPRS: usize = 106;
    /// The registers of the scalar file that exist, up to the last of the XNACK mask.
    pub const SCALARS: usize = 132;
    pub const FLAT_SCRATCH: Self = Self(128);
    pub const XNACK_MASK: Self = Self(130);
    pub const VCC: Self = Self(106);
    const TRAP: Self = Self(108);
    pub const M0: Self = Self(124);
    pub const EXEC: Self = Self(126);

    pub const fn scalar(number: u32) -> Self {
        Self(number as u16)
    }

    pub const fn trap(number: u32) -> Self {
        Self(Self::TRAP.0 + number as u16)
    }

    pub const fn vector(number: u32) -> Self {
        Self(FILE_SIZE as u16 + number as u16)
    }

    pub const fn accumulator(number: u32) -> Self {
        Self(2 * FILE_SIZE as u16 + number as u16)
    }

    pub fn vector_or_accumulator(number: u32, is_accumulator: bool) -> Self {
        if is_accumulator { Self::accumulator(number) } else { Self::vector(number) }
    }

    #[inline]
    pub fn file(self) -> File {
        match self.index() / FILE_SIZE {
            0 => File::Scalar,
            1 => File::Vector,
            _ => File::Accumulator,
        }
    }

    #[inline]
    pub fn is_scalar(self) -> bool {
        self.index() < FILE_SIZE
    }

    /// The position in its own file.
    #[inline]
    pub fn number(self) -> usize {
        self.index() % FILE_SIZE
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
        let number = self.number();
        let pairs = [
            (Self::VCC, "vcc"),
            (Self::EXEC, "exec"),
            (Self::FLAT_SCRATCH, "flat_scratch"),
            (Self::XNACK_MASK, "xnack_mask"),
        ];
        if let Some((low, name)) = pairs.into_iter().find(|(low, _)| low.span(2).overlaps(self.span(1))) {
            return write!(f, "{name}_{}", if *self == low { "lo" } else { "hi" });
        }
        match self.file() {
            File::Vector => write!(f, "v{number}"),
            File::Accumulator => write!(f, "a{number}"),
            File::Scalar if *self == Self::M0 => f.write_str("m0"),
            File::Scalar if Span::TRAP.overlaps(self.span(1)) => write!(f, "ttmp{}", number - Self::TRAP.number()),
            File::Scalar => write!(f, "s{number}"),
        }
    }
}

/// Consecutive registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: Reg,
    dwords: u16,
}

impl Span {
    pub const NONE: Self = Self { first: Reg(0), dwords: 0 };
    pub const VCC: Self = Self { first: Reg::VCC, dwords: 2 };
    pub const TRAP: Self = Self { first: Reg::TRAP, dwords: 16 };
    pub const FLAT_SCRATCH: Self = Self { first: Reg::FLAT_SCRATCH, dwords: 2 };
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

    /// Without its first `count` registers.
    pub fn skip(self, count: u32) -> Self {
        self.first.plus(count as usize).span(self.dwords() - count as usize)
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
        let end = self.first.plus(self.dwords()).min(other.first.plus(other.dwords()));
        (first < end).then_some(first)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.common(other).is_some()
    }
}

/// A register that is in both lists.
#[inline]
pub fn common_register(spans: &[Span], others: &[Span]) -> Option<Reg> {
    spans.iter().find_map(|span| others.iter().find_map(|other| span.common(*other)))
}

/// A bit for each register of the scalar file, up to exec.
pub type ScalarSet = u128;

pub fn scalar_set(spans: &[Span]) -> ScalarSet {
    let regs = spans.iter().filter(|span| span.first < Reg::FLAT_SCRATCH).flat_map(|span| span.regs());
    regs.fold(0, |set, reg| set | 1 << reg.index())
}

pub fn first_scalar(set: ScalarSet) -> Option<Reg> {
    (set != 0).then(|| Reg::scalar(set.trailing_zeros()))
}

/// A summary of a set of registers. Two sets whose sketches do not meet have no register in common.
#[derive(Clone, Copy, Debug)]
pub struct Sketch(u128);

impl Sketch {
    pub const ALL: Self = Self(u128::MAX);

    /// Scalar registers share the high 64 bits, and vector ones the low.
    pub fn of(spans: impl Iterator<Item = Span>) -> Self {
        let bit = |reg: Reg| 1 << (reg.number() % 64 + if reg.is_scalar() { 64 } else { 0 });
        Self(spans.flat_map(Span::regs).fold(0, |bits, reg| bits | bit(reg)))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
