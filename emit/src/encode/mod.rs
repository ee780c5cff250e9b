//! Instructions as machine words.
//!
//! Every instruction here is allocated and valid, as `check_inst` defines it. One whose operands do not fit their
//! fields is a bug in an earlier pass, and panics sooner than become other code.
//!
//! Each family has a module with the formats that it lays out in its own way. The ALU formats differ only in a few
//! numbers, so `scalar` and `vector` serve all families.

mod access;
mod encoder;
mod function;
mod gfx10;
mod gfx11;
mod gfx12;
mod gfx6;
mod gfx9;
mod instruction;
mod interpolation;
mod scalar;
mod vector;

pub(crate) use function::{EncodedFunction, encode_function};
pub(crate) use instruction::{NOP, code_end};
pub use instruction::{encode, size_of};
