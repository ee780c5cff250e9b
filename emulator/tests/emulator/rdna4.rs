//! What RDNA 3.5 and RDNA 4 add.

use crate::harness::{Kernel, kernel};

fn on_gfx12(body: &str) -> Kernel {
    kernel(body).on("gfx1201")
}

#[test]
fn the_scalar_unit_has_floats() {
    needs_llvm!();
    for target in ["gfx1151", "gfx1201"] {
        let body = "s_cvt_f32_u32 s10, 3; s_fmaak_f32 s10, s10, 2.0, 0x3f000000; s_cmp_gt_f32 s10, 4.0
            s_cselect_b32 s12, s10, 0; v_mov_b32 v2, s12";
        kernel(body).on(target).gives(|_| 6.5f32.to_bits());
    }
    kernel("s_mov_b32 s10, 5; v_add_nc_u32_e64_dpp v2, v0, s10 row_xmask:1").on("gfx1151").gives(|item| (item ^ 1) + 5);
    on_gfx12("v_s_rcp_f32 s10, 4.0; v_mov_b32 v2, s10").gives(|_| 0.25f32.to_bits());
}

#[test]
fn new_operations() {
    needs_llvm!();
    on_gfx12("s_mul_u64 s[10:11], -2, 3; s_add_nc_u64 s[10:11], s[10:11], 7; v_add3_u32 v2, s10, s11, 0").gives(|_| 1);
    on_gfx12("s_load_u8 s10, s[8:9], 4; s_wait_kmcnt 0; v_mov_b32 v2, s10").gives(|_| 101);
    on_gfx12("v_minimum_f32 v2, 0x80000000, 0").gives(|_| 0x8000_0000);
    on_gfx12("v_maximum_f32 v2, 0x7fc00000, 1.0").gives(|_| 0x7fc0_0000);
    on_gfx12("v_max_num_f32 v2, 0x7fc00000, 1.0").gives(|_| 1f32.to_bits());
    on_gfx12("v_cvt_f32_fp8 v2, 0x7e").gives(|_| 448f32.to_bits());
    on_gfx12("s_bfe_u32 s10, ttmp8, 0x50019; v_mov_b32 v2, s10").gives(|item| item / 32);
}

#[test]
fn each_kind_of_access_has_its_counter() {
    needs_llvm!();
    let read_after = |load: &str, wait: &str| on_gfx12(&format!("{load}; {wait}; v_add_nc_u32 v3, s10, v2"));
    let global = "global_load_b32 v2, v1, s[8:9]";
    read_after(global, "s_wait_loadcnt 0").passes();
    read_after(global, "s_wait_storecnt_dscnt 0").faults("v2 is read before");
    read_after("ds_load_b32 v2, v1", "s_wait_loadcnt_dscnt 0").passes();
    read_after("ds_load_b32 v2, v1", "s_wait_kmcnt 0").faults("v2 is read before");
    read_after("s_load_b32 s10, s[8:9], 0", "s_wait_dscnt 0").faults("s10 is read before");
    on_gfx12(&format!("{global}; {global}")).faults("v2 is overwritten before");
}

#[test]
fn a_barrier_has_two_halves() {
    needs_llvm!();
    let exchange = |wait: &str| {
        let read = "v_xor_b32 v3, 0x80, v1; ds_load_b32 v2, v3";
        on_gfx12(&format!("ds_store_b32 v1, v0; {wait}; s_barrier_signal -1; s_barrier_wait -1; {read}"))
    };
    exchange("s_wait_dscnt 0").gives(|item| item ^ 32);
    exchange("").faults("write was still pending at the barrier");
    let first = "s_cmp_eq_u32 0, 0; s_barrier_signal_isfirst -1; s_wait_kmcnt 0; s_cselect_b32 s10, 1, 0
        s_barrier_wait -1; v_mov_b32 v2, s10";
    on_gfx12(first).gives(|item| (item < 32).into());
}

#[test]
fn an_sgpr_that_the_vector_alu_has_read_is_not_forwarded() {
    needs_llvm!();
    let then = |wait: &str| on_gfx12(&format!("v_mov_b32 v2, s8; s_mov_b32 s9, 1; {wait}; v_mov_b32 v2, s9"));
    then("s_nop 7").faults("s9 is read before s_wait_alu");
    then("s_wait_alu 0xfffe").passes();
}

#[test]
fn the_halves_of_a_wave_share_out_a_matrix_product() {
    needs_llvm!();
    // Row `i` of the left factor is all `i`, and column `j` of the right one is all `j`.
    let body = "v_and_b32 v8, 15, v0; v_mul_u32_u24 v8, 0x10101, v8; v_lshl_or_b32 v8, v8, 8, v8; v_mov_b32 v9, v8
        v_wmma_i32_16x16x16_iu8 v[16:23], v[8:9], v[8:9], 1; v_mov_b32 v2, v19";
    on_gfx12(body).gives(|item| 16 * (item % 32 / 16 * 8 + 3) * (item % 16) + 1);
}
