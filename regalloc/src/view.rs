//! A function as regalloc2 sees it: one block, which does nothing but begin and end the lives of one window's values.
//!
//! Live ranges already say which values meet, so the view needs neither the function's branches nor its other uses.

use crate::points::Point;
use crate::ranges::Segment;
use regalloc2 as ra;

/// The most registers that a class of regalloc2's can have.
pub const WINDOW: usize = 64;
/// The last register of the `Int` class is regalloc2's invalid one.
pub const CLASS: ra::RegClass = ra::RegClass::Float;

/// At one point, lives end before others begin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Ends,
    Begins,
}

#[derive(Clone, Copy)]
struct Event {
    point: Point,
    change: Change,
    value: u32,
}

impl Event {
    /// The fields in their order, as one number, which is quicker to sort by.
    fn rank(&self) -> u64 {
        (self.point.index() as u64) << 32 | (self.change as u64) << 31 | u64::from(self.value)
    }
}

/// Its values below `WINDOW` stand for what is already placed in those registers, and the rest for what is to be placed.
#[derive(Default)]
pub struct View {
    events: Vec<Event>,
    pub operands: Vec<ra::Operand>,
    /// Where each instruction's operands end.
    inst_ends: Vec<u32>,
    value_count: usize,
}

impl View {
    pub fn clear(&mut self) {
        self.events.clear();
        self.operands.clear();
        self.inst_ends.clear();
        self.value_count = WINDOW;
    }

    /// The segments must be in order. Those that meet or overlap become one.
    pub fn add(&mut self, value: usize, segments: impl IntoIterator<Item = Segment>) {
        self.value_count = self.value_count.max(value + 1);
        let value = value as u32;
        for Segment { start, end, .. } in segments {
            match self.events.last_mut() {
                Some(last) if last.value == value && last.point >= start => last.point = last.point.max(end),
                _ => self.events.extend([
                    Event { point: start, change: Change::Begins, value },
                    Event { point: end, change: Change::Ends, value },
                ]),
            }
        }
    }

    /// Makes the instructions, which take turns to write some values and to read some for the last time.
    pub fn finish(&mut self) {
        self.events.sort_unstable_by_key(Event::rank);
        for inst in self.events.chunk_by(|a, b| a.change == b.change) {
            self.operands.extend(inst.iter().copied().map(operand_for));
            self.inst_ends.push(self.operands.len() as u32);
        }
        // The return.
        self.inst_ends.push(self.operands.len() as u32);
    }
}

fn operand_for(event: Event) -> ra::Operand {
    use ra::{OperandConstraint::*, OperandKind::*, OperandPos::*};
    let value = event.value as usize;
    let constraint = if value < WINDOW { FixedReg(ra::PReg::new(value, CLASS)) } else { Any };
    let (kind, position) = match event.change {
        Change::Ends => (Use, Early),
        Change::Begins => (Def, Late),
    };
    ra::Operand::new(ra::VReg::new(value, CLASS), constraint, kind, position)
}

impl ra::Function for View {
    fn num_insts(&self) -> usize {
        self.inst_ends.len()
    }

    fn num_blocks(&self) -> usize {
        1
    }

    fn entry_block(&self) -> ra::Block {
        ra::Block::new(0)
    }

    fn block_insns(&self, _: ra::Block) -> ra::InstRange {
        ra::InstRange::new(ra::Inst::new(0), ra::Inst::new(self.num_insts()))
    }

    fn block_succs(&self, _: ra::Block) -> &[ra::Block] {
        &[]
    }

    fn block_preds(&self, _: ra::Block) -> &[ra::Block] {
        &[]
    }

    fn block_params(&self, _: ra::Block) -> &[ra::VReg] {
        &[]
    }

    fn is_ret(&self, inst: ra::Inst) -> bool {
        inst.index() + 1 == self.num_insts()
    }

    fn is_branch(&self, _: ra::Inst) -> bool {
        false
    }

    fn branch_blockparams(&self, _: ra::Block, _: ra::Inst, _: usize) -> &[ra::VReg] {
        &[]
    }

    #[inline]
    fn inst_operands(&self, inst: ra::Inst) -> &[ra::Operand] {
        let start = inst.index().checked_sub(1).map_or(0, |before| self.inst_ends[before]);
        &self.operands[start as usize..self.inst_ends[inst.index()] as usize]
    }

    fn inst_clobbers(&self, _: ra::Inst) -> ra::PRegSet {
        ra::PRegSet::empty()
    }

    fn num_vregs(&self) -> usize {
        self.value_count
    }

    fn spillslot_size(&self, _: ra::RegClass) -> usize {
        1
    }

    fn allow_multiple_vreg_defs(&self) -> bool {
        true
    }
}
