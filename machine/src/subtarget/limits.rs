//! The sizes of a processor's fields, register files and memories, and the occupancy that follows from them.

use super::{Feature, Generation, Subtarget};
use crate::{Format, Opcode, OperandKind, RegFile, Waits};
use std::ops::RangeInclusive;

impl Subtarget {
    /// How many different SGPRs and literals one VALU instruction may read.
    pub fn constant_bus_limit(&self, op: Opcode) -> usize {
        let is_wide_shift = matches!(op, Opcode::v_lshlrev_b64 | Opcode::v_lshrrev_b64 | Opcode::v_ashrrev_i64);
        1 + usize::from(self.generation.is_rdna() && !is_wide_shift)
    }

    /// The offsets that are safe to fold into a memory instruction. Scalar and scratch accesses can encode negative
    /// ones too, but the hardware mishandles them.
    pub fn offset_range(&self, format: Format) -> RangeInclusive<i32> {
        match format {
            Format::Smem => 0..=0xf_ffff,
            Format::Ds => 0..=0xffff,
            Format::Mubuf | Format::Mtbuf => 0..=4095,
            Format::Flat | Format::Scratch => 0..=*self.flat_offsets().end(),
            Format::Global => self.flat_offsets(),
            _ => 0..=0,
        }
    }

    fn flat_offsets(&self) -> RangeInclusive<i32> {
        if self.generation == Generation::Gfx1030 { -2048..=2047 } else { -4096..=4095 }
    }

    /// The offsets that an opcode's encoding holds.
    #[inline]
    pub fn encodable_offsets(&self, op: Opcode) -> RangeInclusive<i32> {
        let info = op.info();
        match info.format {
            Format::Smem if info.uses().first() == Some(&OperandKind::S2) => -0x10_0000..=0xf_ffff,
            Format::Scratch => self.flat_offsets(),
            Format::Ds if op == Opcode::ds_nop => 0..=0,
            Format::Pseudo => i32::MIN..=i32::MAX,
            Format::Smem | Format::Mubuf if info.uses().is_empty() => 0..=0,
            format => self.offset_range(format),
        }
    }

    /// How far past the last instruction the instruction cache may read.
    pub fn prefetched_bytes(&self) -> u32 {
        match self.generation {
            Generation::Gfx900 => 0,
            Generation::Gfx90a | Generation::Gfx940 => 1024,
            Generation::Gfx1030 | Generation::Gfx1100 => 3 * self.instruction_cache_line(),
        }
    }

    pub fn instruction_cache_line(&self) -> u32 {
        if self.generation == Generation::Gfx1100 { 128 } else { 64 }
    }

    /// The largest value of each field of `s_waitcnt`.
    pub fn counter_limits(&self) -> Waits {
        Waits { vm: 63, lgkm: if self.generation.is_rdna() { 63 } else { 15 }, exp: 7 }
    }

    /// Bytes of LDS for a work-group.
    pub fn max_lds(&self) -> u32 {
        65536
    }

    /// Bytes of scratch for a work-item.
    pub fn max_scratch(&self) -> u32 {
        let granules = if self.generation == Generation::Gfx1100 { 32767 } else { 8191 };
        granules * self.scratch_granule() / self.wave_size()
    }

    /// The unit of a wave's scratch, in bytes.
    pub fn scratch_granule(&self) -> u32 {
        if self.generation == Generation::Gfx1100 { 256 } else { 1024 }
    }

    /// What the stack pointer advances by for each byte of a work-item's.
    pub fn stack_scale(&self) -> u32 {
        if self.has(Feature::ArchitectedFlatScratch) { 1 } else { self.wave_size() }
    }

    pub fn max_user_sgprs(&self) -> u32 {
        16
    }

    pub fn max_workgroup_size(&self) -> u32 {
        1024
    }

    /// How many registers of a file an instruction can name.
    pub fn register_count(&self, file: RegFile) -> u32 {
        match file {
            RegFile::Scalar if self.generation.is_rdna() => 106,
            RegFile::Scalar => 102,
            RegFile::Accum if !self.has(Feature::Mfma) => 0,
            RegFile::Vector | RegFile::Accum => 256,
        }
    }

