//! Operations on lane masks, whatever the wave size.

use super::{Function, RegClass};
use crate::{Opcode, Operand, Phys, Subtarget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskOp {
    Mov,
    And,
    /// `a & !b`
    AndNot,
    Or,
    /// `a | !b`
    OrNot,
    Xor,
    Select,
    /// The whole of each quad that has a lane in the operand.
    WholeQuads,
    /// Sets SCC if the two differ.
    Differs,
    /// Saves exec and keeps the lanes of the operand.
    SaveAnd,
    /// Saves exec and drops the lanes of the operand.
    SaveAndNot,
    SaveOr,
}

impl Subtarget {
    pub fn mask_dwords(&self) -> usize {
        self.wave_size() as usize / 32
    }

    pub fn exec(&self) -> Operand {
        Operand::Phys(Phys { len: self.mask_dwords() as u8, ..Phys::EXEC })
    }

    pub fn vcc(&self) -> Operand {
        Operand::Phys(Phys { len: self.mask_dwords() as u8, ..Phys::VCC })
    }

    pub fn mask_op(&self, op: MaskOp) -> Opcode {
        use Opcode::*;
        let by_width = match op {
            MaskOp::Mov => [s_mov_b32, s_mov_b64],
            MaskOp::And => [s_and_b32, s_and_b64],
            MaskOp::AndNot => [s_andn2_b32, s_andn2_b64],
            MaskOp::Or => [s_or_b32, s_or_b64],
            MaskOp::OrNot => [s_orn2_b32, s_orn2_b64],
            MaskOp::Xor => [s_xor_b32, s_xor_b64],
            MaskOp::Select => [s_cselect_b32, s_cselect_b64],
            MaskOp::WholeQuads => [s_wqm_b32, s_wqm_b64],
            MaskOp::Differs => [s_cmp_lg_u32, s_cmp_lg_u64],
            MaskOp::SaveAnd => [s_and_saveexec_b32, s_and_saveexec_b64],
            MaskOp::SaveAndNot => [s_andn1_saveexec_b32, s_andn1_saveexec_b64],
            MaskOp::SaveOr => [s_or_saveexec_b32, s_or_saveexec_b64],
        };
        by_width[self.mask_dwords() - 1]
    }
}

impl Function {
    pub fn fresh_mask(&mut self) -> Operand {
        self.registers.fresh_operand(RegClass::Scalar, self.subtarget.mask_dwords())
    }
}
