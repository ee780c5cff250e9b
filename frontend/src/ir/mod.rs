//! The IR as users write it: a subset of LLVM's.

mod intrinsic;
mod module;
mod op;
mod types;

pub use intrinsic::*;
pub use module::*;
pub use op::*;
pub use types::*;

pub type Body = crate::ssa::Body<Op>;
