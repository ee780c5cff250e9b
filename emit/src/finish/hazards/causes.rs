//! The triggers that each instruction leaves.

use super::matrix;
use super::trigger::{Cause, Trigger};
use gcnc_machine::distances;
use gcnc_machine::{
    Extra, Feature, Format, HardwareField, Implicit, Inst, OpFlags, Opcode, Phys, RegFile, Select, Subtarget, Unit,
};
use smallvec::SmallVec;

pub type Triggers = SmallVec<[Trigger; 8]>;

/// Knows how long each kind of trigger matters on a processor.
pub struct Causes<'a> {
    target: &'a Subtarget,
    vgpr_reach: u8,
    sgpr_reach: u8,
}

impl<'a> Causes<'a> {
    pub fn new(target: &'a Subtarget) -> Self {
        let gaps = target.gaps();
        Self { target, vgpr_reach: gaps.longest_after_vgpr(), sgpr_reach: gaps.longest_after_sgpr() }
    }

    /// Adds the triggers of an instruction that has just issued.
    #[inline]
    pub fn add_left_by(&self, inst: &Inst, triggers: &mut Triggers) {
        let info = inst.op.info();
        let gaps = self.target.gaps();
        let mut add = |cause, regs, reach: u8| {
            if reach > 0 {
                triggers.push(Trigger { cause, op: inst.op, regs, age: 0, reach });
            }
        };
        match info.unit {
            Unit::Valu => {
                for regs in inst.written_registers() {
                    if regs.file == RegFile::Scalar {
                        add(Cause::ValuScalarResult, regs, self.sgpr_reach);
                    } else if moves_result(inst) {
                        add(Cause::PartialResult, regs, self.vgpr_reach);
                    } else {
                        add(Cause::ValuResult, regs, self.result_reach(inst, regs));
                    }
                }
                if info.writes.contains(Implicit::EXEC) {
                    add(Cause::ValuScalarResult, Phys::EXEC, self.sgpr_reach);
                }
            }
            Unit::Matrix => {
                let product = matrix::Product::of(inst, self.target);
                for regs in inst.written_registers() {
                    add(Cause::MatrixResult { passes: product.passes }, regs, product.result_reach(self.target));
                    if info.is(OpFlags::DOUBLE) {
                        add(Cause::DoubleMatrix, regs, distances::DOUBLE_TO_FMA);
                    }
                }
                if let Some(regs) = matrix::addend(inst) {
                    add(Cause::MatrixAddend, regs, product.addend_reach(self.target));
                }
            }
            Unit::Salu if matches!(inst.op, Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32) => {
                let no_registers = Phys::sgprs(0, 0);
                add(set_reg(inst), no_registers, gaps.hardware_register_to_use.wait_states());
            }
            Unit::Salu if info.is(OpFlags::CALL) => {}
            Unit::Salu if info.writes.contains(Implicit::M0) || inst.writes(Phys::M0) => {
                add(Cause::ScalarWriteOfM0, Phys::M0, gaps.m0_to_use.wait_states());
            }
            Unit::Salu | Unit::Pseudo => {
                for regs in inst.written_registers() {
                    add(Cause::SaluResult, regs, gaps.descriptor_to_scalar_load.wait_states());
                }
            }
            Unit::Vmem if info.is(OpFlags::STORES) => {
                if let Some(regs) = wide_store_data(inst) {
                    add(Cause::WideStoreData, regs, self.store_data_reach(inst));
                }
            }
            _ => {}
        }
    }

    /// What the last instruction before a call or a return may have left.
    pub fn after_jump(&self) -> Triggers {
        let reach = self.target.gaps().descriptor_to_scalar_load.wait_states();
        let any_sgpr = Trigger { cause: Cause::SaluResult, regs: Phys::sgprs(0, 106), reach, ..Trigger::AFTER_JUMP };
        [Trigger::AFTER_JUMP, any_sgpr].into_iter().filter(|trigger| trigger.reach > 0).collect()
    }

    /// How long a VALU instruction's result in vector registers matters.
    #[inline]
    fn result_reach(&self, inst: &Inst, regs: Phys) -> u8 {
        if inst.op.info().is(OpFlags::DOT) {
            self.vgpr_reach.max(self.target.gaps().dot_product_to_use.wait_states())
        } else if regs.file == RegFile::Accum && !self.target.has(Feature::UnifiedVgprs) {
            self.vgpr_reach.max(distances::AGPR_TO_READER)
        } else {
            self.vgpr_reach
        }
    }

    /// Fetching a scalar offset takes one wait state. That leaves one on gfx942, although its manual asks for none.
    fn store_data_reach(&self, inst: &Inst) -> u8 {
        let is_buffer = matches!(inst.op.info().format, Format::Mubuf | Format::Mtbuf);
        let fetches_offset = is_buffer && inst.uses().get(2).is_some_and(|offset| offset.phys().is_some());
        self.target.gaps().store_data_to_overwrite.wait_states().saturating_sub(fetches_offset.into())
    }

    /// Adds a trigger for each VALU result that `inst` keeps from being forwarded, by issuing right after it.
    #[inline]
    pub fn add_shadowed_by(&self, inst: &Inst, triggers: &mut Triggers) {
        let info = inst.op.info();
        let shadows = match inst.op {
            Opcode::v_accvgpr_read_b32 | Opcode::v_accvgpr_write_b32 => !self.target.has(Feature::UnifiedVgprs),
            _ => {
                info.unit == Unit::Matrix && info.is(OpFlags::DOUBLE) && self.target.has(Feature::DoubleMatrixShadowBug)
            }
        };
        if !shadows {
            return;
        }
        let reach = self.target.gaps().shadowed_result_to_memory.wait_states();
        for index in 0..triggers.len() {
            let trigger = triggers[index];
            if trigger.age == 0 && trigger.is_vector_result() {
                triggers.push(Trigger { cause: Cause::ShadowedResult, reach, ..trigger });
            }
        }
    }
}

fn set_reg(inst: &Inst) -> Cause {
    const VSKIP_BIT: u32 = 28;
    let field = HardwareField::unpack(inst.immediate());
    let skips_vector_code = field.register == HardwareField::MODE && field.has_bit(VSKIP_BIT);
    Cause::SetReg { register: field.register as u8, skips_vector_code }
}

fn wide_store_data(inst: &Inst) -> Option<Phys> {
    let data = match inst.op.info().format {
        Format::Mubuf | Format::Mtbuf => inst.uses().get(3),
        _ => inst.uses().get(1),
    };
    data?.phys().filter(|regs| regs.file != RegFile::Scalar && regs.len > 2)
}

/// Whether the result goes to another part of its register than the lowest.
fn moves_result(inst: &Inst) -> bool {
    use Opcode::*;
    match (inst.op, inst.mods.extra) {
        (_, Extra::Sdwa(sdwa)) => sdwa.dst != Select::Dword,
        (v_fma_mixhi_f16 | v_mad_mixhi_f16, _) => true,
        (v_cvt_sr_fp8_f32 | v_cvt_sr_bf8_f32, _) => inst.mods.op_sel & 0b1100 != 0,
        // LLVM has the conversions to 4-bit floats wait whichever byte they write.
        (op, _) if op.info().is(OpFlags::PICKS_BYTE) => true,
        (op, _) => op.info().format == Format::Vop3 && inst.mods.op_sel & 0b1000 != 0,
    }
}
