//! Webs: groups of virtual registers whose members sit at fixed distances from each other.
//!
//! A web of N *lanes* gets N consecutive registers. The members of one lane share a register, which is how a copy
//! between them comes to cost nothing. (These lanes have nothing to do with a wave's.)

use crate::points::Point;
use crate::timeline::Timeline;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use gcnc_machine::VReg;
use smallvec::SmallVec;
use std::ops::Range;

/// Callee-saved registers come in stripes of this many, so a wider web cannot outlast a call.
const STRIPE: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WebId(u32);
entity_impl!(WebId, "web");

#[derive(Clone, Debug, Default)]
pub struct Web {
    /// Empty once it has been merged into another.
    pub lanes: SmallVec<[Timeline; 1]>,
    pub members: SmallVec<[VReg; 4]>,
    /// Lane 0 goes in a register whose number is `residue` modulo `align`, which is a power of two.
    pub align: u8,
    pub residue: u8,
    pub fixed: Option<u8>,
    /// A vector instruction takes it as a lane mask, and has a shorter form if that is VCC.
    pub wants_vcc: bool,
    /// Whether a member outlasts a call.
    pub crosses_call: bool,
}

impl Web {
    /// Whether any one register would do for it.
    pub fn is_single(&self) -> bool {
        self.lanes.len() == 1 && self.align == 1
    }

    /// From the first moment of any lane to the last.
    pub fn extent(&self) -> Range<Point> {
        let extents = self.lanes.iter().filter_map(Timeline::extent);
        extents.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).expect("a web holds something")
    }

    /// Whether `guest` could be in the lanes from `shift` on.
    fn has_room_for(&self, guest: &Self, shift: u8) -> bool {
        let Some(lanes) = self.lanes.get(usize::from(shift)..usize::from(shift) + guest.lanes.len()) else {
            return false;
        };
        let weaker_align = self.align.min(guest.align);
        let alignments_agree = (self.residue + shift) % weaker_align == guest.residue % weaker_align;
        let is_fixed = self.fixed.is_some() || guest.fixed.is_some();
        let is_too_wide = guest.crosses_call && self.lanes.len() > STRIPE;
        alignments_agree
            && !is_fixed
            && !is_too_wide
            && !lanes.iter().zip(&guest.lanes).any(|(own, other)| own.conflicts(other))
    }

    fn absorb(&mut self, guest: Self, shift: u8) {
        for (lane, mut timeline) in self.lanes[shift.into()..].iter_mut().zip(guest.lanes) {
            if timeline.segments().len() > lane.segments().len() {
                std::mem::swap(lane, &mut timeline);
            }
            lane.absorb(&timeline);
        }
        if guest.align > self.align {
            self.align = guest.align;
            self.residue = (guest.residue + guest.align - shift % guest.align) % guest.align;
        }
        self.wants_vcc |= guest.wants_vcc;
        self.crosses_call |= guest.crosses_call;
        self.members.extend(guest.members);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub web: WebId,
    pub lane: u8,
}

impl Place {
    pub fn shifted(self, lanes: usize) -> Self {
        Self { lane: self.lane + lanes as u8, ..self }
    }
}

pub struct Webs {
    pub webs: PrimaryMap<WebId, Web>,
    pub places: SecondaryMap<VReg, Place>,
}

impl Webs {
    pub fn live(&self) -> impl Iterator<Item = (WebId, &Web)> {
        self.webs.iter().filter(|(_, web)| !web.lanes.is_empty())
    }

    pub fn of(&self, vreg: VReg) -> &Web {
        &self.webs[self.places[vreg].web]
    }

    /// Merges two webs so that the places coincide, if nothing conflicts and the web grows no wider than either.
    pub fn merge(&mut self, a: Place, b: Place) -> bool {
        if a.web == b.web {
            return a.lane == b.lane;
        }
        let size = |place: Place| (self.webs[place.web].lanes.len(), self.webs[place.web].members.len());
        let (host, guest) = if size(a) >= size(b) { (a, b) } else { (b, a) };
        let Some(shift) = host.lane.checked_sub(guest.lane) else { return false };
        if !self.webs[host.web].has_room_for(&self.webs[guest.web], shift) {
            return false;
        }
        let guest = std::mem::take(&mut self.webs[guest.web]);
        for &member in &guest.members {
            self.places[member] = Place { web: host.web, lane: self.places[member].lane + shift };
        }
        self.webs[host.web].absorb(guest, shift);
        true
    }
}
