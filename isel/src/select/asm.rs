//! Inline assembly's operands.

use super::copies::class_for;
use super::{Selector, Words};
use crate::legal::{AsmCall, AsmInput, AsmRegisters, Value};
use gcnc_machine::{AsmPiece, Borrowed, InlineAsm, Operand, Phys, RegClass, RegFile, Tie};
use std::ops::Range;

/// A `p_asm` in the making. Its results all come before its inputs.
struct Statement {
    asm: InlineAsm,
    operands: Vec<Operand>,
    /// The frame's registers, and exec.
    reserved: Vec<Phys>,
    /// For each output, and then each input.
    places: Vec<Place>,
}

struct Place {
    /// Among the operands.
    positions: Range<usize>,
    /// What stands for it in the text.
    name: AsmPiece,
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
    pub fn inline_asm(&mut self, inst: Value, call: &AsmCall) {
        let mut reserved = self.function.frame_registers();
        reserved.push(Phys::EXEC);
        let mut statement = Statement { asm: call.asm.clone(), operands: Vec::new(), reserved, places: Vec::new() };
        let named_outputs: Vec<Phys> = call.outputs.iter().filter_map(|output| output.registers.named()).collect();
        let named_inputs: Vec<Phys> =
            call.inputs.iter().filter_map(|&input| call.registers_of(input).named()).collect();
        let named = named_outputs.iter().chain(&named_inputs).chain(&call.clobbers);

        self.borrow_reserved(&mut statement, named.copied(), &call.clobbered_state);
        let first_output = statement.operands.len();
        self.add_outputs(&mut statement, call);
        let first_clobber = statement.operands.len();
        self.add_clobbers(&mut statement, call, named_outputs, &named_inputs);
        let first_input = statement.operands.len();
        self.add_inputs(&mut statement, call, self.body.args(inst));

        let Statement { mut asm, operands, places, .. } = statement;
        for piece in &mut asm.pieces {
            if let AsmPiece::Operand(index) = *piece {
                *piece = places[index].name.clone();
            }
        }
        let (defs, uses) = operands.split_at(first_input);
        let machine = self.function.add_asm(asm, defs, uses);
        self.push(machine);
        self.needs_lanes();
        self.copy_outputs(inst, &defs[first_output..first_clobber]);
    }

    fn add_outputs(&mut self, statement: &mut Statement, call: &AsmCall) {
        for (index, output) in call.outputs.iter().enumerate() {
            let place = self.asm_operand(statement, output.registers, |borrowed| &mut borrowed.output);
            let is_tied = call.inputs.iter().any(|&input| matches!(input, AsmInput::Tied(tied) if tied == index));
            if output.is_early && !is_tied {
                statement.asm.early.extend(place.positions.clone());
            }
            statement.places.push(place);
        }
    }

    /// A result for each clobbered dword that is not `written` already.
    fn add_clobbers(&mut self, statement: &mut Statement, call: &AsmCall, mut written: Vec<Phys>, read: &[Phys]) {
        for clobber in call.clobbers.iter().copied().flat_map(dwords) {
            let is_among = |registers: &[Phys]| registers.iter().any(|other| other.overlaps(clobber));
            if statement.is_reserved(clobber) || is_among(&written) {
                continue;
            }
            let position = statement.push(self.fixed(clobber));
            if !is_among(read) {
                statement.asm.early.push(position);
            }
            written.push(clobber);
        }
    }

    fn add_inputs(&mut self, statement: &mut Statement, call: &AsmCall, args: &[Value]) {
        for (&input, &arg) in call.inputs.iter().zip(args) {
            let registers = call.registers_of(input);
            let mut words = self.words(arg);
            // An AGPR can be filled only from a VGPR.
            if registers.file == RegFile::Accum {
                words = self.each_in_vgpr(&words);
            }
            let place = self.asm_operand(statement, registers, |borrowed| &mut borrowed.input);
            if let (AsmInput::Tied(output), &AsmPiece::Operand(position)) = (input, &place.name) {
                statement.asm.ties.push(Tie { result: statement.places[output].positions.start, input: position });
            }
            let shares = words.chunks(words.len() / place.positions.len());
            for (position, share) in place.positions.clone().zip(shares) {
                self.copy_all(statement.operands[position], share);
            }
            statement.places.push(place);
        }
    }

    /// Out of the registers that the constraints have asked for, into ordinary ones.
    fn copy_outputs(&mut self, inst: Value, outputs: &[Operand]) {
        let mut words = Words::new();
        for &output in outputs {
            for word in self.words_of(output) {
                let class = if self.is_in_vgpr(word) { RegClass::Vector } else { RegClass::Scalar };
                words.push(Operand::Virt(self.copied(word, class)));
            }
        }
        self.define(inst, &words);
    }

    /// The frame's registers are kept in lanes, since assembly that names them may well name all the other SGPRs.
    fn borrow_reserved(&mut self, statement: &mut Statement, named: impl Iterator<Item = Phys>, state: &[Phys]) {
        let of_frame = named.flat_map(dwords).filter(|&register| statement.is_reserved(register));
        let class =
            |register: Phys| if register.overlaps(Phys::EXEC) { RegClass::Scalar } else { RegClass::ScalarSlot };
        let mut wanted: Vec<_> = of_frame.map(|register| (register, class(register))).collect();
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
    ) -> Place {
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
        Place { positions: start..statement.operands.len(), name }
    }
}
