//! Internal to gcnc: instruction selection.
//!
//! A function is first rewritten in the [`Legal`] dialect, which has only what the hardware has. Each of its values
//! is then given to the scalar or the vector unit, once and for all, and last becomes machine instructions.

mod assign;
mod legal;
mod legalize;
mod module;
mod optimize;
mod select;

pub use assign::{Assigned, assign_units};
pub use legal::Legal;
pub use legalize::legalize;
pub use module::{Bodies, Compiled, Launch, ModuleInfo, Spills};
pub use optimize::{combine, fold_addresses, merge_accesses, move_code};
pub use select::select;

use gcnc_machine::{Format, Subtarget, Triple};

/// When a multiplication and an addition may become one operation, with one rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contraction {
    Fast,
    /// Where the source says so.
    #[default]
    On,
    Off,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub target: Subtarget,
    pub triple: Triple,
    pub optimize: bool,
    pub contraction: Contraction,
    pub max_vgprs: Option<u32>,
    pub max_sgprs: Option<u32>,
}

impl Settings {
    pub(crate) fn global_format(&self) -> Format {
        self.target.global_format(self.triple.os)
    }
}
