//! Registers and constants, and the modifiers that wrap them.

use super::cursor::{Cursor, Parsed};
use super::field;
use crate::constant::INLINE_FLOATS;
use crate::syntax::{FIRST_READ_ONLY, SOURCE_NAMES, SPECIAL_REGISTERS, value_of};
use crate::{Feature, Operand, OperandKind, OperandType, Phys, RegFile, Subtarget};
use half::f16;

const LONGEST_TUPLE: u8 = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Off,
    Register(Phys),
    Integer(i64),
    /// In `lit()`: the bits of the literal, even where an inline integer has the same spelling.
    Literal(i64),
    Float(f64),
}

/// An operand as it is written, before its place gives it a type.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub value: Value,
    pub neg: bool,
    pub abs: bool,
    pub sext: bool,
    pub half: Option<Half>,
}

/// What `.l` or `.h` after a VGPR names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Low,
    High,
}

impl Written {
    pub fn plain(value: Value) -> Self {
        Self { value, neg: false, abs: false, sext: false, half: None }
    }

    pub fn has_modifiers(self) -> bool {
        self.neg || self.abs || self.sext
    }
}

/// `None` if a modifier of the instruction comes next, or nothing.
pub(super) fn operand(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<Written>> {
    if let Some(bits) = field::symbolic(cursor, target)? {
        return Ok(Some(Written::plain(Value::Integer(bits.into()))));
    }
    let sext = cursor.eat_call("sext");
    let has_neg_call = cursor.eat_call("neg");
    let neg = has_neg_call || eat_negation(cursor);
    let has_bars = cursor.eat("|");
    let has_abs_call = !has_bars && cursor.eat_call("abs");
    let abs = has_bars || has_abs_call;
    let is_literal = cursor.eat_call("lit");

    let mut half = None;
    let value = if let Some((reg, which)) = half_register(cursor.peek()) {
        cursor.word();
        half = Some(which);
        Value::Register(reg)
    } else if let Some(reg) = register(cursor, target)? {
        Value::Register(reg)
    } else if cursor.peek() == "off" {
        cursor.word();
        Value::Off
    } else if cursor.peek() == "null" && !target.has(Feature::ConstantBufferOffsets) {
        cursor.word();
        Value::Integer(0)
    } else if cursor.sees_name() || cursor.is_done() {
        let has_begun = neg || abs || sext || is_literal;
        return if has_begun { Err(cursor.expected("a register or a number")) } else { Ok(None) };
    } else if let Some(float) = cursor.float() {
        Value::Float(float)
    } else if is_literal {
        Value::Literal(cursor.expression()?)
    } else if has_bars {
        // The closing bar would be read as an operator.
        Value::Integer(cursor.primary()?)
    } else {
        Value::Integer(cursor.expression()?)
    };

    let closers = [(is_literal, ")"), (has_abs_call, ")"), (has_bars, "|"), (has_neg_call, ")"), (sext, ")")];
    for (is_open, closer) in closers {
        if is_open {
            cursor.expect(closer)?;
        }
    }
    Ok(Some(Written { value, neg, abs, sext, half }))
}

fn half_register(word: &str) -> Option<(Phys, Half)> {
    let (number, suffix) = word.strip_prefix('v')?.split_once('.')?;
    let half = value_of(&[("l", Half::Low), ("h", Half::High)], suffix)?;
    Some((Phys::vgprs(number.parse().ok()?, 1), half))
}

/// Takes a minus that negates a register. One before a number is part of the number.
fn eat_negation(cursor: &mut Cursor) -> bool {
    let mut after = *cursor;
    let negates = after.eat("-") && (after.sees_name() || after.sees("|"));
    if negates {
        *cursor = after;
    }
    negates
}

/// Also a list of consecutive registers, `[v0, v1]`.
fn register(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<Phys>> {
    if !cursor.eat("[") {
        return named_register(cursor, target);
    }
    let next = |cursor: &mut Cursor| named_register(cursor, target)?.ok_or_else(|| cursor.expected("a register"));
    let mut whole = next(cursor)?;
    while cursor.eat(",") {
        let part = next(cursor)?;
        if part.file != whole.file || u16::from(part.first) != whole.end() || whole.len >= LONGEST_TUPLE {
            return Err("the registers of a list must be consecutive".into());
        }
        whole.len += part.len;
    }
    cursor.expect("]")?;
    Ok(Some(whole))
}

pub(super) fn named_register(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<Phys>> {
    let word = cursor.peek();
    let sgprs = target.register_count(RegFile::Scalar);
    if let Some(reg) = special_register(word) {
        if u32::from(reg.first) < sgprs || !target.has_special_register(reg.first) {
            return Err(format!("{} has no register {word}", target.name()));
        }
        cursor.word();
        return Ok(Some(reg));
    }
    let prefix = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let (file, base, count) = match prefix {
        "v" => (RegFile::Vector, 0, 256),
        "a" | "acc" => (RegFile::Accum, 0, 256),
        "s" => (RegFile::Scalar, 0, sgprs.into()),
        "ttmp" => (RegFile::Scalar, target.trap_registers().first, target.trap_registers().len.into()),
        _ => return Ok(None),
    };
    cursor.word();
    let (first, last) = if prefix == word {
        register_range(cursor, count)?
    } else {
        let number = word[prefix.len()..].parse().ok().filter(|&number| i64::from(number) < count);
        let number = number.ok_or_else(|| format!("there is no register {word}"))?;
        (number, number)
    };
    Ok(Some(Phys { file, first: base + first, len: last - first + 1 }))
}

/// `[2:3]` or `[2]` in a file of `count` registers, as the first and the last.
fn register_range(cursor: &mut Cursor, count: i64) -> Parsed<(u8, u8)> {
    cursor.expect("[")?;
    let first: u8 = cursor.ranged("a register's number", 0, count - 1)?;
    let mut last = first;
    if cursor.eat(":") {
        let end = count.min(i64::from(first) + i64::from(LONGEST_TUPLE));
        last = cursor.ranged("the last register's number", first.into(), end - 1)?;
    }
    cursor.expect("]")?;
    Ok((first, last))
}

/// The prefix `src_` may be left out.
fn special_register(word: &str) -> Option<Phys> {
    let spells = |name: &str| name == word || name.strip_prefix("src_") == Some(word);
    for (name, whole) in SPECIAL_REGISTERS {
        let has_halves = whole.len == 2 && whole.first < FIRST_READ_ONLY;
        match word.strip_prefix(name) {
            _ if spells(name) => return Some(whole),
            Some("_lo") if has_halves => return Some(whole.dword(0)),
            Some("_hi") if has_halves => return Some(whole.dword(1)),
            _ => {}
        }
    }
    SOURCE_NAMES.iter().find(|(name, _)| spells(name)).map(|&(_, number)| Phys::sgprs(number, 1))
}

impl Value {
    /// The operand that it is in a place of this kind.
    pub fn in_place_of(self, kind: OperandKind) -> Parsed<Operand> {
        match self {
            Self::Off => Ok(Operand::Off),
            // A read-only source is as wide as its place.
            Self::Register(reg) if reg.file == RegFile::Scalar && reg.first >= FIRST_READ_ONLY => {
                Ok(Operand::Phys(Phys { len: kind.dwords.clamp(1, 2), ..reg }))
            }
            Self::Register(reg) => Ok(Operand::Phys(reg)),
            Self::Literal(bits @ 0..=0xffff_ffff) if kind.ty == OperandType::F64 => Ok(Operand::ImmHigh(bits as u32)),
            Self::Integer(value) | Self::Literal(value) => {
                integer(value, kind.ty).ok_or_else(|| format!("{value} is not a constant that its operand can hold"))
            }
            Self::Float(value) => {
                float(value, kind.ty).ok_or_else(|| format!("{value:?} is not a constant that its operand can hold"))
            }
        }
    }
}

fn integer(value: i64, ty: OperandType) -> Option<Operand> {
    use OperandType::*;
    let high = (value >> 32) as u32;
    let is_inline_double = value as u32 == 0 && INLINE_FLOATS.iter().any(|float| float.double_high == Some(high));
    let range = match ty {
        F64 | B64 | LaneMask if is_inline_double => return Some(Operand::ImmHigh(high)),
        // The literal of a double is its high half.
        F64 if (65..=0xffff_ffff).contains(&value) => return Some(Operand::ImmHigh(value as u32)),
        F64 => -16..=64,
        B64 | LaneMask => -16..=0x7fff_ffff,
        B16 | F16 | Imm16 => -0x8000..=0xffff,
        _ => -0x8000_0000..=0xffff_ffff,
    };
    range.contains(&value).then_some(Operand::Imm(value as u32))
}

fn float(value: f64, ty: OperandType) -> Option<Operand> {
    use OperandType::*;
    match ty {
        F16 | PackedF16 | Imm16 => {
            let half = f16::from_f64(value);
            half.is_finite().then_some(Operand::Imm(half.to_bits().into()))
        }
        B32 | F32 | PackedF32 | PackedB16 | Imm32 => {
            let single = value as f32;
            single.is_finite().then_some(Operand::Imm(single.to_bits()))
        }
        F64 | B64 => {
            let bits = value.to_bits();
            (bits as u32 == 0).then_some(Operand::ImmHigh((bits >> 32) as u32))
        }
        _ => None,
    }
}
