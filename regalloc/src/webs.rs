//! Merges virtual registers into webs: groups whose members sit at fixed distances from each other.
//!
//! Wide results go first, then tied inputs, descriptors, copies and other wide inputs. Where a register cannot join the web that an
//! operand needs, a fresh one takes its place, and is copied to or from it.

use crate::chains;
use crate::edits::Edits;
use crate::liveness::{InstIndex, Liveness, Phase, Point, Segment, for_each_inst, parts_of_class, phase_of};
use crate::timeline::Timeline;
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap, entity_impl};
use gcnc_machine::{Feature, Function, Inst, Opcode, Operand, OperandType, RegClass, RegFile, Unit, VReg};
use smallvec::{SmallVec, smallvec};
use std::cmp::Reverse;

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
    /// Lane 0 goes in a register whose number is `residue` modulo `align`.
    pub align: u8,
    pub residue: u8,
    pub fixed: Option<u8>,
    /// A vector instruction takes it as a lane mask, and has a shorter form if that is VCC.
    pub wants_vcc: bool,
    pub crosses_call: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub web: WebId,
    pub lane: u8,
}

pub struct Webs {
    pub webs: PrimaryMap<WebId, Web>,
    pub places: SecondaryMap<VReg, Place>,
}

/// A wide or tied operand.
struct Constraint {
    at: InstIndex,
    position: usize,
    parts: SmallVec<[VReg; 4]>,
    phase: Phase,
    align: u8,
    is_mask: bool,
    /// For a result, the input that must be in the same registers, with its position.
    tied: Option<(usize, SmallVec<[VReg; 4]>)>,
}

struct Builder<'a> {
    function: &'a mut Function,
    class: RegClass,
    liveness: &'a Liveness,
    /// What a `p_undef` writes.
    undefs: EntitySet<VReg>,
    result: Webs,
    edits: Edits,
}

impl Webs {
    /// Also returns the copies that the function needs for these webs. Without `coalesce`, webs stay as small as
    /// results make them, which leaves the most freedom in placing them.
    pub fn new(function: &mut Function, class: RegClass, liveness: &Liveness, coalesce: bool) -> (Self, Edits) {
        let (results, inputs, undefs) = constraints(function, class);
        let result =
            Self { webs: PrimaryMap::with_capacity(liveness.vregs.len() + results.len()), places: SecondaryMap::new() };
        let mut builder = Builder { function, class, liveness, undefs, result, edits: Edits::default() };
        builder.result.places.resize(builder.function.registers.vregs.len());
        for &vreg in &liveness.vregs {
            let lanes = smallvec![Timeline::new(liveness.segments(vreg))];
            let fixed = builder.function.registers.vregs[vreg].fixed;
            let crosses_call = liveness.crosses_call(liveness.segments(vreg));
            let web = Web { lanes, members: smallvec![vreg], align: 1, fixed, crosses_call, ..Web::default() };
            let web = builder.result.webs.push(web);
            builder.result.places[vreg] = Place { web, lane: 0 };
        }
        let placed: Vec<VReg> = results.iter().map(|result| builder.constrain(result, true)).collect();
        for (result, &anchor) in results.iter().zip(&placed) {
            if let Some((position, parts)) = &result.tied {
                builder.attach(result.at, *position, parts, Phase::Use, anchor, coalesce);
            }
        }
        // A descriptor is better copied where it is made than at each of its many uses.
        let is_descriptor = |input: &&Constraint| class == RegClass::Scalar && input.parts.len() >= 4;
        inputs.iter().filter(is_descriptor).for_each(|input| _ = builder.constrain(input, coalesce));
        if coalesce {
            builder.coalesce_copies();
        }
        inputs.iter().filter(|input| !is_descriptor(input)).for_each(|input| _ = builder.constrain(input, coalesce));
        if coalesce && liveness.mentions.calls.is_empty() {
            chains::link(&mut builder.result, liveness);
        }
        (builder.result, builder.edits)
    }

    pub fn live(&self) -> impl Iterator<Item = (WebId, &Web)> {
        self.webs.iter().filter(|(_, web)| !web.lanes.is_empty())
    }

