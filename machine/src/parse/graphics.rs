//! The words of image accesses, exports and interpolation.

use super::cursor::{Cursor, Parsed};
use super::operand::named_register;
use crate::syntax::{CHANNELS, DIMENSIONS, EXPORT_FLAGS, IMAGE_FLAGS, PARAMETERS, value_of};
use crate::{
    Attribute, AttributePart, Export, ExportFlags, Extra, Format, ImageAccess, ImageDim, ImageFlags, Inst, ModFlags,
    OpFlags, Opcode, Operand, Phys, Subtarget,
};

/// What stands before the operands, which is an export's target. An image access starts with no fields set.
pub(super) fn opening(cursor: &mut Cursor, op: Opcode) -> Parsed<Extra> {
    match op.info().format {
        Format::Mimg if op.info().is(OpFlags::TRACES_RAY) => Ok(Extra::Image(ImageAccess::for_ray(false))),
        Format::Mimg => Ok(Extra::Image(ImageAccess { dmask: 0, dim: ImageDim::D1, flags: ImageFlags::empty() })),
        Format::Export => {
            let target = export_target(cursor.peek()).ok_or_else(|| cursor.expected("an export target"))?;
            cursor.word();
            cursor.eat(",");
            Ok(Extra::Export(Export { target, flags: ExportFlags::empty() }))
        }
        _ => Ok(Extra::None),
    }
}

fn export_target(word: &str) -> Option<u8> {
    Export::GROUPS.iter().find_map(|group| {
        let index = match word.strip_prefix(group.name)? {
            "" if group.count == 1 => 0,
            number => number.parse().ok()?,
        };
        (index < group.count).then(|| group.first + index)
    })
}

/// `[v4, v9, v7]`, if such a list comes next.
pub(super) fn scattered_address(cursor: &mut Cursor, op: Opcode, target: &Subtarget) -> Parsed<Vec<Phys>> {
    let most = target.most_address_parts(op);
    let mut parts = Vec::new();
    while cursor.eat(if parts.is_empty() { "[" } else { "," }) {
        parts.push(named_register(cursor, target)?.ok_or_else(|| cursor.expected("a register"))?);
        if parts.len() > most {
            return Err(format!("an address has at most {most} parts on {}", target.name()));
        }
    }
    if !parts.is_empty() {
        cursor.expect("]")?;
        cursor.eat(",");
    }
    Ok(parts)
}

/// What follows `dim:`.
pub(super) fn dimension(cursor: &mut Cursor) -> Parsed<ImageDim> {
    cursor.eat("SQ_RSRC_IMG_");
    let index = cursor.eat_listed("", &DIMENSIONS).ok_or_else(|| cursor.expected("a dimension"))?;
    Ok(ImageDim::ALL[index])
}

/// An attribute such as `attr3.y` or `p0, attr3.y`, if one comes next.
pub(super) fn attribute(cursor: &mut Cursor) -> Parsed<Option<Attribute>> {
    let parameter = value_of(&PARAMETERS, cursor.peek());
    if parameter.is_some() {
        cursor.word();
        cursor.eat(",");
    } else if !cursor.sees("attr") {
        return Ok(None);
    }
    let part = parameter.unwrap_or(AttributePart::Low);
    let parse = |word: &str| {
        let (index, channel) = word.strip_prefix("attr")?.split_once('.')?;
        let channel = CHANNELS.iter().position(|&name| name == channel)? as u8;
        Some(Attribute { index: index.parse().ok()?, channel, part })
    };
    let attribute = parse(cursor.peek()).ok_or_else(|| cursor.expected("an attribute"))?;
    cursor.word();
    cursor.eat(",");
    Ok(Some(attribute))
}

/// Sets the flag `name`, and says whether this kind of instruction has one of that name.
pub(super) fn set_flag(extra: &mut Extra, name: &str) -> bool {
    match extra {
        Extra::Image(image) if name == "da" => image.dim = ImageDim::D1Array,
        Extra::Image(image) if let Some(flag) = value_of(&IMAGE_FLAGS, name) => image.flags |= flag,
        Extra::Export(export) if let Some(flag) = value_of(&EXPORT_FLAGS, name) => export.flags |= flag,
        Extra::Attribute(attribute) if name == "high" && attribute.part == AttributePart::Low => {
            attribute.part = AttributePart::High;
        }
        _ => return false,
    }
    true
}

/// Undoes the places where assembly shows other operands than the instruction has.
pub(super) fn settle_operands(inst: &mut Inst, target: &Subtarget) -> Parsed<()> {
    if let Extra::Image(image) = &mut inst.mods.extra
        && image.flags.contains(ImageFlags::D16)
    {
        image.flags |= target.half_data_flags();
    }
    if matches!(inst.mods.extra, Extra::Export(export) if export.flags.contains(ExportFlags::COMPRESSED)) {
        let &[first, again, second, last] = inst.uses() else { return Ok(()) };
        if first != again || second != last {
            return Err("a compressed export names each of its inputs twice".into());
        }
        inst.uses_mut().copy_from_slice(&[first, second, Operand::Off, Operand::Off]);
    }
    if inst.returns_status() && inst.def_count() == 1 && !inst.is_tied() {
        // Assembly counts the dword of status only with `tfe`.
        if !inst.mods.has(ModFlags::TFE)
            && let Operand::Phys(result) = &mut inst.operands[0]
        {
            result.len += 1;
        }
        inst.operands.push(inst.operands[0]);
    }
    Ok(())
}
