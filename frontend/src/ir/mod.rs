//! The IR as users write it: a subset of LLVM's.

mod families;
mod image;
mod intrinsic;
mod layout;
mod module;
mod op;
mod pattern;
mod types;

pub use families::*;
pub use image::*;
pub use intrinsic::*;
pub use layout::DataLayout;
pub use module::*;
pub use op::*;
pub use pattern::{Class, Overloads, Pattern, Slot};
pub use types::*;

pub type Body = crate::ssa::Body<Op>;
