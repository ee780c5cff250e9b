//! A reducible body's blocks in an order in which each loop, and all that a block dominates within its loop, is one run.
//!
//! That makes a question about paths one about a range. Where `a` dominates `b`, a path from `a` to `b` that does not
//! come back to `a` stays between the position of `a` and that of `b`, or the end of a loop that has `b` and not `a`.

use super::{Block, Body, Cfg, Operation};
use cranelift_entity::SecondaryMap;
use gcnc_graph::{Loop, nested_order, side_table};
use std::ops::Deref;

pub struct Nest {
    cfg: Cfg,
    order: Vec<Block>,
    positions: SecondaryMap<Block, usize>,
    /// The position of each loop's last block.
    ends: SecondaryMap<Loop, usize>,
}

impl Nest {
    pub fn new<O: Operation>(body: &Body<O>) -> Self {
        Self::of(Cfg::new(body))
    }

    pub fn of(cfg: Cfg) -> Self {
        let order = nested_order(&cfg.dominators, &cfg.loops);
        let mut positions = side_table(cfg.graph.node_count());
        let mut ends = SecondaryMap::<Loop, usize>::new();
        for (position, &block) in order.iter().enumerate() {
            positions[block] = position;
            if let Some(id) = cfg.loops.innermost(block) {
                ends[id] = position;
            }
        }
        // Inner loops come first.
        for (id, data) in cfg.loops.iter() {
            if let Some(parent) = data.parent {
                ends[parent] = ends[parent].max(ends[id]);
            }
        }
        Self { cfg, order, positions, ends }
    }

    /// The reachable blocks.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    pub fn position(&self, block: Block) -> usize {
        self.positions[block]
    }

    /// The header comes first, and a latch last.
    pub fn blocks_of(&self, id: Loop) -> &[Block] {
        &self.order[self.position(self.loops[id].header)..=self.ends[id]]
    }

    pub fn last_of(&self, id: Loop) -> Block {
        self.order[self.ends[id]]
    }

    pub fn has_loops(&self) -> bool {
        self.loops.iter().next().is_some()
    }

    /// Whether `block` may use the values of `home` without taking them out of a loop, which would make them divergent.
    pub fn has_in_scope(&self, block: Block, home: Block) -> bool {
        let stays_in_loop = || self.loops.innermost(home).is_none_or(|id| self.loops.contains(id, block));
        block == home || self.dominators.dominates(home, block) && stays_in_loop()
    }
}

impl Deref for Nest {
    type Target = Cfg;

    fn deref(&self) -> &Cfg {
        &self.cfg
    }
}
