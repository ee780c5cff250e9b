//! Rewrites that depend on which unit each value is on.

mod addresses;
mod combine;
mod merge;
mod motion;

pub use addresses::fold_addresses;
pub use combine::combine;
pub use merge::merge_accesses;
pub use motion::move_code;
