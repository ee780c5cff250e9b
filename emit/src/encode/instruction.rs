//! One instruction's size and bytes, from its family's encoder.

use super::encoder::{Encoder, Layout, Words};
use super::{gfx6, gfx9, gfx10, gfx11, gfx12};
use crate::address::address_size;
use gcnc_machine::{Family, Feature, Form, Format, Inst, OpFlags, Opcode, Subtarget};

/// `s_nop 0`, which pads code.
pub(crate) const NOP: u32 = 0xbf80_0000;

#[inline]
fn layout(target: &Subtarget) -> &'static Layout {
    match target.family() {
        Family::Gfx6 | Family::Gfx7 => &gfx6::LAYOUT,
        Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => &gfx9::LAYOUT,
        Family::Gfx103 => &gfx10::LAYOUT,
        Family::Gfx11 => &gfx11::LAYOUT,
        Family::Gfx12 => &gfx12::LAYOUT,
    }
}

/// The word that follows the last function.
pub(crate) fn code_end(target: &Subtarget) -> u32 {
    layout(target).code_end
}

/// The bytes that an instruction takes.
#[inline]
pub fn size_of(inst: &Inst, target: &Subtarget) -> u32 {
    let literal = || if (0..inst.uses().len()).any(|input| inst.literal_of(input, target).is_some()) { 4 } else { 0 };
    match target.encoding(inst.op).format {
        // The halves share any literal.
        Format::Pseudo if let Some([x, y]) = inst.dual_halves() => 4 + size_of(&x, target).max(size_of(&y, target)),
        Format::Pseudo if inst.op.info().is(OpFlags::FREE_OPERANDS) => 0,
        Format::Pseudo if matches!(inst.op, Opcode::p_absolute | Opcode::p_absolute_high) => 8,
        Format::Pseudo => address_size(target),
        Format::Sopp | Format::Vintrp | Format::Ldsdir => 4,
        Format::Sop1 | Format::Sop2 | Format::Sopc | Format::Sopk => 4 + literal(),
        Format::Vop1 | Format::Vop2 | Format::Vopc => match inst.form(target) {
            Form::Only | Form::Short => 4 + literal(),
            Form::Long => 8 + literal(),
            Form::Sdwa | Form::Dpp => 8,
            Form::LongDpp => 12,
        },
        Format::Vop3 | Format::Vop3p => 8 + literal(),
        Format::Mfma if inst.op.info().is(OpFlags::SCALES) => 16,
        Format::Mfma | Format::VintrpHalf | Format::Vinterp | Format::Export | Format::Ds => 8,
        Format::Smem => (layout(target).scalar_memory_bytes)(inst),
        Format::Flat | Format::Global | Format::Scratch | Format::Mubuf | Format::Mtbuf => {
            layout(target).vector_memory_bytes
        }
        Format::Mimg => layout(target).vector_memory_bytes + trailing_address_bytes(inst, target) as u32,
    }
}

/// Where they have no fields, the further parts of an image's address follow it, a byte each, in whole dwords.
fn trailing_address_bytes(inst: &Inst, target: &Subtarget) -> usize {
    if target.has(Feature::SampleFormat) { 0 } else { inst.scattered_address().len().next_multiple_of(4) }
}

/// Appends an instruction that is not a pseudo instruction. A branch gets an offset of zero.
pub fn encode(inst: &Inst, target: &Subtarget, out: &mut Vec<u8>) {
    let layout = layout(target);
    let mut encoder = Encoder::new(inst, target, layout);
    let words = match encoder.format {
        Format::Sop1 | Format::Sop2 | Format::Sopk | Format::Sopc | Format::Sopp => Words::One(encoder.scalar()),
        Format::Vop1 | Format::Vop2 | Format::Vopc => encoder.short_vector(),
        Format::Vop3 => Words::Two(encoder.vop3(encoder.code)),
        Format::Vop3p => Words::Two(encoder.packed()),
        Format::Mfma => {
            if inst.op.info().is(OpFlags::SCALES) {
                out.extend_from_slice(&encoder.matrix_scales().to_le_bytes());
            }
            Words::Two(encoder.matrix())
        }
        Format::Smem => (layout.scalar_memory)(&mut encoder),
        Format::Ds => Words::Two((layout.lds)(&mut encoder)),
        Format::Flat | Format::Global | Format::Scratch => (layout.flat)(&mut encoder),
        Format::Mubuf | Format::Mtbuf => (layout.buffer)(&mut encoder),
        Format::Mimg => (layout.image)(&mut encoder),
        Format::Export => Words::Two(encoder.export()),
        Format::Vintrp => Words::One(encoder.interpolation()),
        Format::VintrpHalf => Words::Two(encoder.half_interpolation()),
        Format::Ldsdir => Words::One(encoder.attribute_load()),
        Format::Vinterp => Words::Two(encoder.register_interpolation()),
        Format::Pseudo => Words::Two(encoder.dual()),
    };
    match words {
        Words::One(bits) => out.extend_from_slice(&(bits as u32).to_le_bytes()),
        Words::Two(_) if encoder.literal.is_some() && !target.has(Feature::LongLiterals) => {
            encoder.fail("a literal in a 64-bit encoding")
        }
        Words::Two(bits) => out.extend_from_slice(&bits.to_le_bytes()),
        Words::Three(head, last) => {
            out.extend_from_slice(&head.to_le_bytes());
            out.extend_from_slice(&(last as u32).to_le_bytes());
        }
    }
    if let Some(literal) = encoder.literal {
        out.extend_from_slice(&literal.to_le_bytes());
    }
    if encoder.format == Format::Mimg {
        let parts = &inst.uses()[inst.scattered_address()];
        for index in 0..trailing_address_bytes(inst, target) {
            out.push(encoder.vgpr_or_zero(parts.get(index)) as u8);
        }
    }
}
