//! Which of its encodings a vector instruction gets, and what each has room for.

use crate::{
    Constant, Extra, Feature, Format, Inst, ModFlags, Omod, OpFlags, Opcode, Operand, OperandKind, OperandType,
    RegFile, Subtarget, Unit,
};

/// The encoding that an allocated VOP1, VOP2 or VOPC instruction gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The only one that its opcode has.
    Only,
    Short,
    /// VOP3.
    Long,
    Sdwa,
    Dpp,
    /// VOP3 with DPP, which has room for a scalar second source.
    LongDpp,
}

impl Inst {
    /// The shortest encoding that holds the operands in the order in which they stand.
    #[inline]
    pub fn form(&self, target: &Subtarget) -> Form {
        let format = target.encoding(self.op).format;
        if !format.is_short_vector() {
            return Form::Only;
        }
        match self.mods.extra {
            Extra::Dpp(_) if self.needs_long_dpp() && target.has(Feature::DppScalarSource) => Form::LongDpp,
            Extra::Dpp(_) => Form::Dpp,
            Extra::Sdwa(_) => Form::Sdwa,
            _ if target.is_short_only(self.op) => Form::Only,
            _ if self.fits_short_form(format, target) => Form::Short,
            _ => Form::Long,
        }
    }

    fn needs_long_dpp(&self) -> bool {
        let has_scalar_source = self.op.info().source_count() > 1 && !self.uses()[1].is_in(RegFile::Vector);
        has_scalar_source || self.mods.has(ModFlags::LONG)
    }

    #[inline]
    fn fits_short_form(&self, format: Format, target: &Subtarget) -> bool {
        let mods = &self.mods;
        let has_long_fields = mods.neg | mods.abs | mods.op_sel != 0
            || mods.omod != Omod::None
            || mods.flags.intersects(ModFlags::CLAMP | ModFlags::LONG);
        if has_long_fields || !self.masks_are_vcc() {
            return false;
        }
        if target.halves_vgpr_reach(self.op) && self.names_high_vgpr() {
            return false;
        }
        format == Format::Vop1 || self.uses()[1].is_in(RegFile::Vector)
    }

    fn names_high_vgpr(&self) -> bool {
        let mut registers = self.operands.iter().filter_map(|operand| operand.phys());
        registers.any(|reg| reg.file == RegFile::Vector && reg.first >= 128)
    }

    /// Whether every lane mask among the operands is VCC, as all but the VOP3 encodings assume.
    #[inline]
    pub fn masks_are_vcc(&self) -> bool {
        let info = self.op.info();
        // A mask is always the last of the results, or of the inputs.
        let fits = |kinds: &[OperandKind], operands: &[Operand]| {
            let ends_in_mask = kinds.last().is_some_and(|kind| kind.ty == OperandType::LaneMask);
            !ends_in_mask || operands[kinds.len() - 1].is_vcc()
        };
        fits(info.defs(), self.defs()) && fits(info.uses(), self.uses())
    }

    /// The dword after the instruction that an input needs, if it needs one.
    #[inline]
    pub fn literal_of(&self, input: usize, target: &Subtarget) -> Option<u32> {
        let operand = self.uses()[input];
        if !operand.is_constant() {
            return None;
        }
        match (operand, self.use_kind(input).ty) {
            (Operand::Imm(bits), OperandType::Imm32) => Some(bits),
            // A scalar instruction has a field for it.
            (Operand::Imm(bits), OperandType::Imm16) => (self.op.info().unit == Unit::Valu).then_some(bits & 0xffff),
            (_, ty) => match Constant::of(operand, ty, target)? {
                Constant::Literal(bits) => Some(bits),
                Constant::Integer(_) | Constant::Float(_) => None,
            },
        }
    }

    /// Whether an input of a 64-bit encoding may be this literal, on a processor that has room for one. The
    /// exceptions are what LLVM's assembler refuses or reads otherwise.
    pub fn takes_long_literal(&self, index: usize, literal: Operand) -> bool {
        use Opcode::*;
        let info = self.op.info();
        if info.is(OpFlags::MIX) || self.mods.extra != Extra::None {
            return false;
        }
        if let (v_ldexp_f16 | v_cmp_class_f16, 1) | (v_alignbit_b32 | v_alignbyte_b32, 2) = (self.op, index) {
            return matches!(literal, Operand::Imm(..0x400));
        }
        let changes_sign = (self.mods.neg | self.mods.abs) >> index & 1 != 0;
        info.uses()[index].ty != OperandType::F64 || !changes_sign
    }
}
