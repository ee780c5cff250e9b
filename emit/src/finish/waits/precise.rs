//! `+precise-memory`: each access completes before the next instruction issues, so a fault stops the wave right there.

use gcnc_machine::{Code, Feature, Subtarget, Waits};

/// The waits are pseudo instructions, so only the counters in which an access counts remain of them.
pub fn wait_after_each_access(code: &mut Code, target: &Subtarget) {
    for insts in code.blocks.values_mut() {
        for inst in std::mem::take(insts) {
            let is_access = inst.op.info().accesses_memory();
            insts.push(inst);
            if is_access {
                insts.push(Waits::REGISTERS.to_pseudo());
            }
            if is_access && target.has(Feature::StoreCounter) {
                insts.push(Waits::STORES.to_pseudo());
            }
        }
    }
}
