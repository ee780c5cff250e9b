//! The conversions with a scale.

use super::named::named_ops;
use crate::isa::conversion::Conversion;
use crate::isa::element::Element::{Bf16, F16, F32};
use crate::isa::element::{BF6, BF8, FP4, FP6, FP8};

// Each row has the number of elements, the type of the result's, and that of the source's.
named_ops! {
    Conversion:
    v_cvt_scalef32_pk_fp8_f32 = interleaving(2, FP8, F32);
    v_cvt_scalef32_pk_bf8_f32 = interleaving(2, BF8, F32);
    v_cvt_scalef32_sr_fp8_f32 = stochastic(1, FP8, F32);
    v_cvt_scalef32_sr_bf8_f32 = stochastic(1, BF8, F32);
    v_cvt_scalef32_pk_f32_fp8 = plain(2, F32, FP8);
    v_cvt_scalef32_pk_f32_bf8 = plain(2, F32, BF8);
    v_cvt_scalef32_f32_fp8 = plain(1, F32, FP8);
    v_cvt_scalef32_f32_bf8 = plain(1, F32, BF8);
    v_cvt_scalef32_pk_fp4_f32 = interleaving(2, FP4, F32);
    v_cvt_scalef32_sr_pk_fp4_f32 = stochastic(2, FP4, F32);
    v_cvt_scalef32_pk_f32_fp4 = plain(2, F32, FP4);
    v_cvt_scalef32_pk_fp8_f16 = plain(2, FP8, F16);
    v_cvt_scalef32_pk_bf8_f16 = plain(2, BF8, F16);
    v_cvt_scalef32_sr_fp8_f16 = stochastic(1, FP8, F16);
    v_cvt_scalef32_sr_bf8_f16 = stochastic(1, BF8, F16);
    v_cvt_scalef32_pk_fp8_bf16 = plain(2, FP8, Bf16);
    v_cvt_scalef32_pk_bf8_bf16 = plain(2, BF8, Bf16);
    v_cvt_scalef32_sr_fp8_bf16 = stochastic(1, FP8, Bf16);
    v_cvt_scalef32_sr_bf8_bf16 = stochastic(1, BF8, Bf16);
    v_cvt_scalef32_pk_f16_fp8 = plain(2, F16, FP8);
    v_cvt_scalef32_pk_f16_bf8 = plain(2, F16, BF8);
    v_cvt_scalef32_f16_fp8 = plain(1, F16, FP8);
    v_cvt_scalef32_f16_bf8 = plain(1, F16, BF8);
    v_cvt_scalef32_pk_fp4_f16 = plain(2, FP4, F16);
    v_cvt_scalef32_pk_fp4_bf16 = plain(2, FP4, Bf16);
    v_cvt_scalef32_sr_pk_fp4_f16 = stochastic(2, FP4, F16);
    v_cvt_scalef32_sr_pk_fp4_bf16 = stochastic(2, FP4, Bf16);
    v_cvt_scalef32_pk_f16_fp4 = plain(2, F16, FP4);
    v_cvt_scalef32_pk_bf16_fp4 = plain(2, Bf16, FP4);
    v_cvt_scalef32_2xpk16_fp6_f32 = interleaving(32, FP6, F32);
    v_cvt_scalef32_2xpk16_bf6_f32 = interleaving(32, BF6, F32);
    v_cvt_scalef32_sr_pk32_fp6_f32 = stochastic(32, FP6, F32);
    v_cvt_scalef32_sr_pk32_bf6_f32 = stochastic(32, BF6, F32);
    v_cvt_scalef32_pk32_f32_fp6 = plain(32, F32, FP6);
    v_cvt_scalef32_pk32_f32_bf6 = plain(32, F32, BF6);
    v_cvt_scalef32_pk32_fp6_f16 = plain(32, FP6, F16);
    v_cvt_scalef32_pk32_fp6_bf16 = plain(32, FP6, Bf16);
    v_cvt_scalef32_pk32_bf6_f16 = plain(32, BF6, F16);
    v_cvt_scalef32_pk32_bf6_bf16 = plain(32, BF6, Bf16);
    v_cvt_scalef32_sr_pk32_fp6_f16 = stochastic(32, FP6, F16);
    v_cvt_scalef32_sr_pk32_fp6_bf16 = stochastic(32, FP6, Bf16);
    v_cvt_scalef32_sr_pk32_bf6_f16 = stochastic(32, BF6, F16);
    v_cvt_scalef32_sr_pk32_bf6_bf16 = stochastic(32, BF6, Bf16);
    v_cvt_scalef32_pk32_f16_fp6 = plain(32, F16, FP6);
    v_cvt_scalef32_pk32_bf16_fp6 = plain(32, Bf16, FP6);
    v_cvt_scalef32_pk32_f16_bf6 = plain(32, F16, BF6);
    v_cvt_scalef32_pk32_bf16_bf6 = plain(32, Bf16, BF6);
    v_cvt_scalef32_pk_bf16_fp8 = plain(2, Bf16, FP8);
    v_cvt_scalef32_pk_bf16_bf8 = plain(2, Bf16, BF8);
}
