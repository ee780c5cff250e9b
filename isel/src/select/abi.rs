//! Calls and returns.

use super::{Selector, Words};
use crate::legal::{CallSite, Value};
use gcnc_machine::{
    CHAIN_TARGET, FunctionKind, Opcode, Operand, Phys, RETURN_ADDRESS, RegClass, RegFile, SCRATCH_RESOURCE,
    TAIL_CALL_TARGET,
};

impl Selector<'_> {
    pub fn finish(&mut self, results: &[Value]) {
        let is_callable = self.function.kind == FunctionKind::Callable;
        if !is_callable && results.is_empty() {
            return self.emit(Opcode::s_endpgm, &[], &[]);
        }
        let mut uses = Vec::new();
        let mut exec = Words::new();
        for (&value, &register) in results.iter().zip(&self.source.legal.results) {
            if register.overlaps(Phys::EXEC) {
                exec.push(self.word(value));
            } else {
                uses.push(self.in_fixed(&[self.word(value)], register));
            }
        }
        if !exec.is_empty() {
            uses.insert(0, self.in_sgprs(&exec));
            return self.emit(Opcode::p_return_exec, &[], &uses);
        }
        if is_callable {
            uses.insert(0, self.pass_return_address());
        }
        self.emit(Opcode::p_return, &[], &uses);
    }

    pub fn call(&mut self, inst: Value, site: &CallSite) {
        let values = self.body.args(inst);
        let operands = self.sources(values);
        if site.is_jump {
            let mut uses = self.pass_arguments(&operands[1..], site);
            let is_chain = self.function.frame.chains;
            if !is_chain {
                uses.push(self.pass_return_address());
            }
            uses.insert(0, self.in_fixed(&operands[0], if is_chain { CHAIN_TARGET } else { TAIL_CALL_TARGET }));
            return self.emit(Opcode::p_tail_call, &[], &uses);
        }
        // The callee and the arguments in SGPRs are the wave's, so lanes that differ in them call one after another.
        let is_scalar = |index: usize| index == 0 || site.registers[index - 1].file == RegFile::Scalar;
        let varies = |&index: &usize| is_scalar(index) && self.source.divergence.is_divergent(values[index]);
        let varying: Vec<usize> = (0..values.len()).filter(varies).collect();

        let result = (self.dword_count(inst) > 0).then(|| self.result(inst, RegClass::Vector));
        self.waterfall(operands, &varying, result, |this, operands| this.call_together(operands, site, result));
    }

    /// The first operand is the callee.
    fn call_together(&mut self, operands: &[Words], site: &CallSite, result: Option<Operand>) {
        let mut uses = vec![self.in_sgprs(&operands[0])];
        uses.extend(self.pass_arguments(&operands[1..], site));
        let resource = self.function.frame.resource.registers;
        if resource != SCRATCH_RESOURCE {
            let words: Words = (0..resource.len).map(|index| Operand::Phys(resource.dword(index))).collect();
            uses.push(self.in_fixed(&words, SCRATCH_RESOURCE));
        }
        let dwords = result.map_or(0, Operand::dwords);
        let defs: Vec<Operand> = (0..dwords).map(|number| self.fixed(Phys::vgprs(number, 1))).collect();
        self.emit(Opcode::p_call, &defs, &uses);
        if let Some(result) = result {
            self.copy_all(result, &defs);
        }
    }

    fn pass_return_address(&mut self) -> Operand {
        self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS)
    }

    fn pass_arguments(&mut self, args: &[Words], site: &CallSite) -> Vec<Operand> {
        self.needs_lanes();
        args.iter().zip(&site.registers).map(|(words, &register)| self.in_fixed(words, register)).collect()
    }
}
