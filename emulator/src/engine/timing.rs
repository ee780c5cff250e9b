//! The cycle model: the time that a wave would take alone on its SIMD. `docs/emulator.md` gives the sources.
//!
//! Time is counted in issue slots of four cycles.

use std::collections::VecDeque;

use super::checks::waits::Queues;
use crate::isa::instruction::Counts;
use crate::isa::ops::vector::Rate;
use crate::isa::register::Span;
use crate::isa::target::{Chips, Target};
use crate::isa::usage::{Unit, Usage};

const CYCLES_IN_SLOT: u64 = 4;
const TAKEN_BRANCH: u64 = 8;
const VM_LATENCY: u64 = 80;
const LGKM_LATENCY: u64 = 5;
/// The most accesses that each counter can count.
const VM_CAPACITY: usize = 63;
const LGKM_CAPACITY: usize = 15;

fn slots(rate: Rate, target: Target) -> u64 {
    let (before_gfx90a, since) = match rate {
        Rate::Full => (1, 1),
        Rate::Convert | Rate::Transcendental => (4, 4),
        Rate::Quarter => (4, 1),
        Rate::Wide => (2, 1),
        Rate::Double => (8, 1),
        Rate::DoubleTranscendental => (16, 4),
        Rate::DivisionStep => (16, 1),
    };
    if target.is(Chips::FROM_90A) { since } else { before_gfx90a }
}

/// An ALU that works on one instruction at a time.
#[derive(Default)]
struct Pipe {
    free_at: u64,
    results: [Span; 3],
}

/// The times at which a counter's accesses complete, earliest first.
#[derive(Default)]
struct Counter(VecDeque<u64>);

impl Counter {
    /// The time at which no more than `count` are outstanding.
    fn drain_to(&mut self, count: usize) -> u64 {
        self.0.drain(..self.0.len().saturating_sub(count)).next_back().unwrap_or(0)
    }

    /// Adds an access, and returns when it can issue: a full counter stalls the wave.
    fn push(&mut self, now: u64, capacity: usize, latency: u64, transfer: u64) -> u64 {
        let now = now.max(self.drain_to(capacity - 1));
        let first_dword = (now + latency - 1).max(self.0.back().map_or(0, |previous| previous + 1));
        self.0.push_back(first_dword + transfer - 1);
        now
    }
}

#[derive(Default)]
pub struct Clock {
    now: u64,
    vector: Pipe,
    matrix: Pipe,
    vm: Counter,
    lgkm: Counter,
}

impl Clock {
    pub fn cycles(&self) -> u64 {
        self.now * CYCLES_IN_SLOT
    }

    #[inline]
    pub fn issue(&mut self, usage: &Usage, target: Target) {
        for pipe in [&self.vector, &self.matrix] {
            if pipe.free_at > self.now
                && usage.spans().any(|span| pipe.results.iter().any(|result| result.overlaps(span)))
            {
                self.now = pipe.free_at;
            }
        }
        let work = match usage.unit {
            Unit::Vector(rate) => Some((&mut self.vector, slots(rate, target))),
            Unit::Matrix(op) => Some((&mut self.matrix, op.passes.into())),
            _ => None,
        };
        if let Some((pipe, slots)) = work {
            self.now = self.now.max(pipe.free_at);
            *pipe = Pipe { free_at: self.now + slots, results: usage.writes };
        }
        self.now += 1;
    }

    /// Starts the memory access that has just issued.
    pub fn enqueue(&mut self, usage: &Usage, queues: Queues) {
        let dwords = usage.writes[0].dwords().max(usage.data().iter().map(|span| span.dwords()).sum());
        let transfer = if matches!(usage.unit, Unit::ScalarMemory) { 1 } else { dwords.max(1) as u64 };
        if queues.contains(Queues::VM) {
            self.now = self.vm.push(self.now, VM_CAPACITY, VM_LATENCY, transfer);
        }
        if queues.intersects(Queues::LDS | Queues::UNORDERED) {
            self.now = self.lgkm.push(self.now, LGKM_CAPACITY, LGKM_LATENCY, transfer);
        }
    }

    pub fn wait(&mut self, counts: Counts) {
        for (counter, count) in [(&mut self.vm, counts.vm), (&mut self.lgkm, counts.lgkm)] {
            self.now = self.now.max(count.map_or(0, |count| counter.drain_to(count.into())));
        }
    }

    pub fn idle(&mut self, slots: u8) {
        self.now += u64::from(slots);
    }

    pub fn take_branch(&mut self) {
        self.now += TAKEN_BRANCH - 1;
    }
}
