//! Each hazard faults with one wait state too few, and passes with enough.

use crate::harness::kernel;

const READY: &str = "s_mov_b32 m0, 0; s_mov_b64 vcc, 0; s_mov_b64 s[12:13], 0
    v_mov_b32 v2, 0; v_mov_b32 v3, 0; v_mov_b32 v4, 0; v_mov_b32 v5, 0; s_nop 7";

#[track_caller]
fn needs(target: &'static str, first: &str, wait_states: usize, second: &str) {
    let apart = |count| kernel(&format!("{READY}; {first}; {} {second}", "s_setprio 0; ".repeat(count))).on(target);
    apart(wait_states).passes();
    if wait_states > 0 {
        apart(wait_states - 1).faults(&format!("needs {wait_states} wait state"));
    }
}

#[test]
fn on_every_processor() {
    needs_llvm!();
    for target in ["gfx900", "gfx90a"] {
        needs(target, "v_readfirstlane_b32 s12, v2", 5, "buffer_load_dword v6, off, s[0:3], s12");
        needs(target, "v_readfirstlane_b32 s12, v2", 4, "v_readlane_b32 s13, v3, s12");
        needs(target, "v_readfirstlane_b32 s12, v2", 0, "v_mov_b32 v3, s12");
        needs(target, "v_cmp_eq_u32 vcc, v2, v3", 4, "v_div_fmas_f32 v6, v2, v2, v2");
        needs(target, "v_cmp_eq_u32 vcc, v2, v3", 5, "v_mov_b32 v6, src_vccz");
        needs(target, "v_mov_b32 v2, 1", 2, "v_mov_b32_dpp v3, v2 row_shr:1");
        needs(target, "v_cmpx_eq_u32 vcc, v2, v3", 5, "v_mov_b32_dpp v3, v2 row_shr:1");
        needs(target, "global_store_dwordx4 v1, v[2:5], s[8:9]", 1, "v_mov_b32 v5, 1");
        needs(target, "global_store_dwordx2 v1, v[2:3], s[8:9]", 0, "v_mov_b32 v3, 1");
        needs(target, "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s12", 2, "s_getreg_b32 s13, hwreg(HW_REG_MODE)");
        needs(target, "s_mov_b32 m0, 1", 1, "s_movrels_b32 s14, s12");
        needs(target, "v_swap_b32 v2, v3", 0, "global_store_dword v1, v3, s[8:9]");
    }
}

#[test]
fn a_nop_counts_one_more_than_its_operand_and_a_back_edge_hides_nothing() {
    needs_llvm!();
    let nop = |count| kernel(&format!("v_mov_b32 v2, 1; s_nop {count}; v_mov_b32_dpp v3, v2 row_shr:1"));
    nop(0).faults("v2 needs 2 wait states after v_mov_b32, and has 1");
    nop(1).passes();
    let looping = "s_mov_b32 s12, 2; top: v_mov_b32_dpp v3, v1 row_shr:1; s_add_i32 s12, s12, -1; s_cmp_lg_u32 s12, 0
        v_mov_b32 v1, v0; s_cbranch_scc1 top";
    kernel(looping).faults("v1 needs 2 wait states");
}

#[test]
fn on_gfx942() {
    needs_llvm!();
    needs("gfx942", "v_cmp_eq_u32 vcc, v2, v3", 2, "v_cndmask_b32 v6, v2, v3, vcc");
    needs("gfx942", "v_readfirstlane_b32 s12, v2", 2, "v_mov_b32 v3, s12");
    needs("gfx942", "v_mov_b32 v2, 1", 1, "v_readfirstlane_b32 s12, v2");
    needs("gfx942", "v_cmpx_eq_u32 vcc, v2, v3", 4, "v_readlane_b32 s12, v2, 0");
    needs("gfx942", "v_rcp_f32 v2, v3", 1, "v_add_f32 v4, v2, v2");
    needs("gfx942", "v_rcp_f32 v2, v3", 0, "v_sqrt_f32 v4, v2");
    needs("gfx942", "v_mov_b32_sdwa v2, v3 dst_sel:WORD_1", 1, "v_mov_b32 v4, v2");
    needs("gfx942", "global_store_dwordx4 v1, v[2:5], s[8:9]", 2, "v_mov_b32 v5, 1");
}

#[test]
fn around_dot_products() {
    needs_llvm!();
    let dot = "v_dot4_i32_i8 v6, v2, v3, v4";
    needs("gfx90a", dot, 3, "v_mov_b32 v7, v6");
    needs("gfx90a", dot, 3, "v_dot4_i32_i8 v7, v6, v3, v4");
    needs("gfx90a", dot, 0, "v_dot4_i32_i8 v6, v2, v3, v6");
    needs("gfx906", dot, 0, "v_mov_b32 v7, v6");
}

#[test]
fn around_matrix_operations() {
    needs_llvm!();
    let single = "v_mfma_f32_16x16x4f32 a[0:3], v2, v3, a[4:7]";
    needs("gfx90a", "v_mov_b32 v2, 1", 2, single);
    needs("gfx90a", single, 11, "v_accvgpr_read_b32 v6, a3");
    needs("gfx90a", single, 7, "v_accvgpr_write_b32 a4, v2");
    needs("gfx90a", single, 0, "v_mfma_f32_16x16x4f32 a[0:3], v2, v3, a[0:3]");
    needs("gfx90a", single, 8, "v_mfma_f32_16x16x4f32 a[8:11], v2, v3, a[2:5]");
    needs("gfx90a", "v_mfma_f64_4x4x4f64 v[6:7], v[2:3], v[4:5], 0", 9, "global_store_dword v1, v6, s[8:9]");
    needs("gfx942", single, 10, "v_accvgpr_read_b32 v6, a3");
    needs("gfx942", "v_mfma_f32_16x16x16_f16 v[8:11], v[2:3], v[4:5], 0", 7, "v_mov_b32 v6, v8");
    needs("gfx908", single, 10, "v_accvgpr_read_b32 v6, a3");
    needs("gfx908", "v_accvgpr_write_b32 a4, v2", 1, single);
    needs("gfx908", "v_accvgpr_write_b32 a4, v2", 3, "v_accvgpr_read_b32 v6, a4");
    needs("gfx908", "v_mov_b32 v2, 1", 2, "v_accvgpr_write_b32 a4, v2");
}

#[test]
fn on_gfx950() {
    needs_llvm!();
    needs("gfx950", "v_mov_b32 v2, 1", 2, "v_permlane16_swap_b32 v2, v3");
    needs("gfx950", "v_mfma_f32_16x16x16_f16 v[8:11], v[2:3], v[4:5], 0", 8, "v_mov_b32 v6, v8");
    needs("gfx950", "v_mfma_f64_16x16x4_f64 v[8:15], v[2:3], v[4:5], 0", 19, "v_mov_b32 v6, v8");
}

#[test]
fn before_gfx9() {
    needs_llvm!();
    needs("gfx600", "v_readfirstlane_b32 s12, v2", 4, "s_load_dword s14, s[8:9], s12");
    needs("gfx700", "v_readfirstlane_b32 s12, v2", 0, "s_load_dword s14, s[8:9], s12");
    let set_then_get = ["s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s12", "s_getreg_b32 s13, hwreg(HW_REG_MODE)"];
    needs("gfx700", set_then_get[0], 2, set_then_get[1]);
    needs("gfx803", "v_mov_b32 v2, 1", 2, "v_mov_b32_dpp v3, v2 row_shr:1");
    needs("gfx803", "v_readfirstlane_b32 s12, v2", 5, "buffer_load_dword v6, off, s[0:3], s12");
}
