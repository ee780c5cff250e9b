//! The SALU and program-control formats.

use super::Encoder;
use gcnc_machine::{Format, Opcode, Operand, OperandType};

impl Encoder<'_> {
    pub(super) fn scalar(&mut self) -> u32 {
        let (inst, code) = (self.inst, self.code);
        let info = inst.op.info();
        let result = inst.defs().first().map_or(0, |&result| self.sgpr(result));
        match info.format {
            Format::Sop2 => 0b10 << 30 | code << 23 | result << 16 | self.scalar_source(1) << 8 | self.scalar_source(0),
            Format::Sop1 => {
                let source = match info.uses().first() {
                    None => 0,
                    Some(kind) if kind.ty == OperandType::Imm16 => self.field(inst.uses()[0]) & 0xff,
                    Some(_) => self.scalar_source(0),
                };
                0x17d << 23 | result << 16 | code << 8 | source
            }
            Format::Sopc => {
                let is_mode = self.is(Opcode::s_set_gpr_idx_on);
                let second = if is_mode { self.immediate(inst.uses()[1]) & 0xff } else { self.scalar_source(1) };
                0x17e << 23 | code << 16 | second << 8 | self.scalar_source(0)
            }
            Format::Sopk => {
                let (mut register, mut field) =
                    (if self.is(Opcode::s_waitcnt_vscnt) { self.null() } else { result }, 0);
                for (&operand, kind) in inst.uses().iter().zip(info.uses()) {
                    match kind.ty {
                        OperandType::Imm16 => field = self.field(operand),
                        OperandType::Imm32 => self.literal = Some(self.immediate(operand)),
                        _ => register = self.sgpr(operand),
                    }
                }
                0b1011 << 28 | code << 23 | register << 16 | field
            }
            _ => match inst.uses().first() {
                None | Some(Operand::Block(_)) => 0x17f << 23 | code << 16,
                Some(&operand) => 0x17f << 23 | code << 16 | self.field(operand),
            },
        }
    }

    pub(super) fn field(&self, operand: Operand) -> u32 {
        let bits = self.immediate(operand);
        if (-0x8000..=0xffff).contains(&(bits as i32)) { bits & 0xffff } else { self.fail("a 16-bit field") }
    }
}
