//! What allocation decides, and rewriting carries out.

use crate::pool::Number;
use cranelift_entity::EntityRef;
use gcnc_machine::{Function, Phys, RegClass, VReg};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;

/// Where every virtual register has gone.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assignment {
    /// For each virtual register, the number of its register, or the index of its slot or whole-wave register.
    pub(crate) numbers: Vec<Number>,
    /// The VGPRs of the whole-wave values, and then the *lane registers*, whose lanes hold SGPRs.
    pub(crate) whole_wave: Vec<u8>,
    /// The index of the first lane register in `whole_wave`, which is also the number of whole-wave values.
    pub(crate) first_lane_register: usize,
    /// The SGPRs that a callable function must give back. They get the first lanes, and the scalar slots the next.
    pub(crate) saved_sgprs: Vec<u8>,
    pub(crate) scalar_slots: usize,
    pub(crate) vector_slots: usize,
    /// One past the highest VGPR, and the AGPRs if they come from the same file.
    pub(crate) vector_registers: u16,
    /// The AGPRs that stand in for the first vector slots.
    pub(crate) slot_agprs: Range<u16>,
    /// Kept free for long branches, and for exec while an SGPR goes to memory.
    pub(crate) spare_sgprs: Option<Phys>,
    /// The registers whose values have been given slots.
    pub spilled: Vec<VReg>,
}

/// One lane of a VGPR, which holds an SGPR.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lane {
    pub vgpr: Phys,
    pub index: u32,
}

impl Assignment {
    /// The vector registers that the function takes, and would take for what it spills.
    pub fn vector_demand(&self) -> u32 {
        u32::from(self.vector_registers) + self.vector_slots as u32
    }

    /// A register that no instruction mentions has 0.
    pub(crate) fn number(&self, vreg: VReg) -> Number {
        self.numbers.get(vreg.index()).copied().unwrap_or(0)
    }

    /// The registers that values of a class have got, in order.
    pub(crate) fn used(&self, function: &Function, class: RegClass) -> Vec<u8> {
        let vregs = function.registers.vregs.iter().filter(|(_, data)| data.class == class);
        BTreeSet::from_iter(vregs.map(|(vreg, _)| self.number(vreg) as u8)).into_iter().collect()
    }

    /// The callee-saved registers that values of a class have got, or that a callee of another convention overwrites.
    pub(crate) fn callee_saved(&self, function: &Function, class: RegClass) -> Vec<u8> {
        let file = class.file();
        let frame = &function.frame;
        let mut is_used = [false; 256];
        for (vreg, _) in function.registers.vregs.iter().filter(|(_, data)| data.class == class) {
            is_used[usize::from(self.number(vreg))] = true;
        }
        let is_overwritten = |number: u16| {
            is_used[usize::from(number)] || frame.across_calls.is_some_and(|kept| !kept.has(file, number))
        };
        let numbers = 0..function.subtarget.register_count(file) as u16;
        let lost = numbers.filter(|&number| is_overwritten(number) && frame.for_caller.has(file, number));
        lost.map(|number| number as u8).collect()
    }

    /// How many SGPRs the lane registers can hold.
    pub(crate) fn lane_count(&self, function: &Function) -> usize {
        (self.whole_wave.len() - self.first_lane_register) * function.subtarget.wave_size() as usize
    }

    /// Counts through the lanes of all the lane registers.
    pub(crate) fn lane(&self, function: &Function, position: usize) -> Option<Lane> {
        let wave_size = function.subtarget.wave_size() as usize;
        let &vgpr = self.whole_wave.get(self.first_lane_register + position / wave_size)?;
        Some(Lane { vgpr: Phys::vgprs(vgpr, 1), index: (position % wave_size) as u32 })
    }
}
