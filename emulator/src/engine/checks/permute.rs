//! On all of RDNA but RDNA 2, a `v_permlane` does not see the exec that a `v_cmpx` has just written. Another vector
//! instruction must come between the two, and `v_nop` does not count.

use crate::error::Fault;
use crate::isa::instruction::Instruction;
use crate::isa::op::{CrossLane, Op};
use crate::isa::usage::{Traits, Unit};

#[derive(Default)]
pub struct PermuteAfterCompare {
    follows_compare: bool,
}

impl PermuteAfterCompare {
    #[inline]
    pub fn issue(&mut self, Instruction { op, usage, .. }: &Instruction) -> Result<(), Fault> {
        if !matches!(usage.unit, Unit::Vector(_)) || matches!(op, Op::CrossLane(CrossLane::Nop)) {
            return Ok(());
        }
        if self.follows_compare && usage.has(Traits::PERMUTES_LANES) {
            return Err("no vector instruction has come since a v_cmpx".into());
        }
        self.follows_compare = usage.sets_exec();
        Ok(())
    }
}
