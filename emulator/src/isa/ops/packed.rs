//! Packed arithmetic, mixed precision and dot products.

use half::{bf16, f16};

use super::floating::{fma_half, mad};
use super::integer::{difference, multiply_add, sum};
use super::vector::{Quirks as Q, vector_ops};
use crate::bits::{low_bits, sign_extend};
use crate::isa::context::Context;
use crate::isa::float::{self, Float, Half};
use crate::isa::function::{Exact, exact};

const DOT_OF_HALVES: Q = Q::DOT.union(Q::HALF_PAIRS).union(Q::ALWAYS_FLUSHES).union(Q::ANY_ROUNDING);
const DOT_OF_BFLOATS: Q = Q::DOT.union(Q::HALF_PAIRS).union(Q::BFLOAT_PAIRS).union(Q::ANY_ROUNDING);

// Two elements at once.
vector_ops! {
    v_pk_mad_i16: multiply_add::<i16>, with(Q::PACKED);
    v_pk_mul_lo_u16: u16::wrapping_mul, with(Q::PACKED);
    v_pk_add_i16: sum::<i16>, with(Q::PACKED);
    v_pk_sub_i16: difference::<i16>, with(Q::PACKED);
    v_pk_lshlrev_b16: |by: u16, a: u16| a << (by & 15), with(Q::PACKED);
    v_pk_lshrrev_b16: |by: u16, a: u16| a >> (by & 15), with(Q::PACKED);
    v_pk_ashrrev_i16: |by: u16, a: i16| a >> (by & 15), with(Q::PACKED);
    v_pk_max_i16: i16::max, with(Q::PACKED);
    v_pk_min_i16: i16::min, with(Q::PACKED);
    v_pk_mad_u16: multiply_add::<u16>, with(Q::PACKED);
    v_pk_add_u16: sum::<u16>, with(Q::PACKED);
    v_pk_sub_u16: difference::<u16>, with(Q::PACKED);
    v_pk_max_u16: u16::max, with(Q::PACKED);
    v_pk_min_u16: u16::min, with(Q::PACKED);
    v_pk_fma_f16: fma_half, with(Q::PACKED);
    v_pk_add_f16: |a: Half, b: Half| Half(a.0 + b.0), with(Q::PACKED);
    v_pk_mul_f16: |a: Half, b: Half| Half(a.0 * b.0), with(Q::PACKED);
    v_pk_min_f16: float::min::<f16>, with(Q::PACKED);
    v_pk_max_f16: float::max::<f16>, with(Q::PACKED);
    v_pk_minimum_f16: float::minimum::<f16>, with(Q::PACKED);
    v_pk_maximum_f16: float::maximum::<f16>, with(Q::PACKED);
    v_pk_minimum3_f16: float::minimum3::<f16>, with(Q::PACKED);
    v_pk_maximum3_f16: float::maximum3::<f16>, with(Q::PACKED);
    v_pk_fmac_f16: fma_half, with(Q::PACKED | Q::ACCUMULATES);
    v_pk_fma_f32: f32::mul_add, with(Q::PACKED);
    v_pk_mul_f32: |a: f32, b: f32| a * b, with(Q::PACKED);
    v_pk_add_f32: |a: f32, b: f32| a + b, with(Q::PACKED);
    v_pk_mov_b32: |low: u32, high: u32| u64::from(high) << 32 | u64::from(low), with(Q::MOVES_PAIR);
}

// Sources of single or half precision.
vector_ops! {
    v_mad_mix_f32: flushing_mad, with(Q::MIXED);
    v_mad_mixlo_f16: |a: f32, b: f32, c: f32| Half(flushing_mad(a, b, c).into()), with(Q::MIXED | Q::KEEPS_HALF);
    v_mad_mixhi_f16: |a: f32, b: f32, c: f32| Half(flushing_mad(a, b, c).into()), with(Q::MIXED | Q::WRITES_HIGH_HALF);
    v_fma_mix_f32: f32::mul_add, with(Q::MIXED);
    v_fma_mixlo_f16: |a: f32, b: f32, c: f32| Half(f32::mul_add(a, b, c).into()), with(Q::MIXED | Q::KEEPS_HALF);
    v_fma_mixhi_f16: |a: f32, b: f32, c: f32| Half(f32::mul_add(a, b, c).into()), with(Q::MIXED | Q::WRITES_HIGH_HALF);
}

