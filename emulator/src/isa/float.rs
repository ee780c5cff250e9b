//! Floating-point arithmetic as the hardware does it, for any width.

use half::f16;

use super::context::{Context, NanRule, Rounding};
use crate::bits::low_bits;

pub trait Float: Copy {
    /// The widths of the two fields.
    const MANTISSA: u32;
    const EXPONENT: u32;
    const SIGN: u64 = 1 << (Self::MANTISSA + Self::EXPONENT);
    const QUIET: u64 = 1 << (Self::MANTISSA - 1);
    const INFINITY: u64 = Self::SIGN - (1 << Self::MANTISSA);
    const BIAS: i32 = (1 << (Self::EXPONENT - 1)) - 1;

    fn bits(self) -> u64;
    fn with_bits(bits: u64) -> Self;
    fn value(self) -> f64;
    /// Rounds to nearest, ties to even.
    fn nearest(value: f64) -> Self;

    #[inline]
    fn magnitude(self) -> u64 {
        self.bits() & !Self::SIGN
    }

    /// The biased exponent.
    #[inline]
    fn exponent(self) -> i32 {
        (self.magnitude() >> Self::MANTISSA) as i32
    }

    #[inline]
    fn nan(self) -> bool {
        self.magnitude() > Self::INFINITY
    }

    #[inline]
    fn signalling(self) -> bool {
        self.nan() && self.bits() & Self::QUIET == 0
    }

    #[inline]
    fn quieted(self) -> Self {
        Self::with_bits(self.bits() | Self::QUIET)
    }

    #[inline]
    fn denormal(self) -> bool {
        self.exponent() == 0 && self.magnitude() != 0
    }

    #[inline]
    fn flushed(self) -> Self {
        if self.exponent() == 0 { Self::with_bits(self.bits() & Self::SIGN) } else { self }
    }

    /// The next value up or down. A zero must have the sign of the direction.
    fn step(self, up: bool) -> Self {
        let away_from_zero = up == (self.bits() & Self::SIGN == 0);
        Self::with_bits(if away_from_zero { self.bits() + 1 } else { self.bits() - 1 })
    }

    #[inline]
    fn rounded(value: f64, rounding: Rounding) -> Self {
        let nearest = Self::nearest(value);
        let up = match rounding {
            Rounding::Nearest => return nearest,
            Rounding::Up => true,
            Rounding::Down => false,
            Rounding::TowardZero => value < 0.0,
        };
        let wrong_side = if up { nearest.value() < value } else { nearest.value() > value };
        if wrong_side { nearest.step(up) } else { nearest }
    }
}

macro_rules! float {
    ($rust:ty, $mantissa:literal, $exponent:literal, $nearest:expr) => {
        impl Float for $rust {
            const MANTISSA: u32 = $mantissa;
            const EXPONENT: u32 = $exponent;

            #[inline]
            fn bits(self) -> u64 {
                self.to_bits().into()
            }

            #[inline]
            fn with_bits(bits: u64) -> Self {
                Self::from_bits(bits as _)
            }

            #[inline]
            fn value(self) -> f64 {
                self.into()
            }

            #[inline]
            fn nearest(value: f64) -> Self {
                $nearest(value)
            }
        }
    };
}

float!(f16, 10, 5, |value| f16::from_f32(round_to_odd(value)));
float!(f32, 23, 8, |value| value as f32);
float!(f64, 52, 11, f64::from);

/// Narrows so that a second rounding, to fewer bits, is as good as one.
#[inline]
fn round_to_odd(value: f64) -> f32 {
    let narrow = value as f32;
    let keep = narrow.value() == value || value.is_nan() || narrow.to_bits() & 1 == 1;
    if keep { narrow } else { narrow.step(value > narrow.value()) }
}

/// A half-precision operand, or a result that is yet to be rounded to one.
#[derive(Clone, Copy)]
pub struct Half(pub f64);

impl Half {
    /// The largest half in the place of a number that would overflow, if the mode asks for that.
    #[inline]
    pub fn limited(self, context: Context) -> Self {
        let saturates = context.saturates && self.0.is_finite();
        if saturates { Self(self.0.clamp(f16::MIN.into(), f16::MAX.into())) } else { self }
    }

    #[inline]
    pub fn round(self, rounding: Rounding) -> f16 {
        f16::rounded(self.0, rounding)
    }
}

/// The smaller or the larger number.
#[inline]
fn pick<F: Float>(a: F, b: F, context: Context, smaller: bool) -> F {
    if a.nan() || b.nan() {
        return match context.nan_rule {
            NanRule::Signalling if a.signalling() => a.quieted(),
            NanRule::Signalling if b.signalling() => b.quieted(),
            NanRule::Number if a.nan() && b.nan() => a.quieted(),
            _ if a.nan() => b,
            _ => a,
        };
    }
    if a.value().total_cmp(&b.value()).is_lt() == smaller { a } else { b }
}

