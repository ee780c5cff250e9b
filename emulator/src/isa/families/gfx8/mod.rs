//! The encodings of gfx8. gfx9 kept nearly all of them, so this lists what it did not have yet.

mod fields;
mod opcodes;

use super::gfx9;
use crate::isa::encoding::{Encoding, KeepsHalves, Sdwa, VectorRules};

pub static ENCODING: Encoding = Encoding {
    layout: gfx9::fields::layout,
    scalar_registers: gfx9::fields::scalar_registers,
    has_aperture_operands: false,
    has_all_inline_floats: true,
    scalar: opcodes::scalar,
    wait_counts: super::gfx6::fields::wait_counts,
    hardware_register: super::gfx6::fields::hardware_register,
    scalar_memory: fields::scalar_memory,
    vector: opcodes::vector,
    long_opcode: gfx9::fields::long_opcode,
    dual: |_| None,
    has_dpp_pattern: gfx9::fields::has_dpp_pattern,
    vector_rules: VectorRules {
        sdwa: Sdwa::Basic,
        keeps_halves: KeepsHalves::None,
        has_op_sel: false,
        ..gfx9::ENCODING.vector_rules
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    typed_buffer: gfx9::fields::typed_buffer,
    image: fields::image,
    export: gfx9::fields::export,
    has_export_target: gfx9::fields::has_export_target,
};
