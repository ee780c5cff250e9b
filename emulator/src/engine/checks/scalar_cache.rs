//! Scalar loads go through a cache of their own, which vector stores do not update, and they keep no order with those
//! stores. So a scalar load must not read bytes that the launch has changed since the cache was last invalidated, nor
//! bytes that change before the load has been waited for.
//!
//! Compilers widen scalar loads over bytes that they do not need. So it is a fault at once only if all of a load's
//! bytes are stale. If just some are, those count as never written, which is a fault once they matter.
//! A program may also race on a value that it then drops, so an option treats all stale loads in that way.

use crate::bits::low_bits;
use crate::byte_set::ByteSet;
use crate::error::Fault;
use crate::isa::register::Span;
use crate::memory::Location;
use crate::program::Options;

/// A scalar load that has not been waited for.
pub struct PendingLoad {
    pub wave: usize,
    /// The address of the instruction.
    pub pc: u64,
    pub result: Span,
    pub from: Location,
    /// At most 64.
    pub bytes: usize,
    /// A bit for each byte that the load may get wrong.
    pub stale: u64,
}

impl PendingLoad {
    fn is_all_stale(&self) -> bool {
        self.stale == low_bits(self.bytes as u32)
    }
}

pub struct ScalarCache {
    faults_at_once: bool,
    /// The bytes that have changed since the last invalidation.
    pub changed: ByteSet,
    pending: Vec<PendingLoad>,
}

impl ScalarCache {
    pub fn new(options: &Options) -> Self {
        Self { faults_at_once: !options.allow_unused_stale_loads, changed: ByteSet::default(), pending: Vec::new() }
    }

    pub fn invalidate(&mut self) {
        self.changed.clear();
    }

    /// A bit for each of up to 64 bytes that the cache may hold an old value of.
    pub fn stale_bytes(&self, from: Location, bytes: usize) -> u64 {
        self.changed.members_among(from, bytes)
    }

    pub fn start_load(&mut self, load: PendingLoad) -> Result<(), Fault> {
        if self.faults_at_once && load.is_all_stale() {
            return Err("a scalar load reads bytes that this launch has written, with no invalidation between".into());
        }
        self.pending.push(load);
        Ok(())
    }

    /// Removes a wave's loads, once it has waited for them.
    pub fn finish_loads(&mut self, wave: usize) -> impl Iterator<Item = PendingLoad> {
        self.pending.extract_if(.., move |load| load.wave == wave)
    }

    pub fn forget_loads(&mut self, wave: usize) {
        self.pending.retain(|load| load.wave != wave);
    }

    /// Notes a store of up to 16 bytes that changes memory.
    #[inline]
    pub fn record_change(&mut self, at: Location, bytes: usize) -> Result<(), Fault> {
        self.changed.insert(at, bytes);
        for load in self.pending.iter_mut().filter(|load| load.from.allocation == at.allocation) {
            let bytes_before = |offset: usize| low_bits(offset.saturating_sub(load.from.offset).min(load.bytes) as u32);
            load.stale |= bytes_before(at.offset + bytes) & !bytes_before(at.offset);
            if self.faults_at_once && load.is_all_stale() {
                let PendingLoad { wave, result, .. } = load;
                return Err(format!(
                    "stores over bytes that wave {wave}'s scalar load into {} is still reading",
                    result.first
                ));
            }
        }
        Ok(())
    }
}
