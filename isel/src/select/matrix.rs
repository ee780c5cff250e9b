//! Matrix instructions, which ignore exec.

use super::{Selector, Sources, Words};
use crate::legal::Value;
use gcnc_machine::{
    Accepts, Constant, Format, Inst, Modifiers, Opcode, Opcode::*, Operand, OperandType, Phys, RegClass,
};

impl Selector<'_> {
    /// It writes every lane. Where some may be waiting, or belong to a caller, it gets registers of its own.
    pub fn matrix(&mut self, inst: Value, op: Opcode, mods: Modifiers, mut sources: Sources) {
        let has_caller = !self.return_address.is_empty();
        let has_bystanders = has_caller || self.source.divergence.is_partial(self.source_block);
        let addend = sources.pop().expect("it comes last");
        let mut uses: Words = sources.iter().map(|words| self.matrix_factor(words, &addend, op)).collect();
        let result;
        if has_bystanders && let Some(staging) = self.target.matrix_staging() {
            let addend = self.each_in_vgpr(&addend);
            result = self.fixed(Phys { len: addend.len() as u8, ..staging });
            uses.push(self.in_fixed(&addend, staging));
        } else {
            let class = if has_bystanders { RegClass::WholeWave } else { self.vector_class };
            result = self.function.registers.fresh_operand(class, self.dword_count(inst));
            uses.push(self.matrix_addend(&addend, op, class));
        }
        self.push(Inst::new(op, &[result], &uses).with(mods));
        let words: Words = self.words_of(result).into_iter().map(|word| self.in_own_class(word)).collect();
        self.define(inst, &words);
    }

    fn matrix_factor(&mut self, words: &[Operand], addend: &[Operand], op: Opcode) -> Operand {
        let words = self.apart_from_tied(words, addend, op);
        self.in_vgprs(&words)
    }

    /// The allocator lets equal values share a register, and puts an undefined one anywhere. But the `tied` input's
    /// registers become the result's, which some instructions write before they have read the other inputs.
    pub fn apart_from_tied(&mut self, words: &[Operand], tied: &[Operand], op: Opcode) -> Words {
        let clobbers = self.target.clobbers_early(op);
        let apart = |&word: &Operand| match word {
            Operand::Off if clobbers => self.valu(v_mov_b32, &[Operand::Imm(0)]),
            _ if clobbers && tied.contains(&word) => self.valu(v_mov_b32, &[word]),
            _ => word,
        };
        words.iter().map(apart).collect()
    }

    fn in_own_class(&mut self, word: Operand) -> Operand {
        if self.class_of(word) == Some(self.vector_class) {
            word
        } else {
            Operand::Virt(self.copied(word, self.vector_class))
        }
    }

    /// An inline constant fills every element.
    fn matrix_addend(&mut self, words: &[Operand], op: Opcode, class: RegClass) -> Operand {
        let kind = *op.info().uses().last().expect("it has inputs");
        let first = words[0];
        let is_inline = self.target.accepts(kind).contains(Accepts::INLINE)
            && Constant::of(first, kind.ty, &self.target).is_some_and(Constant::is_inline);
        let takes_any_constant = op.info().format == Format::Mfma && kind.ty != OperandType::F64;
        if is_inline && words.iter().all(|&word| word == first) && (takes_any_constant || first == Operand::Imm(0)) {
            return first;
        }
        self.in_registers(words, class)
    }
}
