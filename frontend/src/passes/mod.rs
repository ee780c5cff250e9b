//! Passes from the IR to itself. Each takes verified IR, leaves verified IR, and is quick where it has nothing to do.

mod editing;
mod infer_address_spaces;
pub mod inlining;
mod lower_switches;
mod make_reducible;
mod promote_slots;
mod remove_unused;
mod variables;

pub use editing::Inserter;
pub use infer_address_spaces::infer_address_spaces;
pub use inlining::inline;
pub use lower_switches::lower_switches;
pub use make_reducible::make_reducible;
pub use promote_slots::{promote_fixed_slots, promote_slots};
pub use remove_unused::{keep_only, reach, remove_unused};
pub use variables::{Variable, Variables};
