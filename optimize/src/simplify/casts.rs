//! Rules for casts: pairs that undo each other, and work that C's promotions have made wider than it need be.

use super::Simplifier;
use super::constants::narrow_element;
use super::ranges::{Range, width_of};
use crate::numbers::Width;
use gcnc_frontend::ir::{AddrSpace, Cast, Cast::*, IntOp, Op, Type};
use gcnc_frontend::ssa::{Flags, Value};

impl Simplifier<'_> {
    pub(super) fn convert(&mut self, cast: Cast, value: Value, to: Type) -> Value {
        if self.body[value].ty == to { value } else { self.emit(Op::Cast(cast), to, &[value]) }
    }

    pub(super) fn cast(&mut self, cast: Cast, value: Value, to: Type) -> Option<Value> {
        let from = self.body[value].ty;
        match (cast, self.body[value].op) {
            (Bitcast, _) if from == to => Some(value),
            (Bitcast, Op::Undef) => Some(self.constant(Op::Undef, to, &[])),
            (Bitcast, Op::Zero) => Some(self.zero(to)),
            (_, Op::Cast(earlier)) if let Some(simpler) = self.two_casts(earlier, cast, value, to) => Some(simpler),
            (Trunc, Op::Int(op)) => self.narrowed(op, value, to),
            (FpTrunc, _) => self.narrowed_float(value, to),
            (SiToFp | UiToFp, _) => self.by_way_of_dword(cast, value, to),
            _ => None,
        }
    }

    fn two_casts(&mut self, first: Cast, second: Cast, middle: Value, to: Type) -> Option<Value> {
        let origin = self.body.args(middle)[0];
        let from = self.body[origin].ty;
        let through = self.body[middle].ty;
        let fits = |range: Range| self.range(origin).is_some_and(|own| own.is_within(range));
        let resizing = |extension| if to.bits() < from.bits() { Trunc } else { extension };
        let cast = match (first, second) {
            (Bitcast, Bitcast) | (Trunc, Trunc) | (ZExt, ZExt | SExt) | (SExt, SExt) | (FpExt, FpExt) => first,
            (ZExt | SExt, Trunc) => resizing(first),
            (Trunc, SExt) if fits(Range::all(width_of(through)?)) => resizing(SExt),
            (Trunc, ZExt) if fits(Range::up_to(width_of(through)?.mask().try_into().ok()?)) => resizing(ZExt),
            (FpExt, FpTrunc) if from == to => first,
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) if from == to && through.bits() == to.bits() => first,
            (Cast::AddrSpace, Cast::AddrSpace) if from == to && through.addr_space() == Some(AddrSpace::FLAT) => first,
            _ => return None,
        };
        Some(self.convert(cast, origin, to))
    }

    /// The low bits of an operation on values that were narrow, from those values.
    fn narrowed(&mut self, op: IntOp, value: Value, to: Type) -> Option<Value> {
        narrow_element(self.body[value].ty)?;
        let operands = self.operands_of(value, Op::Int(op))?;
        let was_narrow = |operand: Value| match self.body[operand].op {
            Op::Cast(ZExt | SExt) => self.body[self.body.args(operand)[0]].ty.bits() <= to.bits(),
            _ => self.splat(operand).is_some(),
        };
        let keeps_low_bits = matches!(op, IntOp::Add | IntOp::Sub | IntOp::Mul | IntOp::And | IntOp::Or | IntOp::Xor);
        if !keeps_low_bits || !operands.into_iter().all(was_narrow) {
            return None;
        }
        let [a, b] = operands.map(|operand| self.convert(Trunc, operand, to));
        Some(self.binary(op, a, b, Flags::empty()))
    }

    /// The hardware converts only dwords to floats.
    fn by_way_of_dword(&mut self, cast: Cast, value: Value, to: Type) -> Option<Value> {
        let range = self.range(value).filter(|_| self.body[value].ty.bits() > 32)?;
        let cast = match cast {
            _ if range.is_within(Range::up_to(u32::MAX.into())) => UiToFp,
            SiToFp if range.is_within(Range::all(Width(32))) => SiToFp,
            _ => return None,
        };
        let dword = self.convert(Trunc, value, Type::I32);
        Some(self.convert(cast, dword, to))
    }
}
