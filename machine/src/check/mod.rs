//! Whether an allocated instruction is one that the processor has. It is if:
//!
//! - the processor supports its opcode, and it has the operands that the opcode's row lists;
//! - each operand is of a kind, width and alignment that its place accepts;
//! - a tied input is in the result's registers, and no input is under a result that is written early;
//! - it has at most one literal, in an encoding with room for one, and keeps to the constant bus's limit;
//! - its offset fits, and it has only the modifiers that its opcode and encoding have.

mod graphics;
mod modifiers;
mod operands;

use crate::{Format, Inst, ModFlags, OpFlags, OpInfo, Operand, Subtarget, Unit};

type Verdict = Result<(), String>;

/// Returns the message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}
use require;

/// The error says what is wrong, and does not repeat the instruction.
pub fn check_inst(inst: &Inst, target: &Subtarget) -> Result<(), String> {
    let info = inst.op.info();
    require!(target.supports(inst.op), "{} does not have {}", target.name(), inst.op.name());
    let is_virtual = |operand: &Operand| matches!(operand, Operand::Virt(_) | Operand::Tuple(_));
    require!(!inst.operands.iter().any(is_virtual), "an operand has no physical register");
    if info.is(OpFlags::FREE_OPERANDS) {
        return Ok(());
    }
    let checker = Checker { inst, info, target };
    checker.counts()?;
    checker.operands()?;
    checker.modifiers()
}

struct Checker<'a> {
    inst: &'a Inst,
    info: &'static OpInfo,
    target: &'a Subtarget,
}

impl Checker<'_> {
    fn counts(&self) -> Verdict {
        let (inst, info) = (self.inst, self.info);
        let lacks_result = match info.format {
            Format::Ds => false,
            Format::Mubuf | Format::Global | Format::Scratch if inst.mods.has(ModFlags::LDS) => true,
            _ => info.is(OpFlags::ATOMIC) && inst.def_count() == 0,
        };
        let results = if lacks_result { 0 } else { info.defs().len() };
        require!(inst.def_count() == results, "there are {} results, not {results}", inst.def_count());
        if info.format == Format::Mimg && inst.uses().len() >= info.uses().len() {
            return Ok(());
        }
        let may_keep_old_value = (info.unit == Unit::Valu || inst.returns_status())
            && !info.is(OpFlags::ATOMIC)
            && !info.is(OpFlags::TIED)
            && inst.defs().first().is_some_and(|result| result.is_in(crate::RegFile::Vector));
        let (inputs, wanted) = (inst.uses().len(), info.uses().len());
        require!(
            inputs == wanted || (may_keep_old_value && inputs == wanted + 1),
            "there are {inputs} inputs, not {wanted}"
        );
        Ok(())
    }
}
