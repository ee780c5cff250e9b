//! The formats of interpolation: from LDS up to gfx10, and in registers after that.

use super::encoder::{Encoder, bit};
use gcnc_machine::{Attribute, AttributePart, Extra};

impl Encoder<'_> {
    fn attribute(&self) -> Attribute {
        let Extra::Attribute(attribute) = self.inst.mods.extra else { self.fail("a missing attribute") };
        attribute
    }

    fn result_vgpr(&self) -> u64 {
        self.vgpr(self.inst.defs()[0])
    }

    pub(super) fn interpolation(&self) -> u64 {
        let Some(prefix) = self.layout.interpolation_prefix else { self.fail("an interpolation from LDS") };
        let Attribute { index, channel, part } = self.attribute();
        let source = match part.parameter() {
            Some(parameter) => parameter as u64,
            None => self.vgpr(self.inst.uses()[0]),
        };
        prefix | self.result_vgpr() << 18 | self.code << 16 | u64::from(index) << 10 | u64::from(channel) << 8 | source
    }

    /// It is laid out as VOP3, with the attribute in the place of the first source.
    pub(super) fn half_interpolation(&mut self) -> u64 {
        let Attribute { index, channel, part } = self.attribute();
        let attribute = u64::from(index) | u64::from(channel) << 6 | bit(part == AttributePart::High) << 8;
        self.layout.vop3_prefix | self.code << 16 | self.result_vgpr() | attribute << 32 | self.sources() << 41
    }

    pub(super) fn attribute_load(&self) -> u64 {
        let Attribute { index, channel, .. } = self.attribute();
        0xce << 24 | self.code << 20 | u64::from(index) << 10 | u64::from(channel) << 8 | self.result_vgpr()
    }

    pub(super) fn register_interpolation(&mut self) -> u64 {
        /// The count for attribute loads that waits for none of them.
        const NO_WAIT: u64 = 7;
        let halves = u64::from(self.inst.mods.op_sel & 15);
        0xcd << 24 | self.code << 16 | halves << 11 | NO_WAIT << 8 | self.result_vgpr() | self.sources() << 32
    }
}
