//! Whether an allocated instruction is one that the processor has. It is if:
//!
//! - the processor supports its opcode, and it has the operands that the opcode's row lists;
//! - each operand is of a kind, width and alignment that its place accepts;
//! - a tied input is in the result's registers, and no input is under a result that is written early;
//! - it has at most one literal, in an encoding with room for one, and keeps to the constant bus's limit;
//! - its offset fits, and it has only the modifiers that its opcode and encoding have.

mod checker;
mod graphics;
mod modifiers;
mod operands;

use crate::{Inst, OpFlags, Opcode, Subtarget};
use checker::{Checker, require};

/// The error says what is wrong, and does not repeat the instruction.
pub fn check_inst(inst: &Inst, target: &Subtarget) -> Result<(), String> {
    let info = inst.op.info();
    require!(target.supports(inst.op), "{} does not have {}", target.name(), inst.op.name());
    require!(!inst.operands.iter().any(|operand| operand.is_virtual()), "an operand has no physical register");
    if inst.op == Opcode::p_dual {
        let [x, y] = inst.dual_halves().ok_or("its operands are not those of its two operations")?;
        check_inst(&x, target)?;
        check_inst(&y, target)?;
        require!(x.paired_with(&y, target).as_ref() == Some(inst), "its two operations cannot issue together");
    }
    if info.is(OpFlags::FREE_OPERANDS) {
        return Ok(());
    }
    let checker = Checker { inst, info, target };
    checker.counts()?;
    checker.operands()?;
    checker.modifiers()
}
