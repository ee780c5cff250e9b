//! The operands of the matrix instructions: CDNA's MFMA and RDNA's WMMA.

use super::decoder::{Decoded, Decoder, FIRST_CONSTANT, FIRST_VGPR, LAST_CONSTANT};
use super::vector::Codes;
use crate::isa::element::Element;
use crate::isa::float::Float;
use crate::isa::function::Type;
use crate::isa::instruction::Name;
use crate::isa::mfma::Mfma;
use crate::isa::op::{Matrix, Op, Wmma};
use crate::isa::operand::{Placement, Source};
use crate::isa::ops::matrix::{ADDEND, Factor, INDICES, LEFT, MatrixOp, MixedOps, RIGHT, SCALES};
use crate::isa::register::Reg;
use crate::isa::wmma::{Product, Shape, Spread};
use crate::processor::Features;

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
        let mut sources = [Source::ZERO; 6];
        sources[LEFT] = self.matrix_source(op, left, self.flag(59), op.factor_dwords(LEFT))?;
        sources[RIGHT] = self.matrix_source(op, right, self.flag(60), op.factor_dwords(RIGHT))?;
        if op.is_sparse {
            // It adds to its result, and has its indices in the addend's place.
            sources[ADDEND] = Source::Registers(result);
            sources[INDICES] = Source::Registers(self.vgpr(third)?.span(1));
        } else if has_separate_agprs && (FIRST_CONSTANT..=LAST_CONSTANT).contains(&third) {
            return Err(format!("the addend cannot be a constant on {} ({})", self.target.processor.name, op.name));
        } else {
            sources[ADDEND] = self.matrix_source(op, third, sums_in_agprs, op.sum_dwords())?;
        }
        let mfma = Mfma::new(op, [self.field(8, 3), self.field(11, 4), self.field(61, 3)], cores)?;
        Ok((op.name.into(), Op::Matrix(Matrix { mfma, sources, result })))
    }

    /// The fields that would broadcast the two factors have their formats.
    pub(super) fn mixed_matrix(&mut self, ops: &'static MixedOps, codes: Codes) -> Decoded {
        let op = ops.get(self.field(8, 3) as usize).and_then(|ops| ops.get(self.field(61, 3) as usize));
        self.matrix(op.ok_or("a factor's format is reserved")?, codes)
    }

    /// The first two dwords have the scales, and a whole matrix instruction follows them.
    pub(super) fn scaled_matrix(&mut self, codes: Codes) -> Decoded {
        let bytes = [LEFT, RIGHT].map(|side| self.field(11 + side as u32, 1) | self.field(59 + side as u32, 1) << 1);
        let scales = [self.scales(codes.sources[LEFT])?, self.scales(codes.sources[RIGHT])?];
        self.take_prefix()?;
        match self.long_vector()? {
            (name, Op::Matrix(mut matrix)) if matches!(matrix.mfma.op.factor, Factor::Mixed(..)) => {
                matrix.mfma.scale_bytes = Some(bytes);
                matrix.sources[SCALES..].copy_from_slice(&scales);
                Ok((Name { prefix: "scaled ", ..name }, Op::Matrix(matrix)))
            }
            (name, _) => Err(format!("{name} cannot be scaled")),
        }
    }

    /// Of a constant, the exponent stands in each byte.
    fn scales(&mut self, code: u32) -> Result<Source, String> {
        match code {
            FIRST_CONSTANT..=LAST_CONSTANT => Ok(match self.source(code, Type::F32)? {
                Source::Constant(bits) => Source::Constant((bits >> f32::MANTISSA & 0xff) * 0x0101_0101),
                source => source,
            }),
            _ => Ok(Source::Registers(self.vgpr(code)?.span(1))),
        }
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
}
