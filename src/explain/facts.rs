//! What has been noted of a function. Each location here is a place in the text, and no inlined copy.

use cranelift_entity::{PrimaryMap, entity_impl};
use gcnc_frontend::Loc;
use gcnc_machine::Subtarget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub name: String,
    pub loc: Loc,
    pub target: Subtarget,
    /// Its place among the program's kernels.
    pub kernel: Option<usize>,
    /// The waves that LDS and the function's attributes allow.
    pub most_waves: u32,
    pub items: PrimaryMap<ItemId, Item>,
    pub vector: Registers,
    pub scalar: Registers,
    pub blocks: Vec<CodeBlock>,
}

impl Facts {
    pub fn title(&self) -> String {
        format!("@{}", self.name.escape_debug())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ItemId(u32);
entity_impl!(ItemId, "item");

/// A value or a conditional branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub loc: Loc,
    /// None if it is uniform.
    pub reason: Option<Reason>,
}

/// Why an item is divergent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// By its own nature, which the words describe.
    Source(&'static str),
    Operand(ItemId),
    /// It merges the sides of this branch.
    Join(ItemId),
    /// It reads a value of a loop that this branch makes divergent.
    LoopExit(ItemId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub budget: u32,
    /// At each instruction, before spilling.
    pub demand: Vec<u32>,
    /// Where each register that is live at the peak comes from, the latest first.
    pub at_peak: Vec<Loc>,
    pub spilled: Vec<Loc>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeBlock {
    pub lines: Vec<CodeLine>,
    /// By their places among the blocks.
    pub successors: Vec<usize>,
}

/// One machine instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub text: String,
    /// The IR instruction that it was made for.
    pub own: Loc,
    /// The same, or the call in this function through which that was inlined.
    pub outermost: Loc,
    /// What `!dbg` says, as `FILE:LINE`: of the instruction, and then of each call that it was inlined through.
    pub sources: Vec<String>,
}
