//! The cycle model: the time that a wave would take alone on its SIMD. `docs/emulator.md` gives the sources.

use std::collections::VecDeque;

use super::checks::waits::Queues;
use crate::isa::instruction::Counts;
use crate::isa::ops::vector::Rate;
use crate::isa::register::Reg;
use crate::isa::target::{Chips, Target};
use crate::isa::usage::{Unit, Usage};

const TAKEN_BRANCH: u64 = 32;
const VM_LATENCY: u64 = 320;
const LGKM_LATENCY: u64 = 20;
const MATRIX_PASS: u64 = 4;

/// The cycles from a vector instruction's issue to its result.
fn vector_latency(rate: Rate, target: Target) -> u64 {
    let [early, cdna2, rdna2, rdna3] = match rate {
        Rate::Full => [4, 4, 5, 5],
        Rate::Convert => [16, 16, 5, 5],
        Rate::Transcendental => [16, 16, 10, 10],
        Rate::Multiply => [16, 4, 8, 8],
        Rate::Wide => [8, 4, 6, 6],
        Rate::Double => [32, 4, 22, 38],
        Rate::DoubleConvert => [16, 4, 22, 38],
        Rate::DoubleTranscendental => [64, 16, 24, 40],
        Rate::DivisionStep => [64, 4, 5, 5],
    };
    match () {
        _ if target.is(Chips::FROM_90A) => cdna2,
        _ if target.is(Chips::RDNA2) => rdna2,
        _ if target.is(Chips::RDNA3) => rdna3,
        _ => early,
    }
}

/// The times at which a counter's accesses complete, earliest first.
struct Counter {
    completions: VecDeque<u64>,
    capacity: usize,
    latency: u64,
}

impl Counter {
    fn new(capacity: usize, latency: u64) -> Self {
        Self { completions: VecDeque::new(), capacity, latency }
    }

    /// The time at which no more than `count` are outstanding.
    fn drain_to(&mut self, count: usize) -> u64 {
        self.completions.drain(..self.completions.len().saturating_sub(count)).next_back().unwrap_or(0)
    }

    /// Adds an access whose dwords come `interval` apart. Returns when it issues, as a full counter stalls the wave.
    fn push(&mut self, now: u64, dwords: u64, interval: u64) -> u64 {
        let now = now.max(self.drain_to(self.capacity - 1));
        let first_dword = (now + self.latency).max(self.completions.back().map_or(0, |previous| previous + interval));
        self.completions.push_back(first_dword + (dwords - 1) * interval);
        now
    }
}

pub struct Clock {
    target: Target,
    /// The cycles from one instruction to the next, at best.
    slot: u64,
    /// When the next instruction can issue.
    now: u64,
    vector_free_at: u64,
    matrix_free_at: u64,
    /// When each register has its result, and the latest of those times.
    ready: Vec<u64>,
    all_ready: u64,
    vm: Counter,
    vs: Counter,
    lgkm: Counter,
}

impl Clock {
    pub fn new(target: Target) -> Self {
        let is_rdna = target.is(Chips::RDNA);
        Self {
            target,
            slot: if is_rdna { 1 } else { 4 },
            now: 0,
            vector_free_at: 0,
            matrix_free_at: 0,
            ready: vec![0; Reg::COUNT],
            all_ready: 0,
            vm: Counter::new(63, VM_LATENCY),
            vs: Counter::new(63, VM_LATENCY),
            lgkm: Counter::new(if is_rdna { 63 } else { 15 }, LGKM_LATENCY),
        }
    }

    pub fn cycles(&self) -> u64 {
        self.now
    }

    /// The cycles that a wave's worth of dwords takes to pass through a unit.
    fn pass(&self) -> u64 {
        if self.target.is(Chips::RDNA) { self.target.lanes as u64 / 32 } else { self.slot }
    }

    #[inline]
    pub fn issue(&mut self, usage: &Usage) {
        if self.all_ready > self.now {
            for reg in usage.reads.iter().flat_map(|span| span.regs()) {
                self.now = self.now.max(self.ready[reg.index()]);
            }
        }
        let is_rdna = self.target.is(Chips::RDNA);
        let latency = match usage.unit {
            Unit::Vector(rate) => {
                let latency = vector_latency(rate, self.target);
                self.now = self.now.max(self.vector_free_at);
                // Only RDNA's vector ALU is pipelined as far as one wave can tell.
                self.vector_free_at = self.now + if is_rdna { self.pass() } else { latency };
                latency
            }
            Unit::Matrix(op) => {
                self.now = self.now.max(self.matrix_free_at);
                self.matrix_free_at = self.now + MATRIX_PASS * u64::from(op.passes);
                self.matrix_free_at - self.now
            }
            Unit::Scalar if is_rdna => 2,
            _ => 0,
        };
        if latency > self.slot {
            usage
                .writes
                .iter()
                .flat_map(|span| span.regs())
                .for_each(|reg| self.ready[reg.index()] = self.now + latency);
            self.all_ready = self.all_ready.max(self.now + latency);
        }
        self.now += self.slot;
    }

    /// Starts the memory access that has just issued.
    pub fn enqueue(&mut self, usage: &Usage, queues: Queues) {
        let dwords = usage.writes[0].dwords().max(usage.data().iter().map(|span| span.dwords()).sum());
        let dwords = if matches!(usage.unit, Unit::ScalarMemory) { 1 } else { dwords.max(1) as u64 };
        let interval = self.pass();
        let counters = [
            (&mut self.vm, Queues::VM),
            (&mut self.vs, Queues::STORES),
            (&mut self.lgkm, Queues::LDS | Queues::UNORDERED),
        ];
        for (counter, _) in counters.into_iter().filter(|&(_, counted)| queues.intersects(counted)) {
            self.now = counter.push(self.now - self.slot, dwords, interval) + self.slot;
        }
    }

    pub fn wait(&mut self, counts: Counts) {
        for (counter, count) in [(&mut self.vm, counts.vm), (&mut self.vs, counts.vs), (&mut self.lgkm, counts.lgkm)] {
            self.now = self.now.max(count.map_or(0, |count| counter.drain_to(count.into())));
        }
    }

    pub fn idle(&mut self, slots: u8) {
        self.now += self.slot * u64::from(slots);
    }

    pub fn take_branch(&mut self) {
        self.now += TAKEN_BRANCH - self.slot;
    }
}
