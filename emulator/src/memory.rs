//! The flat 64-bit address space: allocations far apart from each other, with every access bounds-checked.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::byte_set::ByteSet;
use crate::error::{Error, Fault};

/// What memory holds until it is written.
pub const UNWRITTEN: u8 = 0xbd;

/// The flat address of LDS byte 0. The aperture is 4 GiB long.
pub const SHARED_APERTURE: u64 = 1 << 48;
/// The flat address of each work-item's private byte 0. The aperture is 4 GiB long.
pub const PRIVATE_APERTURE: u64 = 2 << 48;
/// The global address from which the waves' scratch counts. It is just under a multiple of 4 GiB, so that adding a
/// wave's offset carries. Linux gives a process no memory there, so the host's addresses can be mapped.
pub const SCRATCH_BASE: u64 = 0x6a00_0000_0000 - 0x1000;
/// How far around [`SCRATCH_BASE`] addresses belong to scratch: as far as a 32-bit offset from any wave's reaches.
pub const SCRATCH_REGION: std::ops::Range<u64> = SCRATCH_BASE - (1 << 32)..SCRATCH_BASE + (2 << 32);

/// Each allocation has 8 GiB of addresses to itself, so an address names its allocation.
const SLOT_BITS: u32 = 33;
const FIRST_SLOT: u64 = 16;
const ALIGNMENT: u64 = 256;
const MAX_ALLOCATIONS: usize = 8000;
/// A slot is used again once this many others have been freed, so that a stale pointer faults for a while.
const QUARANTINE: usize = 256;
/// A fault blames the nearest pinned allocation, if it is within this many bytes.
const NEAR: u64 = 16 << 20;

/// Whether a kernel may write to an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    ReadWrite,
}

impl Access {
    fn writable_from(self, bytes: &[u8]) -> usize {
        if self == Self::ReadWrite { 0 } else { bytes.len() }
    }
}

/// Global memory.
#[derive(Clone, Default)]
pub struct Memory {
    /// By slot.
    allocations: Vec<Allocation>,
    /// The slots of the allocations that lie elsewhere than at their slot's addresses, sorted by address.
    pinned: Vec<usize>,
    /// The slots that have been freed, oldest first.
    freed: VecDeque<usize>,
    /// In a replica, the bytes that have been read or written.
    accessed: Option<RefCell<ByteSet>>,
}

