//! Registers and constants, and the modifiers that wrap them.

use super::cursor::{Cursor, Parsed};
use super::field;
use crate::constant::INLINE_FLOATS;
use crate::syntax::{FIRST_READ_ONLY, SOURCE_NAMES, SPECIAL_REGISTERS, TRAP_REGISTERS};
use crate::{Operand, OperandKind, OperandType, Phys, RegFile, Subtarget};
use half::f16;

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
}

impl Written {
    pub fn plain(value: Value) -> Self {
        Self { value, neg: false, abs: false, sext: false }
    }
}

/// `None` if a modifier of the instruction comes next, or nothing.
pub(super) fn operand(cursor: &mut Cursor, target: &Subtarget) -> Parsed<Option<Written>> {
    if let Some(bits) = field::symbolic(cursor, target)? {
        return Ok(Some(Written::plain(Value::Integer(bits.into()))));
    }
    let mut closers = Vec::new();
    let mut opens = |cursor: &mut Cursor, name| cursor.eat_call(name).then(|| closers.push(")")).is_some();
    let sext = opens(cursor, "sext");
    let mut after_sign = *cursor;
    let has_sign = after_sign.eat("-") && (after_sign.sees_name() || after_sign.sees("|"));
    let neg = if has_sign { cursor.eat("-") } else { opens(cursor, "neg") };
    let has_bars = cursor.eat("|");
    let abs = has_bars || opens(cursor, "abs");
    let is_literal = opens(cursor, "lit");
    let value = if let Some(reg) = register(cursor, target)? {
        Value::Register(reg)
    } else if cursor.peek() == "off" {
        cursor.word();
        Value::Off
    } else if cursor.sees_name() || cursor.is_done() {
        return if neg || abs || sext || is_literal {
            Err(cursor.expected("a register or a number"))
        } else {
            Ok(None)
        };
    } else if let Some(float) = cursor.float() {
        Value::Float(float)
    } else if is_literal {
        Value::Literal(cursor.expression()?)
    } else {
        Value::Integer(if has_bars { cursor.primary()? } else { cursor.expression()? })
    };
    if has_bars {
        closers.insert(closers.len() - usize::from(is_literal), "|");
    }
    closers.iter().rev().try_for_each(|closer| cursor.expect(closer))?;
    Ok(Some(Written { value, neg, abs, sext }))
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
        if part.file != whole.file || u16::from(part.first) != whole.end() || whole.len >= 32 {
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
        if u32::from(reg.first) < sgprs {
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
        "ttmp" => (RegFile::Scalar, TRAP_REGISTERS.first, TRAP_REGISTERS.len.into()),
        _ => return Ok(None),
    };
    cursor.word();
    let (first, last): (u8, u8) = if prefix == word {
        cursor.expect("[")?;
        let first = cursor.ranged("a register's number", 0, count - 1)?;
        let most = (i64::from(first) + 31).min(count - 1);
        let last =
            if cursor.eat(":") { cursor.ranged("the last register's number", i64::from(first), most)? } else { first };
        cursor.expect("]")?;
        (first, last)
    } else {
        let number = word[prefix.len()..].parse().ok().filter(|&number| i64::from(number) < count);
        number.map(|number| (number, number)).ok_or_else(|| format!("there is no register {word}"))?
    };
    Ok(Some(Phys { file, first: base + first, len: last - first + 1 }))
}

fn special_register(word: &str) -> Option<Phys> {
    let spells = |name: &str| name == word || name.strip_prefix("src_") == Some(word);
    let source = || SOURCE_NAMES.iter().find(|row| spells(row.0)).map(|row| Phys::sgprs(row.1, 1));
    let named = SPECIAL_REGISTERS.iter().find_map(|&(name, whole)| match word.strip_prefix(name) {
        _ if spells(name) => Some(whole),
        Some("_lo") if whole.len == 2 && whole.first < FIRST_READ_ONLY => Some(whole.dword(0)),
        Some("_hi") if whole.len == 2 && whole.first < FIRST_READ_ONLY => Some(whole.dword(1)),
        _ => None,
    });
    named.or_else(source)
}

impl Value {
    pub fn in_place_of(self, kind: OperandKind) -> Parsed<Operand> {
        use OperandType::*;
        match self {
            Self::Off => Ok(Operand::Off),
            Self::Register(reg) if reg.file == RegFile::Scalar && reg.first >= FIRST_READ_ONLY => {
                Ok(Operand::Phys(Phys { len: kind.dwords.clamp(1, 2), ..reg }))
            }
            Self::Register(reg) => Ok(Operand::Phys(reg)),
            Self::Literal(bits @ 0..=0xffff_ffff) if kind.ty == F64 => Ok(Operand::ImmHigh(bits as u32)),
            Self::Integer(value) | Self::Literal(value) => {
                let is_inline_double =
                    INLINE_FLOATS.iter().any(|row| row.3.map(|high| u64::from(high) << 32) == Some(value as u64));
                let fits = match kind.ty {
                    F64 | B64 | LaneMask if is_inline_double => return Ok(Operand::ImmHigh((value >> 32) as u32)),
                    // The literal of a double is its high half.
                    F64 if (65..=0xffff_ffff).contains(&value) => return Ok(Operand::ImmHigh(value as u32)),
                    F64 => -16..=64,
                    B64 | LaneMask => -16..=0x7fff_ffff,
                    B16 | F16 | Imm16 => -0x8000..=0xffff,
                    _ => -0x8000_0000..=0xffff_ffff,
                };
                let operand = fits.contains(&value).then_some(Operand::Imm(value as u32));
                operand.ok_or_else(|| format!("{value} is not a constant that its operand can hold"))
            }
            Self::Float(value) => {
                let (half, single, double) = (f16::from_f64(value), value as f32, value.to_bits());
                match kind.ty {
                    F16 | PackedF16 | Imm16 if half.is_finite() => Ok(Operand::Imm(half.to_bits().into())),
                    B32 | F32 | PackedF32 | PackedB16 | Imm32 if single.is_finite() => {
                        Ok(Operand::Imm(single.to_bits()))
                    }
                    F64 | B64 if double as u32 == 0 => Ok(Operand::ImmHigh((double >> 32) as u32)),
                    _ => Err(format!("{value:?} is not a constant that its operand can hold")),
                }
            }
        }
    }
}
