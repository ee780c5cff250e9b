//! One machine instruction, before or after allocation.

use crate::{
    Block, ExportFlags, Extra, FactorFormat, Format, ImageFlags, Implicit, MemObject, ModFlags, Modifiers, OpFlags,
    Opcode, Operand, OperandKind, Phys, SourceLoc, Unit,
};
use smallvec::SmallVec;
use std::ops::Range;

/// The operands are the results, then the inputs, as the opcode's row lists them.
#[derive(Clone, Debug)]
pub struct Inst {
    pub op: Opcode,
    def_count: u16,
    pub mods: Modifiers,
    pub object: MemObject,
    pub loc: SourceLoc,
    pub operands: SmallVec<[Operand; 5]>,
}

/// Two instructions are equal if they do the same, wherever they came from.
impl PartialEq for Inst {
    fn eq(&self, other: &Self) -> bool {
        let Self { op, def_count, mods, object, loc: _, operands } = self;
        (*op, *def_count, *mods, *object) == (other.op, other.def_count, other.mods, other.object)
            && *operands == other.operands
    }
}

impl Inst {
    #[inline]
    pub fn new(op: Opcode, defs: &[Operand], uses: &[Operand]) -> Self {
        let mut operands = SmallVec::from_slice(defs);
        operands.extend_from_slice(uses);
        Self {
            op,
            def_count: defs.len() as u16,
            mods: Modifiers::default(),
            object: MemObject::Any,
            loc: SourceLoc::NOWHERE,
            operands,
        }
    }

    /// An instruction whose only operand is an immediate field, such as `s_nop`.
    pub fn with_immediate(op: Opcode, field: u32) -> Self {
        Self::new(op, &[], &[Operand::Imm(field)])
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

    /// The physical registers among the results.
    #[inline]
    pub fn written_registers(&self) -> impl Iterator<Item = Phys> {
        self.defs().iter().filter_map(|result| result.phys())
    }

    /// The physical registers among the inputs.
    #[inline]
    pub fn read_registers(&self) -> impl Iterator<Item = Phys> {
        self.uses().iter().filter_map(|input| input.phys())
    }

    /// Whether a result overlaps these registers.
    #[inline]
    pub fn writes(&self, regs: Phys) -> bool {
        self.defs().iter().any(|result| result.overlaps(regs))
    }

    /// Whether an input overlaps these registers.
    #[inline]
    pub fn reads(&self, regs: Phys) -> bool {
        self.uses().iter().any(|input| input.overlaps(regs))
    }

    /// Whether any operand overlaps these registers.
    #[inline]
    pub fn mentions(&self, regs: Phys) -> bool {
        self.operands.iter().any(|operand| operand.overlaps(regs))
    }

    /// Whether it writes exec, by name or implicitly.
    #[inline]
    pub fn changes_exec(&self) -> bool {
        self.op.info().writes.contains(Implicit::EXEC) || self.writes(Phys::EXEC)
    }

    /// The 16-bit field of an instruction such as `s_nop` or `s_setreg`.
    pub fn immediate(&self) -> u32 {
        match self.uses().first() {
            Some(&Operand::Imm(bits)) => bits & 0xffff,
            _ => 0,
        }
    }

    #[inline]
    pub fn branch_target(&self) -> Option<Block> {
        match self.operands.first() {
            Some(&Operand::Block(block)) if self.op.info().is(OpFlags::BRANCH) => Some(block),
            _ => None,
        }
    }

    /// The block that starts at a `p_label`.
    pub fn label(&self) -> Option<Block> {
        match self.operands.first() {
            Some(&Operand::Block(block)) if self.op == Opcode::p_label => Some(block),
            _ => None,
        }
    }

    /// Whether the last input must be in the first result's registers. Besides the opcodes that are always tied,
    /// any VALU instruction may take one more input than its row lists: the old value, for the lanes or bits that
    /// DPP, SDWA or `op_sel` leave alone.
    pub fn is_tied(&self) -> bool {
        let info = self.op.info();
        let has_extra_input = self.uses().len() > info.uses().len();
        match info.format {
            Format::Pseudo => false,
            Format::Mubuf | Format::Mimg | Format::Smem if info.is(OpFlags::ATOMIC) => self.def_count > 0,
            Format::Mimg => self.returns_status() && has_extra_input,
            _ => info.is(OpFlags::TIED) || has_extra_input,
        }
    }

    /// Whether it is a matrix instruction whose result takes its accumulator's registers.
    pub fn accumulates_in_place(&self) -> bool {
        self.op.info().unit == Unit::Matrix && self.uses().last().is_some_and(|addend| !addend.is_constant())
    }

    /// Of a matrix instruction that takes its factors in any format, if its fields name two.
    #[inline]
    pub fn factor_formats(&self) -> Option<[FactorFormat; 2]> {
        match self.mods.extra {
            _ if !self.op.info().is(OpFlags::ANY_FORMAT) => None,
            Extra::Mfma { cbsz, blgp, .. } => {
                Some([FactorFormat::numbered(cbsz.into())?, FactorFormat::numbered(blgp.into())?])
            }
            _ => Some([FactorFormat::Fp8; 2]),
        }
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
            Format::Mubuf | Format::Mtbuf if index == 0 && self.has_wide_buffer_address() => OperandKind::V2,
            Format::Vop3p if info.is(OpFlags::MIX) && index < 3 && self.mods.op_sel_hi >> index & 1 == 0 => {
                OperandKind::F32
            }
            Format::Mfma
                if index < 2
                    && let Some(formats) = self.factor_formats() =>
            {
                OperandKind { dwords: formats[index].bits(), ..kind }
            }
            _ => kind,
        }
    }

