//! The vector instructions that work across lanes, or whose operands are unusual.

use super::decoder::{Decoded, Decoder, FIRST_CONSTANT, FIRST_VGPR};
use super::vector::{Codes, HIGH_HALF};
use crate::isa::encoding::Microcode;
use crate::isa::function::Type;
use crate::isa::op::{CrossLane, Op, Part, QuadDistance, Selectors};
use crate::isa::operand::{Bits, Source};
use crate::isa::ops::integer::v_mov_b32;
use crate::isa::ops::named::Named;
use crate::isa::ops::special::SpecialKind;
use crate::isa::register::Reg;
use crate::processor::Features;

impl Decoder {
    pub(super) fn special(&mut self, op: &Named<SpecialKind>, codes: Codes) -> Decoded {
        let [first, second, third] = codes.sources;
        let result = Reg::vector(codes.result);
        // In a short format, a lane's number is a scalar operand in the field that otherwise has a VGPR.
        let lane = if self.format() == Microcode::ShortVector { second - FIRST_VGPR } else { second };
        let decoded = match op.kind {
            SpecialKind::Nop => Op::CrossLane(CrossLane::Nop),
            SpecialKind::ReadFirstLane => Op::CrossLane(CrossLane::Read {
                result: self.scalar_registers(codes.result, 1)?,
                source: self.vgpr(first)?,
                lane: None,
            }),
            SpecialKind::ReadLane => Op::CrossLane(CrossLane::Read {
                result: self.scalar_registers(codes.result, 1)?,
                source: self.vgpr(first)?,
                lane: Some(self.scalar_source(lane, Type::B32)?),
            }),
            SpecialKind::WriteLane => Op::CrossLane(CrossLane::Write {
                result,
                value: self.scalar_source(first, Type::B32)?,
                lane: self.scalar_source(lane, Type::B32)?,
            }),
            SpecialKind::Swap => {
                Op::CrossLane(CrossLane::Swap([result, self.vgpr(first)?].map(|reg| Part { reg, bits: Bits::ALL })))
            }
            SpecialKind::SwapHalves => Op::CrossLane(CrossLane::Swap([result, self.vgpr(first)?].map(named_half))),
            SpecialKind::PermuteRows { across } => {
                let selectors = [self.scalar_source(second, Type::B32)?, self.scalar_source(third, Type::B32)?];
                self.row_permutation(codes, Selectors::Uniform(selectors), across)?
            }
            SpecialKind::PermuteRowsByLane { across } => {
                self.row_permutation(codes, Selectors::ByLane(self.vgpr(second)?), across)?
            }
            SpecialKind::SwapHalfWaves if self.target.lanes == 32 => Op::CrossLane(CrossLane::Nop),
            SpecialKind::SwapHalfWaves => Op::CrossLane(CrossLane::SwapHalfWaves { result, source: self.vgpr(first)? }),
            SpecialKind::SwapGroups(distance) => {
                let has_flags = self.format() == Microcode::LongVector;
                Op::CrossLane(CrossLane::SwapGroups {
                    registers: [result, self.vgpr(first)?],
                    distance,
                    reads_inactive: has_flags && self.flag(11),
                    zero_fill: has_flags && self.flag(12),
                })
            }
            SpecialKind::ScaleMatrix => return self.scaled_matrix(codes),
            SpecialKind::MoveAccumulator { from_agpr, to_agpr } => {
                self.accumulator_move(op.name, codes, from_agpr, to_agpr)?
            }
            SpecialKind::QuadDistance => {
                let sums = Source::Registers(self.vgpr(third)?.span(4));
                let sources = [self.source(first, Type::B64)?, self.source(second, Type::B32)?, sums];
                Op::QuadDistance(QuadDistance { sources, result: result.span(4), clamp: self.clamps() })
            }
            SpecialKind::Wmma(shape) => {
                Op::Wmma(self.wmma(shape, codes).map_err(|why| format!("{why} ({})", op.name))?)
            }
            SpecialKind::Interpolate { step, is_half } => self.long_interpolation(step, is_half)?,
        };
        Ok((op.name.into(), decoded))
    }

    fn row_permutation(&self, codes: Codes, selectors: Selectors, across: bool) -> Result<Op, String> {
        Ok(Op::CrossLane(CrossLane::PermuteRows {
            result: Reg::vector(codes.result),
            source: self.vgpr(codes.sources[0])?,
            selectors,
            across,
            reads_inactive: self.flag(11),
            zero_fill: self.flag(12),
        }))
    }

    fn accumulator_move(&mut self, name: &str, codes: Codes, from_agpr: bool, to_agpr: bool) -> Result<Op, String> {
        let [source, ..] = codes.sources;
        if source < FIRST_CONSTANT && !self.target.has(Features::UNIFIED_VGPRS) {
            return Err(format!("the source cannot be a scalar register on {} ({name})", self.target.processor.name));
        }
        let mut vector = self.plain_vector(&v_mov_b32, codes)?;
        vector.result = Reg::vector_or_accumulator(codes.result, to_agpr).span(1);
        if from_agpr && let Some(operand) = &mut vector.operands[0] {
            operand.source = Source::Registers(Reg::accumulator(self.vgpr(source)?.number() as u32).span(1));
        }
        Ok(Op::Vector(Box::new(vector)))
    }
}

/// The half that a register's number stands for, where there are half registers.
fn named_half(reg: Reg) -> Part {
    let number = reg.number() as u32;
    Part { reg: Reg::vector(number % HIGH_HALF), bits: Bits::half(number >= HIGH_HALF) }
}
