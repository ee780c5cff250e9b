//! Packed arithmetic, mixed precision and dot products.

use half::f16;

use super::floating::{fma_half, mad};
use super::integer::{difference, multiply_add, sum};
use super::vector::Opcode::{Vop2, Vop3p};
use super::vector::{Quirks as Q, Table};
use crate::isa::float::{self, Float, Half};
use crate::isa::function::exact;
use crate::isa::target::Chips;
use crate::isa::{low_bits, sign_extend};

pub(super) fn add_all(t: &mut Table) {
    pairs(t);
    mixed(t);
    dots(t);
}

fn pairs(t: &mut Table) {
    t.add(Vop3p(0), "v_pk_mad_i16", multiply_add::<i16>).with(Q::PACKED);
    t.add(Vop3p(1), "v_pk_mul_lo_u16", u16::wrapping_mul).with(Q::PACKED);
    t.add(Vop3p(2), "v_pk_add_i16", sum::<i16>).with(Q::PACKED);
    t.add(Vop3p(3), "v_pk_sub_i16", difference::<i16>).with(Q::PACKED);
    t.add(Vop3p(4), "v_pk_lshlrev_b16", |by: u16, a: u16| a << (by & 15)).with(Q::PACKED);
    t.add(Vop3p(5), "v_pk_lshrrev_b16", |by: u16, a: u16| a >> (by & 15)).with(Q::PACKED);
    t.add(Vop3p(6), "v_pk_ashrrev_i16", |by: u16, a: i16| a >> (by & 15)).with(Q::PACKED);
    t.add(Vop3p(7), "v_pk_max_i16", i16::max).with(Q::PACKED);
    t.add(Vop3p(8), "v_pk_min_i16", i16::min).with(Q::PACKED);
    t.add(Vop3p(9), "v_pk_mad_u16", multiply_add::<u16>).with(Q::PACKED);
    t.add(Vop3p(10), "v_pk_add_u16", sum::<u16>).with(Q::PACKED);
    t.add(Vop3p(11), "v_pk_sub_u16", difference::<u16>).with(Q::PACKED);
    t.add(Vop3p(12), "v_pk_max_u16", u16::max).with(Q::PACKED);
    t.add(Vop3p(13), "v_pk_min_u16", u16::min).with(Q::PACKED);
    t.add(Vop3p(14), "v_pk_fma_f16", fma_half).with(Q::PACKED);
    t.add(Vop3p(15), "v_pk_add_f16", |a: Half, b: Half| Half(a.0 + b.0)).with(Q::PACKED);
    t.add(Vop3p(16), "v_pk_mul_f16", |a: Half, b: Half| Half(a.0 * b.0)).with(Q::PACKED);
    t.add(Vop3p(17), "v_pk_min_f16", float::min::<f16>).with(Q::PACKED);
    t.add(Vop3p(18), "v_pk_max_f16", float::max::<f16>).with(Q::PACKED);
    t.add(Vop2(60), "v_pk_fmac_f16", fma_half).on(Chips::FROM_908).with(Q::PACKED | Q::ACCUMULATES);
    t.add(Vop3p(48), "v_pk_fma_f32", f32::mul_add).on(Chips::FROM_90A).with(Q::PACKED);
    t.add(Vop3p(49), "v_pk_mul_f32", |a: f32, b: f32| a * b).on(Chips::FROM_90A).with(Q::PACKED);
    t.add(Vop3p(50), "v_pk_add_f32", |a: f32, b: f32| a + b).on(Chips::FROM_90A).with(Q::PACKED);
    t.add(Vop3p(51), "v_pk_mov_b32", |low: u32, high: u32| u64::from(high) << 32 | u64::from(low))
        .on(Chips::FROM_90A)
        .with(Q::MOVES_PAIR);
}

fn mixed(t: &mut Table) {
    type Ternary = fn(f32, f32, f32) -> f32;
    let unfused: Ternary = |a, b, c| mad(a.flushed(), b.flushed(), c.flushed()).flushed();
    for (name, chips, f) in [("mad", Chips::GFX900, unfused), ("fma", Chips::FROM_906, f32::mul_add)] {
        let narrow = move |a: f32, b: f32, c: f32| Half(f(a, b, c).into());
        t.add(Vop3p(32), format!("v_{name}_mix_f32"), f).on(chips).with(Q::MIXED);
        t.add(Vop3p(33), format!("v_{name}_mixlo_f16"), narrow).on(chips).with(Q::MIXED | Q::KEEPS_HALF);
        t.add(Vop3p(34), format!("v_{name}_mixhi_f16"), narrow).on(chips).with(Q::MIXED | Q::WRITES_HIGH_HALF);
    }
}

/// The dot product of two dwords of `bits`-wide integers.
#[inline(always)]
pub(super) fn dot(a: u32, b: u32, bits: u32, signed: [bool; 2]) -> i64 {
    let element =
        |x: u32, signed| if signed { sign_extend(x, bits).into() } else { (u64::from(x) & low_bits(bits)) as i64 };
    (0..32 / bits).map(|index| element(a >> (bits * index), signed[0]) * element(b >> (bits * index), signed[1])).sum()
}

fn dot_halves(a: u32, b: u32, c: f32) -> f32 {
    let element = |x: u32| f16::from_bits(x as u16).flushed().value();
    (element(a) * element(b) + element(a >> 16) * element(b >> 16) + c.value()) as f32
}

fn dots(t: &mut Table) {
    let floating = Q::DOT | Q::HALF_PAIRS | Q::ALWAYS_FLUSHES | Q::ANY_ROUNDING;
    t.add(Vop3p(35), "v_dot2_f32_f16", dot_halves).on(Chips::FROM_906).with(floating);
    t.add(Vop2(55), "v_dot2c_f32_f16", dot_halves).on(Chips::FROM_908).with(floating | Q::ACCUMULATES);
    for (index, bits) in (0..).zip([16, 8, 4]) {
        let count = 32 / bits;
        let signed = move |a: u32, b: u32, c: i32| exact::<i32>(dot(a, b, bits, [true; 2]) + i64::from(c));
        let unsigned = move |a: u32, b: u32, c: u32| exact::<u32>(dot(a, b, bits, [false; 2]) + i64::from(c));
        t.add(Vop3p(38 + 2 * index), format!("v_dot{count}_i32_i{bits}"), signed).on(Chips::FROM_906).with(Q::DOT);
        t.add(Vop3p(39 + 2 * index), format!("v_dot{count}_u32_u{bits}"), unsigned).on(Chips::FROM_906).with(Q::DOT);
        let name = format!("v_dot{count}c_i32_i{bits}");
        t.add(Vop2(56 + index), name, signed).on(Chips::FROM_908).with(Q::DOT | Q::ACCUMULATES);
    }
}
