//! A value is on the vector unit if it is divergent, if only that unit has its operation, or if an operand is there.

use super::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Op, Space, Ty, constant, has_scalar_result};
use crate::select::scalar_pack;
use gcnc_frontend::ir::{Align, IntPredicate};
use gcnc_frontend::ssa::{Value, ValueLists};

impl Assigned {
    pub(super) fn choose_units(&mut self) {
        let body = &self.legal.body;
        let mut work = Vec::new();
        for &value in body.blocks.values().flat_map(|block| block.params.iter().chain(&block.insts)) {
            if self.divergence.is_divergent(value) {
                self.vector.insert(value);
            } else if !self.has_scalar_form(value) {
                self.vector.insert(value);
                work.push(value);
            }
        }
        if work.is_empty() {
            return;
        }
        let users = ValueLists::new(body.values.len(), |add| {
            for block in body.blocks.values() {
                for &inst in
                    block.insts.iter().filter(|&&inst| !self.vector.contains(inst) && follows_operands(body[inst].op))
                {
                    body.args(inst).iter().for_each(|&arg| add(arg, inst));
                }
                for edge in &block.terminator.edges {
                    body[edge.args]
                        .iter()
                        .zip(&body.blocks[edge.target].params)
                        .for_each(|(&arg, &param)| add(arg, param));
                }
            }
        });
        // A boolean is a lane mask, which the scalar unit reads wherever it comes from.
        while let Some(value) = work.pop() {
            if body[value].ty != Ty::Bool {
                work.extend(users.of(value).iter().filter(|&&user| self.vector.insert(user)));
            }
        }
    }

    fn has_scalar_form(&self, value: Value) -> bool {
        let body = &self.legal.body;
        match body[value].op {
            Op::Alu(Alu::Perm) => {
                constant(body, body.args(value)[2]).is_some_and(|selector| scalar_pack(selector as u32).is_some())
            }
            Op::Cmp(predicate) => {
                body[body.args(value)[0]].ty == Ty::B32 || matches!(predicate, IntPredicate::Eq | IntPredicate::Ne)
            }
            Op::Machine(op, ..) => has_scalar_result(op),
            Op::Load(mem) => {
                let is_whole_dwords = mem.bytes == 4 && mem.align >= Align::DWORD;
                matches!(mem.space, Space::Global | Space::Buffer)
                    && mem.traits.contains(MemTraits::UNWRITTEN)
                    && is_whole_dwords
            }
            Op::Flag | Op::Store(_) => false,
            _ => true,
        }
    }
}

/// The others move what they need to SGPRs.
fn follows_operands(op: Op) -> bool {
    !matches!(
        op,
        Op::Machine(..) | Op::Ballot | Op::PreferScalar | Op::Asm(_) | Op::Load(Mem { space: Space::Buffer, .. })
    )
}
