//! What a wave writes to LDS for others is complete before it joins a barrier. What it loads to LDS from memory must
//! be complete before it reads that itself, too.
//!
//! A fence leaves no trace in machine code but its wait. So a write that is pending at a barrier counts as an error
//! once another wave reads it behind that barrier, which is right only with a fence.

use super::waits::{Outstanding, Waits};
use crate::error::Fault;

/// A write to LDS, by its number in the queue through which it completes.
#[derive(Clone, Copy)]
pub enum Write {
    Plain(u64),
    FromMemory(u64),
}

impl Write {
    fn is_among(self, outstanding: &Outstanding) -> bool {
        match self {
            Self::Plain(number) => outstanding.lds.contains(&number),
            Self::FromMemory(number) => outstanding.loads.contains(&number),
        }
    }
}

#[derive(Default)]
pub struct LdsWrites {
    /// The last write to each dword, and the wave that made it.
    last: Vec<Option<(usize, Write)>>,
    has_loads_from_memory: bool,
    /// Each wave's accesses that were outstanding at the last barrier. Empty where none of them can matter.
    at_barrier: Vec<Outstanding>,
}

impl LdsWrites {
    pub fn new(lds_size: usize) -> Self {
        Self { last: vec![None; lds_size.div_ceil(4)], ..Self::default() }
    }

    #[inline]
    pub fn record(&mut self, wave: usize, write: Write, offset: usize, count: usize) {
        self.has_loads_from_memory |= matches!(write, Write::FromMemory(_));
        if let Some(writes) = self.last.get_mut(offset / 4..(offset + count).div_ceil(4)) {
            writes.fill(Some((wave, write)));
        }
    }

    pub fn pass_barrier(&mut self, outstanding: impl Iterator<Item = Outstanding>) {
        self.at_barrier = outstanding.collect();
        if !self.has_loads_from_memory && self.at_barrier.iter().all(|outstanding| outstanding.lds.is_empty()) {
            self.at_barrier.clear();
        }
    }

    #[inline]
    pub fn check_read(&self, reader: usize, waits: &Waits, offset: usize, count: usize) -> Result<(), Fault> {
        if self.at_barrier.is_empty() && !self.has_loads_from_memory {
            return Ok(());
        }
        for &(wave, write) in self.last.iter().take((offset + count).div_ceil(4)).skip(offset / 4).flatten() {
            if wave == reader && matches!(write, Write::FromMemory(_)) && write.is_among(&waits.outstanding()) {
                return Err(format!("reads offset {offset} of LDS before the load to there has been waited for"));
            }
            if wave != reader && self.at_barrier.get(wave).is_some_and(|outstanding| write.is_among(outstanding)) {
                return Err(format!(
                    "reads offset {offset} of LDS, where wave {wave}'s write was still pending at the barrier"
                ));
            }
        }
        Ok(())
    }
}
