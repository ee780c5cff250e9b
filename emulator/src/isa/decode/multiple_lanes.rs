//! The vector instructions in which a lane's result is not a function of that lane's operands.

use super::{Decoded, Decoder, FIRST_VGPR, vector_or_accumulator};
use crate::isa::function::Type;
use crate::isa::instruction::{Bits, CrossLane, Matrix, Name, Op, Placement, Rest, Source, Wmma, WmmaElement};
use crate::isa::ops::matrix::{self, Factor, MatrixOp};
use crate::isa::ops::vector::Opcode;
use crate::isa::register::Reg;
use crate::isa::target::Chips;

const FIRST_WMMA: u32 = 1088;
/// The name of each, and the types of its factors and sums.
const WMMA: [(&str, WmmaElement, WmmaElement); 6] = [
    ("v_wmma_f32_16x16x16_f16", WmmaElement::F16, WmmaElement::F32),
    ("v_wmma_f32_16x16x16_bf16", WmmaElement::Bf16, WmmaElement::F32),
    ("v_wmma_f16_16x16x16_f16", WmmaElement::F16, WmmaElement::F16),
    ("v_wmma_bf16_16x16x16_bf16", WmmaElement::Bf16, WmmaElement::Bf16),
    ("v_wmma_i32_16x16x16_iu8", WmmaElement::Integer(8), WmmaElement::Integer(32)),
    ("v_wmma_i32_16x16x16_iu4", WmmaElement::Integer(4), WmmaElement::Integer(32)),
];

impl Decoder {
    /// Returns `None` for any other instruction.
    pub(super) fn multiple_lanes(
        &mut self,
        opcode: Opcode,
        codes: [u32; 3],
        result_code: u32,
    ) -> Result<Option<(Name, Op)>, String> {
        let result = Reg::vector(result_code);
        let (name, op) = match opcode {
            Opcode::Vop1(0) => ("v_nop", CrossLane::Nop),
            Opcode::Vop1(2) | Opcode::Vop3(649) => {
                let (result, source) = (self.scalar_registers(result_code, 1)?, self.vgpr(codes[0])?);
                let (name, lane) = match opcode {
                    Opcode::Vop1(_) => ("v_readfirstlane_b32", None),
                    _ => ("v_readlane_b32", Some(self.scalar_source(codes[1], Type::B32)?)),
                };
                (name, CrossLane::Read { result, source, lane })
            }
            Opcode::Vop3(650) => {
                let (value, lane) =
                    (self.scalar_source(codes[0], Type::B32)?, self.scalar_source(codes[1], Type::B32)?);
                ("v_writelane_b32", CrossLane::Write { result, value, lane })
            }
            Opcode::Vop1(81) => {
                ("v_swap_b32", CrossLane::Swap([result, self.vgpr(codes[0])?].map(|reg| (reg, Bits::ALL))))
            }
            Opcode::Rdna(486) => {
                let half = |reg: Reg| (Reg::vector(reg.number() as u32 % 128), Bits::half(reg.number() >= 128));
                ("v_swap_b16", CrossLane::Swap([result, self.vgpr(codes[0])?].map(half)))
            }
            Opcode::Rdna(487) if self.target.lanes == 32 => ("v_permlane64_b32", CrossLane::Nop),
            Opcode::Rdna(487) => {
                ("v_permlane64_b32", CrossLane::SwapHalfWaves { result, source: self.vgpr(codes[0])? })
            }
            Opcode::Rdna(opcode @ (603 | 604)) => {
                let selectors = [self.scalar_source(codes[1], Type::B32)?, self.scalar_source(codes[2], Type::B32)?];
                let (source, across, reads_inactive, zero_fill) =
                    (self.vgpr(codes[0])?, opcode == 604, self.flag(11), self.flag(12));
                let name = if across { "v_permlanex16_b32" } else { "v_permlane16_b32" };
                (name, CrossLane::PermuteRows { result, source, selectors, across, reads_inactive, zero_fill })
            }
            Opcode::Rdna(opcode @ FIRST_WMMA..) => {
                return self.wmma(WMMA[(opcode - FIRST_WMMA) as usize], codes, result).map(Some);
            }
            Opcode::Vop3p(opcode) => {
                return matrix::find(opcode, self.target).map(|op| self.matrix(op, codes)).transpose();
            }
            _ => return Ok(None),
        };
        Ok(Some((name.into(), Op::CrossLane(op))))
    }

