//! The operands of the conversions with a scale.

use super::decoder::{Decoder, FIRST_VGPR};
use super::vector::Codes;
use crate::isa::conversion::Conversion;
use crate::isa::element::Element;
use crate::isa::function::Type;
use crate::isa::op::Convert;
use crate::isa::operand::{Bits, Placement, Rest, Source};
use crate::isa::register::Reg;

impl Decoder {
    pub(super) fn conversion(&mut self, conversion: Conversion, codes: Codes) -> Result<Convert, String> {
        if self.clamps() || self.field(59, 2) != 0 {
            return Err("a conversion with a scale has no output modifiers".into());
        }
        let mut sources = [Source::ZERO; 3];
        for (index, source) in sources.iter_mut().enumerate().take(conversion.scale_operand() + 1) {
            let code = codes.sources[index];
            let dwords = conversion.source_bits().div_ceil(32);
            *source = match conversion.from {
                _ if index >= conversion.data_operands => self.source(code, Type::B32)?,
                _ if dwords > 2 || code >= FIRST_VGPR => Source::Registers(self.vgpr(code)?.span(dwords)),
                Element::F16 => self.source(code, Type::F16)?,
                Element::Bf16 => self.bfloat_source(code)?,
                _ => self.source(code, if dwords == 2 { Type::B64 } else { Type::B32 })?,
            };
        }
        // Op_sel picks the part of a dword that a narrow source or result is.
        let source_offset = match conversion.source_bits() {
            8 => 8 * self.field(11, 2),
            16 => 16 * self.field(11, 1),
            _ => 0,
        };
        let placement = match conversion.result_bits() {
            8 => Placement { bits: Bits::byte(self.field(13, 2)), rest: Rest::Kept },
            16 => Placement::half(self.flag(14)),
            _ => Placement::WHOLE,
        };
        Ok(Convert {
            conversion,
            sources,
            source_offset,
            abs: self.field(8, 3),
            neg: self.negations(),
            result: Reg::vector(codes.result).span(conversion.result_bits().div_ceil(32)),
            placement,
        })
    }
}
