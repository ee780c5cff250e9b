//! `fp128`, whose arithmetic would need a library. It is read as `<2 x i64>`, which is laid out and passed alike.

use super::Parser;
use crate::Result;
use crate::ir::{Cast, IntOp, Op, Scalar, Type};
use crate::ssa::Value;
use crate::text::cursor::Cursor;

pub const QUAD: Type = Type::Vector(Scalar::Int(64), 2);
pub const NO_ARITHMETIC: &str = "`fp128` can be moved and its sign changed, but arithmetic on it is not supported";
const SIGN: u64 = 1 << 63;

/// Whether the type that was read from `start` was written as `fp128`.
#[inline]
pub fn is_quad(ty: Type, start: Cursor) -> bool {
    ty == QUAD && start.peek_word() == "fp128"
}

impl Parser<'_> {
    /// The halves of `0xL` and 32 digits, of which the low half's come first.
    pub(super) fn quad_literal(&mut self) -> Result<[Value; 2]> {
        let start = self.text;
        let digits = &self.text.word()["0xL".len()..];
        let halves = u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 32);
        let halves = halves.ok_or_else(|| start.expected("`0xL` and 32 hexadecimal digits"))?;
        Ok([halves >> 64, halves].map(|half| self.integer(Type::I64, half as u64)))
    }

    /// False for an operation that only moves the value, and is read as any other.
    pub(super) fn negates_quad(&self, op: Op) -> Result<bool> {
        match op {
            Op::FNeg => Ok(true),
            Op::Freeze | Op::Cast(Cast::Bitcast) => Ok(false),
            _ => Err(self.wrong(NO_ARITHMETIC)),
        }
    }

    pub(super) fn quad_negation(&mut self, value: Value) -> Value {
        self.with_halves(IntOp::Xor, value, [0, SIGN])
    }

    pub(super) fn quad_magnitude(&mut self, value: Value) -> Value {
        self.with_halves(IntOp::And, value, [u64::MAX, !SIGN])
    }

    pub(super) fn quad_with_sign(&mut self, value: Value, sign: Value) -> Value {
        let magnitude = self.quad_magnitude(value);
        let sign = self.with_halves(IntOp::And, sign, [0, SIGN]);
        self.int_op(IntOp::Or, magnitude, sign)
    }

    fn with_halves(&mut self, op: IntOp, value: Value, halves: [u64; 2]) -> Value {
        let halves = halves.map(|half| self.integer(Type::I64, half));
        let constant = self.function.body.make(Op::Compose, QUAD, &halves);
        self.int_op(op, value, constant)
    }
}
