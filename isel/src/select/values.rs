//! The operands that stand for each value of the legal dialect.

use super::{Selector, Sources, Words};
use crate::legal::{Op, Ty, Value};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::Loc;
use gcnc_frontend::ssa::BlockData;
use gcnc_machine::{Operand, RegClass, VReg};

/// Where a value's operands are in the pool.
#[derive(Clone, Copy, Default)]
pub struct Run {
    start: u32,
    end: u32,
    /// Where the second result of its instruction is, even once the value has other operands.
    mask: u32,
}

impl Selector<'_> {
    pub fn define(&mut self, value: Value, words: &[Operand]) {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(words);
        self.runs[value] = Run { start, end: self.pool.len() as u32, ..self.runs[value] };
    }

    /// Gives a value the registers of an instruction's results. Those that it has no dwords for follow it in the pool.
    pub fn define_as(&mut self, value: Value, results: &[Operand]) {
        let start = self.pool.len() as u32;
        for result in results {
            self.pool.extend(self.function.registers.parts(result).iter().map(|&part| Operand::Virt(part)));
        }
        let end = start + self.dword_count(value) as u32;
        self.runs[value] = Run { start, end, mask: end };
    }

    /// Gives `flag` the lane mask that `inst` has as its second result.
    pub fn define_as_mask_of(&mut self, flag: Value, inst: Value) {
        let start = self.runs[inst].mask;
        self.runs[flag] = Run { start, end: start + self.target.mask_dwords() as u32, mask: 0 };
    }

    /// Gives a value what `each` makes of the dwords of `from`.
    pub fn define_each(&mut self, value: Value, from: Value, mut each: impl FnMut(&mut Self, Operand) -> Operand) {
        let words: Words = self.words(from).into_iter().map(|word| each(self, word)).collect();
        self.define(value, &words);
    }

    pub fn rename(&mut self, value: Value, same: Value) {
        self.define(value, &self.words(same));
    }

    /// New registers for a value.
    pub fn result(&mut self, value: Value, class: RegClass) -> Operand {
        let operand = self.function.registers.fresh_operand(class, self.dword_count(value));
        self.define_as(value, &[operand]);
        operand
    }

    pub fn dword_count(&self, value: Value) -> usize {
        match self.body[value].ty {
            Ty::Bool => self.target.mask_dwords(),
            Ty::Dwords(count) => count.into(),
        }
    }

    pub fn dword(&self, value: Value, index: usize) -> Operand {
        match self.body[value].op {
            // True is a mask of all lanes.
            Op::Const(bits) if self.body[value].ty == Ty::Bool => Operand::Imm(if bits == 0 { 0 } else { u32::MAX }),
            Op::Const(bits) => Operand::Imm((bits >> (32 * index)) as u32),
            Op::Undef => Operand::Off,
            _ => self.pool[self.runs[value].start as usize + index],
        }
    }

    /// Of a value of one dword.
    pub fn word(&self, value: Value) -> Operand {
        self.dword(value, 0)
    }

    /// Of several such values.
    pub fn first_words(&self, values: &[Value]) -> Words {
        values.iter().map(|&value| self.word(value)).collect()
    }

    /// There are none for an operand that is left out.
    pub fn words(&self, value: Value) -> Words {
        let count = if matches!(self.body[value].op, Op::Absent) { 0 } else { self.dword_count(value) };
        (0..count).map(|index| self.dword(value, index)).collect()
    }

    pub fn sources(&self, values: &[Value]) -> Sources {
        values.iter().map(|&value| self.words(value)).collect()
    }

    /// The registers of a tuple, one by one.
    pub fn words_of(&self, operand: Operand) -> Words {
        self.function.registers.parts(&operand).iter().map(|&part| Operand::Virt(part)).collect()
    }

    /// A later value that only renames a register is the better guide, as merged loads serve several.
    pub fn trace_origins(&self, origins: &mut SecondaryMap<VReg, Loc>) {
        for value in self.body.blocks.values().flat_map(BlockData::values) {
            let node = &self.body[value];
            if matches!(node.op, Op::Compose) || node.loc == Loc::NOWHERE {
                continue;
            }
            let Run { start, end, .. } = self.runs[value];
            let carried = self.carriers[value].map_or_else(Words::new, |carrier| self.words_of(carrier));
            for word in self.pool[start as usize..end as usize].iter().chain(&carried) {
                if let &Operand::Virt(vreg) = word {
                    origins[vreg] = node.loc;
                }
            }
        }
    }
}
