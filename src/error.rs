//! Why a compilation failed, and what was doubtful in one that did not.

use gcnc_frontend::Loc;
use std::fmt;

/// Whose fault an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The IR is wrong, or uses something that is not supported.
    Input,
    /// The processor, its features or the triple are wrong or missing.
    Target,
    /// A bug in gcnc: a pass has panicked, or a verifier has failed.
    Internal,
}

/// A place in the source text. Lines and columns count from 1, and columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// A failure, with its cause and, if it has one, its place. It prints as `LINE:COLUMN: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    loc: Loc,
    place: Option<Place>,
}

impl Error {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the source text has it.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string(), loc: Loc::NOWHERE, place: None }
    }

    pub(crate) fn input(error: gcnc_frontend::Error) -> Self {
        Self { loc: error.loc, ..Self::new(ErrorKind::Input, error.message) }
    }

    /// Works the place out from the text that the offset counts in.
    pub(crate) fn placed_in(self, text: &[u8]) -> Self {
        let place = self.loc.offset().and_then(|offset| text.get(..offset)).map(|before| {
            let line = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let column = String::from_utf8_lossy(line).chars().count() as u32 + 1;
            Place { line: before.iter().filter(|&&byte| byte == b'\n').count() as u32 + 1, column }
        });
        Self { place, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{}:{}: ", place.line, place.column))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Something in the input or the target that has been ignored, and may be a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    message: String,
}

impl Warning {
    pub(crate) fn new(message: String) -> Self {
        Self { message }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}
