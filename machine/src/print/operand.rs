//! Registers, constants and immediate fields.

use super::{Printer, TextSink};
use crate::constant::INLINE_FLOATS;
use crate::syntax::{
    DELAY_FIELDS, FIRST_READ_ONLY, INDEXED_OPERANDS, SOURCE_NAMES, SPECIAL_REGISTERS, TRAP_REGISTERS,
    hardware_registers, name_of,
};
use crate::{Constant, Format, Opcode, Operand, OperandKind, OperandType, Phys, RegFile, Waits};

impl Printer<'_> {
    pub(super) fn operand(&mut self, operand: Operand, kind: OperandKind) {
        match operand {
            Operand::Phys(reg) => self.register(reg),
            Operand::Imm(bits) if kind.ty == OperandType::Imm16 => self.field(bits & 0xffff),
            Operand::Imm(bits) if kind.ty == OperandType::Imm32 => self.out.hex(bits),
            Operand::Imm(bits) | Operand::ImmHigh(bits) => self.constant(operand, bits, kind.ty),
            Operand::Off => self.out.text("off"),
            Operand::Virt(reg) => self.numbered("%", reg.as_u32()),
            Operand::Block(block) => self.numbered("bb", block.as_u32()),
            Operand::Symbol(symbol) => self.numbered("symbol", symbol.as_u32()),
            Operand::Tuple(tuple) => {
                self.out.text("[");
                for (index, reg) in self.pool.get(tuple.range()).unwrap_or_default().iter().enumerate() {
                    self.numbered(if index == 0 { "%" } else { " %" }, reg.as_u32());
                }
                self.out.text("]");
            }
        }
    }

    pub(super) fn numbered(&mut self, prefix: &str, number: impl Into<u64>) {
        self.out.text(prefix);
        self.out.decimal(number);
    }

    fn register(&mut self, reg: Phys) {
        match reg.file {
            RegFile::Vector => self.range("v", reg.first, reg.len),
            RegFile::Accum => self.range("a", reg.first, reg.len),
            RegFile::Scalar if u32::from(reg.first) < self.target.register_count(reg.file) => {
                self.range("s", reg.first, reg.len)
            }
            RegFile::Scalar if reg.overlaps(TRAP_REGISTERS) && reg.first >= TRAP_REGISTERS.first => {
                self.range("ttmp", reg.first - TRAP_REGISTERS.first, reg.len);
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
        match Constant::of(operand, ty) {
            Some(Constant::Integer(value)) => self.out.signed(value.into()),
            Some(Constant::Float(index)) => self.out.text(INLINE_FLOATS[usize::from(index)].0),
            // A double's high half, which the assembler would take for an inline integer.
            Some(Constant::Literal(bits @ ..=64)) => {
                self.numbered("lit(", bits);
                self.out.text(")");
            }
            Some(Constant::Literal(bits)) => self.out.hex(bits),
            None if operand == Operand::ImmHigh(bits) => self.out.hex(u64::from(bits) << 32),
            None => self.out.hex(bits),
        }
    }

    fn field(&mut self, bits: u32) {
        match self.inst.op {
            Opcode::s_waitcnt => self.waits(bits),
            Opcode::s_waitcnt_vscnt => {
                self.out.text("null, ");
                self.out.hex(bits);
            }
            Opcode::s_waitcnt_depctr => self.out.hex(bits),
            Opcode::s_delay_alu => self.delays(bits),
            Opcode::s_getreg_b32 | Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32 => self.hardware_register(bits),
            Opcode::s_set_gpr_idx_on | Opcode::s_set_gpr_idx_mode if bits < 16 => {
                self.out.text("gpr_idx(");
                let names = INDEXED_OPERANDS.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
                for (count, (_, name)) in names.enumerate() {
                    self.out.text(if count == 0 { "" } else { "," });
                    self.out.text(name);
                }
                self.out.text(")");
            }
            op if op.info().format == Format::Sopp => self.out.decimal(bits),
            _ => self.out.hex(bits),
        }
    }

    fn waits(&mut self, bits: u32) {
        let waits = Waits::unpack(bits, self.target);
        if waits == Waits::NONE || waits.pack(self.target) != bits {
            return self.out.hex(bits);
        }
        let mut separator = "";
        for (name, count) in [("vmcnt(", waits.vm), ("expcnt(", waits.exp), ("lgkmcnt(", waits.lgkm)] {
            if count != Waits::ANY {
                self.out.text(separator);
                self.numbered(name, count);
                self.out.text(")");
                separator = " ";
            }
        }
    }

    fn delays(&mut self, bits: u32) {
        let fields =
            DELAY_FIELDS.map(|(name, first, width, values)| (name, bits >> first & ((1 << width) - 1), values));
        if !(1..1 << 11).contains(&bits) || fields.iter().any(|&(_, value, values)| value as usize >= values.len()) {
            return self.out.hex(bits);
        }
        for (count, (name, value, values)) in fields.into_iter().filter(|field| field.1 != 0).enumerate() {
            let separator = if count == 0 { "" } else { " | " };
            [separator, name, "(", values[value as usize], ")"].iter().for_each(|part| self.out.text(part));
        }
    }

    fn hardware_register(&mut self, bits: u32) {
        let (number, offset, width) = (bits & 63, bits >> 6 & 31, (bits >> 11) + 1);
        self.out.text("hwreg(");
        match name_of(hardware_registers(self.target.generation()), number) {
            Some(name) => {
                self.out.text("HW_REG_");
                self.out.text(name);
            }
            None => self.out.decimal(number),
        }
        if (offset, width) != (0, 32) {
            self.numbered(", ", offset);
            self.numbered(", ", width);
        }
        self.out.text(")");
    }
}
