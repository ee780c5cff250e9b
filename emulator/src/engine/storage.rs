//! The memories behind a load or store. LDS and scratch remember which bits depend on junk; global memory does not.

use std::ops::Range;

use super::Fault;
use super::registers::{Row, Word};
use crate::isa::{Lanes, each_lane};
use crate::memory::Memory;

/// What memory holds until it is written.
pub const STALE: u8 = 0xbd;

/// Just under a multiple of 4 GiB, so that adding a wave's offset carries.
pub const SCRATCH_BASE: u64 = 0x7000_0000_0000 - 0x1000;

/// Whether a global address is in the region where the waves' scratch is.
#[inline]
pub fn is_scratch(address: u64) -> bool {
    address.wrapping_sub(SCRATCH_BASE - (1 << 32)) < 3 << 32
}

/// Up to 16 bytes on their way between memory and one lane's registers.
pub type Data = Word<u128>;

#[inline(always)]
fn gather(bytes: &[u8]) -> u128 {
    let mut wide = [0; 16];
    wide[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(wide)
}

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
    let surplus = gather(&[0xff; 16][real..count]) << (8 * real);
    Word { value: data.value | surplus & u128::from_le_bytes([STALE; 16]), doubt: data.doubt | surplus }
}

#[inline(always)]
pub fn read_global(memory: &Memory, address: u64, count: usize) -> Result<Data, Fault> {
    match memory.rest(address).and_then(|rest| rest.get(..count)) {
        Some(bytes) => Ok(Word::known(gather(bytes))),
        None => read_global_part(memory, address, count, 0..count),
    }
}

/// Some of the bytes of a load, which may overrun its buffer.
pub fn read_global_part(memory: &Memory, address: u64, count: usize, part: Range<usize>) -> Result<Data, Fault> {
    let rest = match (memory.read(address, count), memory.rest(address)) {
        (Ok(bytes), _) => bytes,
        (_, Some(rest @ [_, ..])) if may_overrun(address, count) => rest,
        (Err(bad), _) => return Err(format!("reads {bad}")),
    };
    let real = &rest[part.start.min(rest.len())..part.end.min(rest.len())];
    Ok(if real.len() == part.len() {
        Word::known(gather(real))
    } else {
        with_surplus(Word::known(gather(real)), real.len(), part.len())
    })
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

    #[inline(always)]
    fn range(&mut self, offset: u64, count: usize) -> Option<Range<usize>> {
        let end = offset.checked_add(count as u64)?;
        if end > self.values.len() as u64 {
            self.grow(end)?;
        }
        Some(offset as usize..end as usize)
    }

    #[cold]
    fn grow(&mut self, end: u64) -> Option<()> {
        let length = (usize::try_from(end).ok().filter(|&end| end <= self.size)?).next_multiple_of(4096).min(self.size);
        self.values.resize(length, STALE);
        self.doubts.resize(length, 0xff);
        Some(())
    }

    /// Returns `None` where the access is out of bounds.
    #[inline(always)]
    pub fn read(&mut self, offset: u64, count: usize) -> Option<Data> {
        match self.range(offset, count) {
            Some(range) => {
                Some(Word { value: gather(&self.values[range.clone()]), doubt: gather(&self.doubts[range]) })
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
}

/// One wave's private memory. The lanes' dwords are interleaved.
pub struct Scratch {
    pub base: u64,
    /// The distance from one of a lane's dwords to its next, which is a power of two.
    pub stride: u32,
    bytes: Shadowed,
}

impl Scratch {
    pub fn new(base: u64, private_size: u32, lanes: usize) -> Self {
        Self {
            base,
            stride: 4 * lanes as u32,
            bytes: Shadowed::new((private_size as usize).next_multiple_of(4) * lanes),
        }
    }

    #[inline(always)]
    pub fn read(&mut self, address: u64, count: usize, lane: usize) -> Result<Data, Fault> {
        let offset = address.wrapping_sub(self.base);
        self.owned(offset, count, lane)
            .and_then(|()| self.bytes.read(offset, count))
            .ok_or_else(|| self.explain(offset))
    }

    #[inline(always)]
    pub fn write(&mut self, address: u64, count: usize, lane: usize, data: Data) -> Result<(), Fault> {
        let offset = address.wrapping_sub(self.base);
        self.owned(offset, count, lane)
            .and_then(|()| self.bytes.write(offset, count, data))
            .ok_or_else(|| self.explain(offset))
    }

    /// The offset in each lane's private memory, if `address` is that of a dword of lane 0.
    #[inline]
    pub fn private_offset(&self, address: u64) -> Option<u32> {
        let offset = u32::try_from(address.wrapping_sub(self.base)).ok()?;
        (offset & (self.stride - 1) == 0).then_some(offset >> self.stride.trailing_zeros() << 2)
    }

    /// None unless each active lane has `bytes` at its private offset, and that is a multiple of 4.
    #[inline]
    pub fn prepare_dwords(&mut self, offsets: &Lanes, bytes: usize, exec: u64) -> Option<()> {
        let (all, highest) =
            each_lane(exec).fold((0, 0), |(all, highest), lane| (all | offsets[lane], offsets[lane].max(highest)));
        let end = (u64::from(highest) + bytes as u64) * u64::from(self.stride / 4);
        self.bytes.range(end, 0).filter(|_| all % 4 == 0).map(drop)
    }

    #[inline]
    pub fn load_row(&self, offsets: &Lanes, exec: u64, row: &mut Row) {
        let [values, doubts] = [&self.bytes.values, &self.bytes.doubts].map(|bytes| bytes.as_chunks::<4>().0);
        let lanes = self.stride as usize / 4;
        row.set_lanes(exec, |lane, _| {
            let index = offsets[lane] as usize / 4 * lanes + lane;
            Word { value: u32::from_le_bytes(values[index]), doubt: u32::from_le_bytes(doubts[index]) }
        });
    }

    #[inline]
    pub fn store_row(&mut self, offsets: &Lanes, exec: u64, row: &Row) {
        let [values, doubts] =
            [&mut self.bytes.values, &mut self.bytes.doubts].map(|bytes| bytes.as_chunks_mut::<4>().0);
        let lanes = self.stride as usize / 4;
        for lane in each_lane(exec) {
            let (index, word) = (offsets[lane] as usize / 4 * lanes + lane, row.lane(lane));
            (values[index], doubts[index]) = (word.value.to_le_bytes(), word.doubt.to_le_bytes());
        }
    }

    #[inline(always)]
    fn owned(&self, offset: u64, count: usize, lane: usize) -> Option<()> {
        ((offset & u64::from(self.stride - 1)) / 4 == lane as u64 && offset % 4 + count as u64 <= 4).then_some(())
    }

    #[cold]
    fn explain(&self, offset: u64) -> Fault {
        if offset < self.bytes.size as u64 {
            return "accesses another lane's scratch".into();
        }
        let (private, size) =
            ((offset as i64).div_euclid(self.stride.into()) * 4, 4 * self.bytes.size / self.stride as usize);
        format!("accesses scratch at offset {private}, but a work-item has {size} bytes")
    }
}
