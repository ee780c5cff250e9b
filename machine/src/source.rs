//! Where in the source program each instruction comes from: what line tables are made of.

use crate::{Code, SourceLoc, Text};
use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    /// Paths, which are all different, not empty, and without a NUL.
    pub files: Vec<Text>,
    pub routines: Vec<Routine>,
    /// A frame comes after that of its caller.
    pub frames: PrimaryMap<FrameId, SourceFrame>,
    /// An instruction that has none belongs to the one before it.
    pub positions: FxHashMap<SourceLoc, Position>,
}

/// A function of the source. Its names have no NUL, and are empty where they are not known.
#[derive(Clone, Debug)]
pub struct Routine {
    pub name: Text,
    pub linkage_name: Text,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FrameId(u32);
entity_impl!(FrameId, "frame");

/// A routine, or one inlined copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceFrame {
    /// An index into the routines.
    pub routine: usize,
    /// What it was inlined into.
    pub call: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub frame: FrameId,
    pub line: Line,
}

/// Zero is an unknown number or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// An index into the files.
    pub file: usize,
    pub number: u32,
    pub column: u16,
}

impl SourceMap {
    /// The position that a function's first instructions count as. None if nothing in it has one.
    pub fn start_of(&self, code: &Code) -> Option<Position> {
        code.blocks.values().flatten().find_map(|inst| self.positions.get(&inst.loc)).copied()
    }

    /// `frame`, and then each that it was inlined into.
    pub fn stack(&self, frame: FrameId) -> impl Iterator<Item = FrameId> {
        std::iter::successors(Some(frame), |&frame| Some(self.frames[frame].call?.frame))
    }
}
