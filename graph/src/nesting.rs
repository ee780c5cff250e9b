//! The order in which to lay out the nodes.

use crate::{Dominators, Loops};
use cranelift_entity::EntityRef;

/// A topological order of a reducible graph in which each loop is contiguous, and so is each subtree of
/// [`Loops::enclosing_dominator`].
pub fn nested_order<N: EntityRef>(dominators: &Dominators<N>, loops: &Loops<N>) -> Vec<N> {
    let nodes = dominators.reverse_postorder();
    let count = nodes.iter().map(|node| node.index() + 1).max().unwrap_or(0);
    let parent = |node: N| loops.enclosing_dominator(dominators, node);

    // The order is a preorder of that tree, so a node's place follows from the sizes of its elder siblings' subtrees.
    let mut size = vec![1u32; count];
    for &node in nodes.iter().rev() {
        if let Some(parent) = parent(node) {
            size[parent.index()] += size[node.index()];
        }
    }
    let mut order = nodes.to_vec();
    let mut next_child = vec![1u32; count];
    for &node in nodes {
        if let Some(parent) = parent(node) {
            let position = next_child[parent.index()];
            next_child[parent.index()] += size[node.index()];
            next_child[node.index()] = position + 1;
            order[position as usize] = node;
        }
    }
    order
}
