//! The scalar unit's decoded instructions other than arithmetic.

use super::operand::Source;
use super::register::Span;

#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// This many wait states.
    Nop(u8),
    /// Changes nothing that is modelled.
    Hint,
    /// An invalidation or write-back of the vector caches. They are not modelled, but vmcnt may count it.
    VectorCache {
        is_counted: bool,
    },
    InvalidateScalarCache,
    Message,
    End,
    Trap,
    Barrier,
    Wait(Counts),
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
    /// LDS, GDS, scalar memory and messages.
    pub lgkm: Option<u8>,
    /// Exports and parameter loads.
    pub exp: Option<u8>,
}

/// Some bits of a hardware register.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub register: HardwareRegister,
    pub offset: u32,
    pub width: u32,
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
    Cycles,
}

#[derive(Clone, Copy, Debug)]
pub enum ScalarMemory {
    Load(ScalarLoad),
    Clock {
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
    /// An address, or with `is_buffer` a buffer descriptor.
    pub base: Span,
    pub is_buffer: bool,
    pub offset: Source,
    pub immediate: i64,
    /// Whether it reads past the scalar cache.
    pub is_coherent: bool,
}
