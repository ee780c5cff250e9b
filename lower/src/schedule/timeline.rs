//! A body as it is issued on a clock, one node at a time and in any order that the dependences allow.
//!
//! The demand for registers along the rest of the body is kept up to date, so that a move is known to fit before it is
//! made.

use super::dag::{Dag, Kind, Node, Read, Value};
use super::demand::Demand;
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use gcnc_machine::ISSUE_CYCLES;

/// The cycles that an instruction takes to issue, and that a wait state lasts.
pub const SLOT: u32 = ISSUE_CYCLES as u32;

const NOT_ISSUED: u32 = u32::MAX;

#[derive(Default)]
pub struct Timeline {
    pub now: u32,
    /// When the matrix unit can take its next instruction.
    pub matrix_unit_free: u32,
    /// The registers that are in use now.
    pub demand: Demand,
    pub order: Vec<Node>,
    /// The demand after each node of the order.
    pub demands: Vec<Demand>,
    /// How each node changes the demand if all that are left go in their order.
    pub changes: Vec<Demand>,
    /// When each node issued; for a free copy, when its source is ready.
    issued_at: Vec<u32>,
    readers_left: Vec<u32>,
    /// Each value's last read that has not issued.
    last_reads: Vec<PackedOption<Read>>,
}

impl Timeline {
    /// Starts on a body, keeping the buffers of the last.
    pub fn reset(&mut self, dag: &Dag) {
        self.now = 0;
        self.matrix_unit_free = 0;
        self.demand = dag.at_entry;
        self.order.clear();
        self.demands.clear();
        refill(&mut self.issued_at, dag.nodes.keys().map(|_| NOT_ISSUED));
        refill(&mut self.changes, dag.nodes.values().map(|node| node.results));
        refill(&mut self.readers_left, dag.values.values().map(|value| value.readers));
        self.last_reads.clear();
        for value in dag.values.values() {
            let last_read = if value.outlives { None } else { value.last_read.expand() };
            if let Some(read) = last_read {
                self.changes[dag.reads[read].node.index()] -= value.size;
            }
            self.last_reads.push(last_read.into());
        }
    }

    #[inline]
    pub fn issued_at(&self, node: Node) -> Option<u32> {
        Some(self.issued_at[node.index()]).filter(|&time| time != NOT_ISSUED)
    }

    #[inline]
    pub fn is_issued(&self, node: Node) -> bool {
        self.issued_at(node).is_some()
    }

    /// When a node can issue, or `None` while one that it depends on has not.
    #[inline]
    pub fn ready_time(&self, dag: &Dag, node: Node) -> Option<u32> {
        let mut ready = if dag.nodes[node].kind == Kind::Matrix { self.matrix_unit_free } else { 0 };
        for edge in dag.predecessors(node) {
            ready = ready.max(self.issued_at(edge.from)? + u32::from(edge.latency));
        }
        Some(ready)
    }

    /// Issues a node as soon as it is ready. All that it depends on must have issued.
    pub fn issue(&mut self, dag: &Dag, node: Node) {
        let data = &dag.nodes[node];
        let time = self.ready_time(dag, node).expect("its predecessors have issued").max(self.now);
        self.issued_at[node.index()] = time;
        if !data.kind.is_free() {
            self.now = time + SLOT * data.insts.range().len() as u32;
        }
        if data.kind == Kind::Matrix {
            self.matrix_unit_free = time + u32::from(data.latency);
        }
        self.order.push(node);
        self.changes[node.index()] = Demand::ZERO;
        self.demand += data.results;
        for value in dag.inputs(node) {
            self.note_read(dag, node, value);
        }
        self.demands.push(self.demand);
    }

    /// If `reader` was to free the value's register, that falls to the last reader that is left, or happens now.
    #[inline]
    fn note_read(&mut self, dag: &Dag, reader: Node, value: Value) {
        self.readers_left[value.index()] -= 1;
        let last = self.last_reads[value.index()];
        if last.expand().is_none_or(|last| dag.reads[last].node != reader) {
            return;
        }
        let heir = match self.readers_left[value.index()] {
            0 => None,
            _ => dag.reads_from(last).find(|&(_, node)| !self.is_issued(node)),
        };
        self.last_reads[value.index()] = heir.map(|(read, _)| read).into();
        match heir {
            Some((_, node)) => self.changes[node.index()] -= dag.values[value].size,
            None => self.demand -= dag.values[value].size,
        }
    }

    /// How the demand would change if a node issued now.
    #[inline]
    pub fn growth(&self, dag: &Dag, node: Node) -> Demand {
        let mut growth = dag.nodes[node].results;
        for value in dag.inputs(node).filter(|value| self.readers_left[value.index()] == 1) {
            growth -= dag.values[value].size;
        }
        growth
    }

    /// What the demand would be if all of these nodes issued now.
    pub fn demand_after(&mut self, dag: &Dag, nodes: &[Node]) -> Demand {
        let mut demand = self.demand;
        for &node in nodes {
            demand += dag.nodes[node].results;
            for value in dag.inputs(node) {
                self.readers_left[value.index()] -= 1;
                if self.readers_left[value.index()] == 0 {
                    demand -= dag.values[value].size;
                }
            }
        }
        // The readers were counted down only to try it.
        for value in nodes.iter().flat_map(|&node| dag.inputs(node)) {
            self.readers_left[value.index()] += 1;
        }
        demand
    }
}

pub fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}
