//! The hazards that do not involve the matrix unit. Each rule says when a gap of the subtarget's table applies.

use super::trigger::{Cause, Trigger};
use gcnc_machine::{
    Extra, Feature, Format, Gaps, HardwareField, Implicit, Inst, OpFlags, Opcode, Phys, Subtarget, Unit,
};

/// How old a trigger must be when an instruction issues.
#[inline]
pub fn required_age(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    let gaps = target.gaps();
    let regs = trigger.regs;
    match (trigger.cause, inst.op.info().unit) {
        (Cause::ValuResult | Cause::PartialResult, Unit::Valu) => valu_after_vgpr(trigger, inst, gaps),
        (Cause::ShadowedResult, Unit::Vmem | Unit::Lds) => gaps.shadowed_result_to_memory.padding_if(inst.reads(regs)),
        (Cause::ValuScalarResult, Unit::Vmem) => gaps.sgpr_to_memory.padding_if(memory_reads_sgpr(inst, regs)),
        (Cause::ValuScalarResult, Unit::Smem) => gaps.sgpr_to_scalar_load.padding_if(inst.reads(regs)),
        (Cause::SaluResult, Unit::Smem) => {
            let reads_buffer = inst.uses().first().is_some_and(|base| base.dwords() == 4);
            gaps.descriptor_to_scalar_load.padding_if(reads_buffer && inst.reads(regs))
        }
        (Cause::ValuScalarResult, Unit::Matrix) => gaps.exec_to_matrix.padding_if(regs.overlaps(Phys::EXEC)),
        (Cause::ValuScalarResult, Unit::Valu) => {
            valu_after_sgpr(regs, inst, gaps).max(valu_after_exec(regs, inst, target))
        }
        (Cause::ScalarWriteOfM0, _) => gaps.m0_to_use.padding_if(reads_m0_early(inst)),
        (Cause::SetReg { register, .. }, Unit::Salu) => {
            gaps.hardware_register_to_use.padding_if(accesses_hardware_register(inst, register))
        }
        (Cause::SetReg { skips_vector_code, .. }, Unit::Valu | Unit::Matrix | Unit::Lds | Unit::Vmem) => {
            gaps.hardware_register_to_use.padding_if(skips_vector_code)
        }
        (Cause::WideStoreData, Unit::Valu | Unit::Matrix) if inst.writes(regs) => trigger.reach,
        _ => 0,
    }
}

#[inline]
fn valu_after_vgpr(trigger: &Trigger, inst: &Inst, gaps: &Gaps) -> u8 {
    let regs = trigger.regs;
    let reads_lane = matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_readfirstlane_b32);
    let is_attribute = trigger.op.info().format == Format::Vintrp;
    let leaves_unit = trigger.op.info().is(OpFlags::TRANSCENDENTAL) && !inst.op.info().is(OpFlags::TRANSCENDENTAL);
    // In the first and the last rule a write counts too: one that keeps some lanes or bits reads them.
    longest([
        gaps.vgpr_to_dpp.padding_if(is_dpp(inst) && inst.mentions(regs)),
        gaps.vgpr_to_lane_read.padding_if(reads_lane && inst.reads(regs)),
        gaps.attribute_to_lane_read.padding_if(is_attribute && reads_lane && inst.reads(regs)),
        gaps.transcendental_to_valu.padding_if(leaves_unit && inst.reads(regs)),
        gaps.partial_result_to_valu.padding_if(trigger.cause == Cause::PartialResult && inst.mentions(regs)),
    ])
}

#[inline]
fn valu_after_sgpr(regs: Phys, inst: &Inst, gaps: &Gaps) -> u8 {
    let selects_lane = matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_writelane_b32);
    let is_div_fmas = inst.op.info().reads.contains(Implicit::VCC);
    longest([
        gaps.sgpr_to_lane_select.padding_if(selects_lane && inst.uses()[1].overlaps(regs)),
        gaps.vcc_to_div_fmas.padding_if(is_div_fmas && regs.overlaps(Phys::VCC)),
        gaps.sgpr_to_valu.padding_if(inst.reads(regs)),
    ])
}

#[inline]
fn valu_after_exec(regs: Phys, inst: &Inst, target: &Subtarget) -> u8 {
    if !regs.overlaps(Phys::EXEC) {
        return 0;
    }
    let gaps = target.gaps();
    let accesses_lane =
        matches!(inst.op, Opcode::v_readlane_b32 | Opcode::v_readfirstlane_b32 | Opcode::v_writelane_b32);
    let is_in_matrix_unit = inst.op == Opcode::v_accvgpr_write_b32 && !target.has(Feature::UnifiedVgprs);
    longest([
        gaps.exec_to_dpp.padding_if(is_dpp(inst)),
        gaps.exec_to_lane_access.padding_if(accesses_lane),
        gaps.exec_to_matrix.padding_if(is_in_matrix_unit),
    ])
}

#[inline]
fn longest<const N: usize>(paddings: [u8; N]) -> u8 {
    paddings.into_iter().max().unwrap_or(0)
}

/// The swaps of rows reach other lanes as DPP does.
fn is_dpp(inst: &Inst) -> bool {
    matches!(inst.mods.extra, Extra::Dpp(_)) || inst.op.info().needs == Some(Feature::RowSwaps)
}

fn memory_reads_sgpr(inst: &Inst, regs: Phys) -> bool {
    let is_implicit = regs.overlaps(Phys::EXEC) || (regs.overlaps(Phys::M0) && inst.loads_to_lds());
    is_implicit || inst.reads(regs)
}

fn reads_m0_early(inst: &Inst) -> bool {
    let info = inst.op.info();
    let reads_m0 = info.reads.contains(Implicit::M0);
    match info.unit {
        Unit::Lds => reads_m0 || inst.uses_gds(),
        Unit::Valu => reads_m0,
        Unit::Vmem => inst.loads_to_lds(),
        Unit::Control => reads_m0 && !info.writes.contains(Implicit::MODE),
        _ => false,
    }
}

fn accesses_hardware_register(inst: &Inst, register: u8) -> bool {
    matches!(inst.op, Opcode::s_getreg_b32 | Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32)
        && HardwareField::unpack(inst.immediate()).register == register.into()
}
