//! Where an instruction came from.

use crate::Code;
use serde::{Deserialize, Serialize};

/// The front end's number for a place in the input. Machine passes only carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SourceLoc(u32);

impl SourceLoc {
    /// Of an instruction that a pass has added for the sake of its neighbours, such as a spill or a wait.
    pub const NOWHERE: Self = Self(u32::MAX);

    pub fn new(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }
}

impl Default for SourceLoc {
    fn default() -> Self {
        Self::NOWHERE
    }
}

impl Code {
    /// Gives each instruction without a location that of the next in its block, which it was added for. At the end of
    /// a block it is that of the one before, and `function` where there is none.
    pub fn inherit_locations(&mut self, function: SourceLoc) {
        let mut previous = function;
        for insts in self.blocks.values_mut() {
            previous = insts.iter().map(|inst| inst.loc).rfind(|&loc| loc != SourceLoc::NOWHERE).unwrap_or(previous);
            let mut next = previous;
            for inst in insts.iter_mut().rev() {
                if inst.loc == SourceLoc::NOWHERE {
                    inst.loc = next;
                }
                next = inst.loc;
            }
        }
    }
}
