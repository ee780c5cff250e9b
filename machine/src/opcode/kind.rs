//! What an operand of an opcode may be.

use bitflags::bitflags;

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Accepts: u8 {
        const SGPR = 1;
        const VGPR = 1 << 1;
        const AGPR = 1 << 2;
        /// Both VGPRs and AGPRs where they share one file. [`crate::Subtarget::accepts`] resolves it.
        const UNIFIED = 1 << 3;
        const INLINE = 1 << 4;
        /// Without `Feature::LongLiterals`, only in a 32-bit encoding.
        const LITERAL = 1 << 5;
        const OFF = 1 << 6;
    }
}

/// How the instruction reads the bits, which decides the inline constants and whether `neg` and `abs` apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandType {
    B16,
    F16,
    /// A constant gives all 32 bits, so a splat is its low half with the `op_sel_hi` bit clear.
    PackedB16,
    PackedF16,
    B32,
    F32,
    /// A constant gives the low dword only, so its `op_sel` and `op_sel_hi` bits must be clear.
    PackedF32,
    B64,
    F64,
    LaneMask,
    /// Registers, whatever they hold.
    Dwords,
    /// A field of the encoding, given zero- or sign-extended.
    Imm16,
    Imm32,
    Label,
    Symbol,
}

impl OperandType {
    /// Whether a constant of this type has 64 bits.
    #[inline]
    pub fn is_64_bit(self) -> bool {
        matches!(self, Self::B64 | Self::F64 | Self::LaneMask)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::PackedF16 | Self::F32 | Self::PackedF32 | Self::F64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandKind {
    pub ty: OperandType,
    /// The width in registers, in a 64-lane wave. [`crate::Subtarget::dwords`] gives it for any wave.
    pub dwords: u8,
    /// It is a matrix that the lanes share out among them.
    pub is_tile: bool,
    pub accepts: Accepts,
}

const fn kind(ty: OperandType, dwords: u8, mut accepts: &[Accepts]) -> OperandKind {
    let mut all = Accepts::empty();
    while let [first, rest @ ..] = accepts {
        all = all.union(*first);
        accepts = rest;
    }
    OperandKind { ty, dwords, is_tile: false, accepts: all }
}

const fn source(ty: OperandType, dwords: u8) -> OperandKind {
    kind(ty, dwords, &[Accepts::SGPR, Accepts::VGPR, Accepts::INLINE, Accepts::LITERAL])
}

const fn scalar_source(ty: OperandType, dwords: u8) -> OperandKind {
    kind(ty, dwords, &[Accepts::SGPR, Accepts::INLINE, Accepts::LITERAL])
}

macro_rules! register_kinds {
    ($accepts:expr => $($name:ident $dwords:literal),*) => {
        $(pub const $name: Self = kind(OperandType::Dwords, $dwords, &$accepts);)*
    };
}

impl OperandKind {
    register_kinds!([Accepts::SGPR] => S1 1, S2 2, S3 3, S4 4, S8 8, S16 16);
    register_kinds!([Accepts::VGPR] => V1 1, V2 2, V4 4, V6 6, V8 8, V16 16, V32 32);
    register_kinds!([Accepts::AGPR] => A1 1);
    // The data of a memory instruction.
    register_kinds!([Accepts::VGPR, Accepts::UNIFIED] => D1 1, D2 2, D3 3, D4 4);
    // The factors and the accumulator of a matrix instruction.
    register_kinds!([Accepts::VGPR, Accepts::AGPR] => AB1 1, AB2 2, AB4 4, AB8 8);
    register_kinds!([Accepts::AGPR, Accepts::UNIFIED] => ACC2 2, ACC4 4, ACC8 8, ACC16 16, ACC32 32);

    pub const TILE: Self = Self { is_tile: true, ..Self::V4 };
    pub const TILE2: Self = Self { is_tile: true, ..Self::V2 };
    pub const TILE1: Self = Self { is_tile: true, ..Self::V1 };
    /// The low half of a scalar source. Of these two, only the second can be an inline float.
    pub const SRC16: Self = scalar_source(OperandType::B16, 1);
    pub const SRC_F16: Self = scalar_source(OperandType::F16, 1);
    pub const SRC32: Self = scalar_source(OperandType::B32, 1);
    pub const SRC64: Self = scalar_source(OperandType::B64, 2);
    pub const B16: Self = source(OperandType::B16, 1);
    pub const F16: Self = source(OperandType::F16, 1);
    pub const PK_B16: Self = source(OperandType::PackedB16, 1);
    pub const PK_F16: Self = source(OperandType::PackedF16, 1);
    pub const B32: Self = source(OperandType::B32, 1);
    pub const F32: Self = source(OperandType::F32, 1);
    pub const PK_F32: Self = source(OperandType::PackedF32, 2);
    pub const B64: Self = source(OperandType::B64, 2);
    pub const F64: Self = source(OperandType::F64, 2);
    pub const MASK: Self = kind(OperandType::LaneMask, 2, &[Accepts::SGPR]);
    /// An SGPR or an inline constant: a lane number, or a buffer's scalar offset.
    pub const SMALL: Self = kind(OperandType::B32, 1, &[Accepts::SGPR, Accepts::INLINE]);
    /// Also an SGPR where the files are unified.
    pub const ACC_SOURCE: Self = kind(OperandType::B32, 1, &[Accepts::VGPR, Accepts::INLINE]);
    pub const SOFFSET: Self = Self::S1.or_off();
    pub const NONE: Self = kind(OperandType::Dwords, 0, &[Accepts::OFF]);
    pub const IMM16: Self = kind(OperandType::Imm16, 0, &[]);
    pub const IMM32: Self = kind(OperandType::Imm32, 0, &[]);
    pub const LABEL: Self = kind(OperandType::Label, 0, &[]);
    pub const SYMBOL: Self = kind(OperandType::Symbol, 0, &[]);

    pub(super) const fn or_off(self) -> Self {
        Self { accepts: self.accepts.union(Accepts::OFF), ..self }
    }

    /// Also an inline constant like `element`'s, which fills every element.
    pub(super) const fn or_constant(self, element: Self) -> Self {
        Self { ty: element.ty, accepts: self.accepts.union(Accepts::INLINE), ..self }
    }
}
