//! The cycle model's figures, as `docs/emulator.md` states them.

use crate::harness::kernel;

/// The issue slots that `body` adds to an empty kernel.
fn slots(target: &'static str, body: &str) -> u64 {
    let cycles = |body| kernel(body).on(target).run().unwrap().cycles.unwrap();
    (cycles(body) - cycles("")) / 4
}

#[test]
fn instructions_are_counted_over_all_waves() {
    needs_llvm!();
    let count = |items| kernel("").on("gfx942").items(items).run().unwrap().instructions;
    assert_eq!((count(64), count(65)), (Some(5), Some(10)));
}

#[test]
fn a_slow_instruction_holds_its_own_unit_and_its_readers() {
    needs_llvm!();
    assert_eq!(slots("gfx90a", "v_add_f32 v2, v0, v0; s_mov_b32 s10, 0; s_nop 2"), 5);
    assert_eq!(slots("gfx90a", "v_rcp_f32 v2, v0; v_mov_b32 v3, v0"), 5);
    assert_eq!(slots("gfx90a", "v_rcp_f32 v2, v0; s_mov_b32 s10, 0"), 2);
    assert_eq!(slots("gfx90a", "v_rcp_f32 v2, v0; ds_write_b32 v1, v2"), 5);
    let double = "v_add_f64 v[2:3], v[0:1], v[0:1]; v_mov_b32 v4, 0";
    assert_eq!((slots("gfx900", double), slots("gfx90a", double)), (9, 2));
    assert_eq!(slots("gfx90a", &"v_mfma_f32_16x16x4f32 a[0:3], v0, v1, 0; ".repeat(2)), 9);
    assert_eq!((slots("gfx90a", "s_branch 0"), slots("gfx90a", "s_cbranch_execz 0")), (8, 1));
}

#[test]
fn latency_is_paid_at_the_wait_and_overlaps() {
    needs_llvm!();
    let load = "global_load_dword v2, v1, s[8:9]; ";
    assert_eq!(slots("gfx90a", &format!("{load} s_waitcnt 0")), 80);
    assert_eq!(slots("gfx90a", &format!("{load} s_nop 9; s_waitcnt 0")), 80);
    assert_eq!(slots("gfx90a", &format!("{} s_waitcnt 0", load.repeat(3))), 82);
    assert_eq!(slots("gfx90a", "ds_read_b128 v[4:7], v1; s_waitcnt 0"), 8);
    assert_eq!(slots("gfx90a", "s_load_dword s10, s[8:9], 0; s_waitcnt 0"), 5);
}
