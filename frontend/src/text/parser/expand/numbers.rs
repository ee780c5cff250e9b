//! Fixed-point arithmetic, rounding modes, and other operations on numbers.

use crate::ir::{Access, Align, Cast, IntOp, IntPredicate, Intrinsic, Op, Scalar, Type};
use crate::limits;
use crate::ssa::{Flags, Value};
use crate::text::parser::Parser;

/// `hwreg(HW_REG_MODE, 0, 4)`: two bits say how `float` is rounded, and two how `half` and `double` are.
const ROUNDING_FIELD: u64 = 1 | 3 << 11;
/// LLVM numbers the four modes that treat all types alike from 0, and the twelve others from 8.
const UNUSED_MODES: u64 = 4;
/// Tables of sixteen nibbles, between the field and LLVM's numbers with their gap closed.
const MODE_OF_FIELD: u64 = 0x0c96_f385_eb24_da71;
const FIELD_OF_MODE: u64 = 0xb73e_62d9_1c84_a50f;

#[derive(Clone, Copy, PartialEq)]
pub struct FixedPoint {
    /// `Mul`, `SDiv` or `UDiv`
    op: IntOp,
    is_signed: bool,
    saturates: bool,
}

impl FixedPoint {
    /// From a name such as `smul.fix` or `udiv.fix.sat`.
    pub fn named(name: &str) -> Option<Self> {
        let (op, is_signed) = match name.strip_suffix(".sat").unwrap_or(name) {
            "smul.fix" => (IntOp::Mul, true),
            "umul.fix" => (IntOp::Mul, false),
            "sdiv.fix" => (IntOp::SDiv, true),
            "udiv.fix" => (IntOp::UDiv, false),
            _ => return None,
        };
        Some(Self { op, is_signed, saturates: name.ends_with(".sat") })
    }
}

