//! Integers of any width, as limbs.

use super::Legalizer;
use super::parts::limb_count;
use crate::legal::{Alu, Ty, Values, low_mask};
use gcnc_frontend::ir::{IntOp, IntPredicate, IntPredicate::*};
use gcnc_frontend::ssa::{Flags, Value};

/// One dword for up to 32 bits, even for one bit; else 64-bit limbs, lowest first. What is above `bits` is anything.
#[derive(Clone)]
pub struct Int {
    pub limbs: Values,
    pub bits: u32,
}

impl Int {
    pub fn new(limb: Value, bits: u32) -> Self {
        Self { limbs: Values::from_slice(&[limb]), bits }
    }

    fn with(&self, limbs: impl IntoIterator<Item = Value>) -> Self {
        Self { limbs: limbs.into_iter().collect(), bits: self.bits }
    }

    /// The bits that its registers have.
    pub fn capacity(&self) -> u32 {
        if self.bits <= 32 { 32 } else { self.bits.next_multiple_of(64) }
    }

    /// The same registers, with all their bits counting.
    pub fn whole(&self) -> Self {
        Self { limbs: self.limbs.clone(), bits: self.capacity() }
    }

    pub fn top(&self) -> Value {
        self.limbs[self.limbs.len() - 1]
    }

    fn top_bits(&self) -> u32 {
        self.bits - 64 * (self.limbs.len() as u32 - 1)
    }
}

