//! What is wrong with the input, and where.

use std::fmt;

/// A byte offset into the source text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loc(u32);

impl Loc {
    /// For what has no place in any text.
    pub const NOWHERE: Self = Self(u32::MAX);

    pub fn at(offset: usize) -> Self {
        u32::try_from(offset).map_or(Self::NOWHERE, Self)
    }

    pub fn offset(self) -> Option<usize> {
        (self != Self::NOWHERE).then_some(self.0 as usize)
    }
}

impl Default for Loc {
    fn default() -> Self {
        Self::NOWHERE
    }
}

/// Input that is wrong or unsupported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub loc: Loc,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    pub fn new(loc: Loc, message: impl Into<String>) -> Self {
        Self { loc, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
