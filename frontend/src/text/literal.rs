//! Integer and floating-point literals.

use super::cursor::Cursor;
use super::quoting::is_word_byte;
use crate::Result;
use crate::ir::Scalar;
use half::{bf16, f16};
use smallvec::{SmallVec, smallvec};

/// An integer in 64-bit pieces, lowest first.
pub type Limbs = SmallVec<[u64; 4]>;

/// The bits after the point of a floating-point type.
fn fraction_bits(ty: Scalar) -> u32 {
    match ty {
        Scalar::Half => 10,
        Scalar::BFloat => 7,
        Scalar::Float => 23,
        _ => 52,
    }
}

fn sign_bit(ty: Scalar) -> u64 {
    1 << (ty.bits() - 1)
}

fn fraction_mask(ty: Scalar) -> u64 {
    (1 << fraction_bits(ty)) - 1
}

/// The bit that tells a quiet NaN from a signalling one.
fn quiet_bit(ty: Scalar) -> u64 {
    1 << (fraction_bits(ty) - 1)
}

fn infinity(ty: Scalar) -> u64 {
    (sign_bit(ty) - 1) & !fraction_mask(ty)
}

/// The NaN of type `to` with the sign and the leading payload of `nan`. A cast would be free to change both.
fn convert_nan(nan: u64, from: Scalar, to: Scalar) -> u64 {
    let sign = if nan & sign_bit(from) == 0 { 0 } else { sign_bit(to) };
    let payload_at_top = nan << (64 - fraction_bits(from));
    let payload = payload_at_top >> (64 - fraction_bits(to));
    // Without any payload it would be an infinity.
    sign | infinity(to) | payload.max(1)
}

/// The bits that the text writes for a `float`: those of the `double` with the same value.
pub fn float_as_double(bits: u32) -> u64 {
    let value = f32::from_bits(bits);
    if value.is_nan() { convert_nan(bits.into(), Scalar::Float, Scalar::Double) } else { f64::from(value).to_bits() }
}

/// The bits of the nearest value of type `ty`.
fn narrow(double: f64, ty: Scalar) -> u64 {
    match ty {
        Scalar::Double => double.to_bits(),
        _ if double.is_nan() => convert_nan(double.to_bits(), Scalar::Double, ty),
        Scalar::Half => f16::from_f64(double).to_bits().into(),
        Scalar::BFloat => bf16::from_f64(double).to_bits().into(),
        _ => (double as f32).to_bits().into(),
    }
}

fn hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits, 16).ok()
}

impl Cursor<'_> {
    /// A literal of up to 64 bits, if one is next.
    #[inline]
    pub fn scalar_literal(&mut self, ty: Scalar) -> Result<Option<u64>> {
        match ty {
            Scalar::Int(bits @ ..=64) => match self.short_decimal() {
                Some(value) => Ok(Some(value & (u64::MAX >> (64 - bits)))),
                None => Ok(self.integer_literal(bits)?.map(|limbs| limbs[0])),
            },
            Scalar::Int(_) | Scalar::Ptr(_) => Ok(None),
            _ => self.float_literal(ty),
        }
    }

    /// The quick way for nearly all integers: a decimal number that is sure to fit in 64 bits.
    #[inline]
    fn short_decimal(&mut self) -> Option<u64> {
        let is_negative = self.peek() == b'-';
        let (magnitude, digits) = self.digits(is_negative.into());
        let len = usize::from(is_negative) + digits;
        if digits == 0 || is_word_byte(self.peek_at(len)) {
            return None;
        }
        self.advance(len);
        Some(if is_negative { magnitude.wrapping_neg() } else { magnitude })
    }

    /// An integer literal of any width, cut to `bits`, if one is next.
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
        let top = limbs.len() - 1;
        limbs[top] &= u64::MAX >> (bits.next_multiple_of(64) - bits);
        self.advance(word.len());
        Ok(Some(limbs))
    }

    fn float_literal(&mut self, ty: Scalar) -> Result<Option<u64>> {
        let len = self.rest().iter().take_while(|&&byte| is_word_byte(byte) || byte == b'+').count();
        let word = self.ahead(len);
        let sign = if word.starts_with('-') { sign_bit(ty) } else { 0 };
        let bits = match word.strip_prefix(['+', '-']).unwrap_or(word).as_bytes() {
            b"inf" => Some(sign | infinity(ty)),
            b"qnan" => Some(sign | infinity(ty) | quiet_bit(ty)),
            b"nan" => return Ok(Some(sign | self.nan_with_payload(word, ty, quiet_bit(ty))?)),
            b"snan" => return Ok(Some(sign | self.nan_with_payload(word, ty, 0)?)),
            [b'f', b'0', b'x', ..] => hex(&word[3..]),
            [b'0', b'x', b'H', ..] if ty == Scalar::Half => hex(&word[3..]),
            [b'0', b'x', b'R', ..] if ty == Scalar::BFloat => hex(&word[3..]),
            [b'0', b'x', ..] => hex(&word[2..]).map(|bits| narrow(f64::from_bits(bits), ty)),
            // By way of a `double`, it would be rounded twice.
            [b'0'..=b'9', ..] if ty == Scalar::Float => word.parse().ok().map(|value: f32| value.to_bits().into()),
            [b'0'..=b'9', ..] => word.parse().ok().map(|value| narrow(value, ty)),
            _ => return Ok(None),
        };
        match bits {
            Some(bits) if bits.unbounded_shr(ty.bits()) == 0 => {
                self.advance(len);
                Ok(Some(bits))
            }
            _ => Err(self.expected("a floating-point literal of this type")),
        }
    }

    /// Reads `word(0x...)`. `quiet` is the type's quiet bit, or zero for a signalling NaN.
    fn nan_with_payload(&mut self, word: &str, ty: Scalar, quiet: u64) -> Result<u64> {
        let start = *self;
        self.advance(word.len());
        let digits = self.parenthesized(|text| Ok(text.word()))?;
        match digits.strip_prefix("0x").and_then(hex) {
            Some(payload) if payload < quiet_bit(ty) && (quiet | payload) != 0 => Ok(infinity(ty) | quiet | payload),
            _ => Err(start.error("this NaN's payload does not fit its type")),
        }
    }
}
