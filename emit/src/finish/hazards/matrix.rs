//! The hazards of matrix instructions, dot products and, on gfx908, AGPR moves.
//!
//! Most follow from the passes that an instruction takes, with a margin that the table of timing gives.

use super::trigger::{Cause, Trigger};
use gcnc_machine::distances::*;
use gcnc_machine::{Feature, Inst, OpFlags, Opcode, Operand, Phys, RegFile, Subtarget, Unit};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pipeline {
    Xdl,
    /// For f32 inputs, where those have a pipeline of their own.
    Single,
    Double,
}

fn pipeline(op: Opcode, target: &Subtarget) -> Pipeline {
    if op.info().is(OpFlags::DOUBLE) {
        Pipeline::Double
    } else if !op.info().is(OpFlags::XDL) && target.matrix_gaps().has_single_pipeline {
        Pipeline::Single
    } else {
        Pipeline::Xdl
    }
}

/// The last input of every matrix instruction, unless it is a constant.
pub fn addend(inst: &Inst) -> Option<Phys> {
    inst.uses().last()?.phys()
}

fn has_factor_in(inst: &Inst, regs: Phys) -> bool {
    let factors: &[Operand] = &inst.uses()[..inst.uses().len() - 1];
    factors.iter().any(|factor| factor.overlaps(regs))
}

fn when(applies: bool, wait_states: u8) -> u8 {
    if applies { wait_states } else { 0 }
}

/// What the hazards of a matrix instruction depend on.
#[derive(Clone, Copy)]
pub struct Product {
    pipeline: Pipeline,
    pub passes: u8,
}

impl Product {
    pub fn of(inst: &Inst, target: &Subtarget) -> Self {
        Self { pipeline: pipeline(inst.op, target), passes: target.matrix_passes(inst) }
    }

    /// The wait states until an ALU instruction may read or overwrite the result.
    fn commit(self, target: &Subtarget) -> u8 {
        match self.pipeline {
            Pipeline::Xdl => self.passes + target.matrix_gaps().xdl_commit,
            Pipeline::Double if self.passes > SMALL_DOUBLE_PASSES => self.passes + LARGE_DOUBLE_COMMIT,
            Pipeline::Single | Pipeline::Double => self.passes + COMMIT,
        }
    }

    /// The wait states until a memory instruction may read the result, which is the longest that anything waits.
    pub fn result_reach(self, target: &Subtarget) -> u8 {
        match self.pipeline {
            Pipeline::Double if self.passes == SMALL_DOUBLE_PASSES => SMALL_DOUBLE_TO_MEMORY,
            Pipeline::Double => LARGE_DOUBLE_TO_MEMORY.max(self.commit(target)),
            Pipeline::Xdl | Pipeline::Single => self.commit(target),
        }
    }

    /// The wait states until the addend may be overwritten.
    pub fn addend_reach(self, target: &Subtarget) -> u8 {
        match self.pipeline {
            Pipeline::Xdl if target.has(Feature::UnifiedVgprs) => self.passes - 1,
            Pipeline::Xdl => self.passes.saturating_sub(PASSES_AFTER_ADDEND),
            Pipeline::Single | Pipeline::Double => 0,
        }
    }
}

