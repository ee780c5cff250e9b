//! The memories behind a load or store. LDS and scratch remember which bits depend on junk; global memory does not.

use std::ops::Range;

use super::Fault;
use crate::isa::LANES;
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

/// Copies what there is of a load that runs off the end. Compilers widen loads where the alignment shows that they
/// stay in the page, so only such a one is allowed, and its surplus is junk.
fn read_widened(address: u64, rest: &[u8], values: &mut [u8], doubts: &mut [u8]) -> bool {
    let allowed = !rest.is_empty() && address.is_multiple_of(values.len().next_power_of_two() as u64);
    if allowed {
        values[..rest.len()].copy_from_slice(rest);
        values[rest.len()..].fill(STALE);
        doubts[rest.len()..].fill(0xff);
    }
    allowed
}

/// `doubts` must be zero to begin with.
#[inline]
pub fn read_global(memory: &Memory, address: u64, values: &mut [u8], doubts: &mut [u8]) -> Result<(), Fault> {
    match memory.read(address, values.len()) {
        Ok(bytes) => copy(values, bytes),
        Err(_) if read_widened(address, memory.rest(address).unwrap_or_default(), values, doubts) => {}
        Err(bad) => return Err(format!("reads {bad}")),
    }
    Ok(())
}

/// A copy that is a single move for the commonest size.
#[inline]
pub fn copy(to: &mut [u8], from: &[u8]) {
    match (to.as_mut_array::<4>(), from.as_array()) {
        (Some(to), Some(from)) => *to = *from,
        _ => to.copy_from_slice(from),
    }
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

    #[inline]
    fn range(&mut self, offset: u64, count: usize) -> Option<Range<usize>> {
        let end = offset.checked_add(count as u64).filter(|&end| end <= self.size as u64)? as usize;
        if end > self.values.len() {
            let length = end.next_multiple_of(4096).min(self.size);
            self.values.resize(length, STALE);
            self.doubts.resize(length, 0xff);
        }
        Some(offset as usize..end)
    }

    /// Returns `None` where the access is out of bounds.
    #[inline]
    pub fn read(&mut self, offset: u64, values: &mut [u8], doubts: &mut [u8]) -> Option<()> {
        if let Some(range) = self.range(offset, values.len()) {
            copy(values, &self.values[range.clone()]);
            copy(doubts, &self.doubts[range]);
            return Some(());
        }
        let rest = self.range(offset, self.size.checked_sub(offset as usize)?)?;
        doubts[..rest.len()].copy_from_slice(&self.doubts[rest.clone()]);
        read_widened(offset, &self.values[rest], values, doubts).then_some(())
    }

    #[inline]
    pub fn write(&mut self, offset: u64, values: &[u8], doubts: &[u8]) -> Option<()> {
        let range = self.range(offset, values.len())?;
        copy(&mut self.values[range.clone()], values);
        copy(&mut self.doubts[range], doubts);
        Some(())
    }
}

/// One wave's private memory. The lanes' dwords are interleaved.
pub struct Scratch {
    pub base: u64,
    pub bytes: Shadowed,
}

impl Scratch {
    /// The distance from one of a lane's dwords to its next.
    pub const STRIDE: u64 = 4 * LANES as u64;

    pub fn new(base: u64, private_size: u32) -> Self {
        Self { base, bytes: Shadowed::new((private_size as usize).next_multiple_of(4) * LANES) }
    }

    /// Where in `bytes` an access of `lane` is, if it is in that lane's own memory.
    #[inline]
    pub fn offset(&self, address: u64, count: usize, lane: usize) -> Result<u64, Fault> {
        let offset = address.wrapping_sub(self.base);
        if offset >= self.bytes.size as u64 {
            let (private, size) = ((offset as i64).div_euclid(Self::STRIDE as i64) * 4, self.bytes.size / LANES);
            return Err(format!("accesses scratch at offset {private}, but a work-item has {size} bytes"));
        }
        if offset % Self::STRIDE / 4 != lane as u64 || offset % 4 + count as u64 > 4 {
            return Err("accesses another lane's scratch".into());
        }
        Ok(offset)
    }
}
