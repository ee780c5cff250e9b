//! Merges virtual registers into webs.
//!
//! Each register starts as a web of its own. Where one cannot join the web that an operand needs, a fresh one stands in
//! for it there, and is copied to or from it. Earlier merges can block later ones, so those that save most go first.

use crate::chains;
use crate::constraints::{Constraint, Constraints, Site};
use crate::edits::Edits;
use crate::mentions::Move;
use crate::points::Phase;
use crate::ranges::{LiveRanges, Segment};
use crate::timeline::Timeline;
use crate::webs::{Place, Web, Webs};
use cranelift_entity::{EntitySet, PrimaryMap};
use gcnc_graph::side_table;
use gcnc_machine::{Function, Inst, Opcode, Operand, RegClass, VReg};
use smallvec::smallvec;
use std::cmp::Reverse;

/// A scalar input of at least this many dwords is a descriptor.
const DESCRIPTOR_DWORDS: usize = 4;

/// Also returns the copies that the function needs for these webs. Without `coalesce`, webs stay as small as results
/// make them, which leaves the most freedom in placing them.
pub fn form_webs(function: &mut Function, class: RegClass, ranges: &LiveRanges, coalesce: bool) -> (Webs, Edits) {
    let Constraints { results, inputs, undefs } = Constraints::new(function, class);
    let webs = Webs {
        webs: PrimaryMap::with_capacity(ranges.vregs.len() + results.len()),
        places: side_table(function.registers.vregs.len()),
    };
    let mut merger = Merger { function, class, ranges, undefs, webs, edits: Edits::default() };
    for &vreg in &ranges.vregs {
        merger.add_own_web(vreg);
    }

    let anchors: Vec<VReg> = results.iter().map(|result| merger.satisfy(result, true)).collect();
    for (result, anchor) in results.iter().zip(anchors) {
        if let Some(input) = &result.tied {
            merger.attach(input, anchor, coalesce);
        }
    }
    // A descriptor is better copied where it is made than at each of its many uses.
    let is_descriptor =
        |input: &&Constraint| class == RegClass::Scalar && input.operand.parts.len() >= DESCRIPTOR_DWORDS;
    for descriptor in inputs.iter().filter(is_descriptor) {
        merger.satisfy(descriptor, coalesce);
    }
    if coalesce {
        merger.coalesce_copies();
    }
    for input in inputs.iter().filter(|input| !is_descriptor(input)) {
        merger.satisfy(input, coalesce);
    }
    if coalesce && ranges.mentions.calls.is_empty() {
        chains::link(&mut merger.webs, ranges);
    }
    (merger.webs, merger.edits)
}

struct Merger<'a> {
    function: &'a mut Function,
    class: RegClass,
    ranges: &'a LiveRanges,
    /// What a `p_undef` writes.
    undefs: EntitySet<VReg>,
    webs: Webs,
    edits: Edits,
}

impl Merger<'_> {
    fn add_own_web(&mut self, vreg: VReg) {
        let segments = self.ranges.segments(vreg);
        let web = self.webs.webs.push(Web {
            lanes: smallvec![Timeline::new(segments)],
            members: smallvec![vreg],
            align: 1,
            fixed: self.function.registers.vregs[vreg].fixed,
            crosses_call: self.ranges.crosses_call(segments),
            ..Web::default()
        });
        self.webs.places[vreg] = Place { web, lane: 0 };
    }

    /// Sees to it that a web holds an operand for the time of its instruction. Returns the operand's *anchor*: a
    /// register in its first lane, by which that lane can be found after further merges.
    fn satisfy(&mut self, constraint: &Constraint, may_merge: bool) -> VReg {
        let Constraint { ref operand, align, is_mask, ref tied } = *constraint;
        if tied.is_none() && self.is_in_place(&operand.parts, align) {
            let first = operand.parts[0];
            self.webs.webs[self.webs.places[first].web].wants_vcc |= is_mask;
            return first;
        }

        let lanes = (0..operand.parts.len()).map(|index| {
            let mut lane = Timeline::default();
            if let Some(input) = tied.as_ref().filter(|input| index < input.parts.len()) {
                lane.insert(self.segment_at(input, index));
            }
            lane.insert(self.segment_at(operand, index));
            lane
        });
        let lanes = lanes.collect();
        let anchor = self.function.registers.fresh(self.class);
        let web = Web { lanes, members: smallvec![anchor], align, wants_vcc: is_mask, ..Web::default() };
        self.webs.places[anchor] = Place { web: self.webs.webs.push(web), lane: 0 };
        self.attach(operand, anchor, may_merge);
        anchor
    }

    /// Whether the registers are side by side already, and aligned.
    fn is_in_place(&self, parts: &[VReg], align: u8) -> bool {
        let first = self.webs.places[parts[0]];
        let web = &self.webs.webs[first.web];
        web.align >= align
            && (web.residue + first.lane).is_multiple_of(align)
            && parts.iter().enumerate().all(|(index, &part)| self.webs.places[part] == first.shifted(index))
    }

    /// The time for which an instruction needs one dword of an operand.
    fn segment_at(&self, operand: &Site, index: usize) -> Segment {
        let start = operand.at.at(operand.phase);
        let end = if start.is_use() { operand.at.at(Phase::Def) } else { operand.at.next().at(Phase::Use) };
        Segment { start, end, value: self.ranges.value_at(operand.parts[index], start) }
    }

    /// Puts an operand's parts in the lanes from `anchor`'s on, which are already held for them.
    fn attach(&mut self, operand: &Site, anchor: VReg, may_merge: bool) {
        let mut parts = operand.parts.clone();
        for (index, part) in parts.iter_mut().enumerate() {
            let wanted = self.webs.places[anchor].shifted(index);
            if !(may_merge && self.webs.merge(wanted, self.webs.places[*part])) {
                *part = self.add_stand_in(operand, *part, wanted);
            }
        }
        if parts != operand.parts {
            self.edits.set_operand(operand.at, operand.position, self.function.registers.operand(&parts));
        }
    }

    fn add_stand_in(&mut self, operand: &Site, original: VReg, place: Place) -> VReg {
        let stand_in = self.function.registers.fresh(self.class);
        self.webs.places[stand_in] = place;
        self.webs.webs[place.web].members.push(stand_in);
        if operand.phase != Phase::Use {
            self.edits.after(operand.at, Inst::copy(original, Operand::Virt(stand_in)));
        } else if self.undefs.contains(original) && self.ranges.has_one_definition(original) {
            self.edits.before(operand.at, Inst::new(Opcode::p_undef, &[Operand::Virt(stand_in)], &[]));
        } else {
            self.edits.before(operand.at, Inst::copy(stand_in, Operand::Virt(original)));
        }
        stand_in
    }

    /// Those in the deepest loops go first.
    fn coalesce_copies(&mut self) {
        let mut copies: Vec<_> = self.ranges.mentions.copies().collect();
        copies.sort_by_key(|copy| Reverse(self.function.blocks[self.ranges.block_at(copy.point)].loop_depth));
        for Move { to, from, .. } in copies {
            self.webs.merge(self.webs.places[to], self.webs.places[from]);
        }
    }
}
