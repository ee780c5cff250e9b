//! The passes on loads and stores, and what they ask of aliasing.

mod alias;
mod dead_stores;
mod forward;
mod objects;
mod place;
mod writes;

pub use alias::{Aliasing, Touch};
pub use dead_stores::remove_dead_stores;
pub use forward::forward_loads;
pub use place::Place;
pub use writes::{Moment, Writes};
