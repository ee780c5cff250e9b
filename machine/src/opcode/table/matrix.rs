//! Matrix instructions.

subject! {
    matrix_rows:

    // MFMA
    v_mfma_f32_16x16x8_xf32 = mfma(62, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaXf32)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x4_xf32 = mfma(63, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaXf32).passes(Gfx9, 8);
    v_mfma_f32_32x32x1f32 = mfma(64, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER]).needs(Mfma)
        .passes(Gfx9, 16).named(Gfx94, "v_mfma_f32_32x32x1_2b_f32");
    v_mfma_f32_16x16x1f32 = mfma(65, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER]).needs(Mfma)
        .passes(Gfx9, 8).named(Gfx94, "v_mfma_f32_16x16x1_4b_f32");
    v_mfma_f32_4x4x1f32 = mfma(66, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).needs(Mfma)
        .passes(Gfx9, 2).named(Gfx94, "v_mfma_f32_4x4x1_16b_f32");
    v_mfma_f32_32x32x2f32 = mfma(68, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER]).needs(Mfma)
        .passes(Gfx9, 16).named(Gfx94, "v_mfma_f32_32x32x2_f32");
    v_mfma_f32_16x16x4f32 = mfma(69, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).needs(Mfma)
        .passes(Gfx9, 8).named(Gfx94, "v_mfma_f32_16x16x4_f32");
    v_mfma_f32_32x32x4f16 = mfma(72, &[ACC32], &[AB2, AB2, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(Mfma).passes(Gfx9, 16).named(Gfx94, "v_mfma_f32_32x32x4_2b_f16");
    v_mfma_f32_16x16x4f16 = mfma(73, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(Mfma).passes(Gfx9, 8).named(Gfx94, "v_mfma_f32_16x16x4_4b_f16");
    v_mfma_f32_4x4x4f16 = mfma(74, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(Mfma)
        .passes(Gfx9, 2).named(Gfx94, "v_mfma_f32_4x4x4_16b_f16");
    v_mfma_f32_32x32x8f16 = mfma(76, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(Mfma).passes(Gfx9, 16).passes(Gfx94, 8).named(Gfx94, "v_mfma_f32_32x32x8_f16");
    v_mfma_f32_16x16x16f16 = mfma(77, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(Mfma)
        .passes(Gfx9, 8).passes(Gfx94, 4).named(Gfx94, "v_mfma_f32_16x16x16_f16");
    v_mfma_i32_32x32x4i8 = mfma(80, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(Mfma).passes(Gfx9, 16).named(Gfx94, "v_mfma_i32_32x32x4_2b_i8");
    v_mfma_i32_16x16x4i8 = mfma(81, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(Mfma).passes(Gfx9, 8).named(Gfx94, "v_mfma_i32_16x16x4_4b_i8");
    v_mfma_i32_4x4x4i8 = mfma(82, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).needs(Mfma)
        .passes(Gfx9, 2).named(Gfx94, "v_mfma_i32_4x4x4_16b_i8");
    v_mfma_i32_32x32x8i8 = mfma(84, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx908).passes(Gfx9, 16).passes(Gfx94, 8);
    v_mfma_i32_16x16x16i8 = mfma(85, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx908)
        .passes(Gfx9, 8).passes(Gfx94, 4);
    v_mfma_i32_32x32x16_i8 = mfma(86, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx940).passes(Gfx9, 8);
    v_mfma_i32_16x16x32_i8 = mfma(87, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x4bf16_1k = mfma(99, &[ACC32], &[AB2, AB2, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx90a).passes(Gfx9, 16).on(Gfx94, 93).named(Gfx94, "v_mfma_f32_32x32x4_2b_bf16");
    v_mfma_f32_16x16x4bf16_1k = mfma(100, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx90a).passes(Gfx9, 8).on(Gfx94, 94).named(Gfx94, "v_mfma_f32_16x16x4_4b_bf16");
    v_mfma_f32_4x4x4bf16_1k = mfma(101, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx90a)
        .passes(Gfx9, 2).on(Gfx94, 95).named(Gfx94, "v_mfma_f32_4x4x4_16b_bf16");
    v_mfma_f32_32x32x8bf16_1k = mfma(102, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx90a).passes(Gfx9, 16).passes(Gfx94, 8).on(Gfx94, 96).named(Gfx94, "v_mfma_f32_32x32x8_bf16");
    v_mfma_f32_16x16x16bf16_1k = mfma(103, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx90a)
        .passes(Gfx9, 8).passes(Gfx94, 4).on(Gfx94, 97).named(Gfx94, "v_mfma_f32_16x16x16_bf16");
    v_smfmac_f32_16x16x32_f16 = mfma(98, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 4);
    v_smfmac_f32_32x32x16_f16 = mfma(100, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 8);
    v_smfmac_f32_16x16x32_bf16 = mfma(102, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x2bf16 = mfma(104, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx908).passes(Gfx9, 16);
    v_smfmac_f32_32x32x16_bf16 = mfma(104, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 8);
    v_mfma_f32_16x16x2bf16 = mfma(105, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx908).passes(Gfx9, 8);
    v_smfmac_i32_16x16x64_i8 = mfma(106, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 4);
    v_mfma_f32_4x4x2bf16 = mfma(107, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx908)
        .passes(Gfx9, 2);
    v_mfma_f32_32x32x4bf16 = mfma(108, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx908).passes(Gfx9, 16);
    v_smfmac_i32_32x32x32_i8 = mfma(108, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx940)
        .passes(Gfx9, 8);
    v_mfma_f32_16x16x8bf16 = mfma(109, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx908)
        .passes(Gfx9, 8);
    v_mfma_f64_16x16x4f64 = mfma(110, &[ACC8], &[AB2, AB2, ACC8.or_constant(F64)]).with(&[EARLY_CLOBBER, DOUBLE])
        .needs(MfmaGfx90a).passes(Gfx9, 8).named(Gfx94, "v_mfma_f64_16x16x4_f64");
    v_mfma_f64_4x4x4f64 = mfma(111, &[ACC2], &[AB2, AB2, ACC2.or_constant(F64)]).with(&[DOUBLE]).needs(MfmaGfx90a)
        .passes(Gfx9, 4).named(Gfx94, "v_mfma_f64_4x4x4_4b_f64");
    v_mfma_f32_16x16x32_bf8_bf8 = mfma(112, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_mfma_f32_16x16x32_bf8_fp8 = mfma(113, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_mfma_f32_16x16x32_fp8_bf8 = mfma(114, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_mfma_f32_16x16x32_fp8_fp8 = mfma(115, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x16_bf8_bf8 = mfma(116, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaFp8).passes(Gfx9, 8);
    v_mfma_f32_32x32x16_bf8_fp8 = mfma(117, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaFp8).passes(Gfx9, 8);
    v_mfma_f32_32x32x16_fp8_bf8 = mfma(118, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaFp8).passes(Gfx9, 8);
    v_mfma_f32_32x32x16_fp8_fp8 = mfma(119, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaFp8).passes(Gfx9, 8);
    v_smfmac_f32_16x16x64_bf8_bf8 = mfma(120, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x64_bf8_fp8 = mfma(121, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x64_fp8_bf8 = mfma(122, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x64_fp8_fp8 = mfma(123, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 4);
    v_smfmac_f32_32x32x32_bf8_bf8 = mfma(124, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x32_bf8_fp8 = mfma(125, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x32_fp8_bf8 = mfma(126, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x32_fp8_fp8 = mfma(127, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaFp8)
        .passes(Gfx9, 8);

    // gfx950's MFMA
    v_mfma_f32_16x16x128_f8f6f4 = mfma(45, &[ACC4], &[AB8, AB8, ACC4.or_constant(F32)]).with(&[XDL, ANY_FORMAT])
        .needs(MfmaGfx950).passes(Gfx9, 8);
    v_mfma_scale_f32_16x16x128_f8f6f4 = mfma(45, &[ACC4], &[AB8, AB8, V1, V1, ACC4.or_constant(F32)])
        .with(&[XDL, ANY_FORMAT, SCALES]).needs(MfmaGfx950).passes(Gfx9, 8);
    v_mfma_f32_32x32x64_f8f6f4 = mfma(46, &[ACC16], &[AB8, AB8, ACC16.or_constant(F32)])
        .with(&[EARLY_CLOBBER, XDL, ANY_FORMAT]).needs(MfmaGfx950).passes(Gfx9, 16);
    v_mfma_scale_f32_32x32x64_f8f6f4 = mfma(46, &[ACC16], &[AB8, AB8, V1, V1, ACC16.or_constant(F32)])
        .with(&[EARLY_CLOBBER, XDL, ANY_FORMAT, SCALES]).needs(MfmaGfx950).passes(Gfx9, 16);
    v_mfma_f32_16x16x32_bf16 = mfma(53, &[ACC4], &[AB4, AB4, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_mfma_i32_16x16x64_i8 = mfma(54, &[ACC4], &[AB4, AB4, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x16_bf16 = mfma(55, &[ACC16], &[AB4, AB4, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx950).passes(Gfx9, 8);
    v_mfma_i32_32x32x32_i8 = mfma(56, &[ACC16], &[AB4, AB4, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx950).passes(Gfx9, 8);
    v_smfmac_f32_16x16x64_bf16 = mfma(57, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_i32_16x16x128_i8 = mfma(58, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x128_bf8_bf8 = mfma(59, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x128_bf8_fp8 = mfma(60, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x128_fp8_bf8 = mfma(61, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_16x16x128_fp8_fp8 = mfma(67, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_32x32x32_bf16 = mfma(70, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_smfmac_i32_32x32x64_i8 = mfma(71, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x64_bf8_bf8 = mfma(75, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x64_bf8_fp8 = mfma(78, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x64_fp8_bf8 = mfma(79, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_smfmac_f32_32x32x64_fp8_fp8 = mfma(83, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);
    v_mfma_f32_16x16x32_f16 = mfma(84, &[ACC4], &[AB4, AB4, ACC4.or_constant(F32)]).with(&[XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_mfma_f32_32x32x16_f16 = mfma(85, &[ACC16], &[AB4, AB4, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .needs(MfmaGfx950).passes(Gfx9, 8);
    v_smfmac_f32_16x16x64_f16 = mfma(90, &[ACC4], &[AB4, AB8, V1, ACC4]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 4);
    v_smfmac_f32_32x32x32_f16 = mfma(91, &[ACC16], &[AB4, AB8, V1, ACC16]).with(&[TIED, XDL]).needs(MfmaGfx950)
        .passes(Gfx9, 8);

    // WMMA
    v_wmma_f32_16x16x16_f16 = wmma(&[TILE], &[V8, V8, TILE.or_constant(F32)]).on(Gfx11, 64).on(Gfx12, NO);
    v_wmma_f32_16x16x16_bf16 = wmma(&[TILE], &[V8, V8, TILE.or_constant(F32)]).on(Gfx11, 65).on(Gfx12, NO);
    v_wmma_f16_16x16x16_f16 = wmma(&[TILE], &[V8, V8, TILE]).with(&[OP_SEL]).on(Gfx11, 66).on(Gfx12, NO);
    v_wmma_bf16_16x16x16_bf16 = wmma(&[TILE], &[V8, V8, TILE]).with(&[OP_SEL]).on(Gfx11, 67).on(Gfx12, NO);
    v_wmma_i32_16x16x16_iu8 = wmma(&[TILE], &[V4, V4, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS]).on(Gfx11, 68)
        .on(Gfx12, NO);
    v_wmma_i32_16x16x16_iu4 = wmma(&[TILE], &[V2, V2, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS]).on(Gfx11, 69)
        .on(Gfx12, NO);

    // WMMA on gfx12, where the lanes share the factors out too.
    v_wmma_f32_16x16x16_f16_shared = wmma(&[TILE], &[TILE2, TILE2, TILE.or_constant(F32)]).on(Gfx12, 64)
        .named(Gfx12, "v_wmma_f32_16x16x16_f16");
    v_wmma_f32_16x16x16_bf16_shared = wmma(&[TILE], &[TILE2, TILE2, TILE.or_constant(F32)]).on(Gfx12, 65)
        .named(Gfx12, "v_wmma_f32_16x16x16_bf16");
    v_wmma_f16_16x16x16_f16_shared = wmma(&[TILE2], &[TILE2, TILE2, TILE2]).on(Gfx12, 66)
        .named(Gfx12, "v_wmma_f16_16x16x16_f16");
    v_wmma_bf16_16x16x16_bf16_shared = wmma(&[TILE2], &[TILE2, TILE2, TILE2]).on(Gfx12, 67)
        .named(Gfx12, "v_wmma_bf16_16x16x16_bf16");
    v_wmma_i32_16x16x16_iu8_shared = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS])
        .on(Gfx12, 68).named(Gfx12, "v_wmma_i32_16x16x16_iu8");
    v_wmma_i32_16x16x16_iu4_shared = wmma(&[TILE], &[V1, V1, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS])
        .on(Gfx12, 69).named(Gfx12, "v_wmma_i32_16x16x16_iu4");
    v_wmma_f32_16x16x16_fp8_fp8 = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(F32)]).on(Gfx12, 70);
    v_wmma_f32_16x16x16_fp8_bf8 = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(F32)]).on(Gfx12, 71);
    v_wmma_f32_16x16x16_bf8_fp8 = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(F32)]).on(Gfx12, 72);
    v_wmma_f32_16x16x16_bf8_bf8 = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(F32)]).on(Gfx12, 73);
    v_wmma_i32_16x16x32_iu4 = wmma(&[TILE], &[TILE1, TILE1, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS]).on(Gfx12, 74);

    // SWMMAC, whose third input says where the elements of its sparse first factor belong.
    v_swmmac_f32_16x16x32_f16 = wmma(&[TILE], &[TILE2, TILE, V1, TILE]).with(&[TIED]).on(Gfx12, 80);
    v_swmmac_f32_16x16x32_bf16 = wmma(&[TILE], &[TILE2, TILE, V1, TILE]).with(&[TIED]).on(Gfx12, 81);
    v_swmmac_f16_16x16x32_f16 = wmma(&[TILE2], &[TILE2, TILE, V1, TILE2]).with(&[TIED]).on(Gfx12, 82);
    v_swmmac_bf16_16x16x32_bf16 = wmma(&[TILE2], &[TILE2, TILE, V1, TILE2]).with(&[TIED]).on(Gfx12, 83);
    v_swmmac_i32_16x16x32_iu8 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED, CLAMP, SIGNS]).on(Gfx12, 84);
    v_swmmac_i32_16x16x32_iu4 = wmma(&[TILE], &[V1, TILE1, V1, TILE]).with(&[TIED, CLAMP, SIGNS]).on(Gfx12, 85);
    v_swmmac_i32_16x16x64_iu4 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED, CLAMP, SIGNS]).on(Gfx12, 86);
    v_swmmac_f32_16x16x32_fp8_fp8 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED]).on(Gfx12, 87);
    v_swmmac_f32_16x16x32_fp8_bf8 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED]).on(Gfx12, 88);
    v_swmmac_f32_16x16x32_bf8_fp8 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED]).on(Gfx12, 89);
    v_swmmac_f32_16x16x32_bf8_bf8 = wmma(&[TILE], &[TILE1, TILE2, V1, TILE]).with(&[TIED]).on(Gfx12, 90);
}
