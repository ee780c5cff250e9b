//! One machine instruction, before or after allocation.

use crate::{Modifiers, Opcode, Phys, Tuple, VReg};
use cranelift_entity::entity_impl;
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "bb");

/// A function or variable of the module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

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
}

/// The operands are the results, then the inputs, as the opcode's row lists them.
#[derive(Clone, Debug, PartialEq)]
pub struct Inst {
    pub op: Opcode,
    def_count: u16,
    pub mods: Modifiers,
    pub operands: SmallVec<[Operand; 5]>,
}

impl Inst {
    #[inline]
    pub fn new(op: Opcode, defs: &[Operand], uses: &[Operand]) -> Self {
        let mut operands = SmallVec::from_slice(defs);
        operands.extend_from_slice(uses);
        Self { op, def_count: defs.len() as u16, mods: Modifiers::default(), operands }
    }

    pub fn with(self, mods: Modifiers) -> Self {
        Self { mods, ..self }
    }

    pub fn def_count(&self) -> usize {
        self.def_count.into()
    }

    pub fn defs(&self) -> &[Operand] {
        &self.operands[..self.def_count()]
    }

    pub fn uses(&self) -> &[Operand] {
        &self.operands[self.def_count()..]
    }

    pub fn uses_mut(&mut self) -> &mut [Operand] {
        &mut self.operands[self.def_count as usize..]
    }
}
