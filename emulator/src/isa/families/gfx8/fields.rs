//! Where gfx8's formats differ from those of gfx9.

use super::{gfx9, opcodes};
use crate::isa::encoding::{BufferFields, FlatFields, ImageFields, LdsFields, Raw, ScalarMemoryFields};
use crate::processor::Processor;

/// It has either an immediate, which is unsigned, or a register.
pub fn scalar_memory(raw: Raw, processor: &Processor) -> Option<ScalarMemoryFields> {
    let has_both = raw.flag(14);
    gfx9::fields::scalar_memory(raw, processor).filter(|fields| !has_both && fields.immediate >= 0)
}

pub fn lds(raw: Raw, processor: &Processor) -> Option<LdsFields> {
    gfx9::fields::lds(raw, processor).filter(|_| opcodes::has_lds_operation(raw.field(17, 8)))
}

/// It has no offset, no segment and no loads to LDS.
pub fn flat(raw: Raw, processor: &Processor) -> Option<FlatFields> {
    gfx9::fields::flat(raw, processor).filter(|_| raw.field(0, 16) == 0 && opcodes::has_access(raw.field(18, 7)))
}

pub fn buffer(raw: Raw, processor: &Processor) -> Option<BufferFields> {
    gfx9::fields::buffer(raw, processor).filter(|_| opcodes::has_access(raw.field(18, 7)))
}

/// The flag that later asks for 16-bit addresses asks for a short descriptor.
pub fn image(raw: Raw, processor: &Processor) -> Option<ImageFields> {
    Some(ImageFields {
        resource_dwords: if raw.flag(15) { 4 } else { 8 },
        has_half_addresses: false,
        has_half_slopes: false,
        ..gfx9::fields::image(raw, processor)?
    })
}
