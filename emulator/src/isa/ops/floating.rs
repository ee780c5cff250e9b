//! The vector ALU's floating-point operations and conversions.

use half::{bf16, f16};

use super::integer::pack;
use super::vector::{Quirks as Q, Rate, vector_ops};
use crate::bits::sign_extend;
use crate::isa::context::{Context, Rounding};
use crate::isa::element::Element;
use crate::isa::float::{self, Float, Half};
use crate::isa::small_float::with_noise;

const UNFUSED_HALF: Q = Q::ALWAYS_FLUSHES.union(Q::KEEPS_HALF);

// Single precision.
vector_ops! {
    v_add_f32: |a: f32, b: f32| a + b;
    v_sub_f32: |a: f32, b: f32| a - b;
    v_subrev_f32: |a: f32, b: f32| b - a;
    v_mul_legacy_f32: legacy_product;
    v_mul_f32: |a: f32, b: f32| a * b;
    v_min_f32: float::min::<f32>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_max_f32: float::max::<f32>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_mac_f32: mad, with(Q::ALWAYS_FLUSHES | Q::ACCUMULATES);
    v_madmk_f32: mad, with(Q::ALWAYS_FLUSHES | Q::LITERAL_FACTOR);
    v_madak_f32: mad, with(Q::ALWAYS_FLUSHES | Q::LITERAL_ADDEND);
    v_fmamk_f32: f32::mul_add, with(Q::LITERAL_FACTOR);
    v_fmaak_f32: f32::mul_add, with(Q::LITERAL_ADDEND);
    v_fmac_f32: f32::mul_add, with(Q::ACCUMULATES);
    v_mad_legacy_f32: mad_legacy, with(Q::ALWAYS_FLUSHES);
    v_mac_legacy_f32: mad_legacy, with(Q::ALWAYS_FLUSHES | Q::ACCUMULATES);
    v_mad_f32: mad, with(Q::ALWAYS_FLUSHES);
    v_fma_f32: f32::mul_add;
    v_min3_f32: float::min3::<f32>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_max3_f32: float::max3::<f32>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_med3_f32: float::med3::<f32>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_div_fixup_f32: float::div_fixup::<f32>;
    v_div_scale_f32: float::div_scale::<f32>, at(Rate::DivisionStep);
    v_div_fmas_f32: float::div_fmas::<f32>, with(Q::READS_VCC | Q::READS_DENORMALS), at(Rate::DivisionStep);
    v_ldexp_f32: float::ldexp::<f32>;
    v_fract_f32: float::fract::<f32>;
    v_frexp_exp_i32_f32: float::exponent::<f32>;
    v_frexp_mant_f32: float::mantissa::<f32>, with(Q::ANY_ROUNDING);
    v_fmac_legacy_f32: fma_legacy, with(Q::ACCUMULATES);
    v_fma_legacy_f32: fma_legacy;
    v_maxmin_f32: max_then_min::<f32>, with(Q::ANY_ROUNDING);
    v_minmax_f32: min_then_max::<f32>, with(Q::ANY_ROUNDING);
}

// Double precision.
vector_ops! {
    v_fmac_f64: f64::mul_add, with(Q::ACCUMULATES);
    v_fma_f64: f64::mul_add;
    v_div_fixup_f64: float::div_fixup::<f64>;
    v_div_scale_f64: float::div_scale::<f64>;
    v_div_fmas_f64: float::div_fmas::<f64>, with(Q::READS_VCC | Q::READS_DENORMALS);
    v_add_f64: |a: f64, b: f64| a + b;
    v_mul_f64: |a: f64, b: f64| a * b;
    v_min_f64: float::min::<f64>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_max_f64: float::max::<f64>, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_ldexp_f64: float::ldexp::<f64>;
    v_trig_preop_f64: float::trig_preop, with(Q::ANY_ROUNDING);
    v_frexp_exp_i32_f64: float::exponent::<f64>;
    v_frexp_mant_f64: float::mantissa::<f64>, with(Q::ANY_ROUNDING);
    v_fract_f64: float::fract::<f64>;
}

