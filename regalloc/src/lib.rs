//! Internal to gcnc: spilling, register allocation and the frame.
//!
//! `files` shares the budget out, and has the classes of registers allocated in turn. SGPRs go first, as their spills
//! take VGPRs. For each class, `class` takes these steps, and starts again with more spills if a register is missing:
//!
//! 1. `ranges` and `pressure` find where each value is live, and how many are at once;
//! 2. `spill` lowers that number to a limit;
//! 3. `merging` puts values that must or should be neighbours into `webs`;
//! 4. `place` gives registers to the wide webs, and regalloc2 to the rest, in `windows`. Where registers are scarce,
//!    `strands` first lays those end to end.
//!
//! The result is an [`Assignment`], by which [`rewrite`] makes code with physical registers and a frame.

mod accumulators;
mod assignment;
mod attempt;
mod chains;
mod check;
mod class;
mod constraints;
mod contents;
mod edits;
mod error;
mod files;
mod frame;
mod grid;
mod labels;
mod mentions;
mod merging;
mod moves;
mod overlap;
mod place;
mod points;
mod pool;
mod pressure;
mod ranges;
mod rewrite;
mod scavenger;
mod spill;
mod strands;
mod survey;
mod timeline;
mod unify;
mod view;
mod webs;
mod windows;

pub use assignment::Assignment;
pub use error::{Error, Result};
pub use files::Allocator;
pub use rewrite::{Allocated, rewrite};
pub use survey::{Survey, survey};
