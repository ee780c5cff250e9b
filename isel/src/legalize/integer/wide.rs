//! Arithmetic and comparison of integers of any width, limb by limb.

use super::{Int, Signed, Signedness, Unsigned};
use crate::legal::{Alu, Ty, Value, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{IntOp, IntPredicate, IntPredicate::*};
use gcnc_frontend::ssa::Flags;

/// A shift reads at least so many bits of its amount.
const AMOUNT_BITS: u32 = 5;

fn limbwise(a: &Int, b: &Int, mut each: impl FnMut(Value, Value) -> Value) -> Int {
    a.with(a.limbs.iter().zip(&b.limbs).map(|(&a, &b)| each(a, b)))
}

impl Legalizer<'_> {
    pub fn int_select(&self, condition: Value, yes: &Int, no: &Int) -> Int {
        yes.with(self.select_each(condition, &yes.limbs, &no.limbs))
    }

    pub fn is_negative(&self, int: &Int) -> Value {
        self.cmp(Slt, self.extended(int, Signed).top(), 0)
    }

    /// Never, for an unsigned number.
    pub fn is_below_zero(&self, int: &Int, signedness: Signedness) -> Value {
        if signedness == Signed { self.is_negative(int) } else { self.boolean(false) }
    }

    pub fn int_negate_if(&self, condition: Value, int: &Int) -> Int {
        let negated = self.wrapping(IntOp::Sub, &self.int_constant(int.bits, 0), int);
        self.int_select(condition, &negated, int)
    }

    pub fn int_cmp(&self, predicate: IntPredicate, a: &Int, b: &Int) -> Value {
        let signedness = Signedness::signed_if(predicate.is_signed());
        let a = self.extended(a, signedness).limbs;
        let b = self.extended(b, signedness).limbs;
        if a.len() == 1 {
            return self.cmp(predicate, a[0], b[0]);
        }
        if matches!(predicate, Eq | Ne) {
            let mut differences = self.number(Ty::B64, 0);
            for (&a, &b) in a.iter().zip(&b) {
                differences = self.or(differences, self.xor(a, b));
            }
            return self.cmp(predicate, differences, 0);
        }
        // The highest limbs that differ decide, and only the top ones have a sign.
        let mut outcome = self.cmp(predicate.unsigned(), a[0], b[0]);
        for index in 1..a.len() {
            let own = if index + 1 == a.len() { predicate } else { predicate.unsigned() };
            let are_equal = self.cmp(Eq, a[index], b[index]);
            outcome = self.select(are_equal, outcome, self.cmp(own, a[index], b[index]));
        }
        outcome
    }

    pub fn int_min_max(&self, op: Alu, a: &Int, b: &Int) -> Int {
        let signedness = Signedness::signed_if(matches!(op, Alu::SMin | Alu::SMax));
        if a.bits <= 64 {
            let extreme = self.min_max(op, self.extended(a, signedness).top(), self.extended(b, signedness).top());
            return Int::new(extreme, a.bits);
        }
        let is_less = self.int_cmp(signedness.pick(Slt, Ult), a, b);
        match op {
            Alu::SMin | Alu::UMin => self.int_select(is_less, a, b),
            _ => self.int_select(is_less, b, a),
        }
    }

    /// An operation with no promise about its operands.
    pub fn wrapping(&self, op: IntOp, a: &Int, b: &Int) -> Int {
        self.int_op(op, a, b, Flags::empty())
    }

    pub fn int_op(&self, op: IntOp, a: &Int, b: &Int, flags: Flags) -> Int {
        // The flags speak of the type's width, and the builder of the register's.
        let flags = if a.bits == a.capacity() { flags } else { Flags::empty() };
        let is_one_limb = a.bits <= 64;
        match op {
            IntOp::And => limbwise(a, b, |a, b| self.and(a, b)),
            IntOp::Or => limbwise(a, b, |a, b| self.or_with(a, b, flags & Flags::DISJOINT)),
            IntOp::Xor => limbwise(a, b, |a, b| self.xor(a, b)),
            IntOp::Add if is_one_limb => Int::new(self.add_with(a.top(), b.top(), flags), a.bits),
            IntOp::Sub if is_one_limb => Int::new(self.sub(a.top(), b.top()), a.bits),
            IntOp::Mul if is_one_limb => Int::new(self.mul(a.top(), b.top()), a.bits),
            IntOp::Add => self.long_add(a, b),
            IntOp::Sub => self.long_subtract(a, b),
            IntOp::Mul => self.long_multiply(a, b),
            IntOp::Shl | IntOp::LShr | IntOp::AShr => self.shift(op, a, self.shift_amount(b)),
            IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem => self.divide(op, a, b, flags),
        }
    }

    /// A valid amount is less than the width, so the bits that a shift reads are the type's own, unless that is tiny.
    fn shift_amount(&self, amount: &Int) -> Value {
        if amount.bits < AMOUNT_BITS { self.extended(amount, Unsigned).top() } else { self.truncate(amount.limbs[0]) }
    }

    fn long_add(&self, a: &Int, b: &Int) -> Int {
        let mut carry = self.boolean(false);
        limbwise(a, b, |a, b| {
            let carried = self.zext(self.choose(carry, 1, 0));
            let partial = self.add(a, b);
            let sum = self.add(partial, carried);
            carry = self.or(self.cmp(Ult, partial, a), self.cmp(Ult, sum, partial));
            sum
        })
    }

    fn long_subtract(&self, a: &Int, b: &Int) -> Int {
        let mut borrow = self.boolean(false);
        limbwise(a, b, |a, b| {
            let borrowed = self.zext(self.choose(borrow, 1, 0));
            let partial = self.sub(a, b);
            let difference = self.sub(partial, borrowed);
            borrow = self.or(self.cmp(Ult, a, b), self.cmp(Ult, partial, borrowed));
            difference
        })
    }

    /// By dwords, as a product of two and two more dwords just fits in 64 bits.
    fn long_multiply(&self, a: &Int, b: &Int) -> Int {
        let xs = self.int_dwords(&a.clone().whole());
        let ys = self.int_dwords(&b.clone().whole());
        let mut sum = Values::from_elem(self.int(0), xs.len());
        for (row, &x) in xs.iter().enumerate() {
            let mut carry = self.int(0);
            for (total, &y) in sum[row..].iter_mut().zip(&ys) {
                let product = self.add(self.add(self.mul_wide(x, y), self.zext(*total)), self.zext(carry));
                *total = self.low(product);
                carry = self.high(product);
            }
        }
        self.int_from_dwords(&sum, a.bits)
    }
}
