//! Orders that need fewer registers.
//!
//! Some nodes are *put off*: they are issued only when another needs them. The others keep their order, but one that
//! frees as many registers as it takes goes as soon as it can. Several choices of what to put off are tried.

use super::backward::order_backward;
use super::dag::{Dag, Kind, Node, Span, Value, ValueData};
use super::demand::Demand;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::side_table;

/// A VGPR over the limit is as bad as this many SGPRs: it holds many spilled ones, but each spill costs instructions.
const SGPRS_PER_VGPR: i32 = 4;
/// What an SGPR counts for beside a VGPR in choosing what goes first, where SGPRs are over their limit and where not.
const SCARCE_SGPR_WEIGHT: f32 = 0.75;
const PLENTIFUL_SGPR_WEIGHT: f32 = 0.125;

/// The body's runs in a better order, and its peak, if one is found.
pub fn reduce(dag: &Dag, original: Demand, limit: Demand) -> Option<(Vec<Span>, Demand)> {
    let excess = |peak: Demand| {
        let over = (peak - limit).max(Demand::ZERO);
        SGPRS_PER_VGPR * over.vector + over.scalar
    };
    let scalar_weight = if original.scalar > limit.scalar { SCARCE_SGPR_WEIGHT } else { PLENTIFUL_SGPR_WEIGHT };
    let forward = |choice| {
        let mut walk = Walk::new(dag, scalar_weight);
        walk.run(&put_off(dag, choice, scalar_weight));
        (walk.order, walk.peak)
    };
    let backward = std::iter::once_with(|| order_backward(dag, |growth| weigh(growth, scalar_weight) <= 0.0));
    let mut best = None;
    let mut least = excess(original);
    for (order, peak) in backward.chain([PutOff::Loads, PutOff::Cheaper, PutOff::All].into_iter().map(forward)) {
        if excess(peak) < least {
            least = excess(peak);
            best = Some((order.iter().map(|&node| dag.nodes[node].insts).collect(), peak));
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
    // What it costs to have a node's results available, as a part of their size. It is below 1 where the node can
    // wait, since what they are made from takes fewer registers.
    let mut discounts = side_table::<Node, f32>(dag.nodes.len());
    for (node, data) in dag.nodes.iter() {
        let share_of = |value: &ValueData| {
            let discount = value.producer.expand().map_or(1.0, |producer| discounts[producer]);
            weigh(value.size, scalar_weight) * discount / value.readers as f32
        };
        let inputs = dag.inputs(node).map(|value| &dag.values[value]);
        let held: f32 = inputs.filter(|value| !value.outlives).map(share_of).sum();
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

struct Visit {
    node: Node,
    next_edge: usize,
}

struct Walk<'a> {
    dag: &'a Dag,
    scalar_weight: f32,
    order: Vec<Node>,
    is_issued: Vec<bool>,
    readers_left: Vec<u32>,
    now: Demand,
    peak: Demand,
    /// Values that have one reader left, which may now free them.
    nearly_dead: Vec<Value>,
}

impl<'a> Walk<'a> {
    fn new(dag: &'a Dag, scalar_weight: f32) -> Self {
        Self {
            dag,
            scalar_weight,
            order: Vec::with_capacity(dag.nodes.len()),
            is_issued: vec![false; dag.nodes.len()],
            readers_left: dag.values.values().map(|value| value.readers).collect(),
            now: dag.at_entry,
            peak: dag.at_entry,
            nearly_dead: Vec::new(),
        }
    }

    fn run(&mut self, is_put_off: &SecondaryMap<Node, bool>) {
        let nodes = &self.dag.nodes;
        let mut stack = Vec::new();
        // What is put off and never needed goes last.
        for node in nodes.keys().filter(|&node| !is_put_off[node]).chain(nodes.keys()) {
            stack.push(Visit { node, next_edge: 0 });
            self.issue_depth_first(&mut stack);
        }
    }

    /// Issues the node on the stack, after all that it depends on.
    fn issue_depth_first(&mut self, stack: &mut Vec<Visit>) {
        while let Some(visit) = stack.last_mut() {
            if self.is_issued[visit.node.index()] {
                stack.pop();
            } else if let Some(edge) = self.dag.predecessors(visit.node).get(visit.next_edge) {
                visit.next_edge += 1;
                stack.push(Visit { node: edge.from, next_edge: 0 });
            } else {
                self.issue(visit.node);
                self.issue_last_readers();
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

    /// Issues the nodes that are ready, and free at least as many registers as they take.
    fn issue_last_readers(&mut self) {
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
                if weigh(growth, self.scalar_weight) <= 0.0 {
                    self.issue(node);
                }
            }
        }
    }
}
