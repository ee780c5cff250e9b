//! Moves registers to and from the frame, and finds the temporaries that this takes.
//!
//! Nothing here touches SCC, and all of it is harmless when exec is zero.

use gcnc_machine::{
    Feature, Frame, Inst, MaskOp, MemObject, ModFlags, Modifiers, Opcode, Operand, Phys, RegFile, Subtarget,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Store,
    Load,
}

/// The largest offset that every scratch instruction can hold.
pub const MAX_OFFSET: u32 = 4095;

/// One dword at `base + index + offset`.
pub fn access(
    target: &Subtarget,
    frame: &Frame,
    direction: Direction,
    data: Phys,
    base: Option<Phys>,
    index: Option<Phys>,
    offset: u32,
) -> Inst {
    let (data, vaddr) = (Operand::Phys(data), index.map_or(Operand::Off, Operand::Phys));
    let mut mods = Modifiers::offset(offset as i32);
    let mut inst = if target.has(Feature::ArchitectedFlatScratch) {
        let saddr = base.map_or(Operand::Off, Operand::Phys);
        match direction {
            Direction::Store => Inst::new(Opcode::scratch_store_dword, &[], &[vaddr, data, saddr]),
            Direction::Load => Inst::new(Opcode::scratch_load_dword, &[data], &[vaddr, saddr]),
        }
    } else {
        let (resource, soffset) =
            (Operand::Phys(frame.resource.registers), base.map_or(Operand::Imm(0), Operand::Phys));
        mods.flags.set(ModFlags::OFFEN, index.is_some());
        match direction {
            Direction::Store => Inst::new(Opcode::buffer_store_dword, &[], &[vaddr, resource, soffset, data]),
            Direction::Load => Inst::new(Opcode::buffer_load_dword, &[data], &[vaddr, resource, soffset]),
        }
    };
    inst.object = MemObject::Stack;
    inst.with(mods)
}

pub struct Scavenger<'a> {
    pub target: Subtarget,
    pub frame: &'a mut Frame,
    pub code: &'a mut Vec<Inst>,
    /// A VGPR that holds nothing in the active lanes.
    pub dead: Option<Phys>,
    /// The VGPRs that may not be borrowed: those that are being moved, and those that have been borrowed.
    pub busy: Vec<Phys>,
    pub borrowed: u32,
}

impl Scavenger<'_> {
    /// Runs `work` with a VGPR whose active lanes it may overwrite.
    fn with_temporary(&mut self, work: impl FnOnce(&mut Self, Phys)) {
        if let Some(dead) = self.dead.take() {
            self.busy.push(dead);
            return work(self, dead);
        }
        let victim = (0..).map(|number| Phys::vgprs(number, 1)).find(|vgpr| !self.busy.contains(vgpr));
        let victim = victim.expect("few registers are busy");
        let slot = self.frame.reserve_emergency_slots() + 4 * self.borrowed;
        self.busy.push(victim);
        self.borrowed += 1;
        self.access(Direction::Store, victim, None, slot);
        work(self, victim);
        self.access(Direction::Load, victim, None, slot);
    }

    fn access(&mut self, direction: Direction, data: Phys, index: Option<Phys>, offset: u32) {
        self.code.push(access(&self.target, self.frame, direction, data, self.frame.base.register(), index, offset));
    }

    /// Moves a VGPR or AGPR to or from `offset` in the frame.
    pub fn transfer(&mut self, direction: Direction, data: Phys, offset: u32) {
        self.busy.push(data);
        if data.file == RegFile::Accum && !self.target.has(Feature::UnifiedVgprs) {
            return self.with_temporary(|this, vgpr| {
                this.code.extend((direction == Direction::Store).then(|| move_dword(vgpr, Operand::Phys(data))));
                this.transfer(direction, vgpr, offset);
                this.code.extend((direction == Direction::Load).then(|| move_dword(data, Operand::Phys(vgpr))));
            });
        }
        if offset <= MAX_OFFSET {
            return self.access(direction, data, None, offset);
        }
        let indexed = |this: &mut Self, index| {
            this.code.push(move_dword(index, Operand::Imm(offset & !MAX_OFFSET)));
            this.access(direction, data, Some(index), offset & MAX_OFFSET);
        };
        if direction == Direction::Load && data.file == RegFile::Vector {
            indexed(self, data)
        } else {
            self.with_temporary(indexed)
        }
    }

    /// Moves an SGPR to or from the frame through lane 0 of a VGPR, keeping exec in `spare` meanwhile.
    pub fn transfer_scalar(&mut self, direction: Direction, data: Phys, offset: u32, spare: Phys) {
        let (mov, exec) = (self.target.mask_op(MaskOp::Mov), self.target.exec());
        let spare = Operand::Phys(Phys { len: self.target.mask_dwords() as u8, ..spare });
        // Lane 0 may be waiting, and then even a dead register holds something there.
        self.dead = None;
        self.code.extend([Inst::new(mov, &[spare], &[exec]), Inst::new(mov, &[exec], &[Operand::Imm(1)])]);
        self.with_temporary(|this, vgpr| {
            this.code.extend((direction == Direction::Store).then(|| move_dword(vgpr, Operand::Phys(data))));
            this.transfer(direction, vgpr, offset);
            this.code.extend((direction == Direction::Load).then(|| move_dword(data, Operand::Phys(vgpr))));
        });
        self.code.push(Inst::new(mov, &[exec], &[spare]));
    }

    /// For processors that cannot copy one AGPR to another.
    pub fn copy_agpr(&mut self, to: Phys, from: Phys) {
        self.with_temporary(|this, vgpr| {
            this.code.extend([move_dword(vgpr, Operand::Phys(from)), move_dword(to, Operand::Phys(vgpr))])
        });
    }
}

pub fn move_dword(to: Phys, from: Operand) -> Inst {
    let op = match (to.file, from.phys().map(|register| register.file)) {
        (RegFile::Scalar, Some(RegFile::Vector)) => Opcode::v_readfirstlane_b32,
        (RegFile::Scalar, _) => Opcode::s_mov_b32,
        (RegFile::Vector, Some(RegFile::Accum)) => Opcode::v_accvgpr_read_b32,
        (RegFile::Vector, _) => Opcode::v_mov_b32,
        (RegFile::Accum, Some(RegFile::Accum)) => Opcode::v_accvgpr_mov_b32,
        (RegFile::Accum, _) => Opcode::v_accvgpr_write_b32,
    };
    Inst::new(op, &[Operand::Phys(to)], &[from])
}

pub fn write_lane(vgpr: u8, lane: u32, from: Operand) -> Inst {
    let vgpr = Operand::Phys(Phys::vgprs(vgpr, 1));
    Inst::new(Opcode::v_writelane_b32, &[vgpr], &[from, Operand::Imm(lane), vgpr])
}

pub fn read_lane(to: Phys, vgpr: u8, lane: u32) -> Inst {
    Inst::new(Opcode::v_readlane_b32, &[Operand::Phys(to)], &[Operand::Phys(Phys::vgprs(vgpr, 1)), Operand::Imm(lane)])
}
