//! How a source value is taken apart.
//!
//! An `i1` is a boolean, a scalar of up to 32 bits a dword, and anything wider one or more 64-bit limbs, lowest first.
//! A vector or aggregate is its members' parts in order. Small elements are packed only where their bits must lie
//! side by side, and the builder cancels a packing against an unpacking.

mod mapping;
mod packing;
mod pairs;

pub use pairs::Packed;

use super::{Legalizer, Source};
use crate::legal::{Ty, Value, Values};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Aggregate, AggregateId, Op, Scalar, Type};
use gcnc_graph::side_table;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::ops::Range;

/// Up to so many parts or fields, going through all of them costs less than to avoid it.
const FEW: usize = 64;

/// The parts of each instruction and parameter that has been expanded.
pub struct PartTable {
    ranges: SecondaryMap<Source, Option<Range<u32>>>,
    pool: Vec<Value>,
    /// For a struct of many fields, the first part of each field, and then the number of parts.
    field_starts: RefCell<FxHashMap<AggregateId, Vec<usize>>>,
}

impl PartTable {
    pub fn new(values: usize) -> Self {
        Self { ranges: side_table(values), pool: Vec::with_capacity(values), field_starts: RefCell::default() }
    }

    pub fn define(&mut self, value: Source, parts: &[Value]) {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(parts);
        self.ranges[value] = Some(start..self.pool.len() as u32);
    }

    /// Gives `value` the parts of `old`, with those from `start` on replaced by `new`. Then `old` has none.
    fn take_over(&mut self, value: Source, old: Source, start: usize, new: &[Value]) {
        let range = self.ranges[old].take().expect("it has been expanded");
        self.pool[range.start as usize + start..][..new.len()].copy_from_slice(new);
        self.ranges[value] = Some(range);
    }

    /// None for a constant.
    pub fn get(&self, value: Source) -> Option<&[Value]> {
        let range = self.ranges[value].as_ref()?;
        Some(&self.pool[range.start as usize..range.end as usize])
    }
}

/// A scalar or vector within a type.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub ty: Type,
    /// In memory, in bytes.
    pub offset: u64,
}

type Leaves = SmallVec<[Leaf; 1]>;

/// The type of each part of a scalar.
pub fn part_type(bits: u32) -> Ty {
    match bits {
        1 => Ty::Bool,
        ..=32 => Ty::B32,
        _ => Ty::B64,
    }
}

/// How many parts a scalar has.
pub fn limb_count(bits: u32) -> usize {
    bits.div_ceil(64) as usize
}

/// The element of a scalar or vector.
pub fn element(ty: Type) -> Scalar {
    ty.element().expect("the verifier has seen that it is a scalar or vector")
}

