//! The export counter, and the order of a pixel shader's exports.
//!
//! An export reads its data and exec some time after it has issued, so neither may change until then. A parameter
//! load writes its result late. On gfx6, a store reads its data late.

use std::collections::VecDeque;

use crate::error::Fault;
use crate::graphics::outputs::ExportKind;
use crate::isa::graphics::{Graphics, Interpolate};
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::register::{Span, common_register};
use crate::isa::usage::{Unit, Usage};
use crate::processor::{Features, Target};

/// A wave stalls rather than let the counter pass this.
const CAPACITY: usize = 7;

/// What the counter counts. Events of one kind complete in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Export(ExportKind),
    ParameterLoad,
    Store,
}

impl Event {
    fn of(graphics: &Graphics) -> Option<Self> {
        match graphics {
            Graphics::Export(export) => Some(Self::Export(export.target.kind())),
            Graphics::LoadParameters { .. } => Some(Self::ParameterLoad),
            Graphics::Interpolate(_) | Graphics::Image(_) | Graphics::Formatted(_) | Graphics::Intersect(_) => None,
        }
    }
}

struct Outstanding {
    event: Event,
    usage: Usage,
}

#[derive(Default)]
pub struct ExportCounter {
    /// Oldest first.
    outstanding: VecDeque<Outstanding>,
}

impl ExportCounter {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.outstanding.is_empty()
    }

    #[cold]
    pub fn issue(&mut self, Instruction { op, usage, .. }: &Instruction) -> Result<(), Fault> {
        let Op::Graphics(graphics) = op else { return self.check(usage, None) };
        if let Graphics::Interpolate(Interpolate { wait: Some(count), .. }) = **graphics {
            self.wait(count);
        }
        self.check(usage, Event::of(graphics))
    }

    /// `event` is what the instruction is about to add to the counter.
    pub fn check(&self, usage: &Usage, event: Option<Event>) -> Result<(), Fault> {
        for earlier in &self.outstanding {
            if earlier.event == Event::Store {
                if let Some(reg) = common_register(earlier.usage.data(), &usage.writes) {
                    return Err(format!("{reg} is overwritten before the store that reads it has been waited for"));
                }
            } else if earlier.event != Event::ParameterLoad {
                let data = common_register(&earlier.usage.reads, &usage.writes);
                if let Some(reg) = data.or(common_register(&[Span::EXEC], &usage.writes)) {
                    return Err(format!("{reg} is overwritten before the export that reads it has been waited for"));
                }
            } else if let Some(reg) = common_register(&earlier.usage.writes, &usage.reads) {
                return Err(format!("{reg} is read before the parameter load into it has been waited for"));
            } else if event != Some(Event::ParameterLoad)
                && let Some(reg) = common_register(&earlier.usage.writes, &usage.writes)
            {
                return Err(format!("{reg} is overwritten before the parameter load into it has been waited for"));
            }
        }
        Ok(())
    }

    pub fn record(&mut self, graphics: &Graphics, usage: &Usage) {
        if let Some(event) = Event::of(graphics) {
            self.push(event, usage);
        }
    }

    /// Only where the counter counts the data of stores and atomics.
    pub fn record_store(&mut self, usage: &Usage) {
        if matches!(usage.unit, Unit::VectorMemory) && usage.data().iter().any(|span| !span.is_empty()) {
            self.push(Event::Store, usage);
        }
    }

    /// A store that is complete has read its data.
    pub fn finish_stores(&mut self) {
        self.outstanding.retain(|earlier| earlier.event != Event::Store);
    }

    fn push(&mut self, event: Event, usage: &Usage) {
        if self.outstanding.len() == CAPACITY {
            self.outstanding.pop_front();
        }
        self.outstanding.push_back(Outstanding { event, usage: *usage });
    }

    /// An event is sure to be complete once at least `count` later ones are of its kind.
    pub fn wait(&mut self, count: u8) {
        let mut later = std::mem::take(&mut self.outstanding);
        while let Some(oldest) = later.pop_front() {
            if later.iter().filter(|other| other.event == oldest.event).count() < count.into() {
                self.outstanding.push_back(oldest);
            }
        }
    }
}

/// How far a wave's pixel exports have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelExports {
    NotStarted,
    Started,
    Done,
}

impl PixelExports {
    pub fn export(&mut self, is_last: bool) -> Result<(), Fault> {
        if *self == Self::Done {
            return Err("a pixel export follows the one that was marked as the last".into());
        }
        *self = if is_last { Self::Done } else { Self::Started };
        Ok(())
    }

    /// Checks a pixel shader's wave at `s_endpgm`.
    pub fn end(self, target: Target) -> Result<(), Fault> {
        match self {
            Self::Done => Ok(()),
            Self::NotStarted if target.has(Features::OPTIONAL_PIXEL_EXPORT) => Ok(()),
            _ => Err("the wave ends without an export that is marked as the last, which the hardware waits for".into()),
        }
    }
}
