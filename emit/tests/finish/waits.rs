//! Waits for memory.

use gcnc_emit::{Role, insert_waits};

#[track_caller]
fn check(targets: &str, listing: &str) {
    crate::check(targets, listing, |code, target| insert_waits(code, target, Role::Kernel));
}

const LOAD_V0: &str = "global_load_dword v0, v[8:9], off";
const LOAD_V1: &str = "global_load_dword v1, v[8:9], off";
const STORE: &str = "global_store_dword v[8:9], v7, off";

#[test]
fn vector_loads_and_stores_return_in_order() {
    check(
        "gfx900",
        &format!(
            "{LOAD_V0}; {LOAD_V1}; {STORE}
            +s_waitcnt vmcnt(2); ds_write_b32 v9, v0
            +s_waitcnt vmcnt(1); ds_write_b32 v9, v1
            v_add_u32 v2, v0, v1"
        ),
    );
}

#[test]
fn waits_that_are_close_become_one() {
    check("gfx900", &format!("{LOAD_V0}; {LOAD_V1}; +s_waitcnt vmcnt(0); v_not_b32 v2, v0; v_not_b32 v3, v1"));
}

#[test]
fn a_count_stays_inside_its_field() {
    let writes = "ds_write_b32 v8, v9;".repeat(20);
    check("gfx900", &format!("ds_read_b32 v0, v8; {writes} +s_waitcnt lgkmcnt(14); v_not_b32 v0, v0"));
}

#[test]
fn scalar_loads_and_messages_return_in_any_order() {
    let read = "ds_read_b32 v0, v8; ds_read_b32 v1, v8";
    let used = "v_not_b32 v0, v0";
    check("gfx900", &format!("{read}; +s_waitcnt lgkmcnt(1); {used}"));
    check("gfx900", &format!("s_load_dword s0, s[4:5], 0; {read}; +s_waitcnt lgkmcnt(0); {used}"));
    check("gfx900", &format!("{read}; s_sendmsg 1; +s_waitcnt lgkmcnt(0); {used}"));
    let loads = "s_load_dword s0, s[4:5], 0; s_load_dword s1, s[4:5], 4";
    check("gfx900", &format!("{loads}; s_waitcnt lgkmcnt(1); s_nop 0; +s_waitcnt lgkmcnt(0); s_not_b32 s2, s0"));
}

#[test]
fn flat_counts_twice_and_in_any_order() {
    check(
        "gfx900",
        &format!("flat_load_dword v0, v[8:9]; {LOAD_V1}; +s_waitcnt vmcnt(0) lgkmcnt(0); v_not_b32 v0, v0"),
    );
    check("gfx900", &format!("{LOAD_V0}; flat_store_dword v[8:9], v7; +s_waitcnt vmcnt(0); v_not_b32 v0, v0"));
}

#[test]
fn a_pending_result_is_not_overwritten() {
    check("gfx900", &format!("{LOAD_V0}; +s_waitcnt vmcnt(0); v_mov_b32 v0, 0"));
    check("gfx900", &format!("{LOAD_V0}; +s_waitcnt vmcnt(0); ds_read_b32 v0, v8"));
    check("gfx900", &format!("ds_read_b32 v0, v8; +s_waitcnt lgkmcnt(0); {LOAD_V0}; {LOAD_V0}"));
    check("gfx900", "s_load_dwordx2 vcc, s[4:5], 0; +s_waitcnt lgkmcnt(0); s_cbranch_vccnz 0");
}

#[test]
fn a_join_takes_the_stricter_path() {
    check(
        "gfx900",
        &format!(
            "{LOAD_V0}; {STORE}; s_cbranch_scc1 2; 1:; {STORE}; {STORE}; 2:; +s_waitcnt vmcnt(1); v_not_b32 v0, v0"
        ),
    );
}

#[test]
fn a_load_is_pending_around_a_back_edge() {
    check(
        "gfx900",
        &format!("1:; +s_waitcnt vmcnt(1); v_not_b32 v2, v0; 2:; {LOAD_V0}; {STORE}; s_cbranch_scc1 1; 3:; s_endpgm"),
    );
}

