//! Operands as text. Unlike in assembly, their spelling does not depend on the opcode or the processor.

use crate::{AsmId, Block, Operand, Phys, RegClass, RegFile, Registers, SymbolId, VReg, VRegData};
use cranelift_entity::{EntityRef, EntitySet};
use std::fmt;

const CLASSES: [(&str, RegClass); 6] = [
    ("s", RegClass::Scalar),
    ("v", RegClass::Vector),
    ("a", RegClass::Accum),
    ("w", RegClass::WholeWave),
    ("sslot", RegClass::ScalarSlot),
    ("vslot", RegClass::VectorSlot),
];

const FILES: [(&str, RegFile); 3] = [("s", RegFile::Scalar), ("v", RegFile::Vector), ("a", RegFile::Accum)];

const NAMED_REGISTERS: [(&str, Phys); 7] = [
    ("vcc", Phys::VCC),
    ("vcc_lo", Phys::VCC.dword(0)),
    ("vcc_hi", Phys::VCC.dword(1)),
    ("m0", Phys::M0),
    ("exec", Phys::EXEC),
    ("exec_lo", Phys::EXEC.dword(0)),
    ("exec_hi", Phys::EXEC.dword(1)),
];

/// Keeps a stray digit from asking for gigabytes.
const MAX_VREGS: usize = 1 << 24;
const MAX_TUPLE_DWORDS: usize = 63;

/// What a register is taken to be if the text never names it.
pub const UNNAMED: VRegData = VRegData { class: RegClass::Scalar, fixed: None };

fn name_of<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> Option<&'static str> {
    table.iter().find(|(_, value)| *value == wanted).map(|&(name, _)| name)
}

fn named<T: Copy>(table: &[(&str, T)], wanted: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

impl fmt::Display for Phys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = name_of(&FILES, self.file).expect("each file has a letter");
        match name_of(&NAMED_REGISTERS, *self) {
            Some(name) => f.write_str(name),
            None if self.len == 1 => write!(f, "{file}{}", self.first),
            None => write!(f, "{file}[{}:{}]", self.first, self.end() - 1),
        }
    }
}

impl From<Phys> for String {
    fn from(register: Phys) -> Self {
        register.to_string()
    }
}

impl TryFrom<String> for Phys {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse_physical(&text).ok_or_else(|| format!("{text:?} is not a register"))
    }
}

fn parse_physical(text: &str) -> Option<Phys> {
    if let Some(register) = named(&NAMED_REGISTERS, text) {
        return Some(register);
    }
    let (letter, numbers) = text.split_at_checked(1)?;
    let (first, last) = match numbers.strip_prefix('[') {
        Some(range) => range.strip_suffix(']')?.split_once(':')?,
        None => (numbers, numbers),
    };
    let first: u8 = first.parse().ok()?;
    let len = last.parse::<u8>().ok()?.checked_sub(first)?.checked_add(1)?;
    Some(Phys { file: named(&FILES, letter)?, first, len })
}

impl Registers {
    /// `%v7` is register 7, of the vector class. `%v7@0` must be in `v0`.
    pub fn name(&self, vreg: VReg) -> impl fmt::Display {
        let VRegData { class, fixed } = self.vregs[vreg];
        fmt::from_fn(move |f| {
            write!(f, "%{}{}", name_of(&CLASSES, class).expect("each class has a name"), vreg.index())?;
            fixed.map_or(Ok(()), |number| write!(f, "@{number}"))
        })
    }
}

pub fn print(operand: Operand, registers: &Registers) -> String {
    /// Larger numbers are more often masks or floats than counts.
    const DECIMAL: std::ops::RangeInclusive<i32> = -4096..=4096;
    match operand {
        Operand::Off => "off".into(),
        Operand::Virt(vreg) => registers.name(vreg).to_string(),
        Operand::Tuple(_) => {
            let names: Vec<_> =
                registers.parts(&operand).iter().map(|&part| registers.name(part).to_string()).collect();
            format!("[{}]", names.join(" "))
        }
        Operand::Phys(register) => register.to_string(),
        Operand::Imm(bits) if DECIMAL.contains(&bits.cast_signed()) => bits.cast_signed().to_string(),
        Operand::Imm(bits) => format!("{bits:#x}"),
        Operand::ImmHigh(bits) => format!("high({bits:#x})"),
        Operand::Block(block) => block.to_string(),
        Operand::Symbol(symbol) => symbol.to_string(),
        Operand::Asm(asm) => asm.to_string(),
    }
}

