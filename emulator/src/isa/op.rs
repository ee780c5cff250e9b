//! What a decoded instruction does, and to which operands.

use super::access::MemoryAccess;
use super::control::{Control, ScalarMemory};
use super::conversion::Conversion;
use super::graphics::Graphics;
use super::mfma::Mfma;
use super::operand::{Bits, Operand, Placement, Source};
use super::ops::scalar::ScalarOp;
use super::ops::vector::VectorOp;
use super::register::{Reg, Span};
use super::wmma::Product;
use crate::bits::LANES;

#[derive(Clone)]
pub enum Op {
    Scalar(Scalar),
    Control(Control),
    ScalarMemory(ScalarMemory),
    Vector(Box<Vector>),
    /// A vector operation on scalar registers, whatever exec says. Its flag is SCC.
    Uniform(Box<Vector>, Executor),
    /// Two operations that both read before either writes.
    Dual(Box<[Vector; 2]>),
    CrossLane(CrossLane),
    Matrix(Matrix),
    Wmma(Wmma),
    Convert(Convert),
    QuadDistance(QuadDistance),
    Memory(MemoryAccess),
    GlobalSync(GlobalSync),
    Streamout(Streamout),
    Graphics(Box<Graphics>),
}

impl From<Graphics> for Op {
    fn from(graphics: Graphics) -> Self {
        Self::Graphics(Box::new(graphics))
    }
}

/// The ALU that does an [`Op::Uniform`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Executor {
    Scalar,
    Vector,
}

/// An operation of the global data share that orders waves: a barrier, a semaphore or an ordered count.
#[derive(Clone, Copy, Debug)]
pub struct GlobalSync {
    pub data: Span,
    pub result: Span,
}

/// An update of one of the registers in the global data share that count for transform feedback.
#[derive(Clone, Copy, Debug)]
pub struct Streamout {
    pub subtracts: bool,
    pub offset: u32,
    pub data: Reg,
    pub result: Span,
}

#[derive(Clone)]
pub struct Scalar {
    pub op: &'static ScalarOp,
    pub sources: [Source; 2],
    pub result: Span,
}

#[derive(Clone)]
pub struct Vector {
    pub op: &'static VectorOp,
    pub operands: [Option<Operand>; 3],
    /// The operands of a packed operation's second element.
    pub upper: Option<[Option<Operand>; 3]>,
    /// The lane mask that it reads: a condition or a carry.
    pub mask: Source,
    pub result: Span,
    pub placement: Placement,
    pub mask_result: Span,
    pub clamp: bool,
    /// Whether each factor of a dot product is signed.
    pub signed: [bool; 2],
    /// The outcomes for which a comparison holds, or a bitwise operation's truth table.
    pub passing: u32,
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

/// Some bits of a vector register.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub reg: Reg,
    pub bits: Bits,
}

#[derive(Clone, Copy, Debug)]
pub enum CrossLane {
    Nop,
    /// Copies one lane to an SGPR: the given one, or else the first that is active.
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
    Swap([Part; 2]),
    /// Each lane reads the lane that its four bits of `selectors` pick, in its own row of 16 or the neighbouring one.
    PermuteRows {
        result: Reg,
        source: Reg,
        selectors: Selectors,
        across: bool,
        reads_inactive: bool,
        zero_fill: bool,
    },
    /// The lanes take turns in groups of `distance`. Each odd group of the first register changes places with the
    /// group before it in the second.
    SwapGroups {
        registers: [Reg; 2],
        distance: usize,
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
pub enum Selectors {
    /// Two dwords, with four bits for each lane of a row.
    Uniform([Source; 2]),
    /// The low bits of each lane.
    ByLane(Reg),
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
        reads_inactive: bool,
    },
}

/// CDNA's matrix multiply-add.
#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    pub mfma: Mfma<'static>,
    /// The two factors, the addend, a sparse left factor's indices, and the scales of each factor.
    pub sources: [Source; 6],
    pub result: Span,
}

/// A conversion to or from small floats, with a scale.
#[derive(Clone, Copy, Debug)]
pub struct Convert {
    pub conversion: Conversion,
    pub sources: [Source; 3],
    /// Where in its dword the first source starts.
    pub source_offset: u32,
    /// For each source, a bit for abs and one for neg.
    pub abs: u32,
    pub neg: u32,
    pub result: Span,
    pub placement: Placement,
}

/// `v_mqsad_u32_u8`, the one plain vector operation on four dwords.
#[derive(Clone, Copy, Debug)]
pub struct QuadDistance {
    /// Seven bytes, the four that they are compared with at each offset, and the four sums so far.
    pub sources: [Source; 3],
    pub result: Span,
    pub clamp: bool,
}

/// RDNA's matrix multiply-add.
#[derive(Clone, Copy, Debug)]
pub struct Wmma {
    pub product: Product,
    /// The two factors, the addend, and a sparse left factor's indices.
    pub sources: [Source; 4],
    pub result: Span,
    /// Where in its register each dword of the result goes.
    pub placement: Placement,
}
