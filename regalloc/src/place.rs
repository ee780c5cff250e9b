//! Places the webs that regalloc2 cannot: the wide ones, and those that the ABI fixes.

use crate::mentions::Move;
use crate::pool::{Number, Overflow, Pool};
use crate::ranges::{LiveRanges, Segment};
use crate::timeline::{Occupancy, Timeline};
use crate::webs::{Web, WebId, Webs};
use cranelift_entity::SecondaryMap;
use gcnc_graph::side_table;
use gcnc_machine::{Phys, RegFile, VReg};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::ops::Range;

/// How many of the latest slots are tried for a value before it gets a new one. It bounds the time, at a cost in slots.
const PROBES: usize = 400;

const VCC: Range<Number> = Phys::VCC.first as Number..Phys::VCC.end();

pub struct Placement<'a> {
    pub webs: &'a Webs,
    pub ranges: &'a LiveRanges,
    /// The register of each web's first lane.
    pub bases: SecondaryMap<WebId, Option<Number>>,
    /// Of each register, by the webs that have been placed here and not by regalloc2.
    occupancy: Vec<Occupancy>,
}

impl<'a> Placement<'a> {
    pub fn new(webs: &'a Webs, ranges: &'a LiveRanges) -> Self {
        Self { webs, ranges, bases: side_table(webs.webs.len()), occupancy: Vec::new() }
    }

    pub fn number(&self, vreg: VReg) -> Option<Number> {
        let place = self.webs.places[vreg];
        self.bases[place.web].map(|base| base + Number::from(place.lane))
    }

    pub fn unplaced(&self) -> impl Iterator<Item = (WebId, &'a Web)> {
        self.webs.live().filter(|&(id, _)| self.bases[id].is_none())
    }

    pub fn crosses_call(&self, web: &Web) -> bool {
        web.lanes.iter().any(|lane| self.ranges.crosses_call(lane.segments()))
    }

    pub fn is_occupied(&self, number: Number) -> bool {
        self.occupancy.get(usize::from(number)).is_some_and(|held| !held.is_empty())
    }

    /// What has been placed in a register so far.
    pub fn held_in(&self, number: Number) -> impl Iterator<Item = Segment> {
        self.occupancy.get(usize::from(number)).into_iter().flat_map(Occupancy::segments)
    }

    /// Counts webs that regalloc2 has placed among what their registers hold.
    pub fn occupy(&mut self, placed: &[WebId]) {
        for &id in placed {
            self.put(id, self.bases[id].expect("it has been placed"));
        }
    }

    /// Leaves the one-dword webs that nothing ties down.
    pub fn place_constrained(&mut self, pool: &Pool) -> Result<(), Overflow> {
        for (id, web) in self.webs.live() {
            if let Some(number) = web.fixed {
                self.put(id, number.into());
            }
        }
        self.follow_fixed(pool);
        if pool.file == RegFile::Scalar {
            self.fill_vcc();
        }

        // First fit, from the hardest to place to the easiest.
        let mut wide: Vec<(WebId, &Web)> = self.unplaced().filter(|(_, web)| !web.is_single()).collect();
        wide.sort_by_cached_key(|(_, web)| (!self.crosses_call(web), Reverse(web.lanes.len()), web.extent().start));
        let mut obstacles = vec![None; pool.order.len()];
        for (id, web) in wide {
            let mut bases = pool.order.iter().zip(&mut obstacles).filter(|&(&base, _)| is_aligned(web, base));
            let fitting = |(&base, obstacle): (&Number, &mut Option<Segment>)| {
                (!self.is_taken_at_start(web, base, obstacle) && self.fits(web, base, pool)).then_some(base)
            };
            let Some(base) = bases.find_map(fitting) else {
                return Err(Overflow { registers: web.lanes.len(), across_call: self.crosses_call(web) });
            };
            self.put(id, base);
        }
        Ok(())
    }

