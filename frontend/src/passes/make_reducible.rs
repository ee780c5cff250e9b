//! Gives each cycle with several entries one header, which branches on to the entry that was meant.
//!
//! No block is copied. Nor does any value lose its dominance: whatever dominated one entry dominated them all.

use super::lower_switches::lower_switches;
use crate::ir::{Body, Op, Type};
use crate::ssa::{Block, Exit, Terminator, Value};
use cranelift_entity::SecondaryMap;
use gcnc_graph::{Components, Dominators, Graph};
use rustc_hash::FxHashMap;

pub fn make_reducible(body: &mut Body) {
    if is_reducible(body) {
        return;
    }
    body.remove_unreachable_blocks();
    // Each cycle is searched again without its entries, to find the cycles inside it. Only edges to those entries
    // are redirected, so this graph stays right for the inner searches.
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
            for &block in cycle {
                cycle_of[block] = cycles;
            }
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
    let only_goes_forward = body.blocks.iter().all(|(block, data)| data.terminator.targets().all(|to| to >= block));
    if only_goes_forward {
        return true;
    }
    let graph = body.graph();
    Dominators::new(&graph).is_reducible(&graph)
}

/// The block that all edges into a cycle's entries go to instead.
struct Header<'a> {
    block: Block,
    /// In ascending order. An entry's index here is its case of the header's switch.
    entries: &'a [Block],
    /// For each entry, the place of each of its parameters among the header's.
    places: Vec<Vec<usize>>,
    /// For each entry, the constant that selects it.
    cases: Vec<Value>,
}

/// Adds a header whose first parameter selects the entry. Its other parameters carry the entries' own, and entries
/// share those of one type.
fn add_header(body: &mut Body, graph: &Graph<Block>, entries: &[Block]) {
    let block = body.add_block();
    let selector_type = if entries.len() == 2 { Type::I1 } else { Type::I32 };
    body.add_param(block, selector_type);
    let places = entries.iter().map(|&entry| share_params(body, block, entry)).collect();
    let cases = (0..entries.len() as u64).map(|case| body.constant(selector_type, case)).collect();
    let header = Header { block, entries, places, cases };
    header.redirect_edges(body, graph);
    header.switch_to_entries(body);
}

impl Header<'_> {
    fn redirect_edges(&self, body: &mut Body, graph: &Graph<Block>) {
        let params = body.blocks[self.block].params.clone();
        let undefs: Vec<Value> = params.iter().map(|&param| body.make(Op::Undef, body[param].ty, &[])).collect();
        let mut sources: Vec<Block> =
            self.entries.iter().flat_map(|&entry| graph.predecessors(entry)).copied().collect();
        sources.sort_unstable();
        sources.dedup();
        for source in sources {
            for index in 0..body.blocks[source].terminator.edges.len() {
                let edge = body.blocks[source].terminator.edges[index];
                let Ok(case) = self.entries.binary_search(&edge.target) else { continue };
                let mut args = undefs.clone();
                args[0] = self.cases[case];
                for (&place, &arg) in self.places[case].iter().zip(&body[edge.args]) {
                    args[place] = arg;
                }
                body.blocks[source].terminator.edges[index] = body.edge(self.block, &args);
            }
        }
    }

    fn switch_to_entries(&self, body: &mut Body) {
        let params = body.blocks[self.block].params.clone();
        let loc = body.blocks[self.entries[0]].terminator.loc;
        let mut switch = Terminator { kind: Exit::Switch, loc, ..Terminator::default() };
        for (&entry, places) in self.entries.iter().zip(&self.places) {
            let args: Vec<Value> = places.iter().map(|&place| params[place]).collect();
            switch.edges.push(body.edge(entry, &args));
        }
        // The first entry is the switch's default, and so needs no case.
        let selector = params[0];
        switch.args = body.list(&[&[selector], &self.cases[1..]].concat());
        body.blocks[self.block].terminator = switch;
    }
}

/// Finds or adds a parameter of the header for each of the entry's, and returns their places.
fn share_params(body: &mut Body, header: Block, entry: Block) -> Vec<usize> {
    let mut free: FxHashMap<Type, Vec<usize>> = FxHashMap::default();
    for (place, &param) in body.blocks[header].params.iter().enumerate().skip(1).rev() {
        free.entry(body[param].ty).or_default().push(place);
    }
    let mut places = Vec::new();
    for param in body.blocks[entry].params.clone() {
        if let Some(place) = free.get_mut(&body[param].ty).and_then(Vec::pop) {
            places.push(place);
        } else {
            places.push(body.blocks[header].params.len());
            let shared = body.add_param(header, body[param].ty);
            body[shared].loc = body[param].loc;
        }
    }
    places
}
