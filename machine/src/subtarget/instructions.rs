//! Which instructions a processor has, and what their operands and offsets may be.

use crate::syntax::FIRST_READ_ONLY;
use crate::{
    Accepts, Constant, DppControl, Encoding, Feature, Format, OpFlags, Opcode, Operand, OperandKind, OperandType, Os,
    Phys, RegFile, Subtarget,
};
use std::ops::RangeInclusive;

impl Subtarget {
    #[inline]
    pub fn supports(&self, op: Opcode) -> bool {
        self.encoding(op).code != Encoding::ABSENT && op.info().needs.is_none_or(|feature| self.has(feature))
    }

    #[inline]
    pub fn encoding(&self, op: Opcode) -> Encoding {
        op.info().encoding(self.family())
    }

    /// An opcode's spelling in this processor's assembly, without a suffix for the encoding.
    #[inline]
    pub fn mnemonic(&self, op: Opcode) -> &'static str {
        op.mnemonic(self.family())
    }

    #[inline]
    pub fn has_16_bit_arithmetic(&self) -> bool {
        self.supports(Opcode::v_add_f16)
    }

    pub fn has_flat_addresses(&self) -> bool {
        self.supports(Opcode::flat_load_dword)
    }

    /// The instructions that reach global memory. HSA's addresses may be too wide for a buffer's base.
    pub fn global_format(&self, os: Os) -> Format {
        let wants_flat = os == Os::AmdHsa || self.has(Feature::FlatForGlobal) || !self.has(Feature::Addr64);
        if self.supports(Opcode::global_load_dword) {
            Format::Global
        } else if wants_flat && self.has_flat_addresses() {
            Format::Flat
        } else {
            Format::Mubuf
        }
    }

    /// The scalar opcode that computes from the same inputs what a vector opcode does, if the processor has one.
    #[inline]
    pub fn scalar_twin(&self, op: Opcode) -> Option<Opcode> {
        op.info().scalar_twin.filter(|&twin| self.supports(twin))
    }

    /// Whether a VOP1, VOP2 or VOPC opcode has no VOP3 form. As VOP2, the accesses to a lane have none.
    #[inline]
    pub fn is_short_only(&self, op: Opcode) -> bool {
        let info = op.info();
        info.is(OpFlags::SHORT_ONLY) || (info.is(OpFlags::IGNORES_EXEC) && self.encoding(op).format == Format::Vop2)
    }

    #[inline]
    pub fn has_sdwa_form(&self, op: Opcode) -> bool {
        op.info().is(OpFlags::SDWA) && self.has(Feature::Sdwa) && self.can_extend(op)
    }

    #[inline]
    pub fn has_dpp_form(&self, op: Opcode) -> bool {
        op.info().is(OpFlags::DPP) && self.has(Feature::Dpp) && self.can_extend(op)
    }

    /// SDWA and DPP extend a 32-bit encoding, which must reach every VGPR.
    #[inline]
    fn can_extend(&self, op: Opcode) -> bool {
        self.encoding(op).format.is_short_vector() && !self.halves_vgpr_reach(op)
    }

    /// Whether the 32-bit encoding of an opcode reaches only the first 128 VGPRs.
    #[inline]
    pub(crate) fn halves_vgpr_reach(&self, op: Opcode) -> bool {
        op.info().is(OpFlags::HALVES) && self.has(Feature::HalfRegisters)
    }

    pub fn has_dpp_control(&self, control: DppControl) -> bool {
        use DppControl::*;
        match control {
            QuadPerm(_) | RowShl(_) | RowShr(_) | RowRor(_) | RowMirror | RowHalfMirror => self.has(Feature::Dpp),
            WaveShl | WaveRol | WaveShr | WaveRor | RowBcast15 | RowBcast31 => self.has(Feature::DppAcrossRows),
            RowNewBcast(_) => self.has(Feature::DppRowBroadcast),
            RowXmask(_) => self.has(Feature::Dpp) && !self.has(Feature::DppAcrossRows),
        }
    }

    /// Whether DPP reads the second source from another lane, and not the first. The hardware runs these opcodes by
    /// swapping the sources before it permutes one. No manual says so: see LLVM's pull request 216835.
    pub fn dpp_permutes_second_source(&self, op: Opcode) -> bool {
        use Opcode::*;
        match op {
            v_subrev_u32 | v_subrev_co_u32 | v_subbrev_co_u32 | v_subrev_u16 => true,
            v_lshlrev_b32 | v_lshrrev_b32 | v_ashrrev_i32 | v_lshlrev_b16 | v_lshrrev_b16 | v_ashrrev_i16 => {
                self.has(Feature::DppPermutesShiftedValue)
            }
            _ => false,
        }
    }

    /// The registers of the trap handler.
    pub(crate) fn trap_registers(&self) -> Phys {
        if self.has(Feature::DoorbellTraps) { Phys::sgprs(108, 16) } else { Phys::sgprs(112, 12) }
    }

    /// Whether the processor has the register with a name of its own that starts at this number.
    pub(crate) fn has_special_register(&self, number: u8) -> bool {
        match number {
            102 | 103 => self.has_flat_addresses(),
            104 | 105 => self.has(Feature::XnackSetting),
            235..=238 => self.has(Feature::ApertureRegisters),
            239 => self.has(Feature::ExitingWaveId),
            251 | 252 => self.has(Feature::ZeroFlagSources),
            _ => true,
        }
    }

    /// How many registers an operand of this kind takes.
    #[inline]
    pub fn dwords(&self, kind: OperandKind) -> u8 {
        if !self.has(Feature::Wave32) {
            kind.dwords
        } else if kind.ty == OperandType::LaneMask {
            1
        } else if kind.is_tile {
            2 * kind.dwords
        } else {
            kind.dwords
        }
    }

    /// What an operand of this kind may be on this processor.
    #[inline]
    pub fn accepts(&self, kind: OperandKind) -> Accepts {
        let takes_either_file = kind.accepts.contains(Accepts::UNIFIED);
        match (self.has(Feature::UnifiedVgprs), takes_either_file) {
            (true, true) => kind.accepts | Accepts::VGPR | Accepts::AGPR,
            (true, false) if kind == OperandKind::ACC_SOURCE => kind.accepts | Accepts::SGPR,
            // gfx908 mishandles a constant as a matrix instruction's accumulator.
            (false, true) => kind.accepts - Accepts::INLINE,
            (_, false) => kind.accepts,
        }
    }

    /// The first register of a tuple of `dwords` must be a multiple of this.
    #[inline]
    pub fn tuple_alignment(&self, file: RegFile, dwords: u8) -> u8 {
        match (file, dwords) {
            (_, 0 | 1) => 1,
            (RegFile::Scalar, 2) => 2,
            (RegFile::Scalar, _) => 4,
            _ if self.has(Feature::AlignedVgprTuples) => 2,
            _ => 1,
        }
    }

    /// Whether a source with these bits, as wide as its type, needs no literal.
    pub fn is_inline_constant(&self, bits: u64, kind: OperandKind) -> bool {
        let low = bits as u32;
        let operand = if !kind.ty.is_64_bit() || bits as i64 == i64::from(low as i32) {
            Operand::Imm(low)
        } else if low == 0 {
            Operand::ImmHigh((bits >> 32) as u32)
        } else {
            return false;
        };
        Constant::of(operand, kind.ty, self).is_some_and(Constant::is_inline)
    }

    /// Whether the manuals and LLVM disagree on what an input reads for this constant, so that it must come from a
    /// register. A literal is no way out, as an assembler turns it back into the inline constant.
    #[inline]
    pub fn may_misread_constant(&self, op: Opcode, input: usize, constant: Operand) -> bool {
        op == Opcode::v_dot2_f32_f16
            && input < 2
            && self.has(Feature::DotInlineFloatBug)
            && matches!(Constant::of(constant, OperandType::PackedF16, self), Some(Constant::Float(_)))
    }

    /// Whether an input that takes inline constants on other processors needs a register for this one.
    #[inline]
    pub fn lacks_constant(&self, op: Opcode, input: usize, constant: Operand) -> bool {
        let is_read_only = constant.phys().is_some_and(|reg| reg.first >= FIRST_READ_ONLY);
        let is_other_than_zero = constant.is_constant() && constant != Operand::Imm(0);
        self.takes_null(op, input) && (is_other_than_zero || is_read_only)
    }

    /// Whether the only constant that an input takes is zero, which is the register `null`.
    #[inline]
    pub(crate) fn takes_null(&self, op: Opcode, input: usize) -> bool {
        let is_buffer_offset = input == 2 && matches!(op.info().format, Format::Mubuf | Format::Mtbuf);
        is_buffer_offset && !self.has(Feature::ConstantBufferOffsets)
    }

    /// How many different SGPRs and literals a VALU instruction may read.
    pub fn constant_bus_limit(&self, op: Opcode) -> usize {
        let is_wide_shift = matches!(op, Opcode::v_lshlrev_b64 | Opcode::v_lshrrev_b64 | Opcode::v_ashrrev_i64);
        if is_wide_shift { 1 } else { self.sizes().constant_bus }
    }

    /// Whether the first result may not overlap an input.
    #[inline]
    pub fn clobbers_early(&self, op: Opcode) -> bool {
        let info = op.info();
        // A scalar load may write part of its result before a page fault has it replayed.
        let is_replayed_in_part = info.format == Format::Smem
            && self.has(Feature::Xnack)
            && info.defs().first().is_some_and(|result| result.dwords > 1);
        let overlaps_badly = match op {
            Opcode::v_mad_u64_u32 | Opcode::v_mad_i64_i32 => self.has(Feature::WideMadOverlapBug),
            Opcode::v_interp_p1_f32 | Opcode::v_interp_p1lv_f16 => self.has(Feature::SixteenLdsBanks),
            _ => false,
        };
        info.is(OpFlags::EARLY_CLOBBER) || is_replayed_in_part || overlaps_badly
    }

    /// Where a matrix result must be in AGPRs: the ones that it takes while other lanes have values to keep.
    pub fn matrix_staging(&self) -> Option<Phys> {
        let needs_agprs = self.has(Feature::Mfma) && !self.has(Feature::UnifiedVgprs);
        needs_agprs.then_some(Phys { file: RegFile::Accum, first: 0, len: 32 })
    }

    /// The offsets that are safe to fold into a memory instruction. Scalar and scratch accesses can encode negative
    /// ones too, but the hardware mishandles them.
    pub fn offset_range(&self, format: Format) -> RangeInclusive<i32> {
        let sizes = self.sizes();
        match format {
            Format::Smem => 0..=*signed_range(sizes.scalar_offset_bits).end(),
            Format::Ds => 0..=0xffff,
            Format::Mubuf | Format::Mtbuf => 0..=(1 << sizes.buffer_offset_bits) - 1,
            Format::Flat if self.has(Feature::FlatOffsetBug) => 0..=0,
            Format::Flat | Format::Scratch => 0..=*signed_range(sizes.flat_offset_bits).end(),
            Format::Global => signed_range(sizes.flat_offset_bits),
            _ => 0..=0,
        }
    }

    /// The offsets that an opcode's encoding holds.
    #[inline]
    pub fn encodable_offsets(&self, op: Opcode) -> RangeInclusive<i32> {
        let info = op.info();
        let is_signed = || info.uses().first() == Some(&OperandKind::S2) && self.has(Feature::ScalarOffsetSum);
        match info.format {
            Format::Smem if is_signed() => signed_range(self.sizes().scalar_offset_bits),
            Format::Scratch => signed_range(self.sizes().flat_offset_bits),
            Format::Ds if op == Opcode::ds_nop => 0..=0,
            Format::Pseudo => i32::MIN..=i32::MAX,
            Format::Smem | Format::Mubuf | Format::Global if info.uses().is_empty() => 0..=0,
            format => self.offset_range(format),
        }
    }
}

fn signed_range(bits: u32) -> RangeInclusive<i32> {
    let half = 1 << (bits - 1);
    -half..=half - 1
}
