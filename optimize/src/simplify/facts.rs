//! What the branches on the way to a block have shown.

use super::Simplifier;
use super::ranges::Range;
use gcnc_frontend::ir::{IntOp, IntPredicate, Op, Type};
use gcnc_frontend::ssa::{Block, Value};
use rustc_hash::FxHashMap;

/// How many parts of one condition are learnt from.
const MOST_PARTS: usize = 16;

/// Something that holds in all that a block dominates.
#[derive(Clone, Copy)]
struct Fact<T> {
    holds: T,
    within: Block,
}

/// Of each subject only the latest fact is kept.
#[derive(Default)]
pub struct Facts {
    truths: FxHashMap<Value, Fact<bool>>,
    orders: FxHashMap<[Value; 2], Fact<Orders>>,
    ranges: FxHashMap<Value, Fact<Range>>,
}

/// A set of the five ways in which two integers can stand to each other.
#[derive(Clone, Copy)]
struct Orders(u8);

impl Orders {
    const EQUAL: u8 = 1;
    const LESS_BOTH_WAYS: u8 = 1 << 1;
    const LESS_IF_SIGNED: u8 = 1 << 2;
    const LESS_IF_UNSIGNED: u8 = 1 << 3;
    const ALL: u8 = 0b11111;

    fn of(predicate: IntPredicate) -> Self {
        use IntPredicate::*;
        Self(match predicate {
            Eq => Self::EQUAL,
            Slt => Self::LESS_BOTH_WAYS | Self::LESS_IF_SIGNED,
            Ult => Self::LESS_BOTH_WAYS | Self::LESS_IF_UNSIGNED,
            Sle => Self::of(Slt).0 | Self::EQUAL,
            Ule => Self::of(Ult).0 | Self::EQUAL,
            Ne | Sge | Uge | Sgt | Ugt => Self::ALL & !Self::of(predicate.inverse()).0,
        })
    }
}

/// A comparison with its operands in order.
fn oriented(predicate: IntPredicate, a: Value, b: Value) -> ([Value; 2], Orders) {
    if a < b { ([a, b], Orders::of(predicate)) } else { ([b, a], Orders::of(predicate.swapped())) }
}

impl Simplifier<'_> {
    fn here<T: Copy>(&self, fact: Option<&Fact<T>>) -> Option<T> {
        fact.filter(|fact| self.nest.dominators.dominates(fact.within, self.block)).map(|fact| fact.holds)
    }

    /// Notes that the current block is entered only where `condition` is `holds`.
    pub(super) fn learn(&mut self, condition: Value, holds: bool) {
        // It need not be so in the lanes that have gone the other way.
        if self.context.uses_inactive_lanes {
            return;
        }
        let mut parts = vec![(condition, holds)];
        for _ in 0..MOST_PARTS {
            let Some((condition, holds)) = parts.pop() else { break };
            if self.homes[condition].is_none() {
                continue;
            }
            self.facts.truths.insert(condition, Fact { holds, within: self.block });
            match (self.body[condition].op, self.body.args(condition), holds) {
                (Op::ICmp(predicate), &[a, b], _) => {
                    self.learn_order(if holds { predicate } else { predicate.inverse() }, a, b)
                }
                (Op::Int(IntOp::And), &[a, b], true) | (Op::Int(IntOp::Or), &[a, b], false) => {
                    parts.extend([(a, holds), (b, holds)])
                }
                (Op::Select, &[a, b, no], true) if self.splat(no) == Some(0) => parts.extend([(a, true), (b, true)]),
                (Op::Select, &[a, yes, b], false) if self.splat(yes) == Some(1) => {
                    parts.extend([(a, false), (b, false)])
                }
                _ => parts.extend(self.negated(condition).map(|opposite| (opposite, !holds))),
            }
        }
    }

    fn learn_order(&mut self, predicate: IntPredicate, a: Value, b: Value) {
        let within = self.block;
        let (pair, orders) = oriented(predicate, a, b);
        let earlier = self.here(self.facts.orders.get(&pair)).map_or(Orders::ALL, |earlier| earlier.0);
        self.facts.orders.insert(pair, Fact { holds: Orders(orders.0 & earlier), within });
        let Some((of_a, of_b)) = self.range(a).zip(self.range(b)) else { return };
        for (value, own, predicate, other) in [(a, of_a, predicate, of_b), (b, of_b, predicate.swapped(), of_a)] {
            if let Some(holds) = own.where_holds(predicate, other).filter(|&narrower| narrower != own) {
                self.facts.ranges.insert(value, Fact { holds, within });
            }
        }
    }

    pub(super) fn known_truth(&self, value: Value) -> Option<bool> {
        if self.body[value].ty != Type::I1 || self.facts.truths.is_empty() {
            return None;
        }
        self.here(self.facts.truths.get(&value))
    }

    pub(super) fn known_order(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        let (pair, Orders(asked)) = oriented(predicate, a, b);
        let Orders(possible) = self.here(self.facts.orders.get(&pair))?;
        (possible & asked == 0 || possible & !asked == 0).then_some(possible & asked != 0)
    }

    pub(super) fn known_range(&self, value: Value) -> Option<Range> {
        self.here(self.facts.ranges.get(&value))
    }
}
