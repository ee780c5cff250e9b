//! SSA form for variables, built on demand: a read looks back through the predecessors, and adds a parameter to each
//! join that it meets. Blocks are visited in reverse postorder.

use crate::ir::{Body, Op, Type};
use crate::passes::editing::extended;
use crate::ssa::{Block, Value};
use cranelift_entity::SecondaryMap;
use gcnc_graph::{Dominators, Graph};
use rustc_hash::FxHashMap;

pub struct Variables<'a> {
    types: &'a [Type],
    graph: Graph<Block>,
    dominators: Dominators<Block>,
    /// The block in which all of a variable's writes are, if there is one.
    homes: Vec<Option<Block>>,
    /// The value of a variable at the end of a block, as far as the block has been visited.
    latest: FxHashMap<(Block, usize), Value>,
    /// The block and the variable of each new parameter, in the order in which they were added.
    joins: Vec<(Block, usize)>,
}

impl<'a> Variables<'a> {
    pub fn new(body: &Body, types: &'a [Type], homes: Vec<Option<Block>>) -> Self {
        let graph = body.graph();
        Self {
            types,
            dominators: Dominators::new(&graph),
            graph,
            homes,
            latest: FxHashMap::default(),
            joins: Vec::new(),
        }
    }

    pub fn write(&mut self, block: Block, variable: usize, value: Value) {
        self.latest.insert((block, variable), value);
    }

    pub fn read(&mut self, body: &mut Body, block: Block, variable: usize) -> Value {
        // Most variables are written in one block, and need no search below it.
        let home = self.homes[variable].filter(|&home| self.dominators.dominates(home, block));
        let mut at = home.unwrap_or(block);
        let mut passed = Vec::new();
        let value = loop {
            if let Some(&value) = self.latest.get(&(at, variable)) {
                break value;
            }
            passed.push(at);
            match *self.graph.predecessors(at) {
                [] => break body.make(Op::Undef, self.types[variable], &[]),
                [only] => at = only,
                _ => {
                    self.joins.push((at, variable));
                    break body.add_param(at, self.types[variable]);
                }
            }
        };
        for block in passed {
            self.write(block, variable, value);
        }
        value
    }

    /// Gives the new parameters their arguments.
    pub fn finish(mut self, body: &mut Body) {
        let mut added: SecondaryMap<Block, Vec<usize>> = SecondaryMap::new();
        // A read in a predecessor may add more joins to the list.
        let mut done = 0;
        while let Some(&(join, variable)) = self.joins.get(done) {
            for index in 0..self.graph.predecessors(join).len() {
                self.read(body, self.graph.predecessors(join)[index], variable);
            }
            added[join].push(variable);
            done += 1;
        }
        for block in body.blocks.keys() {
            for index in 0..body.blocks[block].terminator.edges.len() {
                let edge = body.blocks[block].terminator.edges[index];
                let variables = &added[edge.target];
                let more: Vec<Value> = variables.iter().map(|&variable| self.read(body, block, variable)).collect();
                if !more.is_empty() {
                    body.blocks[block].terminator.edges[index].args = extended(body, edge.args, &more);
                }
            }
        }
    }
}
