//! Places the webs that regalloc2 cannot: the wide ones, and those that the ABI fixes.

use crate::liveness::Liveness;
use crate::timeline::{Occupancy, Timeline};
use crate::webs::{Web, WebId, Webs};
use cranelift_entity::SecondaryMap;
use gcnc_graph::side_table;
use gcnc_machine::{Phys, Preserved, RegFile, VReg};
use std::cmp::Reverse;

/// A register's number in its file, or a slot's.
pub type Number = u16;

/// How many of the latest slots are tried for a value before it gets a new one.
const PROBES: usize = 400;

/// The registers of one file that values may have.
#[derive(Clone, Debug)]
pub struct Pool {
    pub file: RegFile,
    /// Cheapest first.
    pub order: Vec<Number>,
    usable: Vec<bool>,
    across_calls: Preserved,
}

impl Pool {
    pub fn new(file: RegFile, order: Vec<Number>, across_calls: Preserved) -> Self {
        let mut usable = vec![false; order.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        order.iter().for_each(|&number| usable[usize::from(number)] = true);
        Self { file, order, usable, across_calls }
    }

    pub fn survives_calls(&self, number: Number) -> bool {
        self.across_calls.has(self.file, number)
    }

    pub fn contains(&self, number: Number) -> bool {
        self.usable.get(usize::from(number)) == Some(&true)
    }

    pub fn callee_saved(&self) -> impl Iterator<Item = Number> {
        self.order.iter().copied().filter(|&number| self.survives_calls(number))
    }
}

/// What could not be placed.
#[derive(Clone, Copy, Debug)]
pub struct Overflow {
    pub registers: usize,
    pub across_call: bool,
}

pub struct Placement<'a> {
    pub webs: &'a Webs,
    pub liveness: &'a Liveness,
    /// The register of each web's first lane.
    pub bases: SecondaryMap<WebId, Option<Number>>,
    occupancy: Vec<Occupancy>,
}

impl<'a> Placement<'a> {
    pub fn new(webs: &'a Webs, liveness: &'a Liveness) -> Self {
        Self { webs, liveness, bases: side_table(webs.webs.len()), occupancy: Vec::new() }
    }

    pub fn number(&self, vreg: VReg) -> Option<Number> {
        let place = self.webs.places[vreg];
        self.bases[place.web].map(|base| base + Number::from(place.lane))
    }

    pub fn unplaced(&self) -> impl Iterator<Item = (WebId, &'a Web)> {
        self.webs.live().filter(|&(id, _)| self.bases[id].is_none())
    }

    pub fn crosses_call(&self, web: &Web) -> bool {
        web.lanes.iter().any(|lane| self.liveness.crosses_call(lane.segments()))
    }

    pub fn is_occupied(&self, number: Number) -> bool {
        self.occupancy.get(usize::from(number)).is_some_and(|held| !held.is_empty())
    }

    /// Leaves the one-dword webs that nothing ties down.
    pub fn place_constrained(&mut self, pool: &Pool) -> Result<(), Overflow> {
        for (id, web) in self.webs.live() {
            web.fixed.into_iter().for_each(|number| self.put(id, number.into()));
        }
        self.follow_fixed(pool);

        if pool.file == RegFile::Scalar {
            self.fill_vcc();
        }
        let mut wide: Vec<(WebId, &Web)> =
            self.unplaced().filter(|(_, web)| web.lanes.len() > 1 || web.align > 1).collect();
        wide.sort_by_cached_key(|(_, web)| (!self.crosses_call(web), Reverse(web.lanes.len()), extent(web).0));
        for (id, web) in wide {
            let base = pool.order.iter().copied().find(|&base| self.fits(web, base, pool));
            self.put(id, base.ok_or(Overflow { registers: web.lanes.len(), across_call: self.crosses_call(web) })?);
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
        for (to, from, _) in self.liveness.mentions.copies() {
            for (free, fixed) in [(to, from), (from, to)] {
                let (place, fixed) = (self.webs.places[free], self.webs.webs[self.webs.places[fixed].web].fixed);
                if let Some(base) = fixed.and_then(|number| number.checked_sub(place.lane))
                    && self.bases[place.web].is_none()
                    && self.fits(&self.webs.webs[place.web], base.into(), pool)
                {
                    self.put(place.web, base.into());
                }
            }
        }
    }

    /// Gives VCC to as many lane masks as it can hold, the shortest-lived first.
    fn fill_vcc(&mut self) {
        let vcc = Number::from(Phys::VCC.first);
        let suits =
            |web: &Web| web.wants_vcc && web.lanes.len() <= 2 && is_aligned(web, vcc) && !self.crosses_call(web);
        let mut masks: Vec<_> = self.unplaced().filter(|(_, web)| suits(web)).collect();
        masks.sort_by_cached_key(|(_, web)| (extent(web).1 - extent(web).0).ilog2());
        for (id, web) in masks {
            if self.is_free(web, vcc) {
                self.put(id, vcc);
            }
        }
    }

    fn fits(&self, web: &Web, base: Number, pool: &Pool) -> bool {
        let survives = |(number, lane): (Number, &Timeline)| {
            pool.survives_calls(number) || !self.liveness.crosses_call(lane.segments())
        };
        let numbers = || (base..).take(web.lanes.len());
        // On RDNA, VCC's number follows the last SGPR's, but no operand may span the two.
        let is_vcc = pool.file == RegFile::Scalar && numbers().all(|number| number & !1 == Phys::VCC.first.into());
        is_aligned(web, base)
            && (is_vcc || numbers().all(|number| pool.contains(number)))
            && self.is_free(web, base)
            && (base..).zip(&web.lanes).all(survives)
    }

    fn is_free(&self, web: &Web, base: Number) -> bool {
        !self.occupancy.iter().skip(base.into()).zip(&web.lanes).any(|(held, lane)| held.conflicts(lane))
    }

    fn put(&mut self, id: WebId, base: Number) {
        let lanes = &self.webs.webs[id].lanes;
        if self.occupancy.len() < usize::from(base) + lanes.len() {
            self.occupancy.resize(usize::from(base) + lanes.len(), Occupancy::default());
        }
        self.occupancy[base.into()..].iter_mut().zip(lanes).for_each(|(held, lane)| held.absorb(lane));
        self.bases[id] = Some(base);
    }
}

fn is_aligned(web: &Web, base: Number) -> bool {
    base % Number::from(web.align) == web.residue.into()
}

fn extent(web: &Web) -> (u32, u32) {
    let extents = web.lanes.iter().filter_map(Timeline::extent);
    extents.fold((u32::MAX, 0), |(first, last), (start, end)| (first.min(start.0), last.max(end.0)))
}
