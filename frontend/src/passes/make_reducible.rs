//! Gives each cycle with several entries one header, which branches on to the entry that was meant.
//!
//! No block is copied. Nor does any value lose its dominance: whatever dominated one entry dominated them all.

use super::components::Components;
use super::lower_switches;
use crate::ir::{Body, Op, Type};
use crate::ssa::{Block, Exit, Terminator, Value};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::{Dominators, Graph};

pub fn make_reducible(body: &mut Body) {
    if is_reducible(body) {
        return;
    }
    body.remove_unreachable_blocks();
    // The edges that are redirected lead to entries, which the inner searches leave out, so this graph stays good.
    let graph = body.graph();
    let mut components = Components::new(body.blocks.len());
    let mut cycle_of: SecondaryMap<Block, usize> = SecondaryMap::new();
    let mut cycles = 0;
    let mut regions: Vec<Vec<Block>> = vec![body.blocks.keys().collect()];
    while let Some(region) = regions.pop() {
        components.within(&graph, &region, |cycle| {
            if cycle.len() == 1 {
                return;
            }
            cycles += 1;
            cycle.iter().for_each(|&block| cycle_of[block] = cycles);
            let is_entry = |&block: &Block| graph.predecessors(block).iter().any(|&source| cycle_of[source] != cycles);
            let (mut entries, inside): (Vec<Block>, Vec<Block>) = cycle.iter().copied().partition(is_entry);
            if entries.len() > 1 {
                entries.sort_unstable();
                add_header(body, &graph, &entries);
            }
            regions.push(inside);
        });
    }
    lower_switches(body);
}

fn is_reducible(body: &Body) -> bool {
    if body.blocks.iter().all(|(block, data)| data.terminator.targets().all(|target| target >= block)) {
        return true;
    }
    let graph = body.graph();
    let dominators = Dominators::new(&graph);
    let mut passed = vec![false; body.blocks.len()];
    dominators.reverse_postorder().iter().all(|&block| {
        passed[block.index()] = true;
        graph.successors(block).iter().all(|&target| !passed[target.index()] || dominators.dominates(target, block))
    })
}

/// The header's parameters are a selector and the entries' own, where entries share those of one type.
fn add_header(body: &mut Body, graph: &Graph<Block>, entries: &[Block]) {
    let header = body.add_block();
    let selector = body.add_param(header, if entries.len() == 2 { Type::I1 } else { Type::I32 });
    let places: Vec<Vec<usize>> = entries.iter().map(|&entry| share_params(body, header, entry)).collect();
    let params = body.blocks[header].params.clone();
    let cases: Vec<Value> = (0..entries.len() as u64).map(|case| body.constant(body[selector].ty, case)).collect();
    let blank: Vec<Value> = params.iter().map(|&param| body.make(Op::Undef, body[param].ty, &[])).collect();

    let mut sources: Vec<Block> = entries.iter().flat_map(|&entry| graph.predecessors(entry)).copied().collect();
    sources.sort_unstable();
    sources.dedup();
    for source in sources {
        for index in 0..body.blocks[source].terminator.edges.len() {
            let edge = body.blocks[source].terminator.edges[index];
            let Ok(case) = entries.binary_search(&edge.target) else { continue };
            let mut args = blank.clone();
            args[0] = cases[case];
            places[case].iter().zip(&body[edge.args]).for_each(|(&place, &arg)| args[place] = arg);
            body.blocks[source].terminator.edges[index] = body.edge(header, &args);
        }
    }

    let args_of = |places: &[usize]| places.iter().map(|&place| params[place]).collect::<Vec<_>>();
    let edges = entries.iter().zip(&places).map(|(&entry, places)| body.edge(entry, &args_of(places))).collect();
    let (args, loc) = (body.list(&[&[selector], &cases[1..]].concat()), body.blocks[entries[0]].terminator.loc);
    body.blocks[header].terminator = Terminator { kind: Exit::Switch, args, edges, loc };
}

/// The place among the header's parameters of each of the entry's.
fn share_params(body: &mut Body, header: Block, entry: Block) -> Vec<usize> {
    let mut free: rustc_hash::FxHashMap<Type, Vec<usize>> = Default::default();
    for (place, &param) in body.blocks[header].params.iter().enumerate().skip(1).rev() {
        free.entry(body[param].ty).or_default().push(place);
    }
    let params = body.blocks[entry].params.clone();
    let place = |param: Value| {
        free.get_mut(&body[param].ty).and_then(Vec::pop).unwrap_or_else(|| {
            let shared = body.add_param(header, body[param].ty);
            body[shared].loc = body[param].loc;
            body.blocks[header].params.len() - 1
        })
    };
    params.into_iter().map(place).collect()
}
