//! The vector ALU's formats: VOP1, VOP2, VOPC, VOP3, VOP3P and VOPD.

use super::decoder::{Decoded, Decoder, FIRST_VGPR, LITERAL};
use super::modifiers::{LaneControl, OP_SEL_RESULT, split_elements};
use crate::isa::encoding::{KeepsHalves, VectorEntry, VectorOpcode};
use crate::isa::function::Type;
use crate::isa::instruction::Name;
use crate::isa::op::{Executor, Op, Vector};
use crate::isa::operand::{Bits, Operand, Placement, Select, Source};
use crate::isa::ops::vector::{Quirks, VectorOp};
use crate::isa::register::{Reg, Span};
use crate::processor::Features;

/// With half registers, this is added to a VGPR's number to name its high half.
pub const HIGH_HALF: u32 = 128;
/// The VGPRs are spread over this many banks, by their numbers.
const BANKS: u32 = 4;

/// The operands of a vector instruction, as its format has them.
#[derive(Clone, Copy)]
pub struct Codes {
    pub sources: [u32; 3],
    /// The number of a VGPR, or for a scalar result an operand code.
    pub result: u32,
}

/// Half of a dual issue.
struct DualPart {
    vector: Vector,
    /// The code of each of the two sources that is a VGPR.
    vgprs: [Option<u32>; 2],
}

fn is_half(ty: Option<Type>) -> bool {
    ty.is_some_and(|ty| ty.bits() == 16)
}

impl Decoder {
    pub(super) fn short_vector(&mut self) -> Decoded {
        let opcode = match self.field(25, 6) {
            0x3f => VectorOpcode::Vop1(self.field(9, 8)),
            0x3e => VectorOpcode::Vopc(self.field(17, 8)),
            opcode => VectorOpcode::Vop2(opcode),
        };
        let codes =
            Codes { sources: [self.field(0, 9), FIRST_VGPR + self.field(9, 8), LITERAL], result: self.field(17, 8) };
        match self.known((self.encoding.vector)(opcode, self.target.processor))? {
            VectorEntry::Alu(op) => Ok((op.name.into(), Op::Vector(Box::new(self.short_alu(op, codes)?)))),
            VectorEntry::Special(op) => self.special(op, codes),
            VectorEntry::Uniform(_)
            | VectorEntry::Matrix(_)
            | VectorEntry::MixedMatrix(_)
            | VectorEntry::Convert(_) => Err(self.unknown()),
        }
    }

    pub(super) fn long_vector(&mut self) -> Decoded {
        let opcode = (self.encoding.long_opcode)(self.raw);
        let codes = Codes { sources: [32, 41, 50].map(|offset| self.field(offset, 9)), result: self.field(0, 8) };
        match self.known((self.encoding.vector)(opcode, self.target.processor))? {
            VectorEntry::Alu(op) => Ok((op.name.into(), Op::Vector(Box::new(self.long_alu(op, opcode, codes)?)))),
            VectorEntry::Special(op) => self.special(op, codes),
            VectorEntry::Uniform(op) => self.pseudo_scalar(op, codes),
            VectorEntry::Matrix(op) => self.matrix(op, codes),
            VectorEntry::MixedMatrix(ops) => self.mixed_matrix(ops, codes),
            VectorEntry::Convert(op) => Ok((op.name.into(), Op::Convert(self.conversion(op.kind, codes)?))),
        }
    }

    fn short_alu(&mut self, op: &'static VectorOp, mut codes: Codes) -> Result<Vector, String> {
        let has_sdwa = self.take_sdwa(&mut codes.sources);
        let lane_control = self.take_lane_control(&mut codes.sources[0]);
        let halves = self.take_halves(op, &mut codes);
        let mut vector = self.plain_vector(op, codes)?;
        vector.select_halves(halves);
        if has_sdwa {
            self.apply_sdwa(&mut vector)?;
        }
        if let Some(LaneControl::Sixteen { .. }) = lane_control {
            self.apply_dpp_signs(&mut vector);
        }
        vector.dpp = lane_control.map(|control| self.dpp(control, op)).transpose()?;
        if op.has(Quirks::PACKED) {
            // The low element takes the low half of each source, and the high element the high half.
            split_elements(&mut vector, [0b000, 0b111], [0, 0]);
        }
        Ok(vector)
    }

