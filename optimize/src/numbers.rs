//! Operations on the bits of constants of up to 64 bits. Where the result would be poison, none is given.

use gcnc_frontend::ir::{Cast, FloatOp, FloatPredicate, IntOp, IntPredicate, Intrinsic, Op, Scalar};
use half::{bf16, f16};
use std::cmp::Ordering;

/// The width of an integer.
#[derive(Clone, Copy, PartialEq)]
pub struct Width(pub u32);

impl Width {
    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }

    pub fn signed(self, bits: u64) -> i64 {
        (bits << (64 - self.0)) as i64 >> (64 - self.0)
    }

    pub fn most(self) -> i64 {
        (self.mask() >> 1) as i64
    }

    pub fn least(self) -> i64 {
        !self.most()
    }

    pub fn holds_signed(self, number: i128) -> bool {
        (self.least().into()..=self.most().into()).contains(&number)
    }

    pub fn compute(self, op: IntOp, a: u64, b: u64) -> Option<u64> {
        let shift = (b < self.0.into()).then_some(b);
        let bits = match op {
            IntOp::Add => a.wrapping_add(b),
            IntOp::Sub => a.wrapping_sub(b),
            IntOp::Mul => a.wrapping_mul(b),
            IntOp::UDiv => a.checked_div(b)?,
            IntOp::URem => a.checked_rem(b)?,
            IntOp::SDiv => self.signed(a).checked_div(self.signed(b))? as u64,
            IntOp::SRem => self.signed(a).checked_rem(self.signed(b))? as u64,
            IntOp::Shl => a << shift?,
            IntOp::LShr => a >> shift?,
            IntOp::AShr => (self.signed(a) >> shift?) as u64,
            IntOp::And => a & b,
            IntOp::Or => a | b,
            IntOp::Xor => a ^ b,
        };
        Some(bits & self.mask())
    }

    pub fn compare(self, predicate: IntPredicate, a: u64, b: u64) -> bool {
        let order = if predicate.is_signed() { self.signed(a).cmp(&self.signed(b)) } else { a.cmp(&b) };
        match predicate {
            IntPredicate::Eq => order.is_eq(),
            IntPredicate::Ne => order.is_ne(),
            IntPredicate::Ugt | IntPredicate::Sgt => order.is_gt(),
            IntPredicate::Uge | IntPredicate::Sge => order.is_ge(),
            IntPredicate::Ult | IntPredicate::Slt => order.is_lt(),
            IntPredicate::Ule | IntPredicate::Sle => order.is_le(),
        }
    }

    fn intrinsic(self, intrinsic: Intrinsic, args: &[u64]) -> Option<u64> {
        use Intrinsic::*;
        let unused = 64 - self.0;
        let bits = match (intrinsic, args) {
            (Abs, &[a, _]) => self.signed(a).unsigned_abs(),
            (Smax, &[a, b]) => self.signed(a).max(self.signed(b)) as u64,
            (Smin, &[a, b]) => self.signed(a).min(self.signed(b)) as u64,
            (Umax, &[a, b]) => a.max(b),
            (Umin, &[a, b]) => a.min(b),
            (Ctpop, &[a]) => a.count_ones().into(),
            (Ctlz, &[a, _]) => (a.leading_zeros() - unused).into(),
            (Cttz, &[a, _]) => a.trailing_zeros().min(self.0).into(),
            (Bitreverse, &[a]) => a.reverse_bits() >> unused,
            (Bswap, &[a]) => a.swap_bytes() >> unused,
            (Fshl | Fshr, &[high, low, by]) => {
                let by = (by % u64::from(self.0)) as u32;
                let both = u128::from(high) << self.0 | u128::from(low);
                (both >> if intrinsic == Fshl { self.0 - by } else { by }) as u64
            }
            _ => return None,
        };
        Some(bits & self.mask())
    }
}

