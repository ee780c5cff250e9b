//! Splits addresses into a scalar base and a 32-bit index, which memory instructions add for nothing.

use crate::Assigned;
use crate::legal::{Alu, MemTraits, Op, Space, Ty, Value, Values, constant};
use gcnc_machine::Feature;

pub fn fold_addresses(function: &mut Assigned) {
    for block in function.legal.body.blocks.keys() {
        for position in 0..function.legal.body.blocks[block].insts.len() {
            function.fold_address(function.legal.body.blocks[block].insts[position]);
        }
    }
}

impl Assigned {
    fn fold_address(&mut self, access: Value) {
        let body = &self.legal.body;
        let mut op = body[access].op;
        let Some(mem) = op.memory_mut() else { return };
        let address = body.args(access)[0];
        let (Op::Alu(Alu::Add), &[a, b]) = (body[address].op, body.args(address)) else { return };
        let as_base_and_index = |base, term| Some((base, self.as_index(base, term, mem.space)?));
        let Some((base, index)) = as_base_and_index(a, b).or_else(|| as_base_and_index(b, a)) else { return };

        let mut args = Values::from_slice(body.args(access));
        args[0] = base;
        args.push(index);
        mem.traits |= MemTraits::INDEXED;
        self.legal.body.redefine(access, op, &args);
    }

    /// The dword that an access in `space` can add to `base` in place of `term`.
    fn as_index(&self, base: Value, term: Value, space: Space) -> Option<Value> {
        let body = &self.legal.body;
        match space {
            _ if self.is_vector(base) => None,
            Space::Global if body[term].op == Op::Compose && body[term].ty == Ty::B64 => {
                let [low, high] = body.args(term)[..] else { return None };
                // The scalar unit drops the low two bits of each term.
                let is_aligned = self.is_vector(low) || self.legal.known[low].ones & 3 == 0;
                (constant(body, high) == Some(0) && is_aligned).then_some(low)
            }
            Space::Private if !self.target.has(Feature::ArchitectedFlatScratch) => {
                matches!(body[base].op, Op::FrameAddress(_)).then_some(term)
            }
            _ => None,
        }
    }
}
