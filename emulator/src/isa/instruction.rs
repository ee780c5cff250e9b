//! A decoded instruction, with nothing left of its encoding.

use super::function::Type;
use super::graphics::Graphics;
use super::ops::matrix::MatrixOp;
use super::ops::scalar::ScalarOp;
use super::ops::vector::VectorOp;
use super::register::{Reg, Sketch, Span};
use super::usage::{Traits, Usage};
use super::{LANES, sign_extend};

#[derive(Clone)]
pub struct Instruction {
    pub name: Name,
    pub bytes: u8,
    pub op: Op,
    pub usage: Usage,
    /// All that it may have a hazard with.
    pub sketch: Sketch,
}

impl Instruction {
    pub fn new(name: Name, bytes: u8, op: Op) -> Self {
        let usage = Usage::of(&op);
        let implicit = usage.writes[2] == Span::EXEC
            || usage.writes[1].overlaps(Span::EXEC)
            || usage.hardware_register.is_some()
            || usage.has(Traits::TESTS_FOR_ZERO);
        Self { name, bytes, op, usage, sketch: if implicit { Sketch::ALL } else { Sketch::of(usage.spans()) } }
    }
}

/// A mnemonic in two parts, so that the memory instructions can share their endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(pub &'static str, pub &'static str);

impl From<&'static str> for Name {
    fn from(name: &'static str) -> Self {
        Self("", name)
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

#[derive(Clone)]
pub enum Op {
    Scalar(Scalar),
    Control(Control),
    ScalarMemory(ScalarMemory),
    Vector(Box<Vector>),
    /// Two operations that both read before either writes.
    Dual(Box<[Vector; 2]>),
    CrossLane(CrossLane),
    Matrix(Matrix),
    Wmma(Wmma),
    QuadDistance(QuadDistance),
    Memory(Memory),
    GlobalSync(GlobalSync),
    Graphics(Box<Graphics>),
}

/// An operation of the global data share that orders waves: a barrier, a semaphore or an ordered count.
#[derive(Clone, Copy, Debug)]
pub struct GlobalSync {
    pub data: Span,
    pub result: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Registers(Span),
    Constant(u64),
    Scc,
    VccIsZero,
    ExecIsZero,
}

impl Source {
    pub const ZERO: Self = Self::Constant(0);

    pub fn span(self) -> Span {
        if let Self::Registers(span) = self { span } else { Span::default() }
    }
}

#[derive(Clone)]
pub struct Scalar {
    pub op: &'static ScalarOp,
    pub sources: [Source; 2],
    pub result: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// This many wait states.
    Nop(u8),
    /// Changes nothing that is modelled.
    Hint,
    /// A cache invalidation or write-back. There are no caches, but it counts as a vector memory access.
    Cache,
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
    pub vm: Option<u8>,
    /// RDNA counts stores apart from loads.
    pub vs: Option<u8>,
    pub lgkm: Option<u8>,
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
    /// `base` is an address, or with four registers a buffer descriptor.
    Load {
        result: Span,
        base: Span,
        offset: Source,
        immediate: i64,
        /// Whether it reads past the scalar cache.
        is_coherent: bool,
    },
    Clock {
        result: Span,
    },
    /// The fixed answer to a message.
    Answer {
        result: Span,
        value: u64,
    },
}

/// Some bits of a dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub offset: u32,
    pub width: u32,
}

impl Bits {
    pub const ALL: Self = Self { offset: 0, width: 32 };

    pub fn half(high: bool) -> Self {
        Self { offset: 16 * u32::from(high), width: 16 }
    }

    #[inline]
    pub fn mask(self) -> u32 {
        u32::MAX >> (32 - self.width) << self.offset
    }

    #[inline]
    pub fn extract(self, dword: u32, signed: bool) -> u32 {
        let field = (dword & self.mask()) >> self.offset;
        if signed { sign_extend(field, self.width) as u32 } else { field }
    }
}

/// Which part of its register an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Whole,
    Part {
        bits: Bits,
        signed: bool,
    },
    /// A half-precision number, widened to single precision.
    Widened(Bits),
    /// Two halves, each from either half.
    Pair([Bits; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub source: Source,
    pub ty: Type,
    pub select: Select,
    /// The bits of the top dword that `abs` clears, and those that `neg` then flips.
    pub clear: u32,
    pub flip: u32,
}

/// What becomes of the rest of a register when a result fills only a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Zero,
    /// The sign above, and zero below.
    Sign,
    Kept,
    /// Kept or cleared, depending on a setting that the code does not know.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub bits: Bits,
    pub rest: Rest,
}

impl Placement {
    pub const WHOLE: Self = Self { bits: Bits::ALL, rest: Rest::Zero };

