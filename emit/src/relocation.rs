//! Places in code and data that a linker or loader fills in.

use gcnc_machine::SymbolId;

/// Numbered as in ELF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RelocationKind {
    AbsoluteLow = 1,
    AbsoluteHigh = 2,
    Absolute = 3,
    Relative = 5,
    /// The whole value, which fits in 32 bits.
    AbsoluteDword = 6,
    GotLow = 8,
    GotHigh = 9,
    RelativeLow = 10,
    RelativeHigh = 11,
    /// The load address plus the addend.
    Rebase = 13,
}

impl RelocationKind {
    pub fn is_absolute_half(self) -> bool {
        matches!(self, Self::AbsoluteLow | Self::AbsoluteHigh)
    }

    /// Whether its value depends on where the object is loaded.
    pub fn is_absolute(self) -> bool {
        self == Self::Absolute || self.is_absolute_half()
    }

    /// In bytes.
    pub fn width(self) -> usize {
        if matches!(self, Self::Absolute | Self::Relative | Self::Rebase) { 8 } else { 4 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Relocation {
    pub offset: u64,
    pub kind: RelocationKind,
    pub symbol: SymbolId,
    pub addend: i64,
}
