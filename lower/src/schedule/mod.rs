//! Orders each block's body before allocation.
//!
//! Registers come first: the blocks that need the most are reordered to need fewer, as long as that can win a wave or
//! save a spill. The occupancy that results leaves some registers free, and those are spent on lifting loads and on
//! filling stalls. Nothing leaves its block.

mod build;
mod check;
mod dag;
mod demand;
mod effects;
mod keep;
mod latency;
mod limits;
mod liveness;
mod pressure;
mod runs;
mod timeline;

pub use check::AccessOrder;

use build::Builder;
use dag::{Dag, Span};
use demand::Demand;
use gcnc_machine::{Feature, Function, Inst, Opcode};
use keep::Keeper;
use limits::Limits;
use liveness::Liveness;

/// `most_waves` is the occupancy that LDS and the function's attributes allow, however few registers it uses.
pub fn schedule(function: &mut Function, most_waves: u32) {
    let mut liveness = Liveness::new(function);
    let limits = Limits::new(function, most_waves);
    let mut peaks: Vec<_> = function.blocks.keys().map(|block| (liveness.peak(function, block), block)).collect();
    let mut builder = Builder::new(function);
    let mut dag = Dag::default();

    // Once a block is known to need some number, no other gains by needing less than its occupancy leaves.
    peaks.sort_by_key(|(peak, _)| std::cmp::Reverse(peak.vector));
    let mut needed = Demand::ZERO;
    let mut thrifty_orders = Vec::new();
    for &(peak, block) in &peaks {
        let mut least = peak;
        let limit = limits.around(needed);
        if !peak.fits(limit) {
            builder.build(function, block, &liveness, &mut dag);
            if let Some((order, lowered)) = pressure::reduce(&dag, peak, limit) {
                least = lowered;
                thrifty_orders.push((block, peak, order));
            }
        }
        needed = needed.max(least);
    }
    let limit = limits.around(needed);
    let mut spare = Vec::new();
    for (block, _, order) in thrifty_orders.iter().filter(|(_, peak, _)| !peak.fits(limit)) {
        reorder(&mut function.blocks[*block].body, order.iter().copied(), &mut Vec::new(), &mut spare);
    }

    let mut hider = latency::LatencyHider::default();
    let mut keeps = Vec::new();
    for block in function.blocks.keys() {
        if !latency::can_stall(&function.blocks[block].body, &function.subtarget) {
            continue;
        }
        builder.build(function, block, &liveness, &mut dag);
        let (order, demands) = hider.order(&dag, limit);
        let mut keeper = Keeper { dag: &dag, order, demands, limit, keeps: &mut keeps };
        keeper.keep_unread_results();
        if function.subtarget.has(Feature::Xnack) {
            keeper.keep_addresses();
        }
        if !keeps.is_empty() || !order.is_sorted() {
            let runs = order.iter().map(|&node| dag.nodes[node].insts);
            reorder(&mut function.blocks[block].body, runs, &mut keeps, &mut spare);
        }
    }
}

/// Each of `extras` goes after the run at its position.
fn reorder(
    body: &mut Vec<Inst>,
    runs: impl Iterator<Item = Span>,
    extras: &mut Vec<(usize, Inst)>,
    spare: &mut Vec<Inst>,
) {
    spare.clear();
    spare.append(body);
    extras.sort_by_key(|extra| std::cmp::Reverse(extra.0));
    for (position, run) in runs.enumerate() {
        let taken =
            spare[run.range()].iter_mut().map(|inst| std::mem::replace(inst, Inst::new(Opcode::p_undef, &[], &[])));
        body.extend(taken);
        body.extend(std::iter::from_fn(|| extras.pop_if(|extra| extra.0 == position)).map(|extra| extra.1));
    }
}
