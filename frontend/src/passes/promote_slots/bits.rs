//! Values as memory would hold them: cut into equal integers, and put together again.

use crate::ir::{Cast, Op, Scalar, Type};
use crate::passes::editing::Inserter;
use crate::ssa::Value;

/// The type of `count` integers of `bytes` bytes each.
fn granules(bytes: u64, count: usize) -> Type {
    let element = Scalar::Int(8 * bytes as u16);
    if count == 1 { Type::Scalar(element) } else { Type::Vector(element, count as u16) }
}

/// A type of the shape of `ty`, with integers in place of pointers.
fn without_pointers(ty: Type) -> Type {
    ty.addr_space().map_or(ty, |space| ty.with_element(Scalar::Int(space.pointer_bits() as u16)))
}

impl Inserter<'_> {
    /// The value that a load of type `to` would give after a store of `value`. Both types take the same number of
    /// bytes.
    pub(super) fn reinterpret(&mut self, mut value: Value, to: Type) -> Value {
        let from = self.body[value].ty;
        if from == to {
            return value;
        }
        value = self.cast(Cast::PtrToInt, value, without_pointers(from));
        if from.bits() != to.bits() {
            value = self.cast(Cast::Bitcast, value, Type::int(from.bits() as u16));
            let resize = if from.bits() < to.bits() { Cast::ZExt } else { Cast::Trunc };
            value = self.cast(resize, value, Type::int(to.bits() as u16));
        }
        value = self.cast(Cast::Bitcast, value, without_pointers(to));
        self.cast(Cast::IntToPtr, value, to)
    }

    /// Cuts a value into integers of `granule` bytes, lowest first.
    pub(super) fn explode(&mut self, value: Value, granule: u64) -> Vec<Value> {
        let count = (u64::from(self.body[value].ty.bits().div_ceil(8)) / granule) as usize;
        let whole = self.reinterpret(value, granules(granule, count));
        if count == 1 {
            return vec![whole];
        }
        let mut parts = Vec::with_capacity(count);
        for index in 0..count as u64 {
            let index = self.body.constant(Type::I32, index);
            parts.push(self.add(Op::ExtractElement, granules(granule, 1), &[whole, index]));
        }
        parts
    }

    /// Joins integers of one size, lowest first, into a value of type `to`.
    pub(super) fn implode(&mut self, parts: &[Value], to: Type) -> Value {
        let ty = granules(u64::from(self.body[parts[0]].ty.bits() / 8), parts.len());
        let mut whole = parts[0];
        if parts.len() > 1 {
            whole = self.body.make(Op::Undef, ty, &[]);
            for (index, &part) in (0..).zip(parts) {
                let index = self.body.constant(Type::I32, index);
                whole = self.add(Op::InsertElement, ty, &[whole, part, index]);
            }
        }
        self.reinterpret(whole, to)
    }

    /// A value with `byte` in each of its `size` bytes.
    pub(super) fn fill(&mut self, byte: Value, size: u64, ty: Type) -> Value {
        match self.body.unsigned(byte) {
            Some(bits) if matches!(ty, Type::Scalar(_)) && size <= 8 => {
                self.body.constant(ty, u64::from_le_bytes([bits as u8; 8]))
            }
            Some(0) => self.body.make(Op::Zero, ty, &[]),
            _ => self.implode(&vec![byte; size as usize], ty),
        }
    }
}
