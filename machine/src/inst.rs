//! One machine instruction, before or after allocation.

use crate::{
    Extra, Format, Generation, MemObject, ModFlags, Modifiers, Omod, OpFlags, Opcode, OperandKind, OperandType, Phys,
    RegFile, Tuple, Unit, VReg,
};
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

impl Operand {
    #[inline]
    pub fn phys(self) -> Option<Phys> {
        if let Self::Phys(reg) = self { Some(reg) } else { None }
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
}

/// The encoding that an allocated VOP1, VOP2 or VOPC instruction gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The only one that its opcode has.
    Only,
    Short,
    Long,
    Sdwa,
    Dpp,
}

/// The operands are the results, then the inputs, as the opcode's row lists them.
#[derive(Clone, Debug, PartialEq)]
pub struct Inst {
    pub op: Opcode,
    def_count: u16,
    pub mods: Modifiers,
    pub object: MemObject,
    pub operands: SmallVec<[Operand; 5]>,
}

impl Inst {
    #[inline]
    pub fn new(op: Opcode, defs: &[Operand], uses: &[Operand]) -> Self {
        let mut operands = SmallVec::from_slice(defs);
        operands.extend_from_slice(uses);
        Self { op, def_count: defs.len() as u16, mods: Modifiers::default(), object: MemObject::Any, operands }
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

    /// Whether the last input must be in the first result's registers. Besides the opcodes that are always tied,
    /// any VALU instruction may take one more input than its row lists: the old value, for the lanes or bits that
    /// DPP, SDWA or `op_sel` leave alone.
    pub fn is_tied(&self) -> bool {
        let info = self.op.info();
        match info.format {
            Format::Pseudo => false,
            Format::Mubuf | Format::Mimg | Format::Smem if info.is(OpFlags::ATOMIC) => self.def_count > 0,
            Format::Mimg => self.returns_status() && self.uses().len() > info.uses().len(),
            _ => info.is(OpFlags::TIED) || self.uses().len() > info.uses().len(),
        }
    }

    /// Whether it is a matrix instruction whose result takes its accumulator's registers.
    pub fn accumulates_in_place(&self) -> bool {
        self.op.info().unit == Unit::Matrix && !matches!(self.uses()[2], Operand::Imm(_) | Operand::ImmHigh(_))
    }

    /// What the row says of a result, with a width that depends on the instruction filled in.
    #[inline]
    pub fn def_kind(&self, index: usize) -> OperandKind {
        let info = self.op.info();
        let kind = info.defs()[index];
        if info.unit != Unit::Vmem {
            return kind;
        }
        let data = if info.format == Format::Mimg { self.image_data_dwords() } else { kind.dwords };
        OperandKind { dwords: data + u8::from(self.returns_status()), ..kind }
    }

    /// What the row says of an input, with the widths that depend on the instruction filled in. Not for opcodes
    /// with free operands.
    #[inline]
    pub fn use_kind(&self, index: usize) -> OperandKind {
        let info = self.op.info();
        if info.format == Format::Mimg {
            return self.image_use_kind(index);
        }
        let Some(&kind) = info.uses().get(index) else { return self.def_kind(0) };
        match info.format {
            Format::Global if index == 0 && self.scalar_address() != Operand::Off => OperandKind::V1,
            Format::Mubuf | Format::Mtbuf if index == 0 && self.mods.has(ModFlags::OFFEN | ModFlags::IDXEN) => {
                OperandKind::V2
            }
            Format::Vop3p if info.is(OpFlags::MIX) && index < 3 && self.mods.op_sel_hi >> index & 1 == 0 => {
                OperandKind::F32
            }
            _ => kind,
        }
    }

    /// Whether an input of a 64-bit encoding may be this literal, on a processor that has room for one. The
    /// exceptions are what LLVM's assembler refuses or reads otherwise.
    pub fn takes_long_literal(&self, index: usize, literal: Operand) -> bool {
        use Opcode::*;
        let info = self.op.info();
        match (self.op, index) {
            _ if info.is(OpFlags::MIX) || self.mods.extra != Extra::None => false,
            (v_ldexp_f16 | v_cmp_class_f16, 1) | (v_alignbit_b32 | v_alignbyte_b32, 2) => {
                matches!(literal, Operand::Imm(..0x400))
            }
            _ => info.uses()[index].ty != OperandType::F64 || (self.mods.neg | self.mods.abs) >> index & 1 == 0,
        }
    }

    /// The `saddr` of a global or scratch access.
    pub fn scalar_address(&self) -> Operand {
        let info = self.op.info();
        self.uses()[info.uses().len() - 1 - usize::from(info.is(OpFlags::TIED))]
    }

    /// Swaps the first two inputs, with their modifiers, if some opcode then gives the same result.
    pub fn commute(&mut self) -> bool {
        let Some(op) = self.op.info().commuted else { return false };
        let swap = |bits: u8| bits & !3 | (bits & 1) << 1 | bits >> 1 & 1;
        let mods = &mut self.mods;
        match &mut mods.extra {
            Extra::Dpp { .. } => return false,
            Extra::Sdwa { src, .. } => src.swap(0, 1),
            _ => {}
        }
        if mods.has(ModFlags::SEXT0) != mods.has(ModFlags::SEXT1) {
            mods.flags.toggle(ModFlags::SEXT0 | ModFlags::SEXT1);
        }
        for bits in [&mut mods.neg, &mut mods.abs, &mut mods.op_sel, &mut mods.op_sel_hi, &mut mods.neg_hi] {
            *bits = swap(*bits);
        }
        self.op = op;
        self.uses_mut().swap(0, 1);
        true
    }

    /// The shortest encoding that holds the operands in the order in which they stand.
    #[inline]
    pub fn form(&self, generation: Generation) -> Form {
        let info = self.op.info();
        let format = info.encoding(generation).format;
        if !matches!(format, Format::Vop1 | Format::Vop2 | Format::Vopc) {
            return Form::Only;
        }
        let mods = &self.mods;
        let has_long_fields = mods.neg | mods.abs | mods.op_sel != 0
            || mods.omod != Omod::None
            || mods.flags.intersects(ModFlags::CLAMP | ModFlags::LONG);
        match mods.extra {
            Extra::Dpp { .. } => Form::Dpp,
            Extra::Sdwa { .. } => Form::Sdwa,
            _ if info.is(OpFlags::SHORT_ONLY) => Form::Only,
            _ if has_long_fields || !self.masks_are_vcc() => Form::Long,
            _ if generation == Generation::Gfx1100 && info.is(OpFlags::HALVES) && self.names_high_vgpr() => Form::Long,
            _ if format == Format::Vop1 || self.uses()[1].is_in(RegFile::Vector) => Form::Short,
            _ => Form::Long,
        }
    }

    fn names_high_vgpr(&self) -> bool {
        self.operands
            .iter()
            .filter_map(|operand| operand.phys())
            .any(|reg| reg.file == RegFile::Vector && reg.first >= 128)
    }

    /// Whether every lane mask among the operands is VCC, as all but the VOP3 encodings assume.
    #[inline]
    pub fn masks_are_vcc(&self) -> bool {
        let info = self.op.info();
        let fits = |kinds: &[OperandKind], operands: &[Operand]| {
            let is_mask = kinds.last().is_some_and(|kind| kind.ty == OperandType::LaneMask);
            !is_mask || operands[kinds.len() - 1].is_vcc()
        };
        fits(info.defs(), self.defs()) && fits(info.uses(), self.uses())
    }
}
