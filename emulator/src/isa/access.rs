//! A decoded load, store or atomic in vector memory or LDS.

use super::operand::{Placement, Source};
use super::register::{Reg, Span};
use super::transposition::Transposition;

#[derive(Clone, Copy, Debug)]
pub struct MemoryAccess {
    pub address: Address,
    pub action: Action,
}

/// A [`Source::ZERO`] stands for a part that the instruction leaves out.
#[derive(Clone, Copy, Debug)]
pub enum Address {
    Flat {
        pointer: Source,
        offset: i64,
    },
    Global {
        base: Source,
        lane: Source,
        offset: i64,
    },
    Scratch {
        base: Source,
        lane: Source,
        offset: i64,
    },
    Buffer {
        descriptor: Span,
        index: Option<Reg>,
        lane: Source,
        base: Source,
        offset: u32,
    },
    /// With a second offset, the data's two halves have an address each.
    Lds {
        lane: Source,
        offset: u32,
        second: Option<u32>,
    },
    /// Consecutive dwords of LDS from M0, one for each lane.
    LdsByLane {
        offset: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// `result` may have a further dword, for a status that only an unmapped page would write.
    Load {
        result: Span,
        bytes: usize,
        signed: bool,
        placement: Placement,
    },
    LoadTransposed {
        result: Span,
        transposition: Transposition,
    },
    /// Loads into LDS, at M0 plus the offset. Each lane has one dword there, or four if it loads more than one.
    LoadToLds {
        bytes: usize,
        signed: bool,
        offset: u32,
    },
    /// The data may come from two runs of registers.
    Store {
        data: [Span; 2],
        bytes: usize,
        high_half: bool,
    },
    Atomic {
        op: Atomic,
        data: Span,
        second: Span,
        result: Span,
    },
    /// One atomic for the whole wave, with the number of active lanes. Each of them gets the old value.
    CountLanes {
        op: Atomic,
        result: Span,
    },
}

/// What an atomic stores, given the old value, `data` and `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atomic {
    Swap,
    /// `data` if the old value is `second`.
    CompareSwap,
    FloatCompareSwap,
    Add,
    Sub,
    ReverseSub,
    ClampedSub,
    /// Subtracts, unless that would go below zero.
    ConditionalSub,
    SignedMin,
    UnsignedMin,
    SignedMax,
    UnsignedMax,
    And,
    Or,
    Xor,
    Increment,
    Decrement,
    MaskOr,
    Wrap,
    FloatAdd,
    FloatMin,
    FloatMax,
    PackedHalfAdd,
    PackedBfloatAdd,
}

impl Atomic {
    pub fn compares(self) -> bool {
        matches!(self, Self::CompareSwap | Self::FloatCompareSwap)
    }

    /// How many values it takes: `data`, and perhaps `second`.
    pub fn operands(self) -> usize {
        if self.compares() || matches!(self, Self::MaskOr | Self::Wrap) { 2 } else { 1 }
    }
}

impl Action {
    /// Whether nothing comes back from memory.
    #[inline]
    pub fn only_writes(self) -> bool {
        match self {
            Self::Store { .. } => true,
            Self::Atomic { result, .. } => result.is_empty(),
            Self::Load { .. } | Self::LoadTransposed { .. } | Self::LoadToLds { .. } | Self::CountLanes { .. } => false,
        }
    }
}
