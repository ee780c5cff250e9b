//! Checks a function before allocation:
//!
//! - an instruction has the operands that its row lists, each in a register file that it accepts;
//! - the registers of one operand are of one class;
//! - exec changes only in prologues and epilogues, and those mention no vector register;
//! - SCC is written in a block before it is read there.

use super::{BlockData, Condition, Function, RegClass};
use crate::{Accepts, Implicit, Inst, OpFlags, Opcode, Operand, Phys, RegFile};

impl Function {
    pub fn verify(&self) -> Result<(), String> {
        self.blocks
            .iter()
            .try_for_each(|(block, data)| self.verify_block(data).map_err(|fault| format!("{block}: {fault}")))
    }

    fn verify_block(&self, data: &BlockData) -> Result<(), String> {
        let mut has_scc = false;
        for (section, is_body) in [(&data.prologue, false), (&data.body, true), (&data.epilogue, false)] {
            for inst in section {
                let fault = match inst.op.info().reads.contains(Implicit::SCC) && !has_scc {
                    true => Err("SCC has not been written"),
                    false => self.verify_operands(inst).and_then(|()| self.verify_place(inst, is_body)),
                };
                fault.map_err(|fault| format!("{fault}: {}", inst.display(&self.subtarget, self.registers.pool())))?;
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
        if inst.op == Opcode::p_copy || info.is(OpFlags::FREE_OPERANDS) {
            return Ok(());
        }
        if !self.subtarget.supports(inst.op) {
            return Err("the processor lacks this instruction");
        }
        if inst.uses().len() < info.uses().len() || inst.def_count() > info.defs().len() {
            return Err("the number of operands is wrong");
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