#[derive(Clone)]
struct Allocation {
    name: String,
    base: u64,
    bytes: Vec<u8>,
    /// The bytes before this offset are read-only.
    writable_from: usize,
    life: Life,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    /// It ends with the launch.
    Launch,
    Kept,
    Freed,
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
        let writable_from = access.writable_from(&bytes);
        self.allocate_split(name.into(), bytes, writable_from)
    }

    /// Like [`Self::allocate`], for an allocation that is read-only up to `writable_from`.
    pub fn allocate_split(&mut self, name: String, bytes: Vec<u8>, writable_from: usize) -> Result<u64, Error> {
        // Straddling a multiple of 4 GiB exposes address arithmetic that drops its carry. The part before it is the
        // largest power of two up to half the size, unless that spoils the alignment.
        let before = (bytes.len() as u64 / 2).checked_ilog2().map_or(0, |log| 1 << log);
        let slot = self.add(name, bytes, writable_from)?;
        let allocation = &mut self.allocations[slot];
        if before >= ALIGNMENT {
            allocation.base -= before;
        }
        Ok(allocation.base)
    }

    /// Like [`Self::allocate`], at a multiple of 4 GiB.
    pub fn allocate_aligned(&mut self, name: &str, bytes: Vec<u8>) -> Result<u64, Error> {
        let slot = self.add(name.into(), bytes, 0)?;
        Ok(self.allocations[slot].base)
    }

    /// Puts an allocation in the middle of a free slot, and returns that slot.
    fn add(&mut self, name: String, bytes: Vec<u8>, writable_from: usize) -> Result<usize, Error> {
        if bytes.len() > Self::MAX_ALLOCATION {
            return Err(Error::Invalid(format!("{name} is larger than {} bytes", Self::MAX_ALLOCATION)));
        }
        let fresh = self.allocations.len();
        let slot = if self.freed.len() > QUARANTINE || fresh == MAX_ALLOCATIONS {
            let full = || Error::Invalid(format!("there are more than {MAX_ALLOCATIONS} buffers and variables"));
            self.freed.pop_front().ok_or_else(full)?
        } else {
            fresh
        };
        let base = ((FIRST_SLOT + slot as u64) << SLOT_BITS) + (1 << 32);
        let allocation = Allocation { name, base, bytes, writable_from, life: Life::Launch };
        match self.allocations.get_mut(slot) {
            Some(old) => *old = allocation,
            None => self.allocations.push(allocation),
        }
        Ok(slot)
    }

    /// Like [`Self::allocate_split`], at an address of the caller's choice.
    pub fn pin(&mut self, name: String, base: u64, bytes: Vec<u8>, writable_from: usize) -> Result<u64, Error> {
        if (FIRST_SLOT << SLOT_BITS..=PRIVATE_APERTURE + u64::from(u32::MAX)).contains(&base) {
            return Err(Error::Invalid(format!("{name} cannot be at {base:#x}, among the buffers and apertures")));
        }
        self.add_at(name, base, bytes, writable_from)?;
        Ok(base)
    }

    /// Like [`Self::pin`], at any address that is not taken.
    pub fn map(&mut self, name: &str, base: u64, bytes: Vec<u8>, access: Access) -> Result<(), Error> {
        let end = base.saturating_add(bytes.len().max(1) as u64);
        let meets = |start: u64, size: usize| start < end && base < start + size.max(1) as u64;
        let is_reserved = end > SHARED_APERTURE || SCRATCH_REGION.start < end && base < SCRATCH_REGION.end;
        let mut live = self.allocations.iter().filter(|other| other.life != Life::Freed);
        if is_reserved || live.any(|other| meets(other.base, other.bytes.len())) {
            return Err(Error::Invalid(format!("{name} cannot be at {base:#x}, where the addresses are taken")));
        }
        let writable_from = access.writable_from(&bytes);
        self.add_at(name.into(), base, bytes, writable_from)
    }

    fn add_at(&mut self, name: String, base: u64, bytes: Vec<u8>, writable_from: usize) -> Result<(), Error> {
        let slot = self.add(name, bytes, writable_from)?;
        self.allocations[slot].base = base;
        self.pinned.insert(self.pinned_up_to(base), slot);
        Ok(())
    }

    /// Lets the allocation at `base` outlast [`Self::free_all_but_kept`].
    pub fn keep(&mut self, base: u64) {
        let slot = self.slot(base);
        self.allocations[slot].life = Life::Kept;
    }

    /// Ends the allocation at `base`, and returns its bytes.
    pub fn free(&mut self, base: u64) -> Vec<u8> {
        self.free_slot(self.slot(base))
    }

    pub fn free_all_but_kept(&mut self) {
        for slot in 0..self.allocations.len() {
            if self.allocations[slot].life == Life::Launch {
                self.free_slot(slot);
            }
        }
    }

    fn free_slot(&mut self, slot: usize) -> Vec<u8> {
        self.pinned.retain(|&pinned| pinned != slot);
        self.freed.push_back(slot);
        self.allocations[slot].life = Life::Freed;
        std::mem::take(&mut self.allocations[slot].bytes)
    }

    /// The bytes of all allocations.
    pub fn size(&self) -> usize {
        self.allocations.iter().map(|allocation| allocation.bytes.len()).sum()
    }

    /// A copy that notes which bytes are accessed.
    pub fn replica(&self) -> Self {
        Self { accessed: Some(RefCell::default()), ..self.clone() }
    }

    pub fn is_replica(&self) -> bool {
        self.accessed.is_some()
    }

    pub fn has_accessed_any(&self, bytes: &ByteSet) -> bool {
        self.accessed.as_ref().is_some_and(|accessed| accessed.borrow().overlaps(bytes))
    }

    pub fn copy_from(&mut self, replica: &Self, bytes: &ByteSet) {
        for Location { allocation, offset } in bytes.iter() {
            self.allocations[allocation].bytes[offset] = replica.allocations[allocation].bytes[offset];
        }
    }

    #[inline]
    fn note_access(&self, at: Location, size: usize) {
        if let Some(accessed) = &self.accessed {
            accessed.borrow_mut().insert(at, size);
        }
    }

    /// `None` unless all the bytes are in one allocation.
    #[inline]
    pub fn get(&self, address: u64, size: usize) -> Option<&[u8]> {
        let at = self.locate(address)?;
        let bytes = self.allocations[at.allocation].bytes[at.offset..].get(..size)?;
        self.note_access(at, size);
        Some(bytes)
    }

    #[inline]
    pub fn read(&self, address: u64, size: usize) -> Result<&[u8], Fault> {
        self.get(address, size).ok_or_else(|| self.explain("reads", address, size))
    }

    /// The bytes to be overwritten, and where they are.
    #[inline]
    pub fn write(&mut self, address: u64, size: usize) -> Result<(Location, &mut [u8]), Fault> {
        match self.locate(address) {
            Some(at) if self.allocations[at.allocation].may_write(at.offset, size) => {
                self.note_access(at, size);
                Ok((at, &mut self.allocations[at.allocation].bytes[at.offset..at.offset + size]))
            }
            _ => Err(self.explain("writes", address, size)),
        }
    }

    /// A write by the host, to which nothing is read-only.
    pub fn overwrite(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let at = self.locate(address).filter(|_| self.get(address, bytes.len()).is_some());
        let at = at.ok_or_else(|| self.explain("writes", address, bytes.len()))?;
        self.allocations[at.allocation].bytes[at.offset..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }

    /// The bytes from `address` to the end of its allocation. It does not count as an access.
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

    /// Whether `address` is in an allocation from [`Self::pin`] or [`Self::map`].
    pub fn is_pinned(&self, address: u64) -> bool {
        self.pinned.contains(&self.slot(address))
    }

    /// The name of the allocation that `address` is in.
    pub fn name_at(&self, address: u64) -> Option<&str> {
        self.locate(address).map(|at| self.allocations[at.allocation].name.as_str())
    }

    /// The index of the allocation that `address` belongs to. It is out of range if there is none.
    #[inline]
    fn slot(&self, address: u64) -> usize {
        match self.pinned[..self.pinned_up_to(address)].last() {
            Some(&slot) if self.allocations[slot].distance_to(address) == 0 => slot,
            _ => (address >> SLOT_BITS).wrapping_sub(FIRST_SLOT) as usize,
        }
    }

    /// How many pinned allocations start at or before `address`.
    #[inline]
    fn pinned_up_to(&self, address: u64) -> usize {
        self.pinned.partition_point(|&slot| self.allocations[slot].base <= address)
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
        let pinned = self.pinned.iter().rev().map(|&slot| &self.allocations[slot]);
        let nearest = pinned.min_by_key(|it| it.distance_to(address)).filter(|it| it.distance_to(address) < NEAR);
        let Some(Allocation { name, base, bytes, life, .. }) = nearest.or(self.allocations.get(self.slot(address)))
        else {
            return format!("{verb} {size} bytes at {address:#x}, which is in no buffer");
        };
        let offset = address.wrapping_sub(*base) as i64;
        let inside = offset >= 0 && (offset as usize).saturating_add(size) <= bytes.len();
        let why = match life {
            Life::Freed => "has been freed".into(),
            _ if inside => "is read-only".into(),
            _ => format!("has {} bytes", bytes.len()),
        };
        format!("{verb} {size} bytes at offset {offset} of {name}, which {why}")
    }
}

impl Allocation {
    /// Zero for its bytes and for its end.
    #[inline]
    fn distance_to(&self, address: u64) -> u64 {
        let end = self.base.saturating_add(self.bytes.len() as u64);
        self.base.saturating_sub(address).max(address.saturating_sub(end))
    }

    fn may_write(&self, offset: usize, size: usize) -> bool {
        offset >= self.writable_from && size <= self.bytes.len() - offset
    }
}
