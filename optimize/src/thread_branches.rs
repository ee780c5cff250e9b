//! Where an edge brings a constant to a block that only branches on it, leads the edge to where that branch will go.
//!
//! Front ends write `a && b` so, and clang every `break` and `return` that leaves the scope of a variable.

use crate::context::Context;
use crate::copier::Copier;
use crate::nature;
use crate::numbers::Width;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{Body, IntPredicate, Op};
use gcnc_frontend::ssa::{Block, Exit, Nest, Terminator, Value};
use gcnc_graph::Loop;
use rustc_hash::FxHashMap;

/// A block with more ways out, or more parameters, is left alone: each copy starts with all of them.
const MOST_EDGES: usize = 16;
const MOST_PARAMS: usize = 256;

/// A block whose way out depends on one parameter alone.
struct Fork {
    block: Block,
    /// Which of its parameters.
    position: usize,
    /// What the parameter is compared with, unless the branch reads it directly.
    test: Option<(IntPredicate, u64)>,
}

pub fn thread_branches(body: &mut Body, context: &Context) -> bool {
    let mut forks: Vec<Fork> = body.blocks.keys().skip(1).filter_map(|block| Fork::at(body, block)).collect();
    if forks.is_empty() || context.uses_inactive_lanes {
        return false;
    }
    let nest = Nest::new(body);
    let is_convergent = loops_with_convergent_operations(body, &nest);
    let mut copier = Copier::default();
    let mut redirects = Vec::new();
    // Blocks that come to lead only out of a loop are no longer in it, and lanes from all its trips would meet there.
    let leaves_convergent_loop = |block: Block| {
        let mut targets = body.blocks[block].terminator.targets();
        targets.any(|target| nest.loops.left(block, target).last().is_some_and(|id| is_convergent[id]))
    };
    forks.retain(|fork| nest.loops.headed_by(fork.block).is_none() && !leaves_convergent_loop(fork.block));
    for fork in &forks {
        let mut shortcuts = FxHashMap::default();
        for (source, index) in edges_into(body, &nest, fork.block) {
            let edge = body.blocks[source].terminator.edges[index];
            let Some(way) = fork.way_out(body, body[edge.args][fork.position]) else { continue };
            let shortcut = *shortcuts.entry(way).or_insert_with(|| {
                let copy = copier.copy(body, &[fork.block]).first;
                let terminator = &mut body.blocks[copy].terminator;
                *terminator = Terminator { loc: terminator.loc, ..Terminator::jump(terminator.edges[way]) };
                copy
            });
            redirects.push((source, index, shortcut));
        }
    }
    for (source, index, shortcut) in redirects {
        body.blocks[source].terminator.edges[index].target = shortcut;
    }
    copier.finish(body)
}

impl Fork {
    fn at(body: &Body, block: Block) -> Option<Self> {
        let data = &body.blocks[block];
        let terminator = &data.terminator;
        let is_branch = matches!(terminator.kind, Exit::Branch | Exit::Switch);
        if !is_branch || terminator.edges.len() > MOST_EDGES || data.params.len() > MOST_PARAMS {
            return None;
        }
        let selector = body[terminator.args][0];
        let (param, test) = match (&data.insts[..], body[selector].op, body.args(selector)) {
            ([], ..) => (selector, None),
            (&[only], Op::ICmp(predicate), &[param, constant]) if only == selector => {
                (param, Some((predicate, body.unsigned(constant)?)))
            }
            _ => return None,
        };
        Some(Self { block, position: data.params.iter().position(|&own| own == param)?, test })
    }

    /// The index of the edge that is taken where the parameter is `arg`.
    fn way_out(&self, body: &Body, arg: Value) -> Option<usize> {
        let mut selector = body.unsigned(arg)?;
        if let Some((predicate, constant)) = self.test {
            selector = Width(body[arg].ty.bits()).compare(predicate, selector, constant).into();
        }
        Some(body.way_out(self.block, selector))
    }
}

/// Each as its block and its index there.
fn edges_into(body: &Body, nest: &Nest, target: Block) -> Vec<(Block, usize)> {
    let mut sources = nest.graph.predecessors(target).to_vec();
    sources.dedup();
    sources.retain(|&source| body.blocks[source].terminator.edges.len() <= MOST_EDGES);
    let edges_of = |source: Block| {
        let targets = body.blocks[source].terminator.targets().enumerate();
        targets.filter(|&(_, to)| to == target).map(move |(index, _)| (source, index))
    };
    sources.into_iter().flat_map(edges_of).collect()
}

fn loops_with_convergent_operations(body: &Body, nest: &Nest) -> SecondaryMap<Loop, bool> {
    let mut has_any = SecondaryMap::<Loop, bool>::new();
    for (block, data) in body.blocks.iter() {
        if let Some(id) = nest.loops.innermost(block) {
            has_any[id] |= data.insts.iter().any(|&inst| nature::is_convergent(body[inst].op));
        }
    }
    // Inner loops come first.
    for (id, data) in nest.loops.iter() {
        if let Some(parent) = data.parent {
            has_any[parent] |= has_any[id];
        }
    }
    has_any
}
