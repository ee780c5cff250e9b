//! What an instruction does that a later one may have to wait for.

use super::super::flow::immediate;
use super::{is_vector, matrix};
use gcnc_machine::{
    Extra, Feature, Format, Generation, Implicit, Inst, OpFlags, Opcode, Phys, RegFile, Select, Subtarget, Unit,
};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A VALU instruction wrote VGPRs or AGPRs.
    ValuResult,
    /// The same, but SDWA or `op_sel` moved the result to another part of the register.
    PartialResult,
    /// A VALU result that is not forwarded to memory instructions, as a matrix-unit instruction came right after it.
    ShadowedResult,
    /// A VALU instruction wrote SGPRs, VCC or exec.
    ValuScalarResult,
    ScalarWriteOfM0,
    SetReg {
        id: u8,
        skips_vector_code: bool,
    },
    /// A store of more than two dwords has yet to read these registers.
    WideStoreData,
    MatrixResult,
    /// A matrix instruction has yet to read all of its addend.
    MatrixAddend,
    /// A matrix instruction holds the f64 multiplier.
    DoubleMatrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub cause: Cause,
    pub op: Opcode,
    pub regs: Phys,
    /// The wait states since its instruction.
    pub age: u8,
    /// The age at which it matters to no instruction.
    pub reach: u8,
}

impl Trigger {
    /// The last instruction before a call or return may have written any VGPR but the last, which passes no value.
    pub const AFTER_JUMP: Self =
        Self { cause: Cause::ValuResult, op: Opcode::v_mov_b32, regs: Phys::vgprs(0, 255), age: 1, reach: 2 };
}

/// The register that an `s_setreg` or `s_getreg` names.
pub fn hardware_register(inst: &Inst) -> u8 {
    immediate(inst) as u8 & 63
}

fn set_reg(inst: &Inst) -> Cause {
    const MODE: u8 = 1;
    const VSKIP_BIT: u32 = 28;
    let (id, field) = (hardware_register(inst), immediate(inst));
    let (offset, size) = (field >> 6 & 31, (field >> 11) + 1);
    Cause::SetReg { id, skips_vector_code: id == MODE && (offset..offset + size).contains(&VSKIP_BIT) }
}

#[inline]
pub fn left_by(inst: &Inst, target: &Subtarget, mut add: impl FnMut(Trigger)) {
    let info = inst.op.info();
    let mut add = |cause, regs, reach| add(Trigger { cause, op: inst.op, regs, age: 0, reach });
    let results = inst.defs().iter().filter_map(|def| def.phys());
    match info.unit {
        Unit::Valu => {
            for regs in results {
                let is_slow =
                    info.is(OpFlags::DOT) || (regs.file == RegFile::Accum && !target.has(Feature::UnifiedVgprs));
                match is_vector(regs) {
                    true if moves_result(inst) => add(Cause::PartialResult, regs, 2),
                    true => add(Cause::ValuResult, regs, 2 + u8::from(is_slow)),
                    false => add(Cause::ValuScalarResult, regs, 5),
                }
            }
            if info.writes.contains(Implicit::EXEC) {
                add(Cause::ValuScalarResult, Phys::EXEC, 5);
            }
        }
        Unit::Matrix => {
            for regs in results {
                add(Cause::MatrixResult, regs, matrix::result_reach(info, target));
                if info.is(OpFlags::DOUBLE) {
                    add(Cause::DoubleMatrix, regs, 2);
                }
            }
            if let (Some(regs), reach @ 1..) = (matrix::addend(inst), matrix::addend_reach(info, target)) {
                add(Cause::MatrixAddend, regs, reach);
            }
        }
        Unit::Salu if matches!(inst.op, Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32) => {
            add(set_reg(inst), Phys::sgprs(0, 0), 2);
        }
        Unit::Salu if info.is(OpFlags::CALL) => {}
        Unit::Salu if info.writes.contains(Implicit::M0) || super::touches(inst.defs(), Phys::M0) => {
            add(Cause::ScalarWriteOfM0, Phys::M0, 1);
        }
        Unit::Vmem if info.is(OpFlags::STORES) => {
            if let (Some(regs), reach @ 1..) = (wide_store_data(inst), store_data_reach(inst, target)) {
                add(Cause::WideStoreData, regs, reach);
            }
        }
        _ => {}
    }
}

/// Fetching a scalar offset takes one wait state. That leaves one on gfx942, although its manual asks for none.
fn store_data_reach(inst: &Inst, target: &Subtarget) -> u8 {
    let is_buffer = matches!(inst.op.info().format, Format::Mubuf | Format::Mtbuf);
    let fetches_offset = is_buffer && inst.uses().get(2).is_some_and(|offset| offset.phys().is_some());
    1 + u8::from(target.generation() == Generation::Gfx940) - u8::from(fetches_offset)
}

fn wide_store_data(inst: &Inst) -> Option<Phys> {
    let data = match inst.op.info().format {
        Format::Mubuf | Format::Mtbuf => inst.uses().get(3),
        _ => inst.uses().get(1),
    };
    data?.phys().filter(|regs| is_vector(*regs) && regs.len > 2)
}

fn moves_result(inst: &Inst) -> bool {
    use Opcode::*;
    match (inst.op, inst.mods.extra) {
        (_, Extra::Sdwa { dst, .. }) => dst != Select::Dword,
        (v_fma_mixhi_f16 | v_mad_mixhi_f16, _) => true,
        (v_cvt_sr_fp8_f32 | v_cvt_sr_bf8_f32, _) => inst.mods.op_sel & 0b1100 != 0,
        (op, _) => op.info().format == Format::Vop3 && inst.mods.op_sel & 0b1000 != 0,
    }
}

/// Called as `inst` issues: on gfx908 for an AGPR move, and on gfx90a for an f64 matrix instruction.
#[inline]
pub fn mark_shadowed_results(triggers: &mut SmallVec<[Trigger; 8]>, inst: &Inst, target: &Subtarget) {
    let info = inst.op.info();
    let shadows = match inst.op {
        Opcode::v_accvgpr_read_b32 | Opcode::v_accvgpr_write_b32 => !target.has(Feature::UnifiedVgprs),
        _ => info.unit == Unit::Matrix && info.is(OpFlags::DOUBLE) && target.generation() == Generation::Gfx90a,
    };
    for index in 0..if shadows { triggers.len() } else { 0 } {
        let trigger = triggers[index];
        if trigger.age == 0 && matches!(trigger.cause, Cause::ValuResult | Cause::PartialResult) {
            triggers.push(Trigger { cause: Cause::ShadowedResult, reach: 2, ..trigger });
        }
    }
}
