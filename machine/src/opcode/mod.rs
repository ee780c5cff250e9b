//! The opcodes, and what the table says about each.
//!
//! `table` has a row for each opcode, written in the words of `row`. `packed` keeps the rows for looking up.

mod flags;
mod format;
mod info;
mod kind;
mod packed;
mod row;
mod table;

pub use flags::{Implicit, OpFlags};
pub use format::{Encoding, Format, Unit};
pub use info::OpInfo;
pub use kind::{Accepts, OperandKind, OperandType};
pub use table::Opcode;
