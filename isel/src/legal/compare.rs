//! Integer comparisons and selects, simplified as they are built.

use super::{Alu, Builder, Like, Op, Ty};
use gcnc_frontend::ir::IntPredicate::{self, *};
use gcnc_frontend::ssa::Value;

impl Builder {
    /// The least and the greatest that a value may be.
    fn range(&self, value: Value, signed: bool) -> (i128, i128) {
        let (known, shift) = (self.known(value), 64 - self.ty(value).bits());
        match self.constant(value) {
            Some(bits) if signed => {
                (((bits << shift) as i64 >> shift).into(), ((bits << shift) as i64 >> shift).into())
            }
            Some(bits) => (bits.into(), bits.into()),
            None if !signed || self.is_natural(value) => (0, known.ones.into()),
            None => (-(1 << (known.signed_width - 1)), (1 << (known.signed_width - 1)) - 1),
        }
    }

    /// The outcome of a comparison, if it is always the same.
    pub(super) fn decide(&self, predicate: IntPredicate, a: Value, b: Value) -> Option<bool> {
        let ((a_least, a_most), (b_least, b_most)) =
            (self.range(a, predicate.is_signed()), self.range(b, predicate.is_signed()));
        let (less, greater) = (a != b && a_least < b_most, a != b && a_most > b_least);
        let equal = a_least <= b_most && b_least <= a_most;
        let (may_hold, may_fail) = match predicate {
            Eq => (equal, less || greater),
            Ne => (less || greater, equal),
            Ult | Slt => (less, equal || greater),
            Ule | Sle => (less || equal, greater),
            Ugt | Sgt => (greater, equal || less),
            Uge | Sge => (greater || equal, less),
        };
        (may_hold != may_fail).then_some(may_hold)
    }

    pub fn cmp(&self, predicate: IntPredicate, a: Value, b: impl Like) -> Value {
        let b = b.like(self, self.ty(a));
        if let Some(outcome) = self.decide(predicate, a, b) {
            return self.boolean(outcome);
        }
        if self.constant(a).is_some() {
            return self.cmp(predicate.swapped(), b, a);
        }
        let (x, y) = (self.known(a), self.known(b));
        if self.ty(a) == Ty::B64 {
            if (x.ones | y.ones) >> 32 == 0 {
                return self.cmp(predicate.unsigned(), self.low(a), self.low(b));
            }
            if x.signed_width.max(y.signed_width) <= 32 {
                return self.cmp(predicate, self.low(a), self.low(b));
            }
            let low_never_decides = match predicate {
                Ult | Slt | Uge | Sge => y.ones as u32 == 0,
                Ugt | Sgt | Ule | Sle => self.constant(b).is_some_and(|bits| bits as u32 == u32::MAX),
                Eq | Ne => (x.ones | y.ones) as u32 == 0,
            };
            if low_never_decides {
                return self.cmp(predicate, self.high(a), self.high(b));
            }
        }
        if let Some((condition, yes, no)) = self.constant_choice(a).filter(|_| self.constant(b).is_some()) {
            return self.select(condition, self.cmp(predicate, yes, b), self.cmp(predicate, no, b));
        }
        self.emit(Op::Cmp(predicate), Ty::Bool, &[a, b])
    }

    /// The operands of a select between two constants.
    fn constant_choice(&self, value: Value) -> Option<(Value, Value, Value)> {
        let (condition, yes, no) =
            (self.op(value) == Op::Select).then(|| (self.arg(value, 0), self.arg(value, 1), self.arg(value, 2)))?;
        self.constant(yes).and(self.constant(no)).map(|_| (condition, yes, no))
    }

    pub fn select(&self, condition: Value, yes: Value, no: impl Like) -> Value {
        let ty = self.ty(yes);
        let no = no.like(self, ty);
        if let Some(inverse) = self.negated(condition) {
            return self.select(inverse, no, yes);
        }
        match (self.constant(condition), ty) {
            (Some(outcome), _) => [no, yes][outcome as usize],
            _ if yes == no || self.is_undef(no) => yes,
            _ if self.is_undef(yes) => no,
            (_, Ty::Bool) => match (self.constant(yes), self.constant(no)) {
                (Some(1), _) => self.or(condition, no),
                (_, Some(1)) => self.or(self.not(condition), yes),
                _ => self.or(self.and(condition, yes), self.and(self.not(condition), no)),
            },
            (_, Ty::B32) => {
                self.as_min_max(condition, yes, no).unwrap_or_else(|| self.emit(Op::Select, ty, &[condition, yes, no]))
            }
            _ => {
                let words = self.words(yes).into_iter().zip(self.words(no));
                self.compose(&words.map(|(yes, no)| self.select(condition, yes, no)).collect::<super::Values>())
            }
        }
    }

    fn as_min_max(&self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        let Op::Cmp(predicate) = self.op(condition) else { return None };
        let predicate = match (self.arg(condition, 0), self.arg(condition, 1)) {
            compared if compared == (yes, no) => predicate,
            compared if compared == (no, yes) => predicate.swapped(),
            _ => return None,
        };
        let op = match predicate {
            Eq => return Some(no),
            Ne => return Some(yes),
            Ult | Ule => Alu::UMin,
            Ugt | Uge => Alu::UMax,
            Slt | Sle => Alu::SMin,
            Sgt | Sge => Alu::SMax,
        };
        Some(self.min_max(op, yes, no))
    }

    /// One of two dword constants.
    pub fn choose(&self, condition: Value, yes: impl Like, no: impl Like) -> Value {
        self.select(condition, yes.like(self, Ty::B32), no)
    }
}
