//! The encodings of gfx6 and gfx7. RDNA 1 went back to their opcodes, so this lists where they differ from its.

pub mod fields;
mod opcodes;

use super::{gfx9, rdna2};
use crate::isa::encoding::{Encoding, KeepsHalves, Sdwa, VectorRules};

pub static ENCODING: Encoding = Encoding {
    layout: fields::layout,
    scalar_registers: fields::scalar_registers,
    has_aperture_operands: false,
    has_all_inline_floats: false,
    scalar: opcodes::scalar,
    wait_counts: fields::wait_counts,
    hardware_register: fields::hardware_register,
    scalar_memory: fields::scalar_memory,
    vector: opcodes::vector,
    long_opcode: fields::long_opcode,
    dual: |_| None,
    has_dpp_pattern: |_, _| false,
    vector_rules: VectorRules {
        sdwa: Sdwa::Absent,
        has_dpp16: false,
        keeps_halves: KeepsHalves::None,
        has_op_sel: false,
        has_early_clamp: true,
        ..gfx9::ENCODING.vector_rules
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    typed_buffer: fields::typed_buffer,
    image: fields::image,
    export: gfx9::fields::export,
    has_export_target: gfx9::fields::has_export_target,
};
