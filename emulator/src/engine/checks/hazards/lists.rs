//! Which hazards each processor has.

use super::pair::Pair;
use super::{general, matrix};
use crate::isa::ops::matrix::MatrixOp;
use crate::isa::register::Span;
use crate::isa::usage::{Traits, Unit, Usage};
use crate::processor::HazardList::{self, Cdna1, Cdna2, Cdna3, Cdna4, Gfx6, Gfx7, Gfx8, Rdna2, Rdna3, Vega};

/// Raises the wait states of `pair` to what the hazards of `list` ask for.
#[inline]
pub fn apply(list: HazardList, pair: &mut Pair) {
    match pair.first.unit {
        Unit::Scalar => after_scalar(list, pair),
        Unit::Vector(_) => after_vector(list, pair),
        Unit::Matrix(op) => after_matrix(list, pair, op),
        Unit::VectorMemory => after_vector_memory(list, pair),
        Unit::ScalarMemory | Unit::Lds | Unit::Export => {}
    }
}

fn after_scalar(list: HazardList, pair: &mut Pair) {
    match list {
        Gfx6 => {
            general::hardware_register_access(pair, 1);
            general::scalar_load_reads_descriptor(pair);
        }
        Gfx7 => general::hardware_register_access(pair, 1),
        Gfx8 => {
            general::hardware_register_access(pair, 2);
            general::early_read_of_m0(pair, Traits::SENDS_M0);
        }
        Vega | Cdna1 | Cdna2 | Cdna3 | Cdna4 => {
            general::hardware_register_access(pair, 2);
            general::early_read_of_m0(pair, Traits::READS_M0_EARLY);
        }
        Rdna2 | Rdna3 => {}
    }
}

#[inline]
fn after_vector(list: HazardList, pair: &mut Pair) {
    match list {
        Gfx6 => {
            after_vector_on_gfx7(pair);
            general::scalar_load_reads_sgpr(pair);
            general::lane_read_of_interpolation(pair);
        }
        Gfx7 => after_vector_on_gfx7(pair),
        Gfx8 | Vega => after_vector_on_gfx9(pair),
        Cdna1 => {
            after_vector_on_gfx9(pair);
            matrix::separate_agprs_after_vector(pair);
        }
        Cdna2 => {
            after_vector_on_gfx9(pair);
            matrix::matrix_after_vector(pair);
            matrix::use_of_dot_product(pair);
        }
        Cdna3 => after_vector_on_cdna3(pair),
        Cdna4 => {
            after_vector_on_cdna3(pair);
            general::permutation_after_vector(pair);
        }
        Rdna2 => {}
        Rdna3 => matrix::wmma_reads_wmma(pair),
    }
}

#[inline]
fn after_vector_on_gfx7(pair: &mut Pair) {
    general::lane_select(pair);
    general::div_fmas_reads_vcc(pair);
    general::test_for_zero(pair);
}

#[inline]
fn after_vector_on_gfx9(pair: &mut Pair) {
    general::memory_reads_sgpr(pair);
    after_vector_on_gfx7(pair);
    general::dpp_after_vector(pair);
}

#[inline]
fn after_vector_on_cdna3(pair: &mut Pair) {
    after_vector_on_gfx9(pair);
    general::vector_reads_sgpr(pair);
    general::lane_access_after_exec(pair);
    general::unforwarded_result(pair);
    matrix::matrix_after_vector(pair);
    matrix::use_of_dot_product(pair);
}

fn after_matrix(list: HazardList, pair: &mut Pair, op: &MatrixOp) {
    match list {
        Cdna1 => matrix::separate_agprs_after_matrix(pair, op),
        Cdna2 => matrix::after_matrix(pair, op, &matrix::CDNA2),
        Cdna3 => matrix::after_matrix(pair, op, &matrix::CDNA3),
        Cdna4 => matrix::after_matrix(pair, op, &matrix::CDNA4),
        Gfx6 | Gfx7 | Gfx8 | Vega | Rdna2 | Rdna3 => {}
    }
}

fn after_vector_memory(list: HazardList, pair: &mut Pair) {
    match list {
        Gfx7 | Gfx8 | Vega | Cdna1 | Cdna2 => general::overwrite_of_store_data(pair, 1),
        Cdna3 | Cdna4 => general::overwrite_of_store_data(pair, 2),
        Gfx6 | Rdna2 | Rdna3 => {}
    }
}

/// Whether an instruction can have a hazard, or counts as a wait state between two others.
#[inline]
pub fn takes_part(list: HazardList, usage: &Usage) -> bool {
    match list {
        Gfx6 | Gfx7 | Gfx8 | Vega | Cdna1 | Cdna2 | Cdna3 | Cdna4 => true,
        Rdna2 => false,
        Rdna3 => matches!(usage.unit, Unit::Vector(_)),
    }
}

/// No hazard of `list` asks for more wait states than this after an instruction.
#[inline]
pub fn reach(list: HazardList, usage: &Usage) -> u8 {
    match list {
        Gfx6 if matches!(usage.unit, Unit::Scalar) => 4,
        Gfx6 | Gfx7 | Gfx8 | Vega | Cdna1 | Cdna2 | Cdna3 | Cdna4 => match usage.unit {
            Unit::Matrix(_) => 20,
            Unit::Vector(_) if !usage.second_result().is_empty() => 5,
            Unit::Vector(_) if usage.has(Traits::DOT) || matrix::writes_agpr(usage) => 3,
            Unit::Vector(_) => 2,
            _ if usage.has(Traits::READS_DATA_LATE | Traits::SETS_HARDWARE_REGISTER) => 2,
            Unit::Scalar => usage.result().overlaps(Span::M0).into(),
            _ => 0,
        },
        Rdna2 => 0,
        Rdna3 => usage.has(Traits::WMMA).into(),
    }
}
