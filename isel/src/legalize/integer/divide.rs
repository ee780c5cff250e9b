//! Exact integer division, which the hardware does not have: chooses a method, and has those that need no floats.

use super::{Int, Signed, Signedness};
use crate::legal::{Ty, Value, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{IntOp, IntPredicate::*};
use gcnc_frontend::ssa::{Block, Flags};
use gcnc_machine::Feature;
use rustc_hash::FxHashMap;

/// Of a division of one or two dwords.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operands {
    n: Value,
    d: Value,
    is_signed: bool,
}

/// The quotients and remainders that took a branch, which hides them from value numbering, each with its block.
pub type Divisions = FxHashMap<Operands, (Block, [Value; 2])>;

struct Division {
    quotient: Int,
    remainder: Int,
}

impl Legalizer<'_> {
    /// `op` is a division or a remainder.
    pub fn divide(&self, op: IntOp, a: &Int, b: &Int, flags: Flags) -> Int {
        let signedness = Signedness::signed_if(matches!(op, IntOp::SDiv | IntOp::SRem));
        let wants_quotient = matches!(op, IntOp::UDiv | IntOp::SDiv);
        let n = self.extended(a, signedness).whole();
        let d = self.extended(b, signedness).whole();
        if a.bits > 64 {
            return Int { bits: a.bits, ..self.divide_limbs(&n, &d, signedness, wants_quotient) };
        }
        let n = n.top();
        let d = d.top();
        let is_signed = signedness == Signed && !(self.is_natural(n) && self.is_natural(d));
        let result = match self.constant(d).filter(|divisor| divisor.is_power_of_two()) {
            Some(power) if !is_signed && !wants_quotient => self.and(n, power - 1),
            Some(power) if is_signed && flags.contains(Flags::EXACT) && self.is_natural(d) => {
                self.ashr(n, power.ilog2())
            }
            _ => {
                let operands = Operands { n, d, is_signed };
                let [quotient, remainder] =
                    if self.may_try_dwords(operands) { self.divide_by_size(operands) } else { self.both(operands) };
                if wants_quotient { quotient } else { remainder }
            }
        };
        Int::new(result, a.bits)
    }

    /// The quotient and the remainder.
    fn both(&self, Operands { n, d, is_signed }: Operands) -> [Value; 2] {
        let quotient = if is_signed { self.signed_quotient(n, d) } else { self.quotient(n, d) };
        [quotient, self.sub(n, self.mul(quotient, d))]
    }

    /// Whether it takes the long way for 64 bits, unless the operands are looked at as the program runs.
    fn may_try_dwords(&self, Operands { n, d, is_signed }: Operands) -> bool {
        let widest = self.known(n).either(self.known(d));
        let are_dwords = widest.width() <= 32 || (is_signed && widest.signed_width < 32);
        let may_be_either = self.ty(n) == Ty::B64 && !are_dwords && self.constant(d).is_none();
        may_be_either && self.module.settings.optimize && !self.has_whole_wave_code()
    }

    /// Most 64-bit divisions are of indices and sizes, which fit in dwords and then take a fifth of the time.
    fn divide_by_size(&self, operands: Operands) -> [Value; 2] {
        if let Some(&(block, results)) = self.divisions.borrow().get(&operands)
            && self.is_in_scope(block)
        {
            return results;
        }
        let Operands { n, d, .. } = operands;
        let narrow = self.both(Operands { n: self.low(n), d: self.low(d), is_signed: false });
        let is_wide = self.cmp(Ne, self.or(self.high(n), self.high(d)), 0);
        let chosen = self
            .when_rarely(is_wide, &narrow.map(|dword| self.zext(dword)), || Values::from_slice(&self.both(operands)));
        let results = [chosen[0], chosen[1]];
        self.divisions.borrow_mut().insert(operands, (self.block(), results));
        results
    }

    fn quotient(&self, n: Value, d: Value) -> Value {
        let ty = self.ty(n);
        let width = self.known(n).width().max(self.known(d).width());
        match (self.constant(n), self.constant(d)) {
            (_, Some(0)) => self.undef(ty),
            (Some(n), Some(d)) => self.number(ty, n / d),
            (_, Some(d)) if d.is_power_of_two() => self.lshr(n, d.ilog2()),
            _ if ty == Ty::B64 && width <= 32 => self.zext(self.quotient(self.low(n), self.low(d))),
            (_, Some(d)) => self.quotient_by_constant(n, d),
            _ if ty == Ty::B64 && self.has(Feature::FullRateF64) => self.quotient_64_by_doubles(n, d),
            _ if ty == Ty::B64 => self.quotient_64(n, d),
            _ if width <= 16 => self.quotient_16(n, d),
            _ if self.has(Feature::FullRateF64) => self.quotient_by_doubles(n, d),
            _ => self.quotient_32(n, d),
        }
    }

    fn signed_quotient(&self, n: Value, d: Value) -> Value {
        let ty = self.ty(n);
        if let Some(bits @ 1..) = self.constant(d) {
            return self.signed_quotient_by_constant(n, ty.signed(bits));
        }
        // The numerator must not be the least dword, whose quotient by -1 does not fit in one.
        if ty == Ty::B64 && self.known(n).signed_width < 32 && self.known(d).signed_width <= 32 {
            return self.sext(self.signed_quotient(self.low(n), self.low(d)));
        }
        if ty == Ty::B32 && self.has(Feature::FullRateF64) {
            return self.signed_quotient_by_doubles(n, d);
        }
        let n_sign = self.ashr(n, ty.bits() - 1);
        let d_sign = self.ashr(d, ty.bits() - 1);
        let negate_if = |value, sign| self.sub(self.xor(value, sign), sign);
        let size = self.quotient(negate_if(n, n_sign), negate_if(d, d_sign));
        negate_if(size, self.xor(n_sign, d_sign))
    }

    /// After Granlund and Montgomery, "Division by Invariant Integers using Multiplication".
    fn quotient_by_constant(&self, n: Value, d: u64) -> Value {
        let bits = self.ty(n).bits();
        let width = self.known(n).width();
        if d >> (bits - 1) != 0 {
            return self.select(self.cmp(Uge, n, d), self.number(self.ty(n), 1), 0);
        }
        // The rounded-up reciprocal, where its excess cannot add up to a whole step.
        let exact_factor = |shift: u32| {
            let factor = (1u128 << shift).div_ceil(d.into());
            let excess = factor * u128::from(d) - (1 << shift);
            (excess <= 1 << (shift - width)).then_some((factor, shift))
        };
        let log = d.ilog2() + 1;
        match (width..=width + log).find_map(exact_factor) {
            Some((factor, shift)) if shift < bits && factor << width >> bits == 0 => {
                self.lshr(self.mul(n, factor as u64), shift)
            }
            Some((factor, shift)) if shift <= bits => self.mul_high(n, (factor << (bits - shift)) as u64),
            Some((factor, shift)) if factor >> bits == 0 => self.lshr(self.mul_high(n, factor as u64), shift - bits),
            // The factor has one bit more than a register. That bit adds `n`, in a way that cannot overflow.
            _ => {
                let factor = (1u128 << (bits + log)) / u128::from(d) + 1;
                let high = self.mul_high(n, factor as u64);
                self.lshr(self.add(self.lshr(self.sub(n, high), 1), high), log - 1)
            }
        }
    }

    fn signed_quotient_by_constant(&self, n: Value, d: i64) -> Value {
        let bits = self.ty(n).bits();
        let size = d.unsigned_abs();
        let log = size.next_power_of_two().ilog2();
        let sign = self.ashr(n, bits - 1);
        let quotient = if size == 1 {
            n
        } else if size.is_power_of_two() {
            // A shift rounds down, so a negative number first gains all but one of the divisor.
            self.ashr(self.add(n, self.lshr(sign, bits - log)), log)
        } else {
            let factor = |shift: u32| (1u128 << (bits + shift)) / u128::from(size) + 1;
            let is_exact = |&shift: &u32| factor(shift) * u128::from(size) - (1 << (bits + shift)) <= 2 << shift;
            let shift = (0..log).find(is_exact).unwrap_or(log - 1);
            let high = self.mul_high_signed(n, factor(shift) as u64);
            let was_read_as_negative = factor(shift) >> (bits - 1) != 0;
            let high = if was_read_as_negative { self.add(high, n) } else { high };
            self.sub(self.ashr(high, shift), sign)
        };
        if d < 0 { self.neg(quotient) } else { quotient }
    }

    /// For more than 64 bits.
    fn divide_limbs(&self, n: &Int, d: &Int, signedness: Signedness, wants_quotient: bool) -> Int {
        let n_is_negative = self.is_below_zero(n, signedness);
        let d_is_negative = self.is_below_zero(d, signedness);
        let sizes = self.long_division(&self.int_negate_if(n_is_negative, n), &self.int_negate_if(d_is_negative, d));
        if wants_quotient {
            self.int_negate_if(self.xor(n_is_negative, d_is_negative), &sizes.quotient)
        } else {
            self.int_negate_if(n_is_negative, &sizes.remainder)
        }
    }

    /// One bit at a time. The quotient's bits enter the numerator as its own leave for the remainder.
    fn long_division(&self, n: &Int, d: &Int) -> Division {
        let count = n.limbs.len();
        let split = |limbs: &[Value]| Division {
            quotient: n.with(limbs[..count].iter().copied()),
            remainder: n.with(limbs[count..2 * count].iter().copied()),
        };
        // The loop carries the numerator, the remainder, and how many bits are left.
        let mut initial = n.limbs.clone();
        initial.extend(self.int_constant(n.bits, 0).limbs);
        initial.push(self.int(n.bits));
        let last = self.repeat(&initial, |state| {
            let overflows = self.is_negative(&split(state).remainder);
            let both = Int { limbs: Values::from_slice(&state[..2 * count]), bits: 2 * n.bits };
            let Division { quotient, remainder } = split(&self.shift(IntOp::Shl, &both, self.int(1)).limbs);
            let goes = self.or(overflows, self.int_cmp(Uge, &remainder, d));

            let mut next = quotient.limbs;
            next[0] = self.or(next[0], self.zext(self.choose(goes, 1, 0)));
            next.extend(self.int_select(goes, &self.wrapping(IntOp::Sub, &remainder, d), &remainder).limbs);
            let bits_left = self.sub(state[2 * count], 1);
            next.push(bits_left);
            (next, self.cmp(Ne, bits_left, 0))
        });
        split(&last)
    }
}
