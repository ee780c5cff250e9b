//! Checks the instructions of a block, each against its row of the opcode table and against its place.

use crate::{
    Accepts, BlockData, Condition, Function, Implicit, Inst, OpFlags, Opcode, Operand, Phys, RegClass, RegFile,
};

impl Function {
    pub(super) fn verify_block(&self, data: &BlockData) -> Result<(), String> {
        let mut has_scc = false;
        for (section, is_body) in [(&data.prologue, false), (&data.body, true), (&data.epilogue, false)] {
            for inst in section {
                let in_full = |fault| format!("{fault}: {}", self.display_inst(inst));
                if inst.op.info().reads.contains(Implicit::SCC) && !has_scc {
                    return Err(in_full("SCC has not been written"));
                }
                self.verify_operands(inst).map_err(in_full)?;
                self.verify_place(inst, is_body).map_err(in_full)?;
                has_scc |= inst.op.info().writes.contains(Implicit::SCC);
            }
        }
        if data.condition == Some(Condition::Scc) && !has_scc { Err("the branch has no SCC".into()) } else { Ok(()) }
    }

    fn class_of(&self, operand: &Operand) -> Option<RegClass> {
        self.registers.parts(operand).first().map(|&first| self.registers.class(first))
    }

    fn verify_place(&self, inst: &Inst, is_body: bool) -> Result<(), &'static str> {
        let names_exec = |operand: &Operand| operand.phys().is_some_and(|register| register.overlaps(Phys::EXEC));
        let is_vector = |operand| self.class_of(operand).is_some_and(|class| class.file() != RegFile::Scalar);
        if is_body && (inst.op.info().writes.contains(Implicit::EXEC) || inst.defs().iter().any(names_exec)) {
            return Err("a body changes exec");
        }
        if !is_body && inst.operands.iter().any(is_vector) { Err("exec is not settled here") } else { Ok(()) }
    }

    fn verify_operands(&self, inst: &Inst) -> Result<(), &'static str> {
        for operand in &inst.operands {
            if self
                .registers
                .parts(operand)
                .iter()
                .any(|&part| Some(self.registers.class(part)) != self.class_of(operand))
            {
                return Err("an operand mixes classes");
            }
        }
        let info = inst.op.info();
        if inst.op == Opcode::p_copy && (inst.defs().len() != 1 || inst.uses().len() != 1) {
            return Err("a copy has one result and one input");
        }
        if inst.op == Opcode::p_asm && !matches!(inst.uses(), [.., Operand::Asm(id)] if self.asms.is_valid(*id)) {
            return Err("the last input names no inline assembly");
        }
        if info.is(OpFlags::FREE_OPERANDS) {
            return Ok(());
        }
        if !self.subtarget.supports(inst.op) {
            return Err("the processor lacks this instruction");
        }
        if inst.uses().len() < info.uses().len() || inst.def_count() > info.defs().len() {
            return Err("the number of operands is wrong");
        }
        let is_whole_wave = |operand| self.class_of(operand) == Some(RegClass::WholeWave);
        if let (true, [result, .., tied]) = (inst.is_tied(), &inst.operands[..])
            && self.class_of(tied).is_some()
            && is_whole_wave(result) != is_whole_wave(tied)
        {
            return Err("a tied input is not of its result's class");
        }
        let kinds =
            (0..inst.def_count()).map(|at| inst.def_kind(at)).chain((0..inst.uses().len()).map(|at| inst.use_kind(at)));
        for (operand, kind) in inst.operands.iter().zip(kinds) {
            let Some(class) = self.class_of(operand) else { continue };
            // Accumulators move to AGPRs during allocation.
            let files = if class.file() == RegFile::Scalar { Accepts::SGPR } else { Accepts::VGPR | Accepts::AGPR };
            if !self.subtarget.accepts(kind).intersects(files)
                || self.registers.parts(operand).len() != self.subtarget.dwords(kind).into()
            {
                return Err("an operand has the wrong file or width");
            }
        }
        Ok(())
    }
}
