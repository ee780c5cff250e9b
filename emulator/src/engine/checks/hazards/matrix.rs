//! The hazards around the matrix cores, dot products and AGPRs (chapter 7 of the CDNA manuals).

use super::pair::Pair;
use crate::isa::ops::matrix::{Factor, MatrixOp};
use crate::isa::register::{File, Span};
use crate::isa::usage::{Traits, Unit, Usage};

/// The manuals' names for the units that do matrix operations.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Core {
    Xdl,
    Sgemm,
    Dgemm,
}

/// How the generations with unified registers differ.
pub struct Cores {
    /// The unit that multiplies single-precision factors.
    for_singles: Core,
    /// The wait states before an operation of two passes can add to the result of the one before.
    after_short_chain: u8,
    /// The wait states beyond its passes before the XDL takes an addend that only overlaps its last result.
    after_overlap: u8,
    /// The further wait states before anything else can use what the XDL has written in more than two passes.
    after_long_operation: u8,
}

pub const CDNA2: Cores =
    Cores { for_singles: Core::Xdl, after_short_chain: 0, after_overlap: 0, after_long_operation: 0 };
pub const CDNA3: Cores =
    Cores { for_singles: Core::Sgemm, after_short_chain: 2, after_overlap: 1, after_long_operation: 0 };
pub const CDNA4: Cores = Cores { after_overlap: 2, after_long_operation: 1, ..CDNA3 };

impl Cores {
    /// The wait states from an operation of the XDL to when it has finished its sums.
    fn length(&self, op: &MatrixOp) -> u8 {
        op.passes + if op.passes > 2 { self.after_long_operation } else { 0 }
    }

    fn of(&self, op: &MatrixOp) -> Core {
        match op.factor {
            Factor::F64 => Core::Dgemm,
            Factor::F32 => self.for_singles,
            _ => Core::Xdl,
        }
    }
}

#[inline]
pub fn writes_agpr(usage: &Usage) -> bool {
    usage.result().first.file() == File::Accumulator
}

#[inline]
pub fn matrix_after_vector(pair: &mut Pair) {
    if matches!(pair.second.unit, Unit::Matrix(_)) {
        pair.need(4, pair.first.scalar_results(), &[Span::EXEC]);
        pair.need(2, pair.first.vector_results(), &pair.second.reads);
    }
}

/// A dot product's result is forwarded only to the addend of the same operation.
#[inline]
pub fn use_of_dot_product(pair: &mut Pair) {
    let Pair { first, second, .. } = *pair;
    if !first.has(Traits::DOT) {
        return;
    }
    if pair.is_same_operation() {
        pair.need(3, first.vector_results(), second.factors());
        return;
    }
    pair.need(3, first.vector_results(), &second.reads);
    if matches!(second.unit, Unit::Vector(_)) {
        pair.need(3, first.vector_results(), &second.writes);
    }
}

pub fn after_matrix(pair: &mut Pair, op: &MatrixOp, cores: &Cores) {
    let Pair { first, second, .. } = *pair;
    let result = &[first.result()];
    let core = cores.of(op);
    let (to_alu, to_memory) = match core {
        Core::Xdl => (cores.length(op) + 3, cores.length(op) + 3),
        Core::Sgemm => (op.passes + 2, op.passes + 2),
        Core::Dgemm if op.passes == 4 => (6, 9),
        Core::Dgemm => (op.passes + 3, 18),
    };
    if let Unit::Matrix(later) = second.unit {
        pair.need(to_alu, result, second.factors());
        pair.need(to_alu, result, second.indices_and_scales());
        let is_in_place = second.addend() == first.result();
        pair.need(to_addend(op, later, is_in_place, cores), result, &[second.addend()]);
        return;
    }
    pair.need(if matches!(second.unit, Unit::Vector(_)) { to_alu } else { to_memory }, result, &second.reads);
    pair.need(to_alu, result, &second.writes);
    if core == Core::Xdl {
        pair.need(op.passes - 1, &[first.addend()], &second.writes);
    }
}

/// The wait states before `later` can add to what `op` has written: to exactly that if `is_in_place`, or else to a
/// part.
fn to_addend(op: &MatrixOp, later: &MatrixOp, is_in_place: bool, cores: &Cores) -> u8 {
    match (cores.of(op), cores.of(later)) {
        (Core::Dgemm, Core::Dgemm) if is_in_place && op.passes == 4 && later.passes == 4 => 4,
        _ if is_in_place && op.passes == 2 => cores.after_short_chain,
        _ if is_in_place => 0,
        (Core::Dgemm | Core::Sgemm, Core::Xdl) => 0,
        (Core::Dgemm, _) if op.passes == 4 => 4,
        (Core::Sgemm, _) => op.passes,
        (Core::Xdl, Core::Xdl) => op.passes + cores.after_overlap,
        (Core::Xdl, _) => cores.length(op) + 1,
        (Core::Dgemm, _) => op.passes + 1,
    }
}

/// Where the AGPRs are a file of their own, a move into one goes through the matrix core too.
pub fn separate_agprs_after_vector(pair: &mut Pair) {
    let Pair { first, second, .. } = *pair;
    let uses_core = matches!(second.unit, Unit::Matrix(_)) || writes_agpr(second);
    if uses_core {
        pair.need(4, first.scalar_results(), &[Span::EXEC]);
    }
    if writes_agpr(first) {
        pair.need(3, first.vector_results(), second.factors());
        pair.need(1, first.vector_results(), &[second.addend()]);
    } else if uses_core {
        pair.need(2, first.vector_results(), &second.reads);
    }
}

/// Where the AGPRs are a file of their own, results are always in it. Only matrix operations and two moves touch them.
pub fn separate_agprs_after_matrix(pair: &mut Pair, op: &MatrixOp) {
    let Pair { first, second, .. } = *pair;
    let result = &[first.result()];
    if matches!(second.unit, Unit::Matrix(_)) {
        pair.need(4, result, second.factors());
        if second.addend() != first.result() {
            pair.need(2, result, &[second.addend()]);
        }
    } else {
        pair.need(op.passes + 2, result, &second.reads);
        pair.need(op.passes - 1, result, &second.writes);
        pair.need(op.passes.saturating_sub(3), &[first.addend()], &second.writes);
    }
}

pub fn wmma_reads_wmma(pair: &mut Pair) {
    if pair.first.has(Traits::WMMA) && pair.second.has(Traits::WMMA) {
        pair.need(1, &pair.first.writes, pair.second.factors());
        pair.need(1, &pair.first.writes, pair.second.indices_and_scales());
    }
}
