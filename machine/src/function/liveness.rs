//! In which blocks a virtual register is live.
//!
//! Each register is followed on its own, from its reads up to its writes, so the cost is the size of the answer. The
//! scheduler sums the answers up for each block, and the allocator turns them into live ranges.

use crate::{Block, VReg};
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use gcnc_graph::{Graph, Regions};

/// What a block does with a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Read,
    Write,
}

/// Something that is true of a block for one register. It lapses by itself when another register is followed.
#[derive(Clone, Copy, Default)]
struct Mark(Option<VReg>);

impl Mark {
    #[inline]
    fn holds_for(self, vreg: VReg) -> bool {
        self.0 == Some(vreg)
    }

    /// Returns whether it is new.
    #[inline]
    fn set(&mut self, vreg: VReg) -> bool {
        self.0.replace(vreg) != Some(vreg)
    }
}

#[derive(Clone, Copy, Default)]
struct Marks {
    listed: Mark,
    written: Mark,
    live_in: Mark,
    live_out: Mark,
    /// It is live throughout the region that ends at the block.
    passes_region: Mark,
    before_region: PackedOption<Block>,
}

/// What is known of a register in one block.
#[derive(Clone, Copy, Debug)]
pub struct Presence {
    pub is_live_in: bool,
    pub is_live_out: bool,
    /// If there is one, the register is live in every block between that one and this, and none of them mentions it.
    pub live_since: Option<Block>,
}

/// Answers for one register at a time, along one graph.
pub struct Liveness<'a> {
    graph: &'a Graph<Block>,
    regions: Regions<Block>,
    marks: Vec<Marks>,
    vreg: VReg,
    /// The blocks that mention the register, in layout order, and then the others that the walk has reached.
    blocks: Vec<Block>,
    work: Vec<Block>,
}

impl<'a> Liveness<'a> {
    pub fn new(graph: &'a Graph<Block>) -> Self {
        Self {
            graph,
            regions: Regions::new(graph),
            marks: vec![Marks::default(); graph.node_count()],
            vreg: VReg::new(0),
            blocks: Vec::new(),
            work: Vec::new(),
        }
    }

    /// Turns to another register, which must not have been followed before. `touches` are in layout order.
    #[inline]
    pub fn follow(&mut self, vreg: VReg, touches: impl Iterator<Item = (Block, Touch)>) {
        self.vreg = vreg;
        self.blocks.clear();
        for (block, touch) in touches {
            let marks = &mut self.marks[block.index()];
            if marks.listed.set(vreg) {
                self.blocks.push(block);
                if touch == Touch::Read {
                    marks.live_in.set(vreg);
                    self.work.push(block);
                }
            }
            if touch == Touch::Write {
                marks.written.set(vreg);
            }
        }
        if !self.work.is_empty() {
            self.walk_up();
        }
    }

    /// Goes from each block where the register is live in to the blocks before it, until a write ends the path.
    fn walk_up(&mut self) {
        let vreg = self.vreg;
        let mention_count = self.blocks.len();
        while let Some(block) = self.work.pop() {
            let mentioning = &self.blocks[..mention_count];
            let last_mention = mentioning[..mentioning.partition_point(|&other| other < block)].last();
            let before_region = self.regions.before(block, last_mention.copied().unwrap_or(Block::new(0)));
            let mut predecessors = self.graph.predecessors(block);
            if before_region.is_some() {
                let marks = &mut self.marks[block.index()];
                marks.passes_region.set(vreg);
                marks.before_region = before_region.into();
                predecessors = before_region.as_slice();
            }
            for &predecessor in predecessors {
                let marks = &mut self.marks[predecessor.index()];
                if marks.listed.set(vreg) {
                    self.blocks.push(predecessor);
                }
                if marks.live_out.set(vreg) && !marks.written.holds_for(vreg) && marks.live_in.set(vreg) {
                    self.work.push(predecessor);
                }
            }
        }
    }

    /// Those that mention the register or have it live at an end, except where `live_since` covers them.
    #[inline]
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Puts [`blocks`](Self::blocks) in layout order.
    #[inline]
    pub fn sort_blocks(&mut self) {
        self.blocks.sort_unstable();
    }

    #[inline]
    pub fn presence(&self, block: Block) -> Presence {
        let marks = &self.marks[block.index()];
        Presence {
            is_live_in: marks.live_in.holds_for(self.vreg),
            is_live_out: marks.live_out.holds_for(self.vreg),
            live_since: marks.before_region.expand().filter(|_| marks.passes_region.holds_for(self.vreg)),
        }
    }
}
