//! What follows the operands.

use super::printer::Printer;
use super::sink::TextSink;
use crate::scoped_cache::{SCOPES, hint_names, hint_prefix};
use crate::syntax::{OMODS, SELECTS, blgp_negates, cache_bit_names, dpp_spelling, name_of};
use crate::{
    CacheBits, Dpp, DppControl, Extra, Feature, Format, ModFlags, Modifiers, OpFlags, Opcode, Operand, Sdwa, Select,
    SignExtends,
};

impl Printer<'_> {
    pub(super) fn modifiers(&mut self) {
        let inst = self.inst;
        match inst.op.info().format {
            Format::Sop1 | Format::Sop2 | Format::Sopk | Format::Sopc | Format::Sopp | Format::Pseudo => {}
            Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 if inst.mods == Modifiers::default() => {}
            Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 | Format::Vop3p | Format::Mfma => self.vector(),
            // The load waits for the VALU, which may still use its result's register.
            Format::Ldsdir if self.target.has(Feature::SplitCounters) => self.word("wait_va_vdst:0 wait_vm_vsrc:0"),
            Format::Ldsdir => self.word("wait_vdst:0"),
            // The interpolation waits for nothing, as an `s_waitcnt` has seen to its attribute.
            Format::Vinterp => {
                self.vector();
                self.word("wait_exp:7");
            }
            Format::Export | Format::Vintrp | Format::VintrpHalf => {}
            Format::Mimg => {
                if let Extra::Image(image) = inst.mods.extra {
                    self.image_modifiers(image);
                }
            }
            Format::Smem => self.scalar_memory(),
            Format::Ds => self.lds(),
            Format::Flat | Format::Global | Format::Scratch | Format::Mubuf | Format::Mtbuf => self.vector_memory(),
        }
    }

    fn scalar_memory(&mut self) {
        let offset = self.inst.mods.offset;
        let is_among_operands = self.inst.uses().get(1) == Some(&Operand::Off);
        if offset != 0 && !is_among_operands {
            self.out.text(" offset:");
            self.out.signed_hex(offset);
        }
        self.cache_bits();
    }

    fn lds(&mut self) {
        let inst = self.inst;
        let offset = inst.mods.offset;
        if inst.op.info().is(OpFlags::TWO_OFFSETS) {
            self.number_unless_zero(" offset0:", offset & 0xff);
            self.number_unless_zero(" offset1:", offset >> 8);
        } else if inst.op == Opcode::ds_swizzle_b32 {
            self.out.text(" offset:");
            self.out.signed_hex(offset);
        } else {
            self.number_unless_zero(" offset:", offset);
        }
        if inst.uses_gds() {
            self.word("gds");
        }
    }

    fn vector_memory(&mut self) {
        if let Extra::BufferFormat(format) = self.inst.mods.extra {
            self.numbered(" format:", format.0);
        }
        self.flag(ModFlags::IDXEN, "idxen");
        self.flag(ModFlags::OFFEN, "offen");
        self.flag(ModFlags::ADDR64, "addr64");
        self.number_unless_zero(" offset:", self.inst.mods.offset);
        self.cache_bits();
        self.flag(ModFlags::LDS, "lds");
        self.flag(ModFlags::TFE, "tfe");
    }

    pub(super) fn cache_bits(&mut self) {
        let bits = self.target.cache_bits(self.inst);
        if self.target.has(Feature::TemporalHints) {
            return self.hint_and_scope(bits);
        }
        for &(name, bit) in cache_bit_names(self.inst.op.info().format, self.target.family()) {
            if bits.contains(bit) {
                self.word(name);
            }
        }
    }

    fn hint_and_scope(&mut self, bits: CacheBits) {
        let info = self.inst.op.info();
        if bits.hint() != 0 {
            self.word("th:");
            self.out.text(hint_prefix(info));
            self.out.text(hint_names(info, bits).get(usize::from(bits.hint())).unwrap_or(&"RESERVED"));
        }
        if bits.scope() != 0 {
            self.word("scope:SCOPE_");
            self.out.text(SCOPES[usize::from(bits.scope())]);
        }
    }

    fn vector(&mut self) {
        let op = self.inst.op;
        let mods = self.inst.mods;
        let info = op.info();
        if op.byte_sel_bits().is_some() {
            let byte = (0..4).find(|&byte| op.op_sel_for_byte(byte) == mods.op_sel);
            self.number_unless_zero(" byte_sel:", byte.unwrap_or(0));
        } else if info.is(OpFlags::SWAPS) {
            self.number_unless_zero(" bound_ctrl:", mods.op_sel >> 1);
            self.number_unless_zero(" fi:", mods.op_sel & 1);
        } else if info.flags.intersects(OpFlags::OP_SEL | OpFlags::SCALES) {
            self.bit_list(" op_sel:[", mods.op_sel, 0, op.op_sel_bits());
        }
        if info.is(OpFlags::SCALES) {
            self.list(" op_sel_hi:[", [0, 1, 2].into_iter().map(|bit| mods.op_sel_hi >> bit & 1));
        }
        if info.format == Format::Vop3p {
            let sources = &[0, 1, 2][..info.source_count()];
            if info.is(OpFlags::OP_SEL) {
                self.bit_list(" op_sel_hi:[", mods.op_sel_hi, op.default_op_sel_hi(), sources);
            }
            if info.is_packed() {
                self.bit_list(" neg_lo:[", mods.neg, 0, sources);
                self.bit_list(" neg_hi:[", mods.neg_hi, 0, sources);
            }
        }
        self.flag(ModFlags::CLAMP, "clamp");
        if let Some(name) = name_of(&OMODS, mods.omod) {
            self.word(name);
        }
        match mods.extra {
            Extra::Dpp(dpp) => self.dpp(dpp),
            Extra::Sdwa(sdwa) => self.sdwa(sdwa),
            Extra::TruthTable(table) => {
                self.out.text(" bitop3:");
                self.out.signed_hex(table.into());
            }
            Extra::Mfma { cbsz, abid, blgp } => {
                self.number_unless_zero(" cbsz:", cbsz);
                self.number_unless_zero(" abid:", abid);
                if blgp_negates(op, self.target) {
                    self.bit_list(" neg:[", blgp, 0, &[0, 1, 2]);
                } else {
                    self.number_unless_zero(" blgp:", blgp);
                }
            }
            _ => {}
        }
    }

    /// The `listed` bits of a field, unless all of them are as in `default`.
    fn bit_list(&mut self, opening: &str, bits: u8, default: u8, listed: &[u8]) {
        if listed.iter().any(|bit| (bits ^ default) >> bit & 1 != 0) {
            self.list(opening, listed.iter().map(|bit| bits >> bit & 1));
        }
    }

    fn list(&mut self, opening: &str, values: impl Iterator<Item = u8>) {
        for (index, value) in values.enumerate() {
            self.numbered(if index == 0 { opening } else { "," }, value);
        }
        self.out.text("]");
    }

    fn dpp(&mut self, dpp: Dpp) {
        let (name, number) = dpp_spelling(dpp.control, self.target.family());
        self.word(name);
        if let DppControl::QuadPerm(lanes) = dpp.control {
            self.list(":[", (0..4).map(|lane| lanes >> (2 * lane) & 3));
        } else if let Some(number) = number {
            self.numbered(":", number);
        }
        self.out.text(" row_mask:");
        self.out.hex(dpp.row_mask);
        self.out.text(" bank_mask:");
        self.out.hex(dpp.bank_mask);
        if dpp.bound_ctrl {
            self.word("bound_ctrl:1");
        }
    }

    fn sdwa(&mut self, sdwa: Sdwa) {
        let inst = self.inst;
        if inst.op.selects_sdwa_result() {
            self.select(" dst_sel:", sdwa.dst);
            if inst.is_tied() {
                self.word("dst_unused:UNUSED_PRESERVE");
            } else if sdwa.signed.contains(SignExtends::RESULT) {
                self.word("dst_unused:UNUSED_SEXT");
            } else {
                self.word("dst_unused:UNUSED_PAD");
            }
        }
        self.select(" src0_sel:", sdwa.src[0]);
        if inst.op.info().source_count() > 1 {
            self.select(" src1_sel:", sdwa.src[1]);
        }
    }

    fn select(&mut self, name: &str, select: Select) {
        self.out.text(name);
        let (spelling, _) = SELECTS[select as usize];
        self.out.text(spelling);
    }
}
