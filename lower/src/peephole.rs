//! Rewrites of neighbouring instructions that depend on which registers they have got.

use gcnc_machine::{
    Constant, Feature, Implicit, Inst, MaskOp, MemObject, Modifiers, Opcode, Operand, OperandType, Phys, RegFile,
    Subtarget, Unit,
};

pub fn run(insts: &mut Vec<Inst>, target: &Subtarget) {
    fuse_neighbours(insts, |first, second| fuse_moves(first, second, target));
    if target.has(Feature::ArchitectedFlatScratch) {
        fuse_neighbours(insts, |first, second| widen_spill(first, second, target));
    }
    insts.dedup_by(|second, first| repeats_test(first, second));
    set_m0_early(insts);
    branch_on_zero(insts);
    branch_on_vcc(insts, target);
}

/// Puts what `fuse` makes of two neighbours in their place. That may in turn be fused with the next.
fn fuse_neighbours(insts: &mut Vec<Inst>, fuse: impl Fn(&Inst, &Inst) -> Option<Inst>) {
    insts.dedup_by(|second, first| {
        let Some(fused) = fuse(first, second) else { return false };
        *first = fused;
        true
    });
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

/// An instruction that reads M0 must not follow its write at once. A plain vector instruction can stand between them.
fn set_m0_early(insts: &mut [Inst]) {
    for index in 1..insts.len() {
        let [before, write] = &mut insts[index - 1..=index] else { continue };
        let info = before.op.info();
        let is_plain = || info.unit == Unit::Valu && !info.reads.contains(Implicit::M0) && !before.mentions(Phys::M0);
        let sets_m0 = write.op == Opcode::s_mov_b32 && write.writes(Phys::M0);
        if sets_m0 && is_plain() && info.writes.is_empty() && !before.written_registers().any(|it| write.reads(it)) {
            std::mem::swap(before, write);
        }
    }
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
    // One wide move would read the old value where the second move reads the new.
    if second.operands[1] == first.operands[0] {
        return None;
    }
    let from = match (low.operands[1], high.operands[1]) {
        (Operand::Imm(low), Operand::Imm(high)) if high == ((low as i32) >> 31) as u32 => Operand::Imm(low),
        (Operand::Imm(0), Operand::Imm(high)) => Operand::ImmHigh(high),
        (low, high) => pair(low, high)?,
    };
    move_pair(first.op, to, from, target)
}

/// The 64-bit form of the move `op`, if the processor has one that takes this source.
fn move_pair(op: Opcode, to: Operand, from: Operand, target: &Subtarget) -> Option<Inst> {
    let is_register = from.phys().is_some();
    let constant = Constant::of(from, OperandType::B64, target);
    if op == Opcode::s_mov_b32 {
        (is_register || constant.is_some()).then(|| Inst::new(Opcode::s_mov_b64, &[to], &[from]))
    } else if target.has(Feature::Vector64) && (is_register || constant.is_some_and(Constant::is_inline)) {
        Some(Inst::new(Opcode::v_mov_b64, &[to], &[from]))
    } else if target.has(Feature::PackedF32) && (is_register || from == Operand::Imm(0)) {
        // The low half comes from the first input, and the high half from the second.
        let halves = Modifiers { op_sel: if is_register { 0b10 } else { 0 }, op_sel_hi: 0b11, ..Modifiers::default() };
        Some(Inst::new(Opcode::v_pk_mov_b32, &[to], &[from, from]).with(halves))
    } else {
        None
    }
}

/// The scratch accesses in one direction.
struct ScratchAccesses {
    /// Of one dword, and up to four.
    by_width: [Opcode; 4],
    /// These two are positions among the operands.
    data: usize,
    vector_address: usize,
}

const SCRATCH_ACCESSES: [ScratchAccesses; 2] = {
    use Opcode::*;
    let loads = [scratch_load_dword, scratch_load_dwordx2, scratch_load_dwordx3, scratch_load_dwordx4];
    let stores = [scratch_store_dword, scratch_store_dwordx2, scratch_store_dwordx3, scratch_store_dwordx4];
    [
        ScratchAccesses { by_width: loads, data: 0, vector_address: 1 },
        ScratchAccesses { by_width: stores, data: 1, vector_address: 0 },
    ]
};

/// An access to the frame, and one to the next dword with the next register.
fn widen_spill(first: &Inst, second: &Inst, target: &Subtarget) -> Option<Inst> {
    let &ScratchAccesses { by_width, data, vector_address } =
        SCRATCH_ACCESSES.iter().find(|accesses| accesses.by_width[0] == second.op)?;
    let dwords = 1 + by_width.iter().position(|&op| op == first.op)?;
    let &wider_op = by_width.get(dwords)?;
    let registers = first.operands[data].phys()?;
    let wider = Phys { len: registers.len + 1, ..registers };
    let exists = u32::from(wider.end()) <= target.register_count(wider.file);
    let is_aligned = wider.first.is_multiple_of(target.tuple_alignment(wider.file, wider.len));
    let is_plain = first.operands[vector_address] == Operand::Off && first.object != MemObject::Ordered;
    if !exists || !is_aligned || !is_plain {
        return None;
    }

    let with = |op, registers| {
        let mut inst = first.clone();
        inst.op = op;
        inst.operands[data] = Operand::Phys(registers);
        inst
    };
    let mut follower = with(second.op, wider.dword(dwords as u8));
    follower.mods.offset += 4 * dwords as i32;
    (follower == *second).then(|| with(wider_op, wider))
}

/// The two as one operand, if they are the halves of an aligned pair.
fn pair(low: Operand, high: Operand) -> Option<Operand> {
    let low = low.phys()?;
    let high = high.phys()?;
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
    let mut writes = before.iter().rev().flat_map(|inst| inst.defs());
    if writes.find(|def| def.phys().is_some_and(|def| def.overlaps(Phys::VCC))) == Some(&vcc) {
        branch.op = Opcode::s_cbranch_vccnz;
        insts.remove(insts.len() - 3);
    }
}
