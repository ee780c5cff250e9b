//! Internal to gcnc: the SSA IR, its text and bitcode, analyses and passes.

pub mod bitcode;
pub mod divergence;
mod error;
pub mod ir;
pub mod limits;
mod location;
pub mod passes;
mod source;
pub mod ssa;
mod text;
mod verify;

pub use error::{Error, Result};
pub use location::{Loc, Locations, Routine, SourcePlace, SourceScope};
pub use source::Source;
pub use text::{decode, intrinsic_named, parse, parse_with_attributes, set_attributes};
pub use verify::{check_operation, verify, verify_body};
