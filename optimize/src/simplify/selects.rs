//! Rules for selects. One of conditions stays a select, as `and` and `or` would let poison through.

use super::Simplifier;
use gcnc_frontend::ir::{Op, Scalar};
use gcnc_frontend::ssa::Value;

impl Simplifier<'_> {
    /// Only the rules for integers rest on a value's promises. An undefined integer is some number, and so cannot be
    /// replaced by one that may have broken its own.
    pub(super) fn may_be_poison(&self, value: Value) -> bool {
        self.homes[value].is_some() && matches!(self.body[value].ty.element(), Some(Scalar::Int(_)))
    }

    pub(super) fn select(&mut self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        let ty = self.body[yes].ty;
        if let Some(holds) = self.splat(condition) {
            return Some(if holds != 0 { yes } else { no });
        }
        if yes == no {
            return Some(yes);
        }
        for (kept, other) in [(yes, no), (no, yes)] {
            if self.body[other].op == Op::Undef {
                return Some(if self.may_be_poison(kept) { self.emit(Op::Freeze, ty, &[kept]) } else { kept });
            }
        }
        if let Some(opposite) = self.negated(condition) {
            return Some(self.emit(Op::Select, ty, &[opposite, no, yes]));
        }
        match (self.splat(yes), self.splat(no)) {
            (Some(1), Some(0)) if ty == self.body[condition].ty => return Some(condition),
            (Some(0), Some(1)) if ty == self.body[condition].ty => return Some(self.not(condition)),
            _ => {}
        }
        for (side, choice) in [yes, no].into_iter().enumerate() {
            let other = 1 - side;
            if self.joined.get(&choice).is_some_and(|&(by, args)| by == condition && args[other] == [yes, no][other]) {
                return Some(choice);
            }
        }
        let choice_of = |value: Value, position: usize| {
            let is_same_choice = self.operand_of(value, Op::Select) == Some(condition);
            if is_same_choice { self.body.args(value)[position] } else { value }
        };
        let choices = [choice_of(yes, 1), choice_of(no, 2)];
        (choices != [yes, no]).then(|| self.emit(Op::Select, ty, &[condition, choices[0], choices[1]]))
    }
}
