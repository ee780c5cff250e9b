//! Orders that need fewer registers.
//!
//! Some nodes are *put off*: they are issued only when another needs them. The others keep their order, but one that
//! frees as many registers as it takes goes as soon as it can. Several choices of what to put off are tried.

use super::dag::{Dag, Kind, Node, Span, Value};
use super::demand::Demand;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::side_table;

/// The body's runs in a better order, and its peak, if one is found.
pub fn reduce(dag: &Dag, original: Demand, limit: Demand) -> Option<(Vec<Span>, Demand)> {
    // A VGPR holds many spilled SGPRs, but each spill costs instructions.
    let excess = |peak: Demand| 4 * (peak.vector - limit.vector).max(0) + (peak.scalar - limit.scalar).max(0);
    let scalar_weight = if original.scalar > limit.scalar { 0.75 } else { 0.125 };
    let mut best = None;
    let mut least = excess(original);
    for choice in [PutOff::Loads, PutOff::Cheaper, PutOff::All] {
        let mut walk = Walk::new(dag);
        walk.run(&put_off(dag, choice, scalar_weight), scalar_weight);
        if excess(walk.peak) < least {
            least = excess(walk.peak);
            best = Some((walk.order.iter().map(|&node| dag.nodes[node].insts).collect(), walk.peak));
        }
        if least == 0 {
            break;
        }
    }
    best
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PutOff {
    /// Loads, and the nodes that have no inputs.
    Loads,
    /// The nodes whose results take more registers than their share of what they are made from.
    Cheaper,
    /// Every node with a result that the body reads.
    All,
}

fn weigh(demand: Demand, scalar_weight: f32) -> f32 {
    demand.vector as f32 + demand.scalar as f32 * scalar_weight
}

fn put_off(dag: &Dag, choice: PutOff, scalar_weight: f32) -> SecondaryMap<Node, bool> {
    let mut is_put_off = side_table(dag.nodes.len());
    // What holding a node's results costs, as a part of their size.
    let mut discounts = side_table::<Node, f32>(dag.nodes.len());
    for (node, data) in dag.nodes.iter() {
        let inputs = dag.inputs(node).map(|value| &dag.values[value]).filter(|value| !value.outlives);
        let held: f32 = inputs
            .map(|value| {
                let discount = value.producer.expand().map_or(1.0, |producer| discounts[producer]);
                weigh(value.size, scalar_weight) * discount / value.readers as f32
            })
            .sum();
        let results = weigh(data.results, scalar_weight);
        let is_read = || {
            let mut values = dag.introduced(node).map(|value| &dag.values[value]);
            values.any(|value| value.producer.is_some() && value.last_read.is_some())
        };
        is_put_off[node] = match (choice, data.kind) {
            (_, Kind::Fence | Kind::Barrier) => false,
            (PutOff::Loads, kind) => matches!(kind, Kind::Load(_)) || dag.inputs(node).next().is_none(),
            (PutOff::Cheaper, _) => held < results,
            (PutOff::All, _) => held < results || is_read(),
        };
        discounts[node] = if held < results { held / results } else { 1.0 };
    }
    is_put_off
}

struct Walk<'a> {
    dag: &'a Dag,
    order: Vec<Node>,
    is_issued: Vec<bool>,
    readers_left: Vec<u32>,
    now: Demand,
    peak: Demand,
    /// Values that have one reader left, which may now free them.
    nearly_dead: Vec<Value>,
}

impl<'a> Walk<'a> {
    fn new(dag: &'a Dag) -> Self {
        Self {
            dag,
            order: Vec::with_capacity(dag.nodes.len()),
            is_issued: vec![false; dag.nodes.len()],
            readers_left: dag.values.values().map(|value| value.readers).collect(),
            now: dag.at_entry,
            peak: dag.at_entry,
            nearly_dead: Vec::new(),
        }
    }

    fn run(&mut self, is_put_off: &SecondaryMap<Node, bool>, scalar_weight: f32) {
        let dag = self.dag;
        let mut stack = Vec::new();
        for root in dag.nodes.keys().filter(|&node| !is_put_off[node]).chain(dag.nodes.keys()) {
            stack.push((root, 0));
            while let Some((node, next)) = stack.last_mut() {
                let node = *node;
                if self.is_issued[node.index()] {
                    stack.pop();
                } else if let Some(edge) = dag.predecessors(node).get(*next) {
                    *next += 1;
                    stack.push((edge.from, 0));
                } else {
                    self.issue(node);
                    self.free_registers(scalar_weight);
                }
            }
        }
    }

    fn issue(&mut self, node: Node) {
        let dag = self.dag;
        self.is_issued[node.index()] = true;
        self.order.push(node);
        for value in dag.inputs(node) {
            self.readers_left[value.index()] -= 1;
            match self.readers_left[value.index()] {
                0 => self.now -= dag.values[value].size,
                1 => self.nearly_dead.push(value),
                _ => {}
            }
        }
        self.nearly_dead.extend(dag.introduced(node).filter(|value| self.readers_left[value.index()] == 1));
        self.now += dag.nodes[node].results;
        self.peak = self.peak.max(self.now);
    }

    fn free_registers(&mut self, scalar_weight: f32) {
        let dag = self.dag;
        let mut tried = None;
        while let Some(value) = self.nearly_dead.pop() {
            let mut readers = dag.reads_from(dag.values[value].last_read).map(|(_, node)| node);
            let Some(node) = readers.find(|node| !self.is_issued[node.index()]) else { continue };
            if tried.replace(node) == Some(node) || matches!(dag.nodes[node].kind, Kind::Fence | Kind::Barrier) {
                continue;
            }
            if dag.predecessors(node).iter().all(|edge| self.is_issued[edge.from.index()]) {
                let freed = dag.inputs(node).filter(|value| self.readers_left[value.index()] == 1);
                let growth = freed.fold(dag.nodes[node].results, |growth, value| growth - dag.values[value].size);
                if weigh(growth, scalar_weight) <= 0.0 {
                    self.issue(node);
                }
            }
        }
    }
}
