//! Orders each block's body before allocation.
//!
//! Registers come first: the blocks that need the most are reordered to need fewer, as long as that can win a wave or
//! save a spill. The occupancy that results leaves some registers free, and those are spent on lifting loads and on
//! filling stalls. Nothing leaves its block.

mod body_ends;
mod build;
mod check;
mod dag;
mod demand;
mod effects;
mod keep;
mod latency;
mod limits;
mod pressure;
mod runs;
mod timeline;

pub use check::AccessOrder;

use body_ends::BodyEnds;
use build::Builder;
use dag::{Dag, Span};
use demand::Demand;
use gcnc_machine::{Block, Feature, Function, Inst, Opcode};
use keep::{Keep, Keeper};
use limits::Limits;
use std::cmp::Reverse;

/// `most_waves` is the occupancy that LDS and the function's attributes allow, however few registers it uses.
pub fn schedule(function: &mut Function, most_waves: u32) {
    let limits = Limits::new(function, most_waves);
    let mut scheduler = Scheduler {
        ends: BodyEnds::new(function),
        builder: Builder::new(function),
        dag: Dag::default(),
        old_body: Vec::new(),
        function,
    };
    let limit = scheduler.lower_demand(&limits);
    scheduler.hide_latency(limit);
}

struct Scheduler<'a> {
    function: &'a mut Function,
    ends: BodyEnds,
    builder: Builder,
    /// This and `old_body` are buffers that go from block to block.
    dag: Dag,
    old_body: Vec<Inst>,
}

/// An order in which a block needs fewer registers.
struct Saving {
    block: Block,
    /// In the order that it has now.
    peak: Demand,
    order: Vec<Span>,
}

impl Scheduler<'_> {
    /// Returns the demand that any block may have at the occupancy that results.
    fn lower_demand(&mut self, limits: &Limits) -> Demand {
        let blocks = self.function.blocks.keys();
        let mut peaks: Vec<_> = blocks.map(|block| (block, self.ends.peak(self.function, block))).collect();
        peaks.sort_by_key(|(_, peak)| Reverse(peak.vector));

        // Once a block is known to need some number, no other gains by needing less than its occupancy leaves.
        let mut needed = Demand::ZERO;
        let mut savings = Vec::new();
        for (block, peak) in peaks {
            let mut least = peak;
            let limit = limits.around(needed);
            if !peak.fits(limit) {
                self.builder.build(self.function, block, &self.ends, &mut self.dag);
                if let Some((order, lowered)) = pressure::reduce(&self.dag, peak, limit) {
                    least = lowered;
                    savings.push(Saving { block, peak, order });
                }
            }
            needed = needed.max(least);
        }

        let limit = limits.around(needed);
        for Saving { block, peak, order } in savings {
            if !peak.fits(limit) {
                reorder(&mut self.function.blocks[block].body, order.into_iter(), Vec::new(), &mut self.old_body);
            }
        }
        limit
    }

    fn hide_latency(&mut self, limit: Demand) {
        let mut hider = latency::LatencyHider::default();
        for block in self.function.blocks.keys() {
            if !latency::can_stall(&self.function.blocks[block].body, &self.function.subtarget) {
                continue;
            }
            self.builder.build(self.function, block, &self.ends, &mut self.dag);
            let (order, demands) = hider.order(&self.dag, limit);
            let mut keeper = Keeper { dag: &self.dag, order, demands, limit, keeps: Vec::new() };
            keeper.keep_unread_results();
            if self.function.subtarget.has(Feature::Xnack) {
                keeper.keep_addresses();
            }
            if !keeper.keeps.is_empty() || !order.is_sorted() {
                let runs = order.iter().map(|&node| self.dag.nodes[node].insts);
                reorder(&mut self.function.blocks[block].body, runs, keeper.keeps, &mut self.old_body);
            }
        }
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
