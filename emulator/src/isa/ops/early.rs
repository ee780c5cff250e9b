//! The vector operations that gfx9 no longer has, and those that had limits or faults before it.

use super::floating::{approximate, approximate_double, rsq, v_div_scale_f64};
use super::vector::{Quirks as Q, Rate, VectorOp, vector_ops};
use crate::isa::float::{self, Float, Half};

const APPROXIMATE: Q = Q::ALWAYS_FLUSHES.union(Q::ANY_ROUNDING);
const MOST_TURNS: f64 = 256.0;

// Those that only gfx6 and gfx7 have.
vector_ops! {
    v_lshl_b32: |a: u32, by: u32| a.wrapping_shl(by);
    v_lshr_b32: |a: u32, by: u32| a.wrapping_shr(by);
    v_ashr_i32: |a: i32, by: u32| a.wrapping_shr(by);
    v_lshl_b64: |a: u64, by: u32| a.wrapping_shl(by);
    v_lshr_b64: |a: u64, by: u32| a.wrapping_shr(by);
    v_ashr_i64: |a: i64, by: u32| a.wrapping_shr(by);
    v_min_legacy_f32: |a: f32, b: f32| if a < b { a } else { b }, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_max_legacy_f32: |a: f32, b: f32| if a >= b { a } else { b }, with(Q::EXTREMUM | Q::ANY_ROUNDING);
    v_log_clamp_f32: approximate(|x| x.log2().clamp(f32::MIN.into(), f64::INFINITY)), with(APPROXIMATE), at(Rate::Transcendental);
    v_rcp_clamp_f32: approximate(|x| finite::<f32>(x.recip())), with(APPROXIMATE), at(Rate::Transcendental);
    v_rsq_clamp_f32: approximate(|x| finite::<f32>(rsq(x))), with(APPROXIMATE), at(Rate::Transcendental);
    v_rcp_legacy_f32: approximate(|x| if x == 0.0 { x } else { x.recip() }), with(APPROXIMATE), at(Rate::Transcendental);
    v_rsq_legacy_f32: approximate(|x| if x == 0.0 { x } else { rsq(x) }), with(APPROXIMATE), at(Rate::Transcendental);
    v_rcp_clamp_f64: approximate_double(|x| finite::<f64>(x.recip())), with(Q::ANY_ROUNDING), at(Rate::DoubleTranscendental);
    v_rsq_clamp_f64: approximate_double(|x| finite::<f64>(rsq(x))), with(Q::ANY_ROUNDING), at(Rate::DoubleTranscendental);
}

// Before gfx9, a large angle counts as zero.
vector_ops! {
    v_sin_f32_limited: approximate(|x| float::sin_turns(limited(x))), with(Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_cos_f32_limited: approximate(|x| float::cos_turns(limited(x))), with(Q::ANY_ROUNDING), at(Rate::Transcendental);
    v_sin_f16_limited: |a: Half| Half(float::sin_turns(limited(a.0))), at(Rate::Transcendental);
    v_cos_f16_limited: |a: Half| Half(float::cos_turns(limited(a.0))), at(Rate::Transcendental);
}

// On gfx6, a fraction can be 1, and `frexp` is wrong for what is not finite. Compilers say only that it is wrong, so
// the results here are merely not the right ones.
vector_ops! {
    v_fract_f32_faulty: |a: f32| a - a.floor();
    v_fract_f64_faulty: |a: f64| a - a.floor();
    v_frexp_mant_f32_faulty: faulty_mantissa::<f32>, with(Q::ANY_ROUNDING);
    v_frexp_mant_f64_faulty: faulty_mantissa::<f64>, with(Q::ANY_ROUNDING);
    v_frexp_exp_i32_f32_faulty: faulty_exponent::<f32>;
    v_frexp_exp_i32_f64_faulty: faulty_exponent::<f64>;
}

pub static v_div_scale_f64_faulty: VectorOp = v_div_scale_f64.with(Q::JUNK_FLAG);

/// The largest number of its sign in the place of an infinity.
fn finite<F: Float>(x: f64) -> f64 {
    let largest = F::with_bits(F::INFINITY - 1).value();
    x.clamp(-largest, largest)
}

fn limited(turns: f64) -> f64 {
    if turns.abs() > MOST_TURNS && turns.is_finite() { 0.0 } else { turns }
}

fn faulty_mantissa<F: Float>(x: F) -> F {
    if x.value().is_finite() { float::mantissa(x) } else { F::nearest(f64::NAN) }
}

fn faulty_exponent<F: Float>(x: F) -> i32 {
    if x.value().is_finite() { float::exponent(x) } else { -1 }
}
