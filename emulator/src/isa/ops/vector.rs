//! What an operation of the vector ALU is, and the loop that applies one to a wave's lanes.

use crate::bits::{LANES, Lanes, has_bit};
use crate::isa::context::Context;
use crate::isa::function::{Function, Shape, Type};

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
        /// A 16-bit result goes to the high half of its register.
        const WRITES_HIGH_HALF = 1 << 4;
        /// It flushes denormals, whatever the mode says.
        const ALWAYS_FLUSHES = 1 << 5;
        /// It never flushes a denormal source.
        const READS_DENORMALS = 1 << 6;
        /// The result is right in every rounding mode.
        const ANY_ROUNDING = 1 << 7;
        const WRITES_EXEC = 1 << 8;
        /// The mask that it reads is VCC in every encoding.
        const READS_VCC = 1 << 9;
        /// It works on two elements, and its function gives one of them.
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
        /// The same happens to these on a processor with that bug.
        const REVERSED_SHIFT = 1 << 21;
        /// The low two bits of op_sel, in reverse, pick the one byte of the first source that it reads.
        const READS_BYTE = 1 << 22;
        /// The first two sources are pairs of bfloats. An inline float stands for both elements.
        const BFLOAT_PAIRS = 1 << 23;
        /// The fields for omod, abs and neg together are its truth table.
        const TRUTH_TABLE = 1 << 24;
        /// It is a minimum, a maximum or a median.
        const EXTREMUM = 1 << 25;
        /// The mask that it writes means nothing.
        const JUNK_FLAG = 1 << 26;
    }
}

/// Operations that take the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    Full,
    Convert,
    Transcendental,
    ScalarTranscendental,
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
        self.low[lane] = value as u32;
        self.high[lane] = (value >> 32) as u32;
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
pub type Kernel = fn(&Arguments, &mut Column) -> u64;

#[derive(Clone, Copy)]
pub struct VectorOp {
    pub name: &'static str,
    pub shape: Shape,
    pub quirks: Quirks,
    pub rate: Rate,
    /// The outcomes for which it holds, if it is a comparison.
    pub passing: u32,
    pub kernel: Kernel,
}

impl VectorOp {
    pub(super) const fn new(name: &'static str, shape: Shape, kernel: Kernel) -> Self {
        use Type::{B64, F64, I64};
        let [first_source, ..] = shape.sources;
        let rate = match (shape.result, first_source) {
            (Some(F64), _) | (_, Some(F64)) => Rate::Double,
            (Some(B64 | I64), _) | (_, Some(B64 | I64)) => Rate::Wide,
            _ => Rate::Full,
        };
        Self { name, shape, quirks: Quirks::empty(), rate, passing: 0, kernel }
    }

    pub(super) const fn with(self, quirks: Quirks) -> Self {
        Self { quirks: self.quirks.union(quirks), ..self }
    }

    pub(super) const fn at(self, rate: Rate) -> Self {
        Self { rate, ..self }
    }

    #[inline]
    pub fn has(&self, quirks: Quirks) -> bool {
        self.quirks.intersects(quirks)
    }
}

/// Defines a static [`VectorOp`] for each row of `name: function, with(quirks), at(rate);`. The last two are optional.
macro_rules! vector_ops {
    ($($name:ident: $function:expr $(, with($($($quirk:ident)::+)|+))? $(, at($rate:expr))?;)*) => {$(
        pub static $name: $crate::isa::ops::vector::VectorOp = $crate::isa::ops::vector::VectorOp::new(
            stringify!($name),
            $crate::isa::function::shape_of(&$function),
            |arguments, result| $crate::isa::ops::vector::in_each_lane(&$function, arguments, result),
        )$($(.with($($quirk)::+))+)?$(.at($rate))?;
    )*};
}

pub(super) use vector_ops;

/// Compiled once for each operation, so that the simple ones become SIMD loops.
#[inline(always)]
pub fn in_each_lane<A, F: Function<A>>(function: &F, arguments: &Arguments, result: &mut Column) -> u64 {
    let Arguments { sources: [a, b, c], mask, context, lanes } = arguments;
    let wide = matches!(F::SHAPE.result, Some(Type::B64 | Type::I64 | Type::F64));
    let mut flags = 0;
    for lane in 0..LANES.min(*lanes) {
        let operands = [a.get(lane), b.get(lane), c.get(lane)];
        let (value, flag) = function.apply(operands, has_bit(*mask, lane), Context { lane: lane as u32, ..*context });
        result.low[lane] = value as u32;
        if wide {
            result.high[lane] = (value >> 32) as u32;
        }
        flags |= u64::from(flag) << lane;
    }
    flags
}
