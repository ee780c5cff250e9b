//! The vector ALU's encodings: VOP1, VOP2, VOPC, VOP3 and VOP3P.

use super::{Decoded, Decoder, FIRST_VGPR, LITERAL, vector_or_accumulator};
use crate::isa::function::Type;
use crate::isa::instruction::{Bits, CrossLane, Matrix, Name, Op, Operand, Placement, Rest, Select, Source, Vector};
use crate::isa::ops::matrix::{self, Factor, MatrixOp};
use crate::isa::ops::vector::{self, Opcode, Quirks, VectorOp};
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;

const SDWA: u32 = 249;
const DPP: u32 = 250;
const MOVE: Opcode = Opcode::Vop1(1);

fn cross_lane(name: &'static str, op: CrossLane) -> Decoded {
    Ok((name.into(), Op::CrossLane(op)))
}

fn named(vector: Vector) -> Decoded {
    Ok((vector.op.name.as_str().into(), Op::Vector(Box::new(vector))))
}

impl Decoder {
    fn vector_op(&self, opcode: Opcode) -> Result<&'static VectorOp, String> {
        vector::find(opcode, self.target).ok_or_else(|| self.unknown())
    }

    fn vgpr(&self, code: u32) -> Result<Reg, String> {
        code.checked_sub(FIRST_VGPR).map(Reg::vector).ok_or_else(|| "the source must be a VGPR".into())
    }

    pub(super) fn short_vector(&mut self) -> Decoded {
        let (first, second, result) = (self.field(0, 9), FIRST_VGPR + self.field(9, 8), self.field(17, 8));
        let opcode = match self.field(25, 6) {
            0x3f => Opcode::Vop1(self.field(9, 8)),
            0x3e => Opcode::Vopc(self.field(17, 8)),
            opcode => Opcode::Vop2(opcode),
        };
        if let Some(special) = self.lane_operation(opcode, [first, second], result)? {
            return Ok(special);
        }
        let op = self.vector_op(opcode)?;
        let mut codes = [first, second, LITERAL];
        match first {
            SDWA => {
                let file = |scalar| if scalar { 0 } else { FIRST_VGPR };
                codes[0] = file(self.long().flag(55)) + self.field(32, 8);
                codes[1] = file(self.flag(63)) + self.field(9, 8);
            }
            DPP => codes[0] = FIRST_VGPR + self.long().field(32, 8),
            _ => {}
        }
        if op.has(Quirks::LITERAL_FACTOR) {
            codes.swap(1, 2);
        }
        let mut vector = self.plain_vector(op, codes, result)?;
        match first {
            SDWA => self.apply_sdwa(&mut vector)?,
            DPP => self.apply_dpp(&mut vector)?,
            _ => {}
        }
        if op.has(Quirks::PACKED) {
            super::modifiers::split_elements(&mut vector, [0, 0b111], [0, 0]);
        }
        let has_literal = self.takes_literal && self.bytes == 8;
        let scalar = |source: Source| matches!(source, Source::Registers(span) if span.first.is_scalar());
        if has_literal
            && (scalar(vector.mask) || vector.operands.iter().flatten().any(|operand| scalar(operand.source)))
        {
            return Err(format!(
                "a literal and a scalar register are both read, but the constant bus carries one ({})",
                op.name
            ));
        }
        named(vector)
    }

    pub(super) fn long_vector(&mut self) -> Decoded {
        let (codes, result) = ([32, 41, 50].map(|offset| self.field(offset, 9)), self.field(0, 8));
        let opcode = match self.field(16, 10) {
            opcode @ ..0x100 => Opcode::Vopc(opcode),
            opcode @ 0x100..0x140 => Opcode::Vop2(opcode - 0x100),
            opcode @ 0x140..0x1c0 => Opcode::Vop1(opcode - 0x140),
            opcode @ 0x380.. => Opcode::Vop3p(opcode - 0x380),
            opcode => Opcode::Vop3(opcode),
        };
        if let Some(special) = self.lane_operation(opcode, [codes[0], codes[1]], result)? {
            return Ok(special);
        }
        if let Opcode::Vop3p(opcode) = opcode
            && let Some(op) = matrix::find(opcode, self.target)
        {
            return self.matrix(op, codes);
        }
        let op = self.vector_op(opcode)?;
        let mut vector = self.plain_vector(op, codes, result)?;
        if op.shape.reads_flag && !op.has(Quirks::READS_VCC) {
            vector.mask = self.source(codes[2], Type::B64)?;
            if codes[2] >= FIRST_VGPR {
                return Err(format!("the mask cannot be a VGPR ({})", op.name));
            }
        }
        if op.shape.writes_flag {
            let code = if op.shape.result.is_some() { self.field(8, 7) } else { result };
            vector.mask_result = self.scalar_registers(code, 2)?;
        }
        vector.clamp = self.flag(15);
        match opcode {
            Opcode::Vop3p(_) => self.apply_packed_modifiers(&mut vector, codes)?,
            _ => self.apply_modifiers(&mut vector),
        }
        named(vector)
    }

    /// An instruction with no modifiers, and with VCC for its masks.
    fn plain_vector(&mut self, op: &'static VectorOp, mut codes: [u32; 3], result: u32) -> Result<Vector, String> {
        if op.has(Quirks::ACCUMULATES) {
            codes[2] = FIRST_VGPR + result;
        }
        let mut operands = [None; 3];
        for (index, ty) in op.shape.sources.into_iter().enumerate() {
            let Some(ty) = ty else { break };
            let constants = if op.has(Quirks::HALF_PAIRS) && index < 2 { Type::F16 } else { ty };
            let select =
                if ty.bits() == 16 { Select::Part { bits: Bits::half(false), signed: false } } else { Select::Whole };
            operands[index] =
                Some(Operand { source: self.source(codes[index], constants)?, ty, select, clear: 0, flip: 0 });
        }
        let high = op.has(Quirks::WRITES_HIGH_HALF);
        let keeps_half = high || op.has(Quirks::KEEPS_HALF);
        Ok(Vector {
            op,
            operands,
            upper: None,
            mask: if op.shape.reads_flag { Source::Registers(Span::VCC) } else { Source::ZERO },
            result: op.shape.result.map_or(Span::default(), |ty| Reg::vector(result).span(ty.dwords())),
            placement: if keeps_half {
                Placement { bits: Bits::half(high), rest: Rest::Kept }
            } else {
                Placement::WHOLE
            },
            mask_result: if op.shape.writes_flag { Span::VCC } else { Span::default() },
            clamp: false,
            scale: 0,
            dpp: None,
        })
    }

    /// The instructions that do not compute a function of each lane's VGPRs.
    fn lane_operation(
        &mut self,
        opcode: Opcode,
        [first, second]: [u32; 2],
        result: u32,
    ) -> Result<Option<(Name, Op)>, String> {
        match opcode {
            Opcode::Vop1(0) => cross_lane("v_nop", CrossLane::Nop),
            Opcode::Vop1(2) | Opcode::Vop3(649) => {
                let (result, source) = (self.scalar_registers(result, 1)?.first, self.vgpr(first)?);
                let (name, lane) = match opcode {
                    Opcode::Vop1(_) => ("v_readfirstlane_b32", None),
                    _ => ("v_readlane_b32", Some(self.scalar_source(second)?)),
                };
                cross_lane(name, CrossLane::Read { result, source, lane })
            }
            Opcode::Vop3(650) => {
                let (value, lane) = (self.scalar_source(first)?, self.scalar_source(second)?);
                cross_lane("v_writelane_b32", CrossLane::Write { result: Reg::vector(result), value, lane })
            }
            Opcode::Vop1(81) => cross_lane("v_swap_b32", CrossLane::Swap(Reg::vector(result), self.vgpr(first)?)),
            Opcode::Vop1(82) => {
                self.accumulator_move("v_accvgpr_mov_b32", Chips::FROM_90A, (first, true), (result, true))
            }
            Opcode::Vop3p(88) => {
                self.accumulator_move("v_accvgpr_read_b32", Chips::FROM_908, (first, true), (result, false))
            }
            Opcode::Vop3p(89) => {
                self.accumulator_move("v_accvgpr_write_b32", Chips::FROM_908, (first, false), (result, true))
            }
            _ => return Ok(None),
        }
        .map(Some)
    }

    fn scalar_source(&mut self, code: u32) -> Result<Source, String> {
        if code >= FIRST_VGPR { Err("the source cannot be a VGPR".into()) } else { self.source(code, Type::B32) }
    }

    /// Each operand is a code and whether it is an AGPR.
    fn accumulator_move(&mut self, name: &'static str, chips: Chips, from: (u32, bool), to: (u32, bool)) -> Decoded {
        self.require(chips)?;
        if from.0 < 128 && self.target.is(Chips::GFX908) {
            return Err(format!("the source cannot be a scalar register on gfx908 ({name})"));
        }
        let mut vector = self.plain_vector(self.vector_op(MOVE)?, [from.0; 3], to.0)?;
        vector.result = vector_or_accumulator(to.0, to.1).span(1);
        if let (Some(operand), true) = (&mut vector.operands[0], from.1) {
            operand.source = Source::Registers(Reg::accumulator(self.vgpr(from.0)?.number() as u32).span(1));
        }
        Ok((name.into(), Op::Vector(Box::new(vector))))
    }

    fn matrix(&mut self, op: &'static MatrixOp, codes: [u32; 3]) -> Decoded {
        let sums_in_accumulators = self.flag(15) || self.target.is(Chips::GFX908);
        let files = [self.flag(59), self.flag(60), sums_in_accumulators];
        let dwords = [op.factor_dwords(), op.factor_dwords(), op.sum_dwords()];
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
        let broadcasts = op.factor != Factor::F64;
        let matrix = Matrix {
            op,
            sources,
            result: vector_or_accumulator(self.field(0, 8), sums_in_accumulators).span(op.sum_dwords()),
            broadcast_size: if broadcasts { self.field(8, 3) } else { 0 },
            broadcast_block: if broadcasts { self.field(11, 4) } else { 0 },
            lane_pattern: if broadcasts { self.field(61, 3) } else { 0 },
            negate: [61, 62, 63].map(|offset| negates && self.flag(offset)),
        };
        if 1 << matrix.broadcast_size > op.blocks || matrix.broadcast_block >> matrix.broadcast_size != 0 {
            return Err(format!("cbsz and abid name blocks that do not exist ({})", op.name));
        }
        Ok((op.name.into(), Op::Matrix(matrix)))
    }
}
