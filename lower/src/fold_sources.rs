//! Folds a *picker*, an instruction that only picks a source, into the one that reads it: a byte or half of a dword
//! becomes SDWA, and another lane's value DPP.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::side_table;
use gcnc_machine::{
    Block, Dpp, Extra, Feature, Format, Function, Inst, Modifiers, Omod, Opcode, Operand, OperandType, RegClass,
    Registers, Sdwa, Select, SignExtends, Subtarget, VReg,
};

#[derive(Clone, Copy, Default)]
struct Mentions {
    /// The counts stop at their maximum.
    definitions: u8,
    reads: u8,
    is_zero: bool,
}

/// Where a picker stands.
#[derive(Clone, Copy)]
struct Place {
    block: Block,
    index: usize,
}

struct Folder<'a> {
    target: &'a Subtarget,
    registers: &'a Registers,
    mentions: SecondaryMap<VReg, Mentions>,
    /// For each register, the picker that makes it, if that has only one reader.
    pickers: Vec<Option<Place>>,
}

pub fn fold_sources(function: &mut Function) {
    let has_pickers = |&block: &Block| function.blocks[block].body.iter().any(is_picker);
    let blocks: Vec<Block> = function.blocks.keys().filter(has_pickers).collect();
    if blocks.is_empty() {
        return;
    }
    let mut folder = Folder {
        target: &function.subtarget,
        registers: &function.registers,
        mentions: count_mentions(function),
        pickers: vec![None; function.registers.vregs.len()],
    };
    for block in blocks {
        folder.fold_block(block, &mut function.blocks[block].body);
    }
}

fn count_mentions(function: &Function) -> SecondaryMap<VReg, Mentions> {
    let registers = &function.registers;
    let mut mentions = side_table::<VReg, Mentions>(registers.vregs.len());
    for inst in function.insts() {
        for vreg in registers.all_parts(inst.defs()) {
            mentions[vreg].definitions = mentions[vreg].definitions.saturating_add(1);
        }
        for vreg in registers.all_parts(inst.uses()) {
            mentions[vreg].reads = mentions[vreg].reads.saturating_add(1);
        }
        if let Some((vreg, Operand::Imm(0))) = inst.as_copy() {
            mentions[vreg].is_zero = true;
        }
    }
    mentions
}

fn is_picker(inst: &Inst) -> bool {
    picked_part(inst).is_some() || picked_lane(inst).is_some()
}

/// How a move reads another lane, if it is such a move.
fn picked_lane(inst: &Inst) -> Option<Dpp> {
    match inst.mods.extra {
        Extra::Dpp(dpp) if inst.op == Opcode::v_mov_b32 => Some(dpp),
        _ => None,
    }
}

/// A byte or half of a register, extended to a dword.
struct Part {
    source: Operand,
    select: Select,
    is_signed: bool,
}

#[inline]
fn picked_part(inst: &Inst) -> Option<Part> {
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
    let select = match (offset, width) {
        (0, 8) => Select::Byte0,
        (8, 8) => Select::Byte1,
        (16, 8) => Select::Byte2,
        (24, 8) => Select::Byte3,
        (0, 16) => Select::Word0,
        (16, 16) => Select::Word1,
        _ => return None,
    };
    let is_signed = matches!(inst.op, v_ashrrev_i32 | v_bfe_i32);
    (inst.mods == Modifiers::default()).then_some(Part { source, select, is_signed })
}

/// Whether SDWA or DPP could hold all the modifiers and inputs that an instruction has now.
fn has_room(inst: &Inst) -> bool {
    let info = inst.op.info();
    info.uses().iter().all(|kind| kind.dwords == 1)
        && !inst.is_tied()
        && inst.mods.flags.is_empty()
        && inst.mods.omod == Omod::None
        && inst.mods.op_sel == 0
        // The 8-bit float conversions give SDWA a meaning of their own.
        && info.needs != Some(Feature::Fp8)
}

fn has_literal(inst: &Inst, target: &Subtarget) -> bool {
    (0..inst.uses().len()).any(|input| inst.literal_of(input, target).is_some())
}

/// Such a result would have to be in VCC, unless it is a compare's with SDWA.
fn makes_mask(inst: &Inst) -> bool {
    inst.op.info().defs().iter().any(|kind| kind.ty == OperandType::LaneMask)
}

