//! The work-group's barrier. A wave signals that it has arrived, and then waits until all others have or have ended.

use super::checks::barrier::LdsWrites;
use super::checks::waits::Outstanding;
use super::wave::{State, Wave};
use crate::error::Fault;

#[derive(Default)]
pub struct Barrier {
    /// For each wave that has signalled, its accesses that were outstanding then.
    arrivals: Vec<Option<Outstanding>>,
    /// For each wave, whether the barrier has completed since the wave last waited.
    may_pass: Vec<bool>,
}

impl Barrier {
    pub fn new(waves: usize) -> Self {
        Self { arrivals: vec![None; waves], may_pass: vec![false; waves] }
    }

    fn signals(&self) -> u32 {
        self.arrivals.iter().flatten().count() as u32
    }

    /// Returns whether the wave is the first to arrive. In a work-group of one wave the barrier does nothing.
    pub fn signal(&mut self, wave: &Wave) -> Result<bool, Fault> {
        if self.arrivals.len() == 1 {
            return Ok(false);
        }
        if self.arrivals[wave.index].replace(wave.waits.outstanding()).is_some() || self.may_pass[wave.index] {
            return Err("the wave signals the barrier again before it has waited there".into());
        }
        Ok(self.signals() == 1)
    }

    /// As `s_get_barrier_state` gives it: the signals so far, the members, and a bit that says that it is valid.
    pub fn state(&self) -> u32 {
        self.signals() << 16 | (self.arrivals.len() as u32) << 4 | 1
    }

    /// Completes the barrier if all have arrived, and lets those waves go on that may.
    pub fn release(&mut self, waves: &mut [Wave], lds_writes: &mut LdsWrites) {
        if waves.iter().all(|wave| wave.state == State::Ended || self.arrivals[wave.index].is_some()) {
            let outstanding = |wave: &Wave| self.arrivals[wave.index].take().unwrap_or(wave.waits.outstanding());
            lds_writes.pass_barrier(waves.iter().map(outstanding));
            self.may_pass.fill(true);
        }
        let is_alone = waves.len() == 1;
        for wave in waves.iter_mut().filter(|wave| wave.state == State::AtBarrier) {
            if std::mem::take(&mut self.may_pass[wave.index]) || is_alone {
                wave.state = State::Running;
            }
        }
    }
}
