//! Runs of consecutive nodes with one way in and one way out, which a walk may step over.

use crate::Graph;
use cranelift_entity::EntityRef;

/// How many nodes and inner regions are looked at for each region, which keeps the whole linear.
const STEPS: usize = 32;

/// For each node, the node before a region that ends at it: all edges into the nodes between the two, and into the
/// last, come from there or from within, and all edges out of them stay within or go to the last.
pub struct Regions<N>(Vec<Option<N>>);

impl<N: EntityRef> Regions<N> {
    pub fn new(graph: &Graph<N>) -> Self {
        let mut this = Self(Vec::with_capacity(graph.node_count()));
        for end in 0..graph.node_count() {
            this.0.push(this.find(graph, end).filter(|&start| start + 1 < end).map(N::new));
        }
        this
    }

    pub fn before(&self, end: N) -> Option<N> {
        self.0[end.index()]
    }

    fn find(&self, graph: &Graph<N>, end: usize) -> Option<usize> {
        // Predecessors are in order.
        let first_from = |node: usize| {
            let from = graph.predecessors(N::new(node));
            from.last().is_none_or(|last| last.index() < end).then(|| from.first().map_or(node, |first| first.index()))
        };
        let (mut start, mut at) = (first_from(end)?, end.checked_sub(1)?);
        // After a loop's last node, the region is the whole loop.
        let leaves_loop = graph.successors(N::new(at)).iter().any(|to| to.index() <= at);
        for step in 0..STEPS {
            if at <= start && (step > 0 || !leaves_loop) {
                return Some(start);
            }
            for to in graph.successors(N::new(at)).iter().map(|to| to.index()) {
                start = start.min(to.checked_sub(1).filter(|_| to <= end)?);
            }
            let inner = self.0[at].map(N::index);
            start = start.min(inner.or(first_from(at))?);
            at = inner.unwrap_or(at - 1);
        }
        None
    }
}