    /// Merges two webs so that the places coincide, if nothing conflicts and the web grows no wider than either.
    pub fn merge(&mut self, a: Place, b: Place) -> bool {
        if a.web == b.web {
            return a.lane == b.lane;
        }
        let size = |place: Place| (self.webs[place.web].lanes.len(), self.webs[place.web].members.len());
        let (outer, inner) = if size(a) >= size(b) { (a, b) } else { (b, a) };
        let (host, guest) = (&self.webs[outer.web], &self.webs[inner.web]);
        let Some(shift) = outer.lane.checked_sub(inner.lane) else { return false };
        let Some(lanes) = host.lanes.get(shift as usize..shift as usize + guest.lanes.len()) else { return false };
        let agree = (host.residue + shift) % host.align.min(guest.align) == guest.residue % host.align.min(guest.align);
        let is_placeable = host.fixed.or(guest.fixed).is_none() && !(guest.crosses_call && host.lanes.len() > STRIPE);
        if !is_placeable || !agree || lanes.iter().zip(&guest.lanes).any(|(a, b)| a.conflicts(b)) {
            return false;
        }
        let guest = std::mem::take(&mut self.webs[inner.web]);
        let host = &mut self.webs[outer.web];
        for (lane, mut timeline) in host.lanes[shift as usize..].iter_mut().zip(guest.lanes) {
            if timeline.segments().len() > lane.segments().len() {
                std::mem::swap(lane, &mut timeline);
            }
            lane.absorb(&timeline);
        }
        if guest.align > host.align {
            (host.align, host.residue) =
                (guest.align, (guest.residue + guest.align - shift % guest.align) % guest.align);
        }
        host.wants_vcc |= guest.wants_vcc;
        host.crosses_call |= guest.crosses_call;
        for &member in &guest.members {
            self.places[member] = Place { web: outer.web, lane: self.places[member].lane + shift };
        }
        host.members.extend(guest.members);
        true
    }
}

fn constraints(function: &Function, class: RegClass) -> (Vec<Constraint>, Vec<Constraint>, EntitySet<VReg>) {
    let (mut results, mut inputs, mut undefs) = (Vec::new(), Vec::new(), EntitySet::new());
    for_each_inst(function, |at, _, inst| {
        if let (Opcode::p_undef, &[Operand::Virt(vreg)]) = (inst.op, inst.defs()) {
            undefs.insert(vreg);
        }
        let own_tie = (inst.is_tied() || inst.accumulates_in_place()).then(|| (0, inst.operands.len() - 1));
        let ties = function.asm(inst).map_or(own_tie.as_slice(), |asm| &asm.ties);
        for (position, operand) in inst.operands.iter().enumerate() {
            let input = ties.iter().find(|tie| tie.0 == position).map(|tie| tie.1);
            let avoids_odd = class.file() == RegFile::Vector && even_operand(function, inst) == Some(position);
            let is_mask = class == RegClass::Scalar && is_vector_mask(inst, position);
            if !(matches!(operand, Operand::Tuple(_)) || input.is_some() || avoids_odd || is_mask)
                || ties.iter().any(|tie| tie.1 == position)
            {
                continue;
            }
            let parts = parts_of_class(function, operand, class);
            if parts.first().is_none_or(|&first| function.registers.vregs[first].fixed.is_some()) {
                continue;
            }
            let tied = input.map(|input| (input, parts_of_class(function, &inst.operands[input], class)));
            let align =
                if avoids_odd { 2 } else { function.subtarget.tuple_alignment(class.file(), parts.len() as u8) };
            let phase = phase_of(function, inst, position);
            if phase == Phase::Use { &mut inputs } else { &mut results }.push(Constraint {
                at,
                position,
                parts,
                phase,
                align,
                is_mask,
                tied,
            });
        }
    });
    (results, inputs, undefs)
}

/// The single VGPR that must have an even number. A shift's amount is then never the last of a block of eight.
fn even_operand(function: &Function, inst: &Inst) -> Option<usize> {
    let (feature, position) = match inst.op {
        Opcode::v_lshlrev_b64 | Opcode::v_lshrrev_b64 | Opcode::v_ashrrev_i64 => (Feature::Shift64HighRegisterBug, 1),
        Opcode::ds_gws_init | Opcode::ds_gws_barrier | Opcode::ds_gws_sema_br => (Feature::AlignedVgprTuples, 0),
        _ => return None,
    };
    function.subtarget.has(feature).then_some(position)
}

