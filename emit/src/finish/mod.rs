//! The passes between allocation and encoding, in the order in which they must run:
//!
//! 1. `shrink` picks shorter instructions, and `dual_issue` pairs them. `rounding` sets the mode for interpolating
//!    halves, and `lds_limit` M0.
//! 2. `waits` waits for memory, and `hazards` for whatever else the hardware does not wait for by itself.
//! 3. `clauses` and `delays` add hints, which count instructions and so come after all that adds any.
//! 4. `relax` lengthens the branches that do not reach, for which it needs every size.

mod clauses;
mod delays;
mod dual_issue;
mod flow;
mod hazards;
mod lds_limit;
mod relax;
mod role;
mod rounding;
mod shrink;
mod waits;

pub use clauses::mark_clauses;
pub use delays::insert_delays;
pub use dual_issue::pair_for_dual_issue;
pub use hazards::resolve_hazards;
pub use lds_limit::lift_lds_limit;
pub use relax::{BranchOutOfRange, relax_branches};
pub use role::Role;
pub use rounding::round_half_interpolation;
pub use shrink::shrink;
pub use waits::insert_waits;
