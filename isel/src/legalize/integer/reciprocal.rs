//! Exact quotients of integers, from the reciprocal of a float.

use super::Unsigned;
use crate::legal::{Known, Op, Ty, Value};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{IntPredicate::Uge, Scalar};
use gcnc_machine::Opcode::*;

/// Two steps of a float below 2^32, so that a reciprocal that it scales is never too large.
const ALMOST_2_TO_32: f32 = 4294966784.0;
/// Eight steps below 2^64, as the divisor is rounded on the way too.
const ALMOST_2_TO_64: f32 = f32::from_bits(0x5f7f_fff8);

impl Legalizer<'_> {
    /// Half a unit more in the numerator keeps the quotient further from an integer than rounding can move it.
    pub fn quotient_16(&self, n: Value, d: Value) -> Value {
        let numerator = self.valu(v_add_f32, &[self.valu(v_cvt_f32_u32, &[n]), self.single(0.5)]);
        let inverse = self.valu(v_rcp_iflag_f32, &[self.valu(v_cvt_f32_u32, &[d])]);
        let quotient = self.valu(v_mul_f32, &[numerator, inverse]);
        self.at_most(self.valu(v_cvt_u32_f32, &[quotient]), n)
    }

    /// The same with doubles, for all 32 bits.
    pub fn quotient_by_doubles(&self, n: Value, d: Value) -> Value {
        let numerator = self.valu(v_add_f64, &[self.valu(v_cvt_f64_u32, &[n]), self.double(0.5)]);
        let inverse = self.reciprocal(self.valu(v_cvt_f64_u32, &[d]));
        let quotient = self.valu(v_mul_f64, &[numerator, inverse]);
        self.at_most(self.valu(v_cvt_u32_f64, &[quotient]), n)
    }

    /// A relative excess of 2^-40 outweighs the error, and cannot reach the next integer.
    pub fn signed_quotient_by_doubles(&self, n: Value, d: Value) -> Value {
        let numerator = self.valu(v_cvt_f64_i32, &[n]);
        let inverse = self.reciprocal(self.valu(v_cvt_f64_i32, &[d]));
        let estimate = self.valu(v_mul_f64, &[numerator, inverse]);
        let in_excess = self.valu(v_fma_f64, &[estimate, self.double(0.5f64.powi(40)), estimate]);
        self.prefer_scalar(self.valu(v_cvt_i32_f64, &[in_excess]))
    }

    /// After Rodeheffer, "Software Integer Division": a fixed-point reciprocal from below, one step of Newton's, and
    /// two corrections.
    pub fn quotient_32(&self, n: Value, d: Value) -> Value {
        let inverse = self.valu(v_rcp_iflag_f32, &[self.valu(v_cvt_f32_u32, &[d])]);
        let scaled = self.valu(v_mul_f32, &[inverse, self.single(ALMOST_2_TO_32)]);
        let rough = self.prefer_scalar(self.valu(v_cvt_u32_f32, &[scaled]));
        self.corrected_quotient(n, d, self.refine_inverse(d, rough))
    }

    /// The same for two dwords. The float is good for 20 bits, so it takes two steps.
    pub fn quotient_64(&self, n: Value, d: Value) -> Value {
        let high = self.valu(v_mul_f32, &[self.valu(v_cvt_f32_u32, &[self.high(d)]), self.single(2f32.powi(32))]);
        let divisor = self.valu(v_add_f32, &[high, self.valu(v_cvt_f32_u32, &[self.low(d)])]);
        let scaled = self.valu(v_mul_f32, &[self.valu(v_rcp_f32, &[divisor]), self.single(ALMOST_2_TO_64)]);
        let rough = self.each_word(self.float_to_64(scaled), |word| self.prefer_scalar(word));
        self.corrected_quotient(n, d, self.refine_inverse(d, self.refine_inverse(d, rough)))
    }

    /// A step of Newton's on a fixed-point reciprocal of `d`, which stays below the true one.
    fn refine_inverse(&self, d: Value, inverse: Value) -> Value {
        self.add(inverse, self.mul_high(inverse, self.mul(self.neg(d), inverse)))
    }

    /// `inverse` falls short by at most two units, and so does the quotient that it gives.
    fn corrected_quotient(&self, n: Value, d: Value, inverse: Value) -> Value {
        let estimate = self.mul_high(n, inverse);
        let remainder = self.sub(n, self.mul(estimate, d));
        let is_short = self.cmp(Uge, remainder, d);
        let remainder = self.select(is_short, self.sub(remainder, d), remainder);
        let is_still_short = self.cmp(Uge, remainder, d);
        let step = |is_needed| {
            let step = self.choose(is_needed, 1, 0);
            if self.ty(n) == Ty::B64 { self.zext(step) } else { step }
        };
        self.add(self.add(estimate, step(is_short)), step(is_still_short))
    }

    /// Two rounds with a reciprocal that is short by about 2^-49, more than all the roundings together. The first
    /// leaves a quotient below 2^17 to find, and the second at most 1.
    pub fn quotient_64_by_doubles(&self, n: Value, d: Value) -> Value {
        let divisor = self.double_from_64(d, Unsigned);
        let inverse = self.refine_reciprocal(divisor, self.reciprocal(divisor));
        let inverse = self.valu(v_fma_f64, &[inverse, self.double(-(0.5f64.powi(49))), inverse]);
        let estimate = |value| self.valu(v_mul_f64, &[self.double_from_64(value, Unsigned), inverse]);

        let halves = self.words(self.double_to_64(estimate(n), Unsigned));
        let first = self.pair(self.prefer_scalar(halves[0]), self.prefer_scalar(halves[1]));
        let remainder = self.sub(n, self.mul(first, d));
        let second = self.prefer_scalar(self.valu(v_cvt_u32_f64, &[estimate(remainder)]));
        let remainder = self.sub(remainder, self.mul(self.zext(second), d));
        let last = self.choose(self.cmp(Uge, remainder, d), 1, 0);
        self.add(first, self.zext(self.add(second, last)))
    }

    /// Records that a quotient is no greater than its numerator.
    fn at_most(&self, quotient: Value, n: Value) -> Value {
        self.assume(self.prefer_scalar(quotient), Known::up_to(self.known(n).ones))
    }

    fn prefer_scalar(&self, value: Value) -> Value {
        self.emit(Op::PreferScalar, Ty::B32, &[value])
    }

    /// With a relative error below 2^-44: the instruction's 2^-23, squared by a step of Newton's.
    fn reciprocal(&self, x: Value) -> Value {
        self.refine_reciprocal(x, self.valu(v_rcp_f64, &[x]))
    }

    fn refine_reciprocal(&self, x: Value, estimate: Value) -> Value {
        let error = self.valu(v_fma_f64, &[self.negate(x, Scalar::Double), estimate, self.double(1.0)]);
        self.valu(v_fma_f64, &[estimate, error, estimate])
    }
}
