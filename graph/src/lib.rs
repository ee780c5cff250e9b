//! Internal to gcnc: orders, dominators and loops of a control-flow graph.
//!
//! Nodes are any `cranelift-entity` id, and node 0 is the entry. Nothing here recurses.

mod components;
mod dominators;
mod graph;
mod loops;
mod nesting;
mod order;
mod regions;

pub use components::Components;
pub use dominators::Dominators;
pub use graph::Graph;
pub use loops::{Loop, LoopData, Loops};
pub use nesting::nested_order;
pub use order::reverse_postorder;
pub use regions::Regions;

use cranelift_entity::{EntityRef, SecondaryMap};

/// A side table for the first `len` keys. One that only has the capacity takes a slow path at each new key.
pub fn side_table<K: EntityRef, V: Clone + Default>(len: usize) -> SecondaryMap<K, V> {
    let mut table = SecondaryMap::new();
    table.resize(len);
    table
}
