//! Runs of consecutive nodes with one way in and one way out, which a walk may step over.
//!
//! A region lies between two nodes, `before` and `end`. All edges into the region or into `end` come from `before` or
//! from the region, and all edges out of the region go to `end`.

use crate::Graph;
use cranelift_entity::EntityRef;

/// How many nodes and inner regions are looked at for each region. A longer one is missed, but the search stays linear.
const STEPS: usize = 32;

pub struct Regions<N> {
    before: Vec<Option<N>>,
}

impl<N: EntityRef> Regions<N> {
    pub fn new(graph: &Graph<N>) -> Self {
        let mut regions = Self { before: Vec::with_capacity(graph.node_count()) };
        for end in 0..graph.node_count() {
            let has_nodes = |before: &usize| before + 1 < end;
            let before = regions.find(graph, end).filter(has_nodes);
            regions.before.push(before.map(N::new));
        }
        regions
    }

    /// The node before the region that ends at `end`, if one does.
    pub fn before(&self, end: N) -> Option<N> {
        self.before[end.index()]
    }

    /// Walks back from `end`, and widens the region until it holds both ends of each edge that it has met.
    fn find(&self, graph: &Graph<N>, end: usize) -> Option<usize> {
        let mut before = first_predecessor(graph, end, end)?;
        let mut at = end.checked_sub(1)?;
        // After a loop's last node, the region is the whole loop.
        let follows_loop = graph.successors(N::new(at)).iter().any(|to| to.index() <= at);
        for step in 0..STEPS {
            if at <= before && (step > 0 || !follows_loop) {
                return Some(before);
            }
            for to in graph.successors(N::new(at)) {
                if to.index() > end {
                    return None;
                }
                before = before.min(to.index().checked_sub(1)?);
            }
            if let Some(before_inner) = self.before[at] {
                at = before_inner.index();
                before = before.min(at);
            } else {
                before = before.min(first_predecessor(graph, at, end)?);
                at -= 1;
            }
        }
        None
    }
}

/// The first node with an edge to `node`, or `node` itself if there is none. None if an edge comes from `end` or later.
fn first_predecessor<N: EntityRef>(graph: &Graph<N>, node: usize, end: usize) -> Option<usize> {
    let ascending = graph.predecessors(N::new(node));
    if ascending.last().is_some_and(|last| last.index() >= end) {
        return None;
    }
    Some(ascending.first().map_or(node, |first| first.index()))
}
