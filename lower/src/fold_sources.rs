//! Folds an instruction that only picks a source into the one that reads it: a byte or half of a dword becomes SDWA,
//! and another lane's value DPP.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::side_table;
use gcnc_machine::{
    Block, Constant, Extra, Feature, Format, Function, Inst, ModFlags, Modifiers, Omod, OpFlags, Opcode, Operand,
    OperandType, RegClass, Registers, Select, Subtarget, VReg,
};

#[derive(Clone, Copy, Default)]
struct Mentions {
    /// The counts stop at their maximum.
    definitions: u8,
    reads: u8,
    is_zero: bool,
}

struct Folder<'a> {
    target: &'a Subtarget,
    registers: &'a Registers,
    mentions: SecondaryMap<VReg, Mentions>,
}

pub fn fold_sources(function: &mut Function) {
    let is_picker = |inst: &Inst| picked_part(inst).is_some() || is_dpp_move(inst);
    let blocks: Vec<Block> =
        function.blocks.iter().filter(|(_, data)| data.body.iter().any(is_picker)).map(|(block, _)| block).collect();
    if blocks.is_empty() {
        return;
    }
    let mut folder =
        Folder { target: &function.subtarget, registers: &function.registers, mentions: count_mentions(function) };
    // Where each picker that may be folded stands. Its reader must be in the same block, and so has the same exec.
    let mut pickers = vec![None; function.registers.vregs.len()];
    for block in blocks {
        let body = &mut function.blocks[block].body;
        let mut folded = Vec::new();
        for index in 0..body.len() {
            let (before, [inst, ..]) = body.split_at_mut(index) else { break };
            let picker_of = |source: &Operand| match *source {
                Operand::Virt(vreg) => pickers[vreg.index()].filter(|&(home, _)| home == block).map(|(_, at)| at),
                _ => None,
            };
            let sources = [0, 1].map(|side| inst.uses().get(side).and_then(picker_of));
            for (side, at) in
                sources.into_iter().enumerate().filter_map(|(side, at): (_, Option<usize>)| Some((side, at?)))
            {
                if folder.fold_part(inst, side, &before[at]) || folder.fold_lane(inst, side, &before[at]) {
                    folded.push(at);
                    if is_dpp_move(&before[at])
                        && let Some(&Operand::Virt(old)) = before[at].uses().get(1)
                    {
                        folder.forget_read(old);
                    }
                }
            }
            if let Some(result) = is_picker(inst).then(|| folder.private_result(inst)).flatten() {
                pickers[result.index()] = Some((block, index));
            }
        }
        folded.sort_unstable();
        let (mut folded, mut indices) = (folded.into_iter().peekable(), 0..);
        body.retain(|inst| {
            folded.next_if_eq(&indices.next().unwrap_or_default()).is_none() && !folder.is_unread_zero(inst)
        });
    }
}

fn count_mentions(function: &Function) -> SecondaryMap<VReg, Mentions> {
    let mut mentions = side_table::<VReg, Mentions>(function.registers.vregs.len());
    for inst in function.insts() {
        for (position, operand) in inst.operands.iter().enumerate() {
            for &vreg in function.registers.parts(operand) {
                let Mentions { definitions, reads, .. } = &mut mentions[vreg];
                let count = if position < inst.def_count() { definitions } else { reads };
                *count = count.saturating_add(1);
            }
        }
        if let Some((vreg, Operand::Imm(0))) = inst.as_copy() {
            mentions[vreg].is_zero = true;
        }
    }
    mentions
}

fn is_dpp_move(inst: &Inst) -> bool {
    inst.op == Opcode::v_mov_b32 && matches!(inst.mods.extra, Extra::Dpp { .. })
}

/// The register, the part of it, and whether that is sign-extended.
#[inline]
fn picked_part(inst: &Inst) -> Option<(Operand, Select, bool)> {
    use {Opcode::*, Operand::Imm};
    if !matches!(inst.op, v_and_b32 | v_lshrrev_b32 | v_ashrrev_i32 | v_bfe_u32 | v_bfe_i32) {
        return None;
    }
    let (source, offset, width) = match (inst.op, inst.uses()) {
        (v_and_b32, &[Imm(mask @ (0xff | 0xffff)), source]) => (source, 0, mask.count_ones()),
        (v_lshrrev_b32 | v_ashrrev_i32, &[Imm(by @ (16 | 24)), source]) => (source, by, 32 - by),
        (v_bfe_u32 | v_bfe_i32, &[source, Imm(offset), Imm(width)]) => (source, offset, width),
        _ => return None,
    };
    let part = match (offset, width) {
        (0, 8) => Select::Byte0,
        (8, 8) => Select::Byte1,
        (16, 8) => Select::Byte2,
        (24, 8) => Select::Byte3,
        (0, 16) => Select::Word0,
        (16, 16) => Select::Word1,
        _ => return None,
    };
    (inst.mods == Modifiers::default()).then_some((source, part, matches!(inst.op, v_ashrrev_i32 | v_bfe_i32)))
}

