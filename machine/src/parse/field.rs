//! The symbolic spellings of immediate fields.

use super::cursor::{Cursor, Parsed};
use crate::syntax::{DELAY_FIELDS, INDEXED_OPERANDS, hardware_registers};
use crate::{Generation, Subtarget, Waits};

/// After `MSG_`.
const MESSAGES: [(&str, u32); 11] = [
    ("INTERRUPT", 1),
    ("GS", 2),
    ("GS_DONE", 3),
    ("SAVEWAVE", 4),
    ("STALL_WAVE_GEN", 5),
    ("HALT_WAVES", 6),
    ("ORDERED_PS_DONE", 7),
    ("EARLY_PRIM_DEALLOC", 8),
    ("GS_ALLOC_REQ", 9),
    ("GET_DOORBELL", 10),
    ("SYSMSG", 15),
];

const GFX11_MESSAGES: [(&str, u32); 7] = [
    ("INTERRUPT", 1),
    ("HS_TESSFACTOR", 2),
    ("DEALLOC_VGPRS", 3),
    ("GS_ALLOC_REQ", 9),
    ("RTN_GET_DOORBELL", 0x80),
    ("RTN_GET_DDID", 0x81),
    ("RTN_GET_REALTIME", 0x83),
];

const MESSAGE_OPERATIONS: [(&str, u32); 7] = [
    ("GS_OP_NOP", 0),
    ("GS_OP_CUT", 1),
    ("GS_OP_EMIT", 2),
    ("GS_OP_EMIT_CUT", 3),
    ("SYSMSG_OP_ECC_ERR_INTERRUPT", 1),
    ("SYSMSG_OP_REG_RD", 2),
    ("SYSMSG_OP_TTRACE_PC", 4),
];

/// In the order of their numbers.
const DATA_FORMATS: [&str; 15] = [
    "INVALID",
    "8",
    "16",
    "8_8",
    "32",
    "16_16",
    "10_11_11",
    "11_11_10",
    "10_10_10_2",
    "2_10_10_10",
    "8_8_8_8",
    "32_32",
    "16_16_16_16",
    "32_32_32",
    "32_32_32_32",
];
const NUMBER_FORMATS: [&str; 8] = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT"];

/// A typed buffer access has it unless it names another.
pub(super) const DEFAULT_FORMAT: u8 = 1;

