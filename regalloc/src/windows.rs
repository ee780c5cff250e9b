//! Has regalloc2 choose the registers of the one-dword webs.
//!
//! A class of regalloc2's holds at most 64 registers, so it is run over one window of the file at a time. What is
//! already placed in the window reaches it as fixed operands, and the rest as `Any`, which it neither splits nor
//! moves. Whatever it sends to the stack tries again in the next window.

use crate::liveness::Mentions;
use crate::place::{Number, Overflow, Placement, Pool};
use crate::timeline::peak;
use crate::view::{CLASS, View, WINDOW};
use crate::webs::WebId;
use crate::{Error, Result};
use gcnc_graph::{Graph, side_table};
use gcnc_machine::{Block, VReg};
use regalloc2 as ra;

/// regalloc2's buffers, kept from run to run.
#[derive(Default)]
pub struct Allocator {
    context: ra::Ctx,
    view: View,
}

pub struct Problem<'a> {
    pub mentions: &'a Mentions,
    pub graph: &'a Graph<Block>,
    pub pool: &'a Pool,
    pub check: bool,
}

impl Allocator {
    pub fn place_singles(&mut self, placement: &mut Placement, problem: &Problem) -> Result<Option<Overflow>> {
        let Problem { mentions, pool, .. } = *problem;
        let (crossing, others): (Vec<_>, Vec<_>) =
            placement.unplaced().partition(|(_, web)| placement.crosses_call(web));
        let webs = placement.webs;
        if !crossing.is_empty() {
            let saved: Vec<Number> = pool.callee_saved().collect();
            let all = webs
                .live()
                .flat_map(|(_, web)| &web.lanes)
                .filter(|lane| placement.liveness.crosses_call(lane.segments()));
            let demand = peak(all, placement.liveness.mentions.inst_count());
            let left = self.fill(placement, problem, crossing.iter().map(|web| web.0).collect(), &saved, demand)?;
            if left > 0 {
                return Ok(Some(Overflow { registers: left, across_call: true }));
            }
        }
        let in_pool = |&(id, _): &(WebId, _)| placement.bases[id].is_none_or(|base| pool.contains(base));
        let demand = peak(webs.live().filter(in_pool).flat_map(|(_, web)| &web.lanes), mentions.inst_count());
        let occupied = pool.order.iter().rposition(|&number| placement.is_occupied(number)).map_or(0, |last| last + 1);
        let left =
            self.fill(placement, problem, others.iter().map(|web| web.0).collect(), &pool.order, demand.max(occupied))?;
        Ok((left > 0).then_some(Overflow { registers: left, across_call: false }))
    }

    /// Offers the first `demand` of `registers`, and then more as needed. Returns how many more it would take.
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
                demand =
                    peak(waiting.iter().map(|&id| &placement.webs.webs[id].lanes[0]), problem.mentions.inst_count());
            }
            if registers.is_empty() {
                return Ok(demand);
            }
            let window;
            (window, registers) = registers.split_at(demand.min(WINDOW).min(registers.len()));
            demand -= window.len();
            self.run(placement, problem, &waiting, window)?;
            waiting.retain(|&id| placement.bases[id].is_none());
        }
        Ok(0)
    }

    fn run(
        &mut self,
        placement: &mut Placement,
        problem: &Problem,
        waiting: &[WebId],
        window: &[Number],
    ) -> Result<()> {
        let mut in_window = vec![None; window.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        window.iter().enumerate().for_each(|(index, &number)| in_window[usize::from(number)] = Some(index));
        let mut waiting_index = side_table::<WebId, Option<u32>>(placement.webs.webs.len());
        waiting.iter().zip(0..).for_each(|(&id, index)| waiting_index[id] = Some(WINDOW as u32 + index));
        let rename = |vreg: VReg| match placement.number(vreg) {
            Some(number) => in_window.get(usize::from(number)).copied().flatten(),
            None => waiting_index[placement.webs.places[vreg].web].map(|index| index as usize),
        };
        self.view.build(problem.mentions, problem.graph, &placement.liveness.undefined, WINDOW + waiting.len(), rename);

        let mut offered = ra::PRegSet::empty();
        (0..window.len()).for_each(|index| offered.add(ra::PReg::new(index, CLASS)));
        let mut env = ra::MachineEnv {
            preferred_regs_by_class: Default::default(),
            non_preferred_regs_by_class: Default::default(),
            scratch_by_class: [None; 3],
            fixed_stack_slots: Vec::new(),
        };
        env.preferred_regs_by_class[CLASS as usize] = offered;
        let options = ra::RegallocOptions { algorithm: ra::Algorithm::Ion, ..Default::default() };
        let output = ra::run_with_ctx(&self.view, &env, &options, &mut self.context)
            .map_err(|error| Error::Internal(format!("regalloc2 failed: {error}")))?;
        if !output.edits.is_empty() {
            return Err(Error::Internal("regalloc2 moved a value".into()));
        }
        if problem.check {
            let mut checker = ra::checker::Checker::new(&self.view, &env);
            checker.prepare(output);
            checker.run().map_err(|errors| Error::Internal(format!("regalloc2's checker: {errors:?}")))?;
        }
        for (operand, allocation) in self.view.operands.iter().zip(&output.allocs) {
            if let (Some(index), Some(register)) = (operand.vreg().vreg().checked_sub(WINDOW), allocation.as_reg()) {
                placement.bases[waiting[index]] = Some(window[register.hw_enc()]);
            }
        }
        Ok(())
    }
}
