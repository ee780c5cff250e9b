//! The words of image accesses, exports and interpolation.

use super::cursor::{Cursor, Parsed};
use super::operand::named_register;
use crate::syntax::{CHANNELS, DIMENSIONS, EXPORT_FLAGS, IMAGE_FLAGS, PARAMETERS};
use crate::{
    Attribute, AttributePart, Export, ExportFlags, Extra, Format, ImageAccess, ImageDim, ImageFlags, Inst, ModFlags,
    Operand, Phys, Subtarget,
};

/// What stands before the operands, or is assumed.
pub(super) fn opening(cursor: &mut Cursor, format: Format) -> Parsed<Extra> {
    Ok(match format {
        Format::Mimg => Extra::Image(ImageAccess { dmask: 0, dim: ImageDim::D1, flags: ImageFlags::empty() }),
        Format::Export => {
            let word = cursor.peek();
            let target = Export::FAMILIES.iter().find_map(|&(name, first, count)| match word.strip_prefix(name)? {
                "" => (count == 1).then_some(first),
                number => number.parse::<u8>().ok().filter(|&number| number < count).map(|number| first + number),
            });
            let target = target.ok_or_else(|| cursor.expected("an export target"))?;
            cursor.word();
            cursor.eat(",");
            Extra::Export(Export { target, flags: ExportFlags::empty() })
        }
        _ => Extra::None,
    })
}

/// `[v4, v9, v7]`, if such a list comes next.
pub(super) fn scattered_address(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Vec<Phys>> {
    let mut parts = Vec::new();
    while cursor.eat(if parts.is_empty() { "[" } else { "," }) {
        parts.push(named_register(cursor, target)?.ok_or_else(|| cursor.expected("a register"))?);
        if parts.len() > target.most_address_parts() {
            return Err(format!("an address has at most {} parts on {}", target.most_address_parts(), target.name()));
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
    let index =
        DIMENSIONS.iter().position(|&name| name == cursor.peek()).ok_or_else(|| cursor.expected("a dimension"))?;
    cursor.word();
    Ok(ImageDim::ALL[index])
}

/// An attribute such as `attr3.y` or `p0, attr3.y`, if one comes next.
pub(super) fn attribute(cursor: &mut Cursor) -> Parsed<Option<Attribute>> {
    let parameter = PARAMETERS.iter().find(|row| row.0 == cursor.peek());
    if parameter.is_some() {
        cursor.word();
        cursor.eat(",");
    } else if !cursor.sees("attr") {
        return Ok(None);
    }
    let part = parameter.map_or(AttributePart::Low, |row| row.1);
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

/// Says whether the word is a flag of this kind of instruction.
pub(super) fn flag(extra: &mut Extra, name: &str) -> bool {
    match (extra, name) {
        (Extra::Image(image), "da") => image.dim = ImageDim::D1Array,
        (Extra::Attribute(attribute @ Attribute { part: AttributePart::Low, .. }), "high") => {
            attribute.part = AttributePart::High;
        }
        (Extra::Image(image), _) => {
            return IMAGE_FLAGS.iter().find(|row| row.0 == name).map(|row| image.flags |= row.1).is_some();
        }
        (Extra::Export(export), _) => {
            return EXPORT_FLAGS.iter().find(|row| row.0 == name).map(|row| export.flags |= row.1).is_some();
        }
        _ => return false,
    }
    true
}

/// Undoes the places where assembly shows other operands than the instruction has.
pub(super) fn settle_operands(inst: &mut Inst) -> Parsed<()> {
    if matches!(inst.mods.extra, Extra::Export(export) if export.flags.contains(ExportFlags::COMPRESSED)) {
        let &[first, again, second, last] = inst.uses() else { return Ok(()) };
        if (first, second) != (again, last) {
            return Err("a compressed export names each of its inputs twice".into());
        }
        inst.uses_mut().copy_from_slice(&[first, second, Operand::Off, Operand::Off]);
    }
    if inst.returns_status() && inst.def_count() == 1 && !inst.is_tied() {
        if let (Operand::Phys(result), false) = (&mut inst.operands[0], inst.mods.has(ModFlags::TFE)) {
            result.len += 1;
        }
        inst.operands.push(inst.operands[0]);
    }
    Ok(())
}
