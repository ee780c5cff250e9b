//! The scalar unit: arithmetic, program control and memory.

subject! {
    scalar_rows:

    // SOP2
    s_add_u32 = sop2(0, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_add_u32).named(Gfx12, "s_add_co_u32");
    s_sub_u32 = sop2(1, &[S1], &[SRC32, SRC32]).writes(&[SCC]).named(Gfx12, "s_sub_co_u32");
    s_add_i32 = sop2(2, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_add_i32).named(Gfx12, "s_add_co_i32");
    s_sub_i32 = sop2(3, &[S1], &[SRC32, SRC32]).writes(&[SCC]).named(Gfx12, "s_sub_co_i32");
    s_addc_u32 = sop2(4, &[S1], &[SRC32, SRC32]).reads(&[SCC]).writes(&[SCC]).commutes(s_addc_u32)
        .named(Gfx12, "s_add_co_ci_u32");
    s_subb_u32 = sop2(5, &[S1], &[SRC32, SRC32]).reads(&[SCC]).writes(&[SCC]).named(Gfx12, "s_sub_co_ci_u32");
    s_min_i32 = sop2(6, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_min_i32).on(Gfx11, 18);
    s_min_u32 = sop2(7, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_min_u32).on(Gfx11, 19);
    s_max_i32 = sop2(8, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_max_i32).on(Gfx11, 20);
    s_max_u32 = sop2(9, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_max_u32).on(Gfx11, 21);
    s_cselect_b32 = sop2(10, &[S1], &[SRC32, SRC32]).reads(&[SCC]).on(Gfx11, 48);
    s_cselect_b64 = sop2(11, &[S2], &[SRC64, SRC64]).reads(&[SCC]).on(Gfx11, 49);
    s_and_b32 = sop2(12, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_and_b32).on(Gfx103, 14).on(Gfx11, 22);
    s_and_b64 = sop2(13, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_and_b64).on(Gfx103, 15).on(Gfx11, 23);
    s_or_b32 = sop2(14, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_or_b32).on(Gfx103, 16).on(Gfx11, 24);
    s_or_b64 = sop2(15, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_or_b64).on(Gfx103, 17).on(Gfx11, 25);
    s_xor_b32 = sop2(16, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_xor_b32).on(Gfx103, 18).on(Gfx11, 26);
    s_xor_b64 = sop2(17, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_xor_b64).on(Gfx103, 19).on(Gfx11, 27);
    s_andn2_b32 = sop2(18, &[S1], &[SRC32, SRC32]).writes(&[SCC])
        .on(Gfx103, 20).on(Gfx11, 34).named(Gfx11, "s_and_not1_b32");
    s_andn2_b64 = sop2(19, &[S2], &[SRC64, SRC64]).writes(&[SCC])
        .on(Gfx103, 21).on(Gfx11, 35).named(Gfx11, "s_and_not1_b64");
    s_orn2_b32 = sop2(20, &[S1], &[SRC32, SRC32]).writes(&[SCC])
        .on(Gfx103, 22).on(Gfx11, 36).named(Gfx11, "s_or_not1_b32");
    s_orn2_b64 = sop2(21, &[S2], &[SRC64, SRC64]).writes(&[SCC])
        .on(Gfx103, 23).on(Gfx11, 37).named(Gfx11, "s_or_not1_b64");
    s_nand_b32 = sop2(22, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_nand_b32).on(Gfx103, 24).on(Gfx11, 28);
    s_nand_b64 = sop2(23, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_nand_b64).on(Gfx103, 25).on(Gfx11, 29);
    s_nor_b32 = sop2(24, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_nor_b32).on(Gfx103, 26).on(Gfx11, 30);
    s_nor_b64 = sop2(25, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_nor_b64).on(Gfx103, 27).on(Gfx11, 31);
    s_xnor_b32 = sop2(26, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_xnor_b32).on(Gfx103, 28).on(Gfx11, 32);
    s_xnor_b64 = sop2(27, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_xnor_b64).on(Gfx103, 29).on(Gfx11, 33);
    s_lshl_b32 = sop2(28, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 30).on(Gfx11, 8);
    s_lshl_b64 = sop2(29, &[S2], &[SRC64, SRC32]).writes(&[SCC]).on(Gfx103, 31).on(Gfx11, 9);
    s_lshr_b32 = sop2(30, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 32).on(Gfx11, 10);
    s_lshr_b64 = sop2(31, &[S2], &[SRC64, SRC32]).writes(&[SCC]).on(Gfx103, 33).on(Gfx11, 11);
    s_ashr_i32 = sop2(32, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 34).on(Gfx11, 12);
    s_ashr_i64 = sop2(33, &[S2], &[SRC64, SRC32]).writes(&[SCC]).on(Gfx103, 35).on(Gfx11, 13);
    s_bfm_b32 = sop2(34, &[S1], &[SRC32, SRC32]).on(Gfx103, 36).on(Gfx11, 42);
    s_bfm_b64 = sop2(35, &[S2], &[SRC32, SRC32]).on(Gfx103, 37).on(Gfx11, 43);
    s_mul_i32 = sop2(36, &[S1], &[SRC32, SRC32]).commutes(s_mul_i32).on(Gfx103, 38).on(Gfx11, 44);
    s_bfe_u32 = sop2(37, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 39).on(Gfx11, 38);
    s_bfe_i32 = sop2(38, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 40).on(Gfx11, 39);
    s_bfe_u64 = sop2(39, &[S2], &[SRC64, SRC32]).writes(&[SCC]).on(Gfx103, 41).on(Gfx11, 40);
    s_bfe_i64 = sop2(40, &[S2], &[SRC64, SRC32]).writes(&[SCC]).on(Gfx103, 42).on(Gfx11, 41);
    s_absdiff_i32 = sop2(42, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx103, 44).on(Gfx11, 6);
    s_mul_hi_u32 = sop2(44, &[S1], &[SRC32, SRC32]).commutes(s_mul_hi_u32).on(Gfx103, 53).on(Gfx11, 45).since(Gfx9);
    s_mul_hi_i32 = sop2(45, &[S1], &[SRC32, SRC32]).commutes(s_mul_hi_i32).on(Gfx103, 54).on(Gfx11, 46).since(Gfx9);
    s_lshl1_add_u32 = sop2(46, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx11, 14).since(Gfx9);
    s_lshl2_add_u32 = sop2(47, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx11, 15).since(Gfx9);
    s_lshl3_add_u32 = sop2(48, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx11, 16).since(Gfx9);
    s_lshl4_add_u32 = sop2(49, &[S1], &[SRC32, SRC32]).writes(&[SCC]).on(Gfx11, 17).since(Gfx9);
    s_pack_ll_b32_b16 = sop2(50, &[S1], &[SRC32, SRC32]).since(Gfx9);
    s_pack_lh_b32_b16 = sop2(51, &[S1], &[SRC32, SRC32]).since(Gfx9);
    s_pack_hh_b32_b16 = sop2(52, &[S1], &[SRC32, SRC32]).since(Gfx9);
    s_add_nc_u64 = sop2(NO, &[S2], &[SRC64, SRC64]).commutes(s_add_nc_u64).on(Gfx12, 83);
    s_sub_nc_u64 = sop2(NO, &[S2], &[SRC64, SRC64]).on(Gfx12, 84);
    s_mul_u64 = sop2(NO, &[S2], &[SRC64, SRC64]).commutes(s_mul_u64).on(Gfx12, 85);

    // SOPK
    s_movk_i32 = sopk(0, &[S1], &[IMM16]);
    s_cmovk_i32 = sopk(1, &[S1], &[IMM16, S1]).with(&[TIED]).reads(&[SCC]).on(Gfx103, 2);
    s_cmpk_eq_i32 = sopk(2, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 3).on(Gfx12, NO);
    s_cmpk_lg_i32 = sopk(3, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 4).on(Gfx12, NO);
    s_cmpk_gt_i32 = sopk(4, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 5).on(Gfx12, NO);
    s_cmpk_ge_i32 = sopk(5, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 6).on(Gfx12, NO);
    s_cmpk_lt_i32 = sopk(6, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 7).on(Gfx12, NO);
    s_cmpk_le_i32 = sopk(7, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 8).on(Gfx12, NO);
    s_cmpk_eq_u32 = sopk(8, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 9).on(Gfx12, NO);
    s_cmpk_lg_u32 = sopk(9, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 10).on(Gfx12, NO);
    s_cmpk_gt_u32 = sopk(10, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 11).on(Gfx12, NO);
    s_cmpk_ge_u32 = sopk(11, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 12).on(Gfx12, NO);
    s_cmpk_lt_u32 = sopk(12, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 13).on(Gfx12, NO);
    s_cmpk_le_u32 = sopk(13, &[], &[S1, IMM16]).writes(&[SCC]).on(Gfx103, 14).on(Gfx12, NO);
    s_addk_i32 = sopk(14, &[S1], &[IMM16, S1]).with(&[TIED]).writes(&[SCC]).on(Gfx103, 15)
        .named(Gfx12, "s_addk_co_i32");
    s_mulk_i32 = sopk(15, &[S1], &[IMM16, S1]).with(&[TIED]).on(Gfx103, 16);
    s_getreg_b32 = sopk(17, &[S1], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).on(Gfx103, 18).on(Gfx11, 17);
    s_setreg_b32 = sopk(18, &[], &[IMM16, S1]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE])
        .on(Gfx103, 19).on(Gfx11, 18);
    s_setreg_imm32_b32 = sopk(20, &[], &[IMM16, IMM32]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE])
        .on(Gfx103, 21).on(Gfx11, 19);
    /// Assembly names `null` before the count.
    s_waitcnt_vscnt = sopk(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx103, 23).on(Gfx11, 24).on(Gfx12, NO);

    // SOP1
    s_mov_b32 = sop1(0, &[S1], &[SRC32]).on(Gfx103, 3).on(Gfx11, 0);
    s_mov_b64 = sop1(1, &[S2], &[SRC64]).on(Gfx103, 4).on(Gfx11, 1);
    s_cmov_b32 = sop1(2, &[S1], &[SRC32, S1]).with(&[TIED]).reads(&[SCC]).on(Gfx103, 5).on(Gfx11, 2);
    s_cmov_b64 = sop1(3, &[S2], &[SRC64, S2]).with(&[TIED]).reads(&[SCC]).on(Gfx103, 6).on(Gfx11, 3);
    s_not_b32 = sop1(4, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 7).on(Gfx11, 30);
    s_not_b64 = sop1(5, &[S2], &[SRC64]).writes(&[SCC]).on(Gfx103, 8).on(Gfx11, 31);
    s_wqm_b32 = sop1(6, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 9).on(Gfx11, 28);
    s_wqm_b64 = sop1(7, &[S2], &[SRC64]).writes(&[SCC]).on(Gfx103, 10).on(Gfx11, 29);
    s_brev_b32 = sop1(8, &[S1], &[SRC32]).on(Gfx103, 11).on(Gfx11, 4);
    s_brev_b64 = sop1(9, &[S2], &[SRC64]).on(Gfx103, 12).on(Gfx11, 5);
    s_bcnt0_i32_b32 = sop1(10, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 13).on(Gfx11, 22);
    s_bcnt0_i32_b64 = sop1(11, &[S1], &[SRC64]).writes(&[SCC]).on(Gfx103, 14).on(Gfx11, 23);
    s_bcnt1_i32_b32 = sop1(12, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 15).on(Gfx11, 24);
    s_bcnt1_i32_b64 = sop1(13, &[S1], &[SRC64]).writes(&[SCC]).on(Gfx103, 16).on(Gfx11, 25);
    s_ff0_i32_b32 = sop1(14, &[S1], &[SRC32]).on(Gfx103, 17).on(Gfx11, NO);
    s_ff0_i32_b64 = sop1(15, &[S1], &[SRC64]).on(Gfx103, 18).on(Gfx11, NO);
    s_ff1_i32_b32 = sop1(16, &[S1], &[SRC32]).on(Gfx103, 19).on(Gfx11, 8).named(Gfx11, "s_ctz_i32_b32");
    s_ff1_i32_b64 = sop1(17, &[S1], &[SRC64]).on(Gfx103, 20).on(Gfx11, 9).named(Gfx11, "s_ctz_i32_b64");
    s_flbit_i32_b32 = sop1(18, &[S1], &[SRC32]).on(Gfx103, 21).on(Gfx11, 10).named(Gfx11, "s_clz_i32_u32");
    s_flbit_i32_b64 = sop1(19, &[S1], &[SRC64]).on(Gfx103, 22).on(Gfx11, 11).named(Gfx11, "s_clz_i32_u64");
    s_flbit_i32 = sop1(20, &[S1], &[SRC32]).on(Gfx103, 23).on(Gfx11, 12).named(Gfx11, "s_cls_i32");
    s_flbit_i32_i64 = sop1(21, &[S1], &[SRC64]).on(Gfx103, 24).on(Gfx11, 13).named(Gfx11, "s_cls_i32_i64");
    s_sext_i32_i8 = sop1(22, &[S1], &[SRC32]).on(Gfx103, 25).on(Gfx11, 14);
    s_sext_i32_i16 = sop1(23, &[S1], &[SRC32]).on(Gfx103, 26).on(Gfx11, 15);
    s_bitset0_b32 = sop1(24, &[S1], &[SRC32, S1]).with(&[TIED]).on(Gfx103, 27).on(Gfx11, 16);
    s_bitset0_b64 = sop1(25, &[S2], &[SRC32, S2]).with(&[TIED]).on(Gfx103, 28).on(Gfx11, 17);
    s_bitset1_b32 = sop1(26, &[S1], &[SRC32, S1]).with(&[TIED]).on(Gfx103, 29).on(Gfx11, 18);
    s_bitset1_b64 = sop1(27, &[S2], &[SRC32, S2]).with(&[TIED]).on(Gfx103, 30).on(Gfx11, 19);
    s_getpc_b64 = sop1(28, &[S2], &[]).with(&[SIDE_EFFECT]).on(Gfx103, 31).on(Gfx11, 71);
    s_setpc_b64 = sop1(29, &[], &[S2]).with(&[NO_FALLTHROUGH, SIDE_EFFECT]).on(Gfx103, 32).on(Gfx11, 72);
    s_swappc_b64 = sop1(30, &[S2], &[S2]).with(&[CALL, SIDE_EFFECT]).writes(&[SCC, VCC, M0])
        .on(Gfx103, 33).on(Gfx11, 73);
    s_and_saveexec_b64 = sop1(32, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 36).on(Gfx11, 33);
    s_or_saveexec_b64 = sop1(33, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 37).on(Gfx11, 35);
    s_xor_saveexec_b64 = sop1(34, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 38).on(Gfx11, 37);
    s_andn2_saveexec_b64 = sop1(35, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 39).on(Gfx11, 49).named(Gfx11, "s_and_not1_saveexec_b64");
    s_orn2_saveexec_b64 = sop1(36, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 40).on(Gfx11, 51).named(Gfx11, "s_or_not1_saveexec_b64");
    s_nand_saveexec_b64 = sop1(37, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 41).on(Gfx11, 39);
    s_nor_saveexec_b64 = sop1(38, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 42).on(Gfx11, 41);
    s_xnor_saveexec_b64 = sop1(39, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 43);
    s_quadmask_b32 = sop1(40, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 44).on(Gfx11, 26);
    s_quadmask_b64 = sop1(41, &[S2], &[SRC64]).writes(&[SCC]).on(Gfx103, 45).on(Gfx11, 27);
    s_movrels_b32 = sop1(42, &[S1], &[S1]).with(&[SIDE_EFFECT, INDEXES_REGISTERS]).reads(&[M0])
        .on(Gfx103, 46).on(Gfx11, 64);
    s_movrels_b64 = sop1(43, &[S2], &[S2]).with(&[SIDE_EFFECT, INDEXES_REGISTERS]).reads(&[M0])
        .on(Gfx103, 47).on(Gfx11, 65);
    s_movreld_b32 = sop1(44, &[S1], &[SRC32]).with(&[SIDE_EFFECT, INDEXES_REGISTERS]).reads(&[M0])
        .on(Gfx103, 48).on(Gfx11, 66);
    s_movreld_b64 = sop1(45, &[S2], &[SRC64]).with(&[SIDE_EFFECT, INDEXES_REGISTERS]).reads(&[M0])
        .on(Gfx103, 49).on(Gfx11, 67);
    s_abs_i32 = sop1(48, &[S1], &[SRC32]).writes(&[SCC]).on(Gfx103, 52).on(Gfx11, 21);
    s_set_gpr_idx_idx = sop1(50, &[], &[SRC32]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[M0, MODE]).on(Gfx103, NO);
    s_andn1_saveexec_b64 = sop1(51, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 55).on(Gfx11, 45).named(Gfx11, "s_and_not0_saveexec_b64").since(Gfx9);
    s_orn1_saveexec_b64 = sop1(52, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 56).on(Gfx11, 47).named(Gfx11, "s_or_not0_saveexec_b64").since(Gfx9);
    s_andn1_wrexec_b64 = sop1(53, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 57).on(Gfx11, 53).named(Gfx11, "s_and_not0_wrexec_b64").since(Gfx9);
    s_andn2_wrexec_b64 = sop1(54, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 58).on(Gfx11, 55).named(Gfx11, "s_and_not1_wrexec_b64").since(Gfx9);
    s_bitreplicate_b64_b32 = sop1(55, &[S2], &[SRC32]).on(Gfx103, 59).on(Gfx11, 20).since(Gfx9);
    s_and_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 60).on(Gfx11, 32);
    s_or_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 61).on(Gfx11, 34);
    s_xor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 62).on(Gfx11, 36);
    s_andn2_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 63).on(Gfx11, 48).named(Gfx11, "s_and_not1_saveexec_b32");
    s_orn2_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 64).on(Gfx11, 50).named(Gfx11, "s_or_not1_saveexec_b32");
    s_nand_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 65).on(Gfx11, 38);
    s_nor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 66).on(Gfx11, 40);
    s_xnor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).on(Gfx103, 67).on(Gfx11, 42);
    s_andn1_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 68).on(Gfx11, 44).named(Gfx11, "s_and_not0_saveexec_b32");
    s_orn1_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC])
        .on(Gfx103, 69).on(Gfx11, 46).named(Gfx11, "s_or_not0_saveexec_b32");
    s_sendmsg_rtn_b32 = sop1(NO, &[S1], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 76);
    s_sendmsg_rtn_b64 = sop1(NO, &[S2], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 77);
    s_barrier_signal = sop1(NO, &[], &[SMALL]).with(&[SIDE_EFFECT]).on(Gfx12, 78);
    s_barrier_signal_isfirst = sop1(NO, &[], &[SMALL]).with(&[SIDE_EFFECT]).writes(&[SCC]).on(Gfx12, 79);
    s_sleep_var = sop1(NO, &[], &[SRC32]).with(&[SIDE_EFFECT]).on(Gfx12, 88);

    // SOPC
    s_cmp_eq_i32 = sopc(0, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_eq_i32);
    s_cmp_lg_i32 = sopc(1, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lg_i32);
    s_cmp_gt_i32 = sopc(2, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lt_i32);
    s_cmp_ge_i32 = sopc(3, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_le_i32);
    s_cmp_lt_i32 = sopc(4, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_gt_i32);
    s_cmp_le_i32 = sopc(5, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_ge_i32);
    s_cmp_eq_u32 = sopc(6, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_eq_u32);
    s_cmp_lg_u32 = sopc(7, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lg_u32);
    s_cmp_gt_u32 = sopc(8, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lt_u32);
    s_cmp_ge_u32 = sopc(9, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_le_u32);
    s_cmp_lt_u32 = sopc(10, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_gt_u32);
    s_cmp_le_u32 = sopc(11, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_ge_u32);
    s_bitcmp0_b32 = sopc(12, &[], &[SRC32, SRC32]).writes(&[SCC]);
    s_bitcmp1_b32 = sopc(13, &[], &[SRC32, SRC32]).writes(&[SCC]);
    s_bitcmp0_b64 = sopc(14, &[], &[SRC64, SRC32]).writes(&[SCC]);
    s_bitcmp1_b64 = sopc(15, &[], &[SRC64, SRC32]).writes(&[SCC]);
    s_set_gpr_idx_on = sopc(17, &[], &[SRC32, IMM16]).with(&[SIDE_EFFECT, INDEXES_REGISTERS]).reads(&[M0])
        .writes(&[M0, MODE]).on(Gfx103, NO);
    s_cmp_eq_u64 = sopc(18, &[], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_cmp_eq_u64).on(Gfx11, 16).since(Gfx8);
    s_cmp_lg_u64 = sopc(19, &[], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_cmp_lg_u64).on(Gfx11, 17).since(Gfx8);

    // SOPP
    s_nop = sopp(0, &[], &[IMM16]).with(&[SIDE_EFFECT]);
    s_endpgm = sopp(1, &[], &[]).with(&[SIDE_EFFECT, NO_FALLTHROUGH]).on(Gfx11, 48);
    s_branch = sopp(2, &[], &[LABEL]).with(&[BRANCH, NO_FALLTHROUGH]).on(Gfx11, 32);
    s_wakeup = sopp(3, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx11, 52).since(Gfx8);
    s_cbranch_scc0 = sopp(4, &[], &[LABEL]).with(&[BRANCH]).reads(&[SCC]).on(Gfx11, 33);
    s_cbranch_scc1 = sopp(5, &[], &[LABEL]).with(&[BRANCH]).reads(&[SCC]).on(Gfx11, 34);
    s_cbranch_vccz = sopp(6, &[], &[LABEL]).with(&[BRANCH]).reads(&[VCC]).on(Gfx11, 35);
    s_cbranch_vccnz = sopp(7, &[], &[LABEL]).with(&[BRANCH]).reads(&[VCC]).on(Gfx11, 36);
    s_cbranch_execz = sopp(8, &[], &[LABEL]).with(&[BRANCH]).reads(&[EXEC]).on(Gfx11, 37);
    s_cbranch_execnz = sopp(9, &[], &[LABEL]).with(&[BRANCH]).reads(&[EXEC]).on(Gfx11, 38);
    s_barrier = sopp(10, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx11, 61).on(Gfx12, NO);
    s_waitcnt = sopp(12, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx11, 9);
    s_sethalt = sopp(13, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 2);
    s_sleep = sopp(14, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 3);
    s_setprio = sopp(15, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 53);
    s_sendmsg = sopp(16, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0, EXEC]).on(Gfx11, 54);
    s_sendmsghalt = sopp(17, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0, EXEC]).on(Gfx11, 55);
    s_trap = sopp(18, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 16);
    s_icache_inv = sopp(19, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx11, 60);
    s_incperflevel = sopp(20, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 56);
    s_decperflevel = sopp(21, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 57);
    s_ttracedata = sopp(22, &[], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).on(Gfx11, 58);
    s_set_gpr_idx_off = sopp(28, &[], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[MODE]).on(Gfx103, NO);
    s_set_gpr_idx_mode = sopp(29, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[M0, MODE]).on(Gfx103, NO);
    s_waitcnt_depctr = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx103, 35).on(Gfx11, 8)
        .named(Gfx12, "s_wait_alu");
    s_clause = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx103, 33).on(Gfx11, 5);
    s_delay_alu = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx11, 7);
    s_round_mode = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE])
        .on(Gfx103, 36).on(Gfx11, 17);
    s_denorm_mode = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE])
        .on(Gfx103, 37).on(Gfx11, 18);
    s_barrier_wait = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).on(Gfx12, 20);
    s_wait_loadcnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 64);
    s_wait_storecnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 65);
    s_wait_samplecnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 66);
    s_wait_bvhcnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 67);
    s_wait_expcnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 68);
    s_wait_dscnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 70);
    s_wait_kmcnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 71);
    s_wait_loadcnt_dscnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 72);
    s_wait_storecnt_dscnt = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]).on(Gfx12, 73);

    // SMEM
    s_load_dword = smem(0, &[S1], &[S2, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_load_b32");
    s_load_dwordx2 = smem(1, &[S2], &[S2, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_load_b64");
    s_load_dwordx4 = smem(2, &[S4], &[S2, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_load_b128");
    s_load_dwordx8 = smem(3, &[S8], &[S2, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_load_b256");
    s_load_dwordx16 = smem(4, &[S16], &[S2, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_load_b512");
    s_load_b96 = smem(NO, &[S3], &[S2, SOFFSET]).with(&[LOADS]).on(Gfx12, 5);
    s_load_i8 = smem(NO, &[S1], &[S2, SOFFSET]).with(&[LOADS]).on(Gfx12, 8);
    s_load_u8 = smem(NO, &[S1], &[S2, SOFFSET]).with(&[LOADS]).on(Gfx12, 9);
    s_load_i16 = smem(NO, &[S1], &[S2, SOFFSET]).with(&[LOADS]).on(Gfx12, 10);
    s_load_u16 = smem(NO, &[S1], &[S2, SOFFSET]).with(&[LOADS]).on(Gfx12, 11);
    s_buffer_load_dword = smem(8, &[S1], &[S4, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_buffer_load_b32").on(Gfx12, 16);
    s_buffer_load_dwordx2 = smem(9, &[S2], &[S4, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_buffer_load_b64")
        .on(Gfx12, 17);
    s_buffer_load_dwordx4 = smem(10, &[S4], &[S4, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_buffer_load_b128")
        .on(Gfx12, 18);
    s_buffer_load_dwordx8 = smem(11, &[S8], &[S4, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_buffer_load_b256")
        .on(Gfx12, 19);
    s_buffer_load_dwordx16 = smem(12, &[S16], &[S4, SOFFSET]).with(&[LOADS]).named(Gfx11, "s_buffer_load_b512")
        .on(Gfx12, 20);
    s_buffer_load_b96 = smem(NO, &[S3], &[S4, SOFFSET]).with(&[LOADS]).on(Gfx12, 21);
    s_buffer_load_i8 = smem(NO, &[S1], &[S4, SOFFSET]).with(&[LOADS]).on(Gfx12, 24);
    s_buffer_load_u8 = smem(NO, &[S1], &[S4, SOFFSET]).with(&[LOADS]).on(Gfx12, 25);
    s_buffer_load_i16 = smem(NO, &[S1], &[S4, SOFFSET]).with(&[LOADS]).on(Gfx12, 26);
    s_buffer_load_u16 = smem(NO, &[S1], &[S4, SOFFSET]).with(&[LOADS]).on(Gfx12, 27);
    s_store_dword = smem(16, &[], &[S2, SOFFSET, S1]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_store_dwordx2 = smem(17, &[], &[S2, SOFFSET, S2]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_store_dwordx4 = smem(18, &[], &[S2, SOFFSET, S4]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_buffer_store_dword = smem(24, &[], &[S4, SOFFSET, S1]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_buffer_store_dwordx2 = smem(25, &[], &[S4, SOFFSET, S2]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_buffer_store_dwordx4 = smem(26, &[], &[S4, SOFFSET, S4]).with(&[STORES]).needs(ScalarStores).since(Gfx8);
    s_dcache_inv = smem(32, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx11, 33).on(Gfx7, 31);
    s_dcache_wb = smem(33, &[], &[]).with(&[SIDE_EFFECT]).needs(ScalarStores).since(Gfx8);
    s_dcache_inv_vol = smem(34, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx103, NO).on(Gfx7, 29).since(Gfx7);
    s_dcache_wb_vol = smem(35, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx103, NO);
    s_memtime = smem(36, &[S2], &[]).with(&[SIDE_EFFECT]).on(Gfx11, NO).on(Gfx7, 30);
    s_memrealtime = smem(37, &[S2], &[]).with(&[SIDE_EFFECT]).on(Gfx11, NO).since(Gfx8);
    s_dcache_discard = smem(40, &[], &[S2, SOFFSET]).with(&[SIDE_EFFECT]).needs(ScalarStores);
    s_dcache_discard_x2 = smem(41, &[], &[S2, SOFFSET]).with(&[SIDE_EFFECT]).needs(ScalarStores);
    s_buffer_atomic_swap = smem(64, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_cmpswap = smem(65, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_add = smem(66, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_sub = smem(67, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_smin = smem(68, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_umin = smem(69, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_smax = smem(70, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_umax = smem(71, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_and = smem(72, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_or = smem(73, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_xor = smem(74, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_inc = smem(75, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_dec = smem(76, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_swap_x2 = smem(96, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_cmpswap_x2 = smem(97, &[S4], &[S4, SOFFSET, S4]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_add_x2 = smem(98, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_sub_x2 = smem(99, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_smin_x2 = smem(100, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_umin_x2 = smem(101, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_smax_x2 = smem(102, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_umax_x2 = smem(103, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_and_x2 = smem(104, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_or_x2 = smem(105, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_xor_x2 = smem(106, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_inc_x2 = smem(107, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_buffer_atomic_dec_x2 = smem(108, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_swap = smem(128, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_cmpswap = smem(129, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_add = smem(130, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_sub = smem(131, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_smin = smem(132, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_umin = smem(133, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_smax = smem(134, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_umax = smem(135, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_and = smem(136, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_or = smem(137, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_xor = smem(138, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_inc = smem(139, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_dec = smem(140, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_swap_x2 = smem(160, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_cmpswap_x2 = smem(161, &[S4], &[S2, SOFFSET, S4]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_add_x2 = smem(162, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_sub_x2 = smem(163, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_smin_x2 = smem(164, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_umin_x2 = smem(165, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_smax_x2 = smem(166, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_umax_x2 = smem(167, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_and_x2 = smem(168, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_or_x2 = smem(169, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_xor_x2 = smem(170, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_inc_x2 = smem(171, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_atomic_dec_x2 = smem(172, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]).needs(ScalarStores);
    s_gl1_inv = smem(NO, &[], &[]).with(&[SIDE_EFFECT]).on(Gfx103, 31).on(Gfx11, 32).on(Gfx12, NO);
}
