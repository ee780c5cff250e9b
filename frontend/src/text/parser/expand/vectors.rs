//! Vectors that are made from pieces of others, and questions about masks.

use crate::ir::{Aggregate, Cast, IntOp, IntPredicate, Intrinsic, Op, Type};
use crate::ssa::{Flags, Value};
use crate::text::parser::Parser;

impl Parser<'_> {
    /// `source` gives the vector and the index that each element comes from.
    pub(super) fn pick(&mut self, ty: Type, source: impl Fn(u32) -> (Value, u32)) -> Option<Value> {
        self.vector_of(ty, |this, index| {
            let (vector, position) = source(index);
            this.element(vector, position)
        })
    }

    pub(super) fn splice(&mut self, a: Value, b: Value, offset: i64, is_from_end: bool) -> Option<Value> {
        let ty = self.type_of(a);
        let len = ty.lanes();
        let distance = u32::try_from(offset.unsigned_abs()).ok().filter(|&distance| distance <= len)?;
        let start = if is_from_end || offset < 0 { len - distance } else { distance };
        self.pick(ty, |index| (if start + index < len { a } else { b }, (start + index) % len))
    }

    pub(super) fn subvector(&mut self, vector: Value, start: u32, ty: Type) -> Option<Value> {
        self.pick(ty, |index| (vector, start + index))
    }

    pub(super) fn with_subvector(&mut self, whole: Value, part: Value, start: u32) -> Option<Value> {
        let replaced = start..start + self.type_of(part).lanes();
        let source = |index| if replaced.contains(&index) { (part, index - start) } else { (whole, index) };
        self.pick(self.type_of(whole), source)
    }

    pub(super) fn interleave(&mut self, vectors: &[Value], ty: Type) -> Option<Value> {
        let count = vectors.len() as u32;
        self.pick(ty, |index| (vectors[(index % count) as usize], index / count))
    }

    pub(super) fn deinterleave(&mut self, vector: Value, ty: Type) -> Option<Value> {
        let Type::Aggregate(id) = ty else { return None };
        let Aggregate::Struct { fields, .. } = self.module.types.shape(id).clone() else { return None };
        let count = u32::from(u16::try_from(fields.len()).ok()?);
        let member = |(first, field)| self.pick(field, |index| (vector, first + index * count));
        let members: Vec<Value> = (0..).zip(fields).map(member).collect::<Option<_>>()?;
        Some(self.struct_of(ty, &members))
    }

    /// The chosen elements come first, and `rest` has those after them.
    pub(super) fn compress(&mut self, vector: Value, mask: Value, rest: Value) -> Option<Value> {
        let ty = self.type_of(vector);
        let mut result = rest;
        let mut count = self.integer(Type::I32, 0);
        for index in 0..ty.lanes() {
            let is_chosen = self.element(mask, index)?;
            let element = self.element(vector, index)?;
            let longer = self.emit(Op::InsertElement, ty, &[result, element, count]);
            result = self.select(is_chosen, longer, result);
            let one_more = self.cast(Cast::ZExt, is_chosen, Type::I32);
            count = self.int_op(IntOp::Add, count, one_more);
        }
        Some(result)
    }

    /// Element `i` says whether `first + i` is below `end`, in a sum that does not wrap.
    pub(super) fn active_lanes(&mut self, first: Value, end: Value, ty: Type) -> Option<Value> {
        let counter = self.type_of(first);
        let greatest = !u64::MAX.unbounded_shl(counter.bits());
        let count = self.emit(Op::Intrinsic(Intrinsic::UsubSat), counter, &[end, first]);
        self.vector_of(ty, |this, index| {
            let index = this.number(counter, greatest.min(index.into()))?;
            Some(this.emit(Op::ICmp(IntPredicate::Ult), Type::I1, &[index, count]))
        })
    }

    pub(super) fn trailing_zero_elements(&mut self, vector: Value, ty: Type) -> Option<Value> {
        let len = self.type_of(vector).lanes();
        let mut count = self.number(ty, len.into())?;
        for index in (0..len).rev() {
            let element = self.element(vector, index)?;
            let zero = self.number(self.type_of(element), 0)?;
            let is_set = self.emit(Op::ICmp(IntPredicate::Ne), Type::I1, &[element, zero]);
            let index = self.number(ty, index.into())?;
            count = self.select(is_set, index, count);
        }
        Some(count)
    }

    pub(super) fn vector_length(&mut self, count: Value, most: u32, ty: Type) -> Value {
        let wide = if self.type_of(count) == Type::I64 { count } else { self.cast(Cast::ZExt, count, Type::I64) };
        let most = self.integer(Type::I64, most.into());
        let length = self.emit(Op::Intrinsic(Intrinsic::Umin), Type::I64, &[wide, most]);
        self.cast(Cast::Trunc, length, ty)
    }

    /// Adds each run of `terms` that is as long as `sums`.
    pub(super) fn partial_sum(&mut self, add: Op, mut sums: Value, terms: Value, flags: Flags) -> Option<Value> {
        let ty = self.type_of(sums);
        for start in (0..self.type_of(terms).lanes()).step_by(ty.lanes() as usize) {
            let run = self.subvector(terms, start, ty)?;
            sums = self.emit_with(add, ty, &[sums, run], flags);
        }
        Some(sums)
    }
}
