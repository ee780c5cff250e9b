//! The encodings of RDNA 3.

pub mod fields;
pub mod memory;
pub mod scalar;
pub mod vector;

use crate::isa::encoding::{Encoding, KeepsHalves, Sdwa, VectorRules};
use crate::isa::wmma::Spread;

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
    dual: vector::dual_operation,
    has_dpp_pattern: |pattern, _| !pattern.crosses_rows(),
    vector_rules: VectorRules {
        sdwa: Sdwa::Absent,
        has_dpp16: true,
        has_dpp8: true,
        has_long_dpp: true,
        dpp_reads_inactive: true,
        has_half_registers: true,
        keeps_halves: KeepsHalves::All,
        has_op_sel: true,
        has_early_clamp: false,
        cmpx_writes_mask: false,
        constant_bus: 2,
        dual_shares_ports: false,
        wmma_spread: Some(Spread::Copied),
    },
    lds: fields::lds,
    flat: fields::flat,
    buffer: fields::buffer,
    typed_buffer: fields::typed_buffer,
    image: fields::image,
    export: fields::export,
    has_export_target: fields::has_export_target,
};
