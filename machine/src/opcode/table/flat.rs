//! Flat, global and scratch accesses.
//!
//! Their float atomics take no AGPRs: LLVM 22's assembler refuses those, or encodes them without `sc1`.

subject! {
    flat_rows:

    // FLAT
    flat_load_ubyte = flat(16, &[D1], &[V2]).with(&[LOADS]).on(Gfx103, 8).on(Gfx11, 16).named(Gfx11, "flat_load_u8");
    flat_load_sbyte = flat(17, &[D1], &[V2]).with(&[LOADS]).on(Gfx103, 9).on(Gfx11, 17).named(Gfx11, "flat_load_i8");
    flat_load_ushort = flat(18, &[D1], &[V2]).with(&[LOADS]).on(Gfx103, 10).on(Gfx11, 18).named(Gfx11, "flat_load_u16");
    flat_load_sshort = flat(19, &[D1], &[V2]).with(&[LOADS]).on(Gfx103, 11).on(Gfx11, 19).named(Gfx11, "flat_load_i16");
    flat_load_dword = flat(20, &[D1], &[V2]).with(&[LOADS]).on(Gfx103, 12).on(Gfx11, 20).named(Gfx11, "flat_load_b32");
    flat_load_dwordx2 = flat(21, &[D2], &[V2]).with(&[LOADS])
        .on(Gfx103, 13).on(Gfx11, 21).named(Gfx11, "flat_load_b64");
    flat_load_dwordx3 = flat(22, &[D3], &[V2]).with(&[LOADS])
        .on(Gfx103, 15).on(Gfx11, 22).named(Gfx11, "flat_load_b96");
    flat_load_dwordx4 = flat(23, &[D4], &[V2]).with(&[LOADS])
        .on(Gfx103, 14).on(Gfx11, 23).named(Gfx11, "flat_load_b128");
    flat_store_byte = flat(24, &[], &[V2, D1]).with(&[STORES]).named(Gfx11, "flat_store_b8");
    flat_store_byte_d16_hi = flat(25, &[], &[V2, D1]).with(&[STORES])
        .on(Gfx11, 36).named(Gfx11, "flat_store_d16_hi_b8").since(Gfx9);
    flat_store_short = flat(26, &[], &[V2, D1]).with(&[STORES]).on(Gfx11, 25).named(Gfx11, "flat_store_b16");
    flat_store_short_d16_hi = flat(27, &[], &[V2, D1]).with(&[STORES])
        .on(Gfx11, 37).named(Gfx11, "flat_store_d16_hi_b16").since(Gfx9);
    flat_store_dword = flat(28, &[], &[V2, D1]).with(&[STORES]).on(Gfx11, 26).named(Gfx11, "flat_store_b32");
    flat_store_dwordx2 = flat(29, &[], &[V2, D2]).with(&[STORES]).on(Gfx11, 27).named(Gfx11, "flat_store_b64");
    flat_store_dwordx3 = flat(30, &[], &[V2, D3]).with(&[STORES])
        .on(Gfx103, 31).on(Gfx11, 28).named(Gfx11, "flat_store_b96");
    flat_store_dwordx4 = flat(31, &[], &[V2, D4]).with(&[STORES])
        .on(Gfx103, 30).on(Gfx11, 29).named(Gfx11, "flat_store_b128");
    flat_load_ubyte_d16 = flat(32, &[D1], &[V2, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 30).named(Gfx11, "flat_load_d16_u8").since(Gfx9);
    flat_load_ubyte_d16_hi = flat(33, &[D1], &[V2, D1]).with(&[LOADS, TIED]).named(Gfx11, "flat_load_d16_hi_u8")
        .since(Gfx9);
    flat_load_sbyte_d16 = flat(34, &[D1], &[V2, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 31).named(Gfx11, "flat_load_d16_i8").since(Gfx9);
    flat_load_sbyte_d16_hi = flat(35, &[D1], &[V2, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 34).named(Gfx11, "flat_load_d16_hi_i8").since(Gfx9);
    flat_load_short_d16 = flat(36, &[D1], &[V2, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 32).named(Gfx11, "flat_load_d16_b16").since(Gfx9);
    flat_load_short_d16_hi = flat(37, &[D1], &[V2, D1]).with(&[LOADS, TIED])
        .on(Gfx11, 35).named(Gfx11, "flat_load_d16_hi_b16").since(Gfx9);
    flat_atomic_swap = flat(64, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 48).on(Gfx11, 51).named(Gfx11, "flat_atomic_swap_b32");
    flat_atomic_cmpswap = flat(65, &[D1], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 49).on(Gfx11, 52).named(Gfx11, "flat_atomic_cmpswap_b32");
    flat_atomic_add = flat(66, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 50).on(Gfx11, 53).named(Gfx11, "flat_atomic_add_u32");
    flat_atomic_sub = flat(67, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 51).on(Gfx11, 54).named(Gfx11, "flat_atomic_sub_u32");
    flat_atomic_smin = flat(68, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 53).on(Gfx11, 56).named(Gfx11, "flat_atomic_min_i32");
    flat_atomic_umin = flat(69, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 54).on(Gfx11, 57).named(Gfx11, "flat_atomic_min_u32");
    flat_atomic_smax = flat(70, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 55).on(Gfx11, 58).named(Gfx11, "flat_atomic_max_i32");
    flat_atomic_umax = flat(71, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 56).on(Gfx11, 59).named(Gfx11, "flat_atomic_max_u32");
    flat_atomic_and = flat(72, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 57).on(Gfx11, 60).named(Gfx11, "flat_atomic_and_b32");
    flat_atomic_or = flat(73, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 58).on(Gfx11, 61).named(Gfx11, "flat_atomic_or_b32");
    flat_atomic_xor = flat(74, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 59).on(Gfx11, 62).named(Gfx11, "flat_atomic_xor_b32");
    flat_atomic_inc = flat(75, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 60).on(Gfx11, 63).named(Gfx11, "flat_atomic_inc_u32");
    flat_atomic_dec = flat(76, &[D1], &[V2, D1]).with(&[ATOMIC])
        .on(Gfx103, 61).on(Gfx11, 64).named(Gfx11, "flat_atomic_dec_u32");
    flat_atomic_add_f32 = flat(77, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicAddF32)
        .on(Gfx103, NO).on(Gfx11, 86);
    flat_atomic_pk_add_f16 = flat(78, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicPackedAdd).on(Gfx103, NO)
        .on(Gfx12, 89);
    flat_atomic_add_f64 = flat(79, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    flat_atomic_min_f64 = flat(80, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    flat_atomic_max_f64 = flat(81, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    flat_atomic_pk_add_bf16 = flat(82, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicPackedAdd).on(Gfx103, NO)
        .on(Gfx12, 90);
    flat_atomic_fmin = flat(NO, &[V1], &[V2, V1]).with(&[ATOMIC]).on(Gfx103, 63).on(Gfx11, 81)
        .named(Gfx11, "flat_atomic_min_f32").named(Gfx12, "flat_atomic_min_num_f32").on(Gfx7, 63).since(Gfx7);
    flat_atomic_fmax = flat(NO, &[V1], &[V2, V1]).with(&[ATOMIC]).on(Gfx103, 64).on(Gfx11, 82)
        .named(Gfx11, "flat_atomic_max_f32").named(Gfx12, "flat_atomic_max_num_f32").on(Gfx7, 64).since(Gfx7);
    flat_atomic_sub_clamp_u32 = flat(NO, &[V1], &[V2, V1]).with(&[ATOMIC]).on(Gfx12, 55);
    flat_atomic_cond_sub_u32 = flat(NO, &[V1], &[V2, V1]).with(&[ATOMIC]).on(Gfx12, 80);
    flat_atomic_swap_x2 = flat(96, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 80).on(Gfx11, 65).named(Gfx11, "flat_atomic_swap_b64");
    flat_atomic_cmpswap_x2 = flat(97, &[D2], &[V2, D4]).with(&[ATOMIC])
        .on(Gfx103, 81).on(Gfx11, 66).named(Gfx11, "flat_atomic_cmpswap_b64");
    flat_atomic_add_x2 = flat(98, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 82).on(Gfx11, 67).named(Gfx11, "flat_atomic_add_u64");
    flat_atomic_sub_x2 = flat(99, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 83).on(Gfx11, 68).named(Gfx11, "flat_atomic_sub_u64");
    flat_atomic_smin_x2 = flat(100, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 85).on(Gfx11, 69).named(Gfx11, "flat_atomic_min_i64");
    flat_atomic_umin_x2 = flat(101, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 86).on(Gfx11, 70).named(Gfx11, "flat_atomic_min_u64");
    flat_atomic_smax_x2 = flat(102, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 87).on(Gfx11, 71).named(Gfx11, "flat_atomic_max_i64");
    flat_atomic_umax_x2 = flat(103, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 88).on(Gfx11, 72).named(Gfx11, "flat_atomic_max_u64");
    flat_atomic_and_x2 = flat(104, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 89).on(Gfx11, 73).named(Gfx11, "flat_atomic_and_b64");
    flat_atomic_or_x2 = flat(105, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 90).on(Gfx11, 74).named(Gfx11, "flat_atomic_or_b64");
    flat_atomic_xor_x2 = flat(106, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 91).on(Gfx11, 75).named(Gfx11, "flat_atomic_xor_b64");
    flat_atomic_inc_x2 = flat(107, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 92).on(Gfx11, 76).named(Gfx11, "flat_atomic_inc_u64");
    flat_atomic_dec_x2 = flat(108, &[D2], &[V2, D2]).with(&[ATOMIC])
        .on(Gfx103, 93).on(Gfx11, 77).named(Gfx11, "flat_atomic_dec_u64");

    // GLOBAL
    global_load_ubyte = global(16, &[D1], &[V2, S2.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 8).on(Gfx11, 16).named(Gfx11, "global_load_u8");
    global_load_sbyte = global(17, &[D1], &[V2, S2.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 9).on(Gfx11, 17).named(Gfx11, "global_load_i8");
    global_load_ushort = global(18, &[D1], &[V2, S2.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 10).on(Gfx11, 18).named(Gfx11, "global_load_u16");
    global_load_sshort = global(19, &[D1], &[V2, S2.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 11).on(Gfx11, 19).named(Gfx11, "global_load_i16");
    global_load_dword = global(20, &[D1], &[V2, S2.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 12).on(Gfx11, 20).named(Gfx11, "global_load_b32");
    global_load_dwordx2 = global(21, &[D2], &[V2, S2.or_off()]).with(&[LOADS])
        .on(Gfx103, 13).on(Gfx11, 21).named(Gfx11, "global_load_b64");
    global_load_dwordx3 = global(22, &[D3], &[V2, S2.or_off()]).with(&[LOADS])
        .on(Gfx103, 15).on(Gfx11, 22).named(Gfx11, "global_load_b96");
    global_load_dwordx4 = global(23, &[D4], &[V2, S2.or_off()]).with(&[LOADS])
        .on(Gfx103, 14).on(Gfx11, 23).named(Gfx11, "global_load_b128");
    global_store_byte = global(24, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).named(Gfx11, "global_store_b8");
    global_store_byte_d16_hi = global(25, &[], &[V2, D1, S2.or_off()]).with(&[STORES])
        .on(Gfx11, 36).named(Gfx11, "global_store_d16_hi_b8");
    global_store_short = global(26, &[], &[V2, D1, S2.or_off()]).with(&[STORES])
        .on(Gfx11, 25).named(Gfx11, "global_store_b16");
    global_store_short_d16_hi = global(27, &[], &[V2, D1, S2.or_off()]).with(&[STORES])
        .on(Gfx11, 37).named(Gfx11, "global_store_d16_hi_b16");
    global_store_dword = global(28, &[], &[V2, D1, S2.or_off()]).with(&[STORES])
        .on(Gfx11, 26).named(Gfx11, "global_store_b32");
    global_store_dwordx2 = global(29, &[], &[V2, D2, S2.or_off()]).with(&[STORES])
        .on(Gfx11, 27).named(Gfx11, "global_store_b64");
    global_store_dwordx3 = global(30, &[], &[V2, D3, S2.or_off()]).with(&[STORES])
        .on(Gfx103, 31).on(Gfx11, 28).named(Gfx11, "global_store_b96");
    global_store_dwordx4 = global(31, &[], &[V2, D4, S2.or_off()]).with(&[STORES])
        .on(Gfx103, 30).on(Gfx11, 29).named(Gfx11, "global_store_b128");
    global_load_ubyte_d16 = global(32, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 30).named(Gfx11, "global_load_d16_u8");
    global_load_ubyte_d16_hi = global(33, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .named(Gfx11, "global_load_d16_hi_u8");
    global_load_sbyte_d16 = global(34, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 31).named(Gfx11, "global_load_d16_i8");
    global_load_sbyte_d16_hi = global(35, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 34).named(Gfx11, "global_load_d16_hi_i8");
    global_load_short_d16 = global(36, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 32).named(Gfx11, "global_load_d16_b16");
    global_load_short_d16_hi = global(37, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 35).named(Gfx11, "global_load_d16_hi_b16");
    global_load_lds_ubyte = global(38, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds).on(Gfx103, NO);
    global_load_lds_sbyte = global(39, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds).on(Gfx103, NO);
    global_load_lds_ushort = global(40, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds).on(Gfx103, NO);
    global_load_lds_sshort = global(41, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds).on(Gfx103, NO);
    global_load_lds_dword = global(42, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds).on(Gfx103, NO);
    global_load_lds_dwordx3 = global(126, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(WideLoadLds).on(Gfx103, NO);
    global_load_lds_dwordx4 = global(125, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(WideLoadLds).on(Gfx103, NO);
    global_atomic_swap = global(64, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 48).on(Gfx11, 51).named(Gfx11, "global_atomic_swap_b32");
    global_atomic_cmpswap = global(65, &[D1], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 49).on(Gfx11, 52).named(Gfx11, "global_atomic_cmpswap_b32");
    global_atomic_add = global(66, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 50).on(Gfx11, 53).named(Gfx11, "global_atomic_add_u32");
    global_atomic_sub = global(67, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 51).on(Gfx11, 54).named(Gfx11, "global_atomic_sub_u32");
    global_atomic_smin = global(68, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 53).on(Gfx11, 56).named(Gfx11, "global_atomic_min_i32");
    global_atomic_umin = global(69, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 54).on(Gfx11, 57).named(Gfx11, "global_atomic_min_u32");
    global_atomic_smax = global(70, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 55).on(Gfx11, 58).named(Gfx11, "global_atomic_max_i32");
    global_atomic_umax = global(71, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 56).on(Gfx11, 59).named(Gfx11, "global_atomic_max_u32");
    global_atomic_and = global(72, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 57).on(Gfx11, 60).named(Gfx11, "global_atomic_and_b32");
    global_atomic_or = global(73, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 58).on(Gfx11, 61).named(Gfx11, "global_atomic_or_b32");
    global_atomic_xor = global(74, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 59).on(Gfx11, 62).named(Gfx11, "global_atomic_xor_b32");
    global_atomic_inc = global(75, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 60).on(Gfx11, 63).named(Gfx11, "global_atomic_inc_u32");
    global_atomic_dec = global(76, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 61).on(Gfx11, 64).named(Gfx11, "global_atomic_dec_u32");
    global_atomic_add_f32 = global(77, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .on(Gfx103, NO).on(Gfx11, 86);
    global_atomic_pk_add_f16 = global(78, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .on(Gfx103, NO).on(Gfx12, 89);
    global_atomic_add_f64 = global(79, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    global_atomic_min_f64 = global(80, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    global_atomic_max_f64 = global(81, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64).on(Gfx103, NO);
    global_atomic_pk_add_bf16 = global(82, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC])
        .needs(GlobalAtomicPackedAddBf16).on(Gfx103, NO).on(Gfx12, 90);
    /// The two transposing loads move a tile of a matrix between all the lanes.
    global_load_tr_b128 = global(NO, &[TILE2], &[V2, S2.or_off()]).with(&[LOADS]).on(Gfx12, 87);
    global_load_tr_b64 = global(NO, &[TILE1], &[V2, S2.or_off()]).with(&[LOADS]).on(Gfx12, 88);
    global_inv = global(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx12, 43);
    global_wb = global(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx12, 44);
    global_wbinv = global(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx12, 79);
    global_atomic_fmin = global(NO, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).on(Gfx103, 63).on(Gfx11, 81)
        .named(Gfx11, "global_atomic_min_f32").named(Gfx12, "global_atomic_min_num_f32");
    global_atomic_fmax = global(NO, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).on(Gfx103, 64).on(Gfx11, 82)
        .named(Gfx11, "global_atomic_max_f32").named(Gfx12, "global_atomic_max_num_f32");
    global_atomic_csub = global(NO, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).on(Gfx12, 55)
        .named(Gfx12, "global_atomic_sub_clamp_u32");
    global_atomic_cond_sub_u32 = global(NO, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).on(Gfx12, 80);
    global_atomic_swap_x2 = global(96, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 80).on(Gfx11, 65).named(Gfx11, "global_atomic_swap_b64");
    global_atomic_cmpswap_x2 = global(97, &[D2], &[V2, D4, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 81).on(Gfx11, 66).named(Gfx11, "global_atomic_cmpswap_b64");
    global_atomic_add_x2 = global(98, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 82).on(Gfx11, 67).named(Gfx11, "global_atomic_add_u64");
    global_atomic_sub_x2 = global(99, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 83).on(Gfx11, 68).named(Gfx11, "global_atomic_sub_u64");
    global_atomic_smin_x2 = global(100, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 85).on(Gfx11, 69).named(Gfx11, "global_atomic_min_i64");
    global_atomic_umin_x2 = global(101, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 86).on(Gfx11, 70).named(Gfx11, "global_atomic_min_u64");
    global_atomic_smax_x2 = global(102, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 87).on(Gfx11, 71).named(Gfx11, "global_atomic_max_i64");
    global_atomic_umax_x2 = global(103, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 88).on(Gfx11, 72).named(Gfx11, "global_atomic_max_u64");
    global_atomic_and_x2 = global(104, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 89).on(Gfx11, 73).named(Gfx11, "global_atomic_and_b64");
    global_atomic_or_x2 = global(105, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 90).on(Gfx11, 74).named(Gfx11, "global_atomic_or_b64");
    global_atomic_xor_x2 = global(106, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 91).on(Gfx11, 75).named(Gfx11, "global_atomic_xor_b64");
    global_atomic_inc_x2 = global(107, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 92).on(Gfx11, 76).named(Gfx11, "global_atomic_inc_u64");
    global_atomic_dec_x2 = global(108, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC])
        .on(Gfx103, 93).on(Gfx11, 77).named(Gfx11, "global_atomic_dec_u64");

    // SCRATCH
    scratch_load_ubyte = scratch(16, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 8).on(Gfx11, 16).named(Gfx11, "scratch_load_u8");
    scratch_load_sbyte = scratch(17, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 9).on(Gfx11, 17).named(Gfx11, "scratch_load_i8");
    scratch_load_ushort = scratch(18, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 10).on(Gfx11, 18).named(Gfx11, "scratch_load_u16");
    scratch_load_sshort = scratch(19, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 11).on(Gfx11, 19).named(Gfx11, "scratch_load_i16");
    scratch_load_dword = scratch(20, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS, MAY_LOAD_TO_LDS])
        .on(Gfx103, 12).on(Gfx11, 20).named(Gfx11, "scratch_load_b32");
    scratch_load_dwordx2 = scratch(21, &[D2], &[V1.or_off(), S1.or_off()]).with(&[LOADS])
        .on(Gfx103, 13).on(Gfx11, 21).named(Gfx11, "scratch_load_b64");
    scratch_load_dwordx3 = scratch(22, &[D3], &[V1.or_off(), S1.or_off()]).with(&[LOADS])
        .on(Gfx103, 15).on(Gfx11, 22).named(Gfx11, "scratch_load_b96");
    scratch_load_dwordx4 = scratch(23, &[D4], &[V1.or_off(), S1.or_off()]).with(&[LOADS])
        .on(Gfx103, 14).on(Gfx11, 23).named(Gfx11, "scratch_load_b128");
    scratch_store_byte = scratch(24, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES])
        .named(Gfx11, "scratch_store_b8");
    scratch_store_byte_d16_hi = scratch(25, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES])
        .on(Gfx11, 36).named(Gfx11, "scratch_store_d16_hi_b8");
    scratch_store_short = scratch(26, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES])
        .on(Gfx11, 25).named(Gfx11, "scratch_store_b16");
    scratch_store_short_d16_hi = scratch(27, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES])
        .on(Gfx11, 37).named(Gfx11, "scratch_store_d16_hi_b16");
    scratch_store_dword = scratch(28, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES])
        .on(Gfx11, 26).named(Gfx11, "scratch_store_b32");
    scratch_store_dwordx2 = scratch(29, &[], &[V1.or_off(), D2, S1.or_off()]).with(&[STORES])
        .on(Gfx11, 27).named(Gfx11, "scratch_store_b64");
    scratch_store_dwordx3 = scratch(30, &[], &[V1.or_off(), D3, S1.or_off()]).with(&[STORES])
        .on(Gfx103, 31).on(Gfx11, 28).named(Gfx11, "scratch_store_b96");
    scratch_store_dwordx4 = scratch(31, &[], &[V1.or_off(), D4, S1.or_off()]).with(&[STORES])
        .on(Gfx103, 30).on(Gfx11, 29).named(Gfx11, "scratch_store_b128");
    scratch_load_ubyte_d16 = scratch(32, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 30).named(Gfx11, "scratch_load_d16_u8");
    scratch_load_ubyte_d16_hi = scratch(33, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .named(Gfx11, "scratch_load_d16_hi_u8");
    scratch_load_sbyte_d16 = scratch(34, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 31).named(Gfx11, "scratch_load_d16_i8");
    scratch_load_sbyte_d16_hi = scratch(35, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 34).named(Gfx11, "scratch_load_d16_hi_i8");
    scratch_load_short_d16 = scratch(36, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 32).named(Gfx11, "scratch_load_d16_b16");
    scratch_load_short_d16_hi = scratch(37, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED])
        .on(Gfx11, 35).named(Gfx11, "scratch_load_d16_hi_b16");
}
