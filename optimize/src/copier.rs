//! Copies regions of a body, and then mends the uses outside a region of the values that it now defines several times.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::Body;
use gcnc_frontend::passes::{Variable, Variables};
use gcnc_frontend::ssa::{Args, Block, BlockData, Edge, Node, Terminator, Value};
use smallvec::SmallVec;

/// A value of a region, or one of its copies.
struct Definition {
    original: Value,
    block: Block,
    value: Value,
}

/// Regions may not overlap. A region is named by its first block, which dominates the others.
#[derive(Default)]
pub struct Copier {
    region_of_block: SecondaryMap<Block, Option<Block>>,
    region_of_value: SecondaryMap<Value, Option<Block>>,
    /// The place of each original block in its region.
    places: SecondaryMap<Block, usize>,
    /// The latest copy of each value.
    copies: SecondaryMap<Value, Option<Value>>,
    definitions: Vec<Definition>,
}

/// One copy of a region. Its blocks follow each other in the region's order.
#[derive(Clone, Copy)]
pub struct Copy {
    pub first: Block,
}

impl Copier {
    /// Nothing leads to the copy yet. Its edges to the region's first block, and out of the region, stay as they are.
    pub fn copy(&mut self, body: &mut Body, blocks: &[Block]) -> Copy {
        let region = blocks[0];
        if self.region_of_block[region].is_none() {
            self.note_originals(body, blocks);
        }
        let copy = Copy { first: body.blocks.next_key() };
        for &block in blocks {
            let mut data = body.blocks[block].clone();
            for value in data.params.iter_mut().chain(&mut data.insts) {
                let args = self.list(body, region, body[*value].args);
                let original = std::mem::replace(value, body.values.push(Node { args, ..body[*value] }));
                self.copies[original] = Some(*value);
                self.definitions.push(Definition { original, block: body.blocks.next_key(), value: *value });
            }
            let Terminator { args, edges, .. } = &mut data.terminator;
            *args = self.list(body, region, *args);
            for edge in edges {
                let is_inside = edge.target != region && self.region_of_block[edge.target] == Some(region);
                let target = if is_inside { self.block_in(copy, edge.target) } else { edge.target };
                *edge = Edge { target, args: self.list(body, region, edge.args) };
            }
            body.blocks.push(BlockData { unrolling: Default::default(), ..data });
        }
        copy
    }

    /// The block that stands for `original` in a copy.
    pub fn block_in(&self, copy: Copy, original: Block) -> Block {
        Block::new(copy.first.index() + self.places[original])
    }

    fn note_originals(&mut self, body: &Body, blocks: &[Block]) {
        for (place, &block) in blocks.iter().enumerate() {
            self.region_of_block[block] = Some(blocks[0]);
            self.places[block] = place;
            for value in body.blocks[block].values() {
                self.region_of_value[value] = Some(blocks[0]);
                self.definitions.push(Definition { original: value, block, value });
            }
        }
    }

    fn list(&self, body: &mut Body, region: Block, list: Args) -> Args {
        let copy = |&value: &Value| self.copies[value].filter(|_| self.region_of_value[value] == Some(region));
        let values: SmallVec<[Value; 8]> = body[list].iter().map(|value| copy(value).unwrap_or(*value)).collect();
        body.list(&values)
    }

    /// To be called once all edges lead where they should. Returns whether anything has been copied.
    pub fn finish(self, body: &mut Body) -> bool {
        if self.region_of_block.values().all(Option::is_none) {
            return false;
        }
        let mut variables = Variables::default();
        let mut variable_of = SecondaryMap::<Value, Option<Variable>>::new();
        let mut reads = Vec::new();
        for block in body.blocks.keys() {
            let is_foreign =
                |value| self.region_of_value[value].is_some_and(|it| self.region_of_block[block] != Some(it));
            reads.clear();
            body.for_each_use(block, |value| reads.extend(is_foreign(value).then_some(value)));
            for read in &mut reads {
                let variable = *variable_of[*read].get_or_insert_with(|| variables.add(body[*read].ty));
                *read = variables.read(body, block, variable);
            }
            let mut reads = reads.iter().copied();
            body.map_uses(block, |value| if is_foreign(value) { reads.next().unwrap_or(value) } else { value });
        }
        for Definition { original, block, value } in self.definitions {
            if let Some(variable) = variable_of[original] {
                variables.write(block, variable, value);
            }
        }
        let mut replacements = SecondaryMap::new();
        variables.finish(body, &mut replacements);
        body.replace_values(&mut replacements);
        body.remove_unreachable_blocks();
        true
    }
}