impl Legalizer<'_> {
    /// What stands for a source value. A constant is built where it is used.
    pub fn parts(&self, value: Source) -> Result<Values> {
        match self.table.get(value) {
            Some(parts) => Ok(Values::from_slice(parts)),
            None => self.instruction(value),
        }
    }

    /// The parts of several values, end to end.
    pub fn all_parts(&self, values: &[Source]) -> Result<Values> {
        let mut parts = Values::new();
        for &value in values {
            parts.extend(self.parts(value)?);
        }
        Ok(parts)
    }

    /// Some of a value's parts, without copying the rest.
    pub fn some_parts(&self, value: Source, range: Range<usize>) -> Result<Values> {
        Ok(match self.table.get(value) {
            Some(parts) => Values::from_slice(&parts[range]),
            None => Values::from_slice(&self.parts(value)?[range]),
        })
    }

    /// The one part of a scalar of up to 64 bits.
    pub fn scalar(&self, value: Source) -> Result<Value> {
        Ok(self.parts(value)?[0])
    }

    /// The parts of a value of type `ty`, where `make` gives one for each leaf.
    pub fn filled(&self, ty: Type, make: impl Fn(Ty) -> Value) -> Values {
        let mut parts = Values::new();
        for leaf in self.leaves(ty) {
            let part = make(part_type(element(leaf.ty).bits()));
            parts.extend(std::iter::repeat_n(part, self.part_count(leaf.ty)));
        }
        parts
    }

    pub fn undefined(&self, ty: Type) -> Values {
        self.filled(ty, |ty| self.undef(ty))
    }

    pub fn leaves(&self, ty: Type) -> Leaves {
        let mut leaves = Leaves::new();
        self.gather_leaves(ty, 0, &mut leaves);
        leaves
    }

    fn gather_leaves(&self, ty: Type, offset: u64, leaves: &mut Leaves) {
        match ty {
            Type::Void => {}
            Type::Aggregate(id) => {
                for index in 0..self.types.member_count(id) {
                    let (member, member_offset) = self.types.member(id, index);
                    self.gather_leaves(member, offset + member_offset, leaves);
                }
            }
            Type::Scalar(_) | Type::Vector(..) => leaves.push(Leaf { ty, offset }),
        }
    }

    /// Each leaf of `ty`, with its share of `parts`.
    pub fn parts_by_leaf<'p>(&self, mut parts: &'p [Value], ty: Type) -> impl Iterator<Item = (Leaf, &'p [Value])> {
        self.leaves(ty).into_iter().map(move |leaf| {
            let (own, rest) = parts.split_at(self.part_count(leaf.ty));
            parts = rest;
            (leaf, own)
        })
    }

    pub fn part_count(&self, ty: Type) -> usize {
        match ty {
            Type::Void => 0,
            Type::Aggregate(id) => self.parts_of_members(id, self.types.member_count(id) as usize),
            Type::Scalar(_) | Type::Vector(..) => ty.lanes() as usize * limb_count(element(ty).bits()),
        }
    }

    /// How many parts the first `count` members of an aggregate have.
    fn parts_of_members(&self, id: AggregateId, count: usize) -> usize {
        match self.types.shape(id) {
            &Aggregate::Array { element, .. } => self.part_count(element) * count,
            Aggregate::Struct { fields, .. } if fields.len() > FEW => self.field_start(id, fields, count),
            Aggregate::Struct { fields, .. } => fields[..count].iter().map(|&field| self.part_count(field)).sum(),
        }
    }

    fn field_start(&self, id: AggregateId, fields: &[Type], index: usize) -> usize {
        if let Some(starts) = self.table.field_starts.borrow().get(&id) {
            return starts[index];
        }
        let mut starts = vec![0];
        for &field in fields {
            starts.push(starts[starts.len() - 1] + self.part_count(field));
        }
        self.table.field_starts.borrow_mut().entry(id).or_insert(starts)[index]
    }

    /// Which of an aggregate's parts are those of one member.
    fn member_range(&self, aggregate: Source, index: u32) -> Range<usize> {
        let Type::Aggregate(id) = self.source[aggregate].ty else {
            unreachable!("the verifier has seen that it is an aggregate")
        };
        let start = self.parts_of_members(id, index as usize);
        let (member, _) = self.types.member(id, index.into());
        start..start + self.part_count(member)
    }

    pub fn extract_member(&self, aggregate: Source, index: u32) -> Result<Values> {
        self.some_parts(aggregate, self.member_range(aggregate, index))
    }

    /// Expands an insertion into a large value that is not read again, without copying the rest of that value. Says
    /// whether `inst` is one.
    pub fn insert_in_place(&mut self, inst: Source) -> Result<bool> {
        let op @ (Op::InsertValue(_) | Op::InsertElement) = self.source[inst].op else { return Ok(false) };
        let args = self.source.args(inst);
        let (old, new) = (args[0], args[1]);
        if self.table.get(old).is_none_or(|parts| parts.len() <= FEW) || !self.is_last_user(inst, old) {
            return Ok(false);
        }
        let start = if let Op::InsertValue(index) = op {
            self.member_range(old, index).start
        } else {
            let lanes = u64::from(self.source[old].ty.lanes());
            let Some(lane) = self.source.unsigned(args[2]).filter(|&lane| lane < lanes) else { return Ok(false) };
            lane as usize * self.part_count(self.source[new].ty)
        };
        let new = self.parts(new)?;
        self.table.take_over(inst, old, start, &new);
        Ok(true)
    }

    pub fn insert_member(&self, aggregate: Source, member: Source, index: u32) -> Result<Values> {
        let mut parts = self.parts(aggregate)?;
        parts[self.member_range(aggregate, index)].copy_from_slice(&self.parts(member)?);
        Ok(parts)
    }
}
