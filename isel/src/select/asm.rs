//! Inline assembly's operands.

use super::operands::class_for;
use super::{Selector, Words};
use crate::legalize::{AsmCall, AsmInput, AsmRegisters};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{AsmPiece, Borrowed, InlineAsm, Operand, Phys, RegClass, RegFile, Tie};
use std::ops::Range;

/// A `p_asm` in the making. Its results all come before its inputs.
struct Statement {
    asm: InlineAsm,
    operands: Vec<Operand>,
    reserved: Vec<Phys>,
}

impl Statement {
    fn push(&mut self, operand: Operand) -> usize {
        self.operands.push(operand);
        self.operands.len() - 1
    }

    fn is_reserved(&self, registers: Phys) -> bool {
        self.reserved.iter().any(|other| other.overlaps(registers))
    }

    fn borrowed(&mut self, register: Phys) -> Option<&mut Borrowed> {
        self.asm.borrowed.iter_mut().find(|borrowed| borrowed.register == register)
    }
}

fn dwords(range: Phys) -> impl Iterator<Item = Phys> {
    (0..range.len).map(move |index| range.dword(index))
}

impl Selector<'_> {
    pub(super) fn inline_asm(&mut self, inst: Value, call: &AsmCall) {
        let asm = call.asm.clone();
        let mut statement = Statement { asm, operands: Vec::new(), reserved: self.function.frame_registers() };
        let named_outputs: Vec<Phys> = call.outputs.iter().filter_map(|output| output.registers.named()).collect();
        let named_inputs: Vec<Phys> =
            call.inputs.iter().filter_map(|&input| call.registers_of(input).named()).collect();
        let named = named_outputs.iter().chain(&named_inputs).chain(&call.clobbers);
        self.borrow_reserved(&mut statement, named.copied(), &call.clobbered_state);

        // For each output and then each input: its operands, and what the text calls it.
        let mut places: Vec<(Range<usize>, AsmPiece)> = Vec::new();
        for (index, output) in call.outputs.iter().enumerate() {
            let (positions, name) = self.asm_operand(&mut statement, output.registers, |borrowed| &mut borrowed.output);
            let is_tied = call.inputs.iter().any(|&input| matches!(input, AsmInput::Tied(tied) if tied == index));
            if output.is_early && !is_tied {
                statement.asm.early.extend(positions.clone());
            }
            places.push((positions, name));
        }
        let outputs = statement.asm.borrowed.len()..statement.operands.len();
        let mut written = named_outputs;
        for clobber in call.clobbers.iter().copied().flat_map(dwords) {
            if !statement.is_reserved(clobber) && !written.iter().any(|other| other.overlaps(clobber)) {
                let position = statement.push(self.fixed(clobber));
                statement.asm.early.extend((!named_inputs.iter().any(|it| it.overlaps(clobber))).then_some(position));
                written.push(clobber);
            }
        }
        let results = statement.operands.len();
        for (&input, &arg) in call.inputs.iter().zip(self.body.args(inst)) {
            let (registers, mut words) = (call.registers_of(input), self.words(arg));
            if registers.file == RegFile::Accum {
                words = words.into_iter().map(|word| self.in_vgprs(&[word])).collect();
            }
            let (positions, name) = self.asm_operand(&mut statement, registers, |borrowed| &mut borrowed.input);
            if let (AsmInput::Tied(output), AsmPiece::Operand(position)) = (input, &name) {
                statement.asm.ties.push(Tie { result: places[output].0.start, input: *position });
            }
            for (position, words) in positions.clone().zip(words.chunks(words.len() / positions.len())) {
                self.copy_all(statement.operands[position], words);
            }
            places.push((positions, name));
        }

        let Statement { mut asm, operands, .. } = statement;
        for piece in &mut asm.pieces {
            if let AsmPiece::Operand(index) = *piece {
                *piece = places[index].1.clone();
            }
        }
        let (defs, uses) = operands.split_at(results);
        let statement = self.function.add_asm(asm, defs, uses);
        self.push(statement);
        self.current().needs_lanes = true;
        let outputs: Words = defs[outputs].iter().flat_map(|&def| self.words_of(def)).collect();
        let class = |this: &Self, word| if this.is_in_vgpr(word) { RegClass::Vector } else { RegClass::Scalar };
        let words: Words =
            outputs.into_iter().map(|word| Operand::Virt(self.copied(word, class(self, word)))).collect();
        self.define(inst, &words);
    }

    /// The frame's registers are kept in lanes, since assembly that names them may well name all the other SGPRs.
    fn borrow_reserved(&mut self, statement: &mut Statement, named: impl Iterator<Item = Phys>, state: &[Phys]) {
        let of_frame = named.flat_map(dwords).filter(|&register| statement.is_reserved(register));
        let mut wanted: Vec<_> = of_frame.map(|register| (register, RegClass::ScalarSlot)).collect();
        wanted.extend(state.iter().copied().flat_map(dwords).map(|register| (register, RegClass::Scalar)));
        for (register, class) in wanted {
            if statement.borrowed(register).is_none() {
                let kept_in = statement.push(self.function.registers.fresh_operand(class, 1));
                statement.asm.early.push(kept_in);
                statement.asm.borrowed.push(Borrowed { register, kept_in, input: None, output: None });
            }
        }
    }

    /// It is one operand, or one for each dword where some are reserved and others stand in for them.
    fn asm_operand(
        &mut self,
        statement: &mut Statement,
        registers: AsmRegisters,
        stand_in: fn(&mut Borrowed) -> &mut Option<usize>,
    ) -> (Range<usize>, AsmPiece) {
        let start = statement.operands.len();
        let name = match registers.named() {
            Some(named) if statement.is_reserved(named) => {
                for register in dwords(named) {
                    let position = statement.operands.len();
                    let operand = match statement.borrowed(register) {
                        Some(borrowed) => {
                            *stand_in(borrowed) = Some(position);
                            self.function.registers.fresh_operand(RegClass::Scalar, 1)
                        }
                        None => self.fixed(register),
                    };
                    statement.push(operand);
                }
                AsmPiece::Register(named)
            }
            Some(named) => AsmPiece::Operand(statement.push(self.fixed(named))),
            None => {
                let operand = self.function.registers.fresh_operand(class_for(registers.file), registers.dwords.into());
                AsmPiece::Operand(statement.push(operand))
            }
        };
        (start..statement.operands.len(), name)
    }
}
