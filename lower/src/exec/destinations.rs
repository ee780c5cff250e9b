//! Where lanes may wait for very many blocks at once, each notes its block in a VGPR instead of being in its mask.
//!
//! The register is a whole-wave one, as it must outlast blocks that its lanes do not pass through.

use cranelift_entity::EntityRef;
use gcnc_machine::{Block, Function, Inst, Opcode, Operand, RegClass};

/// More masks than this, gathered since one block, cost more than the VGPR does.
pub const MOST_MASKS: usize = 16;

#[derive(Clone, Copy)]
pub struct Destinations {
    register: Operand,
}

impl Destinations {
    pub fn new(function: &mut Function) -> Self {
        Self { register: Operand::Virt(function.registers.fresh(RegClass::WholeWave)) }
    }

    /// For the function's entry.
    pub fn declare(self) -> Inst {
        Inst::new(Opcode::p_undef, &[self.register], &[])
    }

    /// Sends the active lanes whose bit in `lanes` equals `taken` to `target`. Nowhere is block 0, which no edge leads to.
    pub fn send(self, function: &mut Function, target: Option<Block>, lanes: Operand, taken: bool) -> [Inst; 2] {
        let number = function.registers.fresh(RegClass::WholeWave);
        let new = Operand::Virt(number);
        let old = self.register;
        let sources = if taken { [old, new, lanes] } else { [new, old, lanes] };
        [
            Inst::copy(number, Operand::Imm(target.map_or(0, |block| block.index() as u32))),
            Inst::new(Opcode::v_cndmask_b32, &[old], &sources),
        ]
    }

    /// Puts the active lanes that are bound for `block` in `mask`.
    pub fn find(self, function: &mut Function, block: Block, mask: Operand) -> Vec<Inst> {
        let number = function.registers.fresh(RegClass::Scalar);
        vec![
            Inst::copy(number, Operand::Imm(block.index() as u32)),
            Inst::new(Opcode::v_cmp_eq_u32, &[mask], &[Operand::Virt(number), self.register]),
        ]
    }
}
