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
        walk.run(&put_off(dag, choice, scalar_weight), choice == PutOff::All);
        (walk.order, walk.peak)
    };
    let backward = std::iter::once_with(|| order_backward(dag, |growth| weigh(growth, scalar_weight) <= 0.0));
    let mut best = None;
    let mut least = excess(original);
    for (order, peak) in backward.chain([PutOff::Loads, PutOff::All].into_iter().map(forward)) {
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
    /// Every node with a result that the body reads, or that takes more registers than what it is made from.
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
            (PutOff::All, _) => held < results || is_read(),
        };
        discounts[node] = if held < results { held / results } else { 1.0 };
    }
    is_put_off
}

/// A step of the walk: first a node's predecessors are put on the stack, and after them it is issued.
enum Visit {
    Reach(Node),
    Issue(Node),
}

impl Visit {
    fn node(&self) -> Node {
        let (Self::Reach(node) | Self::Issue(node)) = *self;
        node
    }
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

    /// With `latest_first`, a node's predecessors are visited from the end of the body, so that what was made long before
    /// it comes after what was made just before. The rounds of a cipher then take their keys as they go.
    fn run(&mut self, is_put_off: &SecondaryMap<Node, bool>, latest_first: bool) {
        let nodes = &self.dag.nodes;
        let mut stack = Vec::new();
        let mut is_needed = vec![false; nodes.len()];
        for edge in &self.dag.edges {
            is_needed[edge.from.index()] = true;
        }
        // What is put off and never needed goes last.
        let never_needed = nodes.keys().filter(|node| !is_needed[node.index()]);
        for node in nodes.keys().filter(|&node| !is_put_off[node]).chain(never_needed) {
            stack.push(Visit::Reach(node));
            self.issue_depth_first(&mut stack, latest_first);
        }
    }

    /// Issues the node on the stack, after all that it depends on.
    fn issue_depth_first(&mut self, stack: &mut Vec<Visit>, latest_first: bool) {
        while let Some(visit) = stack.pop() {
            match visit {
                _ if self.is_issued[visit.node().index()] => {}
                Visit::Reach(node) => {
                    stack.push(Visit::Issue(node));
                    let first = stack.len();
                    stack.extend(self.dag.predecessors(node).iter().rev().map(|edge| Visit::Reach(edge.from)));
                    if latest_first {
                        stack[first..].sort_unstable_by_key(Visit::node);
                    }
                }
                Visit::Issue(node) => {
                    self.issue(node);
                    self.issue_last_readers();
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
