//! The live ranges of one class's registers: [`Liveness`], refined from blocks to points.

use crate::mentions::{Mentions, Move};
use crate::points::{Phase, Point};
use cranelift_entity::{EntityRef, EntitySet};
use gcnc_graph::Graph;
use gcnc_machine::{Block, Function, Liveness, RegClass, Touch, VReg};
use std::ops::Range;

/// A half-open stretch of a register's life. Registers that hold the same `value` may share a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub start: Point,
    pub end: Point,
    pub value: VReg,
}

/// A list for each register, all in one array.
struct Lists<T> {
    spans: Vec<Range<u32>>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    fn span(&self, vreg: VReg) -> Range<usize> {
        let Range { start, end } = self.spans[vreg.index()];
        start as usize..end as usize
    }

    fn of(&self, vreg: VReg) -> &[T] {
        &self.items[self.span(vreg)]
    }

    fn of_mut(&mut self, vreg: VReg) -> &mut [T] {
        let span = self.span(vreg);
        &mut self.items[span]
    }
}

pub struct LiveRanges {
    pub mentions: Mentions,
    /// The registers of the class that the function mentions.
    pub vregs: Vec<VReg>,
    /// Those that some path from the entry reads without having written them. The verifier sees to it that no lane
    /// takes such a path.
    pub undefined: Vec<VReg>,
    /// For each instruction's number.
    block_of: Vec<Block>,
    points: Lists<Point>,
    segments: Lists<Segment>,
}

impl LiveRanges {
    pub fn new(function: &Function, graph: &Graph<Block>, class: RegClass) -> Self {
        let mentions = Mentions::new(function, class);
        let vreg_count = function.registers.vregs.len();
        let (vregs, points) = sort_by_register(&mentions, vreg_count);
        let mut block_of = Vec::with_capacity(mentions.inst_count());
        for block in function.blocks.keys() {
            block_of.resize(mentions.block_range(block).end.inst().index(), block);
        }
        let segments = Lists { spans: vec![0..0; vreg_count], items: Vec::with_capacity(2 * vregs.len()) };
        let mut this = Self { mentions, vregs: Vec::new(), undefined: Vec::new(), block_of, points, segments };

        let mut liveness = Liveness::new(graph);
        // The registers that hold one value wherever they are live.
        let mut steady = EntitySet::with_capacity(vreg_count);
        for &vreg in &vregs {
            let touch =
                |&point: &Point| (this.block_at(point), if point.is_use() { Touch::Read } else { Touch::Write });
            liveness.follow(vreg, this.points(vreg).iter().map(touch));
            liveness.sort_blocks();
            if liveness.presence(Block::new(0)).is_live_in {
                this.undefined.push(vreg);
            } else if this.has_one_definition(vreg) {
                steady.insert(vreg);
            }
            this.add_segments(vreg, &liveness, steady.contains(vreg));
        }
        this.vregs = vregs;
        this.share_values(&steady);
        this
    }

    /// A steady register's segments run on from block to block. Otherwise each definition's ends with its block, since
    /// the next block may also be entered with another value.
    fn add_segments(&mut self, vreg: VReg, liveness: &Liveness, is_steady: bool) {
        let segments = &mut self.segments.items;
        let first = segments.len();
        let mut points = self.points.of(vreg).iter().peekable();
        let mut can_run_on = false;
        for &block in liveness.blocks() {
            let presence = liveness.presence(block);
            let extent = self.mentions.block_range(block);
            if presence.is_live_in {
                let start = presence.live_since.map_or(extent.start, |before| self.mentions.block_range(before).end);
                if !(can_run_on && segments[segments.len() - 1].end == start) {
                    segments.push(Segment { start, end: start, value: vreg });
                }
                can_run_on = true;
            }
            while let Some(&point) = points.next_if(|&&point| point < extent.end) {
                if point.is_use() {
                    segments.last_mut().expect("a use is live").end = point.inst().at(Phase::Def);
                } else {
                    segments.push(Segment { start: point, end: point.inst().at(Phase::After), value: vreg });
                    can_run_on = is_steady;
                }
            }
            if presence.is_live_out {
                segments.last_mut().expect("live-out is live").end = extent.end;
            }
        }
        self.segments.spans[vreg.index()] = first as u32..segments.len() as u32;
    }

    /// A copy of a steady register holds that register's value.
    fn share_values(&mut self, steady: &EntitySet<VReg>) {
        for Move { to, from, point } in self.mentions.copies().filter(|copy| steady.contains(copy.from)) {
            let value = self.segments.of(from)[0].value;
            let segments = self.segments.of_mut(to);
            if steady.contains(to) {
                for segment in segments {
                    segment.value = value;
                }
            } else {
                segments[segments.partition_point(|segment| segment.start < point)].value = value;
            }
        }
    }

    /// Where a register is mentioned, in order.
    pub fn points(&self, vreg: VReg) -> &[Point] {
        self.points.of(vreg)
    }

    pub fn has_one_definition(&self, vreg: VReg) -> bool {
        self.points(vreg).iter().filter(|point| point.is_def()).take(2).count() == 1
    }

    pub fn segments(&self, vreg: VReg) -> &[Segment] {
        self.segments.of(vreg)
    }

    pub fn value_at(&self, vreg: VReg, point: Point) -> VReg {
        let segments = self.segments(vreg);
        segments[segments.partition_point(|segment| segment.end <= point)].value
    }

    pub fn block_at(&self, point: Point) -> Block {
        self.block_of[point.inst().index()]
    }

    /// Whether a stretch of life outlasts a call.
    pub fn crosses_call(&self, segments: &[Segment]) -> bool {
        let calls = &self.mentions.calls;
        let has_call_within = |segment: &Segment| {
            let next = calls.partition_point(|call| call.at(Phase::Def) <= segment.start);
            calls.get(next).is_some_and(|call| call.at(Phase::Def) < segment.end)
        };
        !calls.is_empty() && segments.iter().any(has_call_within)
    }
}

/// The registers that are mentioned, and the points of each, by a counting sort.
fn sort_by_register(mentions: &Mentions, vreg_count: usize) -> (Vec<VReg>, Lists<Point>) {
    let mut spans = vec![0..0; vreg_count];
    for mention in &mentions.list {
        spans[mention.vreg.index()].end += 1;
    }
    let mut vregs = Vec::new();
    let mut start = 0;
    for (index, span) in spans.iter_mut().enumerate().filter(|(_, span)| span.end > 0) {
        vregs.push(VReg::new(index));
        let count = span.end;
        *span = start..start;
        start += count;
    }
    let mut items = vec![Point::default(); mentions.list.len()];
    for mention in &mentions.list {
        let span = &mut spans[mention.vreg.index()];
        items[span.end as usize] = mention.point;
        span.end += 1;
    }
    (vregs, Lists { spans, items })
}
