//! Lowers the demand for registers to a limit, before any are chosen.
//!
//! A value's life is cut into *pieces*: each gap between two mentions in one block, and all the rest together.
//! Walking through the function, wherever too much is live, the piece that frees a register for longest at the
//! least cost is evicted. A value with an evicted piece is stored after its definitions and reloaded where the piece
//! ends; a constant is made again instead.

use crate::edits::Edits;
use crate::points::{Phase, Point, for_each_inst};
use crate::pressure::{Peak, Pressure, tick, ticks};
use crate::ranges::LiveRanges;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use gcnc_machine::{Function, Inst, Opcode, Operand, RegClass, VReg};
use std::collections::BinaryHeap;
use std::ops::Range;

/// What making a constant again costs, where a reload costs 1.
const REMAKE_COST: f32 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
struct PieceId(u32);
entity_impl!(PieceId);

struct Piece {
    vreg: VReg,
    /// For a gap, the mention that ends it, counted among the register's. None for the piece that spans blocks.
    gap_before: Option<u32>,
    /// In `Spiller::stretches`.
    stretches: Range<usize>,
    reload_cost: f32,
    is_evicted: bool,
}

/// Consecutive ticks during which a piece holds a register.
#[derive(Clone)]
struct Stretch {
    ticks: Range<usize>,
    piece: PieceId,
}

/// A stretch that is under way. The one of most merit is the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// When it was last worked out.
    merit: u32,
    stretch: usize,
}

/// Where an evicted value comes back from.
#[derive(Clone, Copy)]
enum Source {
    Slot(VReg),
    Constant(u32),
    Undefined,
}

