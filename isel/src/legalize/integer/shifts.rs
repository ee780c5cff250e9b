//! Shifts and funnel shifts of integers of any width.

use super::{Int, Signed, Signedness, Unsigned};
use crate::legal::{Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntOp, IntPredicate};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

impl Legalizer<'_> {
    /// `op` is one of the three shifts, and `amount` a dword.
    pub fn shift(&self, op: IntOp, int: &Int, amount: Value) -> Int {
        match op {
            IntOp::Shl => self.shift_left(int, amount),
            IntOp::AShr => self.shift_right(int, amount, Signed),
            _ => self.shift_right(int, amount, Unsigned),
        }
    }

    fn shift_left(&self, int: &Int, amount: Value) -> Int {
        if let [limb] = int.limbs[..] {
            return Int::new(self.shl(limb, amount), int.bits);
        }
        let zero = self.next_limb(int.top(), Unsigned);
        let highest_first = self.drop_limbs(int.limbs.iter().rev().copied().collect(), amount, zero);
        let rest = self.not(amount);
        let mut shifted = Values::new();
        for (index, &limb) in highest_first.iter().enumerate() {
            let below = highest_first.get(index + 1).copied().unwrap_or(zero);
            // In two steps, so that an amount of zero brings in nothing.
            shifted.push(self.or(self.shl(limb, amount), self.lshr(self.lshr(below, 1), rest)));
        }
        int.with(shifted.into_iter().rev())
    }

    fn shift_right(&self, int: &Int, amount: Value, signedness: Signedness) -> Int {
        let int = self.extended(int, signedness);
        if let [limb] = int.limbs[..] {
            let shifted = if signedness == Signed { self.ashr(limb, amount) } else { self.lshr(limb, amount) };
            return Int::new(shifted, int.bits);
        }
        let fill = self.next_limb(int.top(), signedness);
        let limbs = self.drop_limbs(int.limbs.clone(), amount, fill);
        let rest = self.not(amount);
        // In two steps, so that an amount of zero brings in nothing.
        let joined = |limb, above| self.or(self.lshr(limb, amount), self.shl(self.shl(above, 1), rest));
        int.with(limbs.iter().enumerate().map(|(index, &limb)| match limbs.get(index + 1) {
            Some(&above) => joined(limb, above),
            None if signedness == Signed => self.ashr(limb, amount),
            None => joined(limb, fill),
        }))
    }

    /// Drops one limb from the front for each 64 of `amount`, and appends as many of `fill`.
    fn drop_limbs(&self, mut limbs: Values, amount: Value, fill: Value) -> Values {
        for bit in 0..limbs.len().next_power_of_two().ilog2() {
            let step = 1 << bit;
            let moved: Values =
                (0..limbs.len()).map(|index| limbs.get(index + step).copied().unwrap_or(fill)).collect();
            let moves = self.cmp(IntPredicate::Ne, self.and(amount, 64u32 << bit), 0);
            limbs = self.select_each(moves, &moved, &limbs);
        }
        limbs
    }

    pub fn funnel_shift(&self, direction: Direction, args: &[Source]) -> Result<Values> {
        self.map_ints(args, |[high, low, amount]| {
            let amount = self.modulo_width(amount);
            match self.constant(amount) {
                Some(0) if direction == Direction::Left => high.clone(),
                Some(0) => low.clone(),
                Some(by) if matches!(high.bits, 32 | 64) => {
                    let rightwards = if direction == Direction::Left { high.bits - by as u32 } else { by as u32 };
                    self.funnel_by_constant(high, low, rightwards)
                }
                _ => self.funnel_by_variable(direction, high, low, amount),
            }
        })
    }

    /// As a dword.
    fn modulo_width(&self, amount: &Int) -> Value {
        let bits = amount.bits;
        if bits.is_power_of_two() {
            return self.and(self.truncate(amount.limbs[0]), bits - 1);
        }
        let remainder = self.wrapping(IntOp::URem, amount, &self.int_constant(bits, bits.into()));
        self.resize(&remainder, 32, Unsigned).top()
    }

    /// To the right, for whole dwords.
    fn funnel_by_constant(&self, high: &Int, low: &Int, by: u32) -> Int {
        let words: Values = self.int_dwords(low).into_iter().chain(self.int_dwords(high)).collect();
        let neighbours = words[by as usize / 32..].windows(2).take(high.bits as usize / 32);
        let shifted: Values = neighbours.map(|pair| self.funnel(pair[1], pair[0], by % 32)).collect();
        self.int_from_dwords(&shifted, high.bits)
    }

    fn funnel_by_variable(&self, direction: Direction, high: &Int, low: &Int, amount: Value) -> Int {
        if high.bits == 32 && direction == Direction::Right {
            return Int::new(self.funnel(high.top(), low.top(), amount), 32);
        }
        // A rotation to the left is one to the right by the negated amount.
        if high.bits == 32 && high.top() == low.top() {
            return Int::new(self.funnel(high.top(), low.top(), self.neg(self.low_bits(amount, 5))), 32);
        }
        match direction {
            Direction::Left => self.funnel_by_shifts((IntOp::Shl, high), (IntOp::LShr, low), amount),
            Direction::Right => self.funnel_by_shifts((IntOp::LShr, low), (IntOp::Shl, high), amount),
        }
    }

    /// `near` is shifted by the amount, and `far` the other way into the room that this leaves.
    fn funnel_by_shifts(&self, (towards, near): (IntOp, &Int), (away, far): (IntOp, &Int), amount: Value) -> Int {
        // In two steps, so that an amount of zero shifts all of `far` out.
        let far = self.shift(away, far, self.int(1));
        let far = self.shift(away, &far, self.sub(self.int(near.bits - 1), amount));
        self.wrapping(IntOp::Or, &self.shift(towards, near, amount), &far)
    }
}
