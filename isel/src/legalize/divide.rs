//! Exact integer division, which the hardware does not have.

use super::Legalizer;
use super::wide::Int;
use crate::legal::{Known, Op, Ty, Values};
use gcnc_frontend::ir::{IntOp, IntPredicate::*};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{Feature, Opcode::*};

impl Legalizer<'_> {
    pub(super) fn divide(&self, op: IntOp, a: &Int, b: &Int, flags: Flags) -> Int {
        let (signed, wants_quotient) =
            (matches!(op, IntOp::SDiv | IntOp::SRem), matches!(op, IntOp::UDiv | IntOp::SDiv));
        let (n, d) = (self.extended(a, signed).whole(), self.extended(b, signed).whole());
        if a.bits > 64 {
            let signs = [&n, &d].map(|int| if signed { self.is_negative(int) } else { self.boolean(false) });
            let (quotient, remainder) =
                self.long_division(&self.int_negate_if(signs[0], &n), &self.int_negate_if(signs[1], &d));
            let result = if wants_quotient {
                self.int_negate_if(self.xor(signs[0], signs[1]), &quotient)
            } else {
                self.int_negate_if(signs[0], &remainder)
            };
            return Int { bits: a.bits, ..result };
        }
        let (n, d) = (n.top(), d.top());
        let signed = signed && !(self.is_natural(n) && self.is_natural(d));
        let result = match self.constant(d) {
            Some(divisor) if divisor.is_power_of_two() && !signed && !wants_quotient => self.and(n, divisor - 1),
            Some(divisor)
                if divisor.is_power_of_two() && flags.contains(Flags::EXACT) && signed && self.is_natural(d) =>
            {
                self.ashr(n, divisor.trailing_zeros())
            }
            _ if signed && wants_quotient => self.signed_quotient(n, d),
            _ if signed => self.sub(n, self.mul(self.signed_quotient(n, d), d)),
            _ if wants_quotient => self.quotient(n, d),
            _ => self.sub(n, self.mul(self.quotient(n, d), d)),
        };
        Int::new(result, a.bits)
    }

    fn quotient(&self, n: Value, d: Value) -> Value {
        let (ty, most) = (self.ty(n), self.known(n).ones);
        match (self.constant(n), self.constant(d)) {
            (_, Some(0)) => self.undef(ty),
            (Some(n), Some(d)) => self.number(ty, n / d),
            (_, Some(d)) if d.is_power_of_two() => self.lshr(n, d.trailing_zeros()),
            _ if ty == Ty::B64 && (most | self.known(d).ones) >> 32 == 0 => {
                self.zext(self.quotient(self.low(n), self.low(d)))
            }
            (_, Some(d)) => self.quotient_by_constant(n, d),
            _ if ty == Ty::B64 => self.quotient_64(n, d),
            _ if (most | self.known(d).ones) >> 16 == 0 => self.quotient_16(n, d),
            _ if self.has(Feature::FullRateF64) => self.quotient_by_doubles(n, d),
            _ => self.quotient_32(n, d),
        }
    }

    fn signed_quotient(&self, n: Value, d: Value) -> Value {
        let (ty, top) = (self.ty(n), self.ty(n).bits() - 1);
        if let Some(bits) = self.constant(d).filter(|&bits| bits != 0) {
            return self.signed_quotient_by_constant(n, (bits << (63 - top)) as i64 >> (63 - top));
        }
        if ty == Ty::B64 && self.known(n).signed_width < 32 && self.known(d).signed_width <= 32 {
            return self.sext(self.signed_quotient(self.low(n), self.low(d)));
        }
        if ty == Ty::B32 && self.has(Feature::FullRateF64) {
            // A relative excess of 2^-40 outweighs the error, and cannot reach the next integer.
            let estimate = self
                .valu(v_mul_f64, &[self.valu(v_cvt_f64_i32, &[n]), self.reciprocal(self.valu(v_cvt_f64_i32, &[d]))]);
            return self.prefer_scalar(
                self.valu(v_cvt_i32_f64, &[self.valu(v_fma_f64, &[estimate, self.double(0.5f64.powi(40)), estimate])]),
            );
        }
        let (n_sign, d_sign) = (self.ashr(n, top), self.ashr(d, top));
        let negate_if = |value, sign| self.sub(self.xor(value, sign), sign);
        negate_if(self.quotient(negate_if(n, n_sign), negate_if(d, d_sign)), self.xor(n_sign, d_sign))
    }

    /// After Granlund and Montgomery, "Division by Invariant Integers using Multiplication".
    fn quotient_by_constant(&self, n: Value, d: u64) -> Value {
        let (bits, width) = (self.ty(n).bits(), self.known(n).width());
        if d >> (bits - 1) != 0 {
            return self.select(self.cmp(Uge, n, d), self.number(self.ty(n), 1), 0);
        }
        // The rounded-up reciprocal, where its excess cannot add up to a whole step.
        let exact = |shift: u32| {
            let factor = (1u128 << shift).div_ceil(d.into());
            (factor * u128::from(d) - (1 << shift) <= 1 << (shift - width)).then_some((factor, shift))
        };
        let log = d.ilog2() + 1;
        match (width..width + log + 1).find_map(exact) {
            Some((factor, shift)) if shift < bits && factor << width >> bits == 0 => {
                self.lshr(self.mul(n, factor as u64), shift)
            }
            Some((factor, shift)) if shift <= bits => self.mul_high(n, (factor << (bits - shift)) as u64),
            Some((factor, shift)) if factor >> bits == 0 => self.lshr(self.mul_high(n, factor as u64), shift - bits),
            _ => {
                let high = self.mul_high(n, ((1u128 << (bits + log)) / u128::from(d) + 1) as u64);
                self.lshr(self.add(self.lshr(self.sub(n, high), 1), high), log - 1)
            }
        }
    }

    fn signed_quotient_by_constant(&self, n: Value, d: i64) -> Value {
        let (bits, size) = (self.ty(n).bits(), d.unsigned_abs());
        let (sign, log) = (self.ashr(n, bits - 1), size.next_power_of_two().ilog2());
        let quotient = if size == 1 {
            n
        } else if size.is_power_of_two() {
            self.ashr(self.add(n, self.lshr(sign, bits - log)), log)
        } else {
            let factor = |shift: u32| (1u128 << (bits + shift)) / u128::from(size) + 1;
            let is_exact = |&shift: &u32| factor(shift) * u128::from(size) - (1 << (bits + shift)) <= 2 << shift;
            let shift = (0..log).find(is_exact).unwrap_or(log - 1);
            let high = self.mul_high_signed(n, factor(shift) as u64);
            self.sub(self.ashr(if factor(shift) >> (bits - 1) == 0 { high } else { self.add(high, n) }, shift), sign)
        };
        if d < 0 { self.neg(quotient) } else { quotient }
    }

    /// Half a unit more in the numerator keeps the quotient further from an integer than rounding can move it.
    fn quotient_16(&self, n: Value, d: Value) -> Value {
        let numerator = self.valu(v_add_f32, &[self.valu(v_cvt_f32_u32, &[n]), self.single(0.5)]);
        let quotient =
            self.valu(v_mul_f32, &[numerator, self.valu(v_rcp_iflag_f32, &[self.valu(v_cvt_f32_u32, &[d])])]);
        self.at_most(self.valu(v_cvt_u32_f32, &[quotient]), n)
    }

    /// The same with doubles, for all 32 bits.
    fn quotient_by_doubles(&self, n: Value, d: Value) -> Value {
        let numerator = self.valu(v_add_f64, &[self.valu(v_cvt_f64_u32, &[n]), self.double(0.5)]);
        let quotient = self.valu(v_mul_f64, &[numerator, self.reciprocal(self.valu(v_cvt_f64_u32, &[d]))]);
        self.at_most(self.valu(v_cvt_u32_f64, &[quotient]), n)
    }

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
        let error = self.valu(v_fma_f64, &[self.negate_double(x), estimate, self.double(1.0)]);
        self.valu(v_fma_f64, &[estimate, error, estimate])
    }

    /// After Rodeheffer, "Software Integer Division": a fixed-point reciprocal from below, one step of Newton's, and
    /// two corrections.
    fn quotient_32(&self, n: Value, d: Value) -> Value {
        let inverse = self.valu(v_rcp_iflag_f32, &[self.valu(v_cvt_f32_u32, &[d])]);
        let rough = self
            .prefer_scalar(self.valu(v_cvt_u32_f32, &[self.valu(v_mul_f32, &[inverse, self.single(4294966784.0)])]));
        let inverse = self.add(rough, self.mul_high(rough, self.mul(self.neg(d), rough)));
        let estimate = self.mul_high(n, inverse);
        let remainder = self.sub(n, self.mul(estimate, d));
        let is_short = self.cmp(Uge, remainder, d);
        let (estimate, remainder) = (
            self.select(is_short, self.add(estimate, 1), estimate),
            self.select(is_short, self.sub(remainder, d), remainder),
        );
        self.select(self.cmp(Uge, remainder, d), self.add(estimate, 1), estimate)
    }

    /// Two rounds with a reciprocal that is short by about 2^-49, more than all the roundings together. The first
    /// leaves a quotient below 2^17 to find, and the second at most 1.
    fn quotient_64(&self, n: Value, d: Value) -> Value {
        let divisor = self.double_from_64(d, false);
        let inverse = self.refine_reciprocal(divisor, self.reciprocal(divisor));
        let inverse = self.valu(v_fma_f64, &[inverse, self.double(-(0.5f64.powi(49))), inverse]);
        let estimate = |value| self.valu(v_mul_f64, &[self.double_from_64(value, false), inverse]);
        let first = self.words(self.double_to_64(estimate(n), false));
        let first = self.pair(self.prefer_scalar(first[0]), self.prefer_scalar(first[1]));
        let remainder = self.sub(n, self.mul(first, d));
        let second = self.prefer_scalar(self.valu(v_cvt_u32_f64, &[estimate(remainder)]));
        let remainder = self.sub(remainder, self.mul(self.zext(second), d));
        self.add(first, self.zext(self.add(second, self.choose(self.cmp(Uge, remainder, d), 1, 0))))
    }

    /// One bit at a time. The quotient's bits enter the numerator as its own leave for the remainder.
    fn long_division(&self, n: &Int, d: &Int) -> (Int, Int) {
        let (bits, count) = (n.bits, n.limbs.len());
        let int = |limbs: &[Value]| Int { limbs: limbs.into(), bits };
        let initial: Values =
            n.limbs.iter().chain(&self.int_constant(bits, 0).limbs).copied().chain([self.int(bits)]).collect();
        let last = self.repeat(&initial, |state| {
            let overflows = self.is_negative(&int(&state[count..2 * count]));
            let both = self.shift(IntOp::Shl, &Int { limbs: state[..2 * count].into(), bits: 2 * bits }, self.int(1));
            let (mut next, remainder) = (Values::from_slice(&both.limbs[..count]), int(&both.limbs[count..]));
            let goes = self.or(overflows, self.int_cmp(Uge, &remainder, d));
            next[0] = self.or(next[0], self.zext(self.choose(goes, 1, 0)));
            next.extend(
                self.int_select(goes, &self.int_op(IntOp::Sub, &remainder, d, Flags::empty()), &remainder).limbs,
            );
            let left = self.sub(state[2 * count], 1);
            next.push(left);
            (next, self.cmp(Ne, left, 0))
        });
        (int(&last[..count]), int(&last[count..2 * count]))
    }
}
