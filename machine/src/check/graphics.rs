//! Image accesses, exports and interpolation.

use super::checker::{Checker, Verdict, require};
use crate::{
    Attribute, AttributePart, Export, ExportFlags, Feature, Format, ImageAccess, ImageDim, ImageFlags, OpFlags, Opcode,
    Operand, RegFile,
};
use std::ops::RangeInclusive;

impl Checker<'_> {
    pub(super) fn image(&self, image: ImageAccess) -> Verdict {
        let Self { inst, info, .. } = *self;
        require!(info.format == Format::Mimg, "a dmask needs an image access");
        if info.is(OpFlags::TRACES_RAY) {
            return self.ray(image);
        }
        let fits = match inst.op {
            Opcode::image_atomic_cmpswap => matches!(image.dmask, 3 | 15),
            _ if info.is(OpFlags::ATOMIC) => matches!(image.dmask, 1 | 3),
            _ if info.is(OpFlags::GATHERS) => matches!(image.dmask, 1 | 2 | 4 | 8),
            _ => image.dmask <= 15,
        };
        require!(fits, "the dmask {:#x} does not apply", image.dmask);
        if let Some((name, _)) = (image.flags - self.target.image_flags(inst.op)).iter_names().next() {
            return Err(format!("the modifier {} does not apply", name.to_lowercase()));
        }
        let half_data = image.flags & (ImageFlags::D16 | ImageFlags::UNPACKED);
        require!(half_data.is_empty() || half_data == self.target.half_data_flags(), "halves are laid out otherwise");
        let has_levels = info.is(OpFlags::SAMPLES) || inst.op.name().contains("_mip");
        let has_samples = matches!(image.dim, ImageDim::D2Msaa | ImageDim::D2MsaaArray);
        require!(!(has_levels && has_samples), "a multisampled image has no levels and cannot be filtered");
        let is_raw = inst.op.name().contains("_pck")
            || info.is(OpFlags::ATOMIC)
            || matches!(inst.op, Opcode::image_get_resinfo | Opcode::image_get_lod);
        require!(!is_raw || !image.flags.contains(ImageFlags::D16), "the modifier d16 does not apply");
        require!(!info.is(OpFlags::STORES) || !inst.returns_status(), "only a load returns a status");
        // LLVM's assembler has no spelling for that.
        let gathers_halves = info.is(OpFlags::GATHERS) && image.flags.contains(ImageFlags::D16);
        require!(!gathers_halves || !inst.returns_status(), "a gather of halves cannot return a status");
        self.image_address(image)
    }

    fn ray(&self, image: ImageAccess) -> Verdict {
        let Self { inst, target, .. } = *self;
        let is_plain = inst.mods.cache.stated.is_empty() && !inst.returns_status();
        let has_halves = image.flags.contains(ImageFlags::A16);
        require!(is_plain && image == ImageAccess::for_ray(has_halves), "a ray takes no modifier but a16");
        let is_whole = inst.scattered_address().is_empty() && !target.has(Feature::SampleFormat);
        let Some(groups) = target.ray_groups(inst.op, image).filter(|_| !is_whole) else {
            return self.image_address(image);
        };
        let parts = inst.uses()[..1].iter().chain(&inst.uses()[inst.scattered_address()]);
        require!(parts.map(|part| part.dwords()).eq(groups.iter().copied()), "a ray's parts have {groups:?} dwords");
        Ok(())
    }

    fn image_address(&self, image: ImageAccess) -> Verdict {
        let Self { inst, target, .. } = *self;
        let uses = inst.uses();
        let scattered = &uses[inst.scattered_address()];
        let most = target.most_address_parts(inst.op);
        require!(scattered.len() < most, "an address has at most {most} parts on {}", target.name());
        let mut width: u8 = 0;
        for (index, part) in uses[..1].iter().chain(scattered).enumerate() {
            let takes_the_rest = index == most - 1 && target.has(Feature::PartlyScatteredAddress);
            let is_whole = scattered.is_empty() && !target.has(Feature::SampleFormat);
            require!(part.dwords() == 1 || is_whole || takes_the_rest, "a part of the address is a tuple");
            width = width.saturating_add(part.dwords());
        }
        let widths = address_widths(inst.op, image, target.has(Feature::ImageDimensions));
        require!(widths.contains(&width), "the address has {width} dwords, not {widths:?}");
        let Operand::Phys(address) = uses[0] else { return Ok(()) };
        let align = self.target.tuple_alignment(RegFile::Vector, 2);
        require!(address.first.is_multiple_of(align), "the address must start in an even VGPR");
        Ok(())
    }

    pub(super) fn export(&self, export: Export) -> Verdict {
        require!(self.info.format == Format::Export, "a target needs an export");
        let target = self.target;
        require!(target.has_export_target(export.target), "{} has no export target {}", target.name(), export.target);
        require!(target.export_flags().contains(export.flags), "{} has no compr and vm", target.name());
        let is_compressed = export.flags.contains(ExportFlags::COMPRESSED);
        require!(!is_compressed || self.inst.uses()[2..] == [Operand::Off; 2], "a compressed export has two inputs");
        Ok(())
    }

    pub(super) fn attribute(&self, attribute: Attribute) -> Verdict {
        require!(attribute.index <= Attribute::LAST && attribute.channel < 4, "the attribute is out of range");
        let fits = match self.info.format {
            _ if self.inst.op == Opcode::v_interp_mov_f32 => attribute.part.parameter().is_some(),
            Format::Vintrp | Format::Ldsdir => attribute.part == AttributePart::Low,
            Format::VintrpHalf => attribute.part.parameter().is_none(),
            _ => false,
        };
        require!(fits, "this part of an attribute does not apply");
        Ok(())
    }
}

/// The dwords that an address may have. Where the dimension is not encoded, it may be any.
fn address_widths(op: Opcode, image: ImageAccess, knows_dimension: bool) -> RangeInclusive<u8> {
    if op.info().is(OpFlags::TRACES_RAY) {
        let width = image.ray_groups(op).iter().sum();
        return width..=width;
    }
    // The words of the name say what an address holds besides the coordinates.
    let count = |words: &[&str]| op.name().split('_').filter(|word| words.contains(word)).count() as u8;
    let offset_bias_and_compare = count(&["o", "b", "c"]);
    let derivatives = count(&["d", "cd"]);
    let levels = count(&["l", "cl", "mip"]);
    if !knows_dimension {
        let least = offset_bias_and_compare + derivatives + 1;
        let most = offset_bias_and_compare + 6 * derivatives + 3 + levels;
        return least..=most.max(4);
    }
    let packed = |values: u8, are_halves: bool| if are_halves { values.div_ceil(2) } else { values };
    let coordinates = if op == Opcode::image_get_resinfo { 1 } else { image.dim.coordinates() + levels };
    let width = offset_bias_and_compare
        + 2 * derivatives * packed(image.dim.gradients(), count(&["g16"]) > 0)
        + packed(coordinates, image.flags.contains(ImageFlags::A16));
    width..=width
}
