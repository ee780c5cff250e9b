//! The vector ALU's floating-point operations and conversions.

use half::f16;

use super::integer::pack;
use super::vector::Opcode::{Vop1, Vop2, Vop3};
use super::vector::{Quirks as Q, Rate, Table};
use crate::isa::float::{self, Float, Float8, Half, Rounding};
use crate::isa::function::Context;
use crate::isa::sign_extend;
use crate::isa::target::Chips;

pub(super) fn add_all(t: &mut Table) {
    singles(t);
    doubles(t);
    halves(t);
    whole_numbers(t);
    transcendentals(t);
    conversions(t);
    packing(t);
    cube_maps(t);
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
pub(super) fn legacy_product(a: f32, b: f32) -> f32 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
}

fn singles(t: &mut Table) {
    t.add(Vop2(1), "v_add_f32", |a: f32, b: f32| a + b);
    t.add(Vop2(2), "v_sub_f32", |a: f32, b: f32| a - b);
    t.add(Vop2(3), "v_subrev_f32", |a: f32, b: f32| b - a);
    t.add(Vop2(4), "v_mul_legacy_f32", legacy_product).on(Chips::UNTIL_908);
    t.add(Vop3(673), "v_mul_legacy_f32", legacy_product).on(Chips::FROM_90A);
    t.add(Vop2(5), "v_mul_f32", |a: f32, b: f32| a * b);
    t.add(Vop2(10), "v_min_f32", float::min::<f32>).with(Q::ANY_ROUNDING);
    t.add(Vop2(11), "v_max_f32", float::max::<f32>).with(Q::ANY_ROUNDING);
    t.add(Vop2(22), "v_mac_f32", mad).on(Chips::UNTIL_90A).with(Q::ALWAYS_FLUSHES | Q::ACCUMULATES);
    t.add(Vop2(23), "v_madmk_f32", mad).on(Chips::UNTIL_90A).with(Q::ALWAYS_FLUSHES | Q::LITERAL_FACTOR);
    t.add(Vop2(24), "v_madak_f32", mad).on(Chips::UNTIL_90A).with(Q::ALWAYS_FLUSHES | Q::LITERAL_ADDEND);
    t.add(Vop2(23), "v_fmamk_f32", f32::mul_add).on(Chips::GFX942).with(Q::LITERAL_FACTOR);
    t.add(Vop2(24), "v_fmaak_f32", f32::mul_add).on(Chips::GFX942).with(Q::LITERAL_ADDEND);
    t.add(Vop2(59), "v_fmac_f32", f32::mul_add).on(Chips::FROM_906).with(Q::ACCUMULATES);
    t.add(Vop3(448), "v_mad_legacy_f32", |a: f32, b: f32, c: f32| legacy_product(a, b).flushed() + c)
        .on(Chips::UNTIL_90A)
        .with(Q::ALWAYS_FLUSHES);
    t.add(Vop3(449), "v_mad_f32", mad).on(Chips::UNTIL_90A).with(Q::ALWAYS_FLUSHES);
    t.add(Vop3(459), "v_fma_f32", f32::mul_add);
    t.add(Vop3(464), "v_min3_f32", float::min3::<f32>).with(Q::ANY_ROUNDING);
    t.add(Vop3(467), "v_max3_f32", float::max3::<f32>).with(Q::ANY_ROUNDING);
    t.add(Vop3(470), "v_med3_f32", float::med3::<f32>).with(Q::ANY_ROUNDING);
    t.add(Vop3(478), "v_div_fixup_f32", float::div_fixup::<f32>);
    t.add(Vop3(480), "v_div_scale_f32", float::div_scale::<f32>).at(Rate::DivisionStep);
    t.add(Vop3(482), "v_div_fmas_f32", float::div_fmas::<f32>)
        .with(Q::READS_VCC | Q::READS_DENORMALS)
        .at(Rate::DivisionStep);
    t.add(Vop3(648), "v_ldexp_f32", float::ldexp::<f32>);
    t.add(Vop1(27), "v_fract_f32", float::fract::<f32>);
    t.add(Vop1(51), "v_frexp_exp_i32_f32", float::exponent::<f32>);
    t.add(Vop1(52), "v_frexp_mant_f32", float::mantissa::<f32>).with(Q::ANY_ROUNDING);
}

