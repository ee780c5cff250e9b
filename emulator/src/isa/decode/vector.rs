//! The vector ALU's encodings: VOP1, VOP2, VOPC, VOP3, VOP3P and VOPD.

use super::modifiers::{LaneControl, split_elements};
use super::renumbering::{RDNA2_VECTOR, RDNA3_VECTOR};
use super::{Decoded, Decoder, FIRST_VGPR, LITERAL, renumbered, vector_or_accumulator};
use crate::isa::function::Type;
use crate::isa::instruction::{Bits, Name, Op, Operand, Placement, QuadDistance, Rest, Select, Source, Vector};
use crate::isa::ops::vector::{self, Opcode, Quirks, VectorOp};
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;

const SDWA: u32 = 249;
const MOVE: Opcode = Opcode::Vop1(1);

/// The operations of VOPD, by their opcode there.
#[rustfmt::skip]
const DUAL: [Option<Opcode>; 19] = {
    use Opcode::{Rdna, Vop1, Vop2, Vop3};
    [
        Some(Vop2(59)), Some(Vop2(24)), Some(Vop2(23)), Some(Vop2(5)), Some(Vop2(1)), Some(Vop2(2)), Some(Vop2(3)),
        Some(Vop3(673)), Some(Vop1(1)), Some(Vop2(0)), Some(Vop2(11)), Some(Vop2(10)), Some(Vop2(55)),
        Some(Rdna(1050)), None, None, Some(Vop2(52)), Some(Vop2(18)), Some(Vop2(19)),
    ]
};

fn named(vector: Vector) -> Decoded {
    Ok((vector.op.name.as_str().into(), Op::Vector(Box::new(vector))))
}

