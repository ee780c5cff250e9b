//! Buffer accesses, and the instructions that act on the vector caches.

subject! {
    buffer_rows:

    // MUBUF
    buffer_load_format_x = mubuf(0, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS]);
    buffer_load_format_xy = mubuf(1, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    buffer_load_format_xyz = mubuf(2, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    buffer_load_format_xyzw = mubuf(3, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    buffer_store_format_x = mubuf(4, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]);
    buffer_store_format_xy = mubuf(5, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]);
    buffer_store_format_xyz = mubuf(6, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES]);
    buffer_store_format_xyzw = mubuf(7, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES]);
    buffer_load_format_d16_x = mubuf(8, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .on(Gfx103, 128).on(Gfx11, 8).named(Gfx11, "buffer_load_d16_format_x").since(Gfx8);
    buffer_load_format_d16_xy = mubuf(9, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .on(Gfx103, 129).on(Gfx11, 9).named(Gfx11, "buffer_load_d16_format_xy").since(Gfx8);
    buffer_load_format_d16_xyz = mubuf(10, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .on(Gfx103, 130).on(Gfx11, 10).named(Gfx11, "buffer_load_d16_format_xyz").since(Gfx8);
    buffer_load_format_d16_xyzw = mubuf(11, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .on(Gfx103, 131).on(Gfx11, 11).named(Gfx11, "buffer_load_d16_format_xyzw").since(Gfx8);
    buffer_store_format_d16_x = mubuf(12, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .on(Gfx103, 132).on(Gfx11, 12).named(Gfx11, "buffer_store_d16_format_x").since(Gfx8);
    buffer_store_format_d16_xy = mubuf(13, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).needs(PackedHalfData)
        .on(Gfx103, 133).on(Gfx11, 13).named(Gfx11, "buffer_store_d16_format_xy").since(Gfx8);
    buffer_store_format_d16_xyz = mubuf(14, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).needs(PackedHalfData)
        .on(Gfx103, 134).on(Gfx11, 14).named(Gfx11, "buffer_store_d16_format_xyz").since(Gfx8);
    buffer_store_format_d16_xyzw = mubuf(15, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).needs(PackedHalfData)
        .on(Gfx103, 135).on(Gfx11, 15).named(Gfx11, "buffer_store_d16_format_xyzw").since(Gfx8);
    buffer_load_ubyte = mubuf(16, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 8).on(Gfx11, 16).named(Gfx11, "buffer_load_u8");
    buffer_load_sbyte = mubuf(17, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 9).on(Gfx11, 17).named(Gfx11, "buffer_load_i8");
    buffer_load_ushort = mubuf(18, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 10).on(Gfx11, 18).named(Gfx11, "buffer_load_u16");
    buffer_load_sshort = mubuf(19, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 11).on(Gfx11, 19).named(Gfx11, "buffer_load_i16");
    buffer_load_dword = mubuf(20, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 12).on(Gfx11, 20).named(Gfx11, "buffer_load_b32");
    buffer_load_dwordx2 = mubuf(21, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .on(Gfx103, 13).on(Gfx11, 21).named(Gfx11, "buffer_load_b64");
    buffer_load_dwordx3 = mubuf(22, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 15).on(Gfx11, 22).named(Gfx11, "buffer_load_b96").since(Gfx7);
    buffer_load_dwordx4 = mubuf(23, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 14).on(Gfx11, 23).named(Gfx11, "buffer_load_b128");
    buffer_store_byte = mubuf(24, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).named(Gfx11, "buffer_store_b8");
    buffer_store_byte_d16_hi = mubuf(25, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .on(Gfx11, 36).named(Gfx11, "buffer_store_d16_hi_b8").since(Gfx9);
    buffer_store_short = mubuf(26, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .on(Gfx11, 25).named(Gfx11, "buffer_store_b16");
    buffer_store_short_d16_hi = mubuf(27, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .on(Gfx11, 37).named(Gfx11, "buffer_store_d16_hi_b16").since(Gfx9);
    buffer_store_dword = mubuf(28, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .on(Gfx11, 26).named(Gfx11, "buffer_store_b32");
    buffer_store_dwordx2 = mubuf(29, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES])
        .on(Gfx11, 27).named(Gfx11, "buffer_store_b64");
    buffer_store_dwordx3 = mubuf(30, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES])
        .on(Gfx103, 31).on(Gfx11, 28).named(Gfx11, "buffer_store_b96").since(Gfx7);
    buffer_store_dwordx4 = mubuf(31, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES])
        .on(Gfx103, 30).on(Gfx11, 29).named(Gfx11, "buffer_store_b128");
    buffer_load_ubyte_d16 = mubuf(32, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 30).named(Gfx11, "buffer_load_d16_u8").since(Gfx9);
    buffer_load_ubyte_d16_hi = mubuf(33, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .named(Gfx11, "buffer_load_d16_hi_u8").since(Gfx9);
    buffer_load_sbyte_d16 = mubuf(34, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 31).named(Gfx11, "buffer_load_d16_i8").since(Gfx9);
    buffer_load_sbyte_d16_hi = mubuf(35, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 34).named(Gfx11, "buffer_load_d16_hi_i8").since(Gfx9);
    buffer_load_short_d16 = mubuf(36, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 32).named(Gfx11, "buffer_load_d16_b16").since(Gfx9);
    buffer_load_short_d16_hi = mubuf(37, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 35).named(Gfx11, "buffer_load_d16_hi_b16").since(Gfx9);
    buffer_load_format_d16_hi_x = mubuf(38, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED])
        .named(Gfx11, "buffer_load_d16_hi_format_x").since(Gfx9);
    buffer_store_format_d16_hi_x = mubuf(39, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .named(Gfx11, "buffer_store_d16_hi_format_x").since(Gfx9);
    buffer_wbl2 = mubuf(40, &[], &[]).with(&[SIDE_EFFECT]).needs(L2Writeback).on(Gfx103, NO);
    buffer_invl2 = mubuf(41, &[], &[]).with(&[SIDE_EFFECT]).needs(L2Invalidate).on(Gfx103, NO);
    buffer_inv = mubuf(41, &[], &[]).with(&[SIDE_EFFECT]).needs(ScopedCacheControl).on(Gfx103, NO);
    buffer_wbinvl1 = mubuf(62, &[], &[]).with(&[SIDE_EFFECT]).needs(L1Invalidate).on(Gfx103, NO).on(Gfx7, 113);
    buffer_wbinvl1_vol = mubuf(63, &[], &[]).with(&[SIDE_EFFECT]).needs(L1Invalidate).on(Gfx103, NO)
        .on(Gfx7, 112).since(Gfx7);
    buffer_atomic_swap = mubuf(64, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 48).on(Gfx11, 51).named(Gfx11, "buffer_atomic_swap_b32");
    buffer_atomic_cmpswap = mubuf(65, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 49).on(Gfx11, 52).named(Gfx11, "buffer_atomic_cmpswap_b32");
    buffer_atomic_add = mubuf(66, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 50).on(Gfx11, 53).named(Gfx11, "buffer_atomic_add_u32");
    buffer_atomic_sub = mubuf(67, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 51).on(Gfx11, 54).named(Gfx11, "buffer_atomic_sub_u32");
    buffer_atomic_smin = mubuf(68, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 53).on(Gfx11, 56).named(Gfx11, "buffer_atomic_min_i32");
    buffer_atomic_umin = mubuf(69, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 54).on(Gfx11, 57).named(Gfx11, "buffer_atomic_min_u32");
    buffer_atomic_smax = mubuf(70, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 55).on(Gfx11, 58).named(Gfx11, "buffer_atomic_max_i32");
    buffer_atomic_umax = mubuf(71, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 56).on(Gfx11, 59).named(Gfx11, "buffer_atomic_max_u32");
    buffer_atomic_and = mubuf(72, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 57).on(Gfx11, 60).named(Gfx11, "buffer_atomic_and_b32");
    buffer_atomic_or = mubuf(73, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 58).on(Gfx11, 61).named(Gfx11, "buffer_atomic_or_b32");
    buffer_atomic_xor = mubuf(74, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 59).on(Gfx11, 62).named(Gfx11, "buffer_atomic_xor_b32");
    buffer_atomic_inc = mubuf(75, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 60).on(Gfx11, 63).named(Gfx11, "buffer_atomic_inc_u32");
    buffer_atomic_dec = mubuf(76, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .on(Gfx103, 61).on(Gfx11, 64).named(Gfx11, "buffer_atomic_dec_u32");
    buffer_atomic_add_f32 = mubuf(77, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .on(Gfx103, NO).on(Gfx11, 86);
    buffer_atomic_pk_add_f16 = mubuf(78, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .on(Gfx103, NO).on(Gfx12, 89);
    buffer_atomic_add_f64 = mubuf(79, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64)
        .on(Gfx103, NO);
    buffer_atomic_min_f64 = mubuf(80, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64)
        .on(Gfx103, NO);
    buffer_atomic_max_f64 = mubuf(81, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64)
        .on(Gfx103, NO);
    buffer_atomic_fmin = mubuf(NO, &[V1], &[V1.or_off(), S4, SMALL, V1]).with(&[ATOMIC]).on(Gfx103, 63).on(Gfx11, 81)
        .named(Gfx11, "buffer_atomic_min_f32").named(Gfx12, "buffer_atomic_min_num_f32").on(Gfx7, 63);
    buffer_atomic_fmax = mubuf(NO, &[V1], &[V1.or_off(), S4, SMALL, V1]).with(&[ATOMIC]).on(Gfx103, 64).on(Gfx11, 82)
        .named(Gfx11, "buffer_atomic_max_f32").named(Gfx12, "buffer_atomic_max_num_f32").on(Gfx7, 64);
    buffer_atomic_csub = mubuf(NO, &[V1], &[V1.or_off(), S4, SMALL, V1]).with(&[ATOMIC]).on(Gfx12, 55)
        .named(Gfx12, "buffer_atomic_sub_clamp_u32");
    buffer_atomic_cond_sub_u32 = mubuf(NO, &[V1], &[V1.or_off(), S4, SMALL, V1]).with(&[ATOMIC]).on(Gfx12, 80);
    buffer_atomic_pk_add_bf16 = mubuf(82, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC])
        .needs(BufferAtomicPackedAddBf16).on(Gfx103, NO).on(Gfx12, 90);
    buffer_atomic_swap_x2 = mubuf(96, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 80).on(Gfx11, 65).named(Gfx11, "buffer_atomic_swap_b64");
    buffer_atomic_cmpswap_x2 = mubuf(97, &[D4], &[V1.or_off(), S4, SMALL, D4]).with(&[ATOMIC])
        .on(Gfx103, 81).on(Gfx11, 66).named(Gfx11, "buffer_atomic_cmpswap_b64");
    buffer_atomic_add_x2 = mubuf(98, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 82).on(Gfx11, 67).named(Gfx11, "buffer_atomic_add_u64");
    buffer_atomic_sub_x2 = mubuf(99, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 83).on(Gfx11, 68).named(Gfx11, "buffer_atomic_sub_u64");
    buffer_atomic_smin_x2 = mubuf(100, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 85).on(Gfx11, 69).named(Gfx11, "buffer_atomic_min_i64");
    buffer_atomic_umin_x2 = mubuf(101, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 86).on(Gfx11, 70).named(Gfx11, "buffer_atomic_min_u64");
    buffer_atomic_smax_x2 = mubuf(102, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 87).on(Gfx11, 71).named(Gfx11, "buffer_atomic_max_i64");
    buffer_atomic_umax_x2 = mubuf(103, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 88).on(Gfx11, 72).named(Gfx11, "buffer_atomic_max_u64");
    buffer_atomic_and_x2 = mubuf(104, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 89).on(Gfx11, 73).named(Gfx11, "buffer_atomic_and_b64");
    buffer_atomic_or_x2 = mubuf(105, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 90).on(Gfx11, 74).named(Gfx11, "buffer_atomic_or_b64");
    buffer_atomic_xor_x2 = mubuf(106, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 91).on(Gfx11, 75).named(Gfx11, "buffer_atomic_xor_b64");
    buffer_atomic_inc_x2 = mubuf(107, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 92).on(Gfx11, 76).named(Gfx11, "buffer_atomic_inc_u64");
    buffer_atomic_dec_x2 = mubuf(108, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC])
        .on(Gfx103, 93).on(Gfx11, 77).named(Gfx11, "buffer_atomic_dec_u64");
    buffer_gl0_inv = mubuf(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx103, 113).on(Gfx11, 43).on(Gfx12, NO);
    buffer_gl1_inv = mubuf(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx103, 114).on(Gfx11, 44).on(Gfx12, NO);

    // MTBUF
    tbuffer_load_format_x = mtbuf(0, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    tbuffer_load_format_xy = mtbuf(1, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    tbuffer_load_format_xyz = mtbuf(2, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    tbuffer_load_format_xyzw = mtbuf(3, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS]);
    tbuffer_store_format_x = mtbuf(4, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]);
    tbuffer_store_format_xy = mtbuf(5, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]);
    tbuffer_store_format_xyz = mtbuf(6, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES]);
    tbuffer_store_format_xyzw = mtbuf(7, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES]);
    tbuffer_load_format_d16_x = mtbuf(8, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .named(Gfx11, "tbuffer_load_d16_format_x").since(Gfx8);
    tbuffer_load_format_d16_xy = mtbuf(9, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_load_d16_format_xy").since(Gfx8);
    tbuffer_load_format_d16_xyz = mtbuf(10, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_load_d16_format_xyz").since(Gfx8);
    tbuffer_load_format_d16_xyzw = mtbuf(11, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_load_d16_format_xyzw").since(Gfx8);
    tbuffer_store_format_d16_x = mtbuf(12, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES])
        .named(Gfx11, "tbuffer_store_d16_format_x").since(Gfx8);
    tbuffer_store_format_d16_xy = mtbuf(13, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_store_d16_format_xy").since(Gfx8);
    tbuffer_store_format_d16_xyz = mtbuf(14, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_store_d16_format_xyz").since(Gfx8);
    tbuffer_store_format_d16_xyzw = mtbuf(15, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).needs(PackedHalfData)
        .named(Gfx11, "tbuffer_store_d16_format_xyzw").since(Gfx8);

    // Halves that take a register each
    buffer_load_format_d16_xy_unpacked = mubuf(NO, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 9).named(Gfx8, "buffer_load_format_d16_xy");
    buffer_load_format_d16_xyz_unpacked = mubuf(NO, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 10).named(Gfx8, "buffer_load_format_d16_xyz");
    buffer_load_format_d16_xyzw_unpacked = mubuf(NO, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 11).named(Gfx8, "buffer_load_format_d16_xyzw");
    buffer_store_format_d16_xy_unpacked = mubuf(NO, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 13).named(Gfx8, "buffer_store_format_d16_xy");
    buffer_store_format_d16_xyz_unpacked = mubuf(NO, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 14).named(Gfx8, "buffer_store_format_d16_xyz");
    buffer_store_format_d16_xyzw_unpacked = mubuf(NO, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 15).named(Gfx8, "buffer_store_format_d16_xyzw");
    tbuffer_load_format_d16_xy_unpacked = mtbuf(NO, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 9).named(Gfx8, "tbuffer_load_format_d16_xy");
    tbuffer_load_format_d16_xyz_unpacked = mtbuf(NO, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 10).named(Gfx8, "tbuffer_load_format_d16_xyz");
    tbuffer_load_format_d16_xyzw_unpacked = mtbuf(NO, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS])
        .needs(UnpackedHalfData).on(Gfx8, 11).named(Gfx8, "tbuffer_load_format_d16_xyzw");
    tbuffer_store_format_d16_xy_unpacked = mtbuf(NO, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 13).named(Gfx8, "tbuffer_store_format_d16_xy");
    tbuffer_store_format_d16_xyz_unpacked = mtbuf(NO, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 14).named(Gfx8, "tbuffer_store_format_d16_xyz");
    tbuffer_store_format_d16_xyzw_unpacked = mtbuf(NO, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES])
        .needs(UnpackedHalfData).on(Gfx8, 15).named(Gfx8, "tbuffer_store_format_d16_xyzw");
}
