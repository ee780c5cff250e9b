//! The opcodes, and what the table says about each.

mod kind;
mod packed;
mod row;
mod table;

pub use kind::{Accepts, OperandKind, OperandType};
pub use table::Opcode;

use crate::{Feature, Generation};
use bitflags::bitflags;

/// An instruction's layout. `Vop1`, `Vop2` and `Vopc` opcodes also have a VOP3 form unless they are `SHORT_ONLY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Smem,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    Mfma,
    Ds,
    Flat,
    Global,
    Scratch,
    Mubuf,
    Mtbuf,
    Mimg,
    Export,
    Vintrp,
    /// Interpolation of halves, which is laid out as VOP3.
    VintrpHalf,
    /// gfx11's load of an attribute, and its interpolation in registers.
    Ldsdir,
    Vinterp,
    Pseudo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Salu,
    /// Branches, waits and messages.
    Control,
    Smem,
    Valu,
    Matrix,
    Lds,
    /// Buffer, flat, global, scratch and image accesses.
    Vmem,
    Export,
    Pseudo,
}

impl Format {
    pub const fn unit(self) -> Unit {
        match self {
            Self::Sop1 | Self::Sop2 | Self::Sopk | Self::Sopc => Unit::Salu,
            Self::Sopp => Unit::Control,
            Self::Smem => Unit::Smem,
            Self::Vop1 | Self::Vop2 | Self::Vopc | Self::Vop3 | Self::Vop3p => Unit::Valu,
            Self::Vintrp | Self::VintrpHalf | Self::Vinterp => Unit::Valu,
            Self::Export => Unit::Export,
            Self::Mfma => Unit::Matrix,
            Self::Ds | Self::Ldsdir => Unit::Lds,
            Self::Flat | Self::Global | Self::Scratch | Self::Mubuf | Self::Mtbuf | Self::Mimg => Unit::Vmem,
            Self::Pseudo => Unit::Pseudo,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    pub format: Format,
    pub code: u16,
}

impl Encoding {
    /// The code of an opcode that a generation lacks.
    pub const ABSENT: u16 = u16::MAX;
}

bitflags! {
    /// State that an opcode reads or writes without naming it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Implicit: u8 {
        const SCC = 1;
        const VCC = 1 << 1;
        const M0 = 1 << 2;
        const EXEC = 1 << 3;
        const MODE = 1 << 4;
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct OpFlags: u32 {
        const LOADS = 1;
        const STORES = 1 << 1;
        /// Loads and stores. Outside LDS, the result that the row lists may be left out.
        const ATOMIC = 1 << 2 | Self::LOADS.bits() | Self::STORES.bits();
        const SIDE_EFFECT = 1 << 3;
        /// Its input is a block.
        const BRANCH = 1 << 4;
        const NO_FALLTHROUGH = 1 << 5;
        const CALL = 1 << 6;
        /// The result may not overlap an input, though a matrix result may be exactly its accumulator.
        const EARLY_CLOBBER = 1 << 7;
        const IGNORES_EXEC = 1 << 8;
        /// The last input shares the first result's registers, and assembly does not show it.
        const TIED = 1 << 9;
        const TRANSCENDENTAL = 1 << 10;
        const QUARTER_RATE = 1 << 11;
        const DOUBLE = 1 << 12;
        const DOT = 1 << 13;
        /// A matrix instruction on inputs narrower than f32, which gfx942 runs in a pipeline of its own.
        const XDL = 1 << 14;
        /// `op_sel_hi` says that a source is a half and not a float, and `op_sel` which half.
        const MIX = 1 << 15;
        const CLAMP = 1 << 16;
        const OMOD = 1 << 17;
        /// In VOP3, bit 3 picks the result's half, and on gfx9 the other half keeps its value.
        const OP_SEL = 1 << 18;
        const SDWA = 1 << 19;
        const DPP = 1 << 20;
        /// There is no VOP3 form.
        const SHORT_ONLY = 1 << 21;
        /// The offset is `offset0 | offset1 << 8`, each in elements.
        const TWO_OFFSETS = 1 << 22;
        /// An LDS instruction whose first input is data.
        const NO_ADDRESS = 1 << 23;
        const GDS_ONLY = 1 << 24;
        /// The row lists no operands, and any are allowed.
        const FREE_OPERANDS = 1 << 25;
        /// An image access that takes a sampler.
        const SAMPLES = 1 << 26;
        /// It returns one channel of four texels.
        const GATHERS = 1 << 27;
        /// `neg` says that one of the first two inputs holds signed integers.
        const SIGNS = 1 << 28;
        /// It has a 16-bit operand, so that on gfx11 its short forms reach only the first 128 VGPRs.
        const HALVES = 1 << 29;
    }
}

const MAX_OPERANDS: usize = 5;

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub struct OpInfo {
    /// As on gfx900. An opcode's unit and operands are the same on every processor.
    pub format: Format,
    pub unit: Unit,
    pub flags: OpFlags,
    pub reads: Implicit,
    pub writes: Implicit,
    /// The opcode that gives the same result with the first two inputs swapped.
    pub commuted: Option<Opcode>,
    pub needs: Option<Feature>,
    def_count: u8,
    operand_count: u8,
    operands: [OperandKind; MAX_OPERANDS],
    encodings: [Encoding; Generation::COUNT],
    passes: [u8; Generation::COUNT],
}

impl OpInfo {
    #[inline]
    pub fn defs(&self) -> &[OperandKind] {
        &self.operands[..self.def_count.into()]
    }

    #[inline]
    pub fn uses(&self) -> &[OperandKind] {
        &self.operands[self.def_count.into()..self.operand_count.into()]
    }

    #[inline]
    pub fn is(&self, flags: OpFlags) -> bool {
        self.flags.contains(flags)
    }

    #[inline]
    pub fn encoding(&self, generation: Generation) -> Encoding {
        self.encodings[generation as usize]
    }

    pub fn accesses_memory(&self) -> bool {
        matches!(self.unit, Unit::Smem | Unit::Lds | Unit::Vmem)
    }

    /// How many four-cycle passes a matrix instruction takes.
    pub fn matrix_passes(&self, generation: Generation) -> u8 {
        self.passes[generation as usize]
    }

    /// Whether `neg` applies to an input. So does `abs`, unless the opcode is packed or has a second result.
    pub fn takes_source_modifiers(&self, input: usize) -> bool {
        let is_float = self.uses().get(input).is_some_and(|kind| kind.ty.is_float());
        is_float && self.unit == Unit::Valu && !self.is(OpFlags::SHORT_ONLY)
    }

    /// Roughly the time from issue until the result can be used, where an issue takes 4.
    pub fn latency(&self, generation: Generation) -> u16 {
        const SLOW: OpFlags = OpFlags::TRANSCENDENTAL.union(OpFlags::QUARTER_RATE).union(OpFlags::DOUBLE);
        match self.unit {
            // RDNA issues four times as often, so the same wait leaves room for more.
            Unit::Valu if generation.is_rdna() && self.flags.intersects(SLOW) => 32,
            Unit::Valu if generation.is_rdna() => 16,
            Unit::Smem | Unit::Lds if generation.is_rdna() => 128,
            Unit::Vmem if generation.is_rdna() => 960,
            Unit::Salu | Unit::Control | Unit::Export | Unit::Pseudo => 4,
            Unit::Valu if self.is(OpFlags::TRANSCENDENTAL | OpFlags::DOUBLE) => 32,
            Unit::Valu if self.flags.intersects(OpFlags::TRANSCENDENTAL | OpFlags::QUARTER_RATE) => 16,
            Unit::Valu if self.is(OpFlags::DOUBLE) && generation == Generation::Gfx900 => 16,
            Unit::Valu => 4,
            Unit::Matrix => 4 * u16::from(self.matrix_passes(generation)),
            Unit::Smem => 40,
            Unit::Lds => 64,
            Unit::Vmem => 320,
        }
    }
}

impl Opcode {
    #[inline]
    pub fn info(self) -> &'static OpInfo {
        &packed::INFOS[self as usize]
    }

    /// The variant's name, which is gfx900's.
    pub fn name(self) -> &'static str {
        self.mnemonic(Generation::Gfx900)
    }

    /// The spelling in a generation's assembly, without a suffix for the encoding.
    pub fn mnemonic(self, generation: Generation) -> &'static str {
        packed::mnemonic(self, generation)
    }
}
