//! Image accesses, exports and interpolation.

use super::Encoder;
use gcnc_machine::{Attribute, AttributePart, ExportFlags, Extra, ImageAccess, ImageFlags, ModFlags, OpFlags};

impl Encoder<'_> {
    pub(super) fn image(&mut self) -> [u32; 2] {
        let (inst, uses) = (self.inst, self.inst.uses());
        let Extra::Image(image) = inst.mods.extra else { self.fail("an image access without a dmask") };
        let has = |flag| u32::from(image.flags.contains(flag));
        let sampler = if inst.op.info().is(OpFlags::SAMPLES) { self.sgpr(uses[2]) >> 2 } else { 0 };
        let registers = self.vgpr(uses[0])
            | self.vgpr_or_zero(inst.defs().first().or(uses.last())) << 8
            | (self.sgpr(uses[1]) >> 2) << 16;
        if self.target.generation().is_rdna() {
            let code = if self.is_gfx11() { self.code << 18 } else { (self.code & 127) << 18 | self.code >> 7 };
            let fields = self.rdna_image_fields(image) | self.placed(sampler, [53, 58]);
            return [0x3c << 26 | code | fields as u32, registers | (fields >> 32) as u32];
        }
        let first = self.flag_bits([(ModFlags::SCC, 7), (ModFlags::GLC, 13), (ModFlags::TFE, 16), (ModFlags::SLC, 25)])
            | u32::from(image.dmask & 15) << 8
            | has(ImageFlags::UNORM) << 12
            | u32::from(image.dim.has_layers()) << 14
            | has(ImageFlags::A16) << 15
            | has(ImageFlags::LWE) << 17;
        [0x3c << 26 | self.code << 18 | first, registers | sampler << 21 | has(ImageFlags::D16) << 31]
    }

    fn rdna_image_fields(&self, image: ImageAccess) -> u64 {
        let flag = |flag, place| self.placed(image.flags.contains(flag).into(), place);
        self.placed(self.inst.scattered_address().len().div_ceil(4) as u32, [1, 0])
            | self.placed(image.dim as u32, [3, 2])
            | u64::from(image.dmask & 15) << 8
            | self.placed_flags([(ModFlags::DLC, [7, 13]), (ModFlags::GLC, [13, 14])])
            | self.placed_flags([(ModFlags::TFE, [16, 53]), (ModFlags::SLC, [25, 12])])
            | flag(ImageFlags::UNORM, [12, 7])
            | flag(ImageFlags::LWE, [17, 54])
            | flag(ImageFlags::A16, [62, 16])
            | flag(ImageFlags::D16, [63, 17])
    }

    pub(super) fn export(&mut self) -> [u32; 2] {
        let Extra::Export(export) = self.inst.mods.extra else { self.fail("an export without a target") };
        let has = |flag| u32::from(export.flags.contains(flag));
        let flags =
            has(ExportFlags::COMPRESSED) << 10 | has(ExportFlags::DONE) << 11 | has(ExportFlags::VALID_MASK) << 12;
        let prefix = if self.target.generation().is_rdna() { 0x3e } else { 0x31 };
        [
            prefix << 26 | flags | u32::from(export.target & 63) << 4 | u32::from(self.inst.export_mask()),
            (0..4).fold(0, |word, input| word | self.vgpr_or_zero(self.inst.uses().get(input)) << (8 * input)),
        ]
    }

    fn attribute(&self) -> Attribute {
        let Extra::Attribute(attribute) = self.inst.mods.extra else { self.fail("a missing attribute") };
        attribute
    }

    pub(super) fn interpolation(&mut self) -> u32 {
        let Attribute { index, channel, part } = self.attribute();
        let source = part.parameter().map_or_else(|| self.vgpr(self.inst.uses()[0]), |parameter| parameter as u32);
        let attribute = u32::from(index) << 2 | u32::from(channel);
        let prefix = if self.target.generation().is_rdna() { 0x32 } else { 0x35 };
        prefix << 26 | self.vgpr(self.inst.defs()[0]) << 18 | self.code << 16 | attribute << 8 | source
    }

    pub(super) fn attribute_load(&mut self) -> u32 {
        let Attribute { index, channel, .. } = self.attribute();
        0xce << 24 | self.code << 20 | u32::from(index) << 10 | u32::from(channel) << 8 | self.vgpr(self.inst.defs()[0])
    }

    pub(super) fn register_interpolation(&mut self) -> [u32; 2] {
        let (halves, no_wait) = (u32::from(self.inst.mods.op_sel & 15), 7);
        [0xcd << 24 | self.code << 16 | halves << 11 | no_wait << 8 | self.vgpr(self.inst.defs()[0]), self.sources()]
    }

    pub(super) fn half_interpolation(&mut self) -> [u32; 2] {
        let Attribute { index, channel, part } = self.attribute();
        let attribute = u32::from(index) | u32::from(channel) << 6 | u32::from(part == AttributePart::High) << 8;
        let inputs = 0..self.inst.op.info().source_count();
        [
            self.vop3_prefix() | self.code << 16 | self.vgpr(self.inst.defs()[0]),
            inputs.fold(attribute, |word, input| word | self.source(input) << (9 * input + 9)),
        ]
    }
}
