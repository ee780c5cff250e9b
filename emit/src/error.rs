//! Why a program cannot be written.

use gcnc_machine::Text;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// A code object uses a function that it does not define.
    UndefinedFunction(Text),
    /// A code object uses a variable that it does not define, and that no loader may supply.
    UndefinedVariable(Text),
    /// The alias leads to nothing that the module defines.
    UndefinedAlias(Text),
    /// The code holds a value that only a graphics driver fills in.
    AbsoluteSymbol(Text),
    DuplicateSymbol(Text),
    BadSymbolName {
        name: Text,
        reason: &'static str,
    },
    BadSection {
        name: Text,
        reason: &'static str,
    },
    /// Says what is wrong with the module's metadata for PAL.
    BadPalMetadata(String),
    /// The output would be larger than `limit` bytes.
    TooLarge {
        limit: u64,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |name: &Text| format!("{:?}", String::from_utf8_lossy(name));
        match self {
            Self::UndefinedFunction(name) => {
                write!(f, "the function {} is used but not defined; link it in, or write an object", quoted(name))
            }
            Self::UndefinedVariable(name) => {
                write!(f, "the variable {} is hidden or protected but not defined", quoted(name))
            }
            Self::UndefinedAlias(name) => write!(f, "the alias {} names nothing that is defined", quoted(name)),
            Self::AbsoluteSymbol(name) => {
                write!(
                    f,
                    "the value of {} is for a driver to fill in; write an object, not a code object",
                    quoted(name)
                )
            }
            Self::DuplicateSymbol(name) => write!(f, "two symbols are named {}", quoted(name)),
            Self::BadSymbolName { name, reason } => write!(f, "the symbol name {} {reason}", quoted(name)),
            Self::BadSection { name, reason } => write!(f, "the section {} {reason}", quoted(name)),
            Self::BadPalMetadata(reason) => write!(f, "`!amdgpu.pal.metadata.msgpack` {reason}"),
            Self::TooLarge { limit } => write!(f, "the variables take more than the limit of {limit} bytes"),
        }
    }
}

impl std::error::Error for Error {}