#[test]
fn only_soft_waits_are_weakened() {
    check("gfx90a", "-soft s_waitcnt vmcnt(0) lgkmcnt(0); s_barrier; s_waitcnt vmcnt(0); s_endpgm");
    check("gfx90a", &format!("{STORE}; 1:; -soft s_waitcnt vmcnt(0) lgkmcnt(0); +s_waitcnt vmcnt(0); s_barrier"));
    check("gfx90a", "buffer_wbl2; -soft s_waitcnt vmcnt(0); +s_waitcnt vmcnt(0); s_endpgm");
    check("gfx90a", &format!("{LOAD_V0}; -s_waitcnt lgkmcnt(3); +s_waitcnt vmcnt(0) lgkmcnt(3); v_not_b32 v0, v0"));
}

#[test]
fn older_barriers_need_memory_to_be_idle() {
    check("gfx900 gfx908", &format!("{STORE}; +s_waitcnt vmcnt(0); s_barrier"));
    check("gfx90a gfx942", &format!("{STORE}; s_barrier"));
}

#[test]
fn lds_is_read_after_the_loads_into_it() {
    let load = "global_load_lds_dword v[8:9], off";
    check("gfx942", &format!("{load}; {STORE}; +s_waitcnt vmcnt(1); ds_read_b32 v0, v1"));
    check("gfx942", &format!("{load}; -lds-fence soft s_waitcnt lgkmcnt(0); +s_waitcnt vmcnt(0); s_barrier"));
}

#[test]
fn a_callee_waits_on_entry_and_before_it_leaves() {
    let listing = format!(
        "+s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0); {LOAD_V0}; s_load_dwordx2 s[4:5], s[6:7], 0
        +s_waitcnt lgkmcnt(0); s_swappc_b64 s[30:31], s[4:5]
        ds_write_b32 v0, v0; +s_waitcnt lgkmcnt(0); s_setpc_b64 s[30:31]"
    );
    crate::check("gfx900", &listing, |code, target| insert_waits(code, target, Role::Callable));
}

#[test]
fn an_export_holds_its_inputs_and_exec() {
    let first = "exp param0 v0, off, off, off";
    let second = "exp param1 v1, off, off, off";
    check("gfx900", &format!("{first}; {second}; v_mov_b32 v2, v0; +s_waitcnt expcnt(1); v_mov_b32 v0, 0"));
    check("gfx900", &format!("{first}; exp pos0 v1, v1, v1, v1; +s_waitcnt expcnt(0); v_mov_b32 v0, 0"));
    check("gfx900", &format!("{first}; +s_waitcnt expcnt(0); s_mov_b64 exec, -1"));
}

#[test]
fn a_sample_may_be_overtaken_by_a_load() {
    check("gfx900", &format!("image_sample v0, v1, s[0:7], s[8:11] dmask:1; +s_waitcnt vmcnt(0); {LOAD_V0}"));
}

#[test]
fn a_shader_waits_before_its_epilog() {
    let listing = format!("{LOAD_V0}; 1:; +s_waitcnt vmcnt(0)");
    crate::check("gfx900", &listing, |code, target| insert_waits(code, target, Role::Shader));
}

#[test]
fn a_geometry_shader_is_done_only_when_its_output_is_written() {
    check("gfx900", &format!("{STORE}; s_sendmsg 34; {STORE}; +s_waitcnt vmcnt(0); s_sendmsg 3"));
    check("gfx1100", &format!("{LOAD_V0}; s_sendmsg 3"));
}

#[test]
fn no_load_is_in_flight_when_a_cache_is_invalidated() {
    check("gfx900", &format!("{LOAD_V0}; +s_waitcnt vmcnt(0); buffer_wbinvl1_vol; buffer_wbinvl1"));
    check("gfx1030", &format!("{LOAD_V0}; +s_waitcnt vmcnt(0); buffer_gl0_inv"));
}
