//! The order in which to visit the nodes.

use crate::Graph;
use cranelift_entity::EntityRef;

/// The reachable nodes, each before its successors except along back edges. Last successors come first, so
/// that the two sides of a divergent branch run in the same order as in LLVM's code.
pub fn reverse_postorder<N: EntityRef>(graph: &Graph<N>) -> Vec<N> {
    let mut order = Vec::with_capacity(graph.node_count());
    let mut seen = vec![false; graph.node_count()];
    seen[0] = true;
    let mut stack = vec![(N::new(0), graph.successors(N::new(0)).iter())];
    while let Some((node, rest)) = stack.last_mut() {
        let Some(&next) = rest.next() else {
            order.push(*node);
            stack.pop();
            continue;
        };
        if !seen[next.index()] {
            seen[next.index()] = true;
            stack.push((next, graph.successors(next).iter()));
        }
    }
    order.reverse();
    order
}
