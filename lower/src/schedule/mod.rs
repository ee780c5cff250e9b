//! Orders each block's body before allocation.
//!
//! Registers come first: the blocks that need the most are reordered to need fewer, and cheap values are made again
//! near their uses, as long as that can win a wave or save a spill. The occupancy that results leaves some registers
//! free, and those are spent on lifting loads, into an earlier block too, and on filling stalls.

mod backward;
mod body_ends;
mod build;
mod check;
mod dag;
mod demand;
mod early_loads;
mod effects;
mod keep;
mod latency;
mod limits;
mod pressure;
mod remake;
mod runs;
mod timeline;

pub use check::AccessOrder;

use body_ends::BodyEnds;
use build::Builder;
use cranelift_entity::{EntityRef, SecondaryMap};
use dag::{Dag, Span};
use demand::Demand;
use gcnc_machine::{Block, Feature, Function, ISSUE_CYCLES, Inst, Opcode};
use keep::{Keep, Keeper};
use latency::{LatencyHider, Plan};
use limits::Limits;
use remake::{Goal, remake};
use std::cmp::Reverse;

/// Values are made again for another wave if it is at most one register in this many away.
const NEAR_STEP: i32 = 12;
/// The share of the instructions that run, by which a function may grow for that wave.
const PRICE_OF_A_WAVE: f32 = 0.02;
/// Where something would spill, values are made again until one register in this many is free for loads in flight.
const ROOM_FOR_LOADS: i32 = 10;
/// With less than one register in this many to spare, it may be better to give a wave up.
const CRAMPED: i32 = 16;
/// Where LDS limits the waves, more VGPRs cost the kernel nothing, but others that share its SIMD could use them. They
/// are taken if they save this share of its time.
const PRICE_OF_IDLE_REGISTERS: f64 = 0.05;
/// A demand within one register in this many of a step may end up past it.
const AT_RISK: i32 = 6;
/// How often the block that needs most is relieved, after which it is often another.
const REMAKE_ROUNDS: usize = 3;

/// `most_waves` is the occupancy that LDS and the function's attributes allow, however few registers it uses. The
/// loads leave `spare` VGPRs more than usual.
///
/// Returns the VGPRs that allocation should keep within, if the loads have taken registers that may put that at risk.
pub fn schedule(function: &mut Function, most_waves: u32, spare: u32) -> Option<u32> {
    let limits = Limits::new(function, spare);
    let mut scheduler = Scheduler::new(function);
    let mut need = scheduler.least_demand(&limits);
    for _ in 0..REMAKE_ROUNDS {
        let Some(goal) = need.relief(&limits, most_waves) else { break };
        if !remake(scheduler.function, &goal) {
            break;
        }
        scheduler = Scheduler::new(function);
        need = scheduler.least_demand(&limits);
    }

    let mut waves = limits.waves(need.demand);
    let needed = need.demand;
    let limit_at = |waves| limits.at(waves, needed);
    let room = limit_at(waves);
    let room = Demand { vector: room.vector - room.vector / ROOM_FOR_LOADS, scalar: room.scalar };
    if scheduler.start_loads_early(std::mem::take(&mut need.peaks), room) {
        scheduler.ends = BodyEnds::new(scheduler.function);
    }
    let mut best = scheduler.plan(limit_at(waves));
    let fewer = limits.waves(Demand { vector: limits.vgprs(waves) + 1, ..need.demand }).min(most_waves);
    let is_cramped = need.demand.vector > limits.vgprs(waves) - limits.vgprs(waves) / CRAMPED;
    let break_even = if most_waves < waves {
        best.cycles * (1.0 - PRICE_OF_IDLE_REGISTERS)
    } else {
        // A wave is given up only if the others then get more done than all did before.
        best.cycles * f64::from(fewer) / f64::from(waves)
    };
    if fewer < waves && (is_cramped || most_waves < waves) && best.cycles - best.cycles_short_of_room < break_even {
        let roomier = scheduler.plan(limit_at(fewer));
        if roomier.cycles < break_even {
            best = roomier;
            waves = fewer;
        }
    }
    for Order { block, runs, keeps } in best.orders {
        reorder(&mut scheduler.function.blocks[block].body, runs.into_iter(), keeps, &mut scheduler.old_body);
    }
    let aim = limits.vgprs(waves);
    (best.peak > need.demand.vector && best.peak > aim - aim / AT_RISK).then_some(aim as u32)
}

struct Scheduler<'a> {
    function: &'a mut Function,
    ends: BodyEnds,
    builder: Builder,
    hider: LatencyHider,
    /// This and `old_body` are buffers that go from block to block.
    dag: Dag,
    old_body: Vec<Inst>,
}

/// The least that a function is found to need.
struct Need {
    demand: Demand,
    /// The block that needs the most VGPRs.
    crowded: Block,
    peaks: SecondaryMap<Block, Demand>,
}

