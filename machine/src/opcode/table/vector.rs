//! Vector arithmetic.

subject! {
    vector_rows:

    // VOP2
    v_cndmask_b32 = vop2(0, &[V1], &[F32, F32, MASK]).with(&[SDWA_DPP]).on(Gfx103, 1).on(Gfx7, 0);
    v_add_f32 = vop2(1, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_add_f32)
        .twin(s_add_f32).on(Gfx103, 3);
    v_sub_f32 = vop2(2, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_subrev_f32)
        .twin(s_sub_f32).on(Gfx103, 4);
    v_subrev_f32 = vop2(3, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_sub_f32).on(Gfx103, 5);
    v_mul_legacy_f32 = vop2(4, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_mul_legacy_f32)
        .moved(Gfx90a, Vop3, 673).on(Gfx103, 7).named(Gfx11, "v_mul_dx9_zero_f32");
    v_fmac_f64 = vop2(4, &[V2], &[F64, F64, V2]).with(&[TIED, CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_fmac_f64)
        .needs(FmacF64).on(Gfx103, NO);
    v_mul_f32 = vop2(5, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_mul_f32)
        .twin(s_mul_f32).on(Gfx103, 8);
    v_mul_i32_i24 = vop2(6, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_mul_i32_i24).on(Gfx103, 9);
    v_mul_hi_i32_i24 = vop2(7, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_mul_hi_i32_i24).on(Gfx103, 10);
    v_mul_u32_u24 = vop2(8, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_mul_u32_u24).on(Gfx103, 11);
    v_mul_hi_u32_u24 = vop2(9, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_mul_hi_u32_u24).on(Gfx103, 12);
    v_min_f32 = vop2(10, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_min_f32)
        .twin(s_min_f32).on(Gfx103, 15).on(Gfx12, 21).named(Gfx12, "v_min_num_f32");
    v_max_f32 = vop2(11, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_max_f32)
        .twin(s_max_f32).on(Gfx103, 16).on(Gfx12, 22).named(Gfx12, "v_max_num_f32");
    v_min_i32 = vop2(12, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_min_i32).twin(s_min_i32).on(Gfx103, 17);
    v_max_i32 = vop2(13, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_max_i32).twin(s_max_i32).on(Gfx103, 18);
    v_min_u32 = vop2(14, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_min_u32).twin(s_min_u32).on(Gfx103, 19);
    v_max_u32 = vop2(15, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_max_u32).twin(s_max_u32).on(Gfx103, 20);
    v_lshrrev_b32 = vop2(16, &[V1], &[B32, B32]).with(&[SDWA_DPP]).on(Gfx103, 22).on(Gfx11, 25);
    v_ashrrev_i32 = vop2(17, &[V1], &[B32, B32]).with(&[SDWA_DPP]).on(Gfx103, 24).on(Gfx11, 26);
    v_lshlrev_b32 = vop2(18, &[V1], &[B32, B32]).with(&[SDWA_DPP]).on(Gfx103, 26).on(Gfx11, 24);
    v_and_b32 = vop2(19, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_and_b32).twin(s_and_b32).on(Gfx103, 27);
    v_or_b32 = vop2(20, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_or_b32).twin(s_or_b32).on(Gfx103, 28);
    v_xor_b32 = vop2(21, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_xor_b32).twin(s_xor_b32).on(Gfx103, 29);
    v_mac_f32 = vop2(22, &[V1], &[F32, F32, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_mac_f32)
        .needs(MadF32).on(Gfx103, 31);
    v_dot2c_f32_bf16 = vop2(22, &[V1], &[V1, V1, V1]).with(&[TIED, DOT]).reads(&[MODE]).needs(DotBf16).on(Gfx103, NO);
    v_madmk_f32 = vop2(23, &[V1], &[F32, IMM32, F32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(MadF32).on(Gfx103, 32);
    v_fmamk_f32 = vop2(23, &[V1], &[F32, IMM32, F32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(FmaLiteral)
        .on(Gfx103, 44);
    v_madak_f32 = vop2(24, &[V1], &[F32, F32, IMM32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(MadF32).on(Gfx103, 33);
    v_fmaak_f32 = vop2(24, &[V1], &[F32, F32, IMM32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(FmaLiteral)
        .on(Gfx103, 45);
    v_add_co_u32 = vop2(25, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_co_u32)
        .moved(Gfx103, Vop3, 783).on(Gfx11, 768)
        .moved(Gfx7, Vop2, 37).named(Gfx8, "v_add_u32").named(Gfx7, "v_add_i32");
    v_sub_co_u32 = vop2(26, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_co_u32)
        .moved(Gfx103, Vop3, 784).on(Gfx11, 769)
        .moved(Gfx7, Vop2, 38).named(Gfx8, "v_sub_u32").named(Gfx7, "v_sub_i32");
    v_subrev_co_u32 = vop2(27, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_co_u32)
        .moved(Gfx103, Vop3, 793).on(Gfx11, 770)
        .moved(Gfx7, Vop2, 39).named(Gfx8, "v_subrev_u32").named(Gfx7, "v_subrev_i32");
    v_addc_co_u32 = vop2(28, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_addc_co_u32)
        .on(Gfx103, 40).named(Gfx103, "v_add_co_ci_u32").on(Gfx11, 32)
        .named(Gfx8, "v_addc_u32").named(Gfx7, "v_addc_u32");
    v_subb_co_u32 = vop2(29, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_subbrev_co_u32)
        .on(Gfx103, 41).named(Gfx103, "v_sub_co_ci_u32").on(Gfx11, 33)
        .named(Gfx8, "v_subb_u32").named(Gfx7, "v_subb_u32");
    v_subbrev_co_u32 = vop2(30, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_subb_co_u32)
        .on(Gfx103, 42).named(Gfx103, "v_subrev_co_ci_u32").on(Gfx11, 34)
        .named(Gfx8, "v_subbrev_u32").named(Gfx7, "v_subbrev_u32");
    v_add_f16 = vop2(31, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_add_f16)
        .twin(s_add_f16).on(Gfx103, 50);
    v_sub_f16 = vop2(32, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_subrev_f16)
        .twin(s_sub_f16).on(Gfx103, 51);
    v_subrev_f16 = vop2(33, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_sub_f16)
        .on(Gfx103, 52);
    v_mul_f16 = vop2(34, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_mul_f16)
        .twin(s_mul_f16).on(Gfx103, 53);
    v_mac_f16 = vop2(35, &[V1], &[F16, F16, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_mac_f16)
        .on(Gfx103, NO);
    v_madmk_f16 = vop2(36, &[V1], &[F16, IMM16, F16]).with(&[SHORT_ONLY]).reads(&[MODE]).on(Gfx103, NO);
    v_madak_f16 = vop2(37, &[V1], &[F16, F16, IMM16]).with(&[SHORT_ONLY]).reads(&[MODE]).on(Gfx103, NO);
    v_add_u16 = vop2(38, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_u16)
        .moved(Gfx103, Vop3, 771).named(Gfx103, "v_add_nc_u16");
    v_sub_u16 = vop2(39, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_u16)
        .moved(Gfx103, Vop3, 772).named(Gfx103, "v_sub_nc_u16");
    v_subrev_u16 = vop2(40, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_u16).on(Gfx103, NO);
    v_mul_lo_u16 = vop2(41, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_mul_lo_u16).moved(Gfx103, Vop3, 773);
    v_lshlrev_b16 = vop2(42, &[V1], &[B16, B16]).with(&[SDWA_DPP]).moved(Gfx103, Vop3, 788).on(Gfx11, 824);
    v_lshrrev_b16 = vop2(43, &[V1], &[B16, B16]).with(&[SDWA_DPP]).moved(Gfx103, Vop3, 775).on(Gfx11, 825);
    v_ashrrev_i16 = vop2(44, &[V1], &[B16, B16]).with(&[SDWA_DPP]).moved(Gfx103, Vop3, 776).on(Gfx11, 826);
    v_max_f16 = vop2(45, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_max_f16)
        .twin(s_max_f16).on(Gfx103, 57).on(Gfx12, 49).named(Gfx12, "v_max_num_f16");
    v_min_f16 = vop2(46, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_min_f16)
        .twin(s_min_f16).on(Gfx103, 58).on(Gfx12, 48).named(Gfx12, "v_min_num_f16");
    v_max_u16 = vop2(47, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_max_u16).moved(Gfx103, Vop3, 777);
    v_max_i16 = vop2(48, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_max_i16).moved(Gfx103, Vop3, 778);
    v_min_u16 = vop2(49, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_min_u16).moved(Gfx103, Vop3, 779);
    v_min_i16 = vop2(50, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_min_i16).moved(Gfx103, Vop3, 780);
    v_ldexp_f16 = vop2(51, &[V1], &[F16, B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).on(Gfx103, 59);
    v_add_u32 = vop2(52, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_u32).twin(s_add_i32)
        .on(Gfx103, 37).named(Gfx103, "v_add_nc_u32").since(Gfx9);
    v_sub_u32 = vop2(53, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_u32).twin(s_sub_i32)
        .on(Gfx103, 38).named(Gfx103, "v_sub_nc_u32").since(Gfx9);
    v_subrev_u32 = vop2(54, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_u32)
        .on(Gfx103, 39).named(Gfx103, "v_subrev_nc_u32").since(Gfx9);
    v_dot2c_f32_f16 = vop2(55, &[V1], &[PK_F16, PK_F16, V1]).with(&[TIED, CLAMP, OMOD, DPP, DOT]).reads(&[MODE])
        .commutes(v_dot2c_f32_f16).needs(DotAccumulate).on(Gfx103, NO);
    v_dot2c_i32_i16 = vop2(56, &[V1], &[PK_B16, PK_B16, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot2c_i32_i16)
        .needs(DotAccumulate).on(Gfx103, NO);
    v_dot4c_i32_i8 = vop2(57, &[V1], &[B32, B32, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot4c_i32_i8)
        .needs(DotAccumulate).on(Gfx103, NO);
    v_dot8c_i32_i4 = vop2(58, &[V1], &[B32, B32, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot8c_i32_i4)
        .needs(DotAccumulate).on(Gfx103, NO);
    v_fmac_f32 = vop2(59, &[V1], &[F32, F32, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_fmac_f32)
        .needs(FmacF32).on(Gfx103, 43);
    v_pk_fmac_f16 = vop2(60, &[V1], &[PK_F16, PK_F16, V1]).with(&[TIED, SHORT_ONLY]).reads(&[MODE])
        .commutes(v_pk_fmac_f16).needs(PackedFmacF16);
    v_xnor_b32 = vop2(61, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_xnor_b32).needs(Xnor).twin(s_xnor_b32)
        .on(Gfx103, 30);
    v_fmac_f16 = vop2(NO, &[V1], &[F16, F16, V1]).with(&[HALVES, TIED, CLAMP, OMOD, DPP]).reads(&[MODE])
        .commutes(v_fmac_f16).on(Gfx103, 54);

    // VOP1
    v_nop = vop1(0, &[], &[]).with(&[SIDE_EFFECT]);
    v_mov_b32 = vop1(1, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_mov_b32);
    v_readfirstlane_b32 = vop1(2, &[S1], &[V1]).with(&[SHORT_ONLY]);
    v_cvt_i32_f64 = vop1(3, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_cvt_f64_i32 = vop1(4, &[V2], &[B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_cvt_f32_i32 = vop1(5, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_cvt_f32_i32);
    v_cvt_f32_u32 = vop1(6, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_cvt_f32_u32);
    v_cvt_u32_f32 = vop1(7, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).twin(s_cvt_u32_f32);
    v_cvt_i32_f32 = vop1(8, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).twin(s_cvt_i32_f32);
    v_cvt_f16_f32 = vop1(10, &[V1], &[F32]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_cvt_f16_f32);
    v_cvt_f32_f16 = vop1(11, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_cvt_f32_f16).on(Gfx7, 11);
    v_cvt_rpi_i32_f32 = vop1(12, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE])
        .named(Gfx11, "v_cvt_nearest_i32_f32");
    v_cvt_flr_i32_f32 = vop1(13, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE])
        .named(Gfx11, "v_cvt_floor_i32_f32");
    v_cvt_off_f32_i4 = vop1(14, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]);
    v_cvt_f32_f64 = vop1(15, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_cvt_f64_f32 = vop1(16, &[V2], &[F32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_cvt_f32_ubyte0 = vop1(17, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]);
    v_cvt_f32_ubyte1 = vop1(18, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]);
    v_cvt_f32_ubyte2 = vop1(19, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]);
    v_cvt_f32_ubyte3 = vop1(20, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]);
    v_cvt_u32_f64 = vop1(21, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_cvt_f64_u32 = vop1(22, &[V2], &[B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]);
    v_trunc_f64 = vop1(23, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).since(Gfx7);
    v_ceil_f64 = vop1(24, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).since(Gfx7);
    v_rndne_f64 = vop1(25, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).since(Gfx7);
    v_floor_f64 = vop1(26, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).since(Gfx7);
    v_fract_f32 = vop1(27, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).on(Gfx103, 32);
    v_trunc_f32 = vop1(28, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_trunc_f32).on(Gfx103, 33);
    v_ceil_f32 = vop1(29, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_ceil_f32).on(Gfx103, 34);
    v_rndne_f32 = vop1(30, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_rndne_f32).on(Gfx103, 35);
    v_floor_f32 = vop1(31, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).twin(s_floor_f32).on(Gfx103, 36);
    v_exp_f32 = vop1(32, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 37);
    v_log_f32 = vop1(33, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 39);
    v_rcp_f32 = vop1(34, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 42);
    v_rcp_iflag_f32 = vop1(35, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 43);
    v_rsq_f32 = vop1(36, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 46);
    v_rcp_f64 = vop1(37, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).on(Gfx103, 47);
    v_rsq_f64 = vop1(38, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).on(Gfx103, 49);
    v_sqrt_f32 = vop1(39, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 51);
    v_sqrt_f64 = vop1(40, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).on(Gfx103, 52);
    v_sin_f32 = vop1(41, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 53);
    v_cos_f32 = vop1(42, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 54);
    v_not_b32 = vop1(43, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_not_b32).on(Gfx103, 55);
    v_bfrev_b32 = vop1(44, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_brev_b32).on(Gfx103, 56);
    v_ffbh_u32 = vop1(45, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_flbit_i32_b32)
        .on(Gfx103, 57).named(Gfx11, "v_clz_i32_u32");
    v_ffbl_b32 = vop1(46, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_ff1_i32_b32)
        .on(Gfx103, 58).named(Gfx11, "v_ctz_i32_b32");
    v_ffbh_i32 = vop1(47, &[V1], &[B32]).with(&[SDWA_DPP]).twin(s_flbit_i32).on(Gfx103, 59).named(Gfx11, "v_cls_i32");
    v_frexp_exp_i32_f64 = vop1(48, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).on(Gfx103, 60);
    v_frexp_mant_f64 = vop1(49, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).on(Gfx103, 61);
    v_fract_f64 = vop1(50, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).on(Gfx103, 62);
    v_frexp_exp_i32_f32 = vop1(51, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 63);
    v_frexp_mant_f32 = vop1(52, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).on(Gfx103, 64);
    v_clrexcp = vop1(53, &[], &[]).with(&[SHORT_ONLY, SIDE_EFFECT]).on(Gfx103, 65).on(Gfx11, NO);
    v_mov_b64 = vop1(56, &[V2], &[B64]).needs(Vector64).on(Gfx103, NO);
    v_cvt_f16_u16 = vop1(57, &[V1], &[B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).on(Gfx103, 80);
    v_cvt_f16_i16 = vop1(58, &[V1], &[B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).on(Gfx103, 81);
    v_cvt_u16_f16 = vop1(59, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 82);
    v_cvt_i16_f16 = vop1(60, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 83);
    v_rcp_f16 = vop1(61, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 84);
    v_sqrt_f16 = vop1(62, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 85);
    v_rsq_f16 = vop1(63, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 86);
    v_log_f16 = vop1(64, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 87);
    v_exp_f16 = vop1(65, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 88);
    v_frexp_mant_f16 = vop1(66, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).on(Gfx103, 89);
    v_frexp_exp_i16_f16 = vop1(67, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 90);
    v_floor_f16 = vop1(68, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_floor_f16).on(Gfx103, 91);
    v_ceil_f16 = vop1(69, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_ceil_f16).on(Gfx103, 92);
    v_trunc_f16 = vop1(70, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_trunc_f16).on(Gfx103, 93);
    v_rndne_f16 = vop1(71, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).twin(s_rndne_f16).on(Gfx103, 94);
    v_fract_f16 = vop1(72, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).on(Gfx103, 95);
    v_sin_f16 = vop1(73, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 96);
    v_cos_f16 = vop1(74, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, 97);
    v_exp_legacy_f32 = vop1(75, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, NO)
        .on(Gfx7, 70).since(Gfx7);
    v_log_legacy_f32 = vop1(76, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).on(Gfx103, NO)
        .on(Gfx7, 69).since(Gfx7);
    v_cvt_norm_i16_f16 = vop1(77, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 99)
        .since(Gfx9);
    v_cvt_norm_u16_f16 = vop1(78, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).on(Gfx103, 100)
        .since(Gfx9);
    v_sat_pk_u8_i16 = vop1(79, &[V1], &[B32]).with(&[HALVES, SDWA_DPP]).on(Gfx103, 98).since(Gfx9);
    v_swap_b32 = vop1(81, &[V1, V1], &[V1, V1]).with(&[SHORT_ONLY, SWAPS]).on(Gfx103, 101).since(Gfx9);
    v_accvgpr_mov_b32 = vop1(82, &[A1], &[A1]).with(&[SHORT_ONLY]).needs(UnifiedVgprs).on(Gfx103, NO);
    v_cvt_f32_fp8 = vop1(84, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_cvt_f32_bf8 = vop1(85, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_cvt_pk_f32_fp8 = vop1(86, &[V2], &[B32]).with(&[CLAMP, OMOD, SDWA]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_cvt_pk_f32_bf8 = vop1(87, &[V2], &[B32]).with(&[CLAMP, OMOD, SDWA]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_prng_b32 = vop1(88, &[V1], &[B32]).with(&[SDWA_DPP]).needs(ScaledConversions).on(Gfx103, NO);
    /// These swap the odd rows, or the upper half, of `a` with the other lanes of `b`. `op_sel` is `v_permlane16_b32`'s.
    v_permlane16_swap_b32 = vop1(89, &[V1, V1], &[V1, V1]).with(&[TIED, SWAPS, OP_SEL]).needs(RowSwaps).on(Gfx103, NO);
    v_permlane32_swap_b32 = vop1(90, &[V1, V1], &[V1, V1]).with(&[TIED, SWAPS, OP_SEL]).needs(RowSwaps).on(Gfx103, NO);
    v_cvt_f32_bf16 = vop1(91, &[V1], &[V1]).reads(&[MODE]).needs(PackedNarrowing).on(Gfx103, NO);
    // gfx12 has no SDWA, and picks the part to convert with `op_sel`.
    v_cvt_f32_fp8_part = vop1(NO, &[V1], &[B32]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx12, 108)
        .named(Gfx12, "v_cvt_f32_fp8");
    v_cvt_f32_bf8_part = vop1(NO, &[V1], &[B32]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx12, 109)
        .named(Gfx12, "v_cvt_f32_bf8");
    v_cvt_pk_f32_fp8_part = vop1(NO, &[V2], &[V1]).with(&[HALVES, OP_SEL]).reads(&[MODE]).on(Gfx12, 110)
        .named(Gfx12, "v_cvt_pk_f32_fp8");
    v_cvt_pk_f32_bf8_part = vop1(NO, &[V2], &[V1]).with(&[HALVES, OP_SEL]).reads(&[MODE]).on(Gfx12, 111)
        .named(Gfx12, "v_cvt_pk_f32_bf8");
    v_mov_b16 = vop1(NO, &[V1], &[B16]).with(&[HALVES]).needs(NamedHalves).on(Gfx11, 28);
    v_not_b16 = vop1(NO, &[V1], &[B16]).with(&[HALVES]).needs(NamedHalves).on(Gfx11, 105);
    v_permlane64_b32 = vop1(NO, &[V1], &[V1]).with(&[SHORT_ONLY]).on(Gfx11, 103);

    // VOP3
    v_mad_legacy_f32 = vop3(448, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_mad_legacy_f32).needs(MadF32).on(Gfx103, 320);
    v_mad_f32 = vop3(449, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_mad_f32)
        .needs(MadF32).on(Gfx103, 321);
    v_mad_i32_i24 = vop3(450, &[V1], &[B32, B32, B32]).with(&[CLAMP]).commutes(v_mad_i32_i24)
        .on(Gfx103, 322).on(Gfx11, 522);
    v_mad_u32_u24 = vop3(451, &[V1], &[B32, B32, B32]).with(&[CLAMP]).commutes(v_mad_u32_u24)
        .on(Gfx103, 323).on(Gfx11, 523);
    v_cubeid_f32 = vop3(452, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 324).on(Gfx11, 524);
    v_cubesc_f32 = vop3(453, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 325).on(Gfx11, 525);
    v_cubetc_f32 = vop3(454, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 326).on(Gfx11, 526);
    v_cubema_f32 = vop3(455, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 327).on(Gfx11, 527);
    v_bfe_u32 = vop3(456, &[V1], &[B32, B32, B32]).on(Gfx103, 328).on(Gfx11, 528);
    v_bfe_i32 = vop3(457, &[V1], &[B32, B32, B32]).on(Gfx103, 329).on(Gfx11, 529);
    v_bfi_b32 = vop3(458, &[V1], &[B32, B32, B32]).on(Gfx103, 330).on(Gfx11, 530);
    v_fma_f32 = vop3(459, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_fma_f32)
        .twin(s_fmac_f32).on(Gfx103, 331).on(Gfx11, 531);
    v_fma_f64 = vop3(460, &[V2], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_fma_f64)
        .on(Gfx103, 332).on(Gfx11, 532);
    v_lerp_u8 = vop3(461, &[V1], &[B32, B32, B32]).on(Gfx103, 333).on(Gfx11, 533);
    v_alignbit_b32 = vop3(462, &[V1], &[B32, B32, B32]).on(Gfx103, 334).on(Gfx11, 534);
    v_alignbyte_b32 = vop3(463, &[V1], &[B32, B32, B32]).on(Gfx103, 335).on(Gfx11, 535);
    v_min3_f32 = vop3(464, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_min3_f32)
        .on(Gfx103, 337).on(Gfx11, 537).on(Gfx12, 553).named(Gfx12, "v_min3_num_f32");
    v_min3_i32 = vop3(465, &[V1], &[B32, B32, B32]).commutes(v_min3_i32).on(Gfx103, 338).on(Gfx11, 538);
    v_min3_u32 = vop3(466, &[V1], &[B32, B32, B32]).commutes(v_min3_u32).on(Gfx103, 339).on(Gfx11, 539);
    v_max3_f32 = vop3(467, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_max3_f32)
        .on(Gfx103, 340).on(Gfx11, 540).on(Gfx12, 554).named(Gfx12, "v_max3_num_f32");
    v_max3_i32 = vop3(468, &[V1], &[B32, B32, B32]).commutes(v_max3_i32).on(Gfx103, 341).on(Gfx11, 541);
    v_max3_u32 = vop3(469, &[V1], &[B32, B32, B32]).commutes(v_max3_u32).on(Gfx103, 342).on(Gfx11, 542);
    v_med3_f32 = vop3(470, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).on(Gfx103, 343).on(Gfx11, 543)
        .on(Gfx12, 561).named(Gfx12, "v_med3_num_f32");
    v_med3_i32 = vop3(471, &[V1], &[B32, B32, B32]).on(Gfx103, 344).on(Gfx11, 544);
    v_med3_u32 = vop3(472, &[V1], &[B32, B32, B32]).on(Gfx103, 345).on(Gfx11, 545);
    v_sad_u8 = vop3(473, &[V1], &[B32, B32, B32]).with(&[CLAMP]).on(Gfx103, 346).on(Gfx11, 546);
    v_sad_hi_u8 = vop3(474, &[V1], &[B32, B32, B32]).with(&[CLAMP]).on(Gfx103, 347).on(Gfx11, 547);
    v_sad_u16 = vop3(475, &[V1], &[B32, B32, B32]).with(&[CLAMP]).on(Gfx103, 348).on(Gfx11, 548);
    v_sad_u32 = vop3(476, &[V1], &[B32, B32, B32]).with(&[CLAMP]).on(Gfx103, 349).on(Gfx11, 549);
    v_cvt_pk_u8_f32 = vop3(477, &[V1], &[F32, B32, B32]).with(&[CLAMP]).reads(&[MODE]).on(Gfx103, 350).on(Gfx11, 550);
    v_div_fixup_f32 = vop3(478, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 351).on(Gfx11, 551);
    v_div_fixup_f64 = vop3(479, &[V2], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE])
        .on(Gfx103, 352).on(Gfx11, 552);
    v_div_scale_f32 = vop3(480, &[V1, MASK], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .on(Gfx103, 365).on(Gfx11, 764);
    v_div_scale_f64 = vop3(481, &[V2, MASK], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE])
        .on(Gfx103, 366).on(Gfx11, 765);
    v_div_fmas_f32 = vop3(482, &[V1], &[F32, F32, F32, MASK]).with(&[CLAMP, OMOD]).reads(&[VCC, MODE])
        .on(Gfx103, 367).on(Gfx11, 567);
    v_div_fmas_f64 = vop3(483, &[V2], &[F64, F64, F64, MASK]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[VCC, MODE])
        .on(Gfx103, 368).on(Gfx11, 568);
    v_msad_u8 = vop3(484, &[V1], &[B32, B32, B32]).with(&[CLAMP]).on(Gfx103, 369).on(Gfx11, 569);
    v_qsad_pk_u16_u8 = vop3(485, &[V2], &[B64, B32, B64]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE])
        .on(Gfx103, 370).on(Gfx11, 570).since(Gfx7);
    v_mqsad_pk_u16_u8 = vop3(486, &[V2], &[B64, B32, B64]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE])
        .on(Gfx103, 371).on(Gfx11, 571);
    v_mqsad_u32_u8 = vop3(487, &[V4], &[B64, B32, V4]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE])
        .on(Gfx103, 373).on(Gfx11, 573).since(Gfx7);
    v_mad_u64_u32 = vop3(488, &[V2, MASK], &[B32, B32, B64]).with(&[CLAMP, QUARTER_RATE]).commutes(v_mad_u64_u32)
        .on(Gfx103, 374).on(Gfx11, 766).named(Gfx12, "v_mad_co_u64_u32").since(Gfx7);
    v_mad_i64_i32 = vop3(489, &[V2, MASK], &[B32, B32, B64]).with(&[CLAMP, QUARTER_RATE]).commutes(v_mad_i64_i32)
        .on(Gfx103, 375).on(Gfx11, 767).named(Gfx12, "v_mad_co_i64_i32").since(Gfx7);
    v_mad_legacy_f16 = vop3(490, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_mad_legacy_f16).on(Gfx103, NO).since(Gfx9);
    v_mad_legacy_u16 = vop3(491, &[V1], &[B16, B16, B16]).with(&[CLAMP]).commutes(v_mad_legacy_u16).on(Gfx103, NO)
        .since(Gfx9);
    v_mad_legacy_i16 = vop3(492, &[V1], &[B16, B16, B16]).with(&[CLAMP]).commutes(v_mad_legacy_i16).on(Gfx103, NO)
        .since(Gfx9);
    v_perm_b32 = vop3(493, &[V1], &[B32, B32, B32]).on(Gfx103, 836).on(Gfx11, 580).since(Gfx8);
    v_fma_legacy_f16 = vop3(494, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_fma_legacy_f16).on(Gfx103, NO).since(Gfx9);
    v_div_fixup_legacy_f16 = vop3(495, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE]).on(Gfx103, NO)
        .since(Gfx9);
    v_cvt_pkaccum_u8_f32 = vop3(496, &[V1], &[F32, B32, V1]).with(&[TIED, CLAMP]).reads(&[MODE]).on(Gfx103, NO)
        .moved(Gfx7, Vop2, 44);
    v_mad_u32_u16 = vop3(497, &[V1], &[B16, B16, B32]).with(&[CLAMP, OP_SEL]).commutes(v_mad_u32_u16)
        .on(Gfx103, 883).on(Gfx11, 601).since(Gfx9);
    v_mad_i32_i16 = vop3(498, &[V1], &[B16, B16, B32]).with(&[CLAMP, OP_SEL]).commutes(v_mad_i32_i16)
        .on(Gfx103, 885).on(Gfx11, 602).since(Gfx9);
    v_xad_u32 = vop3(499, &[V1], &[B32, B32, B32]).commutes(v_xad_u32).on(Gfx103, 837).on(Gfx11, 581).since(Gfx9);
    v_min3_f16 = vop3(500, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_min3_f16)
        .on(Gfx103, 849).on(Gfx11, 585).on(Gfx12, 555).named(Gfx12, "v_min3_num_f16").since(Gfx9);
    v_min3_i16 = vop3(501, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_min3_i16)
        .on(Gfx103, 850).on(Gfx11, 586).since(Gfx9);
    v_min3_u16 = vop3(502, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_min3_u16)
        .on(Gfx103, 851).on(Gfx11, 587).since(Gfx9);
    v_max3_f16 = vop3(503, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_max3_f16)
        .on(Gfx103, 852).on(Gfx11, 588).on(Gfx12, 556).named(Gfx12, "v_max3_num_f16").since(Gfx9);
    v_max3_i16 = vop3(504, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_max3_i16)
        .on(Gfx103, 853).on(Gfx11, 589).since(Gfx9);
    v_max3_u16 = vop3(505, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_max3_u16)
        .on(Gfx103, 854).on(Gfx11, 590).since(Gfx9);
    v_med3_f16 = vop3(506, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE])
        .on(Gfx103, 855).on(Gfx11, 591).on(Gfx12, 562).named(Gfx12, "v_med3_num_f16").since(Gfx9);
    v_med3_i16 = vop3(507, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).on(Gfx103, 856).on(Gfx11, 592).since(Gfx9);
    v_med3_u16 = vop3(508, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).on(Gfx103, 857).on(Gfx11, 593).since(Gfx9);
    v_lshl_add_u32 = vop3(509, &[V1], &[B32, B32, B32]).on(Gfx103, 838).on(Gfx11, 582).since(Gfx9);
    v_add_lshl_u32 = vop3(510, &[V1], &[B32, B32, B32]).commutes(v_add_lshl_u32).on(Gfx103, 839).on(Gfx11, 583)
        .since(Gfx9);
    v_add3_u32 = vop3(511, &[V1], &[B32, B32, B32]).commutes(v_add3_u32).on(Gfx103, 877).on(Gfx11, 597).since(Gfx9);
    v_lshl_or_b32 = vop3(512, &[V1], &[B32, B32, B32]).on(Gfx103, 879).on(Gfx11, 598).since(Gfx9);
    v_and_or_b32 = vop3(513, &[V1], &[B32, B32, B32]).commutes(v_and_or_b32).on(Gfx103, 881).on(Gfx11, 599).since(Gfx9);
    v_or3_b32 = vop3(514, &[V1], &[B32, B32, B32]).commutes(v_or3_b32).on(Gfx103, 882).on(Gfx11, 600).since(Gfx9);
    v_mad_f16 = vop3(515, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_mad_f16)
        .on(Gfx103, NO).on(Gfx8, 490);
    v_mad_u16 = vop3(516, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_mad_u16)
        .on(Gfx103, 832).on(Gfx11, 577).on(Gfx8, 491);
    v_mad_i16 = vop3(517, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_mad_i16)
        .on(Gfx103, 862).on(Gfx11, 595).on(Gfx8, 492);
    v_fma_f16 = vop3(518, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_fma_f16)
        .twin(s_fmac_f16).on(Gfx103, 843).on(Gfx11, 584).on(Gfx8, 494);
    v_div_fixup_f16 = vop3(519, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE])
        .on(Gfx103, 863).on(Gfx11, 596).on(Gfx8, 495);
    v_lshl_add_u64 = vop3(520, &[V2], &[B64, B32, B64]).needs(Vector64).on(Gfx103, NO);
    v_bitop3_b16 = vop3(563, &[V1], &[B16, B16, B16]).with(&[TRUTH_TABLE]).needs(Bitop3).on(Gfx103, NO);
    v_bitop3_b32 = vop3(564, &[V1], &[B32, B32, B32]).with(&[TRUTH_TABLE]).needs(Bitop3).on(Gfx103, NO);
    v_ashr_pk_i8_i32 = vop3(613, &[V1], &[B32, B32, B32]).with(&[OP_SEL]).needs(PackedNarrowing).on(Gfx103, NO);
    v_ashr_pk_u8_i32 = vop3(614, &[V1], &[B32, B32, B32]).with(&[OP_SEL]).needs(PackedNarrowing).on(Gfx103, NO);
    v_cvt_pk_f16_f32 = vop3(615, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).needs(PackedNarrowing)
        .on(Gfx103, NO);
    v_cvt_pk_bf16_f32 = vop3(616, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).needs(PackedNarrowing)
        .on(Gfx103, NO);
    v_add_f64 = vop3(640, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_add_f64)
        .on(Gfx103, 356).on(Gfx11, 807).moved(Gfx12, Vop2, 2);
    v_mul_f64 = vop3(641, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_mul_f64)
        .on(Gfx103, 357).on(Gfx11, 808).moved(Gfx12, Vop2, 6);
    v_min_f64 = vop3(642, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_min_f64)
        .on(Gfx103, 358).on(Gfx11, 809).moved(Gfx12, Vop2, 13).named(Gfx12, "v_min_num_f64");
    v_max_f64 = vop3(643, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_max_f64)
        .on(Gfx103, 359).on(Gfx11, 810).moved(Gfx12, Vop2, 14).named(Gfx12, "v_max_num_f64");
    v_ldexp_f64 = vop3(644, &[V2], &[F64, B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE])
        .on(Gfx103, 360).on(Gfx11, 811);
    v_mul_lo_u32 = vop3(645, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_lo_u32).twin(s_mul_i32)
        .on(Gfx103, 361).on(Gfx11, 812);
    v_mul_hi_u32 = vop3(646, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_hi_u32).twin(s_mul_hi_u32)
        .on(Gfx103, 362).on(Gfx11, 813);
    v_mul_hi_i32 = vop3(647, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_hi_i32).twin(s_mul_hi_i32)
        .on(Gfx103, 364).on(Gfx11, 814);
    v_ldexp_f32 = vop3(648, &[V1], &[F32, B32]).with(&[CLAMP, OMOD]).reads(&[MODE]).on(Gfx103, 866).on(Gfx11, 796)
        .moved(Gfx7, Vop2, 43);
    v_readlane_b32 = vop3(649, &[S1], &[V1, SMALL]).with(&[IGNORES_EXEC]).on(Gfx103, 864).moved(Gfx7, Vop2, 1);
    v_writelane_b32 = vop3(650, &[V1], &[SMALL, SMALL, V1]).with(&[TIED, IGNORES_EXEC]).on(Gfx103, 865)
        .moved(Gfx7, Vop2, 2);
    v_bcnt_u32_b32 = vop3(651, &[V1], &[B32, B32]).on(Gfx103, 868).on(Gfx11, 798).moved(Gfx7, Vop2, 34);
    v_mbcnt_lo_u32_b32 = vop3(652, &[V1], &[B32, B32]).on(Gfx103, 869).on(Gfx11, 799).moved(Gfx7, Vop2, 35);
    v_mbcnt_hi_u32_b32 = vop3(653, &[V1], &[B32, B32]).on(Gfx103, 870).on(Gfx11, 800).moved(Gfx7, Vop2, 36);
    v_lshlrev_b64 = vop3(655, &[V2], &[B32, B64]).on(Gfx103, 767).on(Gfx11, 828).moved(Gfx12, Vop2, 31).since(Gfx8);
    v_lshrrev_b64 = vop3(656, &[V2], &[B32, B64]).on(Gfx103, 768).on(Gfx11, 829).since(Gfx8);
    v_ashrrev_i64 = vop3(657, &[V2], &[B32, B64]).on(Gfx103, 769).on(Gfx11, 830).since(Gfx8);
    v_lshl_b64 = vop3(NO, &[V2], &[B64, B32]).on(Gfx7, 353);
    v_lshr_b64 = vop3(NO, &[V2], &[B64, B32]).on(Gfx7, 354);
    v_ashr_i64 = vop3(NO, &[V2], &[B64, B32]).on(Gfx7, 355);
    v_trig_preop_f64 = vop3(658, &[V2], &[F64, B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE])
        .on(Gfx103, 372).on(Gfx11, 815);
    v_bfm_b32 = vop3(659, &[V1], &[B32, B32]).twin(s_bfm_b32).on(Gfx103, 867).on(Gfx11, 797).moved(Gfx7, Vop2, 30);
    v_cvt_pknorm_i16_f32 = vop3(660, &[V1], &[F32, F32]).with(&[CLAMP]).reads(&[MODE])
        .on(Gfx103, 872).on(Gfx11, 801).named(Gfx11, "v_cvt_pk_norm_i16_f32").moved(Gfx7, Vop2, 45);
    v_cvt_pknorm_u16_f32 = vop3(661, &[V1], &[F32, F32]).with(&[CLAMP]).reads(&[MODE])
        .on(Gfx103, 873).on(Gfx11, 802).named(Gfx11, "v_cvt_pk_norm_u16_f32").moved(Gfx7, Vop2, 46);
    v_cvt_pkrtz_f16_f32 = vop3(662, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .twin(s_cvt_pk_rtz_f16_f32).moved(Gfx103, Vop2, 47).named(Gfx11, "v_cvt_pk_rtz_f16_f32");
    v_cvt_pk_u16_u32 = vop3(663, &[V1], &[B32, B32]).on(Gfx103, 874).on(Gfx11, 803).moved(Gfx7, Vop2, 48);
    v_cvt_pk_i16_i32 = vop3(664, &[V1], &[B32, B32]).on(Gfx103, 875).on(Gfx11, 804).moved(Gfx7, Vop2, 49);
    v_cvt_pknorm_i16_f16 = vop3(665, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .on(Gfx103, 786).named(Gfx11, "v_cvt_pk_norm_i16_f16").since(Gfx9);
    v_cvt_pknorm_u16_f16 = vop3(666, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .on(Gfx103, 787).named(Gfx11, "v_cvt_pk_norm_u16_f16").since(Gfx9);
    v_add_i32 = vop3(668, &[V1], &[B32, B32]).with(&[CLAMP]).commutes(v_add_i32)
        .on(Gfx103, 895).named(Gfx103, "v_add_nc_i32").on(Gfx11, 806).since(Gfx9);
    v_sub_i32 = vop3(669, &[V1], &[B32, B32]).with(&[CLAMP])
        .on(Gfx103, 886).named(Gfx103, "v_sub_nc_i32").on(Gfx11, 805).since(Gfx9);
    v_add_i16 = vop3(670, &[V1], &[B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_add_i16)
        .on(Gfx103, 781).named(Gfx103, "v_add_nc_i16").since(Gfx9);
    v_sub_i16 = vop3(671, &[V1], &[B16, B16]).with(&[CLAMP, OP_SEL]).on(Gfx103, 782).named(Gfx103, "v_sub_nc_i16")
        .since(Gfx9);
    v_pack_b32_f16 = vop3(672, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).on(Gfx103, 785).since(Gfx9);
    v_cvt_pk_fp8_f32 = vop3(674, &[V1], &[F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO)
        .on(Gfx12, 873);
    v_cvt_pk_bf8_f32 = vop3(675, &[V1], &[F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO)
        .on(Gfx12, 874);
    v_cvt_sr_fp8_f32 = vop3(676, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_cvt_sr_bf8_f32 = vop3(677, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8).on(Gfx103, NO);
    v_cvt_sr_f16_f32 = vop3(678, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(PackedNarrowing)
        .on(Gfx103, NO);
    v_cvt_sr_bf16_f32 = vop3(679, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(PackedNarrowing)
        .on(Gfx103, NO);
    v_cvt_sr_fp8_f32_part = vop3(NO, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).on(Gfx12, 875)
        .named(Gfx12, "v_cvt_sr_fp8_f32");
    v_cvt_sr_bf8_f32_part = vop3(NO, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).on(Gfx12, 876)
        .named(Gfx12, "v_cvt_sr_bf8_f32");
    v_fma_legacy_f32 = vop3(NO, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_fma_legacy_f32)
        .on(Gfx103, 320).on(Gfx11, 521).named(Gfx11, "v_fma_dx9_zero_f32").needs(FmaLegacy);
    v_and_b16 = vop3(NO, &[V1], &[B16, B16]).needs(NamedHalves).on(Gfx11, 866);
    v_or_b16 = vop3(NO, &[V1], &[B16, B16]).needs(NamedHalves).on(Gfx11, 867);
    v_xor_b16 = vop3(NO, &[V1], &[B16, B16]).needs(NamedHalves).on(Gfx11, 868);
    v_xor3_b32 = vop3(NO, &[V1], &[B32, B32, B32]).commutes(v_xor3_b32).on(Gfx103, 376).on(Gfx11, 576);
    /// Bit 0 of `op_sel` reads inactive lanes too, and bit 1 reads zero from them.
    v_permlane16_b32 = vop3(NO, &[V1], &[V1, SRC32, SRC32, V1]).with(&[TIED, OP_SEL]).on(Gfx103, 887).on(Gfx11, 603);
    v_permlanex16_b32 = vop3(NO, &[V1], &[V1, SRC32, SRC32, V1]).with(&[TIED, OP_SEL]).on(Gfx103, 888).on(Gfx11, 604);
    v_permlane16_var_b32 = vop3(NO, &[V1], &[V1, V1, V1]).with(&[TIED, OP_SEL]).on(Gfx12, 783);
    v_permlanex16_var_b32 = vop3(NO, &[V1], &[V1, V1, V1]).with(&[TIED, OP_SEL]).on(Gfx12, 784);
    v_minimum3_f32 = vop3(680, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).needs(Minimum3)
        .on(Gfx103, NO).on(Gfx12, 557);
    v_maximum3_f32 = vop3(681, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).needs(Minimum3)
        .on(Gfx103, NO).on(Gfx12, 558);
    v_minimum3_f16 = vop3(NO, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).on(Gfx12, 559);
    v_maximum3_f16 = vop3(NO, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).on(Gfx12, 560);
    v_minimum_f16 = vop3(NO, &[V1], &[F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_minimum_f16)
        .on(Gfx12, 871).twin(s_minimum_f16);
    v_maximum_f16 = vop3(NO, &[V1], &[F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_maximum_f16)
        .on(Gfx12, 872).twin(s_maximum_f16);
    v_minimum_f32 = vop3(NO, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_minimum_f32)
        .on(Gfx12, 869).twin(s_minimum_f32);
    v_maximum_f32 = vop3(NO, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_maximum_f32)
        .on(Gfx12, 870).twin(s_maximum_f32);
    v_minimum_f64 = vop3(NO, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_minimum_f64)
        .on(Gfx12, 833);
    v_maximum_f64 = vop3(NO, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_maximum_f64)
        .on(Gfx12, 834);

    // VOP3P
    v_pk_mad_i16 = vop3p(0, &[V1], &[PK_B16, PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mad_i16);
    v_pk_mul_lo_u16 = vop3p(1, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mul_lo_u16);
    v_pk_add_i16 = vop3p(2, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_add_i16);
    v_pk_sub_i16 = vop3p(3, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]);
    v_pk_lshlrev_b16 = vop3p(4, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]);
    v_pk_lshrrev_b16 = vop3p(5, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]);
    v_pk_ashrrev_i16 = vop3p(6, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]);
    v_pk_max_i16 = vop3p(7, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_max_i16);
    v_pk_min_i16 = vop3p(8, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_min_i16);
    v_pk_mad_u16 = vop3p(9, &[V1], &[PK_B16, PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mad_u16);
    v_pk_add_u16 = vop3p(10, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_add_u16);
    v_pk_sub_u16 = vop3p(11, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]);
    v_pk_max_u16 = vop3p(12, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_max_u16);
    v_pk_min_u16 = vop3p(13, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_min_u16);
    v_pk_fma_f16 = vop3p(14, &[V1], &[PK_F16, PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_fma_f16);
    v_pk_add_f16 = vop3p(15, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_add_f16);
    v_pk_mul_f16 = vop3p(16, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_mul_f16);
    v_pk_min_f16 = vop3p(17, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_min_f16)
        .on(Gfx12, 27).named(Gfx12, "v_pk_min_num_f16");
    v_pk_max_f16 = vop3p(18, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_max_f16)
        .on(Gfx12, 28).named(Gfx12, "v_pk_max_num_f16");
    v_pk_minimum3_f16 = vop3p(27, &[V1], &[PK_F16, PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .needs(Minimum3).on(Gfx103, NO);
    v_pk_maximum3_f16 = vop3p(28, &[V1], &[PK_F16, PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .needs(Minimum3).on(Gfx103, NO);
    v_pk_minimum_f16 = vop3p(NO, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_minimum_f16).on(Gfx12, 29);
    v_pk_maximum_f16 = vop3p(NO, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_maximum_f16).on(Gfx12, 30);
    v_dot4_f32_fp8_bf8 = vop3p(NO, &[V1], &[B32, B32, F32]).with(&[DOT]).reads(&[MODE]).on(Gfx12, 36);
    v_dot4_f32_bf8_fp8 = vop3p(NO, &[V1], &[B32, B32, F32]).with(&[DOT]).reads(&[MODE]).on(Gfx12, 37);
    v_dot4_f32_fp8_fp8 = vop3p(NO, &[V1], &[B32, B32, F32]).with(&[DOT]).reads(&[MODE]).on(Gfx12, 38);
    v_dot4_f32_bf8_bf8 = vop3p(NO, &[V1], &[B32, B32, F32]).with(&[DOT]).reads(&[MODE]).on(Gfx12, 39);
    v_mad_mix_f32 = vop3p(32, &[V1], &[F16, F16, F16]).with(&[CLAMP, OP_SEL, MIX]).reads(&[MODE]).needs(MadMix)
        .on(Gfx103, NO);
    v_fma_mix_f32 = vop3p(32, &[V1], &[F16, F16, F16]).with(&[CLAMP, OP_SEL, MIX]).reads(&[MODE]).needs(FmaMix);
    v_mad_mixlo_f16 = vop3p(33, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(MadMix).on(Gfx103, NO);
    v_fma_mixlo_f16 = vop3p(33, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(FmaMix);
    v_mad_mixhi_f16 = vop3p(34, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(MadMix).on(Gfx103, NO);
    v_fma_mixhi_f16 = vop3p(34, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(FmaMix);
    v_dot2_f32_f16 = vop3p(35, &[V1], &[PK_F16, PK_F16, F32]).with(&[CLAMP, OP_SEL, DOT]).reads(&[MODE]).needs(Dot)
        .on(Gfx103, 19);
    v_dot2_i32_i16 = vop3p(38, &[V1], &[PK_B16, PK_B16, B32]).with(&[CLAMP, OP_SEL, DOT]).needs(Dot)
        .on(Gfx103, 20).on(Gfx11, NO);
    v_dot2_u32_u16 = vop3p(39, &[V1], &[PK_B16, PK_B16, B32]).with(&[CLAMP, OP_SEL, DOT]).needs(Dot)
        .on(Gfx103, 21).on(Gfx11, NO);
    v_dot4_i32_i8 = vop3p(40, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).on(Gfx103, 22).on(Gfx11, NO);
    v_dot4_u32_u8 = vop3p(41, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).on(Gfx103, 23);
    v_dot8_i32_i4 = vop3p(42, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).on(Gfx103, 24).on(Gfx11, NO);
    v_dot8_u32_u4 = vop3p(43, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).on(Gfx103, 25);
    v_pk_fma_f32 = vop3p(48, &[V2], &[PK_F32, PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_fma_f32).needs(PackedF32).on(Gfx103, NO);
    v_pk_mul_f32 = vop3p(49, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_mul_f32)
        .needs(PackedF32).on(Gfx103, NO);
    v_pk_add_f32 = vop3p(50, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_add_f32)
        .needs(PackedF32).on(Gfx103, NO);
    v_pk_mov_b32 = vop3p(51, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).needs(PackedF32).on(Gfx103, NO);
    v_accvgpr_read_b32 = vop3p(88, &[V1], &[A1]).needs(Mfma).on(Gfx103, NO);
    v_accvgpr_write_b32 = vop3p(89, &[A1], &[ACC_SOURCE]).needs(Mfma).on(Gfx103, NO);
    v_dot2_f32_bf16 = vop3p(26, &[V1], &[V1, V1, F32]).with(&[CLAMP, OP_SEL, DOT]).reads(&[MODE]).needs(DotBf16);
    v_dot4_i32_iu8 = vop3p(NO, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT, SIGNS]).on(Gfx11, 22);
    v_dot8_i32_iu4 = vop3p(NO, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT, SIGNS]).on(Gfx11, 24);
}
