//! The wait states around the matrix cores, dot products and AGPRs (chapter 7 of the CDNA manuals).

use super::hazards::Pair;
use crate::isa::ops::matrix::{Factor, MatrixOp};
use crate::isa::register::{File, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::usage::{Traits, Unit, Usage};

/// The manuals' names for the units that do matrix operations.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Core {
    Xdl,
    Sgemm,
    Dgemm,
}

fn core(op: &MatrixOp, target: Target) -> Core {
    match op.factor {
        Factor::F64 => Core::Dgemm,
        Factor::F32 if target.is(Chips::GFX942) => Core::Sgemm,
        _ => Core::Xdl,
    }
}

fn writes_accumulator(usage: &Usage) -> bool {
    usage.writes[0].first.file() == File::Accumulator
}

#[inline]
pub(super) fn after_vector(pair: &mut Pair) {
    let (first, second) = (pair.first, pair.second);
    let (vectors, scalars) = first.results();
    let gfx908 = pair.target.is(Chips::GFX908);
    let is_matrix = matches!(second.unit, Unit::Matrix(_));
    if is_matrix || gfx908 && writes_accumulator(second) {
        pair.need(4, scalars, &[Span::EXEC]);
    }
    if gfx908 && writes_accumulator(first) {
        pair.need(3, vectors, &second.reads[..2]);
        pair.need(1, vectors, &second.reads[2..]);
    } else if is_matrix || gfx908 && writes_accumulator(second) {
        pair.need(2, vectors, &second.reads);
    }
    if first.has(Traits::DOT) && !gfx908 {
        // Only a dot product's addend is forwarded, and only to its like.
        let chained = pair.same_operation;
        pair.need(3, vectors, &second.reads[..if chained { 2 } else { 6 }]);
        if !chained && matches!(second.unit, Unit::Vector(_)) {
            pair.need(3, vectors, &second.writes);
        }
    }
}

pub(super) fn after_matrix(pair: &mut Pair, op: &MatrixOp) {
    if pair.target.is(Chips::GFX908) {
        return after_matrix_on_gfx908(pair, op.passes);
    }
    let (first, second, target, passes) = (pair.first, pair.second, pair.target, op.passes);
    let (result, first_core) = (&first.writes[..1], core(op, target));
    let (to_alu, to_memory) = match first_core {
        Core::Xdl => (passes + 3, passes + 3),
        Core::Sgemm => (passes + 2, passes + 2),
        Core::Dgemm if passes == 4 => (6, 9),
        Core::Dgemm => (11, 18),
    };
    if let Unit::Matrix(later) = second.unit {
        let [left, right, _, sparse_indices, ..] = second.reads;
        pair.need(to_alu, result, &[left, right, sparse_indices]);
        let in_place = second.reads[2] == result[0];
        let to_addend = match (first_core, core(later, target)) {
            (Core::Dgemm, Core::Dgemm) if in_place && passes == 4 && later.passes == 4 => 4,
            _ if in_place && passes == 2 && target.is(Chips::GFX942) => 2,
            _ if in_place => 0,
            (Core::Dgemm | Core::Sgemm, Core::Xdl) => 0,
            (Core::Dgemm, _) if passes == 4 => 4,
            (Core::Sgemm, _) => passes,
            (Core::Xdl, Core::Xdl) if target.is(Chips::GFX90A) => passes,
            _ => passes + 1,
        };
        return pair.need(to_addend, result, &second.reads[2..3]);
    }
    pair.need(if matches!(second.unit, Unit::Vector(_)) { to_alu } else { to_memory }, result, &second.reads);
    pair.need(to_alu, result, &second.writes);
    if first_core == Core::Xdl {
        pair.need(passes - 1, &first.reads[2..3], &second.writes);
    }
}

/// Here results are always in AGPRs, which only matrix operations and the two moves can touch.
fn after_matrix_on_gfx908(pair: &mut Pair, passes: u8) {
    let (first, second) = (pair.first, pair.second);
    let result = &first.writes[..1];
    if matches!(second.unit, Unit::Matrix(_)) {
        pair.need(4, result, &second.reads[..2]);
        pair.need(if second.reads[2] == result[0] { 0 } else { 2 }, result, &second.reads[2..3]);
    } else {
        pair.need(passes + 2, result, &second.reads);
        pair.need(passes - 1, result, &second.writes);
        pair.need(passes.saturating_sub(3), &first.reads[2..3], &second.writes);
    }
}
