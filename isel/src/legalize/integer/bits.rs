//! Counts and reorders the bits of integers of any width.

use super::{Int, Unsigned};
use crate::legal::{Alu, Byte, Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::IntOp;

impl Legalizer<'_> {
    /// Applies `count`, which gives a dword, to each element.
    fn map_counts(&self, args: &[Source], count: impl Fn(&Int) -> Value) -> Result<Values> {
        self.map_ints(args, |[int]| self.resize(&Int::new(count(int), 32), int.bits, Unsigned))
    }

    pub fn population_count(&self, args: &[Source]) -> Result<Values> {
        self.map_counts(args, |int| self.count_ones(&self.int_dwords(&self.extended(int, Unsigned))))
    }

    pub fn count_ones(&self, words: &[Value]) -> Value {
        words.iter().fold(self.int(0), |sum, &word| self.add(sum, self.unary(Alu::Popcount, word)))
    }

    pub fn count_leading_zeros(&self, args: &[Source]) -> Result<Values> {
        self.map_counts(args, |int| self.leading_zeros(int, self.may_count_zero(args)))
    }

    pub fn count_trailing_zeros(&self, args: &[Source]) -> Result<Values> {
        self.map_counts(args, |int| self.trailing_zeros(int, self.may_count_zero(args)))
    }

    /// The second argument of `ctlz` and `cttz` says whether zero gives poison.
    fn may_count_zero(&self, args: &[Source]) -> bool {
        self.source.unsigned(args[1]) == Some(0)
    }

    /// As a dword.
    pub fn leading_zeros(&self, int: &Int, may_be_zero: bool) -> Value {
        let mut words = self.int_dwords(&self.extended(int, Unsigned));
        words.reverse();
        let capacity = 32 * words.len() as u32;
        let count = self.first_one(Alu::LeadingZeros, &words);
        let count = if may_be_zero { self.min_max(Alu::UMin, count, capacity) } else { count };
        self.sub(count, capacity - int.bits)
    }

    fn trailing_zeros(&self, int: &Int, may_be_zero: bool) -> Value {
        if !may_be_zero {
            return self.first_one(Alu::TrailingZeros, &self.int_dwords(int));
        }
        let count = self.first_one(Alu::TrailingZeros, &self.int_dwords(&self.extended(int, Unsigned)));
        self.min_max(Alu::UMin, count, int.bits)
    }

    /// How many zeros come before the first one, where `op` counts them in one dword. All ones if there is none.
    pub fn first_one(&self, op: Alu, words: &[Value]) -> Value {
        // A dword of zeros counts as all ones, which or-ing keeps and the minimum passes over.
        let count = |(index, &word): (u32, &Value)| self.or(self.unary(op, word), 32 * index);
        (0..).zip(words).map(count).reduce(|a, b| self.min_max(Alu::UMin, a, b)).expect("an integer has bits")
    }

    pub fn reverse_bits(&self, args: &[Source]) -> Result<Values> {
        self.map_ints(args, |[int]| {
            let words: Values = self.int_dwords(int).iter().rev().map(|&word| self.unary(Alu::Reverse, word)).collect();
            let reversed = self.int_from_dwords(&words, 32 * words.len() as u32);
            let padding = self.int(reversed.bits - int.bits);
            self.resize(&self.shift(IntOp::LShr, &reversed, padding), int.bits, Unsigned)
        })
    }

    pub fn reverse_bytes(&self, args: &[Source]) -> Result<Values> {
        self.map_ints(args, |[int]| {
            let words = self.int_dwords(int);
            let last = int.bits as usize / 8 - 1;
            let byte = |index: usize| match last.checked_sub(index) {
                Some(from) => self.byte(words[from / 4], (from % 4) as u8),
                None => Byte::Any,
            };
            let dword = |word: usize| self.gather(std::array::from_fn(|index| byte(4 * word + index)));
            let swapped: Values = (0..words.len()).map(dword).collect();
            self.int_from_dwords(&swapped, int.bits)
        })
    }
}
