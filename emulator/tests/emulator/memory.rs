//! Loads, stores and atomics in each address space, and their bounds.

use crate::harness::kernel;

#[test]
fn global_accesses_stay_in_their_buffer() {
    needs_llvm!();
    kernel("global_load_dword v2, v1, s[8:9] offset:768").gives(|lane| 292 + lane);
    kernel("global_load_dword v2, v1, s[8:9] offset:772").faults("lane 63 reads 4 bytes at offset 1024 of argument 0");
    kernel("global_store_byte v1, v0, s[8:9] offset:-1").faults("lane 0 writes 1 bytes at offset -1 of argument 0");
    kernel("global_store_dword v1, v0, s[4:5]").faults("the kernel arguments, which is read-only");
    kernel("s_load_dwordx2 s[10:11], s[8:9], 1020").faults("reads 8 bytes at offset 1020");
    // The buffer straddles a multiple of 4 GiB.
    kernel("s_add_u32 s8, s8, 768; global_load_dword v2, v1, s[8:9]").faults("of argument 0");
}

#[test]
fn an_aligned_load_may_be_wider_than_what_is_left() {
    needs_llvm!();
    let mut widened = kernel("s_load_dwordx4 s[12:15], s[8:9], 0; s_waitcnt 0; v_mov_b32 v2, s14").items(1);
    widened.buffer.truncate(3);
    widened.gives(|_| 102);
    widened.body += "; v_mov_b32 v2, s15; v_add_u32 v2, 1, v2; global_store_dword v1, v2, s[8:9]";
    widened.faults("never written");
}

#[test]
fn narrow_accesses_extend_and_pick_halves() {
    needs_llvm!();
    let stored = "v_mov_b32 v3, 0x8182f3f4; ds_write_b32 v1, v3";
    for (load, expected) in [
        ("ds_read_i8 v2, v1 offset:1", 0xffff_fff3),
        ("ds_read_u8 v2, v1 offset:3", 0x81),
        ("ds_read_i16 v2, v1 offset:2", 0xffff_8182),
        ("ds_write_b8_d16_hi v1, v3; ds_read_u16 v2, v1", 0xf382),
        ("v_mov_b32 v2, 5; ds_read_i8_d16_hi v2, v1", 0xfff4_0005),
    ] {
        kernel(&format!("{stored}; {load}")).on("gfx900").gives(|_| expected);
    }
}

#[test]
fn lds_has_two_address_forms_and_a_size() {
    needs_llvm!();
    kernel("ds_write2st64_b32 v1, v0, v1 offset0:1 offset1:2; ds_read2_b32 v[2:3], v1 offset0:128 offset1:64")
        .gives(|lane| 4 * lane);
    kernel("ds_read_b32 v2, v1 offset:772").faults("lane 63 reads 4 bytes at offset 1024 of LDS, which has 1024 bytes");
    kernel("s_mov_b32 m0, 16; s_nop 0; ds_write_addtid_b32 v0 offset:4; ds_read_b32 v2, v1 offset:20")
        .gives(|lane| lane);
}

#[test]
fn scratch_is_the_same_memory_by_every_route() {
    needs_llvm!();
    let stored = "v_mov_b32 v4, v1; v_mov_b32 v5, v0; v_mov_b32 v3, 4; buffer_store_dwordx2 v[4:5], v3, s[0:3], 0 offen offset:4";
    let flat = "s_mov_b64 s[10:11], src_private_base; v_mov_b32 v6, 12; v_mov_b32 v7, s11; flat_load_dword v2, v[6:7]";
    for load in [
        "s_movk_i32 s10, 0x300; buffer_load_dword v2, off, s[0:3], s10",
        "scratch_load_dword v2, v3, off offset:8",
        flat,
    ] {
        kernel(&format!("{stored}; {load}")).items(128).gives(|item| item);
    }
    let architected = "s_mov_b32 s10, 4; v_mov_b32 v3, 4; scratch_store_dword v3, v0, s10 offset:4; scratch_load_dword v2, off, off offset:12";
    kernel(architected).on("gfx942").items(128).gives(|item| item);
}

#[test]
fn scratch_has_a_size_and_an_owner() {
    needs_llvm!();
    kernel("buffer_store_dword v0, off, s[0:3], 0 offset:16")
        .faults("scratch at offset 16, but a work-item has 16 bytes");
    kernel("buffer_store_dword v0, off, s[0:3], 4").faults("another lane's scratch");
    kernel("s_movk_i32 s10, 0x200; v_mov_b32 v3, -4; buffer_store_dword v0, v3, s[0:3], s10 offen")
        .faults("scratch at offset");
    let mut dynamic = kernel("buffer_store_dword v0, off, s[0:3], 0 offset:4000");
    dynamic.directives = ".amdhsa_uses_dynamic_stack 1";
    dynamic.passes();
}

