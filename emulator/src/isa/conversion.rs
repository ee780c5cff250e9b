//! CDNA 4's conversions between small floats and wider ones, with a scale. The emulator and the interpreter both
//! compute them here.

use super::element::{Element, packed};
use super::float::Float;
use super::ops::integer::next_random;
use super::small_float::scale_factor;

/// The operands are the numbers, then the random bits if it takes any, then the scale.
#[derive(Clone, Copy, Debug)]
pub struct Conversion {
    pub from: Element,
    pub to: Element,
    pub count: usize,
    /// The operands that have the numbers. If there are two, their elements take turns in the result.
    pub data_operands: usize,
    pub is_stochastic: bool,
}

impl Conversion {
    pub const fn plain(count: usize, to: Element, from: Element) -> Self {
        Self { from, to, count, data_operands: 1, is_stochastic: false }
    }

    pub const fn interleaving(count: usize, to: Element, from: Element) -> Self {
        Self { data_operands: 2, ..Self::plain(count, to, from) }
    }

    pub const fn stochastic(count: usize, to: Element, from: Element) -> Self {
        Self { is_stochastic: true, ..Self::plain(count, to, from) }
    }

    /// The bits of each operand that has numbers.
    pub fn source_bits(self) -> usize {
        self.count / self.data_operands * self.from.bits() as usize
    }

    pub fn result_bits(self) -> usize {
        self.count * self.to.bits() as usize
    }

    pub fn scale_operand(self) -> usize {
        self.data_operands + usize::from(self.is_stochastic)
    }

    /// The dwords of one lane's result. `read` gives a dword of an operand, and `adjust` sees each number of one
    /// before it is scaled.
    pub fn apply(
        self,
        saturates: bool,
        read: impl Fn(usize, usize) -> u32,
        adjust: impl Fn(usize, f64) -> f64,
    ) -> Vec<u32> {
        // Only the scale's exponent counts. It is what the small floats are to be multiplied by.
        let scale = scale_factor((read(self.scale_operand(), 0) >> f32::MANTISSA) as u8);
        let mut random = if self.is_stochastic { read(self.data_operands, 0) } else { 0 };
        let mut result = vec![0; self.result_bits().div_ceil(32)];
        for index in 0..self.count {
            let operand = index % self.data_operands;
            let bits = packed(index / self.data_operands, self.from.bits() as usize, |dword| read(operand, dword));
            let value = adjust(operand, self.from.decode(bits as u32));
            let code = match self.to {
                _ if value.is_nan() => self.to.encode(value, saturates),
                Element::Small(format) if self.is_stochastic => {
                    format.encode_stochastic(value / scale, random, saturates)
                }
                Element::Small(format) => format.encode(value / scale, saturates),
                wide => wide.encode(value * scale, saturates),
            };
            random = next_random(random);
            let at = index * self.to.bits() as usize;
            for (dword, shift) in result[at / 32..].iter_mut().zip([0, 32]) {
                *dword |= (u64::from(code) << (at % 32) >> shift) as u32;
            }
        }
        result
    }
}
