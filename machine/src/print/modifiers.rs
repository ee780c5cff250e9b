//! What follows the operands.

use super::{Printer, TextSink};
use crate::syntax::{OMODS, SELECTS, blgp_negates, cache_bits, dpp_spelling, name_of};
use crate::{DppControl, Extra, Format, ModFlags, Modifiers, OpFlags, Opcode, Operand, Select};

impl Printer<'_> {
    pub(super) fn modifiers(&mut self) {
        let (inst, info) = (self.inst, self.inst.op.info());
        let offset = inst.mods.offset;
        match info.format {
            Format::Sop1 | Format::Sop2 | Format::Sopk | Format::Sopc | Format::Sopp | Format::Pseudo => {}
            Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 if inst.mods == Modifiers::default() => {}
            Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 | Format::Vop3p | Format::Mfma => self.vector(),
            // It waits for the VALU, which may still use its result's register.
            Format::Ldsdir => self.word("wait_vdst:0"),
            // An `s_waitcnt` has seen to its attribute.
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
            Format::Smem => {
                if offset != 0 && inst.uses().get(1) != Some(&Operand::Off) {
                    self.out.text(" offset:");
                    self.out.signed_hex(offset);
                }
                self.cache_policy();
            }
            Format::Ds => {
                if info.is(OpFlags::TWO_OFFSETS) {
                    self.number_unless_zero(" offset0:", offset & 0xff);
                    self.number_unless_zero(" offset1:", offset >> 8);
                } else if self.is(Opcode::ds_swizzle_b32) {
                    self.out.text(" offset:");
                    self.out.signed_hex(offset);
                } else {
                    self.number_unless_zero(" offset:", offset);
                }
                if inst.mods.has(ModFlags::GDS) || info.is(OpFlags::GDS_ONLY) {
                    self.out.text(" gds");
                }
            }
            Format::Flat | Format::Global | Format::Scratch | Format::Mubuf | Format::Mtbuf => {
                if let Extra::BufferFormat { data, number } = inst.mods.extra {
                    self.numbered(" format:", u32::from(data) | u32::from(number) << 4);
                }
                self.flag(ModFlags::IDXEN, " idxen");
                self.flag(ModFlags::OFFEN, " offen");
                self.number_unless_zero(" offset:", offset);
                self.cache_policy();
                self.flag(ModFlags::LDS, " lds");
                self.flag(ModFlags::TFE, " tfe");
            }
        }
    }

    pub(super) fn flag(&mut self, flag: ModFlags, name: &str) {
        if self.inst.mods.has(flag) {
            self.out.text(name);
        }
    }

    pub(super) fn word(&mut self, word: &str) {
        self.out.text(" ");
        self.out.text(word);
    }

    pub(super) fn cache_policy(&mut self) {
        let flags = self.inst.encoded_flags();
        for (name, flag) in cache_bits(self.inst.op.info().format, self.target) {
            if flags.contains(flag) {
                self.word(name);
            }
        }
    }

    fn vector(&mut self) {
        let (op, mods) = (self.inst.op, self.inst.mods);
        let info = op.info();
        if info.is(OpFlags::OP_SEL) {
            self.bit_list(" op_sel:[", mods.op_sel, 0, op.op_sel_bits());
        }
        if info.format == Format::Vop3p {
            let sources = &[0, 1, 2][..info.source_count()];
            if info.is(OpFlags::OP_SEL) {
                self.bit_list(" op_sel_hi:[", mods.op_sel_hi, op.default_op_sel_hi(), sources);
            }
            if !info.is(OpFlags::MIX) {
                self.bit_list(" neg_lo:[", mods.neg, 0, sources);
                self.bit_list(" neg_hi:[", mods.neg_hi, 0, sources);
            }
        }
        self.flag(ModFlags::CLAMP, " clamp");
        if let Some(name) = name_of(&OMODS, mods.omod) {
            self.word(name);
        }
        match mods.extra {
            Extra::Dpp { control, row_mask, bank_mask } => self.dpp(control, row_mask, bank_mask),
            Extra::Sdwa { dst, src } => self.sdwa(dst, src),
            Extra::Mfma { cbsz, abid, blgp } => {
                self.number_unless_zero(" cbsz:", cbsz);
                self.number_unless_zero(" abid:", abid);
                if blgp_negates(info, self.target.generation()) {
                    self.bit_list(" neg:[", blgp, 0, &[0, 1, 2]);
                } else {
                    self.number_unless_zero(" blgp:", blgp);
                }
            }
            _ => {}
        }
    }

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

    fn dpp(&mut self, control: DppControl, row_mask: u8, bank_mask: u8) {
        let (name, number) = dpp_spelling(control, self.target.generation());
        self.word(name);
        if let DppControl::QuadPerm(lanes) = control {
            self.list(":[", (0..4).map(|lane| lanes >> (2 * lane) & 3));
        } else if let Some(number) = number {
            self.numbered(":", number);
        }
        for (name, mask) in [(" row_mask:", row_mask), (" bank_mask:", bank_mask)] {
            self.out.text(name);
            self.out.hex(mask);
        }
        self.flag(ModFlags::BOUND_CTRL, " bound_ctrl:1");
    }

    fn sdwa(&mut self, dst: Select, src: [Select; 2]) {
        let (inst, info) = (self.inst, self.inst.op.info());
        if inst.op.selects_sdwa_result() {
            self.select(" dst_sel:", dst);
            self.out.text(match (inst.is_tied(), inst.mods.has(ModFlags::SEXT_DST)) {
                (true, _) => " dst_unused:UNUSED_PRESERVE",
                (false, true) => " dst_unused:UNUSED_SEXT",
                (false, false) => " dst_unused:UNUSED_PAD",
            });
        }
        self.select(" src0_sel:", src[0]);
        if info.source_count() > 1 {
            self.select(" src1_sel:", src[1]);
        }
    }

    fn select(&mut self, name: &str, select: Select) {
        self.out.text(name);
        self.out.text(SELECTS[select as usize].0);
    }
}
