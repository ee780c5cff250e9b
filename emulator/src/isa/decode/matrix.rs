//! The operands of the matrix instructions: CDNA's MFMA and RDNA's WMMA.

use super::decoder::{Decoded, Decoder, FIRST_CONSTANT, FIRST_VGPR, LAST_CONSTANT};
use super::vector::Codes;
use crate::isa::function::Type;
use crate::isa::op::{Matrix, Op, Part, Wmma};
use crate::isa::operand::{Bits, Placement, Source};
use crate::isa::ops::matrix::{Factor, MatrixOp};
use crate::isa::register::Reg;
use crate::isa::wmma::{ADDEND, Element, LEFT, Product, RIGHT, Shape, Spread};
use crate::processor::{Features, MatrixCores};

impl Decoder {
    pub(super) fn wmma(&mut self, shape: Shape, codes: Codes) -> Result<Wmma, String> {
        let product = self.wmma_product(shape)?;
        let [left, right, third] = codes.sources;
        let registers = |code, dwords| self.vgpr(code).map(|first| Source::Registers(first.span(dwords)));
        let left = registers(left, product.dwords(LEFT))?;
        let right = registers(right, product.dwords(RIGHT))?;
        let result = Reg::vector(codes.result).span(product.dwords(ADDEND));
        // A sparse operation adds to its result, and has its indices in the addend's place.
        let indices = if shape.is_sparse { registers(third, 1)? } else { Source::ZERO };
        let addend = match (third, shape.sum) {
            _ if shape.is_sparse => Source::Registers(result),
            (FIRST_CONSTANT..=LAST_CONSTANT, Element::F16) => self.source(third, Type::F16)?.in_both_halves(),
            (FIRST_CONSTANT..=LAST_CONSTANT, Element::Bf16) => self.bfloat_source(third)?.in_both_halves(),
            (FIRST_CONSTANT..=LAST_CONSTANT, _) => self.source(third, Type::B32)?,
            _ => registers(third, result.dwords())?,
        };
        let fills_half = shape.sum.bits() == 16 && product.spread == Spread::Copied;
        let placement = if fills_half { Placement::half(self.flag(13)) } else { Placement::WHOLE };
        Ok(Wmma { product, sources: [left, right, addend, indices], result, placement })
    }

    fn wmma_product(&self, shape: Shape) -> Result<Product, String> {
        let spread = self.known(self.encoding.vector_rules.wmma_spread)?;
        let mut product = Product::new(shape, spread, self.target.lanes);
        product.clamp = self.clamps();
        product.index_set = self.field(11, 2);
        // Each operand has two bits: one for its low halves, and one for its high halves or for abs.
        let signs = |operand: usize| [self.flag(61 + operand as u32), self.flag(8 + operand as u32)];
        for side in [LEFT, RIGHT] {
            match (shape.factors[side], signs(side)) {
                (_, [false, false]) => {}
                (Element::Integer(_), [true, false]) => product.signed[side] = true,
                (Element::F16 | Element::Bf16, [low, high]) => {
                    product.flips[side] = u32::from(low) << 15 | u32::from(high) << 31
                }
                _ => return Err("a factor of this type cannot be negated".into()),
            }
        }
        if matches!(shape.sum, Element::Integer(_)) && signs(ADDEND).contains(&true) {
            return Err("an integer addend cannot be negated".into());
        }
        [product.negates_addend, product.takes_magnitude_of_addend] = signs(ADDEND);
        Ok(product)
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
