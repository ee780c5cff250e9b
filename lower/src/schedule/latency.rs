//! Hides latency within a limit on registers.
//!
//! The body is issued in its order on a [`Timeline`]. Three things go out of turn:
//!
//! - a load, with what makes its address, as early as it is worth it;
//! - a matrix instruction, with what makes its inputs, when the matrix unit is free;
//! - whatever is ready while the next in line would stall.
//!
//! A node's *turn* is its index: its place in the body's own order.

use super::dag::{Dag, Kind, Node};
use super::demand::Demand;
use super::timeline::{SLOT, Timeline, refill};
use cranelift_entity::EntityRef;
use gcnc_machine::{ISSUE_CYCLES, Inst, Subtarget, Unit};

/// A stall of up to this many cycles is one of wait states, not of memory. A load that is lifted may cause one.
const SHORT_STALL: u32 = 6 * SLOT;
/// The longest latency within the chain that goes ahead with a load: that of slow arithmetic, and not of another load.
const LONGEST_CHAIN_LATENCY: u32 = SHORT_STALL + 3 * SLOT;
/// The most nodes that go ahead with a load.
const LONGEST_CHAIN: usize = 40;

// These limits trade the quality of the order against the time that finding it takes.

/// The loads of each queue, and the matrix instructions, that are considered at a time.
const LOADS_IN_VIEW: usize = 16;
const PRODUCTS_IN_VIEW: usize = 12;
/// How many nodes ahead work is looked for to fill a stall: the least, and then one for each cycle up to the most.
const LEAST_FILL_WINDOW: usize = 16;
const MOST_FILL_WINDOW: usize = 400;
/// A stall of more cycles than this is searched again for what has become ready meanwhile.
const LONG_STALL: u32 = 16 * SLOT;
/// The same for a long wait for the matrix unit. A run of matrix instructions has many, and uses up what is near.
const MATRIX_FILL_WINDOW: usize = 1024;
const LONG_MATRIX_STALL: u32 = 2 * SLOT;

// These are shares of the limit on VGPRs: one in so many.

/// What filling a stall leaves free. An early result may be one part of a tuple, and then holds the place of all parts.
const TUPLE_RESERVE: i32 = 32;
/// Where the demand is this far above the limit, many values spill anyway. A few more, up to the allowance, are then a
/// fair price for loads in flight.
const HEAVY_SPILLING: i32 = 8;
const SPILL_ALLOWANCE: i32 = 16;

/// Whether any order of this body could take longer than another.
pub fn can_stall(body: &[Inst], target: &Subtarget) -> bool {
    let plain_alu_stalls = target.gaps().sgpr_to_valu.wait_states() > 0;
    let is_slow = |inst: &Inst| target.latency(inst.op) > ISSUE_CYCLES && inst.def_count() > 0;
    body.len() > 2 && (plain_alu_stalls || body.iter().any(is_slow))
}

/// A turn and a time.
#[derive(Clone, Copy)]
struct Moment {
    turn: usize,
    time: u32,
}

/// A load or matrix instruction that has not issued yet.
#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    /// Both must have come before another try to lift it makes sense.
    not_before: Moment,
}

impl Candidate {
    fn new(node: Node, unit: Unit) -> Self {
        // How many nodes ahead of its turn it may go. Further, it would only hold registers.
        let reach = match unit {
            Unit::Vmem => 640,
            Unit::Matrix => 320,
            Unit::Smem => 160,
            _ => 96,
        };
        Self { node, not_before: Moment { turn: node.index().saturating_sub(reach), time: 0 } }
    }
}

/// Loads that have not issued.
#[derive(Default)]
struct Queue {
    /// In order.
    in_view: Vec<Candidate>,
    /// The last first.
    unseen: Vec<Candidate>,
}

/// An order for a body.
pub struct Plan<'a> {
    pub order: &'a [Node],
    /// After each node of the order.
    pub demands: &'a mut [Demand],
    /// Until the last node has issued.
    pub cycles: u32,
    /// Whether more registers would let loads start earlier.
    pub is_short_of_room: bool,
}

/// Keeps its buffers from one body to the next.
#[derive(Default)]
pub struct LatencyHider {
    timeline: Timeline,
    limit: Demand,
    /// The limit for lifted loads at each turn.
    ceilings: Vec<Demand>,
    /// All nodes before this one have issued.
    turn: usize,
    /// The loads from memory, which take longest and so have the first pick of the registers, and the others.
    queues: [Queue; 2],
    /// Whether a load from memory has had to wait for registers.
    is_short_of_room: bool,
    /// The matrix instructions that have not issued, the last first.
    products: Vec<Candidate>,
    /// The candidate that is being tried, then what must go ahead with it.
    chain: Vec<Node>,
    in_chain: Vec<bool>,
}

