//! The vector ALU's integer operations.

use super::vector::{Quirks as Q, Rate, vector_ops};
use crate::bits::{low_bits, sign_extend};
use crate::isa::context::Context;
use crate::isa::function::{Exact, exact};

// Moves, sums and extremes.
vector_ops! {
    v_mov_b32: |a: u32| a;
    v_mov_b64: |a: u64| a;
    v_cndmask_b32: |a: u32, b: u32, second: bool| if second { b } else { a };
    v_min_i32: i32::min;
    v_max_i32: i32::max;
    v_min_u32: u32::min;
    v_max_u32: u32::max;
    v_add_co_u32: |a: u32, b: u32| with_carry(wide(a) + wide(b));
    v_sub_co_u32: |a: u32, b: u32| with_carry(wide(a) - wide(b));
    v_subrev_co_u32: |a: u32, b: u32| with_carry(wide(b) - wide(a)), with(Q::REVERSED_SUBTRACTION);
    v_addc_co_u32: |a: u32, b: u32, c: bool| with_carry(wide(a) + wide(b) + wide(c));
    v_subb_co_u32: |a: u32, b: u32, c: bool| with_carry(wide(a) - wide(b) - wide(c));
    v_subbrev_co_u32: |a: u32, b: u32, c: bool| with_carry(wide(b) - wide(a) - wide(c)), with(Q::REVERSED_SUBTRACTION);
    v_add_u32: sum::<u32>;
    v_sub_u32: difference::<u32>;
    v_subrev_u32: |a: u32, b: u32| difference(b, a), with(Q::REVERSED_SUBTRACTION);
    v_min3_i32: min3::<i32>;
    v_min3_u32: min3::<u32>;
    v_max3_i32: max3::<i32>;
    v_max3_u32: max3::<u32>;
    v_med3_i32: med3::<i32>;
    v_med3_u32: med3::<u32>;
    v_xad_u32: |a: u32, b: u32, c: u32| (a ^ b).wrapping_add(c);
    v_lshl_add_u32: |a: u32, by: u32, c: u32| a.wrapping_shl(by).wrapping_add(c);
    v_add_lshl_u32: |a: u32, b: u32, by: u32| a.wrapping_add(b).wrapping_shl(by);
    v_add3_u32: |a: u32, b: u32, c: u32| a.wrapping_add(b).wrapping_add(c);
    v_lshl_add_u64: shift_then_add_64;
    v_add_i32: sum::<i32>;
    v_sub_i32: difference::<i32>;
    v_movreld_b32: |a: u32| a, with(Q::RELATIVE_RESULT);
    v_movrels_b32: |a: u32| a, with(Q::RELATIVE_SOURCE);
    v_movrelsd_b32: |a: u32| a, with(Q::RELATIVE_SOURCE | Q::RELATIVE_RESULT);
    v_maxmin_u32: |a: u32, b: u32, c: u32| a.max(b).min(c);
    v_minmax_u32: |a: u32, b: u32, c: u32| a.min(b).max(c);
    v_maxmin_i32: |a: i32, b: i32, c: i32| a.max(b).min(c);
    v_minmax_i32: |a: i32, b: i32, c: i32| a.min(b).max(c);
}

// Products.
vector_ops! {
    v_mul_i32_i24: |a: u32, b: u32| exact::<i32>(signed_product_24(a, b));
    v_mul_hi_i32_i24: |a: u32, b: u32| (signed_product_24(a, b) >> 32) as i32;
    v_mul_u32_u24: |a: u32, b: u32| exact::<u32>(unsigned_product_24(a, b));
    v_mul_hi_u32_u24: |a: u32, b: u32| (unsigned_product_24(a, b) >> 32) as u32;
    v_mad_i32_i24: |a: u32, b: u32, c: i32| exact::<i32>(signed_product_24(a, b) + wide(c));
    v_mad_u32_u24: |a: u32, b: u32, c: u32| exact::<u32>(unsigned_product_24(a, b) + wide(c));
    v_mad_u64_u32: unsigned_mad_64, at(Rate::Multiply);
    v_mad_i64_i32: signed_mad_64, at(Rate::Multiply);
    v_mad_u32_u16: |a: u16, b: u16, c: u32| multiply_add(a.into(), b.into(), c);
    v_mad_i32_i16: |a: i16, b: i16, c: i32| multiply_add(a.into(), b.into(), c);
    v_mul_lo_u32: u32::wrapping_mul, at(Rate::Multiply);
    v_mul_hi_u32: |a: u32, b: u32| ((u64::from(a) * u64::from(b)) >> 32) as u32, at(Rate::Multiply);
    v_mul_hi_i32: |a: i32, b: i32| ((wide(a) * wide(b)) >> 32) as i32, at(Rate::Multiply);
}

