//! What single instructions compute, on edge values.

use crate::harness::{Kernel, kernel};

/// An instruction, its inputs and its result. The inputs are in the register pairs from 10, 12 and 14 of both files.
/// The result is `v[2:3]` or `s[20:21]`, which start as [`OLD`]; only as many dwords count as the instruction writes.
type Case = (&'static str, [u64; 3], u64);

const OLD: u64 = 0x5555_5555;
const DENORMALS: &str = ".amdhsa_float_denorm_mode_32 3";

const fn f(value: f32) -> u64 {
    value.to_bits() as u64
}

const fn d(value: f64) -> u64 {
    value.to_bits()
}

#[track_caller]
fn check(mut test: Kernel, cases: &[Case]) {
    for (index, (instruction, inputs, _)) in cases.iter().enumerate() {
        for (register, dword) in (10..).zip(inputs.iter().flat_map(|&input| [input as u32, (input >> 32) as u32])) {
            test.body += &format!("s_mov_b32 s{register}, {dword:#x}; v_mov_b32 v{register}, s{register};");
        }
        test.body +=
            &format!("v_mov_b32 v2, {OLD}; v_mov_b32 v3, 0; s_mov_b64 s[20:21], {OLD}; {instruction}; s_nop 4;");
        if instruction.contains(" s20") || instruction.contains(" s[20") {
            test.body += "v_mov_b32 v2, s20; v_mov_b32 v3, s21;";
        }
        test.body += &format!("global_store_dwordx2 v1, v[2:3], s[8:9] offset:{};", 8 * index);
    }
    for (pair, (instruction, inputs, expected)) in test.items(1).output().chunks(2).zip(cases) {
        let result = u64::from(pair[1]) << 32 | u64::from(pair[0]);
        assert!(result == *expected, "{instruction} on {inputs:x?} gives {result:#x}, not {expected:#x}");
    }
}

#[test]
#[rustfmt::skip]
fn scalar() {
    needs_llvm!();
    check(kernel(""), &[
        ("s_add_u32 s20, s10, s12; s_addc_u32 s21, 0, 0", [0xffff_ffff, 2, 0], 0x1_0000_0001),
        ("s_add_i32 s20, s10, s12; s_cselect_b32 s21, 1, 0", [0x7fff_ffff, 1, 0], 0x1_8000_0000),
        ("s_add_i32 s20, s10, s12; s_cselect_b32 s21, 1, 0", [0xffff_ffff, 1, 0], 0),
        ("s_sub_u32 s20, s10, s12; s_subb_u32 s21, s11, s13", [1 << 32, 1, 0], 0xffff_ffff),
        ("s_lshl2_add_u32 s20, s10, s12; s_cselect_b32 s21, 1, 0", [0x4000_0001, 3, 0], 0x1_0000_0007),
        ("s_mul_hi_i32 s20, s10, s12", [0xffff_fffe, 3, 0], 0xffff_ffff),
        ("s_absdiff_i32 s20, s10, s12", [0x8000_0000, 1, 0], 0x7fff_ffff),
        ("s_ashr_i64 s[20:21], s[10:11], s12", [1 << 63, 64 + 4, 0], 0xf8 << 56),
        ("s_bfe_i32 s20, s10, s12", [0x0f00, 0x4_0008, 0], 0xffff_ffff),
        ("s_bfe_u32 s20, s10, s12", [0xf000_0000, 0x20_001c, 0], 0xf),
        ("s_bfe_i64 s[20:21], s[10:11], s12", [0x8000_0000, 0x20_0000, 0], 0xffff_ffff_8000_0000),
        ("s_bfm_b64 s[20:21], s10, s12", [8, 28, 0], 0xff << 28),
        ("s_flbit_i32 s20, s10", [0xffff_0000, 0, 0], 16),
        ("s_flbit_i32_b64 s20, s[10:11]", [0, 0, 0], 0xffff_ffff),
        ("s_ff1_i32_b64 s20, s[10:11]", [1 << 40, 0, 0], 40),
        ("s_wqm_b64 s[20:21], s[10:11]", [0x1_0000_0420, 0, 0], 0xf_0000_0ff0),
        ("s_bitreplicate_b64_b32 s[20:21], s10", [0x8000_0005, 0, 0], 0xc000_0000_0000_0033),
        ("s_bitset0_b32 s20, 2", [0; 3], 0x5555_5551),
        ("s_pack_lh_b32_b16 s20, s10, s12", [0x1111_2222, 0x3333_4444, 0], 0x3333_2222),
        ("s_movk_i32 s20, 0x8000", [0; 3], 0xffff_8000),
        ("s_cmpk_eq_u32 s10, 0x8000; s_cselect_b32 s20, 1, 0", [0x8000, 0, 0], 1),
        ("s_cmpk_eq_i32 s10, 0x8000; s_cselect_b32 s20, 1, 0", [0x8000, 0, 0], 0),
        ("s_mov_b64 s[20:21], 0x80000000", [0; 3], 0x8000_0000),
        ("s_mov_b64 s[20:21], -2", [0; 3], !1),
        ("s_mov_b64 s[20:21], 1.0", [0; 3], d(1.0)),
        ("s_orn2_saveexec_b64 s[22:23], s[10:11]; s_mov_b64 s[20:21], exec; s_mov_b64 exec, s[22:23]", [0; 3], !1),
    ]);
}

#[test]
#[rustfmt::skip]
fn vector_integers() {
    needs_llvm!();
    check(kernel(""), &[
        ("v_add_co_u32 v2, vcc, v10, v12; v_addc_co_u32 v3, vcc, v11, v13, vcc", [0xffff_ffff, 1, 0], 1 << 32),
        ("v_subrev_co_u32 v2, vcc, v10, v12; v_subbrev_co_u32 v3, vcc, v11, v13, vcc", [1, 0, 0], u64::MAX),
        ("v_add_u32 v2, v10, v12 clamp", [0xffff_fff0, 0x20, 0], 0xffff_ffff),
        ("v_sub_i32 v2, v10, v12 clamp", [0x8000_0000, 1, 0], 0x8000_0000),
        ("v_mul_i32_i24 v2, v10, v12", [0x01ff_ffff, 3, 0], 0xffff_fffd),
        ("v_mul_hi_u32_u24 v2, v10, v12", [0xffff_ffff, 0xffff_ffff, 0], 0xffff),
        ("v_mad_i64_i32 v[2:3], vcc, v10, v12, v[14:15]", [0xffff_ffff, 5, 1], -4i64 as u64),
        ("v_bfe_i32 v2, v10, v12, v14", [0x80, 4, 4], 0xffff_fff8),
        ("v_bfe_u32 v2, v10, v12, v14", [0xff, 0, 32], 0),
        ("v_alignbit_b32 v2, v10, v12, v14", [0x12, 0x3400_0000, 32 + 24], 0x1234),
        ("v_perm_b32 v2, v10, v12, v14", [0x8877_6655, 0x4433_2211, 0x0d0c_0b04], 0xff00_ff55),
        ("v_med3_i32 v2, v10, v12, v14", [5, 0xffff_ffff, 2], 2),
        ("v_ffbh_i32 v2, v10", [0xffff_fffe, 0, 0], 31),
        ("v_lerp_u8 v2, v10, v12, v14", [0xff01, 0xff02, 1], 0xff02),
        ("v_msad_u8 v2, v10, v12, v14", [0x0905, 0x0008, 10], 13),
        ("v_ashrrev_i64 v[2:3], v12, v[10:11]", [1 << 63, 63, 0], u64::MAX),
        ("v_cmp_lt_i64 s[20:21], v[10:11], v[12:13]", [1 << 63, 0, 0], 1),
        ("v_cmp_gt_u16 s[20:21], v10, v12", [0x1_0000, 1, 0], 0),
        ("v_dot4_i32_i8 v2, v10, v12, v14", [0x01_ff02, 0x05_0403, 100], 107),
        ("v_dot8_u32_u4 v2, v10, v12, v14 clamp", [0xf, 0xf, 0xffff_fff0], 0xffff_ffff),
    ]);
}

#[test]
#[rustfmt::skip]
fn parts_of_registers() {
    needs_llvm!();
    check(kernel(""), &[
        ("v_add_u16 v2, v10, v12", [0x1_ffff, 2, 0], 1),
        ("v_mad_u16 v2, v10, v12, v14", [2, 3, 4], 0x5555_000a),
        ("v_mad_legacy_u16 v2, v10, v12, v14", [2, 3, 4], 0xa),
        ("v_mad_u16 v2, v10, v12, v14 op_sel:[1,0,0,1]", [0x2_0000, 3, 4], 0x000a_5555),
        ("v_add_u32_sdwa v2, sext(v10), v12 src0_sel:BYTE_1 src1_sel:WORD_1", [0xff00, 0x5_0000, 0], 4),
        ("v_mov_b32_sdwa v2, s10 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", [0x80, 0, 0], 0xffff_8000),
        ("v_mov_b32_sdwa v2, v10 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE", [0x1ab, 0, 0], 0x55ab_5555),
        ("v_cvt_f32_f16_sdwa v2, -v10 src0_sel:WORD_1", [0x3c00_0000, 0, 0], f(-1.0)),
        ("v_cmp_eq_u32_sdwa s[20:21], v10, v12 src0_sel:BYTE_3 src1_sel:DWORD", [0x0700_0000, 7, 0], 1),
        ("v_pk_sub_i16 v2, v10, v12 op_sel:[1,0] op_sel_hi:[0,1] clamp", [0x0005_8000, 0x0001_0002, 0], 0x8000_0003),
        ("v_pk_add_u16 v2, v10, 1", [0x0001_0001, 0, 0], 0x0001_0002),
        ("v_pk_add_f16 v2, v10, 1.0 op_sel_hi:[1,0] neg_hi:[1,0]", [0x4000_4000, 0, 0], 0xbc00_4200),
        ("v_pk_mul_f32 v[2:3], v[10:11], s[12:13] op_sel:[1,0] op_sel_hi:[0,0]", [f(2.0) << 32 | f(3.0), f(5.0), 0], f(15.0) << 32 | f(10.0)),
        ("v_pk_mov_b32 v[2:3], s[10:11], s[10:11] op_sel:[1,0]", [0x1_0000_0002, 0, 0], 0x2_0000_0001),
        ("v_fma_mix_f32 v2, -|v10|, v12, v14 op_sel:[1,0,0] op_sel_hi:[1,0,1]", [0xc000_0000, f(3.0), 0x3c00], f(-5.0)),
        ("v_fma_mixhi_f16 v2, v10, v12, v14", [f(2.0), f(3.0), f(1.0)], 0x4700_5555),
        ("v_dot2_f32_f16 v2, v10, v12, v14 neg_hi:[1,0,0]", [0x4000_3c00, 0x4200_4400, f(0.5)], f(-1.5)),
    ]);
}

#[test]
#[rustfmt::skip]
fn floats() {
    needs_llvm!();
    const QUIET: u64 = 0x7fc0_0000;
    const SIGNALLING: u64 = 0x7f80_0001;
    check(Kernel { directives: DENORMALS, ..kernel("") }, &[
        ("v_add_f32 v2, -|v10|, v12", [f(-3.0), f(1.0), 0], f(-2.0)),
        ("v_add_f32 v2, v10, v10", [1, 0, 0], 2),
        ("v_mad_f32 v2, v10, v12, v14", [1, f(1.0), 0], 0),
        ("v_fma_f32 v2, v10, v10, v14", [0x3f80_0001, 0, 0xbf80_0002], 0x2880_0000),
        ("v_mad_f32 v2, v10, v10, v14", [0x3f80_0001, 0, 0xbf80_0002], 0),
        ("v_madmk_f32 v2, v10, 0x41200000, v12", [f(2.0), f(1.0), 0], f(21.0)),
        ("v_madak_f32 v2, v10, v12, 0x41200000", [f(2.0), f(3.0), 0], f(16.0)),
        ("v_mul_legacy_f32 v2, v10, v12", [0, QUIET, 0], 0),
        ("v_max_f32 v2, v10, v10 clamp", [QUIET, 0, 0], 0),
        ("v_min_f32 v2, v10, v12", [QUIET, f(1.0), 0], f(1.0)),
        ("v_min_f32 v2, v10, v12", [SIGNALLING, f(1.0), 0], QUIET | 1),
        ("v_min_f32 v2, v10, v12", [0, f(-0.0), 0], f(-0.0)),
        ("v_med3_f32 v2, v10, v12, v14", [f(3.0), QUIET, f(2.0)], f(2.0)),
        ("v_fract_f32 v2, v10", [f(-1e-30), 0, 0], 0x3f7f_ffff),
        ("v_rndne_f32 v2, v10", [f(2.5), 0, 0], f(2.0)),
        ("v_frexp_exp_i32_f32 v2, v10", [1, 0, 0], -148i32 as u32 as u64),
        ("v_ldexp_f32 v2, v10, v12", [f(1.5), -149i32 as u32 as u64, 0], 2),
        ("v_rcp_f32 v2, v10", [1, 0, 0], f(f32::INFINITY)),
        ("v_sin_f32 v2, v10", [f(0.75), 0, 0], f(-1.0)),
        ("v_cos_f32 v2, v10", [f(0.25), 0, 0], 0),
        ("v_cvt_i32_f32 v2, v10", [f(-1e20), 0, 0], 0x8000_0000),
        ("v_cvt_u32_f32 v2, v10", [QUIET, 0, 0], 0),
        ("v_cvt_f16_f32 v2, v10", [f(65520.0), 0, 0], 0x7c00),
        ("v_cvt_pkrtz_f16_f32 v2, v10, v12", [f(1e9), f(-1.0009), 0], 0xbc00_7bff),
        ("v_cmp_class_f32 s[20:21], v10, v12", [0x8000_0001, 1 << 4, 0], 1),
        ("v_cmp_nlt_f32 s[20:21], v10, v12", [QUIET, 0, 0], 1),
        ("v_cmp_lg_f32 s[20:21], v10, v12", [QUIET, 0, 0], 0),
        // Rounding this through single precision would make a tie of it.
        ("v_fma_f16 v2, v10, v12, v14", [0x3e00, 0x3c03, 0x0001], 0x5555_3e05),
        ("v_add_f64 v[2:3], v[10:11], 0.5", [d(1.0), 0, 0], d(1.5)),
        ("v_floor_f64 v[2:3], 0x40590000", [0; 3], d(100.0)),
        ("v_trig_preop_f64 v[2:3], v[10:11], 0", [d(1.0), 0, 0], 0x3fe4_5f30_6dc9_c882),
        ("v_cubesc_f32 v2, v10, v12, v14", [f(-3.0), f(1.0), f(2.0)], f(2.0)),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_mode_register() {
    needs_llvm!();
    check(Kernel { directives: ".amdhsa_ieee_mode 0", ..kernel("") }, &[
        ("v_add_f32 v2, v10, v10", [0x8000_0001, 0, 0], f(-0.0)),
        ("v_mul_f32 v2, v10, 0.5", [f(f32::MIN_POSITIVE), 0, 0], 0),
        ("v_add_f32 v2, v10, v10 mul:4", [f(1.0), 0, 0], f(8.0)),
        ("v_min_f32 v2, v10, v12", [0x7f80_0001, f(1.0), 0], f(1.0)),
        ("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3; v_add_f32 v2, v10, v10", [1, 0, 0], 2),
        ("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 1; v_cvt_f16_f32 v2, v10", [f(1.0001), 0, 0], 0x3c01),
        ("s_getreg_b32 s20, hwreg(HW_REG_MODE, 0, 8)", [0; 3], 0xf4),
    ]);
    kernel("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 3; v_add_f32 v2, v0, v0").faults("only when rounding to nearest");
}

#[test]
#[rustfmt::skip]
fn gfx942_only() {
    needs_llvm!();
    check(kernel("").on("gfx942"), &[
        ("v_lshl_add_u64 v[2:3], v[10:11], 3, v[12:13]", [0x2000_0000, 1, 0], 0x1_0000_0001),
        ("v_fmaak_f32 v2, v10, v12, 0x41200000", [f(2.0), f(3.0), 0], f(16.0)),
        ("v_cvt_f32_fp8 v2, v10", [0x7f, 0, 0], f(240.0)),
        ("v_cvt_pk_f32_bf8 v[2:3], v10", [0xc001, 0, 0], f(-1.0) << 32 | f(1.0 / 131_072.0)),
        ("v_cvt_pk_fp8_f32 v2, v10, v12", [f(1.0625), f(-240.0), 0], 0x5555_ff40),
    ]);
}

#[test]
fn approximate_instructions_err_on_request_and_only_where_inexact() {
    needs_llvm!();
    let cases = |third| [("v_rcp_f32 v2, v10", [f(3.0), 0, 0], third), ("v_rcp_f32 v2, v10", [f(4.0), 0, 0], f(0.25))];
    let mut test = kernel("");
    check(test.clone(), &cases(0x3eaa_aaab));
    test.options.approximate = true;
    check(test, &cases(0x3eaa_aaaa));
}

#[test]
fn stochastic_rounding_goes_up_as_often_as_the_lost_bits_say() {
    needs_llvm!();
    // 1.96875 is three quarters of the way from 1.875 (0x47) to 2 (0x48).
    let body = "v_mov_b32 v2, -1; v_mov_b32 v3, 1.96875; v_lshlrev_b32 v4, 26, v0
        v_cvt_sr_fp8_f32 v2, v3, v4 op_sel:[0,0,0,1]";
    kernel(body).on("gfx942").gives(|lane| if lane < 16 { 0xff47_ffff } else { 0xff48_ffff });
}

#[test]
fn masked_distances_at_four_offsets() {
    needs_llvm!();
    let body = "v_mov_b32 v4, 0x04030201; v_mov_b32 v5, 0x08070605; s_mov_b32 s10, 0x01000009
        v_mov_b32 v8, 0; v_mov_b32 v9, 0; v_mov_b32 v10, 0; v_mov_b32 v11, v0
        v_mqsad_u32_u8 v[12:15], v[4:5], s10, v[8:11]; v_mov_b32 v2, v15";
    kernel(body).gives(|lane| lane + (9 - 4) + (7 - 1));
}
