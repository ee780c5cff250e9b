//! Where an instruction came from.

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
