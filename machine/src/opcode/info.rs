//! What the table says about one opcode.

use super::{Encoding, Format, Implicit, OpFlags, Opcode, OperandKind, Unit};
use crate::{Family, Feature};

pub(super) const MAX_OPERANDS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct OpInfo {
    /// As on gfx9. An opcode's unit and operands are the same on every processor.
    pub format: Format,
    pub unit: Unit,
    pub flags: OpFlags,
    pub reads: Implicit,
    pub writes: Implicit,
    /// The opcode that gives the same result with the first two inputs swapped.
    pub commuted: Option<Opcode>,
    pub needs: Option<Feature>,
    /// The scalar opcode that gives the same result from the same inputs. That of a comparison leaves it in SCC.
    pub(crate) scalar_twin: Option<Opcode>,
    pub(super) def_count: u8,
    pub(super) operand_count: u8,
    pub(super) operands: [OperandKind; MAX_OPERANDS],
    pub(super) encodings: [Encoding; Family::COUNT],
    pub(super) passes: [u8; Family::COUNT],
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

    /// The inputs that have a source field in the encoding: all but a tied one and the VCC of `v_div_fmas`.
    #[inline]
    pub fn source_count(&self) -> usize {
        let hides_last = self.is(OpFlags::TIED) || (self.format == Format::Vop3 && self.reads.contains(Implicit::VCC));
        self.uses().len() - usize::from(hides_last)
    }

    #[inline]
    pub fn is(&self, flags: OpFlags) -> bool {
        self.flags.contains(flags)
    }

    pub fn accesses_memory(&self) -> bool {
        matches!(self.unit, Unit::Smem | Unit::Lds | Unit::Vmem)
    }

    #[inline]
    pub fn loads_or_stores(&self) -> bool {
        self.flags.intersects(OpFlags::LOADS | OpFlags::STORES)
    }

    /// Whether it works on both halves of its registers at once, and so has `neg_lo` and `neg_hi` for `neg` and `abs`.
    pub(crate) fn is_packed(&self) -> bool {
        self.format == Format::Vop3p && !self.is(OpFlags::MIX)
    }

    /// Whether `neg` applies to an input. So does `abs`, unless the opcode is packed or has a second result.
    pub fn takes_source_modifiers(&self, input: usize) -> bool {
        let is_float = self.uses().get(input).is_some_and(|kind| kind.ty.is_float());
        is_float && self.unit == Unit::Valu && !self.is(OpFlags::SHORT_ONLY)
    }

    #[inline]
    pub(crate) fn encoding(&self, family: Family) -> Encoding {
        self.encodings[family as usize]
    }

    #[inline]
    pub(crate) fn matrix_passes(&self, family: Family) -> u8 {
        self.passes[family as usize]
    }
}
