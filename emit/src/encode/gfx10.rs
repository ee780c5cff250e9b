//! The layout of gfx10.

use super::encoder::{Encoder, Layout, Words, bit};
use gcnc_machine::{Format, ImageFlags, ModFlags, Operand};

pub(super) const LAYOUT: Layout = Layout {
    m0: 124,
    null: Some(125),
    flat_scratch: 102,
    vop3_prefix: 0x35 << 26,
    vop3p_prefix: 0xcc << 24,
    export_prefix: 0x3e << 26,
    interpolation_prefix: Some(0x32 << 26),
    vop1_in_vop3: 0x180,
    vop3_code_bit: 16,
    vop3_clamp_bit: 15,
    // `s_code_end`
    code_end: 0xbf9f_0000,
    scalar_memory_bytes: |_| 8,
    vector_memory_bytes: 8,
    scalar_memory,
    lds,
    flat,
    buffer: |encoder| Words::Two(buffer_bits(encoder)),
    image,
};

fn scalar_memory(encoder: &mut Encoder) -> Words {
    let cache = encoder.cache();
    let bits = 0x3d << 26
        | encoder.code << 18
        | cache.glc << 16
        | cache.dlc << 14
        | encoder.scalar_memory_registers()
        | scalar_offsets(encoder);
    Words::Two(bits)
}

/// The immediate offset of a scalar access and the one in a register, in their places in the second dword.
pub(super) fn scalar_offsets(encoder: &Encoder) -> u64 {
    let register = match encoder.inst.uses().get(1) {
        None => return 0,
        Some(Operand::Off) => encoder.null(),
        Some(&register) => encoder.sgpr(register),
    };
    encoder.offset(21) << 32 | register << 57
}

fn lds(encoder: &mut Encoder) -> u64 {
    0x36 << 26 | encoder.code << 18 | bit(encoder.inst.uses_gds()) << 17 | encoder.offset(16) | encoder.lds_vgprs()
}

fn flat(encoder: &mut Encoder) -> Words {
    /// The scalar address of a scratch access that has no address but its offset.
    const OFFSET_ONLY: u64 = 0x7f;
    let operands = encoder.flat_operands();
    let cache = encoder.cache();
    let absent = if operands.has_vector_address { encoder.null() } else { OFFSET_ONLY };
    let bits = 0x37 << 26
        | encoder.code << 18
        | cache.slc << 17
        | cache.glc << 16
        | operands.segment << 14
        | encoder.flag(ModFlags::LDS) << 13
        | cache.dlc << 12
        | encoder.offset(12)
        | operands.vgprs()
        | operands.scalar_address.unwrap_or(absent) << 48;
    Words::Two(bits)
}

pub(super) fn buffer_bits(encoder: &mut Encoder) -> u64 {
    let cache = encoder.cache();
    let common = cache.dlc << 15
        | cache.glc << 14
        | encoder.flag(ModFlags::IDXEN) << 13
        | encoder.flag(ModFlags::OFFEN) << 12
        | encoder.offset(12)
        | encoder.buffer_registers()
        | cache.slc << 54
        | encoder.flag(ModFlags::TFE) << 55;
    if encoder.format == Format::Mtbuf {
        // The top bit of the code stands apart.
        0x3a << 26 | encoder.buffer_format() << 19 | (encoder.code & 7) << 16 | (encoder.code >> 3) << 53 | common
    } else {
        0x38 << 26 | encoder.code << 18 | encoder.flag(ModFlags::LDS) << 16 | common
    }
}

fn image(encoder: &mut Encoder) -> Words {
    let image = encoder.image_operands();
    let cache = encoder.cache();
    // The top bit of the code stands apart, in bit 0.
    let bits = 0x3c << 26
        | cache.slc << 25
        | (encoder.code & 127) << 18
        | image.flag(ImageFlags::LWE) << 17
        | encoder.flag(ModFlags::TFE) << 16
        | cache.glc << 13
        | image.flag(ImageFlags::UNORM) << 12
        | image.dmask() << 8
        | cache.dlc << 7
        | (image.access.dim as u64) << 3
        | image.short_descriptor << 15
        | image.address_dwords << 1
        | encoder.code >> 7
        | image.registers
        | image.sampler << 53
        | image.flag(ImageFlags::A16) << 62
        | image.flag(ImageFlags::D16) << 63;
    Words::Two(bits)
}
