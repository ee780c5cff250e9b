//! `+precise-memory`: each access completes before the next instruction issues, so a fault stops the wave right there.

use gcnc_machine::{Code, Feature, Inst, ModFlags, Modifiers, Opcode, Operand, Subtarget, Waits};

/// The waits are soft, so only the counters in which an access counts remain of them.
pub fn wait_after_each_access(code: &mut Code, target: &Subtarget) {
    let soft_wait = |op, field| Inst::new(op, &[], &[Operand::Imm(field)]).with(Modifiers::flags(ModFlags::SOFT));
    for insts in code.blocks.values_mut() {
        for inst in std::mem::take(insts) {
            let is_access = inst.op.info().accesses_memory();
            insts.push(inst);
            if is_access {
                insts.push(soft_wait(Opcode::s_waitcnt, Waits::ALL.pack(target)));
            }
            if is_access && target.has(Feature::StoreCounter) {
                insts.push(soft_wait(Opcode::s_waitcnt_vscnt, 0));
            }
        }
    }
}
