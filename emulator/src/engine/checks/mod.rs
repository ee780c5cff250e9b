//! The rules that the hardware assumes and does not enforce. Each module follows one of them along a wave's path.

pub mod alignment;
pub mod barrier;
pub mod budget;
pub mod calls;
pub mod clause;
pub mod exports;
pub mod global_sync;
pub mod hazards;
pub mod interlocks;
pub mod permute;
pub mod scalar_cache;
pub mod sgpr_writes;
pub mod stores;
pub mod vccz;
pub mod waits;
