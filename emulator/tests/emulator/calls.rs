//! Calls, and what a callee must give back.

use crate::harness::{Kernel, kernel};

/// Calls `callee` with the low half of the wave.
fn calling(callee: &str) -> Kernel {
    kernel(&format!(
        "s_mov_b32 s32, 0; s_mov_b32 s34, 0; v_mov_b32 v40, 0; v_mov_b32 v2, 0; s_branch start
        callee: {callee}; s_setpc_b64 s[30:31]
        start: s_mov_b32 exec_hi, 0; s_call_b64 s[30:31], callee; s_mov_b32 exec_hi, -1"
    ))
}

#[test]
fn a_callee_may_change_the_active_lanes_of_caller_saved_registers() {
    needs_llvm!();
    calling("v_mov_b32 v2, 1; v_mov_b32 v48, 1; s_mov_b32 s40, 1; v_accvgpr_write_b32 a31, 1")
        .gives(|lane| u32::from(lane < 32));
}

#[test]
fn a_callee_preserves_the_rest() {
    needs_llvm!();
    calling("v_mov_b32 v40, 1").faults("lane 0 of v40 changed, which is callee-saved");
    calling("v_accvgpr_write_b32 a32, 1").faults("lane 0 of a32 changed");
    calling("v_writelane_b32 v2, 1, 40").faults("lane 40 of v2 changed, which is inactive");
    calling("s_mov_b32 s34, 1").faults("s34 changed");
    calling("s_addk_i32 s32, 0x400").faults("s32 changed");
    calling("s_mov_b32 exec_lo, 1").faults("returns with exec 0x1");
}

#[test]
fn only_on_gfx908_may_a_callee_change_inactive_lanes_of_the_first_agprs() {
    needs_llvm!();
    let in_all_lanes =
        |agpr| calling(&format!("s_mov_b32 exec_hi, -1; v_accvgpr_write_b32 {agpr}, 1; s_mov_b32 exec_hi, 0"));
    in_all_lanes("a31").on("gfx908").passes();
    in_all_lanes("a32").on("gfx908").faults("lane 32 of a32 changed, which is inactive");
    in_all_lanes("a31").faults("lane 32 of a31 changed, which is inactive");
}

#[test]
fn a_million_tail_calls_fit_the_step_limit() {
    needs_llvm!();
    let callee = "s_mov_b32 s10, 0; s_getpc_b64 s[12:13]
        s_add_u32 s10, s10, 1; s_cmp_eq_u32 s10, 1000000; s_cbranch_scc1 1; s_setpc_b64 s[12:13]; v_mov_b32 v2, s10";
    calling(callee).gives(|lane| if lane < 32 { 1_000_000 } else { 0 });
}

#[test]
fn a_jump_stays_in_the_code() {
    needs_llvm!();
    kernel("s_setpc_b64 s[8:9]").faults("in argument 0, which is not code");
    let undefined =
        "s_getpc_b64 s[10:11]; s_add_u32 s10, s10, absent@gotpcrel32@lo+4; s_addc_u32 s11, s11, absent@gotpcrel32@hi+12
        s_load_dwordx2 s[10:11], s[10:11], 0; s_waitcnt 0";
    kernel(&format!("{undefined}; s_swappc_b64 s[30:31], s[10:11]")).faults("the undefined symbol \"absent\"");
    kernel(&format!("{undefined}; global_load_dword v2, v1, s[10:11]")).gives(|_| 0);
}