    /// First fit in an endless file, in the order given.
    pub fn place_in_order(&mut self, order: impl Iterator<Item = WebId>) {
        for id in order {
            let web = &self.webs.webs[id];
            let first = self.occupancy.len().saturating_sub(PROBES) as Number;
            let base = (first..).find(|&base| is_aligned(web, base) && self.is_free(web, base));
            self.put(id, base.expect("the file is endless"));
        }
    }

    /// Puts what is copied to or from a fixed register in that register.
    fn follow_fixed(&mut self, pool: &Pool) {
        // A long web may be copied to the same register at each of many calls.
        let mut tried = FxHashSet::default();
        for Move { to, from, .. } in self.ranges.mentions.copies() {
            for (follower, leader) in [(to, from), (from, to)] {
                let place = self.webs.places[follower];
                if let Some(base) = self.webs.of(leader).fixed.and_then(|number| number.checked_sub(place.lane))
                    && self.bases[place.web].is_none()
                    && tried.insert((place.web.as_u32(), base))
                    && self.fits(self.webs.of(follower), base.into(), pool)
                {
                    self.put(place.web, base.into());
                }
            }
        }
    }

    /// Gives VCC to as many lane masks as it can hold, roughly the shortest-lived first.
    fn fill_vcc(&mut self) {
        let suits = |web: &Web| {
            web.wants_vcc && web.lanes.len() <= VCC.len() && is_aligned(web, VCC.start) && !self.crosses_call(web)
        };
        let mut masks: Vec<_> = self.unplaced().filter(|(_, web)| suits(web)).collect();
        masks.sort_by_cached_key(|(_, web)| {
            let Range { start, end } = web.extent();
            (end.index() - start.index()).ilog2()
        });
        for (id, web) in masks {
            if self.is_free(web, VCC.start) {
                self.put(id, VCC.start);
            }
        }
    }

    /// A quick way to rule a register out. Webs come by their starts, so the `obstacle` that the last one met in it is
    /// usually in this one's way too.
    fn is_taken_at_start(&self, web: &Web, base: Number, obstacle: &mut Option<Segment>) -> bool {
        let Some(first) = web.lanes[0].segments().first() else { return false };
        if !obstacle.is_some_and(|held| (held.start..held.end).contains(&first.start)) {
            *obstacle = self.occupancy.get(usize::from(base)).and_then(|held| held.at(first.start));
        }
        obstacle.is_some_and(|held| held.value != first.value)
    }

    fn fits(&self, web: &Web, base: Number, pool: &Pool) -> bool {
        let survives = |(number, lane): (Number, &Timeline)| {
            pool.survives_calls(number) || !self.ranges.crosses_call(lane.segments())
        };
        let numbers = || (base..).take(web.lanes.len());
        // On RDNA, VCC's number follows the last SGPR's, but no operand may span the two.
        let is_in_vcc = pool.file == RegFile::Scalar && numbers().all(|number| VCC.contains(&number));
        is_aligned(web, base)
            && (is_in_vcc || numbers().all(|number| pool.contains(number)))
            && self.is_free(web, base)
            && (base..).zip(&web.lanes).all(survives)
    }

    fn is_free(&self, web: &Web, base: Number) -> bool {
        !self.occupancy.iter().skip(base.into()).zip(&web.lanes).any(|(held, lane)| held.conflicts(lane))
    }

    fn put(&mut self, id: WebId, base: Number) {
        let lanes = &self.webs.webs[id].lanes;
        let end = usize::from(base) + lanes.len();
        if self.occupancy.len() < end {
            self.occupancy.resize(end, Occupancy::default());
        }
        for (held, lane) in self.occupancy[base.into()..].iter_mut().zip(lanes) {
            held.absorb(lane);
        }
        self.bases[id] = Some(base);
    }
}

fn is_aligned(web: &Web, base: Number) -> bool {
    base & (Number::from(web.align) - 1) == web.residue.into()
}
