//! An integer of any width as limbs, and changes of its width.

use crate::legal::{Ty, Value, Values, low_mask, one};
use crate::legalize::parts::limb_count;
use crate::legalize::{Legalizer, Source};
use Signedness::{Signed, Unsigned};
use gcnc_frontend::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signedness {
    Signed,
    Unsigned,
}

impl Signedness {
    pub fn signed_if(is_signed: bool) -> Self {
        if is_signed { Signed } else { Unsigned }
    }

    pub fn pick<T>(self, signed: T, unsigned: T) -> T {
        if self == Signed { signed } else { unsigned }
    }
}

/// One dword for up to 32 bits, even for one bit; else 64-bit limbs, lowest first. What is above `bits` is anything.
#[derive(Clone)]
pub struct Int {
    pub limbs: Values,
    pub bits: u32,
}

impl Int {
    pub fn new(limb: Value, bits: u32) -> Self {
        Self { limbs: one(limb), bits }
    }

    /// Another integer of the same width.
    pub fn with(&self, limbs: impl IntoIterator<Item = Value>) -> Self {
        Self { limbs: limbs.into_iter().collect(), bits: self.bits }
    }

    /// The bits that its registers have.
    pub fn capacity(&self) -> u32 {
        if self.bits <= 32 { 32 } else { self.bits.next_multiple_of(64) }
    }

    /// The same registers, with all their bits counting.
    pub fn whole(self) -> Self {
        Self { bits: self.capacity(), ..self }
    }

    /// The highest limb, which up to 64 bits is the only one.
    pub fn top(&self) -> Value {
        self.limbs[self.limbs.len() - 1]
    }
}

fn limb_type(bits: u32) -> Ty {
    if bits <= 32 { Ty::B32 } else { Ty::B64 }
}

impl Legalizer<'_> {
    /// From the parts of a scalar, in which one bit is a boolean.
    pub fn int_of(&self, parts: &[Value], bits: u32) -> Int {
        if bits == 1 {
            return Int::new(self.choose(parts[0], 1, 0), 1);
        }
        Int { limbs: Values::from_slice(parts), bits }
    }

    /// The inverse of `int_of`.
    pub fn int_parts(&self, int: Int) -> Values {
        if int.bits == 1 { one(self.is_odd(int.top())) } else { int.limbs }
    }

    /// A source value that is an integer.
    pub fn as_int(&self, value: Source) -> Result<Int> {
        Ok(self.int_of(&self.parts(value)?, self.source[value].ty.bits()))
    }

    /// The same, extended or truncated to 32 bits.
    pub fn as_dword(&self, value: Source, signedness: Signedness) -> Result<Value> {
        Ok(self.resize(&self.as_int(value)?, 32, signedness).top())
    }

    pub fn int_constant(&self, bits: u32, value: i64) -> Int {
        let sign = value >> 63;
        let limb = |index| self.number(limb_type(bits), if index == 0 { value } else { sign } as u64);
        Int { limbs: (0..limb_count(bits)).map(limb).collect(), bits }
    }

    /// The greatest number of a type.
    pub fn int_most(&self, bits: u32, signedness: Signedness) -> Int {
        let ones = signedness.pick(bits - 1, bits);
        let limb = |index| self.number(limb_type(bits), low_mask(ones.saturating_sub(64 * index as u32)));
        Int { limbs: (0..limb_count(bits)).map(limb).collect(), bits }
    }

    /// The least number of a type.
    pub fn int_least(&self, bits: u32, signedness: Signedness) -> Int {
        let most = self.int_most(bits, signedness);
        most.with(most.limbs.iter().map(|&limb| self.not(limb)))
    }

    /// Fills the rest of the top limb with zeros, or with the sign.
    pub fn extended(&self, int: &Int, signedness: Signedness) -> Int {
        let last = int.limbs.len() - 1;
        let top_bits = int.bits - 64 * last as u32;
        let mut limbs = Values::from_slice(&int.limbs);
        limbs[last] = match signedness {
            Signed => self.sign_above(int.top(), top_bits),
            Unsigned => self.zero_above(int.top(), top_bits),
        };
        Int { limbs, bits: int.bits }
    }

    /// The limb that would come after `top`.
    pub fn next_limb(&self, top: Value, signedness: Signedness) -> Value {
        match signedness {
            Signed => self.ashr(top, 63),
            Unsigned => self.number(Ty::B64, 0),
        }
    }

    /// Truncates or extends.
    pub fn resize(&self, int: &Int, bits: u32, signedness: Signedness) -> Int {
        if bits <= int.bits && bits <= 32 {
            return Int::new(self.truncate(int.limbs[0]), bits);
        }
        if bits <= int.bits {
            return Int { limbs: Values::from_slice(&int.limbs[..limb_count(bits)]), bits };
        }
        let mut limbs = self.extended(int, signedness).limbs;
        if int.bits <= 32 && bits > 32 {
            limbs[0] = if signedness == Signed { self.sext(limbs[0]) } else { self.zext(limbs[0]) };
        }
        if limbs.len() < limb_count(bits) {
            let fill = self.next_limb(limbs[limbs.len() - 1], signedness);
            limbs.resize(limb_count(bits), fill);
        }
        Int { limbs, bits }
    }

    /// The dwords that hold any of the integer's bits, lowest first.
    pub fn int_dwords(&self, int: &Int) -> Values {
        int.limbs.iter().flat_map(|&limb| self.words(limb)).take(int.bits.div_ceil(32) as usize).collect()
    }

    pub fn int_from_dwords(&self, words: &[Value], bits: u32) -> Int {
        let limb = |words: &[Value]| match *words {
            [last] if bits > 32 => self.zext(last),
            _ => self.compose(words),
        };
        Int { limbs: words.chunks(2).map(limb).collect(), bits }
    }
}
