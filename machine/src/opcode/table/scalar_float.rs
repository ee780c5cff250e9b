//! Floats on the scalar unit. Each gives the same result as its vector twin, and none has modifiers.

subject! {
    scalar_float_rows:

    // SOP2
    s_add_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_add_f32).needs(ScalarFloat).on(Gfx11, 64);
    s_sub_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 65);
    s_min_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_min_f32).needs(ScalarFloat).on(Gfx11, 66)
        .named(Gfx12, "s_min_num_f32");
    s_max_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_max_f32).needs(ScalarFloat).on(Gfx11, 67)
        .named(Gfx12, "s_max_num_f32");
    s_mul_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_mul_f32).needs(ScalarFloat).on(Gfx11, 68);
    s_fmaak_f32 = sop2(NO, &[S1], &[SRC32, SRC32, IMM32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 69);
    s_fmamk_f32 = sop2(NO, &[S1], &[SRC32, IMM32, SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 70);
    s_fmac_f32 = sop2(NO, &[S1], &[SRC32, SRC32, S1]).with(&[TIED]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 71);
    s_cvt_pk_rtz_f16_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 72);
    s_add_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_add_f16)
        .needs(ScalarFloat).on(Gfx11, 73);
    s_sub_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 74);
    s_min_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_min_f16)
        .needs(ScalarFloat).on(Gfx11, 75).named(Gfx12, "s_min_num_f16");
    s_max_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_max_f16)
        .needs(ScalarFloat).on(Gfx11, 76).named(Gfx12, "s_max_num_f16");
    s_mul_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_mul_f16)
        .needs(ScalarFloat).on(Gfx11, 77);
    s_minimum_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_minimum_f32).on(Gfx12, 79);
    s_maximum_f32 = sop2(NO, &[S1], &[SRC32, SRC32]).reads(&[MODE]).commutes(s_maximum_f32).on(Gfx12, 80);
    s_minimum_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_minimum_f16).on(Gfx12, 81);
    s_maximum_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16]).reads(&[MODE]).commutes(s_maximum_f16).on(Gfx12, 82);
    s_fmac_f16 = sop2(NO, &[S1], &[SRC_F16, SRC_F16, S1]).with(&[TIED]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 78);

    // SOP1
    s_ceil_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 96);
    s_floor_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 97);
    s_trunc_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 98);
    s_rndne_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 99);
    s_cvt_f32_i32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 100);
    s_cvt_f32_u32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 101);
    s_cvt_i32_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 102);
    s_cvt_u32_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 103);
    s_cvt_f16_f32 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 104);
    s_cvt_f32_f16 = sop1(NO, &[S1], &[SRC16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 105);
    s_cvt_hi_f32_f16 = sop1(NO, &[S1], &[SRC32]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 106);
    s_ceil_f16 = sop1(NO, &[S1], &[SRC16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 107);
    s_floor_f16 = sop1(NO, &[S1], &[SRC16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 108);
    s_trunc_f16 = sop1(NO, &[S1], &[SRC16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 109);
    s_rndne_f16 = sop1(NO, &[S1], &[SRC16]).reads(&[MODE]).needs(ScalarFloat).on(Gfx11, 110);

    // SOPC
    s_cmp_lt_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 65);
    s_cmp_eq_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 66);
    s_cmp_le_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 67);
    s_cmp_gt_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 68);
    s_cmp_lg_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 69);
    s_cmp_ge_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 70);
    s_cmp_o_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 71);
    s_cmp_u_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 72);
    s_cmp_nge_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 73);
    s_cmp_nlg_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 74);
    s_cmp_ngt_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 75);
    s_cmp_nle_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 76);
    s_cmp_neq_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 77);
    s_cmp_nlt_f32 = sopc(NO, &[], &[SRC32, SRC32]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 78);
    s_cmp_lt_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 81);
    s_cmp_eq_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 82);
    s_cmp_le_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 83);
    s_cmp_gt_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 84);
    s_cmp_lg_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 85);
    s_cmp_ge_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 86);
    s_cmp_o_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 87);
    s_cmp_u_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 88);
    s_cmp_nge_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 89);
    s_cmp_nlg_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 90);
    s_cmp_ngt_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 91);
    s_cmp_nle_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 92);
    s_cmp_neq_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 93);
    s_cmp_nlt_f16 = sopc(NO, &[], &[SRC16, SRC16]).reads(&[MODE]).writes(&[SCC]).needs(ScalarFloat).on(Gfx11, 94);
}
