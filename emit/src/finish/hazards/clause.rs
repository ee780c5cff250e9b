//! Runs of scalar or of vector memory instructions, which a page fault replays from the first.

use gcnc_machine::{Inst, OpFlags, Operand, Unit};

const FILES: usize = 3;
const FILE_SIZE: usize = 256;

/// A bit for each register of each file.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Registers([u64; FILES * FILE_SIZE / 64]);

impl Registers {
    /// The word and the bit of each register that the operands name.
    fn bits(operands: &[Operand]) -> impl Iterator<Item = (usize, u64)> {
        let numbers = operands.iter().filter_map(|operand| operand.phys()).flat_map(|regs| {
            let first = regs.file as usize * FILE_SIZE + usize::from(regs.first);
            first..first + usize::from(regs.len)
        });
        numbers.map(|number| (number / 64, 1 << (number % 64)))
    }

    fn add(&mut self, operands: &[Operand]) {
        for (word, bit) in Self::bits(operands) {
            self.0[word] |= bit;
        }
    }

    fn add_all(&mut self, other: &Self) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }

    fn has_any(&self, operands: &[Operand]) -> bool {
        Self::bits(operands).any(|(word, bit)| self.0[word] & bit != 0)
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Clause {
    unit: Option<Unit>,
    read: Registers,
    written: Registers,
    has_results: bool,
    /// An instruction overwrites its own input, which is safe only as long as it is alone.
    is_closed: bool,
}

impl Clause {
    /// Whether a replay would still find every input, and memory, as it was.
    #[inline]
    pub fn admits(&self, inst: &Inst) -> bool {
        let info = inst.op.info();
        if self.unit != Some(info.unit) {
            return true;
        }
        let overwrites_input = self.is_closed
            || overwrites_own_input(inst)
            || self.read.has_any(inst.defs())
            || self.written.has_any(inst.uses());
        !self.has_results || !(overwrites_input || info.is(OpFlags::STORES))
    }

    #[inline]
    pub fn add(&mut self, inst: &Inst) {
        let unit = inst.op.info().unit;
        if self.unit != Some(unit) {
            self.end();
        }
        if matches!(unit, Unit::Smem | Unit::Vmem) {
            self.unit = Some(unit);
            self.read.add(inst.uses());
            self.written.add(inst.defs());
            self.has_results |= inst.def_count() > 0;
            self.is_closed |= self.read.has_any(inst.defs());
        }
    }

    #[inline]
    pub fn end(&mut self) {
        if self.unit.is_some() {
            *self = Self::default();
        }
    }

    /// Takes over the clause that runs on from the block above, and says whether that is news.
    pub fn include(&mut self, above: &Self) -> bool {
        let before = self.clone();
        self.unit = self.unit.or(above.unit);
        self.has_results |= above.has_results;
        self.is_closed |= above.is_closed;
        self.read.add_all(&above.read);
        self.written.add_all(&above.written);
        *self != before
    }
}

fn overwrites_own_input(inst: &Inst) -> bool {
    inst.written_registers().any(|result| inst.reads(result))
}
