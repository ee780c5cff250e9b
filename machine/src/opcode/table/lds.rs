//! Accesses to LDS and GDS, and the lane operations that go through them.

subject! {
    lds_rows:

    ds_add_u32 = ds(0, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_sub_u32 = ds(1, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_rsub_u32 = ds(2, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_inc_u32 = ds(3, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_dec_u32 = ds(4, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_min_i32 = ds(5, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_max_i32 = ds(6, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_min_u32 = ds(7, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_max_u32 = ds(8, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_and_b32 = ds(9, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_or_b32 = ds(10, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_xor_b32 = ds(11, &[], &[V1, D1]).with(&[ATOMIC]);
    ds_mskor_b32 = ds(12, &[], &[V1, D1, D1]).with(&[ATOMIC]);
    ds_write_b32 = ds(13, &[], &[V1, D1]).with(&[STORES]).named(Gfx11, "ds_store_b32");
    ds_write2_b32 = ds(14, &[], &[V1, D1, D1]).with(&[STORES, TWO_OFFSETS]).named(Gfx11, "ds_store_2addr_b32");
    ds_write2st64_b32 = ds(15, &[], &[V1, D1, D1]).with(&[STORES, TWO_OFFSETS])
        .named(Gfx11, "ds_store_2addr_stride64_b32");
    ds_cmpst_b32 = ds(16, &[], &[V1, D1, D1]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_b32");
    ds_cmpst_f32 = ds(17, &[], &[V1, D1, D1]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_f32").on(Gfx12, NO);
    ds_min_f32 = ds(18, &[], &[V1, D1]).with(&[ATOMIC]).named(Gfx12, "ds_min_num_f32");
    ds_max_f32 = ds(19, &[], &[V1, D1]).with(&[ATOMIC]).named(Gfx12, "ds_max_num_f32");
    ds_nop = ds(20, &[], &[]).with(&[SIDE_EFFECT]).since(Gfx7);
    ds_add_f32 = ds(21, &[], &[V1, D1]).with(&[ATOMIC]).since(Gfx8);
    ds_pk_add_f16 = ds(23, &[], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd).on(Gfx103, NO).on(Gfx12, 154);
    ds_pk_add_bf16 = ds(24, &[], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd).on(Gfx103, NO).on(Gfx12, 155);
    ds_write_addtid_b32 = ds(29, &[], &[D1]).with(&[STORES, NO_ADDRESS]).reads(&[M0])
        .on(Gfx103, 176).named(Gfx11, "ds_store_addtid_b32").since(Gfx9);
    ds_write_b8 = ds(30, &[], &[V1, D1]).with(&[STORES]).named(Gfx11, "ds_store_b8");
    ds_write_b16 = ds(31, &[], &[V1, D1]).with(&[STORES]).named(Gfx11, "ds_store_b16");
    ds_add_rtn_u32 = ds(32, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_sub_rtn_u32 = ds(33, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_rsub_rtn_u32 = ds(34, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_inc_rtn_u32 = ds(35, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_dec_rtn_u32 = ds(36, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_min_rtn_i32 = ds(37, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_max_rtn_i32 = ds(38, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_min_rtn_u32 = ds(39, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_max_rtn_u32 = ds(40, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_and_rtn_b32 = ds(41, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_or_rtn_b32 = ds(42, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_xor_rtn_b32 = ds(43, &[D1], &[V1, D1]).with(&[ATOMIC]);
    ds_mskor_rtn_b32 = ds(44, &[D1], &[V1, D1, D1]).with(&[ATOMIC]);
    ds_wrxchg_rtn_b32 = ds(45, &[D1], &[V1, D1]).with(&[ATOMIC]).named(Gfx11, "ds_storexchg_rtn_b32");
    ds_wrxchg2_rtn_b32 = ds(46, &[D2], &[V1, D1, D1]).with(&[ATOMIC, TWO_OFFSETS])
        .named(Gfx11, "ds_storexchg_2addr_rtn_b32");
    ds_wrxchg2st64_rtn_b32 = ds(47, &[D2], &[V1, D1, D1]).with(&[ATOMIC, TWO_OFFSETS])
        .named(Gfx11, "ds_storexchg_2addr_stride64_rtn_b32");
    ds_cmpst_rtn_b32 = ds(48, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_rtn_b32");
    ds_cmpst_rtn_f32 = ds(49, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_rtn_f32").on(Gfx12, NO);
    ds_min_rtn_f32 = ds(50, &[D1], &[V1, D1]).with(&[ATOMIC]).named(Gfx12, "ds_min_num_rtn_f32");
    ds_max_rtn_f32 = ds(51, &[D1], &[V1, D1]).with(&[ATOMIC]).named(Gfx12, "ds_max_num_rtn_f32");
    ds_wrap_rtn_b32 = ds(52, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).on(Gfx12, NO).since(Gfx7);
    ds_add_rtn_f32 = ds(53, &[D1], &[V1, D1]).with(&[ATOMIC]).on(Gfx103, 85).on(Gfx11, 121).since(Gfx8);
    ds_read_b32 = ds(54, &[D1], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_b32");
    ds_read2_b32 = ds(55, &[D2], &[V1]).with(&[LOADS, TWO_OFFSETS]).named(Gfx11, "ds_load_2addr_b32");
    ds_read2st64_b32 = ds(56, &[D2], &[V1]).with(&[LOADS, TWO_OFFSETS]).named(Gfx11, "ds_load_2addr_stride64_b32");
    ds_read_i8 = ds(57, &[D1], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_i8");
    ds_read_u8 = ds(58, &[D1], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_u8");
    ds_read_i16 = ds(59, &[D1], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_i16");
    ds_read_u16 = ds(60, &[D1], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_u16");
    ds_swizzle_b32 = ds(61, &[D1], &[V1]).on(Gfx103, 53);
    ds_permute_b32 = ds(62, &[D1], &[V1, D1]).on(Gfx103, 178).since(Gfx8);
    ds_bpermute_b32 = ds(63, &[D1], &[V1, D1]).on(Gfx103, 179).since(Gfx8);
    ds_add_u64 = ds(64, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_sub_u64 = ds(65, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_rsub_u64 = ds(66, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_inc_u64 = ds(67, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_dec_u64 = ds(68, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_min_i64 = ds(69, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_max_i64 = ds(70, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_min_u64 = ds(71, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_max_u64 = ds(72, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_and_b64 = ds(73, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_or_b64 = ds(74, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_xor_b64 = ds(75, &[], &[V1, D2]).with(&[ATOMIC]);
    ds_mskor_b64 = ds(76, &[], &[V1, D2, D2]).with(&[ATOMIC]);
    ds_write_b64 = ds(77, &[], &[V1, D2]).with(&[STORES]).named(Gfx11, "ds_store_b64");
    ds_write2_b64 = ds(78, &[], &[V1, D2, D2]).with(&[STORES, TWO_OFFSETS]).named(Gfx11, "ds_store_2addr_b64");
    ds_write2st64_b64 = ds(79, &[], &[V1, D2, D2]).with(&[STORES, TWO_OFFSETS])
        .named(Gfx11, "ds_store_2addr_stride64_b64");
    ds_cmpst_b64 = ds(80, &[], &[V1, D2, D2]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_b64");
    ds_cmpst_f64 = ds(81, &[], &[V1, D2, D2]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_f64").on(Gfx12, NO);
    ds_min_f64 = ds(82, &[], &[V1, D2]).with(&[ATOMIC]).named(Gfx12, "ds_min_num_f64");
    ds_max_f64 = ds(83, &[], &[V1, D2]).with(&[ATOMIC]).named(Gfx12, "ds_max_num_f64");
    ds_write_b8_d16_hi = ds(84, &[], &[V1, D1]).with(&[STORES]).on(Gfx103, 160).named(Gfx11, "ds_store_b8_d16_hi")
        .since(Gfx9);
    ds_write_b16_d16_hi = ds(85, &[], &[V1, D1]).with(&[STORES]).on(Gfx103, 161).named(Gfx11, "ds_store_b16_d16_hi")
        .since(Gfx9);
    ds_read_u8_d16 = ds(86, &[D1], &[V1, D1]).with(&[LOADS, TIED]).on(Gfx103, 162).named(Gfx11, "ds_load_u8_d16")
        .since(Gfx9);
    ds_read_u8_d16_hi = ds(87, &[D1], &[V1, D1]).with(&[LOADS, TIED]).on(Gfx103, 163).named(Gfx11, "ds_load_u8_d16_hi")
        .since(Gfx9);
    ds_read_i8_d16 = ds(88, &[D1], &[V1, D1]).with(&[LOADS, TIED]).on(Gfx103, 164).named(Gfx11, "ds_load_i8_d16")
        .since(Gfx9);
    ds_read_i8_d16_hi = ds(89, &[D1], &[V1, D1]).with(&[LOADS, TIED]).on(Gfx103, 165).named(Gfx11, "ds_load_i8_d16_hi")
        .since(Gfx9);
    ds_read_u16_d16 = ds(90, &[D1], &[V1, D1]).with(&[LOADS, TIED]).on(Gfx103, 166).named(Gfx11, "ds_load_u16_d16")
        .since(Gfx9);
    ds_read_u16_d16_hi = ds(91, &[D1], &[V1, D1]).with(&[LOADS, TIED])
        .on(Gfx103, 167).named(Gfx11, "ds_load_u16_d16_hi").since(Gfx9);
    ds_add_f64 = ds(92, &[], &[V1, D2]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    ds_add_rtn_u64 = ds(96, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_sub_rtn_u64 = ds(97, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_rsub_rtn_u64 = ds(98, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_inc_rtn_u64 = ds(99, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_dec_rtn_u64 = ds(100, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_min_rtn_i64 = ds(101, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_max_rtn_i64 = ds(102, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_min_rtn_u64 = ds(103, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_max_rtn_u64 = ds(104, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_and_rtn_b64 = ds(105, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_or_rtn_b64 = ds(106, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_xor_rtn_b64 = ds(107, &[D2], &[V1, D2]).with(&[ATOMIC]);
    ds_mskor_rtn_b64 = ds(108, &[D2], &[V1, D2, D2]).with(&[ATOMIC]);
    ds_wrxchg_rtn_b64 = ds(109, &[D2], &[V1, D2]).with(&[ATOMIC]).named(Gfx11, "ds_storexchg_rtn_b64");
    ds_wrxchg2_rtn_b64 = ds(110, &[D4], &[V1, D2, D2]).with(&[ATOMIC, TWO_OFFSETS])
        .named(Gfx11, "ds_storexchg_2addr_rtn_b64");
    ds_wrxchg2st64_rtn_b64 = ds(111, &[D4], &[V1, D2, D2]).with(&[ATOMIC, TWO_OFFSETS])
        .named(Gfx11, "ds_storexchg_2addr_stride64_rtn_b64");
    ds_cmpst_rtn_b64 = ds(112, &[D2], &[V1, D2, D2]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_rtn_b64");
    ds_cmpst_rtn_f64 = ds(113, &[D2], &[V1, D2, D2]).with(&[ATOMIC]).named(Gfx11, "ds_cmpstore_rtn_f64").on(Gfx12, NO);
    ds_min_rtn_f64 = ds(114, &[D2], &[V1, D2]).with(&[ATOMIC]).named(Gfx12, "ds_min_num_rtn_f64");
    ds_max_rtn_f64 = ds(115, &[D2], &[V1, D2]).with(&[ATOMIC]).named(Gfx12, "ds_max_num_rtn_f64");
    ds_read_b64 = ds(118, &[D2], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_b64");
    ds_read2_b64 = ds(119, &[D4], &[V1]).with(&[LOADS, TWO_OFFSETS]).named(Gfx11, "ds_load_2addr_b64");
    ds_read2st64_b64 = ds(120, &[D4], &[V1]).with(&[LOADS, TWO_OFFSETS]).named(Gfx11, "ds_load_2addr_stride64_b64");
    ds_add_gs_reg_rtn = ds(122, &[V2], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY, NO_ADDRESS]).needs(StreamoutRegisters);
    ds_sub_gs_reg_rtn = ds(123, &[V2], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY, NO_ADDRESS]).needs(StreamoutRegisters);
    ds_add_rtn_f64 = ds(124, &[D2], &[V1, D2]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    ds_condxchg32_rtn_b64 = ds(126, &[D2], &[V1, D2]).with(&[ATOMIC]).since(Gfx7);
    ds_gws_sema_release_all = ds(152, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 24)
        .on(Gfx12, NO).since(Gfx7);
    ds_gws_init = ds(153, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 25).on(Gfx12, NO);
    ds_gws_sema_v = ds(154, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 26).on(Gfx12, NO);
    ds_gws_sema_br = ds(155, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 27).on(Gfx12, NO);
    ds_gws_sema_p = ds(156, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 28).on(Gfx12, NO);
    ds_gws_barrier = ds(157, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).on(Gfx103, 29).on(Gfx12, NO);
    ds_read_addtid_b32 = ds(182, &[D1], &[]).with(&[LOADS]).reads(&[M0])
        .on(Gfx103, 177).named(Gfx11, "ds_load_addtid_b32").since(Gfx9);
    ds_pk_add_rtn_f16 = ds(183, &[D1], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd).on(Gfx103, NO)
        .on(Gfx12, 170);
    ds_pk_add_rtn_bf16 = ds(184, &[D1], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd).on(Gfx103, NO)
        .on(Gfx12, 171);
    ds_cond_sub_u32 = ds(NO, &[], &[V1, V1]).with(&[ATOMIC]).on(Gfx12, 152);
    ds_sub_clamp_u32 = ds(NO, &[], &[V1, V1]).with(&[ATOMIC]).on(Gfx12, 153);
    ds_cond_sub_rtn_u32 = ds(NO, &[V1], &[V1, V1]).with(&[ATOMIC]).on(Gfx12, 168);
    ds_sub_clamp_rtn_u32 = ds(NO, &[V1], &[V1, V1]).with(&[ATOMIC]).on(Gfx12, 169);
    ds_consume = ds(189, &[D1], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).on(Gfx103, 61);
    ds_append = ds(190, &[D1], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).on(Gfx103, 62);
    ds_ordered_count = ds(191, &[V1], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY, EARLY_CLOBBER]).reads(&[M0]).needs(Gds)
        .on(Gfx103, 63).on(Gfx12, NO);
    ds_write_b96 = ds(222, &[], &[V1, D3]).with(&[STORES]).named(Gfx11, "ds_store_b96").since(Gfx7);
    ds_write_b128 = ds(223, &[], &[V1, D4]).with(&[STORES]).named(Gfx11, "ds_store_b128").since(Gfx7);
    ds_read_b64_tr_b4 = ds(224, &[D2], &[V1]).with(&[LOADS, TRANSPOSES]).needs(TransposingLds).on(Gfx103, NO);
    ds_read_b96_tr_b6 = ds(225, &[D3], &[V1]).with(&[LOADS, TRANSPOSES]).needs(TransposingLds).on(Gfx103, NO);
    ds_read_b64_tr_b8 = ds(226, &[D2], &[V1]).with(&[LOADS, TRANSPOSES]).needs(TransposingLds).on(Gfx103, NO);
    ds_read_b64_tr_b16 = ds(227, &[D2], &[V1]).with(&[LOADS, TRANSPOSES]).needs(TransposingLds).on(Gfx103, NO);
    ds_read_b96 = ds(254, &[D3], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_b96").since(Gfx7);
    ds_read_b128 = ds(255, &[D4], &[V1]).with(&[LOADS]).named(Gfx11, "ds_load_b128").since(Gfx7);
}
