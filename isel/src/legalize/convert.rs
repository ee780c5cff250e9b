//! Casts.

use super::parts::element;
use super::wide::Int;
use super::{Legalizer, Node, Source};
use crate::legal::{Alu, Byte, Known, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Cast, FloatPredicate, IntOp, IntPredicate::*, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::Opcode::*;

impl Legalizer<'_> {
    pub(super) fn cast(&self, cast: Cast, node: &Node, arg: Source) -> Result<Values> {
        let from_type = self.source[arg].ty;
        let (from, to) = (element(from_type), element(node.ty));
        if cast == Cast::Bitcast {
            let parts = self.parts(arg)?;
            return Ok(if from.bits() == to.bits() {
                parts
            } else {
                self.unpack(&self.pack(&parts, from_type), node.ty)
            });
        }
        self.elementwise(&[arg], |it| {
            let (value, int) = (it[0][0], || self.int_of(it[0], from.bits()));
            let one = |value| Values::from_slice(&[value]);
            Ok(match cast {
                Cast::SExt if from.bits() == 1 => {
                    self.resize(&Int::new(self.choose(value, -1, 0), 32), to.bits(), true).limbs
                }
                Cast::FpTrunc | Cast::FpExt => one(self.convert_float(value, from, to)),
                Cast::FpToUi | Cast::FpToSi => {
                    self.int_parts(self.float_to_int(value, from, to.bits(), cast == Cast::FpToSi))
                }
                Cast::UiToFp | Cast::SiToFp => one(self.int_to_float(&int(), to, cast == Cast::SiToFp)),
                Cast::AddrSpace if (from.bits(), to.bits()) == (128, 160) => self.start_of_buffer(it[0]),
                Cast::AddrSpace => one(self.cast_pointer(value, from_type, node.ty)?),
                _ => self.int_parts(self.resize(&int(), to.bits(), cast == Cast::SExt)),
            })
        })
    }

    pub(super) fn convert_float(&self, value: Value, from: Scalar, to: Scalar) -> Value {
        match (from, to) {
            _ if from == to => value,
            (Scalar::Half, Scalar::Float) => match self.constant(value).map(|bits| half::f16::from_bits(bits as u16)) {
                Some(constant) if constant.is_normal() || constant.to_bits() == 0 => self.single(constant.to_f32()),
                _ => self.valu(v_cvt_f32_f16, &[value]),
            },
            (Scalar::BFloat, Scalar::Float) => {
                self.gather([Byte::Const(0), Byte::Const(0), self.byte(value, 0), self.byte(value, 1)])
            }
            (Scalar::Float, Scalar::Half) => self.valu(v_cvt_f16_f32, &[value]),
            (Scalar::Float, Scalar::BFloat) => {
                let to_even = self.add(self.add(value, self.field(value, 16, 1)), 0x7fff);
                let is_nan = self.fcmp(FloatPredicate::UNORDERED, from, value, value);
                self.lshr(self.select(is_nan, self.or(value, 0x40_0000), to_even), 16)
            }
            (Scalar::Float, _) => self.valu(v_cvt_f64_f32, &[value]),
            (Scalar::Double, Scalar::Float) => self.valu(v_cvt_f32_f64, &[value]),
            (Scalar::Double, _) => self.convert_float(self.round_to_odd(value), Scalar::Float, to),
            _ => self.convert_float(self.convert_float(value, from, Scalar::Float), Scalar::Float, to),
        }
    }

    /// A float that a second rounding, to a narrower type, treats as it would the double.
    fn round_to_odd(&self, double: Value) -> Value {
        let nearest = self.valu(v_cvt_f32_f64, &[double]);
        let back = self.valu(v_cvt_f64_f32, &[nearest]);
        let magnitudes = [back, double].map(|value| self.magnitude(value, Scalar::Double));
        let towards_zero = self.add(
            nearest,
            self.choose(self.fcmp(FloatPredicate::GREATER, Scalar::Double, magnitudes[0], magnitudes[1]), -1, 0),
        );
        let is_inexact = self.fcmp(FloatPredicate::LESS | FloatPredicate::GREATER, Scalar::Double, back, double);
        self.select(is_inexact, self.or(towards_zero, 1), nearest)
    }

    pub(super) fn double_from_64(&self, value: Value, signed: bool) -> Value {
        let high = self.valu(if signed { v_cvt_f64_i32 } else { v_cvt_f64_u32 }, &[self.high(value)]);
        self.valu(
            v_add_f64,
            &[self.valu(v_ldexp_f64, &[high, self.int(32)]), self.valu(v_cvt_f64_u32, &[self.low(value)])],
        )
    }

    /// Rounds down.
    pub(super) fn double_to_64(&self, whole: Value, signed: bool) -> Value {
        let high = self.valu(v_floor_f64, &[self.valu(v_ldexp_f64, &[whole, self.int(-32i32 as u32)])]);
        let low = self.valu(v_fma_f64, &[high, self.double(-4294967296.0), whole]);
        self.pair(
            self.valu(v_cvt_u32_f64, &[low]),
            self.valu(if signed { v_cvt_i32_f64 } else { v_cvt_u32_f64 }, &[high]),
        )
    }

    fn int_to_float(&self, int: &Int, to: Scalar, signed: bool) -> Value {
        let int = self.extended(int, signed).whole();
        let known = self.known(int.top());
        let signed = signed && !self.is_natural(int.top());
        let width = if int.bits > 64 {
            int.bits
        } else if signed {
            known.signed_width.into()
        } else {
            known.width()
        };
        if width > 32 {
            return if to == Scalar::Double && width <= 64 {
                self.double_from_64(int.top(), signed)
            } else {
                self.wide_to_float(&int, to, signed)
            };
        }
        let word = self.low(int.top());
        // A bfloat has the range in which rounding twice would show.
        if to == Scalar::Double || (to == Scalar::BFloat && width > 24) {
            return self.convert_float(
                self.valu(if signed { v_cvt_f64_i32 } else { v_cvt_f64_u32 }, &[word]),
                Scalar::Double,
                to,
            );
        }
        let single = match (self.op(word), self.byte(word, 0)) {
            (crate::legal::Op::Select, _)
                if width == 1
                    && self.constant(self.arg(word, 2)) == Some(0)
                    && self.constant(self.arg(word, 1)).is_some() =>
            {
                self.select(self.arg(word, 0), self.single(if signed { -1.0 } else { 1.0 }), 0)
            }
            _ if signed => self.valu(v_cvt_f32_i32, &[word]),
            (_, Byte::Of(source, index)) if width <= 8 => self.valu(
                [v_cvt_f32_ubyte0, v_cvt_f32_ubyte1, v_cvt_f32_ubyte2, v_cvt_f32_ubyte3][usize::from(index)],
                &[source],
            ),
            _ => self.valu(v_cvt_f32_u32, &[word]),
        };
        self.convert_float(single, Scalar::Float, to)
    }

    /// Converts the leading bits, with a last one that stands for all the rest, and scales the result.
    fn wide_to_float(&self, int: &Int, to: Scalar, signed: bool) -> Value {
        let is_negative = if signed { self.is_negative(int) } else { self.boolean(false) };
        let size = self.int_negate_if(is_negative, int);
        let kept = if to == Scalar::Double { 64 } else { 32 };
        let upper = self.int_dwords(&size)[kept as usize / 32..].to_vec();
        let zeros = self.count_zeros(Alu::LeadingZeros, &self.int_from_dwords(&upper, int.bits - kept), true);
        let words = self.int_dwords(&self.shift(IntOp::Shl, &size, zeros));
        let (rest, leading) = words.split_at(words.len() - kept as usize / 32);
        let sticky = self.min_max(Alu::UMin, rest.iter().fold(self.int(0), |any, &word| self.or(any, word)), 1);
        let (low, exponent) = (self.or(leading[0], sticky), self.sub(self.int(int.bits - kept), zeros));
        let (magnitude, ty) = match to {
            Scalar::Double => {
                (self.valu(v_ldexp_f64, &[self.double_from_64(self.pair(low, leading[1]), false), exponent]), to)
            }
            Scalar::BFloat => (self.valu(v_ldexp_f64, &[self.valu(v_cvt_f64_u32, &[low]), exponent]), Scalar::Double),
            _ => (self.valu(v_ldexp_f32, &[self.valu(v_cvt_f32_u32, &[low]), exponent]), Scalar::Float),
        };
        self.convert_float(self.select(is_negative, self.negate(magnitude, ty), magnitude), ty, to)
    }

    fn float_to_int(&self, value: Value, from: Scalar, bits: u32, signed: bool) -> Int {
        // A result out of range is poison, but programs count on llc's. That converts to an odd width by way of the
        // next signed one, so a negative number wraps.
        let signed = signed || (bits < 64 && !matches!(bits, 16 | 32));
        if from == Scalar::Half && bits <= 16 {
            return Int::new(self.valu(if signed { v_cvt_i16_f16 } else { v_cvt_u16_f16 }, &[value]), bits);
        }
        if from == Scalar::Half && bits > 32 {
            return self.resize(&self.float_to_int(value, from, 32, signed), bits, signed);
        }
        if bits <= 32 && from != Scalar::Double {
            return Int::new(
                self.valu(
                    if signed { v_cvt_i32_f32 } else { v_cvt_u32_f32 },
                    &[self.convert_float(value, from, Scalar::Float)],
                ),
                bits,
            );
        }
        let value = self.convert_float(value, from, Scalar::Double);
        match bits {
            ..=32 => Int::new(self.valu(if signed { v_cvt_i32_f64 } else { v_cvt_u32_f64 }, &[value]), bits),
            33..=64 => Int::new(self.double_to_64(self.valu(v_trunc_f64, &[value]), signed), bits),
            _ => {
                let excess = self.assume(
                    self.min_max(Alu::SMax, self.sub(self.valu(v_frexp_exp_i32_f64, &[value]), 64), 0),
                    Known::up_to(1024),
                );
                let leading = self.double_to_64(
                    self.valu(v_ldexp_f64, &[self.magnitude(value, Scalar::Double), self.neg(excess)]),
                    false,
                );
                let size = self.shift(IntOp::Shl, &self.resize(&Int::new(leading, 64), bits, false), excess);
                self.int_negate_if(self.cmp(Slt, self.high(value), 0), &size)
            }
        }
    }

    pub(super) fn float_to_int_saturating(&self, ty: Type, arg: Source, signed: bool) -> Result<Values> {
        let (from, bits) = (element(self.source[arg].ty), element(ty).bits());
        self.elementwise(&[arg], |it| {
            let most = self.int_mask(bits, bits - u32::from(signed));
            let least = self.int_op(IntOp::Xor, &most, &self.int_constant(bits, -1), Flags::empty());
            if bits <= 32 {
                // The instruction saturates at 32 bits, and gives zero for a NaN.
                let word = self.float_to_int(it[0][0], from, 32, signed).top();
                let floor = if signed && bits < 32 {
                    self.min_max(Alu::SMax, word, self.extended(&least, true).top())
                } else {
                    word
                };
                return Ok(self.int_parts(Int::new(
                    self.min_max(if signed { Alu::SMin } else { Alu::UMin }, floor, most.top()),
                    bits,
                )));
            }
            let value = self.convert_float(it[0][0], from, Scalar::Double);
            let limit = 2f64.powi((bits - u32::from(signed)) as i32);
            let test = |predicate, bound| {
                self.fcmp(predicate, Scalar::Double, value, self.number(Ty::B64, f64::to_bits(bound)))
            };
            let result = self.float_to_int(value, Scalar::Double, bits, signed);
            let result = self.int_select(test(FloatPredicate::GREATER | FloatPredicate::EQUAL, limit), &most, &result);
            let result =
                self.int_select(test(FloatPredicate::LESS, if signed { -limit } else { 0.0 }), &least, &result);
            Ok(self.int_select(test(FloatPredicate::UNORDERED, 0.0), &self.int_constant(bits, 0), &result).limbs)
        })
    }
}
