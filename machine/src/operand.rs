//! What an instruction reads or writes.

use crate::{Phys, RegFile, Tuple, VReg};
use cranelift_entity::entity_impl;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "bb");

/// A function or variable of the module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

/// One of a function's statements of inline assembly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AsmId(u32);
entity_impl!(AsmId, "asm");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// An optional operand that is left out.
    Off,
    Virt(VReg),
    Tuple(Tuple),
    Phys(Phys),
    /// The operand's bits. A 16-bit operand takes the low half. A 64-bit one takes it sign-extended, and is
    /// negative only as an inline constant.
    Imm(u32),
    /// The high half of a 64-bit operand whose low half is zero: an inline or literal double.
    ImmHigh(u32),
    Block(Block),
    Symbol(SymbolId),
    /// The last input of a `p_asm`.
    Asm(AsmId),
}

impl Operand {
    #[inline]
    pub fn phys(self) -> Option<Phys> {
        if let Self::Phys(reg) = self { Some(reg) } else { None }
    }

    #[inline]
    pub fn is_virtual(self) -> bool {
        matches!(self, Self::Virt(_) | Self::Tuple(_))
    }

    #[inline]
    pub fn is_constant(self) -> bool {
        matches!(self, Self::Imm(_) | Self::ImmHigh(_))
    }

    /// How many registers it names.
    #[inline]
    pub fn dwords(self) -> u8 {
        match self {
            Self::Virt(_) => 1,
            Self::Tuple(tuple) => tuple.range().len() as u8,
            Self::Phys(reg) => reg.len,
            _ => 0,
        }
    }

    /// Whether it is VCC, or the half of it that a 32-lane wave uses.
    #[inline]
    pub fn is_vcc(self) -> bool {
        matches!(self, Self::Phys(reg) if reg.dword(0) == Phys::VCC.dword(0))
    }

    /// Whether it is a physical register of this file.
    #[inline]
    pub fn is_in(self, file: RegFile) -> bool {
        matches!(self, Self::Phys(reg) if reg.file == file)
    }

    /// Whether it is a physical register that shares a dword with `regs`.
    #[inline]
    pub fn overlaps(self, regs: Phys) -> bool {
        matches!(self, Self::Phys(reg) if reg.overlaps(regs))
    }
}