/// Reads operands, and learns the virtual registers from their names.
pub struct OperandReader {
    pub registers: Registers,
    named: EntitySet<VReg>,
    block_count: usize,
}

impl OperandReader {
    pub fn new(block_count: usize) -> Self {
        Self { registers: Registers::default(), named: EntitySet::new(), block_count }
    }

    /// Operands with commas between them.
    pub fn list(&mut self, text: &str) -> Result<Vec<Operand>, String> {
        if text.trim().is_empty() { Ok(Vec::new()) } else { text.split(',').map(|part| self.operand(part)).collect() }
    }

    pub fn operand(&mut self, text: &str) -> Result<Operand, String> {
        let text = text.trim();
        if text.starts_with('%') {
            self.vreg(text).map(Operand::Virt)
        } else if let Some(names) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            self.tuple(names)
        } else if text.starts_with("bb") {
            self.block(text).map(Operand::Block)
        } else {
            parse_plain(text).ok_or_else(|| format!("{text:?} is not an operand"))
        }
    }

    pub fn block(&self, text: &str) -> Result<Block, String> {
        let index = text.strip_prefix("bb").and_then(|number| number.parse().ok());
        index.filter(|&index| index < self.block_count).map(Block::new).ok_or_else(|| format!("{text:?} is no block"))
    }

    fn tuple(&mut self, names: &str) -> Result<Operand, String> {
        let parts = names.split_whitespace().map(|name| self.vreg(name)).collect::<Result<Vec<_>, _>>()?;
        if !(2..=MAX_TUPLE_DWORDS).contains(&parts.len()) {
            return Err(format!("a tuple has from 2 to {MAX_TUPLE_DWORDS} registers"));
        }
        Ok(self.registers.operand(&parts))
    }

    pub fn vreg(&mut self, text: &str) -> Result<VReg, String> {
        let (index, data) = parse_vreg(text).ok_or_else(|| format!("{text:?} is not a register such as %v7"))?;
        if index >= MAX_VREGS {
            return Err(format!("a register's number must be below {MAX_VREGS}"));
        }
        while self.registers.vregs.len() <= index {
            self.registers.vregs.push(UNNAMED);
        }
        let vreg = VReg::new(index);
        if !self.named.insert(vreg) && self.registers.vregs[vreg] != data {
            return Err(format!("{text} has been called {} before", self.registers.name(vreg)));
        }
        self.registers.vregs[vreg] = data;
        Ok(vreg)
    }
}

fn parse_vreg(text: &str) -> Option<(usize, VRegData)> {
    let (name, fixed) = match text.split_once('@') {
        Some((name, number)) => (name, Some(number.parse().ok()?)),
        None => (text, None),
    };
    let (class, index) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    Some((index.parse().ok()?, VRegData { class: named(&CLASSES, class.strip_prefix('%')?)?, fixed }))
}

/// An operand that means the same in every function.
fn parse_plain(text: &str) -> Option<Operand> {
    if text == "off" {
        Some(Operand::Off)
    } else if let Some(number) = text.strip_prefix("symbol") {
        parse_id::<SymbolId>(number).map(Operand::Symbol)
    } else if let Some(number) = text.strip_prefix("asm") {
        parse_id::<AsmId>(number).map(Operand::Asm)
    } else if let Some(number) = text.strip_prefix("high(") {
        parse_bits(number.strip_suffix(')')?).map(Operand::ImmHigh)
    } else {
        parse_physical(text).map(Operand::Phys).or_else(|| parse_bits(text).map(Operand::Imm))
    }
}

fn parse_id<Id: EntityRef>(digits: &str) -> Option<Id> {
    digits.parse().ok().filter(|&index| index < u32::MAX as usize).map(Id::new)
}

fn parse_bits(text: &str) -> Option<u32> {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => text.parse().ok().map(i32::cast_unsigned),
    }
}
