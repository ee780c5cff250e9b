//! Has regalloc2 choose the registers of the one-dword webs.
//!
//! A class of regalloc2's holds at most 64 registers, so it is run over one window of the file at a time. What is
//! already placed in the window reaches it as fixed operands, and the rest as `Any`, which it neither splits nor
//! moves. Whatever it sends to the stack tries again in the next window.

use crate::error::{Error, Result};
use crate::place::Placement;
use crate::pool::{Number, Overflow, Pool};
use crate::ranges::Segment;
use crate::strands::form_strands;
use crate::timeline::peak;
use crate::view::{CLASS, View, WINDOW};
use crate::webs::WebId;
use regalloc2 as ra;

/// regalloc2 may take one register in this many more than the demand, and a few besides.
const LOOSENESS: usize = 6;
const LEAST_LOOSENESS: usize = 2;

/// regalloc2's buffers, kept from run to run.
#[derive(Default)]
pub struct Windows {
    context: ra::Ctx,
    view: View,
}

pub struct Problem<'a> {
    pub pool: &'a Pool,
    /// Whether regalloc2's checker runs.
    pub check: bool,
}

impl Windows {
    /// The webs that outlast a call go first, as only the callee-saved registers will do for them.
    pub fn place_singles(&mut self, placement: &mut Placement, problem: &Problem) -> Result<Option<Overflow>> {
        let pool = problem.pool;
        let Placement { webs, ranges, .. } = *placement;
        let inst_count = ranges.mentions.inst_count();
        let unplaced = placement.unplaced().map(|(id, _)| id);
        let (crossing, others): (Vec<_>, Vec<_>) = unplaced.partition(|&id| placement.crosses_call(&webs.webs[id]));

        if !crossing.is_empty() {
            let saved: Vec<Number> = pool.callee_saved().collect();
            let lanes = webs.live().flat_map(|(_, web)| &web.lanes);
            let demand = peak(lanes.filter(|lane| ranges.crosses_call(lane.segments())), inst_count);
            let missing = self.fill(placement, problem, crossing.clone(), &saved, demand)?;
            if missing > 0 {
                return Ok(Some(Overflow { registers: missing, across_call: true }));
            }
            placement.occupy(&crossing);
        }

        let in_pool = webs.live().filter(|&(id, _)| placement.bases[id].is_none_or(|base| pool.contains(base)));
        let demand = peak(in_pool.flat_map(|(_, web)| &web.lanes), inst_count);
        let occupied = pool.order.iter().rposition(|&number| placement.is_occupied(number)).map_or(0, |last| last + 1);
        let demand = demand.max(occupied);
        let loose = demand + demand / LOOSENESS + LEAST_LOOSENESS;
        let missing = if loose > WINDOW.min(pool.next_step(demand)) {
            self.fill_with_strands(placement, problem, others)?
        } else {
            self.fill(placement, problem, others, &pool.order, demand)?
        };
        Ok((missing > 0).then_some(Overflow { registers: missing, across_call: false }))
    }

    /// Offers the first `demand` of `registers`, and then more as needed, since regalloc2 uses all that it is offered.
    /// Returns how many more it would take.
    fn fill(
        &mut self,
        placement: &mut Placement,
        problem: &Problem,
        mut waiting: Vec<WebId>,
        mut registers: &[Number],
        mut demand: usize,
    ) -> Result<usize> {
        let webs = &placement.webs.webs;
        while !waiting.is_empty() {
            if demand == 0 || registers.is_empty() {
                demand = demand_of(placement, &waiting);
            }
            if registers.is_empty() {
                return Ok(demand);
            }
            let (window, rest) = registers.split_at(demand.min(WINDOW).min(registers.len()));
            self.view.clear();
            for (value, &number) in window.iter().enumerate() {
                self.view.add(value, placement.held_in(number));
            }
            for (value, &id) in (WINDOW..).zip(&waiting) {
                self.view.add(value, webs[id].lanes[0].segments().iter().copied());
            }
            self.run(window, problem.check, |index, number| placement.bases[waiting[index]] = Some(number))?;
            waiting.retain(|&id| placement.bases[id].is_none());
            registers = rest;
            demand -= window.len();
        }
        Ok(0)
    }

    /// Each strand is offered once, in a window of registers that nothing else has.
    fn fill_with_strands(&mut self, placement: &mut Placement, problem: &Problem, webs: Vec<WebId>) -> Result<usize> {
        let (strands, left_over) = form_strands(placement, problem.pool, webs);
        if !left_over.is_empty() {
            return Ok(demand_of(placement, &left_over));
        }
        let unoccupied = problem.pool.order.iter().copied().filter(|&number| !placement.is_occupied(number));
        let registers: Vec<Number> = unoccupied.take(strands.len()).collect();
        let whole = placement.ranges.mentions.extent();
        for (strands, window) in strands.chunks(WINDOW).zip(registers.chunks(WINDOW)) {
            self.view.clear();
            for (value, strand) in (WINDOW..).zip(strands) {
                let name = placement.webs.webs[strand[0]].members[0];
                self.view.add(value, [Segment { start: whole.start, end: whole.end, value: name }]);
            }
            self.run(window, problem.check, |index, number| {
                for &id in &strands[index] {
                    placement.bases[id] = Some(number);
                }
            })?;
        }
        Ok(0)
    }

    /// Tells `place` of each value of the view that gets a register of the window, by its index among those offered.
    fn run(&mut self, window: &[Number], check: bool, mut place: impl FnMut(usize, Number)) -> Result<()> {
        self.view.finish();
        let machine = machine_with(window.len());
        let options = ra::RegallocOptions { algorithm: ra::Algorithm::Ion, ..Default::default() };
        let output = ra::run_with_ctx(&self.view, &machine, &options, &mut self.context)
            .map_err(|error| Error::Internal(format!("regalloc2 failed: {error}")))?;
        if !output.edits.is_empty() {
            return Err(Error::Internal("regalloc2 moved a value".into()));
        }
        if check {
            let mut checker = ra::checker::Checker::new(&self.view, &machine);
            checker.prepare(output);
            checker.run().map_err(|errors| Error::Internal(format!("regalloc2's checker: {errors:?}")))?;
        }
        for (operand, allocation) in self.view.operands.iter().zip(&output.allocs) {
            if operand.kind() == ra::OperandKind::Def
                && let Some(index) = operand.vreg().vreg().checked_sub(WINDOW)
                && let Some(register) = allocation.as_reg()
            {
                place(index, window[register.hw_enc()]);
            }
        }
        Ok(())
    }
}

fn demand_of(placement: &Placement, singles: &[WebId]) -> usize {
    peak(singles.iter().map(|&id| &placement.webs.webs[id].lanes[0]), placement.ranges.mentions.inst_count())
}

fn machine_with(register_count: usize) -> ra::MachineEnv {
    let mut machine = ra::MachineEnv {
        preferred_regs_by_class: Default::default(),
        non_preferred_regs_by_class: Default::default(),
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    };
    for index in 0..register_count {
        machine.preferred_regs_by_class[CLASS as usize].add(ra::PReg::new(index, CLASS));
    }
    machine
}
