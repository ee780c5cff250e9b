//! Which picks and DPP moves are folded into their readers. `testsuite/exec` runs the results.

use gcnc_lower::fold_sources;
use gcnc_machine::{
    BlockData, Budget, Function, FunctionKind, Inst, Opcode, Operand, RegClass, RegFile, Registers, Subtarget,
    parse_asm,
};

/// Each VGPR of the text stands for a virtual register, and v0 to v2 are defined before it.
fn function(text: &str) -> Function {
    let subtarget = Subtarget::new("gfx90a", "").unwrap();
    let mut registers = Registers::default();
    let vgprs: Vec<_> = (0..8).map(|_| registers.fresh_operand(RegClass::Vector, 1)).collect();
    let mut body = vec![Inst::new(Opcode::p_undef, &vgprs[..3], &[])];
    body.extend(parse_asm(&text.replace(';', "\n"), &subtarget).unwrap());
    for operand in body.iter_mut().flat_map(|inst| &mut inst.operands) {
        if let Operand::Phys(register) = *operand
            && register.file == RegFile::Vector
        {
            *operand = vgprs[usize::from(register.first)];
        }
    }
    Function {
        subtarget,
        blocks: [BlockData { body, ..BlockData::default() }].into_iter().collect(),
        registers,
        kind: FunctionKind::Callable,
        frame: Default::default(),
        budget: Budget { sgprs: 100, vgprs: 256 },
        asms: Default::default(),
    }
}

#[track_caller]
fn becomes(from: &str, to: &str) {
    let mut folded = function(from);
    fold_sources(&mut folded);
    assert_eq!(Vec::from_iter(folded.insts()), Vec::from_iter(function(to).insts()));
}

#[track_caller]
fn stays(text: &str) {
    becomes(text, text);
}

#[test]
fn parts_become_sdwa() {
    becomes(
        "v_and_b32 v3, 0xff, v0; v_ashrrev_i32 v4, 16, v1; v_sub_u32 v5, v3, v4",
        "v_sub_u32 v5, v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1",
    );
}

#[test]
fn a_part_stays_where_sdwa_cannot_say_it_or_saves_nothing() {
    stays("v_ashrrev_i32 v3, 16, v0; v_add_f32 v4, v3, v1");
    stays("v_lshrrev_b32 v3, 16, v0; v_add_u32 v4, 1000, v3");
    stays("v_lshrrev_b32 v3, 8, v0; v_add_u32 v4, v3, v1");
    stays("v_lshrrev_b32 v3, 16, v0; v_add_u32 v4, v3, v1; v_add_u32 v5, v3, v2");
    stays("v_lshrrev_b32 v3, 16, v0; v_mov_b32 v0, v2; v_add_u32 v4, v3, v1");
}

#[test]
fn a_move_of_every_lane_becomes_dpp() {
    becomes(
        "v_mov_b32 v3, v0 row_shr:1 bound_ctrl:1; v_sub_f32 v4, v1, v3",
        "v_subrev_f32 v4, v0, v1 row_shr:1 bound_ctrl:1",
    );
    stays("v_mov_b32 v3, v0 row_shr:1 row_mask:0xa bound_ctrl:1; v_sub_f32 v4, v1, v3");
    stays("v_mov_b32 v3, v0 row_shr:1 bound_ctrl:1; v_add_f32 v4, 1.0, v3");
}
