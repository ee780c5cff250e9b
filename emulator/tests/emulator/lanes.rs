//! Operations across lanes, and registers named through M0.

use crate::harness::kernel;

#[test]
fn dpp_patterns() {
    needs_llvm!();
    const OLD: u32 = 99;
    type Pattern = fn(u32) -> u32;
    let patterns: [(&str, Pattern); 11] = [
        ("quad_perm:[3,2,1,0]", |lane| lane ^ 3),
        ("row_shl:2", |lane| if lane % 16 < 14 { lane + 2 } else { OLD }),
        ("row_shr:1 bound_ctrl:1", |lane| if lane % 16 > 0 { lane - 1 } else { 0 }),
        ("row_ror:1", |lane| if lane % 16 > 0 { lane - 1 } else { lane + 15 }),
        ("wave_shr:1", |lane| if lane > 0 { lane - 1 } else { OLD }),
        ("wave_rol:1", |lane| (lane + 1) % 64),
        ("row_mirror bank_mask:1", |lane| if lane % 16 < 4 { lane / 16 * 16 + 15 - lane % 16 } else { OLD }),
        ("row_half_mirror", |lane| lane / 8 * 8 + 7 - lane % 8),
        ("row_bcast:15 row_mask:0xa", |lane| [OLD, 15, OLD, 47][lane as usize / 16]),
        ("row_bcast:31 row_mask:0xc", |lane| if lane >= 32 { 31 } else { OLD }),
        ("row_newbcast:5", |lane| lane / 16 * 16 + 5),
    ];
    for (pattern, expected) in patterns {
        kernel(&format!("v_mov_b32 v2, {OLD}; v_mov_b32_dpp v2, v0 {pattern}")).gives(expected);
    }
    kernel(&format!("v_mov_b32 v2, {OLD}; v_mov_b32_dpp v2, v0 row_shl:1"))
        .items(3)
        .gives(|lane| [1, 2, OLD][lane as usize]);
}

#[test]
fn dpp_permutes_the_second_source_of_a_reversed_integer_operation() {
    needs_llvm!();
    let swapping = |target, operation: &str| kernel(&format!("{operation} quad_perm:[1,0,3,2]")).on(target);
    swapping("gfx90a", "v_subrev_u32_dpp v2, v0, v1").gives(|lane| (4 * (lane ^ 1)).wrapping_sub(lane));
    swapping("gfx900", "v_subrev_co_u32_dpp v2, vcc, v0, v1").gives(|lane| (4 * (lane ^ 1)).wrapping_sub(lane));
    swapping("gfx1100", "v_subrev_nc_u32_dpp v2, v0, v1").gives(|lane| (4 * (lane ^ 1)).wrapping_sub(lane));
    for target in ["gfx90a", "gfx1030"] {
        swapping(target, "v_lshlrev_b32_dpp v2, v0, v1").gives(|lane| (4 * (lane ^ 1)).wrapping_shl(lane));
    }
    swapping("gfx1100", "v_lshlrev_b32_dpp v2, v0, v1").gives(|lane| (4 * lane).wrapping_shl(lane ^ 1));
    swapping("gfx90a", "v_cvt_f32_u32 v3, v0; v_mov_b32 v4, 0; s_nop 1; v_subrev_f32_dpp v2, v3, v4")
        .gives(|lane| (0.0 - (lane ^ 1) as f32).to_bits());
}

#[test]
fn shuffles_through_the_lds_crossbar() {
    needs_llvm!();
    kernel("ds_bpermute_b32 v2, v1, v0 offset:4").gives(|lane| (lane + 1) % 64);
    kernel("ds_bpermute_b32 v2, v1, v0 offset:4").items(4).gives(|lane| (lane + 1) % 4);
    kernel("ds_permute_b32 v2, v1, v0 offset:4").gives(|lane| (lane + 63) % 64);
    kernel("ds_swizzle_b32 v2, v0 offset:swizzle(SWAP,16)").gives(|lane| lane ^ 16);
    kernel("ds_swizzle_b32 v2, v0 offset:swizzle(BROADCAST,8,3)").gives(|lane| lane / 8 * 8 + 3);
    kernel("ds_swizzle_b32 v2, v0 offset:swizzle(QUAD_PERM,1,1,0,0)").gives(|lane| lane / 4 * 4 + 1 - lane % 4 / 2);
    kernel("ds_swizzle_b32 v2, v0 offset:0xc020").gives(|lane| lane / 32 * 32 + (lane + 1) % 32);
}

#[test]
fn lane_reads_and_writes_ignore_exec() {
    needs_llvm!();
    kernel(
        "v_mov_b32 v2, 0; s_mov_b64 exec, 0; v_readlane_b32 s10, v1, 9; v_writelane_b32 v2, s10, 5; s_mov_b64 exec, -1",
    )
    .gives(|lane| if lane == 5 { 36 } else { 0 });
    kernel("s_mov_b64 exec, 48; v_readfirstlane_b32 s10, v0; s_mov_b64 exec, -1; v_mov_b32 v2, s10").gives(|_| 4);
    kernel("s_mov_b32 s10, 0x55555555; v_mbcnt_lo_u32_b32 v2, s10, 0; v_mbcnt_hi_u32_b32 v2, s10, v2")
        .gives(|lane| lane.div_ceil(2));
    kernel("s_mov_b64 vcc, -1; s_mov_b64 exec, 6; v_cmp_eq_u32 vcc, v0, v0; s_mov_b64 exec, -1; v_mov_b32 v2, vcc_lo")
        .gives(|_| 6);
}

#[test]
fn indexed_registers() {
    needs_llvm!();
    let indexed = |index: u32, operand: &str, instruction: &str| {
        kernel(&format!(
            "s_mov_b32 s10, {index}; s_set_gpr_idx_on s10, gpr_idx({operand}); {instruction}; s_set_gpr_idx_off"
        ))
    };
    indexed(1, "SRC0", "v_mov_b32 v2, v0").gives(|lane| 4 * lane);
    indexed(2, "DST", "v_mov_b32 v0, v1").gives(|lane| 4 * lane);
    indexed(64, "SRC0", "v_mov_b32 v2, v0").faults("v64 is past the 64 VGPRs");
    kernel("s_mov_b32 m0, 2; s_mov_b32 s10, 7; s_movreld_b32 s12, s10; v_mov_b32 v2, s14").gives(|_| 7);
}
