//! Internal to gcnc: the linker, and the optimiser for IR that has met none.
//!
//! The optimiser does what needs the program's own types and loops, or pays before the function is expanded. Known bits,
//! cheaper forms of one operation and the merging of accesses are left to the back end, which does them for any input.
//!
//! Every pass takes and leaves reducible flow. None moves an operation that depends on other lanes, or changes which lanes
//! reach one together.

mod context;
mod copier;
mod inline;
pub mod link;
mod loops;
mod make_selects;
mod memory;
mod nature;
mod numbers;
mod pair_floats;
mod simplify;
mod sink;
mod skip_empty_blocks;
mod split_aggregates;
mod thread_branches;

pub use context::{Pass, prepare, run};
pub use inline::clean_and_inline;
pub use loops::{hoist, rotate_loops, unroll};
pub use make_selects::make_selects;
pub use memory::{forward_loads, remove_dead_stores};
pub use pair_floats::pair_floats;
pub use simplify::simplify;
pub use sink::sink;
pub use split_aggregates::split_aggregates;
pub use thread_branches::thread_branches;