/// An operand such as `vmcnt(0)` or `hwreg(HW_REG_MODE)`, if one comes next.
pub(super) fn symbolic(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<u32>> {
    let bits = if cursor.eat_call("hwreg") {
        hardware_register(cursor, target)?
    } else if cursor.eat_call("sendmsg") {
        message(cursor, target)?
    } else if cursor.eat_call("gpr_idx") {
        indexed_operands(cursor)?
    } else if cursor.sees("inst") {
        return delays(cursor).map(Some);
    } else {
        return waits(cursor, target);
    };
    cursor.expect(")")?;
    Ok(Some(bits))
}

fn delays(cursor: &mut Cursor) -> Parsed<u32> {
    let mut bits = 0;
    for (name, first, _, values) in DELAY_FIELDS {
        if cursor.eat_call(name) {
            let value = values.iter().position(|&value| value == cursor.peek());
            bits |= (value.ok_or_else(|| cursor.expected("a delay"))? as u32) << first;
            cursor.word();
            cursor.expect(")")?;
            cursor.eat("|");
        }
    }
    Ok(bits)
}

fn waits(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<u32>> {
    let (limits, mut found) = (target.counter_limits(), None);
    loop {
        let (word, mut waits) = (cursor.peek(), Waits::NONE);
        let (count, limit) = match word.strip_suffix("_sat").unwrap_or(word) {
            "vmcnt" => (&mut waits.vm, limits.vm),
            "lgkmcnt" => (&mut waits.lgkm, limits.lgkm),
            "expcnt" => (&mut waits.exp, limits.exp),
            _ => return Ok(found.map(|waits: Waits| waits.pack(target))),
        };
        cursor.word();
        cursor.expect("(")?;
        let value: i64 = cursor.ranged(word, 0, if word.ends_with("_sat") { i64::MAX } else { limit.into() })?;
        *count = value.min(limit.into()) as u8;
        cursor.expect(")")?;
        found = Some(waits.and(found.unwrap_or(Waits::NONE)));
        _ = cursor.eat("&") || cursor.eat(",");
    }
}

fn name_or_number(cursor: &mut Cursor, what: &str, prefix: &str, names: &[(&str, u32)], most: i64) -> Parsed<u32> {
    if cursor.sees_name() { cursor.named(what, prefix, names) } else { cursor.ranged(what, 0, most) }
}

fn hardware_register(cursor: &mut Cursor, target: &Subtarget) -> Parsed<u32> {
    let number = name_or_number(cursor, "a hardware register", "HW_REG_", hardware_registers(target.generation()), 63)?;
    let (mut offset, mut width): (u32, u32) = (0, 32);
    if cursor.eat(",") {
        offset = cursor.ranged("the first bit", 0, 31)?;
        cursor.expect(",")?;
        width = cursor.ranged("the width", 1, 32)?;
    }
    Ok(number | offset << 6 | (width - 1) << 11)
}

fn message(cursor: &mut Cursor, target: &Subtarget) -> Parsed<u32> {
    if target.generation() == Generation::Gfx1100 {
        return name_or_number(cursor, "a message", "MSG_", &GFX11_MESSAGES, 255);
    }
    let mut bits = name_or_number(cursor, "a message", "MSG_", &MESSAGES, 15)?;
    if cursor.eat(",") {
        bits |= name_or_number(cursor, "a message's operation", "", &MESSAGE_OPERATIONS, 7)? << 4;
    }
    if cursor.eat(",") {
        bits |= cursor.ranged::<u32>("the stream", 0, 3)? << 8;
    }
    Ok(bits)
}

fn indexed_operands(cursor: &mut Cursor) -> Parsed<u32> {
    let mut bits = 0;
    while let Some(bit) = INDEXED_OPERANDS.iter().position(|&name| name == cursor.peek()) {
        bits |= 1 << bit;
        cursor.word();
        cursor.eat(",");
    }
    Ok(bits)
}

/// What follows `format:`, as the number format times 16 plus the data format.
pub(super) fn buffer_format(cursor: &mut Cursor) -> Parsed<u8> {
    if !cursor.eat("[") {
        return cursor.ranged("the format", 0, 127);
    }
    let mut format = DEFAULT_FORMAT;
    loop {
        let find =
            |prefix, names: &[&str]| names.iter().position(|&name| cursor.peek().strip_prefix(prefix) == Some(name));
        format = match (find("BUF_DATA_FORMAT_", &DATA_FORMATS), find("BUF_NUM_FORMAT_", &NUMBER_FORMATS)) {
            (Some(data), _) => format & 0xf0 | data as u8,
            (_, Some(number)) => format & 15 | (number as u8) << 4,
            _ => return Err(cursor.expected("a buffer format")),
        };
        cursor.word();
        if !cursor.eat(",") {
            return cursor.expect("]").map(|()| format);
        }
    }
}

/// What follows `swizzle(` in the offset of `ds_swizzle_b32`. A lane reads the lane whose number is its own, ANDed
/// with one mask, ORed with a second and XORed with a third; or else a lane of its quad.
pub(super) fn swizzle(cursor: &mut Cursor) -> Parsed<i32> {
    let masks = |and: i32, or: i32, xor: i32| and | or << 5 | xor << 10;
    let argument = |cursor: &mut Cursor, what, least, most| -> Parsed<i32> {
        cursor.expect(",")?;
        cursor.ranged(what, least, most)
    };
    let group = |cursor: &mut Cursor, least, most| match argument(cursor, "a group's size", least, most)? {
        size if size.count_ones() == 1 => Ok(size),
        size => Err(format!("a group's size is {size}, and must be a power of two")),
    };
    let bits = match cursor.word() {
        "QUAD_PERM" => (0..4)
            .try_fold(0x8000, |bits, lane| argument(cursor, "a lane", 0, 3).map(|from| bits | from << (2 * lane)))?,
        "SWAP" => masks(31, 0, group(cursor, 1, 16)?),
        "REVERSE" => masks(31, 0, group(cursor, 2, 32)? - 1),
        "BROADCAST" => {
            let size = group(cursor, 2, 32)?;
            masks(32 - size, argument(cursor, "the lane", 0, (size - 1).into())?, 0)
        }
        "BITMASK_PERM" => {
            cursor.expect(",")?;
            let pattern = cursor.string()?;
            if pattern.len() != 5 || !pattern.chars().all(|c| "01pi".contains(c)) {
                return Err("a swizzle's mask is five of 0, 1, p and i".into());
            }
            let mask = |letters: &str| pattern.chars().fold(0, |bits, c| bits << 1 | i32::from(letters.contains(c)));
            masks(mask("pi"), mask("1"), mask("i"))
        }
        other => return Err(format!("unknown swizzle {other:?}")),
    };
    cursor.expect(")").map(|()| bits)
}
