//! Strongly connected components, by Tarjan's algorithm without recursion.

use cranelift_entity::EntityRef;
use gcnc_graph::Graph;

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

/// Can search many parts of one graph, each in time that depends only on that part.
pub struct Components {
    /// The lowest preorder number that each node reaches. Nodes outside the search count as done.
    low: Vec<u32>,
}

impl Components {
    pub fn new(nodes: usize) -> Self {
        Self { low: vec![DONE; nodes] }
    }

    /// The components of the subgraph on `nodes`, each before those that reach it.
    pub fn within<N: EntityRef>(&mut self, graph: &Graph<N>, nodes: &[N], mut found: impl FnMut(&[N])) {
        let low = &mut self.low;
        nodes.iter().for_each(|node| low[node.index()] = UNSEEN);
        let (mut open, mut path, mut count) = (Vec::new(), Vec::new(), 0);
        for &root in nodes {
            let mut next = Some(root);
            loop {
                if let Some(node) = next.filter(|node| low[node.index()] == UNSEEN) {
                    count += 1;
                    low[node.index()] = count;
                    path.push((node, count, open.len(), graph.successors(node).iter()));
                    open.push(node);
                    next = None;
                }
                let Some((node, number, first, rest)) = path.last_mut() else { break };
                if let Some(seen) = next {
                    low[node.index()] = low[node.index()].min(low[seen.index()]);
                }
                next = rest.next().copied();
                if next.is_none() {
                    if low[node.index()] == *number {
                        found(&open[*first..]);
                        open.drain(*first..).for_each(|member| low[member.index()] = DONE);
                    }
                    next = path.pop().map(|step| step.0);
                }
            }
        }
    }
}
