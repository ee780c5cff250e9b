//! Branches at the limit of their reach.

use crate::{lines, parse, subtarget};
use gcnc_emit::{BranchOutOfRange, relax_branches};
use gcnc_machine::{Block, Code, Inst, Opcode, Operand, Phys};

/// The listing with each `s_nop N` repeated `copies[N]` times.
fn padded(listing: &str, copies: &[usize]) -> Code {
    let mut code = parse(listing, &subtarget("gfx900"), '#');
    let copies_of = |inst: &Inst| match (inst.op, inst.uses()) {
        (Opcode::s_nop, &[Operand::Imm(index)]) => copies[index as usize],
        _ => 1,
    };
    for insts in code.blocks.values_mut() {
        *insts = insts.iter().flat_map(|inst| vec![inst.clone(); copies_of(inst)]).collect();
    }
    code.spare_sgprs = Some(Phys::sgprs(100, 2));
    code
}

/// Each block's branches and long jumps, after relaxing.
fn jumps(mut code: Code) -> Vec<Vec<(Opcode, u32)>> {
    relax_branches(&mut code, &subtarget("gfx900")).unwrap();
    let jump = |inst: &Inst| match inst.uses() {
        &[Operand::Block(block)] => Some((inst.op, Block::as_u32(block))),
        _ => None,
    };
    code.blocks.values().map(|insts| insts.iter().filter_map(jump).collect()).collect()
}

#[test]
fn a_forward_branch_is_long_only_past_its_reach() {
    let listing = "s_cbranch_scc1 2; 1:; s_nop 0; 2:; s_endpgm";
    assert_eq!(jumps(padded(listing, &[0x7fff])), [vec![(Opcode::s_cbranch_scc1, 2)], vec![], vec![]]);
    let long = [vec![(Opcode::s_cbranch_scc0, 2)], vec![(Opcode::p_block_address, 4)], vec![], vec![], vec![]];
    assert_eq!(jumps(padded(listing, &[0x8000])), long);
}

#[test]
fn a_backward_branch_is_long_only_past_its_reach() {
    let listing = "s_nop 0; s_branch 0";
    assert_eq!(jumps(padded(listing, &[0x7fff])), [[(Opcode::s_branch, 0)]]);
    let mut code = padded(listing, &[0x8000]);
    let target = subtarget("gfx900");
    relax_branches(&mut code, &target).unwrap();
    assert_eq!(lines(&code, &target)[0].last().unwrap(), "s_setpc_b64 s[100:101]");
    assert_eq!(jumps(code), [[(Opcode::p_block_address, 0)]]);
}

#[test]
fn literals_count_towards_the_distance() {
    let mut code = padded("s_nop 0; s_branch 0", &[0x7ffe]);
    let literal = Inst::new(Opcode::v_mov_b32, &[Operand::Phys(Phys::vgprs(0, 1))], &[Operand::Imm(1000)]);
    code.blocks[Block::from_u32(0)].insert(0, literal);
    assert_eq!(jumps(code), [[(Opcode::p_block_address, 0)]]);
}

#[test]
fn a_long_branch_can_push_another_out_of_reach() {
    let code = padded("s_branch 2; 1:; s_nop 0; s_branch 3; 2:; s_nop 1; 3:; s_endpgm", &[0x7ffe, 0x8000]);
    assert_eq!(jumps(code), [vec![(Opcode::p_block_address, 2)], vec![(Opcode::p_block_address, 3)], vec![], vec![]]);
}

#[test]
fn without_spare_registers_it_is_refused() {
    let mut code = Code { spare_sgprs: None, ..padded("s_nop 0; s_branch 0", &[0x8000]) };
    assert_eq!(relax_branches(&mut code, &subtarget("gfx900")), Err(BranchOutOfRange));
}
