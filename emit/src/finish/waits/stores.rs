//! The counter of stores. No register waits for it, so only the waits that are already there do, and all that is to
//! decide is whether any store can be pending at each.

use crate::finish::flow::{self, Walk};
use crate::finish::role::Role;
use gcnc_machine::{Code, Counts, Inst, OpFlags, Opcode, Subtarget, Unit, Waits};

/// Whether it counts in that counter, on a processor that has one.
pub fn counts_as_store(inst: &Inst) -> bool {
    let info = inst.op.info();
    let writes_back = matches!(inst.op, Opcode::global_wb | Opcode::global_wbinv);
    writes_back || (info.unit == Unit::Vmem && info.is(OpFlags::STORES) && inst.def_count() == 0)
}

/// The pseudo instructions that are left by now are those that wait for stores.
pub fn wait_for_stores(code: &mut Code, target: &Subtarget, role: Role) {
    if code.blocks.values().flatten().any(|inst| inst.op == Opcode::p_wait) {
        // Calls and returns do not wait for stores, so any may be pending after them.
        let pending_on_entry = role != Role::Kernel;
        flow::run(code, pending_on_entry, &mut Stores { target, pending: false });
    }
}

struct Stores<'a> {
    target: &'a Subtarget,
    pending: bool,
}

impl Walk for Stores<'_> {
    /// Whether a store may be pending.
    type State = bool;
    /// What remains of a `p_wait`.
    type Fix = Counts;

    fn enter(&mut self, &pending: &bool) {
        self.pending = pending;
    }

    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Counts)>) {
        if let Some(counts) = Counts::of(inst, self.target) {
            if inst.op == Opcode::p_wait {
                fixes.push((index, if self.pending { counts } else { Counts { stores: Waits::ANY, ..counts } }));
            }
            self.pending &= counts.stores != 0;
        }
        self.pending |= counts_as_store(inst) || inst.op.info().is(OpFlags::CALL);
    }

    fn leave(&mut self, pending: &mut bool, _: bool) -> bool {
        let is_news = self.pending && !*pending;
        *pending |= self.pending;
        is_news
    }

    fn apply(&self, counts: Counts, _: Inst, out: &mut Vec<Inst>) {
        counts.append_to(out, self.target);
    }
}
