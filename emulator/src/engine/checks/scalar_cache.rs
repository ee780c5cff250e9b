//! Scalar loads go through a cache of their own, which vector stores do not update, and they keep no order with those
//! stores. So a scalar load must not read bytes that the launch has changed since the cache was last invalidated, nor
//! bytes that change before the load has been waited for.
//!
//! Compilers widen scalar loads over bytes that they do not need. So it is a fault at once only if all of a load's
//! bytes are stale. If just some are, those count as never written, which is a fault once they matter.

use crate::bits::low_bits;
use crate::error::Fault;
use crate::isa::register::Span;
use crate::memory::Location;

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

#[derive(Default)]
pub struct ScalarCache {
    /// For each allocation, a bit for each byte that has changed since the last invalidation.
    changed: Vec<Vec<u64>>,
    pending: Vec<PendingLoad>,
}

impl ScalarCache {
    pub fn invalidate(&mut self) {
        self.changed.clear();
    }

    /// A bit for each of up to 64 bytes that the cache may hold an old value of.
    pub fn stale_bytes(&self, from: Location, bytes: usize) -> u64 {
        let Some(changed) = self.changed.get(from.allocation) else { return 0 };
        let word = |index: usize| u128::from(changed.get(from.offset / 64 + index).copied().unwrap_or(0));
        ((word(1) << 64 | word(0)) >> (from.offset % 64)) as u64 & low_bits(bytes as u32)
    }

    pub fn start_load(&mut self, load: PendingLoad) -> Result<(), Fault> {
        if load.is_all_stale() {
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
        if self.changed.len() <= at.allocation {
            self.changed.resize(at.allocation + 1, Vec::new());
        }
        let changed = &mut self.changed[at.allocation];
        let word = at.offset / 64;
        if changed.len() < word + 2 {
            changed.resize(word + 2, 0);
        }
        let bits = u128::from(low_bits(bytes as u32)) << (at.offset % 64);
        changed[word] |= bits as u64;
        changed[word + 1] |= (bits >> 64) as u64;

        for load in self.pending.iter_mut().filter(|load| load.from.allocation == at.allocation) {
            let bytes_before = |offset: usize| low_bits(offset.saturating_sub(load.from.offset).min(load.bytes) as u32);
            load.stale |= bytes_before(at.offset + bytes) & !bytes_before(at.offset);
            if load.is_all_stale() {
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
