//! Hides latency within a limit on registers.
//!
//! The body is issued in its order on a clock. Three things go out of turn: a load, with what makes its address, as
//! early as it is worth it; a matrix instruction, with what makes its inputs, when the matrix unit is free; and
//! whatever is ready while the next in line would stall. The demand for registers along the rest of the body is
//! kept up to date, so each move is known to fit before it is made.

use super::dag::{Dag, Kind, Node, Read};
use super::demand::Demand;
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use gcnc_machine::{Extra, Feature, Inst, OpFlags, Opcode, Subtarget, Unit};

/// The cycles that an instruction takes to issue, and a wait state lasts.
const SLOT: u32 = 4;
/// A stall of up to this many cycles is one of wait states, not of memory.
const SHORT_STALL: u32 = 6 * SLOT;
/// The loads that are considered at a time.
const LOADS_IN_VIEW: usize = 24;
const PRODUCTS_IN_VIEW: usize = 12;
/// The most nodes that go ahead with a load.
const LONGEST_CHAIN: usize = 40;
/// How far ahead work is looked for to fill a stall. A run of matrix instructions has many, and uses up what is near.
const FILL_WINDOW: usize = 128;
const MATRIX_FILL_WINDOW: usize = 1024;

/// How many nodes ahead of its turn a load may go. Further, it would only hold registers.
fn reach(unit: Unit) -> usize {
    match unit {
        Unit::Vmem | Unit::Matrix => 320,
        Unit::Smem => 160,
        _ => 64,
    }
}

pub fn can_stall(body: &[Inst], target: &Subtarget) -> bool {
    let is_slow = |inst: &Inst| u32::from(inst.op.info().latency(target.generation())) > SLOT && inst.def_count() > 0;
    body.len() > 2 && (target.has(Feature::ForwardingHazards) || body.iter().any(is_slow))
}

/// The cycles from one instruction's issue until another can read its result, wait states included.
#[inline]
pub fn between(from: &Inst, to: &Inst, is_scalar: bool, is_addend: bool, target: &Subtarget) -> u16 {
    let (first, second) = (from.op.info(), to.op.info());
    let own = first.latency(target.generation());
    let lacks_forwarding = target.has(Feature::ForwardingHazards);
    let wait_states = match (first.unit, second.unit) {
        (Unit::Matrix, Unit::Matrix) if is_addend => return own,
        (Unit::Matrix, _) => return own + 4 * SLOT as u16,
        (Unit::Valu, Unit::Vmem) if is_scalar => 5,
        (Unit::Valu, Unit::Valu) if is_scalar => match to.op {
            Opcode::v_readlane_b32 | Opcode::v_writelane_b32 | Opcode::v_div_fmas_f32 | Opcode::v_div_fmas_f64 => 4,
            _ => 2 * u16::from(lacks_forwarding),
        },
        (Unit::Valu, _) if first.is(OpFlags::DOT) && from.op != to.op => 3,
        (Unit::Valu, Unit::Matrix) => 2,
        (Unit::Valu, Unit::Valu) if matches!(to.mods.extra, Extra::Dpp { .. }) => 2,
        _ => 0,
    };
    own.max((wait_states + 1) * SLOT as u16)
}

const NOT_ISSUED: u32 = u32::MAX;

/// A load or matrix instruction that has not gone yet, and what must pass before another try makes sense.
#[derive(Clone, Copy)]
struct Candidate {
    node: Node,
    turn: usize,
    time: u32,
}

#[derive(Default)]
pub struct Timeline {
    order: Vec<Node>,
    /// After each node of the order.
    demands: Vec<Demand>,
    /// When each node issued; for a free copy, when its source is ready.
    issued_at: Vec<u32>,
    /// How each node changes the demand if all that are left go in their order.
    changes: Vec<Demand>,
    readers_left: Vec<u32>,
    /// Each value's last read that has not issued.
    last_reads: Vec<PackedOption<Read>>,
    demand: Demand,
    limit: Demand,
    /// The limit for loads at each turn.
    ceilings: Vec<Demand>,
    now: u32,
    matrix_unit_free: u32,
    /// The first node that has not issued.
    turn: usize,
    candidates: Vec<Candidate>,
    /// The matrix instructions that have not gone yet, the last first.
    products: Vec<Candidate>,
    chain: Vec<Node>,
    in_chain: Vec<bool>,
}

