//! Unrolls a loop of one block whose number of trips is known only at run time.
//!
//! A new loop makes several trips at a time for as long as they are all due, and the old one makes the rest. Lanes may
//! then make one trip in different loops, so nothing in it may depend on other lanes.

use super::Frame;
use super::counter::Counter;
use crate::copier::Copier;
use crate::nature;
use gcnc_frontend::ir::{Body, IntOp, IntPredicate, Intrinsic, Op, Type};
use gcnc_frontend::passes::Inserter;
use gcnc_frontend::ssa::{Edge, Nest, Terminator, Unrolling};

const TRIPS_AT_A_TIME: u64 = 4;
/// A trip that costs more hides the wait for its loads well enough.
const MOST_COST: usize = 16;

pub struct Plan {
    frame: Frame,
    counter: Counter,
    /// How far the counter goes in all the trips of a group but one.
    reach: u64,
}

impl Plan {
    /// Only for a loop that loads and does not store, since only then can the loads of a group start together.
    pub fn of(body: &Body, nest: &Nest, frame: Frame) -> Option<Self> {
        let data = &body.blocks[frame.header];
        if frame.latch != frame.header || data.unrolling != Unrolling::default() {
            return None;
        }
        let ops = || data.insts.iter().map(|&inst| body[inst].op);
        let is_load = |op: Op| matches!(op, Op::Load(access) if access.is_plain());
        let only_loads = ops().any(is_load) && ops().all(|op| is_load(op) || nature::is_pure(op));
        let counter = Counter::all(body, nest, frame).next()?;
        let reach = counter.step_up_to_bound()?.checked_mul(TRIPS_AT_A_TIME - 1)?;
        let is_bound_fixed = data.values().all(|value| value != counter.bound);
        let fits = nature::block_cost(body, frame.header) <= MOST_COST && reach <= counter.width.most() as u64;
        (only_loads && is_bound_fixed && fits).then_some(Self { frame, counter, reach })
    }

    pub fn apply(&self, body: &mut Body, copier: &mut Copier) {
        let Frame { preheader, header, .. } = self.frame;
        let back = self.frame.back_index(body);
        let trips: Vec<_> = (0..TRIPS_AT_A_TIME).map(|_| copier.copy(body, &[header]).first).collect();
        let (&last, &first) = (&trips[trips.len() - 1], &trips[0]);
        for pair in trips.windows(2) {
            let test = &mut body.blocks[pair[0]].terminator;
            *test = Terminator { loc: test.loc, ..Terminator::jump(Edge { target: pair[1], ..test.edges[back] }) };
        }
        body.blocks[header].unrolling = Unrolling::Never;
        body.blocks[first].unrolling = Unrolling::Never;

        // A whole group is due while the counter is below `bound - reach`, or else below the least number.
        let Counter { predicate, bound, width, position, .. } = self.counter;
        let ty = body[bound].ty;
        let (max, least) = match predicate {
            IntPredicate::Slt => (Intrinsic::Smax, width.least() as u64),
            _ => (Intrinsic::Umax, 0),
        };
        let [reach, floor] = [self.reach, least + self.reach].map(|bits| body.constant(ty, bits & width.mask()));
        let loc = body.blocks[header].terminator.loc;
        let mut before = Inserter { body, block: preheader, loc };
        let raised = before.add(Op::Intrinsic(max), ty, &[bound, floor]);
        let limit = before.add(Op::Int(IntOp::Sub), ty, &[raised, reach]);

        for (block, index) in [(preheader, 0), (last, back)] {
            let args = body[body.blocks[block].terminator.edges[index].args].to_vec();
            let is_due = Inserter { body, block, loc }.add(Op::ICmp(predicate), Type::I1, &[args[position], limit]);
            let as_before = body.add_block();
            body.blocks[as_before].terminator = body.blocks[block].terminator.clone();
            let edges = [body.edge(first, &args), body.edge(as_before, &[])];
            body.set_branch(block, is_due, edges[0], edges[1]);
        }
    }
}