impl Source {
    fn restore(self, vreg: VReg) -> Inst {
        match self {
            Self::Slot(slot) => Inst::copy(vreg, Operand::Virt(slot)),
            Self::Constant(bits) => Inst::copy(vreg, Operand::Imm(bits)),
            Self::Undefined => Inst::new(Opcode::p_undef, &[Operand::Virt(vreg)], &[]),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Value {
    /// How it can be had again with no slot.
    remake: Option<Source>,
    store_cost: f32,
    /// Whether one of its pieces is evicted, so that its stores are paid for.
    is_spilled: bool,
}

struct Spiller<'a> {
    ranges: &'a LiveRanges,
    /// Those of one register are together.
    pieces: PrimaryMap<PieceId, Piece>,
    stretches: Vec<Stretch>,
    values: SecondaryMap<VReg, Value>,
}

/// Returns the registers whose values have been given slots. The limits are not met where one instruction needs more.
pub fn spill(
    function: &mut Function,
    class: RegClass,
    ranges: &LiveRanges,
    pressure: &Pressure,
    limits: Peak,
) -> Vec<VReg> {
    let mut spiller = Spiller { ranges, pieces: PrimaryMap::new(), stretches: Vec::new(), values: SecondaryMap::new() };
    spiller.find_remakes(function);
    for &vreg in ranges.vregs.iter().filter(|&&vreg| function.registers.vregs[vreg].fixed.is_none()) {
        spiller.cut(function, vreg);
    }
    spiller.choose(pressure, limits);

    let slot_class = if class == RegClass::Scalar { RegClass::ScalarSlot } else { RegClass::VectorSlot };
    let mut edits = Edits::default();
    let mut with_slots = Vec::new();
    for pieces in spiller.pieces.values().as_slice().chunk_by(|a, b| a.vreg == b.vreg) {
        let vreg = pieces[0].vreg;
        let value = spiller.values[vreg];
        if value.is_spilled {
            let source = value.remake.unwrap_or_else(|| {
                with_slots.push(vreg);
                Source::Slot(function.registers.fresh(slot_class))
            });
            spiller.add_spill_code(function, pieces, source, &mut edits);
        }
    }
    edits.apply(function);
    with_slots
}

impl Spiller<'_> {
    fn find_remakes(&mut self, function: &Function) {
        for_each_inst(function, |_, _, inst| {
            let (vreg, source) = match (inst.op, &inst.operands[..]) {
                (Opcode::p_copy, &[Operand::Virt(vreg), Operand::Imm(bits)]) => (vreg, Source::Constant(bits)),
                (Opcode::p_undef, &[Operand::Virt(vreg)]) => (vreg, Source::Undefined),
                _ => return,
            };
            if self.ranges.has_one_definition(vreg) {
                self.values[vreg].remake = Some(source);
            }
        });
    }

    /// Makes a register's pieces.
    fn cut(&mut self, function: &Function, vreg: VReg) {
        let ranges = self.ranges;
        let points = ranges.points(vreg);
        let frequency = |point| function.blocks[ranges.block_at(point)].frequency() as f32;
        let needs_slot = self.values[vreg].remake.is_none();
        let reload_cost = |point| frequency(point) * if needs_slot { 1.0 } else { REMAKE_COST };
        if needs_slot {
            self.values[vreg].store_cost = points.iter().filter(|it| it.is_def()).map(|&it| frequency(it)).sum();
        }

        let mut spanning_cost = 0.0;
        // The ticks that mentions and the gaps between them take up.
        let mut covered: Vec<Range<usize>> = Vec::new();
        for (index, &point) in points.iter().enumerate() {
            let own = ticks_of_mention(point);
            let ends_gap = point.is_use() && index > 0 && ranges.block_at(points[index - 1]) == ranges.block_at(point);
            if let Some(last) = covered.last_mut().filter(|_| ends_gap) {
                if last.end < own.start {
                    self.add_piece(vreg, Some(index as u32), reload_cost(point), std::iter::once(last.end..own.start));
                }
                last.end = own.end;
            } else {
                if point.is_use() {
                    spanning_cost += reload_cost(point);
                }
                covered.push(own);
            }
        }
        if spanning_cost > 0.0 {
            let rest = without(ranges.segments(vreg).iter().map(ticks), covered);
            self.add_piece(vreg, None, spanning_cost, rest.into_iter());
        }
    }

    fn add_piece(
        &mut self,
        vreg: VReg,
        gap_before: Option<u32>,
        reload_cost: f32,
        ticks: impl Iterator<Item = Range<usize>>,
    ) {
        let piece = self.pieces.next_key();
        let first = self.stretches.len();
        self.stretches.extend(ticks.map(|ticks| Stretch { ticks, piece }));
        let stretches = first..self.stretches.len();
        self.pieces.push(Piece { vreg, gap_before, stretches, reload_cost, is_evicted: false });
    }

    /// Its merit is the ticks that an eviction frees for each unit of cost, as bits that sort like the number.
    fn candidate(&self, stretch: usize, now: usize) -> Candidate {
        let piece = &self.pieces[self.stretches[stretch].piece];
        let value = self.values[piece.vreg];
        let end = self.stretches[piece.stretches.end - 1].ticks.end;
        let cost = piece.reload_cost + if value.is_spilled { 0.0 } else { value.store_cost };
        Candidate { merit: ((end - now) as f32 / cost).to_bits(), stretch }
    }

    /// Evicts pieces until the demand is within the limits.
    fn choose(&mut self, pressure: &Pressure, limits: Peak) {
        let mut by_start: Vec<usize> = (0..self.stretches.len()).collect();
        by_start.sort_by_key(|&stretch| self.stretches[stretch].ticks.start);
        let mut upcoming = by_start.into_iter().peekable();
        let mut calls = pressure.calls.iter().peekable();
        let mut candidates = BinaryHeap::new();
        // The registers that evictions have freed at this tick, and how that changes at the later ones.
        let mut relief = 0;
        let mut relief_changes = vec![0i32; pressure.demand.len() + 1];
        for (now, &demand) in pressure.demand.iter().enumerate() {
            relief += relief_changes[now];
            let mut limit = limits.anywhere as i32;
            if let Some(call) = calls.next_if(|call| call.tick == now) {
                limit = limit.min(limits.across_calls as i32 + call.results);
            }
            if demand - relief <= limit {
                continue;
            }
            while let Some(stretch) = upcoming.next_if(|&stretch| self.stretches[stretch].ticks.start <= now) {
                if self.stretches[stretch].ticks.end > now {
                    candidates.push(self.candidate(stretch, now));
                }
            }
            while demand - relief > limit
                && let Some(stretch) = self.take_best(&mut candidates, now)
            {
                self.evict(stretch, &mut relief_changes);
                relief += 1;
            }
        }
    }

    /// Merit falls as a piece runs out, so the heap's figures are stale, and each is renewed when it comes to the top.
    fn take_best(&self, candidates: &mut BinaryHeap<Candidate>, now: usize) -> Option<usize> {
        loop {
            let stale = candidates.pop()?;
            let Stretch { ticks, piece } = &self.stretches[stale.stretch];
            if ticks.end <= now || self.pieces[*piece].is_evicted {
                continue;
            }
            let fresh = self.candidate(stale.stretch, now);
            if fresh.merit >= stale.merit || candidates.peek().is_none_or(|next| next.merit <= fresh.merit) {
                return Some(fresh.stretch);
            }
            candidates.push(fresh);
        }
    }

    /// Evicts the piece of a stretch that is under way.
    fn evict(&mut self, stretch: usize, relief_changes: &mut [i32]) {
        let piece = &mut self.pieces[self.stretches[stretch].piece];
        piece.is_evicted = true;
        self.values[piece.vreg].is_spilled = true;
        relief_changes[self.stretches[stretch].ticks.end] -= 1;
        for later in &self.stretches[stretch + 1..piece.stretches.end] {
            relief_changes[later.ticks.start] += 1;
            relief_changes[later.ticks.end] -= 1;
        }
    }

    /// Splits a register's mentions into *runs*, each of which starts at a definition, after an evicted gap or in a new
    /// block. A run gets a register of its own, unless it is part of a life across blocks that has not been evicted.
    fn add_spill_code(&self, function: &mut Function, pieces: &[Piece], source: Source, edits: &mut Edits) {
        let vreg = pieces[0].vreg;
        let class = function.registers.class(vreg);
        let points = self.ranges.points(vreg);
        let stays_across_blocks = pieces.iter().any(|piece| piece.gap_before.is_none() && !piece.is_evicted);
        let evicted = pieces.iter().filter(|piece| piece.is_evicted);
        let mut evicted_gaps = evicted.filter_map(|piece| piece.gap_before).map(|index| index as usize).peekable();

        let mut start = 0;
        while let Some(&first) = points.get(start) {
            let is_after_gap = evicted_gaps.next_if_eq(&start).is_some();
            let block = self.ranges.block_at(first);
            let is_in_block = |index: usize| points.get(index).is_some_and(|&it| self.ranges.block_at(it) == block);
            let mut end = start + 1;
            while is_in_block(end) && points[end].is_use() && evicted_gaps.peek() != Some(&end) {
                end += 1;
            }

            let arrives_in_register = stays_across_blocks && first.is_use() && !is_after_gap;
            let keeps_name = arrives_in_register || (stays_across_blocks && !is_in_block(end));
            let name = if keeps_name { vreg } else { function.registers.fresh(class) };
            if first.is_use() {
                if !arrives_in_register {
                    edits.before(first.inst(), source.restore(name));
                }
            } else if let Source::Slot(slot) = source {
                edits.after(first.inst(), Inst::copy(slot, Operand::Virt(name)));
            } else if end == start + 1 && !keeps_name {
                // Every reader makes the constant for itself.
                edits.remove(first.inst());
            }
            if !keeps_name {
                for &point in &points[start..end] {
                    edits.rename(point, vreg, name);
                }
            }
            start = end;
        }
    }
}

/// Those during which an instruction needs the register, spilled or not.
fn ticks_of_mention(point: Point) -> Range<usize> {
    let end = if point.is_use() { point.inst().at(Phase::Def) } else { point.inst().next().at(Phase::Use) };
    tick(point)..tick(end)
}

/// The parts of `whole` that are not in `holes`. Both are in order.
fn without(whole: impl Iterator<Item = Range<usize>>, holes: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let mut rest = Vec::new();
    let mut holes = holes.into_iter().peekable();
    for Range { mut start, end } in whole {
        while let Some(hole) = holes.next_if(|hole| hole.start < end) {
            rest.push(start..hole.start);
            start = start.max(hole.end);
        }
        rest.push(start..end);
    }
    rest.retain(|part| !part.is_empty());
    rest
}
