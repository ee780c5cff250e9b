//! Internal to gcnc: exec-mask lowering and scheduling.

mod exec;
mod fold_sources;
mod peephole;
mod schedule;
mod tidy;

pub use exec::lower_control_flow;
pub use fold_sources::fold_sources;
pub use schedule::{AccessOrder, schedule};
pub use tidy::tidy;
