//! The memories behind a load or store. LDS and scratch remember which bits depend on junk; global memory does not.

use std::ops::Range;

use super::word::Word;
use crate::bits::from_bytes;
use crate::error::Fault;
use crate::memory::{Memory, UNWRITTEN};

/// Up to 16 bytes on their way between memory and one lane's registers.
pub type Data = Word<u128>;

#[inline(always)]
fn scatter(bits: u128, bytes: &mut [u8]) {
    bytes.copy_from_slice(&bits.to_le_bytes()[..bytes.len()]);
}

/// Whether a load that starts inside something may run off its end. Compilers widen loads where the alignment shows
/// that they stay in the page, so only such a one is allowed, and its surplus is junk.
fn may_overrun(address: u64, count: usize) -> bool {
    address.is_multiple_of(count.next_power_of_two() as u64)
}

/// `count` bytes, of which only the first `real` exist.
fn with_surplus(data: Data, real: usize, count: usize) -> Data {
    let surplus = from_bytes(&[0xff; 16][real..count]) << (8 * real);
    Word { value: data.value | surplus & u128::from_le_bytes([UNWRITTEN; 16]), doubt: data.doubt | surplus }
}

#[inline(always)]
pub fn read_global(memory: &Memory, address: u64, count: usize) -> Result<Data, Fault> {
    match memory.get(address, count) {
        Some(bytes) => Ok(Word::known(from_bytes(bytes))),
        None => read_global_part(memory, address, count, 0..count),
    }
}

/// The `part` of a load of `count` bytes, which may overrun its buffer.
pub fn read_global_part(memory: &Memory, address: u64, count: usize, part: Range<usize>) -> Result<Data, Fault> {
    let rest = match (memory.read(address, count), memory.rest(address)) {
        (Ok(bytes), _) => bytes,
        (_, Some(rest @ [_, ..])) if may_overrun(address, count) => memory.read(address, rest.len())?,
        (Err(fault), _) => return Err(fault),
    };
    let real = &rest[part.start.min(rest.len())..part.end.min(rest.len())];
    let data = Word::known(from_bytes(real));
    if real.len() == part.len() {
        return Ok(data);
    }
    let data = with_surplus(data, real.len(), part.len());
    // An atomic on a half becomes a loop that loads and compares its whole dword, and comparing junk is a fault. The
    // host's arrays cannot be given slack for that, so their last dword is filled up with definite bytes.
    Ok(if count == 4 && memory.is_pinned(address) { Word::known(data.value) } else { data })
}

/// Bytes, each with the bits in which its twin differs. They are allocated as far as they have been touched.
#[derive(Default)]
pub struct Shadowed {
    pub size: usize,
    values: Vec<u8>,
    doubts: Vec<u8>,
}

impl Shadowed {
    pub fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Allocates the bytes before `end`. Returns `None` if there are not that many.
    #[inline(always)]
    pub fn reach(&mut self, end: u64) -> Option<()> {
        if end > self.values.len() as u64 { self.grow(end) } else { Some(()) }
    }

    #[cold]
    fn grow(&mut self, end: u64) -> Option<()> {
        const STEP: usize = 4096;
        let end = usize::try_from(end).ok().filter(|&end| end <= self.size)?;
        let length = end.next_multiple_of(STEP).min(self.size);
        self.values.resize(length, UNWRITTEN);
        self.doubts.resize(length, 0xff);
        Some(())
    }

    #[inline(always)]
    fn range(&mut self, offset: u64, count: usize) -> Option<Range<usize>> {
        let end = offset.checked_add(count as u64)?;
        self.reach(end)?;
        Some(offset as usize..end as usize)
    }

    /// Returns `None` where the access is out of bounds.
    #[inline(always)]
    pub fn read(&mut self, offset: u64, count: usize) -> Option<Data> {
        match self.range(offset, count) {
            Some(range) => {
                Some(Word { value: from_bytes(&self.values[range.clone()]), doubt: from_bytes(&self.doubts[range]) })
            }
            None => self.read_overrunning(offset, count),
        }
    }

    #[cold]
    fn read_overrunning(&mut self, offset: u64, count: usize) -> Option<Data> {
        let real = self.size.checked_sub(offset as usize).filter(|&real| real > 0 && may_overrun(offset, count))?;
        Some(with_surplus(self.read(offset, real)?, real, count))
    }

    #[inline(always)]
    pub fn write(&mut self, offset: u64, count: usize, data: Data) -> Option<()> {
        let range = self.range(offset, count)?;
        scatter(data.value, &mut self.values[range.clone()]);
        scatter(data.doubt, &mut self.doubts[range]);
        Some(())
    }

    /// A dword that has been reached, by its index.
    #[inline(always)]
    pub fn dword(&self, index: usize) -> Word<u32> {
        let (values, _) = self.values.as_chunks();
        let (doubts, _) = self.doubts.as_chunks();
        Word { value: u32::from_le_bytes(values[index]), doubt: u32::from_le_bytes(doubts[index]) }
    }

    #[inline(always)]
    pub fn set_dword(&mut self, index: usize, word: Word<u32>) {
        let (values, _) = self.values.as_chunks_mut();
        let (doubts, _) = self.doubts.as_chunks_mut();
        values[index] = word.value.to_le_bytes();
        doubts[index] = word.doubt.to_le_bytes();
    }
}