    fn wmma(
        &mut self,
        (name, factor, sum): (&'static str, WmmaElement, WmmaElement),
        codes: [u32; 3],
        result: Reg,
    ) -> Decoded {
        let integers = matches!(factor, WmmaElement::Integer(_));
        if self.field(8, 3) != 0 || self.field(61, 3) >> if integers { 2 } else { 0 } != 0 {
            return Err(format!("negated operands are not supported ({name})"));
        }
        let sum_dwords = 16 * 16 / self.target.lanes;
        let factor_at = |code| self.vgpr(code).map(|reg| Source::Registers(reg.span(factor.bits() as usize / 2)));
        let (left, right) = (factor_at(codes[0])?, factor_at(codes[1])?);
        let addend = match (codes[2], sum) {
            (code @ 128..=248, WmmaElement::F16) => self.source(code, Type::F16)?,
            (code @ 128..=248, _) => self.source(code, Type::B32)?,
            (code, _) => Source::Registers(self.vgpr(code)?.span(sum_dwords)),
        };
        let wmma = Wmma {
            factor,
            sum,
            sources: [left, right, addend],
            result: result.span(sum_dwords),
            placement: if sum.bits() == 16 {
                Placement { bits: Bits::half(self.flag(13)), rest: Rest::Kept }
            } else {
                Placement::WHOLE
            },
            signed: [self.flag(61), self.flag(62)],
            clamp: self.flag(15),
        };
        Ok((name.into(), Op::Wmma(wmma)))
    }

    fn sparse_indices(&self, op: &MatrixOp, code: u32) -> Result<(Reg, Bits), String> {
        let (set, width) = (if self.field(8, 2) == 0 { self.field(11, 2) } else { 0 }, op.index_bits());
        Ok((self.vgpr(code)?, Bits { offset: set * width % 32, width }))
    }

    fn matrix(&mut self, op: &'static MatrixOp, mut codes: [u32; 3]) -> Decoded {
        let sums_in_accumulators = self.flag(15) || self.target.is(Chips::GFX908);
        let files = [self.flag(59), self.flag(60), sums_in_accumulators];
        let dwords = [op.factor_dwords()[0], op.factor_dwords()[1], op.sum_dwords()];
        // A sparse operation adds to its result, and has its indices in the addend's place.
        let indices = op.is_sparse.then(|| self.sparse_indices(op, codes[2])).transpose()?;
        if op.is_sparse {
            codes[2] = FIRST_VGPR + self.field(0, 8);
        }
        let mut sources = [Source::ZERO; 3];
        for (index, code) in codes.into_iter().enumerate() {
            sources[index] = match code {
                FIRST_VGPR.. => {
                    Source::Registers(vector_or_accumulator(code - FIRST_VGPR, files[index]).span(dwords[index]))
                }
                128..=248 if index == 2 && self.target.is(Chips::GFX908) => {
                    return Err(format!("the addend cannot be a constant on gfx908 ({})", op.name));
                }
                128..=248 => self.source(code, if op.factor == Factor::F64 { Type::F64 } else { Type::F32 })?,
                _ => return Err(format!("a matrix operand cannot be a scalar register ({})", op.name)),
            };
        }
        // gfx942 reuses the lane pattern of the double-precision operations for negation.
        let negates = op.factor == Factor::F64 && self.target.is(Chips::GFX942);
        let broadcasts = op.factor != Factor::F64 && !op.is_sparse;
        let matrix = Matrix {
            op,
            sources,
            result: vector_or_accumulator(self.field(0, 8), sums_in_accumulators).span(op.sum_dwords()),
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
}
