//! With XNACK, a run of memory instructions may be replayed from its start, and so must not destroy its inputs.

use std::mem::discriminant;

use crate::engine::Fault;
use crate::isa::register::Span;
use crate::isa::target::{Setting, Target};
use crate::isa::usage::{Unit, Usage};

#[derive(Default)]
pub struct Clause {
    unit: Option<Unit>,
    reads: Vec<Span>,
    writes: Vec<Span>,
}

impl Clause {
    #[inline]
    pub fn issue(&mut self, usage: &Usage, target: Target) -> Result<(), Fault> {
        if !matches!(usage.unit, Unit::ScalarMemory | Unit::VectorMemory) || target.xnack == Setting::Off {
            self.unit = None;
            return Ok(());
        }
        // Until something has been loaded, there is nothing that a replay could see changed.
        let continues =
            self.unit.is_some_and(|unit| discriminant(&unit) == discriminant(&usage.unit)) && !self.writes.is_empty();
        if !continues {
            self.unit = Some(usage.unit);
            self.reads.clear();
            self.writes.clear();
        }
        self.reads.extend(usage.reads[..3].iter().filter(|span| !span.is_empty()));
        self.writes.extend(usage.writes.iter().filter(|span| !span.is_empty()));
        let common = |write: &Span| self.reads.iter().find_map(|read| read.common(*write));
        match self.writes.iter().filter(|_| continues).find_map(common) {
            Some(reg) => Err(format!("{reg} is both an address and a result in one clause, which XNACK may replay")),
            None => Ok(()),
        }
    }
}
