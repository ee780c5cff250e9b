//! Inline assembly, which is parsed once its operands have registers.

use crate::{Inst, Operand, Phys, RegFile, Subtarget, parse_asm};

/// The text of a `p_asm`.
#[derive(Clone, Debug, Default)]
pub struct InlineAsm {
    pub pieces: Vec<AsmPiece>,
    /// The results that are written before all inputs have been read.
    pub early: Vec<usize>,
    pub ties: Vec<Tie>,
    pub borrowed: Vec<Borrowed>,
    /// Where the source has it, as a byte offset.
    pub origin: Option<usize>,
}

/// A result that shares its registers with an input. Both are indices into the instruction's operands.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub result: usize,
    pub input: usize,
}

/// A reserved SGPR that the assembly names, with indices into the instruction's operands. It is lent for just that
/// one instruction, as spill code may need it anywhere else.
#[derive(Clone, Copy, Debug)]
pub struct Borrowed {
    pub register: Phys,
    /// The result that holds the register's own value meanwhile.
    pub kept_in: usize,
    pub input: Option<usize>,
    pub output: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum AsmPiece {
    Text(String),
    Register(Phys),
    /// An index into the instruction's operands.
    Operand(usize),
}

impl InlineAsm {
    pub fn instantiate(&self, operands: &[Operand], target: &Subtarget) -> Result<Vec<Inst>, String> {
        let mut text = String::new();
        for piece in &self.pieces {
            match piece {
                AsmPiece::Text(literal) => text += literal,
                AsmPiece::Register(register) => text += &name(*register),
                AsmPiece::Operand(index) => text += &name(operands[*index].phys().expect("operands have registers")),
            }
        }
        parse_asm(&text, target)
            .map_err(|error| format!("line {} of this inline assembly: {}", error.line, error.message))
    }
}

fn name(register: Phys) -> String {
    let special =
        [(Phys::VCC, "vcc"), (Phys::VCC.dword(0), "vcc_lo"), (Phys::VCC.dword(1), "vcc_hi"), (Phys::M0, "m0")];
    if let Some((_, name)) = special.iter().find(|row| row.0 == register) {
        return (*name).into();
    }
    let letter = match register.file {
        RegFile::Scalar => 's',
        RegFile::Vector => 'v',
        RegFile::Accum => 'a',
    };
    format!("{letter}[{}:{}]", register.first, register.end() - 1)
}
