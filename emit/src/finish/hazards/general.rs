//! The hazards that do not involve the matrix unit. Each is a function that gives its wait states.

use super::super::waits::{loads_to_lds, uses_gds};
use super::touches;
use super::trigger::{Cause, Trigger, hardware_register};
use gcnc_machine::{Extra, Feature, Implicit, Inst, OpFlags, Opcode, Phys, Subtarget, Unit};

#[inline]
pub fn required_age(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    let unit = inst.op.info().unit;
    let regs = trigger.regs;
    let lacks_forwarding = target.has(Feature::ForwardingHazards);
    match (trigger.cause, unit) {
        (Cause::ValuResult | Cause::PartialResult, Unit::Valu) if lacks_forwarding => dpp_reads_result(regs, inst)
            .max(lane_read_of_result(regs, inst))
            .max(use_of_transcendental(trigger, inst))
            .max(use_of_partial_result(trigger, inst)),
        (Cause::ValuResult | Cause::PartialResult, Unit::Valu) => dpp_reads_result(regs, inst),
        (Cause::ShadowedResult, Unit::Vmem | Unit::Lds) => when(touches(inst.uses(), regs), 2),
        (Cause::ValuScalarResult, Unit::Vmem) => memory_reads_sgpr(regs, inst),
        (Cause::ValuScalarResult, Unit::Matrix) => matrix_after_exec(regs),
        (Cause::ValuScalarResult, Unit::Valu) => lane_select(regs, inst)
            .max(div_fmas_reads_vcc(regs, inst))
            .max(dpp_after_exec(regs, inst))
            .max(when(
                inst.op == Opcode::v_accvgpr_write_b32 && !target.has(Feature::UnifiedVgprs),
                matrix_after_exec(regs),
            ))
            .max(when(lacks_forwarding, valu_reads_sgpr(regs, inst).max(lane_access_after_exec(regs, inst)))),
        (Cause::ScalarWriteOfM0, _) => late_m0_read(inst),
        (Cause::SetReg { id, .. }, Unit::Salu) => hardware_register_access(id, inst),
        (Cause::SetReg { skips_vector_code, .. }, Unit::Valu | Unit::Matrix | Unit::Lds | Unit::Vmem) => {
            when(skips_vector_code, 2)
        }
        (Cause::WideStoreData, Unit::Valu | Unit::Matrix) => when(touches(inst.defs(), regs), trigger.reach),
        _ => 0,
    }
}

#[inline]
pub fn when(applies: bool, states: u8) -> u8 {
    if applies { states } else { 0 }
}

fn is_dpp(inst: &Inst) -> bool {
    matches!(inst.mods.extra, Extra::Dpp { .. })
}

fn dpp_reads_result(regs: Phys, inst: &Inst) -> u8 {
    when(is_dpp(inst) && touches(&inst.operands, regs), 2)
}

fn dpp_after_exec(regs: Phys, inst: &Inst) -> u8 {
    when(is_dpp(inst) && regs.overlaps(Phys::EXEC), 5)
}

fn matrix_after_exec(regs: Phys) -> u8 {
    when(regs.overlaps(Phys::EXEC), 4)
}

fn memory_reads_sgpr(regs: Phys, inst: &Inst) -> u8 {
    let is_implicit = regs.overlaps(Phys::EXEC) || (regs.overlaps(Phys::M0) && loads_to_lds(inst));
    when(is_implicit || touches(inst.uses(), regs), 5)
}

fn lane_select(regs: Phys, inst: &Inst) -> u8 {
    when(matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_writelane_b32) && touches(&inst.uses()[1..2], regs), 4)
}

fn div_fmas_reads_vcc(regs: Phys, inst: &Inst) -> u8 {
    when(inst.op.info().reads.contains(Implicit::VCC) && regs.overlaps(Phys::VCC), 4)
}

fn late_m0_read(inst: &Inst) -> u8 {
    let info = inst.op.info();
    let reads_m0 = info.reads.contains(Implicit::M0);
    u8::from(match info.unit {
        Unit::Lds => reads_m0 || uses_gds(inst),
        Unit::Valu => reads_m0,
        Unit::Vmem => loads_to_lds(inst),
        Unit::Control => reads_m0 && !info.writes.contains(Implicit::MODE),
        _ => false,
    })
}

fn hardware_register_access(id: u8, inst: &Inst) -> u8 {
    let accesses = matches!(inst.op, Opcode::s_getreg_b32 | Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32);
    when(accesses && hardware_register(inst) == id, 2)
}

// The rest apply only with `Feature::ForwardingHazards`.

fn valu_reads_sgpr(regs: Phys, inst: &Inst) -> u8 {
    when(touches(inst.uses(), regs), 2)
}

fn lane_access_after_exec(regs: Phys, inst: &Inst) -> u8 {
    let accesses = matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_readfirstlane_b32 | Opcode::v_writelane_b32);
    when(accesses && regs.overlaps(Phys::EXEC), 4)
}

fn lane_read_of_result(regs: Phys, inst: &Inst) -> u8 {
    when(matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_readfirstlane_b32) && touches(inst.uses(), regs), 1)
}

fn use_of_transcendental(trigger: &Trigger, inst: &Inst) -> u8 {
    let leaves_unit = trigger.op.info().is(OpFlags::TRANSCENDENTAL) && !inst.op.info().is(OpFlags::TRANSCENDENTAL);
    when(leaves_unit && touches(inst.uses(), trigger.regs), 1)
}

/// A write counts too: one that keeps part of the register reads it.
fn use_of_partial_result(trigger: &Trigger, inst: &Inst) -> u8 {
    when(trigger.cause == Cause::PartialResult && touches(&inst.operands, trigger.regs), 1)
}
