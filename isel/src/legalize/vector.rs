//! Selects, the element operations of vectors, and the instructions that work on two elements at once.

use super::parts::{element, limb_count};
use super::wide::Int;
use super::{Legalizer, Source};
use crate::legal::{Alu, Byte, Half, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, IntPredicate, Type};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{Modifiers, Opcode, OperandType};
use smallvec::SmallVec;

impl Legalizer<'_> {
    pub(super) fn select_parts(&self, ty: Type, args: &[Source]) -> Result<Values> {
        if let Type::Vector(..) = self.source[args[0]].ty {
            return self.elementwise(args, |it| Ok(self.select_each(it[0][0], it[1], it[2])));
        }
        let condition = self.scalar(args[0])?;
        match ty {
            Type::Scalar(_) => Ok(self.select_each(condition, &self.parts(args[1])?, &self.parts(args[2])?)),
            _ => self.wordwise(ty, &args[1..], |words| self.select(condition, words[0], words[1])),
        }
    }

    pub(super) fn select_each(&self, condition: Value, yes: &[Value], no: &[Value]) -> Values {
        yes.iter().zip(no).map(|(&yes, &no)| self.select(condition, yes, no)).collect()
    }

    /// An element's index as a dword. One that is out of range gives poison, so its upper bits do not matter.
    fn index(&self, index: Source) -> Result<Value> {
        let index = self.int_of(&self.parts(index)?, self.source[index].ty.bits());
        Ok(self.resize(&index, 32, false).limbs[0])
    }

    pub(super) fn extract_element(&self, vector: Source, index: Source) -> Result<Values> {
        let (ty, index) = (self.source[vector].ty, self.index(index)?);
        let (bits, size) = (element(ty).bits(), limb_count(element(ty).bits()));
        if let Some(lane) = self.constant(index) {
            let lane = lane.min(u64::from(ty.lanes()) - 1) as usize;
            return self.member(vector, lane * size..(lane + 1) * size);
        }
        let parts = self.parts(vector)?;
        if !matches!(bits, 8 | 16) {
            return Ok(self.pick(&parts, size, index));
        }
        let word = self.pick(&self.pack(&parts, ty), 1, self.lshr(index, (32 / bits).ilog2()))[0];
        Ok(Values::from_slice(&[self.lshr(word, self.mul(index, bits))]))
    }

    /// The `index`th group of `size` values, by halving: one test for each bit of the index.
    fn pick(&self, values: &[Value], size: usize, index: Value) -> Values {
        let mut rest = Values::from_slice(values);
        for bit in (0..(values.len() / size).next_power_of_two().ilog2()).map(|bit| 1u32 << bit) {
            let is_odd = self.cmp(IntPredicate::Ne, self.and(index, bit), 0);
            let either = |pair: &[Value]| {
                if pair.len() > size { self.select_each(is_odd, &pair[size..], &pair[..size]) } else { pair.into() }
            };
            rest = rest.chunks(2 * size).flat_map(either).collect();
        }
        rest
    }

    pub(super) fn insert_element(&self, vector: Source, new: Source, index: Source) -> Result<Values> {
        let (ty, mut parts, new, index) =
            (self.source[vector].ty, self.parts(vector)?, self.parts(new)?, self.index(index)?);
        let bits = element(ty).bits();
        if let Some(lane) = self.constant(index) {
            parts.chunks_mut(new.len()).nth(lane as usize).into_iter().for_each(|old| old.copy_from_slice(&new));
            return Ok(parts);
        }
        if !matches!(bits, 8 | 16) {
            let lanes = parts.chunks(new.len()).zip(0u32..);
            return Ok(lanes
                .flat_map(|(old, lane)| self.select_each(self.cmp(IntPredicate::Eq, index, lane), &new, old))
                .collect());
        }
        let everywhere = self.gather([0, 1, 2, 3].map(|byte| self.byte(new[0], byte % (bits as u8 / 8))));
        let (mask, word_index) =
            (self.shl(self.int((1 << bits) - 1), self.mul(index, bits)), self.lshr(index, (32 / bits).ilog2()));
        let words = self.pack(&parts, ty);
        let inserted = words.iter().zip(0u32..).map(|(&word, at)| {
            let mask =
                if words.len() == 1 { mask } else { self.select(self.cmp(IntPredicate::Eq, word_index, at), mask, 0) };
            self.valu(Opcode::v_bfi_b32, &[mask, everywhere, word])
        });
        Ok(self.unpack(&inserted.collect::<Values>(), ty))
    }

    pub(super) fn shuffle(&self, ty: Type, args: &[Source]) -> Result<Values> {
        let mut both = self.parts(args[0])?;
        both.extend(self.parts(args[1])?);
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

    pub(super) fn reduce(&self, op: ir::Reduce, flags: Flags, args: &[Source]) -> Result<Values> {
        use ir::{FloatOp, IntOp, Intrinsic, Reduce::*};
        let scalar = element(self.source[args[0]].ty);
        let mut parts = Values::new();
        for &arg in args {
            parts.extend(self.parts(arg)?);
        }
        let step = |a: Values, b: &[Value]| {
            let integers = |op: &dyn Fn(&Int, &Int) -> Int| {
                self.int_parts(op(&self.int_of(&a, scalar.bits()), &self.int_of(b, scalar.bits())))
            };
            let arithmetic = |op| integers(&|a, b| self.int_op(op, a, b, Flags::empty()));
            let extreme = |op| integers(&|a, b| self.int_min_max(op, a, b));
            let float = |op| Values::from_slice(&[self.float_op(op, scalar, a[0], b[0], flags)]);
            let float_extreme = |which| Values::from_slice(&[self.float_min_max(which, scalar, a[0], b[0], flags)]);
            match op {
                Add => arithmetic(IntOp::Add),
                Mul => arithmetic(IntOp::Mul),
                And => arithmetic(IntOp::And),
                Or => arithmetic(IntOp::Or),
                Xor => arithmetic(IntOp::Xor),
                Smax => extreme(Alu::SMax),
                Smin => extreme(Alu::SMin),
                Umax => extreme(Alu::UMax),
                Umin => extreme(Alu::UMin),
                Fadd => float(FloatOp::Add),
                Fmul => float(FloatOp::Mul),
                Fmax => float_extreme(Intrinsic::Maxnum),
                Fmin => float_extreme(Intrinsic::Minnum),
                Fmaximum => float_extreme(Intrinsic::Maximum),
                Fminimum => float_extreme(Intrinsic::Minimum),
            }
        };
        let size = limb_count(scalar.bits());
        Ok(parts[size..].chunks(size).fold(parts[..size].into(), step))
    }

    /// A packed instruction on each two elements of vectors, and `single` on an odd last one.
    pub(super) fn pairwise(
        &self,
        op: Opcode,
        mods: Modifiers,
        flags: Flags,
        args: &[Source],
        single: impl Fn(&[Value]) -> Value,
    ) -> Result<Values> {
        let operands = args.iter().map(|&arg| self.parts(arg)).collect::<Result<SmallVec<[Values; 3]>>>()?;
        let mut result = Values::new();
        for first in (0..operands[0].len()).step_by(2) {
            let at = |lane: usize| operands.iter().map(|parts| parts[lane]).collect::<Values>();
            if first + 1 == operands[0].len() || at(first + 1).iter().any(|&part| self.is_undef(part)) {
                result.extend((first..operands[0].len().min(first + 2)).map(|lane| single(&at(lane))));
                continue;
            }
            let mut mods = mods;
            let inputs = (0..operands.len())
                .map(|index| self.packed_operand(op, index, [at(first)[index], at(first + 1)[index]], &mut mods));
            let inputs: Values = inputs.collect();
            let both = self.valu_with(op, &inputs, mods, flags);
            result.extend(if self.ty(both) == Ty::B64 {
                [self.low(both), self.high(both)]
            } else {
                [both, self.lshr(both, 16)]
            });
        }
        Ok(result)
    }

    /// The register that holds two elements, with the modifiers that pick them out of it.
    fn packed_operand(&self, op: Opcode, index: usize, mut elements: [Value; 2], mods: &mut Modifiers) -> Value {
        let (kind, bit) = (op.info().uses()[index], 1 << index);
        let flip = |mods: &mut Modifiers, lane: usize| *[&mut mods.neg, &mut mods.neg_hi][lane] ^= bit;
        if kind.ty == OperandType::PackedF32 {
            for (lane, element) in elements.iter_mut().enumerate() {
                if let Some((inner, 0x8000_0000)) = self.with_constant(*element, Alu::Xor) {
                    *element = inner;
                    flip(mods, lane);
                }
            }
            if elements[0] == elements[1] {
                return self.pair(elements[0], self.undef(Ty::B32));
            }
            mods.op_sel_hi |= bit;
            return self.compose(&elements);
        }
        let mut halves = elements.map(|element| self.half(element));
        for (lane, half) in halves.iter_mut().enumerate().filter(|_| kind.ty.is_float()) {
            let sign = self
                .with_constant(half.word, Alu::Xor)
                .filter(|(_, bits)| (bits >> if half.high { 16 } else { 0 }) as u16 == 0x8000);
            if let Some((word, _)) = sign {
                *half = Half { word, ..*half };
                flip(mods, lane);
            }
        }
        if halves[0].word == halves[1].word {
            mods.op_sel |= bit * u8::from(halves[0].high);
            mods.op_sel_hi |= bit * u8::from(halves[1].high);
            return halves[0].word;
        }
        mods.op_sel_hi |= bit;
        let byte = |index: usize| -> Byte {
            self.byte(halves[index / 2].word, 2 * u8::from(halves[index / 2].high) + index as u8 % 2)
        };
        self.gather(std::array::from_fn(byte))
    }
}