// Half precision.
vector_ops! {
    v_add_f16: |a: Half, b: Half| Half(a.0 + b.0);
    v_sub_f16: |a: Half, b: Half| Half(a.0 - b.0);
    v_subrev_f16: |a: Half, b: Half| Half(b.0 - a.0);
    v_mul_f16: |a: Half, b: Half| Half(a.0 * b.0);
    v_mac_f16: mad_half, with(UNFUSED_HALF | Q::ACCUMULATES);
    v_madmk_f16: mad_half, with(UNFUSED_HALF | Q::LITERAL_FACTOR);
    v_madak_f16: mad_half, with(UNFUSED_HALF | Q::LITERAL_ADDEND);
    v_max_f16: float::max::<f16>, with(Q::EXTREMUM);
    v_min_f16: float::min::<f16>, with(Q::EXTREMUM);
    v_ldexp_f16: |a: Half, by: i16| Half(float::ldexp(a.0, by.clamp(-99, 99).into()));
    v_mad_legacy_f16: mad_half, with(Q::ALWAYS_FLUSHES);
    v_fma_legacy_f16: fma_half;
    v_div_fixup_legacy_f16: float::div_fixup::<f16>;
    v_min3_f16: float::min3::<f16>, with(Q::EXTREMUM | Q::KEEPS_HALF);
    v_max3_f16: float::max3::<f16>, with(Q::EXTREMUM | Q::KEEPS_HALF);
    v_med3_f16: float::med3::<f16>, with(Q::EXTREMUM | Q::KEEPS_HALF);
    v_mad_f16: mad_half, with(UNFUSED_HALF);
    v_fma_f16: fma_half, with(Q::KEEPS_HALF);
    v_div_fixup_f16: float::div_fixup::<f16>, with(Q::KEEPS_HALF);
    v_frexp_mant_f16: float::mantissa::<f16>;
    v_frexp_exp_i16_f16: |a: f16| float::exponent(a) as i16;
    v_fract_f16: float::fract::<f16>;
    v_fmac_f16: fma_half, with(Q::ACCUMULATES);
    v_fmamk_f16: fma_half, with(Q::LITERAL_FACTOR);
    v_fmaak_f16: fma_half, with(Q::LITERAL_ADDEND);
    v_maxmin_f16: max_then_min::<f16>;
    v_minmax_f16: min_then_max::<f16>;
}

// The minima and maxima that propagate NaNs.
vector_ops! {
    v_minimum_f16: float::minimum::<f16>;
    v_maximum_f16: float::maximum::<f16>;
    v_minimum3_f16: float::minimum3::<f16>;
    v_maximum3_f16: float::maximum3::<f16>;
    v_minimummaximum_f16: |a: f16, b: f16, c: f16| float::maximum(float::minimum(a, b), c);
    v_maximumminimum_f16: |a: f16, b: f16, c: f16| float::minimum(float::maximum(a, b), c);
    v_minimum_f32: float::minimum::<f32>, with(Q::ANY_ROUNDING);
    v_maximum_f32: float::maximum::<f32>, with(Q::ANY_ROUNDING);
    v_minimum3_f32: float::minimum3::<f32>, with(Q::ANY_ROUNDING);
    v_maximum3_f32: float::maximum3::<f32>, with(Q::ANY_ROUNDING);
    v_minimummaximum_f32: |a: f32, b: f32, c: f32| float::maximum(float::minimum(a, b), c), with(Q::ANY_ROUNDING);
    v_maximumminimum_f32: |a: f32, b: f32, c: f32| float::minimum(float::maximum(a, b), c), with(Q::ANY_ROUNDING);
    v_minimum_f64: float::minimum::<f64>, with(Q::ANY_ROUNDING);
    v_maximum_f64: float::maximum::<f64>, with(Q::ANY_ROUNDING);
}