// Shifts and other operations on bits.
vector_ops! {
    v_not_b32: |a: u32| !a;
    v_bfrev_b32: u32::reverse_bits;
    v_ffbh_u32: |a: u32| find_high(u64::from(a) << 32);
    v_ffbl_b32: |a: u32| find_low(a.into());
    v_ffbh_i32: |a: i32| find_high(((a ^ a >> 31) as u64) << 32);
    v_lshrrev_b32: |by: u32, a: u32| a.wrapping_shr(by), with(Q::REVERSED_SHIFT);
    v_ashrrev_i32: |by: u32, a: i32| a.wrapping_shr(by), with(Q::REVERSED_SHIFT);
    v_lshlrev_b32: |by: u32, a: u32| a.wrapping_shl(by), with(Q::REVERSED_SHIFT);
    v_and_b32: |a: u32, b: u32| a & b;
    v_or_b32: |a: u32, b: u32| a | b;
    v_xor_b32: |a: u32, b: u32| a ^ b;
    v_xnor_b32: |a: u32, b: u32| !(a ^ b);
    v_bfe_u32: |a: u32, at: u32, width: u32| a.wrapping_shr(at) & low_bits(width & 31) as u32;
    v_bfe_i32: signed_field;
    v_bfi_b32: |mask: u32, a: u32, b: u32| mask & a | !mask & b;
    v_alignbit_b32: |high: u32, low: u32, by: u16| (join(high, low) >> (by & 31)) as u32;
    v_lshl_or_b32: |a: u32, by: u32, c: u32| a.wrapping_shl(by) | c;
    v_and_or_b32: |a: u32, b: u32, c: u32| a & b | c;
    v_or3_b32: |a: u32, b: u32, c: u32| a | b | c;
    v_bcnt_u32_b32: |a: u32, b: u32| a.count_ones().wrapping_add(b);
    v_mbcnt_lo_u32_b32: |a: u32, b: u32, context: Context| count_lower_lanes(join(0, a), b, context);
    v_mbcnt_hi_u32_b32: |a: u32, b: u32, context: Context| count_lower_lanes(join(a, 0), b, context);
    v_lshlrev_b64: |by: u32, a: u64| a.wrapping_shl(by), with(Q::SHIFTS_64);
    v_lshrrev_b64: |by: u32, a: u64| a.wrapping_shr(by), with(Q::SHIFTS_64);
    v_ashrrev_i64: |by: u32, a: i64| a.wrapping_shr(by), with(Q::SHIFTS_64);
    v_bfm_b32: |width: u32, at: u32| (low_bits(width & 31) as u32).wrapping_shl(at);
    v_xor3_b32: |a: u32, b: u32, c: u32| a ^ b ^ c;
    v_bitop3_b32: |a: u32, b: u32, c: u32, context: Context| by_truth_table(context.passing, [a, b, c]),
        with(Q::TRUTH_TABLE);
    v_bitop3_b16: by_truth_table_16, with(Q::TRUTH_TABLE | Q::KEEPS_HALF);
    v_prng_b32: next_random;
}

// Operations on each byte.
vector_ops! {
    v_sat_pk_u8_i16: saturate_to_bytes;
    v_ashr_pk_i8_i32: shift_into_bytes::<-128, 127>, with(Q::KEEPS_HALF);
    v_ashr_pk_u8_i32: shift_into_bytes::<0, 255>, with(Q::KEEPS_HALF);
    v_lerp_u8: byte_means;
    v_alignbyte_b32: |high: u32, low: u32, by: u16| (join(high, low) >> (8 * (by & 3))) as u32;
    v_sad_u8: |a: u32, b: u32, c: u32| sum(byte_distance(a, b, false), c);
    v_sad_hi_u8: |a: u32, b: u32, c: u32| sum(byte_distance(a, b, false) << 16, c);
    v_sad_u16: |a: u32, b: u32, c: u32| sum(half_distance(a, b), c);
    v_sad_u32: |a: u32, b: u32, c: u32| sum(a.abs_diff(b), c);
    v_msad_u8: |a: u32, b: u32, c: u32| sum(byte_distance(a, b, true), c);
    v_perm_b32: permute;
    v_qsad_pk_u16_u8: |a: u64, b: u32, c: u64| four_distances(a, b, c, false), at(Rate::Multiply);
    v_mqsad_pk_u16_u8: |a: u64, b: u32, c: u64| four_distances(a, b, c, true), at(Rate::Multiply);
}

