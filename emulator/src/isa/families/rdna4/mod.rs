//! The encodings of RDNA 4. Its memory formats are new, and most of its opcodes are those of RDNA 3.5.

mod fields;
mod memory;
mod scalar;
mod vector;

use super::rdna3;
use crate::isa::control::Counts;
use crate::isa::encoding::{Encoding, VectorRules};
use crate::isa::wmma::Spread;

pub static ENCODING: Encoding = Encoding {
    layout: fields::layout,
    scalar_registers: fields::scalar_registers,
    has_aperture_operands: true,
    has_all_inline_floats: true,
    scalar: scalar::operation,
    // What is left of `s_waitcnt` ignores its operand.
    wait_counts: |_| Counts::IDLE,
    hardware_register: fields::hardware_register,
    scalar_memory: fields::scalar_memory,
    vector: vector::operation,
    long_opcode: rdna3::fields::long_opcode,
    dual: rdna3::vector::dual_operation,
    has_dpp_pattern: |pattern, _| !pattern.crosses_rows(),
    vector_rules: VectorRules {
        dual_shares_ports: true,
        wmma_spread: Some(Spread::Shared),
        ..rdna3::ENCODING.vector_rules
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    // The typed accesses are in the same format as the others.
    typed_buffer: |_, _| None,
    image: fields::image,
    export: rdna3::fields::export,
    has_export_target: rdna3::fields::has_export_target,
};
