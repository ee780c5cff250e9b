//! Selects, and the operations on the elements of vectors.

use super::integer::{Int, Unsigned};
use super::parts::{element, limb_count};
use super::{Legalizer, Source};
use crate::legal::{Alu, Value, Values, one};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatOp, IntOp, IntPredicate, Intrinsic, Reduce, Scalar, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::Opcode;

impl Legalizer<'_> {
    pub fn select_parts(&self, ty: Type, args: &[Source]) -> Result<Values> {
        if let Type::Vector(..) = self.source[args[0]].ty {
            return self.elementwise(args, |[condition, yes, no]| Ok(self.select_each(condition[0], yes, no)));
        }
        let condition = self.scalar(args[0])?;
        match ty {
            Type::Scalar(_) => Ok(self.select_each(condition, &self.parts(args[1])?, &self.parts(args[2])?)),
            _ => self.wordwise(ty, &args[1..], |[yes, no]| self.select(condition, yes, no)),
        }
    }

    /// An index past the end gives poison, so any element will do.
    pub fn extract_element(&self, vector: Source, index: Source) -> Result<Values> {
        let ty = self.source[vector].ty;
        let bits = element(ty).bits();
        let size = limb_count(bits);
        let index = self.as_dword(index, Unsigned)?;
        if let Some(lane) = self.constant(index) {
            let lane = lane.min(u64::from(ty.lanes()) - 1) as usize;
            return self.some_parts(vector, lane * size..(lane + 1) * size);
        }
        let parts = self.parts(vector)?;
        if !matches!(bits, 8 | 16) {
            return Ok(self.pick(&parts, size, index));
        }
        let words = self.pack(&parts, ty);
        let word = self.pick(&words, 1, self.dword_index(index, bits))[0];
        Ok(one(self.lshr(word, self.mul(index, bits))))
    }

    /// Which dword has the element at `index`, where each has so many `bits`.
    fn dword_index(&self, index: Value, bits: u32) -> Value {
        self.lshr(index, (32 / bits).ilog2())
    }

    /// The `index`th group of `size` values, by halving: one test for each bit of the index.
    fn pick(&self, values: &[Value], size: usize, index: Value) -> Values {
        let mut rest = Values::from_slice(values);
        for bit in 0..(values.len() / size).next_power_of_two().ilog2() {
            let is_odd = self.cmp(IntPredicate::Ne, self.and(index, 1u32 << bit), 0);
            let either = |neighbours: &[Value]| match neighbours.split_at(size) {
                (even, []) => Values::from_slice(even),
                (even, odd) => self.select_each(is_odd, odd, even),
            };
            rest = rest.chunks(2 * size).flat_map(either).collect();
        }
        rest
    }

    pub fn insert_element(&self, vector: Source, new: Source, index: Source) -> Result<Values> {
        let ty = self.source[vector].ty;
        let mut parts = self.parts(vector)?;
        let new = self.parts(new)?;
        let index = self.as_dword(index, Unsigned)?;
        if let Some(lane) = self.constant(index) {
            if let Some(old) = parts.chunks_mut(new.len()).nth(lane as usize) {
                old.copy_from_slice(&new);
            }
            return Ok(parts);
        }
        if matches!(element(ty).bits(), 8 | 16) {
            return Ok(self.insert_small_element(&parts, ty, new[0], index));
        }
        let mut result = Values::new();
        for (lane, old) in (0u32..).zip(parts.chunks(new.len())) {
            result.extend(self.select_each(self.cmp(IntPredicate::Eq, index, lane), &new, old));
        }
        Ok(result)
    }

    /// Repeats the element across a dword, and lets it through a mask that the index has moved.
    fn insert_small_element(&self, parts: &[Value], ty: Type, new: Value, index: Value) -> Values {
        let bits = element(ty).bits();
        let repeated = self.gather([0, 1, 2, 3].map(|byte| self.byte(new, byte % (bits as u8 / 8))));
        let mask = self.shl(self.int((1 << bits) - 1), self.mul(index, bits));
        let dword_index = self.dword_index(index, bits);
        let mut words = self.pack(parts, ty);
        let is_one_dword = words.len() == 1;
        for (position, word) in (0u32..).zip(&mut words) {
            let own_mask = if is_one_dword {
                mask
            } else {
                self.select(self.cmp(IntPredicate::Eq, dword_index, position), mask, 0)
            };
            *word = self.valu(Opcode::v_bfi_b32, &[own_mask, repeated, *word]);
        }
        self.unpack(&words, ty)
    }

    pub fn shuffle(&self, ty: Type, args: &[Source]) -> Result<Values> {
        let both = self.all_parts(&args[..2])?;
        let size = limb_count(element(ty).bits());
        let mut result = Values::new();
        for index in self.parts(args[2])? {
            match self.constant(index).and_then(|index| both.chunks(size).nth(index as usize)) {
                Some(chosen) => result.extend_from_slice(chosen),
                None => result.extend((0..size).map(|_| self.undef(self.ty(both[0])))),
            }
        }
        Ok(result)
    }

    /// From the first element to the last. A start value, where there is one, is the first.
    pub fn reduce(&self, op: Reduce, flags: Flags, args: &[Source]) -> Result<Values> {
        let ty = self.element_of(args[0]);
        let size = limb_count(ty.bits());
        let parts = self.all_parts(args)?;
        let mut total = Values::from_slice(&parts[..size]);
        for next in parts[size..].chunks(size) {
            total = self.reduce_two(op, ty, flags, &total, next);
        }
        Ok(total)
    }

    fn reduce_two(&self, op: Reduce, ty: Scalar, flags: Flags, a: &[Value], b: &[Value]) -> Values {
        let on_integers =
            |op: &dyn Fn(&Int, &Int) -> Int| self.int_parts(op(&self.int_of(a, ty.bits()), &self.int_of(b, ty.bits())));
        let integer = |op| on_integers(&|a, b| self.wrapping(op, a, b));
        let extreme = |op| on_integers(&|a, b| self.int_min_max(op, a, b));
        let float = |op| one(self.float_op(op, ty, a[0], b[0], flags));
        let float_extreme = |which| one(self.float_min_max(which, ty, a[0], b[0], flags));
        match op {
            Reduce::Add => integer(IntOp::Add),
            Reduce::Mul => integer(IntOp::Mul),
            Reduce::And => integer(IntOp::And),
            Reduce::Or => integer(IntOp::Or),
            Reduce::Xor => integer(IntOp::Xor),
            Reduce::Smax => extreme(Alu::SMax),
            Reduce::Smin => extreme(Alu::SMin),
            Reduce::Umax => extreme(Alu::UMax),
            Reduce::Umin => extreme(Alu::UMin),
            Reduce::Fadd => float(FloatOp::Add),
            Reduce::Fmul => float(FloatOp::Mul),
            Reduce::Fmax => float_extreme(Intrinsic::Maxnum),
            Reduce::Fmin => float_extreme(Intrinsic::Minnum),
            Reduce::Fmaximum => float_extreme(Intrinsic::Maximum),
            Reduce::Fminimum => float_extreme(Intrinsic::Minimum),
        }
    }
}
