//! Inline assembly's operands.

use super::operands::class_for;
use super::{Selector, Words};
use crate::legalize::{AsmCall, AsmInput, AsmRegisters};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{AsmPiece, Inst, Modifiers, Opcode, Operand, Phys, RegClass, RegFile};

impl Selector<'_> {
    fn asm_operand(&mut self, registers: AsmRegisters) -> Operand {
        match registers.fixed {
            Some(first) => self.fixed(Phys { file: registers.file, first, len: registers.dwords }),
            None => self.function.registers.fresh_operand(class_for(registers.file), registers.dwords.into()),
        }
    }

    pub(super) fn inline_asm(&mut self, inst: Value, call: &AsmCall) {
        let mut asm = call.asm.clone();
        let mut named: Vec<Phys> = Vec::new();
        let mut note =
            |it: &AsmRegisters| named.extend(it.fixed.map(|first| Phys { file: it.file, first, len: it.dwords }));
        call.outputs.iter().for_each(|(registers, _)| note(registers));
        call.inputs.iter().for_each(|(input, _)| {
            if let AsmInput::Registers(registers) = input {
                note(registers)
            }
        });
        let mut defs: Vec<Operand> = call.outputs.iter().map(|&(registers, _)| self.asm_operand(registers)).collect();
        for clobber in call.clobbers.iter().flat_map(|&range| (0..range.len).map(move |index| range.dword(index))) {
            let is_output = call.outputs.iter().any(|(it, _)| {
                it.fixed.is_some_and(|first| clobber.overlaps(Phys { file: it.file, first, len: it.dwords }))
            });
            if !is_output {
                asm.early.extend((!named.iter().any(|other| other.overlaps(clobber))).then_some(defs.len()));
                named.push(clobber);
                defs.push(self.fixed(clobber));
            }
        }
        let mut uses = Vec::new();
        for (&(input, _), &arg) in call.inputs.iter().zip(self.body.args(inst)) {
            let registers = match input {
                AsmInput::Registers(registers) => registers,
                AsmInput::Tied(output) => {
                    asm.early.retain(|&early| early != output);
                    asm.ties.push((output, defs.len() + uses.len()));
                    call.outputs[output].0
                }
            };
            let mut words = self.words(arg);
            if registers.file == RegFile::Accum {
                words = words.into_iter().map(|word| self.in_vgprs(&[word])).collect();
            }
            uses.push(self.asm_operand(registers));
            self.copy_all(uses[uses.len() - 1], &words);
        }
        for piece in &mut asm.pieces {
            if let AsmPiece::Operand(index) = piece
                && *index >= call.outputs.len()
            {
                *index += defs.len() - call.outputs.len();
            }
        }
        self.push(Inst::new(Opcode::p_asm, &defs, &uses).with(Modifiers::offset(self.function.asms.len() as i32)));
        self.function.asms.push(asm);
        self.current().needs_lanes = true;
        let outputs: Words = defs[..call.outputs.len()].iter().flat_map(|&def| self.words_of(def)).collect();
        let class = |this: &Self, word| if this.is_in_vgpr(word) { RegClass::Vector } else { RegClass::Scalar };
        let words: Words =
            outputs.into_iter().map(|word| Operand::Virt(self.copied(word, class(self, word)))).collect();
        self.define(inst, &words);
    }
}
