//! A short cut for whole dwords of scratch, which spills and private arrays make the commonest access.
//!
//! It takes only accesses that are plainly right. All others, and so every fault, go lane by lane.

use super::wave::Wave;
use crate::bits::{LANES, Lanes};
use crate::isa::access::{Action, Address, MemoryAccess};
use crate::isa::operand::{Placement, Source};
use crate::isa::register::Span;
use crate::processor::{Features, Target};

impl Wave {
    /// Returns false, with nothing changed, where the short cut does not apply.
    pub(super) fn access_stack(&mut self, access: &MemoryAccess, exec: u64, target: Target) -> bool {
        let (spans, bytes, is_load) = match access.action {
            Action::Load { result, bytes, placement: Placement::WHOLE, .. } => ([result, Span::NONE], bytes, true),
            Action::Store { data, bytes, high_half: false } => (data, bytes, false),
            _ => return false,
        };
        if bytes > 4 && target.has(Features::ALIGNED_LDS_AND_SCRATCH) {
            return false;
        }
        let Some(mut offsets) = self.private_offsets(access.address, exec, target) else { return false };
        if bytes % 4 != 0 || !self.scratch.prepare_rows(&offsets, bytes, exec) {
            return false;
        }
        for reg in spans.into_iter().flat_map(Span::regs).take(bytes / 4) {
            if is_load {
                self.scratch.load_row(&offsets, exec, self.registers.row_mut(reg));
            } else {
                self.scratch.store_row(&offsets, exec, self.registers.row(reg));
            }
            for offset in &mut offsets {
                *offset = offset.wrapping_add(4);
            }
        }
        true
    }

    /// Each lane's offset in its own private memory.
    #[inline]
    fn private_offsets(&self, address: Address, exec: u64, target: Target) -> Option<Lanes> {
        let known = |source| Some(self.registers.uniform(source)).filter(|word| word.is_known()).map(|word| word.value);
        let (start, lane, offset) = match address {
            Address::Buffer { descriptor, index: None, lane, base, offset } => {
                let descriptor = self.buffer_descriptor(descriptor).ok().filter(|it| it.is_scratch(target))?;
                (descriptor.base() + known(base)?, lane, offset)
            }
            Address::Scratch { base, lane, offset } => {
                let start = known(Source::Registers(Span::FLAT_SCRATCH))?;
                (start, lane, known(base)?.wrapping_add_signed(offset) as u32)
            }
            _ => return None,
        };
        let start = self.scratch.private_offset(start)?;
        if self.registers.doubtful(lane) & exec != 0 {
            return None;
        }
        let mut offsets = lane.span().regs().next().map_or([0; LANES], |reg| self.registers.row(reg).values);
        let wraps = !target.has(Features::UNWRAPPED_RANGE_CHECK);
        for part in &mut offsets {
            let sum = if wraps { part.wrapping_add(offset) } else { part.saturating_add(offset) };
            // A negative offset does not wrap round against the start.
            *part = sum.saturating_add(start);
        }
        Some(offsets)
    }
}
