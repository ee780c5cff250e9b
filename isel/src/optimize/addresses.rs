//! Splits addresses into a scalar base and an index, which memory instructions add for nothing.

use crate::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Op, Space, Ty, Value, Values, constant};
use gcnc_machine::{Feature, Format};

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
        let as_base_and_index = |base, term| Some((base, self.as_index(access, *mem, base, term)?));
        let Some((base, index)) = as_base_and_index(a, b).or_else(|| as_base_and_index(b, a)) else { return };

        let mut args = Values::from_slice(body.args(access));
        args[0] = base;
        args.push(index);
        mem.traits |= MemTraits::INDEXED;
        self.legal.body.redefine(access, op, &args);
    }

    /// What an access can add to `base` in place of `term`.
    fn as_index(&self, access: Value, mem: Mem, base: Value, term: Value) -> Option<Value> {
        let body = &self.legal.body;
        match mem.space {
            _ if self.is_vector(base) => None,
            Space::Global if !self.is_vector(access) => {
                let has_room = mem.offset == 0 || self.target.has(Feature::ScalarOffsetSum);
                self.aligned_dword(term).filter(|_| has_room)
            }
            Space::Global if self.global_format == Format::Global => self.aligned_dword(term),
            // A descriptor's base has only 48 bits, so it must be the pointer. A dword is checked against a range.
            Space::Global if self.global_format == Format::Mubuf => {
                let dword = self.aligned_dword(term).filter(|&low| self.legal.known[low].width() < 32);
                (self.is_vector(term) && self.legal.pointers.contains(base)).then(|| dword.unwrap_or(term))
            }
            Space::Private if !self.target.has(Feature::ArchitectedFlatScratch) => {
                matches!(body[base].op, Op::FrameAddress(_)).then_some(term)
            }
            _ => None,
        }
    }

    /// The dword that `term` is the unsigned extension of. The scalar unit drops the low two bits of each term.
    fn aligned_dword(&self, term: Value) -> Option<Value> {
        let body = &self.legal.body;
        let (Op::Compose, Ty::B64, &[low, high]) = (body[term].op, body[term].ty, body.args(term)) else { return None };
        let is_aligned = self.is_vector(low) || self.legal.known[low].ones & 3 == 0;
        (constant(body, high) == Some(0) && is_aligned).then_some(low)
    }
}
