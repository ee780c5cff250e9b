//! How a source value is taken apart.
//!
//! An `i1` is a boolean, a scalar of up to 32 bits a dword, and anything wider one or more 64-bit limbs, lowest first.
//! A vector or aggregate is its members' parts in order. Small elements are packed only where their bits must lie
//! side by side, and the builder cancels a packing against an unpacking.

use super::{Legalizer, Source};
use crate::legal::{Byte, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Aggregate, IntPredicate, Scalar, Type};
use gcnc_frontend::ssa::Value;
use smallvec::SmallVec;
use std::ops::Range;

pub fn part_type(bits: u32) -> Ty {
    match bits {
        1 => Ty::Bool,
        ..=32 => Ty::B32,
        _ => Ty::B64,
    }
}

pub fn limb_count(bits: u32) -> usize {
    bits.div_ceil(64) as usize
}

/// The element of a scalar or vector.
pub fn element(ty: Type) -> Scalar {
    ty.element().expect("the verifier has seen that it is a scalar or vector")
}

/// Whether the elements share dwords when they are kept together.
fn is_packed(ty: Type) -> bool {
    matches!(ty, Type::Vector(element, _) if matches!(element.bits(), 8 | 16))
}

impl Legalizer<'_> {
    /// Visits the scalars and vectors of a type, with their offsets in memory.
    pub(super) fn for_each_leaf(&self, ty: Type, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        match ty {
            Type::Void => {}
            Type::Aggregate(id) => (0..self.types.member_count(id)).for_each(|index| {
                let (member, at) = self.types.member(id, index);
                self.for_each_leaf(member, offset + at, visit);
            }),
            _ => visit(ty, offset),
        }
    }

    /// The same with each leaf's share of `parts`.
    pub(super) fn for_each_leaf_of(&self, mut parts: &[Value], ty: Type, mut visit: impl FnMut(&[Value], Type, u64)) {
        self.for_each_leaf(ty, 0, &mut |leaf, offset| {
            let own;
            (own, parts) = parts.split_at(self.part_count(leaf));
            visit(own, leaf, offset);
        });
    }

    pub(super) fn part_count(&self, ty: Type) -> usize {
        match ty {
            Type::Void => 0,
            Type::Aggregate(id) => match self.types.shape(id) {
                &Aggregate::Array { element, len } => self.part_count(element) * len as usize,
                Aggregate::Struct { fields, .. } => fields.iter().map(|&field| self.part_count(field)).sum(),
            },
            _ => ty.lanes() as usize * limb_count(element(ty).bits()),
        }
    }

    pub(super) fn member_range(&self, ty: Type, index: u32) -> Range<usize> {
        let Type::Aggregate(id) = ty else { unreachable!("the verifier has seen that it is an aggregate") };
        let start = match self.types.shape(id) {
            &Aggregate::Array { element, .. } => self.part_count(element) * index as usize,
            Aggregate::Struct { fields, .. } => {
                fields[..index as usize].iter().map(|&field| self.part_count(field)).sum()
            }
        };
        start..start + self.part_count(self.types.member(id, index.into()).0)
    }

    /// Some of a value's parts, without copying the rest.
    pub(super) fn member(&self, value: Source, range: Range<usize>) -> Result<Values> {
        Ok(match self.defined(value) {
            Some(parts) => Values::from_slice(&parts[range]),
            None => Values::from_slice(&self.parts(value)?[range]),
        })
    }

    pub(super) fn filled(&self, ty: Type, make: impl Fn(Ty) -> Value) -> Values {
        let mut parts = Values::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            parts.extend(std::iter::repeat_n(make(part_type(element(leaf).bits())), self.part_count(leaf)));
        });
        parts
    }

    /// Applies `each` to the corresponding elements of the operands; a scalar among vectors goes with every element.
    pub(super) fn elementwise(
        &self,
        args: &[Source],
        mut each: impl FnMut(&[&[Value]]) -> Result<Values>,
    ) -> Result<Values> {
        let operands = args.iter().map(|&arg| self.parts(arg)).collect::<Result<SmallVec<[Values; 3]>>>()?;
        let lanes = args.iter().map(|&arg| self.source[arg].ty.lanes()).max().unwrap_or(1) as usize;
        if lanes == 1 {
            return each(&operands.iter().map(|parts| &parts[..]).collect::<SmallVec<[_; 3]>>());
        }
        let mut result = Values::new();
        for lane in 0..lanes {
            let elements = args.iter().zip(&operands).map(|(&arg, parts)| match self.source[arg].ty {
                Type::Vector(..) => &parts[lane * parts.len() / lanes..(lane + 1) * parts.len() / lanes],
                _ => &parts[..],
            });
            result.extend(each(&elements.collect::<SmallVec<[_; 3]>>())?);
        }
        Ok(result)
    }

    /// The same where every element is one part.
    pub(super) fn map(&self, args: &[Source], each: impl Fn(&[Value]) -> Value) -> Result<Values> {
        self.elementwise(args, |elements| {
            Ok(Values::from_slice(&[each(&elements.iter().map(|parts| parts[0]).collect::<Values>())]))
        })
    }

    /// The bits of a scalar or vector in dwords, with anything above the last.
    pub(super) fn pack(&self, parts: &[Value], ty: Type) -> Values {
        let bits = element(ty).bits();
        if is_packed(ty) {
            let size = bits as usize / 8;
            let byte = |elements: &[Value], index: usize| {
                elements.get(index / size).map_or(Byte::Any, |&part| self.byte(part, (index % size) as u8))
            };
            return parts
                .chunks(4 / size)
                .map(|elements| self.gather(std::array::from_fn(|index| byte(elements, index))))
                .collect();
        }
        let dwords = |limbs: &[Value]| -> Values {
            let words =
                limbs.iter().flat_map(|&limb| self.words(if bits == 1 { self.choose(limb, 1, 0) } else { limb }));
            words.take(bits.div_ceil(32) as usize).collect()
        };
        if bits.is_multiple_of(32) || ty.lanes() == 1 {
            return parts.chunks(limb_count(bits)).flat_map(dwords).collect();
        }
        let mut words = Values::from_elem(self.int(0), ty.bits().div_ceil(32) as usize);
        for (lane, limbs) in (0..).zip(parts.chunks(limb_count(bits))) {
            for (done, word) in (0..).step_by(32).zip(dwords(limbs)) {
                let (at, width) = (lane * bits + done, (bits - done).min(32));
                let (index, shift, word) = (at as usize / 32, at % 32, self.zero_above(word, width));
                words[index] = self.or(words[index], self.shl(word, shift));
                if shift + width > 32 {
                    words[index + 1] = self.or(words[index + 1], self.lshr(word, 32 - shift));
                }
            }
        }
        words
    }

    pub(super) fn unpack(&self, words: &[Value], ty: Type) -> Values {
        let bits = element(ty).bits();
        let dword = |at: u32, width: u32| {
            let (index, shift) = (at as usize / 32, at % 32);
            match shift + width {
                _ if is_packed(ty) => self.element(words[index], shift as u8 / 8, bits as u8 / 8),
                ..=32 => self.lshr(words[index], shift),
                _ => self.funnel(words[index + 1], words[index], shift),
            }
        };
        let limb = |at: u32, width: u32| match part_type(bits) {
            Ty::Bool => self.cmp(IntPredicate::Ne, self.and(words[at as usize / 32], 1u32 << (at % 32)), 0),
            Ty::B32 => dword(at, width),
            _ if width <= 32 => self.zext(dword(at, width)),
            _ => self.pair(dword(at, 32), dword(at + 32, width.min(64) - 32)),
        };
        (0..ty.lanes())
            .flat_map(|lane| (0..bits).step_by(64).map(move |done| (lane * bits + done, bits - done)))
            .map(|(at, width)| limb(at, width))
            .collect()
    }

    /// The dwords and booleans in which a value crosses an edge, or is chosen as a whole.
    pub(super) fn to_edge(&self, parts: &[Value], ty: Type) -> Values {
        let mut words = Values::new();
        self.for_each_leaf_of(parts, ty, |parts, leaf, _| match is_packed(leaf) {
            true => words.extend(self.pack(parts, leaf)),
            false => words.extend(parts.iter().flat_map(|&part| self.words(part))),
        });
        words
    }

    /// The inverse, with `next` giving each dword or boolean.
    pub(super) fn off_edge(&self, ty: Type, next: &mut impl FnMut(Ty) -> Value) -> Values {
        let mut parts = Values::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            if is_packed(leaf) {
                return parts.extend(
                    self.unpack(&(0..leaf.bits().div_ceil(32)).map(|_| next(Ty::B32)).collect::<Values>(), leaf),
                );
            }
            parts.extend((0..self.part_count(leaf)).map(|_| match part_type(element(leaf).bits()) {
                Ty::B64 => self.pair(next(Ty::B32), next(Ty::B32)),
                ty => next(ty),
            }));
        });
        parts
    }

    /// Applies `each` to the corresponding dwords or booleans of operands of type `ty`.
    pub(super) fn wordwise(&self, ty: Type, args: &[Source], each: impl Fn(&[Value]) -> Value) -> Result<Values> {
        let operands = args
            .iter()
            .map(|&arg| Ok(self.to_edge(&self.parts(arg)?, ty)))
            .collect::<Result<SmallVec<[Values; 2]>>>()?;
        let mut indices = 0..;
        Ok(self.off_edge(ty, &mut |_| {
            let index = indices.next().unwrap_or_default();
            each(&operands.iter().map(|words| words[index]).collect::<Values>())
        }))
    }
}
