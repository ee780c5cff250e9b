//! Lanes that were never written: where they are an error, and where they are not.

use crate::harness::kernel;

/// Writes `v3` in the low half of the wave only.
const HALF_WRITTEN: &str = "s_mov_b32 exec_hi, 0; v_mov_b32 v3, v1; s_mov_b32 exec_hi, -1";

#[test]
fn they_decide_nothing() {
    needs_llvm!();
    let after = |rest: &str| kernel(&format!("{HALF_WRITTEN}; {rest}"));
    after("global_load_dword v2, v3, s[8:9]").faults("lane 32 of v3 decides an address");
    after("global_store_dword v1, v3, s[8:9]").faults("lane 32 stores a result that comes from something");
    after("v_mul_f32 v4, v3, v3; v_mov_b32 v5, 0; global_store_dwordx2 v1, v[4:5], s[8:9]").faults("lane 32 stores");
    after("v_cmp_eq_u32 vcc, 999, v3; s_cbranch_vccz 0").faults("vcc_hi decides a branch");
    after("v_cmp_eq_u32 vcc, 0, v3; s_and_b64 exec, exec, vcc; v_mov_b32 v2, 0").faults("decides which lanes run");
    after("v_readlane_b32 s12, v3, 40; s_cmp_eq_u32 s12, 0; s_cbranch_scc1 0").faults("scc decides a branch");
    kernel("s_load_dword s12, s[20:21], 0").faults("s20 decides an address");
    kernel("v_mov_b32 v2, 0").items(10).gives(|_| 0);
}

#[test]
fn they_are_followed_through_spills_and_lds() {
    needs_llvm!();
    for trip in [
        "buffer_store_dword v3, off, s[0:3], 0; buffer_load_dword v4, off, s[0:3], 0",
        "ds_write_b32 v1, v3; ds_read_b32 v4, v1",
        "v_accvgpr_write_b32 a0, v3; v_accvgpr_read_b32 v4, a0",
    ] {
        let then = |rest: &str| kernel(&format!("{HALF_WRITTEN}; {trip}; s_waitcnt 0; {rest}"));
        then("global_load_dword v2, v4, s[8:9]").faults("lane 32 of v4 decides an address");
        then("s_mov_b32 exec_hi, 0; global_load_dword v2, v4, s[8:9]").passes();
    }
    kernel("ds_read_b32 v3, v1; s_waitcnt 0; global_load_dword v2, v3, s[8:9]").faults("lane 0 of v3 decides");
}

#[test]
fn junk_that_is_dropped_leaves_no_trace() {
    needs_llvm!();
    kernel("s_mov_b64 vcc, -1; v_cndmask_b32 v2, v20, v0, vcc").gives(|lane| lane);
    kernel("v_lshl_or_b32 v3, v20, 16, v0; v_add_u16 v2, 1, v3").gives(|lane| lane + 1);
    kernel("v_mov_b32_sdwa v20, v0 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE; v_lshrrev_b32 v2, 16, v20")
        .gives(|lane| lane);
    kernel("v_xor_b32 v3, v0, v20; v_xor_b32 v2, v3, v20").gives(|lane| lane);
    let masked =
        "s_andn2_b64 s[20:21], s[20:21], exec; s_and_b64 vcc, exec, s[20:21]; s_cbranch_vccnz 1; v_mov_b32 v2, 7";
    kernel(masked).items(10).gives(|_| 7);
}

#[test]
fn padding_may_be_stored() {
    needs_llvm!();
    let output = kernel("v_mov_b32 v2, 7; global_store_dwordx2 v1, v[2:3], s[8:9]").items(1).output();
    assert_eq!(output[0], 7);
    kernel("buffer_load_dword v2, off, s[0:3], 0; s_waitcnt 0; global_store_dword v1, v2, s[8:9]").passes();
    let mut whole = kernel("global_store_dword v1, v20, s[8:9]");
    whole.faults("never written");
    whole.options.allow_unwritten_stores = true;
    whole.passes();
}

#[test]
fn a_half_load_keeps_the_other_half_only_without_error_correction() {
    needs_llvm!();
    let load = kernel("v_mov_b32 v2, 7; global_load_short_d16_hi v2, v1, s[8:9]");
    load.clone().on("gfx90a:sramecc-").gives(|lane| (100 + lane) << 16 | 7);
    load.clone().on("gfx90a:sramecc+").gives(|lane| (100 + lane) << 16);
    kernel(&format!("{}; s_waitcnt 0; global_store_short v1, v2, s[8:9]", load.body)).faults("never written");
}
