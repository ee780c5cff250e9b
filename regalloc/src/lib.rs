//! Internal to gcnc: spilling, register allocation and the frame.
//!
//! Each class of registers is allocated in turn: spill until the demand fits, merge values into webs, place the wide
//! webs, and let regalloc2 choose for the rest. If that overflows, spill more. SGPRs go first, as their spills take
//! VGPRs.

mod accumulators;
mod attempt;
mod chains;
mod check;
mod edits;
mod files;
mod frame;
mod liveness;
mod overlap;
mod place;
mod rewrite;
mod scratch;
mod spill;
mod survey;
mod timeline;
mod unify;
mod view;
mod webs;
mod windows;

pub use rewrite::{Allocated, rewrite};
pub use survey::{Survey, survey};

use attempt::Attempt;
use check::Checker;
use cranelift_entity::SecondaryMap;
use gcnc_graph::Graph;
use gcnc_machine::{Block, Function, Phys, RegClass, RegFile, VReg};
use liveness::{Liveness, Mentions};
use place::{Number, Overflow, Placement, Pool};
use spill::Pressure;
use webs::Webs;
use windows::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// One instruction, or the calling convention, needs more than the budget.
    TooFewRegisters(RegFile),
    /// Inline assembly that is wrong with the registers that it got, and its byte offset in the source.
    InlineAsm(Option<usize>, String),
    Internal(String),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Where every virtual register has gone.
#[derive(Debug, Default)]
pub struct Assignment {
    /// The number of a register, or the index of a slot or of a whole-wave register.
    numbers: SecondaryMap<VReg, Number>,
    /// The VGPRs of the whole-wave values, and then those whose lanes hold SGPRs.
    whole_wave: Vec<u8>,
    first_lane_register: usize,
    /// The SGPRs that a callable function must give back, in the order of the first lanes.
    saved_sgprs: Vec<u8>,
    scalar_slots: usize,
    vector_slots: usize,
    /// The AGPRs that stand in for the first vector slots.
    slot_agprs: std::ops::Range<u16>,
    /// Kept free for long branches, and for exec while an SGPR goes to memory.
    spare_sgprs: Option<Phys>,
    /// The registers whose values have been given slots.
    pub spilled: Vec<VReg>,
}

/// Holds the buffers that are worth keeping from one function to the next.
#[derive(Default)]
pub struct Allocator {
    windows: windows::Allocator,
}

/// One function's allocation under way.
struct Session<'a> {
    function: &'a mut Function,
    windows: &'a mut windows::Allocator,
    assignment: Assignment,
    check: bool,
}

impl Allocator {
    /// With `check`, both regalloc2's checker and our own look at the result.
    pub fn allocate(&mut self, function: &mut Function, check: bool) -> Result<Assignment> {
        let mut session = Session { function, windows: &mut self.windows, assignment: Assignment::default(), check };
        session.allocate_files()?;
        Ok(session.assignment)
    }
}

