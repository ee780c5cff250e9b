//! The instruction set: what the bytes mean, and what each operation computes. Nothing here has state.
//!
//! [`ops`] has the one set of operations that all processors draw on. Each of the `families` has tables that lead from
//! its opcodes to those operations, and knows where its fields lie. [`decode`] makes an
//! [`Instruction`](instruction::Instruction) of the two.

pub mod access;
pub mod context;
pub mod control;
pub mod conversion;
pub mod decode;
pub mod element;
mod encoding;
mod families;
pub mod float;
pub mod function;
pub mod graphics;
pub mod indexing;
pub mod instruction;
pub mod lane_patterns;
pub mod mfma;
pub mod op;
pub mod operand;
pub mod ops;
pub mod register;
pub mod small_float;
pub mod transposition;
pub mod usage;
pub mod wmma;
