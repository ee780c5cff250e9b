//! The vector ALU's operations on 8-bit floats.

use super::vector::{Quirks as Q, Rate, VectorOp, vector_ops};
use crate::isa::context::Context;
use crate::isa::float::Float;
use crate::isa::small_float::Float8::{self, Bf8, Fp8};
use crate::isa::small_float::SmallFloat;

const DOT: Q = Q::DOT.union(Q::READS_DENORMALS).union(Q::ANY_ROUNDING);

vector_ops! {
    v_cvt_f32_fp8: |a: u32, context: Context| widen(Fp8, a, context), at(Rate::Convert);
    v_cvt_f32_bf8: |a: u32, context: Context| widen(Bf8, a, context), at(Rate::Convert);
    v_cvt_pk_f32_fp8: |a: u16, context: Context| widen_two(Fp8, a, context), at(Rate::Convert);
    v_cvt_pk_f32_bf8: |a: u16, context: Context| widen_two(Bf8, a, context), at(Rate::Convert);
    v_cvt_pk_fp8_f32: narrow_two(Fp8), with(Q::KEEPS_HALF);
    v_cvt_pk_bf8_f32: narrow_two(Bf8), with(Q::KEEPS_HALF);
    v_cvt_sr_fp8_f32: narrow_stochastically(Fp8), with(Q::WRITES_BYTE);
    v_cvt_sr_bf8_f32: narrow_stochastically(Bf8), with(Q::WRITES_BYTE);
    v_dot4_f32_fp8_fp8: dot(Fp8, Fp8), with(DOT);
    v_dot4_f32_fp8_bf8: dot(Fp8, Bf8), with(DOT);
    v_dot4_f32_bf8_fp8: dot(Bf8, Fp8), with(DOT);
    v_dot4_f32_bf8_bf8: dot(Bf8, Bf8), with(DOT);
}

// Without SDWA, op_sel picks the byte.
pub static v_cvt_f32_fp8_of_byte: VectorOp = v_cvt_f32_fp8.with(Q::READS_BYTE);
pub static v_cvt_f32_bf8_of_byte: VectorOp = v_cvt_f32_bf8.with(Q::READS_BYTE);

fn widen(name: Float8, code: u32, context: Context) -> f32 {
    name.format(context.has_ocp_float8).decode(code)
}

fn widen_two(name: Float8, codes: u16, context: Context) -> u64 {
    let [low, high] = codes.to_le_bytes().map(|code| widen(name, code.into(), context).bits());
    low | high << 32
}

const fn narrow_two(name: Float8) -> impl Fn(f32, f32, Context) -> u16 + Copy {
    move |a, b, context| {
        let format = name.format(context.has_ocp_float8);
        u16::from_le_bytes([a, b].map(|x| format.encode(x.into(), context.saturates) as u8))
    }
}

const fn narrow_stochastically(name: Float8) -> impl Fn(f32, u32, Context) -> u32 + Copy {
    move |a, random, context| name.format(context.has_ocp_float8).encode_stochastic(a.into(), random, context.saturates)
}

const fn dot(left: Float8, right: Float8) -> impl Fn(u32, u32, f32, Context) -> f32 + Copy {
    move |a, b, c, context| dot_product([left, right].map(|name| name.format(context.has_ocp_float8)), a, b, c)
}

pub fn dot_product([left, right]: [SmallFloat; 2], a: u32, b: u32, c: f32) -> f32 {
    let product = |at: u32| left.decode(a >> at).value() * right.decode(b >> at).value();
    (c.value() + [0, 8, 16, 24].map(product).into_iter().sum::<f64>()) as f32
}
