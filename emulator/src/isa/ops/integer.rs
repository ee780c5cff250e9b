//! The vector ALU's integer operations.

use super::vector::Opcode::{Vop1, Vop2, Vop3};
use super::vector::{Quirks, Rate, Table};
use crate::isa::function::{Context, Exact, exact};
use crate::isa::target::Chips;
use crate::isa::{low_bits, sign_extend};

pub(super) fn add_all(t: &mut Table) {
    arithmetic(t);
    multiplication(t);
    bits(t);
    bytes(t);
    shorts(t);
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

fn arithmetic(t: &mut Table) {
    t.add(Vop1(1), "v_mov_b32", |a: u32| a);
    t.add(Vop1(56), "v_mov_b64", |a: u64| a).on(Chips::GFX942);
    t.add(Vop2(0), "v_cndmask_b32", |a: u32, b: u32, second: bool| if second { b } else { a });
    t.add(Vop2(12), "v_min_i32", i32::min);
    t.add(Vop2(13), "v_max_i32", i32::max);
    t.add(Vop2(14), "v_min_u32", u32::min);
    t.add(Vop2(15), "v_max_u32", u32::max);
    t.add(Vop2(25), "v_add_co_u32", |a: u32, b: u32| with_carry(wide(a) + wide(b)));
    t.add(Vop2(26), "v_sub_co_u32", |a: u32, b: u32| with_carry(wide(a) - wide(b)));
    t.add(Vop2(27), "v_subrev_co_u32", |a: u32, b: u32| with_carry(wide(b) - wide(a)))
        .with(Quirks::REVERSED_SUBTRACTION);
    t.add(Vop2(28), "v_addc_co_u32", |a: u32, b: u32, c: bool| with_carry(wide(a) + wide(b) + wide(c)));
    t.add(Vop2(29), "v_subb_co_u32", |a: u32, b: u32, c: bool| with_carry(wide(a) - wide(b) - wide(c)));
    t.add(Vop2(30), "v_subbrev_co_u32", |a: u32, b: u32, c: bool| with_carry(wide(b) - wide(a) - wide(c)))
        .with(Quirks::REVERSED_SUBTRACTION);
    t.add(Vop2(52), "v_add_u32", sum::<u32>);
    t.add(Vop2(53), "v_sub_u32", difference::<u32>);
    t.add(Vop2(54), "v_subrev_u32", |a: u32, b: u32| difference(b, a)).with(Quirks::REVERSED_SUBTRACTION);
    t.add(Vop3(465), "v_min3_i32", min3::<i32>);
    t.add(Vop3(466), "v_min3_u32", min3::<u32>);
    t.add(Vop3(468), "v_max3_i32", max3::<i32>);
    t.add(Vop3(469), "v_max3_u32", max3::<u32>);
    t.add(Vop3(471), "v_med3_i32", med3::<i32>);
    t.add(Vop3(472), "v_med3_u32", med3::<u32>);
    t.add(Vop3(499), "v_xad_u32", |a: u32, b: u32, c: u32| (a ^ b).wrapping_add(c));
    t.add(Vop3(509), "v_lshl_add_u32", |a: u32, by: u32, c: u32| a.wrapping_shl(by).wrapping_add(c));
    t.add(Vop3(510), "v_add_lshl_u32", |a: u32, b: u32, by: u32| a.wrapping_add(b).wrapping_shl(by));
    t.add(Vop3(511), "v_add3_u32", |a: u32, b: u32, c: u32| a.wrapping_add(b).wrapping_add(c));
    t.add(Vop3(520), "v_lshl_add_u64", |a: u64, by: u32, c: u64| {
        // Only shifts up to 4 exist. The larger ones shift by nothing.
        (a << if by & 7 > 4 { 0 } else { by & 7 }).wrapping_add(c)
    })
    .on(Chips::GFX942);
    t.add(Vop3(668), "v_add_i32", sum::<i32>);
    t.add(Vop3(669), "v_sub_i32", difference::<i32>);
}

fn multiplication(t: &mut Table) {
    let signed = |a: u32, b: u32| wide(sign_extend(a, 24)) * wide(sign_extend(b, 24));
    let unsigned = |a: u32, b: u32| wide(a & 0xff_ffff) * wide(b & 0xff_ffff);
    t.add(Vop2(6), "v_mul_i32_i24", move |a: u32, b: u32| exact::<i32>(signed(a, b)));
    t.add(Vop2(7), "v_mul_hi_i32_i24", move |a: u32, b: u32| (signed(a, b) >> 32) as i32);
    t.add(Vop2(8), "v_mul_u32_u24", move |a: u32, b: u32| exact::<u32>(unsigned(a, b)));
    t.add(Vop2(9), "v_mul_hi_u32_u24", move |a: u32, b: u32| (unsigned(a, b) >> 32) as u32);
    t.add(Vop3(450), "v_mad_i32_i24", move |a: u32, b: u32, c: i32| exact::<i32>(signed(a, b) + wide(c)));
    t.add(Vop3(451), "v_mad_u32_u24", move |a: u32, b: u32, c: u32| exact::<u32>(unsigned(a, b) + wide(c)));
    t.add(Vop3(488), "v_mad_u64_u32", |a: u32, b: u32, c: u64, context: Context| {
        let (sum, carry) = (u64::from(a) * u64::from(b)).overflowing_add(c);
        (if carry && context.clamp { u64::MAX } else { sum }, carry)
    })
    .at(Rate::Multiply);
    t.add(Vop3(489), "v_mad_i64_i32", |a: i32, b: i32, c: i64, context: Context| {
        let product = wide(a) * wide(b);
        let sum = if context.clamp { product.saturating_add(c) } else { product.wrapping_add(c) };
        // The flag is bit 64 of the exact result.
        (sum, i128::from(product) + i128::from(c) < 0)
    })
    .at(Rate::Multiply);
    t.add(Vop3(497), "v_mad_u32_u16", |a: u16, b: u16, c: u32| multiply_add(a.into(), b.into(), c));
    t.add(Vop3(498), "v_mad_i32_i16", |a: i16, b: i16, c: i32| multiply_add(a.into(), b.into(), c));
    t.add(Vop3(645), "v_mul_lo_u32", u32::wrapping_mul).at(Rate::Multiply);
    t.add(Vop3(646), "v_mul_hi_u32", |a: u32, b: u32| a.carrying_mul(b, 0).1).at(Rate::Multiply);
    t.add(Vop3(647), "v_mul_hi_i32", |a: i32, b: i32| ((wide(a) * wide(b)) >> 32) as i32).at(Rate::Multiply);
}

fn bits(t: &mut Table) {
    t.add(Vop1(43), "v_not_b32", |a: u32| !a);
    t.add(Vop1(44), "v_bfrev_b32", u32::reverse_bits);
    t.add(Vop1(45), "v_ffbh_u32", |a: u32| find_high(u64::from(a) << 32));
    t.add(Vop1(46), "v_ffbl_b32", |a: u32| find_low(a.into()));
    t.add(Vop1(47), "v_ffbh_i32", |a: i32| find_high(((a ^ a >> 31) as u64) << 32));
    t.add(Vop2(16), "v_lshrrev_b32", |by: u32, a: u32| a.wrapping_shr(by)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(17), "v_ashrrev_i32", |by: u32, a: i32| a.wrapping_shr(by)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(18), "v_lshlrev_b32", |by: u32, a: u32| a.wrapping_shl(by)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(19), "v_and_b32", |a: u32, b: u32| a & b);
    t.add(Vop2(20), "v_or_b32", |a: u32, b: u32| a | b);
    t.add(Vop2(21), "v_xor_b32", |a: u32, b: u32| a ^ b);
    t.add(Vop2(61), "v_xnor_b32", |a: u32, b: u32| !(a ^ b)).on(Chips::FROM_906);
    t.add(Vop3(456), "v_bfe_u32", |a: u32, at: u32, width: u32| a.wrapping_shr(at) & low_bits(width & 31) as u32);
    t.add(Vop3(457), "v_bfe_i32", |a: i32, at: u32, width: u32| match width & 31 {
        0 => 0,
        width => sign_extend(a.wrapping_shr(at) as u32, width),
    });
    t.add(Vop3(458), "v_bfi_b32", |mask: u32, a: u32, b: u32| mask & a | !mask & b);
    t.add(Vop3(462), "v_alignbit_b32", |high: u32, low: u32, by: u16| (join(high, low) >> (by & 31)) as u32);
    t.add(Vop3(512), "v_lshl_or_b32", |a: u32, by: u32, c: u32| a.wrapping_shl(by) | c);
    t.add(Vop3(513), "v_and_or_b32", |a: u32, b: u32, c: u32| a & b | c);
    t.add(Vop3(514), "v_or3_b32", |a: u32, b: u32, c: u32| a | b | c);
    t.add(Vop3(651), "v_bcnt_u32_b32", |a: u32, b: u32| a.count_ones().wrapping_add(b));
    let below = |mask: u64, b: u32, context: Context| (mask & low_bits(context.lane)).count_ones().wrapping_add(b);
    t.add(Vop3(652), "v_mbcnt_lo_u32_b32", move |a: u32, b: u32, context: Context| below(join(0, a), b, context));
    t.add(Vop3(653), "v_mbcnt_hi_u32_b32", move |a: u32, b: u32, context: Context| below(join(a, 0), b, context));
    t.add(Vop3(655), "v_lshlrev_b64", |by: u32, a: u64| a.wrapping_shl(by)).with(Quirks::SHIFTS_64);
    t.add(Vop3(656), "v_lshrrev_b64", |by: u32, a: u64| a.wrapping_shr(by)).with(Quirks::SHIFTS_64);
    t.add(Vop3(657), "v_ashrrev_i64", |by: u32, a: i64| a.wrapping_shr(by)).with(Quirks::SHIFTS_64);
    t.add(Vop3(659), "v_bfm_b32", |width: u32, at: u32| (low_bits(width & 31) as u32).wrapping_shl(at));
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

fn bytes(t: &mut Table) {
    t.add(Vop1(79), "v_sat_pk_u8_i16", |a: u32| {
        let saturated = |half: u32| (half as i16).clamp(0, 255) as u32;
        saturated(a) | saturated(a >> 16) << 8
    });
    t.add(Vop3(461), "v_lerp_u8", |a: u32, b: u32, up: u32| {
        let mean = |at: u32| ((a >> at & 255) + (b >> at & 255) + (up >> at & 1)) / 2;
        [0, 8, 16, 24].map(|at| mean(at) << at).into_iter().sum::<u32>()
    });
    t.add(Vop3(463), "v_alignbyte_b32", |high: u32, low: u32, by: u16| (join(high, low) >> (8 * (by & 3))) as u32);
    t.add(Vop3(473), "v_sad_u8", |a: u32, b: u32, c: u32| sum(byte_distance(a, b, false), c));
    t.add(Vop3(474), "v_sad_hi_u8", |a: u32, b: u32, c: u32| sum(byte_distance(a, b, false) << 16, c));
    t.add(Vop3(475), "v_sad_u16", |a: u32, b: u32, c: u32| {
        sum((a & 0xffff).abs_diff(b & 0xffff) + (a >> 16).abs_diff(b >> 16), c)
    });
    t.add(Vop3(476), "v_sad_u32", |a: u32, b: u32, c: u32| sum(a.abs_diff(b), c));
    t.add(Vop3(484), "v_msad_u8", |a: u32, b: u32, c: u32| sum(byte_distance(a, b, true), c));
    for (opcode, name, masked) in [(485, "v_qsad_pk_u16_u8", false), (486, "v_mqsad_pk_u16_u8", true)] {
        t.add(Vop3(opcode), name, move |a: u64, b: u32, c: u64| {
            let part = |i: u32| u64::from(byte_distance((a >> (8 * i)) as u32, b, masked)) + (c >> (16 * i) & 0xffff);
            (0..4).map(|i| (part(i) & 0xffff) << (16 * i)).sum::<u64>()
        })
        .at(Rate::Multiply);
    }
    t.add(Vop3(493), "v_perm_b32", permute);
}

fn shorts(t: &mut Table) {
    t.add(Vop2(38), "v_add_u16", sum::<u16>);
    t.add(Vop2(39), "v_sub_u16", difference::<u16>);
    t.add(Vop2(40), "v_subrev_u16", |a: u16, b: u16| difference(b, a)).with(Quirks::REVERSED_SUBTRACTION);
    t.add(Vop2(41), "v_mul_lo_u16", |a: u16, b: u16| multiply_add(a, b, 0));
    t.add(Vop2(42), "v_lshlrev_b16", |by: u16, a: u16| a << (by & 15)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(43), "v_lshrrev_b16", |by: u16, a: u16| a >> (by & 15)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(44), "v_ashrrev_i16", |by: u16, a: i16| a >> (by & 15)).with(Quirks::REVERSED_SHIFT);
    t.add(Vop2(47), "v_max_u16", u16::max);
    t.add(Vop2(48), "v_max_i16", i16::max);
    t.add(Vop2(49), "v_min_u16", u16::min);
    t.add(Vop2(50), "v_min_i16", i16::min);
    t.add(Vop3(491), "v_mad_legacy_u16", multiply_add::<u16>);
    t.add(Vop3(492), "v_mad_legacy_i16", multiply_add::<i16>);
    t.add(Vop3(501), "v_min3_i16", min3::<i16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(502), "v_min3_u16", min3::<u16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(504), "v_max3_i16", max3::<i16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(505), "v_max3_u16", max3::<u16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(507), "v_med3_i16", med3::<i16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(508), "v_med3_u16", med3::<u16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(516), "v_mad_u16", multiply_add::<u16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(517), "v_mad_i16", multiply_add::<i16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(663), "v_cvt_pk_u16_u32", |a: u32, b: u32| pack(a.min(0xffff) as u16, b.min(0xffff) as u16));
    t.add(Vop3(664), "v_cvt_pk_i16_i32", |a: i32, b: i32| {
        let saturated = |x: i32| x.clamp(-0x8000, 0x7fff) as u16;
        pack(saturated(a), saturated(b))
    });
    t.add(Vop3(670), "v_add_i16", sum::<i16>).with(Quirks::KEEPS_HALF);
    t.add(Vop3(671), "v_sub_i16", difference::<i16>).with(Quirks::KEEPS_HALF);
}
