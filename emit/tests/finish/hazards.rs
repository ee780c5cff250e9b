//! gfx9's wait states.

use gcnc_emit::{Role, resolve_hazards};

const ALL: &str = "gfx900 gfx906 gfx908 gfx90a gfx942";

#[track_caller]
fn check(targets: &str, listing: &str) {
    crate::check(targets, listing, |code, target| resolve_hazards(code, target, Role::Kernel));
}

/// The second instruction must come this many wait states after the first.
#[track_caller]
fn apart(targets: &str, first: &str, states: u32, second: &str) {
    let nops: String = (0..states).step_by(16).map(|done| format!("+s_nop {};", (states - done).min(16) - 1)).collect();
    check(targets, &format!("{first}; {nops} {second}"));
}

#[test]
fn after_a_valu_writes_sgprs() {
    apart(ALL, "v_readlane_b32 s4, v0, 0", 5, "global_load_dword v1, v2, s[4:5]");
    apart(ALL, "v_readlane_b32 s4, v0, 0", 0, "s_load_dword s0, s[4:5], 0");
    apart(ALL, "v_readfirstlane_b32 s4, v0", 4, "v_readlane_b32 s0, v1, s4");
    apart(ALL, "v_div_scale_f32 v0, vcc, v1, v1, v2", 4, "v_div_fmas_f32 v3, v4, v5, v6");
    apart(ALL, "v_cmpx_eq_u32 vcc, v0, v1", 5, "v_mov_b32 v2, v3 row_shr:1");
    apart("gfx90a", "v_cmp_eq_u32 vcc, v0, v1", 0, "v_cndmask_b32 v2, v3, v4, vcc");
    apart("gfx942", "v_cmp_eq_u32 vcc, v0, v1", 2, "v_cndmask_b32 v2, v3, v4, vcc");
    apart("gfx942", "v_cmpx_eq_u32 vcc, v0, v1", 4, "v_readfirstlane_b32 s0, v2");
}

#[test]
fn after_a_valu_writes_vgprs() {
    apart(ALL, "v_not_b32 v0, v1", 2, "v_mov_b32 v2, v0 row_shr:1");
    for (first, second) in [
        ("v_not_b32 v0, v1", "v_readfirstlane_b32 s0, v0"),
        ("v_rcp_f32 v0, v1", "v_not_b32 v2, v0"),
        ("v_add_f16 v0, v1, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD", "v_not_b32 v2, v0"),
        ("v_fma_f16 v0, v1, v2, v3 op_sel:[0,0,0,1]", "v_not_b32 v2, v0"),
    ] {
        apart("gfx90a", first, 0, second);
        apart("gfx942", first, 1, second);
    }
    apart("gfx942", "v_rcp_f32 v0, v1", 0, "v_exp_f32 v2, v0");
}

#[test]
fn wide_store_data() {
    apart("gfx900 gfx90a", "global_store_dwordx3 v[8:9], v[0:2], off", 1, "v_mov_b32 v2, 0");
    apart("gfx942", "buffer_store_dwordx4 v[0:3], off, s[0:3], 0", 2, "v_mov_b32 v2, 0");
    apart("gfx900 gfx908 gfx90a", "buffer_store_dwordx4 v[0:3], off, s[0:3], s4", 0, "v_mov_b32 v2, 0");
    apart("gfx942", "buffer_store_dwordx4 v[0:3], off, s[0:3], s4", 1, "v_mov_b32 v2, 0");
    apart(ALL, "global_store_dwordx2 v[8:9], v[0:1], off", 0, "v_mov_b32 v1, 0");
}

#[test]
fn m0_and_hardware_registers() {
    for reader in
        ["s_sendmsg 1", "s_movrels_b32 s0, s1", "ds_write_addtid_b32 v0", "buffer_load_dword off, s[0:3], 0 lds"]
    {
        apart(ALL, "s_mov_b32 m0, s8", 1, reader);
    }
    apart(ALL, "s_mov_b32 m0, s8", 0, "ds_write_b32 v0, v1");
    apart(ALL, "s_setreg_b32 hwreg(1, 0, 4), s0", 2, "s_getreg_b32 s1, hwreg(1, 4, 4)");
    apart(ALL, "s_setreg_b32 hwreg(1, 0, 4), s0", 0, "s_getreg_b32 s1, hwreg(2, 4, 4)");
    apart(ALL, "s_setreg_b32 hwreg(1, 0, 32), s0", 2, "v_mov_b32 v0, 0");
}

