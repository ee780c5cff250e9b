//! The constraint `r`, which allows either file. It gets SGPRs, unless its value is divergent or a line of the text
//! does not assemble with them.

use super::text;
use crate::legal::{AsmCall, AsmInput, AsmRegisters};
use gcnc_machine::{AsmPiece, InlineAsm, Phys, RegFile, Subtarget};

/// No instruction has more operands. Every choice among them is tried.
const MOST_OPERANDS: usize = 6;
/// No tuple needs more alignment.
const TUPLE_ALIGNMENT: u8 = 4;

impl AsmCall {
    /// `is_divergent` has an entry for each input.
    pub fn choose_files(&mut self, is_divergent: &[bool], target: &Subtarget) {
        let operands = 0..self.outputs.len() + self.inputs.len();
        if !operands.into_iter().any(|operand| self.registers(self.owner(operand)).may_be_vector) {
            return;
        }
        for (input, &is_divergent) in is_divergent.iter().enumerate() {
            if is_divergent {
                self.allow_vector(self.owner(self.outputs.len() + input));
            }
        }
        for line in text::lines(&self.asm.pieces) {
            for operand in self.vectors_needed(&line, target) {
                self.allow_vector(operand);
            }
        }
    }

    /// The operand whose registers `operand` is in: itself, or the output that it is tied to.
    fn owner(&self, operand: usize) -> usize {
        match operand.checked_sub(self.outputs.len()).map(|input| self.inputs[input]) {
            Some(AsmInput::Tied(output)) => output,
            _ => operand,
        }
    }

    fn registers(&self, operand: usize) -> AsmRegisters {
        match operand.checked_sub(self.outputs.len()) {
            Some(input) => self.registers_of(self.inputs[input]),
            None => self.outputs[operand].registers,
        }
    }

    /// Moves an operand that is not tied to VGPRs, if its constraint allows them.
    fn allow_vector(&mut self, operand: usize) {
        let old = self.registers(operand);
        if !old.may_be_vector {
            return;
        }
        let new = AsmRegisters { file: RegFile::Vector, may_be_vector: false, ..old };
        match operand.checked_sub(self.outputs.len()) {
            Some(input) => self.inputs[input] = AsmInput::Registers(new),
            None => self.outputs[operand].registers = new,
        }
    }

    /// The fewest operands that must move to VGPRs for a line to assemble. If no choice helps there are none, and the
    /// line is refused once its operands have their registers.
    fn vectors_needed(&self, line: &[AsmPiece], target: &Subtarget) -> Vec<usize> {
        let mut operands = Vec::new();
        for piece in line {
            if let &AsmPiece::Operand(operand) = piece
                && operands.len() < MOST_OPERANDS
                && !operands.contains(&self.owner(operand))
            {
                operands.push(self.owner(operand));
            }
        }
        let open: Vec<usize> = operands.iter().copied().filter(|&it| self.registers(it).may_be_vector).collect();
        if open.is_empty() {
            return open;
        }
        let subset = |bits: u32| (0..open.len()).filter(|at| bits >> at & 1 != 0).map(|at| open[at]).collect();
        let mut choices: Vec<Vec<usize>> = (0..1 << open.len()).map(subset).collect();
        choices.sort_by_key(Vec::len);
        choices.into_iter().find(|vectors| self.assembles(line, &operands, vectors, target)).unwrap_or_default()
    }

    /// Tries a line with made-up registers for its `operands`, and with `vectors` in VGPRs.
    fn assembles(&self, line: &[AsmPiece], operands: &[usize], vectors: &[usize], target: &Subtarget) -> bool {
        let mut made_up = Vec::new();
        let mut first = 0;
        for operand in operands {
            let registers = self.registers(*operand);
            let file = if vectors.contains(operand) { RegFile::Vector } else { registers.file };
            made_up.push(registers.named().unwrap_or(Phys { file, first, len: registers.dwords }));
            first += registers.dwords.next_multiple_of(TUPLE_ALIGNMENT);
        }
        let fill_in = |piece: &AsmPiece| match *piece {
            AsmPiece::Operand(operand) => {
                let position = operands.iter().position(|&known| known == self.owner(operand))?;
                Some(AsmPiece::Register(made_up[position]))
            }
            _ => Some(piece.clone()),
        };
        let pieces = line.iter().filter_map(fill_in).collect();
        InlineAsm { pieces, ..InlineAsm::default() }.instantiate(&[], target).is_ok()
    }
}
