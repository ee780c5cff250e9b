//! A wave's private memory.

use super::registers::Row;
use super::storage::{Data, Shadowed};
use crate::bits::{LANES, Lanes, each_lane};
use crate::error::Fault;
use crate::memory::{SCRATCH_BASE, SCRATCH_REGION};

/// The most scratch that the hardware can give a work-item.
pub const MAX_PRIVATE_SIZE: u32 = 128 << 10;
/// The address from which `flat_scratch` counts, where it has an offset. No register shows it.
pub const HIDDEN_BASE: u64 = SCRATCH_BASE - 0x3000;

/// From [`SCRATCH_BASE`] to a wave's scratch. No wave's offset is zero, so that code which forgets to add it faults.
pub fn wave_offset(wave: usize) -> u32 {
    (wave as u32 + 1) * MAX_PRIVATE_SIZE * LANES as u32
}

#[inline]
pub fn is_scratch(address: u64) -> bool {
    SCRATCH_REGION.contains(&address)
}

/// The lanes' dwords are interleaved.
pub struct Scratch {
    pub base: u64,
    /// The distance from one of a lane's dwords to its next, which is a power of two.
    pub stride: u32,
    bytes: Shadowed,
}

impl Scratch {
    pub fn new(wave: usize, private_size: u32, lanes: usize) -> Self {
        Self {
            base: SCRATCH_BASE + u64::from(wave_offset(wave)),
            stride: 4 * lanes as u32,
            bytes: Shadowed::new((private_size as usize).next_multiple_of(4) * lanes),
        }
    }

    #[inline(always)]
    fn lanes(&self) -> usize {
        self.stride as usize / 4
    }

    #[inline(always)]
    pub fn read(&mut self, address: u64, count: usize, lane: usize) -> Result<Data, Fault> {
        let offset = address.wrapping_sub(self.base);
        let data = if self.is_owned(offset, count, lane) { self.bytes.read(offset, count) } else { None };
        data.ok_or_else(|| self.explain(offset))
    }

    #[inline(always)]
    pub fn write(&mut self, address: u64, count: usize, lane: usize, data: Data) -> Result<(), Fault> {
        let offset = address.wrapping_sub(self.base);
        let written = if self.is_owned(offset, count, lane) { self.bytes.write(offset, count, data) } else { None };
        written.ok_or_else(|| self.explain(offset))
    }

    /// Whether the bytes lie within one of `lane`'s dwords.
    #[inline(always)]
    fn is_owned(&self, offset: u64, count: usize, lane: usize) -> bool {
        (offset & u64::from(self.stride - 1)) / 4 == lane as u64 && offset % 4 + count as u64 <= 4
    }

    #[cold]
    fn explain(&self, offset: u64) -> Fault {
        if offset < self.bytes.size as u64 {
            return "accesses another lane's scratch".into();
        }
        let private = (offset as i64).div_euclid(self.stride.into()) * 4;
        let size = self.bytes.size / self.lanes();
        format!("accesses scratch at offset {private}, but a work-item has {size} bytes")
    }

    /// The offset in each lane's private memory, if `address` is that of a dword of lane 0.
    #[inline]
    pub fn private_offset(&self, address: u64) -> Option<u32> {
        let offset = u32::try_from(address.wrapping_sub(self.base)).ok()?;
        (offset & (self.stride - 1) == 0).then_some(offset >> self.stride.trailing_zeros() << 2)
    }

    /// Whether each active lane has `bytes` at its private offset, and that offset is a multiple of 4. If so, the rows
    /// there are ready for [`Self::load_row`] and [`Self::store_row`].
    #[inline]
    pub fn prepare_rows(&mut self, offsets: &Lanes, bytes: usize, exec: u64) -> bool {
        let mut any_bits = 0;
        let mut highest = 0;
        for lane in each_lane(exec) {
            any_bits |= offsets[lane];
            highest = highest.max(offsets[lane]);
        }
        let end = (u64::from(highest) + bytes as u64) * self.lanes() as u64;
        any_bits.is_multiple_of(4) && self.bytes.reach(end).is_some()
    }

    #[inline]
    pub fn load_row(&self, offsets: &Lanes, exec: u64, row: &mut Row) {
        let lanes = self.lanes();
        row.set_lanes(exec, |lane, _| self.bytes.dword(offsets[lane] as usize / 4 * lanes + lane));
    }

    #[inline]
    pub fn store_row(&mut self, offsets: &Lanes, exec: u64, row: &Row) {
        let lanes = self.lanes();
        for lane in each_lane(exec) {
            self.bytes.set_dword(offsets[lane] as usize / 4 * lanes + lane, row.lane(lane));
        }
    }
}
