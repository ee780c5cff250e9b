//! No register is used while a load into it may still be under way.

use std::ops::Range;

use crate::error::Fault;
use crate::isa::control::Counts;
use crate::isa::register::{Reg, Span};
use crate::isa::usage::Usage;
use crate::processor::{Features, Target};

bitflags::bitflags! {
    /// The ways by which an access completes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Queues: u8 {
        /// In order, counted by vmcnt.
        const VM = 1;
        /// In order, counted by lgkmcnt.
        const LDS = 1 << 1;
        /// In any order, counted by lgkmcnt, so that only a count of zero says anything.
        const UNORDERED = 1 << 2;
        /// Counted by vscnt, where there is one. These write no register.
        const STORES = 1 << 3;
        /// In order, counted by samplecnt.
        const SAMPLES = 1 << 4;
        /// In any order, counted by kmcnt.
        const SCALAR = 1 << 5;
        /// In order, counted by bvhcnt.
        const RAYS = 1 << 6;
    }
}

impl Queues {
    #[inline]
    pub fn of_vector_memory(only_writes: bool, target: Target) -> Self {
        if only_writes && target.has(Features::STORE_COUNTER) { Self::STORES } else { Self::VM }
    }

    #[inline]
    pub fn of_scalar_memory(target: Target) -> Self {
        if target.has(Features::SPLIT_COUNTERS) { Self::SCALAR } else { Self::UNORDERED }
    }
}

/// The queues in which a load can be, and the index of each in [`Numbers`].
const QUEUES: [Queues; 6] = [Queues::VM, Queues::LDS, Queues::UNORDERED, Queues::SAMPLES, Queues::SCALAR, Queues::RAYS];
const VM: usize = 0;
const LDS: usize = 1;
const UNORDERED: usize = 2;
const SAMPLES: usize = 3;
const SCALAR: usize = 4;
const RAYS: usize = 5;

/// The number of one access in each queue. They are numbered from 1.
type Numbers = [u64; QUEUES.len()];

pub struct Waits {
    /// The last access that has issued.
    issued: Numbers,
    /// The last access that is known to be complete, with all before it.
    complete: Numbers,
    /// For each register, the last access that loads into it.
    loads: Vec<Numbers>,
    /// The queues whose loads write their registers in order.
    writing_in_order: Queues,
}

impl Waits {
    pub fn new(target: Target) -> Self {
        Self {
            issued: Numbers::default(),
            complete: Numbers::default(),
            loads: vec![Numbers::default(); Reg::COUNT],
            writing_in_order: if target.has(Features::SPLIT_COUNTERS) { Queues::LDS } else { Queues::VM | Queues::LDS },
        }
    }

    /// A register of `spans` that a load is outstanding for, in a queue that is not `ignored`.
    #[inline]
    fn pending(&self, spans: &[Span], ignored: Queues) -> Option<Reg> {
        if self.issued == self.complete {
            return None;
        }
        let outstanding = |reg: &Reg| {
            let loads = &self.loads[reg.index()];
            (0..QUEUES.len()).any(|queue| loads[queue] > self.complete[queue] && !ignored.contains(QUEUES[queue]))
        };
        spans.iter().find_map(|span| span.regs().find(outstanding))
    }

    #[inline]
    pub fn check_reads(&self, usage: &Usage) -> Result<(), Fault> {
        match self.pending(&usage.reads, Queues::empty()) {
            Some(reg) => Err(format!("{reg} is read before the load into it has been waited for")),
            None => Ok(()),
        }
    }

    /// `queues` are those that the instruction has joined.
    #[inline]
    pub fn record_writes(&mut self, usage: &Usage, queues: Queues) -> Result<(), Fault> {
        // A load may follow another into the same register where they cannot overtake each other.
        let in_order = if queues.bits().is_power_of_two() { queues & self.writing_in_order } else { Queues::empty() };
        if let Some(reg) = self.pending(&usage.writes, in_order) {
            return Err(format!("{reg} is overwritten before the load into it has been waited for"));
        }
        for queue in (0..QUEUES.len()).filter(|&queue| queues.contains(QUEUES[queue])) {
            self.issued[queue] += 1;
            for reg in usage.result().regs() {
                self.loads[reg.index()][queue] = self.issued[queue];
            }
        }
        Ok(())
    }

    /// Counts an access in `queues`, although it loads nothing by way of them.
    pub fn count(&mut self, queues: Queues) {
        for (issued, queue) in self.issued.iter_mut().zip(QUEUES) {
            *issued += u64::from(queues.contains(queue));
        }
    }

    pub fn wait(&mut self, counts: Counts) {
        for (count, queue) in [(counts.vm, VM), (counts.lgkm, LDS), (counts.samples, SAMPLES), (counts.rays, RAYS)] {
            if let Some(count) = count {
                self.complete_all_but(count, queue);
            }
        }
        for (count, queue) in [(counts.lgkm, UNORDERED), (counts.scalar, SCALAR)] {
            if count == Some(0) {
                self.complete_all_but(0, queue);
            }
        }
    }

    fn complete_all_but(&mut self, count: u8, queue: usize) {
        self.complete[queue] = self.complete[queue].max(self.issued[queue].saturating_sub(count.into()));
    }

    /// Whether a scalar load may be under way, where those share their counter with LDS.
    pub fn has_unordered(&self) -> bool {
        self.issued[UNORDERED] != self.complete[UNORDERED]
    }

    #[inline]
    pub fn outstanding(&self) -> Outstanding {
        let numbers = |queue: usize| self.complete[queue] + 1..self.issued[queue] + 1;
        Outstanding { lds: numbers(LDS), loads: numbers(VM) }
    }
}

/// The numbers of the accesses that have not been waited for. Each range ends at the number that the next will have.
#[derive(Clone)]
pub struct Outstanding {
    pub lds: Range<u64>,
    pub loads: Range<u64>,
}
