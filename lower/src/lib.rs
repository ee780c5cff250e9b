//! Internal to gcnc: exec-mask lowering and scheduling.

mod exec;
mod peephole;
mod tidy;

pub use exec::lower_control_flow;
pub use tidy::tidy;
