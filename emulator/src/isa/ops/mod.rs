//! The one set of operations, each with its name and what it does. It says nothing of opcodes or processors.
//!
//! An operation is a static with the name of its mnemonic, as the first family that has it spells it.

#![expect(non_upper_case_globals, reason = "a table is easiest to check against a manual by the mnemonics")]

pub mod compare;
pub mod control;
pub mod early;
pub mod float8;
pub mod floating;
pub mod image;
pub mod integer;
pub mod matrix;
pub mod memory;
pub mod named;
pub mod packed;
pub mod scalar;
pub mod scaled;
pub mod special;
pub mod vector;
