//! The single instructions that move a dword: between registers, to and from a lane, and to and from scratch memory.

use crate::assignment::Lane;
use gcnc_machine::{Feature, Frame, Inst, MemObject, ModFlags, Modifiers, Opcode, Operand, Phys, RegFile, Subtarget};

/// The largest offset that every scratch instruction can hold.
pub const MAX_OFFSET: u32 = 4095;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Store,
    Load,
}

/// The sum of its parts, in a lane's scratch memory.
#[derive(Clone, Copy)]
pub struct Address {
    /// An SGPR.
    pub base: Option<Phys>,
    /// A VGPR.
    pub index: Option<Phys>,
    pub offset: u32,
}

pub fn access_scratch(target: &Subtarget, frame: &Frame, direction: Direction, data: Phys, address: Address) -> Inst {
    let data = Operand::Phys(data);
    let index = address.index.map_or(Operand::Off, Operand::Phys);
    let mut mods = Modifiers::offset(address.offset as i32);
    let mut inst = if target.has(Feature::ArchitectedFlatScratch) {
        let base = address.base.map_or(Operand::Off, Operand::Phys);
        match direction {
            Direction::Store => Inst::new(Opcode::scratch_store_dword, &[], &[index, data, base]),
            Direction::Load => Inst::new(Opcode::scratch_load_dword, &[data], &[index, base]),
        }
    } else {
        let resource = Operand::Phys(frame.resource.registers);
        let base = address.base.map_or(Operand::Imm(0), Operand::Phys);
        mods.flags.set(ModFlags::OFFEN, address.index.is_some());
        match direction {
            Direction::Store => Inst::new(Opcode::buffer_store_dword, &[], &[index, resource, base, data]),
            Direction::Load => Inst::new(Opcode::buffer_load_dword, &[data], &[index, resource, base]),
        }
    };
    inst.object = MemObject::Stack;
    inst.with(mods)
}

pub fn access_lane(direction: Direction, sgpr: Phys, lane: Lane) -> Inst {
    match direction {
        Direction::Store => write_lane(lane, Operand::Phys(sgpr)),
        Direction::Load => {
            let inputs = [Operand::Phys(lane.vgpr), Operand::Imm(lane.index)];
            Inst::new(Opcode::v_readlane_b32, &[Operand::Phys(sgpr)], &inputs)
        }
    }
}

pub fn write_lane(lane: Lane, from: Operand) -> Inst {
    let vgpr = Operand::Phys(lane.vgpr);
    Inst::new(Opcode::v_writelane_b32, &[vgpr], &[from, Operand::Imm(lane.index), vgpr])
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