impl Decoder {
    fn vector_op(&self, opcode: Opcode) -> Result<&'static VectorOp, String> {
        vector::find(opcode, self.target).ok_or_else(|| self.unknown())
    }

    fn renumber(&self, encoded: Opcode) -> Result<Opcode, String> {
        let table = if self.target.is(Chips::RDNA3) { RDNA3_VECTOR } else { RDNA2_VECTOR };
        if self.is_rdna() {
            renumbered(table, encoded, Opcode::plus).ok_or_else(|| self.unknown())
        } else {
            Ok(encoded)
        }
    }

    pub(super) fn vgpr(&self, code: u32) -> Result<Reg, String> {
        code.checked_sub(FIRST_VGPR).map(Reg::vector).ok_or_else(|| "the source must be a VGPR".into())
    }

    pub(super) fn short_vector(&mut self) -> Decoded {
        let (mut codes, mut result) = ([self.field(0, 9), FIRST_VGPR + self.field(9, 8), LITERAL], self.field(17, 8));
        let opcode = self.renumber(match self.field(25, 6) {
            0x3f => Opcode::Vop1(self.field(9, 8)),
            0x3e => Opcode::Vopc(self.field(17, 8)),
            opcode => Opcode::Vop2(opcode),
        })?;
        if let Some(special) = self.special(opcode, codes, result) {
            return special;
        }
        let op = self.vector_op(opcode)?;
        let has_sdwa = codes[0] == SDWA && !self.target.is(Chips::RDNA3);
        if has_sdwa {
            let file = |scalar| if scalar { 0 } else { FIRST_VGPR };
            codes[0] = file(self.extend().flag(55)) + self.field(32, 8);
            codes[1] = file(self.flag(63)) + self.field(9, 8);
        }
        let lane_control = self.lane_control(&mut codes[0]);
        let halves = self.take_halves(op, &mut codes, &mut result);
        let mut vector = self.plain_vector(op, codes, result)?;
        vector.select_halves(halves);
        if has_sdwa {
            self.apply_sdwa(&mut vector)?;
        }
        if lane_control == Some(LaneControl::Sixteen) {
            self.apply_dpp_signs(&mut vector);
        }
        vector.dpp = lane_control.map(|control| self.dpp(control, op)).transpose()?;
        if op.has(Quirks::PACKED) {
            split_elements(&mut vector, [0, 0b111], [0, 0]);
        }
        named(vector)
    }

    /// In RDNA 3's short encodings, the top bit of a 16-bit operand's VGPR picks its half. Returns those as op_sel.
    fn take_halves(&self, op: &VectorOp, codes: &mut [u32; 3], result: &mut u32) -> u32 {
        let is_half = |ty: Option<Type>| ty.is_some_and(|ty| ty.bits() == 16);
        if !self.target.is(Chips::RDNA3) || op.has(Quirks::PACKED) {
            return 0;
        }
        let mut select = 0;
        for (index, code) in codes.iter_mut().enumerate().take(2) {
            if is_half(op.shape.sources[index]) && *code >= FIRST_VGPR + 128 {
                *code -= 128;
                select |= 1 << if op.has(Quirks::LITERAL_FACTOR) { 2 * index } else { index };
            }
        }
        if is_half(op.shape.result) && *result >= 128 {
            *result -= 128;
            select |= 0b1000;
        }
        select
    }

    fn long_opcode(&self) -> Opcode {
        let (first_unary, first_packed) = if self.is_rdna() { (0x180, 0x400) } else { (0x140, 0x380) };
        match self.field(16, 10) {
            _ if self.field(26, 6) == 0b11_0011 => Opcode::Vop3p(self.field(16, 10)),
            opcode @ ..0x100 => Opcode::Vopc(opcode),
            opcode @ 0x100..0x140 => Opcode::Vop2(opcode - 0x100),
            opcode if (first_unary..first_unary + 0x80).contains(&opcode) => Opcode::Vop1(opcode - first_unary),
            opcode if opcode >= first_packed => Opcode::Vop3p(opcode - first_packed),
            opcode => Opcode::Vop3(opcode),
        }
    }

    pub(super) fn long_vector(&mut self) -> Decoded {
        if let Some(interpolation) = self.long_interpolation() {
            return interpolation;
        }
        let (mut codes, result) = ([32, 41, 50].map(|offset| self.field(offset, 9)), self.field(0, 8));
        let encoded = self.long_opcode();
        let opcode = self.renumber(encoded)?;
        if let Some(special) = self.special(opcode, codes, result) {
            return special;
        }
        let op = self.vector_op(opcode)?;
        if op.has(Quirks::LITERAL_FACTOR | Quirks::LITERAL_ADDEND) {
            return Err(self.unknown());
        }
        let lane_control = if self.target.is(Chips::RDNA3) { self.lane_control(&mut codes[0]) } else { None };
        let mut vector = self.plain_vector(op, codes, result)?;
        if op.shape.reads_flag && !op.has(Quirks::READS_VCC) {
            vector.mask = self.scalar_source(codes[2], if self.target.lanes == 32 { Type::B32 } else { Type::B64 })?;
        }
        if !vector.mask_result.is_empty() {
            let code = if op.shape.result.is_some() { self.field(8, 7) } else { result };
            vector.mask_result = self.scalar_registers(code, self.target.lanes / 32)?;
        }
        vector.clamp = self.flag(15);
        match encoded {
            Opcode::Vop3p(_) => self.apply_packed_modifiers(&mut vector, codes)?,
            _ => self.apply_modifiers(&mut vector),
        }
        vector.dpp = lane_control.map(|control| self.dpp(control, op)).transpose()?;
        named(vector)
    }

    pub(super) fn dual(&mut self) -> Decoded {
        if self.target.lanes != 32 {
            return Err("dual issue needs a wave of 32 lanes".into());
        }
        let first_result = self.field(56, 8);
        let second_result = self.field(49, 7) << 1 | !first_result & 1;
        let (x, y) = (
            self.dual_part(self.field(22, 4), 0, first_result)?,
            self.dual_part(self.field(17, 5), 32, second_result)?,
        );
        let bank = |vector: &Vector, offset| {
            (
                self.flag(offset + 8).then(|| self.field(offset, 2)),
                vector.operands[1]
                    .filter(|_| !vector.op.has(Quirks::LITERAL_FACTOR))
                    .map(|_| self.field(offset + 9, 2)),
            )
        };
        let (of_x, of_y) = (bank(&x, 0), bank(&y, 32));
        if of_x.0.is_some() && of_x.0 == of_y.0 || of_x.1.is_some() && of_x.1 == of_y.1 {
            return Err("the two operations of a dual issue read the same VGPR bank".into());
        }
        Ok((Name("dual ", &x.op.name), Op::Dual(Box::new([x, y]))))
    }

    fn dual_part(&mut self, opcode: u32, offset: u32, result: u32) -> Result<Vector, String> {
        let op = self.vector_op(DUAL.get(opcode as usize).copied().flatten().ok_or_else(|| self.unknown())?)?;
        let third = if op.has(Quirks::DOT) { FIRST_VGPR + result } else { LITERAL };
        self.plain_vector(op, [self.field(offset, 9), FIRST_VGPR + self.field(offset + 9, 8), third], result)
    }

    /// An instruction with no modifiers, and with VCC for its masks.
    fn plain_vector(&mut self, op: &'static VectorOp, mut codes: [u32; 3], result: u32) -> Result<Vector, String> {
        if op.has(Quirks::ACCUMULATES) {
            codes[2] = FIRST_VGPR + result;
        }
        if op.has(Quirks::LITERAL_FACTOR) {
            codes.swap(1, 2);
        }
        let mut operands = [None; 3];
        for (index, ty) in op.shape.sources.into_iter().flatten().enumerate() {
            let constants = if op.has(Quirks::HALF_PAIRS) && index < 2 { Type::F16 } else { ty };
            let select =
                if ty.bits() == 16 { Select::Part { bits: Bits::half(false), signed: false } } else { Select::Whole };
            operands[index] =
                Some(Operand { source: self.source(codes[index], constants)?, ty, select, clear: 0, flip: 0 });
        }
        let high = op.has(Quirks::WRITES_HIGH_HALF);
        let fills_half = op.shape.result.is_some_and(|ty| ty.bits() == 16) && !op.has(Quirks::PACKED);
        let keeps_half = high || op.has(Quirks::KEEPS_HALF) || fills_half && self.is_rdna();
        let vcc = self.target.mask(Reg::VCC);
        let only_exec = op.has(Quirks::WRITES_EXEC) && self.is_rdna();
        Ok(Vector {
            op,
            operands,
            upper: None,
            mask: if op.shape.reads_flag { Source::Registers(vcc) } else { Source::ZERO },
            result: op.shape.result.map_or(Span::default(), |ty| Reg::vector(result).span(ty.dwords())),
            placement: if keeps_half {
                Placement { bits: Bits::half(high), rest: Rest::Kept }
            } else {
                Placement::WHOLE
            },
            mask_result: if op.shape.writes_flag && !only_exec { vcc } else { Span::default() },
            clamp: false,
            signed: [false; 2],
            scale: 0,
            dpp: None,
        })
    }

    /// The instructions that are not in the table of operations.
    fn special(&mut self, opcode: Opcode, codes: [u32; 3], result: u32) -> Option<Decoded> {
        let (name, chips, from_accumulator, to_accumulator) = match opcode {
            Opcode::Vop1(82) => ("v_accvgpr_mov_b32", Chips::FROM_90A, true, true),
            Opcode::Vop3p(88) => ("v_accvgpr_read_b32", Chips::FROM_908, true, false),
            Opcode::Vop3p(89) => ("v_accvgpr_write_b32", Chips::FROM_908, false, true),
            Opcode::Vop3(487) => return Some(self.quad_distance(codes, result)),
            _ => return self.multiple_lanes(opcode, codes, result).transpose(),
        };
        Some(self.accumulator_move(name, chips, (codes[0], from_accumulator), (result, to_accumulator)))
    }

    fn quad_distance(&mut self, [bytes, reference, sums]: [u32; 3], result: u32) -> Decoded {
        let sums = Source::Registers(self.vgpr(sums)?.span(4));
        let sources = [self.source(bytes, Type::B64)?, self.source(reference, Type::B32)?, sums];
        let quad = QuadDistance { sources, result: Reg::vector(result).span(4), clamp: self.flag(15) };
        Ok(("v_mqsad_u32_u8".into(), Op::QuadDistance(quad)))
    }

    pub(super) fn scalar_source(&mut self, code: u32, ty: Type) -> Result<Source, String> {
        if code >= FIRST_VGPR { Err("a scalar operand cannot be a VGPR".into()) } else { self.source(code, ty) }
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
}