#[inline]
pub fn min<F: Float>(a: F, b: F, context: Context) -> F {
    pick(a, b, context, true)
}

#[inline]
pub fn max<F: Float>(a: F, b: F, context: Context) -> F {
    pick(a, b, context, false)
}

/// The NaN that an operation which propagates them gives: a signalling one before a quiet one.
fn propagated<F: Float>(a: F, b: F) -> Option<F> {
    let signalling = [a, b].into_iter().find(|x| x.signalling());
    signalling.or([a, b].into_iter().find(|x| x.nan())).map(F::quieted)
}

pub fn minimum<F: Float>(a: F, b: F) -> F {
    propagated(a, b).unwrap_or(min(a, b, Context::default()))
}

pub fn maximum<F: Float>(a: F, b: F) -> F {
    propagated(a, b).unwrap_or(max(a, b, Context::default()))
}

pub fn minimum3<F: Float>(a: F, b: F, c: F) -> F {
    minimum(minimum(a, b), c)
}

pub fn maximum3<F: Float>(a: F, b: F, c: F) -> F {
    maximum(maximum(a, b), c)
}

pub fn min3<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    min(min(a, b, context), c, context)
}

pub fn max3<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    max(max(a, b, context), c, context)
}

pub fn med3<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    if a.nan() || b.nan() || c.nan() {
        return min3(a, b, c, context);
    }
    max(min(a, b, context), min(max(a, b, context), c, context), context)
}

/// Clamps to the range from 0 to 1. A NaN and a negative zero become 0.
#[inline]
pub fn clamp_to_unit(value: f64) -> f64 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// Whether `x` is of one of the ten classes in `mask`.
pub fn class<F: Float>(x: F, mask: u32) -> bool {
    // The bits stand for the signalling and the quiet NaN, then for four sizes of negative number from infinity to
    // zero, then for the positive ones from zero to infinity.
    let size = match x.magnitude() {
        _ if x.nan() => return mask >> u32::from(!x.signalling()) & 1 != 0,
        0 => 0,
        _ if x.denormal() => 1,
        magnitude if magnitude < F::INFINITY => 2,
        _ => 3,
    };
    mask >> (if x.bits() & F::SIGN == 0 { 6 + size } else { 5 - size }) & 1 != 0
}

/// The fraction of `x`. It is never 1, even where the difference rounds to it.
pub fn fract<F: Float>(x: F) -> F {
    let fraction = F::nearest(x.value() - x.value().floor());
    if fraction.value() == 1.0 { fraction.step(false) } else { fraction }
}

pub fn ldexp<F: Float>(x: F, exponent: i32) -> F {
    F::nearest(libm::scalbn(x.value(), exponent))
}

pub fn mantissa<F: Float>(x: F) -> F {
    let (mantissa, _) = libm::frexp(x.value());
    F::nearest(mantissa)
}

pub fn exponent<F: Float>(x: F) -> i32 {
    let (_, exponent) = libm::frexp(x.value());
    if x.value().is_finite() { exponent } else { 0 }
}

/// The sine of an angle in turns.
pub fn sin_turns(turns: f64) -> f64 {
    if turns == 0.0 {
        return turns;
    }
    // Folding into a quarter turn either way makes the zeros exact.
    let near = turns - turns.round();
    let folded = if near.abs() > 0.25 { 0.5f64.copysign(near) - near } else { near };
    (folded * std::f64::consts::TAU).sin()
}

pub fn cos_turns(turns: f64) -> f64 {
    sin_turns(0.25 - (turns - turns.round()).abs())
}

/// A result good to 1 ulp: on request, the further of the two values around the true one.
#[inline]
pub fn within_one_ulp(value: f64, context: Context) -> f32 {
    let nearest = value as f32;
    if !context.approximate || !nearest.is_normal() || nearest.value() == value {
        return nearest;
    }
    let further = nearest.step(value > nearest.value());
    if further.is_normal() { further } else { nearest }
}

/// A double-precision result good to 2^29 ulp.
pub fn single_precision(value: f64, context: Context) -> f64 {
    if context.approximate && value.is_normal() { f64::from_bits(value.to_bits() & !low_bits(28)) } else { value }
}

/// The power of two by which a division's operands are moved away from the ends of the range.
fn division_scale<F: Float>() -> i32 {
    if F::MANTISSA == f32::MANTISSA { 64 } else { 128 }
}

