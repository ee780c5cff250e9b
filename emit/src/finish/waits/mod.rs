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
use gcnc_machine::{Code, Feature, OpFlags, Subtarget, Waits};

pub fn insert_waits(code: &mut Code, target: &Subtarget, role: Role) {
    match role {
        Role::Kernel => {}
        Role::Callable => wait_on_entry(code, target),
        Role::Shader => wait_before_epilog(code),
    }
    if target.has(Feature::PreciseMemory) {
        precise::wait_after_each_access(code, target);
    }
    waiter::wait_for_registers(code, target);
    stores::wait_for_stores(code, target, role);
}

/// What the caller has left pending is not known, so this wait is a real one, which is never weakened.
fn wait_on_entry(code: &mut Code, target: &Subtarget) {
    if let Some(entry) = code.blocks.values_mut().next() {
        let mut wait = Vec::new();
        Waits::REGISTERS.append_to(&mut wait, target);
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
