//! The faults of RDNA 1, which RDNA 2 does not have.

use crate::harness::kernel;

#[track_caller]
fn needs(first: &str, cure: &str, second: &str, fault: &str) {
    let apart = |between: &str| kernel(&format!("{first}; {between}; {second}"));
    apart("s_nop 0").on("gfx1010").faults(fault);
    apart(cure).on("gfx1010").passes();
    apart("s_nop 0").on("gfx1030").passes();
}

#[test]
fn one_unit_overtakes_another() {
    needs_llvm!();
    let load = "global_load_dword v2, v1, s[8:9]";
    needs(load, "s_waitcnt_depctr 0xffe3", "s_mov_b32 s8, 0", "while a memory instruction may still");
    needs("s_load_dword s10, s[8:9], 0", "s_mov_b32 null, 0", "v_readfirstlane_b32 s8, v0", "while a scalar load");
    needs("s_mov_b32 s10, exec_lo", "s_waitcnt_depctr 0xfffe", "v_cmpx_eq_u32 v0, v0", "exec is overwritten");
    needs("ds_write_b32 v1, v0; s_branch 0", "s_waitcnt_vscnt null, 0", load, "have a branch between them");
    needs("global_atomic_fmin v1, v0, s[8:9]", "s_nop 2", "s_denorm_mode 0", "the denormal mode changes");
    needs("v_cmpx_eq_u32 v0, v0", "v_mov_b32 v0, v0", "v_permlane16_b32 v0, v0, 0, 0", "since a v_cmpx");
}

#[test]
fn one_distance_of_branch_goes_astray() {
    needs_llvm!();
    let over = |dwords| kernel(&format!("s_branch {dwords}; .fill {dwords}, 4, 0xbf800000")).on("gfx1010");
    over(63).faults("cannot branch by 63 dwords");
    over(64).passes();
}
