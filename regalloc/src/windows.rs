//! Has regalloc2 choose the registers of the one-dword webs.
//!
//! A class of regalloc2's holds at most 64 registers, so it is run over one window of the file at a time. What is
//! already placed in the window reaches it as fixed operands, and the rest as `Any`, which it neither splits nor
//! moves. Whatever it sends to the stack tries again in the next window.

use crate::error::{Error, Result};
use crate::mentions::Mentions;
use crate::place::Placement;
use crate::pool::{Number, Overflow, Pool};
use crate::timeline::peak;
use crate::view::{CLASS, View, WINDOW};
use crate::webs::WebId;
use gcnc_graph::{Graph, side_table};
use gcnc_machine::{Block, VReg};
use regalloc2 as ra;

/// regalloc2's buffers, kept from run to run.
#[derive(Default)]
pub struct Windows {
    context: ra::Ctx,
    view: View,
}

pub struct Problem<'a> {
    pub mentions: &'a Mentions,
    pub graph: &'a Graph<Block>,
    pub pool: &'a Pool,
    /// Whether regalloc2's checker runs.
    pub check: bool,
}

impl Windows {
    /// The webs that outlast a call go first, as only the callee-saved registers will do for them.
    pub fn place_singles(&mut self, placement: &mut Placement, problem: &Problem) -> Result<Option<Overflow>> {
        let Problem { mentions, pool, .. } = *problem;
        let Placement { webs, ranges, .. } = *placement;
        let unplaced = placement.unplaced().map(|(id, _)| id);
        let (crossing, others): (Vec<_>, Vec<_>) = unplaced.partition(|&id| placement.crosses_call(&webs.webs[id]));

        if !crossing.is_empty() {
            let saved: Vec<Number> = pool.callee_saved().collect();
            let lanes = webs.live().flat_map(|(_, web)| &web.lanes);
            let demand = peak(lanes.filter(|lane| ranges.crosses_call(lane.segments())), ranges.mentions.inst_count());
            let missing = self.fill(placement, problem, crossing, &saved, demand)?;
            if missing > 0 {
                return Ok(Some(Overflow { registers: missing, across_call: true }));
            }
        }

        let in_pool = webs.live().filter(|&(id, _)| placement.bases[id].is_none_or(|base| pool.contains(base)));
        let demand = peak(in_pool.flat_map(|(_, web)| &web.lanes), mentions.inst_count());
        let occupied = pool.order.iter().rposition(|&number| placement.is_occupied(number)).map_or(0, |last| last + 1);
        let missing = self.fill(placement, problem, others, &pool.order, demand.max(occupied))?;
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
        while !waiting.is_empty() {
            if demand == 0 || registers.is_empty() {
                let timelines = waiting.iter().map(|&id| &placement.webs.webs[id].lanes[0]);
                demand = peak(timelines, problem.mentions.inst_count());
            }
            if registers.is_empty() {
                return Ok(demand);
            }
            let (window, rest) = registers.split_at(demand.min(WINDOW).min(registers.len()));
            self.build_view(placement, problem, &waiting, window);
            self.run(placement, problem, &waiting, window)?;
            waiting.retain(|&id| placement.bases[id].is_none());
            registers = rest;
            demand -= window.len();
        }
        Ok(0)
    }

    fn build_view(&mut self, placement: &Placement, problem: &Problem, waiting: &[WebId], window: &[Number]) {
        let mut value_of_register = vec![None; window.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        for (value, &number) in window.iter().enumerate() {
            value_of_register[usize::from(number)] = Some(value);
        }
        let mut value_of_web = side_table::<WebId, Option<u32>>(placement.webs.webs.len());
        for (value, &id) in (WINDOW as u32..).zip(waiting) {
            value_of_web[id] = Some(value);
        }
        let value_of = |vreg: VReg| match placement.number(vreg) {
            Some(number) => value_of_register.get(usize::from(number)).copied().flatten(),
            None => value_of_web[placement.webs.places[vreg].web].map(|value| value as usize),
        };
        self.view.build(problem.mentions, problem.graph, &placement.ranges.undefined, WINDOW + waiting.len(), value_of);
    }

    /// Places the webs to which regalloc2 gives a register of the window.
    fn run(
        &mut self,
        placement: &mut Placement,
        problem: &Problem,
        waiting: &[WebId],
        window: &[Number],
    ) -> Result<()> {
        let machine = machine_with(window.len());
        let options = ra::RegallocOptions { algorithm: ra::Algorithm::Ion, ..Default::default() };
        let output = ra::run_with_ctx(&self.view, &machine, &options, &mut self.context)
            .map_err(|error| Error::Internal(format!("regalloc2 failed: {error}")))?;
        if !output.edits.is_empty() {
            return Err(Error::Internal("regalloc2 moved a value".into()));
        }
        if problem.check {
            let mut checker = ra::checker::Checker::new(&self.view, &machine);
            checker.prepare(output);
            checker.run().map_err(|errors| Error::Internal(format!("regalloc2's checker: {errors:?}")))?;
        }
        for (operand, allocation) in self.view.operands.iter().zip(&output.allocs) {
            if let Some(index) = operand.vreg().vreg().checked_sub(WINDOW)
                && let Some(register) = allocation.as_reg()
            {
                placement.bases[waiting[index]] = Some(window[register.hw_enc()]);
            }
        }
        Ok(())
    }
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
