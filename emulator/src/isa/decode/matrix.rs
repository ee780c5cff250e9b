//! The operands of the matrix instructions: CDNA's MFMA and RDNA's WMMA.

use super::decoder::{Decoded, Decoder, FIRST_CONSTANT, FIRST_VGPR, LAST_CONSTANT};
use super::vector::Codes;
use crate::isa::function::Type;
use crate::isa::op::{Matrix, Op, Part, Wmma, WmmaElement};
use crate::isa::operand::{Bits, Placement, Source};
use crate::isa::ops::matrix::{Factor, MatrixOp};
use crate::isa::register::Reg;
use crate::processor::{Features, MatrixCores};

impl Decoder {
    pub(super) fn wmma(
        &mut self,
        name: &str,
        factor: WmmaElement,
        sum: WmmaElement,
        codes: Codes,
    ) -> Result<Wmma, String> {
        // For integers, the bits that would negate the two factors say instead that they are signed.
        let sign_bits = if matches!(factor, WmmaElement::Integer(_)) { 0b011 } else { 0 };
        if self.field(8, 3) != 0 || self.negations() & !sign_bits != 0 {
            return Err(format!("negated operands are not supported ({name})"));
        }
        let factor_dwords = Wmma::SIDE * factor.bits() as usize / 32;
        let sum_dwords = Wmma::SIDE * Wmma::SIDE / self.target.lanes;
        let [left, right, addend] = codes.sources;
        let left = Source::Registers(self.vgpr(left)?.span(factor_dwords));
        let right = Source::Registers(self.vgpr(right)?.span(factor_dwords));
        let addend = match (addend, sum) {
            (FIRST_CONSTANT..=LAST_CONSTANT, WmmaElement::F16) => self.source(addend, Type::F16)?,
            (FIRST_CONSTANT..=LAST_CONSTANT, _) => self.source(addend, Type::B32)?,
            _ => Source::Registers(self.vgpr(addend)?.span(sum_dwords)),
        };
        Ok(Wmma {
            factor,
            sum,
            sources: [left, right, addend],
            result: Reg::vector(codes.result).span(sum_dwords),
            placement: if sum.bits() == 16 { Placement::half(self.flag(13)) } else { Placement::WHOLE },
            signed: [self.flag(61), self.flag(62)],
            clamp: self.clamps(),
        })
    }

    pub(super) fn matrix(&mut self, op: &'static MatrixOp, codes: Codes) -> Decoded {
        let cores = self.known(self.target.processor.matrix_cores)?;
        let has_separate_agprs = !self.target.has(Features::UNIFIED_VGPRS);
        let sums_in_agprs = self.flag(15) || has_separate_agprs;
        let result = Reg::vector_or_accumulator(codes.result, sums_in_agprs).span(op.sum_dwords());
        let [left, right, third] = codes.sources;
        // A sparse operation adds to its result, and has its indices in the addend's place.
        let indices = op.is_sparse.then(|| self.sparse_indices(op, third)).transpose()?;
        let [left_dwords, right_dwords] = op.factor_dwords();
        let left = self.matrix_source(op, left, self.flag(59), left_dwords)?;
        let right = self.matrix_source(op, right, self.flag(60), right_dwords)?;
        let addend = match third {
            _ if op.is_sparse => Source::Registers(result),
            FIRST_CONSTANT..=LAST_CONSTANT if has_separate_agprs => {
                return Err(format!("the addend cannot be a constant on {} ({})", self.target.processor.name, op.name));
            }
            _ => self.matrix_source(op, third, sums_in_agprs, op.sum_dwords())?,
        };
        let is_double = op.factor == Factor::F64;
        // The double-precision operations have no lane pattern, and its bits may negate their sources instead.
        let negates = match cores {
            MatrixCores::Cdna1 | MatrixCores::Cdna2 => false,
            MatrixCores::Cdna3 => is_double,
        };
        let broadcasts = !is_double && !op.is_sparse;
        let matrix = Matrix {
            op,
            sources: [left, right, addend],
            result,
            broadcast_size: if broadcasts { self.field(8, 3) } else { 0 },
            broadcast_block: if broadcasts { self.field(11, 4) } else { 0 },
            lane_pattern: if broadcasts { self.field(61, 3) } else { 0 },
            negate: [61, 62, 63].map(|offset| negates && self.flag(offset)),
            indices,
        };
        if 1 << matrix.broadcast_size > op.blocks || matrix.broadcast_block >> matrix.broadcast_size != 0 {
            return Err(format!("cbsz and abid name blocks that do not exist ({})", op.name));
        }
        Ok((op.name.into(), Op::Matrix(matrix)))
    }

    fn matrix_source(&mut self, op: &MatrixOp, code: u32, in_agprs: bool, dwords: usize) -> Result<Source, String> {
        match code {
            FIRST_VGPR.. => Ok(Source::Registers(Reg::vector_or_accumulator(code - FIRST_VGPR, in_agprs).span(dwords))),
            FIRST_CONSTANT..=LAST_CONSTANT => {
                self.source(code, if op.factor == Factor::F64 { Type::F64 } else { Type::F32 })
            }
            _ => Err(format!("a matrix operand cannot be a scalar register ({})", op.name)),
        }
    }

    /// A register holds several sets of indices. `abid` picks one, unless `cbsz` is set.
    fn sparse_indices(&self, op: &MatrixOp, code: u32) -> Result<Part, String> {
        let set = if self.field(8, 2) == 0 { self.field(11, 2) } else { 0 };
        let width = op.index_bits();
        Ok(Part { reg: self.vgpr(code)?, bits: Bits { offset: set * width % 32, width } })
    }
}