impl Folder<'_> {
    /// A picker's reader must be in the same block, and so has the same exec.
    fn fold_block(&mut self, block: Block, body: &mut Vec<Inst>) {
        let mut is_folded = vec![false; body.len()];
        for index in 0..body.len() {
            let (before, [inst, ..]) = body.split_at_mut(index) else { break };
            let pickers = [0, 1].map(|side| self.picker_of(inst.uses().get(side), block));
            for (side, picker) in pickers.into_iter().enumerate() {
                if let Some(at) = picker {
                    is_folded[at] = self.fold_part(inst, side, &before[at]) || self.fold_lane(inst, side, &before[at]);
                }
            }
            if is_picker(inst)
                && let Some(result) = self.steady_vgpr(inst.defs()[0])
                && self.mentions[result].reads == 1
            {
                self.pickers[result.index()] = Some(Place { block, index });
            }
        }
        let mut is_folded = is_folded.into_iter();
        body.retain(|inst| is_folded.next() == Some(false) && !self.is_unread_zero(inst));
    }

    /// The index of the picker in `block` that makes an input.
    fn picker_of(&self, input: Option<&Operand>, block: Block) -> Option<usize> {
        let &Operand::Virt(vreg) = input? else { return None };
        self.pickers[vreg.index()].filter(|place| place.block == block).map(|place| place.index)
    }

    /// A VGPR that holds the same wherever it is live.
    fn steady_vgpr(&self, operand: Operand) -> Option<VReg> {
        let Operand::Virt(vreg) = operand else { return None };
        let data = self.registers.vregs[vreg];
        let is_vgpr = matches!(data.class, RegClass::Vector | RegClass::WholeWave);
        (is_vgpr && data.fixed.is_none() && self.mentions[vreg].definitions == 1).then_some(vreg)
    }

    /// Whether it makes the zero that only a folded lane move had as its old value.
    fn is_unread_zero(&self, inst: &Inst) -> bool {
        let Some((to, Operand::Imm(0))) = inst.as_copy() else { return false };
        self.mentions[to].reads == 0 && self.steady_vgpr(Operand::Virt(to)).is_some()
    }

    fn fold_part(&self, inst: &mut Inst, side: usize, picker: &Inst) -> bool {
        let Some(part) = picked_part(picker) else { return false };
        let mut sdwa = match inst.mods.extra {
            Extra::None => Sdwa::WHOLE,
            Extra::Sdwa(sdwa) if sdwa.dst == Select::Dword => sdwa,
            _ => return false,
        };
        let info = inst.op.info();
        let has_form = self.target.has_sdwa_form(inst.op) && (info.format == Format::Vopc || !makes_mask(inst));
        if !has_form || !has_room(inst) || self.steady_vgpr(part.source).is_none() {
            return false;
        }
        if has_literal(inst, self.target) || (part.is_signed && info.uses()[side].ty.is_float()) {
            return false;
        }
        let is_vgpr = |&input: &Operand| self.steady_vgpr(input).is_some();
        if !self.target.has(Feature::SdwaScalars) && (makes_mask(inst) || !inst.uses().iter().all(is_vgpr)) {
            return false;
        }
        sdwa.src[side] = part.select;
        sdwa.signed.set(SignExtends::INPUTS[side], part.is_signed);
        inst.mods.extra = Extra::Sdwa(sdwa);
        inst.uses_mut()[side] = part.source;
        true
    }

    fn fold_lane(&mut self, inst: &mut Inst, side: usize, picker: &Inst) -> bool {
        let Some(dpp) = picked_lane(picker) else { return false };
        let source = picker.uses()[0];
        let old = picker.uses().get(1).copied();
        let other = inst.uses().get(1 - side).copied();
        let has_form = self.target.has_dpp_form(inst.op) && inst.mods.extra == Extra::None && !makes_mask(inst);
        let inputs_fit = self.steady_vgpr(source).is_some() && other.is_none_or(|other| self.fits_dpp(inst, other));
        if !has_form || !has_room(inst) || !inputs_fit {
            return false;
        }
        if !dpp.writes_every_lane() && !self.may_skip_lanes(inst, old, other) {
            return false;
        }
        let folded_op = if side == 0 { Some(inst.op) } else { inst.op.info().commuted };
        if folded_op.is_none_or(|op| self.target.dpp_permutes_second_source(op)) {
            return false;
        }
        if side == 1 && !inst.commute() {
            return false;
        }
        inst.uses_mut()[0] = source;
        inst.mods.extra = Extra::Dpp(dpp);
        if !dpp.writes_every_lane() {
            inst.operands.extend(other);
        }
        if let Some(Operand::Virt(old)) = old
            && self.mentions[old].reads < u8::MAX
        {
            self.mentions[old].reads -= 1;
        }
        true
    }

    /// Whether an input can be the second of `reader` once that has DPP.
    fn fits_dpp(&self, reader: &Inst, input: Operand) -> bool {
        let is_scalar = match input {
            Operand::Virt(vreg) => self.registers.class(vreg) == RegClass::Scalar,
            _ => input.is_constant() && !has_literal(reader, self.target),
        };
        self.steady_vgpr(input).is_some() || (is_scalar && self.target.has(Feature::DppScalarSource))
    }

    /// A lane that the move skips would skip the reader too, and keep the reader's `other` input. That is right only if
    /// the move leaves the lane an `old` value of zero, and zero makes the reader give that input.
    fn may_skip_lanes(&self, reader: &Inst, old: Option<Operand>, other: Option<Operand>) -> bool {
        use Opcode::*;
        let class = |operand: Operand| self.steady_vgpr(operand).map(|vreg| self.registers.class(vreg));
        let leaves_zero = old.and_then(|old| self.steady_vgpr(old)).is_some_and(|old| self.mentions[old].is_zero);
        let zero_is_neutral = matches!(reader.op, v_add_u32 | v_or_b32 | v_xor_b32 | v_max_u32);
        leaves_zero && zero_is_neutral && other.and_then(class) == class(reader.defs()[0])
    }
}
