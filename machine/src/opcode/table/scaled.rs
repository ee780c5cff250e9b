//! gfx950's conversions between floats and the 8-, 6- and 4-bit formats, which scale by a power of two on the way.
//! The scale is the last source, and random bits for stochastic rounding come before it.

subject! {
    scaled_rows:

    v_cvt_scalef32_pk_fp8_f32 = vop3(565, &[V1], &[F32, F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_bf8_f32 = vop3(566, &[V1], &[F32, F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_fp8_f32 = vop3(567, &[V1], &[F32, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_bf8_f32 = vop3(568, &[V1], &[F32, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_f32_fp8 = vop3(569, &[V2], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_f32_bf8 = vop3(570, &[V2], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_f32_fp8 = vop3(571, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_f32_bf8 = vop3(572, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_fp4_f32 = vop3(573, &[V1], &[F32, F32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk_fp4_f32 = vop3(574, &[V1], &[V2, B32, F32, V1])
        .with(&[TIED, OP_SEL, PICKS_BYTE, EARLY_CLOBBER]).reads(&[MODE]).needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_f32_fp4 = vop3(575, &[V2], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_fp8_f16 = vop3(576, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_bf8_f16 = vop3(577, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_fp8_f16 = vop3(578, &[V1], &[F16, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_bf8_f16 = vop3(579, &[V1], &[F16, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_fp8_bf16 = vop3(580, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_bf8_bf16 = vop3(581, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_fp8_bf16 = vop3(582, &[V1], &[V1, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_bf8_bf16 = vop3(583, &[V1], &[V1, B32, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_f16_fp8 = vop3(584, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_f16_bf8 = vop3(585, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_f16_fp8 = vop3(586, &[V1], &[B32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_f16_bf8 = vop3(587, &[V1], &[B32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_fp4_f16 = vop3(588, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_fp4_bf16 = vop3(589, &[V1], &[V1, F32, V1]).with(&[TIED, OP_SEL, PICKS_BYTE]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk_fp4_f16 = vop3(590, &[V1], &[V1, B32, F32, V1])
        .with(&[TIED, OP_SEL, PICKS_BYTE, EARLY_CLOBBER]).reads(&[MODE]).needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk_fp4_bf16 = vop3(591, &[V1], &[V1, B32, F32, V1])
        .with(&[TIED, OP_SEL, PICKS_BYTE, EARLY_CLOBBER]).reads(&[MODE]).needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_f16_fp4 = vop3(592, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_bf16_fp4 = vop3(593, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_2xpk16_fp6_f32 = vop3(594, &[V6], &[V16, V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_2xpk16_bf6_f32 = vop3(595, &[V6], &[V16, V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_fp6_f32 = vop3(596, &[V6], &[V32, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_bf6_f32 = vop3(597, &[V6], &[V32, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_f32_fp6 = vop3(598, &[V32], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_f32_bf6 = vop3(599, &[V32], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_fp6_f16 = vop3(600, &[V6], &[V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_fp6_bf16 = vop3(601, &[V6], &[V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_bf6_f16 = vop3(602, &[V6], &[V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_bf6_bf16 = vop3(603, &[V6], &[V16, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_fp6_f16 = vop3(604, &[V6], &[V16, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_fp6_bf16 = vop3(605, &[V6], &[V16, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_bf6_f16 = vop3(606, &[V6], &[V16, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_sr_pk32_bf6_bf16 = vop3(607, &[V6], &[V16, B32, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_f16_fp6 = vop3(608, &[V16], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_bf16_fp6 = vop3(609, &[V16], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_f16_bf6 = vop3(610, &[V16], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk32_bf16_bf6 = vop3(611, &[V16], &[V6, B32]).with(&[EARLY_CLOBBER]).reads(&[MODE])
        .needs(ScaledConversions).on(Gfx103, NO);
    v_cvt_scalef32_pk_bf16_fp8 = vop3(617, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
    v_cvt_scalef32_pk_bf16_bf8 = vop3(618, &[V1], &[B32, F32]).with(&[OP_SEL]).reads(&[MODE]).needs(ScaledConversions)
        .on(Gfx103, NO);
}
