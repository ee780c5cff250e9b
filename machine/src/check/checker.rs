//! What the checks of one instruction work with.

use crate::{Inst, OpInfo, Subtarget};

pub(super) struct Checker<'a> {
    pub inst: &'a Inst,
    pub info: &'static OpInfo,
    pub target: &'a Subtarget,
}

pub(super) type Verdict = Result<(), String>;

/// Returns the message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}
pub(super) use require;
