//! What gfx950 adds.

use crate::harness::{Kernel, kernel};

fn on_gfx950(body: &str) -> Kernel {
    kernel(body).on("gfx950")
}

#[test]
fn new_operations() {
    needs_llvm!();
    on_gfx950("v_bitop3_b32 v2, v0, v1, 12 bitop3:0xca").gives(|item| item & (4 * item) | !item & 12);
    on_gfx950("v_cvt_pk_bf16_f32 v2, 1.0, -2.0").gives(|_| 0xc000_3f80);
    on_gfx950("v_mov_b32 v2, v0; v_mov_b32 v3, v1; s_nop 1; v_permlane32_swap_b32 v2, v3")
        .gives(|item| if item < 32 { item } else { 4 * (item - 32) });
}

#[test]
fn conversions_with_a_scale() {
    needs_llvm!();
    // The four-bit codes 3 and 7 are 1.5 and 6.
    on_gfx950("v_mov_b32 v3, 0x7300; v_cvt_scalef32_pk_f16_fp4 v2, v3, 2.0 op_sel:[1,0,0]").gives(|_| 0x4a00_4200);
    on_gfx950("v_mov_b32 v2, -1; v_cvt_scalef32_pk_fp4_f32 v2, 1.0, -4.0, 0.5 op_sel:[0,0,0,1]").gives(|_| 0xfff4_ffff);
}

#[test]
fn a_matrix_product_with_scales() {
    needs_llvm!();
    // All the elements are four-bit ones. The second byte of the scales is 4, and the first is 1/2.
    let ones: String = (4..8).map(|number| format!("v_mov_b32 v{number}, 0x22222222;")).collect();
    on_gfx950(&format!(
        "{ones} v_mov_b32 v3, 0x817e; s_nop 1
        v_mfma_scale_f32_16x16x128_f8f6f4 v[8:11], v[4:7], v[4:7], 1.0, v3, v3 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4
        s_nop 15; v_mov_b32 v2, v9"
    ))
    .gives(|_| 257f32.to_bits());
}

#[test]
fn a_load_to_lds_is_waited_for_before_lds_is_read() {
    needs_llvm!();
    let then = |wait: &str| {
        let load = "v_lshlrev_b32 v3, 4, v0; s_mov_b32 m0, 0; s_nop 0; global_load_lds_dwordx4 v3, s[8:9]";
        on_gfx950(&format!("{load}; {wait}; ds_read_b32 v2, v3 offset:8"))
    };
    then("s_waitcnt vmcnt(0)").gives(|item| 102 + 4 * item);
    then("s_waitcnt lgkmcnt(0)").faults("before the load to there has been waited for");
}

#[test]
fn a_transposing_read() {
    needs_llvm!();
    // Each half in LDS is its own index. Sixteen lanes read four rows of sixteen.
    let body = "v_mul_u32_u24 v4, 0x40004, v0; v_add_u32 v5, 0x30002, v4; v_add_u32 v4, 0x10000, v4
        v_lshlrev_b32 v6, 3, v0; ds_write_b64 v6, v[4:5]; ds_read_b64_tr_b16 v[2:3], v6";
    on_gfx950(body).gives(|item| (item / 16 * 64 + item % 16) * 0x1_0001 + (16 << 16));
}
