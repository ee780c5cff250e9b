//! Machine functions as text, for people to read.

use super::{Condition, Function, RegClass};
use crate::{Inst, Opcode};
use std::fmt;

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (block, data) in self.blocks.iter() {
            writeln!(f, "{block}: ; lanes to {:?}, wave to {:?}", data.lane_successors, data.wave_successors)?;
            for (mark, section) in [('<', &data.prologue), (' ', &data.body), ('>', &data.epilogue)] {
                for inst in section {
                    write!(f, " {mark}  {}", inst.display(&self.subtarget, self.registers.pool()))?;
                    self.describe_result(inst, f)?;
                }
            }
            match data.condition {
                Some(Condition::Scc) => writeln!(f, "    branch on scc")?,
                Some(Condition::Lanes(mask)) => writeln!(f, "    branch on {:?}", self.registers.parts(&mask))?,
                None => {}
            }
        }
        Ok(())
    }
}

impl Function {
    /// Ends the line with what a copy's opcode does not tell.
    fn describe_result(&self, inst: &Inst, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((to, _)) = inst.as_copy().filter(|_| inst.op == Opcode::p_copy) else { return writeln!(f) };
        match self.registers.vregs[to] {
            super::VRegData { class, fixed: Some(number) } => writeln!(f, " ; {class:?} {number}"),
            super::VRegData { class: RegClass::Vector, .. } => writeln!(f),
            super::VRegData { class, .. } => writeln!(f, " ; {class:?}"),
        }
    }
}
