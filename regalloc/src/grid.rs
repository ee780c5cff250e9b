//! Which registers are taken at each tick, for finding those that are free throughout a life.

use crate::pressure::ticks;
use crate::ranges::Segment;
use std::ops::{BitOrAssign, Range};

/// Ticks are summed up in pages of this many, so that a long life takes few steps.
const PAGE: usize = 16;
const WORD_BITS: usize = u64::BITS as usize;

/// A set of a file's registers, by any numbering below 256.
#[derive(Clone, Copy, Default)]
pub struct RegisterSet([u64; 4]);

impl RegisterSet {
    fn insert(&mut self, number: usize) {
        self.0[number / WORD_BITS] |= 1 << (number % WORD_BITS);
    }

    /// The lowest number that is not in the set.
    pub fn first_absent(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != u64::MAX)?;
        Some(word * WORD_BITS + self.0[word].trailing_ones() as usize)
    }
}

impl BitOrAssign for RegisterSet {
    fn bitor_assign(&mut self, other: Self) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Page {
    /// Taken at some tick of the page.
    sometime: RegisterSet,
    /// Taken at all of them. The ticks themselves do not repeat these.
    throughout: RegisterSet,
}

pub struct Grid {
    ticks: Vec<RegisterSet>,
    pages: Vec<Page>,
}

/// Each page that a segment has any part of, with its ticks there.
fn by_page(segment: &Segment) -> impl Iterator<Item = (usize, Range<usize>)> + use<> {
    let Range { start, end } = ticks(segment);
    (start / PAGE..end.div_ceil(PAGE)).map(move |page| (page, start.max(page * PAGE)..end.min((page + 1) * PAGE)))
}

impl Grid {
    pub fn new(tick_count: usize) -> Self {
        Self {
            ticks: vec![RegisterSet::default(); tick_count],
            pages: vec![Page::default(); tick_count.div_ceil(PAGE)],
        }
    }

    pub fn take(&mut self, number: usize, segment: &Segment) {
        for (page, ticks) in by_page(segment) {
            self.pages[page].sometime.insert(number);
            if ticks.len() == PAGE {
                self.pages[page].throughout.insert(number);
                continue;
            }
            for taken in &mut self.ticks[ticks] {
                taken.insert(number);
            }
        }
    }

    /// The registers that are taken at any time during the segments.
    pub fn taken(&self, segments: &[Segment]) -> RegisterSet {
        let mut taken = RegisterSet::default();
        for (page, ticks) in segments.iter().flat_map(by_page) {
            if ticks.len() == PAGE {
                taken |= self.pages[page].sometime;
                continue;
            }
            taken |= self.pages[page].throughout;
            for &at_tick in &self.ticks[ticks] {
                taken |= at_tick;
            }
        }
        taken
    }
}
