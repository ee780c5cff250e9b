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

impl Opcode {
    /// The conditional branch that is taken where this one is not.
    pub fn opposite_branch(self) -> Option<Self> {
        use Opcode::*;
        Some(match self {
            s_cbranch_scc0 => s_cbranch_scc1,
            s_cbranch_scc1 => s_cbranch_scc0,
            s_cbranch_vccz => s_cbranch_vccnz,
            s_cbranch_vccnz => s_cbranch_vccz,
            s_cbranch_execz => s_cbranch_execnz,
            s_cbranch_execnz => s_cbranch_execz,
            _ => return None,
        })
    }
}
