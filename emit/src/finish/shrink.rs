//! Replaces instructions with shorter ones that do the same.

use gcnc_machine::{
    Code, Constant, Feature, Form, Format, Inst, ModFlags, Modifiers, Opcode, Operand, OperandType, RegFile, Subtarget,
};

pub fn shrink(code: &mut Code, target: &Subtarget) {
    for inst in code.blocks.values_mut().flatten() {
        match inst.op {
            Opcode::s_mov_b32 | Opcode::v_mov_b32 => shorten_constant(inst, target),
            Opcode::s_add_i32 => use_tied_immediate(inst, Opcode::s_addk_i32, target),
            Opcode::s_mul_i32 => use_tied_immediate(inst, Opcode::s_mulk_i32, target),
            Opcode::v_fma_f32 => {
                accumulate(inst, Opcode::v_fmac_f32, target);
                move_literal_to_field(inst, target);
            }
            Opcode::v_fma_f64 => accumulate(inst, Opcode::v_fmac_f64, target),
            Opcode::v_mad_f32 => accumulate(inst, Opcode::v_mac_f32, target),
            op => match target.encoding(op).format {
                Format::Sopc if target.supports(Opcode::s_cmpk_eq_i32) => shorten_compare(inst, target),
                Format::Vop2 | Format::Vopc => commute_to_short_form(inst, target),
                Format::Mimg if !target.has(Feature::SampleFormat) => join_address(inst),
                _ => {}
            },
        }
    }
}

/// The parts of a scattered address may have come to lie side by side.
fn join_address(inst: &mut Inst) {
    let scattered = inst.scattered_address();
    let Some(mut whole) = inst.uses()[0].phys() else { return };
    for part in &inst.uses()[scattered.clone()] {
        match part.phys() {
            Some(part) if u16::from(part.first) == whole.end() => whole.len += part.len,
            _ => return,
        }
    }
    inst.uses_mut()[0] = Operand::Phys(whole);
    let results = inst.def_count();
    inst.operands.drain(results + scattered.start..results + scattered.end);
}

fn literal(operand: Operand, target: &Subtarget) -> Option<u32> {
    match Constant::of(operand, OperandType::B32, target) {
        Some(Constant::Literal(bits)) => Some(bits),
        _ => None,
    }
}

fn fits_i16(bits: u32) -> bool {
    i16::try_from(bits as i32).is_ok()
}

/// A literal may fit a 16-bit field, or be an inline constant with its bits reversed or inverted.
fn shorten_constant(inst: &mut Inst, target: &Subtarget) {
    let Some(bits) = literal(inst.uses()[0], target).filter(|_| inst.mods == Modifiers::default()) else { return };
    let is_inline = |bits| literal(Operand::Imm(bits), target).is_none();
    let (op, bits) = match inst.op {
        Opcode::s_mov_b32 if fits_i16(bits) => (Opcode::s_movk_i32, bits),
        Opcode::s_mov_b32 if is_inline(bits.reverse_bits()) => (Opcode::s_brev_b32, bits.reverse_bits()),
        Opcode::v_mov_b32 if is_inline(bits.reverse_bits()) => (Opcode::v_bfrev_b32, bits.reverse_bits()),
        Opcode::v_mov_b32 if is_inline(!bits) => (Opcode::v_not_b32, !bits),
        _ => return,
    };
    inst.op = op;
    inst.uses_mut()[0] = Operand::Imm(bits);
}

/// `op` updates a register with a 16-bit immediate.
fn use_tied_immediate(inst: &mut Inst, op: Opcode, target: &Subtarget) {
    let &[result, left, right] = &inst.operands[..] else { return };
    let (constant, other) = if left == result { (right, left) } else { (left, right) };
    if other == result && literal(constant, target).is_some_and(fits_i16) {
        *inst = Inst::new(op, &[result], &[constant, result]);
    }
}

