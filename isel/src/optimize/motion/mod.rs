//! Moves arithmetic between blocks: out of the loops that need not repeat it, and down to the block that reads it.

mod hoist;
mod sink;

use crate::Assigned;
use crate::legal::{Op, Ty, Value};
use gcnc_machine::{Implicit, Unit};

pub fn move_code(function: &mut Assigned) {
    let body = &function.legal.body;
    // Whole-wave mode is found by walking back from its ends, and must not come to span other code.
    if body.blocks.len() == 1 || body.insts().any(|inst| matches!(body[inst].op, Op::WholeWave)) {
        return;
    }
    let has_steady_mode = function.has_steady_mode();
    let mut motion = Motion { function, has_steady_mode };
    motion.hoist();
    motion.sink();
}

struct Motion<'a> {
    function: &'a mut Assigned,
    has_steady_mode: bool,
}

impl Motion<'_> {
    /// Loads stay: earlier they could fault, and later they would be waited for.
    fn can_move(&self, inst: Value) -> bool {
        match self.function.legal.body[inst].op {
            Op::Load(_) | Op::Read(_) => false,
            op @ Op::Machine(opcode, ..) => {
                let info = opcode.info();
                let is_arithmetic = op.is_pure() && !info.accesses_memory() && info.unit != Unit::Matrix;
                let reads_state =
                    info.reads.contains(Implicit::M0) || (info.reads.contains(Implicit::MODE) && !self.has_steady_mode);
                is_arithmetic && !reads_state
            }
            op => op.is_pure(),
        }
    }

    fn is_constant(&self, value: Value) -> bool {
        matches!(self.function.legal.body[value].op, Op::Const(_) | Op::Undef | Op::Absent)
    }

    /// Whether it only names the registers of other values, and is no instruction.
    fn is_alias(&self, value: Value) -> bool {
        matches!(self.function.legal.body[value].op, Op::Compose | Op::Extract(_) | Op::Flag)
    }

    /// The registers that a value holds, in VGPRs. An SGPR counts for a fraction, as there are more to spare.
    fn weight(&self, value: Value) -> f32 {
        const SGPR_WEIGHT: f32 = 0.25;
        match self.function.legal.body[value].ty {
            _ if self.is_constant(value) => 0.0,
            Ty::Bool => SGPR_WEIGHT * self.function.target.mask_dwords() as f32,
            Ty::Dwords(count) if self.function.is_vector(value) => count.into(),
            Ty::Dwords(count) => SGPR_WEIGHT * f32::from(count),
        }
    }
}
