//! Makes each constant once, and computes with constants.

use super::{Inst, Key, Operands, Simplifier};
use crate::numbers::{Width, evaluate};
use gcnc_frontend::ir::{Cast, Intrinsic, Op, Scalar, Type};
use gcnc_frontend::ssa::Value;
use smallvec::{SmallVec, smallvec};

/// A longer vector is not folded, as each result would be another constant of that length.
pub const LONGEST_FOLDED: u32 = 64;

/// The element of a scalar or vector that the rules compute with: one of up to 64 bits, in a vector that is not long.
pub fn narrow_element(ty: Type) -> Option<Scalar> {
    ty.element().filter(|element| element.bits() <= 64 && ty.lanes() <= LONGEST_FOLDED)
}

impl Simplifier<'_> {
    pub(super) fn constant(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let key = Key { op, ty, args: Operands::from_slice(args) };
        let value = *self.numbered.entry(key).or_insert_with(|| self.body.make(op, ty, args));
        self.simplified[value] = value.into();
        value
    }

    /// What stands for a constant of the input. It recurses only as deep as constants may be nested.
    pub(super) fn intern_original(&mut self, value: Value) -> Value {
        let node = self.body[value];
        let mut args = Operands::from_slice(&self.body[node.args]);
        for arg in &mut args {
            *arg = self.operand(*arg);
        }
        let interned = match node.op {
            _ if args.is_empty() => *self.numbered.entry(Key { op: node.op, ty: node.ty, args }).or_insert(value),
            Op::Compose => self.constant(Op::Compose, node.ty, &args),
            // An expression is not numbered, since an instruction may have the same key.
            _ => value,
        };
        self.simplified[interned] = interned.into();
        self.simplified[value] = interned.into();
        interned
    }

    /// A scalar with the low bits of `bits`, or a vector of them.
    pub(super) fn number(&mut self, ty: Type, bits: u64) -> Value {
        let scalar = ty.element().map_or(ty, Type::Scalar);
        let element = self.constant(Op::Const(bits & Width(scalar.bits()).mask()), scalar, &[]);
        if ty == scalar { element } else { self.constant(Op::Compose, ty, &vec![element; ty.lanes() as usize]) }
    }

    pub(super) fn boolean(&mut self, holds: bool) -> Value {
        self.number(Type::I1, holds.into())
    }

    pub(super) fn zero(&mut self, ty: Type) -> Value {
        match ty {
            Type::Scalar(scalar) if scalar.bits() <= 64 => self.number(ty, 0),
            _ => self.constant(Op::Zero, ty, &[]),
        }
    }

    /// The bits of a scalar constant, or those that all the elements of a vector have.
    pub(super) fn splat(&self, value: Value) -> Option<u64> {
        match (self.body[value].op, self.body.args(value)) {
            (Op::Const(bits), _) => Some(bits),
            (Op::Zero, _) => narrow_element(self.body[value].ty).map(|_| 0),
            (Op::Compose, [first, rest @ ..]) if narrow_element(self.body[value].ty).is_some() => {
                self.body.unsigned(*first).filter(|_| rest.iter().all(|other| other == first))
            }
            _ => None,
        }
    }

    /// The bits of one element of a constant. A scalar stands for every element.
    pub(super) fn lane(&self, value: Value, lane: usize) -> Option<u64> {
        narrow_element(self.body[value].ty)?;
        match self.body[value].op {
            Op::Const(bits) => Some(bits),
            Op::Zero => Some(0),
            Op::Compose => self.body.unsigned(*self.body.args(value).get(lane)?),
            _ => None,
        }
    }

    /// A scalar or vector with these elements.
    pub(super) fn of_lanes(&mut self, ty: Type, lanes: &[u64]) -> Value {
        let Type::Vector(element, _) = ty else { return self.number(ty, lanes[0]) };
        let elements: Operands = lanes.iter().map(|&bits| self.number(Type::Scalar(element), bits)).collect();
        self.constant(Op::Compose, ty, &elements)
    }

    /// An operation that works element by element, on operands that are all constant.
    pub(super) fn fold_constants(&mut self, inst: Inst) -> Option<Value> {
        let first = self.body[*inst.args.first()?].ty;
        if inst.args.iter().any(|&arg| self.homes[arg].is_some()) || first.lanes() != inst.ty.lanes() {
            return None;
        }
        let from = narrow_element(first)?;
        let to = narrow_element(inst.ty)?;
        // The lanes' bits do not say where the sign of a tiny exponent is.
        if inst.op == Op::Intrinsic(Intrinsic::Ldexp) && narrow_element(self.body[inst.args[1]].ty)?.bits() < 8 {
            return None;
        }
        // A null pointer has other bits in another address space.
        if inst.op == Op::Cast(Cast::AddrSpace) {
            return None;
        }
        let mut lanes: SmallVec<[u64; 4]> = smallvec![];
        for lane in 0..inst.ty.lanes() as usize {
            let args: SmallVec<[u64; 4]> = inst.args.iter().map(|&arg| self.lane(arg, lane)).collect::<Option<_>>()?;
            lanes.push(evaluate(inst.op, from, to, &args)?);
        }
        Some(self.of_lanes(inst.ty, &lanes))
    }
}
