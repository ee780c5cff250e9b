//! What RDNA does differently.

use half::f16;

use crate::harness::{Kernel, kernel};

const BOTH: [&str; 2] = ["gfx1030", "gfx1100"];
const WIDE: &str = "gfx1100:wavefrontsize64+";

#[test]
fn a_narrow_wave_has_narrow_masks() {
    needs_llvm!();
    for target in BOTH {
        let body = "s_mov_b32 vcc_hi, 7; s_mov_b32 s11, 8; v_cmp_gt_u32 vcc_lo, 3, v0; v_cmp_gt_u32 s10, 3, v0
            v_add3_u32 v2, vcc_hi, s11, v0; s_cbranch_vccz 1; v_mov_b32 v2, s10";
        kernel(body).on(target).gives(|item| if item < 32 { 7 } else { 15 + item });
        let masked =
            "v_mov_b32 v2, 0; s_mov_b32 vcc_lo, 5; v_cmpx_eq_u32 1, v0; v_mov_b32 v2, vcc_lo; s_mov_b32 exec_lo, -1";
        kernel(masked).on(target).gives(|item| if item == 1 { 5 } else { 0 });
    }
}

#[test]
fn operands_that_gfx9_lacks() {
    needs_llvm!();
    for target in BOTH {
        kernel("s_mov_b32 s105, 3; v_mad_u32_u24 v2, v0, 1000, s105").on(target).gives(|item| 1000 * item + 3);
        kernel("v_add_co_u32 v2, null, v0, null").on(target).gives(|item| item);
        kernel("s_mov_b32 m0, 1; v_movrels_b32 v2, v0").on(target).gives(|item| 4 * item);
        kernel("v_mov_b32 v2, 0x70000; v_add_nc_u16 v2, v0, 1").on(target).gives(|item| 0x7_0001 + item);
    }
    kernel("v_mov_b32 v2, 7; v_mov_b16 v2.h, v0.l; v_not_b16 v2.l, v2.h")
        .on("gfx1100:real-true16+")
        .gives(|item| item << 16 | !item & 0xffff);
    kernel("v_mov_b32 v3, 0xff; v_dot4_i32_iu8 v2, v3, v3, v0 neg_lo:[1,0,0]")
        .on("gfx1100")
        .gives(|item| item.wrapping_sub(255));
}

#[test]
fn stores_do_not_count_among_loads() {
    needs_llvm!();
    for target in BOTH {
        let then = |wait: &str| {
            kernel(&format!(
                "global_load_dword v2, v1, s[8:9]; global_store_dword v1, v0, s[8:9]; {wait}; v_mov_b32 v3, v2"
            ))
            .on(target)
        };
        then("s_waitcnt vmcnt(1)").faults("v2 is read before");
        then("s_waitcnt_vscnt null, 0").faults("v2 is read before");
        then("s_waitcnt_vmcnt null, 0").passes();
    }
}

#[test]
fn scratch_is_interleaved_by_the_wave_size() {
    needs_llvm!();
    let stored = "v_mov_b32 v3, 4; scratch_store_dword v3, v0, off offset:4";
    kernel(&format!("{stored}; s_movk_i32 s10, 0x100; buffer_load_dword v2, off, s[0:3], s10"))
        .on("gfx1030")
        .gives(|item| item);
    for target in ["gfx1030", "gfx1100", WIDE] {
        kernel(&format!("{stored}; scratch_load_dword v2, off, off offset:8")).on(target).gives(|item| item);
    }
}

#[test]
fn a_flat_scratch_base_of_junk_is_a_fault_only_once_it_is_used() {
    needs_llvm!();
    let from_junk = "s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s30";
    kernel(from_junk).on("gfx1030").passes();
    kernel(&format!("{from_junk}; scratch_store_dword off, v0, off"))
        .on("gfx1030")
        .faults("flat_scratch_lo decides an address");
}

