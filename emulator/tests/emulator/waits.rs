//! Wait counts, barriers and replayable clauses.

use crate::harness::kernel;

const TWO_LOADS: &str = "global_load_dword v2, v1, s[8:9]; global_load_dword v3, v1, s[8:9] offset:4";

#[test]
fn a_fault_names_the_place_and_the_instruction() {
    needs_llvm!();
    let fault = kernel("global_load_dword v2, v1, s[8:9]; v_add_u32 v3, v2, v2").run().unwrap_err();
    assert_eq!(fault.to_string(), "test+0x2c: v2 is read before the load into it has been waited for (v_add_u32)");
}

#[test]
fn vector_loads_return_in_order() {
    needs_llvm!();
    kernel(&format!("{TWO_LOADS}; s_waitcnt vmcnt(1); v_add_u32 v2, 1, v2")).gives(|lane| 101 + lane);
    kernel(&format!("{TWO_LOADS}; s_waitcnt vmcnt(1); v_mov_b32 v4, v3")).faults("v3 is read before");
    kernel(&format!("{TWO_LOADS}; s_waitcnt lgkmcnt(0); v_mov_b32 v4, v2")).faults("v2 is read before");
    kernel(&format!("{TWO_LOADS}; global_store_dword v1, v0, s[8:9]; s_waitcnt vmcnt(1); v_mov_b32 v4, v3")).passes();
}

#[test]
fn a_pending_register_is_overwritten_only_by_a_load_that_cannot_overtake() {
    needs_llvm!();
    kernel(&format!("{TWO_LOADS}; v_mov_b32 v2, 0")).faults("v2 is overwritten before");
    kernel(&format!("{TWO_LOADS}; ds_read_b32 v2, v1")).faults("v2 is overwritten before");
    kernel(&format!("{TWO_LOADS}; global_load_dword v2, v1, s[8:9] offset:8")).gives(|lane| 102 + lane);
    kernel("s_load_dword s10, s[8:9], 0; s_load_dword s10, s[8:9], 4").faults("s10 is overwritten before");
}

#[test]
fn scalar_loads_return_in_any_order() {
    needs_llvm!();
    let loads = "s_load_dword s10, s[8:9], 0; s_load_dword s11, s[8:9], 4";
    kernel(&format!("{loads}; s_waitcnt lgkmcnt(1); v_mov_b32 v2, s10")).faults("s10 is read before");
    kernel(&format!("{loads}; s_waitcnt lgkmcnt(0); v_mov_b32 v2, s11")).gives(|_| 101);
    let mixed = "ds_read_b32 v2, v1; s_load_dword s10, s[8:9], 0";
    kernel(&format!("{mixed}; s_waitcnt lgkmcnt(1); v_mov_b32 v3, v2")).faults("v2 is read before");
    kernel(&format!("{mixed}; ds_read_b32 v4, v1; s_waitcnt lgkmcnt(1); v_mov_b32 v3, v2")).passes();
}

#[test]
fn a_flat_load_from_lds_needs_the_other_counter() {
    needs_llvm!();
    let load = "s_mov_b64 s[10:11], src_shared_base; v_mov_b32 v4, v1; v_mov_b32 v5, s11; flat_load_dword v2, v[4:5]";
    kernel(&format!("{load}; s_waitcnt vmcnt(0); v_mov_b32 v3, v2")).faults("v2 is read before");
    kernel(&format!("{load}; s_waitcnt vmcnt(0) lgkmcnt(0); v_mov_b32 v3, v2")).passes();
}

#[test]
fn lds_writes_are_complete_at_a_barrier() {
    needs_llvm!();
    let exchange = |wait: &str| {
        kernel(&format!("ds_write_b32 v1, v0; {wait}; s_barrier; v_xor_b32 v3, 0x100, v1; ds_read_b32 v2, v3"))
            .items(128)
    };
    exchange("s_waitcnt lgkmcnt(0)").gives(|item| item ^ 64);
    exchange("").faults("write was still pending at the barrier");
    kernel("ds_write_b32 v1, v0; s_barrier; ds_read_b32 v2, v1").items(128).gives(|item| item);
}

#[test]
fn a_clause_keeps_its_addresses_unless_xnack_is_off() {
    needs_llvm!();
    let vector = kernel("v_mov_b32 v3, v1; global_load_dword v2, v3, s[8:9]; global_load_dword v3, v1, s[8:9]");
    vector.faults("v3 is both an address and a result in one clause");
    vector.on("gfx90a:xnack-").passes();
    kernel("s_load_dword s10, s[8:9], 0; s_load_dword s8, s[8:9], 4").faults("s8 is both");
    kernel("s_load_dword s10, s[8:9], 0; s_nop 0; s_load_dword s8, s[8:9], 4").passes();
}

#[test]
fn a_gds_operation_is_waited_for_at_once_and_does_not_end_the_wave() {
    needs_llvm!();
    for operation in ["ds_gws_barrier v0 gds", "ds_ordered_count v2, v0 gds"] {
        let then = |rest: &str| kernel(&format!("s_mov_b32 m0, 0; s_nop 0; {operation}; {rest}")).items(32);
        for target in ["gfx900", "gfx1030", "gfx1100"] {
            then("s_waitcnt lgkmcnt(0); s_nop 0").on(target).passes();
            then("s_nop 0; s_waitcnt lgkmcnt(0)").on(target).faults("not followed at once by a wait");
        }
        then("s_waitcnt lgkmcnt(0)").on("gfx1100").faults("ends straight after the wait");
        then("s_waitcnt lgkmcnt(0)").on("gfx900").items(65).faults("only in a launch of one wave");
    }
}
