//! The symbolic spellings of immediate fields.

use super::cursor::{Cursor, Parsed};
use crate::syntax::{DELAY_FIELDS, INDEXED_OPERANDS, hardware_registers};
use crate::{AluWaits, BufferFormat, Counts, Family, Feature, HardwareField, Subtarget};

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

/// An operand such as `vmcnt(0)` or `hwreg(HW_REG_MODE)`, if one comes next.
pub(super) fn symbolic(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<u32>> {
    let bits = if cursor.eat_call("hwreg") {
        hardware_register(cursor, target)?
    } else if cursor.eat_call("sendmsg") {
        message(cursor, target)?
    } else if cursor.eat_call("gpr_idx") {
        indexed_operands(cursor)?
    } else if cursor.sees("depctr_") {
        return alu_waits(cursor).map(Some);
    } else if cursor.sees("inst") {
        return delays(cursor).map(Some);
    } else {
        return waits(cursor, target);
    };
    cursor.expect(")")?;
    Ok(Some(bits))
}

/// The field of `s_waitcnt_depctr`, from counts such as `depctr_va_vdst(0)`.
fn alu_waits(cursor: &mut Cursor) -> Parsed<u32> {
    const COUNTERS: [(&str, AluWaits); 7] = [
        ("sa_sdst", AluWaits::SALU_RESULTS),
        ("va_vcc", AluWaits::VALU_VCC),
        ("vm_vsrc", AluWaits::MEMORY_INPUTS),
        ("hold_cnt", AluWaits::HELD),
        ("va_ssrc", AluWaits::VALU_SCALAR_INPUTS),
        ("va_sdst", AluWaits::VALU_SGPRS),
        ("va_vdst", AluWaits::VECTOR_RESULTS),
    ];
    let mut bits = u32::from(AluWaits::all().bits());
    while cursor.sees("depctr_") {
        let mask = u32::from(cursor.named("a counter of the ALU", "depctr_", &COUNTERS)?.bits());
        cursor.expect("(")?;
        let count: u32 = cursor.ranged("the count", 0, (mask >> mask.trailing_zeros()).into())?;
        bits = bits & !mask | count << mask.trailing_zeros();
        cursor.expect(")")?;
        cursor.eat("&");
    }
    Ok(bits)
}

fn delays(cursor: &mut Cursor) -> Parsed<u32> {
    let mut bits = 0;
    for field in DELAY_FIELDS {
        if cursor.eat_call(field.name) {
            let value = cursor.eat_listed("", field.values).ok_or_else(|| cursor.expected("a delay"))?;
            bits |= (value as u32) << field.first_bit;
            cursor.expect(")")?;
            cursor.eat("|");
        }
    }
    Ok(bits)
}

/// The field of `s_waitcnt`, if any counts come next.
fn waits(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<u32>> {
    let limits = target.sizes().counter_limits;
    let mut counts = Counts::NONE;
    let mut has_any = false;
    loop {
        let word = cursor.peek();
        let (count, limit) = match word.strip_suffix("_sat").unwrap_or(word) {
            "vmcnt" => (&mut counts.vm, limits.vm),
            "lgkmcnt" => (&mut counts.lgkm, limits.lgkm),
            "expcnt" => (&mut counts.exp, limits.exp),
            _ => return Ok(has_any.then(|| counts.pack(target))),
        };
        cursor.word();
        cursor.expect("(")?;
        let most = if word.ends_with("_sat") { i64::MAX } else { limit.into() };
        let value: i64 = cursor.ranged(word, 0, most)?;
        *count = (*count).min(value.min(limit.into()) as u8);
        has_any = true;
        cursor.expect(")")?;
        if !cursor.eat("&") {
            cursor.eat(",");
        }
    }
}

fn name_or_number(cursor: &mut Cursor, what: &str, prefix: &str, names: &[(&str, u32)], most: i64) -> Parsed<u32> {
    if cursor.sees_name() { cursor.named(what, prefix, names) } else { cursor.ranged(what, 0, most) }
}

fn hardware_register(cursor: &mut Cursor, target: &Subtarget) -> Parsed<u32> {
    let register = name_or_number(cursor, "a hardware register", "HW_REG_", hardware_registers(target.family()), 63)?;
    let mut field = HardwareField::whole(register);
    if cursor.eat(",") {
        field.first_bit = cursor.ranged("the first bit", 0, 31)?;
        cursor.expect(",")?;
        field.width = cursor.ranged("the width", 1, 32)?;
    }
    Ok(field.pack())
}

fn message(cursor: &mut Cursor, target: &Subtarget) -> Parsed<u32> {
    match target.family() {
        Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 | Family::Gfx103 => {
            message_with_operation(cursor)
        }
        Family::Gfx11 | Family::Gfx12 => name_or_number(cursor, "a message", "MSG_", &GFX11_MESSAGES, 255),
    }
}

fn message_with_operation(cursor: &mut Cursor) -> Parsed<u32> {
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
    while let Some(bit) = cursor.eat_listed("", &INDEXED_OPERANDS) {
        bits |= 1 << bit;
        cursor.eat(",");
    }
    Ok(bits)
}

/// What follows `format:`. A unified format is written as its number.
pub(super) fn buffer_format(cursor: &mut Cursor, target: &Subtarget) -> Parsed<BufferFormat> {
    if target.has(Feature::UnifiedBufferFormats) || !cursor.eat("[") {
        return cursor.ranged("the format", 0, BufferFormat::LAST.into()).map(BufferFormat);
    }
    let mut format = BufferFormat::DEFAULT;
    loop {
        if let Some(layout) = cursor.eat_listed("BUF_DATA_FORMAT_", &DATA_FORMATS) {
            format = BufferFormat::new(layout as u8, format.number_type());
        } else if let Some(number_type) = cursor.eat_listed("BUF_NUM_FORMAT_", &NUMBER_FORMATS) {
            format = BufferFormat::new(format.layout(), number_type as u8);
        } else {
            return Err(cursor.expected("a buffer format"));
        }
        if !cursor.eat(",") {
            cursor.expect("]")?;
            return Ok(format);
        }
    }
}

/// What follows `swizzle(` in the offset of `ds_swizzle_b32`.
pub(super) fn swizzle(cursor: &mut Cursor) -> Parsed<i32> {
    let bits = match cursor.word() {
        "QUAD_PERM" => {
            const WITHIN_QUADS: i32 = 0x8000;
            let mut bits = WITHIN_QUADS;
            for lane in 0..4 {
                bits |= next_argument(cursor, "a lane", 0, 3)? << (2 * lane);
            }
            bits
        }
        "SWAP" => lane_masks(31, 0, group_size(cursor, 1, 16)?),
        "REVERSE" => lane_masks(31, 0, group_size(cursor, 2, 32)? - 1),
        "BROADCAST" => {
            let size = group_size(cursor, 2, 32)?;
            lane_masks(32 - size, next_argument(cursor, "the lane", 0, (size - 1).into())?, 0)
        }
        "BITMASK_PERM" => {
            cursor.expect(",")?;
            let pattern = cursor.string()?;
            if pattern.len() != 5 || !pattern.chars().all(|c| "01pi".contains(c)) {
                return Err("a swizzle's mask is five of 0, 1, p and i".into());
            }
            let mask = |letters: &str| pattern.chars().fold(0, |bits, c| bits << 1 | i32::from(letters.contains(c)));
            lane_masks(mask("pi"), mask("1"), mask("i"))
        }
        other => return Err(format!("unknown swizzle {other:?}")),
    };
    cursor.expect(")")?;
    Ok(bits)
}

/// The swizzle in which each lane reads the lane whose number is its own, with these three masks applied in turn.
fn lane_masks(and: i32, or: i32, xor: i32) -> i32 {
    and | or << 5 | xor << 10
}

fn next_argument(cursor: &mut Cursor, what: &str, least: i64, most: i64) -> Parsed<i32> {
    cursor.expect(",")?;
    cursor.ranged(what, least, most)
}

fn group_size(cursor: &mut Cursor, least: i64, most: i64) -> Parsed<i32> {
    let size = next_argument(cursor, "a group's size", least, most)?;
    if size.count_ones() != 1 {
        return Err(format!("a group's size is {size}, and must be a power of two"));
    }
    Ok(size)
}
