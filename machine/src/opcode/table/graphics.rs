//! Image accesses, exports and interpolation.

subject! {
    graphics_rows:

    // MIMG
    image_load = mimg(0, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_load_mip = mimg(1, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_load_pck = mimg(2, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_load_pck_sgn = mimg(3, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_load_mip_pck = mimg(4, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_load_mip_pck_sgn = mimg(5, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images);
    image_store = mimg(8, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).on(Gfx11, 6);
    image_store_mip = mimg(9, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).on(Gfx11, 7);
    image_store_pck = mimg(10, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).on(Gfx11, 8);
    image_store_mip_pck = mimg(11, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).on(Gfx11, 9);
    image_get_resinfo = mimg(14, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).on(Gfx11, 23);
    image_atomic_swap = mimg(16, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx103, 15).on(Gfx11, 10);
    image_atomic_cmpswap = mimg(17, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images)
        .on(Gfx103, 16).on(Gfx11, 11);
    image_atomic_add = mimg(18, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx103, 17).on(Gfx11, 12)
        .named(Gfx12, "image_atomic_add_uint");
    image_atomic_sub = mimg(19, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx103, 18).on(Gfx11, 13)
        .named(Gfx12, "image_atomic_sub_uint");
    image_atomic_smin = mimg(20, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 14)
        .named(Gfx12, "image_atomic_min_int");
    image_atomic_umin = mimg(21, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 15)
        .named(Gfx12, "image_atomic_min_uint");
    image_atomic_smax = mimg(22, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 16)
        .named(Gfx12, "image_atomic_max_int");
    image_atomic_umax = mimg(23, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 17)
        .named(Gfx12, "image_atomic_max_uint");
    image_atomic_and = mimg(24, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 18);
    image_atomic_or = mimg(25, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 19);
    image_atomic_xor = mimg(26, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 20);
    image_atomic_inc = mimg(27, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 21)
        .named(Gfx12, "image_atomic_inc_uint");
    image_atomic_dec = mimg(28, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).on(Gfx11, 22)
        .named(Gfx12, "image_atomic_dec_uint");
    image_sample = mimg(32, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Images).on(Gfx11, 27);
    image_sample_cl = mimg(33, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 64);
    image_sample_d = mimg(34, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 28);
    image_sample_d_cl = mimg(35, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 65);
    image_sample_l = mimg(36, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 29);
    image_sample_b = mimg(37, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 30);
    image_sample_b_cl = mimg(38, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 66);
    image_sample_lz = mimg(39, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 31);
    image_sample_c = mimg(40, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 32);
    image_sample_c_cl = mimg(41, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 67);
    image_sample_c_d = mimg(42, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 33);
    image_sample_c_d_cl = mimg(43, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 68);
    image_sample_c_l = mimg(44, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 34);
    image_sample_c_b = mimg(45, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 35);
    image_sample_c_b_cl = mimg(46, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 69);
    image_sample_c_lz = mimg(47, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 36);
    image_sample_o = mimg(48, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 37);
    image_sample_cl_o = mimg(49, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 70);
    image_sample_d_o = mimg(50, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 38);
    image_sample_d_cl_o = mimg(51, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 71);
    image_sample_l_o = mimg(52, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 39);
    image_sample_b_o = mimg(53, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 40);
    image_sample_b_cl_o = mimg(54, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 72);
    image_sample_lz_o = mimg(55, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 41);
    image_sample_c_o = mimg(56, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 42);
    image_sample_c_cl_o = mimg(57, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 73);
    image_sample_c_d_o = mimg(58, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 43);
    image_sample_c_d_cl_o = mimg(59, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 74);
    image_sample_c_l_o = mimg(60, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 44);
    image_sample_c_b_o = mimg(61, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 45);
    image_sample_c_b_cl_o = mimg(62, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 75);
    image_sample_c_lz_o = mimg(63, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 46);
    image_gather4 = mimg(64, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 47);
    image_gather4_cl = mimg(65, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 96);
    image_gather4h = mimg(66, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx103, 97).on(Gfx11, 144).since(Gfx9);
    image_gather4_l = mimg(68, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 48);
    image_gather4_b = mimg(69, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 49);
    image_gather4_b_cl = mimg(70, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 97);
    image_gather4_lz = mimg(71, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 50);
    image_gather4_c = mimg(72, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 51);
    image_gather4_c_cl = mimg(73, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 98);
    image_gather4_c_l = mimg(76, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 99);
    image_gather4_c_b = mimg(77, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 100);
    image_gather4_c_b_cl = mimg(78, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx11, 101);
    image_gather4_c_lz = mimg(79, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 52);
    image_gather4_o = mimg(80, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 53);
    image_gather4_cl_o = mimg(81, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_l_o = mimg(84, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_b_o = mimg(85, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_b_cl_o = mimg(86, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx11, NO);
    image_gather4_lz_o = mimg(87, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, 54);
    image_gather4_c_o = mimg(88, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_c_cl_o = mimg(89, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx11, NO);
    image_gather4_c_l_o = mimg(92, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_c_b_o = mimg(93, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).on(Gfx11, NO);
    image_gather4_c_b_cl_o = mimg(94, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx11, NO);
    image_gather4_c_lz_o = mimg(95, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .on(Gfx11, 55);
    image_get_lod = mimg(96, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, 56);
    image_sample_cd = mimg(104, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_cd_cl = mimg(105, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_c_cd = mimg(106, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_c_cd_cl = mimg(107, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_cd_o = mimg(108, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_cd_cl_o = mimg(109, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_c_cd_o = mimg(110, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_c_cd_cl_o = mimg(111, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).on(Gfx11, NO);
    image_sample_d_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 162).on(Gfx11, 57);
    image_sample_d_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 163).on(Gfx11, 95);
    image_sample_c_d_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 170).on(Gfx11, 58);
    image_sample_c_d_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 171).on(Gfx11, 84);
    image_sample_d_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 178).on(Gfx11, 59);
    image_sample_d_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 179).on(Gfx11, 85);
    image_sample_c_d_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 186).on(Gfx11, 60);
    image_sample_c_d_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 187).on(Gfx11, 86);
    image_sample_cd_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 232).on(Gfx11, NO);
    image_sample_cd_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 233).on(Gfx11, NO);
    image_sample_c_cd_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 234).on(Gfx11, NO);
    image_sample_c_cd_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 235).on(Gfx11, NO);
    image_sample_cd_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 236).on(Gfx11, NO);
    image_sample_cd_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 237).on(Gfx11, NO);
    image_sample_c_cd_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 238).on(Gfx11, NO);
    image_sample_c_cd_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).on(Gfx103, 239).on(Gfx11, NO);
    image_atomic_fmin = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).on(Gfx103, 30).on(Gfx11, NO)
        .on(Gfx12, 132).named(Gfx12, "image_atomic_min_flt").on(Gfx7, 30);
    image_atomic_fmax = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).on(Gfx103, 31).on(Gfx11, NO)
        .on(Gfx12, 133).named(Gfx12, "image_atomic_max_flt").on(Gfx7, 31);
    image_atomic_add_flt = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).on(Gfx12, 131);
    image_atomic_pk_add_f16 = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).on(Gfx12, 134);
    image_atomic_pk_add_bf16 = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).on(Gfx12, 135);
    image_bvh_intersect_ray = mimg(NO, &[V1], &[V1, S4, NONE]).with(&[LOADS, TRACES_RAY]).needs(RayTracing)
        .on(Gfx103, 230).on(Gfx11, 25);
    image_bvh64_intersect_ray = mimg(NO, &[V1], &[V1, S4, NONE]).with(&[LOADS, TRACES_RAY]).needs(RayTracing)
        .on(Gfx103, 231).on(Gfx11, 26);

    // Exports
    exp = export(0, &[], &[V1.or_off(), V1.or_off(), V1.or_off(), V1.or_off()]).with(&[SIDE_EFFECT]).needs(Graphics)
        .named(Gfx12, "export");

    // Interpolation from LDS
    v_interp_p1_f32 = vintrp(0, &[V1], &[V1]).reads(&[M0, MODE]).needs(Graphics).on(Gfx11, NO);
    v_interp_p2_f32 = vintrp(1, &[V1], &[V1, V1]).with(&[TIED]).reads(&[M0, MODE]).needs(Graphics).on(Gfx11, NO);
    v_interp_mov_f32 = vintrp(2, &[V1], &[]).reads(&[M0]).needs(Graphics).on(Gfx11, NO);
    v_interp_p1ll_f16 = vintrp_half(628, &[V1], &[V1]).reads(&[M0, MODE]).needs(Graphics).on(Gfx103, 834).on(Gfx11, NO);
    v_interp_p1lv_f16 = vintrp_half(629, &[V1], &[V1, V1]).reads(&[M0, MODE]).needs(Graphics)
        .on(Gfx103, 835).on(Gfx11, NO);
    v_interp_p2_f16 = vintrp_half(631, &[V1], &[V1, V1]).reads(&[M0, MODE]).needs(Graphics)
        .on(Gfx103, 858).on(Gfx11, NO).on(Gfx8, 630);

    // Interpolation in registers
    /// It writes every lane of a quad that has an active one.
    lds_param_load = ldsdir(NO, &[V1], &[]).reads(&[M0]).on(Gfx11, 0).named(Gfx12, "ds_param_load");
    v_interp_p10_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).reads(&[MODE]).on(Gfx11, 0);
    v_interp_p2_inreg_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).reads(&[MODE])
        .on(Gfx11, 1).named(Gfx11, "v_interp_p2_f32");
    v_interp_p10_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx11, 2);
    v_interp_p2_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx11, 3);
    v_interp_p10_rtz_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx11, 4);
    v_interp_p2_rtz_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).on(Gfx11, 5);
}
