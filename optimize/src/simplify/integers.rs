//! Rules for integers and for the arithmetic of addresses. A constant operand comes last where it can.

use super::Simplifier;
use super::constants::narrow_element;
use super::ranges::Range;
use crate::numbers::Width;
use gcnc_frontend::ir::{IntOp, IntOp::*, IntPredicate, Intrinsic, Op, Type};
use gcnc_frontend::ssa::{Flags, Value};

impl Simplifier<'_> {
    pub(super) fn binary(&mut self, op: IntOp, a: Value, b: Value, flags: Flags) -> Value {
        self.emit_with(Op::Int(op), self.body[a].ty, &[a, b], flags)
    }

    fn binary_with(&mut self, op: IntOp, a: Value, bits: u64, flags: Flags) -> Value {
        let b = self.number(self.body[a].ty, bits);
        self.binary(op, a, b, flags)
    }

    /// The operands of a value, if it is such an operation with a constant.
    pub(super) fn with_constant(&self, value: Value, op: IntOp) -> Option<(Value, u64)> {
        let [a, b] = self.operands_of(value, Op::Int(op))?;
        Some((a, self.splat(b)?))
    }

    /// The opposite of a condition.
    pub(super) fn not(&mut self, condition: Value) -> Value {
        self.binary_with(Xor, condition, 1, Flags::empty())
    }

    /// What a condition is the opposite of.
    pub(super) fn negated(&self, condition: Value) -> Option<Value> {
        self.with_constant(condition, Xor).filter(|&(_, bits)| bits == 1).map(|(opposite, _)| opposite)
    }

    pub(super) fn integer(&mut self, op: IntOp, a: Value, b: Value, flags: Flags) -> Option<Value> {
        let ty = self.body[a].ty;
        let width = Width(narrow_element(ty)?.bits());
        if let Some(bits) = self.splat(b)
            && let Some(simpler) = self.by_constant(op, width, a, bits, flags)
        {
            return Some(simpler);
        }
        let are_natural = self.is_natural(a) && self.is_natural(b);
        match op {
            Sub | Xor if a == b => Some(self.number(ty, 0)),
            And | Or if a == b => Some(a),
            Shl | LShr | AShr if self.splat(a) == Some(0) => Some(a),
            Add => self.without_term(a, b).or_else(|| self.without_term(b, a)),
            Sub => self.difference(a, b, width),
            SDiv if are_natural => Some(self.binary(UDiv, a, b, flags)),
            SRem if are_natural => Some(self.binary(URem, a, b, flags)),
            AShr if self.is_natural(a) => Some(self.binary(LShr, a, b, flags)),
            URem if are_natural && self.range(a)?.most < self.range(b)?.least => Some(a),
            _ => None,
        }
    }

    fn by_constant(&mut self, op: IntOp, width: Width, a: Value, bits: u64, flags: Flags) -> Option<Value> {
        let ty = self.body[a].ty;
        let is_all_ones = bits == width.mask();
        Some(match (op, bits) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, 0) | (Mul | UDiv | SDiv, 1) => a,
            (Mul | And, 0) | (URem | SRem, 1) => self.number(ty, 0),
            (Or, _) if is_all_ones => self.number(ty, bits),
            (And, _) if is_all_ones || self.is_below_mask(a, bits) => a,
            (Sub, _) => {
                let can_negate = width.signed(bits) != width.least();
                self.binary_with(
                    Add,
                    a,
                    bits.wrapping_neg(),
                    if can_negate { flags & Flags::NSW } else { Flags::empty() },
                )
            }
            (Xor, 1) if let Some(inverse) = self.inverse_comparison(a) => inverse,
            (Add | Mul | And | Or | Xor, _) => {
                let (inner, earlier) = self.with_constant(a, op)?;
                let kept = flags & self.body[a].flags & promises_kept(op, width, earlier, bits);
                self.binary_with(op, inner, width.compute(op, earlier, bits)?, kept)
            }
            (LShr | AShr, _) => {
                let (inner, _) = self.with_constant(a, Shl).filter(|&(_, up)| up == bits)?;
                let loses_nothing = if op == LShr { Flags::NUW } else { Flags::NSW };
                self.body[a].flags.contains(loses_nothing).then_some(inner)?
            }
            _ => return None,
        })
    }

    fn is_below_mask(&self, value: Value, mask: u64) -> bool {
        let low_ones = i64::MAX >> (63 - mask.trailing_ones().min(63));
        self.range(value).is_some_and(|range| range.is_within(Range::up_to(low_ones)))
    }

    fn inverse_comparison(&mut self, value: Value) -> Option<Value> {
        let node = self.body[value];
        let inverse = match node.op {
            Op::ICmp(predicate) => Op::ICmp(predicate.inverse()),
            Op::FCmp(predicate) => Op::FCmp(predicate.complement()),
            _ => return None,
        };
        let args = self.operands_of(value, node.op)?;
        Some(self.emit_with(inverse, node.ty, &args, node.flags))
    }

    /// `(x - y) + y`, and `(0 - x) + y`.
    fn without_term(&mut self, difference: Value, term: Value) -> Option<Value> {
        let [x, y] = self.operands_of(difference, Op::Int(Sub))?;
        match self.splat(x) {
            _ if y == term => Some(x),
            Some(0) if self.splat(term).is_none() => Some(self.binary(Sub, term, y, Flags::empty())),
            _ => None,
        }
    }

    fn difference(&mut self, a: Value, b: Value, width: Width) -> Option<Value> {
        match self.operands_of(a, Op::Int(Add)) {
            Some([x, y]) if y == b => return Some(x),
            Some([x, y]) if x == b => return Some(y),
            _ => {}
        }
        let (x, first) = self.with_constant(a, Add).unwrap_or((a, 0));
        let (y, second) = self.with_constant(b, Add).unwrap_or((b, 0));
        if x == y {
            return Some(self.number(self.body[a].ty, width.compute(Sub, first, second)?));
        }
        self.operands_of(b, Op::Int(Sub)).filter(|&[x, _]| x == a).map(|[_, y]| y)
    }

    /// A minimum or maximum whose choice is known.
    pub(super) fn extreme(&mut self, intrinsic: Intrinsic, args: &[Value]) -> Option<Value> {
        let prefers_first = match intrinsic {
            Intrinsic::Smin => IntPredicate::Sle,
            Intrinsic::Smax => IntPredicate::Sge,
            Intrinsic::Umin => IntPredicate::Ule,
            Intrinsic::Umax => IntPredicate::Uge,
            _ => return None,
        };
        let &[a, b] = args else { return None };
        let is_sure = |a, b| self.decide(prefers_first, a, b) == Some(true);
        if is_sure(a, b) { Some(a) } else { is_sure(b, a).then_some(b) }
    }

    /// `base + index * stride`
    pub(super) fn offset(&mut self, base: Value, index: Value, stride: u64, flags: Flags) -> Option<Value> {
        if self.splat(index) == Some(0) {
            return Some(base);
        }
        let Op::Gep { stride: earlier_stride } = self.body[base].op else { return None };
        let [origin, earlier] = self.operands_of(base, self.body[base].op)?;
        let ty = self.body[base].ty;
        let index_type: Type = ty.addr_space()?.index_type();
        let bytes = |index, stride| Some(i128::from(self.body.signed(index)?) * i128::from(stride));
        let sum = bytes(index, stride)?.checked_add(bytes(earlier, earlier_stride)?)?;
        let fits = Width(index_type.bits()).holds_signed(sum);
        let kept = if fits { flags & self.body[base].flags & Flags::IN_BOUNDS } else { Flags::empty() };
        let sum = self.number(index_type, sum as u64);
        Some(self.emit_with(Op::Gep { stride: 1 }, ty, &[origin, sum], kept))
    }
}

/// The flags of `(x op a) op b` that also hold of `x op (a op b)`.
fn promises_kept(op: IntOp, width: Width, a: u64, b: u64) -> Flags {
    let [x, y] = [a, b].map(|bits| i128::from(width.signed(bits)));
    match op {
        Add if width.holds_signed(x + y) => Flags::NUW | Flags::NSW,
        Mul if width.holds_signed(x * y) => Flags::NUW | Flags::NSW,
        Add | Mul => Flags::NUW,
        _ => Flags::DISJOINT,
    }
}
