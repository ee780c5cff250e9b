//! The memory that scalar loads read. They go their own way and read it late, so whatever may not cross a load has to
//! wait for it: a store to the same bytes, or a signal on which another wave may store.

use super::scoreboard::Places;
use gcnc_machine::{Code, Inst, MemEffect, MemObject, Region, Unit};

/// Each has one of the scoreboard's places.
pub struct ScalarSources(Vec<Region>);

fn source_of(inst: &Inst) -> Option<Region> {
    if inst.op.info().unit != Unit::Smem {
        return None;
    }
    match inst.memory_effect() {
        MemEffect::Read(region) => Some(region),
        _ => None,
    }
}

impl ScalarSources {
    pub fn of(code: &Code) -> Self {
        let mut regions = Vec::new();
        for region in code.blocks.values().flatten().filter_map(source_of) {
            if regions.contains(&region) {
                continue;
            }
            // The last place stands for all that get none of their own.
            if regions.len() + 1 == Places::SOURCES {
                regions.push(Region::global(MemObject::Any));
                break;
            }
            regions.push(region);
        }
        Self(regions)
    }

    pub fn read_by(&self, load: &Inst) -> Places {
        let Some(region) = source_of(load) else { return Places::NOWHERE };
        Places::source(self.0.iter().position(|&known| known == region).unwrap_or(Places::SOURCES - 1))
    }

    /// The sources whose loads must be complete before `inst`.
    pub fn threatened_by(&self, inst: &Inst) -> impl Iterator<Item = Places> {
        let effect = if self.0.is_empty() { MemEffect::None } else { inst.memory_effect() };
        let sources = if effect == MemEffect::None { &[] } else { &self.0[..] };
        let threatened =
            sources.iter().enumerate().filter(move |&(_, &region)| !effect.may_cross(MemEffect::Read(region)));
        threatened.map(|(index, _)| Places::source(index))
    }
}
