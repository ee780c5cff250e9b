//! The two extensions of vector instructions: SDWA picks parts of registers, and DPP reads other lanes.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

/// The rest of the result's register is kept if the instruction is tied, and otherwise extended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sdwa {
    pub dst: Select,
    pub src: [Select; 2],
    pub signed: SignExtends,
}

impl Sdwa {
    /// It reads and writes whole registers.
    pub const WHOLE: Self = Self { dst: Select::Dword, src: [Select::Dword; 2], signed: SignExtends::empty() };

    pub fn extends_sign_of(self, input: usize) -> bool {
        SignExtends::INPUTS.get(input).is_some_and(|&flag| self.signed.contains(flag))
    }

    pub(crate) fn swap_inputs(&mut self) {
        self.src.swap(0, 1);
        if self.extends_sign_of(0) != self.extends_sign_of(1) {
            self.signed.toggle(SignExtends::FIRST | SignExtends::SECOND);
        }
    }
}

bitflags! {
    /// The operands that SDWA extends with their sign, and not with zeros.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct SignExtends: u8 {
        const FIRST = 1;
        const SECOND = 1 << 1;
        const RESULT = 1 << 2;
    }
}

impl SignExtends {
    pub const INPUTS: [Self; 2] = [Self::FIRST, Self::SECOND];
}

/// The part of a dword that SDWA reads or writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Select {
    Byte0,
    Byte1,
    Byte2,
    Byte3,
    Word0,
    Word1,
    Dword,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dpp {
    pub control: DppControl,
    /// A bit for each row of 16 lanes that is written, and for each bank of four lanes within a row.
    pub row_mask: u8,
    pub bank_mask: u8,
    /// A lane whose source is out of range or inactive reads zero. Otherwise it is not written.
    pub bound_ctrl: bool,
}

impl Dpp {
    /// A mask with every row, or every bank.
    pub const ALL: u8 = 0b1111;

    pub fn writes_every_lane(self) -> bool {
        self.bound_ctrl && self.row_mask == Self::ALL && self.bank_mask == Self::ALL
    }
}

/// Which lane's first input a lane reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DppControl {
    /// Two bits for each lane of a quad.
    QuadPerm(u8),
    RowShl(u8),
    RowShr(u8),
    RowRor(u8),
    WaveShl,
    WaveRol,
    WaveShr,
    WaveRor,
    RowMirror,
    RowHalfMirror,
    RowBcast15,
    RowBcast31,
    /// RDNA calls it `row_share`.
    RowNewBcast(u8),
    RowXmask(u8),
}

impl DppControl {
    /// From the `dpp_ctrl` field, which is also what the intrinsics take.
    pub fn from_bits(bits: u32) -> Option<Self> {
        let low = bits as u8 & 15;
        Some(match bits {
            0..=0xff => Self::QuadPerm(bits as u8),
            0x101..=0x10f => Self::RowShl(low),
            0x111..=0x11f => Self::RowShr(low),
            0x121..=0x12f => Self::RowRor(low),
            0x130 => Self::WaveShl,
            0x134 => Self::WaveRol,
            0x138 => Self::WaveShr,
            0x13c => Self::WaveRor,
            0x140 => Self::RowMirror,
            0x141 => Self::RowHalfMirror,
            0x142 => Self::RowBcast15,
            0x143 => Self::RowBcast31,
            0x150..=0x15f => Self::RowNewBcast(low),
            0x160..=0x16f => Self::RowXmask(low),
            _ => return None,
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::QuadPerm(lanes) => lanes.into(),
            Self::RowShl(by) => 0x100 + u32::from(by),
            Self::RowShr(by) => 0x110 + u32::from(by),
            Self::RowRor(by) => 0x120 + u32::from(by),
            Self::WaveShl => 0x130,
            Self::WaveRol => 0x134,
            Self::WaveShr => 0x138,
            Self::WaveRor => 0x13c,
            Self::RowMirror => 0x140,
            Self::RowHalfMirror => 0x141,
            Self::RowBcast15 => 0x142,
            Self::RowBcast31 => 0x143,
            Self::RowNewBcast(lane) => 0x150 + u32::from(lane),
            Self::RowXmask(mask) => 0x160 + u32::from(mask),
        }
    }
}
