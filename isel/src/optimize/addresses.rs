//! Splits addresses into a scalar base and a 32-bit index, which memory instructions add for nothing.

use crate::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Op, Space, Ty, Values, constant};
use gcnc_frontend::ssa::Value;
use gcnc_machine::Feature;

pub fn fold_addresses(function: &mut Assigned) {
    for block in function.legal.body.blocks.keys() {
        for index in 0..function.legal.body.blocks[block].insts.len() {
            let inst = function.legal.body.blocks[block].insts[index];
            let Some(&mem) = function.legal.body[inst].op.memory() else { continue };
            let Some((base, offset)) = function.split(function.legal.body.args(inst)[0], mem) else { continue };
            let body = &mut function.legal.body;
            let args: Values = [base].into_iter().chain(body.args(inst)[1..].iter().copied()).chain([offset]).collect();
            body[inst].args = body.list(&args);
            body[inst].op.memory_mut().expect("it is an access").traits |= MemTraits::INDEXED;
        }
    }
}

impl Assigned {
    fn split(&self, address: Value, mem: Mem) -> Option<(Value, Value)> {
        let body = &self.legal.body;
        let (Op::Alu(Alu::Add), &[a, b]) = (body[address].op, body.args(address)) else { return None };
        [(a, b), (b, a)].into_iter().filter(|&(base, _)| !self.is_vector(base)).find_map(|(base, index)| {
            match mem.space {
                Space::Global if body[index].op == Op::Compose && body[index].ty == Ty::B64 => {
                    let [low, high] = body.args(index)[..] else { return None };
                    // The scalar unit drops the low two bits of each term.
                    let is_aligned = self.is_vector(low) || self.legal.known[low].ones & 3 == 0;
                    (constant(body, high) == Some(0) && is_aligned).then_some((base, low))
                }
                Space::Private if !self.target.has(Feature::ArchitectedFlatScratch) => {
                    matches!(body[base].op, Op::FrameAddress(_)).then_some((base, index))
                }
                _ => None,
            }
        })
    }
}