fn doubles(t: &mut Table) {
    t.add(Vop2(4), "v_fmac_f64", f64::mul_add).on(Chips::FROM_90A).with(Q::ACCUMULATES);
    t.add(Vop3(460), "v_fma_f64", f64::mul_add);
    t.add(Vop3(479), "v_div_fixup_f64", float::div_fixup::<f64>);
    t.add(Vop3(481), "v_div_scale_f64", float::div_scale::<f64>);
    t.add(Vop3(483), "v_div_fmas_f64", float::div_fmas::<f64>).with(Q::READS_VCC | Q::READS_DENORMALS);
    t.add(Vop3(640), "v_add_f64", |a: f64, b: f64| a + b);
    t.add(Vop3(641), "v_mul_f64", |a: f64, b: f64| a * b);
    t.add(Vop3(642), "v_min_f64", float::min::<f64>).with(Q::ANY_ROUNDING);
    t.add(Vop3(643), "v_max_f64", float::max::<f64>).with(Q::ANY_ROUNDING);
    t.add(Vop3(644), "v_ldexp_f64", float::ldexp::<f64>);
    t.add(Vop3(658), "v_trig_preop_f64", float::trig_preop).with(Q::ANY_ROUNDING);
    t.add(Vop1(48), "v_frexp_exp_i32_f64", float::exponent::<f64>);
    t.add(Vop1(49), "v_frexp_mant_f64", float::mantissa::<f64>).with(Q::ANY_ROUNDING);
    t.add(Vop1(50), "v_fract_f64", float::fract::<f64>);
}

fn halves(t: &mut Table) {
    let unfused = Q::ALWAYS_FLUSHES | Q::KEEPS_HALF;
    t.add(Vop2(31), "v_add_f16", |a: Half, b: Half| Half(a.0 + b.0));
    t.add(Vop2(32), "v_sub_f16", |a: Half, b: Half| Half(a.0 - b.0));
    t.add(Vop2(33), "v_subrev_f16", |a: Half, b: Half| Half(b.0 - a.0));
    t.add(Vop2(34), "v_mul_f16", |a: Half, b: Half| Half(a.0 * b.0));
    t.add(Vop2(35), "v_mac_f16", mad_half).with(unfused | Q::ACCUMULATES);
    t.add(Vop2(36), "v_madmk_f16", mad_half).with(unfused | Q::LITERAL_FACTOR);
    t.add(Vop2(37), "v_madak_f16", mad_half).with(unfused | Q::LITERAL_ADDEND);
    t.add(Vop2(45), "v_max_f16", float::max::<f16>);
    t.add(Vop2(46), "v_min_f16", float::min::<f16>);
    t.add(Vop2(51), "v_ldexp_f16", |a: Half, by: i16| Half(float::ldexp(a.0, by.clamp(-99, 99).into())));
    t.add(Vop3(490), "v_mad_legacy_f16", mad_half).with(Q::ALWAYS_FLUSHES);
    t.add(Vop3(494), "v_fma_legacy_f16", fma_half);
    t.add(Vop3(495), "v_div_fixup_legacy_f16", float::div_fixup::<f16>);
    t.add(Vop3(500), "v_min3_f16", float::min3::<f16>).with(Q::KEEPS_HALF);
    t.add(Vop3(503), "v_max3_f16", float::max3::<f16>).with(Q::KEEPS_HALF);
    t.add(Vop3(506), "v_med3_f16", float::med3::<f16>).with(Q::KEEPS_HALF);
    t.add(Vop3(515), "v_mad_f16", mad_half).with(unfused);
    t.add(Vop3(518), "v_fma_f16", fma_half).with(Q::KEEPS_HALF);
    t.add(Vop3(519), "v_div_fixup_f16", float::div_fixup::<f16>).with(Q::KEEPS_HALF);
    t.add(Vop1(66), "v_frexp_mant_f16", float::mantissa::<f16>);
    t.add(Vop1(67), "v_frexp_exp_i16_f16", |a: f16| float::exponent(a) as i16);
    t.add(Vop1(72), "v_fract_f16", float::fract::<f16>);
}

type Unary = fn(f64) -> f64;

fn whole_numbers(t: &mut Table) {
    let functions: [(&str, [u32; 3], Unary); 4] = [
        ("trunc", [70, 28, 23], f64::trunc),
        ("ceil", [69, 29, 24], f64::ceil),
        ("rndne", [71, 30, 25], f64::round_ties_even),
        ("floor", [68, 31, 26], f64::floor),
    ];
    for (name, [half, single, double], f) in functions {
        t.add(Vop1(half), format!("v_{name}_f16"), move |a: Half| Half(f(a.0)));
        t.add(Vop1(single), format!("v_{name}_f32"), move |a: f32| f(a.into()) as f32).with(Q::ANY_ROUNDING);
        t.add(Vop1(double), format!("v_{name}_f64"), move |a: f64| f(a)).with(Q::ANY_ROUNDING);
    }
}