/// How old a matrix instruction's trigger must be when an instruction issues.
pub fn after_matrix(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    let regs = trigger.regs;
    let is_unified = target.has(Feature::UnifiedVgprs);
    let product = |passes| Product { pipeline: pipeline(trigger.op, target), passes };
    match (trigger.cause, inst.op.info().unit) {
        (Cause::DoubleMatrix, _) => when(matches!(inst.op, Opcode::v_fma_f64 | Opcode::v_fmac_f64), trigger.reach),
        (Cause::MatrixAddend, Unit::Valu | Unit::Lds | Unit::Vmem) => when(inst.writes(regs), trigger.reach),
        (Cause::MatrixResult { passes }, Unit::Matrix) => {
            let first = product(passes);
            let as_factor = if is_unified { first.commit(target) } else { RESULT_TO_FACTOR };
            let as_addend = match addend(inst) {
                Some(addend) if addend.overlaps(regs) => {
                    result_as_addend(first, Product::of(inst, target), addend == regs, target)
                }
                _ => 0,
            };
            when(has_factor_in(inst, regs), as_factor).max(as_addend)
        }
        (Cause::MatrixResult { passes }, unit @ (Unit::Valu | Unit::Lds | Unit::Vmem)) => {
            let commit = product(passes).commit(target);
            let read = if unit == Unit::Valu { commit } else { trigger.reach };
            let overwrite = if is_unified { commit } else { passes - 1 };
            when(inst.reads(regs), read).max(when(inst.writes(regs), overwrite))
        }
        _ => 0,
    }
}

/// A result is forwarded to the next instruction's addend if they are the same registers and take equally long.
fn result_as_addend(first: Product, second: Product, same_registers: bool, target: &Subtarget) -> u8 {
    let passes = first.passes;
    let pipelines = (first.pipeline, second.pipeline);
    if same_registers && passes == second.passes {
        return match (pipelines, passes) {
            ((Pipeline::Double, Pipeline::Double), SMALL_DOUBLE_PASSES) => SMALL_DOUBLE_CHAIN,
            (_, 2) => target.matrix_gaps().two_pass_chain,
            _ => 0,
        };
    }
    match pipelines {
        _ if !target.has(Feature::UnifiedVgprs) => RESULT_TO_ADDEND,
        (Pipeline::Double, Pipeline::Xdl) => 0,
        (Pipeline::Double, _) if passes > SMALL_DOUBLE_PASSES => passes + LARGE_DOUBLE_TO_ADDEND,
        (Pipeline::Xdl, Pipeline::Double) => passes + target.matrix_gaps().xdl_to_addend.max(1),
        (Pipeline::Xdl, _) => passes + target.matrix_gaps().xdl_to_addend,
        (Pipeline::Single | Pipeline::Double, _) => passes,
    }
}

/// How old a VALU instruction's result in VGPRs or AGPRs must be when an instruction issues.
#[inline]
pub fn after_valu(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    let gaps = target.gaps();
    if !target.has(Feature::UnifiedVgprs) {
        across_files(trigger, inst, target)
    } else if trigger.op.info().is(OpFlags::DOT) {
        gaps.dot_product_to_use.padding_if(uses_dot_product(trigger, inst))
    } else {
        gaps.vgpr_to_matrix.padding_if(inst.op.info().unit == Unit::Matrix && inst.reads(trigger.regs))
    }
}

/// A dot product is forwarded only to the accumulator of another with the same opcode.
fn uses_dot_product(trigger: &Trigger, inst: &Inst) -> bool {
    let operands = if inst.op == trigger.op { &inst.uses()[..2] } else { &inst.operands[..] };
    operands.iter().any(|operand| operand.overlaps(trigger.regs))
}

/// On gfx908, between the VGPRs and the matrix unit with its AGPRs.
fn across_files(trigger: &Trigger, inst: &Inst, target: &Subtarget) -> u8 {
    if !inst.reads(trigger.regs) {
        return 0;
    }
    let unit = inst.op.info().unit;
    if trigger.regs.file == RegFile::Accum {
        let is_only_addend = unit == Unit::Matrix && !has_factor_in(inst, trigger.regs);
        return if is_only_addend { AGPR_TO_ADDEND } else { AGPR_TO_READER };
    }
    let is_in_matrix_unit = unit == Unit::Matrix || inst.op == Opcode::v_accvgpr_write_b32;
    let stores_agpr = trigger.op == Opcode::v_accvgpr_read_b32 && matches!(unit, Unit::Lds | Unit::Vmem);
    target.gaps().vgpr_to_matrix.padding_if(is_in_matrix_unit).max(when(stores_agpr, AGPR_READ_TO_MEMORY))
}
