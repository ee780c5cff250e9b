//! Internal to gcnc: the SSA IR, its text, analyses and passes.

pub mod divergence;
mod error;
pub mod ir;
pub mod ssa;

pub use error::{Error, Loc, Result};
