//! Integer and floating-point literals.

use super::cursor::{Cursor, is_word_byte};
use crate::Result;
use crate::ir::Scalar;
use half::{bf16, f16};
use smallvec::{SmallVec, smallvec};

/// An integer in 64-bit pieces, lowest first.
pub type Limbs = SmallVec<[u64; 4]>;

/// The bits after the point, and those of the exponent.
fn float_layout(ty: Scalar) -> (u32, u32) {
    match ty {
        Scalar::Half => (10, 5),
        Scalar::BFloat => (7, 8),
        Scalar::Float => (23, 8),
        _ => (52, 11),
    }
}

fn infinity(ty: Scalar) -> u64 {
    let (fraction, exponent) = float_layout(ty);
    ((1 << exponent) - 1) << fraction
}

/// The text writes a `float` as the `double` of the same value, or a NaN with the same leading payload.
pub fn float_as_double(bits: u32) -> u64 {
    if f32::from_bits(bits).is_nan() {
        u64::from(bits >> 31) << 63 | infinity(Scalar::Double) | u64::from(bits & 0x7F_FFFF) << 29
    } else {
        f64::from(f32::from_bits(bits)).to_bits()
    }
}

fn narrow(double: f64, ty: Scalar) -> u64 {
    match ty {
        Scalar::Double => double.to_bits(),
        _ if double.is_nan() => {
            let payload = (double.to_bits() & ((1 << 52) - 1)) >> (52 - float_layout(ty).0);
            (double.to_bits() >> 63) << (ty.bits() - 1) | infinity(ty) | payload.max(1)
        }
        Scalar::Half => f16::from_f64(double).to_bits().into(),
        Scalar::BFloat => bf16::from_f64(double).to_bits().into(),
        _ => (double as f32).to_bits().into(),
    }
}

impl Cursor<'_> {
    /// A literal of up to 64 bits, if one is next.
    #[inline]
    pub fn scalar_literal(&mut self, ty: Scalar) -> Result<Option<u64>> {
        match ty {
            Scalar::Int(bits @ ..=64) => {
                let negative = self.peek() == b'-';
                let (value, len) = self.digits(negative.into());
                let len = len + usize::from(negative);
                if len > negative.into() && !is_word_byte(self.peek_at(len)) {
                    self.advance(len);
                    return Ok(Some(if negative { value.wrapping_neg() } else { value } & u64::MAX >> (64 - bits)));
                }
                Ok(self.integer_literal(bits)?.map(|limbs| limbs[0]))
            }
            Scalar::Int(_) | Scalar::Ptr(_) => Ok(None),
            _ => self.float_literal(ty),
        }
    }

    /// A literal of any width, cut to `bits`.
    pub fn integer_literal(&mut self, bits: u16) -> Result<Option<Limbs>> {
        let word = self.peek_word();
        let (digits, radix) = match word.as_bytes() {
            b"true" if bits == 1 => ("1", 10),
            b"false" if bits == 1 => ("0", 10),
            [b'u', b'0', b'x', _, ..] => (&word[3..], 16),
            [b'-', b'0'..=b'9', ..] => (&word[1..], 10),
            [b'0'..=b'9', ..] => (word, 10),
            _ => return Ok(None),
        };
        let mut limbs: Limbs = smallvec![0; usize::from(bits.div_ceil(64))];
        for digit in digits.chars() {
            let mut carry = u64::from(digit.to_digit(radix).ok_or_else(|| self.expected("an integer"))?);
            for limb in &mut limbs {
                (*limb, carry) = limb.carrying_mul(radix.into(), carry);
            }
        }
        if word.starts_with('-') {
            let mut borrow = false;
            for limb in &mut limbs {
                (*limb, borrow) = 0u64.borrowing_sub(*limb, borrow);
            }
        }
        limbs[usize::from(bits - 1) / 64] &= u64::MAX >> (bits.wrapping_neg() % 64);
        self.advance(word.len());
        Ok(Some(limbs))
    }

    fn float_literal(&mut self, ty: Scalar) -> Result<Option<u64>> {
        let len = self.rest().iter().take_while(|&&byte| is_word_byte(byte) || byte == b'+').count();
        let (word, start) = (self.ahead(len), *self);
        let hex = |digits| u64::from_str_radix(digits, 16).ok();
        let sign = u64::from(word.starts_with('-')) << (ty.bits() - 1);
        let quiet = 1 << (float_layout(ty).0 - 1);
        let bits = match word.strip_prefix(['+', '-']).unwrap_or(word).as_bytes() {
            b"inf" => Some(sign | infinity(ty)),
            b"qnan" => Some(sign | infinity(ty) | quiet),
            kind @ (b"nan" | b"snan") => {
                self.advance(len);
                let payload = self.parenthesized(|text| Ok(text.word().strip_prefix("0x").and_then(hex)))?;
                let payload = payload.filter(|&payload| payload < quiet && (payload != 0 || kind == b"nan"));
                let payload = payload.ok_or_else(|| start.error("this NaN's payload does not fit its type"))?;
                return Ok(Some(sign | infinity(ty) | payload | if kind == b"nan" { quiet } else { 0 }));
            }
            [b'f', b'0', b'x', ..] => hex(&word[3..]),
            [b'0', b'x', b'H', ..] if ty == Scalar::Half => hex(&word[3..]),
            [b'0', b'x', b'R', ..] if ty == Scalar::BFloat => hex(&word[3..]),
            [b'0', b'x', ..] => hex(&word[2..]).map(|bits| narrow(f64::from_bits(bits), ty)),
            [b'0'..=b'9', ..] if ty == Scalar::Float => word.parse().ok().map(|value: f32| value.to_bits().into()),
            [b'0'..=b'9', ..] => word.parse().ok().map(|value| narrow(value, ty)),
            _ => return Ok(None),
        };
        let bits = bits.filter(|bits| bits.unbounded_shr(ty.bits()) == 0);
        let bits = bits.ok_or_else(|| self.expected("a floating-point literal of this type"))?;
        self.advance(len);
        Ok(Some(bits))
    }
}
