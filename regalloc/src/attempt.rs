//! How far the demand is lowered for one attempt at placing a class, and for the next if that fails.

use crate::place::{Overflow, Pool};
use crate::spill::Limits;
use crate::{Error, Result};
use gcnc_machine::RegFile;

pub struct Attempt {
    pub limits: Limits,
    pub coalesce: bool,
    /// Whether so much spills that a little more hardly counts.
    pub is_far_over: bool,
    /// The least by which a failure lowers a limit. It grows, so that there are few attempts.
    step: usize,
    file: RegFile,
}

impl Attempt {
    pub fn first(pool: &Pool, peak: Limits) -> Self {
        let size = pool.order.len();
        // A full file seldom packs, and each attempt is slow.
        let slack = if peak.anywhere > size { size / 48 } else { 0 };
        let limits = Limits { anywhere: size - slack, across_calls: pool.callee_saved().count() };
        Self { limits, coalesce: true, is_far_over: peak.anywhere > size + size / 8, step: 1, file: pool.file }
    }

    pub fn allows(&self, peak: Limits) -> bool {
        peak.anywhere <= self.limits.anywhere && peak.across_calls <= self.limits.across_calls
    }

    pub fn leaving_room_for_reloads(&self) -> Limits {
        let room = if self.is_far_over { self.limits.anywhere / 16 } else { 0 };
        Limits { anywhere: self.limits.anywhere - room, ..self.limits }
    }

    /// `peak` is the demand that could not be placed. The last resort is to spill everything and merge nothing.
    pub fn tighten(&mut self, peak: Limits, overflow: Overflow) -> Result<()> {
        let (limit, peak) = match overflow.across_call {
            true if self.limits.across_calls > 0 => (&mut self.limits.across_calls, peak.across_calls),
            _ => (&mut self.limits.anywhere, peak.anywhere),
        };
        if *limit == 0 && !std::mem::take(&mut self.coalesce) {
            return Err(Error::TooFewRegisters(self.file));
        }
        let longest_step = if self.is_far_over || overflow.across_call { *limit / 4 } else { 0 };
        *limit = peak.min(*limit).saturating_sub(overflow.registers.min(longest_step.max(4)).max(self.step));
        self.step += self.step.div_ceil(2);
        Ok(())
    }
}