// Rounding to a whole number.
vector_ops! {
    v_trunc_f16: |a: Half| Half(a.0.trunc());
    v_trunc_f32: |a: f32| a.value().trunc() as f32, with(Q::ANY_ROUNDING);
    v_trunc_f64: f64::trunc, with(Q::ANY_ROUNDING);
    v_ceil_f16: |a: Half| Half(a.0.ceil());
    v_ceil_f32: |a: f32| a.value().ceil() as f32, with(Q::ANY_ROUNDING);
    v_ceil_f64: f64::ceil, with(Q::ANY_ROUNDING);
    v_rndne_f16: |a: Half| Half(a.0.round_ties_even());
    v_rndne_f32: |a: f32| a.value().round_ties_even() as f32, with(Q::ANY_ROUNDING);
    v_rndne_f64: f64::round_ties_even, with(Q::ANY_ROUNDING);
    v_floor_f16: |a: Half| Half(a.0.floor());
    v_floor_f32: |a: f32| a.value().floor() as f32, with(Q::ANY_ROUNDING);
    v_floor_f64: f64::floor, with(Q::ANY_ROUNDING);
}

// The approximate functions.
vector_ops! {
    v_exp_f32: approximate(f64::exp2), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_exp_f16: |a: Half| Half(f64::exp2(a.0)), at(Rate::Transcendental);
    v_log_f32: approximate(f64::log2), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_log_f16: |a: Half| Half(f64::log2(a.0)), at(Rate::Transcendental);
    v_rcp_f32: approximate(f64::recip), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_rcp_f16: |a: Half| Half(f64::recip(a.0)), at(Rate::Transcendental);
    v_rcp_iflag_f32: approximate(f64::recip), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_rsq_f32: approximate(rsq), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_rsq_f16: |a: Half| Half(rsq(a.0)), at(Rate::Transcendental);
    v_sqrt_f32: approximate(f64::sqrt), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_sqrt_f16: |a: Half| Half(f64::sqrt(a.0)), at(Rate::Transcendental);
    v_sin_f32: approximate(float::sin_turns), with(Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_sin_f16: |a: Half| Half(float::sin_turns(a.0)), at(Rate::Transcendental);
    v_cos_f32: approximate(float::cos_turns), with(Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_cos_f16: |a: Half| Half(float::cos_turns(a.0)), at(Rate::Transcendental);
    v_exp_legacy_f32: approximate(f64::exp2), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_log_legacy_f32: approximate(f64::log2), with(Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_rcp_f64: approximate_double(f64::recip), with(Q::ANY_ROUNDING), at(Rate::DoubleTranscendental);
    v_rsq_f64: approximate_double(rsq), with(Q::ANY_ROUNDING), at(Rate::DoubleTranscendental);
    v_sqrt_f64: approximate_double(f64::sqrt), with(Q::ANY_ROUNDING), at(Rate::DoubleTranscendental);
}

// Conversions.
vector_ops! {
    v_cvt_i32_f64: |a: f64| a as i32, at(Rate::DoubleConvert);
    v_cvt_f64_i32: |a: i32| f64::from(a), with(Q::ANY_ROUNDING), at(Rate::DoubleConvert);
    v_cvt_f32_i32: |a: i32, context: Context| round_to_single(a.into(), context),
        with(Q::ANY_ROUNDING), at(Rate::Convert);
    v_cvt_f32_u32: |a: u32, context: Context| round_to_single(a.into(), context),
        with(Q::ANY_ROUNDING), at(Rate::Convert);
    v_cvt_u32_f32: |a: f32| a as u32, at(Rate::Convert);
    v_cvt_i32_f32: |a: f32| a as i32, at(Rate::Convert);
    v_cvt_f16_f32: |a: f32| Half(a.into()), at(Rate::Convert);
    v_cvt_f32_f16: f16::to_f32, with(Q::ANY_ROUNDING), at(Rate::Convert);
    v_cvt_rpi_i32_f32: |a: f32| (a.value() + 0.5).floor() as i32, at(Rate::Convert);
    v_cvt_flr_i32_f32: |a: f32| a.floor() as i32, at(Rate::Convert);
    v_cvt_off_f32_i4: |a: u32| sign_extend(a, 4) as f32 / 16.0, at(Rate::Convert);
    v_cvt_f32_f64: round_to_single, with(Q::ANY_ROUNDING), at(Rate::DoubleConvert);
    v_cvt_f64_f32: |a: f32| f64::from(a), with(Q::ANY_ROUNDING), at(Rate::DoubleConvert);
    v_cvt_u32_f64: |a: f64| a as u32, at(Rate::DoubleConvert);
    v_cvt_f64_u32: |a: u32| f64::from(a), with(Q::ANY_ROUNDING), at(Rate::DoubleConvert);
    v_cvt_f16_u16: |a: u16| Half(a.into());
    v_cvt_f16_i16: |a: i16| Half(a.into());
    v_cvt_u16_f16: |a: Half| a.0 as u16;
    v_cvt_i16_f16: |a: Half| a.0 as i16;
    v_cvt_f32_bf16: |a: u16| bf16::from_bits(a).to_f32(), with(Q::BFLOAT_PAIRS | Q::ANY_ROUNDING);
    v_cvt_norm_i16_f16: snorm::<f16>;
    v_cvt_norm_u16_f16: unorm::<f16>;
    v_cvt_f32_ubyte0: |a: u32| f32::from(a.to_le_bytes()[0]), with(Q::ANY_ROUNDING);
    v_cvt_f32_ubyte1: |a: u32| f32::from(a.to_le_bytes()[1]), with(Q::ANY_ROUNDING);
    v_cvt_f32_ubyte2: |a: u32| f32::from(a.to_le_bytes()[2]), with(Q::ANY_ROUNDING);
    v_cvt_f32_ubyte3: |a: u32| f32::from(a.to_le_bytes()[3]), with(Q::ANY_ROUNDING);
}

// Conversions into a part of a dword.
vector_ops! {
    v_cvt_pk_u8_f32: insert_byte;
    v_cvt_pkaccum_u8_f32: insert_byte, with(Q::ACCUMULATES);
    v_cvt_pknorm_i16_f32: |a: f32, b: f32| pack(snorm(a), snorm(b));
    v_cvt_pknorm_u16_f32: |a: f32, b: f32| pack(unorm(a), unorm(b));
    v_cvt_pkrtz_f16_f32: |a: f32, b: f32| pack(truncate_to_half(a), truncate_to_half(b));
    v_cvt_pknorm_i16_f16: |a: f16, b: f16| pack(snorm(a), snorm(b));
    v_cvt_pknorm_u16_f16: |a: f16, b: f16| pack(unorm(a), unorm(b));
    v_pack_b32_f16: |a: f16, b: f16| pack(a.to_bits(), b.to_bits());
    v_cvt_pk_i16_f32: |a: f32, b: f32| pack(a as i16 as u16, b as i16 as u16);
    v_cvt_pk_u16_f32: |a: f32, b: f32| pack(a as u16, b as u16);
    v_cvt_pk_f16_f32: round_two(Element::F16);
    v_cvt_pk_bf16_f32: round_two(Element::Bf16);
    v_cvt_sr_f16_f32: stochastic_half, with(Q::KEEPS_HALF);
    v_cvt_sr_bf16_f32: stochastic_bfloat, with(Q::KEEPS_HALF);
}

// Cube maps.
vector_ops! {
    v_cubeid_f32: |x: f32, y: f32, z: f32| f32::from(cube_face(x, y, z).id);
    v_cubesc_f32: |x: f32, y: f32, z: f32| cube_face(x, y, z).s;
    v_cubetc_f32: |x: f32, y: f32, z: f32| cube_face(x, y, z).t;
    v_cubema_f32: |x: f32, y: f32, z: f32| 2.0 * cube_face(x, y, z).major;
}

/// The unfused multiply-add, which has no denormals.
#[inline(always)]
pub(super) fn mad(a: f32, b: f32, c: f32) -> f32 {
    (a * b).flushed() + c
}

fn mad_half(a: Half, b: Half, c: Half, context: Context) -> Half {
    Half(Half(a.0 * b.0).round(context.rounding_f16).flushed().value() + c.0)
}

pub(super) fn fma_half(a: Half, b: Half, c: Half) -> Half {
    // The product is exact in double precision.
    Half(a.0 * b.0 + c.0)
}

/// Zero times anything is zero.
fn legacy_product(a: f32, b: f32) -> f32 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
}

fn mad_legacy(a: f32, b: f32, c: f32) -> f32 {
    legacy_product(a, b).flushed() + c
}

fn fma_legacy(a: f32, b: f32, c: f32) -> f32 {
    if a == 0.0 || b == 0.0 { legacy_product(a, b) + c } else { a.mul_add(b, c) }
}

fn max_then_min<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    float::min(float::max(a, b, context), c, context)
}

fn min_then_max<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    float::max(float::min(a, b, context), c, context)
}

