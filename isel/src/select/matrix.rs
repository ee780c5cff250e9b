//! Matrix instructions, which ignore exec.

use super::{Selector, Words};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{
    Accepts, Constant, Format, Inst, Modifiers, Opcode, Opcode::*, Operand, OperandType, Phys, RegClass,
};
use smallvec::SmallVec;

impl Selector<'_> {
    /// It writes every lane. Where some may be waiting, or belong to a caller, it gets registers of its own.
    pub(super) fn matrix(&mut self, inst: Value, op: Opcode, mods: Modifiers, mut sources: SmallVec<[Words; 4]>) {
        let has_bystanders = self.source.divergence.is_partial(self.source_block) || !self.return_address.is_empty();
        let addend = sources.pop().expect("it comes last");
        let factors: Words = sources.iter().map(|words| self.matrix_factor(words, &addend, op)).collect();
        let (result, addend) = match self.target.matrix_staging().filter(|_| has_bystanders) {
            Some(staging) => {
                let addend: Words = addend.iter().map(|&word| self.in_vgprs(&[word])).collect();
                (self.fixed(Phys { len: addend.len() as u8, ..staging }), self.in_fixed(&addend, staging))
            }
            None => {
                let class = if has_bystanders { RegClass::WholeWave } else { self.vector_class };
                let result = self.function.registers.fresh_operand(class, self.dword_count(inst));
                (result, self.matrix_addend(addend, op, class))
            }
        };
        let mut matrix = Inst::new(op, &[result], &factors).with(mods);
        matrix.operands.push(addend);
        self.push(matrix);
        let words: Words =
            self.words_of(result).into_iter().map(|word| Operand::Virt(self.in_own_class(word))).collect();
        self.define(inst, &words);
    }

    /// The allocator lets equal values share a register, and puts an undefined one anywhere. But the addend's
    /// registers become the result's, which some instructions write before they have read the factors.
    fn matrix_factor(&mut self, words: &[Operand], addend: &[Operand], op: Opcode) -> Operand {
        let clobbers = self.target.clobbers_early(op);
        let apart = |&word: &Operand| match word {
            Operand::Off if clobbers => self.valu(v_mov_b32, &[Operand::Imm(0)]),
            _ if clobbers && addend.contains(&word) => self.valu(v_mov_b32, &[word]),
            _ => word,
        };
        let words: Words = words.iter().map(apart).collect();
        self.in_vgprs(&words)
    }

    fn in_own_class(&mut self, word: Operand) -> gcnc_machine::VReg {
        match word {
            Operand::Virt(vreg) if self.class_of(word) == Some(self.vector_class) => vreg,
            _ => self.copied(word, self.vector_class),
        }
    }

    fn matrix_addend(&mut self, words: Words, op: Opcode, class: RegClass) -> Operand {
        let kind = *op.info().uses().last().expect("it has inputs");
        let ty = kind.ty;
        let splat =
            words.iter().all(|&word| word == words[0]) && (ty != OperandType::F64 || words[0] == Operand::Imm(0));
        let takes_constant = self.target.accepts(kind).contains(Accepts::INLINE)
            && (op.info().format == Format::Mfma || words[0] == Operand::Imm(0));
        if splat && takes_constant && Constant::of(words[0], ty).is_some_and(Constant::is_inline) {
            words[0]
        } else {
            self.in_registers(&words, class)
        }
    }
}