fn is_vector_mask(inst: &Inst, position: usize) -> bool {
    let info = inst.op.info();
    let kind = info.defs().iter().chain(info.uses()).nth(position);
    info.unit == Unit::Valu && kind.is_some_and(|kind| kind.ty == OperandType::LaneMask)
}

impl Builder<'_> {
    fn span(&self, vreg: VReg, at: InstIndex, phase: Phase) -> Segment {
        let end: Point = if phase == Phase::Use { at.at(Phase::Def) } else { at.next().at(Phase::Use) };
        Segment { start: at.at(phase), end, value: self.liveness.value_at(vreg, at.at(phase)) }
    }

    /// Makes a web that holds an operand for the time of its instruction, and returns a register in its first lane.
    fn constrain(&mut self, operand: &Constraint, merge: bool) -> VReg {
        let Constraint { at, position, ref parts, phase, align, is_mask, ref tied } = *operand;
        let first = self.result.places[parts[0]];
        let web = &mut self.result.webs[first.web];
        let in_place = |(index, &part): (usize, &VReg)| {
            self.result.places[part] == Place { lane: first.lane + index as u8, ..first }
        };
        if tied.is_none()
            && web.align >= align
            && (web.residue + first.lane).is_multiple_of(align)
            && parts.iter().enumerate().all(in_place)
        {
            web.wants_vcc |= is_mask;
            return parts[0];
        }

        let lanes = parts.iter().enumerate().map(|(index, &part)| {
            let mut lane = Timeline::default();
            if let Some(&input) = tied.as_ref().and_then(|(_, inputs)| inputs.get(index)) {
                lane.insert(self.span(input, at, Phase::Use));
            }
            lane.insert(self.span(part, at, phase));
            lane
        });
        // It is in no instruction, and only marks the lane through merges.
        let web = Web { lanes: lanes.collect(), align, wants_vcc: is_mask, ..Web::default() };
        let anchor = self.function.registers.fresh(self.class);
        let web = self.result.webs.push(Web { members: smallvec![anchor], ..web });
        self.result.places[anchor] = Place { web, lane: 0 };
        self.attach(at, position, parts, phase, anchor, merge);
        anchor
    }

    /// Puts an operand's parts in the lanes from `anchor`'s on, which are already held for them.
    fn attach(&mut self, at: InstIndex, position: usize, parts: &[VReg], phase: Phase, anchor: VReg, merge: bool) {
        let mut actual: SmallVec<[VReg; 4]> = parts.into();
        for (index, part) in actual.iter_mut().enumerate() {
            let first = self.result.places[anchor];
            let wanted = Place { lane: first.lane + index as u8, ..first };
            if merge && self.result.merge(wanted, self.result.places[*part]) {
                continue;
            }
            let stand_in = self.function.registers.fresh(self.class);
            self.result.places[stand_in] = wanted;
            self.result.webs[wanted.web].members.push(stand_in);
            if phase == Phase::Use && self.is_undefined(*part) {
                self.edits.before(at, Inst::new(Opcode::p_undef, &[Operand::Virt(stand_in)], &[]));
            } else if phase == Phase::Use {
                self.edits.before(at, Inst::copy(stand_in, Operand::Virt(*part)));
            } else {
                self.edits.after(at, Inst::copy(*part, Operand::Virt(stand_in)));
            }
            *part = stand_in;
        }
        if actual[..] != *parts {
            self.edits.set_operand(at, position, self.function.registers.operand(&actual));
        }
    }

    fn is_undefined(&self, vreg: VReg) -> bool {
        self.undefs.contains(vreg) && self.liveness.points(vreg).iter().filter(|point| !point.is_use()).nth(1).is_none()
    }

    fn coalesce_copies(&mut self) {
        let mut copies: Vec<_> = self.liveness.mentions.copies().collect();
        copies.sort_by_key(|&(_, _, point)| Reverse(self.function.blocks[self.liveness.block_at(point)].loop_depth));
        for (to, from, _) in copies {
            self.result.merge(self.result.places[to], self.result.places[from]);
        }
    }
}
