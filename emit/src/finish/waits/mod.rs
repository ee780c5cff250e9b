//! Inserts the waits for memory, as late and as loose as is safe, and makes real instructions of every `p_wait`.
//!
//! A callable function waits for everything on entry and before it leaves, so a caller waits for nothing but the
//! registers that the call itself reads and writes.

mod counters;
mod precise;
mod scalar_loads;
mod scoreboard;
mod stores;
mod waiter;

use super::role::Role;
use gcnc_machine::{CacheBits, Code, Counts, Feature, Inst, OpFlags, Opcode, Subtarget, Waits};

pub fn insert_waits(code: &mut Code, target: &Subtarget, role: Role) {
    match role {
        Role::Kernel => {}
        Role::Callable => wait_on_entry(code, target),
        Role::Shader => wait_before_epilog(code),
    }
    if target.has(Feature::PreciseMemory) {
        precise::wait_after_each_access(code, target);
    }
    if target.has(Feature::SystemStoreHazard) {
        wait_before_system_stores(code, target);
    }
    waiter::wait_for_registers(code, target);
    stores::wait_for_stores(code, target, role);
    if target.has(Feature::SplitCounters) {
        join_neighbours(code, target);
    }
}

/// What the caller has left pending is not known, so this wait is a real one, which is never weakened.
fn wait_on_entry(code: &mut Code, target: &Subtarget) {
    if let Some(entry) = code.blocks.values_mut().next() {
        let mut wait = Vec::new();
        Waits::REGISTERS.to_counts(target).append_to(&mut wait, target);
        entry.splice(..0, wait);
    }
}

fn wait_before_epilog(code: &mut Code) {
    if let Some(last) = code.blocks.values_mut().next_back()
        && !last.last().is_some_and(|inst| inst.op.info().is(OpFlags::NO_FALLTHROUGH))
    {
        last.push(Waits::REGISTERS.to_pseudo());
    }
}

fn wait_before_system_stores(code: &mut Code, target: &Subtarget) {
    let is_system_store = |inst: &Inst| {
        let info = inst.op.info();
        info.is(OpFlags::STORES) && !info.is(OpFlags::ATOMIC) && target.cache_bits(inst).contains(CacheBits::SCOPE)
    };
    for insts in code.blocks.values_mut().filter(|insts| insts.iter().any(is_system_store)) {
        for inst in std::mem::take(insts) {
            if is_system_store(&inst) {
                insts.push(Waits { exp: Waits::ANY, ..Waits::REGISTERS }.to_pseudo());
                insts.push(Waits::STORES.to_pseudo());
            }
            insts.push(inst);
        }
    }
}

/// Writes each run of waits anew, since two counts may fit one instruction.
fn join_neighbours(code: &mut Code, target: &Subtarget) {
    for insts in code.blocks.values_mut() {
        let mut joined = Vec::with_capacity(insts.len());
        let mut run = Counts::NONE;
        for inst in insts.drain(..) {
            if let Some(counts) = Counts::of(&inst, target) {
                run = run.and(counts);
                continue;
            }
            // A barrier for the scheduler is no instruction.
            if run != Counts::NONE && inst.op != Opcode::p_barrier {
                std::mem::replace(&mut run, Counts::NONE).append_to(&mut joined, target);
            }
            joined.push(inst);
        }
        run.append_to(&mut joined, target);
        *insts = joined;
    }
}