impl Timeline {
    /// Returns the order, and the demand after each of its nodes.
    pub fn hide_latency(&mut self, dag: &Dag, limit: Demand) -> (&[Node], &mut [Demand]) {
        self.reset(dag, limit);
        let mut loads = dag.nodes.iter().filter_map(|(load, data)| match data.kind {
            Kind::Load(unit) => Some(Candidate { node: load, turn: load.index().saturating_sub(reach(unit)), time: 0 }),
            _ => None,
        });
        let (mut next_turn, mut next_time) = (0, u32::MAX);
        while self.turn < dag.nodes.len() {
            if self.turn >= next_turn || self.now >= next_time {
                (next_turn, next_time) = self.lift_loads(dag, &mut loads);
            }
            self.feed_matrix_unit(dag);
            let node = Node::new(self.turn);
            if self.turn < dag.nodes.len() && !self.is_issued(node) {
                self.fill_stall_of(dag, node);
                self.issue(dag, node);
            }
            self.turn += 1;
        }
        (&self.order, &mut self.demands)
    }

    fn reset(&mut self, dag: &Dag, limit: Demand) {
        (self.demand, self.limit, self.now, self.matrix_unit_free, self.turn) = (dag.at_entry, limit, 0, 0, 0);
        self.order.clear();
        self.demands.clear();
        self.candidates.clear();
        let products = dag.nodes.iter().rev().filter(|(_, data)| data.kind == Kind::Matrix);
        refill(
            &mut self.products,
            products.map(|(node, _)| Candidate {
                node,
                turn: node.index().saturating_sub(reach(Unit::Matrix)),
                time: 0,
            }),
        );
        refill(&mut self.issued_at, dag.nodes.keys().map(|_| NOT_ISSUED));
        refill(&mut self.in_chain, dag.nodes.keys().map(|_| false));
        refill(&mut self.changes, dag.nodes.values().map(|node| node.results));
        refill(&mut self.readers_left, dag.values.values().map(|value| value.readers));
        refill(
            &mut self.last_reads,
            dag.values.values().map(|value| value.last_read.expand().filter(|_| !value.outlives).into()),
        );
        for (value, last) in dag.values.values().zip(&self.last_reads) {
            if let Some(last) = last.expand() {
                self.changes[dag.reads[last].node.index()] -= value.size;
            }
        }
        // Where many values spill anyway, a few more are a fair price for loads in flight.
        let ceilings = self.changes.iter().scan(dag.at_entry, |demand, &change| {
            *demand += change;
            let spills = demand.vector > limit.vector + limit.vector / 8;
            Some(if spills { Demand { vector: demand.vector + limit.vector / 16, ..limit } } else { limit })
        });
        refill(&mut self.ceilings, ceilings);
    }

    #[inline]
    fn is_issued(&self, node: Node) -> bool {
        self.issued_at[node.index()] != NOT_ISSUED
    }

    /// When a node's inputs are there, or [`NOT_ISSUED`].
    #[inline]
    fn ready_time(&self, dag: &Dag, node: Node) -> u32 {
        let mut ready = if dag.nodes[node].kind == Kind::Matrix { self.matrix_unit_free } else { 0 };
        for edge in dag.predecessors(node) {
            let issued_at = self.issued_at[edge.from.index()];
            if issued_at == NOT_ISSUED {
                return NOT_ISSUED;
            }
            ready = ready.max(issued_at + u32::from(edge.latency));
        }
        ready
    }

