//! Bit fields of bit fields, which are what is left where narrow loads have been joined.

use super::{Combiner, Fused};
use crate::legal::{Alu, Op, Ty, Value, low_mask};

/// Neighbouring bits of a dword.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub word: Value,
    pub offset: u64,
    pub width: u64,
    pub is_signed: bool,
}

impl Combiner<'_> {
    /// The field that a value is the extension of.
    pub(super) fn as_field(&self, value: Value) -> Option<Field> {
        let (Op::Alu(op), Ty::B32, &[word, second, ..]) = (self.op(value), self.ty(value), self.args(value)) else {
            return None;
        };
        let second = self.constant(second)?;
        let (offset, width) = match op {
            Alu::And if second == low_mask(second.count_ones()) => (0, second.count_ones().into()),
            Alu::LShr if second < 32 => (second, 32 - second),
            Alu::BfeU | Alu::BfeS => (second, self.constant(self.args(value)[2])?),
            _ => return None,
        };
        Some(Field { word, offset, width, is_signed: op == Alu::BfeS })
    }

    /// Takes a field straight from the dword, and in the shortest way.
    pub(super) fn narrow_field(&mut self, inst: Value) {
        let Some(mut field) = self.as_field(inst) else { return };
        if let Some(inner) = self.as_field(field.word).filter(|inner| !inner.is_signed && field.offset < inner.width) {
            // Above the inner field there are zeros, so a field that reaches past it has no sign.
            let available = inner.width - field.offset;
            field = Field {
                word: inner.word,
                offset: inner.offset + field.offset,
                width: field.width.min(available),
                is_signed: field.is_signed && field.width <= available,
            };
        } else if self.op(inst) != Op::Alu(Alu::BfeU) {
            return;
        }
        let Field { word, offset, width, is_signed } = field;
        let fused = match (is_signed, offset) {
            _ if !(1..32).contains(&width) => return,
            (false, 0) => Fused::new(Op::Alu(Alu::And), &[word, self.int(low_mask(width as u32))]),
            (false, _) if offset + width == 32 => Fused::new(Op::Alu(Alu::LShr), &[word, self.int(offset)]),
            _ => {
                let op = if is_signed { Alu::BfeS } else { Alu::BfeU };
                Fused::new(Op::Alu(op), &[word, self.int(offset), self.int(width)])
            }
        };
        self.replace(inst, fused);
    }
}
