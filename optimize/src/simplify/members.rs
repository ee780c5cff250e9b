//! Finds what has been put in a vector or an aggregate, where it is taken out.

use super::constants::LONGEST_FOLDED;
use super::{Operands, Simplifier};
use gcnc_frontend::ir::{Op, Type};
use gcnc_frontend::ssa::Value;

/// How many insertions are looked through.
const LONGEST_CHAIN: usize = 512;

impl Simplifier<'_> {
    pub(super) fn element(&mut self, mut vector: Value, mut lane: u64, ty: Type) -> Option<Value> {
        let given = vector;
        for _ in 0..LONGEST_CHAIN {
            let len = u64::from(self.body[vector].ty.lanes());
            match (self.body[vector].op, self.body.args(vector)) {
                _ if lane >= len => return None,
                (Op::InsertElement, &[rest, element, index]) if let Some(index) = self.body.unsigned(index) => {
                    if index == lane {
                        return Some(element);
                    }
                    vector = rest;
                }
                (Op::ShuffleVector, &[first, second, mask]) if let Some(chosen) = self.lane(mask, lane as usize) => {
                    let len = u64::from(self.body[first].ty.lanes());
                    (vector, lane) = if chosen < len { (first, chosen) } else { (second, chosen - len) };
                }
                _ => break,
            }
        }
        let index = self.number(Type::I32, lane);
        let known = self.member_of_constant(vector, lane as usize, ty);
        known.or_else(|| (vector != given).then(|| self.emit(Op::ExtractElement, ty, &[vector, index])))
    }

    pub(super) fn member(&mut self, mut whole: Value, index: u32, ty: Type) -> Option<Value> {
        for _ in 0..LONGEST_CHAIN {
            match (self.body[whole].op, self.body.args(whole)) {
                (Op::InsertValue(own), &[_, member]) if own == index => return Some(member),
                (Op::InsertValue(_), &[rest, _]) => whole = rest,
                _ => break,
            }
        }
        self.member_of_constant(whole, index as usize, ty)
    }

    fn member_of_constant(&mut self, whole: Value, index: usize, ty: Type) -> Option<Value> {
        match self.body[whole].op {
            Op::Undef => Some(self.constant(Op::Undef, ty, &[])),
            Op::Zero => Some(self.zero(ty)),
            Op::Compose => self.body.args(whole).get(index).copied(),
            _ => None,
        }
    }

    pub(super) fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Option<Value> {
        let ty = self.body[vector].ty;
        let lane = self.body.unsigned(index).filter(|&lane| lane < ty.lanes().into())? as usize;
        if let Some([source, at]) = self.operands_of(element, Op::ExtractElement)
            && source == vector
            && self.body.unsigned(at) == Some(lane as u64)
        {
            return Some(vector);
        }
        self.body.unsigned(element).filter(|_| ty.lanes() <= LONGEST_FOLDED)?;
        let scalar = self.body[element].ty;
        let old = (0..ty.lanes() as usize).map(|lane| self.member_of_constant(vector, lane, scalar));
        let mut elements: Operands = old.collect::<Option<_>>()?;
        elements[lane] = element;
        Some(self.constant(Op::Compose, ty, &elements))
    }
}
