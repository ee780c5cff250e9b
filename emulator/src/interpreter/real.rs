//! Floating-point operations. Each is worked out in `f64` and rounded, which for the narrower formats is exact.

use std::cmp::Ordering;

use gcnc_frontend::ir::{Attributes, Cast, FloatOp, FloatPredicate, Intrinsic, Op, Scalar};
use gcnc_frontend::ssa::Flags;

use super::bits::mask;
use super::cell::{Cell, Results};
use super::format::Format;
use super::integer::Width;

/// The arguments of one operation on scalars, and what has been left open on the way to its result.
pub struct Scalars<'a> {
    pub bits: [u128; 4],
    pub types: [Scalar; 4],
    pub result: Scalar,
    pub flags: Flags,
    pub attributes: &'a Attributes,
    pub open: bool,
}

impl Scalars<'_> {
    /// The format of the first argument that is a float, or else that of the result.
    pub fn format(&self) -> Format {
        self.types.into_iter().chain([self.result]).find_map(Format::of).unwrap_or(Format::FLOAT)
    }

    /// Flushes a denormal, and leaves it open: a flushing mode allows a denormal to become zero, and does not demand
    /// it.
    fn flushed(&mut self, format: Format, bits: u128) -> u128 {
        let flushes = format.is_denormal(bits) && format.is_flushed(self.attributes);
        self.open |= flushes;
        if flushes { bits & format.sign() } else { bits }
    }

    /// A value that breaks the promise of a fast-math flag makes the result poison.
    fn check_promises(&mut self, value: f64) {
        self.open |= (self.flags.contains(Flags::NO_NANS) && value.is_nan())
            || (self.flags.contains(Flags::NO_INFS) && value.is_infinite());
    }

    /// The value of argument `index`, which is a float.
    pub fn real(&mut self, index: usize) -> f64 {
        let format = Format::of(self.types[index]).unwrap_or(Format::FLOAT);
        let value = format.value(self.flushed(format, self.bits[index]));
        self.check_promises(value);
        value
    }

    pub fn signed(&self, index: usize) -> i128 {
        Width(self.types[index].bits()).signed(self.bits[index])
    }

    /// The bits of the result whose exact value is `value`.
    pub fn rounded(&mut self, value: f64) -> u128 {
        let format = Format::of(self.result).unwrap_or(self.format());
        let bits = format.round(value);
        self.check_promises(format.value(bits));
        let loose = Flags::RECIPROCAL | Flags::CONTRACT | Flags::APPROXIMATE | Flags::REASSOCIATE | Flags::ULP_1;
        self.open |= self.flags.intersects(loose) || (self.flags.contains(Flags::NO_SIGNED_ZEROS) && value == 0.0);
        self.flushed(format, bits)
    }

    /// Applies a function to the first argument, whose last bits the IR leaves open.
    pub fn approximate(&mut self, function: impl FnOnce(f64) -> f64) -> u128 {
        let value = function(self.real(0));
        self.open = true;
        self.rounded(value)
    }

    /// Applies a function to the first argument, and rounds correctly.
    pub fn exactly(&mut self, function: impl FnOnce(f64) -> f64) -> u128 {
        let value = function(self.real(0));
        self.rounded(value)
    }

    pub fn instruction(&mut self, op: Op) -> Option<u128> {
        Some(match op {
            Op::FNeg => self.bits[0] ^ self.format().sign(),
            Op::Float(op) => {
                let b = self.real(1);
                self.exactly(|a| match op {
                    FloatOp::Add => a + b,
                    FloatOp::Sub => a - b,
                    FloatOp::Mul => a * b,
                    FloatOp::Div => a / b,
                    FloatOp::Rem => a % b,
                })
            }
            Op::FCmp(predicate) => {
                let outcome = match self.real(0).partial_cmp(&self.real(1)) {
                    None => FloatPredicate::UNORDERED,
                    Some(Ordering::Less) => FloatPredicate::LESS,
                    Some(Ordering::Equal) => FloatPredicate::EQUAL,
                    Some(Ordering::Greater) => FloatPredicate::GREATER,
                };
                predicate.contains(outcome).into()
            }
            Op::Cast(Cast::FpTrunc | Cast::FpExt) => self.exactly(|x| x),
            Op::Cast(Cast::UiToFp) => {
                self.open |= self.flags.contains(Flags::NON_NEGATIVE) && self.signed(0) < 0;
                self.format().round_integer(self.bits[0], false)
            }
            Op::Cast(Cast::SiToFp) => self.format().round_integer(self.signed(0).unsigned_abs(), self.signed(0) < 0),
            Op::Cast(cast @ (Cast::FpToUi | Cast::FpToSi)) => {
                let (bits, fits) = self.saturated(cast == Cast::FpToSi);
                self.open |= !fits;
                bits
            }
            _ => return None,
        })
    }

    /// The first argument as an integer, clamped to the result's range, and whether it was in that range.
    fn saturated(&mut self, signed: bool) -> (u128, bool) {
        let value = self.real(0).trunc();
        let width = Width(self.result.bits());
        let end = libm::scalbn(1.0, (width.0 - u32::from(signed)) as i32);
        if signed {
            (width.wrap((value as i128).clamp(!width.most(), width.most()) as u128).bits, (-end..end).contains(&value))
        } else {
            ((value as u128).min(mask(width.0)), (0.0..end).contains(&value))
        }
    }

    fn extreme(&mut self, intrinsic: Intrinsic) -> u128 {
        use Intrinsic::*;
        let a = self.real(0);
        let b = self.real(1);
        let format = self.format();
        if matches!(intrinsic, Minnum | Maxnum) {
            let signals = format.class(self.bits[0]) == 0 || format.class(self.bits[1]) == 0;
            self.open |= signals || (a == b && a.to_bits() != b.to_bits());
        }
        self.rounded(match (a.is_nan(), b.is_nan()) {
            (true, _) | (_, true) if matches!(intrinsic, Minimum | Maximum) => f64::NAN,
            (true, _) => b,
            (_, true) => a,
            _ if a.total_cmp(&b).is_lt() == matches!(intrinsic, Minnum | Minimum | Minimumnum) => a,
            _ => b,
        })
    }

    /// `None` unless the intrinsic is one on floats.
    pub fn intrinsic(&mut self, intrinsic: Intrinsic) -> Option<Results> {
        use Intrinsic::*;
        let format = self.format();
        let [a, b, ..] = self.bits;
        let bits = match intrinsic {
            Fabs => a & !format.sign(),
            Copysign => {
                self.open |= format.is_nan(b);
                a & !format.sign() | b & format.sign()
            }
            Canonicalize if format.is_denormal(a) && format.is_flushed(self.attributes) => a & format.sign(),
            Canonicalize => self.exactly(|x| x),
            AmdFmadFtz => {
                let flushed = |value: f64| if format.is_denormal(format.round(value)) { 0.0 * value } else { value };
                let [a, b, c] = [0, 1, 2].map(|index| flushed(self.real(index)));
                self.rounded(flushed(flushed(format.value(format.round(a * b))) + c))
            }
            Fma | Fmuladd => {
                // An fmuladd is open where it matters whether it is fused.
                let [a, b, c] = [0, 1, 2].map(|index| self.real(index));
                let fused = self.rounded(format.fused(a, b, c));
                let product = format.round(a * b);
                self.open |= intrinsic != Fma && fused != format.round(format.value(product) + c);
                fused
            }
            Minnum | Maxnum | Minimum | Maximum | Minimumnum | Maximumnum => self.extreme(intrinsic),
            Floor => self.exactly(f64::floor),
            Ceil => self.exactly(f64::ceil),
            Trunc => self.exactly(f64::trunc),
            Rint => self.exactly(f64::round_ties_even),
            Round => self.exactly(f64::round),
            Sqrt => self.exactly(f64::sqrt),
            Sin => self.approximate(libm::sin),
            Cos => self.approximate(libm::cos),
            Exp => self.approximate(libm::exp),
            Exp2 => self.approximate(libm::exp2),
            Exp10 => self.approximate(libm::exp10),
            Log => self.approximate(libm::log),
            Log2 => self.approximate(libm::log2),
            Log10 => self.approximate(libm::log10),
            Tan => self.approximate(libm::tan),
            Asin => self.approximate(libm::asin),
            Acos => self.approximate(libm::acos),
            Atan => self.approximate(libm::atan),
            Sinh => self.approximate(libm::sinh),
            Cosh => self.approximate(libm::cosh),
            Tanh => self.approximate(libm::tanh),
            Atan2 => {
                let x = self.real(1);
                self.approximate(|y| libm::atan2(y, x))
            }
            Pow | Powi => {
                let exponent = if intrinsic == Pow { self.real(1) } else { self.signed(1) as f64 };
                self.approximate(|base| libm::pow(base, exponent))
            }
            Ldexp => {
                let exponent = self.signed(1).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                self.exactly(|x| libm::scalbn(x, exponent))
            }
            Frexp => {
                let value = self.real(0);
                let (fraction, exponent) = libm::frexp(value);
                let exponent = Cell::new(exponent as u128).open_if(!value.is_finite());
                return Some(Results::two(Cell::new(self.rounded(fraction)), exponent));
            }
            IsFpclass | AmdClass => {
                // Whether a NaN is quiet is open, which matters if the mask has just one of the two kinds.
                self.open |= format.is_nan(a) && matches!(b & 0b11, 0b01 | 0b10);
                b >> format.class(a) & 1
            }
            FptosiSat | FptouiSat => {
                let (bits, _) = self.saturated(intrinsic == FptosiSat);
                bits
            }
            _ => return None,
        };
        Some(Cell::new(bits).into())
    }
}
