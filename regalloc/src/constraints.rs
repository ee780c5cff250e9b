//! Finds the operands for which not just any registers will do: tuples, tied results, and a few single registers.

use crate::mentions::phase_of;
use crate::points::{InstIndex, Phase, for_each_inst};
use cranelift_entity::EntitySet;
use gcnc_machine::{
    Feature, Function, Inst, OpFlags, Opcode, Operand, OperandType, RegClass, RegFile, Tie, Unit, VReg,
};
use smallvec::SmallVec;

const SWAPPED: [Tie; 2] = [Tie { result: 0, input: 3 }, Tie { result: 1, input: 2 }];

/// One operand of one instruction.
pub struct Site {
    pub at: InstIndex,
    pub position: usize,
    pub phase: Phase,
    pub parts: SmallVec<[VReg; 4]>,
}

pub struct Constraint {
    pub operand: Site,
    pub align: u8,
    /// A vector instruction takes it as a lane mask.
    pub is_mask: bool,
    /// For a result, the input that must be in the same registers.
    pub tied: Option<Site>,
}

#[derive(Default)]
pub struct Constraints {
    pub results: Vec<Constraint>,
    /// Without the tied ones.
    pub inputs: Vec<Constraint>,
    /// The single registers that a `p_undef` writes.
    pub undefs: EntitySet<VReg>,
}

impl Constraints {
    pub fn new(function: &Function, class: RegClass) -> Self {
        let mut this = Self::default();
        for_each_inst(function, |at, _, inst| this.add(function, class, at, inst));
        this
    }

    #[inline]
    fn add(&mut self, function: &Function, class: RegClass, at: InstIndex, inst: &Inst) {
        let registers = &function.registers;
        let operands = &inst.operands[..];
        let Some(first_of_class) = operands.iter().position(|it| !registers.parts_in(it, class).is_empty()) else {
            return;
        };
        if let (Opcode::p_undef, &[Operand::Virt(vreg)]) = (inst.op, operands) {
            self.undefs.insert(vreg);
        }
        let is_tied = inst.is_tied() || inst.accumulates_in_place();
        let own_tie = is_tied.then(|| Tie { result: 0, input: operands.len() - 1 });
        let ties = match function.asm(inst) {
            Some(asm) => &asm.ties[..],
            None if inst.op.info().is(OpFlags::SWAPS) => &SWAPPED,
            None => own_tie.as_slice(),
        };
        let even = if class.file() == RegFile::Vector { even_operand(function, inst) } else { None };
        let site = |position| Site {
            at,
            position,
            phase: phase_of(function, inst, position),
            parts: registers.parts_in(&operands[position], class).into(),
        };
        for (position, operand) in operands.iter().enumerate().skip(first_of_class) {
            let parts = registers.parts_in(operand, class);
            if parts.first().is_none_or(|&first| registers.vregs[first].fixed.is_some()) {
                continue;
            }
            let tie = ties.iter().find(|tie| tie.result == position);
            let must_be_even = even == Some(position);
            let is_mask = class == RegClass::Scalar && is_vector_mask(inst, position);
            let is_constrained = parts.len() > 1 || tie.is_some() || must_be_even || is_mask;
            if !is_constrained || ties.iter().any(|tie| tie.input == position) {
                continue;
            }
            let align =
                if must_be_even { 2 } else { function.subtarget.tuple_alignment(class.file(), parts.len() as u8) };
            let constraint =
                Constraint { operand: site(position), align, is_mask, tied: tie.map(|tie| site(tie.input)) };
            if position < inst.def_count() {
                self.results.push(constraint);
            } else {
                self.inputs.push(constraint);
            }
        }
    }
}

/// The single VGPR that must have an even number. A shift's amount is then never the last of a block of eight.
fn even_operand(function: &Function, inst: &Inst) -> Option<usize> {
    let (feature, position) = match inst.op {
        Opcode::v_lshlrev_b64 | Opcode::v_lshrrev_b64 | Opcode::v_ashrrev_i64 => (Feature::Shift64HighRegisterBug, 1),
        Opcode::ds_gws_init | Opcode::ds_gws_barrier | Opcode::ds_gws_sema_br => (Feature::AlignedVgprTuples, 0),
        _ => return None,
    };
    function.subtarget.has(feature).then_some(position)
}

fn is_vector_mask(inst: &Inst, position: usize) -> bool {
    let info = inst.op.info();
    let kind = info.defs().iter().chain(info.uses()).nth(position);
    info.unit == Unit::Valu && kind.is_some_and(|kind| kind.ty == OperandType::LaneMask)
}
