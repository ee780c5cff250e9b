//! The hazards that do not involve the matrix cores. Each is named for what the second instruction does.

use super::pair::Pair;
use crate::isa::ops::vector::Rate;
use crate::isa::register::Span;
use crate::isa::usage::{Traits, Unit, Usage};

// After a scalar instruction.

/// A read needs two wait states, and a second write `before_write`.
pub fn hardware_register_access(pair: &mut Pair, before_write: u8) {
    if pair.first.has(Traits::SETS_HARDWARE_REGISTER) && pair.first.hardware_register == pair.second.hardware_register {
        pair.need_for_hardware_register(if pair.second.has(Traits::SETS_HARDWARE_REGISTER) { before_write } else { 2 });
    }
}

pub fn scalar_load_reads_descriptor(pair: &mut Pair) {
    let is_from_buffer = matches!(pair.second.unit, Unit::ScalarMemory) && pair.second.source(0).dwords() == 4;
    if is_from_buffer {
        pair.need(4, &pair.first.writes, &pair.second.reads);
    }
}

/// Only the instructions with a trait of `readers` have this hazard.
pub fn early_read_of_m0(pair: &mut Pair, readers: Traits) {
    if pair.second.has(readers) {
        pair.need(1, &pair.first.writes, &[Span::M0]);
    }
}

// After a store that reads its data late.

pub fn overwrite_of_store_data(pair: &mut Pair, wait_states: u8) {
    if matches!(pair.second.unit, Unit::Vector(_) | Unit::Matrix(_)) {
        pair.need(wait_states, pair.first.data(), &pair.second.writes);
    }
}

// After a vector instruction.

pub fn scalar_load_reads_sgpr(pair: &mut Pair) {
    if matches!(pair.second.unit, Unit::ScalarMemory) {
        pair.need(4, pair.first.scalar_results(), &pair.second.reads);
    }
}

pub fn lane_read_of_interpolation(pair: &mut Pair) {
    if pair.first.has(Traits::INTERPOLATES) && pair.second.has(Traits::READS_LANE) {
        pair.need(1, pair.first.vector_results(), &pair.second.reads);
    }
}

#[inline]
pub fn memory_reads_sgpr(pair: &mut Pair) {
    if matches!(pair.second.unit, Unit::VectorMemory) {
        pair.need(5, pair.first.scalar_results(), &pair.second.reads);
    }
}

#[inline]
pub fn lane_select(pair: &mut Pair) {
    if pair.second.has(Traits::SELECTS_LANE) {
        pair.need(4, pair.first.scalar_results(), &[pair.second.source(1)]);
    }
}

#[inline]
pub fn div_fmas_reads_vcc(pair: &mut Pair) {
    if pair.second.has(Traits::SCALES_BY_VCC) {
        pair.need(4, pair.first.scalar_results(), &[Span::VCC]);
    }
}

#[inline]
pub fn test_for_zero(pair: &mut Pair) {
    if pair.second.has(Traits::TESTS_FOR_ZERO) {
        pair.need(5, pair.first.scalar_results(), &[Span::VCC, Span::EXEC]);
    }
}

#[inline]
pub fn dpp_after_vector(pair: &mut Pair) {
    if pair.second.has(Traits::DPP) {
        pair.need(2, pair.first.vector_results(), &pair.second.reads);
        pair.need(5, pair.first.scalar_results(), &[Span::EXEC]);
    }
}

/// Only a carry is forwarded.
pub fn vector_reads_sgpr(pair: &mut Pair) {
    if matches!(pair.second.unit, Unit::Vector(_)) {
        pair.need(2, pair.first.scalar_results(), pair.second.sources());
        if !pair.second.has(Traits::CARRY_IN) {
            pair.need(2, pair.first.scalar_results(), &[pair.second.mask()]);
        }
    }
}

pub fn lane_access_after_exec(pair: &mut Pair) {
    if pair.second.has(Traits::READS_LANE | Traits::SELECTS_LANE) {
        pair.need(4, pair.first.scalar_results(), &[Span::EXEC]);
    }
}

pub fn permutation_after_vector(pair: &mut Pair) {
    if pair.second.has(Traits::PERMUTES_LANES) {
        pair.need(4, pair.first.scalar_results(), &[Span::EXEC]);
        pair.need(2, pair.first.vector_results(), &pair.second.reads);
    }
}

/// A result is not forwarded to a lane read, out of the transcendental unit, or if it has to move within its register.
pub fn unforwarded_result(pair: &mut Pair) {
    let Pair { first, second, .. } = *pair;
    if !matches!(second.unit, Unit::Vector(_)) {
        return;
    }
    let leaves_transcendental_unit = is_transcendental(first) && !is_transcendental(second);
    if second.has(Traits::READS_LANE) || leaves_transcendental_unit || first.has(Traits::MOVES_RESULT) {
        pair.need(1, first.vector_results(), &second.reads);
    }
    if first.has(Traits::MOVES_RESULT) && second.has(Traits::MERGES_RESULT) {
        pair.need(1, first.vector_results(), &second.writes);
    }
}

fn is_transcendental(usage: &Usage) -> bool {
    matches!(usage.unit, Unit::Vector(Rate::Transcendental | Rate::DoubleTranscendental))
}
