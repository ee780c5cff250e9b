//! What one constraint of inline assembly asks for.

use super::text::Named;
use crate::legal::AsmRegisters;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Type};
use gcnc_machine::{Feature, Phys, RegFile};
use std::ops::RangeInclusive;

/// The widest tuple of registers.
const MAX_DWORDS: u32 = 32;
/// The letters that allow an immediate.
const IMMEDIATES: [char; 8] = ['i', 'n', 'X', 'I', 'J', 'A', 'B', 'C'];
/// The integers that are written in decimal, as `llc` writes its inline constants.
const SMALL_INTEGERS: RangeInclusive<i64> = -16..=64;

/// Whether every output is sure to be in SGPRs.
pub fn has_only_scalar_outputs(constraints: &str) -> bool {
    let mut outputs = constraints.split(',').filter_map(|constraint| constraint.strip_prefix('='));
    outputs.all(|output| {
        let output = output.trim_start_matches('&');
        output == "s"
            || part_of_exec(output).is_some()
            || braced_register(output).is_some_and(|register| register.file == RegFile::Scalar)
    })
}

/// `{v7}` and the like.
fn braced_register(constraint: &str) -> Option<Phys> {
    named_register(constraint.trim_start_matches('$').strip_prefix('{')?.strip_suffix('}')?)
}

/// `{exec}` or one of its halves.
fn part_of_exec(constraint: &str) -> Option<Phys> {
    match constraint.to_ascii_lowercase().as_str() {
        "{exec}" => Some(Phys::EXEC),
        "{exec_lo}" => Some(Phys::EXEC.dword(0)),
        "{exec_hi}" => Some(Phys::EXEC.dword(1)),
        _ => None,
    }
}

/// `v7`, `s[4:5]`, `vcc` and the like.
fn named_register(name: &str) -> Option<Phys> {
    match name.to_ascii_lowercase().as_str() {
        "vcc" => return Some(Phys::VCC),
        "vcc_lo" => return Some(Phys::VCC.dword(0)),
        "vcc_hi" => return Some(Phys::VCC.dword(1)),
        "m0" => return Some(Phys::M0),
        _ => {}
    }
    let (letter, numbers) = name.split_at_checked(1)?;
    let range = numbers.strip_prefix('[').and_then(|range| range.strip_suffix(']')).unwrap_or(numbers);
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let first: u8 = first.parse().ok()?;
    let last: u8 = last.parse().ok()?;
    Some(Phys { file: file_of(letter)?, first, len: last.checked_sub(first)?.checked_add(1)? })
}

fn file_of(letter: &str) -> Option<RegFile> {
    match letter {
        "s" | "r" | "X" => Some(RegFile::Scalar),
        "v" | "VA" | "^VA" => Some(RegFile::Vector),
        "a" => Some(RegFile::Accum),
        _ => None,
    }
}

/// Of the first alternative that names one.
fn first_file(constraint: &str) -> Option<RegFile> {
    constraint.split('|').find_map(file_of).or_else(|| file_of(constraint.get(..1)?))
}

impl Legalizer<'_> {
    pub fn asm_registers(&self, constraint: &str, ty: Type) -> Result<AsmRegisters> {
        let unsupported =
            || self.error(format!("the constraint {constraint:?} is not supported for {}", self.types.display(ty)));
        if let Some(part) = part_of_exec(constraint) {
            return if ty.bits() == 32 * u32::from(part.len) { Ok(AsmRegisters::at(part)) } else { Err(unsupported()) };
        }
        let named = braced_register(constraint);
        let file = named.map(|register| register.file).or_else(|| first_file(constraint)).ok_or_else(unsupported)?;
        if file == RegFile::Accum && !self.has(Feature::Mfma) {
            return self.refuse(format!("{} has no AGPRs", self.target.name()));
        }
        let is_mask = ty == Type::I1 && file == RegFile::Scalar;
        let dwords = if is_mask { self.target.mask_dwords() as u32 } else { ty.bits().div_ceil(32) };
        // One register stands for the tuple that starts there.
        let named = named.map(|first| {
            if first.len == 1 && (file != RegFile::Scalar || first.first < Phys::VCC.first) {
                Phys { len: dwords as u8, ..first }
            } else {
                first
            }
        });
        let fits = |register: Phys| u32::from(register.len) == dwords && self.exists(register);
        if !(1..=MAX_DWORDS).contains(&dwords) || !named.is_none_or(fits) {
            return Err(unsupported());
        }
        Ok(AsmRegisters {
            file,
            dwords: dwords as u8,
            fixed: named.map(|register| register.first),
            may_be_vector: file == RegFile::Scalar
                && named.is_none()
                && !is_mask
                && constraint.contains(['r', 'v', 'X']),
        })
    }

    /// A constant argument, if its constraint lets it be an immediate.
    pub fn asm_immediate(&self, constraint: &str, arg: Source) -> Option<Named> {
        if constraint.starts_with('{') || constraint.ends_with("VA") || !constraint.contains(IMMEDIATES) {
            return None;
        }
        // A pair of equal halves is written as one of them.
        let arg = match (self.source[arg].op, self.source.args(arg)) {
            (ir::Op::Compose, &[low, high]) if low == high && self.source[arg].ty.bits() == 32 => low,
            _ => arg,
        };
        let value = self.source.signed(arg)?;
        let bits = self.source.unsigned(arg)?;
        let text = if SMALL_INTEGERS.contains(&value) { value.to_string() } else { format!("{bits:#x}") };
        Some(Named::Immediate { value, text })
    }

    pub fn clobbered_register(&self, name: &str) -> Option<Phys> {
        named_register(name).filter(|&register| self.exists(register))
    }

    /// Exec or the base of flat scratch. Half of one counts as the whole.
    pub fn state_register(&self, name: &str) -> Option<Phys> {
        let has_flat_pair = self.target.has_flat_addresses()
            && !self.has(Feature::ArchitectedFlatScratch)
            && !self.has(Feature::FlatScratchRegister);
        match name.to_ascii_lowercase().trim_end_matches("_lo").trim_end_matches("_hi") {
            "exec" => self.target.exec().phys(),
            "flat_scratch" if has_flat_pair => Some(Phys::FLAT_SCRATCH),
            _ => None,
        }
    }

    fn exists(&self, register: Phys) -> bool {
        register.overlaps(Phys::VCC)
            || register == Phys::M0
            || u32::from(register.end()) <= self.target.register_count(register.file)
    }
}