    fn issue(&mut self, dag: &Dag, node: Node) {
        let data = &dag.nodes[node];
        let ready = self.ready_time(dag, node).max(self.now);
        self.issued_at[node.index()] = ready;
        if !data.kind.is_free() {
            self.now = ready + SLOT * data.insts.range().len() as u32;
        }
        if data.kind == Kind::Matrix {
            self.matrix_unit_free = ready + u32::from(data.latency);
        }
        self.order.push(node);
        self.changes[node.index()] = Demand::ZERO;
        self.demand += data.results;
        for value in dag.inputs(node) {
            self.readers_left[value.index()] -= 1;
            let last = self.last_reads[value.index()];
            if last.expand().is_some_and(|last| dag.reads[last].node == node) {
                let earlier = match self.readers_left[value.index()] {
                    0 => None,
                    _ => dag.reads_from(last).find(|&(_, reader)| !self.is_issued(reader)),
                };
                self.last_reads[value.index()] = earlier.map(|(read, _)| read).into();
                *earlier.map_or(&mut self.demand, |(_, reader)| &mut self.changes[reader.index()]) -=
                    dag.values[value].size;
            }
        }
        self.demands.push(self.demand);
    }

    /// Issues what is ready and fits, until `stalled` is ready.
    fn fill_stall_of(&mut self, dag: &Dag, stalled: Node) {
        let until = self.ready_time(dag, stalled);
        if until <= self.now || dag.nodes[stalled].kind.is_free() {
            return;
        }
        let stall = until - self.now;
        let is_matrix_stall = self.matrix_unit_free > self.now && stall > 2 * SLOT;
        let window = if is_matrix_stall { MATRIX_FILL_WINDOW } else { FILL_WINDOW.min(16 + stall as usize) };
        let (mut demand, mut peak) = (self.demand, self.demand);
        // An early result may be one part of a tuple, and then holds the place of all the parts.
        let limit = Demand { vector: self.limit.vector - self.limit.vector / 8, ..self.limit };
        for node in (self.turn..dag.nodes.len().min(stalled.index().max(self.turn) + window)).map(Node::new) {
            let kind = dag.nodes[node].kind;
            if self.is_issued(node) {
                continue;
            }
            let may_move = node != stalled && !matches!(kind, Kind::Handover | Kind::Barrier);
            let change = self.changes[node.index()];
            if may_move && self.ready_time(dag, node) <= self.now {
                let freed = dag.inputs(node).filter(|value| self.readers_left[value.index()] == 1);
                let growth = freed.fold(dag.nodes[node].results, |growth, value| growth - dag.values[value].size);
                if (peak + growth).fits(limit.max(peak)) {
                    self.issue(dag, node);
                    peak += growth;
                    if self.now >= until {
                        return;
                    }
                }
            } else if kind == Kind::Barrier {
                return;
            }
            demand += change;
            peak = peak.max(demand);
        }
    }

    /// Returns the turn and the time at either of which there is more to try.
    fn lift_loads(&mut self, dag: &Dag, loads: &mut impl Iterator<Item = Candidate>) -> (usize, u32) {
        let mut candidates = std::mem::take(&mut self.candidates);
        let (mut next_turn, mut next_time) = (usize::MAX, u32::MAX);
        let (mut index, mut kept) = (0, 0);
        while kept < LOADS_IN_VIEW {
            let Some(mut candidate) = candidates.get(index).copied().or_else(|| loads.next()) else { break };
            index += 1;
            if !self.is_issued(candidate.node) && self.turn >= candidate.turn && self.now >= candidate.time {
                self.feed_matrix_unit(dag);
                if !self.is_issued(candidate.node) {
                    self.try_lifting(dag, &mut candidate);
                }
            }
            if !self.is_issued(candidate.node) {
                if self.turn < candidate.turn {
                    next_turn = next_turn.min(candidate.turn);
                } else {
                    (next_turn, next_time) = (next_turn.min(candidate.node.index()), next_time.min(candidate.time));
                }
                match candidates.get_mut(kept) {
                    Some(slot) => *slot = candidate,
                    None => candidates.push(candidate),
                }
                kept += 1;
                index = index.max(kept);
            }
        }
        candidates.truncate(kept);
        self.candidates = candidates;
        (next_turn, next_time)
    }

