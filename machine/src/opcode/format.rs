//! The layouts of instructions, and the units that run them.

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

/// The part of the processor that runs an instruction.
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
    /// Whether it is one of the 32-bit vector formats, which VOP3, SDWA and DPP can stand in for.
    #[inline]
    pub fn is_short_vector(self) -> bool {
        matches!(self, Self::Vop1 | Self::Vop2 | Self::Vopc)
    }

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

/// How a family encodes an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    pub format: Format,
    pub code: u16,
}

impl Encoding {
    /// The code of an opcode that a family lacks.
    pub const ABSENT: u16 = u16::MAX;
}
