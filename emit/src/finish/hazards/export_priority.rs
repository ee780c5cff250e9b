//! RDNA 3.5 needs a wave that exports to run at a raised priority, and to drop that for a moment after each run of
//! exports. No manual says so: LLVM calls it `required-export-priority`.

use crate::finish::role::Role;
use gcnc_machine::{Code, Inst, OpFlags, Opcode, Subtarget, Unit, Waits};

const LOWEST: u32 = 0;
const RAISED: u32 = 2;
const HIGHEST: u32 = 3;

pub fn resolve(code: &mut Code, target: &Subtarget, role: Role) {
    let leads_to_export = |inst: &Inst| is_export(inst) || inst.op.info().is(OpFlags::CALL);
    let runs_raised = match role {
        Role::Kernel => false,
        Role::Shader => code.blocks.values().flatten().any(leads_to_export),
        // Its caller may be a shader, which has raised the priority already.
        Role::Callable => true,
    };
    if !runs_raised {
        return;
    }
    for (index, insts) in code.blocks.values_mut().enumerate() {
        let old = std::mem::take(insts);
        if index == 0 && role == Role::Shader {
            insts.push(set_priority(RAISED));
        }
        rewrite_block(old, target, insts);
    }
}

fn rewrite_block(insts: Vec<Inst>, target: &Subtarget, out: &mut Vec<Inst>) {
    let mut insts = insts.into_iter().peekable();
    while let Some(inst) = insts.next() {
        let ends_exports = is_export(&inst) && !insts.peek().is_some_and(is_export);
        // The program's own priorities count from the raised one.
        if inst.op == Opcode::s_setprio && inst.immediate() < RAISED {
            out.push(set_priority(HIGHEST.min(RAISED + inst.immediate())));
        } else {
            out.push(inst);
        }
        if ends_exports {
            let goes_on = insts.peek().is_none_or(|next| next.op != Opcode::s_endpgm);
            drop_priority(goes_on, target, out);
        }
    }
}

fn drop_priority(goes_on: bool, target: &Subtarget, out: &mut Vec<Inst>) {
    out.push(set_priority(LOWEST));
    if goes_on {
        Waits { exp: 0, ..Waits::NONE }.to_counts(target).append_to(out, target);
    }
    out.extend(std::iter::repeat_n(Inst::with_immediate(Opcode::s_nop, 0), 2));
    if goes_on {
        out.push(set_priority(RAISED));
    }
}

fn is_export(inst: &Inst) -> bool {
    inst.op.info().unit == Unit::Export
}

fn set_priority(priority: u32) -> Inst {
    Inst::with_immediate(Opcode::s_setprio, priority)
}
