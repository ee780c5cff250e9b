//! Immediate fields, in their symbolic spellings where they have them.

use super::printer::Printer;
use super::sink::TextSink;
use crate::syntax::{DELAY_FIELDS, DelayField, INDEXED_OPERANDS, hardware_registers, name_of};
use crate::{Counts, Feature, Format, HardwareField, OpFlags, Opcode, Waits};

impl Printer<'_> {
    pub(super) fn field(&mut self, bits: u32) {
        match self.inst.op {
            Opcode::s_waitcnt => self.waits(bits),
            Opcode::s_waitcnt_vscnt => {
                self.out.text("null, ");
                self.out.hex(bits);
            }
            Opcode::s_barrier_wait => self.out.signed((bits as i16).into()),
            Opcode::s_waitcnt_depctr => self.out.hex(bits),
            op if op.info().is(OpFlags::WAITS) => self.out.hex(bits),
            Opcode::s_delay_alu => self.delays(bits),
            Opcode::s_getreg_b32 | Opcode::s_setreg_b32 | Opcode::s_setreg_imm32_b32 => self.hardware_field(bits),
            Opcode::s_set_gpr_idx_on | Opcode::s_set_gpr_idx_mode if bits < 16 => self.indexed_operands(bits),
            op if op.info().format == Format::Sopp => self.out.decimal(bits),
            _ => self.out.hex(bits),
        }
    }

    fn waits(&mut self, bits: u32) {
        let counts = Counts::unpack(bits, self.target);
        let can_be_spelled = counts != Counts::NONE && counts.pack(self.target) == bits;
        let Counts { vm, lgkm, exp, stores, .. } = counts;
        if can_be_spelled { self.counts(Waits { vm, lgkm, exp, stores }, "") } else { self.out.hex(bits) }
    }

    /// The counts that wait for something, with `separator` before the first.
    pub(super) fn counts(&mut self, counts: Waits, mut separator: &str) {
        let Waits { vm, lgkm, exp, stores } = counts;
        for (opening, count) in [("vmcnt(", vm), ("expcnt(", exp), ("lgkmcnt(", lgkm), ("vscnt(", stores)] {
            if count != Waits::ANY {
                self.out.text(separator);
                self.numbered(opening, count);
                self.out.text(")");
                separator = " ";
            }
        }
    }

    fn delays(&mut self, bits: u32) {
        const FIELD_BITS: u32 = 11;
        let value = |field: &DelayField| (bits >> field.first_bit & ((1 << field.width) - 1)) as usize;
        let has_names = DELAY_FIELDS.iter().all(|field| value(field) < field.values.len());
        if bits == 0 || bits >> FIELD_BITS != 0 || !has_names {
            return self.out.hex(bits);
        }
        let mut separator = "";
        for field in DELAY_FIELDS.iter().filter(|field| value(field) != 0) {
            for part in [separator, field.name, "(", field.values[value(field)], ")"] {
                self.out.text(part);
            }
            separator = " | ";
        }
    }

    fn hardware_field(&mut self, bits: u32) {
        let field = HardwareField::unpack(bits);
        self.out.text("hwreg(");
        let counts_cycles = self.target.has(Feature::CycleRegister) || self.target.has(Feature::WideCycleRegister);
        let exists = field.register != HardwareField::SHADER_CYCLES || counts_cycles;
        match name_of(hardware_registers(self.target.family()), field.register).filter(|_| exists) {
            Some(name) => {
                self.out.text("HW_REG_");
                self.out.text(name);
            }
            None => self.out.decimal(field.register),
        }
        if field.first_bit != 0 || field.width != 32 {
            self.numbered(", ", field.first_bit);
            self.numbered(", ", field.width);
        }
        self.out.text(")");
    }

    fn indexed_operands(&mut self, bits: u32) {
        self.out.text("gpr_idx(");
        let mut separator = "";
        for (bit, name) in INDEXED_OPERANDS.into_iter().enumerate() {
            if bits >> bit & 1 != 0 {
                self.out.text(separator);
                self.out.text(name);
                separator = ",";
            }
        }
        self.out.text(")");
    }
}
