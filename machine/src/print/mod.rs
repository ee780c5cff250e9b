//! Instructions as text, in LLVM's assembly syntax.

mod graphics;
mod modifiers;
mod operand;
mod sink;

pub use sink::TextSink;

use crate::syntax::{SUFFIXES, name_of, written_operands};
use crate::{Extra, Format, Inst, ModFlags, OpFlags, Opcode, Operand, OperandKind, Subtarget, VReg};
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
        Printer { inst: self, target, pool, out }.instruction();
    }
}

struct Printer<'a> {
    inst: &'a Inst,
    target: &'a Subtarget,
    pool: &'a [VReg],
    out: &'a mut Vec<u8>,
}

impl Printer<'_> {
    fn instruction(&mut self) {
        let inst = self.inst;
        let info = inst.op.info();
        self.out.text(inst.op.mnemonic(self.target.generation()));
        // A verifier prints the instructions that it rejects, whatever their shape.
        if info.format == Format::Pseudo || !self.has_operands_of_row() {
            return self.free_operands();
        }
        let is_virtual = inst.operands.iter().any(|operand| matches!(operand, Operand::Virt(_) | Operand::Tuple(_)));
        if !is_virtual && let Some(suffix) = name_of(&SUFFIXES, inst.form(self.target.generation())) {
            self.out.text(suffix);
        }
        match inst.mods.extra {
            Extra::Export(export) if info.format == Format::Export => return self.export(export),
            Extra::Attribute(attribute) if inst.def_count() == 1 => self.interpolation(attribute),
            _ => self.listed_operands(),
        }
        self.modifiers();
        if is_virtual && let (true, Some(&tied)) = (inst.is_tied(), inst.uses().last()) {
            self.out.text(" tied:");
            self.operand(tied, OperandKind::B32);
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

    fn result(&mut self, index: usize) {
        let mut result = self.inst.operands[index];
        // Assembly counts the dword of status only with `tfe`.
        if let Operand::Phys(reg) = &mut result
            && self.inst.returns_status()
            && !self.inst.mods.has(ModFlags::TFE)
        {
            reg.len -= 1;
        }
        self.operand(result, OperandKind::B32);
    }

    fn has_operands_of_row(&self) -> bool {
        let (inst, info) = (self.inst, self.inst.op.info());
        let may_lack_result = info.is(OpFlags::ATOMIC) || inst.mods.has(ModFlags::LDS);
        let most_inputs = info.uses().len() + if info.format == Format::Mimg { 13 } else { inst.def_count().min(1) };
        (inst.def_count() == info.defs().len() || (inst.def_count() == 0 && may_lack_result))
            && (info.uses().len()..=most_inputs).contains(&inst.uses().len())
    }

    /// `results <- inputs`.
    fn free_operands(&mut self) {
        let inst = self.inst;
        for (index, &operand) in inst.operands.iter().enumerate() {
            self.out.text(match index {
                0 => " ",
                _ if index == inst.def_count() => " <- ",
                _ => ", ",
            });
            self.operand(operand, OperandKind::B32);
        }
        self.number_unless_zero(" offset:", inst.mods.offset);
    }

    fn input(&mut self, index: usize) {
        let (inst, mods) = (self.inst, &self.inst.mods);
        let (operand, kind, info) = (inst.uses()[index], inst.use_kind(index), inst.op.info());
        if info.format == Format::Smem && operand == Operand::Off {
            return self.out.signed_hex(mods.offset);
        }
        let is_packed = info.format == Format::Vop3p && !info.is(OpFlags::MIX);
        let negates = mods.neg >> index & 1 != 0 && !is_packed;
        let absolute = mods.abs >> index & 1 != 0;
        let extends = [ModFlags::SEXT0, ModFlags::SEXT1].get(index).is_some_and(|&flag| mods.has(flag));
        let (before, after) = match (negates, absolute) {
            _ if extends => ("sext(", ")"),
            (false, false) => return self.operand(operand, kind),
            (false, true) => ("|", "|"),
            (true, true) => ("-|", "|"),
            // A sign would become part of the number.
            (true, false) if matches!(operand, Operand::Imm(_) | Operand::ImmHigh(_)) => ("neg(", ")"),
            (true, false) => ("-", ""),
        };
        self.out.text(before);
        self.operand(operand, kind);
        self.out.text(after);
    }

    fn number_unless_zero(&mut self, name: &str, value: impl Into<i64>) {
        let value = value.into();
        if value != 0 {
            self.out.text(name);
            self.out.signed(value);
        }
    }

    fn is(&self, op: Opcode) -> bool {
        self.inst.op == op
    }
}
