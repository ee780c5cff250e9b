//! Checks a function whose registers are still virtual.
//!
//! Of its graphs ([`graphs`]):
//!
//! - the entry has no predecessor, every block can be reached, and an edge that goes back goes to a dominator;
//! - until exec lowering, a block has a condition exactly if it has two lane successors;
//! - from then on, its wave successors are the targets of the branches that end its epilogue, and the blocks that no
//!   lane passes have no lane successors.
//!
//! Of each instruction ([`instructions`]):
//!
//! - it has the operands that its row lists, each in a register file that it accepts;
//! - the registers of one operand are of one class;
//! - exec changes only in prologues and epilogues, and those mention no vector register;
//! - SCC is written in a block before it is read there.
//!
//! Of each virtual register ([`definitions`]): it is written before it is read.

mod definitions;
mod graphs;
mod instructions;

use super::Function;

impl Function {
    pub fn verify(&self) -> Result<(), String> {
        for (block, data) in self.blocks.iter() {
            self.verify_block(data).map_err(|fault| format!("{block}: {fault}"))?;
        }
        let graphs = graphs::Graphs::checked(self)?;
        definitions::check(self, &graphs)
    }
}
