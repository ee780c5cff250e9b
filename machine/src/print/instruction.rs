//! A whole instruction: its mnemonic, and its operands in assembly's order.

use super::printer::Printer;
use super::sink::TextSink;
use crate::syntax::{SUFFIXES, name_of, written_operands};
use crate::{Extra, Feature, Format, Inst, ModFlags, OpFlags, Operand, OperandType, RegFile, Subtarget, VReg};
use std::fmt;

impl Inst {
    /// `pool` holds the registers of tuples, and may be empty after allocation.
    pub fn display<'a>(&'a self, target: &'a Subtarget, pool: &'a [VReg]) -> impl fmt::Display + 'a {
        fmt::from_fn(move |f| {
            let mut text = Vec::new();
            self.print(target, pool, &mut text);
            f.pad(&String::from_utf8_lossy(&text))
        })
    }

    /// Appends the text, without indentation or a newline.
    pub fn print(&self, target: &Subtarget, pool: &[VReg], out: &mut Vec<u8>) {
        let Some([x, y]) = self.dual_halves() else { return Printer { inst: self, target, pool, out }.instruction() };
        Printer { inst: &x, target, pool, out }.half_of_dual();
        out.text(" :: ");
        Printer { inst: &y, target, pool, out }.half_of_dual();
    }
}

impl Printer<'_> {
    fn instruction(&mut self) {
        let inst = self.inst;
        let info = inst.op.info();
        self.out.text(self.target.mnemonic(inst.op));
        // A verifier prints the instructions that it rejects, whatever their shape.
        if info.format == Format::Pseudo || !self.has_operands_of_row() {
            return self.free_operands();
        }
        let is_allocated = !inst.operands.iter().any(|operand| operand.is_virtual());
        if is_allocated && let Some(suffix) = name_of(&SUFFIXES, inst.form(self.target)) {
            self.out.text(suffix);
        }
        match inst.mods.extra {
            Extra::Export(export) if info.format == Format::Export => return self.export(export),
            Extra::Attribute(attribute) if inst.def_count() == 1 => self.interpolation(attribute),
            _ => self.listed_operands(),
        }
        self.modifiers();
        if !is_allocated
            && inst.is_tied()
            && let Some(&tied) = inst.uses().last()
        {
            self.out.text(" tied:");
            self.plain_operand(tied);
        }
    }

    /// A lane mask is always VCC, and is not shown.
    fn half_of_dual(&mut self) {
        let info = self.inst.op.info();
        self.out.text("v_dual");
        self.out.text(self.target.mnemonic(self.inst.op).trim_start_matches('v'));
        self.out.text(" ");
        self.result(0);
        for input in (0..info.source_count()).filter(|&input| info.uses()[input].ty != OperandType::LaneMask) {
            self.out.text(", ");
            self.input(input);
        }
    }

    fn has_operands_of_row(&self) -> bool {
        let inst = self.inst;
        let info = inst.op.info();
        let may_lack_result = info.is(OpFlags::ATOMIC) || inst.mods.has(ModFlags::LDS);
        let has_results = inst.def_count() == info.defs().len() || (inst.def_count() == 0 && may_lack_result);
        // Besides a tied input, an image access may have the further parts of its address.
        let most_unlisted = match info.format {
            Format::Mimg => self.target.most_address_parts(inst.op),
            _ => inst.def_count().min(1),
        };
        let unlisted = inst.uses().len().checked_sub(info.uses().len());
        has_results && unlisted.is_some_and(|unlisted| unlisted <= most_unlisted)
    }

    /// `results <- inputs`, for what assembly has no spelling for.
    fn free_operands(&mut self) {
        let inst = self.inst;
        for (index, &operand) in inst.operands.iter().enumerate() {
            self.out.text(match index {
                0 => " ",
                _ if index == inst.def_count() => " <- ",
                _ => ", ",
            });
            self.plain_operand(operand);
        }
        self.number_unless_zero(" offset:", inst.mods.offset);
        if let Extra::Wait(counts) = inst.mods.extra {
            self.counts(counts, " ");
            self.flag(ModFlags::FENCES_LDS, "lds");
        }
    }

    fn listed_operands(&mut self) {
        let inst = self.inst;
        let mut separator = " ";
        for index in written_operands(inst.op, inst.def_count()) {
            self.out.text(separator);
            separator = ", ";
            match usize::from(index).checked_sub(inst.def_count()) {
                None => self.result(usize::from(index)),
                Some(input) if inst.op.info().format == Format::Mimg => self.image_input(input),
                Some(input) => self.input(input),
            }
        }
    }

    pub(super) fn result(&mut self, index: usize) {
        let mut result = self.inst.operands[index];
        // Assembly counts the dword of status only with `tfe`.
        if let Operand::Phys(reg) = &mut result
            && self.inst.returns_status()
            && !self.inst.mods.has(ModFlags::TFE)
        {
            reg.len -= 1;
        }
        self.plain_operand(result);
        self.half(index);
    }

    /// Names the half of the operand at `place`, where that is written.
    #[inline]
    fn half(&mut self, place: usize) {
        let inst = self.inst;
        if self.target.has(Feature::NamedHalves)
            && inst.operands[place].is_in(RegFile::Vector)
            && let Some(bit) = inst.op.half_bit(place)
        {
            self.out.text(if inst.mods.op_sel & bit == 0 { ".l" } else { ".h" });
        }
    }

    /// An input, within the modifiers that wrap it.
    fn input(&mut self, index: usize) {
        let inst = self.inst;
        let info = inst.op.info();
        let operand = inst.uses()[index];
        // A scalar load shows its offset in the place of the register that it lacks.
        if info.format == Format::Smem && operand == Operand::Off {
            return self.out.signed_hex(inst.mods.offset / self.target.sizes().scalar_offset_unit);
        }
        if operand == Operand::Imm(0) && self.target.takes_null(inst.op, index) {
            return self.out.text("null");
        }
        let negates = inst.mods.neg >> index & 1 != 0 && !info.is_packed();
        let is_absolute = inst.mods.abs >> index & 1 != 0;
        let extends_sign = matches!(inst.mods.extra, Extra::Sdwa(sdwa) if sdwa.extends_sign_of(index));
        let ty = inst.use_kind(index).ty;
        let (before, after) = match (negates, is_absolute) {
            _ if extends_sign => ("sext(", ")"),
            (false, false) => ("", ""),
            (false, true) => ("|", "|"),
            (true, true) => ("-|", "|"),
            // A sign would become part of the number.
            (true, false) if operand.is_constant() => ("neg(", ")"),
            (true, false) => ("-", ""),
        };
        self.out.text(before);
        self.operand(operand, ty);
        self.half(inst.def_count() + index);
        self.out.text(after);
    }
}
