//! The numbers of a function's values and blocks, counted in the order of the text.

use crate::ir::{Body, Module, Type};
use crate::ssa::{Block, Edge, Value};
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

pub struct Names<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    /// None for a constant, and for an instruction without a result.
    pub values: SecondaryMap<Value, Option<u32>>,
    pub blocks: SecondaryMap<Block, u32>,
    /// A phi cannot tell two edges from one block apart, so a second edge with other arguments goes through a block
    /// of its own. The key is the edge's block and index.
    pub detours: FxHashMap<(Block, usize), u32>,
    /// The number of each predecessor, with its edge.
    pub incoming: SecondaryMap<Block, Vec<(u32, Edge)>>,
    count: u32,
}

impl<'a> Names<'a> {
    pub fn new(module: &'a Module, body: &'a Body) -> Self {
        let mut names = Self {
            module,
            body,
            values: SecondaryMap::new(),
            blocks: SecondaryMap::new(),
            detours: FxHashMap::default(),
            incoming: SecondaryMap::new(),
            count: 0,
        };
        for (block, data) in body.blocks.iter() {
            // A function's parameters stand before its first block, and phis inside theirs.
            if block == Block::ENTRY {
                names.number_values(&data.params);
                names.blocks[block] = names.next_number();
            } else {
                names.blocks[block] = names.next_number();
                names.number_values(&data.params);
            }
            names.number_values(&data.insts);
            names.number_edges(block);
        }
        names
    }

    fn next_number(&mut self) -> u32 {
        self.count += 1;
        self.count - 1
    }

    fn number_values(&mut self, values: &[Value]) {
        for &value in values {
            if self.body[value].ty != Type::Void {
                self.values[value] = Some(self.next_number());
            }
        }
    }

    fn number_edges(&mut self, block: Block) {
        let body = self.body;
        let mut first_args = FxHashMap::default();
        for (index, &edge) in body.blocks[block].terminator.edges.iter().enumerate() {
            let first = *first_args.entry(edge.target).or_insert(edge.args);
            let mut source = self.blocks[block];
            if body[first] != body[edge.args] {
                source = self.next_number();
                self.detours.insert((block, index), source);
            }
            self.incoming[edge.target].push((source, edge));
        }
    }

    /// Where a block's edge with this index goes, as a terminator writes it.
    pub fn label(&self, block: Block, index: usize) -> String {
        let target = self.blocks[self.body.blocks[block].terminator.edges[index].target];
        format!("label %{}", self.detours.get(&(block, index)).unwrap_or(&target))
    }
}
