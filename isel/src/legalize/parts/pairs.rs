//! The instructions that work on two elements of a vector at once.

use super::mapping::each_of;
use crate::legal::{Alu, Half, Ty, Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Modifiers, Opcode, OperandType};

const FLOAT_SIGN: u64 = 1 << 31;
const HALF_SIGN: u16 = 1 << 15;

/// A packed instruction, without its operands.
#[derive(Clone, Copy)]
pub struct Packed {
    pub op: Opcode,
    pub mods: Modifiers,
    pub flags: Flags,
}

impl Packed {
    pub fn new(op: Opcode) -> Self {
        Self { op, mods: Modifiers::default(), flags: Flags::empty() }
    }
}

/// A register with two elements, and how an instruction is to read them.
struct Pair {
    register: Value,
    /// For the first element and the second: whether it is the register's upper half.
    is_high: [bool; 2],
    is_negated: [bool; 2],
}

impl Pair {
    /// Sets the modifiers of the operand at `index`.
    fn describe(&self, index: usize, mods: &mut Modifiers) {
        let bit = |is_set: bool| u8::from(is_set) << index;
        mods.op_sel |= bit(self.is_high[0]);
        mods.op_sel_hi |= bit(self.is_high[1]);
        mods.neg ^= bit(self.is_negated[0]);
        mods.neg_hi ^= bit(self.is_negated[1]);
    }
}

impl Legalizer<'_> {
    /// `packed` on each two elements of vectors, and `single` on an element that has no neighbour, or on all of them
    /// where the processor lacks `packed`.
    pub fn pairwise<const N: usize>(
        &self,
        packed: Packed,
        args: &[Source],
        single: impl Fn([Value; N]) -> Value,
    ) -> Result<Values> {
        let operands: [Values; N] = each_of(args, |arg| self.parts(arg))?;
        let elements = |lane: usize| operands.each_ref().map(|parts| parts[lane]);
        let lanes = operands[0].len();
        let mut result = Values::new();
        for lane in (0..lanes).step_by(2) {
            if lane + 1 == lanes {
                result.push(single(elements(lane)));
            } else if !self.target.supports(packed.op) || elements(lane + 1).iter().any(|&part| self.is_undef(part)) {
                result.extend([single(elements(lane)), single(elements(lane + 1))]);
            } else {
                result.extend(self.on_pair(packed, &elements(lane), &elements(lane + 1)));
            }
        }
        Ok(result)
    }

    fn on_pair(&self, packed: Packed, firsts: &[Value], seconds: &[Value]) -> [Value; 2] {
        let mut mods = packed.mods;
        let mut inputs = Values::new();
        for (index, (&first, &second)) in firsts.iter().zip(seconds).enumerate() {
            let pair = match packed.op.info().uses()[index].ty {
                OperandType::PackedF32 => self.pair_of_floats([first, second]),
                ty => self.pair_of_halves([first, second], ty.is_float()),
            };
            pair.describe(index, &mut mods);
            inputs.push(pair.register);
        }
        let both = self.valu_with(packed.op, &inputs, mods, packed.flags);
        if self.ty(both) == Ty::B64 { [self.low(both), self.high(both)] } else { [both, self.lshr(both, 16)] }
    }

    fn pair_of_floats(&self, mut elements: [Value; 2]) -> Pair {
        let mut is_negated = [false; 2];
        for (element, is_negated) in elements.iter_mut().zip(&mut is_negated) {
            if let Some((inner, FLOAT_SIGN)) = self.with_constant(*element, Alu::Xor) {
                *element = inner;
                *is_negated = true;
            }
        }
        let [first, second] = elements;
        if first == second {
            return Pair { register: self.pair(first, self.undef(Ty::B32)), is_high: [false, false], is_negated };
        }
        Pair { register: self.compose(&elements), is_high: [false, true], is_negated }
    }

    fn pair_of_halves(&self, elements: [Value; 2], are_floats: bool) -> Pair {
        let mut halves = elements.map(|element| self.half(element));
        let mut is_negated = [false; 2];
        for (half, is_negated) in halves.iter_mut().zip(&mut is_negated) {
            if are_floats && let Some(word) = self.before_negation(*half) {
                half.word = word;
                *is_negated = true;
            }
        }
        let [first, second] = halves;
        if first.word == second.word {
            return Pair { register: first.word, is_high: [first.high, second.high], is_negated };
        }
        let byte = |half: Half, index: u8| self.byte(half.word, 2 * u8::from(half.high) + index);
        let register = self.gather([byte(first, 0), byte(first, 1), byte(second, 0), byte(second, 1)]);
        Pair { register, is_high: [false, true], is_negated }
    }

    /// The dword whose half this one is the negation of.
    fn before_negation(&self, half: Half) -> Option<Value> {
        let (word, mask) = self.with_constant(half.word, Alu::Xor)?;
        let own_mask = if half.high { mask >> 16 } else { mask };
        (own_mask as u16 == HALF_SIGN).then_some(word)
    }
}
