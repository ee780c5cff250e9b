//! The VALU and matrix formats.

use super::encoder::{Encoder, FIRST_VGPR, Words, bit};
use gcnc_machine::{
    Dpp, Extra, Feature, Form, Format, ModFlags, OpFlags, Operand, OperandType, RegFile, Sdwa, SignExtends,
};

/// What the first source field holds where a second dword extends the instruction.
const SDWA: u64 = 249;
const DPP: u64 = 250;

/// What a VOP2 opcode adds to its code in its VOP3 form.
const VOP2_IN_VOP3: u64 = 0x100;

impl Encoder<'_> {
    /// VOP1, VOP2 and VOPC, in any of their forms.
    #[inline]
    pub(super) fn short_vector(&mut self) -> Words {
        match (self.inst.form(self.target), self.inst.mods.extra) {
            (Form::Long, _) => Words::Two(self.long()),
            (Form::LongDpp, Extra::Dpp(dpp)) => Words::Two(self.long_dpp(dpp)),
            (_, Extra::Sdwa(sdwa)) => Words::Two(self.sdwa(sdwa)),
            (_, Extra::Dpp(dpp)) => Words::Two(self.dpp(dpp)),
            _ => {
                let first = if self.inst.uses().is_empty() { 0 } else { self.source(0) };
                let second = self.second_vgpr();
                Words::One(self.short(first, second))
            }
        }
    }

    /// Two operations for dual issue. The second result's register lacks its lowest bit, which is not the first's.
    pub(super) fn dual(&mut self) -> u64 {
        let (Some([x, y]), Extra::Dual([x_op, y_op])) = (self.inst.dual_halves(), self.inst.mods.extra) else {
            self.fail("a pseudo instruction")
        };
        let mut sources = |half| {
            let mut encoder = Encoder::new(half, self.target, self.layout);
            let fields = encoder.source(0) | encoder.second_vgpr() << 9;
            self.literal = self.literal.or(encoder.literal);
            fields
        };
        let both_sources = sources(&x) | sources(&y) << 32;
        let results = self.vgpr(x.defs()[0]) << 56 | (self.vgpr(y.defs()[0]) >> 1) << 49;
        0b11_0010 << 26 | (x_op as u64) << 22 | (y_op as u64) << 17 | both_sources | results
    }

    /// The VOP3 form.
    fn long(&mut self) -> u64 {
        let first_code = match self.format {
            Format::Vop1 => self.layout.vop1_in_vop3,
            Format::Vop2 => VOP2_IN_VOP3,
            _ => 0,
        };
        self.vop3(first_code + self.code)
    }

    /// The field of the second input. `v_madmk_f32` and its kin have a constant as one of their last two inputs,
    /// which becomes the literal, and the field then holds the other.
    #[inline]
    fn second_vgpr(&mut self) -> u64 {
        let info = self.inst.op.info();
        let uses = self.inst.uses();
        if self.format == Format::Vop1 {
            return 0;
        }
        // An access to a lane has the lane's number there.
        if info.is(OpFlags::IGNORES_EXEC) {
            return self.scalar_source(1);
        }
        if info.is(OpFlags::SHORT_ONLY) {
            for (constant, vgpr) in [(1, 2), (2, 1)] {
                match info.uses().get(constant).map(|kind| kind.ty) {
                    Some(OperandType::Imm16) => self.set_literal(self.short_immediate(uses[constant]) as u32),
                    Some(OperandType::Imm32) => self.set_literal(self.immediate(uses[constant])),
                    _ => continue,
                }
                return self.vgpr(uses[vgpr]);
            }
        }
        self.vgpr(uses[1])
    }

    /// The first dword, with these fields for the two inputs.
    #[inline]
    fn short(&self, first: u64, second: u64) -> u64 {
        match self.format {
            Format::Vop1 => 0x3f << 25 | self.result() << 17 | self.code << 9 | first,
            Format::Vop2 => self.code << 25 | self.result() << 17 | second << 9 | first,
            _ => 0x3e << 25 | self.code << 17 | second << 9 | first,
        }
    }

    #[inline]
    fn result(&self) -> u64 {
        match self.inst.defs().first() {
            None => 0,
            Some(&Operand::Phys(reg)) => self.number(reg),
            Some(_) => self.fail("a result that is not a register"),
        }
    }

    /// An input's `neg` bit, with its `abs` bit above it.
    fn neg_and_abs(&self, input: usize) -> u64 {
        let mods = &self.inst.mods;
        u64::from(mods.neg >> input & 1) | u64::from(mods.abs >> input & 1) << 1
    }

    fn dpp(&mut self, dpp: Dpp) -> u64 {
        let second = self.second_vgpr();
        self.short(DPP, second) | self.lane_fields(dpp) << 32 | self.neg_and_abs(0) << 52 | self.neg_and_abs(1) << 54
    }

    fn long_dpp(&mut self, dpp: Dpp) -> u64 {
        const FIRST_SOURCE: u64 = 0x1ff << 32;
        self.set_literal(self.lane_fields(dpp) as u32);
        self.long() & !FIRST_SOURCE | DPP << 32
    }

    /// The dword that says which register DPP reads, and from which lanes.
    fn lane_fields(&self, dpp: Dpp) -> u64 {
        self.vgpr(self.inst.uses()[0])
            | u64::from(dpp.control.bits()) << 8
            | bit(dpp.bound_ctrl) << 19
            | u64::from(dpp.bank_mask & Dpp::ALL) << 24
            | u64::from(dpp.row_mask & Dpp::ALL) << 28
    }

    fn sdwa(&mut self, sdwa: Sdwa) -> u64 {
        let (first, first_fields) = self.sdwa_input(sdwa, 0);
        let (second, second_fields) = if self.format == Format::Vop1 { (0, 0) } else { self.sdwa_input(sdwa, 1) };
        self.short(SDWA, second) | first << 32 | self.sdwa_result(sdwa) << 40 | first_fields << 48 | second_fields << 56
    }

    /// An input's number, and the byte that says how it is read.
    fn sdwa_input(&mut self, sdwa: Sdwa, input: usize) -> (u64, u64) {
        let source = self.source(input);
        let fields = sdwa.src[input] as u64
            | bit(sdwa.extends_sign_of(input)) << 3
            | self.neg_and_abs(input) << 4
            | bit(source < FIRST_VGPR) << 7;
        (source & 0xff, fields)
    }

    /// The byte that says how the result is written. For a compare it names the mask, unless that is VCC.
    fn sdwa_result(&self, sdwa: Sdwa) -> u64 {
        const NAMES_MASK: u64 = 1 << 7;
        const PRESERVE: u64 = 2;
        let inst = self.inst;
        if self.format == Format::Vopc {
            let mask = inst.defs()[0];
            return if mask.is_vcc() { 0 } else { NAMES_MASK | self.sgpr(mask) };
        }
        let unused = if inst.is_tied() { PRESERVE } else { bit(sdwa.signed.contains(SignExtends::RESULT)) };
        sdwa.dst as u64 | unused << 3 | self.flag(ModFlags::CLAMP) << 5 | (inst.mods.omod as u64) << 6
    }

    pub(super) fn vop3(&mut self, code: u64) -> u64 {
        let mods = self.inst.mods;
        // A truth table takes the places of `neg`, `abs` and `omod`.
        let truth_table = match mods.extra {
            Extra::TruthTable(table) => {
                let table = u64::from(table);
                (table & 7) << 61 | (table >> 3 & 7) << 8 | (table >> 6) << 59
            }
            _ => 0,
        };
        let mask_or_modifiers = match self.inst.defs() {
            &[_, mask] if mask.is_in(RegFile::Scalar) => self.sgpr(mask),
            _ => u64::from(mods.abs & 7) | u64::from(mods.op_sel & 15) << 3,
        };
        self.layout.vop3_prefix
            | code << self.layout.vop3_code_bit
            | self.flag(ModFlags::CLAMP) << self.layout.vop3_clamp_bit
            | mask_or_modifiers << 8
            | self.result()
            | self.sources() << 32
            | (mods.omod as u64) << 59
            | truth_table
            | u64::from(mods.neg) << 61
    }

    pub(super) fn packed(&mut self) -> u64 {
        let mods = self.inst.mods;
        let info = self.inst.op.info();
        // The bits of `op_sel_hi` that select nothing are set.
        let unused = if info.is(OpFlags::OP_SEL) { 7 << info.source_count() } else { 7 };
        let op_sel_hi = u64::from(mods.op_sel_hi | unused) & 7;
        let neg_hi = if info.is(OpFlags::MIX) { mods.abs } else { mods.neg_hi };
        self.layout.vop3p_prefix
            | self.code << 16
            | self.flag(ModFlags::CLAMP) << 15
            | (op_sel_hi >> 2) << 14
            | u64::from(mods.op_sel & 7) << 11
            | u64::from(neg_hi & 7) << 8
            | self.result()
            | self.sources() << 32
            | (op_sel_hi & 3) << 59
            | u64::from(mods.neg) << 61
    }

    /// The two dwords that come before a scaled matrix instruction. They are laid out as one of its own.
    pub(super) fn matrix_scales(&mut self) -> u64 {
        const LOAD_SCALES: u64 = 44;
        let mods = self.inst.mods;
        self.layout.vop3p_prefix
            | LOAD_SCALES << 16
            | u64::from(mods.op_sel & 3) << 11
            | self.source(2) << 32
            | self.source(3) << 41
            | u64::from(mods.op_sel_hi & 3) << 59
    }

    pub(super) fn matrix(&mut self) -> u64 {
        let inst = self.inst;
        let broadcasts = match inst.mods.extra {
            Extra::Mfma { cbsz, abid, blgp } => u64::from(cbsz) << 8 | u64::from(abid) << 11 | u64::from(blgp) << 61,
            _ => 0,
        };
        let is_scaled = inst.op.info().is(OpFlags::SCALES);
        let in_agprs = |operand: Operand| bit(operand.is_in(RegFile::Accum));
        let result_file = if self.target.has(Feature::UnifiedVgprs) { in_agprs(inst.defs()[0]) } else { 0 };
        self.layout.vop3p_prefix
            | self.code << 16
            | result_file << 15
            | broadcasts
            | bit(is_scaled) << 11
            | self.result()
            | self.source(0) << 32
            | self.source(1) << 41
            | self.source(if is_scaled { 4 } else { 2 }) << 50
            | in_agprs(inst.uses()[0]) << 59
            | in_agprs(inst.uses()[1]) << 60
    }
}
