//! The encodings of RDNA 2.

mod fields;
mod memory;
mod scalar;
mod vector;

use super::gfx9;
use crate::isa::encoding::{Encoding, VectorRules};

pub static ENCODING: Encoding = Encoding {
    layout: fields::layout,
    scalar_registers: fields::scalar_registers,
    scalar: scalar::operation,
    wait_counts: fields::wait_counts,
    hardware_register: fields::hardware_register,
    scalar_memory: fields::scalar_memory,
    vector: vector::operation,
    long_opcode: fields::long_opcode,
    dual: |_| None,
    has_dpp_pattern: |pattern, _| !pattern.crosses_rows(),
    vector_rules: VectorRules {
        has_sdwa: true,
        has_dpp8: true,
        has_long_dpp: false,
        dpp_reads_inactive: true,
        has_half_registers: false,
        keeps_halves: true,
        cmpx_writes_mask: false,
        constant_bus: 2,
        dual_shares_ports: false,
        wmma_spread: None,
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    typed_buffer: fields::typed_buffer,
    image: fields::image,
    // Only the format's prefix has changed since gfx9.
    export: gfx9::export,
    has_export_target: fields::has_export_target,
};
