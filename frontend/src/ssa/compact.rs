//! Numbers a body's values anew, without those that nothing uses any more.

use super::{Args, Body, Node, Operation};
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::ReservedValue;
use smallvec::SmallVec;

impl<O: Operation> Body<O>
where
    O::Value: ReservedValue,
{
    /// Keeps the values that are in blocks, in their order, and the constants that these use, each after its operands.
    pub fn compact(&mut self) {
        let count: usize = self.blocks.values().map(|block| block.params.len() + block.insts.len()).sum();
        let mut new = Self::with_capacity(count + count / 2);
        let mut numbers = vec![O::Value::reserved_value(); self.values.len()];
        for value in self.blocks.values().flat_map(|block| block.values()) {
            numbers[value.index()] = new.values.push(self[value]);
        }
        for index in 0..count {
            let value = O::Value::new(index);
            new[value].args = self.copy_list(new[value].args, &mut new, &mut numbers);
        }
        let mut blocks = std::mem::take(&mut self.blocks);
        for block in blocks.values_mut() {
            for value in block.params.iter_mut().chain(&mut block.insts) {
                *value = numbers[value.index()];
            }
            let terminator = &mut block.terminator;
            terminator.args = self.copy_list(terminator.args, &mut new, &mut numbers);
            for edge in &mut terminator.edges {
                edge.args = self.copy_list(edge.args, &mut new, &mut numbers);
            }
        }
        new.blocks = blocks;
        *self = new;
    }

    /// Copies the constants that have no number yet. It recurses only as deep as constants may be nested.
    fn copy_list(&self, list: Args, new: &mut Self, numbers: &mut [O::Value]) -> Args {
        let mut copies: SmallVec<[O::Value; 8]> = SmallVec::with_capacity(list.len());
        for &value in &self[list] {
            if numbers[value.index()].is_reserved_value() {
                let args = self.copy_list(self[value].args, new, numbers);
                numbers[value.index()] = new.values.push(Node { args, ..self[value] });
            }
            copies.push(numbers[value.index()]);
        }
        new.list(&copies)
    }
}
