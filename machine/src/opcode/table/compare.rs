//! Vector compares.

subject! {
    compare_rows:

    v_cmp_class_f32 = vopc(16, &[MASK], &[F32, B32]).with(&[SDWA]).on(Gfx103, 136).on(Gfx11, 126);
    v_cmpx_class_f32 = vopc(17, &[MASK], &[F32, B32]).with(&[SDWA]).writes(&[EXEC]).on(Gfx103, NO).on(Gfx7, 152);
    v_cmp_class_f64 = vopc(18, &[MASK], &[F64, B32]).with(&[DOUBLE]).on(Gfx103, 168).on(Gfx11, 127);
    v_cmpx_class_f64 = vopc(19, &[MASK], &[F64, B32]).with(&[DOUBLE]).writes(&[EXEC]).on(Gfx103, NO).on(Gfx7, 184);
    v_cmp_class_f16 = vopc(20, &[MASK], &[F16, B32]).with(&[HALVES, SDWA]).on(Gfx103, 143).on(Gfx11, 125);
    v_cmpx_class_f16 = vopc(21, &[MASK], &[F16, B32]).with(&[SDWA]).writes(&[EXEC]).on(Gfx103, NO);
    v_cmp_f_f16 = vopc(32, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_f_f16)
        .on(Gfx103, 200).on(Gfx11, 0).on(Gfx12, NO);
    v_cmp_lt_f16 = vopc(33, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_gt_f16)
        .twin(s_cmp_lt_f16).on(Gfx103, 201).on(Gfx11, 1);
    v_cmp_eq_f16 = vopc(34, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_eq_f16)
        .twin(s_cmp_eq_f16).on(Gfx103, 202).on(Gfx11, 2);
    v_cmp_le_f16 = vopc(35, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ge_f16)
        .twin(s_cmp_le_f16).on(Gfx103, 203).on(Gfx11, 3);
    v_cmp_gt_f16 = vopc(36, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lt_f16)
        .twin(s_cmp_gt_f16).on(Gfx103, 204).on(Gfx11, 4);
    v_cmp_lg_f16 = vopc(37, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lg_f16)
        .twin(s_cmp_lg_f16).on(Gfx103, 205).on(Gfx11, 5);
    v_cmp_ge_f16 = vopc(38, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_le_f16)
        .twin(s_cmp_ge_f16).on(Gfx103, 206).on(Gfx11, 6);
    v_cmp_o_f16 = vopc(39, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_o_f16)
        .twin(s_cmp_o_f16).on(Gfx103, 207).on(Gfx11, 7);
    v_cmp_u_f16 = vopc(40, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_u_f16)
        .twin(s_cmp_u_f16).on(Gfx103, 232).on(Gfx11, 8);
    v_cmp_nge_f16 = vopc(41, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nle_f16)
        .twin(s_cmp_nge_f16).on(Gfx103, 233).on(Gfx11, 9);
    v_cmp_nlg_f16 = vopc(42, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlg_f16)
        .twin(s_cmp_nlg_f16).on(Gfx103, 234).on(Gfx11, 10);
    v_cmp_ngt_f16 = vopc(43, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlt_f16)
        .twin(s_cmp_ngt_f16).on(Gfx103, 235).on(Gfx11, 11);
    v_cmp_nle_f16 = vopc(44, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nge_f16)
        .twin(s_cmp_nle_f16).on(Gfx103, 236).on(Gfx11, 12);
    v_cmp_neq_f16 = vopc(45, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_neq_f16)
        .twin(s_cmp_neq_f16).on(Gfx103, 237).on(Gfx11, 13);
    v_cmp_nlt_f16 = vopc(46, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ngt_f16)
        .twin(s_cmp_nlt_f16).on(Gfx103, 238).on(Gfx11, 14);
    v_cmp_tru_f16 = vopc(47, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_tru_f16)
        .on(Gfx103, 239).on(Gfx11, 15).named(Gfx11, "v_cmp_t_f16").on(Gfx12, NO);
    v_cmpx_f_f16 = vopc(48, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f16).on(Gfx103, NO);
    v_cmpx_lt_f16 = vopc(49, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f16).on(Gfx103, NO);
    v_cmpx_eq_f16 = vopc(50, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f16).on(Gfx103, NO);
    v_cmpx_le_f16 = vopc(51, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f16).on(Gfx103, NO);
    v_cmpx_gt_f16 = vopc(52, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f16).on(Gfx103, NO);
    v_cmpx_lg_f16 = vopc(53, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f16).on(Gfx103, NO);
    v_cmpx_ge_f16 = vopc(54, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f16).on(Gfx103, NO);
    v_cmpx_o_f16 = vopc(55, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f16).on(Gfx103, NO);
    v_cmpx_u_f16 = vopc(56, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f16).on(Gfx103, NO);
    v_cmpx_nge_f16 = vopc(57, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f16).on(Gfx103, NO);
    v_cmpx_nlg_f16 = vopc(58, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f16).on(Gfx103, NO);
    v_cmpx_ngt_f16 = vopc(59, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f16).on(Gfx103, NO);
    v_cmpx_nle_f16 = vopc(60, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f16).on(Gfx103, NO);
    v_cmpx_neq_f16 = vopc(61, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f16).on(Gfx103, NO);
    v_cmpx_nlt_f16 = vopc(62, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f16).on(Gfx103, NO);
    v_cmpx_tru_f16 = vopc(63, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f16).on(Gfx103, NO);
    v_cmp_f_f32 = vopc(64, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_f_f32)
        .on(Gfx103, 0).on(Gfx11, 16).on(Gfx12, NO);
    v_cmp_lt_f32 = vopc(65, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_gt_f32)
        .twin(s_cmp_lt_f32).on(Gfx103, 1).on(Gfx11, 17);
    v_cmp_eq_f32 = vopc(66, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_eq_f32)
        .twin(s_cmp_eq_f32).on(Gfx103, 2).on(Gfx11, 18);
    v_cmp_le_f32 = vopc(67, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ge_f32)
        .twin(s_cmp_le_f32).on(Gfx103, 3).on(Gfx11, 19);
    v_cmp_gt_f32 = vopc(68, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lt_f32)
        .twin(s_cmp_gt_f32).on(Gfx103, 4).on(Gfx11, 20);
    v_cmp_lg_f32 = vopc(69, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lg_f32)
        .twin(s_cmp_lg_f32).on(Gfx103, 5).on(Gfx11, 21);
    v_cmp_ge_f32 = vopc(70, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_le_f32)
        .twin(s_cmp_ge_f32).on(Gfx103, 6).on(Gfx11, 22);
    v_cmp_o_f32 = vopc(71, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_o_f32)
        .twin(s_cmp_o_f32).on(Gfx103, 7).on(Gfx11, 23);
    v_cmp_u_f32 = vopc(72, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_u_f32)
        .twin(s_cmp_u_f32).on(Gfx103, 8).on(Gfx11, 24);
    v_cmp_nge_f32 = vopc(73, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nle_f32)
        .twin(s_cmp_nge_f32).on(Gfx103, 9).on(Gfx11, 25);
    v_cmp_nlg_f32 = vopc(74, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlg_f32)
        .twin(s_cmp_nlg_f32).on(Gfx103, 10).on(Gfx11, 26);
    v_cmp_ngt_f32 = vopc(75, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlt_f32)
        .twin(s_cmp_ngt_f32).on(Gfx103, 11).on(Gfx11, 27);
    v_cmp_nle_f32 = vopc(76, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nge_f32)
        .twin(s_cmp_nle_f32).on(Gfx103, 12).on(Gfx11, 28);
    v_cmp_neq_f32 = vopc(77, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_neq_f32)
        .twin(s_cmp_neq_f32).on(Gfx103, 13).on(Gfx11, 29);
    v_cmp_nlt_f32 = vopc(78, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ngt_f32)
        .twin(s_cmp_nlt_f32).on(Gfx103, 14).on(Gfx11, 30);
    v_cmp_tru_f32 = vopc(79, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_tru_f32)
        .on(Gfx103, 15).on(Gfx11, 31).named(Gfx11, "v_cmp_t_f32").on(Gfx12, NO);
    v_cmpx_f_f32 = vopc(80, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f32).on(Gfx103, NO).on(Gfx7, 16);
    v_cmpx_lt_f32 = vopc(81, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f32).on(Gfx103, NO).on(Gfx7, 17);
    v_cmpx_eq_f32 = vopc(82, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f32).on(Gfx103, NO).on(Gfx7, 18);
    v_cmpx_le_f32 = vopc(83, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f32).on(Gfx103, NO).on(Gfx7, 19);
    v_cmpx_gt_f32 = vopc(84, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f32).on(Gfx103, NO).on(Gfx7, 20);
    v_cmpx_lg_f32 = vopc(85, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f32).on(Gfx103, NO).on(Gfx7, 21);
    v_cmpx_ge_f32 = vopc(86, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f32).on(Gfx103, NO).on(Gfx7, 22);
    v_cmpx_o_f32 = vopc(87, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f32).on(Gfx103, NO).on(Gfx7, 23);
    v_cmpx_u_f32 = vopc(88, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f32).on(Gfx103, NO).on(Gfx7, 24);
    v_cmpx_nge_f32 = vopc(89, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f32).on(Gfx103, NO).on(Gfx7, 25);
    v_cmpx_nlg_f32 = vopc(90, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f32).on(Gfx103, NO).on(Gfx7, 26);
    v_cmpx_ngt_f32 = vopc(91, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f32).on(Gfx103, NO).on(Gfx7, 27);
    v_cmpx_nle_f32 = vopc(92, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f32).on(Gfx103, NO).on(Gfx7, 28);
    v_cmpx_neq_f32 = vopc(93, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f32).on(Gfx103, NO).on(Gfx7, 29);
    v_cmpx_nlt_f32 = vopc(94, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f32).on(Gfx103, NO).on(Gfx7, 30);
    v_cmpx_tru_f32 = vopc(95, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f32).on(Gfx103, NO).on(Gfx7, 31);
    v_cmp_f_f64 = vopc(96, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_f_f64)
        .on(Gfx103, 32).on(Gfx12, NO);
    v_cmp_lt_f64 = vopc(97, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_gt_f64)
        .on(Gfx103, 33);
    v_cmp_eq_f64 = vopc(98, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_eq_f64)
        .on(Gfx103, 34);
    v_cmp_le_f64 = vopc(99, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_ge_f64)
        .on(Gfx103, 35);
    v_cmp_gt_f64 = vopc(100, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_lt_f64)
        .on(Gfx103, 36);
    v_cmp_lg_f64 = vopc(101, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_lg_f64)
        .on(Gfx103, 37);
    v_cmp_ge_f64 = vopc(102, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_le_f64)
        .on(Gfx103, 38);
    v_cmp_o_f64 = vopc(103, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_o_f64)
        .on(Gfx103, 39);
    v_cmp_u_f64 = vopc(104, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_u_f64)
        .on(Gfx103, 40);
    v_cmp_nge_f64 = vopc(105, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nle_f64)
        .on(Gfx103, 41);
    v_cmp_nlg_f64 = vopc(106, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nlg_f64)
        .on(Gfx103, 42);
    v_cmp_ngt_f64 = vopc(107, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nlt_f64)
        .on(Gfx103, 43);
    v_cmp_nle_f64 = vopc(108, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nge_f64)
        .on(Gfx103, 44);
    v_cmp_neq_f64 = vopc(109, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_neq_f64)
        .on(Gfx103, 45);
    v_cmp_nlt_f64 = vopc(110, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_ngt_f64)
        .on(Gfx103, 46);
    v_cmp_tru_f64 = vopc(111, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_tru_f64)
        .on(Gfx103, 47).named(Gfx11, "v_cmp_t_f64").on(Gfx12, NO);
    v_cmpx_f_f64 = vopc(112, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f64).on(Gfx103, NO).on(Gfx7, 48);
    v_cmpx_lt_f64 = vopc(113, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f64).on(Gfx103, NO).on(Gfx7, 49);
    v_cmpx_eq_f64 = vopc(114, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f64).on(Gfx103, NO).on(Gfx7, 50);
    v_cmpx_le_f64 = vopc(115, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f64).on(Gfx103, NO).on(Gfx7, 51);
    v_cmpx_gt_f64 = vopc(116, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f64).on(Gfx103, NO).on(Gfx7, 52);
    v_cmpx_lg_f64 = vopc(117, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f64).on(Gfx103, NO).on(Gfx7, 53);
    v_cmpx_ge_f64 = vopc(118, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f64).on(Gfx103, NO).on(Gfx7, 54);
    v_cmpx_o_f64 = vopc(119, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f64).on(Gfx103, NO).on(Gfx7, 55);
    v_cmpx_u_f64 = vopc(120, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f64).on(Gfx103, NO).on(Gfx7, 56);
    v_cmpx_nge_f64 = vopc(121, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f64).on(Gfx103, NO).on(Gfx7, 57);
    v_cmpx_nlg_f64 = vopc(122, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f64).on(Gfx103, NO).on(Gfx7, 58);
    v_cmpx_ngt_f64 = vopc(123, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f64).on(Gfx103, NO).on(Gfx7, 59);
    v_cmpx_nle_f64 = vopc(124, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f64).on(Gfx103, NO).on(Gfx7, 60);
    v_cmpx_neq_f64 = vopc(125, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f64).on(Gfx103, NO).on(Gfx7, 61);
    v_cmpx_nlt_f64 = vopc(126, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f64).on(Gfx103, NO).on(Gfx7, 62);
    v_cmpx_tru_f64 = vopc(127, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f64).on(Gfx103, NO).on(Gfx7, 63);
    v_cmp_f_i16 = vopc(160, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_f_i16).on(Gfx103, NO);
    v_cmp_lt_i16 = vopc(161, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_gt_i16)
        .on(Gfx103, 137).on(Gfx11, 49);
    v_cmp_eq_i16 = vopc(162, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_eq_i16)
        .on(Gfx103, 138).on(Gfx11, 50);
    v_cmp_le_i16 = vopc(163, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ge_i16)
        .on(Gfx103, 139).on(Gfx11, 51);
    v_cmp_gt_i16 = vopc(164, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_lt_i16)
        .on(Gfx103, 140).on(Gfx11, 52);
    v_cmp_ne_i16 = vopc(165, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ne_i16)
        .on(Gfx103, 141).on(Gfx11, 53);
    v_cmp_ge_i16 = vopc(166, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_le_i16)
        .on(Gfx103, 142).on(Gfx11, 54);
    v_cmp_t_i16 = vopc(167, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_t_i16).on(Gfx103, NO);
    v_cmp_f_u16 = vopc(168, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_f_u16).on(Gfx103, NO);
    v_cmp_lt_u16 = vopc(169, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_gt_u16).on(Gfx11, 57);
    v_cmp_eq_u16 = vopc(170, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_eq_u16).on(Gfx11, 58);
    v_cmp_le_u16 = vopc(171, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ge_u16).on(Gfx11, 59);
    v_cmp_gt_u16 = vopc(172, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_lt_u16).on(Gfx11, 60);
    v_cmp_ne_u16 = vopc(173, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ne_u16).on(Gfx11, 61);
    v_cmp_ge_u16 = vopc(174, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_le_u16).on(Gfx11, 62);
    v_cmp_t_u16 = vopc(175, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_t_u16).on(Gfx103, NO);
    v_cmpx_f_i16 = vopc(176, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_i16).on(Gfx103, NO);
    v_cmpx_lt_i16 = vopc(177, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_i16)
        .on(Gfx103, NO);
    v_cmpx_eq_i16 = vopc(178, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_i16)
        .on(Gfx103, NO);
    v_cmpx_le_i16 = vopc(179, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_i16)
        .on(Gfx103, NO);
    v_cmpx_gt_i16 = vopc(180, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_i16)
        .on(Gfx103, NO);
    v_cmpx_ne_i16 = vopc(181, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_i16)
        .on(Gfx103, NO);
    v_cmpx_ge_i16 = vopc(182, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_i16)
        .on(Gfx103, NO);
    v_cmpx_t_i16 = vopc(183, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_i16).on(Gfx103, NO);
    v_cmpx_f_u16 = vopc(184, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_u16).on(Gfx103, NO);
    v_cmpx_lt_u16 = vopc(185, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_u16)
        .on(Gfx103, NO);
    v_cmpx_eq_u16 = vopc(186, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_u16)
        .on(Gfx103, NO);
    v_cmpx_le_u16 = vopc(187, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_u16)
        .on(Gfx103, NO);
    v_cmpx_gt_u16 = vopc(188, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_u16)
        .on(Gfx103, NO);
    v_cmpx_ne_u16 = vopc(189, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_u16)
        .on(Gfx103, NO);
    v_cmpx_ge_u16 = vopc(190, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_u16)
        .on(Gfx103, NO);
    v_cmpx_t_u16 = vopc(191, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_u16).on(Gfx103, NO);
    v_cmp_f_i32 = vopc(192, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_f_i32).on(Gfx103, 128).on(Gfx11, 64)
        .on(Gfx12, NO);
    v_cmp_lt_i32 = vopc(193, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_gt_i32).on(Gfx103, 129).on(Gfx11, 65);
    v_cmp_eq_i32 = vopc(194, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_eq_i32).on(Gfx103, 130).on(Gfx11, 66);
    v_cmp_le_i32 = vopc(195, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ge_i32).on(Gfx103, 131).on(Gfx11, 67);
    v_cmp_gt_i32 = vopc(196, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_lt_i32).on(Gfx103, 132).on(Gfx11, 68);
    v_cmp_ne_i32 = vopc(197, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ne_i32).on(Gfx103, 133).on(Gfx11, 69);
    v_cmp_ge_i32 = vopc(198, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_le_i32).on(Gfx103, 134).on(Gfx11, 70);
    v_cmp_t_i32 = vopc(199, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_t_i32).on(Gfx103, 135).on(Gfx11, 71)
        .on(Gfx12, NO);
    v_cmp_f_u32 = vopc(200, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_f_u32).on(Gfx103, 192).on(Gfx11, 72)
        .on(Gfx12, NO);
    v_cmp_lt_u32 = vopc(201, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_gt_u32).on(Gfx103, 193).on(Gfx11, 73);
    v_cmp_eq_u32 = vopc(202, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_eq_u32).on(Gfx103, 194).on(Gfx11, 74);
    v_cmp_le_u32 = vopc(203, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ge_u32).on(Gfx103, 195).on(Gfx11, 75);
    v_cmp_gt_u32 = vopc(204, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_lt_u32).on(Gfx103, 196).on(Gfx11, 76);
    v_cmp_ne_u32 = vopc(205, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ne_u32).on(Gfx103, 197).on(Gfx11, 77);
    v_cmp_ge_u32 = vopc(206, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_le_u32).on(Gfx103, 198).on(Gfx11, 78);
    v_cmp_t_u32 = vopc(207, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_t_u32).on(Gfx103, 199).on(Gfx11, 79)
        .on(Gfx12, NO);
    v_cmpx_f_i32 = vopc(208, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_i32).on(Gfx103, NO)
        .on(Gfx7, 144);
    v_cmpx_lt_i32 = vopc(209, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_i32)
        .on(Gfx103, NO).on(Gfx7, 145);
    v_cmpx_eq_i32 = vopc(210, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_i32)
        .on(Gfx103, NO).on(Gfx7, 146);
    v_cmpx_le_i32 = vopc(211, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_i32)
        .on(Gfx103, NO).on(Gfx7, 147);
    v_cmpx_gt_i32 = vopc(212, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_i32)
        .on(Gfx103, NO).on(Gfx7, 148);
    v_cmpx_ne_i32 = vopc(213, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_i32)
        .on(Gfx103, NO).on(Gfx7, 149);
    v_cmpx_ge_i32 = vopc(214, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_i32)
        .on(Gfx103, NO).on(Gfx7, 150);
    v_cmpx_t_i32 = vopc(215, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_i32).on(Gfx103, NO)
        .on(Gfx7, 151);
    v_cmpx_f_u32 = vopc(216, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_u32).on(Gfx103, NO)
        .on(Gfx7, 208);
    v_cmpx_lt_u32 = vopc(217, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_u32)
        .on(Gfx103, NO).on(Gfx7, 209);
    v_cmpx_eq_u32 = vopc(218, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_u32)
        .on(Gfx103, NO).on(Gfx7, 210);
    v_cmpx_le_u32 = vopc(219, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_u32)
        .on(Gfx103, NO).on(Gfx7, 211);
    v_cmpx_gt_u32 = vopc(220, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_u32)
        .on(Gfx103, NO).on(Gfx7, 212);
    v_cmpx_ne_u32 = vopc(221, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_u32)
        .on(Gfx103, NO).on(Gfx7, 213);
    v_cmpx_ge_u32 = vopc(222, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_u32)
        .on(Gfx103, NO).on(Gfx7, 214);
    v_cmpx_t_u32 = vopc(223, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_u32).on(Gfx103, NO)
        .on(Gfx7, 215);
    v_cmp_f_i64 = vopc(224, &[MASK], &[B64, B64]).commutes(v_cmp_f_i64).on(Gfx103, 160).on(Gfx11, 80).on(Gfx12, NO);
    v_cmp_lt_i64 = vopc(225, &[MASK], &[B64, B64]).commutes(v_cmp_gt_i64).on(Gfx103, 161).on(Gfx11, 81);
    v_cmp_eq_i64 = vopc(226, &[MASK], &[B64, B64]).commutes(v_cmp_eq_i64).on(Gfx103, 162).on(Gfx11, 82);
    v_cmp_le_i64 = vopc(227, &[MASK], &[B64, B64]).commutes(v_cmp_ge_i64).on(Gfx103, 163).on(Gfx11, 83);
    v_cmp_gt_i64 = vopc(228, &[MASK], &[B64, B64]).commutes(v_cmp_lt_i64).on(Gfx103, 164).on(Gfx11, 84);
    v_cmp_ne_i64 = vopc(229, &[MASK], &[B64, B64]).commutes(v_cmp_ne_i64).on(Gfx103, 165).on(Gfx11, 85);
    v_cmp_ge_i64 = vopc(230, &[MASK], &[B64, B64]).commutes(v_cmp_le_i64).on(Gfx103, 166).on(Gfx11, 86);
    v_cmp_t_i64 = vopc(231, &[MASK], &[B64, B64]).commutes(v_cmp_t_i64).on(Gfx103, 167).on(Gfx11, 87).on(Gfx12, NO);
    v_cmp_f_u64 = vopc(232, &[MASK], &[B64, B64]).commutes(v_cmp_f_u64).on(Gfx103, 224).on(Gfx11, 88).on(Gfx12, NO);
    v_cmp_lt_u64 = vopc(233, &[MASK], &[B64, B64]).commutes(v_cmp_gt_u64).on(Gfx103, 225).on(Gfx11, 89);
    v_cmp_eq_u64 = vopc(234, &[MASK], &[B64, B64]).commutes(v_cmp_eq_u64).on(Gfx103, 226).on(Gfx11, 90);
    v_cmp_le_u64 = vopc(235, &[MASK], &[B64, B64]).commutes(v_cmp_ge_u64).on(Gfx103, 227).on(Gfx11, 91);
    v_cmp_gt_u64 = vopc(236, &[MASK], &[B64, B64]).commutes(v_cmp_lt_u64).on(Gfx103, 228).on(Gfx11, 92);
    v_cmp_ne_u64 = vopc(237, &[MASK], &[B64, B64]).commutes(v_cmp_ne_u64).on(Gfx103, 229).on(Gfx11, 93);
    v_cmp_ge_u64 = vopc(238, &[MASK], &[B64, B64]).commutes(v_cmp_le_u64).on(Gfx103, 230).on(Gfx11, 94);
    v_cmp_t_u64 = vopc(239, &[MASK], &[B64, B64]).commutes(v_cmp_t_u64).on(Gfx103, 231).on(Gfx11, 95).on(Gfx12, NO);
    v_cmpx_f_i64 = vopc(240, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_f_i64).on(Gfx103, NO).on(Gfx7, 176);
    v_cmpx_lt_i64 = vopc(241, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_gt_i64).on(Gfx103, NO)
        .on(Gfx7, 177);
    v_cmpx_eq_i64 = vopc(242, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_eq_i64).on(Gfx103, NO)
        .on(Gfx7, 178);
    v_cmpx_le_i64 = vopc(243, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ge_i64).on(Gfx103, NO)
        .on(Gfx7, 179);
    v_cmpx_gt_i64 = vopc(244, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_lt_i64).on(Gfx103, NO)
        .on(Gfx7, 180);
    v_cmpx_ne_i64 = vopc(245, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ne_i64).on(Gfx103, NO)
        .on(Gfx7, 181);
    v_cmpx_ge_i64 = vopc(246, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_le_i64).on(Gfx103, NO)
        .on(Gfx7, 182);
    v_cmpx_t_i64 = vopc(247, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_t_i64).on(Gfx103, NO).on(Gfx7, 183);
    v_cmpx_f_u64 = vopc(248, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_f_u64).on(Gfx103, NO).on(Gfx7, 240);
    v_cmpx_lt_u64 = vopc(249, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_gt_u64).on(Gfx103, NO)
        .on(Gfx7, 241);
    v_cmpx_eq_u64 = vopc(250, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_eq_u64).on(Gfx103, NO)
        .on(Gfx7, 242);
    v_cmpx_le_u64 = vopc(251, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ge_u64).on(Gfx103, NO)
        .on(Gfx7, 243);
    v_cmpx_gt_u64 = vopc(252, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_lt_u64).on(Gfx103, NO)
        .on(Gfx7, 244);
    v_cmpx_ne_u64 = vopc(253, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ne_u64).on(Gfx103, NO)
        .on(Gfx7, 245);
    v_cmpx_ge_u64 = vopc(254, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_le_u64).on(Gfx103, NO)
        .on(Gfx7, 246);
    v_cmpx_t_u64 = vopc(255, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_t_u64).on(Gfx103, NO).on(Gfx7, 247);
}
