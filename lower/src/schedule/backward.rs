//! An order that needs few registers, found from the end of the body.
//!
//! The nodes keep their order, but one that takes no more registers than it frees goes as late as it can.

use super::dag::{Dag, Kind, Node};
use super::demand::Demand;
use cranelift_entity::EntityRef;

struct Walk<'a, F> {
    dag: &'a Dag,
    /// Whether a change in the demand is no growth.
    is_no_worse: F,
    /// The last first.
    order: Vec<Node>,
    is_placed: Vec<bool>,
    followers_left: Vec<u32>,
    is_live: Vec<bool>,
    now: Demand,
    peak: Demand,
    /// Nodes that may have come to cost nothing.
    to_try: Vec<Node>,
}

/// Returns the order and its peak.
pub fn order_backward(dag: &Dag, is_no_worse: impl Fn(Demand) -> bool) -> (Vec<Node>, Demand) {
    let mut followers_left = vec![0; dag.nodes.len()];
    for edge in &dag.edges {
        followers_left[edge.from.index()] += 1;
    }
    let mut walk = Walk {
        dag,
        is_no_worse,
        order: Vec::with_capacity(dag.nodes.len()),
        is_placed: vec![false; dag.nodes.len()],
        followers_left,
        is_live: dag.values.values().map(|value| value.outlives).collect(),
        now: dag.at_exit,
        peak: dag.at_exit,
        to_try: dag.nodes.keys().collect(),
    };
    for node in dag.nodes.keys().rev() {
        walk.place_what_is_free();
        if !walk.is_placed[node.index()] {
            walk.place(node);
        }
    }
    walk.order.reverse();
    (walk.order, walk.peak)
}

impl<F: Fn(Demand) -> bool> Walk<'_, F> {
    /// How much more is live before a node than after it.
    fn growth(&self, node: Node) -> Demand {
        let new_inputs = self.dag.inputs(node).filter(|value| !self.is_live[value.index()]);
        new_inputs.fold(Demand::ZERO - self.dag.nodes[node].results, |sum, value| sum + self.dag.values[value].size)
    }

    fn place_what_is_free(&mut self) {
        while let Some(node) = self.to_try.pop() {
            let data = &self.dag.nodes[node];
            let is_ready = !self.is_placed[node.index()] && self.followers_left[node.index()] == 0;
            let has_result = data.results != Demand::ZERO && !matches!(data.kind, Kind::Fence | Kind::Barrier);
            if is_ready && has_result && (self.is_no_worse)(self.growth(node)) {
                self.place(node);
            }
        }
    }

    fn place(&mut self, node: Node) {
        let dag = self.dag;
        self.now += self.growth(node);
        self.peak = self.peak.max(self.now);
        self.is_placed[node.index()] = true;
        self.order.push(node);
        for value in dag.inputs(node) {
            if !std::mem::replace(&mut self.is_live[value.index()], true) {
                self.to_try.extend(dag.reads_from(dag.values[value].last_read).map(|(_, reader)| reader));
            }
        }
        for edge in dag.predecessors(node) {
            self.followers_left[edge.from.index()] -= 1;
            if self.followers_left[edge.from.index()] == 0 {
                self.to_try.push(edge.from);
            }
        }
    }
}
