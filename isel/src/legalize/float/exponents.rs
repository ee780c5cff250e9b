//! Takes floats apart into significand and exponent, scales them, and raises them to integer powers.

use super::{MUL, SIGNIFICAND};
use crate::legal::{Alu, Value, Values, one};
use crate::legalize::integer::{Int, Signed};
use crate::legalize::parts::element;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatOp, FloatPredicate, IntPredicate, Scalar, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Feature, Opcode::*};

/// An exponent so large that no larger one gives another result.
const HUGE_EXPONENT: i64 = 1 << 16;

impl Legalizer<'_> {
    /// `x` times 2 to the power of `exponent`, which is a dword.
    pub fn scale(&self, x: Value, ty: Scalar, exponent: Value) -> Value {
        match ty {
            Scalar::Double => self.valu(v_ldexp_f64, &[x, exponent]),
            _ => self.as_floats(ty, [x], |[x]| self.valu(v_ldexp_f32, &[x, exponent])),
        }
    }

    /// As a dword, for a significand from 0.5 up to 1.
    pub fn exponent(&self, x: Value, ty: Scalar) -> Value {
        match ty {
            Scalar::Double => self.valu(v_frexp_exp_i32_f64, &[x]),
            _ => self.valu(v_frexp_exp_i32_f32, &[self.convert_float(x, ty, Scalar::Float)]),
        }
    }

    /// From 0.5 up to 1, or `x` itself if that is not finite.
    pub fn significand(&self, x: Value, ty: Scalar) -> Value {
        self.if_finite(x, ty, self.strict(SIGNIFICAND, ty, [x]), x)
    }

    /// `part` of a float, which an instruction has taken. It should be `otherwise` already for one that is not finite.
    fn if_finite(&self, x: Value, ty: Scalar, part: Value, otherwise: Value) -> Value {
        if !self.has(Feature::FrexpBug) {
            return part;
        }
        let is_finite = self.fcmp(FloatPredicate::LESS, ty, self.magnitude(x, ty), self.real(ty, f64::INFINITY));
        self.select(is_finite, part, otherwise)
    }

    /// `llvm.ldexp`
    pub fn load_exponent(&self, args: &[Source]) -> Result<Values> {
        let bits = self.element_of(args[1]).bits();
        self.elementwise(args, |[x, exponent]| {
            let mut exponent = self.int_of(exponent, bits);
            if bits > 32 {
                exponent = self.int_min_max(Alu::SMin, &exponent, &self.int_constant(bits, HUGE_EXPONENT));
                exponent = self.int_min_max(Alu::SMax, &exponent, &self.int_constant(bits, -HUGE_EXPONENT));
            }
            Ok(one(self.scale(x[0], self.element_of(args[0]), self.resize(&exponent, 32, Signed).top())))
        })
    }

    /// `llvm.frexp`, whose result is a struct of the significands and the exponents.
    pub fn split_exponent(&self, ty: Type, args: &[Source]) -> Result<Values> {
        let mut parts = self.map(args, |[x]| self.significand(x, self.element_of(args[0])))?;
        parts.extend(self.exponents(self.leaves(ty)[1].ty, args)?);
        Ok(parts)
    }

    /// The exponent of each element, in the elements of `ty`.
    pub fn exponents(&self, ty: Type, args: &[Source]) -> Result<Values> {
        self.elementwise(args, |[x]| {
            let from = self.element_of(args[0]);
            let exponent = Int::new(self.if_finite(x[0], from, self.exponent(x[0], from), self.int(0)), 32);
            Ok(self.int_parts(self.resize(&exponent, element(ty).bits(), Signed)))
        })
    }

    /// `llvm.powi`
    pub fn integer_power(&self, flags: Flags, args: &[Source]) -> Result<Values> {
        let ty = self.element_of(args[0]);
        let exponent = self.as_dword(args[1], Signed)?;
        self.map(args, |[x]| {
            let power = self.natural_power(x, ty, self.unary(Alu::Abs, exponent));
            let inverse = self.float_op(FloatOp::Div, ty, self.real(ty, 1.0), power, flags);
            self.select(self.cmp(IntPredicate::Slt, exponent, 0), inverse, power)
        })
    }

    /// By repeated squaring, in a loop unless the exponent is constant.
    fn natural_power(&self, x: Value, ty: Scalar, exponent: Value) -> Value {
        let step = |state: &[Value]| {
            let &[product, square, rest] = state else { unreachable!("the loop carries three values") };
            let product = self.select(self.is_odd(rest), self.strict(MUL, ty, [product, square]), product);
            let rest = self.lshr(rest, 1);
            let square = self.strict(MUL, ty, [square, square]);
            (Values::from_slice(&[product, square, rest]), self.cmp(IntPredicate::Ne, rest, 0))
        };
        let mut state = Values::from_slice(&[self.real(ty, 1.0), x, exponent]);
        let Some(constant) = self.constant(exponent) else { return self.repeat(&state, step)[0] };
        for _ in 0..u64::BITS - constant.leading_zeros() {
            (state, _) = step(&state);
        }
        state[0]
    }
}