    /// The matrix unit works alongside the others, so it is given the next instruction that it can take.
    #[inline]
    fn feed_matrix_unit(&mut self, dag: &Dag) {
        let (mut index, mut seen) = (self.products.len(), 0);
        while index > 0 && seen < PRODUCTS_IN_VIEW {
            index -= 1;
            let mut candidate = self.products[index];
            if !self.is_issued(candidate.node) && self.turn >= candidate.turn && self.now >= candidate.time {
                self.try_lifting(dag, &mut candidate);
                self.products[index] = candidate;
            }
            if self.is_issued(candidate.node) {
                self.products.remove(index);
            } else {
                seen += 1;
            }
        }
    }

    /// Issues the load, or notes when to try again.
    fn try_lifting(&mut self, dag: &Dag, candidate: &mut Candidate) {
        let mut chain = std::mem::take(&mut self.chain);
        chain.clear();
        let mut may_go = self.gather_chain(dag, candidate, &mut chain);
        if may_go && dag.nodes[candidate.node].kind == Kind::Matrix {
            let work = chain[1..].iter().filter(|&&node| !dag.nodes[node].kind.is_free()).count() as u32;
            candidate.time = self.matrix_unit_free.saturating_sub(SLOT * work);
            may_go = self.now >= candidate.time;
        }
        if may_go && let Some(crowded) = self.last_crowded_turn(dag, candidate.node, &chain) {
            (candidate.turn, may_go) = (crowded + 1, false);
        }
        chain.iter().for_each(|node| self.in_chain[node.index()] = false);
        if may_go {
            chain.sort_unstable();
            for &node in &chain {
                if !self.is_issued(node) {
                    if node == candidate.node && dag.nodes[node].kind == Kind::Matrix {
                        self.fill_stall_of(dag, node);
                    }
                    self.issue(dag, node);
                }
            }
        }
        self.chain = chain;
    }

    /// Collects the load and all that must go before it. Returns whether they can go now without a long stall.
    fn gather_chain(&mut self, dag: &Dag, candidate: &mut Candidate, chain: &mut Vec<Node>) -> bool {
        let load = candidate.node;
        chain.push(load);
        self.in_chain[load.index()] = true;
        let mut next = 0;
        while let Some(&node) = chain.get(next) {
            next += 1;
            for edge in dag.predecessors(node) {
                let (from, latency) = (edge.from, u32::from(edge.latency));
                if self.is_issued(from) {
                    let ready = self.issued_at[from.index()] + latency;
                    if ready > self.now + SHORT_STALL {
                        candidate.time = ready - SHORT_STALL;
                        return false;
                    }
                } else if matches!(dag.nodes[from].kind, Kind::Fence | Kind::Barrier) {
                    candidate.turn = from.index() + 1;
                    return false;
                } else if latency > SHORT_STALL + 2 * SLOT || dag.nodes[from].kind == Kind::Matrix {
                    candidate.time = self.now + latency;
                    return false;
                } else if !std::mem::replace(&mut self.in_chain[from.index()], true) {
                    chain.push(from);
                    if chain.len() > LONGEST_CHAIN {
                        candidate.turn = self.turn + (load.index() - self.turn).div_ceil(2).max(1);
                        return false;
                    }
                }
            }
        }
        true
    }

    /// The last turn before the load's own at which there would be too few registers if the chain went now.
    fn last_crowded_turn(&mut self, dag: &Dag, load: Node, chain: &[Node]) -> Option<usize> {
        let mut lifted = self.demand;
        for &node in chain {
            lifted += dag.nodes[node].results;
            for value in dag.inputs(node) {
                self.readers_left[value.index()] -= 1;
                if self.readers_left[value.index()] == 0 {
                    lifted -= dag.values[value].size;
                }
            }
        }
        chain.iter().flat_map(|&node| dag.inputs(node)).for_each(|value| self.readers_left[value.index()] += 1);
        let (mut in_order, mut crowded) = (self.demand, None);
        for turn in self.turn..load.index() {
            in_order += self.changes[turn];
            if !self.in_chain[turn] && self.issued_at[turn] == NOT_ISSUED {
                let before = lifted;
                lifted += self.changes[turn];
                let limit = self.ceilings[turn];
                if !lifted.fits(limit.max(in_order)) || !before.fits(limit.max(in_order - self.changes[turn])) {
                    crowded = Some(turn);
                }
            }
        }
        crowded
    }
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}
