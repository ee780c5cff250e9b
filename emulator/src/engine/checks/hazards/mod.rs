//! Wait states: the distances that software must keep between certain instructions (section 4.5 of the manuals).
//!
//! Each hazard is a function in `general` or `matrix`, and `lists` says which of them a processor has.

mod general;
mod lists;
mod matrix;
mod pair;

use std::rc::Rc;

use self::pair::Pair;
use crate::error::Fault;
use crate::isa::control::Control;
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::processor::HazardList;

/// An instruction that a later one may come too soon after.
struct Earlier {
    instruction: Rc<Instruction>,
    /// The wait state in which the next instruction issued.
    end: u64,
    /// The most wait states that it can ask for.
    reach: u8,
}

#[derive(Default)]
pub struct Hazards {
    /// The wait states that have passed.
    now: u64,
    recent: Vec<Earlier>,
}

impl Hazards {
    #[inline]
    pub fn issue(&mut self, instruction: &Rc<Instruction>, list: HazardList) -> Result<(), Fault> {
        if !lists::takes_part(list, &instruction.usage) {
            return Ok(());
        }
        let now = self.now;
        self.recent.retain(|earlier| now - earlier.end < earlier.reach.into());
        for earlier in &self.recent {
            if earlier.instruction.sketch.meets(instruction.sketch) {
                let mut pair = Pair::new(&earlier.instruction, instruction);
                lists::apply(list, &mut pair);
                pair.check(now - earlier.end)?;
            }
        }
        self.now += if let Op::Control(Control::Nop(count)) = instruction.op { count.into() } else { 1 };
        let reach = lists::reach(list, &instruction.usage);
        if reach > 0 {
            self.recent.push(Earlier { instruction: instruction.clone(), end: self.now, reach });
        }
        Ok(())
    }
}
