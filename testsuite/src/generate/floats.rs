//! Floating-point arithmetic that has one right result. No signalling NaN is ever made.

use gcnc_frontend::ir::Scalar;

use super::Features;
use super::builder::{Builder, Val};
use super::types::Ty;

pub const PREDICATES: &[&str] =
    &["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];

impl Builder<'_> {
    pub fn float(&mut self, ty: Ty) -> Val {
        let a = self.pick(ty);
        let a = self.with_sign_change(&a);
        match self.below(if ty.element == Scalar::BFloat { 8 } else { 14 }) {
            0..5 => {
                let op = self.choose(&["fadd", "fsub", "fmul"]);
                let b = self.operand(ty);
                let b = self.with_sign_change(&b);
                if self.one_in(3) { self.binary(op, &b, &a) } else { self.binary(op, &a, &b) }
            }
            5 => {
                let sign = self.operand(ty);
                let sign = self.without_nan(&sign);
                self.overloaded(ty, "copysign", &[&a, &sign])
            }
            6 | 7 => self.extreme(&a),
            8 if self.has(Features::DIVISION) && self.one_in(3) => self.overloaded(ty, "sqrt", &[&a]),
            8 | 9 if self.has(Features::DIVISION) => {
                let b = self.operand(ty);
                self.binary("fdiv", &a, &b)
            }
            8..11 => {
                let b = self.operand(ty);
                let c = self.operand(ty);
                let c = self.with_sign_change(&c);
                self.overloaded(ty, "fma", &[&a, &b, &c])
            }
            11 => {
                let exponent = self.operand(ty.with_width(32));
                let exponent = self.with_constant("ashr", &exponent, 25u8);
                self.intrinsic(ty, &format!("ldexp.{}.{}", ty.suffix(), exponent.ty.suffix()), &[&a, &exponent])
            }
            _ => {
                let name = self.choose(&["floor", "ceil", "trunc", "rint", "round", "canonicalize"]);
                self.overloaded(ty, name, &[&a])
            }
        }
    }

    pub fn with_sign_change(&mut self, value: &Val) -> Val {
        let value = if self.one_in(6) { self.overloaded(value.ty, "fabs", &[value]) } else { value.clone() };
        if self.one_in(6) { self.emit(value.ty, format_args!("fneg {value}")) } else { value }
    }

    fn extreme(&mut self, a: &Val) -> Val {
        let b = self.operand(a.ty);
        let name = self.choose(&["minnum", "maxnum", "minimum", "maximum", "select"]);
        match name {
            "select" => {
                let predicate = self.choose(PREDICATES);
                let condition = self.compare(predicate, a, &b);
                self.select(&condition, a, &b)
            }
            "minnum" | "maxnum" => {
                // These may give either of two zeros, and adding zero leaves only the positive one.
                let [a, b] = [a, &b].map(|value| self.with_constant("fadd", value, 0u8));
                self.overloaded(a.ty, name, &[&a, &b])
            }
            _ => self.overloaded(a.ty, name, &[a, &b]),
        }
    }

    /// Any value whose bits may be looked at.
    pub fn without_nan(&mut self, value: &Val) -> Val {
        if !value.ty.is_float() {
            return value.clone();
        }
        let is_nan = self.compare("uno", value, value);
        self.select(&is_nan, &Val::splat(value.ty, value.ty.float_bits(-77.0)), value)
    }

    /// Conversions of more than 64 bits are long loops, which one seed in a few can afford.
    fn convertible(&mut self, integer: Ty) -> Ty {
        if integer.width() > 64 && !self.one_in(8) { integer.with_width(64) } else { integer }
    }

    pub fn integer_to_float(&mut self, value: &Val, to: Ty) -> Val {
        // Compilers go to `bfloat` by way of `float`, and round twice if that is not exact.
        let narrow = if to.element == Scalar::BFloat {
            value.ty.with_width(value.ty.width().min(16))
        } else {
            self.convertible(value.ty)
        };
        let value = self.cast("trunc", value, narrow);
        let op = self.choose(&["uitofp", "sitofp"]);
        self.cast(op, &value, to)
    }

    pub fn float_to_integer(&mut self, value: &Val, to: Ty) -> Val {
        let op = self.choose(&["fptoui", "fptosi"]);
        let narrow = self.convertible(to);
        let result = if narrow.width() <= 64 && self.one_in(3) {
            self.intrinsic(narrow, &format!("{op}.sat.{}.{}", narrow.suffix(), value.ty.suffix()), &[value])
        } else {
            let end = Val::splat(value.ty, value.ty.float_bits(2f64.powi(narrow.width() as i32 - 1)));
            let size = self.overloaded(value.ty, "fabs", &[value]);
            let fits = self.compare("olt", &size, &end);
            let result = self.cast(op, if op == "fptoui" { &size } else { value }, narrow);
            self.select(&fits, &result, &Val::splat(narrow, 1u8))
        };
        self.cast("sext", &result, to)
    }
}
