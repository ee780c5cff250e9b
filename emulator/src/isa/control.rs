//! The scalar unit's decoded instructions other than arithmetic.

use super::operand::Source;
use super::ops::memory::CacheKind;
use super::register::Span;

#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// This many wait states.
    Nop(u8),
    /// Changes nothing that is modelled.
    Hint,
    /// Starts a clause of this many instructions.
    Clause(u8),
    /// An invalidation or write-back of the vector caches. They are not modelled, but a counter may count it.
    VectorCache(CacheKind),
    InvalidateScalarCache,
    Message,
    End,
    Trap,
    /// Arrives at the work-group's barrier, and waits there.
    Barrier,
    /// Only arrives. SCC may say later whether the wave was the first.
    SignalBarrier {
        asks_if_first: bool,
    },
    WaitAtBarrier,
    Wait(Counts),
    /// Waits until the ALUs have finished these accesses to registers.
    WaitForAlu(AluAccesses),
    /// Taken where the source is not zero, or with `if_zero` where it is. The distance is from the next instruction.
    Branch {
        on: Source,
        if_zero: bool,
        distance: i64,
    },
    /// Saves the address of the next instruction, jumps, or does both, which is a call.
    Jump {
        link: Span,
        to: Option<Destination>,
    },
    GetField {
        field: Field,
        result: Span,
    },
    SetField {
        field: Field,
        value: Source,
    },
    /// Sets the index, the operands that it applies to, or both, which switches indexing on.
    SetIndexing {
        index: Option<Source>,
        operands: Option<u32>,
    },
    IndexingOff,
    /// A move whose source, or else its result, is M0 registers further on.
    MoveRelative {
        source: Source,
        result: Span,
        indexes_source: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Destination {
    Relative(i64),
    Absolute(Source),
}

/// How many accesses of each kind may stay outstanding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Vector memory.
    pub vm: Option<u8>,
    /// Vector stores, where they have a counter of their own.
    pub stores: Option<u8>,
    /// Samples, where they have a counter of their own.
    pub samples: Option<u8>,
    /// Tests of rays, likewise.
    pub rays: Option<u8>,
    /// LDS and GDS, and unless they have a counter of their own, scalar memory and messages.
    pub lgkm: Option<u8>,
    /// Scalar memory and messages, where they have a counter of their own.
    pub scalar: Option<u8>,
    /// Exports and parameter loads.
    pub exp: Option<u8>,
}

impl Counts {
    pub const IDLE: Self = Self {
        vm: Some(0),
        stores: Some(0),
        samples: Some(0),
        rays: Some(0),
        lgkm: Some(0),
        scalar: Some(0),
        exp: Some(0),
    };
}

bitflags::bitflags! {
    /// Each flag is the field of `s_waitcnt_depctr` that waits for those accesses when it is zero.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct AluAccesses: u32 {
        const SCALAR_WRITES = 1;
        const VECTOR_WRITES_OF_VCC = 1 << 1;
        /// The reads of a vector memory instruction's operands.
        const MEMORY_READS = 7 << 2;
        const VECTOR_WRITES_OF_SGPRS = 7 << 9;
    }
}

/// Some bits of a hardware register.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub register: HardwareRegister,
    pub offset: u32,
    pub width: u32,
}

impl Field {
    /// Whether it is the field that `s_denorm_mode` sets.
    pub fn is_denormal_mode(self) -> bool {
        matches!(self, Self { register: HardwareRegister::Mode, offset: 4, width: 4 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HardwareRegister {
    Mode,
    TrapStatus,
    /// Where the wave runs: always the first slot of the first compute unit.
    Placement,
    Apertures,
    FlatScratch {
        high: bool,
    },
    /// The low 20 bits of the clock.
    Cycles,
    AllCycles {
        high: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum ScalarMemory {
    Load(ScalarLoad),
    Clock {
        result: Span,
    },
    BarrierState {
        result: Span,
    },
    /// The fixed answer to a message.
    Answer {
        result: Span,
        value: u64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct ScalarLoad {
    pub result: Span,
    pub bytes: usize,
    /// Whether a load of less than a dword extends the sign.
    pub signed: bool,
    /// An address, or with `is_buffer` a buffer descriptor.
    pub base: Span,
    pub is_buffer: bool,
    pub offset: Source,
    pub immediate: i64,
    /// Whether it reads past the scalar cache.
    pub is_coherent: bool,
}
