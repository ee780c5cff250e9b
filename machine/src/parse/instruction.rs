//! One line: its operands are read as they are written, and then put in their places in the opcode's row.

use super::cursor::{Cursor, Parsed};
use super::modifiers::{self, Trailer};
use super::operand::{self, Half, Value, Written};
use super::{graphics, mnemonic};
use crate::syntax::{SUFFIXES, name_of, written_operands};
use crate::{
    CacheBits, Extra, Feature, Form, Format, Inst, ModFlags, OpFlags, Opcode, Operand, OperandType, Phys, SignExtends,
    Subtarget, Unit, check_inst,
};

/// More than any instruction has.
const MAX_OPERANDS: usize = 8;

/// What stands between the mnemonic and the modifiers.
struct Operands {
    written: Vec<Written>,
    /// The parts after the first of an image's scattered address.
    scattered: Vec<Phys>,
    /// An export's target or an interpolation's attribute, or an image's fields before any is named.
    extra: Extra,
}

pub(super) fn instruction(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Inst> {
    let (op, form) = mnemonic::mnemonic(cursor, target)?;
    if op.info().is(OpFlags::BRANCH) {
        return Err(format!("{} needs a block", op.name()));
    }
    let Operands { written, scattered, extra } = operands(cursor, op, target)?;
    let trailer = modifiers::trailer(cursor, op, form, extra, target)?;
    let mut inst = assemble(op, written, trailer, target)?;
    if !scattered.is_empty() {
        let after_sampler = inst.def_count() + 3;
        inst.operands.insert_many(after_sampler, scattered.into_iter().map(Operand::Phys));
    }
    if let Some(form) = form {
        take_form(&mut inst, form, target)?;
    }
    check_inst(&inst, target).map_err(|fault| format!("in {}, {fault}", op.name()))?;
    Ok(inst)
}

fn operands(cursor: &mut Cursor, op: Opcode, target: &Subtarget) -> Parsed<Operands> {
    let info = op.info();
    let mut extra = graphics::opening(cursor, op)?;
    if op == Opcode::s_waitcnt_vscnt {
        cursor.expect("null")?;
        cursor.eat(",");
    }
    let mut written = Vec::new();
    let mut scattered = Vec::new();
    while written.len() < MAX_OPERANDS {
        // After a memory instruction's operands, `scc` is a cache bit.
        if info.unit == Unit::Vmem && cursor.peek() == "scc" {
            break;
        }
        // After an image's descriptor, `a16` is no AGPR.
        if info.format == Format::Mimg && written.len() >= 3 && cursor.peek() == "a16" {
            break;
        }
        let Some(operand) = operand::operand(cursor, target)? else { break };
        written.push(operand);
        cursor.eat(",");
        if let Some(attribute) = graphics::attribute(cursor)? {
            extra = Extra::Attribute(attribute);
        }
        let may_be_scattered = info.format == Format::Mimg && written.len() == 1 && target.most_address_parts(op) > 1;
        if may_be_scattered && let [first, rest @ ..] = &graphics::scattered_address(cursor, op, target)?[..] {
            written.push(Written::plain(Value::Register(*first)));
            scattered = rest.to_vec();
        }
    }
    Ok(Operands { written, scattered, extra })
}

/// Holds an instruction to the form that its suffix asks for.
fn take_form(inst: &mut Inst, wanted: Form, target: &Subtarget) -> Parsed<()> {
    if matches!((wanted, inst.form(target)), (Form::Long, Form::Short) | (Form::LongDpp, Form::Dpp)) {
        inst.mods.flags |= ModFlags::LONG;
    }
    let format = target.encoding(inst.op).format;
    let is_long = matches!(format, Format::Vop3 | Format::Vop3p | Format::Mfma | Format::VintrpHalf | Format::Vinterp);
    let actual = match inst.form(target) {
        Form::Only if is_long => Form::Long,
        Form::Only => Form::Short,
        form => form,
    };
    if actual != wanted {
        let suffix = name_of(&SUFFIXES, wanted).unwrap_or_default();
        return Err(format!("{}{suffix} cannot hold these operands and modifiers", inst.op.name()));
    }
    Ok(())
}

/// Puts each operand in its place in the opcode's row, and adds those that assembly does not show.
fn assemble(op: Opcode, mut written: Vec<Written>, trailer: Trailer, target: &Subtarget) -> Parsed<Inst> {
    let info = op.info();
    let mut mods = trailer.mods;
    let mut has_results = info.format == Format::Ds || !mods.has(ModFlags::LDS);
    // Outside LDS, an atomic's `glc` says only that it has a result.
    if info.is(OpFlags::ATOMIC) && info.format != Format::Ds {
        has_results &= mods.cache.stated.contains(CacheBits::GLC);
        mods.cache.stated -= CacheBits::GLC;
    }
    let def_count = if has_results { info.defs().len() } else { 0 };
    let places = written_operands(op, def_count);
    if written.len() + 1 == places.len() {
        add_optional_operand(op, &mut written, target);
    }
    if written.len() != places.len() {
        return Err(format!("{} takes {} operands here, not {}", op.name(), places.len(), written.len()));
    }

    let mut inst = Inst::new(op, &vec![Operand::Off; def_count], &vec![Operand::Off; info.uses().len()]).with(mods);
    for (place, operand) in places.into_iter().zip(written) {
        place_operand(&mut inst, place.into(), operand, target)?;
        if let Some(half) = operand.half {
            pick_half(&mut inst, place.into(), half, target)?;
        }
    }
    add_hidden_inputs(&mut inst, trailer.preserves, target);
    graphics::settle_operands(&mut inst, target)?;
    Ok(inst)
}

/// Assembly may leave out VCC as a compare's result or a selection's mask, and a scalar load's offset of zero.
fn add_optional_operand(op: Opcode, written: &mut Vec<Written>, target: &Subtarget) {
    let info = op.info();
    let vcc = Written::plain(Value::Register(Phys { len: target.mask_dwords() as u8, ..Phys::VCC }));
    if info.format == Format::Vopc {
        written.insert(0, vcc);
    } else if op == Opcode::v_cndmask_b32 {
        written.push(vcc);
    } else if info.format == Format::Smem && !info.uses().is_empty() {
        written.push(Written::plain(Value::Integer(0)));
    }
}

/// `preserves` says that SDWA keeps the rest of the result, and so reads it.
fn add_hidden_inputs(inst: &mut Inst, preserves: bool, target: &Subtarget) {
    let info = inst.op.info();
    let result = inst.defs().first().copied();
    if info.is(OpFlags::SWAPS) {
        let swapped = [inst.defs()[1], inst.defs()[0]];
        inst.uses_mut().copy_from_slice(&swapped);
    } else if inst.is_tied()
        && let Some(result) = result
        && let Some(last) = inst.uses_mut().last_mut()
    {
        *last = result;
    } else if info.source_count() < info.uses().len() {
        inst.uses_mut()[info.source_count()] = target.vcc();
    } else if preserves {
        inst.operands.extend(result);
    }
}

fn pick_half(inst: &mut Inst, place: usize, half: Half, target: &Subtarget) -> Parsed<()> {
    let Some(bit) = inst.op.half_bit(place).filter(|_| target.has(Feature::HalfRegisters)) else {
        return Err(format!("operand {} of {} cannot be half of a register", place + 1, inst.op.name()));
    };
    match half {
        Half::Low if inst.mods.op_sel & bit != 0 => {
            Err("op_sel picks the high half of a register that ends in .l".into())
        }
        Half::Low => Ok(()),
        Half::High if !inst.op.info().is(OpFlags::OP_SEL) && !target.has(Feature::NamedHalves) => {
            Err(format!("a high half in {} needs -mattr=+real-true16", inst.op.name()))
        }
        Half::High => {
            inst.mods.op_sel |= bit;
            Ok(())
        }
    }
}

fn place_operand(inst: &mut Inst, place: usize, written: Written, target: &Subtarget) -> Parsed<()> {
    let info = inst.op.info();
    let input = place.checked_sub(inst.def_count());
    let kind = match input {
        Some(input) => inst.use_kind(input),
        None => info.defs()[place],
    };
    let is_scalar_offset = info.format == Format::Smem && input == Some(1);
    if is_scalar_offset && let Value::Integer(offset) = written.value {
        let bytes = offset.saturating_mul(target.sizes().scalar_offset_unit.into());
        let sum = bytes.checked_add(inst.mods.offset.into()).and_then(|sum| i32::try_from(sum).ok());
        inst.mods.offset = sum.ok_or("the offset is out of range")?;
    } else {
        inst.operands[place] = written.value.in_place_of(kind)?;
    }
    if !written.has_modifiers() {
        return Ok(());
    }
    let is_packed = matches!(kind.ty, OperandType::PackedF16 | OperandType::PackedF32) && info.format == Format::Vop3p;
    let input = input.filter(|_| !is_packed).ok_or("this operand takes no neg, abs or sext")?;
    inst.mods.neg |= u8::from(written.neg) << input;
    inst.mods.abs |= u8::from(written.abs) << input;
    if written.sext {
        match (&mut inst.mods.extra, SignExtends::INPUTS.get(input)) {
            (Extra::Sdwa(sdwa), Some(&flag)) => sdwa.signed |= flag,
            _ => return Err("sext needs an input of SDWA".into()),
        }
    }
    Ok(())
}
