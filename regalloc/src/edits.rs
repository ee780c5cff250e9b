//! Changes to a function, applied together so that its instructions keep their numbers until then.

use crate::liveness::InstIndex;
use gcnc_machine::{Function, Inst, Operand, VReg};

/// Sorted by when they apply.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Before,
    Itself,
    After,
}

enum Edit {
    Insert(Inst),
    Remove,
    RenameUses(VReg, VReg),
    RenameDefs(VReg, VReg),
    SetOperand(usize, Operand),
}

#[derive(Default)]
pub struct Edits(Vec<(InstIndex, Stage, Edit)>);

impl Edits {
    pub fn before(&mut self, at: InstIndex, inst: Inst) {
        self.0.push((at, Stage::Before, Edit::Insert(inst)));
    }

    pub fn after(&mut self, at: InstIndex, inst: Inst) {
        self.0.push((at, Stage::After, Edit::Insert(inst)));
    }

    pub fn remove(&mut self, at: InstIndex) {
        self.0.push((at, Stage::Itself, Edit::Remove));
    }

    pub fn rename(&mut self, at: InstIndex, is_use: bool, from: VReg, to: VReg) {
        self.0.push((at, Stage::Itself, if is_use { Edit::RenameUses(from, to) } else { Edit::RenameDefs(from, to) }));
    }

    pub fn set_operand(&mut self, at: InstIndex, position: usize, operand: Operand) {
        self.0.push((at, Stage::Itself, Edit::SetOperand(position, operand)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What is inserted stays in its instruction's section of the block, and so under the same exec.
    pub fn apply(mut self, function: &mut Function) {
        self.0.sort_by_key(|&(at, stage, _)| (at, stage));
        let mut edits = self.0.into_iter().peekable();
        let mut index = InstIndex(0);
        for block in function.blocks.values_mut() {
            index = index.next();
            for section in block.sections_mut() {
                let end = InstIndex(index.0 + section.len() as u32);
                if edits.peek().is_none_or(|edit| edit.0 >= end) {
                    index = end;
                    continue;
                }
                for mut inst in std::mem::replace(section, Vec::with_capacity(section.len() * 5 / 4 + 4)) {
                    let (defs, mut keep) = (inst.def_count(), true);
                    let mut rename = |operands: &mut [Operand], from, to| {
                        for operand in operands {
                            *operand = function.registers.map(*operand, |vreg| if vreg == from { to } else { vreg });
                        }
                    };
                    while let Some((_, _, edit)) = edits.next_if(|edit| edit.0 == index && edit.1 != Stage::After) {
                        match edit {
                            Edit::Insert(new) => section.push(new),
                            Edit::Remove => keep = false,
                            Edit::RenameUses(from, to) => rename(&mut inst.operands[defs..], from, to),
                            Edit::RenameDefs(from, to) => rename(&mut inst.operands[..defs], from, to),
                            Edit::SetOperand(position, operand) => inst.operands[position] = operand,
                        }
                    }
                    section.extend(keep.then_some(inst));
                    while let Some((_, _, Edit::Insert(new))) = edits.next_if(|edit| edit.0 == index) {
                        section.push(new);
                    }
                    index = index.next();
                }
            }
        }
    }
}
