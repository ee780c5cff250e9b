//! Vector instructions that the scalar unit runs as their twins. Nearly all of them work on floats.

use super::machine::turn_into_subtraction;
use super::{Selector, Words};
use crate::legal::{Op, Value};
use gcnc_machine::{Constant, Modifiers, Opcode, Opcode::*, Operand, OperandType, Subtarget};

impl Selector<'_> {
    /// Whether a vector instruction has been given to the scalar unit.
    pub fn is_on_scalar_unit(&self, inst: Value) -> bool {
        !self.source.is_vector(inst) && self.source.scalar_twin(self.body[inst].op).is_some()
    }

    pub fn scalar_twin(&mut self, inst: Value) {
        let (op, mut sources) = self.twin_with_sources(inst);
        let op = if op == s_fmac_f32 { literal_form(&mut sources, &self.target) } else { op };
        let result = self.salu(op, &sources);
        self.define(inst, &[result]);
    }

    /// Leaves the outcome of a comparison of floats in SCC.
    pub fn compare_scalar_floats(&mut self, inst: Value) {
        let (op, sources) = self.twin_with_sources(inst);
        self.issue_words(op, &[], &sources);
    }

    /// The scalar opcode, and its sources with the signs that the modifiers ask for.
    fn twin_with_sources(&mut self, inst: Value) -> (Opcode, Words) {
        let Op::Machine(mut op, mut mods, _) = self.body[inst].op else { unreachable!("it has a twin") };
        let mut sources = self.sources(self.body.args(inst));
        match op {
            v_add_f32 if turn_into_subtraction(&mut mods, &mut sources) => op = v_sub_f32,
            v_add_f16 if turn_into_subtraction(&mut mods, &mut sources) => op = v_sub_f16,
            _ => {}
        }
        let signed = sources.iter().enumerate().map(|(index, words)| self.with_sign(words[0], op, index, mods));
        let sources = signed.collect();
        (self.target.scalar_twin(op).expect("it has a twin"), sources)
    }

    /// Does what the modifiers of `op` do to its source at `index`.
    fn with_sign(&mut self, word: Operand, op: Opcode, index: usize, mods: Modifiers) -> Operand {
        let sign = if op.info().uses()[index].ty == OperandType::F16 { 1 << 15 } else { 1 << 31 };
        let is_negated = mods.neg >> index & 1 != 0;
        let is_absolute = mods.abs >> index & 1 != 0;
        match (is_negated, is_absolute) {
            (false, false) => word,
            (true, false) => self.salu(s_xor_b32, &[word, Operand::Imm(sign)]),
            (false, true) => self.salu(s_and_b32, &[word, Operand::Imm(sign - 1)]),
            (true, true) => self.salu(s_or_b32, &[word, Operand::Imm(sign)]),
        }
    }
}

/// The opcode for a multiply-add. With one constant in a field of its own, the addend needs no copy to be overwritten.
fn literal_form(sources: &mut [Operand], target: &Subtarget) -> Opcode {
    let is_literal =
        |word: Operand| Constant::of(word, OperandType::F32, target).is_some_and(|constant| !constant.is_inline());
    if is_literal(sources[0]) {
        sources.swap(0, 1);
    }
    if sources[2].is_constant() && !is_literal(sources[1]) {
        s_fmaak_f32
    } else if is_literal(sources[1]) && !is_literal(sources[0]) && !is_literal(sources[2]) {
        s_fmamk_f32
    } else {
        s_fmac_f32
    }
}
