//! Image accesses, exports and interpolation.

use super::printer::Printer;
use super::sink::TextSink;
use crate::syntax::{CHANNELS, DIMENSIONS, EXPORT_FLAGS, IMAGE_FLAGS, PARAMETERS, name_of};
use crate::{Attribute, AttributePart, Export, Feature, ImageAccess, ImageFlags, ModFlags, OpFlags, Operand};

impl Printer<'_> {
    /// `index` counts as the row does, without the parts of a scattered address.
    pub(super) fn image_input(&mut self, index: usize) {
        let uses = self.inst.uses();
        let scattered = self.inst.scattered_address();
        match index {
            0 if !scattered.is_empty() => {
                self.out.text("[");
                self.plain_operand(uses[0]);
                self.further_operands(&uses[scattered]);
                self.out.text("]");
            }
            0..=2 => self.plain_operand(uses[index]),
            _ => self.plain_operand(uses[scattered.end]),
        }
    }

    /// Each with a comma before it.
    fn further_operands(&mut self, operands: &[Operand]) {
        for &operand in operands {
            self.out.text(", ");
            self.plain_operand(operand);
        }
    }

    pub(super) fn image_modifiers(&mut self, image: ImageAccess) {
        if self.inst.op.info().is(OpFlags::TRACES_RAY) {
            return self.image_flag(image, ImageFlags::A16);
        }
        self.out.text(" dmask:");
        self.out.hex(image.dmask);
        let names_dimension = self.target.has(Feature::ImageDimensions);
        if names_dimension {
            self.out.text(" dim:SQ_RSRC_IMG_");
            self.out.text(DIMENSIONS[image.dim as usize]);
        }
        self.image_flag(image, ImageFlags::UNORM);
        self.cache_bits();
        self.image_flag(image, ImageFlags::A16);
        self.flag(ModFlags::TFE, "tfe");
        self.image_flag(image, ImageFlags::LWE);
        if image.dim.has_layers() && !names_dimension {
            self.word("da");
        }
        self.image_flag(image, ImageFlags::D16);
    }

    fn image_flag(&mut self, image: ImageAccess, flag: ImageFlags) {
        if let Some(name) = name_of(&IMAGE_FLAGS, image.flags & flag) {
            self.word(name);
        }
    }

    pub(super) fn export(&mut self, export: Export) {
        match export.group() {
            Some(group) if group.count == 1 => self.word(group.name),
            Some(group) => {
                self.word(group.name);
                self.out.decimal(export.target - group.first);
            }
            None => self.numbered(" target", export.target),
        }
        let [first, rest @ ..] = self.inst.export_channels();
        self.out.text(" ");
        self.plain_operand(first);
        self.further_operands(&rest);
        for (name, flag) in EXPORT_FLAGS {
            if export.flags.contains(flag) {
                self.word(name);
            }
        }
    }

    /// The attribute stands after the first input.
    pub(super) fn interpolation(&mut self, attribute: Attribute) {
        let inputs = &self.inst.uses()[..self.inst.op.info().source_count()];
        let (before, after) = inputs.split_at(inputs.len().min(1));
        self.out.text(" ");
        self.result(0);
        self.further_operands(before);
        if let Some(parameter) = name_of(&PARAMETERS, attribute.part) {
            self.out.text(",");
            self.word(parameter);
        }
        self.numbered(", attr", attribute.index);
        self.out.text(".");
        self.out.text(CHANNELS[usize::from(attribute.channel & 3)]);
        self.further_operands(after);
        if attribute.part == AttributePart::High {
            self.word("high");
        }
    }
}
