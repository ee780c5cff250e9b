//! How many registers a function may use without losing a wave.

use super::demand::Demand;
use gcnc_machine::{Budget, Feature, Function, RegFile, Subtarget};

/// The scratch descriptor and a pair for long branches, which are no virtual registers.
const RESERVED_SGPRS: i32 = 6;

/// With this many lanes on a SIMD, more waves hide less latency than more registers do.
const ENOUGH_LANES: u32 = 640;

/// Tuples and alignment leave holes in a file: about this many registers, and one more in every `REGISTERS_PER_HOLE`.
const LEAST_HOLES: u32 = 2;
const REGISTERS_PER_HOLE: u32 = 32;

/// A function that needs AGPRs may grow by one in this many of the VGPRs. More would have to be moved between the files.
const ACCUMULATOR_HEADROOM: u32 = 6;

pub struct Limits {
    target: Subtarget,
    budget: Budget,
    most_waves: u32,
    /// VGPRs that are left free beyond the usual holes.
    spare: u32,
}

/// The demand that is likely to be placed in so many registers.
fn less_holes(registers: u32) -> i32 {
    registers.saturating_sub(LEAST_HOLES + registers / REGISTERS_PER_HOLE) as i32
}

impl Limits {
    pub fn new(function: &Function, spare: u32) -> Self {
        let target = function.subtarget;
        let most_waves = (ENOUGH_LANES / target.wave_size()).clamp(1, target.max_waves());
        Self { target, budget: function.budget, most_waves, spare }
    }

    /// The occupancy that a function with a peak of `needed` can hope for.
    pub fn waves(&self, needed: Demand) -> u32 {
        self.target.occupancy(needed.vector as u32, 0, 0, self.target.wave_size()).min(self.most_waves)
    }

    /// The VGPRs that a function may have at most, with that many waves.
    pub fn vgprs(&self, waves: u32) -> i32 {
        self.target.max_vgprs_for_waves(waves).min(self.budget.vgprs.into()) as i32
    }

    /// The demand that is safe at the occupancy which a function with a peak of `needed` can hope for.
    pub fn around(&self, needed: Demand) -> Demand {
        self.at(self.waves(needed), needed)
    }

    /// The same at a given occupancy.
    pub fn at(&self, waves: u32, needed: Demand) -> Demand {
        let target = &self.target;
        let needed_vgprs = needed.vector as u32;

        // Only accumulators can go past the VGPRs for free, and those are part of what is needed.
        let file = target.register_count(RegFile::Vector);
        let uses_agprs = target.has(Feature::UnifiedVgprs) && needed_vgprs > file;
        let reachable = if uses_agprs { needed_vgprs + file / ACCUMULATOR_HEADROOM } else { file };
        let vgprs = target.max_vgprs_for_waves(waves).min(self.budget.vgprs.into()).min(reachable);

        let sgprs = (target.max_sgprs_for_waves(waves) - target.extra_sgprs(true, true)).min(self.budget.sgprs.into());
        Demand { vector: less_holes(vgprs.saturating_sub(self.spare)), scalar: less_holes(sgprs) - RESERVED_SGPRS }
    }
}