// 16-bit integers.
vector_ops! {
    v_add_u16: sum::<u16>;
    v_sub_u16: difference::<u16>;
    v_subrev_u16: |a: u16, b: u16| difference(b, a), with(Q::REVERSED_SUBTRACTION);
    v_mul_lo_u16: |a: u16, b: u16| multiply_add(a, b, 0);
    v_lshlrev_b16: |by: u16, a: u16| a << (by & 15), with(Q::REVERSED_SHIFT);
    v_lshrrev_b16: |by: u16, a: u16| a >> (by & 15), with(Q::REVERSED_SHIFT);
    v_ashrrev_i16: |by: u16, a: i16| a >> (by & 15), with(Q::REVERSED_SHIFT);
    v_max_u16: u16::max;
    v_max_i16: i16::max;
    v_min_u16: u16::min;
    v_min_i16: i16::min;
    v_mad_legacy_u16: multiply_add::<u16>;
    v_mad_legacy_i16: multiply_add::<i16>;
    v_min3_i16: min3::<i16>, with(Q::KEEPS_HALF);
    v_min3_u16: min3::<u16>, with(Q::KEEPS_HALF);
    v_max3_i16: max3::<i16>, with(Q::KEEPS_HALF);
    v_max3_u16: max3::<u16>, with(Q::KEEPS_HALF);
    v_med3_i16: med3::<i16>, with(Q::KEEPS_HALF);
    v_med3_u16: med3::<u16>, with(Q::KEEPS_HALF);
    v_mad_u16: multiply_add::<u16>, with(Q::KEEPS_HALF);
    v_mad_i16: multiply_add::<i16>, with(Q::KEEPS_HALF);
    v_cvt_pk_u16_u32: |a: u32, b: u32| pack(a.min(0xffff) as u16, b.min(0xffff) as u16);
    v_cvt_pk_i16_i32: |a: i32, b: i32| pack(saturate_to_half(a), saturate_to_half(b));
    v_add_i16: sum::<i16>, with(Q::KEEPS_HALF);
    v_sub_i16: difference::<i16>, with(Q::KEEPS_HALF);
    v_mov_b16: |a: u16| a;
    v_not_b16: |a: u16| !a;
    v_cvt_i32_i16: |a: i16| i32::from(a);
    v_cvt_u32_u16: |a: u16| u32::from(a);
    v_cndmask_b16: |a: u16, b: u16, second: bool| if second { b } else { a };
    v_and_b16: |a: u16, b: u16| a & b;
    v_or_b16: |a: u16, b: u16| a | b;
    v_xor_b16: |a: u16, b: u16| a ^ b;
}

/// The position of the lowest set bit, or -1.
pub(super) fn find_low(bits: u64) -> u32 {
    if bits == 0 { u32::MAX } else { bits.trailing_zeros() }
}

/// The distance of the highest set bit from the top, or -1.
pub(super) fn find_high(bits: u64) -> u32 {
    if bits == 0 { u32::MAX } else { bits.leading_zeros() }
}

#[inline(always)]
pub(super) fn sum<T: Into<i64>>(a: T, b: T) -> Exact<T> {
    exact(a.into() + b.into())
}

#[inline(always)]
pub(super) fn difference<T: Into<i64>>(a: T, b: T) -> Exact<T> {
    exact(a.into() - b.into())
}

#[inline(always)]
pub(super) fn multiply_add<T: Into<i64>>(a: T, b: T, c: T) -> Exact<T> {
    exact(a.into() * b.into() + c.into())
}

#[inline(always)]
fn with_carry(value: i64) -> (Exact<u32>, bool) {
    (exact(value), value >> 32 != 0)
}

#[inline(always)]
fn wide(x: impl Into<i64>) -> i64 {
    x.into()
}

fn min3<T: Ord>(a: T, b: T, c: T) -> T {
    a.min(b).min(c)
}

fn max3<T: Ord>(a: T, b: T, c: T) -> T {
    a.max(b).max(c)
}

fn med3<T: Ord + Copy>(a: T, b: T, c: T) -> T {
    a.min(b).max(a.max(b).min(c))
}

/// Only shifts up to 4 exist. The larger ones shift by nothing.
fn shift_then_add_64(a: u64, by: u32, c: u64) -> u64 {
    let amount = if by & 7 > 4 { 0 } else { by & 7 };
    (a << amount).wrapping_add(c)
}

#[inline(always)]
fn signed_product_24(a: u32, b: u32) -> i64 {
    wide(sign_extend(a, 24)) * wide(sign_extend(b, 24))
}

#[inline(always)]
fn unsigned_product_24(a: u32, b: u32) -> i64 {
    wide(a & 0xff_ffff) * wide(b & 0xff_ffff)
}

