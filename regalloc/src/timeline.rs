//! What one register, or one lane of a web, holds over time.

use crate::points::{Phase, Point};
use crate::ranges::Segment;
use smallvec::SmallVec;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// Disjoint, and in order.
    segments: SmallVec<[Segment; 2]>,
}

impl Timeline {
    pub fn new(segments: &[Segment]) -> Self {
        Self { segments: SmallVec::from_slice(segments) }
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    /// Whether the two need different values in one place at some time.
    pub fn conflicts(&self, other: &Self) -> bool {
        let mut few = self.segments();
        let mut many = other.segments();
        if few.len() > many.len() {
            std::mem::swap(&mut few, &mut many);
        }
        few.iter().any(|segment| {
            many = &many[many.partition_point(|held| held.end <= segment.start)..];
            many.iter().take_while(|held| held.start < segment.end).any(|held| held.value != segment.value)
        })
    }

    fn at(&self, point: Point) -> Option<Segment> {
        let next = self.segments.partition_point(|held| held.end <= point);
        self.segments.get(next).copied().filter(|held| held.start <= point)
    }

    /// The two must not conflict.
    pub fn absorb(&mut self, other: &Self) {
        for &segment in &other.segments {
            self.insert(segment);
        }
    }

    /// The segments that it overlaps must hold the same value, and become one with it.
    pub fn insert(&mut self, mut segment: Segment) {
        let segments = &mut self.segments;
        if segments.last().is_none_or(|last| last.end <= segment.start) {
            return segments.push(segment);
        }
        let first = segments.partition_point(|held| held.end <= segment.start);
        let overlapped = segments[first..].iter().take_while(|held| held.start < segment.end).count();
        if overlapped == 0 {
            return segments.insert(first, segment);
        }
        segment.start = segment.start.min(segments[first].start);
        segment.end = segment.end.max(segments[first + overlapped - 1].end);
        segments[first] = segment;
        segments.drain(first + 1..first + overlapped);
    }

    /// From the first moment to the last.
    pub fn extent(&self) -> Option<Range<Point>> {
        Some(self.segments.first()?.start..self.segments.last()?.end)
    }
}

/// What a register holds. Insertions into the middle of a long timeline are gathered and made together.
#[derive(Clone, Default)]
pub struct Occupancy {
    settled: Timeline,
    recent: Timeline,
}

impl Occupancy {
    /// The recent segments are settled once they are this many, and also one for every `SETTLED_PER_RECENT` settled
    /// ones. Smaller batches make an insertion cheaper, but mean that the whole is sorted more often.
    const LEAST_BATCH: usize = 256;
    const SETTLED_PER_RECENT: usize = 16;

    pub fn is_empty(&self) -> bool {
        self.settled.is_empty() && self.recent.is_empty()
    }

    /// By their starts. Those of one value may overlap.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        let mut settled = self.settled.segments.iter().copied().peekable();
        let mut recent = self.recent.segments.iter().copied().peekable();
        std::iter::from_fn(move || {
            let next_recent = recent.peek().map(|segment| segment.start);
            settled.next_if(|segment| next_recent.is_none_or(|start| segment.start < start)).or_else(|| recent.next())
        })
    }

    /// What it holds at a point.
    pub fn at(&self, point: Point) -> Option<Segment> {
        self.recent.at(point).or_else(|| self.settled.at(point))
    }

    pub fn conflicts(&self, other: &Timeline) -> bool {
        self.recent.conflicts(other) || (!self.settled.is_empty() && self.settled.conflicts(other))
    }

    pub fn absorb(&mut self, other: &Timeline) {
        self.recent.absorb(other);
        let batch = Self::LEAST_BATCH.max(self.settled.segments.len() / Self::SETTLED_PER_RECENT);
        if self.recent.segments.len() >= batch {
            let mut all = std::mem::take(&mut self.settled.segments);
            all.append(&mut self.recent.segments);
            all.sort_by_key(|segment| segment.start);
            for segment in all {
                self.settled.insert(segment);
            }
        }
    }
}

/// The most of `timelines` that are occupied at once, in a function of `inst_count` instructions.
pub fn peak<'a>(timelines: impl Iterator<Item = &'a Timeline>, inst_count: usize) -> usize {
    let mut changes = vec![0i32; Phase::ALL.len() * inst_count + 1];
    for segment in timelines.flat_map(Timeline::segments) {
        changes[segment.start.index()] += 1;
        changes[segment.end.index()] -= 1;
    }
    let mut now = 0;
    let mut most = 0;
    for change in changes {
        now += change;
        most = most.max(now);
    }
    most as usize
}
