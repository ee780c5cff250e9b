//! The rules on operands that an assembler would enforce, for code that has not been through one.

use super::decoder::Decoder;
use crate::isa::access::{Action, MemoryAccess};
use crate::isa::instruction::Instruction;
use crate::isa::op::{Op, Vector};
use crate::isa::ops::vector::Quirks;
use crate::isa::register::{FILE_SIZE, File, Span, common_register};
use crate::isa::usage::Usage;
use crate::processor::Features;

impl Decoder {
    pub(super) fn check_operands(&self, instruction: &Instruction) -> Result<(), String> {
        // Only this load's result may start at an odd register.
        let exempt = match instruction.op {
            Op::Memory(MemoryAccess { action: Action::LoadTransposed { result, .. }, .. }) if result.dwords() == 3 => {
                result
            }
            _ => Span::NONE,
        };
        for span in instruction.usage.spans().filter(|&span| span != exempt || span.end() > FILE_SIZE) {
            self.check_tuple(span)?;
        }
        if let Some(reg) = common_register(&instruction.usage.writes, &[Span::TRAP]) {
            return Err(format!("only a trap handler can write {reg}"));
        }
        match &instruction.op {
            Op::Vector(vector) => self.check_constant_bus(vector, &instruction.usage),
            _ => Ok(()),
        }
    }

    fn check_tuple(&self, span: Span) -> Result<(), String> {
        let most_alignment = match span.first.file() {
            File::Scalar => 4,
            File::Vector | File::Accumulator if self.target.has(Features::ALIGNED_TUPLES) => 2,
            File::Vector | File::Accumulator => 1,
        };
        if !span.first.number().is_multiple_of(span.dwords().next_power_of_two().min(most_alignment)) {
            return Err(format!("the {} registers from {} are not aligned", span.dwords(), span.first));
        }
        if span.end() > FILE_SIZE {
            return Err(format!("there are no {} registers from {}", span.dwords(), span.first));
        }
        Ok(())
    }

    fn check_constant_bus(&self, vector: &Vector, usage: &Usage) -> Result<(), String> {
        // A packed operation on dwords reads a whole pair, whichever element it picks.
        let reads_pairs = vector.result.dwords() == 2 && vector.op.has(Quirks::PACKED | Quirks::MOVES_PAIR);
        let same = |a: Span, b: Span| a.overlaps(b) || reads_pairs && a.first.number() / 2 == b.first.number() / 2;
        let scalars: Vec<Span> =
            usage.reads.into_iter().filter(|span| !span.is_empty() && span.first.is_scalar()).collect();
        let is_new = |&index: &usize| !scalars[..index].iter().any(|&earlier| same(earlier, scalars[index]));
        let carried = (0..scalars.len()).filter(is_new).count() + usize::from(self.has_literal);
        let room = if vector.op.has(Quirks::SHIFTS_64) { 1 } else { self.encoding.vector_rules.constant_bus };
        if carried > room {
            return Err(format!("{carried} scalar values are read, but the constant bus carries {room}"));
        }
        Ok(())
    }
}
