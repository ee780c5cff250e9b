//! The vector operations that RDNA adds.

use half::{bf16, f16};

use super::floating::{fma_half, legacy_product};
use super::integer::pack;
use super::packed::dot;
use super::vector::Opcode::Rdna;
use super::vector::{Quirks as Q, Table};
use crate::isa::float::{Float, Half, max, min};
use crate::isa::function::{Context, exact};

pub(super) fn add_all(t: &mut Table) {
    integers(t);
    floats(t);
}

fn integers(t: &mut Table) {
    t.add(Rdna(412), "v_mov_b16", |a: u16| a);
    t.add(Rdna(450), "v_movreld_b32", |a: u32| a).with(Q::RELATIVE_RESULT);
    t.add(Rdna(451), "v_movrels_b32", |a: u32| a).with(Q::RELATIVE_SOURCE);
    t.add(Rdna(452), "v_movrelsd_b32", |a: u32| a).with(Q::RELATIVE_SOURCE | Q::RELATIVE_RESULT);
    t.add(Rdna(489), "v_not_b16", |a: u16| !a);
    t.add(Rdna(490), "v_cvt_i32_i16", |a: i16| i32::from(a));
    t.add(Rdna(491), "v_cvt_u32_u16", |a: u16| u32::from(a));
    t.add(Rdna(576), "v_xor3_b32", |a: u32, b: u32, c: u32| a ^ b ^ c);
    t.add(Rdna(605), "v_cndmask_b16", |a: u16, b: u16, second: bool| if second { b } else { a });
    t.add(Rdna(610), "v_maxmin_u32", |a: u32, b: u32, c: u32| a.max(b).min(c));
    t.add(Rdna(611), "v_minmax_u32", |a: u32, b: u32, c: u32| a.min(b).max(c));
    t.add(Rdna(612), "v_maxmin_i32", |a: i32, b: i32, c: i32| a.max(b).min(c));
    t.add(Rdna(613), "v_minmax_i32", |a: i32, b: i32, c: i32| a.min(b).max(c));
    t.add(Rdna(866), "v_and_b16", |a: u16, b: u16| a & b);
    t.add(Rdna(867), "v_or_b16", |a: u16, b: u16| a | b);
    t.add(Rdna(868), "v_xor_b16", |a: u16, b: u16| a ^ b);
    for (opcode, name, bits) in [(1046, "v_dot4_i32_iu8", 8), (1048, "v_dot8_i32_iu4", 4)] {
        let function = move |a: u32, b: u32, c: i32, context: Context| {
            exact::<i32>(dot(a, b, bits, context.signed) + i64::from(c))
        };
        t.add(Rdna(opcode), name, function).with(Q::DOT | Q::EITHER_SIGN);
    }
}

fn max_then_min<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    min(max(a, b, context), c, context)
}

fn min_then_max<F: Float>(a: F, b: F, c: F, context: Context) -> F {
    max(min(a, b, context), c, context)
}

fn dot_pairs(a: u32, b: u32, element: fn(u16) -> f64) -> f64 {
    element(a as u16) * element(b as u16) + element((a >> 16) as u16) * element((b >> 16) as u16)
}

fn floats(t: &mut Table) {
    let fma_legacy =
        |a: f32, b: f32, c: f32| if a == 0.0 || b == 0.0 { legacy_product(a, b) + c } else { a.mul_add(b, c) };
    t.add(Rdna(262), "v_fmac_legacy_f32", fma_legacy).with(Q::ACCUMULATES);
    t.add(Rdna(521), "v_fma_legacy_f32", fma_legacy);
    t.add(Rdna(310), "v_fmac_f16", fma_half).with(Q::ACCUMULATES);
    t.add(Rdna(311), "v_fmamk_f16", fma_half).with(Q::LITERAL_FACTOR);
    t.add(Rdna(312), "v_fmaak_f16", fma_half).with(Q::LITERAL_ADDEND);
    t.add(Rdna(606), "v_maxmin_f32", max_then_min::<f32>).with(Q::ANY_ROUNDING);
    t.add(Rdna(607), "v_minmax_f32", min_then_max::<f32>).with(Q::ANY_ROUNDING);
    t.add(Rdna(608), "v_maxmin_f16", max_then_min::<f16>);
    t.add(Rdna(609), "v_minmax_f16", min_then_max::<f16>);
    t.add(Rdna(614), "v_dot2_f16_f16", |a: u32, b: u32, c: Half| {
        Half(dot_pairs(a, b, |x| f16::from_bits(x).into()) + c.0)
    });
    t.add(Rdna(774), "v_cvt_pk_i16_f32", |a: f32, b: f32| pack(a as i16 as u16, b as i16 as u16));
    t.add(Rdna(775), "v_cvt_pk_u16_f32", |a: f32, b: f32| pack(a as u16, b as u16));
    let dot_bfloats = |a: u32, b: u32, c: f32| (dot_pairs(a, b, |x| bf16::from_bits(x).into()) + c.value()) as f32;
    t.add(Rdna(1050), "v_dot2_f32_bf16", dot_bfloats).with(Q::DOT | Q::HALF_PAIRS | Q::ANY_ROUNDING);
}
