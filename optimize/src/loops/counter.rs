//! A loop's counter, and the number of trips that its test allows.

use super::Frame;
use crate::numbers::Width;
use gcnc_frontend::ir::{Body, IntOp, IntPredicate, Op, Scalar, Type};
use gcnc_frontend::ssa::{Block, Flags, Nest, Value};

/// How many trips are tried of a counter that is shifted or multiplied. By then it has run out of bits.
const MOST_TRIED: u64 = 65;

/// A parameter of the header that one operation with a constant changes on each trip, and a test of it on each trip.
pub struct Counter {
    /// The block with the test, and the index of its edge out of the loop.
    pub block: Block,
    pub exit: usize,
    /// Its place among the header's parameters.
    pub position: usize,
    start: Value,
    op: IntOp,
    operand: u64,
    /// Whether the counter's sum is `nsw`.
    cannot_wrap: bool,
    /// Whether the test reads the changed value.
    tests_next: bool,
    /// The loop goes on while this holds of the counter and the bound.
    pub predicate: IntPredicate,
    pub bound: Value,
    pub width: Width,
}

impl Counter {
    /// Those of all the loop's tests.
    pub fn all(body: &Body, nest: &Nest, frame: Frame) -> impl Iterator<Item = Self> {
        let on_every_trip =
            nest.blocks_of(frame.id).iter().filter(move |&&block| nest.dominators.dominates(block, frame.latch));
        on_every_trip.filter_map(move |&block| {
            let exit = frame.exit_index(body, nest, block)?;
            let condition = body.condition(block)?;
            let (Op::ICmp(predicate), &[a, b]) = (body[condition].op, body.args(condition)) else { return None };
            let predicate = if exit == 0 { predicate.inverse() } else { predicate };
            let with = |tested, predicate, bound| Self::tested(body, frame, (block, exit), tested, predicate, bound);
            with(a, predicate, b).or_else(|| with(b, predicate.swapped(), a))
        })
    }

    fn tested(
        body: &Body,
        frame: Frame,
        (block, exit): (Block, usize),
        tested: Value,
        predicate: IntPredicate,
        bound: Value,
    ) -> Option<Self> {
        let Type::Scalar(Scalar::Int(bits @ 2..=64)) = body[tested].ty else { return None };
        let params = &body.blocks[frame.header].params;
        let tests_next = body[tested].op != Op::Param;
        let param = if tests_next { *body.args(tested).first()? } else { tested };
        let position = params.iter().position(|&own| own == param)?;
        let next = body[frame.back_edge(body).args][position];
        let (Op::Int(op), &[changed, operand]) = (body[next].op, body.args(next)) else { return None };
        (changed == param && (!tests_next || next == tested)).then_some(Self {
            block,
            exit,
            position,
            start: body[frame.entry_edge(body).args][position],
            op,
            operand: body.unsigned(operand)?,
            cannot_wrap: body[next].flags.contains(Flags::NSW),
            tests_next,
            predicate,
            bound,
            width: Width(bits.into()),
        })
    }

    /// What is added on each trip, if the loop goes on while the sum is below the bound.
    pub fn step_up_to_bound(&self) -> Option<u64> {
        let is_below = matches!(self.predicate, IntPredicate::Slt | IntPredicate::Ult);
        (self.op == IntOp::Add && self.tests_next && is_below).then_some(self.operand)
    }

    /// How often the test runs if nothing else ends the loop, where that is constant.
    pub fn trips(&self, body: &Body) -> Option<u64> {
        match (self.op, body.unsigned(self.start), body.unsigned(self.bound)) {
            (IntOp::Add, Some(start), Some(bound)) => self.trips_of_sum(start, bound),
            (IntOp::Add, None, None) => self.trips_around_base(body),
            (_, Some(start), Some(bound)) => self.trips_by_trying(start, bound),
            _ => None,
        }
    }

    fn trips_by_trying(&self, mut counter: u64, bound: u64) -> Option<u64> {
        for trips in 1..=MOST_TRIED {
            let next = self.width.compute(self.op, counter, self.operand)?;
            if !self.width.compare(self.predicate, if self.tests_next { next } else { counter }, bound) {
                return Some(trips);
            }
            counter = next;
        }
        None
    }

    /// As in `for (i = x - 1; i <= x + 1; i++)`. No sum wraps, so `x` may be taken for zero.
    fn trips_around_base(&self, body: &Body) -> Option<u64> {
        let split = |value: Value| match (body[value].op, body.args(value)) {
            (Op::Int(IntOp::Add), &[base, constant]) if body[value].flags.contains(Flags::NSW) => {
                body.unsigned(constant).map_or((value, 0), |constant| (base, constant))
            }
            _ => (value, 0),
        };
        let (base, start) = split(self.start);
        let (base_of_bound, bound) = split(self.bound);
        let holds_of_any = self.predicate == IntPredicate::Ne || self.predicate.is_signed() && self.cannot_wrap;
        let first = i128::from(self.width.signed(start)) + i128::from(self.width.signed(self.operand));
        if base == base_of_bound && holds_of_any && self.width.holds_signed(first) {
            self.trips_of_sum(start, bound)
        } else {
            None
        }
    }

    fn trips_of_sum(&self, start: u64, bound: u64) -> Option<u64> {
        use IntPredicate::*;
        let width = self.width;
        let is_signed = self.predicate.is_signed();
        let number = |bits: u64| if is_signed { i128::from(width.signed(bits)) } else { i128::from(bits) };
        let first = if self.tests_next { width.compute(IntOp::Add, start, self.operand)? } else { start };
        if !width.compare(self.predicate, first, bound) {
            return Some(1);
        }
        let step = i128::from(width.signed(self.operand));
        let distance = number(bound) - number(first);
        let steps = match self.predicate {
            Ne if step != 0 && distance % step == 0 => distance / step,
            Ult | Slt if step > 0 => (distance + step - 1) / step,
            Ugt | Sgt if step < 0 => (distance + step + 1) / step,
            Ule | Sle if step > 0 => distance / step + 1,
            Uge | Sge if step < 0 => distance / step + 1,
            _ => return None,
        };
        // The counter must not wrap on its way to the value that ends the loop.
        let last = number(first) + steps * step;
        if number(last as u64 & width.mask()) == last { u64::try_from(steps).ok()?.checked_add(1) } else { None }
    }
}
