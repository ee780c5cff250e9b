//! The demand for registers throughout a function, for people to look at.

use crate::liveness::{InstIndex, Liveness, Phase};
use crate::spill::Pressure;
use gcnc_machine::{Function, RegClass, VReg};

pub struct Survey {
    /// The registers that are live at each instruction, in layout order.
    pub demand: Vec<u32>,
    /// Those at the first place where there are most, the latest to be defined first.
    pub at_peak: Vec<VReg>,
}

pub fn survey(function: &Function, class: RegClass) -> Survey {
    let graph = function.graph(class.flow());
    let liveness = Liveness::new(function, &graph, class);
    let pressure = Pressure::new(&liveness);
    let ticks = pressure.demand();
    let peak = (0..ticks.len()).rev().max_by_key(|&tick| ticks[tick]).unwrap_or(0);
    let moment = InstIndex(peak as u32 / 2).at(if peak % 2 == 0 { Phase::EarlyDef } else { Phase::Def });
    let covering = |&vreg: &VReg| {
        liveness.segments(vreg).iter().find(|it| (it.start..it.end).contains(&moment)).map(|it| (it.start, vreg))
    };
    let mut live: Vec<_> = liveness.vregs.iter().filter_map(covering).collect();
    live.sort_unstable();
    let mut demand: Vec<u32> = ticks.chunks_exact(2).map(|inst| inst[0].max(inst[1]) as u32).collect();
    // A block that only steers exec is on no lane's path, but frees none of their registers.
    for block in function.blocks.keys().skip(1).filter(|&block| graph.predecessors(block).is_empty()) {
        let [start, end] = <[_; 2]>::from(liveness.mentions.block_range(block)).map(|point| point.inst().0 as usize);
        let before = demand[start - 1];
        demand[start..end].fill(before);
    }
    Survey { demand, at_peak: live.into_iter().rev().map(|(_, vreg)| vreg).collect() }
}
