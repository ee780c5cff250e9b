//! A kernel touches only the registers that its descriptor asks for.

use crate::error::Fault;
use crate::isa::register::{File, Reg};
use crate::isa::usage::{Traits, Usage};
use crate::loader::descriptor::Resources;
use crate::processor::{Family, Features, Setting};

// The special registers take the last SGPRs in this order, so that each needs room for those before it too.
const WITH_VCC: usize = 2;
const WITH_XNACK_MASK: usize = 4;
const WITH_FLAT_SCRATCH: usize = 6;
/// gfx7 has no XNACK mask before it.
const WITH_GFX7_FLAT_SCRATCH: usize = 4;

pub struct Budget {
    resources: Resources,
    /// One more than the highest SGPR that has been touched.
    numbered: usize,
    /// The SGPRs that the special registers take.
    special: usize,
}

impl Budget {
    pub fn new(resources: &Resources) -> Self {
        let special = match resources.target.xnack {
            _ if resources.target.has(Features::ARCHITECTED_SCRATCH) => WITH_FLAT_SCRATCH,
            Setting::On | Setting::Any => WITH_XNACK_MASK,
            Setting::Off => 0,
        };
        Self { resources: *resources, numbered: 0, special }
    }

    /// What the two have touched between them, or `None` if that is too much.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let numbered = self.numbered.max(other.numbered);
        let special = self.special.max(other.special);
        (numbered + special <= self.resources.sgprs).then_some(Self { numbered, special, ..*self })
    }

    pub fn check(&mut self, usage: &Usage) -> Result<(), Fault> {
        let Resources { vgprs, agprs, target, .. } = self.resources;
        for span in usage.spans() {
            let last = span.first.plus(span.dwords() - 1);
            let past = |count, kind| Err(format!("{last} is past the {count} {kind} of the kernel descriptor"));
            match span.first.file() {
                File::Scalar => self.touch_scalar(last)?,
                File::Vector if span.end() > vgprs => return past(vgprs, "VGPRs"),
                File::Accumulator if span.end() > agprs => return past(agprs, "AGPRs"),
                File::Vector | File::Accumulator => {}
            }
        }
        // With this bug, the register after a 64-bit shift's amount is read as well, and must exist.
        if usage.has(Traits::SHIFTS_64) && target.has(Features::SHIFT_64_BUG) {
            let amount = usage.source(0).first;
            if amount.file() == File::Vector && amount.number() + 1 == vgprs + agprs {
                let name = target.processor.name;
                return Err(format!(
                    "{amount} is the wave's last register, which {name} cannot take a 64-bit shift's amount from"
                ));
            }
        }
        Ok(())
    }

    fn touch_scalar(&mut self, reg: Reg) -> Result<(), Fault> {
        let is_in_pair = |first: Reg| first.span(2).overlaps(reg.span(1));
        if reg.number() < Reg::SGPRS {
            self.numbered = self.numbered.max(reg.number() + 1);
        } else if is_in_pair(Reg::VCC) {
            self.special = self.special.max(WITH_VCC);
        } else if is_in_pair(Reg::XNACK_MASK) {
            self.special = self.special.max(WITH_XNACK_MASK);
        } else if is_in_pair(Reg::FLAT_SCRATCH) {
            self.special = match self.resources.target.family() {
                Family::Gfx6 => WITH_GFX7_FLAT_SCRATCH,
                Family::Gfx8 | Family::Gfx9 | Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => WITH_FLAT_SCRATCH,
            };
        }
        let Self { resources: Resources { sgprs, .. }, numbered, special } = *self;
        if numbered + special > sgprs {
            let last = numbered.saturating_sub(1);
            return Err(format!(
                "s{last} is past the {sgprs} SGPRs of the kernel descriptor, of which {special} are special"
            ));
        }
        Ok(())
    }
}
