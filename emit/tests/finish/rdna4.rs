//! RDNA 4's counters and hazards.

use gcnc_emit::{Role, insert_waits, resolve_hazards};

const LOAD: &str = "global_load_b32 v0, v[8:9], off";
const SAMPLE: &str = "image_sample v1, v4, s[0:7], s[8:11] dmask:1 dim:1D";
const SALU_WAIT: &str = "+s_wait_alu depctr_sa_sdst(0)";

#[track_caller]
fn waits(listing: &str) {
    crate::check("gfx1201", listing, |code, target| insert_waits(code, target, Role::Kernel));
}

#[track_caller]
fn hazards(role: Role, listing: &str) {
    let listing = listing.replace("depctr_sa_sdst(0)", "0xfffe").replace("depctr_va_sdst(0)", "0xf1ff");
    crate::check("gfx1201 gfx1201/+wavefrontsize64", &listing, |code, target| resolve_hazards(code, target, role));
}

#[test]
fn each_kind_of_access_has_its_own_counter() {
    waits(&format!(
        "{LOAD}; {SAMPLE}; +s_wait_loadcnt 0; v_not_b32 v0, v0; s_nop 0; +s_wait_samplecnt 0; v_not_b32 v1, v1"
    ));
    waits("ds_load_b32 v0, v2; s_load_b32 s0, s[2:3]; ds_load_b32 v1, v2; +s_wait_dscnt 1; v_not_b32 v0, v0");
    waits("ds_load_b32 v0, v2; s_load_b32 s0, s[2:3]; +s_wait_kmcnt 0; s_not_b32 s0, s0");
    waits("flat_load_b32 v0, v[2:3]; +s_wait_loadcnt_dscnt 0; v_not_b32 v0, v0");
}

#[test]
fn loads_write_their_registers_in_any_order() {
    waits(&format!("{LOAD}; +s_wait_loadcnt 0; {LOAD}"));
}

#[test]
fn a_barrier_answers_late() {
    waits("s_barrier_signal_isfirst -1; +s_wait_kmcnt 0; s_cselect_b32 s0, 1, 0");
}

#[test]
fn a_store_for_the_system_follows_all_accesses() {
    let store = "global_store_b32 v[8:9], v7, off";
    waits(&format!("{LOAD}; {store}; +s_wait_loadcnt 0; +s_wait_storecnt 0; {store} scope:SCOPE_SYS"));
    waits(&format!("{LOAD}; {store}; {store} scope:SCOPE_DEV"));
}

#[test]
fn an_sgpr_that_the_valu_has_read_is_waited_for() {
    hazards(Role::Kernel, "s_mov_b32 s1, 1; v_mov_b32 v0, s1");
    hazards(Role::Kernel, &format!("v_mov_b32 v0, s0; s_mov_b32 s1, 1; {SALU_WAIT}; s_not_b32 s2, s1"));
    hazards(Role::Kernel, &format!("1:; s_mov_b32 s1, 1; {SALU_WAIT}; v_mov_b32 v0, s1; s_cbranch_scc1 1"));
    hazards(Role::Kernel, "v_mov_b32 v0, s0; s_mov_b32 s0, 1; s_load_b32 s4, s[2:3]; v_mov_b32 v0, s0");
    hazards(Role::Callable, &format!("s_mov_b32 s1, 1; {SALU_WAIT}; s_setpc_b64 s[30:31]"));
}

#[test]
fn only_the_valu_must_wait_for_its_own_sgprs() {
    let written = "v_readfirstlane_b32 s0, v0";
    hazards(Role::Callable, &format!("{written}; +s_wait_alu depctr_va_sdst(0); v_mov_b32 v0, s0"));
    hazards(Role::Callable, &format!("{written}; s_cmp_eq_u32 s0, 0; v_mov_b32 v0, s0"));
}

#[test]
fn a_product_is_not_forwarded_to_the_next_ones_positions() {
    let listing = "v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[8:11], 0; +v_nop
        v_swmmac_f32_16x16x32_f16 v[16:23], v[8:11], v[24:31], v3";
    crate::check("gfx1201", listing, |code, target| resolve_hazards(code, target, Role::Kernel));
}

#[test]
fn the_priority_is_not_read_at_once() {
    hazards(Role::Kernel, "s_setprio 1; +s_nop 0; s_getreg_b32 s0, hwreg(HW_REG_STATE_PRIV)");
}
