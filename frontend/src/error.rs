//! What is wrong with the input, and where.

use crate::Loc;
use std::fmt;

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

    /// The same error, where `bytes` more of text come before its own.
    pub fn plus(self, bytes: usize) -> Self {
        Self { loc: self.loc.plus(bytes), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
