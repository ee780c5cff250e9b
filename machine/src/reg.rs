//! Registers, virtual and physical.

use cranelift_entity::entity_impl;
use serde::{Deserialize, Serialize};

/// One dword. A wider operand is a list of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct VReg(u32);
entity_impl!(VReg, "%");

/// A list of virtual registers, in its function's pool, that must end up side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tuple(u32);

impl Tuple {
    const LEN_BITS: u32 = 6;

    pub fn new(start: usize, len: usize) -> Self {
        debug_assert!(len < 1 << Self::LEN_BITS);
        Self((start as u32) << Self::LEN_BITS | len as u32)
    }

    pub fn range(self) -> std::ops::Range<usize> {
        let start = (self.0 >> Self::LEN_BITS) as usize;
        start..start + (self.0 & ((1 << Self::LEN_BITS) - 1)) as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RegFile {
    /// The SGPRs and, at their operand numbers, VCC, M0, exec and the other special registers.
    Scalar,
    Vector,
    Accum,
}

/// Consecutive physical registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Phys {
    pub file: RegFile,
    pub first: u8,
    pub len: u8,
}

impl Phys {
    pub const FLAT_SCRATCH: Self = Self::sgprs(102, 2);
    pub const VCC: Self = Self::sgprs(106, 2);
    /// At its gfx9 number on every processor.
    pub const M0: Self = Self::sgprs(124, 1);
    /// As an input, which reads as 0 or 1.
    pub const SCC: Self = Self::sgprs(253, 1);
    pub const EXEC: Self = Self::sgprs(126, 2);
    pub const SHARED_BASE: Self = Self::sgprs(235, 2);
    pub const PRIVATE_BASE: Self = Self::sgprs(237, 2);
    pub const EXITING_WAVE_ID: Self = Self::sgprs(239, 1);
    /// The trap registers that `Feature::IdsInTrapRegisters` speaks of. The first has two ids of 16 bits.
    pub const WORKGROUP_Y_Z: Self = Self::sgprs(115, 1);
    pub const WAVE_ID: Self = Self::sgprs(116, 1);
    pub const WORKGROUP_X: Self = Self::sgprs(117, 1);

    /// Whether it has one value for as long as a wave runs.
    pub fn is_fixed_at_launch(self) -> bool {
        [Self::SHARED_BASE, Self::PRIVATE_BASE, Self::WORKGROUP_Y_Z, Self::WAVE_ID, Self::WORKGROUP_X].contains(&self)
    }

    pub const fn sgprs(first: u8, len: u8) -> Self {
        Self { file: RegFile::Scalar, first, len }
    }

    pub const fn vgprs(first: u8, len: u8) -> Self {
        Self { file: RegFile::Vector, first, len }
    }

    pub const fn dword(self, index: u8) -> Self {
        Self { first: self.first + index, len: 1, ..self }
    }

    pub const fn end(self) -> u16 {
        self.first as u16 + self.len as u16
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.file == other.file && u16::from(self.first) < other.end() && u16::from(other.first) < self.end()
    }
}

/// Some bits of a hardware register, as `s_getreg` and `s_setreg` name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HardwareField {
    pub register: u32,
    pub first_bit: u32,
    pub width: u32,
}

impl HardwareField {
    // The numbers of registers.
    pub const MODE: u32 = 1;
    pub const TRAP_STATUS: u32 = 3;
    /// The two halves of flat scratch's base.
    pub const FLAT_SCRATCH: [u32; 2] = [20, 21];
    pub const SHADER_CYCLES: u32 = 29;

    pub const fn whole(register: u32) -> Self {
        Self { register, first_bit: 0, width: 32 }
    }

    pub const fn unpack(bits: u32) -> Self {
        Self { register: bits & 63, first_bit: bits >> 6 & 31, width: (bits >> 11 & 31) + 1 }
    }

    pub const fn pack(self) -> u32 {
        self.register | self.first_bit << 6 | (self.width - 1) << 11
    }

    pub fn has_bit(self, bit: u32) -> bool {
        (self.first_bit..self.first_bit + self.width).contains(&bit)
    }
}
