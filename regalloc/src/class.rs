//! Allocates one class of registers, spilling more until it fits.

use crate::assignment::Assignment;
use crate::attempt::Attempt;
use crate::check::Checker;
use crate::error::{Error, Result};
use crate::mentions::Mentions;
use crate::merging::form_webs;
use crate::overlap::overlap_spills;
use crate::place::Placement;
use crate::pool::{Number, Overflow, Pool};
use crate::pressure::Pressure;
use crate::ranges::LiveRanges;
use crate::spill::spill;
use crate::unify::unify_copies;
use crate::windows::{Problem, Windows};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::Graph;
use gcnc_machine::{Block, Function, RegClass};
use std::cmp::Reverse;

/// One function's allocation under way.
pub struct Session<'a> {
    pub function: &'a mut Function,
    pub windows: &'a mut Windows,
    pub assignment: Assignment,
    /// Whether the checkers run.
    pub check: bool,
}

/// A class, and what it may have.
pub struct Request<'a> {
    pub class: RegClass,
    pub pool: Pool,
    /// The one along which the class is live.
    pub graph: &'a Graph<Block>,
    /// Whether its slots are in memory, so that a reload takes long.
    pub spills_to_memory: bool,
}

enum Outcome {
    /// All registers from `end` on are unused.
    Placed {
        end: Number,
    },
    Overflowed(Overflow),
}

impl Session<'_> {
    pub fn has(&self, class: RegClass) -> bool {
        self.function.registers.vregs.values().any(|data| data.class == class)
    }

    fn live_ranges(&self, request: &Request) -> LiveRanges {
        LiveRanges::new(self.function, request.graph, request.class)
    }

    /// Returns one past the highest register that was used.
    pub fn allocate_class(&mut self, request: &Request, mut ranges: LiveRanges) -> Result<Number> {
        let peak = Pressure::new(&ranges).peak();
        let mut attempt = Attempt::first(&request.pool, peak);
        if attempt.allows(peak) {
            match self.try_placing(request, &ranges, attempt.coalesce)? {
                Outcome::Placed { end } => return Ok(end),
                Outcome::Overflowed(overflow) => attempt.tighten(peak, overflow)?,
            }
        }
        // The two sides of a copy count twice in the demand until they have one name.
        if unify_copies(self.function, request.class, &ranges) {
            ranges = self.live_ranges(request);
            if !attempt.has_failed() {
                attempt = Attempt::first(&request.pool, Pressure::new(&ranges).peak());
            }
        }
        self.spill_until_placed(request, &ranges, attempt)
    }

    /// Each attempt starts from the same code, so that no reload is spilled in its turn.
    fn spill_until_placed(&mut self, request: &Request, original: &LiveRanges, mut attempt: Attempt) -> Result<Number> {
        let original_blocks = self.function.blocks.clone();
        let pressure = Pressure::new(original);
        loop {
            let limits = if request.spills_to_memory { attempt.leaving_room_for_reloads() } else { attempt.limits };
            let spilled = spill(self.function, request.class, original, &pressure, limits);
            let mut ranges = self.live_ranges(request);
            if request.spills_to_memory {
                overlap_spills(self.function, &ranges, attempt.limits.anywhere);
                ranges = self.live_ranges(request);
            }
            match self.try_placing(request, &ranges, attempt.coalesce)? {
                Outcome::Placed { end } => {
                    self.assignment.spilled.extend(spilled);
                    return Ok(end);
                }
                Outcome::Overflowed(overflow) => attempt.tighten(Pressure::new(&ranges).peak(), overflow)?,
            }
            self.function.blocks.clone_from(&original_blocks);
        }
    }

    /// Only on success does the function gain the copies that its webs need.
    fn try_placing(&mut self, request: &Request, ranges: &LiveRanges, coalesce: bool) -> Result<Outcome> {
        let Request { class, ref pool, graph, .. } = *request;
        let (webs, edits) = form_webs(self.function, class, ranges, coalesce);
        let mut placement = Placement::new(&webs, ranges);
        if let Err(overflow) = placement.place_constrained(pool) {
            return Ok(Outcome::Overflowed(overflow));
        }
        if let Some(overflow) = self.windows.place_singles(&mut placement, &Problem { pool, check: self.check })? {
            return Ok(Outcome::Overflowed(overflow));
        }
        edits.apply(self.function);
        Ok(Outcome::Placed { end: self.record(&placement, class, graph, Some(pool))? })
    }

    /// For a class that has as many places as it wants, numbered from 0. Returns how many it takes.
    ///
    /// The widest webs get the first places, and then the most used: the first slots are the cheap ones, in registers.
    pub fn number_class(&mut self, class: RegClass, graph: &Graph<Block>) -> Result<usize> {
        if !self.has(class) {
            return Ok(0);
        }
        let ranges = LiveRanges::new(self.function, graph, class);
        let (webs, edits) = form_webs(self.function, class, &ranges, true);
        let mut uses = SecondaryMap::<_, u64>::new();
        for mention in &ranges.mentions.list {
            let block = &self.function.blocks[ranges.block_at(mention.point)];
            uses[webs.places[mention.vreg].web] += u64::from(block.frequency());
        }
        let mut order: Vec<_> = webs.live().collect();
        order.sort_by_key(|&(id, web)| Reverse((web.lanes.len(), uses[id])));
        let mut placement = Placement::new(&webs, &ranges);
        placement.place_in_order(order.into_iter().map(|(id, _)| id));
        edits.apply(self.function);
        Ok(self.record(&placement, class, graph, None)?.into())
    }

    /// Adds a finished placement to the assignment. Returns one past its highest number.
    fn record(
        &mut self,
        placement: &Placement,
        class: RegClass,
        graph: &Graph<Block>,
        pool: Option<&Pool>,
    ) -> Result<Number> {
        self.assignment.numbers.resize(self.function.registers.vregs.len(), 0);
        let mut end = 0;
        for &member in placement.webs.live().flat_map(|(_, web)| &web.members) {
            let number = placement.number(member).ok_or_else(|| Error::Internal(format!("{member} has no place")))?;
            self.assignment.numbers[member.index()] = number;
            end = end.max(number + 1);
        }
        if self.check {
            let mentions = &Mentions::new(self.function, class);
            let undefined = &placement.ranges.undefined;
            Checker { mentions, graph, assignment: &self.assignment, undefined, pool }
                .run()
                .map_err(Error::Internal)?;
        }
        Ok(end)
    }
}
