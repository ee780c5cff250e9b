//! Register numbers that are relative to M0.

use super::control::Control;
use super::instruction::Instruction;
use super::op::{Op, Vector};
use super::operand::Source;
use super::ops::vector::Quirks;
use super::register::{FILE_SIZE, Reg, Span};
use crate::bits::has_bit;

/// While indexing is on, these bits of M0 are the index.
pub const INDEX_BITS: u32 = 0xff;
/// From this bit on, M0 says what the index applies to: a bit for each of the three sources, then one for the result.
pub const INDEXED_OPERANDS: u32 = 12;
const RESULT: usize = 3;

impl Instruction {
    /// The instruction that this one stands for: a relative move, or any vector one while indexing is on.
    pub fn indexed(&self, m0: u32) -> Result<Self, String> {
        let mut op = self.op.clone();
        match &mut op {
            Op::Control(Control::MoveRelative { source: Source::Registers(span), indexes_source: true, .. })
            | Op::Control(Control::MoveRelative { result: span, indexes_source: false, .. }) => {
                advance(span, m0, Reg::SGPRS)?
            }
            Op::Vector(vector) if vector.op.has(Quirks::RELATIVE_SOURCE | Quirks::RELATIVE_RESULT) => {
                let source = u32::from(vector.op.has(Quirks::RELATIVE_SOURCE));
                let result = u32::from(vector.op.has(Quirks::RELATIVE_RESULT));
                advance_operands(vector, m0, source | result << RESULT)?
            }
            Op::Vector(vector) => advance_operands(vector, m0 & INDEX_BITS, m0 >> INDEXED_OPERANDS)?,
            _ => {}
        }
        Ok(Self::new(self.name, self.bytes, op))
    }
}

/// Adds `index` to the VGPRs of the operands that have a bit in `chosen`.
fn advance_operands(vector: &mut Vector, index: u32, chosen: u32) -> Result<(), String> {
    let accumulates = vector.op.has(Quirks::ACCUMULATES);
    for operands in std::iter::once(&mut vector.operands).chain(&mut vector.upper) {
        for (position, operand) in operands.iter_mut().flatten().enumerate() {
            let role = if accumulates && position == 2 { RESULT } else { position };
            if let Source::Registers(span) = &mut operand.source
                && !span.first.is_scalar()
                && has_bit(chosen.into(), role)
            {
                advance(span, index, FILE_SIZE)?;
            }
        }
    }
    if has_bit(chosen.into(), RESULT) && !vector.result.is_empty() {
        advance(&mut vector.result, index, FILE_SIZE)?;
    }
    Ok(())
}

fn advance(span: &mut Span, index: u32, file_size: usize) -> Result<(), String> {
    if span.end() + index as usize > file_size {
        return Err(format!("index {index} from {} is past the last register", span.first));
    }
    *span = span.first.plus(index as usize).span(span.dwords());
    Ok(())
}
