//! Runs of consecutive nodes with one way in and one way out, which a walk may step over.
//!
//! A region lies between two nodes, `before` and `end`. All edges into the region or into `end` come from `before` or
//! from the region, and all edges out of the region go to `end`.

use crate::Graph;
use cranelift_entity::EntityRef;

/// How many nodes and inner regions are looked at for each region. A longer one is missed, but the search stays linear.
const STEPS: usize = 32;

pub struct Regions<N> {
    /// For each node, the region that ends there. It may be empty.
    ending_at: Vec<Option<Region<N>>>,
}

/// Regions form a run where the end of one leads only into the next. Any part of a run is a region too.
#[derive(Clone, Copy)]
struct Region<N> {
    before: N,
    /// How many come before it in its run.
    position: u32,
    /// The end of an earlier region of the run, or the first one's own. The distances are those of a skew binary
    /// list, so that a search of the run takes logarithmic time.
    shortcut: N,
}

impl<N: EntityRef> Regions<N> {
    pub fn new(graph: &Graph<N>) -> Self {
        let mut regions = Self { ending_at: Vec::with_capacity(graph.node_count()) };
        for end in 0..graph.node_count() {
            let before = regions.find(graph, end).filter(|&before| before < end);
            let region = before.map(|before| regions.join_run(graph, N::new(before), N::new(end)));
            regions.ending_at.push(region);
        }
        regions
    }

    /// The node before the longest region that ends at `end`, of those for which that node is `earliest` or later.
    pub fn before(&self, end: N, earliest: N) -> Option<N> {
        let fits = |region: &Region<N>| region.before.index() >= earliest.index();
        let mut region = self.ending_at[end.index()].filter(fits)?;
        while region.position > 0 {
            match [region.shortcut, region.before].into_iter().map(|end| self.in_run(end)).find(fits) {
                Some(earlier) => region = earlier,
                None => break,
            }
        }
        Some(region.before)
    }

    fn in_run(&self, end: N) -> Region<N> {
        self.ending_at[end.index()].expect("a run has only regions")
    }

    fn join_run(&self, graph: &Graph<N>, before: N, end: N) -> Region<N> {
        let inside = before.index() + 1..=end.index();
        let leads_only_here = graph.successors(before).iter().all(|to| inside.contains(&to.index()));
        let Some(previous) = self.ending_at[before.index()].filter(|_| leads_only_here) else {
            return Region { before, position: 0, shortcut: end };
        };
        let far = self.in_run(previous.shortcut);
        let farther = self.in_run(far.shortcut);
        let are_equally_long = previous.position - far.position == far.position - farther.position;
        Region {
            before,
            position: previous.position + 1,
            shortcut: if are_equally_long { far.shortcut } else { before },
        }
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
            if let Some(inner) = self.ending_at[at] {
                at = inner.before.index();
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
