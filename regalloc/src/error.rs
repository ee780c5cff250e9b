//! Why a function could not be given registers.

use gcnc_machine::RegFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// One instruction, or the calling convention, needs more than the budget.
    TooFewRegisters(RegFile),
    /// Inline assembly that is wrong with the registers that it got, and its byte offset in the source.
    InlineAsm(Option<usize>, String),
    Internal(String),
}

pub type Result<T> = std::result::Result<T, Error>;
