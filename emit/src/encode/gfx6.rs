//! The layout of gfx6 and gfx7, much of which gfx10 went back to.

use super::encoder::{Encoder, Layout, Words};
use super::{gfx9, gfx10};
use gcnc_machine::{Inst, ModFlags, Operand};

pub(super) const LAYOUT: Layout = Layout {
    flat_scratch: 104,
    export_prefix: gfx10::LAYOUT.export_prefix,
    interpolation_prefix: gfx10::LAYOUT.interpolation_prefix,
    vop1_in_vop3: gfx10::LAYOUT.vop1_in_vop3,
    vop3_code_bit: 17,
    vop3_clamp_bit: 11,
    scalar_memory_bytes: |inst| if has_long_offset(inst) { 8 } else { 4 },
    scalar_memory,
    lds: gfx10::LAYOUT.lds,
    buffer,
    ..gfx9::LAYOUT
};

/// The offset of a scalar load counts dwords, in eight bits or as a literal.
fn has_long_offset(inst: &Inst) -> bool {
    inst.mods.offset / 4 > 0xff
}

fn scalar_memory(encoder: &mut Encoder) -> Words {
    const IS_IMMEDIATE: u64 = 1 << 8;
    const LITERAL: u64 = 0xff;
    let inst = encoder.inst;
    let dwords = encoder.offset(32) / 4;
    let offset = match inst.uses().get(1) {
        None => 0,
        Some(Operand::Off) if has_long_offset(inst) => {
            encoder.set_literal(dwords as u32);
            LITERAL
        }
        Some(Operand::Off) => IS_IMMEDIATE | dwords,
        Some(&register) => encoder.sgpr(register),
    };
    Words::One(0x18 << 27 | encoder.code << 22 | encoder.scalar_memory_registers() << 9 | offset)
}

/// `addr64` stands where gfx10 has `dlc`.
fn buffer(encoder: &mut Encoder) -> Words {
    Words::Two(gfx10::buffer_bits(encoder) | encoder.flag(ModFlags::ADDR64) << 15)
}