impl Legalizer<'_> {
    pub(super) fn int_of(&self, parts: &[Value], bits: u32) -> Int {
        if bits == 1 { Int::new(self.choose(parts[0], 1, 0), 1) } else { Int { limbs: parts.into(), bits } }
    }

    pub(super) fn int_parts(&self, int: Int) -> Values {
        if int.bits == 1 { Values::from_slice(&[self.cmp(Ne, self.and(int.limbs[0], 1), 0)]) } else { int.limbs }
    }

    pub(super) fn int_constant(&self, bits: u32, value: i64) -> Int {
        let limb = |index| {
            self.number(if bits <= 32 { Ty::B32 } else { Ty::B64 }, if index == 0 { value } else { value >> 63 } as u64)
        };
        Int { limbs: (0..limb_count(bits)).map(limb).collect(), bits }
    }

    /// The number whose lowest `ones` bits are set.
    pub(super) fn int_mask(&self, bits: u32, ones: u32) -> Int {
        let zero = self.int_constant(bits, 0);
        zero.with(
            (0..zero.limbs.len() as u32)
                .map(|index| self.number(self.ty(zero.top()), low_mask(ones.saturating_sub(64 * index)))),
        )
    }

    /// Fills the bits above `bits` with zeros, or with the sign.
    pub(super) fn extended(&self, int: &Int, signed: bool) -> Int {
        let top = if signed {
            self.sign_above(int.top(), int.top_bits())
        } else {
            self.zero_above(int.top(), int.top_bits())
        };
        int.with(int.limbs[..int.limbs.len() - 1].iter().copied().chain([top]))
    }

    pub(super) fn resize(&self, int: &Int, bits: u32, signed: bool) -> Int {
        if bits <= int.bits {
            let limbs = &int.limbs[..limb_count(bits)];
            return if bits <= 32 {
                Int::new(self.truncate(limbs[0]), bits)
            } else {
                Int { limbs: limbs.into(), bits }
            };
        }
        let mut limbs = self.extended(int, signed).limbs;
        if int.bits <= 32 && bits > 32 {
            limbs[0] = if signed { self.sext(limbs[0]) } else { self.zext(limbs[0]) };
        }
        if limbs.len() < limb_count(bits) {
            let fill = if signed { self.ashr(limbs[limbs.len() - 1], 63) } else { self.number(Ty::B64, 0) };
            limbs.resize(limb_count(bits), fill);
        }
        Int { limbs, bits }
    }

    pub(super) fn int_select(&self, condition: Value, yes: &Int, no: &Int) -> Int {
        yes.with(self.select_each(condition, &yes.limbs, &no.limbs))
    }

    pub(super) fn is_negative(&self, int: &Int) -> Value {
        self.cmp(Slt, self.extended(int, true).top(), 0)
    }

    pub(super) fn int_negate_if(&self, condition: Value, int: &Int) -> Int {
        self.int_select(condition, &self.int_op(IntOp::Sub, &self.int_constant(int.bits, 0), int, Flags::empty()), int)
    }

    pub(super) fn int_cmp(&self, predicate: IntPredicate, a: &Int, b: &Int) -> Value {
        let (a, b) = (self.extended(a, predicate.is_signed()), self.extended(b, predicate.is_signed()));
        if let ([a], [b]) = (&a.limbs[..], &b.limbs[..]) {
            return self.cmp(predicate, *a, *b);
        }
        let pairs = a.limbs.iter().copied().zip(b.limbs.iter().copied());
        if matches!(predicate, Eq | Ne) {
            return self.cmp(
                predicate,
                pairs.fold(self.number(Ty::B64, 0), |differences, (a, b)| self.or(differences, self.xor(a, b))),
                0,
            );
        }
        let lowest = self.cmp(predicate.unsigned(), a.limbs[0], b.limbs[0]);
        pairs.enumerate().skip(1).fold(lowest, |below, (index, (x, y))| {
            let own = if index + 1 == a.limbs.len() { predicate } else { predicate.unsigned() };
            self.select(self.cmp(Eq, x, y), below, self.cmp(own, x, y))
        })
    }

    pub(super) fn int_min_max(&self, op: Alu, a: &Int, b: &Int) -> Int {
        let signed = matches!(op, Alu::SMin | Alu::SMax);
        if a.bits <= 64 {
            return a.with([self.min_max(op, self.extended(a, signed).top(), self.extended(b, signed).top())]);
        }
        let is_less = self.int_cmp(if signed { Slt } else { Ult }, a, b);
        if matches!(op, Alu::SMin | Alu::UMin) {
            self.int_select(is_less, a, b)
        } else {
            self.int_select(is_less, b, a)
        }
    }

    pub(super) fn int_op(&self, op: IntOp, a: &Int, b: &Int, flags: Flags) -> Int {
        // The flags speak of the type's width, and the builder of the register's.
        let flags = if a.bits == a.capacity() { flags } else { Flags::empty() };
        let limbwise =
            |op: &dyn Fn(Value, Value) -> Value| a.with(a.limbs.iter().zip(&b.limbs).map(|(&a, &b)| op(a, b)));
        match op {
            IntOp::And => limbwise(&|a, b| self.and(a, b)),
            IntOp::Or => limbwise(&|a, b| self.or_with(a, b, flags & Flags::DISJOINT)),
            IntOp::Xor => limbwise(&|a, b| self.xor(a, b)),
            IntOp::Add if a.bits <= 64 => limbwise(&|a, b| self.add_with(a, b, flags)),
            IntOp::Sub if a.bits <= 64 => limbwise(&|a, b| self.sub(a, b)),
            IntOp::Mul if a.bits <= 64 => limbwise(&|a, b| self.mul(a, b)),
            IntOp::Add | IntOp::Sub => self.carry_chain(op == IntOp::Sub, a, b),
            IntOp::Mul => self.long_multiply(a, b),
            IntOp::Shl | IntOp::LShr | IntOp::AShr => {
                // An amount has only its low ten bits read, and any that is valid is below the width.
                let amount = if b.bits < 5 { self.extended(b, false).top() } else { self.truncate(b.limbs[0]) };
                self.shift(op, a, amount)
            }
            IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem => self.divide(op, a, b, flags),
        }
    }

    fn carry_chain(&self, subtract: bool, a: &Int, b: &Int) -> Int {
        let mut carry = self.boolean(false);
        a.with(a.limbs.iter().zip(&b.limbs).map(|(&a, &b)| {
            let carried = self.zext(self.choose(carry, 1, 0));
            let (partial, whole);
            if subtract {
                (partial, whole) = (self.sub(a, b), self.sub(self.sub(a, b), carried));
                carry = self.or(self.cmp(Ult, a, b), self.cmp(Ult, partial, carried));
            } else {
                (partial, whole) = (self.add(a, b), self.add(self.add(a, b), carried));
                carry = self.or(self.cmp(Ult, partial, a), self.cmp(Ult, whole, partial));
            }
            whole
        }))
    }

    /// By dwords, as a product of two and two more dwords just fits in 64 bits.
    fn long_multiply(&self, a: &Int, b: &Int) -> Int {
        let dwords = |int: &Int| -> Values { int.limbs.iter().flat_map(|&limb| self.words(limb)).collect() };
        let (x, y) = (dwords(a), dwords(b));
        let mut sum = Values::from_elem(self.int(0), x.len());
        for (row, &x) in x.iter().enumerate() {
            let mut carry = self.int(0);
            for (total, &y) in sum[row..].iter_mut().zip(&y) {
                let product = self.add(self.add(self.mul_wide(x, y), self.zext(*total)), self.zext(carry));
                (*total, carry) = (self.low(product), self.high(product));
            }
        }
        a.with(sum.chunks(2).map(|pair| self.compose(pair)))
    }

    pub(super) fn shift(&self, op: IntOp, a: &Int, amount: Value) -> Int {
        let mut limbs = if op == IntOp::Shl { a.limbs.clone() } else { self.extended(a, op == IntOp::AShr).limbs };
        if let [limb] = limbs[..] {
            return a.with([match op {
                IntOp::Shl => self.shl(limb, amount),
                IntOp::LShr => self.lshr(limb, amount),
                _ => self.ashr(limb, amount),
            }]);
        }
        // With the limbs reversed for a left shift, bits always move towards index 0.
        let fill = if op == IntOp::AShr { self.ashr(limbs[limbs.len() - 1], 63) } else { self.number(Ty::B64, 0) };
        if op == IntOp::Shl {
            limbs.reverse();
        }
        for step in (0..limbs.len().next_power_of_two().ilog2()).map(|bit| 1usize << bit) {
            let moved: Values =
                (0..limbs.len()).map(|index| limbs.get(index + step).copied().unwrap_or(fill)).collect();
            limbs = self.select_each(self.cmp(Ne, self.and(amount, 64 * step as u32), 0), &moved, &limbs);
        }
        let rest = self.not(amount);
        let mut shifted: Values = (0..limbs.len())
            .map(|index| match (op, limbs.get(index + 1).copied().unwrap_or(fill)) {
                (IntOp::Shl, next) => self.or(self.shl(limbs[index], amount), self.lshr(self.lshr(next, 1), rest)),
                (IntOp::AShr, _) if index + 1 == limbs.len() => self.ashr(limbs[index], amount),
                (_, next) => self.or(self.lshr(limbs[index], amount), self.shl(self.shl(next, 1), rest)),
            })
            .collect();
        if op == IntOp::Shl {
            shifted.reverse();
        }
        a.with(shifted)
    }

    /// The dwords that hold any of the integer's bits, lowest first.
    pub(super) fn int_dwords(&self, int: &Int) -> Values {
        int.limbs.iter().flat_map(|&limb| self.words(limb)).take(int.bits.div_ceil(32) as usize).collect()
    }

    pub(super) fn int_from_dwords(&self, words: &[Value], bits: u32) -> Int {
        let limb = |pair: &[Value]| if pair.len() == 2 || bits <= 32 { self.compose(pair) } else { self.zext(pair[0]) };
        Int { limbs: words.chunks(2).map(limb).collect(), bits }
    }

    /// How many zeros come before the first one from the top, or from the bottom, as a dword.
    pub(super) fn count_zeros(&self, op: Alu, int: &Int, may_be_zero: bool) -> Value {
        let mut words = self.int_dwords(&if op == Alu::LeadingZeros || may_be_zero {
            self.extended(int, false)
        } else {
            int.clone()
        });
        let padding = 32 * words.len() as u32 - int.bits;
        let (skipped, limit) = if op == Alu::LeadingZeros { (padding, int.bits + padding) } else { (0, int.bits) };
        if op == Alu::LeadingZeros {
            words.reverse();
        }
        // A dword of zeros counts as all ones, which or-ing keeps and the minimum passes over.
        let counts =
            words.iter().zip((0u32..).step_by(32)).map(|(&word, before)| self.or(self.unary(op, word), before));
        let first = counts.reduce(|a, b| self.min_max(Alu::UMin, a, b)).expect("an integer has bits");
        self.sub(if may_be_zero { self.min_max(Alu::UMin, first, limit) } else { first }, skipped)
    }
}
