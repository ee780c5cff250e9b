//! The hazards of matrix instructions, dot products and, on gfx908, AGPR moves.

use super::general::when;
use super::touches;
use super::trigger::{Cause, Trigger};
use gcnc_machine::{Feature, Generation, Inst, OpFlags, OpInfo, Opcode, Phys, RegFile, Subtarget, Unit};

/// The last input of every matrix instruction, unless it is a constant.
pub fn addend(inst: &Inst) -> Option<Phys> {
    inst.uses().last()?.phys()
}

fn factors(inst: &Inst) -> &[gcnc_machine::Operand] {
    &inst.uses()[..inst.uses().len() - 1]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pipeline {
    Xdl,
    /// gfx942 runs matrix instructions on f32 inputs outside the XDL pipeline.
    Single,
    Double,
}

fn pipeline(info: &OpInfo, target: &Subtarget) -> Pipeline {
    if info.is(OpFlags::DOUBLE) {
        Pipeline::Double
    } else if info.is(OpFlags::XDL) || target.generation() != Generation::Gfx940 {
        Pipeline::Xdl
    } else {
        Pipeline::Single
    }
}

fn passes(info: &OpInfo, target: &Subtarget) -> u8 {
    info.matrix_passes(target.generation())
}

/// The wait states until an ALU instruction may read or overwrite a result.
fn commit(info: &OpInfo, target: &Subtarget) -> u8 {
    let passes = passes(info, target);
    match pipeline(info, target) {
        Pipeline::Xdl if target.has(Feature::UnifiedVgprs) => passes + 3,
        Pipeline::Double if passes > 4 => passes + 3,
        _ => passes + 2,
    }
}

/// The wait states until a memory instruction may read a result, which is the longest that anything waits.
pub fn result_reach(info: &OpInfo, target: &Subtarget) -> u8 {
    match (pipeline(info, target), passes(info, target)) {
        (Pipeline::Double, 4) => 9,
        (Pipeline::Double, _) => 18,
        _ => commit(info, target),
    }
}

/// The wait states until the addend may be overwritten.
pub fn addend_reach(info: &OpInfo, target: &Subtarget) -> u8 {
    match pipeline(info, target) {
        Pipeline::Xdl if target.has(Feature::UnifiedVgprs) => passes(info, target) - 1,
        Pipeline::Xdl => passes(info, target).saturating_sub(3),
        Pipeline::Single | Pipeline::Double => 0,
    }
}

pub fn after_matrix(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    let (first, regs) = (trigger.op.info(), trigger.regs);
    let is_unified = target.has(Feature::UnifiedVgprs);
    match (trigger.cause, inst.op.info().unit) {
        (Cause::DoubleMatrix, _) => when(matches!(inst.op, Opcode::v_fma_f64 | Opcode::v_fmac_f64), 2),
        (Cause::MatrixAddend, Unit::Valu | Unit::Lds | Unit::Vmem) => when(touches(inst.defs(), regs), trigger.reach),
        (Cause::MatrixResult, Unit::Matrix) => {
            let as_factor = when(touches(factors(inst), regs), if is_unified { commit(first, target) } else { 4 });
            let as_addend = addend(inst).filter(|addend| addend.overlaps(regs));
            as_factor.max(as_addend.map_or(0, |addend| result_as_addend(first, inst.op.info(), addend == regs, target)))
        }
        (Cause::MatrixResult, unit @ (Unit::Valu | Unit::Lds | Unit::Vmem)) => {
            let read = if unit == Unit::Valu { commit(first, target) } else { trigger.reach };
            let overwrite = if is_unified { commit(first, target) } else { passes(first, target) - 1 };
            when(touches(inst.uses(), regs), read).max(when(touches(inst.defs(), regs), overwrite))
        }
        _ => 0,
    }
}

/// A result is forwarded to the next instruction's addend if they are the same registers and take equally long.
fn result_as_addend(first: &OpInfo, second: &OpInfo, same_registers: bool, target: &Subtarget) -> u8 {
    let (from, to) = (pipeline(first, target), pipeline(second, target));
    let length = passes(first, target);
    let is_gfx940 = target.generation() == Generation::Gfx940;
    if same_registers && length == passes(second, target) {
        return when(from == Pipeline::Double && to == from && length == 4, 4).max(when(is_gfx940 && length == 2, 2));
    }
    match (from, to) {
        _ if !target.has(Feature::UnifiedVgprs) => 2,
        (Pipeline::Double, Pipeline::Xdl) => 0,
        (Pipeline::Double, _) => length + u8::from(length > 4),
        (Pipeline::Xdl, _) => length + u8::from(is_gfx940 || to == Pipeline::Double),
        (Pipeline::Single, _) => length,
    }
}

/// After a VALU instruction wrote VGPRs or AGPRs.
#[inline]
pub fn after_valu(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    if !target.has(Feature::UnifiedVgprs) {
        across_files(trigger, inst)
    } else if trigger.op.info().is(OpFlags::DOT) {
        use_of_dot_product(trigger, inst)
    } else {
        when(inst.op.info().unit == Unit::Matrix && touches(inst.uses(), trigger.regs), 2)
    }
}

/// A dot product is forwarded only to the accumulator of another with the same opcode.
fn use_of_dot_product(trigger: &Trigger, inst: &Inst) -> u8 {
    let operands = if inst.op == trigger.op { &inst.uses()[..2] } else { &inst.operands[..] };
    when(touches(operands, trigger.regs), 3)
}

/// On gfx908, between the VGPRs and the matrix unit with its AGPRs.
fn across_files(trigger: &Trigger, inst: &Inst) -> u8 {
    let unit = inst.op.info().unit;
    match trigger.regs.file {
        _ if !touches(inst.uses(), trigger.regs) => 0,
        RegFile::Accum if unit == Unit::Matrix && !touches(factors(inst), trigger.regs) => 1,
        RegFile::Accum => 3,
        _ if unit == Unit::Matrix || inst.op == Opcode::v_accvgpr_write_b32 => 2,
        _ => when(trigger.op == Opcode::v_accvgpr_read_b32 && matches!(unit, Unit::Lds | Unit::Vmem), 2),
    }
}