#[test]
fn buffers_check_their_range() {
    needs_llvm!();
    let descriptor = |stride: u32, records: u32| {
        format!(
            "s_mov_b32 s12, s8; s_or_b32 s13, s9, {}; s_mov_b32 s14, {records}; s_mov_b32 s15, 0x20000",
            stride << 16
        )
    };
    let raw = descriptor(0, 40);
    let below = |limit: u32, value: fn(u32) -> u32| move |lane| if lane < limit { value(lane) } else { 0 };
    kernel(&format!("{raw}; buffer_load_dword v2, v1, s[12:15], 8 offen offset:4")).gives(below(9, |lane| 103 + lane));
    kernel(&format!("{raw}; buffer_load_dwordx2 v[4:5], v1, s[12:15], 0 offen; s_waitcnt 0; v_mov_b32 v2, v5"))
        .gives(below(9, |lane| 101 + lane));
    assert_eq!(
        kernel(&format!("{raw}; buffer_store_dword v0, v1, s[12:15], 0 offen")).output()[8..12],
        [8, 9, 110, 111]
    );
    kernel(&format!("{}; buffer_load_dword v2, v0, s[12:15], 0 idxen offset:4", descriptor(12, 5)))
        .gives(below(5, |lane| 101 + 3 * lane));
    kernel(&format!(
        "{raw}; s_buffer_load_dwordx2 s[10:11], s[12:15], 36; s_waitcnt 0; s_add_u32 s10, s10, s11; v_mov_b32 v2, s10"
    ))
    .gives(|_| 109);
    kernel(&format!(
        "{raw}; s_mov_b32 m0, 0; s_nop 0; buffer_load_dword v1, s[12:15], 0 offen lds; s_waitcnt 0; ds_read_b32 v2, v1"
    ))
    .gives(below(10, |lane| 100 + lane));
}

#[test]
fn atomics_go_lane_by_lane() {
    needs_llvm!();
    let at_zero = |rest: &str| kernel(&format!("v_mov_b32 v3, 0; v_mov_b32 v4, 1; v_mov_b32 v5, 100; {rest}"));
    at_zero("global_atomic_add v2, v3, v4, s[8:9] glc").gives(|lane| 100 + lane);
    at_zero("global_atomic_cmpswap v2, v3, v[4:5], s[8:9] glc").gives(|lane| if lane == 0 { 100 } else { 1 });
    at_zero("ds_write_b32 v3, v5; ds_cmpst_rtn_b32 v2, v3, v5, v4").gives(|lane| if lane == 0 { 100 } else { 1 });
    at_zero("v_mov_b32 v6, 2; ds_write_b32 v3, v3; ds_inc_rtn_u32 v2, v3, v6").gives(|lane| lane % 3);
    at_zero("v_mov_b32 v6, 2; ds_write_b32 v3, v3; ds_dec_rtn_u32 v2, v3, v6").gives(|lane| (3 - lane % 3) % 3);
    at_zero("v_mov_b32 v6, 1.0; ds_write_b32 v3, v3; ds_add_rtn_f32 v2, v3, v6").gives(|lane| (lane as f32).to_bits());
    assert_eq!(at_zero("v_sub_u32 v4, 3, v0; global_atomic_smin v3, v4, s[8:9]").output()[0] as i32, -60);
    at_zero("global_atomic_add v3, v4, s[8:9] offset:2").faults("not aligned to 4 bytes");
}

#[test]
fn a_wave_may_spin_until_another_has_written() {
    needs_llvm!();
    let body = "v_mov_b32 v3, 0; v_readfirstlane_b32 s10, v0; s_cmp_eq_u32 s10, 0; s_cbranch_scc1 spin
        global_store_dword v3, v3, s[8:9] offset:1020
        spin: s_nop 0; global_load_dword v2, v3, s[8:9] offset:1020 glc; s_waitcnt 0; v_cmp_ne_u32 vcc, 0, v2; s_cbranch_vccnz spin";
    kernel(body).items(128).gives(|_| 0);
}

#[test]
fn append_and_consume_count_the_active_lanes() {
    needs_llvm!();
    let body = "s_mov_b32 m0, 8; v_mov_b32 v3, 0; v_mov_b32 v4, 100; ds_write_b32 v3, v4 offset:12
        s_mov_b64 exec, 0x70; ds_append v2 offset:4; s_mov_b64 exec, -1; ds_consume v2 offset:4";
    kernel(body).gives(|_| 103);
    kernel(&format!("{body}; ds_read_b32 v2, v3 offset:12")).gives(|_| 103 - 64);
}

#[test]
fn a_status_dword_belongs_to_its_load() {
    needs_llvm!();
    let load =
        "s_mov_b32 s10, 1024; s_mov_b32 s11, 0; v_mov_b32 v3, 7; buffer_load_dword v[2:3], v1, s[8:11], 0 offen tfe";
    kernel(&format!("{load}; s_waitcnt 0; v_add_u32 v2, v2, v3")).on("gfx900").gives(|lane| 107 + lane);
    kernel(&format!("{load}; v_mov_b32 v4, v3")).on("gfx900").faults("v3 is read before");
}
