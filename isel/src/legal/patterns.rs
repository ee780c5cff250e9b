//! What the folds share: questions about how a value was made, and the last step of building one.

use super::{Alu, Builder, Like, Op, Value};

/// How many operations deep a fold may look, which keeps folding linear.
pub(super) const FOLD_DEPTH: u32 = 4;

impl Builder {
    /// The operands of `value` if it is this binary operation.
    #[inline]
    pub fn operands(&self, value: Value, op: Alu) -> Option<(Value, Value)> {
        let body = self.body();
        matches!(body[value].op, Op::Alu(own) if own == op).then(|| (body.args(value)[0], body.args(value)[1]))
    }

    /// The same, if the second is constant.
    #[inline]
    pub fn with_constant(&self, value: Value, op: Alu) -> Option<(Value, u64)> {
        let (first, second) = self.operands(value, op)?;
        Some((first, self.constant(second)?))
    }

    /// What `value` is the complement of.
    pub fn negated(&self, value: Value) -> Option<Value> {
        let (inner, bits) = self.with_constant(value, Alu::Xor)?;
        (bits == self.ty(value).mask()).then_some(inner)
    }

    /// Whether its sign bit is clear.
    pub fn is_natural(&self, value: Value) -> bool {
        self.known(value).width() < self.ty(value).bits()
    }

    /// The operands of a commutative operation in their one order: a constant second, and otherwise the older first.
    pub(super) fn ordered(&self, a: Value, b: impl Like) -> (Value, Value) {
        let b = b.like(self, self.ty(a));
        let rank = |value| (self.constant(value).is_some(), value);
        if rank(a) <= rank(b) { (a, b) } else { (b, a) }
    }

    /// A binary operation that no fold has improved on.
    pub(super) fn unfolded(&self, op: Alu, a: Value, b: Value) -> Value {
        self.unless_zero(self.emit(Op::Alu(op), self.ty(a), &[a, b]))
    }

    /// The constant zero, if no bit of `value` can be set.
    pub(super) fn unless_zero(&self, value: Value) -> Value {
        if self.known(value).ones == 0 { self.number(self.ty(value), 0) } else { value }
    }
}
