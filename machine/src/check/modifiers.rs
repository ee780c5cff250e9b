//! The fields that are not operands.

use super::checker::{Checker, Verdict, require};
use crate::{
    BufferFormat, Dpp, DppControl, Extra, Feature, Format, ModFlags, Omod, OpFlags, Opcode, RegFile, Sdwa, Select,
    SignExtends, Unit,
};

/// A bit for each of three inputs.
const ALL_INPUTS: u8 = 0b111;

impl Checker<'_> {
    pub(super) fn modifiers(&self) -> Verdict {
        let mods = &self.inst.mods;
        let offsets = self.target.encodable_offsets(self.inst.op);
        require!(offsets.contains(&mods.offset), "the offset {} is outside {offsets:?}", mods.offset);
        let stray_flags = mods.flags - self.allowed_flags();
        let stray_cache_bits = mods.cache.stated - self.target.fit_cache_policy(self.inst.op, mods.cache).stated;
        let flag_names = stray_flags.iter_names().map(|(name, _)| name);
        if let Some(name) = flag_names.chain(stray_cache_bits.iter_names().map(|(name, _)| name)).next() {
            return Err(format!("the modifier {} does not apply", name.to_lowercase()));
        }
        self.input_modifiers()?;
        self.selected_halves()?;
        let has_omod = match mods.extra {
            Extra::Dpp(_) => false,
            Extra::Sdwa(_) if !self.target.has(Feature::SdwaScalars) => false,
            _ => self.info.is(OpFlags::OMOD),
        };
        require!(mods.omod == Omod::None || has_omod, "an output modifier does not apply");
        self.extra()
    }

    /// The fields that have a bit for each input.
    fn input_modifiers(&self) -> Verdict {
        let Self { inst, info, .. } = *self;
        let floats = bit_set((0..3).filter(|&input| info.takes_source_modifiers(input.into())));
        let sources = bit_set(0..info.source_count().min(3) as u8);
        let neg = if info.is(OpFlags::SIGNS) { 0b011 } else { floats };
        let abs = if info.is_packed() || inst.def_count() > 1 { 0 } else { floats };
        let neg_hi = if info.is_packed() { floats & sources } else { 0 };
        let selects = info.is(OpFlags::OP_SEL) && self.target.has(Feature::HalfSelect);
        let op_sel = if selects { bit_set(inst.op.op_sel_bits().iter().copied()) } else { 0 };
        // A plain packed operation may set all three bits, however many inputs it has.
        let op_sel_hi = if info.format == Format::Vop3p { ALL_INPUTS } else { 0 };
        let scales = if info.is(OpFlags::SCALES) { 0b011 } else { 0 };
        for (name, stray) in [
            ("neg", inst.mods.neg & !neg),
            ("abs", inst.mods.abs & !abs),
            ("neg_hi", inst.mods.neg_hi & !neg_hi),
            ("op_sel", inst.mods.op_sel & !(op_sel | scales | self.named_halves())),
            ("op_sel_hi", inst.mods.op_sel_hi & !(op_sel_hi | scales)),
        ] {
            require!(stray == 0, "{name} does not apply to operand {}", stray.trailing_zeros() + 1);
        }
        Ok(())
    }

    /// The bits of `op_sel` that assembly writes as part of a register's name.
    fn named_halves(&self) -> u8 {
        let Self { inst, target, .. } = *self;
        if !target.has(Feature::NamedHalves) {
            return 0;
        }
        let vgprs = (0..inst.operands.len()).filter(|&place| inst.operands[place].is_in(RegFile::Vector));
        vgprs.filter_map(|place| inst.op.half_bit(place)).sum()
    }

    /// Dot products and matrix instructions have `op_sel` fields, but cannot use all of them.
    fn selected_halves(&self) -> Verdict {
        let Self { inst, info, target } = *self;
        let keeps_high_halves = inst.mods.op_sel_hi == ALL_INPUTS;
        if info.is(OpFlags::DOT | OpFlags::OP_SEL) && target.has(Feature::DotIgnoresOpSel) {
            let is_plain = inst.mods.op_sel == 0 && keeps_high_halves;
            require!(is_plain, "a dot product cannot select halves on {}", target.name());
        }
        if info.unit == Unit::Matrix && info.is(OpFlags::OP_SEL) {
            let has_plain_factors = inst.mods.op_sel & 0b011 == 0 && keeps_high_halves;
            require!(has_plain_factors, "only the accumulator's half can be selected");
        }
        Ok(())
    }

    fn allowed_flags(&self) -> ModFlags {
        let Self { inst, info, target } = *self;
        let is_buffer = matches!(info.format, Format::Mubuf | Format::Mtbuf) && info.loads_or_stores();
        let mut allowed = ModFlags::empty();
        allowed.set(ModFlags::CLAMP, self.can_clamp());
        allowed.set(ModFlags::LONG, self.can_be_long());
        allowed.set(ModFlags::OFFEN | ModFlags::IDXEN, is_buffer);
        allowed.set(ModFlags::ADDR64, is_buffer && target.has(Feature::Addr64));
        allowed.set(ModFlags::GLOBAL, info.format == Format::Flat);
        allowed.set(ModFlags::LIMITED, matches!(info.format, Format::Ds | Format::Flat));
        allowed.set(ModFlags::LDS, self.can_load_to_lds());
        allowed.set(ModFlags::ASYNC, inst.loads_to_lds());
        allowed.set(ModFlags::GDS, self.can_use_gds());
        allowed.set(ModFlags::TFE, self.can_return_status() && target.has(Feature::Graphics));
        allowed.set(ModFlags::FENCES_LDS, inst.op == Opcode::p_wait);
        allowed
    }

    /// Whether it is a VALU or matrix instruction with neither SDWA nor DPP, and no interpolation.
    fn is_plain_vector(&self) -> bool {
        let format = self.info.format;
        (format.is_short_vector() || matches!(format, Format::Vop3 | Format::Vop3p | Format::Mfma))
            && !matches!(self.inst.mods.extra, Extra::Dpp(_) | Extra::Sdwa(_))
    }

    fn can_be_long(&self) -> bool {
        match self.inst.mods.extra {
            Extra::Dpp(_) => self.target.has(Feature::DppScalarSource),
            _ => self.is_plain_vector() && self.info.unit == Unit::Valu && !self.target.is_short_only(self.inst.op),
        }
    }

    fn can_clamp(&self) -> bool {
        match self.inst.mods.extra {
            Extra::Sdwa(_) => self.info.format != Format::Vopc,
            _ => self.is_plain_vector() && self.info.is(OpFlags::CLAMP) && self.has_clamp_bit(),
        }
    }

    /// Where only floats are clamped, the bit lies in the field of a second result.
    fn has_clamp_bit(&self) -> bool {
        use Opcode::*;
        let gives_float =
            self.info.is(OpFlags::OMOD) && !matches!(self.inst.op, v_cvt_i32_f64 | v_cvt_u32_f64 | v_frexp_exp_i32_f64);
        self.target.has(Feature::IntegerClamp) || (gives_float && self.inst.def_count() == 1)
    }

    fn can_load_to_lds(&self) -> bool {
        let has_own_opcode = self.info.format != Format::Mubuf && self.target.has(Feature::GlobalLoadLds);
        let is_wide = self.info.defs().first().is_some_and(|data| data.dwords > 1);
        let needed = if is_wide { Feature::WideLoadLds } else { Feature::BufferLoadLds };
        self.info.is(OpFlags::MAY_LOAD_TO_LDS) && self.target.has(needed) && !has_own_opcode
    }

    fn can_use_gds(&self) -> bool {
        let has_no_memory = matches!(self.inst.op, Opcode::ds_permute_b32 | Opcode::ds_bpermute_b32 | Opcode::ds_nop);
        let may_choose = self.info.format == Format::Ds && self.target.has(Feature::Gds) && !has_no_memory;
        may_choose || self.info.is(OpFlags::GDS_ONLY)
    }

    fn can_return_status(&self) -> bool {
        let info = self.info;
        let has_field = info.format == Format::Mimg || (info.format == Format::Mubuf && info.loads_or_stores());
        has_field && !info.flags.intersects(OpFlags::STORES | OpFlags::TIED) && !self.inst.mods.has(ModFlags::LDS)
    }

    fn extra(&self) -> Verdict {
        let info = self.info;
        match self.inst.mods.extra {
            Extra::None => match info.format {
                Format::Mtbuf => return Err("a typed access needs a format".into()),
                Format::Mimg | Format::Export | Format::Vintrp | Format::VintrpHalf | Format::Ldsdir => {
                    return Err("the dmask, target or attribute is missing".into());
                }
                _ => require!(self.inst.op != Opcode::p_wait, "a wait needs its counts"),
            },
            Extra::Image(image) => self.image(image)?,
            Extra::Export(export) => self.export(export)?,
            Extra::Attribute(attribute) => self.attribute(attribute)?,
            Extra::Dpp(dpp) => self.dpp(dpp)?,
            Extra::Sdwa(sdwa) => self.sdwa(sdwa)?,
            Extra::Mfma { cbsz, abid, blgp } => {
                require!(info.format == Format::Mfma, "cbsz, abid and blgp need a matrix instruction");
                let most_blgp = if info.is(OpFlags::TIED) { 0 } else { 7 };
                require!(cbsz <= 7 && abid <= 15 && blgp <= most_blgp, "cbsz, abid or blgp is out of range");
                let names_formats = self.inst.factor_formats().is_some() && abid == 0;
                require!(
                    names_formats || !info.is(OpFlags::ANY_FORMAT),
                    "cbsz and blgp must name formats, with no abid"
                );
            }
            Extra::TruthTable(_) => {
                require!(info.is(OpFlags::TRUTH_TABLE), "bitop3 does not apply");
            }
            Extra::BufferFormat(format) => {
                require!(info.format == Format::Mtbuf, "a format needs a typed buffer access");
                require!(format.0 <= BufferFormat::LAST, "the format is out of range");
            }
            Extra::Dual(_) => return Err("only a pair has two operations".into()),
            Extra::Wait(_) => require!(self.inst.op == Opcode::p_wait, "counts need a wait"),
        }
        Ok(())
    }

    fn dpp(&self, dpp: Dpp) -> Verdict {
        let Self { inst, target, .. } = *self;
        require!(target.has_dpp_form(inst.op), "{} has no DPP form on {}", inst.op.name(), target.name());
        let is_in_range = DppControl::from_bits(dpp.control.bits()) == Some(dpp.control);
        require!(
            is_in_range && target.has_dpp_control(dpp.control),
            "{} does not have this DPP control",
            target.name()
        );
        require!(dpp.row_mask <= Dpp::ALL && dpp.bank_mask <= Dpp::ALL, "a DPP mask has more than four bits");
        Ok(())
    }

    fn sdwa(&self, sdwa: Sdwa) -> Verdict {
        let Self { inst, info, target } = *self;
        require!(target.has_sdwa_form(inst.op), "{} has no SDWA form on {}", inst.op.name(), target.name());
        let is_whole = sdwa.dst == Select::Dword && !inst.is_tied();
        require!(is_whole || inst.op.selects_sdwa_result(), "SDWA cannot write part of this result");

        let is_integer = |input| input < info.source_count() && !info.takes_source_modifiers(input);
        // LLVM's assembler has no spelling for that one.
        let is_constant_exponent = inst.op == Opcode::v_ldexp_f16 && inst.uses()[1].phys().is_none();
        let mut extensible = SignExtends::empty();
        extensible.set(SignExtends::FIRST, is_integer(0) && info.needs != Some(Feature::Fp8));
        extensible.set(SignExtends::SECOND, is_integer(1) && !is_constant_exponent);
        extensible.set(SignExtends::RESULT, inst.op.selects_sdwa_result() && !inst.is_tied());
        require!(extensible.contains(sdwa.signed), "the modifier sext does not apply");
        Ok(())
    }
}

fn bit_set(bits: impl Iterator<Item = u8>) -> u8 {
    bits.fold(0, |set, bit| set | 1 << bit)
}
