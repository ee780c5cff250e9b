//! A snapshot of a graph's edges, in both directions.

use cranelift_entity::EntityRef;

/// Successors and predecessors in two dense arrays. An edge that is given twice is kept twice.
#[derive(Clone, Debug)]
pub struct Graph<N> {
    successors: Adjacency<N>,
    predecessors: Adjacency<N>,
}

#[derive(Clone, Debug)]
struct Adjacency<N> {
    /// Where each node's part of `targets` starts, and last where all end.
    starts: Vec<u32>,
    targets: Vec<N>,
}

impl<N: EntityRef> Adjacency<N> {
    fn of(&self, node: N) -> &[N] {
        &self.targets[self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize]
    }

    fn reversed(&self) -> Self {
        // A counting sort: each start first marks the end of its node's part, which is then filled backwards.
        let mut starts = vec![0; self.starts.len()];
        for target in &self.targets {
            starts[target.index()] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut targets = self.targets.clone();
        for source in (0..starts.len() - 1).rev().map(N::new) {
            for target in self.of(source) {
                starts[target.index()] -= 1;
                targets[starts[target.index()] as usize] = source;
            }
        }
        Self { starts, targets }
    }
}

impl<N: EntityRef> Graph<N> {
    pub fn new<I: IntoIterator<Item = N>>(nodes: usize, mut successors_of: impl FnMut(N) -> I) -> Self {
        let mut successors =
            Adjacency { starts: Vec::with_capacity(nodes + 1), targets: Vec::with_capacity(2 * nodes) };
        successors.starts.push(0);
        for node in (0..nodes).map(N::new) {
            successors.targets.extend(successors_of(node));
            successors.starts.push(successors.targets.len() as u32);
        }
        Self { predecessors: successors.reversed(), successors }
    }

    pub fn node_count(&self) -> usize {
        self.successors.starts.len() - 1
    }

    pub fn successors(&self, node: N) -> &[N] {
        self.successors.of(node)
    }

    /// The nodes with an edge to `node`, in ascending order. Unreachable ones are among them.
    pub fn predecessors(&self, node: N) -> &[N] {
        self.predecessors.of(node)
    }
}
