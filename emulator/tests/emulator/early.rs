//! What gfx6, gfx7 and gfx8 do differently.

use crate::harness::kernel;

const ALL: [&str; 3] = ["gfx600", "gfx700", "gfx803"];

#[test]
fn the_operations_that_gfx8_dropped() {
    needs_llvm!();
    let on_gfx6 = |body| kernel(body).on("gfx600");
    on_gfx6("v_lshl_b32 v2, v0, 3").gives(|item| item << 3);
    on_gfx6("v_lshl_b64 v[2:3], v[0:1], 1").gives(|item| item << 1);
    on_gfx6("v_rcp_clamp_f32 v2, 0").gives(|_| f32::MAX.to_bits());
    on_gfx6("v_rsq_legacy_f32 v2, 0").gives(|_| 0);
    on_gfx6("v_mov_b32 v3, 0x7fc00000; v_min_legacy_f32 v2, 1.0, v3").gives(|_| 0x7fc0_0000);
}

#[test]
fn scalar_offsets_count_dwords_until_gfx8() {
    needs_llvm!();
    let load = |offset| kernel(&format!("s_load_dword s10, s[8:9], {offset}; s_waitcnt 0; v_mov_b32 v2, s10"));
    load(8).on("gfx600").gives(|_| 108);
    load(8).on("gfx803").gives(|_| 102);
    load(256).on("gfx700").faults("offset 1024");
}

#[test]
fn a_buffer_instruction_takes_a_whole_address() {
    needs_llvm!();
    let body = "v_mov_b32 v4, v1; v_mov_b32 v5, 0; s_mov_b32 s38, 0; buffer_load_dword v2, v[4:5], s[36:39], 4 addr64
        s_mov_b32 s38, -1";
    kernel(body).on("gfx600").gives(|item| 101 + item);
}

#[test]
fn m0_limits_lds_and_accesses_are_aligned() {
    needs_llvm!();
    for target in ALL {
        let run = |limit: i32, offset: u32| {
            kernel(&format!("s_mov_b32 m0, {limit}; ds_write_b32 v1, v0 offset:{offset}; ds_read_b32 v2, v1"))
                .on(target)
        };
        run(-1, 0).gives(|item| item);
        run(128, 0).faults("m0 limits it to 128 bytes");
        run(-1, 2).faults("needs aligned to 4 bytes");
    }
    let misaligned = kernel("buffer_load_dword v2, v1, s[36:39], 0 offen offset:2");
    misaligned.clone().on("gfx600").faults("needs aligned to 4 bytes");
    misaligned.on("gfx700").passes();
}

#[test]
fn a_store_holds_its_data_on_gfx6() {
    needs_llvm!();
    let then = |wait: &str| kernel(&format!("buffer_store_dword v0, v1, s[36:39], 0 offen; {wait}; v_mov_b32 v0, 0"));
    then("").on("gfx600").faults("v0 is overwritten before the store");
    then("s_waitcnt expcnt(0)").on("gfx600").passes();
    then("").on("gfx700").passes();
}

#[test]
fn a_scalar_load_spoils_vccz() {
    needs_llvm!();
    let then = |cure: &str| {
        kernel(&format!("s_mov_b64 vcc, 0; s_load_dword s10, s[8:9], 0; s_waitcnt 0; {cure}; s_cbranch_vccz 0"))
    };
    then("").on("gfx700").faults("vccz may be wrong");
    then("s_mov_b64 vcc, vcc").on("gfx700").passes();
    then("").on("gfx803").passes();
}
