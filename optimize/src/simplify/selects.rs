//! Rules for selects. One of conditions stays a select, as `and` and `or` would let poison through.

use super::Simplifier;
use gcnc_frontend::ir::Op;
use gcnc_frontend::ssa::Value;

impl Simplifier<'_> {
    pub(super) fn select(&mut self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        let ty = self.body[yes].ty;
        if let Some(holds) = self.splat(condition) {
            return Some(if holds != 0 { yes } else { no });
        }
        if yes == no || self.body[no].op == Op::Undef {
            return Some(yes);
        }
        if self.body[yes].op == Op::Undef {
            return Some(no);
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
