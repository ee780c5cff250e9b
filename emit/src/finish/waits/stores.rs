//! RDNA's counter of stores. No register waits for it, so only fences do.

use super::super::Role;
use super::super::flow::{self, Walk, immediate};
use gcnc_machine::{Code, Inst, ModFlags, OpFlags, Opcode, Unit};

pub fn counts_as_store(inst: &Inst) -> bool {
    let info = inst.op.info();
    info.unit == Unit::Vmem && info.is(OpFlags::STORES) && inst.def_count() == 0
}

/// Calls and returns do not wait for stores, so any may be pending after them.
pub fn drop_idle_waits(code: &mut Code, role: Role) {
    if code.blocks.values().flatten().any(|inst| inst.op == Opcode::s_waitcnt_vscnt) {
        flow::run(code, role != Role::Kernel, &mut Stores { pending: false });
    }
}

struct Stores {
    pending: bool,
}

impl Walk for Stores {
    type State = bool;
    /// Whether the wait stays.
    type Fix = bool;

    fn enter(&mut self, &pending: &bool) {
        self.pending = pending;
    }

    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, bool)>) {
        if inst.op == Opcode::s_waitcnt_vscnt {
            fixes.push((index, self.pending || !inst.mods.has(ModFlags::SOFT)));
            self.pending &= immediate(inst) != 0;
        }
        self.pending |= counts_as_store(inst) || inst.op.info().is(OpFlags::CALL);
    }

    fn leave(&mut self, pending: &mut bool, _: bool) -> bool {
        self.pending && !std::mem::replace(pending, true)
    }

    fn apply(&self, stays: bool, inst: Inst, out: &mut Vec<Inst>) {
        out.extend(stays.then_some(inst));
    }
}
