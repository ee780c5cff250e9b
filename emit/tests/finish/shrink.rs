//! Shorter instructions that do the same.

use gcnc_emit::shrink;

#[track_caller]
fn becomes(targets: &str, from: &str, to: &str) {
    crate::check(targets, &format!("-{from}; +{to}"), shrink);
}

#[track_caller]
fn stays(targets: &str, listing: &str) {
    crate::check(targets, listing, shrink);
}

#[test]
fn commutes_a_scalar_into_the_first_place() {
    becomes("gfx900", "v_sub_f32 v0, v1, s2", "v_subrev_f32 v0, s2, v1");
    becomes("gfx900", "v_cmp_lt_i32 vcc, v1, 4", "v_cmp_gt_i32 vcc, 4, v1");
    stays("gfx900", "v_cmp_lt_i32 s[0:1], v1, 4; v_lshlrev_b32 v0, v1, s2; v_sub_f32 v0, -v1, s2");
}

#[test]
fn accumulates_in_place() {
    becomes("gfx906 gfx942", "v_fma_f32 v0, v1, s2, v0", "v_fmac_f32 v0, s2, v1");
    becomes("gfx90a", "v_fma_f64 v[0:1], v[2:3], v[4:5], v[0:1]", "v_fmac_f64 v[0:1], v[2:3], v[4:5]");
    becomes("gfx900", "v_mad_f32 v0, v1, v2, v0", "v_mac_f32 v0, v1, v2");
    stays("gfx900", "v_fma_f32 v0, v1, v2, v0");
    stays("gfx90a", "v_fma_f32 v0, v1, v2, -v0; v_fma_f32 v0, v1, v2, v3; v_fma_f32 v0, s1, 2.0, v0");
}

#[test]
fn avoids_literals() {
    becomes("gfx900", "s_mov_b32 s0, 0xffff8000", "s_movk_i32 s0, 0x8000");
    becomes("gfx900", "s_mov_b32 s0, 0x80000000", "s_brev_b32 s0, 1");
    becomes("gfx900", "v_mov_b32 v0, 0x7fffffff", "v_bfrev_b32 v0, -2");
    becomes("gfx900", "v_mov_b32 v0, 0xffffffc0", "v_not_b32 v0, 63");
    becomes("gfx900", "s_add_i32 s0, 0x100, s0", "s_addk_i32 s0, 0x100");
    becomes("gfx900", "s_mul_i32 s0, s0, 0x100", "s_mulk_i32 s0, 0x100");
    stays("gfx900", "s_mov_b32 s0, 0x8000; s_mov_b32 s0, 64; s_add_i32 s0, s1, 0x100; s_add_u32 s0, s0, 0x100");
}

#[test]
fn a_short_compare_extends_its_constant_as_the_long_one_has_it() {
    becomes("gfx900", "s_cmp_eq_u32 s0, 0xffffff00", "s_cmpk_eq_i32 s0, 0xff00");
    becomes("gfx900", "s_cmp_eq_i32 s0, 0xff00", "s_cmpk_eq_u32 s0, 0xff00");
    becomes("gfx900", "s_cmp_lt_u32 0xff00, s0", "s_cmpk_gt_u32 s0, 0xff00");
    stays("gfx900", "s_cmp_lt_i32 s0, 0xff00; s_cmp_lt_u32 s0, 0xffffff00; s_cmp_lt_u32 3, 0x100");
}

#[test]
fn moves_the_literal_of_a_multiply_add_into_its_field() {
    becomes("gfx1030 gfx1100", "v_fma_f32 v0, v1, s2, 100.0", "v_fmaak_f32 v0, s2, v1, 100.0");
    becomes("gfx1030 gfx1100", "v_fma_f32 v0, 100.0, v1, v2", "v_fmamk_f32 v0, v1, 100.0, v2");
    stays("gfx1030", "v_fma_f32 v0, -v1, v2, 100.0; v_fma_f32 v0, v1, 100.0, s2");
}