impl Session<'_> {
    fn has(&self, class: RegClass) -> bool {
        self.function.registers.vregs.values().any(|data| data.class == class)
    }

    /// Returns one past the highest register that was used.
    fn allocate_class(
        &mut self,
        class: RegClass,
        pool: &Pool,
        graph: &Graph<Block>,
        mut liveness: Liveness,
    ) -> Result<Number> {
        let peak = Pressure::new(&liveness).peak();
        let mut attempt = Attempt::first(pool, peak);
        if attempt.allows(peak) {
            match self.assign(class, pool, graph, &liveness, attempt.coalesce)? {
                Ok(end) => return Ok(end),
                Err(overflow) => attempt.tighten(peak, overflow)?,
            }
            liveness = Liveness::new(self.function, graph, class);
        }
        // Longer lives pack worse, which is worth it only where many copies would be between slots.
        if attempt.is_far_over && unify::unify_copies(self.function, class, &liveness) {
            liveness = Liveness::new(self.function, graph, class);
        }

        // Each attempt starts from the same code, so that no reload is spilled in its turn.
        let (blocks, spilled) = (self.function.blocks.clone(), self.assignment.spilled.len());
        let (pressure, is_slow) = (Pressure::new(&liveness), class == RegClass::Vector && self.spills_to_memory());
        loop {
            let limits = if is_slow { attempt.leaving_room_for_reloads() } else { attempt.limits };
            spill::spill(self.function, class, &liveness, &pressure, limits, &mut self.assignment.spilled);
            let mut liveness = Liveness::new(self.function, graph, class);
            if is_slow {
                overlap::overlap_spills(self.function, &liveness, attempt.limits.anywhere);
                liveness = Liveness::new(self.function, graph, class);
            }
            match self.assign(class, pool, graph, &liveness, attempt.coalesce)? {
                Ok(end) => return Ok(end),
                Err(overflow) => attempt.tighten(Pressure::new(&liveness).peak(), overflow)?,
            }
            self.function.blocks.clone_from(&blocks);
            self.assignment.spilled.truncate(spilled);
        }
    }

    fn assign(
        &mut self,
        class: RegClass,
        pool: &Pool,
        graph: &Graph<Block>,
        liveness: &Liveness,
        coalesce: bool,
    ) -> Result<std::result::Result<Number, Overflow>> {
        let (webs, edits) = Webs::new(self.function, class, liveness, coalesce);
        let mut placement = Placement::new(&webs, liveness);
        if let Err(overflow) = placement.place_constrained(pool) {
            return Ok(Err(overflow));
        }
        let edited = (!edits.is_empty()).then(|| {
            edits.apply(self.function);
            Mentions::new(self.function, class)
        });
        let mentions = edited.as_ref().unwrap_or(&liveness.mentions);
        let problem = Problem { mentions, graph, pool, check: self.check };
        match self.windows.place_singles(&mut placement, &problem)? {
            Some(overflow) => Ok(Err(overflow)),
            None => self.record(&placement, mentions, graph, Some(pool)).map(Ok),
        }
    }

    /// For a class that has as many places as it wants, numbered from 0. The most used get the first.
    fn number_class(&mut self, class: RegClass, graph: &Graph<Block>) -> Result<usize> {
        if !self.has(class) {
            return Ok(0);
        }
        let liveness = Liveness::new(self.function, graph, class);
        let (webs, edits) = Webs::new(self.function, class, &liveness, true);
        let mut heat = SecondaryMap::<_, u64>::new();
        for mention in &liveness.mentions.list {
            let depth = self.function.blocks[liveness.block_at(mention.point)].loop_depth;
            heat[webs.places[mention.vreg].web] += 1 << (3 * depth.min(8));
        }
        let mut order: Vec<_> = webs.live().map(|(id, web)| (web.lanes.len(), heat[id], id)).collect();
        order.sort_by_key(|&(width, heat, _)| std::cmp::Reverse((width, heat)));
        let mut placement = Placement::new(&webs, &liveness);
        placement.place_in_order(order.into_iter().map(|(_, _, id)| id));
        edits.apply(self.function);
        Ok(self.record(&placement, &Mentions::new(self.function, class), graph, None)?.into())
    }

    fn record(
        &mut self,
        placement: &Placement,
        mentions: &Mentions,
        graph: &Graph<Block>,
        pool: Option<&Pool>,
    ) -> Result<Number> {
        let numbers = &mut self.assignment.numbers;
        numbers.resize(self.function.registers.vregs.len());
        let mut end = 0;
        for &member in placement.webs.live().flat_map(|(_, web)| &web.members) {
            numbers[member] =
                placement.number(member).ok_or_else(|| Error::Internal(format!("{member} has no place")))?;
            end = end.max(numbers[member] + 1);
        }
        if self.check {
            let undefined = &placement.liveness.undefined;
            Checker { mentions, graph, numbers, undefined, clobbered: pool }.run().map_err(Error::Internal)?;
        }
        Ok(end)
    }
}
