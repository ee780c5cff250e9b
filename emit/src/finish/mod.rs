//! The passes between allocation and encoding. They run in the order in which [`finish`] calls them.

mod clauses;
mod delays;
mod flow;
mod hazards;
mod relax;
mod rounding;
mod shrink;
mod waits;

pub use clauses::mark_clauses;
pub use delays::insert_delays;
pub use hazards::resolve_hazards;
pub(crate) use hazards::scalar_write_wait;
pub use relax::{BranchOutOfRange, relax_branches};
pub use rounding::round_half_interpolation;
pub use shrink::shrink;
pub use waits::insert_waits;

use gcnc_machine::{Code, Subtarget};

/// How a function is entered and left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kernel,
    Callable,
    /// It ends the wave, or runs off its last block into an epilog.
    Shader,
}

/// Makes allocated code safe to run and ready to encode.
pub fn finish(code: &mut Code, target: &Subtarget, role: Role, optimize: bool) -> Result<(), BranchOutOfRange> {
    if optimize {
        shrink(code, target);
    }
    if role != Role::Kernel {
        round_half_interpolation(code);
    }
    insert_waits(code, target, role);
    resolve_hazards(code, target, role);
    if optimize {
        mark_clauses(code, target);
        insert_delays(code, target);
    }
    relax_branches(code, target)
}
