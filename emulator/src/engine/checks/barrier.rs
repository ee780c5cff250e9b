//! What a wave writes to LDS for others is complete before it joins a barrier.
//!
//! A fence leaves no trace in machine code but its wait. So a write that is pending at a barrier counts as an error
//! once another wave reads it behind that barrier, which is right only with a fence.

use std::ops::Range;

use crate::error::Fault;

#[derive(Clone, Copy, Default)]
struct Write {
    wave: usize,
    /// Its number among that wave's LDS accesses.
    access: u64,
}

#[derive(Default)]
pub struct LdsWrites {
    /// The last write to each dword. Empty where a wave is alone.
    last: Vec<Write>,
    /// Each wave's accesses that were outstanding at the last barrier. Empty where there were none.
    outstanding: Vec<Range<u64>>,
}

impl LdsWrites {
    pub fn new(lds_size: usize, waves: usize) -> Self {
        let dwords = if waves > 1 { lds_size.div_ceil(4) } else { 0 };
        Self { last: vec![Write::default(); dwords], outstanding: Vec::new() }
    }

    #[inline]
    pub fn record(&mut self, wave: usize, access: u64, offset: usize, count: usize) {
        if let Some(writes) = self.last.get_mut(offset / 4..(offset + count).div_ceil(4)) {
            writes.fill(Write { wave, access });
        }
    }

    pub fn pass_barrier(&mut self, outstanding: impl Iterator<Item = Range<u64>>) {
        self.outstanding = outstanding.collect();
        if self.outstanding.iter().all(Range::is_empty) {
            self.outstanding.clear();
        }
    }

    #[inline]
    pub fn check_read(&self, wave: usize, offset: usize, count: usize) -> Result<(), Fault> {
        if self.outstanding.is_empty() {
            return Ok(());
        }
        let mut writes = self.last.iter().take((offset + count).div_ceil(4)).skip(offset / 4);
        match writes.find(|write| write.wave != wave && self.outstanding[write.wave].contains(&write.access)) {
            Some(Write { wave, .. }) => {
                Err(format!("reads offset {offset} of LDS, where wave {wave}'s write was still pending at the barrier"))
            }
            None => Ok(()),
        }
    }
}