#[test]
fn dot_products() {
    let dot = "v_dot4_u32_u8 v0, v1, v2, v3";
    apart("gfx90a gfx942", dot, 0, "v_dot4_u32_u8 v0, v1, v2, v0");
    apart("gfx90a gfx942", dot, 3, "v_dot4_u32_u8 v4, v0, v2, v3");
    apart("gfx90a gfx942", dot, 3, "v_mov_b32 v0, 0");
    apart("gfx90a gfx942", dot, 3, "ds_write_b32 v1, v0");
    apart("gfx906 gfx908", dot, 0, "ds_write_b32 v1, v0");
}

#[test]
fn matrix_results() {
    let first = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[16:31]";
    for (second, states) in [
        ("v_accvgpr_read_b32 v4, a3", [18, 19, 11]),
        ("v_accvgpr_write_b32 a3, v4", [15, 19, 11]),
        ("v_accvgpr_write_b32 a17, v4", [13, 15, 7]),
        ("v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]", [0, 0, 0]),
        ("v_mfma_f32_16x16x16f16 a[32:35], v[0:1], v[2:3], a[4:7]", [2, 16, 9]),
        ("v_mfma_f32_16x16x16f16 a[32:35], a[0:1], v[2:3], a[32:35]", [4, 19, 11]),
    ] {
        for (processor, states) in ["gfx908", "gfx90a", "gfx942"].into_iter().zip(states) {
            apart(processor, first, states, second);
        }
    }
    apart("gfx942", "v_mfma_f32_16x16x4f32 v[0:3], v4, v5, 0", 10, "ds_write_b32 v8, v0");
}

#[test]
fn matrix_results_on_gfx950() {
    let half = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[16:31]";
    apart("gfx950 gfx9-4-generic", half, 12, "v_accvgpr_read_b32 v4, a3");
    apart("gfx950 gfx9-4-generic", half, 10, "v_mfma_f32_16x16x16f16 a[32:35], v[0:1], v[2:3], a[4:7]");
    apart("gfx950 gfx9-4-generic", "v_mfma_f64_16x16x4f64 v[0:7], v[8:9], v[8:9], v[0:7]", 19, "v_not_b32 v10, v0");
    // With no factor of 8 bits it takes half the passes.
    let bytes = "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:15], v[16:19], v[0:3] blgp:4";
    let nibbles = "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:11], v[16:19], v[0:3] cbsz:4 blgp:4";
    apart("gfx950", bytes, 12, "v_not_b32 v10, v0");
    apart("gfx950", nibbles, 8, "v_not_b32 v10, v0");
    apart("gfx950", nibbles, 0, nibbles);
    apart("gfx950", nibbles, 6, bytes);
    let scaled = "v_mfma_scale_f32_16x16x128_f8f6f4 v[0:3], v[8:15], v[16:23], v[0:3], v4, v5";
    apart("gfx950", "v_mov_b32 v5, 0", 2, scaled);
}

#[test]
fn swaps_of_rows_and_scaled_conversions() {
    apart("gfx950", "v_mov_b32 v0, 0", 2, "v_permlane16_swap_b32 v0, v1");
    apart("gfx950", "v_mov_b32 v1, 0", 2, "v_permlane32_swap_b32 v0, v1");
    apart("gfx950", "v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3", 1, "v_not_b32 v4, v0");
}

#[test]
fn double_matrix_results() {
    let small = "v_mfma_f64_4x4x4f64 v[0:1], v[8:9], v[8:9], v[0:1]";
    let large = "v_mfma_f64_16x16x4f64 v[0:7], v[8:9], v[8:9], v[0:7]";
    for (first, again, alu, memory) in [(small, 4, 6, 9), (large, 0, 11, 18)] {
        apart("gfx90a gfx942", first, again, first);
        apart("gfx90a gfx942", first, alu, "v_not_b32 v10, v0");
        apart("gfx90a gfx942", first, memory, "ds_write_b32 v10, v0");
        apart("gfx90a gfx942", first, 2, "v_fma_f64 v[10:11], v[10:11], v[8:9], v[8:9]");
    }
    apart("gfx90a", &format!("v_mov_b32 v10, 0; {small}"), 1, "ds_write_b32 v10, v10");
}

