//! How far the demand is lowered for one attempt at placing a class, and for the next if that fails.
//!
//! Each attempt is slow, and each register that is given up costs spills. The constants here trade one for the other.

use crate::error::{Error, Result};
use crate::pool::{Overflow, Pool};
use crate::pressure::Peak;
use gcnc_machine::RegFile;

/// A full file seldom packs. So where something spills anyway, one register in this many is left free from the start.
const PACKING_SLACK: usize = 96;
/// The demand is *far over* if it exceeds the pool by more than one register in this many.
const FAR_OVER: usize = 8;
/// Then one register in this many is set aside, so that reloads can start early.
const RELOAD_ROOM: usize = 16;
/// A failure lowers a limit by what was missing, but by no more than this, since that is often overstated.
const CAUTIOUS_STEP: usize = 4;
/// Where more spills hardly count, it may lower it by one register in this many.
const BOLD_STEP: usize = 4;

pub struct Attempt {
    pub limits: Peak,
    /// Whether copies are merged away, which makes webs longer and harder to place.
    pub coalesce: bool,
    /// Whether so much spills that a little more hardly counts.
    pub is_far_over: bool,
    /// The least by which a failure lowers a limit. It grows, so that there are few attempts.
    least_step: usize,
    file: RegFile,
}

impl Attempt {
    pub fn first(pool: &Pool, peak: Peak) -> Self {
        let size = pool.order.len();
        let slack = if peak.anywhere > size { size / PACKING_SLACK } else { 0 };
        Self {
            limits: Peak { anywhere: size - slack, across_calls: pool.callee_saved().count() },
            coalesce: true,
            is_far_over: peak.anywhere > size + size / FAR_OVER,
            least_step: 1,
            file: pool.file,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.least_step > 1
    }

    pub fn allows(&self, peak: Peak) -> bool {
        peak.anywhere <= self.limits.anywhere && peak.across_calls <= self.limits.across_calls
    }

    pub fn leaving_room_for_reloads(&self) -> Peak {
        let room = if self.is_far_over { self.limits.anywhere / RELOAD_ROOM } else { 0 };
        Peak { anywhere: self.limits.anywhere - room, ..self.limits }
    }

    /// `peak` is the demand that could not be placed. The last resort is to spill everything and merge nothing.
    pub fn tighten(&mut self, peak: Peak, overflow: Overflow) -> Result<()> {
        let (limit, peak) = if overflow.across_call && self.limits.across_calls > 0 {
            (&mut self.limits.across_calls, peak.across_calls)
        } else {
            (&mut self.limits.anywhere, peak.anywhere)
        };
        if *limit == 0 {
            if !self.coalesce {
                return Err(Error::TooFewRegisters(self.file));
            }
            self.coalesce = false;
        }
        let is_bold = self.is_far_over || overflow.across_call;
        let longest_step = if is_bold { CAUTIOUS_STEP.max(*limit / BOLD_STEP) } else { CAUTIOUS_STEP };
        let step = overflow.registers.min(longest_step).max(self.least_step);
        *limit = peak.min(*limit).saturating_sub(step);
        self.least_step += self.least_step.div_ceil(2);
        Ok(())
    }
}
