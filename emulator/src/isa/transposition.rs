//! The loads that transpose: which lane's element each element of the result is.

use super::ops::matrix::Position;
use crate::bits::low_bits;

/// Each group of lanes reads a matrix whose rows have an element for each of its lanes. A lane reads a piece of a
/// row, and gets a column.
#[derive(Clone, Copy, Debug)]
pub struct Transposition {
    pub element_bits: usize,
    /// The bytes that a lane reads.
    pub bytes: usize,
    /// The lanes in a group.
    pub group: usize,
    /// Only this many lanes read. In a wider wave, the others get the second half of each column.
    pub reading_lanes: usize,
}

impl Transposition {
    /// RDNA 4's, from global memory.
    pub const fn global(element_bits: usize) -> Self {
        Self { element_bits, bytes: element_bits, group: 8, reading_lanes: 32 }
    }

    /// CDNA 4's.
    pub const fn in_lds(element_bits: usize) -> Self {
        Self { element_bits, bytes: if element_bits == 6 { 12 } else { 8 }, group: 16, reading_lanes: 64 }
    }

    pub fn result_dwords(self, lanes: usize) -> usize {
        self.bytes / 4 * self.reading_lanes / lanes
    }

    /// The result of `lane` in a wave of `lanes`, given the bits that each lane has `read`.
    pub fn result(self, lane: usize, lanes: usize, read: impl Fn(usize) -> u128) -> u128 {
        let items = 32 * self.result_dwords(lanes) / self.element_bits;
        let first_row = lane / self.reading_lanes * items;
        let element = |item: usize| {
            let Position { lane, item } = self.source(lane % self.reading_lanes, first_row + item);
            read(lane) >> (item * self.element_bits) & u128::from(low_bits(self.element_bits as u32))
        };
        (0..items).map(|item| element(item) << (item * self.element_bits)).sum()
    }

    fn source(self, lane: usize, row: usize) -> Position {
        let piece = 8 * self.bytes / self.element_bits;
        let column = lane % self.group;
        let index = row * self.group + column;
        Position { lane: lane - column + index / piece, item: index % piece }
    }
}
