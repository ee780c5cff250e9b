//! Where the virtual registers of one class are read and written.

use crate::points::{InstIndex, Phase, Point, for_each_inst};
use cranelift_entity::EntityRef;
use gcnc_machine::{Block, Feature, Function, Inst, Opcode, OperandKind, OperandType, RegClass, Unit, VReg};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub vreg: VReg,
    pub point: Point,
    /// It is one side of a copy within the class, whose use comes just before its definition.
    pub in_copy: bool,
    /// Its instruction is no load, which would cost a wait state if it overwrote its address.
    pub may_replace_input: bool,
    /// Its instruction is a multiply-add, which is shorter if the result replaces the addend.
    pub accumulates: bool,
}

/// A copy from one register of the class to another.
#[derive(Clone, Copy)]
pub struct Move {
    pub to: VReg,
    pub from: VReg,
    /// Where `to` is written.
    pub point: Point,
}

/// The mentions of a class's registers in layout order, an instruction's uses before its definitions.
pub struct Mentions {
    pub list: Vec<Mention>,
    /// The number of each block, and one past the last instruction.
    block_starts: Vec<InstIndex>,
    pub calls: Vec<InstIndex>,
}

impl Mentions {
    pub fn new(function: &Function, class: RegClass) -> Self {
        let mut block_starts = vec![InstIndex::new(0)];
        let mut inst_count = 0;
        for data in function.blocks.values() {
            inst_count += 1 + data.inst_count();
            block_starts.push(InstIndex::new(inst_count));
        }
        let mut list = Vec::with_capacity(2 * inst_count);
        let mut calls = Vec::new();
        for_each_inst(function, |index, _, inst| {
            let first = list.len();
            let may_replace_input = !inst.op.info().accesses_memory();
            let accumulates =
                inst.op == Opcode::v_fma_f32 && !function.registers.parts_in(&inst.operands[3], class).is_empty();
            let mention =
                |vreg, phase| Mention { vreg, point: index.at(phase), in_copy: false, may_replace_input, accumulates };
            let (defs, uses) = inst.operands.split_at(inst.def_count());
            for input in uses {
                for &vreg in function.registers.parts_in(input, class) {
                    list.push(mention(vreg, Phase::Use));
                }
            }
            for (position, result) in defs.iter().enumerate() {
                let parts = function.registers.parts_in(result, class);
                if !parts.is_empty() {
                    let phase = phase_of(function, inst, position);
                    list.extend(parts.iter().map(|&vreg| mention(vreg, phase)));
                }
            }
            match (inst.op, &mut list[first..]) {
                (Opcode::p_copy, [from, to]) => {
                    from.in_copy = true;
                    to.in_copy = true;
                }
                (Opcode::p_call, _) => calls.push(index),
                _ => {}
            }
        });
        Self { list, block_starts, calls }
    }

    /// The numbers that blocks have count too.
    pub fn inst_count(&self) -> usize {
        self.block_starts[self.block_starts.len() - 1].index()
    }

    /// Of the whole function.
    pub fn extent(&self) -> Range<Point> {
        InstIndex::new(0).at(Phase::Use)..InstIndex::new(self.inst_count()).at(Phase::Use)
    }

    pub fn block_range(&self, block: Block) -> Range<Point> {
        self.block_starts[block.index()].at(Phase::Use)..self.block_starts[block.index() + 1].at(Phase::Use)
    }

    pub fn within(&self, points: Range<Point>) -> &[Mention] {
        let position = |point| self.list.partition_point(|mention| mention.point < point);
        &self.list[position(points.start)..position(points.end)]
    }

    pub fn copies(&self) -> impl Iterator<Item = Move> {
        let pairs = self.list.array_windows().filter(|[from, _]| from.in_copy && from.point.is_use());
        pairs.map(|[from, to]| Move { to: to.vreg, from: from.vreg, point: to.point })
    }
}

/// Splits mentions into those of each instruction.
pub fn by_instruction(mentions: &[Mention]) -> impl Iterator<Item = &[Mention]> {
    mentions.chunk_by(|a, b| a.point.inst() == b.point.inst())
}

/// When the operand at `position` is read or written.
pub fn phase_of(function: &Function, inst: &Inst, position: usize) -> Phase {
    if position >= inst.def_count() {
        return Phase::Use;
    }
    let is_early = match function.asm(inst) {
        Some(asm) => asm.early.contains(&position),
        None if is_written_between_passes(function, inst, position) => true,
        None => function.subtarget.clobbers_early(inst.op) && !inst.is_tied() && !inst.accumulates_in_place(),
    };
    if is_early { Phase::EarlyDef } else { Phase::Def }
}

/// Where a vector instruction runs as two halves, the first writes its part of a mask before the second has read the
/// scalar inputs.
fn is_written_between_passes(function: &Function, inst: &Inst, position: usize) -> bool {
    let info = inst.op.info();
    let is_mask = |kind: &OperandKind| kind.ty == OperandType::LaneMask;
    let is_scalar = |input| !function.registers.parts_in(input, RegClass::Scalar).is_empty();
    function.subtarget.has(Feature::TwoPassValu)
        && info.unit == Unit::Valu
        && info.defs().get(position).is_some_and(is_mask)
        && inst.uses().iter().zip(info.uses()).any(|(input, kind)| !is_mask(kind) && is_scalar(input))
}
