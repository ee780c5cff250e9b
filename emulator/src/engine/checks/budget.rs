//! A kernel touches only the registers that its descriptor asks for.

use crate::engine::Fault;
use crate::isa::register::{File, Reg};
use crate::isa::target::{Chips, Setting};
use crate::isa::usage::{Traits, Usage};
use crate::loader::descriptor::Descriptor;

pub struct Budget {
    sgprs: usize,
    vgprs: usize,
    agprs: usize,
    /// The numbered SGPRs that have been touched.
    numbered: usize,
    /// VCC, the XNACK mask and the flat scratch base take the last two, four and six of the SGPRs.
    special: usize,
    has_shift_fault: bool,
}

impl Budget {
    pub fn new(&Descriptor { sgprs, vgprs, agprs, target, .. }: &Descriptor) -> Self {
        let special = match target.xnack {
            _ if target.is(Chips::GFX942) => 6,
            Setting::Off => 0,
            Setting::On | Setting::Any => 4,
        };
        Self { sgprs, vgprs, agprs, numbered: 0, special, has_shift_fault: target.is(Chips::GFX90A) }
    }

    pub fn check(&mut self, usage: &Usage) -> Result<(), Fault> {
        for span in usage.spans() {
            let last = span.first.plus(span.dwords() - 1);
            let (count, kind) = match span.first.file() {
                File::Vector => (self.vgprs, "VGPRs"),
                File::Accumulator => (self.agprs, "AGPRs"),
                File::Scalar => {
                    self.touch_scalar(last)?;
                    continue;
                }
            };
            if span.end() > count {
                return Err(format!("{last} is past the {count} {kind} of the kernel descriptor"));
            }
        }
        // gfx90a reads the register after a 64-bit shift's amount as well, and goes wrong if there is none.
        let amount = usage.reads[0].first;
        let is_last = amount.file() == File::Vector && amount.number() + 1 == self.vgprs + self.agprs;
        if self.has_shift_fault && usage.has(Traits::SHIFTS_64) && is_last {
            return Err(format!(
                "{amount} is the wave's last register, which gfx90a cannot take a 64-bit shift's amount from"
            ));
        }
        Ok(())
    }

    fn touch_scalar(&mut self, reg: Reg) -> Result<(), Fault> {
        match reg {
            _ if reg < Reg::VCC => self.numbered = self.numbered.max(reg.number() + 1),
            _ if reg < Reg::VCC.plus(2) => self.special = self.special.max(2),
            _ if reg >= Reg::XNACK_MASK => self.special = self.special.max(4),
            _ if reg >= Reg::FLAT_SCRATCH => self.special = 6,
            _ => {}
        }
        let Self { sgprs, numbered, special, .. } = *self;
        if numbered + special > sgprs {
            let last = numbered.saturating_sub(1);
            return Err(format!(
                "s{last} is past the {sgprs} SGPRs of the kernel descriptor, of which {special} are special"
            ));
        }
        Ok(())
    }
}
