//! With XNACK, a run of memory instructions may be replayed from its start, and so must not destroy its inputs.

use std::mem::discriminant;

use crate::error::Fault;
use crate::isa::register::{Span, common_register};
use crate::isa::usage::{Unit, Usage};
use crate::processor::{Features, Setting, Target};

#[derive(Default)]
pub struct Clause {
    /// The unit of the clause that is under way.
    unit: Option<Unit>,
    reads: Vec<Span>,
    writes: Vec<Span>,
}

impl Clause {
    #[inline]
    pub fn issue(&mut self, usage: &Usage, target: Target) -> Result<(), Fault> {
        let is_replayed = match usage.unit {
            Unit::ScalarMemory => true,
            Unit::VectorMemory => !target.has(Features::SCALAR_CLAUSES_ONLY),
            _ => false,
        };
        if !is_replayed || target.xnack == Setting::Off {
            self.unit = None;
            return Ok(());
        }
        let is_same_unit = self.unit.is_some_and(|unit| discriminant(&unit) == discriminant(&usage.unit));
        // Until something has been loaded, there is nothing that a replay could see changed.
        let continues = is_same_unit && !self.writes.is_empty();
        if !continues {
            self.unit = Some(usage.unit);
            self.reads.clear();
            self.writes.clear();
        }
        self.reads.extend(usage.address().iter().filter(|span| !span.is_empty()));
        self.writes.extend(usage.writes.iter().filter(|span| !span.is_empty()));
        if continues && let Some(reg) = common_register(&self.writes, &self.reads) {
            return Err(format!("{reg} is both an address and a result in one clause, which XNACK may replay"));
        }
        Ok(())
    }
}