fn transcendentals(t: &mut Table) {
    let rsq: Unary = |x| x.sqrt().recip();
    let functions: [(&str, Option<u32>, u32, Q, Unary); 10] = [
        ("exp", Some(65), 32, Q::ALWAYS_FLUSHES, f64::exp2),
        ("log", Some(64), 33, Q::ALWAYS_FLUSHES, f64::log2),
        ("rcp", Some(61), 34, Q::ALWAYS_FLUSHES, f64::recip),
        ("rcp_iflag", None, 35, Q::ALWAYS_FLUSHES, f64::recip),
        ("rsq", Some(63), 36, Q::ALWAYS_FLUSHES, rsq),
        ("sqrt", Some(62), 39, Q::ALWAYS_FLUSHES, f64::sqrt),
        ("sin", Some(73), 41, Q::empty(), float::sin_turns),
        ("cos", Some(74), 42, Q::empty(), float::cos_turns),
        ("exp_legacy", None, 75, Q::ALWAYS_FLUSHES, f64::exp2),
        ("log_legacy", None, 76, Q::ALWAYS_FLUSHES, f64::log2),
    ];
    for (name, half, single, quirks, f) in functions {
        let function = move |a: f32, context: Context| float::within_one_ulp(f(a.into()), context);
        t.add(Vop1(single), format!("v_{name}_f32"), function).with(quirks | Q::ANY_ROUNDING).at(Rate::Transcendental);
        if let Some(half) = half {
            t.add(Vop1(half), format!("v_{name}_f16"), move |a: Half| Half(f(a.0))).at(Rate::Transcendental);
        }
    }
    for (name, opcode, f) in
        [("v_rcp_f64", 37, f64::recip as Unary), ("v_rsq_f64", 38, rsq), ("v_sqrt_f64", 40, f64::sqrt)]
    {
        let function = move |a: f64, context: Context| float::single_precision(f(a), context);
        t.add(Vop1(opcode), name, function).with(Q::ANY_ROUNDING).at(Rate::DoubleTranscendental);
    }
}

