//! Checks that every virtual register is written before it is read. `p_undef` counts as a write.
//!
//! A vector register must be written on every path of the lane graph. A scalar one must be on every path of the wave
//! graph, or else of the lane graph: the wave may skip a definition if it then comes to the read with no lane.
//!
//! The allocator takes a register with no definition to be live from the entry, and so does not notice one that is
//! lost. This check therefore works from dominators, and shares nothing with the liveness analysis.

use super::graphs::{Graphs, OrderedGraph};
use crate::{Block, Condition, Flow, Function, VReg};
use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;

/// The blocks that mention a register, in layout order.
#[derive(Clone, Default)]
struct Mentions {
    writers: SmallVec<[Block; 2]>,
    /// Those that read it before they write it.
    readers: SmallVec<[Block; 2]>,
}

pub fn check(function: &Function, graphs: &Graphs) -> Result<(), String> {
    let mut lane = Search::new(&graphs.lane);
    let mut wave = graphs.wave.as_ref().map(Search::new);
    for (vreg, mentions) in find_mentions(function).iter() {
        let mut on_wave_graph = wave.as_mut().filter(|_| function.registers.class(vreg).flow() == Flow::Wave);
        for &reader in &mentions.readers {
            if let Some(wave) = &mut on_wave_graph
                && wave.is_written_before(reader, vreg, &mentions.writers)
            {
                continue;
            }
            if !lane.is_written_before(reader, vreg, &mentions.writers) {
                return Err(format!("{reader}: {vreg} is read, but is not written on every path to here"));
            }
        }
    }
    Ok(())
}

fn find_mentions(function: &Function) -> SecondaryMap<VReg, Mentions> {
    let mut all = SecondaryMap::<VReg, Mentions>::new();
    for (block, data) in function.blocks.iter() {
        let branch_mask = match &data.condition {
            Some(Condition::Lanes(mask)) => std::slice::from_ref(mask),
            Some(Condition::Scc) | None => &[],
        };
        for (uses, defs) in data.insts().map(|inst| (inst.uses(), inst.defs())).chain([(branch_mask, &[][..])]) {
            for vreg in function.registers.all_parts(uses) {
                let Mentions { writers, readers } = &mut all[vreg];
                if writers.last() != Some(&block) && readers.last() != Some(&block) {
                    readers.push(block);
                }
            }
            for vreg in function.registers.all_parts(defs) {
                if all[vreg].writers.last() != Some(&block) {
                    all[vreg].writers.push(block);
                }
            }
        }
    }
    all
}

/// Looks for a path from the entry that avoids a register's writers.
///
/// If there is such a path, there is one without a cycle, and that only goes forward in the layout. So the search goes
/// backward, and crosses each stretch of blocks without a writer in one climb of the dominator tree.
struct Search<'a> {
    graph: &'a OrderedGraph,
    ancestors: Ancestors<'a>,
    /// For each block, the last register that was found to be written before it, or that is being looked for there.
    written_before: SecondaryMap<Block, Option<VReg>>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a OrderedGraph) -> Self {
        Self { graph, ancestors: Ancestors::new(graph), written_before: SecondaryMap::new() }
    }

    fn is_written_before(&mut self, reader: Block, vreg: VReg, writers: &[Block]) -> bool {
        let dominators = &self.graph.dominators;
        if !dominators.is_reachable(reader) {
            return false;
        }
        let mut work = SmallVec::<[Block; 8]>::from_slice(&[reader]);
        let mut visited = SmallVec::<[Block; 8]>::new();
        while let Some(block) = work.pop() {
            let Some(&last_writer) = writers[..writers.partition_point(|&writer| writer < block)].last() else {
                for searched in visited {
                    self.written_before[searched] = None;
                }
                return false;
            };
            if dominators.dominates(last_writer, block) {
                continue;
            }
            let start = self.ancestors.earliest_after(last_writer, block);
            if self.written_before[start].replace(vreg) == Some(vreg) {
                continue;
            }
            visited.push(start);
            let earlier = self.graph.edges.predecessors(start).iter().filter(|&&from| from < start);
            work.extend(earlier.filter(|from| writers.binary_search(from).is_err()).copied());
        }
        true
    }
}

/// Climbs the dominator tree in logarithmic time, by Myers's jump pointers.
struct Ancestors<'a> {
    graph: &'a OrderedGraph,
    /// An ancestor of each block, at a distance of 2ⁿ − 1.
    jumps: Vec<Block>,
}

impl<'a> Ancestors<'a> {
    fn new(graph: &'a OrderedGraph) -> Self {
        let mut jumps = vec![Block::new(0); graph.edges.node_count()];
        let mut depths = vec![0; jumps.len()];
        for &block in graph.dominators.reverse_postorder() {
            let Some(parent) = graph.dominators.parent(block) else { continue };
            let first = jumps[parent.index()];
            let second = jumps[first.index()];
            let distance = |from: Block, to: Block| depths[from.index()] - depths[to.index()];
            jumps[block.index()] = if distance(parent, first) == distance(first, second) { second } else { parent };
            depths[block.index()] = depths[parent.index()] + 1;
        }
        Self { graph, jumps }
    }

    /// The earliest block after `bound` that dominates `block`, which may be `block` itself.
    fn earliest_after(&self, bound: Block, mut block: Block) -> Block {
        while let Some(parent) = self.graph.dominators.parent(block).filter(|&parent| parent > bound) {
            let jump = self.jumps[block.index()];
            block = if jump > bound { jump } else { parent };
        }
        block
    }
}
