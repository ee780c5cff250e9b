//! Strongly connected components, by Tarjan's algorithm without recursion.

use crate::Graph;
use cranelift_entity::EntityRef;

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// Can search many parts of one graph, each in time that depends only on that part.
pub struct Components {
    /// The lowest preorder number that each node reaches. Nodes outside the search count as done.
    low: Vec<u32>,
}

/// A node on the path from the search's root to where it now is.
struct Visit<'a, N> {
    node: N,
    preorder: u32,
    /// Where the node stands among those that are in no component yet.
    place: usize,
    successors_left: std::slice::Iter<'a, N>,
}

impl Components {
    pub fn new(nodes: usize) -> Self {
        Self { low: vec![DONE; nodes] }
    }

    /// Calls `found` with each component of the subgraph on `nodes`. A component comes before those that reach it.
    pub fn within<N: EntityRef>(&mut self, graph: &Graph<N>, nodes: &[N], mut found: impl FnMut(&[N])) {
        let low = &mut self.low;
        for node in nodes {
            low[node.index()] = UNSEEN;
        }
        // The nodes that have been seen and are in no component yet.
        let mut open = Vec::new();
        let mut path = Vec::new();
        let mut preorder = 0;
        for &root in nodes {
            // The node that the search has just stepped to, or come back from.
            let mut reached = root;
            loop {
                if low[reached.index()] == UNSEEN {
                    preorder += 1;
                    low[reached.index()] = preorder;
                    let successors_left = graph.successors(reached).iter();
                    path.push(Visit { node: reached, preorder, place: open.len(), successors_left });
                    open.push(reached);
                }
                let Some(visit) = path.last_mut() else { break };
                let node = visit.node;
                low[node.index()] = low[node.index()].min(low[reached.index()]);
                if let Some(&successor) = visit.successors_left.next() {
                    reached = successor;
                    continue;
                }
                if low[node.index()] == visit.preorder {
                    found(&open[visit.place..]);
                    for member in open.drain(visit.place..) {
                        low[member.index()] = DONE;
                    }
                }
                path.pop();
                reached = node;
            }
        }
    }
}
