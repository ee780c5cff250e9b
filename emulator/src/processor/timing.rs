//! How long instructions take on each kind of processor.

/// The figures of the cycle model. `docs/emulator.md` gives their sources.
#[derive(Debug)]
pub struct Timing {
    /// The cycles from one instruction to the next, at best.
    pub issue_slot: u64,
    /// The lanes that a unit takes in one cycle.
    pub lanes_per_cycle: u64,
    /// Whether a vector instruction can start before the wave's previous one has its result.
    pub is_pipelined: bool,
    pub scalar_latency: u64,
    /// Of the scalar unit's arithmetic on floats, where it has any.
    pub scalar_float_latency: u64,
    pub vector: Latencies,
    /// The most vector memory accesses that can be outstanding in one counter.
    pub vm_capacity: usize,
    /// The most LDS and scalar accesses that can be outstanding.
    pub lgkm_capacity: usize,
}

/// The cycles from a vector instruction's issue to its result.
#[derive(Debug)]
pub struct Latencies {
    pub full: u64,
    pub convert: u64,
    pub transcendental: u64,
    /// Of a transcendental on SGPRs, where there are any.
    pub scalar_transcendental: u64,
    pub multiply: u64,
    pub wide: u64,
    pub double: u64,
    pub double_convert: u64,
    pub double_transcendental: u64,
    pub division_step: u64,
}

pub const VEGA_TIMING: Timing = Timing {
    issue_slot: 4,
    lanes_per_cycle: 16,
    is_pipelined: false,
    scalar_latency: 4,
    scalar_float_latency: 4,
    vector: Latencies {
        full: 4,
        convert: 16,
        transcendental: 16,
        scalar_transcendental: 16,
        multiply: 16,
        wide: 8,
        double: 32,
        double_convert: 16,
        double_transcendental: 64,
        division_step: 64,
    },
    vm_capacity: 63,
    lgkm_capacity: 15,
};

/// gfx6 to gfx8.
pub const EARLY_TIMING: Timing = Timing { vm_capacity: 15, ..VEGA_TIMING };

/// The two of those that were made for doubles.
pub const EARLY_FULL_RATE_TIMING: Timing = Timing {
    vector: Latencies { double: 8, double_transcendental: 16, division_step: 4, ..EARLY_TIMING.vector },
    ..EARLY_TIMING
};

pub const CDNA2_TIMING: Timing = Timing {
    vector: Latencies {
        full: 4,
        convert: 16,
        transcendental: 16,
        scalar_transcendental: 16,
        multiply: 4,
        wide: 4,
        double: 4,
        double_convert: 4,
        double_transcendental: 16,
        division_step: 4,
    },
    ..VEGA_TIMING
};

pub const RDNA2_TIMING: Timing = Timing {
    issue_slot: 1,
    lanes_per_cycle: 32,
    is_pipelined: true,
    scalar_latency: 2,
    scalar_float_latency: 4,
    vector: Latencies {
        full: 5,
        convert: 5,
        transcendental: 10,
        scalar_transcendental: 7,
        multiply: 8,
        wide: 6,
        double: 22,
        double_convert: 22,
        double_transcendental: 24,
        division_step: 5,
    },
    vm_capacity: 63,
    lgkm_capacity: 63,
};

pub const RDNA3_TIMING: Timing = Timing {
    vector: Latencies { double: 38, double_convert: 38, double_transcendental: 40, ..RDNA2_TIMING.vector },
    ..RDNA2_TIMING
};
