//! Rules for comparisons of integers.

use super::Simplifier;
use super::constants::narrow_element;
use super::ranges::{Range, width_of};
use crate::numbers::Width;
use gcnc_frontend::ir::{Cast, IntOp, IntPredicate, IntPredicate::*, Op, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};

impl Simplifier<'_> {
    fn comparison(&mut self, predicate: IntPredicate, a: Value, b: Value) -> Value {
        self.emit(Op::ICmp(predicate), self.body[a].ty.bools(), &[a, b])
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, a: Value, b: Value) -> Option<Value> {
        let ty = self.body[a].ty;
        let element = narrow_element(ty)?;
        if let Some(holds) = self.decide(predicate, a, b) {
            return Some(self.number(ty.bools(), holds.into()));
        }
        match (predicate, self.splat(b), self.body[a].op, self.body.args(a)) {
            (Eq | Ne, Some(bits), ..) if element == Scalar::Int(1) => {
                Some(if (predicate == Ne) == (bits == 0) { a } else { self.not(a) })
            }
            (Eq | Ne, Some(0), Op::Int(IntOp::Sub | IntOp::Xor), &[x, y]) => Some(self.comparison(predicate, x, y)),
            (_, None, Op::Int(IntOp::Add), _) if let Some([x, y]) = self.without_common_term(predicate, a, b) => {
                Some(self.comparison(predicate, x, y))
            }
            (_, Some(_), Op::Select, &[condition, yes, no]) if self.splat(yes).and(self.splat(no)).is_some() => {
                let [yes, no] = [yes, no].map(|choice| self.comparison(predicate, choice, b));
                Some(self.emit(Op::Select, ty.bools(), &[condition, yes, no]))
            }
            (_, _, Op::Cast(cast @ (Cast::ZExt | Cast::SExt)), &[narrow]) => {
                let Some(other) = self.before_extension(b, cast, narrow) else {
                    return self.as_dwords(predicate, a, b);
                };
                Some(self.comparison(if cast == Cast::ZExt { predicate.unsigned() } else { predicate }, narrow, other))
            }
            _ => self.as_dwords(predicate, a, b),
        }
    }

    /// Extending the sign keeps every order, so wide numbers that fit a dword compare as their dwords do.
    fn as_dwords(&mut self, predicate: IntPredicate, a: Value, b: Value) -> Option<Value> {
        let fits = |value: Value| self.range(value).is_some_and(|range| range.is_within(Range::all(Width(32))));
        if self.body[a].ty != Type::I64 || !fits(a) || !fits(b) {
            return None;
        }
        let [a, b] = [a, b].map(|wide| self.convert(Cast::Trunc, wide, Type::I32));
        Some(self.comparison(predicate, a, b))
    }

    /// The outcome, if it is always the same here.
    pub(super) fn decide(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        if a == b {
            return Some(Width(1).compare(predicate, 0, 0));
        }
        self.decide_by_ranges(predicate, a, b)
            .or_else(|| self.known_order(predicate, a, b))
            .or_else(|| self.decide_by_offsets(predicate, a, b))
            .or_else(|| self.decide_by_launch(predicate, a, b))
    }

    fn decide_by_ranges(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        let (of_a, of_b) = self.range(a).zip(self.range(b))?;
        let may_hold = |predicate: IntPredicate| {
            of_a.where_holds(predicate, of_b).and(of_b.where_holds(predicate.swapped(), of_a)).is_some()
        };
        (may_hold(predicate) != may_hold(predicate.inverse())).then(|| may_hold(predicate))
    }

    /// What two sums differ by, if that compares as they do.
    fn without_common_term(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<[Value; 2]> {
        let terms = |sum: Value| {
            self.operands_of(sum, Op::Int(IntOp::Add))
                .filter(|_| self.body[sum].flags.contains(keeping_order(predicate)))
        };
        match [terms(a)?, terms(b)?] {
            [[first, x], [second, y]] | [[x, first], [y, second]] if first == second => Some([x, y]),
            _ => None,
        }
    }

    /// Of two sums of one value and a constant.
    fn decide_by_offsets(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        let needed = keeping_order(predicate);
        let split = |value: Value| {
            self.with_constant(value, IntOp::Add)
                .filter(|_| self.body[value].flags.contains(needed))
                .unwrap_or((value, 0))
        };
        let [(x, first), (y, second)] = [a, b].map(split);
        let width = width_of(self.body[a].ty)?;
        (x == y).then(|| width.compare(predicate, first, second))
    }

    /// A value of the type of `like` that `cast` would extend to `wide`.
    fn before_extension(&mut self, wide: Value, cast: Cast, like: Value) -> Option<Value> {
        let ty = self.body[like].ty;
        let Some(bits) = self.splat(wide) else {
            return self.operand_of(wide, Op::Cast(cast)).filter(|&narrow| self.body[narrow].ty == ty);
        };
        let narrow = Width(narrow_element(ty)?.bits());
        let fits = match cast {
            Cast::ZExt => bits <= narrow.mask(),
            _ => narrow.holds_signed(Width(narrow_element(self.body[wide].ty)?.bits()).signed(bits).into()),
        };
        fits.then(|| self.number(ty, bits))
    }
}

/// The flags with which adding the same to two numbers does not change how they compare.
fn keeping_order(predicate: IntPredicate) -> Flags {
    match predicate {
        Eq | Ne => Flags::empty(),
        _ if predicate.is_signed() => Flags::NSW,
        _ => Flags::NUW,
    }
}