pub fn real(ty: Scalar, bits: u64) -> f64 {
    match ty {
        Scalar::Half => f16::from_bits(bits as u16).to_f64(),
        Scalar::BFloat => bf16::from_bits(bits as u16).to_f64(),
        Scalar::Float => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

pub fn quiet_nan(ty: Scalar) -> u64 {
    match ty {
        Scalar::Half => 0x7e00,
        Scalar::BFloat => 0x7fc0,
        Scalar::Float => 0x7fc0_0000,
        _ => 0x7ff8_0000_0000_0000,
    }
}

/// Whether it is neither a NaN, whose bits the hardware chooses, nor a denormal, which a mode may flush.
pub fn is_ordinary(ty: Scalar, bits: u64) -> bool {
    let least_normal = match ty {
        Scalar::Half => f16::MIN_POSITIVE.to_f64(),
        Scalar::BFloat | Scalar::Float => f32::MIN_POSITIVE.into(),
        _ => f64::MIN_POSITIVE,
    };
    let size = real(ty, bits).abs();
    size == 0.0 || size >= least_normal
}

/// The nearest float of a type, if that is ordinary. A narrow one is made only of a `float`, so as not to round twice.
fn rounded(ty: Scalar, value: f64) -> Option<u64> {
    let single = value as f32;
    let bits = match ty {
        Scalar::Half | Scalar::BFloat if f64::from(single) != value => return None,
        Scalar::Half => f16::from_f32(single).to_bits().into(),
        Scalar::BFloat => bf16::from_f32(single).to_bits().into(),
        Scalar::Float => single.to_bits().into(),
        _ => value.to_bits(),
    };
    is_ordinary(ty, bits).then_some(bits)
}

/// The same, if nothing is lost.
pub fn exactly(ty: Scalar, value: f64) -> Option<u64> {
    rounded(ty, value).filter(|&bits| real(ty, bits) == value)
}

/// The result of an operation on scalars. `from` is the type of its first operand.
pub fn evaluate(op: Op, from: Scalar, to: Scalar, args: &[u64]) -> Option<u64> {
    let width = Width(from.bits());
    let sign = !(width.mask() >> 1) & width.mask();
    match (op, args) {
        (Op::Int(op), &[a, b]) => width.compute(op, a, b),
        (Op::ICmp(predicate), &[a, b]) => Some(width.compare(predicate, a, b).into()),
        (Op::Select, &[condition, yes, no]) => Some(if condition != 0 { yes } else { no }),
        (Op::Cast(Cast::Trunc | Cast::ZExt | Cast::Bitcast | Cast::PtrToInt | Cast::IntToPtr), &[a]) => {
            Some(a & Width(to.bits()).mask())
        }
        (Op::Cast(Cast::SExt), &[a]) => Some(width.signed(a) as u64 & Width(to.bits()).mask()),
        (Op::Cast(Cast::UiToFp), &[a]) => from_integer(to, a.into()),
        (Op::Cast(Cast::SiToFp), &[a]) => from_integer(to, width.signed(a).into()),
        (Op::FNeg, &[a]) => Some(a ^ sign),
        (Op::Intrinsic(Intrinsic::Fabs), &[a]) => Some(a & !sign),
        (Op::Intrinsic(Intrinsic::Copysign), &[a, b]) => Some(a & !sign | b & sign),
        (Op::Intrinsic(intrinsic), _) if !from.is_float() => width.intrinsic(intrinsic, args),
        _ if from.is_float() => on_floats(op, from, to, args),
        _ => None,
    }
}

fn from_integer(to: Scalar, number: i128) -> Option<u64> {
    let value = number as f64;
    if value as i128 == number { rounded(to, value) } else { None }
}

/// A `double` has over twice the digits of the other types, so rounding its result again gives the nearest.
fn on_floats(op: Op, from: Scalar, to: Scalar, args: &[u64]) -> Option<u64> {
    use Intrinsic::*;
    let operand =
        |position: usize| args.get(position).filter(|&&bits| is_ordinary(from, bits)).map(|&bits| real(from, bits));
    let a = operand(0)?;
    let value = match op {
        Op::FCmp(predicate) => {
            let outcome = match a.partial_cmp(&operand(1)?)? {
                Ordering::Less => FloatPredicate::LESS,
                Ordering::Equal => FloatPredicate::EQUAL,
                Ordering::Greater => FloatPredicate::GREATER,
            };
            return Some(predicate.contains(outcome).into());
        }
        Op::Cast(Cast::FpToSi) => {
            let width = Width(to.bits());
            return width.holds_signed(a as i128).then_some(a as i64 as u64 & width.mask());
        }
        Op::Cast(Cast::FpToUi) => return u64::try_from(a as i128).ok().filter(|&bits| bits <= Width(to.bits()).mask()),
        Op::Cast(Cast::FpExt | Cast::FpTrunc) | Op::Intrinsic(Canonicalize) => a,
        Op::Float(FloatOp::Add) => a + operand(1)?,
        Op::Float(FloatOp::Sub) => a - operand(1)?,
        Op::Float(FloatOp::Mul) => a * operand(1)?,
        Op::Float(FloatOp::Div) => a / operand(1)?,
        Op::Intrinsic(Fma | Fmuladd) => match from {
            Scalar::Double => a.mul_add(operand(1)?, operand(2)?),
            Scalar::Float => (a as f32).mul_add(operand(1)? as f32, operand(2)? as f32).into(),
            _ => return None,
        },
        Op::Intrinsic(Minnum | Minimum | Minimumnum) => std::cmp::min_by(a, operand(1)?, f64::total_cmp),
        Op::Intrinsic(Maxnum | Maximum | Maximumnum) => std::cmp::max_by(a, operand(1)?, f64::total_cmp),
        Op::Intrinsic(Floor) => a.floor(),
        Op::Intrinsic(Ceil) => a.ceil(),
        Op::Intrinsic(Trunc) => a.trunc(),
        Op::Intrinsic(Rint) => a.round_ties_even(),
        Op::Intrinsic(Round) => a.round(),
        Op::Intrinsic(Sqrt) => a.sqrt(),
        Op::Intrinsic(AmdRcp) if from != Scalar::Double => 1.0 / a,
        Op::Intrinsic(AmdFrexpMant) => a / power_of_two(exponent(a)?)?,
        Op::Intrinsic(AmdFrexpExp) => return Some(exponent(a)? as u64 & Width(to.bits()).mask()),
        Op::Intrinsic(Ldexp) if from == Scalar::Float => {
            a * power_of_two(i64::try_from(args[1]).ok().filter(|&it| it <= i8::MAX.into())?)?
        }
        _ => return None,
    };
    rounded(to, value)
}

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const EXPONENT_BIAS: i64 = f64::MAX_EXP as i64 - 1;

/// Of the least power of two that is greater than the size of a normal number.
fn exponent(value: f64) -> Option<i64> {
    value.is_normal().then(|| (value.abs().to_bits() >> FRACTION_BITS) as i64 - EXPONENT_BIAS + 1)
}

fn power_of_two(exponent: i64) -> Option<f64> {
    (exponent.abs() < EXPONENT_BIAS).then(|| f64::from_bits(((exponent + EXPONENT_BIAS) as u64) << FRACTION_BITS))
}
