//! Inline assembly, which is parsed once its operands have registers.

use crate::parse::parse_with_symbols;
use crate::{Inst, Operand, Phys, Subtarget, SymbolId};
use serde::{Deserialize, Serialize};

/// The text of a `p_asm`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InlineAsm {
    pub pieces: Vec<AsmPiece>,
    /// The results that are written before all inputs have been read.
    pub early: Vec<usize>,
    pub ties: Vec<Tie>,
    pub borrowed: Vec<Borrowed>,
    /// The names that the text gives to symbols of the module.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<(String, SymbolId)>,
    /// Where the source has it, as a byte offset.
    pub origin: Option<usize>,
}

/// A result that shares its registers with an input. Both are indices into the instruction's operands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tie {
    pub result: usize,
    pub input: usize,
}

/// A reserved SGPR that the assembly names, with indices into the instruction's operands. It is lent for just that
/// one instruction, as spill code may need it anywhere else.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Borrowed {
    pub register: Phys,
    /// The result that holds the register's own value meanwhile.
    pub kept_in: usize,
    pub input: Option<usize>,
    pub output: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AsmPiece {
    Text(String),
    Register(Phys),
    /// An index into the instruction's operands.
    Operand(usize),
}

impl InlineAsm {
    /// Whether it may come to more instructions than it has lines.
    pub fn may_repeat(&self) -> bool {
        let repeats = |text: &str| [".rep", ".irp"].iter().any(|word| text.to_ascii_lowercase().contains(word));
        self.pieces.iter().any(|piece| matches!(piece, AsmPiece::Text(text) if repeats(text)))
    }

    /// The instructions, with the `p_label`s that [`parse_asm`](crate::parse_asm) gives them.
    pub fn instantiate(&self, operands: &[Operand], target: &Subtarget) -> Result<Vec<Inst>, String> {
        let mut text = String::new();
        for piece in &self.pieces {
            match piece {
                AsmPiece::Text(literal) => text += literal,
                AsmPiece::Register(register) => text += &register.to_string(),
                AsmPiece::Operand(index) => {
                    text += &operands[*index].phys().expect("operands have registers").to_string()
                }
            }
        }
        parse_with_symbols(&text, &self.symbols, target)
            .map_err(|error| format!("line {} of this inline assembly: {}", error.line, error.message))
    }
}
