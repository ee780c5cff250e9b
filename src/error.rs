//! Why a compilation failed, and what was doubtful in one that did not.

use gcnc_frontend::{Loc, Locations};
use gcnc_optimize::link::Files;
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
    file: Option<Box<str>>,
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

    /// The name of the [input](crate::Input) or [library](crate::Library) that the place is in.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string(), loc: Loc::NOWHERE, place: None, file: None }
    }

    pub(crate) fn input(error: gcnc_frontend::Error) -> Self {
        Self { loc: error.loc, ..Self::new(ErrorKind::Input, error.message) }
    }

    pub(crate) fn internal(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, message)
    }

    /// An error in an inlined copy of an instruction is shown at the instruction itself.
    pub(crate) fn at_original(self, locations: &Locations) -> Self {
        Self { loc: locations.in_text(self.loc), ..self }
    }

    /// Gives an error in text its place. Bitcode has no lines, so there the message says where it is.
    pub(crate) fn located_in(self, files: &Files) -> Self {
        let Some((file, offset)) = files.find(self.loc) else { return self };
        if !file.source.is_bitcode() {
            let error = Self { loc: Loc::at(offset), file: Some(file.name.as_str().into()), ..self };
            return error.placed_in(file.source.text().as_bytes());
        }
        let Some(place) = file.source.describe(offset) else { return self };
        let name = if files.are_several() { format!(" in {}", file.name) } else { String::new() };
        Self { message: format!("{}, {place}{name}", self.message), ..self }
    }

    /// For a module that has no text of its own.
    pub(crate) fn placed_in_source(self, locations: &Locations) -> Self {
        let Some(source) = locations.source_chain(self.loc).next().filter(|_| self.place.is_none()) else {
            return self;
        };
        let file = Some(locations.files()[source.scope.file].as_str().into());
        Self { file, place: Some(Place { line: source.line, column: source.column }), ..self }
    }

    /// Names the file in the message of an error that has no location.
    pub(crate) fn in_file(self, name: &str) -> Self {
        if self.loc == Loc::NOWHERE { Self { message: format!("{name}: {}", self.message), ..self } } else { self }
    }

    /// Works the place out from the text that the offset counts in.
    pub(crate) fn placed_in(self, text: &[u8]) -> Self {
        let Some(before) = self.loc.offset().and_then(|offset| text.get(..offset)) else { return self };
        let mut lines = before.rsplit(|&byte| byte == b'\n');
        let column = String::from_utf8_lossy(lines.next().unwrap_or_default()).chars().count() + 1;
        let line = lines.count() + 1;
        Self { place: Some(Place { line: line as u32, column: column as u32 }), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "{}:{}: ", place.line, place.column)?;
        }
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
