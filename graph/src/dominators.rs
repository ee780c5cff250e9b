//! The dominator tree, by Cooper, Harvey and Kennedy's iteration.

use crate::{Graph, reverse_postorder};
use cranelift_entity::EntityRef;

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Dominators<N> {
    order: Vec<N>,
    /// Each node's index in `order`, which indexes the other tables.
    rank: Vec<u32>,
    parent: Vec<u32>,
    /// The preorder numbers that each subtree spans.
    span: Vec<(u32, u32)>,
}

impl<N: EntityRef> Dominators<N> {
    pub fn new(graph: &Graph<N>) -> Self {
        let order = reverse_postorder(graph);
        let mut rank = vec![UNREACHED; graph.node_count()];
        for (index, node) in order.iter().enumerate() {
            rank[node.index()] = index as u32;
        }
        let parent = immediate_dominators(graph, &order, &rank);

        let mut size = vec![1; order.len()];
        for node in (1..order.len()).rev() {
            size[parent[node] as usize] += size[node];
        }
        let mut span = vec![(0, size[0]); order.len()];
        let mut next_child = vec![1; order.len()];
        for node in 1..order.len() {
            let first = next_child[parent[node] as usize];
            next_child[parent[node] as usize] += size[node];
            next_child[node] = first + 1;
            span[node] = (first, first + size[node]);
        }
        Self { order, rank, parent, span }
    }

    pub fn reverse_postorder(&self) -> &[N] {
        &self.order
    }

    pub fn is_reachable(&self, node: N) -> bool {
        self.rank[node.index()] != UNREACHED
    }

    /// The immediate dominator; none for the entry and for unreachable nodes.
    pub fn parent(&self, node: N) -> Option<N> {
        let rank = self.rank[node.index()];
        (rank != 0 && rank != UNREACHED).then(|| self.order[self.parent[rank as usize] as usize])
    }

    /// Whether every path to `node` passes `dominator`, which holds too where there is no path.
    pub fn dominates(&self, dominator: N, node: N) -> bool {
        match (self.span.get(self.rank[dominator.index()] as usize), self.span.get(self.rank[node.index()] as usize)) {
            (_, None) => true,
            (None, _) => false,
            (Some(&(first, end)), Some((number, _))) => (first..end).contains(number),
        }
    }
}

fn immediate_dominators<N: EntityRef>(graph: &Graph<N>, order: &[N], rank: &[u32]) -> Vec<u32> {
    let mut parent = vec![UNREACHED; order.len()];
    parent[0] = 0;
    // For each node, the last search that climbed through it, and so need not go on from it.
    let (mut climbed, mut search) = (vec![0u32; order.len()], 0);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (index, &node) in order.iter().enumerate().skip(1) {
            search += 1;
            let ranks = graph.predecessors(node).iter().map(|pred| rank[pred.index()]);
            let known = ranks.filter(|&pred| pred != UNREACHED && parent[pred as usize] != UNREACHED);
            let common = known.reduce(|mut common, mut other| {
                while common != other && climbed[other as usize] != search {
                    let later = if common > other { &mut common } else { &mut other };
                    climbed[*later as usize] = search;
                    *later = parent[*later as usize];
                }
                common
            });
            let common = common.expect("a predecessor comes earlier in the order");
            changed |= std::mem::replace(&mut parent[index], common) != common;
        }
    }
    parent
}