pub(super) fn rsq(x: f64) -> f64 {
    x.sqrt().recip()
}

/// The single-precision instruction that approximates `function`.
pub(super) const fn approximate(function: fn(f64) -> f64) -> impl Fn(f32, Context) -> f32 + Copy {
    move |a, context| float::within_one_ulp(function(a.into()), context)
}

pub(super) const fn approximate_double(function: fn(f64) -> f64) -> impl Fn(f64, Context) -> f64 + Copy {
    move |a, context| float::single_precision(function(a), context)
}

#[inline(always)]
fn round_to_single(value: f64, context: Context) -> f32 {
    f32::rounded(value, context.rounding_f32)
}

fn truncate_to_half(x: f32) -> u16 {
    f16::rounded(x.into(), Rounding::TowardZero).to_bits()
}

/// Always rounds to nearest.
const fn round_two(element: Element) -> impl Fn(f32, f32, Context) -> u32 + Copy {
    move |a, b, context| {
        let rounded = |x: f32| {
            let value = if context.clamp { float::clamp_to_unit(x.into()) } else { x.into() };
            let value = if element == Element::F16 { Half(value).limited(context).0 } else { value };
            element.encode(value, false) as u16
        };
        pack(rounded(a), rounded(b))
    }
}

pub fn stochastic_half(a: f32, random: u32) -> u16 {
    f16::rounded(with_noise(a.into(), f16::MANTISSA, random), Rounding::TowardZero).to_bits()
}

