//! Integer comparisons and selects, simplified as they are built.

use super::{Alu, Builder, Like, Op, Ty, Value, Values};
use gcnc_frontend::ir::IntPredicate::{self, *};

/// What a value may be, as a signed or as an unsigned number.
struct Range {
    least: i128,
    most: i128,
}

impl Builder {
    fn range(&self, value: Value, signed: bool) -> Range {
        let known = self.known(value);
        if let Some(bits) = self.constant(value) {
            let exact = if signed { self.ty(value).signed(bits).into() } else { bits.into() };
            return Range { least: exact, most: exact };
        }
        if !signed || self.is_natural(value) {
            return Range { least: 0, most: known.ones.into() };
        }
        let bound = 1 << (known.signed_width - 1);
        Range { least: -bound, most: bound - 1 }
    }

    /// The outcome of a comparison, if it is always the same.
    pub(super) fn decide(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        let x = self.range(a, predicate.is_signed());
        let y = self.range(b, predicate.is_signed());
        let may_be_less = a != b && x.least < y.most;
        let may_be_greater = a != b && x.most > y.least;
        let may_be_equal = x.least <= y.most && y.least <= x.most;
        let may_hold = |predicate| match predicate {
            Eq => may_be_equal,
            Ne => may_be_less || may_be_greater,
            Ult | Slt => may_be_less,
            Ule | Sle => may_be_less || may_be_equal,
            Ugt | Sgt => may_be_greater,
            Uge | Sge => may_be_greater || may_be_equal,
        };
        (may_hold(predicate) != may_hold(predicate.inverse())).then_some(may_hold(predicate))
    }

    pub fn cmp(&self, predicate: IntPredicate, a: Value, b: impl Like) -> Value {
        let b = b.like(self, self.ty(a));
        if let Some(outcome) = self.decide(predicate, a, b) {
            return self.boolean(outcome);
        }
        if self.constant(a).is_some() {
            return self.cmp(predicate.swapped(), b, a);
        }
        if self.ty(a) == Ty::B64
            && let Some(narrower) = self.cmp_one_half(predicate, a, b)
        {
            return narrower;
        }
        if self.constant(b).is_some()
            && let Some([condition, yes, no]) = self.constant_choice(a)
        {
            return self.select(condition, self.cmp(predicate, yes, b), self.cmp(predicate, no, b));
        }
        self.emit(Op::Cmp(predicate), Ty::Bool, &[a, b])
    }

    /// A 64-bit comparison that only the low halves, or only the high ones, decide.
    fn cmp_one_half(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<Value> {
        let both = self.known(a).either(self.known(b));
        if both.width() <= 32 {
            return Some(self.cmp(predicate.unsigned(), self.low(a), self.low(b)));
        }
        if both.signed_width <= 32 {
            return Some(self.cmp(predicate, self.low(a), self.low(b)));
        }
        let low_never_decides = match predicate {
            Ult | Slt | Uge | Sge => self.known(b).is_low_half_zero(),
            Ugt | Sgt | Ule | Sle => self.constant(b).is_some_and(|bits| bits as u32 == u32::MAX),
            Eq | Ne => both.is_low_half_zero(),
        };
        low_never_decides.then(|| self.cmp(predicate, self.high(a), self.high(b)))
    }

    /// The operands of a select between two constants.
    pub fn constant_choice(&self, value: Value) -> Option<[Value; 3]> {
        if self.op(value) != Op::Select {
            return None;
        }
        let [condition, yes, no] = [0, 1, 2].map(|index| self.arg(value, index));
        (self.constant(yes).is_some() && self.constant(no).is_some()).then_some([condition, yes, no])
    }

    pub fn select(&self, condition: Value, yes: Value, no: impl Like) -> Value {
        let ty = self.ty(yes);
        let no = no.like(self, ty);
        if let Some(inverse) = self.negated(condition) {
            return self.select(inverse, no, yes);
        }
        match (self.constant(condition), ty) {
            (Some(0), _) => no,
            (Some(_), _) => yes,
            _ if yes == no || self.is_undef(no) => yes,
            _ if self.is_undef(yes) => no,
            (_, Ty::Bool) => self.select_boolean(condition, yes, no),
            (_, Ty::B32) => {
                self.as_min_max(condition, yes, no).unwrap_or_else(|| self.emit(Op::Select, ty, &[condition, yes, no]))
            }
            _ => self.compose(&self.select_each(condition, &self.words(yes), &self.words(no))),
        }
    }

    pub fn select_each(&self, condition: Value, yes: &[Value], no: &[Value]) -> Values {
        yes.iter().zip(no).map(|(&yes, &no)| self.select(condition, yes, no)).collect()
    }

    fn select_boolean(&self, condition: Value, yes: Value, no: Value) -> Value {
        match (self.constant(yes), self.constant(no)) {
            (Some(1), _) => self.or(condition, no),
            (_, Some(1)) => self.or(self.not(condition), yes),
            _ => self.or(self.and(condition, yes), self.and(self.not(condition), no)),
        }
    }

    /// A select between the two values that its condition compares.
    fn as_min_max(&self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        let Op::Cmp(predicate) = self.op(condition) else { return None };
        let predicate = match (self.arg(condition, 0), self.arg(condition, 1)) {
            compared if compared == (yes, no) => predicate,
            compared if compared == (no, yes) => predicate.swapped(),
            _ => return None,
        };
        Some(match predicate {
            Eq => no,
            Ne => yes,
            Ult | Ule => self.min_max(Alu::UMin, yes, no),
            Ugt | Uge => self.min_max(Alu::UMax, yes, no),
            Slt | Sle => self.min_max(Alu::SMin, yes, no),
            Sgt | Sge => self.min_max(Alu::SMax, yes, no),
        })
    }

    /// One of two dword constants.
    pub fn choose(&self, condition: Value, yes: impl Like, no: impl Like) -> Value {
        self.select(condition, yes.like(self, Ty::B32), no)
    }

    /// Whether the lowest bit is set.
    pub fn is_odd(&self, value: Value) -> Value {
        self.cmp(Ne, self.and(value, 1), 0)
    }
}
