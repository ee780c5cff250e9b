//! Register numbers that are relative to M0.

use super::instruction::{Control, Instruction, Op, Source};
use super::ops::vector::Quirks;
use super::register::Span;

const SGPRS: usize = 106;

impl Instruction {
    /// The instruction that this one stands for: a relative move, or any vector one while indexing is on.
    pub fn indexed(&self, m0: u32) -> Result<Self, String> {
        let mut op = self.op.clone();
        match &mut op {
            Op::Control(Control::MoveRelative { source: Source::Registers(span), indexes_source: true, .. })
            | Op::Control(Control::MoveRelative { result: span, indexes_source: false, .. }) => {
                advance(span, m0, SGPRS)?
            }
            Op::Vector(vector) => {
                let relative =
                    [Quirks::RELATIVE_SOURCE, Quirks::RELATIVE_RESULT].map(|quirk| u32::from(vector.op.has(quirk)));
                let (index, operands) =
                    if relative == [0, 0] { (m0 & 0xff, m0 >> 12) } else { (m0, relative[0] | relative[1] << 3) };
                let enabled = |operand: usize| operands >> operand & 1 != 0;
                let accumulates = vector.op.has(Quirks::ACCUMULATES);
                for operands in std::iter::once(&mut vector.operands).chain(&mut vector.upper) {
                    for (position, operand) in operands.iter_mut().flatten().enumerate() {
                        if let Source::Registers(span) = &mut operand.source
                            && !span.first.is_scalar()
                            && enabled(if accumulates && position == 2 { 3 } else { position })
                        {
                            advance(span, index, 256)?;
                        }
                    }
                }
                if enabled(3) && !vector.result.is_empty() {
                    advance(&mut vector.result, index, 256)?;
                }
            }
            _ => {}
        }
        Ok(Self::new(self.name, self.bytes, op))
    }
}

fn advance(span: &mut Span, index: u32, file_size: usize) -> Result<(), String> {
    if span.end() + index as usize > file_size {
        return Err(format!("index {index} from {} is past the last register", span.first));
    }
    *span = span.first.plus(index as usize).span(span.dwords());
    Ok(())
}