impl Folder<'_> {
    /// A VGPR that holds the same wherever it is live.
    fn steady_vgpr(&self, operand: Operand) -> Option<VReg> {
        let Operand::Virt(vreg) = operand else { return None };
        let data = self.registers.vregs[vreg];
        let is_vgpr = matches!(data.class, RegClass::Vector | RegClass::WholeWave);
        (is_vgpr && data.fixed.is_none() && self.mentions[vreg].definitions == 1).then_some(vreg)
    }

    fn forget_read(&mut self, vreg: VReg) {
        let reads = &mut self.mentions[vreg].reads;
        *reads -= u8::from(*reads < u8::MAX);
    }

    fn is_unread_zero(&self, inst: &Inst) -> bool {
        matches!(inst.as_copy(), Some((to, Operand::Imm(0))) if self.mentions[to].reads == 0 && self.steady_vgpr(Operand::Virt(to)).is_some())
    }

    fn private_result(&self, picker: &Inst) -> Option<VReg> {
        self.steady_vgpr(picker.defs()[0]).filter(|&result| self.mentions[result].reads == 1)
    }

    /// Whether SDWA or DPP could hold all that the instruction has now.
    fn has_room(&self, inst: &Inst, form: OpFlags) -> bool {
        let (info, mods) = (inst.op.info(), &inst.mods);
        let has_mask = |kinds: &[gcnc_machine::OperandKind]| kinds.iter().any(|kind| kind.ty == OperandType::LaneMask);
        let is_free_compare = form == OpFlags::SDWA && info.format == Format::Vopc;
        self.target.extends(inst.op, form)
            && info.uses().iter().all(|kind| kind.dwords == 1)
            && (is_free_compare || !has_mask(info.defs()))
            && !inst.is_tied()
            && (mods.flags - ModFlags::SEXT0 - ModFlags::SEXT1).is_empty()
            && (mods.omod, mods.op_sel) == (Omod::None, 0)
            // The 8-bit float conversions give SDWA a meaning of their own.
            && info.needs != Some(Feature::Fp8)
    }

    fn fold_part(&self, inst: &mut Inst, side: usize, picker: &Inst) -> bool {
        let Some((source, part, is_signed)) = picked_part(picker) else { return false };
        let mut parts = match inst.mods.extra {
            Extra::None => [Select::Dword; 2],
            Extra::Sdwa { dst: Select::Dword, src } => src,
            _ => return false,
        };
        if !self.has_room(inst, OpFlags::SDWA) || self.steady_vgpr(source).is_none() {
            return false;
        }
        let kinds = inst.op.info().uses();
        let is_literal = |(&operand, kind): (&Operand, &gcnc_machine::OperandKind)| {
            Constant::of(operand, kind.ty).is_some_and(|constant| !constant.is_inline())
        };
        if inst.uses().iter().zip(kinds).any(is_literal) || (is_signed && kinds[side].ty.is_float()) {
            return false;
        }
        parts[side] = part;
        inst.uses_mut()[side] = source;
        inst.mods.extra = Extra::Sdwa { dst: Select::Dword, src: parts };
        inst.mods.flags.set([ModFlags::SEXT0, ModFlags::SEXT1][side], is_signed);
        true
    }

    /// A lane that the move skips would skip the reader too. That is right only if the move leaves it a zero, and
    /// zero makes the reader give its other input.
    fn fold_lane(&self, inst: &mut Inst, side: usize, picker: &Inst) -> bool {
        use Opcode::*;
        let Extra::Dpp { row_mask, bank_mask, .. } = picker.mods.extra else { return false };
        let (source, other) = (picker.uses()[0], inst.uses().get(1 - side).copied());
        let inputs_fit = [source].into_iter().chain(other).all(|input| self.steady_vgpr(input).is_some());
        if inst.mods.extra != Extra::None || !self.has_room(inst, OpFlags::DPP) || !inputs_fit {
            return false;
        }
        let skips_lanes = !picker.mods.has(ModFlags::BOUND_CTRL) || row_mask & bank_mask != 15;
        if skips_lanes {
            let old = picker.uses().get(1).and_then(|&old| self.steady_vgpr(old));
            let class = |operand: Operand| self.steady_vgpr(operand).map(|vreg| self.registers.class(vreg));
            let is_neutral = matches!(inst.op, v_add_u32 | v_or_b32 | v_xor_b32 | v_max_u32);
            if !is_neutral
                || !old.is_some_and(|old| self.mentions[old].is_zero)
                || other.and_then(class) != class(inst.defs()[0])
            {
                return false;
            }
        }
        let folded_op = if side == 0 { Some(inst.op) } else { inst.op.info().commuted };
        if folded_op.is_none_or(|op| self.target.dpp_permutes_second_source(op)) {
            return false;
        }
        if side == 1 && !inst.commute() {
            return false;
        }
        inst.uses_mut()[0] = source;
        (inst.mods.extra, inst.mods.flags) = (picker.mods.extra, picker.mods.flags);
        inst.operands.extend(other.filter(|_| skips_lanes));
        true
    }
}
