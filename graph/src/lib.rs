//! Internal to gcnc: orders, dominators and loops of a control-flow graph.
//!
//! Nodes are any `cranelift-entity` id, and node 0 is the entry. Nothing here recurses.

mod dominators;
mod graph;
mod loops;
mod order;
mod regions;

pub use dominators::Dominators;
pub use graph::Graph;
pub use loops::{Loop, LoopData, Loops};
pub use order::{nested_order, reverse_postorder};
pub use regions::Regions;
