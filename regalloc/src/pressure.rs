//! How many registers of a class are live at once.
//!
//! That is counted at two *ticks* of each instruction: while it reads, and while it writes.

use crate::mentions::Mentions;
use crate::points::{InstIndex, Phase, Point};
use crate::ranges::{LiveRanges, Segment};
use gcnc_machine::VReg;
use std::ops::Range;

const POINTS_PER_TICK: usize = 2;
const TICKS_PER_INST: usize = Phase::ALL.len() / POINTS_PER_TICK;

pub fn tick(point: Point) -> usize {
    point.index() / POINTS_PER_TICK
}

pub fn tick_count(mentions: &Mentions) -> usize {
    TICKS_PER_INST * mentions.inst_count()
}

/// The last point of a tick at which a result may start to live.
pub fn point_of(tick: usize) -> Point {
    let is_reading = tick.is_multiple_of(TICKS_PER_INST);
    InstIndex::new(tick / TICKS_PER_INST).at(if is_reading { Phase::EarlyDef } else { Phase::Def })
}

/// The ticks that a segment has any part of.
pub fn ticks(segment: &Segment) -> Range<usize> {
    tick(segment.start)..segment.end.index().div_ceil(POINTS_PER_TICK)
}

/// A number of registers that are live at once, or a limit on that.
#[derive(Clone, Copy, Debug)]
pub struct Peak {
    pub anywhere: usize,
    /// Of those that outlast a call.
    pub across_calls: usize,
}

pub struct Call {
    /// Where it writes.
    pub tick: usize,
    /// They count in the demand there, but do not outlast it.
    pub results: i32,
}

pub struct Pressure {
    /// At each tick.
    pub demand: Vec<i32>,
    pub calls: Vec<Call>,
}

impl Pressure {
    pub fn new(ranges: &LiveRanges) -> Self {
        Self::of(ranges, |_| true)
    }

    /// Of only those registers that `counts` accepts.
    pub fn of(ranges: &LiveRanges, counts: impl Fn(VReg) -> bool) -> Self {
        let mut demand = vec![0; tick_count(&ranges.mentions) + 1];
        for segment in ranges.vregs.iter().filter(|&&vreg| counts(vreg)).flat_map(|&vreg| ranges.segments(vreg)) {
            let ticks = ticks(segment);
            demand[ticks.start] += 1;
            demand[ticks.end] -= 1;
        }
        for index in 1..demand.len() {
            demand[index] += demand[index - 1];
        }
        let describe = |call: &InstIndex| {
            let own = ranges.mentions.within(call.at(Phase::Use)..call.next().at(Phase::Use));
            Call { tick: tick(call.at(Phase::Def)), results: own.iter().filter(|it| it.point.is_def()).count() as i32 }
        };
        Self { demand, calls: ranges.mentions.calls.iter().map(describe).collect() }
    }

    /// For each instruction's number, the higher demand of its two ticks.
    pub fn by_instruction(&self) -> impl Iterator<Item = i32> {
        self.demand.as_chunks::<TICKS_PER_INST>().0.iter().map(|&[reading, writing]| reading.max(writing))
    }

    pub fn peak(&self) -> Peak {
        let across_calls = self.calls.iter().map(|call| self.demand[call.tick] - call.results);
        Peak {
            anywhere: self.demand.iter().copied().max().unwrap_or(0) as usize,
            across_calls: across_calls.max().unwrap_or(0) as usize,
        }
    }
}
