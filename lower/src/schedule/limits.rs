//! How many registers a function may use without losing a wave.

use super::demand::Demand;
use gcnc_machine::{Budget, Feature, Function, RegFile, Subtarget};

/// The scratch descriptor and a pair for long branches, which are no virtual registers.
const RESERVED_SGPRS: i32 = 6;

/// With this many lanes on a SIMD, more waves hide less latency than more registers do.
const ENOUGH_LANES: u32 = 640;

pub struct Limits {
    target: Subtarget,
    budget: Budget,
    most_waves: u32,
}

/// The demand that is likely to be placed in so many registers: tuples and alignment leave holes.
fn less_slack(registers: u32) -> i32 {
    (registers - registers.min(3 + registers / 16)) as i32
}

impl Limits {
    pub fn new(function: &Function, most_waves: u32) -> Self {
        let target = function.subtarget;
        Self {
            target,
            budget: function.budget,
            most_waves: most_waves.min(ENOUGH_LANES / target.wave_size()).clamp(1, target.max_waves()),
        }
    }

    /// The demand that is safe at the occupancy which a function with a peak of `needed` can hope for.
    pub fn around(&self, needed: Demand) -> Demand {
        let target = &self.target;
        let waves = target.occupancy(needed.vector as u32, 0, 0, target.wave_size()).min(self.most_waves);
        let vgprs = target.max_vgprs_for_waves(waves).min(self.budget.vgprs.into());
        // Only accumulators can go past the VGPRs for free, and those are part of what is needed.
        let named = target.register_count(RegFile::Vector);
        let uses_agprs = target.has(Feature::UnifiedVgprs) && needed.vector as u32 > named;
        let reachable = if uses_agprs { needed.vector as u32 + named / 6 } else { named };
        let sgprs = (target.max_sgprs_for_waves(waves) - target.extra_sgprs(true, true)).min(self.budget.sgprs.into());
        Demand { vector: less_slack(vgprs.min(reachable)), scalar: less_slack(sgprs) - RESERVED_SGPRS }
    }
}
