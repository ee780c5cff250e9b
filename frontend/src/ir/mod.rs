//! The IR as users write it: a subset of LLVM's.

mod aggregate;
mod effect;
mod families;
mod ids;
mod image;
mod intrinsic;
mod layout;
mod mfma;
mod module;
mod op;
mod pattern;
mod scaled;
mod types;

pub use aggregate::{Aggregate, Types};
pub use effect::{Effect, Uniformity};
pub use families::*;
pub use ids::{Address, AsmId, CallId, FuncId, GlobalId};
pub use image::*;
pub use intrinsic::*;
pub use layout::DataLayout;
pub use mfma::{Mfma, MfmaInput};
pub use module::*;
pub use op::*;
pub use pattern::{Class, Overloads, Pattern, Slot};
pub use scaled::{Scaled, ScaledConversion, SmallFloat};
pub use types::*;

pub type Body = crate::ssa::Body<Op>;