    /// Takes the bits that pick halves out of the register numbers, and returns them as op_sel has them.
    fn take_halves(&self, op: &VectorOp, codes: &mut Codes) -> u32 {
        if !self.encoding.vector_rules.has_half_registers || op.has(Quirks::PACKED) {
            return 0;
        }
        let mut select = 0;
        for (index, code) in codes.sources.iter_mut().enumerate().take(2) {
            if is_half(op.shape.sources[index]) && *code >= FIRST_VGPR + HIGH_HALF {
                *code -= HIGH_HALF;
                let source = if index == 1 && op.has(Quirks::LITERAL_FACTOR) { 2 } else { index };
                select |= 1 << source;
            }
        }
        if is_half(op.shape.result) && codes.result >= HIGH_HALF {
            codes.result -= HIGH_HALF;
            select |= 1 << OP_SEL_RESULT;
        }
        select
    }

    fn long_alu(&mut self, op: &'static VectorOp, opcode: VectorOpcode, mut codes: Codes) -> Result<Vector, String> {
        if op.has(Quirks::LITERAL_FACTOR | Quirks::LITERAL_ADDEND) {
            return Err(self.unknown());
        }
        let has_dpp = self.encoding.vector_rules.has_long_dpp;
        let lane_control = if has_dpp { self.take_lane_control(&mut codes.sources[0]) } else { None };
        let has_scalar_second = op.shape.sources[1].is_some() && codes.sources[1] < FIRST_VGPR;
        if lane_control.is_some() && has_scalar_second && !self.target.has(Features::SCALAR_DPP_OPERAND) {
            return Err(format!("the second source of DPP must be a VGPR on {}", self.target.processor.name));
        }
        let mut vector = self.plain_vector(op, codes)?;
        if op.shape.reads_flag && !op.has(Quirks::READS_VCC) {
            let mask = if self.target.mask_dwords() == 1 { Type::B32 } else { Type::B64 };
            vector.mask = self.scalar_source(codes.sources[2], mask)?;
        }
        if !vector.mask_result.is_empty() {
            let code = if op.shape.result.is_some() { self.field(8, 7) } else { codes.result };
            vector.mask_result = self.scalar_registers(code, self.target.mask_dwords())?;
        }
        vector.clamp = self.clamps_result(op);
        match opcode {
            VectorOpcode::Vop3p(_) => self.apply_packed_modifiers(&mut vector, codes.sources)?,
            _ => self.apply_modifiers(&mut vector),
        }
        vector.dpp = lane_control.map(|control| self.dpp(control, op)).transpose()?;
        Ok(vector)
    }

    /// A transcendental from one SGPR to another.
    fn pseudo_scalar(&mut self, op: &'static VectorOp, codes: Codes) -> Decoded {
        let mut vector = self.uniform_vector(op, codes)?;
        if vector.result.overlaps(Span::VCC) || self.field(11, 4) != 0 {
            return Err(format!("a scalar {} can neither write VCC nor pick a half", op.name));
        }
        vector.clamp = self.clamps();
        self.apply_modifiers(&mut vector);
        Ok((Name { prefix: "scalar ", rest: op.name }, Op::Uniform(Box::new(vector), Executor::Vector)))
    }

    /// An operation on scalar registers. The result's code is an operand code.
    pub(super) fn uniform_vector(&mut self, op: &'static VectorOp, codes: Codes) -> Result<Vector, String> {
        let mut vector = self.plain_vector(op, codes)?;
        if op.has(Quirks::ACCUMULATES)
            && let Some(addend) = &mut vector.operands[2]
        {
            addend.source = self.scalar_operand(codes.result, 1)?;
        }
        if vector.operands.iter().flatten().any(|operand| !operand.source.span().first.is_scalar()) {
            return Err("a scalar operand cannot be a VGPR".into());
        }
        let result = if vector.result.is_empty() { Span::NONE } else { self.scalar_registers(codes.result, 1)? };
        Ok(Vector { result, placement: Placement::WHOLE, mask_result: Span::NONE, ..vector })
    }

