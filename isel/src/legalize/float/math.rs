//! Square roots, exponentials, logarithms and the like.
//!
//! The transcendental instructions are good to 1 ulp and know no denormals, so arguments are scaled around them.

use super::{FMA, MUL, RSQ, Rounding};
use crate::legal::{Value, Values};
use crate::legalize::Legalizer;
use crate::legalize::intrinsic::Call;
use crate::legalize::parts::element;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatPredicate as P, Scalar, Scalar::Float};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Feature, Opcode::*};
use std::f64::consts;

/// The classes of `v_cmp_class` that are their own square roots: both zeros, and positive infinity.
const OWN_ROOTS: u32 = 1 << 5 | 1 << 6 | 1 << 9;
/// A power of two that makes any denormal float normal.
const DENORMAL_LIFT: i32 = 32;
/// The exponent of the least normal float, and what is added to a lesser one before 2 is raised to it.
const LEAST_EXPONENT: f32 = -126.0;
const EXPONENT_LIFT: i32 = 64;
/// Beyond it, either way, a power of two is zero or infinity.
const FAR_EXPONENT: f32 = 160.0;

#[derive(Clone, Copy)]
pub enum Function {
    Floor,
    Ceil,
    Trunc,
    Rint,
    Round,
    Sqrt,
    Sin,
    Cos,
    Exp2,
    Exp,
    Exp10,
    Log2,
    Log,
    Log10,
    Pow,
}

/// How much care a function of floats needs.
#[derive(Clone, Copy)]
struct Care {
    /// The rounding of a constant factor must be made up for.
    is_precise: bool,
    has_denormals: bool,
}

/// A number as the sum of two floats.
struct Long {
    head: Value,
    tail: Value,
}

/// The figures of Goldschmidt's square root for one type.
struct RootPlan {
    /// Below 2 to this power, the residual would underflow.
    least: i32,
    /// The even power of two by which such an argument is scaled.
    lift: i32,
    corrections: u32,
}

const FLOAT_ROOT: RootPlan = RootPlan { least: -96, lift: 64, corrections: 1 };
const DOUBLE_ROOT: RootPlan = RootPlan { least: -767, lift: 256, corrections: 2 };

