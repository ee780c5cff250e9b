//! The vector comparisons.
//!
//! Those of one type are an array, in the order of their opcodes. The bits of an index into it say for which outcomes
//! that comparison holds.

use half::f16;

use super::vector::{Arguments, Column, Quirks as Q, VectorOp, in_each_lane, vector_ops};
use crate::isa::context::Context;
use crate::isa::float::class;
use crate::isa::function::{Input, shape_of};

const LESS: u32 = 1;
const EQUAL: u32 = 2;
const GREATER: u32 = 4;
const UNORDERED: u32 = 8;

vector_ops! {
    v_cmp_class_f16: class_of_half, with(Q::READS_DENORMALS);
    v_cmp_class_f32: class::<f32>, with(Q::READS_DENORMALS);
    v_cmp_class_f64: class::<f64>, with(Q::READS_DENORMALS);
    v_cmpx_class_f16: class_of_half, with(Q::READS_DENORMALS | Q::WRITES_EXEC);
    v_cmpx_class_f32: class::<f32>, with(Q::READS_DENORMALS | Q::WRITES_EXEC);
    v_cmpx_class_f64: class::<f64>, with(Q::READS_DENORMALS | Q::WRITES_EXEC);
}

macro_rules! comparisons {
    ($prefix:literal, $ty:ty, $($test:ident)*) => {
        all_outcomes::<$ty, _>([$(concat!($prefix, stringify!($test), "_", stringify!($ty))),*])
    };
}

macro_rules! float_comparisons {
    ($prefix:literal, $ty:ty) => {
        comparisons!($prefix, $ty, f lt eq le gt lg ge o u nge nlg ngt nle neq nlt tru)
    };
}

macro_rules! integer_comparisons {
    ($prefix:literal, $ty:ty) => {
        comparisons!($prefix, $ty, f lt eq le gt ne ge t)
    };
}

pub static v_cmp_f16: [VectorOp; 16] = float_comparisons!("v_cmp_", f16);
pub static v_cmpx_f16: [VectorOp; 16] = writing_exec(float_comparisons!("v_cmpx_", f16));
pub static v_cmp_f32: [VectorOp; 16] = float_comparisons!("v_cmp_", f32);
pub static v_cmpx_f32: [VectorOp; 16] = writing_exec(float_comparisons!("v_cmpx_", f32));
pub static v_cmp_f64: [VectorOp; 16] = float_comparisons!("v_cmp_", f64);
pub static v_cmpx_f64: [VectorOp; 16] = writing_exec(float_comparisons!("v_cmpx_", f64));
pub static v_cmp_i16: [VectorOp; 8] = integer_comparisons!("v_cmp_", i16);
pub static v_cmpx_i16: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", i16));
pub static v_cmp_u16: [VectorOp; 8] = integer_comparisons!("v_cmp_", u16);
pub static v_cmpx_u16: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", u16));
pub static v_cmp_i32: [VectorOp; 8] = integer_comparisons!("v_cmp_", i32);
pub static v_cmpx_i32: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", i32));
pub static v_cmp_u32: [VectorOp; 8] = integer_comparisons!("v_cmp_", u32);
pub static v_cmpx_u32: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", u32));
pub static v_cmp_i64: [VectorOp; 8] = integer_comparisons!("v_cmp_", i64);
pub static v_cmpx_i64: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", i64));
pub static v_cmp_u64: [VectorOp; 8] = integer_comparisons!("v_cmp_", u64);
pub static v_cmpx_u64: [VectorOp; 8] = writing_exec(integer_comparisons!("v_cmpx_", u64));

fn class_of_half(x: f16, mask: u16) -> bool {
    class(x, mask.into())
}

#[inline(always)]
fn holds<T: PartialOrd>(a: T, b: T, context: Context) -> bool {
    let order = u32::from(a < b) * LESS + u32::from(a == b) * EQUAL + u32::from(a > b) * GREATER;
    let outcome = if order == 0 { UNORDERED } else { order };
    outcome & context.passing != 0
}

fn compare_lanes<T: Input + PartialOrd + 'static>(arguments: &Arguments, result: &mut Column) -> u64 {
    in_each_lane(&holds::<T>, arguments, result)
}

/// A comparison of two `T` for each name.
const fn all_outcomes<T: Input + PartialOrd + 'static, const N: usize>(names: [&'static str; N]) -> [VectorOp; N] {
    let mut ops = [VectorOp::new(names[0], shape_of(&holds::<T>), compare_lanes::<T>); N];
    let mut index = 0;
    while index < N {
        ops[index].name = names[index];
        ops[index].passing = index as u32;
        index += 1;
    }
    ops
}

const fn writing_exec<const N: usize>(mut ops: [VectorOp; N]) -> [VectorOp; N] {
    let mut index = 0;
    while index < N {
        ops[index] = ops[index].with(Q::WRITES_EXEC);
        index += 1;
    }
    ops
}
