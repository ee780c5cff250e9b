//! Every ALU operation: its name, its gfx9 opcode, the processors that have it and what it computes.

mod compare;
mod floating;
pub mod integer;
pub mod matrix;
mod packed;
mod rdna;
pub mod scalar;
pub mod vector;
