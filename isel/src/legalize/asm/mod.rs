//! Inline assembly: from its constraints and its text to one `Op::Asm`.

mod constraint;
mod either_file;
mod symbols;
mod text;

pub use constraint::has_only_scalar_outputs;

use super::{Legalizer, Source};
use crate::legal::{AsmCall, AsmInput, AsmOutput, Op, Ty, Value, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Type};
use gcnc_machine::RegFile;
use text::Named;

impl Legalizer<'_> {
    pub fn inline_asm(&self, inst: Source, source: &ir::InlineAsm) -> Result<Values> {
        let (mut call, args) = self.read_constraints(inst, source)?;
        let mut is_divergent = Vec::new();
        for &arg in &args {
            // A boolean in SGPRs is a lane mask, which holds every lane's value.
            is_divergent.push(self.source[arg].ty != Type::I1 && !self.is_uniform(arg, inst));
        }
        call.choose_files(&is_divergent, &self.target);

        let mut values = Values::new();
        let mut must_be_uniform = Vec::new();
        for (index, (&arg, &input)) in args.iter().zip(&call.inputs).enumerate() {
            let is_scalar = call.registers_of(input).file == RegFile::Scalar;
            let is_mask = is_scalar && self.source[arg].ty == Type::I1;
            if is_mask {
                values.push(self.ballot(self.scalar(arg)?));
                continue;
            }
            let mut words = self.pack(&self.parts(arg)?, self.source[arg].ty);
            if is_scalar && is_divergent[index] {
                // The lanes compare whole dwords.
                self.clear_padding(&mut words, self.source[arg].ty);
                must_be_uniform.push(index);
            }
            values.push(self.compose(&words));
        }

        let outputs = call.outputs.clone();
        let result_type = Ty::Dwords(call.output_dwords() as u8);
        let id = self.asms.borrow_mut().push(call);
        let run = |values: &[Value]| self.asm_results(self.emit(Op::Asm(id), result_type, values), &outputs);
        if must_be_uniform.is_empty() {
            return Ok(run(&values));
        }
        let undefined = self.undefined(self.source[inst].ty);
        Ok(self.waterfall(&values, &must_be_uniform, &undefined, run))
    }

    /// Also gives the argument of each input. Those that have become immediates in the text are no inputs.
    fn read_constraints(&self, inst: Source, source: &ir::InlineAsm) -> Result<(AsmCall, Vec<Source>)> {
        let mut result_types = self.leaves(self.source[inst].ty).into_iter().map(|leaf| leaf.ty);
        let mut args = self.source.args(inst).iter().copied();

        let mut call = AsmCall::default();
        let mut input_args = Vec::new();
        let mut named = Vec::new();
        for constraint in source.constraints.split(',').filter(|constraint| !constraint.is_empty()) {
            let no_operand = || self.error(format!("the constraint {constraint:?} has no operand"));
            if let Some(clobber) = constraint.strip_prefix('~') {
                let name = clobber.trim_matches(['{', '}']);
                named.push(Named::Clobber(name.into()));
                call.clobbers.extend(self.clobbered_register(name));
                call.clobbered_state.extend(self.state_register(name));
            } else if let Some(output) = constraint.strip_prefix('=') {
                let ty = result_types.next().ok_or_else(no_operand)?;
                let registers = self.asm_registers(output.trim_start_matches('&'), ty)?;
                named.push(Named::Operand(call.outputs.len()));
                call.outputs.push(AsmOutput { registers, is_early: output.starts_with('&'), ty });
            } else {
                let arg = args.next().ok_or_else(no_operand)?;
                if let Some(immediate) = self.asm_immediate(constraint, arg) {
                    named.push(immediate);
                    continue;
                }
                if let Some(symbol) = self.asm_symbol(constraint, arg) {
                    // Its own name may hold anything.
                    let name = format!(".Loperand{}", named.len());
                    call.asm.symbols.push((name.clone(), symbol));
                    named.push(Named::Symbol(name));
                    continue;
                }
                named.push(Named::Operand(call.outputs.len() + call.inputs.len()));
                call.inputs.push(self.asm_input(constraint, self.source[arg].ty, &call.outputs)?);
                input_args.push(arg);
            }
        }
        if result_types.next().is_some() || args.next().is_some() || call.output_dwords() > u8::MAX.into() {
            return self.refuse("the constraints do not match the operands");
        }
        call.asm.symbols.extend(self.symbols_named_in(source));
        call.asm.origin = self.module.locations().in_text(self.loc.get()).offset();
        call.asm.pieces = text::pieces(&source.text, &named).map_err(|message| self.error(message))?;
        Ok((call, input_args))
    }

    fn asm_input(&self, constraint: &str, ty: Type, outputs: &[AsmOutput]) -> Result<AsmInput> {
        let dwords = |ty: Type| ty.bits().div_ceil(32);
        // In SGPRs a boolean is a lane mask, which cannot share registers with a number.
        let can_share = |output: &AsmOutput| {
            let mixes_kinds = output.registers.file == RegFile::Scalar && (output.ty == Type::I1) != (ty == Type::I1);
            dwords(output.ty) == dwords(ty) && !mixes_kinds
        };
        if let Ok(index) = constraint.parse::<usize>()
            && outputs.get(index).is_some_and(can_share)
        {
            return Ok(AsmInput::Tied(index));
        }
        Ok(AsmInput::Registers(self.asm_registers(constraint, ty)?))
    }

    /// The parts of all the outputs, from the instruction's one wide result.
    fn asm_results(&self, result: Value, outputs: &[AsmOutput]) -> Values {
        let words = self.words(result);
        let mut parts = Values::new();
        let mut start = 0;
        for output in outputs {
            let own = &words[start..][..output.registers.dwords.into()];
            start += own.len();
            if output.ty == Type::I1 && output.registers.file == RegFile::Scalar {
                parts.push(self.emit(Op::LaneBit, Ty::Bool, &[self.compose(own)]));
            } else {
                parts.extend(self.unpack(own, output.ty));
            }
        }
        parts
    }
}
