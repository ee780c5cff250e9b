//! The layout of gfx12. Its vector memory formats have three dwords, and a scope and a hint for their cache bits.

use super::encoder::{Encoder, Layout, Words, bit};
use super::gfx11;
use gcnc_machine::{Format, ImageFlags, ModFlags, OpFlags, Operand};

pub(super) const LAYOUT: Layout =
    Layout { vector_memory_bytes: 12, scalar_memory, flat, buffer, image, ..gfx11::LAYOUT };

/// What a typed buffer access adds to its code.
const TYPED: u64 = 0x80;

/// The scope, with the hint above it.
fn policy(encoder: &Encoder) -> u64 {
    let bits = encoder.target.cache_bits(encoder.inst);
    u64::from(bits.scope()) | u64::from(bits.hint()) << 2
}

fn scalar_memory(encoder: &mut Encoder) -> Words {
    let offsets = match encoder.inst.uses().get(1) {
        None => 0,
        Some(Operand::Off) => encoder.offset(24) << 32 | encoder.null() << 57,
        Some(&register) => encoder.offset(24) << 32 | encoder.sgpr(register) << 57,
    };
    let bits = 0x3d << 26 | policy(encoder) << 21 | encoder.code << 13 | encoder.scalar_memory_registers() | offsets;
    Words::Two(bits)
}

fn flat(encoder: &mut Encoder) -> Words {
    let opcode = 0x3b << 26 | encoder.code << 14 | policy(encoder) << 50;
    // An instruction that acts on a cache is a global one without operands.
    if encoder.inst.operands.is_empty() {
        return Words::Three(opcode | 2 << 24 | encoder.null(), 0);
    }
    let operands = encoder.flat_operands();
    let head = opcode
        | operands.segment << 24
        | operands.scalar_address.unwrap_or(encoder.null())
        | operands.result << 32
        | bit(encoder.format == Format::Scratch && operands.has_vector_address) << 49
        | operands.data << 55;
    Words::Three(head, operands.address | encoder.offset(24) << 8)
}

fn buffer(encoder: &mut Encoder) -> Words {
    let inst = encoder.inst;
    let uses = inst.uses();
    let scalar_offset = if uses[2] == Operand::Imm(0) { encoder.null() } else { encoder.sgpr(uses[2]) };
    // An access without a format has the first one in that field.
    let (code, format) = if encoder.format == Format::Mtbuf {
        (TYPED + encoder.code, encoder.buffer_format())
    } else {
        (encoder.code, 1)
    };
    let head = 0x31 << 26
        | encoder.flag(ModFlags::TFE) << 22
        | code << 14
        | scalar_offset
        | encoder.vgpr_or_zero(inst.defs().first().or(uses.get(3))) << 32
        | encoder.sgpr(uses[1]) << 41
        | policy(encoder) << 50
        | format << 55
        | encoder.flag(ModFlags::OFFEN) << 62
        | encoder.flag(ModFlags::IDXEN) << 63;
    Words::Three(head, encoder.vgpr_or_zero(uses.first()) | encoder.offset(24) << 8)
}

/// Each part of the address has a field. An access without a sampler has a fifth in the sampler's place.
fn image(encoder: &mut Encoder) -> Words {
    let inst = encoder.inst;
    let uses = inst.uses();
    let image = encoder.image_operands();
    let further_part = |index: usize| encoder.vgpr_or_zero(uses[inst.scattered_address()].get(index));
    let status = encoder.flag(ModFlags::TFE);
    let own = if inst.op.info().is(OpFlags::SAMPLES) {
        0x39 << 26
            | image.flag(ImageFlags::UNORM) << 13
            | status << 3
            | image.flag(ImageFlags::LWE) << 40
            | encoder.sgpr(uses[2]) << 55
    } else {
        0x34 << 26 | status << 55 | further_part(3) << 56
    };
    let head = own
        | image.dmask() << 22
        | encoder.code << 14
        | image.flag(ImageFlags::A16) << 6
        | image.flag(ImageFlags::D16) << 5
        | image.short_descriptor << 4
        | image.access.dim as u64
        | encoder.vgpr_or_zero(inst.defs().first().or(uses.last())) << 32
        | encoder.sgpr(uses[1]) << 41
        | policy(encoder) << 50;
    Words::Three(head, encoder.vgpr(uses[0]) | further_part(0) << 8 | further_part(1) << 16 | further_part(2) << 24)
}
