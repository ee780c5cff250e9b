//! What can go wrong with a launch.

use std::fmt;

/// The rule that an instruction broke. It becomes an [`Error::Fault`] once its place has been added.
pub(crate) type Fault = String;

/// Adds an instruction's source line, which is followed in `lines` by those of the calls that it was inlined through.
pub(crate) fn with_source(fault: Fault, lines: &[String]) -> Fault {
    if lines.is_empty() { fault } else { format!("{fault}; at {}", lines.join(", called from ")) }
}

/// Why there is no [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The program or the launch is malformed, or they do not fit each other. Nothing ran.
    Invalid(String),
    /// The kernel ran and broke a rule. The text starts with the place.
    Fault(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Invalid(text) | Self::Fault(text)) = self;
        f.write_str(text)
    }
}

impl std::error::Error for Error {}