#[test]
fn into_the_matrix_unit() {
    let matrix = "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], a[4:5], a[0:3]";
    apart("gfx908 gfx90a gfx942", "v_mov_b32 v1, 0", 2, matrix);
    apart("gfx908 gfx90a gfx942", "v_cmpx_eq_u32 vcc, v8, v9", 4, matrix);
    apart("gfx908", "v_accvgpr_write_b32 a0, 0", 1, matrix);
    apart("gfx908", "v_accvgpr_write_b32 a4, 0", 3, matrix);
    apart("gfx908", "v_mov_b32 v1, 0", 2, "v_accvgpr_write_b32 a0, v1");
    apart("gfx908", "v_accvgpr_read_b32 v1, a0", 2, "ds_write_b32 v0, v1");
    apart("gfx908", "v_mov_b32 v0, 0; v_accvgpr_read_b32 v1, a0", 1, "ds_write_b32 v0, v0");
}

#[test]
fn other_instructions_count_as_wait_states() {
    check(ALL, "v_readlane_b32 s4, v0, 0; s_nop 1; s_mov_b32 s0, 0; +s_nop 1; global_load_dword v1, v2, s[4:5]");
}

#[test]
fn one_nop_serves_two_hazards_that_it_stands_in() {
    let compare = "v_cmp_eq_u32 vcc, v0, v1";
    let select = "v_cndmask_b32 v2, v3, v4, vcc";
    check(
        "gfx942",
        &format!("v_readlane_b32 s4, v0, 0; {compare}; +s_nop 2; {select}; global_load_dword v1, v8, s[4:5]"),
    );
}

#[test]
fn every_predecessor_counts() {
    let write = "v_readlane_b32 s4, v0, 0";
    let read = "global_load_dword v1, v2, s[4:5]";
    check(ALL, &format!("{write}; s_cbranch_scc1 2; 1:; s_nop 7; 2:; +s_nop 3; {read}"));
    check(ALL, &format!("1:; 2:; +s_nop 3; {read}; 3:; {write}; s_cbranch_scc1 1"));
}

#[test]
fn nothing_is_left_for_a_caller_or_callee_but_what_it_expects() {
    let call = "s_swappc_b64 s[30:31], s[4:5]";
    apart("gfx90a", "v_mfma_f32_4x4x4f16 v[0:3], v[0:1], v[4:5], v[0:3]", 4, call);
    apart("gfx90a", "v_readlane_b32 s34, v40, 0", 4, "s_setpc_b64 s[30:31]");
    apart("gfx90a", "v_mov_b32 v0, 0", 0, "s_setpc_b64 s[30:31]");
    apart("gfx90a", call, 1, "v_mov_b32 v2, v0 row_shr:1");
}

#[test]
fn a_clause_that_may_be_replayed_keeps_its_inputs() {
    for (first, second) in [
        ("global_load_dword v0, v[2:3], off", "global_load_dword v2, v[4:5], off"),
        ("global_load_dword v0, v[2:3], off", "global_load_dword v4, v[4:5], off"),
        ("global_load_dword v2, v[2:3], off; 1:", "global_load_dword v6, v[4:5], off"),
        ("global_load_dword v0, v[2:3], off", "global_store_dword v[2:3], v1, off"),
        ("s_load_dword s0, s[4:5], 0", "s_load_dwordx2 s[4:5], s[4:5], 8"),
    ] {
        apart("gfx900 gfx90a:xnack+", first, 1, second);
        apart("gfx90a:xnack-", first, 0, second);
    }
    apart(ALL, "global_load_dword v0, v[2:3], off", 0, "global_load_dword v1, v[2:3], off");
    apart(ALL, "global_store_dword v[2:3], v1, off", 0, "global_store_dword v[2:3], v0, off");
}

#[test]
fn a_branch_on_vcc_needs_it_written_whole() {
    check(ALL, "v_cmp_eq_u32 vcc, v0, v1; s_cbranch_vccnz 0");
    check(ALL, "s_mov_b32 vcc_lo, 0; +s_mov_b64 vcc, vcc; s_cbranch_vccnz 0");
}
