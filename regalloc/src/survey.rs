//! The demand for registers throughout a function, for people to look at.

use crate::pressure::{Pressure, point_of};
use crate::ranges::LiveRanges;
use gcnc_machine::{Function, RegClass, VReg};

pub struct Survey {
    /// The registers that are live at each instruction, in layout order.
    pub demand: Vec<u32>,
    /// Those at the first place where there are most, the latest to be defined first.
    pub at_peak: Vec<VReg>,
}

pub fn survey(function: &Function, class: RegClass) -> Survey {
    let graph = function.graph(class.flow());
    let ranges = LiveRanges::new(function, &graph, class);
    let pressure = Pressure::new(&ranges);
    let mut demand: Vec<u32> = pressure.by_instruction().map(i32::cast_unsigned).collect();
    // A block that only steers exec is on no lane's path, but frees none of their registers.
    for block in function.blocks.keys().skip(1).filter(|&block| graph.predecessors(block).is_empty()) {
        let extent = ranges.mentions.block_range(block);
        let insts = extent.start.inst().index()..extent.end.inst().index();
        let before = demand[insts.start - 1];
        demand[insts].fill(before);
    }
    Survey { demand, at_peak: live_at_peak(&ranges, &pressure) }
}

fn live_at_peak(ranges: &LiveRanges, pressure: &Pressure) -> Vec<VReg> {
    let most = pressure.demand.iter().max();
    let peak = point_of(pressure.demand.iter().position(|demand| Some(demand) == most).unwrap_or(0));
    let live_since = |&vreg: &VReg| {
        let segment = ranges.segments(vreg).iter().find(|segment| (segment.start..segment.end).contains(&peak))?;
        Some((segment.start, vreg))
    };
    let mut live: Vec<_> = ranges.vregs.iter().filter_map(live_since).collect();
    live.sort_unstable();
    live.into_iter().rev().map(|(_, vreg)| vreg).collect()
}