#[test]
fn the_descriptor_chooses_the_range_check() {
    needs_llvm!();
    let load = |check: u32| {
        let descriptor = format!("s_mov_b64 s[12:13], s[8:9]; s_mov_b32 s14, 18; s_mov_b32 s15, {}", check << 28);
        kernel(&format!("{descriptor}; buffer_load_dword v2, v1, s[12:15], 4 offen")).on("gfx1100")
    };
    load(3).gives(|item| if item < 3 { 101 + item } else { 0 });
    load(2).gives(|item| 101 + item);
}

#[test]
fn a_dual_issue_reads_before_it_writes() {
    needs_llvm!();
    let swapped = "v_mov_b32 v2, v0; v_mov_b32 v3, 100; v_dual_mov_b32 v2, v3 :: v_dual_add_nc_u32 v3, 1, v2; v_sub_nc_u32 v2, v2, v3";
    kernel(swapped).on("gfx1100").gives(|item| 99 - item);
}

#[test]
fn across_lanes() {
    needs_llvm!();
    for target in BOTH {
        kernel("v_mov_b32_dpp v2, v0 dpp8:[7,6,5,4,3,2,1,0]").on(target).gives(|item| item ^ 7);
        kernel("v_mov_b32_dpp v2, v0 row_xmask:5").on(target).gives(|item| item ^ 5);
        kernel("s_mov_b32 s10, 0x76543210; v_permlanex16_b32 v2, v0, s10, 0")
            .on(target)
            .gives(|item| (item ^ 16) / 16 * 16 + if item % 16 < 8 { item % 16 } else { 0 });
    }
    kernel("v_add3_u32_e64_dpp v2, v0, v0, v1 row_share:0").on("gfx1100").gives(|item| item / 16 * 16 + 5 * item);
    kernel("v_permlane64_b32 v2, v0").on(WIDE).gives(|item| item ^ 32);
    kernel("ds_bpermute_b32 v2, v1, v0 offset:4").on(WIDE).gives(|item| item / 32 * 32 + (item + 1) % 32);
}

/// Row `i` of the left factor is all `i`, and column `j` of the right one is all `j`.
fn wmma(target: &'static str, rest: &str) -> Kernel {
    let copies: String = (9..16).map(|number| format!("v_mov_b32 v{number}, v8;")).collect();
    kernel(&format!("v_and_b32 v8, 15, v0; v_cvt_f16_u16 v8, v8; v_pack_b32_f16 v8, v8, v8; {copies} {rest}"))
        .on(target)
}

#[test]
fn matrix_products() {
    needs_llvm!();
    let element = |row: u32, item: u32| (16 * row * (item % 16) + 1) as f32;
    wmma("gfx1100", "v_wmma_f32_16x16x16_f16 v[16:23], v[8:15], v[8:15], 1.0; v_mov_b32 v2, v19")
        .gives(|item| element(6 + item % 32 / 16, item).to_bits());
    wmma(WIDE, "v_wmma_f32_16x16x16_f16 v[16:19], v[8:15], v[8:15], 1.0; v_mov_b32 v2, v17")
        .gives(|item| element(4 + item / 16, item).to_bits());
    wmma(
        "gfx1100",
        "v_wmma_f16_16x16x16_f16 v[16:23], v[8:15], v[8:15], 1.0 op_sel:[0,0,1]; v_lshrrev_b32 v2, 16, v17",
    )
    .gives(|item| f16::from_f32(element(2 + item % 32 / 16, item)).to_bits().into());
    let chained = |between: &str| {
        let first = "v_wmma_f32_16x16x16_f16 v[16:23], v[8:15], v[8:15], 0";
        wmma("gfx1100", &format!("{first}; {between}; v_wmma_f32_16x16x16_f16 v[24:31], v[16:23], v[8:15], 0"))
    };
    chained("s_nop 0").faults("v16 needs 1 wait state");
    chained("v_nop").passes();
}

#[test]
fn results_take_longer_than_their_issue() {
    needs_llvm!();
    let cycles = |body| kernel(body).on("gfx1030").items(32).run().unwrap().cycles.unwrap();
    assert_eq!(cycles("v_mov_b32 v2, v0; v_mov_b32 v3, v0") - cycles(""), 2);
    assert_eq!(cycles("v_mov_b32 v2, v0; v_mov_b32 v3, v2") - cycles(""), 6);
}
