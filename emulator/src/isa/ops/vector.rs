//! The table of vector ALU operations, and the loop that applies one to a wave's lanes.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{compare, floating, integer, packed, rdna};
use crate::isa::function::{Context, Function, Shape, Type};
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, Lanes};

/// gfx9's opcode in the shortest encoding that the operation has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opcode {
    Vopc(u32),
    Vop1(u32),
    Vop2(u32),
    Vop3(u32),
    Vop3p(u32),
    /// An operation that only RDNA has: gfx11's VOP3 opcode, or its VOP3P one plus 1024.
    Rdna(u32),
}

impl Opcode {
    pub fn plus(mut self, count: u32) -> Self {
        let (Self::Vopc(number)
        | Self::Vop1(number)
        | Self::Vop2(number)
        | Self::Vop3(number)
        | Self::Vop3p(number)
        | Self::Rdna(number)) = &mut self;
        *number += count;
        self
    }
}

bitflags::bitflags! {
    /// How an operation departs from the plain rules.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Quirks: u32 {
        /// The third source is the destination.
        const ACCUMULATES = 1;
        /// A literal is the second source, and the second source field gives the third.
        const LITERAL_FACTOR = 1 << 1;
        /// A literal is the third source.
        const LITERAL_ADDEND = 1 << 2;
        /// A 16-bit result leaves the other half of its register alone, rather than clear it.
        const KEEPS_HALF = 1 << 3;
        const WRITES_HIGH_HALF = 1 << 4;
        const ALWAYS_FLUSHES = 1 << 5;
        const READS_DENORMALS = 1 << 6;
        /// The result is right in every rounding mode.
        const ANY_ROUNDING = 1 << 7;
        const WRITES_EXEC = 1 << 8;
        /// The mask that it reads is VCC in every encoding.
        const READS_VCC = 1 << 9;
        /// The function gives one of two elements.
        const PACKED = 1 << 10;
        /// Each source is single or half precision, as its modifiers say.
        const MIXED = 1 << 11;
        const DOT = 1 << 12;
        /// The first two sources are pairs of half-precision numbers.
        const HALF_PAIRS = 1 << 13;
        const SHIFTS_64 = 1 << 14;
        /// Each source is a pair of dwords, of which it takes one.
        const MOVES_PAIR = 1 << 15;
        /// M0 is added to the number of its source, or of its result.
        const RELATIVE_SOURCE = 1 << 16;
        const RELATIVE_RESULT = 1 << 17;
        /// The bits for negation say which of the first two sources are signed.
        const EITHER_SIGN = 1 << 18;
        /// The top two bits of op_sel pick the one byte of the register that it writes.
        const WRITES_BYTE = 1 << 19;
        /// The hardware swaps the first two sources before DPP, which so permutes the second.
        const REVERSED_SUBTRACTION = 1 << 20;
        /// The same holds for these before RDNA 3.
        const REVERSED_SHIFT = 1 << 21;
    }
}

/// Operations that take the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    Full,
    Convert,
    Transcendental,
    /// 32-bit integer multiplication.
    Multiply,
    DoubleConvert,
    /// 64-bit integer shifts and comparisons.
    Wide,
    Double,
    DoubleTranscendental,
    DivisionStep,
}

/// One operand of up to 64 bits for each lane.
#[derive(Clone)]
pub struct Column {
    pub low: Lanes,
    pub high: Lanes,
}

impl Default for Column {
    fn default() -> Self {
        Self { low: [0; LANES], high: [0; LANES] }
    }
}

impl Column {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> u64 {
        u64::from(self.high[lane]) << 32 | u64::from(self.low[lane])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: u64) {
        (self.low[lane], self.high[lane]) = (value as u32, (value >> 32) as u32);
    }
}

#[derive(Default)]
pub struct Arguments {
    pub sources: [Column; 3],
    pub mask: u64,
    pub context: Context,
    /// Only this many lanes, from lane 0, need a result.
    pub lanes: usize,
}

/// Fills in the result, and returns the mask of the flags.
type Kernel = dyn Fn(&Arguments, &mut Column) -> u64 + Send + Sync;

pub struct VectorOp {
    pub name: String,
    pub shape: Shape,
    pub quirks: Quirks,
    pub rate: Rate,
    pub kernel: Box<Kernel>,
    chips: Chips,
}

impl VectorOp {
    pub(super) fn on(&mut self, chips: Chips) -> &mut Self {
        self.chips = chips;
        self
    }

    pub(super) fn with(&mut self, quirks: Quirks) -> &mut Self {
        self.quirks |= quirks;
        self
    }

    pub(super) fn at(&mut self, rate: Rate) -> &mut Self {
        self.rate = rate;
        self
    }

    #[inline]
    pub fn has(&self, quirks: Quirks) -> bool {
        self.quirks.intersects(quirks)
    }
}

pub fn find(opcode: Opcode, target: Target) -> Option<&'static VectorOp> {
    TABLE.0.get(&opcode)?.iter().find(|op| op.chips.contains(target.alu()))
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    integer::add_all(&mut table);
    floating::add_all(&mut table);
    compare::add_all(&mut table);
    packed::add_all(&mut table);
    rdna::add_all(&mut table);
    table
});

#[derive(Default)]
pub(super) struct Table(HashMap<Opcode, Vec<VectorOp>>);

impl Table {
    pub fn add<A, F: Function<A>>(&mut self, opcode: Opcode, name: impl Into<String>, function: F) -> &mut VectorOp {
        let kernel = Box::new(move |arguments: &Arguments, result: &mut Column| each(&function, arguments, result));
        self.insert(opcode, name.into(), F::SHAPE, kernel)
    }

    fn insert(&mut self, opcode: Opcode, name: String, shape: Shape, kernel: Box<Kernel>) -> &mut VectorOp {
        let has = |ty| shape.result == Some(ty) || shape.sources.contains(&Some(ty));
        let rate = match () {
            _ if has(Type::F64) => Rate::Double,
            _ if has(Type::B64) || has(Type::I64) => Rate::Wide,
            _ => Rate::Full,
        };
        let op = VectorOp { name, shape, quirks: Quirks::empty(), rate, kernel, chips: Chips::all() };
        self.0.entry(opcode).or_default().push_mut(op)
    }
}

/// Compiled once for each operation, so that the simple ones become SIMD loops.
#[inline(always)]
fn each<A, F: Function<A>>(function: &F, arguments: &Arguments, result: &mut Column) -> u64 {
    let Arguments { sources: [a, b, c], mask, context, lanes } = arguments;
    let wide = matches!(F::SHAPE.result, Some(Type::B64 | Type::I64 | Type::F64));
    let mut flags = 0;
    for lane in 0..LANES.min(*lanes) {
        let operands = [a.get(lane), b.get(lane), c.get(lane)];
        let (value, flag) = function.apply(operands, mask >> lane & 1 != 0, Context { lane: lane as u32, ..*context });
        result.low[lane] = value as u32;
        if wide {
            result.high[lane] = (value >> 32) as u32;
        }
        flags |= u64::from(flag) << lane;
    }
    flags
}
