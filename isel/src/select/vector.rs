//! Integer operations on the vector unit.

use super::Selector;
use crate::legal::{Alu, FAST_FACTOR_BITS, Ty, Value};
use gcnc_machine::{Feature, Inst, Opcode, Opcode::*, Operand};

const ZERO: Operand = Operand::Imm(0);

impl Selector<'_> {
    pub fn valu(&mut self, op: Opcode, sources: &[Operand]) -> Operand {
        let result = self.fresh(self.vector_class);
        // Before gfx9, every sum writes a carry.
        let with_carry = match op {
            v_add_u32 if !self.target.supports(op) => Some(v_add_co_u32),
            v_sub_u32 if !self.target.supports(op) => Some(v_sub_co_u32),
            _ => None,
        };
        if let Some(op) = with_carry {
            let unused_carry = self.function.fresh_mask();
            self.issue_words(op, &[result, unused_carry], sources);
        } else {
            self.issue_words(op, &[result], sources);
        }
        result
    }

    pub fn vector_alu(&mut self, inst: Value, op: Alu, args: &[Value]) {
        if self.body[inst].ty == Ty::B64 {
            return self.vector_wide(inst, op, args[0], args[1]);
        }
        let words = self.first_words(args);
        let factors = || self.source.legal.known[args[0]].either(self.source.legal.known[args[1]]);
        let result = match (op, &words[..]) {
            (Alu::Xor, &[a, Operand::Imm(u32::MAX)]) => self.valu(v_not_b32, &[a]),
            (Alu::Shl, &[a, amount]) => self.valu(v_lshlrev_b32, &[amount, a]),
            (Alu::LShr, &[a, amount]) => self.valu(v_lshrrev_b32, &[amount, a]),
            (Alu::AShr, &[a, amount]) => self.valu(v_ashrrev_i32, &[amount, a]),
            (Alu::Mul, _) if factors().width() <= FAST_FACTOR_BITS => self.valu(v_mul_u32_u24, &words),
            (Alu::Mul, _) if u32::from(factors().signed_width) <= FAST_FACTOR_BITS => self.valu(v_mul_i32_i24, &words),
            (Alu::MulHiU, _) if factors().width() <= FAST_FACTOR_BITS => self.valu(v_mul_hi_u32_u24, &words),
            (Alu::Perm, &[_, _, Operand::Imm(selector)]) if !self.target.supports(v_perm_b32) => {
                self.vector_permute(args, selector)
            }
            (Alu::Popcount, &[a]) => self.valu(v_bcnt_u32_b32, &[a, ZERO]),
            (Alu::Abs, &[a]) => {
                let negated = self.valu(v_sub_u32, &[ZERO, a]);
                self.valu(v_max_i32, &[a, negated])
            }
            _ => self.valu(vector_opcode(op), &words),
        };
        self.define(inst, &[result]);
    }

    fn vector_wide(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let factors = self.source.legal.known[a].either(self.source.legal.known[b]);
        let has_wide_mad = self.target.supports(v_mad_u64_u32);
        let a = self.words(a);
        let b = self.words(b);
        let halves = match op {
            Alu::Add => self.vector_sum(&a, &b),
            Alu::Sub => self.vector_chain([v_sub_co_u32, v_subb_co_u32], &a, &b),
            Alu::Shl => self.wide_shift([v_lshlrev_b64, v_lshl_b64], &a, &b),
            Alu::LShr => self.wide_shift([v_lshrrev_b64, v_lshr_b64], &a, &b),
            Alu::AShr => self.wide_shift([v_ashrrev_i64, v_ashr_i64], &a, &b),
            Alu::MulWideU if has_wide_mad => self.vector_pair(v_mad_u64_u32, &[&a, &b, &[ZERO; 2]]),
            Alu::MulWideS if has_wide_mad => self.vector_pair(v_mad_i64_i32, &[&a, &b, &[ZERO; 2]]),
            Alu::MulWideU if factors.width() <= FAST_FACTOR_BITS => {
                [v_mul_u32_u24, v_mul_hi_u32_u24].map(|op| self.valu(op, &[a[0], b[0]]))
            }
            Alu::MulWideU => [v_mul_lo_u32, v_mul_hi_u32].map(|op| self.valu(op, &[a[0], b[0]])),
            Alu::MulWideS => [v_mul_lo_u32, v_mul_hi_i32].map(|op| self.valu(op, &[a[0], b[0]])),
            _ => unreachable!("{op:?} has no 64-bit form"),
        };
        self.define(inst, &halves);
    }

    /// A processor has either the opcode that takes the amount first, or the one that takes it last.
    fn wide_shift(&mut self, [reversed, plain]: [Opcode; 2], value: &[Operand], amount: &[Operand]) -> [Operand; 2] {
        if self.target.supports(reversed) {
            self.vector_pair(reversed, &[amount, value])
        } else {
            self.vector_pair(plain, &[value, amount])
        }
    }

    /// Of two 64-bit numbers.
    pub fn vector_sum(&mut self, a: &[Operand], b: &[Operand]) -> [Operand; 2] {
        if self.target.has(Feature::Vector64) {
            return self.vector_pair(v_lshl_add_u64, &[a, &[ZERO], b]);
        }
        self.vector_chain([v_add_co_u32, v_addc_co_u32], a, b)
    }

    /// One instruction with a result of two dwords. Any carry that it gives is not read.
    fn vector_pair(&mut self, op: Opcode, sources: &[&[Operand]]) -> [Operand; 2] {
        let result = self.function.registers.fresh_operand(self.vector_class, 2);
        let inst = match op.info().defs() {
            [_] => Inst::new(op, &[result], &[]),
            _ => Inst::new(op, &[result, self.function.fresh_mask()], &[]),
        };
        self.issue(inst, sources);
        let halves = self.words_of(result);
        [halves[0], halves[1]]
    }

    /// An instruction for the low halves and one for the high, with a carry or borrow between them.
    fn vector_chain(&mut self, [first, second]: [Opcode; 2], a: &[Operand], b: &[Operand]) -> [Operand; 2] {
        let low = self.fresh(self.vector_class);
        let high = self.fresh(self.vector_class);
        let carry = self.function.fresh_mask();
        let unused_carry = self.function.fresh_mask();
        self.issue_words(first, &[low, carry], &[a[0], b[0]]);
        self.issue(Inst::new(second, &[high, unused_carry], &[]), &[&a[1..], &b[1..], &self.words_of(carry)]);
        [low, high]
    }
}

pub fn vector_opcode(op: Alu) -> Opcode {
    match op {
        Alu::Add => v_add_u32,
        Alu::Sub => v_sub_u32,
        Alu::And => v_and_b32,
        Alu::Or => v_or_b32,
        Alu::Xor => v_xor_b32,
        Alu::Mul => v_mul_lo_u32,
        Alu::MulHiU => v_mul_hi_u32,
        Alu::MulHiS => v_mul_hi_i32,
        Alu::UMin => v_min_u32,
        Alu::UMax => v_max_u32,
        Alu::SMin => v_min_i32,
        Alu::SMax => v_max_i32,
        Alu::BfeU => v_bfe_u32,
        Alu::BfeS => v_bfe_i32,
        Alu::LeadingZeros => v_ffbh_u32,
        Alu::TrailingZeros => v_ffbl_b32,
        Alu::Reverse => v_bfrev_b32,
        Alu::Perm => v_perm_b32,
        _ => unreachable!("{op:?} is not one vector instruction with its operands in order"),
    }
}
