//! The fields of an instruction that are not operands.

use crate::{Attribute, Export, Generation, ImageAccess, Subtarget};
use bitflags::bitflags;

/// Bit N of `neg`, `abs`, `op_sel`, `op_sel_hi` and `neg_hi` belongs to input N.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    pub offset: i32,
    /// For a packed opcode, `neg_lo`.
    pub neg: u8,
    pub abs: u8,
    pub op_sel: u8,
    /// The bits as they are encoded: a plain packed operation, or a VOP3P dot product of pairs, sets them all.
    pub op_sel_hi: u8,
    pub neg_hi: u8,
    pub omod: Omod,
    pub flags: ModFlags,
    pub extra: Extra,
}

const _: () = assert!(size_of::<Modifiers>() == 16);

impl Modifiers {
    pub fn offset(offset: i32) -> Self {
        Self { offset, ..Self::default() }
    }

    pub fn flags(flags: ModFlags) -> Self {
        Self { flags, ..Self::default() }
    }

    #[inline]
    pub fn has(&self, flags: ModFlags) -> bool {
        self.flags.contains(flags)
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ModFlags: u16 {
        const CLAMP = 1;
        /// An atomic outside LDS gets it by having a result.
        const GLC = 1 << 1;
        const SLC = 1 << 2;
        const SCC = 1 << 3;
        const OFFEN = 1 << 4;
        const IDXEN = 1 << 5;
        /// A buffer load that has no result and writes to LDS at M0.
        const LDS = 1 << 6;
        const GDS = 1 << 7;
        /// An `s_waitcnt` or `s_waitcnt_vscnt` that may be weakened or dropped where nothing is pending.
        const SOFT = 1 << 8;
        /// Keep the VOP3 form even where a shorter one would do.
        const LONG = 1 << 9;
        /// DPP reads zero from a lane that is out of range or inactive.
        const BOUND_CTRL = 1 << 10;
        /// SDWA sign-extends the first input, the second input or the result.
        const SEXT0 = 1 << 11;
        const SEXT1 = 1 << 12;
        const SEXT_DST = 1 << 13;
        /// A buffer or image load adds a dword of status to its result, and writes the rest only if it succeeds. So it
        /// takes the old value as one more, tied input.
        const TFE = 1 << 14;
        const DLC = 1 << 15;
    }
}

/// gfx942's names for the cache bits.
impl ModFlags {
    pub const SC0: Self = Self::GLC;
    pub const NT: Self = Self::SLC;
    pub const SC1: Self = Self::SCC;
}

impl ModFlags {
    /// A soft `s_waitcnt` of a fence on LDS, which also covers what loads from memory have yet to put there.
    pub const FENCES_LDS: Self = Self::IDXEN;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Omod {
    #[default]
    None,
    Mul2,
    Mul4,
    Div2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Extra {
    #[default]
    None,
    Dpp {
        control: DppControl,
        row_mask: u8,
        bank_mask: u8,
    },
    /// The rest of the result is kept if the instruction is tied, and otherwise extended.
    Sdwa {
        dst: Select,
        src: [Select; 2],
    },
    Mfma {
        cbsz: u8,
        abid: u8,
        blgp: u8,
    },
    BufferFormat {
        data: u8,
        number: u8,
    },
    Image(ImageAccess),
    Export(Export),
    Attribute(Attribute),
}

/// The part of a dword that SDWA reads or writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Select {
    Byte0,
    Byte1,
    Byte2,
    Byte3,
    Word0,
    Word1,
    Dword,
}

/// Which lane's first input a lane reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// How many operations of each counter may still be pending after an `s_waitcnt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waits {
    pub vm: u8,
    pub lgkm: u8,
    pub exp: u8,
}

impl Waits {
    /// The count that waits for nothing.
    pub const ANY: u8 = u8::MAX;
    pub const NONE: Self = Self { vm: Self::ANY, lgkm: Self::ANY, exp: Self::ANY };
    pub const ALL: Self = Self { vm: 0, lgkm: 0, exp: 0 };

    /// Waits for what either does.
    pub fn and(self, other: Self) -> Self {
        Self { vm: self.vm.min(other.vm), lgkm: self.lgkm.min(other.lgkm), exp: self.exp.min(other.exp) }
    }

    pub fn pack(self, target: &Subtarget) -> u32 {
        let Self { vm, lgkm, exp } = self.and(target.counter_limits());
        if target.generation() == Generation::Gfx1100 {
            return u32::from(exp) | u32::from(lgkm) << 4 | u32::from(vm) << 10;
        }
        u32::from(vm & 15) | u32::from(exp) << 4 | u32::from(lgkm) << 8 | u32::from(vm >> 4) << 14
    }

    pub fn unpack(bits: u32, target: &Subtarget) -> Self {
        let limits = target.counter_limits();
        let count = |field: u32, limit: u8| if field as u8 & limit == limit { Self::ANY } else { field as u8 & limit };
        let [vm, lgkm, exp] = match target.generation() {
            Generation::Gfx1100 => [bits >> 10, bits >> 4, bits],
            _ => [bits & 15 | bits >> 14 << 4, bits >> 8, bits >> 4],
        };
        Self { vm: count(vm, limits.vm), lgkm: count(lgkm, limits.lgkm), exp: count(exp, limits.exp) }
    }
}
