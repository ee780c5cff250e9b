//! Before gfx9, an access to LDS must lie below the size in M0. This pass lifts that limit.
//!
//! It comes after scheduling, so that the accesses are not all bound to one write of M0. Selection keeps no other value
//! in M0 across such an access.

use gcnc_machine::{Code, Implicit, Inst, ModFlags, Opcode, Operand, Phys};

pub fn lift_lds_limit(code: &mut Code) {
    let any = |test: fn(&Inst) -> bool| code.blocks.values().flatten().any(test);
    if !any(is_limited) {
        return;
    }
    if any(writes_m0) {
        code.blocks.values_mut().for_each(lift_where_needed);
    } else if let Some(entry) = code.blocks.values_mut().next() {
        entry.insert(0, lift());
    }
}

fn lift_where_needed(insts: &mut Vec<Inst>) {
    let mut is_lifted = false;
    for inst in std::mem::take(insts) {
        if is_limited(&inst) && !is_lifted {
            insts.push(lift());
            is_lifted = true;
        }
        is_lifted &= !writes_m0(&inst);
        insts.push(inst);
    }
}

fn is_limited(inst: &Inst) -> bool {
    inst.mods.has(ModFlags::LIMITED)
}

fn writes_m0(inst: &Inst) -> bool {
    inst.op.info().writes.contains(Implicit::M0) || inst.writes(Phys::M0)
}

fn lift() -> Inst {
    Inst::new(Opcode::s_mov_b32, &[Operand::Phys(Phys::M0)], &[Operand::Imm(u32::MAX)])
}