pub fn stochastic_bfloat(a: f32, random: u32) -> u16 {
    if a.is_finite() { ((a.to_bits() + (random >> 16)) >> 16) as u16 } else { bf16::from_f32(a).to_bits() }
}

fn snorm<F: Float>(x: F) -> u16 {
    (x.value().clamp(-1.0, 1.0) * 32767.0).round_ties_even() as i16 as u16
}

fn unorm<F: Float>(x: F) -> u16 {
    (x.value() * 65535.0).round_ties_even() as u16
}

fn insert_byte(a: f32, byte: u32, into: u32) -> u32 {
    let at = 8 * (byte & 3);
    into & !(0xff << at) | u32::from(a as u8) << at
}

/// Where a direction meets a cube map.
struct CubeFace {
    id: u8,
    /// The two coordinates in the face.
    s: f32,
    t: f32,
    /// The direction's component along the face's axis.
    major: f32,
}

fn cube_face(x: f32, y: f32, z: f32) -> CubeFace {
    let face = |id, s, t, major| CubeFace { id, s, t, major };
    if z.abs() >= x.abs() && z.abs() >= y.abs() {
        if z < 0.0 { face(5, -x, -y, z) } else { face(4, x, -y, z) }
    } else if y.abs() >= x.abs() {
        if y < 0.0 { face(3, x, -z, y) } else { face(2, x, z, y) }
    } else if x < 0.0 {
        face(1, z, -y, x)
    } else {
        face(0, -z, -y, x)
    }
}