    #[inline]
    pub fn tuple_alignment(&self, file: RegFile, dwords: u8) -> u8 {
        match (file, dwords) {
            (_, 0 | 1) => 1,
            (RegFile::Scalar, 2) => 2,
            (RegFile::Scalar, _) => 4,
            _ => 1 + u8::from(self.has(Feature::AlignedVgprTuples)),
        }
    }

    /// What `.sgpr_count` adds to the numbered SGPRs. VCC, the XNACK mask and flat scratch lie above them in that
    /// order, so each brings those before it.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        if self.generation.is_rdna() {
            2 * u32::from(uses_vcc)
        } else if uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch) {
            6
        } else if self.has(Feature::Xnack) {
            4
        } else {
            2 * u32::from(uses_vcc)
        }
    }

    /// `.vgpr_count`.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.has(Feature::UnifiedVgprs) && agprs > 0 { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) }
    }

    /// The largest `.vgpr_count`.
    pub fn vgpr_file_size(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) { 512 } else { 256 }
    }

    /// The registers of one lane of a SIMD, which its waves share.
    fn shared_vgprs(&self) -> u32 {
        64 * self.allocation_granule()
    }

    fn allocation_granule(&self) -> u32 {
        match self.generation.is_rdna() {
            true if self.has(Feature::LargeVgprFile) => 3 * self.vgpr_granule(),
            true => 2 * self.vgpr_granule(),
            false => self.vgpr_granule(),
        }
    }

    /// The unit in which a kernel descriptor counts VGPRs.
    pub fn vgpr_granule(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) || self.has(Feature::Wave32) { 8 } else { 4 }
    }

    /// The unit in which a kernel descriptor counts SGPRs.
    pub fn sgpr_granule(&self) -> u32 {
        8
    }

    /// Waves on one SIMD.
    pub fn max_waves(&self) -> u32 {
        match self.generation {
            Generation::Gfx900 => 10,
            Generation::Gfx90a | Generation::Gfx940 => 8,
            Generation::Gfx1030 | Generation::Gfx1100 => 16,
        }
    }

    /// The SIMDs that a work-group is spread over.
    fn simds(&self) -> u32 {
        if self.generation.is_rdna() && !self.has(Feature::WorkgroupProcessorMode) { 2 } else { 4 }
    }

    /// The SGPRs that a SIMD's waves share. On RDNA there are enough for all.
    fn shared_sgprs(&self) -> u32 {
        if self.generation.is_rdna() { 128 * self.max_waves() } else { 800 }
    }

    /// The waves that each SIMD must hold for one work-group to fit on a compute unit.
    pub fn waves_for_workgroup(&self, workgroup_size: u32) -> u32 {
        workgroup_size.div_ceil(self.wave_size()).div_ceil(self.simds()).max(1)
    }

    /// The largest `.vgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_vgprs_for_waves(&self, waves: u32) -> u32 {
        let granule = self.allocation_granule();
        (self.shared_vgprs() / waves.clamp(1, self.max_waves()) / granule * granule).min(self.vgpr_file_size())
    }

    /// The largest `.sgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_sgprs_for_waves(&self, waves: u32) -> u32 {
        let most = self.register_count(RegFile::Scalar) + self.extra_sgprs(true, true);
        (self.shared_sgprs() / waves.clamp(1, self.max_waves())).min(most)
    }

    /// The waves that fit on a SIMD, given `.vgpr_count`, `.sgpr_count` and a work-group's LDS bytes and size.
    pub fn occupancy(&self, vgprs: u32, sgprs: u32, lds: u32, workgroup_size: u32) -> u32 {
        let by_vgprs = self.shared_vgprs() / vgprs.max(1).next_multiple_of(self.allocation_granule());
        let groups = (self.max_lds() << u32::from(self.has(Feature::WorkgroupProcessorMode))) / lds.max(1);
        let by_lds = groups.saturating_mul(workgroup_size.div_ceil(self.wave_size())).div_ceil(self.simds());
        by_vgprs.min(self.shared_sgprs() / sgprs.max(1)).min(by_lds).clamp(1, self.max_waves())
    }
}
