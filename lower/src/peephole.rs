//! Rewrites of neighbouring instructions that depend on which registers they have got.

use gcnc_machine::{
    Constant, Feature, Inst, MaskOp, MemObject, Modifiers, Opcode, Operand, OperandType, Phys, RegFile, Subtarget,
};

pub fn run(insts: &mut Vec<Inst>, target: &Subtarget) {
    insts.dedup_by(|second, first| fuse_moves(first, second, target).map(|fused| *first = fused).is_some());
    if target.has(Feature::ArchitectedFlatScratch) {
        insts.dedup_by(|second, first| widen_spill(first, second, target).map(|wider| *first = wider).is_some());
    }
    insts.dedup_by(|second, first| repeats_test(first, second));
    branch_on_zero(insts);
    branch_on_vcc(insts, target);
}

/// Whether `second` compares with zero what `first` has made, setting SCC if that is not zero.
fn tests_result(first: &Inst, second: &Inst) -> bool {
    use Opcode::*;
    let is_bitwise = matches!(
        first.op,
        s_and_b32 | s_and_b64 | s_or_b32 | s_or_b64 | s_xor_b32 | s_xor_b64 | s_andn2_b32 | s_andn2_b64
    );
    let is_shift = matches!(first.op, s_lshl_b32 | s_lshr_b32 | s_ashr_i32 | s_bfe_u32 | s_bfe_i32);
    (is_bitwise || is_shift) && second.uses() == [first.operands[0], Operand::Imm(0)]
}

fn repeats_test(first: &Inst, second: &Inst) -> bool {
    matches!(second.op, Opcode::s_cmp_lg_u32 | Opcode::s_cmp_lg_u64) && tests_result(first, second)
}

/// A branch can take the opposite of what SCC already says.
fn branch_on_zero(insts: &mut Vec<Inst>) {
    let [.., first, test, branch, _] = &mut insts[..] else { return };
    if matches!(test.op, Opcode::s_cmp_eq_u32 | Opcode::s_cmp_eq_u64) && tests_result(first, test) {
        branch.op = match branch.op {
            Opcode::s_cbranch_scc1 => Opcode::s_cbranch_scc0,
            Opcode::s_cbranch_scc0 => Opcode::s_cbranch_scc1,
            _ => return,
        };
        insts.remove(insts.len() - 3);
    }
}

/// Two moves into the halves of an aligned pair.
fn fuse_moves(first: &Inst, second: &Inst, target: &Subtarget) -> Option<Inst> {
    let plain = |inst: &Inst| inst.op == first.op && inst.operands.len() == 2 && inst.mods == Modifiers::default();
    if !matches!(first.op, Opcode::s_mov_b32 | Opcode::v_mov_b32) || !plain(first) || !plain(second) {
        return None;
    }
    let (low, high) = if first.operands[0].phys()?.first % 2 == 0 { (first, second) } else { (second, first) };
    let to = pair(low.operands[0], high.operands[0])?;
    if second.operands[1] == first.operands[0] {
        return None;
    }
    let from = match (low.operands[1], high.operands[1]) {
        (Operand::Imm(low), Operand::Imm(high)) if high == ((low as i32) >> 31) as u32 => Operand::Imm(low),
        (Operand::Imm(0), Operand::Imm(high)) => Operand::ImmHigh(high),
        (low, high) => pair(low, high)?,
    };
    let constant = Constant::of(from, OperandType::B64);
    let is_inline = from.phys().is_some() || constant.is_some_and(Constant::is_inline);
    if first.op == Opcode::s_mov_b32 {
        return (is_inline || constant.is_some()).then(|| Inst::new(Opcode::s_mov_b64, &[to], &[from]));
    }
    if is_inline && target.has(Feature::Vector64) {
        return Some(Inst::new(Opcode::v_mov_b64, &[to], &[from]));
    }
    let halves =
        Modifiers { op_sel: if from.phys().is_some() { 0b10 } else { 0 }, op_sel_hi: 0b11, ..Modifiers::default() };
    let can_pack = target.has(Feature::PackedF32) && (from.phys().is_some() || from == Operand::Imm(0));
    can_pack.then(|| Inst::new(Opcode::v_pk_mov_b32, &[to], &[from, from]).with(halves))
}

/// An access to the frame, and one to the next dword with the next register.
fn widen_spill(first: &Inst, second: &Inst, target: &Subtarget) -> Option<Inst> {
    use Opcode::*;
    // The opcodes by width, and the positions of the data and of the vector address.
    let (opcodes, data, address) = match second.op {
        scratch_load_dword => {
            ([scratch_load_dword, scratch_load_dwordx2, scratch_load_dwordx3, scratch_load_dwordx4], 0, 1)
        }
        scratch_store_dword => {
            ([scratch_store_dword, scratch_store_dwordx2, scratch_store_dwordx3, scratch_store_dwordx4], 1, 0)
        }
        _ => return None,
    };
    let dwords = 1 + opcodes[..3].iter().position(|&op| op == first.op)?;
    let wider = first.operands[data].phys().map(|registers| Phys { len: registers.len + 1, ..registers })?;
    if u32::from(wider.end()) > target.register_count(wider.file) {
        return None;
    }
    let mut next = first.clone();
    (next.op, next.operands[data]) = (second.op, Operand::Phys(wider.dword(dwords as u8)));
    next.mods.offset += 4 * dwords as i32;
    let is_aligned = wider.first.is_multiple_of(target.tuple_alignment(wider.file, wider.len));
    let is_plain = first.operands[address] == Operand::Off && first.object != MemObject::Ordered;
    (next == *second && is_aligned && is_plain).then(|| {
        (next.op, next.operands[data], next.mods) = (opcodes[dwords], Operand::Phys(wider), first.mods);
        next
    })
}

fn pair(low: Operand, high: Operand) -> Option<Operand> {
    let (low, high) = (low.phys()?, high.phys()?);
    let is_special = low.file == RegFile::Scalar && low.first >= Phys::M0.first && low.first != Phys::EXEC.first;
    (low.first % 2 == 0 && high == low.dword(1) && !is_special).then_some(Operand::Phys(Phys { len: 2, ..low }))
}

/// A branch needs no test of a mask that a compare has just put in VCC.
fn branch_on_vcc(insts: &mut Vec<Inst>, target: &Subtarget) {
    let [before @ .., test, branch, _] = &mut insts[..] else { return };
    let vcc = target.vcc();
    if branch.op != Opcode::s_cbranch_scc1
        || test.op != target.mask_op(MaskOp::Differs)
        || test.uses() != [vcc, Operand::Imm(0)]
    {
        return;
    }
    // VCCZ does not follow a write of one half.
    let writes = before.iter().rev().flat_map(|inst| inst.defs());
    if writes.into_iter().find(|def| def.phys().is_some_and(|def| def.overlaps(Phys::VCC))) == Some(&vcc) {
        branch.op = Opcode::s_cbranch_vccnz;
        insts.remove(insts.len() - 3);
    }
}
