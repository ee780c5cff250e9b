//! The fields that are not operands.

use super::{Checker, Verdict, require};
use crate::{DppControl, Extra, Feature, Format, Generation, ModFlags, Omod, OpFlags, Opcode, Select, Unit};

impl Checker<'_> {
    pub(super) fn modifiers(&self) -> Verdict {
        let (inst, info, mods) = (self.inst, self.info, &self.inst.mods);
        let offsets = self.target.encodable_offsets(inst.op);
        require!(offsets.contains(&mods.offset), "the offset {} is outside {offsets:?}", mods.offset);
        if let Some((name, _)) = (mods.flags - self.allowed_flags()).iter_names().next() {
            return Err(format!("the modifier {} does not apply", name.to_lowercase()));
        }
        let is_packed = info.format == Format::Vop3p && !info.is(OpFlags::MIX);
        let sources = (1u8 << info.source_count().min(3)) - 1;
        let floats = self.float_inputs();
        let op_sel = if info.is(OpFlags::OP_SEL) { inst.op.op_sel_bits() } else { &[] };
        // A plain packed operation may set all three bits, however many inputs it has.
        let op_sel_hi = if info.format == Format::Vop3p { 7 } else { 0 };
        for (name, bits, allowed) in [
            ("neg", mods.neg, if info.is(OpFlags::SIGNS) { 3 } else { floats }),
            ("abs", mods.abs, if is_packed || inst.def_count() > 1 { 0 } else { floats }),
            ("neg_hi", mods.neg_hi, if is_packed { floats & sources } else { 0 }),
            ("op_sel", mods.op_sel, op_sel.iter().fold(0, |bits, bit| bits | 1 << bit)),
            ("op_sel_hi", mods.op_sel_hi, op_sel_hi),
        ] {
            require!(
                bits & !allowed == 0,
                "{name} does not apply to operand {}",
                (bits & !allowed).trailing_zeros() + 1
            );
        }
        if info.is(OpFlags::DOT | OpFlags::OP_SEL) && self.target.generation() == Generation::Gfx940 {
            require!(
                mods.op_sel == 0 && mods.op_sel_hi == 7,
                "a dot product cannot select halves on {}",
                self.target.name()
            );
        }
        if info.unit == Unit::Matrix && info.is(OpFlags::OP_SEL) {
            require!(mods.op_sel & 3 == 0 && mods.op_sel_hi == 7, "only the accumulator's half can be selected");
        }
        let has_omod = info.is(OpFlags::OMOD) && !matches!(mods.extra, Extra::Dpp { .. });
        require!(mods.omod == Omod::None || has_omod, "an output modifier does not apply");
        self.extra()
    }

    /// A bit for each input that `neg` applies to.
    fn float_inputs(&self) -> u8 {
        (0..3).fold(0, |bits, input| bits | u8::from(self.info.takes_source_modifiers(input)) << input)
    }

    fn allowed_flags(&self) -> ModFlags {
        let (inst, info, target) = (self.inst, self.info, self.target);
        let only = |flags, condition| if condition { flags } else { ModFlags::empty() };
        // Without a result, `glc` would have an atomic overwrite a register.
        let glc = only(ModFlags::GLC, !info.is(OpFlags::ATOMIC) || inst.def_count() > 0);
        // The float atomics, which alone need a feature, get the bit only where it names a scope.
        let is_float_atomic = info.is(OpFlags::ATOMIC) && info.needs.is_some() && info.format != Format::Mimg;
        let has_scc = target.has(if is_float_atomic { Feature::ScopedCacheControl } else { Feature::L2Writeback });
        let dlc = only(
            ModFlags::DLC,
            target.has(Feature::ArrayCache) && !(info.format == Format::Mubuf && info.is(OpFlags::ATOMIC)),
        );
        let cache = glc | ModFlags::SLC | only(ModFlags::SCC, has_scc) | dlc;
        let lds = only(ModFlags::LDS, self.can_load_to_lds());
        let is_plain_load = !info.flags.intersects(OpFlags::STORES | OpFlags::TIED) && !inst.mods.has(ModFlags::LDS);
        let status = only(ModFlags::TFE, is_plain_load && target.has(Feature::Graphics));
        let accesses = info.flags.intersects(OpFlags::LOADS | OpFlags::STORES);
        match (info.format, inst.mods.extra) {
            (Format::Sopp | Format::Sopk, _) => {
                only(ModFlags::SOFT, matches!(inst.op, Opcode::s_waitcnt | Opcode::s_waitcnt_vscnt))
                    | only(ModFlags::FENCES_LDS, inst.op == Opcode::s_waitcnt)
            }
            (Format::Smem, _) => only(glc | dlc, accesses),
            (Format::Ds, _) => {
                let can_use_gds = target.has(Feature::Gds)
                    && !matches!(inst.op, Opcode::ds_permute_b32 | Opcode::ds_bpermute_b32 | Opcode::ds_nop);
                only(ModFlags::GDS, can_use_gds || info.is(OpFlags::GDS_ONLY))
            }
            (Format::Mubuf, _) if !accesses => {
                only(ModFlags::SC0 | ModFlags::SC1, target.has(Feature::ScopedCacheControl))
            }
            (Format::Mimg, _) => cache | status,
            (Format::Vintrp | Format::VintrpHalf | Format::Vinterp | Format::Ldsdir, _) => ModFlags::empty(),
            (Format::Mubuf | Format::Mtbuf, _) => {
                cache | lds | only(status, info.format == Format::Mubuf) | ModFlags::OFFEN | ModFlags::IDXEN
            }
            (Format::Flat | Format::Global | Format::Scratch, _) => cache | lds,
            (_, Extra::Dpp { .. }) => ModFlags::BOUND_CTRL,
            (_, Extra::Sdwa { .. }) => {
                let is_integer = |input| input < info.source_count() && !info.takes_source_modifiers(input);
                // LLVM's assembler has no spelling for that one.
                let is_constant_exponent = inst.op == Opcode::v_ldexp_f16 && inst.uses()[1].phys().is_none();
                only(ModFlags::SEXT0, is_integer(0) && info.needs != Some(Feature::Fp8))
                    | only(ModFlags::SEXT1, is_integer(1) && !is_constant_exponent)
                    | only(ModFlags::SEXT_DST, inst.op.selects_sdwa_result() && !inst.is_tied())
                    | only(ModFlags::CLAMP, info.format != Format::Vopc)
            }
            _ => {
                only(ModFlags::CLAMP, info.is(OpFlags::CLAMP))
                    | only(ModFlags::LONG, info.unit == Unit::Valu && !info.is(OpFlags::SHORT_ONLY))
            }
        }
    }

    /// Loads of at most a dword can. gfx942 has opcodes of their own for global ones.
    fn can_load_to_lds(&self) -> bool {
        let (info, code) = (self.info, self.info.encoding(Generation::Gfx900).code);
        let is_narrow_load = (16..=20).contains(&code);
        match info.format {
            _ if !self.target.has(Feature::BufferLoadLds) => false,
            Format::Mubuf => is_narrow_load || self.inst.op == Opcode::buffer_load_format_x,
            Format::Global | Format::Scratch => is_narrow_load && !self.target.has(Feature::GlobalLoadLds),
            _ => false,
        }
    }

    fn extra(&self) -> Verdict {
        let (inst, info) = (self.inst, self.info);
        match inst.mods.extra {
            Extra::None => match info.format {
                Format::Mtbuf => return Err("a typed access needs a format".into()),
                Format::Mimg | Format::Export | Format::Vintrp | Format::VintrpHalf | Format::Ldsdir => {
                    return Err("the dmask, target or attribute is missing".into());
                }
                _ => {}
            },
            Extra::Image(image) => self.image(image)?,
            Extra::Export(export) => self.export(export)?,
            Extra::Attribute(attribute) => self.attribute(attribute)?,
            Extra::Dpp { control, row_mask, bank_mask } => {
                require!(
                    self.target.extends(inst.op, OpFlags::DPP),
                    "{} has no DPP form on {}",
                    inst.op.name(),
                    self.target.name()
                );
                let exists =
                    DppControl::from_bits(control.bits()) == Some(control) && self.target.has_dpp_control(control);
                require!(exists, "{} does not have this DPP control", self.target.name());
                require!(row_mask | bank_mask <= 15, "a DPP mask has more than four bits");
            }
            Extra::Sdwa { dst, .. } => {
                require!(
                    self.target.extends(inst.op, OpFlags::SDWA),
                    "{} has no SDWA form on {}",
                    inst.op.name(),
                    self.target.name()
                );
                let is_whole = dst == Select::Dword && !inst.is_tied();
                require!(is_whole || inst.op.selects_sdwa_result(), "SDWA cannot write part of this result");
            }
            Extra::Mfma { cbsz, abid, blgp } => {
                require!(info.format == Format::Mfma, "cbsz, abid and blgp need a matrix instruction");
                let most_blgp = if info.is(OpFlags::TIED) { 0 } else { 7 };
                require!(cbsz <= 7 && abid <= 15 && blgp <= most_blgp, "cbsz, abid or blgp is out of range");
            }
            Extra::BufferFormat { data, number } => {
                require!(info.format == Format::Mtbuf, "a format needs a typed buffer access");
                require!(data <= 15 && number <= 7, "the format is out of range");
            }
        }
        Ok(())
    }
}
