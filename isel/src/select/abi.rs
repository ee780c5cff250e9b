//! Calls and returns.

use super::Selector;
use crate::legalize::CallSite;
use gcnc_frontend::ssa::Value;
use gcnc_machine::{FunctionKind, Opcode, Operand, Phys, RETURN_ADDRESS, RegClass, SCRATCH_RESOURCE, TAIL_CALL_TARGET};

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
        let (&callee, args) = self.body.args(inst).split_first().expect("a call has a callee");
        let (target, is_divergent) = (self.words(callee), self.source.divergence.is_divergent(callee));
        let pass = |this: &mut Self| -> Vec<Operand> {
            this.current().needs_lanes = true;
            args.iter()
                .zip(&site.registers)
                .map(|(&arg, &register)| this.in_fixed(&[this.word(arg)], register))
                .collect()
        };
        if site.is_jump {
            let mut uses = pass(self);
            uses.push(self.in_fixed(&self.return_address.clone(), RETURN_ADDRESS));
            uses.insert(0, self.in_fixed(&target, TAIL_CALL_TARGET));
            return self.emit(Opcode::p_tail_call, &[], &uses);
        }
        let count = self.dword_count(inst) as u8;
        let result = (count > 0).then(|| self.result(inst, RegClass::Vector));
        self.for_each_value_of(&[if is_divergent { &target } else { &[] }], result, |this, scalars| {
            let target = this.in_sgprs(if is_divergent { &scalars[0] } else { &target });
            let mut uses: Vec<Operand> = [target].into_iter().chain(pass(this)).collect();
            let own = this.function.frame.resource.registers;
            uses.extend(
                (own != SCRATCH_RESOURCE).then(|| {
                    this.in_fixed(&[0, 1, 2, 3].map(|index| Operand::Phys(own.dword(index))), SCRATCH_RESOURCE)
                }),
            );
            let defs: Vec<Operand> = (0..count).map(|number| this.fixed(Phys::vgprs(number, 1))).collect();
            this.emit(Opcode::p_call, &defs, &uses);
            result.into_iter().for_each(|result| this.copy_all(result, &defs));
        });
    }
}
