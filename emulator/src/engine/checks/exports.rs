//! The export counter. An export reads its data and exec some time after it has issued, so neither may change
//! until then; a parameter load writes its result late.

use std::collections::VecDeque;

use crate::engine::Fault;
use crate::graphics::outputs::ExportKind;
use crate::isa::register::{Reg, Span};
use crate::isa::usage::Usage;

/// A wave stalls rather than let the counter pass this.
const CAPACITY: usize = 7;

/// Those of one kind complete in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Export(ExportKind),
    ParameterLoad,
}

#[derive(Default)]
pub struct ExportCounter {
    /// Oldest first.
    outstanding: VecDeque<(Event, Usage)>,
}

fn common(earlier: &[Span], later: &[Span]) -> Option<Reg> {
    earlier.iter().find_map(|a| later.iter().find_map(|b| a.common(*b)))
}

impl ExportCounter {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.outstanding.is_empty()
    }

    /// `event` is what the instruction is about to add to the counter.
    pub fn check(&self, usage: &Usage, event: Option<Event>) -> Result<(), Fault> {
        for (earlier, first) in &self.outstanding {
            if *earlier != Event::ParameterLoad {
                if let Some(reg) = common(&first.reads, &usage.writes).or(common(&[Span::EXEC], &usage.writes)) {
                    return Err(format!("{reg} is overwritten before the export that reads it has been waited for"));
                }
            } else if let Some(reg) = common(&first.writes, &usage.reads) {
                return Err(format!("{reg} is read before the parameter load into it has been waited for"));
            } else if let Some(reg) = common(&first.writes, &usage.writes).filter(|_| event != Some(*earlier)) {
                return Err(format!("{reg} is overwritten before the parameter load into it has been waited for"));
            }
        }
        Ok(())
    }

    pub fn record(&mut self, event: Event, usage: Usage) {
        if self.outstanding.len() == CAPACITY {
            self.outstanding.pop_front();
        }
        self.outstanding.push_back((event, usage));
    }

    pub fn wait(&mut self, count: u8) {
        let events: Vec<Event> = self.outstanding.iter().map(|entry| entry.0).collect();
        let mut newer = (1..).map(|next| events[next..].iter().filter(|&&event| event == events[next - 1]).count());
        self.outstanding.retain(|_| newer.next() < Some(count.into()));
    }
}
