//! The layout of gfx8 and gfx9, with what CDNA adds to it.

use super::encoder::{Encoder, Layout, Words, bit};
use gcnc_machine::{Feature, Format, ImageFlags, ModFlags, Operand};

pub(super) const LAYOUT: Layout = Layout {
    m0: 124,
    null: None,
    flat_scratch: 102,
    vop3_prefix: 0x34 << 26,
    vop3p_prefix: 0x1a7 << 23,
    export_prefix: 0x31 << 26,
    interpolation_prefix: Some(0x35 << 26),
    vop1_in_vop3: 0x140,
    vop3_code_bit: 16,
    vop3_clamp_bit: 15,
    // `s_nop 0`
    code_end: 0xbf80_0000,
    scalar_memory_bytes: |_| 8,
    vector_memory_bytes: 8,
    scalar_memory,
    lds,
    flat,
    buffer,
    image,
};

fn scalar_memory(encoder: &mut Encoder) -> Words {
    const HAS_IMMEDIATE: u64 = 1 << 17;
    const ALSO_HAS_REGISTER: u64 = 1 << 14;
    let offset = match (encoder.inst.uses().get(1), encoder.offset(21)) {
        (None, _) => 0,
        (Some(Operand::Off), immediate) => HAS_IMMEDIATE | immediate << 32,
        (Some(&register), 0) => encoder.sgpr(register) << 32,
        (Some(&register), immediate) => {
            HAS_IMMEDIATE | ALSO_HAS_REGISTER | immediate << 32 | encoder.sgpr(register) << 57
        }
    };
    let bits = 0x30 << 26 | encoder.code << 18 | encoder.cache().glc << 16 | encoder.scalar_memory_registers() | offset;
    Words::Two(bits)
}

fn lds(encoder: &mut Encoder) -> u64 {
    0x36 << 26
        | encoder.in_agprs() << 25
        | encoder.code << 17
        | bit(encoder.inst.uses_gds()) << 16
        | encoder.offset(16)
        | encoder.lds_vgprs()
}

fn flat(encoder: &mut Encoder) -> Words {
    const NO_SCALAR_ADDRESS: u64 = 0x7f;
    let operands = encoder.flat_operands();
    let cache = encoder.cache();
    let scalar_address = match encoder.format {
        Format::Flat => 0,
        _ => operands.scalar_address.unwrap_or(NO_SCALAR_ADDRESS),
    };
    // With architected flat scratch, the bit that means LDS elsewhere says that there is a vector address.
    let lds_or_vector = if encoder.format == Format::Scratch && encoder.target.has(Feature::ArchitectedFlatScratch) {
        bit(operands.has_vector_address)
    } else {
        encoder.flag(ModFlags::LDS)
    };
    let bits = 0x37 << 26
        | cache.scc << 25
        | encoder.code << 18
        | cache.slc << 17
        | cache.glc << 16
        | operands.segment << 14
        | lds_or_vector << 13
        | encoder.offset(13)
        | operands.vgprs()
        | scalar_address << 48
        | encoder.in_agprs() << 55;
    Words::Two(bits)
}

fn buffer(encoder: &mut Encoder) -> Words {
    let cache = encoder.cache();
    // No processor has both meanings of bit 55.
    let common = cache.glc << 14
        | encoder.flag(ModFlags::IDXEN) << 13
        | encoder.flag(ModFlags::OFFEN) << 12
        | encoder.offset(12)
        | encoder.buffer_registers()
        | (encoder.in_agprs() | encoder.flag(ModFlags::TFE)) << 55;
    let bits = if encoder.format == Format::Mtbuf {
        0x3a << 26 | encoder.buffer_format() << 19 | encoder.code << 15 | cache.scc << 53 | cache.slc << 54 | common
    } else {
        0x38 << 26 | encoder.code << 18 | cache.slc << 17 | encoder.flag(ModFlags::LDS) << 16 | cache.scc << 15 | common
    };
    Words::Two(bits)
}

fn image(encoder: &mut Encoder) -> Words {
    let image = encoder.image_operands();
    let cache = encoder.cache();
    let bits = 0x3c << 26
        | cache.slc << 25
        | encoder.code << 18
        | image.flag(ImageFlags::LWE) << 17
        | encoder.flag(ModFlags::TFE) << 16
        | image.flag(ImageFlags::A16) << 15
        | bit(image.access.dim.has_layers()) << 14
        | cache.glc << 13
        | image.flag(ImageFlags::UNORM) << 12
        | image.dmask() << 8
        | cache.scc << 7
        | image.registers
        | image.sampler << 53
        | image.flag(ImageFlags::D16) << 63;
    Words::Two(bits)
}
