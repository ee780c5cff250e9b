//! A value is on the vector unit if it is divergent, if only that unit has its operation, or if an operand is there.

use super::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Nature, Op, Space, Ty, Value, constant, has_scalar_result, scalar_pack};
use gcnc_frontend::ir::{Align, IntPredicate};
use gcnc_frontend::ssa::{BlockData, ValueLists};
use gcnc_machine::{Modifiers, Opcode};

impl Assigned {
    pub(super) fn choose_units(&mut self) {
        let body = &self.legal.body;
        // The users of a divergent value are divergent themselves, so only uniform ones have a unit to hand on.
        let mut work = Vec::new();
        for value in body.blocks.values().flat_map(BlockData::values) {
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
        let followers = self.followers();
        while let Some(value) = work.pop() {
            // A boolean is a lane mask, which the scalar unit reads wherever it comes from.
            if body[value].ty == Ty::Bool {
                continue;
            }
            for &follower in followers.of(value) {
                if self.vector.insert(follower) {
                    work.push(follower);
                }
            }
        }
    }

    /// For each value, the users that must be on the vector unit if it is.
    fn followers(&self) -> ValueLists<Value, Value> {
        let body = &self.legal.body;
        ValueLists::new(body.values.len(), |add| {
            for inst in body.insts().filter(|&inst| !self.is_vector(inst) && !self.reads_first_lane(inst)) {
                for &arg in body.args(inst) {
                    add(arg, inst);
                }
            }
            for edge in body.blocks.values().flat_map(|block| &block.terminator.edges) {
                for (&arg, &param) in body[edge.args].iter().zip(&body.blocks[edge.target].params) {
                    add(arg, param);
                }
            }
        })
    }

    fn has_scalar_form(&self, value: Value) -> bool {
        let body = &self.legal.body;
        let arg = |index: usize| body.args(value)[index];
        match body[value].op {
            Op::Alu(Alu::Perm) => constant(body, arg(2)).is_some_and(|selector| scalar_pack(selector as u32).is_some()),
            Op::Cmp(predicate) => {
                let is_equality = matches!(predicate, IntPredicate::Eq | IntPredicate::Ne);
                body[arg(0)].ty == Ty::B32 || (is_equality && self.target.supports(Opcode::s_cmp_eq_u64))
            }
            Op::Machine(op, ..) => has_scalar_result(op) || self.scalar_twin(body[value].op).is_some(),
            Op::Load(mem) => {
                let has_narrow_loads = mem.space == Space::Global && self.target.supports(Opcode::s_load_u8);
                let has_size = mem.bytes == 4 || (mem.bytes < 4 && has_narrow_loads);
                matches!(mem.space, Space::Global | Space::Buffer)
                    && mem.traits.contains(MemTraits::UNWRITTEN)
                    && has_size
                    && mem.align >= Align::of(mem.bytes.into())
            }
            Op::Flag | Op::Store(_) => false,
            _ => true,
        }
    }

    /// The scalar opcode that does what a vector instruction does, on processors that have one. The signs of its
    /// sources take instructions of their own there, and other modifiers have no counterpart.
    pub(crate) fn scalar_twin(&self, op: Op) -> Option<Opcode> {
        let Op::Machine(op, mods, Nature::Pure) = op else { return None };
        let changes_only_signs = Modifiers { neg: 0, abs: 0, ..mods } == Modifiers::default();
        self.target.scalar_twin(op).filter(|_| changes_only_signs)
    }

    /// Whether `inst` stays on the scalar unit with a uniform operand in VGPRs, and takes that from its first lane.
    fn reads_first_lane(&self, inst: Value) -> bool {
        match self.legal.body[inst].op {
            Op::Machine(op, ..) => has_scalar_result(op),
            Op::Ballot | Op::PreferScalar | Op::Asm(_) | Op::Load(Mem { space: Space::Buffer, .. }) => true,
            _ => false,
        }
    }
}
