//! Changes to a function, applied together so that its instructions keep their numbers until then.

use crate::points::{InstIndex, Point};
use gcnc_machine::{Function, Inst, Operand, Registers, VReg};

/// Where an edit is, relative to its instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Before,
    Itself,
    After,
}

enum Change {
    Insert(Inst),
    Remove,
    RenameUses { from: VReg, to: VReg },
    RenameDefs { from: VReg, to: VReg },
    SetOperand { position: usize, operand: Operand },
}

struct Edit {
    at: InstIndex,
    side: Side,
    change: Change,
}

#[derive(Default)]
pub struct Edits {
    list: Vec<Edit>,
}

impl Edits {
    pub fn before(&mut self, at: InstIndex, inst: Inst) {
        self.list.push(Edit { at, side: Side::Before, change: Change::Insert(inst) });
    }

    pub fn after(&mut self, at: InstIndex, inst: Inst) {
        self.list.push(Edit { at, side: Side::After, change: Change::Insert(inst) });
    }

    pub fn remove(&mut self, at: InstIndex) {
        self.list.push(Edit { at, side: Side::Itself, change: Change::Remove });
    }

    /// Among the inputs or among the results, whichever `point` belongs to.
    pub fn rename(&mut self, point: Point, from: VReg, to: VReg) {
        let change = if point.is_use() { Change::RenameUses { from, to } } else { Change::RenameDefs { from, to } };
        self.list.push(Edit { at: point.inst(), side: Side::Itself, change });
    }

    pub fn set_operand(&mut self, at: InstIndex, position: usize, operand: Operand) {
        self.list.push(Edit { at, side: Side::Itself, change: Change::SetOperand { position, operand } });
    }

    /// What is inserted stays in its instruction's section of the block, and so under the same exec.
    pub fn apply(mut self, function: &mut Function) {
        if self.list.is_empty() {
            return;
        }
        self.list.sort_by_key(|edit| (edit.at, edit.side));
        let mut rest = self.list.into_iter();
        let mut start = InstIndex::new(0);
        for block in function.blocks.values_mut() {
            start = start.next();
            for section in block.sections_mut() {
                let end = InstIndex::new(start.index() + section.len());
                let count = rest.as_slice().partition_point(|edit| edit.at < end);
                if count > 0 {
                    let old = std::mem::replace(section, Vec::with_capacity(section.len() + count));
                    edit_section(old, start, rest.by_ref().take(count), &mut function.registers, section);
                }
                start = end;
            }
        }
    }
}

fn edit_section(
    old: Vec<Inst>,
    start: InstIndex,
    edits: impl Iterator<Item = Edit>,
    registers: &mut Registers,
    new: &mut Vec<Inst>,
) {
    let mut edits = edits.peekable();
    let mut rename = |operands: &mut [Operand], from, to| {
        for operand in operands {
            *operand = registers.map(*operand, |vreg| if vreg == from { to } else { vreg });
        }
    };
    let mut at = start;
    for mut inst in old {
        let def_count = inst.def_count();
        let mut stays = true;
        while let Some(edit) = edits.next_if(|edit| edit.at == at && edit.side != Side::After) {
            match edit.change {
                Change::Insert(before) => new.push(before),
                Change::Remove => stays = false,
                Change::RenameUses { from, to } => rename(&mut inst.operands[def_count..], from, to),
                Change::RenameDefs { from, to } => rename(&mut inst.operands[..def_count], from, to),
                Change::SetOperand { position, operand } => inst.operands[position] = operand,
            }
        }
        if stays {
            new.push(inst);
        }
        while let Some(Edit { change: Change::Insert(after), .. }) = edits.next_if(|edit| edit.at == at) {
            new.push(after);
        }
        at = at.next();
    }
}
