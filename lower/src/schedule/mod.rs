//! Orders each block's body before allocation.
//!
//! Registers come first: the blocks that need the most are reordered to need fewer, as long as that can win a wave or
//! save a spill. The occupancy that results leaves some registers free, and those are spent on lifting loads and on
//! filling stalls. Nothing leaves its block.

mod build;
mod dag;
mod demand;
mod effects;
mod latency;
mod limits;
mod liveness;
mod pressure;
mod runs;

use build::Builder;
use dag::Dag;
use demand::Demand;
use gcnc_machine::{Block, Function, Inst, Opcode};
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
            if let Some((order, lowered)) = pressure::reduce(&dag, limit) {
                least = lowered;
                thrifty_orders.push((block, peak, order));
            }
        }
        needed = needed.max(least);
    }
    let limit = limits.around(needed);
    let mut spare = Vec::new();
    for (block, _, order) in thrifty_orders.iter().filter(|(_, peak, _)| !peak.fits(limit)) {
        reorder(function, *block, order.iter().copied(), &mut spare);
    }

    let mut timeline = latency::Timeline::default();
    for block in function.blocks.keys() {
        if latency::can_stall(&function.blocks[block].body, &function.subtarget) {
            builder.build(function, block, &liveness, &mut dag);
            let order = timeline.hide_latency(&dag, limit);
            if !order.is_sorted() {
                reorder(function, block, order.iter().map(|&node| dag.nodes[node].insts), &mut spare);
            }
        }
    }
}

fn reorder(function: &mut Function, block: Block, runs: impl Iterator<Item = dag::Span>, spare: &mut Vec<Inst>) {
    let body = &mut function.blocks[block].body;
    spare.clear();
    spare.append(body);
    for index in runs.flat_map(dag::Span::range) {
        body.push(std::mem::replace(&mut spare[index], Inst::new(Opcode::p_undef, &[], &[])));
    }
    debug_assert_eq!(body.len(), spare.len());
}
