//! Lowers the demand for registers to a limit, before any are chosen.
//!
//! A value's life is cut into pieces: each gap between two mentions in one block, and all the rest together.
//! Walking through the function, wherever too much is live, the piece that frees a register for longest at the
//! least cost is evicted. A value with an evicted piece is stored after its definitions and reloaded where the piece
//! ends; a constant is made again instead.

use crate::edits::Edits;
use crate::liveness::{Liveness, Point, for_each_inst};
use cranelift_entity::SecondaryMap;
use gcnc_machine::{Function, Inst, Opcode, Operand, RegClass, VReg};
use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub anywhere: usize,
    /// For what outlasts a call.
    pub across_calls: usize,
}

/// Demand is counted twice for an instruction: while it reads, and while it writes.
fn tick(point: Point) -> usize {
    point.0 as usize / 2
}

fn tick_range(start: Point, end: Point) -> Range<usize> {
    tick(start)..tick(Point(end.0 + 1))
}

/// The demand at each tick, and how far it is from the limits.
pub struct Pressure {
    demand: Vec<i32>,
    /// The tick at which each call writes, with the number of its results.
    calls: Vec<(usize, i32)>,
}

impl Pressure {
    pub fn new(liveness: &Liveness) -> Self {
        Self::of(liveness, |_| true)
    }

    pub fn of(liveness: &Liveness, counts: impl Fn(VReg) -> bool) -> Self {
        let mut demand = vec![0; 2 * liveness.mentions.inst_count() + 1];
        for segment in liveness.vregs.iter().filter(|&&vreg| counts(vreg)).flat_map(|&vreg| liveness.segments(vreg)) {
            let ticks = tick_range(segment.start, segment.end);
            demand[ticks.start] += 1;
            demand[ticks.end] -= 1;
        }
        for index in 1..demand.len() {
            demand[index] += demand[index - 1];
        }
        let mentions = &liveness.mentions.list;
        let results = |call| {
            let first = mentions.partition_point(|mention| mention.point.inst() < call);
            let own = mentions[first..].iter().take_while(|mention| mention.point.inst() == call);
            own.filter(|mention| !mention.point.is_use()).count() as i32
        };
        let calls = liveness.mentions.calls.iter().map(|&call| (2 * call.0 as usize + 1, results(call))).collect();
        Self { demand, calls }
    }

    pub fn demand(&self) -> &[i32] {
        &self.demand
    }

    pub fn peak(&self) -> Limits {
        Limits {
            anywhere: self.demand.iter().copied().max().unwrap_or(0) as usize,
            across_calls: self.calls.iter().map(|&(at, results)| self.demand[at] - results).max().unwrap_or(0) as usize,
        }
    }
}

struct Piece {
    vreg: VReg,
    /// The index of the mention that ends a gap; none for the part of the life that spans blocks.
    gap_before: Option<u32>,
    /// In `Spiller::stretches`.
    stretches: Range<usize>,
    reload_cost: f32,
    evicted: bool,
}

#[derive(Clone, Copy, Default)]
struct Value {
    /// What defines it, if that is as cheap to run again: a constant, or `Off` for an undefined value.
    remake: Option<Operand>,
    store_cost: f32,
    spilled: bool,
}

struct Spiller<'a> {
    liveness: &'a Liveness,
    pieces: Vec<Piece>,
    /// The ticks during which each piece holds a register.
    stretches: Vec<(Range<usize>, usize)>,
    values: SecondaryMap<VReg, Value>,
}

/// The limits are not met where single instructions need more.
pub fn spill(
    function: &mut Function,
    class: RegClass,
    liveness: &Liveness,
    pressure: &Pressure,
    limits: Limits,
    spilled: &mut Vec<VReg>,
) {
    let mut spiller = Spiller { liveness, pieces: Vec::new(), stretches: Vec::new(), values: SecondaryMap::new() };
    spiller.find_remakes(function);
    for &vreg in liveness.vregs.iter().filter(|&&vreg| function.registers.vregs[vreg].fixed.is_none()) {
        spiller.cut(function, vreg);
    }
    spiller.choose(pressure, limits);

    let mut edits = Edits::default();
    for pieces in
        spiller.pieces.chunk_by(|a, b| a.vreg == b.vreg).filter(|pieces| spiller.values[pieces[0].vreg].spilled)
    {
        spilled.extend(spiller.values[pieces[0].vreg].remake.is_none().then_some(pieces[0].vreg));
        spiller.rewrite(function, class, pieces, &mut edits);
    }
    edits.apply(function);
}

