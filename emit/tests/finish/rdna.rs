//! RDNA's counters, hazards and hints.

use gcnc_emit::{Role, insert_delays, insert_waits, mark_clauses, resolve_hazards, shrink};

const BOTH: &str = "gfx1030 gfx1100";
const LOAD: &str = "global_load_dword v0, v[8:9], off";
const STORE: &str = "global_store_dword v[8:9], v7, off";

#[track_caller]
fn waits(targets: &str, role: Role, listing: &str) {
    crate::check(targets, listing, |code, target| insert_waits(code, target, role));
}

#[track_caller]
fn hazards(targets: &str, listing: &str) {
    crate::check(targets, listing, |code, target| resolve_hazards(code, target, Role::Kernel));
}

#[test]
fn stores_have_a_counter_of_their_own() {
    let dropped = "-soft s_waitcnt_vscnt null, 0";
    let kept = "-soft s_waitcnt_vscnt null, 0; +s_waitcnt_vscnt null, 0";
    waits(BOTH, Role::Kernel, &format!("{LOAD}; {STORE}; +s_waitcnt vmcnt(0); v_not_b32 v0, v0"));
    waits(BOTH, Role::Kernel, &format!("{dropped}; {STORE}; 1:; {kept}; {LOAD}; {dropped}"));
    waits(BOTH, Role::Kernel, &format!("1:; {kept}; {STORE}; s_cbranch_scc1 1"));
    waits(BOTH, Role::Callable, &format!("+s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0); {kept}"));
}

#[test]
fn attributes_arrive_in_order() {
    let loads = "lds_param_load v0, attr0.x; lds_param_load v1, attr0.y";
    waits("gfx1100", Role::Kernel, &format!("{loads}; +s_waitcnt expcnt(1); v_interp_p10_f32 v2, v0, v3, v0"));
}

#[test]
fn no_wait_states_are_needed() {
    hazards(BOTH, "v_readfirstlane_b32 s0, v0; global_load_dword v0, v1, s[0:1]");
    hazards("gfx1030", "v_rcp_f32 v0, v1; v_not_b32 v0, v0");
}

#[test]
fn a_transcendental_result_is_not_forwarded() {
    let wait = "+s_waitcnt_depctr 0xfff";
    let filler = "v_mov_b32 v9, 0;";
    hazards("gfx1100", &format!("v_rcp_f32 v0, v1; {} {wait}; v_not_b32 v0, v0", filler.repeat(5)));
    hazards("gfx1100", &format!("v_rcp_f32 v0, v1; {} v_not_b32 v0, v0", filler.repeat(6)));
    hazards("gfx1100", "v_rcp_f32 v0, v1; v_rcp_f32 v2, v1; v_rcp_f32 v3, v1; v_not_b32 v0, v0");
    hazards("gfx1100", &format!("1:; {wait}; v_not_b32 v2, v0; v_rcp_f32 v0, v1; s_cbranch_scc1 1"));
    hazards("gfx1100", &format!("v_rcp_f32 v0, v1; {wait}; s_setpc_b64 s[30:31]"));
}

#[test]
fn a_mask_that_is_rewritten_must_settle() {
    let wide = "gfx1100/+wavefrontsize64";
    let read = "v_cndmask_b32 v0, v1, v2, s[2:3]";
    hazards(wide, &format!("{read}; s_mov_b32 s3, 0; +s_waitcnt_depctr 0xfffe; s_mov_b32 s4, s3"));
    hazards(wide, &format!("{read}; v_cmp_eq_u32 s[2:3], v0, v1; +s_waitcnt_depctr 0xf1ff; {read}"));
    hazards(wide, &format!("{read}; s_mov_b32 s4, 0; s_mov_b32 s5, s4"));
    hazards("gfx1100", "v_cndmask_b32 v0, v1, v2, s2; s_mov_b32 s2, 0; s_mov_b32 s4, s2");
}

#[test]
fn results_from_both_sides_of_a_write_of_exec_are_not_forwarded_together() {
    let writes = "v_mov_b32 v0, 0; s_mov_b64 exec, -1; v_mov_b32 v1, 0";
    hazards("gfx1100/+wavefrontsize64", &format!("{writes}; +s_waitcnt_depctr 0xfff; v_or_b32 v2, v0, v1"));
    hazards("gfx1100/+wavefrontsize64", &format!("{writes}; v_or_b32 v2, v0, v3"));
}

#[test]
fn a_matrix_result_is_not_multiplied_at_once() {
    let product = |result: u8, factor: u8| {
        let result = format!("v[{result}:{}]", result + 7);
        let factor = format!("v[{factor}:{}]", factor + 7);
        format!("v_wmma_f32_16x16x16_f16 {result}, {factor}, v[32:39], {result}")
    };
    hazards("gfx1100", &format!("{0}; {0}; +v_nop; {1}", product(0, 8), product(16, 0)));
}

#[test]
fn an_attribute_load_lets_memory_read_its_register_first() {
    hazards("gfx1100", &format!("{STORE}; +s_waitcnt_depctr 0xffe3; lds_param_load v7, attr0.x"));
}

#[test]
fn like_loads_form_a_clause() {
    let listing = format!("+s_clause 2; {LOAD}; {LOAD}; {LOAD}; s_load_dword s0, s[2:3], 0; {LOAD}; {STORE}; {STORE}");
    crate::check(BOTH, &listing, mark_clauses);
    crate::check("gfx900", &format!("{LOAD}; {LOAD}"), mark_clauses);
}

#[test]
fn a_delay_names_up_to_two_dependences() {
    let listing = "v_mov_b32 v0, 0; v_rcp_f32 v1, v9
        +s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(TRANS32_DEP_1)
        v_not_b32 v2, v0; v_not_b32 v3, v0; v_not_b32 v4, v1
        s_mov_b32 s0, 0; +s_delay_alu instid0(SALU_CYCLE_1); v_mov_b32 v5, s0";
    crate::check("gfx1100", listing, insert_delays);
}

#[test]
fn an_address_whose_parts_are_neighbours_becomes_a_tuple() {
    let load = |address: &str| format!("image_load v0, {address}, s[0:7] dmask:1 dim:3D");
    let listing = format!("-{}; +{}; {}", load("[v1, v2, v3]"), load("v[1:3]"), load("[v1, v3, v2]"));
    crate::check(BOTH, &listing, shrink);
}
