//! The cycle model: the time that a wave would take alone on its SIMD. `docs/emulator.md` gives the sources.

use std::collections::VecDeque;

use super::checks::waits::Queues;
use crate::isa::control::Counts;
use crate::isa::ops::vector::Rate;
use crate::isa::register::Reg;
use crate::isa::usage::{Traits, Unit, Usage};
use crate::processor::{Latencies, Target, Timing};

// These cycles are the same on every processor so far.
const TAKEN_BRANCH: u64 = 32;
const VM_LATENCY: u64 = 320;
const LGKM_LATENCY: u64 = 20;
const MATRIX_PASS: u64 = 4;

/// The cycles from a vector instruction's issue to its result.
#[inline]
fn vector_latency(rate: Rate, latencies: &Latencies) -> u64 {
    match rate {
        Rate::Full => latencies.full,
        Rate::Convert => latencies.convert,
        Rate::Transcendental => latencies.transcendental,
        Rate::ScalarTranscendental => latencies.scalar_transcendental,
        Rate::Multiply => latencies.multiply,
        Rate::Wide => latencies.wide,
        Rate::Double => latencies.double,
        Rate::DoubleConvert => latencies.double_convert,
        Rate::DoubleTranscendental => latencies.double_transcendental,
        Rate::DivisionStep => latencies.division_step,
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

    /// Drops all but the last `count` accesses, and returns the time at which the dropped ones are complete.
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
    timing: &'static Timing,
    /// The cycles that a wave's worth of dwords takes to pass through a unit.
    pass: u64,
    /// When the next instruction can issue.
    now: u64,
    vector_free_at: u64,
    matrix_free_at: u64,
    /// When each register has its result.
    ready: Vec<u64>,
    /// The latest of those times.
    all_ready: u64,
    vm: Counter,
    stores: Counter,
    lgkm: Counter,
    samples: Counter,
    rays: Counter,
    scalar: Counter,
}

impl Clock {
    pub fn new(target: Target) -> Self {
        let timing = &target.processor.timing;
        Self {
            timing,
            pass: target.lanes as u64 / timing.lanes_per_cycle,
            now: 0,
            vector_free_at: 0,
            matrix_free_at: 0,
            ready: vec![0; Reg::COUNT],
            all_ready: 0,
            vm: Counter::new(timing.vm_capacity, VM_LATENCY),
            stores: Counter::new(timing.vm_capacity, VM_LATENCY),
            lgkm: Counter::new(timing.lgkm_capacity, LGKM_LATENCY),
            samples: Counter::new(timing.vm_capacity, VM_LATENCY),
            rays: Counter::new(timing.vm_capacity, VM_LATENCY),
            scalar: Counter::new(timing.lgkm_capacity, LGKM_LATENCY),
        }
    }

    pub fn cycles(&self) -> u64 {
        self.now
    }

    #[inline]
    pub fn issue(&mut self, usage: &Usage) {
        if self.all_ready > self.now {
            for span in &usage.reads {
                for reg in span.regs() {
                    self.now = self.now.max(self.ready[reg.index()]);
                }
            }
        }
        let latency = self.occupy(usage);
        if latency > self.timing.issue_slot {
            for span in &usage.writes {
                for reg in span.regs() {
                    self.ready[reg.index()] = self.now + latency;
                }
            }
            self.all_ready = self.all_ready.max(self.now + latency);
        }
        self.now += self.timing.issue_slot;
    }

    /// Waits until the unit is free, and takes it. Returns the cycles until the result, unless a counter covers that.
    #[inline]
    fn occupy(&mut self, usage: &Usage) -> u64 {
        match usage.unit {
            Unit::Vector(rate) => {
                let latency = vector_latency(rate, &self.timing.vector);
                self.now = self.now.max(self.vector_free_at);
                self.vector_free_at = self.now + if self.timing.is_pipelined { self.pass } else { latency };
                latency
            }
            Unit::Matrix(op) => {
                let latency = MATRIX_PASS * u64::from(op.passes);
                self.now = self.now.max(self.matrix_free_at);
                self.matrix_free_at = self.now + latency;
                latency
            }
            Unit::Scalar if usage.has(Traits::SCALAR_FLOAT) => self.timing.scalar_float_latency,
            Unit::Scalar => self.timing.scalar_latency,
            Unit::ScalarMemory | Unit::Lds | Unit::VectorMemory | Unit::Export => 0,
        }
    }

    /// Starts the memory access that has just issued.
    pub fn enqueue(&mut self, usage: &Usage, queues: Queues) {
        let stored = usage.data().iter().map(|span| span.dwords()).sum();
        let dwords = match usage.unit {
            Unit::ScalarMemory => 1,
            _ => usage.result().dwords().max(stored).max(1) as u64,
        };
        let counters = [
            (&mut self.vm, Queues::VM),
            (&mut self.stores, Queues::STORES),
            (&mut self.lgkm, Queues::LDS | Queues::UNORDERED),
            (&mut self.samples, Queues::SAMPLES),
            (&mut self.rays, Queues::RAYS),
            (&mut self.scalar, Queues::SCALAR),
        ];
        let slot = self.timing.issue_slot;
        for (counter, counted) in counters {
            if queues.intersects(counted) {
                self.now = counter.push(self.now - slot, dwords, self.pass) + slot;
            }
        }
    }

    pub fn wait(&mut self, counts: Counts) {
        let counters = [
            (&mut self.vm, counts.vm),
            (&mut self.stores, counts.stores),
            (&mut self.lgkm, counts.lgkm),
            (&mut self.samples, counts.samples),
            (&mut self.rays, counts.rays),
            (&mut self.scalar, counts.scalar),
        ];
        for (counter, count) in counters {
            if let Some(count) = count {
                self.now = self.now.max(counter.drain_to(count.into()));
            }
        }
    }

    pub fn idle(&mut self, slots: u8) {
        self.now += self.timing.issue_slot * u64::from(slots);
    }

    pub fn take_branch(&mut self) {
        self.now += TAKEN_BRANCH - self.timing.issue_slot;
    }
}