fn conversions(t: &mut Table) {
    let narrow = |value: f64, context: Context| f32::rounded(value, context.rounding_f32);
    t.add(Vop1(3), "v_cvt_i32_f64", |a: f64| a as i32).at(Rate::DoubleConvert);
    t.add(Vop1(4), "v_cvt_f64_i32", |a: i32| f64::from(a)).with(Q::ANY_ROUNDING).at(Rate::DoubleConvert);
    t.add(Vop1(5), "v_cvt_f32_i32", move |a: i32, c: Context| narrow(a.into(), c))
        .with(Q::ANY_ROUNDING)
        .at(Rate::Convert);
    t.add(Vop1(6), "v_cvt_f32_u32", move |a: u32, c: Context| narrow(a.into(), c))
        .with(Q::ANY_ROUNDING)
        .at(Rate::Convert);
    t.add(Vop1(7), "v_cvt_u32_f32", |a: f32| a as u32).at(Rate::Convert);
    t.add(Vop1(8), "v_cvt_i32_f32", |a: f32| a as i32).at(Rate::Convert);
    t.add(Vop1(10), "v_cvt_f16_f32", |a: f32| Half(a.into())).at(Rate::Convert);
    t.add(Vop1(11), "v_cvt_f32_f16", f16::to_f32).with(Q::ANY_ROUNDING).at(Rate::Convert);
    t.add(Vop1(12), "v_cvt_rpi_i32_f32", |a: f32| (a.value() + 0.5).floor() as i32).at(Rate::Convert);
    t.add(Vop1(13), "v_cvt_flr_i32_f32", |a: f32| a.floor() as i32).at(Rate::Convert);
    t.add(Vop1(14), "v_cvt_off_f32_i4", |a: u32| sign_extend(a, 4) as f32 / 16.0).at(Rate::Convert);
    t.add(Vop1(15), "v_cvt_f32_f64", narrow).with(Q::ANY_ROUNDING).at(Rate::DoubleConvert);
    t.add(Vop1(16), "v_cvt_f64_f32", |a: f32| f64::from(a)).with(Q::ANY_ROUNDING).at(Rate::DoubleConvert);
    for byte in 0..4 {
        let function = move |a: u32| f32::from((a >> (8 * byte)) as u8);
        t.add(Vop1(17 + byte), format!("v_cvt_f32_ubyte{byte}"), function).with(Q::ANY_ROUNDING);
    }
    t.add(Vop1(21), "v_cvt_u32_f64", |a: f64| a as u32).at(Rate::DoubleConvert);
    t.add(Vop1(22), "v_cvt_f64_u32", |a: u32| f64::from(a)).with(Q::ANY_ROUNDING).at(Rate::DoubleConvert);
    t.add(Vop1(57), "v_cvt_f16_u16", |a: u16| Half(a.into()));
    t.add(Vop1(58), "v_cvt_f16_i16", |a: i16| Half(a.into()));
    t.add(Vop1(59), "v_cvt_u16_f16", |a: Half| a.0 as u16);
    t.add(Vop1(60), "v_cvt_i16_f16", |a: Half| a.0 as i16);
    t.add(Vop1(77), "v_cvt_norm_i16_f16", snorm::<f16>);
    t.add(Vop1(78), "v_cvt_norm_u16_f16", unorm::<f16>);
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

fn packing(t: &mut Table) {
    t.add(Vop3(477), "v_cvt_pk_u8_f32", insert_byte);
    t.add(Vop3(496), "v_cvt_pkaccum_u8_f32", insert_byte).with(Q::ACCUMULATES);
    t.add(Vop3(660), "v_cvt_pknorm_i16_f32", |a: f32, b: f32| pack(snorm(a), snorm(b)));
    t.add(Vop3(661), "v_cvt_pknorm_u16_f32", |a: f32, b: f32| pack(unorm(a), unorm(b)));
    t.add(Vop3(662), "v_cvt_pkrtz_f16_f32", |a: f32, b: f32| {
        let truncated = |x: f32| f16::rounded(x.into(), Rounding::TowardZero).to_bits();
        pack(truncated(a), truncated(b))
    });
    t.add(Vop3(665), "v_cvt_pknorm_i16_f16", |a: f16, b: f16| pack(snorm(a), snorm(b)));
    t.add(Vop3(666), "v_cvt_pknorm_u16_f16", |a: f16, b: f16| pack(unorm(a), unorm(b)));
    t.add(Vop3(672), "v_pack_b32_f16", |a: f16, b: f16| pack(a.to_bits(), b.to_bits()));
    for (index, (name, format)) in (0..).zip([("fp8", Float8::Fp8), ("bf8", Float8::Bf8)]) {
        let widen = move |a: u32| format.decode(a as u8);
        let widen_two = move |a: u32| widen(a).bits() | widen(a >> 8).bits() << 32;
        let narrow_two = move |a: f32, b: f32| u16::from_le_bytes([format.encode(a), format.encode(b)]);
        t.add(Vop1(84 + index), format!("v_cvt_f32_{name}"), widen).on(Chips::GFX942).at(Rate::Convert);
        t.add(Vop1(86 + index), format!("v_cvt_pk_f32_{name}"), widen_two).on(Chips::GFX942).at(Rate::Convert);
        t.add(Vop3(674 + index), format!("v_cvt_pk_{name}_f32"), narrow_two).on(Chips::GFX942).with(Q::KEEPS_HALF);
        let stochastic = move |a: f32, random: u32| u32::from(format.encode_stochastic(a, random));
        t.add(Vop3(676 + index), format!("v_cvt_sr_{name}_f32"), stochastic).on(Chips::GFX942).with(Q::WRITES_BYTE);
    }
}

/// The face of a cube map that a direction points at: its id, the two coordinates in it, and twice the major axis.
fn cube_face(x: f32, y: f32, z: f32) -> [f32; 4] {
    if z.abs() >= x.abs() && z.abs() >= y.abs() {
        if z < 0.0 { [5.0, -x, -y, 2.0 * z] } else { [4.0, x, -y, 2.0 * z] }
    } else if y.abs() >= x.abs() {
        if y < 0.0 { [3.0, x, -z, 2.0 * y] } else { [2.0, x, z, 2.0 * y] }
    } else if x < 0.0 {
        [1.0, z, -y, 2.0 * x]
    } else {
        [0.0, -z, -y, 2.0 * x]
    }
}

fn cube_maps(t: &mut Table) {
    for (part, name) in ["v_cubeid_f32", "v_cubesc_f32", "v_cubetc_f32", "v_cubema_f32"].into_iter().enumerate() {
        t.add(Vop3(452 + part as u32), name, move |x: f32, y: f32, z: f32| cube_face(x, y, z)[part]);
    }
}
