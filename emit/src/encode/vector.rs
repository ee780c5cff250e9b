//! The VALU and matrix formats.

use super::{Encoder, FIRST_VGPR, both};
use gcnc_machine::{Extra, Feature, Form, Format, ModFlags, OpFlags, Operand, OperandType, RegFile, Select};

/// What the first source field holds where a second word extends the instruction.
const SDWA: u32 = 249;
const DPP: u32 = 250;

/// VOP3P and the matrix instructions.
const PACKED: u32 = 0x1a7 << 23;

impl Encoder<'_> {
    /// VOP1, VOP2 and VOPC, in any of their forms.
    #[inline]
    pub(super) fn vector(&mut self) -> (u32, Option<u32>) {
        let inst = self.inst;
        match (inst.form(self.target.generation()), inst.mods.extra) {
            (Form::Long, _) => {
                self.code += match self.format {
                    Format::Vop1 if self.target.generation().is_rdna() => 0x180,
                    Format::Vop1 => 0x140,
                    Format::Vop2 => 0x100,
                    _ => 0,
                };
                both(self.vop3())
            }
            (_, Extra::Sdwa { dst, src }) => both(self.sdwa(dst, src)),
            (_, Extra::Dpp { control, row_mask, bank_mask }) => {
                let second = self.second_vgpr();
                let extension = self.vgpr(inst.uses()[0])
                    | control.bits() << 8
                    | self.flag(ModFlags::BOUND_CTRL) << 19
                    | self.neg_and_abs(0) << 20
                    | self.neg_and_abs(1) << 22
                    | u32::from(bank_mask & 15) << 24
                    | u32::from(row_mask & 15) << 28;
                both([self.short(DPP, second), extension])
            }
            _ => {
                let first = if inst.uses().is_empty() { 0 } else { self.source(0) };
                let second = self.second_vgpr();
                (self.short(first, second), None)
            }
        }
    }

    /// Also takes the constant of `v_madmk_f32` and its kin.
    #[inline]
    fn second_vgpr(&mut self) -> u32 {
        let (uses, info) = (self.inst.uses(), self.inst.op.info());
        if self.format == Format::Vop1 {
            return 0;
        }
        if info.is(OpFlags::SHORT_ONLY) {
            let is_field = |ty| matches!(ty, OperandType::Imm16 | OperandType::Imm32);
            if let Some(index) = info.uses().iter().position(|kind| is_field(kind.ty)) {
                let is_half = info.uses()[index].ty == OperandType::Imm16;
                self.set_literal(if is_half { self.field(uses[index]) } else { self.immediate(uses[index]) });
                return self.vgpr(uses[3 - index]);
            }
        }
        self.vgpr(uses[1])
    }

    #[inline]
    fn short(&self, first: u32, second: u32) -> u32 {
        match self.format {
            Format::Vop1 => 0x3f << 25 | self.result() << 17 | self.code << 9 | first,
            Format::Vop2 => self.code << 25 | self.result() << 17 | second << 9 | first,
            _ => 0x3e << 25 | self.code << 17 | second << 9 | first,
        }
    }

    #[inline]
    fn result(&self) -> u32 {
        match self.inst.defs().first() {
            None => 0,
            Some(&Operand::Phys(reg)) => self.number(reg),
            Some(_) => self.fail("a result that is not a register"),
        }
    }

    fn flag(&self, flag: ModFlags) -> u32 {
        self.inst.mods.has(flag).into()
    }

    fn neg_and_abs(&self, input: usize) -> u32 {
        u32::from(self.inst.mods.neg >> input & 1 | (self.inst.mods.abs >> input & 1) << 1)
    }

    fn sdwa(&mut self, dst: Select, src: [Select; 2]) -> [u32; 2] {
        let (inst, format) = (self.inst, self.format);
        let (mut extension, mut numbers) = (0, [0; 2]);
        for input in 0..if format == Format::Vop1 { 1 } else { 2 } {
            let source = self.source(input);
            numbers[input] = source & 0xff;
            let fields = src[input] as u32
                | self.flag([ModFlags::SEXT0, ModFlags::SEXT1][input]) << 3
                | self.neg_and_abs(input) << 4
                | u32::from(source < FIRST_VGPR) << 7;
            extension |= fields << (16 + 8 * input);
        }
        extension |= match (format, inst.defs()[0]) {
            (Format::Vopc, result) if result.is_vcc() => 0,
            (Format::Vopc, result) => self.sgpr(result) << 8 | 1 << 15,
            _ => {
                let unused = if inst.is_tied() { 2 } else { self.flag(ModFlags::SEXT_DST) };
                (dst as u32) << 8 | unused << 11 | self.flag(ModFlags::CLAMP) << 13 | (inst.mods.omod as u32) << 14
            }
        };
        [self.short(SDWA, numbers[1]), extension | numbers[0]]
    }

    #[inline]
    pub(super) fn sources(&mut self) -> u32 {
        (0..self.inst.op.info().source_count()).fold(0, |word, input| word | self.source(input) << (9 * input))
    }

    pub(super) fn vop3_prefix(&self) -> u32 {
        (0x34 + u32::from(self.target.generation().is_rdna())) << 26
    }

    pub(super) fn vop3(&mut self) -> [u32; 2] {
        let mods = self.inst.mods;
        let middle = match self.inst.defs() {
            &[_, mask] => self.sgpr(mask),
            _ => u32::from(mods.abs & 7 | (mods.op_sel & 15) << 3),
        };
        [
            self.vop3_prefix() | self.code << 16 | self.flag(ModFlags::CLAMP) << 15 | middle << 8 | self.result(),
            self.sources() | (mods.omod as u32) << 27 | u32::from(mods.neg) << 29,
        ]
    }

    pub(super) fn packed(&mut self) -> [u32; 2] {
        let (mods, info) = (self.inst.mods, self.inst.op.info());
        // The bits that select nothing are set.
        let unused = if info.is(OpFlags::OP_SEL) { 7 << info.source_count() } else { 7 };
        let high = u32::from(mods.op_sel_hi | unused) & 7;
        let neg_hi = if info.is(OpFlags::MIX) { mods.abs } else { mods.neg_hi };
        let fields = u32::from(neg_hi & 7 | (mods.op_sel & 7) << 3) | (high >> 2) << 6;
        let prefix = if self.target.generation().is_rdna() { 0xcc << 24 } else { PACKED };
        [
            prefix | self.code << 16 | self.flag(ModFlags::CLAMP) << 15 | fields << 8 | self.result(),
            self.sources() | (high & 3) << 27 | u32::from(mods.neg) << 29,
        ]
    }

    pub(super) fn matrix(&mut self) -> [u32; 2] {
        let inst = self.inst;
        let (cbsz, abid, blgp) = match inst.mods.extra {
            Extra::Mfma { cbsz, abid, blgp } => (u32::from(cbsz), u32::from(abid), u32::from(blgp)),
            _ => (0, 0, 0),
        };
        let in_agprs = |operand: Operand| u32::from(operand.is_in(RegFile::Accum));
        let result_file = if self.target.has(Feature::UnifiedVgprs) { in_agprs(inst.defs()[0]) } else { 0 };
        [
            PACKED | self.code << 16 | result_file << 15 | abid << 11 | cbsz << 8 | self.result(),
            self.sources() | in_agprs(inst.uses()[0]) << 27 | in_agprs(inst.uses()[1]) << 28 | blgp << 29,
        ]
    }
}
