//! SSA form for variables, in a reducible body.
//!
//! A read that its own block does not answer waits until all writes are known. It then climbs the dominator tree, and adds
//! a parameter only to a join with a write between it and its dominator. A stretch without writes takes a few long steps,
//! so the work does not grow with the number of variables times the number of blocks.

use super::editing::extended;
use crate::ir::{Body, Op, Type};
use crate::ssa::{Block, Nest, Value};
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use gcnc_graph::side_table;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable(u32);
entity_impl!(Variable, "variable");

#[derive(Default)]
pub struct Variables {
    types: PrimaryMap<Variable, Type>,
    /// The last write in a block, as far as the block has been visited.
    written: FxHashMap<(Block, Variable), Value>,
    /// What stands for a variable's value at the start of a block, until that is known.
    stand_ins: IndexMap<(Block, Variable), Value, FxBuildHasher>,
}

impl Variables {
    pub fn add(&mut self, ty: Type) -> Variable {
        self.types.push(ty)
    }

    pub fn write(&mut self, block: Block, variable: Variable, value: Value) {
        self.written.insert((block, variable), value);
    }

    pub fn read(&mut self, body: &mut Body, block: Block, variable: Variable) -> Value {
        if let Some(&value) = self.written.get(&(block, variable)) {
            return value;
        }
        *self.stand_ins.entry((block, variable)).or_insert_with(|| body.make(Op::Param, self.types[variable], &[]))
    }

    /// Adds the parameters that the reads need, and notes in `replacements` what each read has given.
    pub fn finish(self, body: &mut Body, replacements: &mut SecondaryMap<Value, Option<Value>>) {
        if self.stand_ins.is_empty() {
            return;
        }
        let nest = Nest::new(body);
        let mut writes = SecondaryMap::<Variable, Vec<usize>>::new();
        for &(block, variable) in self.written.keys().filter(|(block, _)| nest.dominators.is_reachable(*block)) {
            writes[variable].push(nest.position(block));
        }
        for positions in writes.values_mut() {
            positions.sort_unstable();
        }
        let mut search = Search { variables: &self, leaps: leaps(&nest), nest, writes, params: IndexMap::default() };
        for (&(block, variable), &stand_in) in &self.stand_ins {
            replacements[stand_in] = Some(search.value_at_start(body, block, variable));
        }
        search.pass_arguments(body);
    }
}

/// A long step up the dominator tree. The steps form Myers' skew-binary lists, so that any ancestor is a few away.
#[derive(Clone, Copy, Default)]
struct Leap {
    /// The position of the block that it leads to.
    to: usize,
    levels: usize,
    /// The last position of any block on a path from there to here.
    last: usize,
}

/// The last position of any block on a path from the dominator of `block` to it.
fn last_on_way_to(nest: &Nest, block: Block) -> usize {
    nest.position(nest.loops.headed_by(block).map_or(block, |id| nest.last_of(id)))
}

fn leaps(nest: &Nest) -> SecondaryMap<Block, Leap> {
    let mut leaps = side_table::<Block, Leap>(nest.graph.node_count());
    for &block in nest.order() {
        let Some(parent) = nest.dominators.parent(block) else { continue };
        let last = last_on_way_to(nest, block);
        let first = leaps[parent];
        let second = leaps[nest.order()[first.to]];
        leaps[block] = if first.levels == second.levels {
            Leap { to: second.to, levels: 1 + 2 * first.levels, last: last.max(first.last).max(second.last) }
        } else {
            Leap { to: nest.position(parent), levels: 1, last }
        };
    }
    leaps
}

struct Search<'a> {
    variables: &'a Variables,
    nest: Nest,
    leaps: SecondaryMap<Block, Leap>,
    /// The positions of the blocks that write each variable, in order.
    writes: SecondaryMap<Variable, Vec<usize>>,
    /// The new parameters, in the order in which they were added.
    params: IndexMap<(Block, Variable), Value, FxBuildHasher>,
}

impl Search<'_> {
    /// Whether a block after position `after`, up to position `last`, writes the variable.
    fn is_written(&self, variable: Variable, after: usize, last: usize) -> bool {
        let writes = &self.writes[variable];
        writes.get(writes.partition_point(|&position| position <= after)).is_some_and(|&next| next <= last)
    }

    fn value_at_start(&mut self, body: &mut Body, mut block: Block, variable: Variable) -> Value {
        let ty = self.variables.types[variable];
        loop {
            let Some(parent) = self.nest.dominators.parent(block) else { return body.make(Op::Undef, ty, &[]) };
            // A block's own writes come before its start only by way of a back edge.
            let last = last_on_way_to(&self.nest, block) - usize::from(self.nest.loops.headed_by(block).is_none());
            let leap = self.leaps[block];
            block = if !self.is_written(variable, leap.to, leap.last) {
                self.nest.order()[leap.to]
            } else if self.nest.graph.predecessors(block).len() > 1
                && self.is_written(variable, self.nest.position(parent), last)
            {
                return *self.params.entry((block, variable)).or_insert_with(|| body.add_param(block, ty));
            } else {
                parent
            };
            if let Some(&value) = self.variables.written.get(&(block, variable)) {
                return value;
            }
        }
    }

    fn value_at_end(&mut self, body: &mut Body, block: Block, variable: Variable) -> Value {
        let written = self.variables.written.get(&(block, variable)).copied();
        written.unwrap_or_else(|| self.value_at_start(body, block, variable))
    }

    /// Gives the new parameters their arguments.
    fn pass_arguments(mut self, body: &mut Body) {
        let mut arguments = FxHashMap::<(Block, Block), Vec<Value>>::default();
        // The search for an argument may add more parameters to the list.
        let mut done = 0;
        while let Some((&(join, variable), _)) = self.params.get_index(done) {
            let mut sources = self.nest.graph.predecessors(join).to_vec();
            sources.dedup();
            for source in sources {
                let argument = self.value_at_end(body, source, variable);
                arguments.entry((source, join)).or_default().push(argument);
            }
            done += 1;
        }
        for block in body.blocks.keys() {
            for index in 0..body.blocks[block].terminator.edges.len() {
                let edge = body.blocks[block].terminator.edges[index];
                if let Some(more) = arguments.get(&(block, edge.target)) {
                    body.blocks[block].terminator.edges[index].args = extended(body, edge.args, more);
                }
            }
        }
    }
}