#[inline(always)]
fn unsigned_mad_64(a: u32, b: u32, c: u64, context: Context) -> (u64, bool) {
    let (sum, carry) = (u64::from(a) * u64::from(b)).overflowing_add(c);
    (if carry && context.clamp { u64::MAX } else { sum }, carry)
}

/// The flag is bit 64 of the exact result.
#[inline(always)]
fn signed_mad_64(a: i32, b: i32, c: i64, context: Context) -> (i64, bool) {
    let product = wide(a) * wide(b);
    let sum = if context.clamp { product.saturating_add(c) } else { product.wrapping_add(c) };
    (sum, i128::from(product) + i128::from(c) < 0)
}

#[inline(always)]
fn signed_field(a: i32, at: u32, width: u32) -> i32 {
    match width & 31 {
        0 => 0,
        width => sign_extend(a.wrapping_shr(at) as u32, width),
    }
}

/// Adds to `base` the number of bits of `mask` that stand for lanes below this one.
#[inline(always)]
fn count_lower_lanes(mask: u64, base: u32, context: Context) -> u32 {
    (mask & low_bits(context.lane)).count_ones().wrapping_add(base)
}

#[inline(always)]
fn join(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[inline(always)]
pub(super) fn pack(low: u16, high: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

/// The sum of the bytes' absolute differences. With `masked`, a zero byte of `reference` counts nothing.
pub fn byte_distance(a: u32, reference: u32, masked: bool) -> u32 {
    let pairs = a.to_le_bytes().into_iter().zip(reference.to_le_bytes());
    pairs.filter(|&(_, b)| !masked || b != 0).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

fn permute(high: u32, low: u32, selectors: u32) -> u32 {
    let bytes = join(high, low).to_le_bytes();
    u32::from_le_bytes(selectors.to_le_bytes().map(|selector| match usize::from(selector) {
        index @ ..8 => bytes[index],
        sign @ 8..12 => (bytes[2 * (sign - 8) + 1] as i8 >> 7) as u8,
        12 => 0,
        _ => 0xff,
    }))
}

fn half_distance(a: u32, b: u32) -> u32 {
    (a & 0xffff).abs_diff(b & 0xffff) + (a >> 16).abs_diff(b >> 16)
}

/// Adds to each of the four 16-bit `sums` the distance of `reference` from the window of `bytes` at that offset.
fn four_distances(bytes: u64, reference: u32, sums: u64, masked: bool) -> u64 {
    let mut result = 0;
    for offset in 0..4 {
        let distance = byte_distance((bytes >> (8 * offset)) as u32, reference, masked);
        let sum = ((sums >> (16 * offset)) as u16).wrapping_add(distance as u16);
        result |= u64::from(sum) << (16 * offset);
    }
    result
}

/// The mean of each pair of bytes, rounded up where that byte of `rounding` is odd.
fn byte_means(a: u32, b: u32, rounding: u32) -> u32 {
    let mean = |at: u32| ((a >> at & 255) + (b >> at & 255) + (rounding >> at & 1)) / 2;
    [0, 8, 16, 24].map(|at| mean(at) << at).into_iter().sum()
}

fn saturate_to_bytes(halves: u32) -> u32 {
    let saturated = |half: u32| (half as i16).clamp(0, 255) as u32;
    saturated(halves) | saturated(halves >> 16) << 8
}

fn saturate_to_half(x: i32) -> u16 {
    x.clamp(i16::MIN.into(), i16::MAX.into()) as u16
}

fn shift_into_bytes<const LEAST: i32, const MOST: i32>(a: i32, b: i32, by: u32) -> u16 {
    u16::from_le_bytes([a, b].map(|x| x.wrapping_shr(by).clamp(LEAST, MOST) as u8))
}

/// Each bit of the result is the bit of `table` whose number has those of the three operands, from the top down.
#[inline(always)]
pub fn by_truth_table(table: u32, [a, b, c]: [u32; 3]) -> u32 {
    let literal = |x: u32, is_set| if is_set != 0 { x } else { !x };
    let minterm = |row: u32| literal(a, row & 4) & literal(b, row & 2) & literal(c, row & 1);
    (0..8).filter(|row| table >> row & 1 != 0).fold(0, |bits, row| bits | minterm(row))
}

fn by_truth_table_16(a: u16, b: u16, c: u16, context: Context) -> u16 {
    by_truth_table(context.passing, [a, b, c].map(u32::from)) as u16
}

/// One step of a linear-feedback shift register.
pub fn next_random(state: u32) -> u32 {
    const TAPS: u32 = 197;
    (state << 1) ^ ((state >> 31) * TAPS)
}
