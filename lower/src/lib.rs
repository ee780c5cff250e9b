//! Internal to gcnc: exec-mask lowering and scheduling.

mod exec;
mod peephole;
mod schedule;
mod tidy;

pub use exec::lower_control_flow;
pub use schedule::schedule;
pub use tidy::tidy;
