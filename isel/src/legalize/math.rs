//! Square roots, exponentials, logarithms and rounding.
//!
//! The transcendental instructions are good to 1 ulp and know no denormals, so arguments are scaled around them.

use super::float::{ADD, ByWidth, FMA, MUL};
use super::parts::element;
use super::wide::Int;
use super::{Legalizer, Node, Source};
use crate::legal::{Alu, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatOp, FloatPredicate as P, IntPredicate, Intrinsic, Scalar};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::Opcode::*;
use std::f64::consts;

const TRUNC: ByWidth = [v_trunc_f16, v_trunc_f32, v_trunc_f64];
/// The classes of `v_cmp_class` that are their own square roots: both zeros, and positive infinity.
const OWN_ROOTS: u32 = 1 << 5 | 1 << 6 | 1 << 9;

impl Legalizer<'_> {
    /// The functions of one floating-point argument.
    pub(super) fn math(&self, intrinsic: Intrinsic, node: &Node, args: &[Source]) -> Result<Values> {
        use Intrinsic::*;
        let (ty, flags) = (element(node.ty), node.flags);
        let native = |ops| self.map(args, |it| self.arithmetic(ops, ty, it, flags));
        // Narrower types are computed as floats, among which their smallest values are normal.
        let has_denormals = ty != Scalar::Half && !self.flushes_floats();
        let is_rough = flags.contains(Flags::APPROXIMATE) || ty != Scalar::Float;
        let on_floats = |work: &dyn Fn(&[Value]) -> Value| match ty {
            Scalar::Double => {
                self.refuse(format!("llvm.{} is not supported on double; link a device library", intrinsic.name()))
            }
            _ => self.map(args, |it| self.as_floats(ty, it, work)),
        };
        let turns = |x| self.valu(v_mul_f32, &[x, self.single((0.5 / consts::PI) as f32)]);
        match intrinsic {
            Floor => native([v_floor_f16, v_floor_f32, v_floor_f64]),
            Ceil => native([v_ceil_f16, v_ceil_f32, v_ceil_f64]),
            Trunc => native(TRUNC),
            Rint => native([v_rndne_f16, v_rndne_f32, v_rndne_f64]),
            Round => self.map(args, |it| self.widened(ty, it, |ty, it| self.round(it[0], ty))),
            Sqrt if ty == Scalar::Double => self.map(args, |it| self.refined_root(it[0], ty)),
            Sqrt if flags.contains(Flags::APPROXIMATE) => on_floats(&|it| self.valu(v_sqrt_f32, it)),
            Sqrt if flags.contains(Flags::ULP_1) => on_floats(&|it| self.rough_root(it[0], has_denormals)),
            Sqrt => on_floats(&|it| self.refined_root(it[0], Scalar::Float)),
            Sin => on_floats(&|it| self.valu(v_sin_f32, &[turns(it[0])])),
            Cos => on_floats(&|it| self.valu(v_cos_f32, &[turns(it[0])])),
            Exp2 => on_floats(&|it| self.exp2(it[0], has_denormals)),
            Exp => on_floats(&|it| self.exponential(it[0], consts::LOG2_E, is_rough, has_denormals)),
            Exp10 => on_floats(&|it| self.exponential(it[0], consts::LOG2_10, is_rough, has_denormals)),
            Log2 => on_floats(&|it| self.logarithm(it[0], 1.0, true, has_denormals)),
            Log => on_floats(&|it| self.logarithm(it[0], consts::LN_2, is_rough, has_denormals)),
            Log10 => on_floats(&|it| self.logarithm(it[0], consts::LOG10_2, is_rough, has_denormals)),
            _ => on_floats(&|it| {
                self.exp2(
                    self.valu(v_mul_legacy_f32, &[self.logarithm(it[0], 1.0, true, has_denormals), it[1]]),
                    has_denormals,
                )
            }),
        }
    }

    /// Halves go away from zero.
    fn round(&self, x: Value, ty: Scalar) -> Value {
        let whole = self.arithmetic(TRUNC, ty, &[x], Flags::empty());
        let fraction = self.magnitude(self.float_op(FloatOp::Sub, ty, x, whole, Flags::empty()), ty);
        let step =
            self.select(self.fcmp(P::GREATER | P::EQUAL, ty, fraction, self.real(ty, 0.5)), self.real(ty, 1.0), 0);
        self.arithmetic(ADD, ty, &[whole, self.copy_sign(step, x, ty)], Flags::empty())
    }

    fn is_below(&self, x: Value, bound: f32, applies: bool) -> Value {
        if applies { self.fcmp(P::LESS, Scalar::Float, x, self.single(bound)) } else { self.boolean(false) }
    }

    fn scale_if(&self, condition: Value, x: Value, ty: Scalar, exponent: i32) -> Value {
        match self.constant(condition) {
            Some(0) => x,
            _ => self.valu(
                if ty == Scalar::Double { v_ldexp_f64 } else { v_ldexp_f32 },
                &[x, self.choose(condition, exponent, 0)],
            ),
        }
    }

    fn rough_root(&self, x: Value, has_denormals: bool) -> Value {
        let is_tiny = self.is_below(x, f32::MIN_POSITIVE, has_denormals);
        self.scale_if(
            is_tiny,
            self.valu(v_sqrt_f32, &[self.scale_if(is_tiny, x, Scalar::Float, 32)]),
            Scalar::Float,
            -16,
        )
    }

    /// Goldschmidt's iteration on the root and half its inverse, finished with Newton's on the exact residual.
    fn refined_root(&self, x: Value, ty: Scalar) -> Value {
        let (rsq, least, lift, corrections) =
            if ty == Scalar::Double { (v_rsq_f64, -767, 256, 2) } else { (v_rsq_f32, -96, 64, 1) };
        let op = |ops, args: &[Value]| self.arithmetic(ops, ty, args, Flags::empty());
        let is_tiny = self.fcmp(P::LESS, ty, x, self.real(ty, 2f64.powi(least)));
        let x = self.scale_if(is_tiny, x, ty, lift);
        let (inverse, half) = (self.valu(rsq, &[x]), self.real(ty, 0.5));
        let (root, half_inverse) = (op(MUL, &[x, inverse]), op(MUL, &[inverse, half]));
        let error = op(FMA, &[self.negate(half_inverse, ty), root, half]);
        let (mut root, half_inverse) = (op(FMA, &[root, error, root]), op(FMA, &[half_inverse, error, half_inverse]));
        for _ in 0..corrections {
            root = op(FMA, &[op(FMA, &[self.negate(root, ty), root, x]), half_inverse, root]);
        }
        self.select(self.is_class(x, ty, self.int(OWN_ROOTS)), x, self.scale_if(is_tiny, root, ty, -lift / 2))
    }

    /// A denormal result is a normal one scaled down.
    fn exp2(&self, x: Value, has_denormals: bool) -> Value {
        if !has_denormals {
            return self.valu(v_exp_f32, &[x]);
        }
        let is_tiny = self.is_below(x, -126.0, true);
        let lifted = self.valu(v_add_f32, &[x, self.select(is_tiny, self.single(64.0), 0)]);
        self.scale_if(is_tiny, self.valu(v_exp_f32, &[lifted]), Scalar::Float, -64)
    }

    /// `x * factor` as a float, and what that lacks.
    fn long_product(&self, x: Value, factor: f64) -> (Value, Value) {
        let (head, tail) = (factor as f32, (factor - f64::from(factor as f32)) as f32);
        let product = self.valu(v_mul_f32, &[x, self.single(head)]);
        let rounding = self.valu(v_fma_f32, &[x, self.single(head), self.negate(product, Scalar::Float)]);
        (product, self.valu(v_fma_f32, &[x, self.single(tail), rounding]))
    }

    /// 2 to the power of `x * factor`.
    fn exponential(&self, x: Value, factor: f64, is_rough: bool, has_denormals: bool) -> Value {
        if is_rough {
            return self.exp2(self.valu(v_mul_f32, &[x, self.single(factor as f32)]), has_denormals);
        }
        let (product, rest) = self.long_product(x, factor);
        let whole = self.valu(v_rndne_f32, &[product]);
        let fraction =
            self.valu(v_add_f32, &[self.float_op(FloatOp::Sub, Scalar::Float, product, whole, Flags::empty()), rest]);
        let result = self.valu(v_ldexp_f32, &[self.valu(v_exp_f32, &[fraction]), self.valu(v_cvt_i32_f32, &[whole])]);
        // Far out, the fraction is rubbish, and the answer is zero or infinity.
        let is_far = self.fcmp(P::GREATER, Scalar::Float, self.magnitude(product, Scalar::Float), self.single(160.0));
        self.select(is_far, self.valu(v_exp_f32, &[product]), result)
    }

    /// `log2(x) * factor`.
    fn logarithm(&self, x: Value, factor: f64, is_rough: bool, has_denormals: bool) -> Value {
        let is_tiny = self.is_below(x, f32::MIN_POSITIVE, has_denormals);
        let log = self.valu(v_log_f32, &[self.scale_if(is_tiny, x, Scalar::Float, 32)]);
        let scaled = if factor == 1.0 {
            log
        } else if is_rough {
            self.valu(v_mul_f32, &[log, self.single(factor as f32)])
        } else {
            let (product, rest) = self.long_product(log, factor);
            let is_finite =
                self.fcmp(P::LESS, Scalar::Float, self.magnitude(log, Scalar::Float), self.single(f32::INFINITY));
            self.select(is_finite, self.valu(v_add_f32, &[product, rest]), log)
        };
        let excess = self.select(is_tiny, self.single((32.0 * factor) as f32), 0);
        if has_denormals { self.float_op(FloatOp::Sub, Scalar::Float, scaled, excess, Flags::empty()) } else { scaled }
    }

    pub(super) fn load_exponent(&self, ty: Scalar, args: &[Source]) -> Result<Values> {
        let bits = element(self.source[args[1]].ty).bits();
        self.elementwise(args, |it| {
            let mut exponent = self.int_of(it[1], bits);
            if bits > 32 {
                exponent = self.int_min_max(Alu::SMin, &exponent, &self.int_constant(bits, 1 << 16));
                exponent = self.int_min_max(Alu::SMax, &exponent, &self.int_constant(bits, -1 << 16));
            }
            let exponent = self.resize(&exponent, 32, true).top();
            Ok(Values::from_slice(&[match ty {
                Scalar::Double => self.valu(v_ldexp_f64, &[it[0][0], exponent]),
                _ => self.as_floats(ty, it[0], |x| self.valu(v_ldexp_f32, &[x[0], exponent])),
            }]))
        })
    }

    pub(super) fn significand(&self, x: Value, ty: Scalar) -> Value {
        self.arithmetic([v_frexp_mant_f16, v_frexp_mant_f32, v_frexp_mant_f64], ty, &[x], Flags::empty())
    }

    pub(super) fn exponent(&self, x: Value, ty: Scalar, bits: u32) -> Values {
        let exponent = match ty {
            Scalar::Double => self.valu(v_frexp_exp_i32_f64, &[x]),
            _ => self.valu(v_frexp_exp_i32_f32, &[self.convert_float(x, ty, Scalar::Float)]),
        };
        self.int_parts(self.resize(&Int::new(exponent, 32), bits, true))
    }

    /// By repeated squaring.
    pub(super) fn integer_power(&self, node: &Node, args: &[Source]) -> Result<Values> {
        let ty = element(node.ty);
        let exponent = self.resize(&self.int_of(&self.parts(args[1])?, self.source[args[1]].ty.bits()), 32, true).top();
        let step = |state: &[Value]| {
            let product =
                self.select(self.is_odd(state[2]), self.arithmetic(MUL, ty, &state[..2], Flags::empty()), state[0]);
            let rest = self.lshr(state[2], 1);
            let next = [product, self.arithmetic(MUL, ty, &[state[1], state[1]], Flags::empty()), rest];
            (Values::from_slice(&next), self.cmp(IntPredicate::Ne, rest, 0))
        };
        self.map(&args[..1], |it| {
            let mut state = Values::from_slice(&[self.real(ty, 1.0), it[0], self.unary(Alu::Abs, exponent)]);
            while self.constant(state[2]).is_some_and(|rest| rest != 0) {
                state = step(&state).0;
            }
            let power = if self.constant(state[2]).is_some() { state[0] } else { self.repeat(&state, step)[0] };
            let inverse = self.float_op(FloatOp::Div, ty, self.real(ty, 1.0), power, node.flags);
            self.select(self.cmp(IntPredicate::Slt, exponent, 0), inverse, power)
        })
    }
}
