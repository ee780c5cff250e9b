//! The encodings of gfx9: Vega, and CDNA 1 to 4.

mod cdna4;
pub mod fields;
mod matrix;
pub mod memory;
pub mod scalar;
pub mod vector;

use crate::isa::encoding::{Encoding, KeepsHalves, Sdwa, VectorRules};

pub static ENCODING: Encoding = Encoding {
    layout: fields::layout,
    scalar_registers: fields::scalar_registers,
    has_aperture_operands: true,
    has_all_inline_floats: true,
    scalar: scalar::operation,
    wait_counts: fields::wait_counts,
    hardware_register: fields::hardware_register,
    scalar_memory: fields::scalar_memory,
    vector: vector::operation,
    long_opcode: fields::long_opcode,
    dual: |_| None,
    has_dpp_pattern: fields::has_dpp_pattern,
    vector_rules: VectorRules {
        sdwa: Sdwa::Full,
        has_dpp16: true,
        has_dpp8: false,
        has_long_dpp: false,
        dpp_reads_inactive: false,
        has_half_registers: false,
        keeps_halves: KeepsHalves::Some,
        has_op_sel: true,
        has_early_clamp: false,
        cmpx_writes_mask: true,
        constant_bus: 1,
        dual_shares_ports: false,
        wmma_spread: None,
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    typed_buffer: fields::typed_buffer,
    image: fields::image,
    export: fields::export,
    has_export_target: fields::has_export_target,
};
