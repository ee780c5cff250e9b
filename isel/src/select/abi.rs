//! Calls and returns.

use super::{Selector, Words};
use crate::legalize::CallSite;
use gcnc_frontend::ssa::Value;
use gcnc_machine::{
    FunctionKind, Opcode, Operand, Phys, RETURN_ADDRESS, RegClass, RegFile, SCRATCH_RESOURCE, TAIL_CALL_TARGET,
};

impl Selector<'_> {
    pub(super) fn finish(&mut self, results: &[Value]) {
        let is_callable = self.function.kind == FunctionKind::Callable;
        if !is_callable && results.is_empty() {
            return self.emit(Opcode::s_endpgm, &[], &[]);
        }
        let homes = results.iter().zip(&self.source.legal.results);
        let mut uses: Vec<Operand> =
            homes.map(|(&value, &register)| self.in_fixed(&[self.word(value)], register)).collect();
        if is_callable {
            uses.insert(0, self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS));
        }
        self.emit(Opcode::p_return, &[], &uses);
    }

    pub(super) fn call(&mut self, inst: Value, site: &CallSite) {
        let values = self.body.args(inst);
        let mut operands = self.sources(values);
        if site.is_jump {
            let mut uses = self.pass_arguments(&operands[1..], site);
            uses.push(self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS));
            uses.insert(0, self.in_fixed(&operands[0], TAIL_CALL_TARGET));
            return self.emit(Opcode::p_tail_call, &[], &uses);
        }
        // The callee and the arguments in SGPRs are the wave's, so lanes that differ in them call one after another.
        let is_scalar = |index: usize| index == 0 || site.registers[index - 1].file == RegFile::Scalar;
        let varies = |&index: &usize| is_scalar(index) && self.source.divergence.is_divergent(values[index]);
        let varying: Vec<usize> = (0..values.len()).filter(varies).collect();
        let varying_words: Vec<Words> = varying.iter().map(|&index| operands[index].clone()).collect();
        let varying_words: Vec<&[Operand]> = varying_words.iter().map(|words| &words[..]).collect();

        let count = self.dword_count(inst) as u8;
        let result = (count > 0).then(|| self.result(inst, RegClass::Vector));
        self.for_each_value_of(&varying_words, result, |this, scalars| {
            for (&index, words) in varying.iter().zip(scalars) {
                operands[index] = words.clone();
            }
            let mut uses = vec![this.in_sgprs(&operands[0])];
            uses.extend(this.pass_arguments(&operands[1..], site));
            let resource = this.function.frame.resource.registers;
            if resource != SCRATCH_RESOURCE {
                let words = [0, 1, 2, 3].map(|index| Operand::Phys(resource.dword(index)));
                uses.push(this.in_fixed(&words, SCRATCH_RESOURCE));
            }
            let defs: Vec<Operand> = (0..count).map(|number| this.fixed(Phys::vgprs(number, 1))).collect();
            this.emit(Opcode::p_call, &defs, &uses);
            if let Some(result) = result {
                this.copy_all(result, &defs);
            }
        });
    }

    fn pass_arguments(&mut self, args: &[Words], site: &CallSite) -> Vec<Operand> {
        self.current().needs_lanes = true;
        args.iter().zip(&site.registers).map(|(words, &register)| self.in_fixed(words, register)).collect()
    }
}
