//! A processor with its settings, and all that the passes ask about one.
//!
//! A processor is data: `processor` has a row for each, with its [`Family`], its [`Sizes`] and its [`Feature`]s.
//! `target` makes a [`Subtarget`] of a row and the user's settings. The other modules answer questions, by subject.

mod caches;
mod error;
mod family;
mod feature;
mod graphics;
mod instructions;
mod occupancy;
mod processor;
mod sizes;
mod target;
mod timing;

pub use error::TargetError;
pub use family::Family;
pub use feature::Feature;
pub use sizes::Sizes;
pub use target::Subtarget;
pub use timing::{Gap, Gaps, ISSUE_CYCLES, MatrixGaps, distances};
