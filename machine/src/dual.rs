//! Dual issue: two vector instructions in one, on RDNA 3 and later with 32 lanes.
//!
//! A `p_dual` has the results of both, and then the inputs of both. So waits and hazards see it as the one
//! instruction that it is.

use crate::{Extra, Feature, Form, Inst, Modifiers, Opcode, Operand, Phys, RegFile, Subtarget};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The low bits of a VGPR's number choose its bank, and each bank serves one read for each place of a source.
const BANKS: u8 = 4;
/// How many SGPRs and literals a pair may read.
const BUS_LIMIT: usize = 2;

/// What one half of a pair does, by its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DualOp {
    Fmac = 0,
    Fmaak = 1,
    Mul = 3,
    Add = 4,
    Sub = 5,
    Subrev = 6,
    Mov = 8,
    Cndmask = 9,
    Max = 10,
    Min = 11,
    IntegerAdd = 16,
    ShiftLeft = 17,
    And = 18,
}

const OPCODES: [(DualOp, Opcode); 13] = [
    (DualOp::Fmac, Opcode::v_fmac_f32),
    (DualOp::Fmaak, Opcode::v_fmaak_f32),
    (DualOp::Mul, Opcode::v_mul_f32),
    (DualOp::Add, Opcode::v_add_f32),
    (DualOp::Sub, Opcode::v_sub_f32),
    (DualOp::Subrev, Opcode::v_subrev_f32),
    (DualOp::Mov, Opcode::v_mov_b32),
    (DualOp::Cndmask, Opcode::v_cndmask_b32),
    (DualOp::Max, Opcode::v_max_f32),
    (DualOp::Min, Opcode::v_min_f32),
    (DualOp::IntegerAdd, Opcode::v_add_u32),
    (DualOp::ShiftLeft, Opcode::v_lshlrev_b32),
    (DualOp::And, Opcode::v_and_b32),
];

impl DualOp {
    /// Of an allocated instruction that could be half of a pair as it stands.
    pub fn of(inst: &Inst, target: &Subtarget) -> Option<Self> {
        let &(op, _) = OPCODES.iter().find(|&&(_, opcode)| opcode == inst.op)?;
        let is_plain = inst.mods == Modifiers::default() && inst.uses().len() == inst.op.info().uses().len();
        let is_short = is_plain && matches!(inst.form(target), Form::Short | Form::Only);
        (is_short && bus_reads(inst, target).len() <= 1).then_some(op)
    }

    fn opcode(self) -> Opcode {
        let &(_, opcode) = OPCODES.iter().find(|&&(op, _)| op == self).expect("each has one");
        opcode
    }

    /// The first half has a shorter field.
    fn can_be_first(self) -> bool {
        (self as u8) < Self::IntegerAdd as u8
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BusRead {
    Register(Phys),
    Literal(u32),
}

fn bus_reads(inst: &Inst, target: &Subtarget) -> SmallVec<[BusRead; 4]> {
    let registers = inst.read_registers().filter(|read| read.file == RegFile::Scalar).map(BusRead::Register);
    let literals = (0..inst.uses().len()).filter_map(|input| inst.literal_of(input, target)).map(BusRead::Literal);
    registers.chain(literals).collect()
}

fn bank(operand: Option<&Operand>) -> Option<u8> {
    operand?.phys().filter(|register| register.file == RegFile::Vector).map(|register| register.first % BANKS)
}

/// Whether the hardware can do the two at once, given that each could be a half.
fn go_together(x: &Inst, y: &Inst, target: &Subtarget) -> bool {
    let (Some(x_result), Some(y_result)) = (x.defs()[0].phys(), y.defs()[0].phys()) else { return false };
    let share_bank = |source| bank(x.uses().get(source)).is_some_and(|own| bank(y.uses().get(source)) == Some(own));
    if x_result.first % 2 == y_result.first % 2 || x.reads(y_result) || y.reads(x_result) {
        return false;
    }
    if share_bank(0) || share_bank(1) {
        return false;
    }
    let mut reads = bus_reads(x, target);
    reads.extend(bus_reads(y, target));
    let has_two_literals = matches!(reads[..], [BusRead::Literal(a), BusRead::Literal(b)] if a != b);
    reads.len() <= BUS_LIMIT && !has_two_literals
}

impl Subtarget {
    pub fn has_dual_issue(&self) -> bool {
        self.has(Feature::DualIssue) && self.wave_size() == 32
    }
}

impl Inst {
    /// The two as one, in either order, if the hardware allows it.
    pub fn paired_with(&self, other: &Self, target: &Subtarget) -> Option<Self> {
        let mut halves = [(self, DualOp::of(self, target)?), (other, DualOp::of(other, target)?)];
        halves.sort_by_key(|(_, op)| !op.can_be_first());
        let [(x, x_op), (y, y_op)] = halves;
        if !target.has_dual_issue() || !x_op.can_be_first() || !go_together(x, y, target) {
            return None;
        }
        let mut pair = Self::new(Opcode::p_dual, &[x.defs()[0], y.defs()[0]], x.uses());
        pair.operands.extend_from_slice(y.uses());
        pair.loc = self.loc;
        Some(pair.with(Modifiers::extra(Extra::Dual([x_op, y_op]))))
    }

    /// Of a `p_dual` with the operands that it should have.
    pub fn dual_halves(&self) -> Option<[Self; 2]> {
        let (Opcode::p_dual, Extra::Dual([x, y]), &[x_result, y_result]) = (self.op, self.mods.extra, self.defs())
        else {
            return None;
        };
        let (x_inputs, y_inputs) = self.uses().split_at_checked(x.opcode().info().uses().len())?;
        let halves = [Self::new(x.opcode(), &[x_result], x_inputs), Self::new(y.opcode(), &[y_result], y_inputs)];
        (y_inputs.len() == y.opcode().info().uses().len()).then_some(halves)
    }
}
