//! Sets of the bytes of global memory.

use crate::bits::{each_lane, low_bits};
use crate::memory::Location;

/// The bytes that one word of a bitmap stands for.
const WORD: usize = 64;

/// For each allocation, a bit for each byte. The bitmaps reach only as far as their last member.
#[derive(Clone, Default)]
pub struct ByteSet(Vec<Vec<u64>>);

impl ByteSet {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn insert(&mut self, from: Location, bytes: usize) {
        let end = from.offset + bytes;
        let words = self.words_mut(from.allocation, end.div_ceil(WORD));
        for (index, word) in words.iter_mut().enumerate().skip(from.offset / WORD) {
            let bytes_before = |offset: usize| low_bits(offset.saturating_sub(index * WORD).min(WORD) as u32);
            *word |= bytes_before(end) & !bytes_before(from.offset);
        }
    }

    /// A bit for each of up to 64 bytes that is in the set.
    pub fn members_among(&self, from: Location, bytes: usize) -> u64 {
        let Some(words) = self.0.get(from.allocation) else { return 0 };
        let word = |index: usize| u128::from(words.get(from.offset / WORD + index).copied().unwrap_or(0));
        ((word(1) << WORD | word(0)) >> (from.offset % WORD)) as u64 & low_bits(bytes as u32)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let allocations = self.0.iter().zip(&other.0);
        allocations.flat_map(|(ours, theirs)| ours.iter().zip(theirs)).any(|(ours, theirs)| ours & theirs != 0)
    }

    pub fn add_all(&mut self, other: &Self) {
        for (allocation, theirs) in other.0.iter().enumerate() {
            for (ours, theirs) in self.words_mut(allocation, theirs.len()).iter_mut().zip(theirs) {
                *ours |= theirs;
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Location> {
        self.0.iter().enumerate().flat_map(|(allocation, words)| {
            let offsets = |(index, &word): (usize, &u64)| each_lane(word).map(move |bit| index * WORD + bit);
            words.iter().enumerate().flat_map(offsets).map(move |offset| Location { allocation, offset })
        })
    }

    /// The first `count` words of an allocation's bitmap.
    #[inline]
    fn words_mut(&mut self, allocation: usize, count: usize) -> &mut [u64] {
        if self.0.len() <= allocation {
            self.0.resize(allocation + 1, Vec::new());
        }
        let words = &mut self.0[allocation];
        if words.len() < count {
            words.resize(count, 0);
        }
        &mut words[..count]
    }
}
