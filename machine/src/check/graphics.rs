//! Image accesses, exports and interpolation.

use super::{Checker, Verdict, require};
use crate::{
    Attribute, AttributePart, Export, ExportFlags, Format, ImageAccess, ImageFlags, OpFlags, Opcode, Operand, RegFile,
};

impl Checker<'_> {
    pub(super) fn image(&self, image: ImageAccess) -> Verdict {
        let (inst, info) = (self.inst, self.info);
        require!(info.format == Format::Mimg, "a dmask needs an image access");
        let fits = match inst.op {
            Opcode::image_atomic_cmpswap => matches!(image.dmask, 3 | 15),
            _ if info.is(OpFlags::ATOMIC) => matches!(image.dmask, 1 | 3),
            _ if info.is(OpFlags::GATHERS) => matches!(image.dmask, 1 | 2 | 4 | 8),
            _ => image.dmask <= 15,
        };
        require!(fits, "the dmask {:#x} does not apply", image.dmask);
        let is_raw = inst.op.name().contains("_pck")
            || info.is(OpFlags::ATOMIC)
            || matches!(inst.op, Opcode::image_get_resinfo | Opcode::image_get_lod);
        require!(!is_raw || !image.flags.contains(ImageFlags::D16), "the modifier d16 does not apply");
        require!(!info.is(OpFlags::STORES) || !inst.returns_status(), "only a load returns a status");
        // LLVM's assembler has no spelling for that.
        let gathers_halves = info.is(OpFlags::GATHERS) && image.flags.contains(ImageFlags::D16);
        require!(!gathers_halves || !inst.returns_status(), "a gather of halves cannot return a status");
        let Operand::Phys(address) = inst.uses()[0] else { return Ok(()) };
        let widths = inst.op.image_address_widths();
        require!(widths.contains(&address.len), "the address has {} dwords, not {widths:?}", address.len);
        let align = self.target.tuple_alignment(RegFile::Vector, 2);
        require!(address.first.is_multiple_of(align), "the address must start in an even VGPR");
        Ok(())
    }

    pub(super) fn export(&self, export: Export) -> Verdict {
        require!(self.info.format == Format::Export, "a target needs an export");
        let (target, number) = (self.target, export.target);
        require!(target.has_export_target(number), "{} has no export target {number}", target.name());
        let is_compressed = export.flags.contains(ExportFlags::COMPRESSED);
        require!(!is_compressed || self.inst.uses()[2..] == [Operand::Off; 2], "a compressed export has two inputs");
        Ok(())
    }

    pub(super) fn attribute(&self, attribute: Attribute) -> Verdict {
        require!(attribute.index <= 32 && attribute.channel < 4, "the attribute is out of range");
        let fits = match self.info.format {
            _ if self.inst.op == Opcode::v_interp_mov_f32 => attribute.part.parameter().is_some(),
            Format::Vintrp => attribute.part == AttributePart::Low,
            Format::VintrpHalf => attribute.part.parameter().is_none(),
            _ => false,
        };
        require!(fits, "this part of an attribute does not apply");
        Ok(())
    }
}

impl Opcode {
    /// From one dimension in halves to three in floats. The words of the name say what else an address holds.
    fn image_address_widths(self) -> std::ops::RangeInclusive<u8> {
        let count = |words: &[&str]| self.name().split('_').filter(|word| words.contains(word)).count() as u8;
        let (whole, slopes) = (count(&["o", "b", "c"]), count(&["d", "cd"]));
        let most = whole + 6 * slopes + 3 + count(&["l", "cl"]);
        whole + slopes + 1..=most.max(4)
    }
}
