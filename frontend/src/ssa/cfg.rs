//! The canonical shape of control flow that divergence analysis and exec lowering rely on:
//!
//! - a branch's two edges have different targets;
//! - a loop is entered by a jump from its preheader, and has one back edge, from a latch that is in no inner loop;
//! - blocks are numbered in [`nested_order`], so a loop runs from its header to its latch.

use super::{Block, Body, Exit, Operation, Terminator};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::{Dominators, Graph, Loops, nested_order};

pub struct Cfg {
    pub graph: Graph<Block>,
    pub dominators: Dominators<Block>,
    pub loops: Loops<Block>,
}

impl Cfg {
    pub fn new<O: Operation>(body: &Body<O>) -> Self {
        let graph = body.graph();
        let dominators = Dominators::new(&graph);
        Self { loops: Loops::new(&graph, &dominators), graph, dominators }
    }
}

impl<O: Operation> Body<O> {
    /// The flow must be reducible and have no switches.
    pub fn canonicalize(&mut self) -> Cfg {
        let count = self.blocks.len();
        self.separate_twin_edges();
        let mut cfg = Cfg::new(self);
        self.shape_loops(&cfg);
        if self.blocks.len() != count {
            cfg = Cfg::new(self);
        }
        let order = nested_order(&cfg.dominators, &cfg.loops);
        if order.iter().copied().eq(self.blocks.keys()) {
            return cfg;
        }
        self.reorder_blocks(&order);
        Cfg::new(self)
    }

    /// The block of each parameter and instruction. Constants count as the entry's.
    pub fn homes(&self) -> SecondaryMap<O::Value, Block> {
        let mut homes = SecondaryMap::with_default(Block::ENTRY);
        homes.resize(self.values.len());
        for (block, data) in self.blocks.iter() {
            for value in data.values() {
                homes[value] = block;
            }
        }
        homes
    }

    fn separate_twin_edges(&mut self) {
        for block in self.blocks.keys() {
            let [first, second] = self.blocks[block].terminator.edges[..] else { continue };
            if first.target != second.target {
                continue;
            }
            if self[first.args] == self[second.args] {
                self.blocks[block].terminator = Terminator::jump(first);
            } else {
                let detour = self.add_block();
                self.blocks[detour].terminator = Terminator::jump(first);
                self.blocks[block].terminator.edges[0] = self.edge(detour, &[]);
            }
        }
    }

    fn shape_loops(&mut self, cfg: &Cfg) {
        for (id, data) in cfg.loops.iter() {
            let predecessors = cfg.graph.predecessors(data.header).iter().copied();
            let (latches, entries): (Vec<Block>, Vec<Block>) = predecessors
                .filter(|&block| cfg.dominators.is_reachable(block))
                .partition(|&block| cfg.loops.contains(id, block));
            if !matches!(entries[..], [only] if self.blocks[only].terminator.kind == Exit::Jump) {
                self.funnel(&entries, data.header);
            }
            if !matches!(latches[..], [only] if cfg.loops.innermost(only) == Some(id)) {
                self.funnel(&latches, data.header);
            }
        }
    }

    /// Routes the edges from `sources` to `target` through one new block.
    fn funnel(&mut self, sources: &[Block], target: Block) {
        let funnel = self.add_block();
        let params = self.blocks[target].params.clone();
        let args: Vec<O::Value> = match sources {
            [_] => Vec::new(),
            _ => params.iter().map(|&param| self.add_param(funnel, self[param].ty)).collect(),
        };
        let mut onward = self.edge(target, &args);
        for &source in sources {
            for edge in self.blocks[source].terminator.edges.iter_mut().filter(|edge| edge.target == target) {
                edge.target = funnel;
                if sources.len() == 1 {
                    std::mem::swap(&mut edge.args, &mut onward.args);
                }
            }
        }
        self.blocks[funnel].terminator = Terminator::jump(onward);
    }
}

/// Whether an edge of a canonical body is a loop's back edge.
pub fn is_back_edge(from: Block, to: Block) -> bool {
    to.index() <= from.index()
}