impl LatencyHider {
    pub fn plan(&mut self, dag: &Dag, limit: Demand) -> Plan<'_> {
        self.reset(dag, limit);
        let mut next_try = Moment { turn: 0, time: u32::MAX };
        while self.turn < dag.nodes.len() {
            if self.turn >= next_try.turn || self.timeline.now >= next_try.time {
                next_try = self.lift_loads(dag);
            }
            self.feed_matrix_unit(dag);
            let node = Node::new(self.turn);
            if !self.timeline.is_issued(node) {
                self.fill_stall_of(dag, node);
                self.timeline.issue(dag, node);
            }
            self.turn += 1;
        }
        let Timeline { order, demands, now, .. } = &mut self.timeline;
        Plan { order, demands, cycles: *now, is_short_of_room: self.is_short_of_room }
    }

    fn reset(&mut self, dag: &Dag, limit: Demand) {
        self.timeline.reset(dag);
        self.limit = limit;
        self.turn = 0;
        self.is_short_of_room = false;
        for queue in &mut self.queues {
            queue.in_view.clear();
            queue.unseen.clear();
        }
        for (node, data) in dag.nodes.iter().rev() {
            if let Kind::Load(unit) = data.kind {
                self.queues[usize::from(unit != Unit::Vmem)].unseen.push(Candidate::new(node, unit));
            }
        }
        let products = dag.nodes.iter().rev().filter(|(_, data)| data.kind == Kind::Matrix);
        refill(&mut self.products, products.map(|(node, _)| Candidate::new(node, Unit::Matrix)));
        refill(&mut self.in_chain, dag.nodes.keys().map(|_| false));
        self.ceilings.clear();
        let mut demand = dag.at_entry;
        for &change in &self.timeline.changes {
            demand += change;
            let mut ceiling = limit;
            if demand.vector > limit.vector + limit.vector / HEAVY_SPILLING {
                ceiling.vector = demand.vector + limit.vector / SPILL_ALLOWANCE;
            }
            self.ceilings.push(ceiling);
        }
    }

    /// Issues what is ready and fits, until `stalled` is ready.
    fn fill_stall_of(&mut self, dag: &Dag, stalled: Node) {
        let until = self.timeline.ready_time(dag, stalled).expect("its predecessors have issued");
        if until <= self.timeline.now || dag.nodes[stalled].kind.is_free() {
            return;
        }
        let window = self.fill_window(until - self.timeline.now);
        let end = dag.nodes.len().min(stalled.index().max(self.turn) + window);
        loop {
            let start = self.timeline.now;
            self.fill_from(dag, end, stalled, until);
            if self.timeline.now < start + SHORT_STALL || until < self.timeline.now + LONG_STALL {
                return;
            }
        }
    }

    /// One search through the nodes before `end`.
    fn fill_from(&mut self, dag: &Dag, end: usize, stalled: Node, until: u32) {
        let limit = Demand { vector: self.limit.vector - self.limit.vector / TUPLE_RESERVE, ..self.limit };
        // The demand if the nodes that are passed go in their order, and the most that it comes to on the way.
        let mut demand = self.timeline.demand;
        let mut peak = demand;
        for node in (self.turn..end).map(Node::new) {
            if self.timeline.is_issued(node) {
                continue;
            }
            let kind = dag.nodes[node].kind;
            if kind == Kind::Barrier {
                return;
            }
            let change = self.timeline.changes[node.index()];
            let may_move = node != stalled && kind != Kind::Handover;
            if may_move && self.timeline.ready_time(dag, node).is_some_and(|ready| ready <= self.timeline.now) {
                let growth = self.timeline.growth(dag, node);
                if (peak + growth).fits(limit.max(peak)) {
                    self.timeline.issue(dag, node);
                    peak += growth;
                    if self.timeline.now >= until {
                        return;
                    }
                }
            }
            demand += change;
            peak = peak.max(demand);
        }
    }

    /// How many nodes ahead work is looked for, to fill a stall of this many cycles.
    fn fill_window(&self, stall: u32) -> usize {
        if self.timeline.matrix_unit_free > self.timeline.now && stall > LONG_MATRIX_STALL {
            MATRIX_FILL_WINDOW
        } else {
            MOST_FILL_WINDOW.min(LEAST_FILL_WINDOW + stall as usize)
        }
    }

    #[inline]
    fn is_due(&self, candidate: Candidate) -> bool {
        let Moment { turn, time } = candidate.not_before;
        !self.timeline.is_issued(candidate.node) && self.turn >= turn && self.timeline.now >= time
    }

    /// Returns a turn and a time, at either of which there is more to try.
    fn lift_loads(&mut self, dag: &Dag) -> Moment {
        let mut next_try = Moment { turn: usize::MAX, time: u32::MAX };
        for index in 0..self.queues.len() {
            let mut queue = std::mem::take(&mut self.queues[index]);
            self.lift_from(dag, &mut queue, &mut next_try);
            self.queues[index] = queue;
        }
        next_try
    }

    /// Tries the loads in view, and takes more into view as those issue.
    fn lift_from(&mut self, dag: &Dag, queue: &mut Queue, next_try: &mut Moment) {
        let mut index = 0;
        while index < LOADS_IN_VIEW {
            if index == queue.in_view.len() {
                let Some(load) = queue.unseen.pop() else { break };
                queue.in_view.push(load);
            }
            let mut load = queue.in_view[index];
            if self.is_due(load) {
                self.feed_matrix_unit(dag);
                if !self.timeline.is_issued(load.node) {
                    self.try_lifting(dag, &mut load);
                }
            }
            if self.timeline.is_issued(load.node) {
                queue.in_view.remove(index);
                continue;
            }
            if self.turn < load.not_before.turn {
                next_try.turn = next_try.turn.min(load.not_before.turn);
            } else {
                next_try.turn = next_try.turn.min(load.node.index());
                next_try.time = next_try.time.min(load.not_before.time);
            }
            queue.in_view[index] = load;
            index += 1;
        }
    }

    /// The matrix unit works alongside the others, so it is given the next instruction that it can take.
    #[inline]
    fn feed_matrix_unit(&mut self, dag: &Dag) {
        let mut waiting = 0;
        for index in (0..self.products.len()).rev() {
            let mut product = self.products[index];
            if self.is_due(product) {
                self.try_lifting(dag, &mut product);
                self.products[index] = product;
            }
            if self.timeline.is_issued(product.node) {
                self.products.remove(index);
            } else {
                waiting += 1;
            }
            if waiting == PRODUCTS_IN_VIEW {
                break;
            }
        }
    }

    /// Issues a candidate with its chain, or notes in it when to try again.
    fn try_lifting(&mut self, dag: &Dag, candidate: &mut Candidate) {
        let may_go = self.gather_chain(dag, candidate)
            && self.meets_matrix_unit(dag, candidate)
            && self.has_room(dag, candidate);
        for node in &self.chain {
            self.in_chain[node.index()] = false;
        }
        if !may_go {
            return;
        }
        self.chain.sort_unstable();
        for index in 0..self.chain.len() {
            let node = self.chain[index];
            if !self.timeline.is_issued(node) {
                self.fill_stall_of(dag, node);
                self.timeline.issue(dag, node);
            }
        }
    }

    /// Collects a candidate and all that must go before it. Says whether they can go now without a long stall.
    fn gather_chain(&mut self, dag: &Dag, candidate: &mut Candidate) -> bool {
        let now = self.timeline.now;
        let retry = &mut candidate.not_before;
        self.chain.clear();
        self.chain.push(candidate.node);
        self.in_chain[candidate.node.index()] = true;
        let mut next = 0;
        while let Some(&node) = self.chain.get(next) {
            next += 1;
            for edge in dag.predecessors(node) {
                let latency = u32::from(edge.latency);
                if let Some(issued_at) = self.timeline.issued_at(edge.from) {
                    if issued_at + latency > now + SHORT_STALL {
                        retry.time = issued_at + latency - SHORT_STALL;
                        return false;
                    }
                    continue;
                }
                let kind = dag.nodes[edge.from].kind;
                if matches!(kind, Kind::Fence | Kind::Barrier) {
                    retry.turn = edge.from.index() + 1;
                    return false;
                }
                if latency > LONGEST_CHAIN_LATENCY || kind == Kind::Matrix {
                    retry.time = now + latency;
                    return false;
                }
                if self.in_chain[edge.from.index()] {
                    continue;
                }
                self.in_chain[edge.from.index()] = true;
                self.chain.push(edge.from);
                if self.chain.len() > LONGEST_CHAIN {
                    let halfway = (candidate.node.index() - self.turn).div_ceil(2);
                    retry.turn = self.turn + halfway.max(1);
                    return false;
                }
            }
        }
        true
    }

    /// Whether the matrix unit is free by the time that the chain has issued, if the candidate needs it.
    fn meets_matrix_unit(&self, dag: &Dag, candidate: &mut Candidate) -> bool {
        if dag.nodes[candidate.node].kind != Kind::Matrix {
            return true;
        }
        let work = self.chain[1..].iter().filter(|&&node| !dag.nodes[node].kind.is_free()).count() as u32;
        candidate.not_before.time = self.timeline.matrix_unit_free.saturating_sub(SLOT * work);
        self.timeline.now >= candidate.not_before.time
    }

    /// Whether there would be registers enough at each turn before the candidate's own, if the chain went now. A turn
    /// that is over the limit anyway may stay as it is.
    fn has_room(&mut self, dag: &Dag, candidate: &mut Candidate) -> bool {
        let mut lifted = self.timeline.demand_after(dag, &self.chain);
        let mut in_order = self.timeline.demand;
        let mut has_room = true;
        for turn in self.turn..candidate.node.index() {
            let change = self.timeline.changes[turn];
            if !self.in_chain[turn] && !self.timeline.is_issued(Node::new(turn)) {
                let ceiling = self.ceilings[turn];
                let fits_before = lifted.fits(ceiling.max(in_order));
                let fits_after = (lifted + change).fits(ceiling.max(in_order + change));
                if !fits_before || !fits_after {
                    candidate.not_before.turn = turn + 1;
                    has_room = false;
                }
                lifted += change;
            }
            in_order += change;
        }
        self.is_short_of_room |= !has_room && dag.nodes[candidate.node].kind == Kind::Load(Unit::Vmem);
        has_room
    }
}