    pub(super) fn dual(&mut self) -> Decoded {
        if self.target.lanes != 32 {
            return Err("dual issue needs a wave of 32 lanes".into());
        }
        // One result is in an even register, and the other in an odd one.
        let first_result = self.field(56, 8);
        let second_result = self.field(49, 7) << 1 | !first_result & 1;
        let x = self.dual_part(self.field(22, 4), 0, first_result)?;
        let y = self.dual_part(self.field(17, 5), 32, second_result)?;
        let rules = &self.encoding.vector_rules;
        // Of two moves, the second has a port of its own.
        let are_exempt = rules.dual_shares_ports && [&x, &y].iter().all(|part| part.vector.operands[1].is_none());
        let collide = |pair| match pair {
            (Some(of_x), Some(of_y)) => of_x % BANKS == of_y % BANKS && !(rules.dual_shares_ports && of_x == of_y),
            _ => false,
        };
        if !are_exempt && x.vgprs.into_iter().zip(y.vgprs).any(collide) {
            return Err("the two operations of a dual issue read the same VGPR bank".into());
        }
        Ok((Name { prefix: "dual ", rest: x.vector.op.name }, Op::Dual(Box::new([x.vector, y.vector]))))
    }

    /// The sources' fields start at bit `offset`.
    fn dual_part(&mut self, opcode: u32, offset: u32, result: u32) -> Result<DualPart, String> {
        let op = self.known((self.encoding.dual)(opcode))?;
        let first = self.field(offset, 9);
        let second = FIRST_VGPR + self.field(offset + 9, 8);
        let third = if op.has(Quirks::DOT) { FIRST_VGPR + result } else { LITERAL };
        let vector = self.plain_vector(op, Codes { sources: [first, second, third], result })?;
        let reads_second = vector.operands[1].is_some() && !op.has(Quirks::LITERAL_FACTOR);
        let vgprs = [(first >= FIRST_VGPR).then_some(first), reads_second.then_some(second)];
        Ok(DualPart { vector, vgprs })
    }

    /// An instruction with no modifiers, and with VCC for its masks.
    pub(super) fn plain_vector(&mut self, op: &'static VectorOp, codes: Codes) -> Result<Vector, String> {
        let rules = &self.encoding.vector_rules;
        let is_high = op.has(Quirks::WRITES_HIGH_HALF);
        let fills_half = is_half(op.shape.result) && !op.has(Quirks::PACKED);
        let keeps_half = match rules.keeps_halves {
            KeepsHalves::None => false,
            KeepsHalves::Some => is_high || op.has(Quirks::KEEPS_HALF),
            KeepsHalves::All => fills_half,
        };
        let writes_mask = op.shape.writes_flag && (rules.cmpx_writes_mask || !op.has(Quirks::WRITES_EXEC));
        let vcc = Reg::VCC.span(self.target.mask_dwords());
        Ok(Vector {
            op,
            operands: self.operands(op, codes)?,
            upper: None,
            mask: if op.shape.reads_flag { Source::Registers(vcc) } else { Source::ZERO },
            result: op.shape.result.map_or(Span::NONE, |ty| Reg::vector(codes.result).span(ty.dwords())),
            placement: if keeps_half { Placement::half(is_high) } else { Placement::WHOLE },
            mask_result: if writes_mask { vcc } else { Span::NONE },
            clamp: false,
            signed: [false; 2],
            passing: op.passing,
            scale: 0,
            dpp: None,
        })
    }

    fn operands(
        &mut self,
        op: &VectorOp,
        Codes { mut sources, result }: Codes,
    ) -> Result<[Option<Operand>; 3], String> {
        if op.has(Quirks::ACCUMULATES) {
            sources[2] = FIRST_VGPR + result;
        }
        if op.has(Quirks::LITERAL_FACTOR) {
            sources.swap(1, 2);
        }
        let mut operands = [None; 3];
        for (index, ty) in op.shape.sources.into_iter().flatten().enumerate() {
            let source = match index {
                0 | 1 if op.has(Quirks::BFLOAT_PAIRS) => self.bfloat_source(sources[index])?,
                0 | 1 if op.has(Quirks::HALF_PAIRS) => self.source(sources[index], Type::F16)?,
                _ => self.source(sources[index], ty)?,
            };
            let select =
                if ty.bits() == 16 { Select::Part { bits: Bits::half(false), signed: false } } else { Select::Whole };
            operands[index] = Some(Operand { source, ty, select, clear: 0, flip: 0 });
        }
        Ok(operands)
    }
}