    /// Swaps the first two inputs, with their modifiers, if some opcode then gives the same result.
    pub fn commute(&mut self) -> bool {
        let Some(op) = self.op.info().commuted else { return false };
        // DPP applies to the first place, whichever input stands there.
        if matches!(self.mods.extra, Extra::Dpp(_)) {
            return false;
        }
        self.op = op;
        self.mods.swap_inputs();
        self.uses_mut().swap(0, 1);
        true
    }
}

/// Memory accesses and exports.
impl Inst {
    /// The `saddr` of a global or scratch access.
    pub fn scalar_address(&self) -> Operand {
        let info = self.op.info();
        self.uses()[info.uses().len() - 1 - usize::from(info.is(OpFlags::TIED))]
    }

    fn has_wide_buffer_address(&self) -> bool {
        self.mods.has(ModFlags::OFFEN | ModFlags::IDXEN) || self.mods.has(ModFlags::ADDR64)
    }

    /// Whether it is a flat access whose address may be in any kind of memory.
    #[inline]
    pub fn is_generic_access(&self) -> bool {
        self.op.info().format == Format::Flat && !self.mods.has(ModFlags::GLOBAL)
    }

    pub fn uses_gds(&self) -> bool {
        self.mods.has(ModFlags::GDS) || self.op.info().is(OpFlags::GDS_ONLY)
    }

    /// Whether it loads from memory into LDS, at the address in M0.
    #[inline]
    pub fn loads_to_lds(&self) -> bool {
        let info = self.op.info();
        info.unit == Unit::Vmem && (self.mods.has(ModFlags::LDS) || info.reads.contains(Implicit::M0))
    }

    /// Whether a load's result ends in a dword that says if the memory was resident.
    pub fn returns_status(&self) -> bool {
        self.mods.has(ModFlags::TFE) || self.has_image_flag(ImageFlags::LWE)
    }

    fn has_image_flag(&self, flag: ImageFlags) -> bool {
        matches!(self.mods.extra, Extra::Image(image) if image.flags.contains(flag))
    }

    /// The dwords that an image access moves, without a status.
    fn image_data_dwords(&self) -> u8 {
        let Extra::Image(image) = self.mods.extra else { return 1 };
        let channels = if self.op.info().is(OpFlags::GATHERS) { 4 } else { image.dmask.count_ones().max(1) as u8 };
        if image.flags.packs_halves() && !self.is_padded_gather() { channels.div_ceil(2) } else { channels }
    }

    /// Whether it gathers four halves into a result of four registers, of which it writes the first two. See
    /// [`Feature::GatherHalvesBug`](crate::Feature::GatherHalvesBug).
    pub fn is_padded_gather(&self) -> bool {
        self.op.info().is(OpFlags::GATHERS)
            && matches!(self.mods.extra, Extra::Image(image) if image.flags.packs_halves())
            && self.defs().first().is_some_and(|result| result.dwords() == 4)
    }

    /// The inputs after the first that hold more of an image's address. They follow the sampler.
    pub fn scattered_address(&self) -> Range<usize> {
        let has_data = self.op.info().is(OpFlags::STORES) || self.is_tied();
        3..self.uses().len() - usize::from(has_data)
    }

    fn image_use_kind(&self, index: usize) -> OperandKind {
        let is_resource_or_sampler = index == 1 || index == 2;
        if is_resource_or_sampler {
            return self.op.info().uses()[index];
        }
        let dwords = if index == 0 || self.scattered_address().contains(&index) {
            self.uses()[index].dwords().max(1)
        } else {
            self.image_data_dwords() + u8::from(self.returns_status())
        };
        OperandKind { dwords, ..OperandKind::V1 }
    }

    /// What each of an export's four channels comes from. A compressed export takes two channels from each input.
    pub fn export_channels(&self) -> [Operand; 4] {
        let is_compressed =
            matches!(self.mods.extra, Extra::Export(export) if export.flags.contains(ExportFlags::COMPRESSED));
        let inputs = if is_compressed { [0, 0, 1, 1] } else { [0, 1, 2, 3] };
        inputs.map(|input| self.uses()[input])
    }
}
