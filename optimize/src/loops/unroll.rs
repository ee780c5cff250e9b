//! Unrolls loops: in full where they are short, where that frees a private array or where the metadata asks, and else in
//! part, so that the loads of several trips are under way at once.
//!
//! A copy keeps every test that may end the loop in it. So each trip still has the lanes that it had, and an operation
//! across lanes may be copied like any other.

use super::counter::Counter;
use super::{Frame, hoist, prepare, remainder};
use crate::context::{Context, then_simplify};
use crate::copier::Copier;
use crate::memory::forward_loads;
use crate::{make_selects::make_short_selects, nature, simplify};
use gcnc_frontend::ir::{AddrSpace, Body, Op};
use gcnc_frontend::passes::promote_fixed_slots;
use gcnc_frontend::ssa::{Block, Nest, Terminator, Unrolling, Value};
use rustc_hash::FxHashSet;

/// What a loop may cost once it is unrolled in full.
const FULL: u64 = 300;
/// The same where its counter indexes LDS, so that the addresses become offsets.
const FULL_FOR_LDS: u64 = 1000;
/// The same where its counter indexes a private array, which may then become registers.
const FULL_FOR_ARRAY: u64 = 3000;
/// The same where the metadata asks.
const DEMANDED: u64 = 32_000;
/// What the trips of a partly unrolled loop may cost together, and how many they may be.
const PARTIAL: u64 = 128;
const MOST_PARTIAL_TRIPS: u64 = 16;
/// A larger array would not fit the registers.
const LARGEST_ARRAY: u32 = 1024;
/// The values that unrolling may add to any function, and what each of its own adds to that.
const BASE_BUDGET: u64 = 100_000;
const BUDGET_PER_VALUE: u64 = 4;
/// Each round unrolls the innermost loops.
const ROUNDS: usize = 6;

struct Plan {
    frame: Frame,
    copies: u64,
    /// The test that ends the loop, and how often it runs.
    counted: Option<(Counter, u64)>,
}

pub fn unroll(body: &mut Body, context: &Context) -> bool {
    // A side that only loaded something again may have become short.
    then_simplify(make_short_selects, body, context);
    let mut budget = BASE_BUDGET + BUDGET_PER_VALUE * body.insts().count() as u64;
    let mut has_changed = false;
    for _ in 0..ROUNDS {
        if !unroll_innermost(body, context, &mut budget) {
            break;
        }
        has_changed = true;
        simplify(body, context);
        then_simplify(|body, context| promote_fixed_slots(body, &context.module.types), body, context);
        then_simplify(make_short_selects, body, context);
    }
    if has_changed {
        then_simplify(forward_loads, body, context);
        return hoist(body, context);
    }
    false
}

fn unroll_innermost(body: &mut Body, context: &Context, budget: &mut u64) -> bool {
    let Some(nest) = prepare(body, context) else { return false };
    let outer: FxHashSet<_> = nest.loops.iter().filter_map(|(_, data)| data.parent).collect();
    let mut plans = Vec::new();
    let mut with_remainders = Vec::new();
    for (id, _) in nest.loops.iter().filter(|(id, _)| !outer.contains(id)) {
        let frame = Frame::of(&nest, id);
        let Some(plan) = plan(body, &nest, frame) else {
            with_remainders.extend(remainder::Plan::of(body, &nest, frame));
            continue;
        };
        let values: usize = nest.blocks_of(id).iter().map(|&block| 1 + body.blocks[block].values().count()).sum();
        if let Some(left) = budget.checked_sub((plan.copies - 1).saturating_mul(values as u64)) {
            *budget = left;
            plans.push(plan);
        }
    }
    let mut copier = Copier::default();
    for plan in &plans {
        plan.apply(body, &nest, &mut copier);
    }
    for plan in &with_remainders {
        plan.apply(body, &mut copier);
    }
    copier.finish(body);
    !plans.is_empty() || !with_remainders.is_empty()
}

fn plan(body: &Body, nest: &Nest, frame: Frame) -> Option<Plan> {
    let asked = body.blocks[frame.header].unrolling;
    if asked == Unrolling::Never {
        return None;
    }
    let counters = Counter::all(body, nest, frame).filter_map(|counter| Some((counter.trips(body)?, counter)));
    let counted = counters.min_by_key(|&(trips, _)| trips).map(|(trips, counter)| (counter, trips));
    let trip = Trip::measure(body, nest, frame);
    let fits = |trips: u64, limit: u64| trips.saturating_mul(trip.cost_in_full.max(1)) <= limit;
    let copies = match (asked, &counted) {
        (Unrolling::By(count), _) => {
            let trips = counted.as_ref().map_or(u64::MAX, |&(_, trips)| trips);
            Some(trips.min(count.into())).filter(|&copies| fits(copies, DEMANDED))?
        }
        (_, None) => return None,
        (Unrolling::Full, &Some((_, trips))) if fits(trips, DEMANDED) => trips,
        (_, &Some((_, trips))) if trips == 1 || fits(trips, trip.limit) => trips,
        (_, &Some((_, trips))) => {
            let most = (PARTIAL / trip.cost.max(1)).min(MOST_PARTIAL_TRIPS);
            (2..=most)
                .rev()
                .find(|&copies| trips.is_multiple_of(copies))
                .filter(|_| nest.blocks_of(frame.id).len() == 1)?
        }
    };
    Some(Plan { frame, copies, counted })
}

