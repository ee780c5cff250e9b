//! On gfx6 and gfx7, a scalar load may spoil `vccz` when it returns, and a write to half of VCC does not update it.
//! Only a write to all of VCC, with no load under way, puts it right.

use crate::error::Fault;
use crate::isa::control::Control;
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::operand::Source;
use crate::isa::register::{Span, common_register};
use crate::isa::usage::Unit;

#[derive(Default)]
pub struct Vccz {
    is_spoilt: bool,
}

impl Vccz {
    pub fn issue(&mut self, Instruction { op, usage, .. }: &Instruction, is_loading: bool) -> Result<(), Fault> {
        if self.is_spoilt && matches!(op, Op::Control(Control::Branch { on: Source::VccIsZero, .. })) {
            return Err("vccz may be wrong, as VCC has not been written whole since the last scalar load ended".into());
        }
        if matches!(usage.unit, Unit::ScalarMemory) {
            self.is_spoilt = true;
        } else if common_register(&usage.writes, &[Span::VCC]).is_some() {
            self.is_spoilt = is_loading || !usage.writes.contains(&Span::VCC);
        }
        Ok(())
    }
}
