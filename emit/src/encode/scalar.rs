//! The SALU and program-control formats.

use super::encoder::Encoder;
use gcnc_machine::{Format, Opcode, Operand, OperandType};

impl Encoder<'_> {
    pub(super) fn scalar(&mut self) -> u64 {
        let result = self.inst.defs().first().map_or(0, |&result| self.sgpr(result));
        match self.format {
            Format::Sop2 => {
                let second = self.second_scalar_source();
                0b10 << 30 | self.code << 23 | result << 16 | self.byte_field(second) << 8 | self.byte_field(0)
            }
            Format::Sop1 => 0x17d << 23 | result << 16 | self.code << 8 | self.byte_field(0),
            Format::Sopc => 0x17e << 23 | self.code << 16 | self.byte_field(1) << 8 | self.byte_field(0),
            Format::Sopk => self.with_constant(result),
            _ => self.program_control(),
        }
    }

    /// Which input has SOP2's second field. `s_fmaak_f32` and `s_fmamk_f32` have another that becomes the literal.
    #[inline]
    fn second_scalar_source(&mut self) -> usize {
        let (constant, source) = match self.inst.op {
            Opcode::s_fmaak_f32 => (2, 1),
            Opcode::s_fmamk_f32 => (1, 2),
            _ => return 1,
        };
        self.set_literal(self.immediate(self.inst.uses()[constant]));
        source
    }

    /// The eight bits of an input: a source or an immediate, and zero if there is no such input.
    #[inline]
    fn byte_field(&mut self, input: usize) -> u64 {
        match self.inst.op.info().uses().get(input) {
            None => 0,
            Some(kind) if kind.ty == OperandType::Imm16 => self.short_immediate(self.inst.uses()[input]) & 0xff,
            Some(_) => self.scalar_source(input),
        }
    }

    /// SOPK has one register, which is the result or else an input.
    fn with_constant(&mut self, result: u64) -> u64 {
        let inst = self.inst;
        let mut register = if inst.op == Opcode::s_waitcnt_vscnt { self.null() } else { result };
        let mut constant = 0;
        for (&operand, kind) in inst.uses().iter().zip(inst.op.info().uses()) {
            match kind.ty {
                OperandType::Imm16 => constant = self.short_immediate(operand),
                OperandType::Imm32 => self.set_literal(self.immediate(operand)),
                _ => register = self.sgpr(operand),
            }
        }
        0b1011 << 28 | self.code << 23 | register << 16 | constant
    }

    fn program_control(&self) -> u64 {
        let field = match self.inst.uses().first() {
            None | Some(Operand::Block(_)) => 0,
            Some(&operand) => self.short_immediate(operand),
        };
        0x17f << 23 | self.code << 16 | field
    }
}
