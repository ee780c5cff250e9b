//! Registers and constants.

use super::printer::Printer;
use super::sink::TextSink;
use crate::constant::INLINE_FLOATS;
use crate::syntax::{FIRST_READ_ONLY, SOURCE_NAMES, SPECIAL_REGISTERS, name_of};
use crate::{Constant, Operand, OperandType, Phys, RegFile};

impl Printer<'_> {
    /// An operand whose type does not matter, as it is no constant or one of 32 bits.
    pub(super) fn plain_operand(&mut self, operand: Operand) {
        self.operand(operand, OperandType::B32);
    }

    pub(super) fn operand(&mut self, operand: Operand, ty: OperandType) {
        match operand {
            Operand::Phys(reg) => self.register(reg),
            Operand::Imm(bits) if ty == OperandType::Imm16 => self.field(bits & 0xffff),
            Operand::Imm(bits) if ty == OperandType::Imm32 => self.out.hex(bits),
            Operand::Imm(bits) | Operand::ImmHigh(bits) => self.constant(operand, bits, ty),
            Operand::Off => self.out.text("off"),
            Operand::Virt(reg) => self.numbered("%", reg.as_u32()),
            Operand::Block(block) => self.numbered("bb", block.as_u32()),
            Operand::Symbol(symbol) => self.numbered("symbol", symbol.as_u32()),
            Operand::Asm(asm) => self.numbered("asm", asm.as_u32()),
            Operand::Tuple(tuple) => {
                self.out.text("[");
                for (index, reg) in self.pool.get(tuple.range()).unwrap_or_default().iter().enumerate() {
                    self.numbered(if index == 0 { "%" } else { " %" }, reg.as_u32());
                }
                self.out.text("]");
            }
        }
    }

    fn register(&mut self, reg: Phys) {
        let for_traps = self.target.trap_registers();
        match reg.file {
            RegFile::Vector => self.range("v", reg.first, reg.len),
            RegFile::Accum => self.range("a", reg.first, reg.len),
            RegFile::Scalar if u32::from(reg.first) < self.target.register_count(reg.file) => {
                self.range("s", reg.first, reg.len)
            }
            RegFile::Scalar if reg.overlaps(for_traps) && reg.first >= for_traps.first => {
                self.range("ttmp", reg.first - for_traps.first, reg.len);
            }
            RegFile::Scalar => self.special_register(reg),
        }
    }

    fn special_register(&mut self, reg: Phys) {
        for (name, whole) in SPECIAL_REGISTERS {
            let suffix = match reg.first.wrapping_sub(whole.first) {
                0 if reg.len == whole.len || reg.first >= FIRST_READ_ONLY => "",
                0 if reg.len == 1 => "_lo",
                1 if reg.len == 1 && whole.len == 2 && reg.first < FIRST_READ_ONLY => "_hi",
                _ => continue,
            };
            self.out.text(name);
            return self.out.text(suffix);
        }
        match name_of(&SOURCE_NAMES, reg.first) {
            Some(name) => self.out.text(name),
            None => self.range("s", reg.first, reg.len),
        }
    }

    #[inline]
    fn range(&mut self, file: &str, first: u8, len: u8) {
        if len == 1 {
            return self.numbered(file, first);
        }
        self.out.text(file);
        self.numbered("[", first);
        self.numbered(":", (u16::from(first) + u16::from(len)).saturating_sub(1));
        self.out.text("]");
    }

    fn constant(&mut self, operand: Operand, bits: u32, ty: OperandType) {
        let is_early_half = ty == OperandType::F16 && !self.target.has_16_bit_arithmetic();
        match Constant::of(operand, ty, self.target) {
            Some(Constant::Integer(value)) => self.out.signed(value.into()),
            Some(Constant::Float(index)) => self.out.text(INLINE_FLOATS[usize::from(index)].text),
            // A double's high half, or a half before gfx8, which the assembler would take for an inline constant.
            Some(Constant::Literal(bits)) if bits <= 64 || is_early_half => {
                self.numbered("lit(", bits);
                self.out.text(")");
            }
            Some(Constant::Literal(bits)) => self.out.hex(bits),
            None if operand == Operand::ImmHigh(bits) => self.out.hex(u64::from(bits) << 32),
            None => self.out.hex(bits),
        }
    }
}