/// What one trip of a loop does.
struct Trip {
    cost: u64,
    /// Without what becomes constant once the loop is unrolled in full.
    cost_in_full: u64,
    /// What all the trips may then cost.
    limit: u64,
}

impl Trip {
    fn measure(body: &Body, nest: &Nest, frame: Frame) -> Self {
        let mut trip = Self { cost: 0, cost_in_full: 0, limit: FULL };
        let constant = values_that_become_constant(body, nest, frame);
        for &block in nest.blocks_of(frame.id) {
            for &inst in &body.blocks[block].insts {
                let cost = nature::cost(body, inst) as u64;
                trip.cost += cost;
                let index = body.args(inst).last().filter(|index| constant.contains(index));
                match (body[inst].op, index) {
                    (Op::ExtractElement | Op::InsertElement, Some(_)) => trip.limit = FULL_FOR_ARRAY,
                    (Op::Gep { .. }, Some(_)) => trip.limit = trip.limit.max(limit_for_index_into(body, inst)),
                    _ if constant.contains(&inst) => {}
                    _ => trip.cost_in_full += cost,
                }
                // An outer loop's counter may be part of the index, and that loop can be unrolled only after this one.
                if matches!(body[inst].op, Op::Gep { .. }) && limit_for_index_into(body, inst) == FULL_FOR_ARRAY {
                    trip.limit = FULL_FOR_ARRAY;
                }
            }
            let is_open = block != frame.latch && body.condition(block).is_some_and(|it| !constant.contains(&it));
            trip.cost_in_full += 4 * u64::from(is_open);
        }
        trip
    }
}

fn limit_for_index_into(body: &Body, address: Value) -> u64 {
    let bases = std::iter::successors(Some(address), |&pointer| {
        matches!(body[pointer].op, Op::Gep { .. } | Op::Cast(_)).then(|| body.args(pointer)[0])
    });
    let is_array = |pointer: Value| matches!(body[pointer].op, Op::Alloca { size: ..=LARGEST_ARRAY, .. });
    match body[address].ty.addr_space() {
        Some(AddrSpace::LOCAL) => FULL_FOR_LDS,
        _ if bases.take(8).any(is_array) => FULL_FOR_ARRAY,
        _ => FULL,
    }
}

/// The counters that start at a constant, and what is computed from them and from constants alone.
fn values_that_become_constant(body: &Body, nest: &Nest, frame: Frame) -> FxHashSet<Value> {
    let is_literal = |value: Value| body.unsigned(value).is_some();
    let mut constant = FxHashSet::default();
    let starts = &body[frame.entry_edge(body).args];
    let nexts = &body[frame.back_edge(body).args];
    for ((&param, &start), &next) in body.blocks[frame.header].params.iter().zip(starts).zip(nexts) {
        let counts = matches!(*body.args(next), [changed, by] if changed == param && is_literal(by));
        if counts && is_literal(start) {
            constant.insert(param);
        }
    }
    for &inst in nest.blocks_of(frame.id).iter().flat_map(|&block| &body.blocks[block].insts) {
        let args = body.args(inst);
        if nature::is_pure(body[inst].op)
            && args.iter().all(|arg| is_literal(*arg) || constant.contains(arg))
            && !args.is_empty()
        {
            constant.insert(inst);
        }
    }
    constant
}

impl Plan {
    fn apply(&self, body: &mut Body, nest: &Nest, copier: &mut Copier) {
        let Frame { id, header, latch, .. } = self.frame;
        let back = self.frame.back_index(body);
        let copies: Vec<_> = (1..self.copies).map(|_| copier.copy(body, nest.blocks_of(id))).collect();
        let in_trip =
            |trip: usize, block: Block| trip.checked_sub(1).map_or(block, |it| copier.block_in(copies[it], block));
        for trip in 0..copies.len() {
            body.blocks[in_trip(trip, latch)].terminator.edges[back].target = in_trip(trip + 1, header);
        }
        body.blocks[header].unrolling = Unrolling::Never;
        let Some((counter, trips)) = &self.counted else { return };
        for trip in 0..=copies.len() {
            let may_be_last = trip as u64 == (trips - 1) % self.copies;
            let way = match may_be_last {
                false => 1 - counter.exit,
                true if *trips == self.copies => counter.exit,
                true => continue,
            };
            let test = &mut body.blocks[in_trip(trip, counter.block)].terminator;
            *test = Terminator { loc: test.loc, ..Terminator::jump(test.edges[way]) };
        }
    }
}
