//! The layout of gfx11, which is gfx10's with most bits of the memory formats in new places.

use super::encoder::{Encoder, Layout, Words, bit};
use super::gfx10;
use gcnc_machine::{Format, ImageFlags, ModFlags};

pub(super) const LAYOUT: Layout = Layout {
    m0: 125,
    null: Some(124),
    interpolation_prefix: None,
    scalar_memory,
    flat,
    buffer,
    image,
    ..gfx10::LAYOUT
};

fn scalar_memory(encoder: &mut Encoder) -> Words {
    let cache = encoder.cache();
    let bits = 0x3d << 26
        | encoder.code << 18
        | cache.glc << 14
        | cache.dlc << 13
        | encoder.scalar_memory_registers()
        | gfx10::scalar_offsets(encoder);
    Words::Two(bits)
}

fn flat(encoder: &mut Encoder) -> Words {
    let operands = encoder.flat_operands();
    let cache = encoder.cache();
    let bits = 0x37 << 26
        | encoder.code << 18
        | operands.segment << 16
        | cache.slc << 15
        | cache.glc << 14
        | cache.dlc << 13
        | encoder.offset(13)
        | operands.vgprs()
        | operands.scalar_address.unwrap_or(encoder.null()) << 48
        | bit(encoder.format == Format::Scratch && operands.has_vector_address) << 55;
    Words::Two(bits)
}

fn buffer(encoder: &mut Encoder) -> Words {
    let cache = encoder.cache();
    let common = cache.glc << 14
        | cache.dlc << 13
        | cache.slc << 12
        | encoder.offset(12)
        | encoder.buffer_registers()
        | encoder.flag(ModFlags::TFE) << 53
        | encoder.flag(ModFlags::OFFEN) << 54
        | encoder.flag(ModFlags::IDXEN) << 55;
    let bits = if encoder.format == Format::Mtbuf {
        0x3a << 26 | encoder.buffer_format() << 19 | encoder.code << 15 | common
    } else {
        0x38 << 26 | encoder.code << 18 | common
    };
    Words::Two(bits)
}

fn image(encoder: &mut Encoder) -> Words {
    let image = encoder.image_operands();
    let cache = encoder.cache();
    let bits = 0x3c << 26
        | encoder.code << 18
        | image.flag(ImageFlags::D16) << 17
        | image.flag(ImageFlags::A16) << 16
        | cache.glc << 14
        | cache.dlc << 13
        | cache.slc << 12
        | image.dmask() << 8
        | image.flag(ImageFlags::UNORM) << 7
        | (image.access.dim as u64) << 2
        | image.short_descriptor << 15
        | image.address_dwords
        | image.registers
        | encoder.flag(ModFlags::TFE) << 53
        | image.flag(ImageFlags::LWE) << 54
        | image.sampler << 58;
    Words::Two(bits)
}
