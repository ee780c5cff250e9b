//! The intrinsics that no processor has instructions for, written out in simpler operations as they are read.
//!
//! Each expansion gives `None` for arguments that it cannot even take apart. Their types are left to the verifier.

mod masked;
mod numbers;
mod predicated;
mod vectors;

pub use masked::Addressing;
pub use numbers::FixedPoint;
pub use predicated::Predicated;

use super::Parser;
use super::calls::Arguments;
use crate::ir::{Cast, IntOp, Op, Scalar, Type};
use crate::ssa::{Flags, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Expansion {
    MaskedLoad(Addressing),
    MaskedStore(Addressing),
    Predicated(Predicated),

    Reverse,
    /// A negative offset counts from the first vector's end.
    Splice,
    SpliceRight,
    Extract,
    Insert,
    Interleave,
    Deinterleave,
    Compress,
    Steps,
    ActiveLanes,
    TrailingZeroElements,
    VectorLength,
    /// With the addition to use.
    PartialSum(Op),

    FixedPoint(FixedPoint),
    CarrylessProduct,
    SinCos,
    GetRounding,
    SetRounding,
    LoadRelative,
    Constant(u64),

    QuadAbs,
    QuadCopysign,
    StartArguments,
    CopyArguments,
}

impl Parser<'_> {
    pub(super) fn expand(&mut self, expansion: Expansion, call: &Arguments, ty: Type, flags: Flags) -> Option<Value> {
        use Expansion::*;
        match (expansion, &call.values[..]) {
            (MaskedLoad(addressing), _) => self.masked_load(addressing, call, ty),
            (MaskedStore(addressing), _) => self.masked_store(addressing, call),
            (Predicated(operation), _) => self.predicated(operation, call, ty, flags),

            (Reverse, &[vector]) => self.pick(ty, |index| (vector, ty.lanes() - 1 - index)),
            (Splice, &[a, b, offset]) => self.splice(a, b, self.function.body.signed(offset)?, false),
            (SpliceRight, &[a, b, offset]) => self.splice(a, b, self.function.body.signed(offset)?, true),
            (Extract, &[vector, start]) => self.subvector(vector, self.position(start)?, ty),
            (Insert, &[whole, part, start]) => self.with_subvector(whole, part, self.position(start)?),
            (Interleave, vectors @ [_, _, ..]) => self.interleave(vectors, ty),
            (Deinterleave, &[vector]) => self.deinterleave(vector, ty),
            (Compress, &[vector, mask, rest]) => self.compress(vector, mask, rest),
            (Steps, []) => self.vector_of(ty, |this, index| this.number(Type::Scalar(ty.element()?), index.into())),
            (ActiveLanes, &[first, end]) => self.active_lanes(first, end, ty),
            (TrailingZeroElements, &[vector, _]) => self.trailing_zero_elements(vector, ty),
            (VectorLength, &[count, most, _]) => Some(self.vector_length(count, self.position(most)?, ty)),
            (PartialSum(add), &[sums, terms]) => self.partial_sum(add, sums, terms, flags),

            (FixedPoint(kind), &[a, b, scale]) => self.fixed_point(kind, a, b, self.position(scale)?),
            (CarrylessProduct, &[a, b]) => self.carryless_product(a, b),
            (SinCos, &[angle]) => Some(self.sin_and_cos(angle, ty, flags)),
            (GetRounding, []) => Some(self.get_rounding()),
            (SetRounding, &[mode]) => Some(self.set_rounding(mode)),
            (LoadRelative, &[base, offset]) => Some(self.load_relative(base, offset)),
            (Constant(value), _) => self.number(ty, value),

            (QuadAbs, &[value]) => Some(self.quad_magnitude(value)),
            (QuadCopysign, &[value, sign]) => Some(self.quad_with_sign(value, sign)),
            (StartArguments, &[list]) => self.start_arguments(list),
            (CopyArguments, &[to, from]) => Some(self.copy_arguments(to, from)),
            _ => None,
        }
    }

    /// A constant index or count. The bound is beyond every vector and integer, and keeps sums from overflowing.
    fn position(&self, value: Value) -> Option<u32> {
        u16::try_from(self.function.body.unsigned(value)?).ok().map(u32::from)
    }

    /// A constant of any integer type, in each element if that is a vector.
    fn number(&mut self, ty: Type, value: u64) -> Option<Value> {
        let element @ Scalar::Int(bits) = ty.element()? else { return None };
        let parts: Vec<Value> = match ty {
            Type::Vector(_, len) => vec![self.number(Type::Scalar(element), value)?; len.into()],
            _ if bits <= 64 => return Some(self.integer(ty, value)),
            _ => {
                (0..bits.div_ceil(64)).map(|limb| self.integer(Type::I64, if limb == 0 { value } else { 0 })).collect()
            }
        };
        Some(self.function.body.make(Op::Compose, ty, &parts))
    }

    pub(super) fn int_op(&mut self, op: IntOp, a: Value, b: Value) -> Value {
        self.emit(Op::Int(op), self.type_of(a), &[a, b])
    }

    fn cast(&mut self, cast: Cast, value: Value, ty: Type) -> Value {
        self.emit(Op::Cast(cast), ty, &[value])
    }

    fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        self.emit(Op::Select, self.type_of(a), &[condition, a, b])
    }

    fn element(&mut self, vector: Value, index: u32) -> Option<Value> {
        let body = &self.function.body;
        let Type::Vector(element, len) = body[vector].ty else { return None };
        match body[vector].op {
            _ if index >= len.into() => None,
            Op::Compose => Some(body.args(vector)[index as usize]),
            Op::Zero => Some(self.zero(Type::Scalar(element), self.function.loc)),
            _ => {
                let index = self.integer(Type::I32, index.into());
                Some(self.emit(Op::ExtractElement, Type::Scalar(element), &[vector, index]))
            }
        }
    }

    fn vector_of(&mut self, ty: Type, mut element: impl FnMut(&mut Self, u32) -> Option<Value>) -> Option<Value> {
        let Type::Vector(_, len) = ty else { return None };
        let mut vector = self.zero(ty, self.function.loc);
        for index in 0..len.into() {
            let args = [vector, element(self, index)?, self.integer(Type::I32, index.into())];
            vector = self.emit(Op::InsertElement, ty, &args);
        }
        Some(vector)
    }

    fn struct_of(&mut self, ty: Type, members: &[Value]) -> Value {
        let empty = self.leaf(Op::Undef, ty, self.function.loc);
        (0..)
            .zip(members)
            .fold(empty, |whole, (index, &member)| self.emit(Op::InsertValue(index), ty, &[whole, member]))
    }
}
