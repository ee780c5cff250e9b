//! Moves registers to and from the frame, and finds the temporary VGPRs that this takes.
//!
//! A temporary is a dead register if one is known. Otherwise a live one is borrowed, and kept meanwhile in an emergency
//! slot, whose offset needs no temporary. Nothing here touches SCC, and all of it is harmless when exec is zero.

use crate::moves::{Address, Direction, MAX_OFFSET, access_scratch, move_dword};
use gcnc_machine::{Feature, Frame, Inst, MaskOp, Operand, Phys, RegFile, Subtarget};

/// Serves for one move.
pub struct Scavenger<'a> {
    target: Subtarget,
    frame: &'a mut Frame,
    code: &'a mut Vec<Inst>,
    /// A VGPR that holds nothing in the active lanes.
    dead: Option<Phys>,
    /// The VGPRs that may not be borrowed: those that are being moved, and those that are temporaries already.
    busy: Vec<Phys>,
    borrowed_count: u32,
}

impl<'a> Scavenger<'a> {
    pub fn new(target: Subtarget, frame: &'a mut Frame, code: &'a mut Vec<Inst>, dead: Option<Phys>) -> Self {
        Self { target, frame, code, dead, busy: Vec::new(), borrowed_count: 0 }
    }

    /// Runs `work` with a VGPR whose active lanes it may overwrite.
    fn with_temporary(&mut self, work: impl FnOnce(&mut Self, Phys)) {
        if let Some(dead) = self.dead.take() {
            self.busy.push(dead);
            return work(self, dead);
        }
        let victim = (0..).map(|number| Phys::vgprs(number, 1)).find(|vgpr| !self.busy.contains(vgpr));
        let victim = victim.expect("few registers are busy");
        let slot = self.frame.reserve_emergency_slots() + 4 * self.borrowed_count;
        self.busy.push(victim);
        self.borrowed_count += 1;
        self.access(Direction::Store, victim, None, slot);
        work(self, victim);
        self.access(Direction::Load, victim, None, slot);
    }

    fn access(&mut self, direction: Direction, data: Phys, index: Option<Phys>, offset: u32) {
        let address = Address { base: self.frame.base.register(), index, offset };
        self.code.push(access_scratch(&self.target, self.frame, direction, data, address));
    }

    /// Moves a VGPR or AGPR to or from `offset` in the frame.
    pub fn transfer(&mut self, direction: Direction, data: Phys, offset: u32) {
        self.busy.push(data);
        if data.file == RegFile::Accum && !self.target.has(Feature::UnifiedVgprs) {
            self.transfer_through_vgpr(direction, data, offset);
        } else if offset <= MAX_OFFSET {
            self.access(direction, data, None, offset);
        } else if direction == Direction::Load && data.file == RegFile::Vector {
            // A load's own register is free to hold the address.
            self.access_far(direction, data, data, offset);
        } else {
            self.with_temporary(|this, index| this.access_far(direction, data, index, offset));
        }
    }

    /// Puts the part of the offset that the instruction cannot hold in `index`.
    fn access_far(&mut self, direction: Direction, data: Phys, index: Phys, offset: u32) {
        self.code.push(move_dword(index, Operand::Imm(offset & !MAX_OFFSET)));
        self.access(direction, data, Some(index), offset & MAX_OFFSET);
    }

    /// For a register that memory instructions cannot name.
    fn transfer_through_vgpr(&mut self, direction: Direction, data: Phys, offset: u32) {
        self.with_temporary(|this, vgpr| match direction {
            Direction::Store => {
                this.code.push(move_dword(vgpr, Operand::Phys(data)));
                this.transfer(direction, vgpr, offset);
            }
            Direction::Load => {
                this.transfer(direction, vgpr, offset);
                this.code.push(move_dword(data, Operand::Phys(vgpr)));
            }
        });
    }

    /// Moves an SGPR to or from the frame through lane 0 of a VGPR, keeping exec in `spare` meanwhile.
    pub fn transfer_scalar(&mut self, direction: Direction, data: Phys, offset: u32, spare: Phys) {
        let mov = self.target.mask_op(MaskOp::Mov);
        let exec = self.target.exec();
        let spare = Operand::Phys(Phys { len: self.target.mask_dwords() as u8, ..spare });
        // Lane 0 may be waiting, and then even a dead register holds something there.
        self.dead = None;
        self.code.push(Inst::new(mov, &[spare], &[exec]));
        self.code.push(Inst::new(mov, &[exec], &[Operand::Imm(1)]));
        self.transfer_through_vgpr(direction, data, offset);
        self.code.push(Inst::new(mov, &[exec], &[spare]));
    }

    /// For processors that cannot copy one AGPR to another.
    pub fn copy_agpr(&mut self, to: Phys, from: Phys) {
        self.with_temporary(|this, vgpr| {
            this.code.push(move_dword(vgpr, Operand::Phys(from)));
            this.code.push(move_dword(to, Operand::Phys(vgpr)));
        });
    }
}
