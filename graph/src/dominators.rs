//! The dominator tree, by Cooper, Harvey and Kennedy's iteration.

use crate::{Graph, reverse_postorder};
use cranelift_entity::EntityRef;
use std::ops::Range;

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Dominators<N> {
    order: Vec<N>,
    /// Each node's index in `order`, which indexes the other tables.
    rank: Vec<u32>,
    parent: Vec<u32>,
    /// The preorder numbers that each subtree spans.
    span: Vec<Range<u32>>,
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
        let span = |node: N| self.span.get(self.rank[node.index()] as usize);
        let Some(inner) = span(node) else { return true };
        span(dominator).is_some_and(|outer| outer.contains(&inner.start))
    }

    /// Whether each edge that goes back in reverse postorder goes to a dominator, so that each cycle is a loop.
    pub fn is_reducible(&self, graph: &Graph<N>) -> bool {
        let is_regular = |from: N, to: N| self.rank[to.index()] > self.rank[from.index()] || self.dominates(to, from);
        self.order.iter().all(|&from| graph.successors(from).iter().all(|&to| is_regular(from, to)))
    }

    /// Makes each node's parent the nearest common ancestor of its predecessors. Returns whether any parent changed.
    fn improve_parents(&mut self, graph: &Graph<N>) -> bool {
        let Self { order, rank, parent, .. } = self;
        // For each node, the last node whose search climbed through it, and so need not climb on from it again.
        let mut climbed_for = vec![0; order.len()];
        let mut changed = false;
        for (&node, own_rank) in order.iter().zip(0u32..).skip(1) {
            let ranks = graph.predecessors(node).iter().map(|predecessor| rank[predecessor.index()]);
            let mut in_tree = ranks.filter(|&rank| rank != UNREACHED && parent[rank as usize] != UNREACHED);
            let mut common = in_tree.next().expect("a predecessor comes earlier in the order");
            for mut other in in_tree {
                while common != other && climbed_for[other as usize] != own_rank {
                    let later = if common > other { &mut common } else { &mut other };
                    climbed_for[*later as usize] = own_rank;
                    *later = parent[*later as usize];
                }
            }
            changed |= parent[own_rank as usize] != common;
            parent[own_rank as usize] = common;
        }
        changed
    }

    fn number_subtrees(&mut self) {
        let count = self.order.len();
        let parent = &self.parent;
        let mut size = vec![1; count];
        for node in (1..count).rev() {
            size[parent[node] as usize] += size[node];
        }
        self.span = vec![0..size[0]; count];
        let mut next_child = vec![1; count];
        for node in 1..count {
            let first = next_child[parent[node] as usize];
            next_child[parent[node] as usize] += size[node];
            next_child[node] = first + 1;
            self.span[node] = first..first + size[node];
        }
    }
}