// Dot products.
vector_ops! {
    v_dot2_f32_f16: dot_halves, with(DOT_OF_HALVES);
    v_dot2c_f32_f16: dot_halves, with(DOT_OF_HALVES | Q::ACCUMULATES);
    v_dot2_f16_f16: |a: u32, b: u32, c: Half| Half(dot_pairs(a, b, |x| f16::from_bits(x).into()) + c.0);
    v_dot2_f32_bf16: dot_bfloats, with(DOT_OF_BFLOATS);
    v_dot2c_f32_bf16: dot_bfloats, with(DOT_OF_BFLOATS | Q::ACCUMULATES);
    v_dot2_bf16_bf16: flushing_dot_bfloats, with(Q::BFLOAT_PAIRS);
    v_dot2_i32_i16: signed_dot::<16>, with(Q::DOT);
    v_dot2_u32_u16: unsigned_dot::<16>, with(Q::DOT);
    v_dot2c_i32_i16: signed_dot::<16>, with(Q::DOT | Q::ACCUMULATES);
    v_dot4_i32_i8: signed_dot::<8>, with(Q::DOT);
    v_dot4_u32_u8: unsigned_dot::<8>, with(Q::DOT);
    v_dot4c_i32_i8: signed_dot::<8>, with(Q::DOT | Q::ACCUMULATES);
    v_dot8_i32_i4: signed_dot::<4>, with(Q::DOT);
    v_dot8_u32_u4: unsigned_dot::<4>, with(Q::DOT);
    v_dot8c_i32_i4: signed_dot::<4>, with(Q::DOT | Q::ACCUMULATES);
    v_dot4_i32_iu8: dot_of_either_sign::<8>, with(Q::DOT | Q::EITHER_SIGN);
    v_dot8_i32_iu4: dot_of_either_sign::<4>, with(Q::DOT | Q::EITHER_SIGN);
}

fn flushing_mad(a: f32, b: f32, c: f32) -> f32 {
    mad(a.flushed(), b.flushed(), c.flushed()).flushed()
}

/// The dot product of two dwords of `bits`-wide integers.
#[inline(always)]
fn dot(a: u32, b: u32, bits: u32, signed: [bool; 2]) -> i64 {
    let element =
        |x: u32, signed| if signed { sign_extend(x, bits).into() } else { (u64::from(x) & low_bits(bits)) as i64 };
    (0..32 / bits).map(|index| element(a >> (bits * index), signed[0]) * element(b >> (bits * index), signed[1])).sum()
}

#[inline(always)]
fn signed_dot<const BITS: u32>(a: u32, b: u32, c: i32) -> Exact<i32> {
    exact(dot(a, b, BITS, [true; 2]) + i64::from(c))
}

#[inline(always)]
fn unsigned_dot<const BITS: u32>(a: u32, b: u32, c: u32) -> Exact<u32> {
    exact(dot(a, b, BITS, [false; 2]) + i64::from(c))
}

#[inline(always)]
fn dot_of_either_sign<const BITS: u32>(a: u32, b: u32, c: i32, context: Context) -> Exact<i32> {
    exact(dot(a, b, BITS, context.signed) + i64::from(c))
}

/// The dot product of two pairs of 16-bit floats, each of which `element` reads.
fn dot_pairs(a: u32, b: u32, element: fn(u16) -> f64) -> f64 {
    element(a as u16) * element(b as u16) + element((a >> 16) as u16) * element((b >> 16) as u16)
}

fn dot_halves(a: u32, b: u32, c: f32) -> f32 {
    (dot_pairs(a, b, |x| f16::from_bits(x).flushed().value()) + c.value()) as f32
}

fn dot_bfloats(a: u32, b: u32, c: f32) -> f32 {
    (dot_pairs(a, b, |x| bf16::from_bits(x).into()) + c.value()) as f32
}

fn flushing_dot_bfloats(a: u32, b: u32, c: u16) -> u16 {
    let element = |bits| bf16::from_bits(bits).to_f32().flushed().value();
    bf16::from_f32(((dot_pairs(a, b, element) + element(c)) as f32).flushed()).to_bits()
}
