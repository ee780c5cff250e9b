//! Loops that no lane leaves.
//!
//! The wave runs the earliest block that any lane is bound for, so the exit must come after all the others: if it came
//! before such a loop, the wave would end while lanes were still waiting to enter that. An edge that is never taken
//! puts it there.

use super::Legalizer;
use cranelift_entity::EntitySet;
use gcnc_frontend::ir::IntPredicate;
use gcnc_frontend::ssa::{Block, Cfg};
use gcnc_graph::Graph;

/// The blocks with a path to one of `ends`.
fn leading_to(graph: &Graph<Block>, mut ends: Vec<Block>) -> EntitySet<Block> {
    let mut found = EntitySet::new();
    while let Some(block) = ends.pop() {
        if found.insert(block) {
            ends.extend(graph.predecessors(block));
        }
    }
    found
}

impl Legalizer<'_> {
    /// It comes last, as folding a branch can take a loop's only exit.
    pub fn connect_endless_loops(&self) {
        if self.cfg.loops.iter().next().is_none() {
            return;
        }
        for header in self.endless_loops() {
            let rest = self.add_block();
            let terminator = std::mem::take(&mut self.body_mut().blocks[header].terminator);
            self.body_mut().blocks[rest].terminator = terminator;
            self.enter(header, 0);
            let has_lanes = self.cmp(IntPredicate::Ne, self.ballot(self.boolean(true)), 0);
            self.branch(has_lanes, (rest, &[]), (self.exit, &self.no_results()));
        }
    }

    /// The headers of the outermost ones, if the function can also return.
    fn endless_loops(&self) -> Vec<Block> {
        let body = self.body();
        let graph = body.graph();
        let all_dead = self.helpers.as_ref().map(|helpers| helpers.all_dead);
        let ends = body.blocks.keys().filter(|&block| graph.successors(block).is_empty() && Some(block) != all_dead);
        let ending = leading_to(&graph, ends.collect());
        if body.blocks.keys().all(|block| ending.contains(block) || Some(block) == all_dead) {
            return Vec::new();
        }
        let Cfg { dominators, loops, .. } = Cfg::new(&body);
        let outermost = loops.iter().filter(|(_, data)| data.parent.is_none()).map(|(_, data)| data.header);
        outermost.filter(|&header| dominators.is_reachable(self.exit) && !ending.contains(header)).collect()
    }
}
