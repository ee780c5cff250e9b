//! The distances that belong to one kind of instruction or hazard, and are the same on every processor that has it.
//! They are in wait states, unless a comment says otherwise.

/// From a matrix instruction on doubles to an f64 multiply-add, which needs the same multiplier.
pub const DOUBLE_TO_FMA: u8 = 2;
/// The passes of the smaller of the two shapes for doubles.
pub const SMALL_DOUBLE_PASSES: u8 = 4;
pub const SMALL_DOUBLE_CHAIN: u8 = 4;
pub const SMALL_DOUBLE_TO_MEMORY: u8 = 9;
pub const LARGE_DOUBLE_TO_MEMORY: u8 = 18;

// Margins on top of the passes.
pub const COMMIT: u8 = 2;
pub const LARGE_DOUBLE_COMMIT: u8 = 3;
pub const LARGE_DOUBLE_TO_ADDEND: u8 = 1;

// Where AGPRs are a file of their own.
pub const AGPR_TO_ADDEND: u8 = 1;
pub const AGPR_TO_READER: u8 = 3;
pub const AGPR_READ_TO_MEMORY: u8 = 2;
pub const RESULT_TO_ADDEND: u8 = 2;
pub const RESULT_TO_FACTOR: u8 = 4;
/// The last passes of an instruction, which no longer read its addend.
pub const PASSES_AFTER_ADDEND: u8 = 3;

// gfx11's hazards, in VALU instructions.
/// How long a transcendental result can be read too early.
pub const TRANSCENDENTAL_REACH: u8 = 5;
/// How long a result can be forwarded in part.
pub const FORWARDING_REACH: u8 = 8;
/// How close to a write of exec a result must be for that.
pub const NEAR_EXEC: u8 = 3;
