//! The flat 64-bit address space: allocations far apart from each other, with every access bounds-checked.

use crate::error::{Error, Fault};

/// The flat address of LDS byte 0. The aperture is 4 GiB long.
pub const SHARED_APERTURE: u64 = 1 << 48;
/// The flat address of each work-item's private byte 0. The aperture is 4 GiB long.
pub const PRIVATE_APERTURE: u64 = 2 << 48;
/// The global address from which the waves' scratch counts. It is just under a multiple of 4 GiB, so that adding a
/// wave's offset carries.
pub const SCRATCH_BASE: u64 = 0x7000_0000_0000 - 0x1000;

/// Each allocation has 8 GiB of addresses to itself, so an address names its allocation.
const SLOT_BITS: u32 = 33;
const FIRST_SLOT: u64 = 16;
const ALIGNMENT: u64 = 256;
const MAX_ALLOCATIONS: usize = 8000;

/// Whether a kernel may write to an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    ReadWrite,
}

/// Global memory.
#[derive(Default)]
pub struct Memory {
    allocations: Vec<Allocation>,
}

struct Allocation {
    name: String,
    base: u64,
    bytes: Vec<u8>,
    /// The bytes before this offset are read-only.
    writable_from: usize,
}

/// A byte of an allocation, or the end of one.
#[derive(Clone, Copy)]
pub struct Location {
    /// Allocations are numbered from 0.
    pub allocation: usize,
    pub offset: usize,
}

impl Memory {
    pub const MAX_ALLOCATION: usize = 1 << 30;

    /// Returns the address of a new allocation, aligned to 256 bytes or more. `name` appears in messages.
    pub fn allocate(&mut self, name: impl Into<String>, bytes: Vec<u8>, access: Access) -> Result<u64, Error> {
        let writable_from = if access == Access::ReadWrite { 0 } else { bytes.len() };
        self.allocate_split(name.into(), bytes, writable_from)
    }

    /// Like [`Self::allocate`], for an allocation that is read-only up to `writable_from`.
    pub fn allocate_split(&mut self, name: String, bytes: Vec<u8>, writable_from: usize) -> Result<u64, Error> {
        if bytes.len() > Self::MAX_ALLOCATION {
            return Err(Error::Invalid(format!("{name} is larger than {} bytes", Self::MAX_ALLOCATION)));
        }
        if self.allocations.len() == MAX_ALLOCATIONS {
            return Err(Error::Invalid(format!("there are more than {MAX_ALLOCATIONS} buffers and variables")));
        }
        // Straddling a multiple of 4 GiB exposes address arithmetic that drops its carry.
        let boundary = ((FIRST_SLOT + self.allocations.len() as u64) << SLOT_BITS) + (1 << 32);
        // The part before the boundary is the largest power of two up to half the size, unless that spoils the
        // alignment.
        let before = (bytes.len() as u64 / 2).checked_ilog2().map_or(0, |log| 1 << log);
        let base = if before >= ALIGNMENT { boundary - before } else { boundary };
        self.allocations.push(Allocation { name, base, bytes, writable_from });
        Ok(base)
    }

    /// Like [`Self::allocate_split`], at an address of the caller's choice.
    pub fn pin(&mut self, name: String, base: u64, bytes: Vec<u8>, writable_from: usize) -> Result<u64, Error> {
        if (FIRST_SLOT << SLOT_BITS..=PRIVATE_APERTURE + u64::from(u32::MAX)).contains(&base) {
            return Err(Error::Invalid(format!("{name} cannot be at {base:#x}, among the buffers and apertures")));
        }
        let slot = self.allocations.len();
        self.allocate_split(name, bytes, writable_from)?;
        self.allocations[slot].base = base;
        Ok(base)
    }

    #[inline]
    pub fn read(&self, address: u64, size: usize) -> Result<&[u8], Fault> {
        self.rest(address).and_then(|rest| rest.get(..size)).ok_or_else(|| self.explain("reads", address, size))
    }

    /// The bytes to be overwritten, and where they are.
    #[inline]
    pub fn write(&mut self, address: u64, size: usize) -> Result<(Location, &mut [u8]), Fault> {
        match self.locate(address) {
            Some(at) if self.allocations[at.allocation].may_write(at.offset, size) => {
                Ok((at, &mut self.allocations[at.allocation].bytes[at.offset..at.offset + size]))
            }
            _ => Err(self.explain("writes", address, size)),
        }
    }

    /// The bytes from `address` to the end of its allocation.
    #[inline]
    pub fn rest(&self, address: u64) -> Option<&[u8]> {
        self.locate(address).map(|at| &self.allocations[at.allocation].bytes[at.offset..])
    }

    /// All the bytes of the allocation at `base`, read-only or not, for a loader to fill in.
    ///
    /// # Panics
    /// If `base` did not come from this memory.
    pub fn contents_mut(&mut self, base: u64) -> &mut Vec<u8> {
        let slot = self.slot(base);
        &mut self.allocations[slot].bytes
    }

    /// The name of the allocation that `address` is in.
    pub fn name_at(&self, address: u64) -> Option<&str> {
        self.locate(address).map(|at| self.allocations[at.allocation].name.as_str())
    }

    /// The index of the allocation that `address` belongs to. It is out of range if there is none.
    #[inline]
    fn slot(&self, address: u64) -> usize {
        let slot = (address >> SLOT_BITS).wrapping_sub(FIRST_SLOT) as usize;
        if slot < self.allocations.len() { slot } else { self.pinned_slot(address).unwrap_or(slot) }
    }

    #[cold]
    fn pinned_slot(&self, address: u64) -> Option<usize> {
        self.allocations.iter().position(|pinned| address.wrapping_sub(pinned.base) <= pinned.bytes.len() as u64)
    }

    #[inline]
    pub fn locate(&self, address: u64) -> Option<Location> {
        let slot = self.slot(address);
        let allocation = self.allocations.get(slot)?;
        let offset = address.wrapping_sub(allocation.base);
        (offset <= allocation.bytes.len() as u64).then_some(Location { allocation: slot, offset: offset as usize })
    }

    #[cold]
    fn explain(&self, verb: &str, address: u64, size: usize) -> Fault {
        let Some(Allocation { name, base, bytes, .. }) = self.allocations.get(self.slot(address)) else {
            return format!("{verb} {size} bytes at {address:#x}, which is in no buffer");
        };
        let offset = address.wrapping_sub(*base) as i64;
        let inside = offset >= 0 && (offset as usize).saturating_add(size) <= bytes.len();
        let why = if inside { "is read-only".into() } else { format!("has {} bytes", bytes.len()) };
        format!("{verb} {size} bytes at offset {offset} of {name}, which {why}")
    }
}

impl Allocation {
    fn may_write(&self, offset: usize, size: usize) -> bool {
        offset >= self.writable_from && size <= self.bytes.len() - offset
    }
}