impl Legalizer<'_> {
    pub fn math(&self, function: Function, call: Call) -> Result<Values> {
        let ty = element(call.ty);
        let is_approximate = call.flags.contains(Flags::APPROXIMATE);
        // Narrower types are computed as floats, among which the smallest halves are normal.
        let has_denormals = ty != Scalar::Half && !self.flushes_floats();
        let care = Care { is_precise: ty == Float && !is_approximate, has_denormals };
        let whole = |rounding| self.map(call.args, |[x]| self.whole_number(rounding, x, ty));
        match function {
            Function::Floor => whole(Rounding::Down),
            Function::Ceil => whole(Rounding::Up),
            Function::Trunc => whole(Rounding::TowardZero),
            Function::Rint => whole(Rounding::NearestEven),
            Function::Round => self.map(call.args, |[x]| self.widened(ty, [x], |ty, [x]| self.round(x, ty))),
            Function::Sqrt if ty == Scalar::Double => self.map(call.args, |[x]| self.refined_root(x, ty)),
            Function::Sqrt if is_approximate => self.on_floats(call, |[x]| self.valu(v_sqrt_f32, &[x])),
            Function::Sqrt if call.flags.contains(Flags::ULP_1) => self.on_floats(call, |[x]| self.rough_root(x, care)),
            Function::Sqrt => self.on_floats(call, |[x]| self.refined_root(x, Float)),
            Function::Sin => self.on_floats(call, |[x]| self.valu(v_sin_f32, &[self.turns(x)])),
            Function::Cos => self.on_floats(call, |[x]| self.valu(v_cos_f32, &[self.turns(x)])),
            Function::Exp2 => self.on_floats(call, |[x]| self.exp2(x, care)),
            Function::Exp => self.on_floats(call, |[x]| self.exponential(x, consts::LOG2_E, care)),
            Function::Exp10 => self.on_floats(call, |[x]| self.exponential(x, consts::LOG2_10, care)),
            Function::Log2 => self.on_floats(call, |[x]| self.logarithm(x, 1.0, care)),
            Function::Log => self.on_floats(call, |[x]| self.logarithm(x, consts::LN_2, care)),
            Function::Log10 => self.on_floats(call, |[x]| self.logarithm(x, consts::LOG10_2, care)),
            Function::Pow => self.on_floats(call, |[x, y]| {
                let log = self.logarithm(x, 1.0, care);
                self.exp2(self.valu(v_mul_legacy_f32, &[log, y]), care)
            }),
        }
    }

    /// For a function that there is only for floats, and by way of those for the narrower types.
    fn on_floats<const N: usize>(&self, call: Call, work: impl Fn([Value; N]) -> Value) -> Result<Values> {
        match element(call.ty) {
            Scalar::Double => self
                .refuse(format!("{call} on double needs the device libraries; name their folder with --device-libs")),
            ty => self.map(call.args, |args| self.as_floats(ty, args, &work)),
        }
    }

    /// An angle as the sine and the cosine take it.
    fn turns(&self, radians: Value) -> Value {
        let turns = self.valu(v_mul_f32, &[radians, self.single((0.5 / consts::PI) as f32)]);
        if self.has(Feature::FullRangeSine) { turns } else { self.valu(v_fract_f32, &[turns]) }
    }

    /// Whether a float must be scaled up before an instruction reads it.
    fn is_tiny(&self, x: Value, care: Care) -> Value {
        if care.has_denormals {
            self.fcmp(P::LESS, Float, x, self.single(f32::MIN_POSITIVE))
        } else {
            self.boolean(false)
        }
    }

    fn scale_if(&self, condition: Value, x: Value, ty: Scalar, exponent: i32) -> Value {
        if self.constant(condition) == Some(0) { x } else { self.scale(x, ty, self.choose(condition, exponent, 0)) }
    }

    fn rough_root(&self, x: Value, care: Care) -> Value {
        let is_tiny = self.is_tiny(x, care);
        let root = self.valu(v_sqrt_f32, &[self.scale_if(is_tiny, x, Float, DENORMAL_LIFT)]);
        self.scale_if(is_tiny, root, Float, -DENORMAL_LIFT / 2)
    }

    /// Goldschmidt's iteration on the root and half its inverse, finished with Newton's on the exact residual.
    fn refined_root(&self, x: Value, ty: Scalar) -> Value {
        let plan = if ty == Scalar::Double { DOUBLE_ROOT } else { FLOAT_ROOT };
        let fma = |a, b, c| self.strict(FMA, ty, [a, b, c]);
        let is_tiny = self.fcmp(P::LESS, ty, x, self.real(ty, 2f64.powi(plan.least)));
        let x = self.scale_if(is_tiny, x, ty, plan.lift);

        let inverse = self.valu(RSQ.of(ty), &[x]);
        let half = self.real(ty, 0.5);
        let mut root = self.strict(MUL, ty, [x, inverse]);
        let mut half_inverse = self.strict(MUL, ty, [inverse, half]);
        let error = fma(self.negate(half_inverse, ty), root, half);
        root = fma(root, error, root);
        half_inverse = fma(half_inverse, error, half_inverse);
        for _ in 0..plan.corrections {
            let residual = fma(self.negate(root, ty), root, x);
            root = fma(residual, half_inverse, root);
        }

        let is_own_root = self.is_class(x, ty, self.int(OWN_ROOTS));
        self.select(is_own_root, x, self.scale_if(is_tiny, root, ty, -plan.lift / 2))
    }

    /// A denormal result is a normal one scaled down.
    fn exp2(&self, x: Value, care: Care) -> Value {
        if !care.has_denormals {
            return self.valu(v_exp_f32, &[x]);
        }
        let is_tiny = self.fcmp(P::LESS, Float, x, self.single(LEAST_EXPONENT));
        let lifted = self.valu(v_add_f32, &[x, self.select(is_tiny, self.single(EXPONENT_LIFT as f32), 0)]);
        self.scale_if(is_tiny, self.valu(v_exp_f32, &[lifted]), Float, -EXPONENT_LIFT)
    }

    fn long_product(&self, x: Value, factor: f64) -> Long {
        let factor_head = factor as f32;
        let factor_tail = (factor - f64::from(factor_head)) as f32;
        let head = self.valu(v_mul_f32, &[x, self.single(factor_head)]);
        let rounding = self.valu(v_fma_f32, &[x, self.single(factor_head), self.negate(head, Float)]);
        Long { head, tail: self.valu(v_fma_f32, &[x, self.single(factor_tail), rounding]) }
    }

    /// 2 to the power of `x * factor`.
    fn exponential(&self, x: Value, factor: f64, care: Care) -> Value {
        if !care.is_precise {
            return self.exp2(self.valu(v_mul_f32, &[x, self.single(factor as f32)]), care);
        }
        let product = self.long_product(x, factor);
        let whole = self.valu(v_rndne_f32, &[product.head]);
        let fraction = self.valu(v_add_f32, &[self.difference(Float, product.head, whole), product.tail]);
        let result = self.scale(self.valu(v_exp_f32, &[fraction]), Float, self.valu(v_cvt_i32_f32, &[whole]));
        // Far out, the fraction means nothing.
        let is_far = self.fcmp(P::GREATER, Float, self.magnitude(product.head, Float), self.single(FAR_EXPONENT));
        self.select(is_far, self.valu(v_exp_f32, &[product.head]), result)
    }

    /// `log2(x) * factor`.
    fn logarithm(&self, x: Value, factor: f64, care: Care) -> Value {
        let is_tiny = self.is_tiny(x, care);
        let log = self.valu(v_log_f32, &[self.scale_if(is_tiny, x, Float, DENORMAL_LIFT)]);
        let scaled = if factor == 1.0 {
            log
        } else if care.is_precise {
            let product = self.long_product(log, factor);
            let is_finite = self.fcmp(P::LESS, Float, self.magnitude(log, Float), self.single(f32::INFINITY));
            self.select(is_finite, self.valu(v_add_f32, &[product.head, product.tail]), log)
        } else {
            self.valu(v_mul_f32, &[log, self.single(factor as f32)])
        };
        if !care.has_denormals {
            return scaled;
        }
        let excess = self.select(is_tiny, self.single((f64::from(DENORMAL_LIFT) * factor) as f32), 0);
        self.difference(Float, scaled, excess)
    }
}