    #[inline]
    pub fn merge(self, value: u32, old: u32) -> u32 {
        let Bits { offset, width } = self.bits;
        match self.rest {
            Rest::Zero => value << offset & self.bits.mask(),
            Rest::Sign => (sign_extend(value, width) as u32) << offset,
            Rest::Kept | Rest::Unknown => value << offset & self.bits.mask() | old & !self.bits.mask(),
        }
    }
}

#[derive(Clone)]
pub struct Vector {
    pub op: &'static VectorOp,
    pub operands: [Option<Operand>; 3],
    /// The operands of a packed operation's second element.
    pub upper: Option<[Option<Operand>; 3]>,
    pub mask: Source,
    pub result: Span,
    pub placement: Placement,
    pub mask_result: Span,
    pub clamp: bool,
    pub signed: [bool; 2],
    /// The output modifier, as a power of two.
    pub scale: i8,
    pub dpp: Option<Dpp>,
}

/// A data-parallel primitive: one operand comes from another lane.
#[derive(Clone)]
pub struct Dpp {
    /// Which operand that is.
    pub operand: usize,
    /// The lane that each lane reads.
    pub from: [Option<u8>; LANES],
    /// The lanes that the row and bank masks let through.
    pub enabled: u64,
    /// Whether a lane with no active source reads zero, rather than stay as it is.
    pub zero_fill: bool,
    /// Whether an inactive lane will do as a source.
    pub reads_inactive: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum CrossLane {
    Nop,
    /// Without a lane, it reads the first active one.
    Read {
        result: Span,
        source: Reg,
        lane: Option<Source>,
    },
    Write {
        result: Reg,
        value: Source,
        lane: Source,
    },
    /// Exchanges some bits of two registers.
    Swap([(Reg, Bits); 2]),
    /// Each lane reads the lane that its four bits of `selectors` pick, in its own row of 16 or the neighbouring one.
    PermuteRows {
        result: Reg,
        source: Reg,
        selectors: [Source; 2],
        across: bool,
        reads_inactive: bool,
        zero_fill: bool,
    },
    SwapHalfWaves {
        result: Reg,
        source: Reg,
    },
    /// Goes through the LDS crossbar, and so counts as an LDS access.
    Shuffle {
        result: Reg,
        source: Reg,
        pattern: Shuffle,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Shuffle {
    Swizzle(u32),
    /// Each lane names, as a byte address, the lane that it sends to.
    Push {
        address: Reg,
        offset: u32,
    },
    /// Each lane names the lane that it reads.
    Pull {
        address: Reg,
        offset: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    pub op: &'static MatrixOp,
    /// The two factors, then the addend.
    pub sources: [Source; 3],
    pub result: Span,
    /// The left factor's block `broadcast_block` stands in for each in its group of 2^`broadcast_size`.
    pub broadcast_size: u32,
    pub broadcast_block: u32,
    /// How the right factor's lanes are rearranged.
    pub lane_pattern: u32,
    pub negate: [bool; 3],
    /// Where a sparse left factor's indices are.
    pub indices: Option<(Reg, Bits)>,
}

impl Matrix {
    /// The two factors, the addend and the indices.
    pub fn inputs(&self) -> [Span; 4] {
        let [left, right, addend] = self.sources.map(Source::span);
        [left, right, addend, self.indices.map_or(Span::default(), |(reg, _)| reg.span(1))]
    }
}

/// `v_mqsad_u32_u8`, the one plain vector operation on four dwords.
#[derive(Clone, Copy, Debug)]
pub struct QuadDistance {
    /// Seven bytes, the four that they are compared with at each offset, and the four sums so far.
    pub sources: [Source; 3],
    pub result: Span,
    pub clamp: bool,
}

/// RDNA 3's product of two 16 × 16 matrices.
#[derive(Clone, Copy, Debug)]
pub struct Wmma {
    pub factor: WmmaElement,
    pub sum: WmmaElement,
    /// The two factors, then the addend.
    pub sources: [Source; 3],
    pub result: Span,
    /// Where in its dword each sum is.
    pub placement: Placement,
    /// Whether each integer factor is signed.
    pub signed: [bool; 2],
    pub clamp: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WmmaElement {
    /// Of this many bits.
    Integer(u32),
    F16,
    Bf16,
    F32,
}

impl WmmaElement {
    pub fn bits(self) -> u32 {
        match self {
            Self::Integer(bits) => bits,
            Self::F16 | Self::Bf16 => 16,
            Self::F32 => 32,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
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
    /// Loads a dword for each lane into LDS, at M0 plus the offset.
    LoadToLds {
        bytes: usize,
        signed: bool,
        offset: u32,
    },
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
