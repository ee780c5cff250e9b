//! The passes between allocation and encoding. They run in the order in which [`finish`] calls them.

mod flow;
mod hazards;
mod relax;
mod rounding;
mod shrink;
mod waits;

pub use hazards::resolve_hazards;
pub use relax::{BranchOutOfRange, relax_branches};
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
        rounding::round_half_interpolation(code);
    }
    insert_waits(code, target, role);
    resolve_hazards(code, target, role);
    relax_branches(code, target)
}
