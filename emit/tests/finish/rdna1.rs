//! RDNA 1's hazards and faults.

use gcnc_emit::{Role, mark_clauses, relax_branches, resolve_hazards};

const LOAD: &str = "global_load_dword v0, v1, s[0:1]";
const READ: &str = "ds_read_b32 v0, v1";
const STORES: &str = "+s_waitcnt_vscnt null, 0";
const SCATTERED: &str = "image_sample v0, [v4, v6], s[0:7], s[8:11] dmask:1 dim:2D";

#[track_caller]
fn hazards(listing: &str) {
    crate::check("gfx1010 gfx10-1-generic", listing, |code, target| resolve_hazards(code, target, Role::Kernel));
}

#[test]
fn an_sgpr_is_not_written_while_vector_memory_reads_it() {
    hazards(&format!("{LOAD}; +s_waitcnt_depctr 0xffe3; s_mov_b32 s1, 0"));
    hazards(&format!("{READ}; +s_waitcnt_depctr 0xffe3; s_and_saveexec_b32 s4, s5"));
    hazards(&format!("{LOAD}; v_mov_b32 v2, 0; s_mov_b32 s1, 0"));
}

#[test]
fn the_valu_does_not_write_an_sgpr_while_a_scalar_load_reads_it() {
    hazards("s_load_dword s4, s[0:1]; +s_mov_b32 m0, m0; v_readfirstlane_b32 s0, v0");
    hazards("s_load_dword s4, s[0:1]; s_mov_b32 s9, 0; v_readfirstlane_b32 s0, v0");
}

#[test]
fn the_valu_writes_exec_with_care() {
    hazards(
        "+s_waitcnt_depctr 0xfffe; v_cmp_eq_u32 exec_lo, v0, v1; +v_mov_b32 v3, v3; v_permlane16_b32 v2, v3, s0, s1",
    );
}

#[test]
fn lds_and_memory_do_not_meet_across_a_branch() {
    hazards(&format!("{READ}; s_cbranch_scc1 1; 1:; {STORES}; {LOAD}"));
    hazards(&format!("{LOAD}; s_cbranch_scc1 1; 1:; {STORES}; {READ}"));
    hazards(&format!("{READ}; {LOAD}; s_cbranch_scc1 1; 1:; {LOAD}"));
}

#[test]
fn a_scattered_address_keeps_its_distance() {
    hazards(&format!(
        "v_writelane_b32 v9, s20, 0; +s_nop 0; {SCATTERED}; +s_nop 0; buffer_load_dword v1, off, s[0:3], 0"
    ));
    crate::check("gfx1010", &format!("{SCATTERED}; {SCATTERED}"), mark_clauses);
}

#[test]
fn no_branch_skips_63_dwords() {
    let skipped = "s_nop 1;".repeat(63);
    let listing = format!("s_cbranch_scc1 2; 1:; +s_nop 0; {skipped} 2:; s_endpgm");
    crate::check("gfx1010", &listing, |code, target| relax_branches(code, target).unwrap());
    crate::check("gfx1030", &listing.replace("+s_nop 0;", ""), |code, target| relax_branches(code, target).unwrap());
}
