//! Image accesses, exports and interpolation.

use super::{Printer, TextSink};
use crate::syntax::{CHANNELS, DIMENSIONS, EXPORT_FLAGS, IMAGE_FLAGS, PARAMETERS, name_of};
use crate::{Attribute, AttributePart, Export, ExportFlags, ImageAccess, ImageFlags, ModFlags, OperandKind};

impl Printer<'_> {
    /// `index` counts as the row does, without the parts of a scattered address.
    pub(super) fn image_input(&mut self, index: usize) {
        let (uses, more) = (self.inst.uses(), self.inst.scattered_address());
        if index > 0 || more.is_empty() {
            return self.operand(uses[if index == 3 { more.end } else { index }], OperandKind::B32);
        }
        for index in [0].into_iter().chain(more) {
            self.out.text(if index == 0 { "[" } else { ", " });
            self.operand(uses[index], OperandKind::B32);
        }
        self.out.text("]");
    }

    pub(super) fn image_modifiers(&mut self, image: ImageAccess) {
        let image_flag = |printer: &mut Self, flag| {
            if let Some(name) = name_of(&IMAGE_FLAGS, image.flags & flag) {
                printer.word(name);
            }
        };
        self.out.text(" dmask:");
        self.out.hex(image.dmask);
        let names_dimension = self.target.generation().is_rdna();
        if names_dimension {
            self.out.text(" dim:SQ_RSRC_IMG_");
            self.out.text(DIMENSIONS[image.dim as usize]);
        }
        image_flag(self, ImageFlags::UNORM);
        self.cache_policy();
        image_flag(self, ImageFlags::A16);
        self.flag(ModFlags::TFE, " tfe");
        image_flag(self, ImageFlags::LWE);
        if image.dim.has_layers() && !names_dimension {
            self.word("da");
        }
        image_flag(self, ImageFlags::D16);
    }

    pub(super) fn export(&mut self, export: Export) {
        let (family, first, count) = export.family().unwrap_or(("target", 0, u8::MAX));
        self.word(family);
        if count > 1 {
            self.out.decimal(export.target - first);
        }
        // A compressed export names each input twice.
        let shift = usize::from(export.flags.contains(ExportFlags::COMPRESSED));
        for place in 0..4 {
            self.out.text(if place == 0 { " " } else { ", " });
            self.operand(self.inst.uses()[place >> shift], OperandKind::B32);
        }
        EXPORT_FLAGS.iter().filter(|row| export.flags.contains(row.1)).for_each(|row| self.word(row.0));
    }

    /// The attribute stands after the first input.
    pub(super) fn interpolation(&mut self, attribute: Attribute) {
        self.out.text(" ");
        self.result(0);
        let inputs = &self.inst.uses()[..self.inst.op.info().source_count()];
        let operands = |printer: &mut Self, operands: &[_]| {
            for &operand in operands {
                printer.out.text(", ");
                printer.operand(operand, OperandKind::B32);
            }
        };
        let (before, after) = inputs.split_at(inputs.len().min(1));
        operands(self, before);
        if let Some(parameter) = name_of(&PARAMETERS, attribute.part) {
            self.out.text(",");
            self.word(parameter);
        }
        self.numbered(", attr", attribute.index);
        self.out.text(".");
        self.out.text(CHANNELS[usize::from(attribute.channel & 3)]);
        operands(self, after);
        if attribute.part == AttributePart::High {
            self.word("high");
        }
    }
}
