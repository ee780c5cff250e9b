//! Scalar loads beside vector stores of the same bytes.

use crate::harness::{Kernel, kernel};

const TARGETS: [&str; 3] = ["gfx90a", "gfx1030", "gfx1100"];
const STORE: &str = "global_store_dword v1, v0, s[8:9]";

/// One work-item, whose [`STORE`] changes the buffer's first dword from 100 to 0.
fn alone(body: &str) -> Kernel {
    kernel(body).items(1)
}

#[test]
fn a_scalar_load_sees_a_store_only_past_the_cache() {
    needs_llvm!();
    for target in TARGETS {
        let then =
            |load: &str| alone(&format!("{STORE}; s_waitcnt 0; {load}; s_waitcnt 0; v_mov_b32 v2, s10")).on(target);
        then("s_load_dword s10, s[8:9], 0").faults("reads bytes that this launch has written");
        then("s_load_dword s10, s[8:9], 4").gives(|_| 101);
        then("s_load_dword s10, s[8:9], 0 glc").gives(|_| 0);
        then("s_dcache_inv; s_load_dword s10, s[8:9], 0").gives(|_| 0);
    }
    alone(&format!("{STORE}; s_gl1_inv; s_load_dword s10, s[8:9], 0")).on("gfx1100").faults("has written");
    alone("global_atomic_inc v1, v0, s[8:9]; s_load_dword s10, s[8:9], 0").faults("has written");
}

#[test]
fn a_store_waits_for_a_scalar_load_of_its_bytes() {
    needs_llvm!();
    for target in TARGETS {
        let loading = |rest: &str| alone(&format!("s_load_dword s10, s[8:9], 0; {rest}")).on(target);
        loading(STORE).faults("stores over bytes that wave 0's scalar load into s10 is still reading");
        loading(&format!("s_waitcnt lgkmcnt(1); {STORE}")).faults("is still reading");
        loading(&format!("s_waitcnt lgkmcnt(0); {STORE}")).passes();
        loading(&format!("{STORE} offset:4")).passes();
    }
}

#[test]
fn a_scalar_load_is_complete_before_another_wave_stores() {
    needs_llvm!();
    let handing_over = |wait: &str| {
        kernel(&format!(
            "v_readfirstlane_b32 s11, v0; s_cmp_eq_u32 s11, 0; s_cbranch_scc1 writer
            s_load_dword s10, s[8:9], 0; {wait}; s_barrier; s_endpgm
            writer: s_barrier; {STORE}"
        ))
        .items(128)
    };
    handing_over("").faults("wave 1's scalar load");
    handing_over("s_waitcnt lgkmcnt(0)").passes();
}

#[test]
fn stale_bytes_of_a_wider_load_are_a_fault_once_they_matter() {
    needs_llvm!();
    let load = "s_load_dwordx2 s[10:11], s[8:9], 0";
    for accesses in [format!("{STORE}; {load}"), format!("{load}; {STORE}")] {
        let then = |rest: &str| alone(&format!("{accesses}; s_waitcnt 0; {rest}"));
        then("v_mov_b32 v2, s11").gives(|_| 101);
        then("v_mov_b32 v2, s10; v_mov_b32 v3, s11; global_store_dwordx2 v1, v[2:3], s[8:9]")
            .faults("may have got stale bytes");
    }
}

#[test]
fn an_option_allows_a_stale_load_whose_result_is_dropped() {
    needs_llvm!();
    let load = "s_load_dword s10, s[8:9], 0";
    for accesses in [format!("{STORE}; {load}"), format!("{load}; {STORE}")] {
        let then = |rest: &str| {
            let mut kernel = alone(&format!("{accesses}; s_waitcnt 0; v_mov_b32 v2, s10; {rest}"));
            kernel.options.allow_unused_stale_loads = true;
            kernel
        };
        then("").passes();
        then("global_store_dword v1, v2, s[8:9]").faults("may have got stale bytes");
    }
}

#[test]
fn a_store_that_changes_nothing_leaves_nothing_stale() {
    needs_llvm!();
    alone("v_mov_b32 v3, 100; global_store_dword v1, v3, s[8:9]; s_load_dword s10, s[8:9], 0").passes();
}