impl Need {
    /// What making values again should achieve: no spills, or a wave that is within reach.
    fn relief(&self, limits: &Limits, most_waves: u32) -> Option<Goal> {
        let goal = |vgprs: i32, budget| {
            let registers = usize::try_from(self.demand.vector - vgprs).ok().filter(|&excess| excess > 0)?;
            Some(Goal { block: self.crowded, registers, budget })
        };
        let most = limits.vgprs(1);
        if self.demand.vector > most - most / ROOM_FOR_LOADS {
            return goal(most - most / ROOM_FOR_LOADS, None);
        }
        let within_reach = Demand { vector: self.demand.vector - self.demand.vector / NEAR_STEP, ..self.demand };
        goal(limits.at(limits.waves(within_reach).min(most_waves), within_reach).vector, Some(PRICE_OF_A_WAVE))
    }
}

/// A new order for a block.
struct Order {
    block: Block,
    runs: Vec<Span>,
    keeps: Vec<Keep>,
}

/// An order for each block that gains by one. Times are weighted by how often each block runs.
#[derive(Default)]
struct Schedule {
    orders: Vec<Order>,
    cycles: f64,
    /// The stalls in the blocks whose loads had to wait for registers.
    cycles_short_of_room: f64,
    /// The most VGPRs that are live at once in those orders.
    peak: i32,
}

impl<'a> Scheduler<'a> {
    fn new(function: &'a mut Function) -> Self {
        let ends = BodyEnds::new(function);
        let builder = Builder::new(function);
        Self { function, ends, builder, hider: LatencyHider::default(), dag: Dag::default(), old_body: Vec::new() }
    }

    /// Reorders the blocks that need too much for the occupancy that results.
    fn least_demand(&mut self, limits: &Limits) -> Need {
        let blocks = self.function.blocks.keys();
        let mut peaks: Vec<_> = blocks.map(|block| (block, self.ends.peak(self.function, block))).collect();
        peaks.sort_by_key(|(_, peak)| Reverse(peak.vector));

        // Once a block is known to need some number, no other gains by needing less than its occupancy leaves.
        let mut need = Need { demand: Demand::ZERO, crowded: Block::new(0), peaks: SecondaryMap::new() };
        let mut savings = Vec::new();
        for (block, peak) in peaks {
            let mut least = peak;
            let limit = limits.around(need.demand);
            if !peak.fits(limit) {
                self.builder.build(self.function, block, &self.ends, &mut self.dag);
                if let Some((order, lowered)) = pressure::reduce(&self.dag, peak, limit) {
                    least = lowered;
                    savings.push((block, peak, order));
                }
            }
            if least.vector > need.demand.vector {
                need.crowded = block;
            }
            need.demand = need.demand.max(least);
            need.peaks[block] = least;
        }

        let limit = limits.around(need.demand);
        for (block, peak, order) in savings {
            if !peak.fits(limit) {
                reorder(&mut self.function.blocks[block].body, order.into_iter(), Vec::new(), &mut self.old_body);
            } else {
                need.peaks[block] = peak;
            }
        }
        need
    }

    fn plan(&mut self, limit: Demand) -> Schedule {
        let mut schedule = Schedule::default();
        for (block, data) in self.function.blocks.iter() {
            let frequency = f64::from(data.frequency());
            let busy = f64::from(ISSUE_CYCLES) * data.body.len() as f64;
            let exports = data.body.iter().any(|inst| inst.op == Opcode::exp);
            if !exports && !latency::can_stall(&data.body, &self.function.subtarget) {
                schedule.cycles += frequency * busy;
                continue;
            }
            self.builder.build(self.function, block, &self.ends, &mut self.dag);
            let Plan { order, demands, cycles, is_short_of_room } = self.hider.plan(&self.dag, limit);
            schedule.cycles += frequency * f64::from(cycles);
            if is_short_of_room {
                schedule.cycles_short_of_room += frequency * (f64::from(cycles) - busy).max(0.0);
            }
            schedule.peak = demands.iter().map(|demand| demand.vector).fold(schedule.peak, i32::max);
            let mut keeper = Keeper { dag: &self.dag, order, demands, limit, keeps: Vec::new() };
            keeper.keep_unread_results();
            if exports {
                keeper.keep_exported(&data.body);
            }
            if self.function.subtarget.has(Feature::Xnack) {
                keeper.keep_addresses();
            }
            if !keeper.keeps.is_empty() || !order.is_sorted() {
                let runs = order.iter().map(|&node| self.dag.nodes[node].insts).collect();
                schedule.orders.push(Order { block, runs, keeps: keeper.keeps });
            }
        }
        schedule
    }
}

fn reorder(body: &mut Vec<Inst>, runs: impl Iterator<Item = Span>, mut keeps: Vec<Keep>, old_body: &mut Vec<Inst>) {
    old_body.clear();
    old_body.append(body);
    keeps.sort_by_key(|keep| Reverse(keep.after));
    for (position, run) in runs.enumerate() {
        for inst in &mut old_body[run.range()] {
            // What is left behind is never read. Moving saves cloning the operands.
            body.push(std::mem::replace(inst, Inst::new(Opcode::p_undef, &[], &[])));
        }
        while let Some(keep) = keeps.pop_if(|keep| keep.after == position) {
            body.push(keep.inst);
        }
    }
}
