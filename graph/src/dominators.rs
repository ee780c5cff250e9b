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
        let mut parent = vec![UNREACHED; order.len()];
        parent[0] = 0;
        let mut this = Self { order, rank, parent, span: Vec::new() };
        // The first round leaves out the edges that go back. If each goes to a dominator, they change nothing.
        this.improve_parents(graph);
        this.number_subtrees();
        if !this.is_reducible(graph) {
            while this.improve_parents(graph) {}
            this.number_subtrees();
        }
        this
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

    fn is_reducible(&self, graph: &Graph<N>) -> bool {
        let is_regular = |from: N, to: N| self.rank[to.index()] > self.rank[from.index()] || self.dominates(to, from);
        self.order.iter().all(|&from| graph.successors(from).iter().all(|&to| is_regular(from, to)))
    }

    /// Returns whether any changed.
    fn improve_parents(&mut self, graph: &Graph<N>) -> bool {
        let Self { order, rank, parent, .. } = self;
        // For each node, the last search that climbed through it, and so need not go on from it.
        let (mut climbed, mut changed) = (vec![0; order.len()], false);
        for (&node, search) in order.iter().zip(0u32..).skip(1) {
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
            changed |= std::mem::replace(&mut parent[search as usize], common) != common;
        }
        changed
    }

    fn number_subtrees(&mut self) {
        let (count, parent) = (self.order.len(), &self.parent);
        let mut size = vec![1; count];
        for node in (1..count).rev() {
            size[parent[node] as usize] += size[node];
        }
        self.span = vec![(0, size[0]); count];
        let mut next_child = vec![1; count];
        for node in 1..count {
            let first = next_child[parent[node] as usize];
            next_child[parent[node] as usize] += size[node];
            next_child[node] = first + 1;
            self.span[node] = (first, first + size[node]);
        }
    }
}
