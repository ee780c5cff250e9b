//! What one register, or one lane of a web, holds over time.

use crate::liveness::{Point, Segment};
use smallvec::SmallVec;

/// Disjoint segments in order.
#[derive(Clone, Debug, Default)]
pub struct Timeline(SmallVec<[Segment; 2]>);

impl Timeline {
    pub fn new(segments: &[Segment]) -> Self {
        Self(SmallVec::from_slice(segments))
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Whether the two need different values in one place at some time.
    pub fn conflicts(&self, other: &Self) -> bool {
        let (few, mut many) =
            if self.0.len() <= other.0.len() { (&self.0, &other.0[..]) } else { (&other.0, &self.0[..]) };
        few.iter().any(|segment| {
            many = &many[many.partition_point(|held| held.end <= segment.start)..];
            many.iter().take_while(|held| held.start < segment.end).any(|held| held.value != segment.value)
        })
    }

    /// The two must not conflict.
    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|&segment| self.insert(segment));
    }

    pub fn insert(&mut self, mut segment: Segment) {
        if self.0.last().is_none_or(|last| last.end <= segment.start) {
            return self.0.push(segment);
        }
        let first = self.0.partition_point(|held| held.end <= segment.start);
        let overlapped = self.0[first..].iter().take_while(|held| held.start < segment.end).count();
        if overlapped == 0 {
            return self.0.insert(first, segment);
        }
        segment.start = segment.start.min(self.0[first].start);
        segment.end = segment.end.max(self.0[first + overlapped - 1].end);
        self.0[first] = segment;
        self.0.drain(first + 1..first + overlapped);
    }

    /// From the first moment to the last.
    pub fn extent(&self) -> Option<(Point, Point)> {
        Some((self.0.first()?.start, self.0.last()?.end))
    }
}

/// What a register holds. Insertions into the middle of a long timeline are gathered and made together.
#[derive(Clone, Default)]
pub struct Occupancy {
    settled: Timeline,
    recent: Timeline,
}

impl Occupancy {
    const BATCH: usize = 256;

    pub fn is_empty(&self) -> bool {
        self.settled.0.is_empty() && self.recent.0.is_empty()
    }

    pub fn conflicts(&self, other: &Timeline) -> bool {
        self.recent.conflicts(other) || (!self.settled.0.is_empty() && self.settled.conflicts(other))
    }

    pub fn absorb(&mut self, other: &Timeline) {
        self.recent.absorb(other);
        if self.recent.0.len() >= Self::BATCH.max(self.settled.0.len() / 16) {
            let mut all = std::mem::take(&mut self.settled.0);
            all.append(&mut self.recent.0);
            all.sort_by_key(|segment| segment.start);
            all.into_iter().for_each(|segment| self.settled.insert(segment));
        }
    }
}

/// The most of `timelines` that are occupied at once, in a function of `inst_count` instructions.
pub fn peak<'a>(timelines: impl Iterator<Item = &'a Timeline>, inst_count: usize) -> usize {
    let mut changes = vec![0i32; 4 * inst_count + 1];
    for segment in timelines.flat_map(Timeline::segments) {
        changes[segment.start.0 as usize] += 1;
        changes[segment.end.0 as usize] -= 1;
    }
    changes.iter().fold((0, 0), |(now, most), change| (now + change, most.max(now + change))).1 as usize
}