/// A scalar compare with a literal has a form with a 16-bit immediate.
fn shorten_compare(inst: &mut Inst, target: &Subtarget) {
    use Opcode::*;
    let (op, register, bits) =
        match (inst.op.info().commuted, literal(inst.uses()[0], target), literal(inst.uses()[1], target)) {
            (_, None, Some(bits)) => (inst.op, inst.uses()[0], bits),
            (Some(swapped), Some(bits), None) => (swapped, inst.uses()[1], bits),
            _ => return,
        };
    let signed = fits_i16(bits);
    let unsigned = bits <= 0xffff;
    let op = match op {
        s_cmp_eq_i32 | s_cmp_eq_u32 if signed => s_cmpk_eq_i32,
        s_cmp_eq_i32 | s_cmp_eq_u32 if unsigned => s_cmpk_eq_u32,
        s_cmp_lg_i32 | s_cmp_lg_u32 if signed => s_cmpk_lg_i32,
        s_cmp_lg_i32 | s_cmp_lg_u32 if unsigned => s_cmpk_lg_u32,
        s_cmp_gt_i32 if signed => s_cmpk_gt_i32,
        s_cmp_ge_i32 if signed => s_cmpk_ge_i32,
        s_cmp_lt_i32 if signed => s_cmpk_lt_i32,
        s_cmp_le_i32 if signed => s_cmpk_le_i32,
        s_cmp_gt_u32 if unsigned => s_cmpk_gt_u32,
        s_cmp_ge_u32 if unsigned => s_cmpk_ge_u32,
        s_cmp_lt_u32 if unsigned => s_cmpk_lt_u32,
        s_cmp_le_u32 if unsigned => s_cmpk_le_u32,
        _ => return,
    };
    // The field that holds the register has seven bits.
    if register.phys().is_some_and(|register| register.first < 128) {
        *inst = Inst::new(op, &[], &[register, Operand::Imm(bits)]);
    }
}

/// `op` is the short form of a multiply-add whose result takes its addend's registers.
fn accumulate(inst: &mut Inst, op: Opcode, target: &Subtarget) {
    let &[result, left, right, addend] = &inst.operands[..] else { return };
    let has_vector_factor = left.is_in(RegFile::Vector) || right.is_in(RegFile::Vector);
    if result == addend && has_vector_factor && inst.mods == Modifiers::default() && target.supports(op) {
        inst.op = op;
        commute_to_short_form(inst, target);
    }
}

/// A multiply-add with a literal has short forms for a constant factor and for a constant addend.
fn move_literal_to_field(inst: &mut Inst, target: &Subtarget) {
    let &[result, left, right, addend] = &inst.operands[..] else { return };
    if inst.op != Opcode::v_fma_f32 || inst.mods != Modifiers::default() {
        return;
    }
    let is_literal = |operand| literal(operand, target).is_some();
    let is_vgpr = |operand: Operand| operand.is_in(RegFile::Vector);
    let (op, inputs) = if is_literal(addend) && is_vgpr(right) {
        (Opcode::v_fmaak_f32, [left, right, addend])
    } else if is_literal(addend) && is_vgpr(left) {
        (Opcode::v_fmaak_f32, [right, left, addend])
    } else if is_literal(right) && is_vgpr(addend) {
        (Opcode::v_fmamk_f32, [left, right, addend])
    } else if is_literal(left) && is_vgpr(addend) {
        (Opcode::v_fmamk_f32, [right, left, addend])
    } else {
        return;
    };
    if target.supports(op) {
        *inst = Inst::new(op, &[result], &inputs);
    }
}

/// Only the first input of a short form can be scalar or constant.
fn commute_to_short_form(inst: &mut Inst, target: &Subtarget) {
    let would_help = inst.uses()[0].is_in(RegFile::Vector) && !inst.uses()[1].is_in(RegFile::Vector);
    if !would_help || inst.mods.has(ModFlags::LONG) || inst.form(target) != Form::Long {
        return;
    }
    let mut swapped = inst.clone();
    if swapped.commute() && swapped.form(target) == Form::Short {
        *inst = swapped;
    }
}