impl Parser<'_> {
    /// Computes in twice the width, and rounds down as `llc` does.
    pub(super) fn fixed_point(&mut self, kind: FixedPoint, a: Value, b: Value, scale: u32) -> Option<Value> {
        let ty = self.type_of(a);
        let bits = ty.element()?.bits();
        if 2 * bits > limits::INTEGER_BITS || scale > bits {
            return None;
        }
        let wide = ty.with_element(Scalar::Int(2 * bits as u16));
        let (extend, shift) = if kind.is_signed { (Cast::SExt, IntOp::AShr) } else { (Cast::ZExt, IntOp::LShr) };
        let [a, b] = [a, b].map(|operand| self.cast(extend, operand, wide));
        let scale = self.number(wide, scale.into())?;
        let exact = if kind.op == IntOp::Mul {
            let product = self.int_op(IntOp::Mul, a, b);
            self.int_op(shift, product, scale)
        } else {
            let scaled = self.int_op(IntOp::Shl, a, scale);
            if kind.is_signed { self.floor_of_quotient(scaled, b)? } else { self.int_op(IntOp::UDiv, scaled, b) }
        };
        let wrapped = self.cast(Cast::Trunc, exact, ty);
        if !kind.saturates {
            return Some(wrapped);
        }
        let widened = self.cast(extend, wrapped, wide);
        let fits = self.emit(Op::ICmp(IntPredicate::Eq), ty.bools(), &[widened, exact]);
        let bound = self.nearest_bound(exact, kind.is_signed, ty)?;
        Some(self.select(fits, wrapped, bound))
    }

    fn floor_of_quotient(&mut self, a: Value, b: Value) -> Option<Value> {
        let ty = self.type_of(a);
        let quotient = self.int_op(IntOp::SDiv, a, b);
        let product = self.int_op(IntOp::Mul, quotient, b);
        let is_inexact = self.emit(Op::ICmp(IntPredicate::Ne), ty.bools(), &[product, a]);
        let signs = self.int_op(IntOp::Xor, a, b);
        let is_negative = self.is_negative(signs)?;
        let was_rounded_up = self.int_op(IntOp::And, is_inexact, is_negative);
        let excess = self.cast(Cast::ZExt, was_rounded_up, ty);
        Some(self.int_op(IntOp::Sub, quotient, excess))
    }

    fn is_negative(&mut self, value: Value) -> Option<Value> {
        let ty = self.type_of(value);
        let zero = self.number(ty, 0)?;
        Some(self.emit(Op::ICmp(IntPredicate::Slt), ty.bools(), &[value, zero]))
    }

    /// The least or the greatest value of `ty`, for a wider value that lies outside it.
    fn nearest_bound(&mut self, value: Value, is_signed: bool, ty: Type) -> Option<Value> {
        let zero = self.number(ty, 0)?;
        let one = self.number(ty, 1)?;
        let all_ones = self.int_op(IntOp::Sub, zero, one);
        if !is_signed {
            return Some(all_ones);
        }
        let greatest = self.int_op(IntOp::LShr, all_ones, one);
        let least = self.int_op(IntOp::Xor, greatest, all_ones);
        let is_negative = self.is_negative(value)?;
        Some(self.select(is_negative, least, greatest))
    }

    pub(super) fn carryless_product(&mut self, a: Value, mut b: Value) -> Option<Value> {
        let ty = self.type_of(a);
        let zero = self.number(ty, 0)?;
        let one = self.number(ty, 1)?;
        let mut shifted = a;
        let mut product = zero;
        for _ in 0..ty.element()?.bits() {
            let bit = self.int_op(IntOp::And, b, one);
            let mask = self.int_op(IntOp::Sub, zero, bit);
            let term = self.int_op(IntOp::And, shifted, mask);
            product = self.int_op(IntOp::Xor, product, term);
            shifted = self.int_op(IntOp::Shl, shifted, one);
            b = self.int_op(IntOp::LShr, b, one);
        }
        Some(product)
    }

    pub(super) fn sin_and_cos(&mut self, angle: Value, ty: Type, flags: Flags) -> Value {
        let functions = [Intrinsic::Sin, Intrinsic::Cos];
        let both =
            functions.map(|function| self.emit_with(Op::Intrinsic(function), self.type_of(angle), &[angle], flags));
        self.struct_of(ty, &both)
    }

    pub(super) fn get_rounding(&mut self) -> Value {
        let [field, gap] = [ROUNDING_FIELD, UNUSED_MODES].map(|number| self.integer(Type::I32, number));
        let bits = self.emit(Op::Intrinsic(Intrinsic::AmdSGetreg), Type::I32, &[field]);
        let mode = self.nibble(MODE_OF_FIELD, bits);
        let is_standard = self.emit(Op::ICmp(IntPredicate::Ult), Type::I1, &[mode, gap]);
        let mixed = self.int_op(IntOp::Add, mode, gap);
        self.select(is_standard, mode, mixed)
    }

    pub(super) fn set_rounding(&mut self, mode: Value) -> Value {
        let [field, gap] = [ROUNDING_FIELD, UNUSED_MODES].map(|number| self.integer(Type::I32, number));
        let mixed = self.int_op(IntOp::Sub, mode, gap);
        let index = self.emit(Op::Intrinsic(Intrinsic::Umin), Type::I32, &[mode, mixed]);
        let bits = self.nibble(FIELD_OF_MODE, index);
        self.emit(Op::Intrinsic(Intrinsic::AmdSSetreg), Type::Void, &[field, bits])
    }

    fn nibble(&mut self, table: u64, index: Value) -> Value {
        let [table, two, mask] = [table, 2, 15].map(|number| self.integer(Type::I64, number));
        let index = self.cast(Cast::ZExt, index, Type::I64);
        let distance = self.int_op(IntOp::Shl, index, two);
        let shifted = self.int_op(IntOp::LShr, table, distance);
        let nibble = self.int_op(IntOp::And, shifted, mask);
        self.cast(Cast::Trunc, nibble, Type::I32)
    }

    /// `base` plus the 32-bit distance that is stored at `base + offset`.
    pub(super) fn load_relative(&mut self, base: Value, offset: Value) -> Value {
        let ty = self.type_of(base);
        let place = self.emit(Op::Gep { stride: 1 }, ty, &[base, offset]);
        let distance = self.emit(Op::Load(Access { align: Align::DWORD, ..Access::default() }), Type::I32, &[place]);
        self.emit(Op::Gep { stride: 1 }, ty, &[base, distance])
    }
}
