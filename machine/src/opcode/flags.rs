//! What an opcode does, besides reading and writing its operands.

use bitflags::bitflags;

bitflags! {
    /// State that an opcode reads or writes without naming it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Implicit: u8 {
        const SCC = 1;
        const VCC = 1 << 1;
        const M0 = 1 << 2;
        const EXEC = 1 << 3;
        const MODE = 1 << 4;
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct OpFlags: u64 {
        const LOADS = 1;
        const STORES = 1 << 1;
        /// Loads and stores. Outside LDS, the result that the row lists may be left out.
        const ATOMIC = 1 << 2 | Self::LOADS.bits() | Self::STORES.bits();
        const SIDE_EFFECT = 1 << 3;
        /// Its input is a block.
        const BRANCH = 1 << 4;
        const NO_FALLTHROUGH = 1 << 5;
        const CALL = 1 << 6;
        /// The result may not overlap an input, though a matrix result may be exactly its accumulator.
        const EARLY_CLOBBER = 1 << 7;
        const IGNORES_EXEC = 1 << 8;
        /// The last input shares the first result's registers, and assembly does not show it.
        const TIED = 1 << 9;
        const TRANSCENDENTAL = 1 << 10;
        const QUARTER_RATE = 1 << 11;
        const DOUBLE = 1 << 12;
        const DOT = 1 << 13;
        /// A matrix instruction on inputs narrower than f32, which gfx942 runs in a pipeline of its own.
        const XDL = 1 << 14;
        /// `op_sel_hi` says that a source is a half and not a float, and `op_sel` which half.
        const MIX = 1 << 15;
        const CLAMP = 1 << 16;
        const OMOD = 1 << 17;
        /// In VOP3, bit 3 picks the result's half, and on gfx9 the other half keeps its value.
        const OP_SEL = 1 << 18;
        const SDWA = 1 << 19;
        const DPP = 1 << 20;
        /// There is no VOP3 form.
        const SHORT_ONLY = 1 << 21;
        /// The offset is `offset0 | offset1 << 8`, each in elements.
        const TWO_OFFSETS = 1 << 22;
        /// An LDS instruction whose first input is data.
        const NO_ADDRESS = 1 << 23;
        const GDS_ONLY = 1 << 24;
        /// The row lists no operands, and any are allowed.
        const FREE_OPERANDS = 1 << 25;
        /// An image access that takes a sampler.
        const SAMPLES = 1 << 26;
        /// It returns one channel of four texels.
        const GATHERS = 1 << 27;
        /// `neg` says that one of the first two inputs holds signed integers.
        const SIGNS = 1 << 28;
        /// It has a 16-bit operand, which matters with `Feature::HalfRegisters`.
        const HALVES = 1 << 29;
        /// The load can write to LDS in place of a result, where the processor has that.
        const MAY_LOAD_TO_LDS = 1 << 30;
        /// It, or what follows it, reaches registers that no operand names.
        const INDEXES_REGISTERS = 1 << 31;
        /// It only waits for memory.
        const WAITS = 1 << 32;
        /// It is `[a, b] <- [b, a]`: each of two results has the registers of one input.
        const SWAPS = 1 << 48;
        /// Bits 2 and 3 of `op_sel` pick the byte of the result that is written.
        const PICKS_BYTE = 1 << 49;
        /// A matrix instruction whose `cbsz` and `blgp` name the formats of its factors, and so their widths.
        const ANY_FORMAT = 1 << 50;
        /// A matrix instruction with a scale for each factor. `op_sel` and `op_sel_hi` pick their bytes.
        const SCALES = 1 << 51;
        /// Its operation is the truth table in `Extra::TruthTable`.
        const TRUTH_TABLE = 1 << 52;
        /// A load that deals what each lane reads out to other lanes.
        const TRANSPOSES = 1 << 53;
        /// An image access that tests a ray. Its descriptor has four dwords, and its only modifier is `a16`.
        const TRACES_RAY = 1 << 60;
    }
}
