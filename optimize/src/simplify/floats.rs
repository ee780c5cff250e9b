//! Rules for floats. Each keeps the result, but for the bits of a NaN and for a denormal that a mode would have flushed,
//! unless a flag allows more.

use super::constants::narrow_element;
use super::{Inst, Simplifier};
use crate::numbers::{evaluate, exactly, is_ordinary, quiet_nan, real};
use gcnc_frontend::ir::{Cast, FloatOp, FloatPredicate, Intrinsic, Op, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};

impl Simplifier<'_> {
    fn real(&self, value: Value) -> Option<f64> {
        let element = narrow_element(self.body[value].ty).filter(|element| element.is_float())?;
        self.splat(value).filter(|&bits| is_ordinary(element, bits)).map(|bits| real(element, bits))
    }

    /// Whether adding it changes nothing, which of the two zeros is so only of the negative one.
    fn adds_nothing(term: Option<f64>, flags: Flags) -> bool {
        term.is_some_and(|term| term == 0.0 && (term.is_sign_negative() || flags.contains(Flags::NO_SIGNED_ZEROS)))
    }

    fn arithmetic(&mut self, op: FloatOp, a: Value, b: Value, flags: Flags) -> Value {
        self.emit_with(Op::Float(op), self.body[a].ty, &[a, b], flags)
    }

    /// Arithmetic on a NaN gives one, and an undefined operand may be one.
    pub(super) fn not_a_number(&mut self, inst: Inst) -> Option<Value> {
        let element = narrow_element(inst.ty)?;
        let is_nan = |arg: Value| self.splat(arg).is_some_and(|bits| real(element, bits).is_nan());
        let has_nan = inst.args.iter().any(|&arg| self.body[arg].op == Op::Undef || is_nan(arg));
        has_nan.then(|| self.number(inst.ty, quiet_nan(element)))
    }

    pub(super) fn float(&mut self, op: FloatOp, a: Value, b: Value, flags: Flags) -> Option<Value> {
        let ty = self.body[a].ty;
        match (op, self.real(b)) {
            (FloatOp::Add, term) if Self::adds_nothing(term, flags) => Some(a),
            (FloatOp::Sub, term) if Self::adds_nothing(term.map(|term| -term), flags) => Some(a),
            (FloatOp::Sub, _) if Self::adds_nothing(self.real(a), flags) => Some(self.emit(Op::FNeg, ty, &[b])),
            (FloatOp::Mul | FloatOp::Div, Some(1.0)) => Some(a),
            (FloatOp::Mul | FloatOp::Div, Some(-1.0)) => Some(self.emit(Op::FNeg, ty, &[a])),
            (FloatOp::Mul, Some(0.0)) if flags.contains(Flags::NO_NANS | Flags::NO_SIGNED_ZEROS) => Some(b),
            (FloatOp::Div, Some(divisor)) => {
                let inverse = self.inverse(b, divisor, flags)?;
                Some(self.arithmetic(FloatOp::Mul, a, inverse, flags - Flags::ULP_1 - Flags::ULP_2_5))
            }
            _ => None,
        }
    }

    /// The constant to multiply by in place of dividing. That is exact for a power of two.
    fn inverse(&mut self, constant: Value, divisor: f64, flags: Flags) -> Option<Value> {
        let ty = self.body[constant].ty;
        let element = ty.element()?;
        let is_power_of_two = divisor.to_bits() << (64 - (f64::MANTISSA_DIGITS - 1)) == 0;
        if !divisor.is_normal() || !(is_power_of_two || flags.contains(Flags::RECIPROCAL)) {
            return None;
        }
        let bits =
            evaluate(Op::Float(FloatOp::Div), element, element, &[exactly(element, 1.0)?, self.splat(constant)?])?;
        real(element, bits).is_normal().then(|| self.number(ty, bits))
    }

    pub(super) fn float_intrinsic(&mut self, intrinsic: Intrinsic, inst: Inst) -> Option<Value> {
        match (intrinsic, inst.args) {
            (Intrinsic::Fabs, &[a]) => {
                let unsigned = self.operand_of(a, Op::FNeg).or_else(|| self.operand_of(a, inst.op))?;
                Some(self.emit(inst.op, inst.ty, &[unsigned]))
            }
            (Intrinsic::Sqrt, _) => self.not_a_number(inst),
            (Intrinsic::Fma | Intrinsic::Fmuladd, &[a, b, c]) => {
                if let Some(nan) = self.not_a_number(inst) {
                    return Some(nan);
                }
                let may_round_twice = intrinsic == Intrinsic::Fmuladd && self.real(a).and(self.real(b)).is_some();
                let is_product_exact = self.real(b).is_some_and(|factor| factor.abs() == 1.0);
                if Self::adds_nothing(self.real(c), inst.flags) {
                    return Some(self.arithmetic(FloatOp::Mul, a, b, inst.flags));
                }
                let product = (may_round_twice || is_product_exact)
                    .then(|| self.arithmetic(FloatOp::Mul, a, b, Flags::empty()))?;
                Some(self.arithmetic(FloatOp::Add, product, c, inst.flags))
            }
            _ => None,
        }
    }

    pub(super) fn compare_floats(
        &mut self,
        predicate: FloatPredicate,
        a: Value,
        b: Value,
        flags: Flags,
    ) -> Option<Value> {
        let ty = self.body[a].ty;
        narrow_element(ty)?;
        if predicate.is_empty() || predicate.is_all() {
            return Some(self.number(ty.bools(), predicate.is_all().into()));
        }
        let extended = [a, b].into_iter().find_map(|operand| self.operand_of(operand, Op::Cast(Cast::FpExt)))?;
        let narrow = Some(self.body[extended].ty).filter(|ty| ty.element() != Some(Scalar::BFloat))?;
        let args = [self.as_narrower(a, narrow)?, self.as_narrower(b, narrow)?];
        Some(self.emit_with(Op::FCmp(predicate), ty.bools(), &args, flags))
    }

    /// A value of type `to` that is equal to `wide`.
    fn as_narrower(&mut self, wide: Value, to: Type) -> Option<Value> {
        match self.real(wide) {
            Some(constant) => exactly(to.element()?, constant).map(|bits| self.number(to, bits)),
            None => self.operand_of(wide, Op::Cast(Cast::FpExt)).filter(|&narrow| self.body[narrow].ty == to),
        }
    }

    /// A rounded result of wider arithmetic on narrow values. The wide type has over twice the digits, so rounding twice
    /// gives what rounding once does.
    pub(super) fn narrowed_float(&mut self, wide: Value, to: Type) -> Option<Value> {
        let node = self.body[wide];
        let flags = node.flags & (Flags::NO_NANS | Flags::NO_SIGNED_ZEROS);
        match (node.op, self.body.args(wide), narrow_element(to)?) {
            (_, _, Scalar::BFloat) => None,
            (Op::Float(op), &[a, b], _) if op != FloatOp::Rem => {
                let [a, b] = [self.as_narrower(a, to)?, self.as_narrower(b, to)?];
                Some(self.arithmetic(op, a, b, flags))
            }
            (
                Op::FNeg | Op::Intrinsic(Intrinsic::Fabs | Intrinsic::Sqrt | Intrinsic::Floor | Intrinsic::Ceil),
                &[a],
                _,
            ) => {
                let a = self.as_narrower(a, to)?;
                Some(self.emit_with(node.op, to, &[a], flags))
            }
            (Op::Cast(cast @ (Cast::SiToFp | Cast::UiToFp)), &[integer], Scalar::Float) => {
                let was_exact = self.body[integer].ty.element()?.bits() <= 32;
                was_exact.then(|| self.convert(cast, integer, to))
            }
            _ => None,
        }
    }
}