/// Scales `x`, which is one of the other two. The flag says that the quotient must be scaled back.
pub fn div_scale<F: Float>(x: F, denominator: F, numerator: F) -> (F, bool) {
    let scale = division_scale::<F>();
    // Both are biased exponents, or differences of them.
    let far_apart = if F::MANTISSA == f32::MANTISSA { 96 } else { 768 };
    let tiny = if F::MANTISSA == f32::MANTISSA { 23 } else { 53 };
    let d = denominator.value();
    let n = numerator.value();
    // Where only one of the two operands is scaled, the quotient is too.
    let only = |which: f64, by| (if x.value() == which { ldexp(x, by) } else { x }, true);
    let below_normal = |value: f64| d.is_finite() && value.abs() < F::with_bits(1 << F::MANTISSA).value();
    if d == 0.0 || n == 0.0 {
        (F::nearest(f64::NAN), false)
    } else if numerator.exponent() - denominator.exponent() >= far_apart {
        only(d, scale)
    } else if denominator.denormal() {
        (ldexp(x, scale), false)
    } else if below_normal(1.0 / d) && below_normal(n / d) {
        // The manual scales up here, which would overflow.
        only(d, -scale)
    } else if below_normal(1.0 / d) {
        (ldexp(x, -scale), false)
    } else if below_normal(n / d) {
        only(n, scale)
    } else if numerator.exponent() <= tiny {
        (ldexp(x, scale), false)
    } else {
        (x, false)
    }
}

/// `a * b + quotient`, with what [`div_scale`] did undone before the one rounding.
///
/// The manual gives one fixed factor, but only a factor that follows the quotient's size undoes both cases.
pub fn div_fmas<F: Float>(a: F, b: F, quotient: F, scaled: bool) -> F {
    let direction = if quotient.exponent() > F::BIAS { 1 } else { -1 };
    let scale = if scaled { direction * division_scale::<F>() } else { 0 };
    let a = a.value();
    let b = b.value();
    let quotient = quotient.value();
    let sum = a.mul_add(b, quotient);
    let lost = a.mul_add(b, quotient - sum);
    let result = F::nearest(libm::scalbn(sum, scale));
    if lost == 0.0 || !lost.is_finite() || sum == 0.0 || !result.value().is_finite() {
        return result;
    }
    // Where `sum` lies halfway between two results, the part that it lost decides.
    let other = F::nearest(libm::scalbn(sum.step(lost > 0.0), scale));
    let distance = |x: F| (libm::scalbn(x.value(), -scale) - sum).abs();
    if distance(other) == distance(result) { other } else { result }
}

/// Gives a quotient its sign, and handles the operands that the iteration cannot.
pub fn div_fixup<F: Float>(quotient: F, denominator: F, numerator: F) -> F {
    let d = denominator.magnitude();
    let n = numerator.magnitude();
    let sign = (denominator.bits() ^ numerator.bits()) & F::SIGN;
    let exponent = numerator.exponent() - denominator.exponent();
    let bits = if numerator.nan() {
        numerator.quieted().bits()
    } else if denominator.nan() {
        denominator.quieted().bits()
    } else if d == n && (d == 0 || d == F::INFINITY) {
        F::SIGN | F::INFINITY | F::QUIET
    } else if d == 0 || n == F::INFINITY {
        sign | F::INFINITY
    } else if n == 0 || d == F::INFINITY || exponent < -F::BIAS - F::MANTISSA as i32 - 1 {
        sign
    } else {
        // With finite operands, only an overflow on the way makes a NaN.
        sign | quotient.magnitude().min(F::INFINITY)
    };
    F::with_bits(bits)
}

/// The binary fraction of 2/π.
#[rustfmt::skip]
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
    0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
    0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000,
];

/// 53 bits of 2/π, from where they start to matter for reducing `x`.
pub fn trig_preop(x: f64, segment: u32) -> f64 {
    /// Above this biased exponent, leading bits of 2/π only add whole turns.
    const SKIPS_BITS_ABOVE: i32 = 1077;
    /// From this one on, the result is scaled up so that it does not become denormal.
    const BOOSTED_FROM: i32 = 1968;
    let shift = 53 * (segment as i32 & 31) + (x.exponent() - SKIPS_BITS_ABOVE).max(0);
    let word = |index: i32| u128::from(TWO_OVER_PI.get(index as usize).copied().unwrap_or(0));
    let window = (word(shift / 64) << 64 | word(shift / 64 + 1)) << (shift % 64);
    let boost = if x.exponent() >= BOOSTED_FROM { 128 } else { 0 };
    libm::scalbn((window >> (128 - 53)) as f64, boost - 53 - shift)
}