impl Spiller<'_> {
    fn find_remakes(&mut self, function: &Function) {
        let mut definitions = SecondaryMap::<VReg, u32>::new();
        self.liveness.mentions.list.iter().filter(|it| !it.point.is_use()).for_each(|it| definitions[it.vreg] += 1);
        for_each_inst(function, |_, _, inst| {
            let (vreg, source) = match (inst.op, &inst.operands[..]) {
                (Opcode::p_copy, &[Operand::Virt(vreg), source @ Operand::Imm(_)]) => (vreg, source),
                (Opcode::p_undef, &[Operand::Virt(vreg)]) => (vreg, Operand::Off),
                _ => return,
            };
            if definitions[vreg] == 1 {
                self.values[vreg].remake = Some(source);
            }
        });
    }

    fn cut(&mut self, function: &Function, vreg: VReg) {
        let liveness = self.liveness;
        let frequency = |point| 8f32.powi(function.blocks[liveness.block_at(point)].loop_depth.min(8) as i32);
        let points = liveness.points(vreg);
        let is_constant = self.values[vreg].remake.is_some();
        let reload_cost = |point| frequency(point) * if is_constant { 0.1 } else { 1.0 };
        if !is_constant {
            self.values[vreg].store_cost = points.iter().filter(|it| !it.is_use()).map(|&it| frequency(it)).sum();
        }

        let mut spanning_cost = 0.0;
        // The ticks that mentions and the gaps between them take up.
        let mut covered: Vec<Range<usize>> = Vec::new();
        for (index, &point) in points.iter().enumerate() {
            let ticks = tick(point)..if point.is_use() { tick(point) + 1 } else { 2 * point.inst().next().0 as usize };
            let same_block = index > 0 && liveness.block_at(points[index - 1]) == liveness.block_at(point);
            match covered.last_mut() {
                Some(last) if point.is_use() && same_block => {
                    if last.end < ticks.start {
                        self.add_piece(vreg, Some(index as u32), reload_cost(point), Some(last.end..ticks.start));
                    }
                    last.end = ticks.end;
                }
                _ => {
                    spanning_cost += if point.is_use() { reload_cost(point) } else { 0.0 };
                    covered.push(ticks);
                }
            }
        }
        if spanning_cost > 0.0 {
            let mut rest = Vec::new();
            let mut covered = covered.into_iter().peekable();
            for segment in liveness.segments(vreg) {
                let Range { mut start, end } = tick_range(segment.start, segment.end);
                while let Some(taken) = covered.next_if(|taken| taken.start < end) {
                    rest.push(start..taken.start);
                    start = start.max(taken.end);
                }
                rest.push(start..end);
            }
            self.add_piece(vreg, None, spanning_cost, rest.into_iter().filter(|ticks| !ticks.is_empty()));
        }
    }

    fn add_piece(
        &mut self,
        vreg: VReg,
        gap_before: Option<u32>,
        reload_cost: f32,
        ticks: impl IntoIterator<Item = Range<usize>>,
    ) {
        let first = self.stretches.len();
        self.stretches.extend(ticks.into_iter().map(|ticks| (ticks, self.pieces.len())));
        self.pieces.push(Piece {
            vreg,
            gap_before,
            stretches: first..self.stretches.len(),
            reload_cost,
            evicted: false,
        });
    }

    /// Ticks freed for each unit of cost, as bits that sort like the number.
    fn merit(&self, stretch: usize, now: usize) -> u32 {
        let piece = &self.pieces[self.stretches[stretch].1];
        let value = self.values[piece.vreg];
        let last = &self.stretches[piece.stretches.end - 1].0;
        let cost = piece.reload_cost + if value.spilled { 0.0 } else { value.store_cost };
        ((last.end - now) as f32 / cost).to_bits()
    }

    fn choose(&mut self, pressure: &Pressure, limits: Limits) {
        let mut by_start: Vec<usize> = (0..self.stretches.len()).collect();
        by_start.sort_by_key(|&stretch| self.stretches[stretch].0.start);
        let mut upcoming = by_start.into_iter().peekable();
        let mut calls = pressure.calls.iter().peekable();
        let mut candidates = BinaryHeap::new();
        let mut relief_changes = vec![0i32; pressure.demand.len() + 1];
        let mut relief = 0;
        for (now, &demand) in pressure.demand.iter().enumerate() {
            relief += relief_changes[now];
            let mut limit = limits.anywhere as i32;
            if let Some((_, results)) = calls.next_if(|call| call.0 == now) {
                limit = limit.min(limits.across_calls as i32 + results);
            }
            if demand - relief <= limit {
                continue;
            }
            while let Some(stretch) = upcoming.next_if(|&stretch| self.stretches[stretch].0.start <= now) {
                if self.stretches[stretch].0.end > now {
                    candidates.push((self.merit(stretch, now), stretch));
                }
            }
            while demand - relief > limit
                && let Some((stated, stretch)) = candidates.pop()
            {
                let (ticks, piece) = self.stretches[stretch].clone();
                if ticks.end <= now || self.pieces[piece].evicted {
                    continue;
                }
                // Merit falls as the piece runs out.
                let merit = self.merit(stretch, now);
                if merit < stated && candidates.peek().is_some_and(|next| next.0 > merit) {
                    candidates.push((merit, stretch));
                    continue;
                }
                self.pieces[piece].evicted = true;
                self.values[self.pieces[piece].vreg].spilled = true;
                relief += 1;
                relief_changes[ticks.end] -= 1;
                for (later, _) in &self.stretches[stretch + 1..self.pieces[piece].stretches.end] {
                    relief_changes[later.start] += 1;
                    relief_changes[later.end] -= 1;
                }
            }
        }
    }

    /// Each run of mentions between evictions gets a register of its own, unless it is still live across blocks.
    fn rewrite(&self, function: &mut Function, class: RegClass, pieces: &[Piece], edits: &mut Edits) {
        let (liveness, vreg) = (self.liveness, pieces[0].vreg);
        let points = liveness.points(vreg);
        let spans_blocks = pieces.iter().any(|piece| piece.gap_before.is_none() && !piece.evicted);
        let mut evicted_gaps =
            pieces.iter().filter(|piece| piece.evicted).filter_map(|piece| piece.gap_before).peekable();
        let remake = self.values[vreg].remake;
        let slot_class = if class == RegClass::Scalar { RegClass::ScalarSlot } else { RegClass::VectorSlot };
        let slot = remake.is_none().then(|| function.registers.fresh(slot_class));
        let same_block =
            |a: usize, b: usize| points.get(b).is_some_and(|&b| liveness.block_at(points[a]) == liveness.block_at(b));

        let mut start = 0;
        while start < points.len() {
            let after_gap = evicted_gaps.next_if_eq(&(start as u32)).is_some();
            let next_gap = evicted_gaps.peek().copied();
            let runs_on =
                |end: &usize| same_block(start, *end) && points[*end].is_use() && next_gap != Some(*end as u32);
            let end = (start + 1..).find(|end| !runs_on(end)).expect("the mentions end");
            let comes_in = points[start].is_use() && !after_gap;
            let keeps_name = spans_blocks && (comes_in || !same_block(start, end));
            let name = if keeps_name { vreg } else { function.registers.fresh(class) };
            let at = points[start].inst();
            match (points[start].is_use(), slot) {
                (true, _) if comes_in && spans_blocks => {}
                (true, _) => edits.before(
                    at,
                    match slot.map(Operand::Virt).or(remake) {
                        Some(Operand::Off) | None => Inst::new(Opcode::p_undef, &[Operand::Virt(name)], &[]),
                        Some(source) => Inst::copy(name, source),
                    },
                ),
                (false, Some(slot)) => edits.after(at, Inst::copy(slot, Operand::Virt(name))),
                (false, None) if end == start + 1 && !keeps_name => edits.remove(at),
                (false, None) => {}
            }
            for point in points[start..end].iter().filter(|_| name != vreg) {
                edits.rename(point.inst(), point.is_use(), vreg, name);
            }
            start = end;
        }
    }
}
