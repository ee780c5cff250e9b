//! How many registers and how much memory a wave may have, and how many waves then fit on a SIMD.

use crate::{Family, Feature, RegFile, Subtarget};

/// The VGPRs, and the AGPRs, that an instruction can name.
const NAMED_VGPRS: u32 = 256;

impl Subtarget {
    /// Bytes of LDS for a work-group.
    pub fn max_lds(&self) -> u32 {
        self.sizes().max_lds
    }

    /// Bytes of scratch for a work-item.
    pub fn max_scratch(&self) -> u32 {
        self.sizes().max_scratch_granules * self.sizes().scratch_granule / self.wave_size()
    }

    /// What the stack pointer advances by for each byte of a work-item's stack.
    pub fn stack_scale(&self) -> u32 {
        if self.has(Feature::ArchitectedFlatScratch) { 1 } else { self.wave_size() }
    }

    pub fn max_workgroup_size(&self) -> u32 {
        self.sizes().max_workgroup_size
    }

    /// Waves on one SIMD.
    pub fn max_waves(&self) -> u32 {
        self.sizes().max_waves
    }

    /// How many registers of a file an instruction can name.
    #[inline]
    pub fn register_count(&self, file: RegFile) -> u32 {
        match file {
            RegFile::Scalar => self.sizes().sgprs,
            RegFile::Accum if !self.has(Feature::Mfma) => 0,
            RegFile::Vector | RegFile::Accum => NAMED_VGPRS,
        }
    }

    /// What `.sgpr_count` adds to the numbered SGPRs.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        let for_vcc = if uses_vcc { 2 } else { 0 };
        match self.family() {
            // VCC, the XNACK mask and flat scratch lie above the others in that order, so each brings those before it.
            Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
                if uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch) {
                    6
                } else if self.has(Feature::Xnack) {
                    4
                } else {
                    for_vcc
                }
            }
            Family::Gfx7 if uses_flat_scratch => 4,
            Family::Gfx6 | Family::Gfx7 | Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => for_vcc,
        }
    }

    /// The largest `.sgpr_count`.
    pub fn sgpr_file_size(&self) -> u32 {
        self.register_count(RegFile::Scalar) + self.extra_sgprs(true, true)
    }

    /// The `.vgpr_count` of a function with this many VGPRs and AGPRs.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.has(Feature::UnifiedVgprs) && agprs > 0 { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) }
    }

    /// The largest `.vgpr_count`.
    pub fn vgpr_file_size(&self) -> u32 {
        self.total_vgprs(NAMED_VGPRS, self.register_count(RegFile::Accum))
    }

    /// The registers of one lane of a SIMD, which its waves share.
    fn shared_vgprs(&self) -> u32 {
        self.sizes().shared_vgprs * 64 / self.wave_size()
    }

    /// A wave gets its VGPRs in blocks of this many.
    fn vgpr_block(&self) -> u32 {
        self.sizes().vgpr_block * 64 / self.wave_size()
    }

    /// The compute units that a work-group is spread over, and whose LDS it draws on.
    fn compute_units(&self) -> u32 {
        if self.has(Feature::WorkgroupProcessorMode) { 2 } else { 1 }
    }

    /// The SIMDs that a work-group is spread over.
    fn simds(&self) -> u32 {
        self.compute_units() * self.sizes().simds_per_compute_unit
    }

    /// The waves that each SIMD must hold for one work-group to fit.
    pub fn waves_for_workgroup(&self, workgroup_size: u32) -> u32 {
        workgroup_size.div_ceil(self.wave_size()).div_ceil(self.simds()).max(1)
    }

    /// The largest `.vgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_vgprs_for_waves(&self, waves: u32) -> u32 {
        let share = self.shared_vgprs() / waves.clamp(1, self.max_waves());
        let in_whole_blocks = share - share % self.vgpr_block();
        in_whole_blocks.min(self.vgpr_file_size())
    }

    /// The largest `.sgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_sgprs_for_waves(&self, waves: u32) -> u32 {
        let Some(shared) = self.sizes().shared_sgprs else { return self.sgpr_file_size() };
        let share = shared / waves.clamp(1, self.max_waves());
        let in_whole_blocks = share - share % self.sizes().sgpr_block;
        in_whole_blocks.min(self.sgpr_file_size())
    }

    /// The waves that fit on a SIMD, given `.vgpr_count`, `.sgpr_count` and a work-group's LDS bytes and size.
    pub fn occupancy(&self, vgprs: u32, sgprs: u32, lds: u32, workgroup_size: u32) -> u32 {
        let by_vgprs = self.shared_vgprs() / vgprs.max(1).next_multiple_of(self.vgpr_block());
        let sgprs = if self.has(Feature::SgprInitBug) { self.sgpr_file_size() } else { sgprs };
        let sgprs = sgprs.max(1).next_multiple_of(self.sizes().sgpr_block);
        let by_sgprs = self.sizes().shared_sgprs.map_or(u32::MAX, |shared| shared / sgprs);
        let groups = self.max_lds() * self.compute_units() / lds.max(1);
        let by_lds = groups.saturating_mul(workgroup_size.div_ceil(self.wave_size())).div_ceil(self.simds());
        by_vgprs.min(by_sgprs).min(by_lds).clamp(1, self.max_waves())
    }
}
