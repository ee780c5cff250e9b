//! A short cut for whole dwords of scratch, which spills and private arrays make the commonest access.
//!
//! It takes only accesses that are plainly right. All others, and so every fault, go lane by lane.

use super::wave::Wave;
use crate::isa::instruction::{Action, Address, Memory, Placement, Source};
use crate::isa::register::Reg;
use crate::isa::target::Target;
use crate::isa::{LANES, Lanes};

impl Wave {
    /// None, with nothing changed, where the short cut does not apply.
    pub(super) fn access_stack(
        &mut self,
        &Memory { address, action }: &Memory,
        exec: u64,
        target: Target,
    ) -> Option<()> {
        let bytes = match action {
            Action::Load { bytes, placement: Placement::WHOLE, .. } | Action::Store { bytes, high_half: false, .. } => {
                bytes
            }
            _ => return None,
        };
        let mut offsets = self.private_offsets(address, exec, target).filter(|_| bytes % 4 == 0)?;
        self.scratch.prepare_dwords(&offsets, bytes, exec)?;
        let spans = match action {
            Action::Load { result, .. } => &[result][..],
            Action::Store { ref data, .. } => data,
            _ => return None,
        };
        for reg in spans.iter().flat_map(|span| span.regs()).take(bytes / 4) {
            if matches!(action, Action::Load { .. }) {
                self.scratch.load_row(&offsets, exec, self.registers.row_mut(reg));
            } else {
                self.scratch.store_row(&offsets, exec, self.registers.row(reg));
            }
            offsets.iter_mut().for_each(|offset| *offset = offset.wrapping_add(4));
        }
        Some(())
    }

    /// Each lane's offset in its own private memory.
    #[inline]
    fn private_offsets(&self, address: Address, exec: u64, target: Target) -> Option<Lanes> {
        let known = |source| self.registers.deciding(source, "").ok();
        let (start, lane, offset) = match address {
            Address::Buffer { descriptor, index: None, lane, base, offset } => {
                (self.buffer_descriptor(descriptor).ok()?.scratch_start(target)? + known(base)?, lane, offset)
            }
            Address::Scratch { base, lane, offset } => {
                let start = known(Source::Registers(Reg::FLAT_SCRATCH.span(2)))?;
                (start, lane, known(base)?.wrapping_add_signed(offset) as u32)
            }
            _ => return None,
        };
        let start = self.scratch.private_offset(start)?;
        self.registers.deciding_lanes(lane.span(), exec, "").ok()?;
        let mut offsets = lane.span().regs().next().map_or([0; LANES], |reg| self.registers.row(reg).values);
        // A negative offset does not wrap round against the start.
        offsets.iter_mut().for_each(|part| *part = part.wrapping_add(offset).saturating_add(start));
        Some(offsets)
    }
}
