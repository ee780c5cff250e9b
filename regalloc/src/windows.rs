//! Has regalloc2 choose the registers of the one-dword webs.
//!
//! A class of regalloc2's holds at most 64 registers, so it is run over one window of the file at a time. What is
//! already placed in the window reaches it as fixed operands, and the rest as `Any`, which it neither splits nor
//! moves. Whatever it sends to the stack tries again in the next window.

use crate::liveness::{Mentions, Phase};
use crate::place::{Number, Overflow, Placement, Pool};
use crate::timeline::peak;
use crate::webs::WebId;
use crate::{Error, Result};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::Graph;
use gcnc_machine::{Block, VReg};
use regalloc2 as ra;

const WINDOW: usize = 64;
/// The last register of the `Int` class is regalloc2's invalid one.
const CLASS: ra::RegClass = ra::RegClass::Float;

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
        // regalloc2's registers 0.. stand for what is placed in the window, and those from WINDOW on for `waiting`.
        let mut in_window = vec![None; window.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        window.iter().enumerate().for_each(|(index, &number)| in_window[usize::from(number)] = Some(index));
        let mut waiting_index = SecondaryMap::<WebId, Option<u32>>::with_capacity(placement.webs.webs.len());
        waiting.iter().zip(0..).for_each(|(&id, index)| waiting_index[id] = Some(WINDOW as u32 + index));
        let rename = |vreg: VReg| match placement.number(vreg) {
            Some(number) => in_window.get(usize::from(number)).copied().flatten(),
            None => waiting_index[placement.webs.places[vreg].web].map(|index| index as usize),
        };
        self.view.build(problem, &placement.liveness.undefined, WINDOW + waiting.len(), rename);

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

/// The function as regalloc2 sees it: the instructions that mention the window's values, in blocks with no critical
/// edges between them.
#[derive(Default)]
struct View {
    operands: Vec<ra::Operand>,
    /// Where each instruction's operands end.
    inst_ends: Vec<u32>,
    /// For each instruction that ends a block, whether it returns.
    terminators: Vec<Option<bool>>,
    /// Where each block's instructions end.
    block_ends: Vec<u32>,
    successors: Vec<smallvec::SmallVec<[ra::Block; 2]>>,
    predecessors: Vec<smallvec::SmallVec<[ra::Block; 2]>>,
    vreg_count: usize,
}

impl View {
    fn build(
        &mut self,
        problem: &Problem,
        undefined: &[VReg],
        vreg_count: usize,
        rename: impl Fn(VReg) -> Option<usize>,
    ) {
        let Problem { mentions, graph, .. } = *problem;
        self.operands.clear();
        self.inst_ends.clear();
        self.terminators.clear();
        self.block_ends.clear();
        self.successors.clear();
        self.vreg_count = vreg_count;

        for index in undefined.iter().filter_map(|&vreg| rename(vreg)) {
            self.add_operand(index, Phase::Def);
            self.end_inst(None);
        }
        let blocks = (0..graph.node_count()).map(Block::new);
        let blocks = blocks.filter(|&block| block.index() == 0 || !graph.predecessors(block).is_empty());
        let is_critical = |from, to| graph.successors(from).len() > 1 && graph.predecessors(to).len() > 1;
        let mut numbers = vec![ra::Block::invalid(); graph.node_count()];
        let mut count = 0;
        for block in blocks.clone() {
            numbers[block.index()] = ra::Block::new(count);
            count += 1 + graph.successors(block).iter().filter(|&&to| is_critical(block, to)).count();
        }
        let mut insts = mentions.list.chunk_by(|a, b| a.point.inst() == b.point.inst()).peekable();
        for block in blocks {
            while let Some(inst) = insts.next_if(|inst| inst[0].point < mentions.block_range(block).1) {
                let before = self.operands.len();
                let stays_put = inst[0].in_copy && rename(inst[0].vreg) == rename(inst[1].vreg);
                for mention in if stays_put { &inst[..1] } else { inst } {
                    rename(mention.vreg).into_iter().for_each(|index| self.add_operand(index, mention.point.phase()));
                }
                if self.operands.len() > before {
                    self.end_inst(None);
                }
            }
            let this = self.end_block(&[]);
            for &to in graph.successors(block) {
                let target = numbers[to.index()];
                let next = if is_critical(block, to) { self.end_block(&[target]) } else { target };
                self.successors[this.index()].push(next);
            }
            self.terminators[self.block_ends[this.index()] as usize - 1] = Some(graph.successors(block).is_empty());
        }
        self.predecessors.clear();
        self.predecessors.resize(count, Default::default());
        for (block, successors) in self.successors.iter().enumerate() {
            successors.iter().for_each(|to| self.predecessors[to.index()].push(ra::Block::new(block)));
        }
    }

    fn add_operand(&mut self, index: usize, phase: Phase) {
        use ra::{OperandConstraint::*, OperandKind::*, OperandPos::*};
        let constraint = if index < WINDOW { FixedReg(ra::PReg::new(index, CLASS)) } else { Any };
        let (kind, position) = match phase {
            Phase::Use => (Use, Early),
            Phase::EarlyDef => (Def, Early),
            Phase::Def | Phase::After => (Def, Late),
        };
        let vreg = ra::VReg::new(index, CLASS);
        // regalloc2 panics on one value twice in one fixed register. What is read and written is held throughout.
        let start = self.inst_ends.last().map_or(0, |&end| end as usize);
        match self.operands[start..].iter_mut().find(|earlier| earlier.vreg() == vreg) {
            Some(earlier) if earlier.kind() != kind => *earlier = ra::Operand::new(vreg, constraint, Use, Late),
            Some(_) => {}
            None => self.operands.push(ra::Operand::new(vreg, constraint, kind, position)),
        }
    }

    fn end_inst(&mut self, terminator: Option<bool>) {
        self.inst_ends.push(self.operands.len() as u32);
        self.terminators.push(terminator);
    }

    fn end_block(&mut self, successors: &[ra::Block]) -> ra::Block {
        self.end_inst(Some(false));
        self.block_ends.push(self.inst_ends.len() as u32);
        self.successors.push(successors.into());
        ra::Block::new(self.block_ends.len() - 1)
    }
}

fn range_ending(ends: &[u32], index: usize) -> std::ops::Range<usize> {
    index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize
}

impl ra::Function for View {
    fn num_insts(&self) -> usize {
        self.inst_ends.len()
    }

    fn num_blocks(&self) -> usize {
        self.block_ends.len()
    }

    fn entry_block(&self) -> ra::Block {
        ra::Block::new(0)
    }

    fn block_insns(&self, block: ra::Block) -> ra::InstRange {
        let range = range_ending(&self.block_ends, block.index());
        ra::InstRange::new(ra::Inst::new(range.start), ra::Inst::new(range.end))
    }

    fn block_succs(&self, block: ra::Block) -> &[ra::Block] {
        &self.successors[block.index()]
    }

    fn block_preds(&self, block: ra::Block) -> &[ra::Block] {
        &self.predecessors[block.index()]
    }

    fn block_params(&self, _: ra::Block) -> &[ra::VReg] {
        &[]
    }

    fn is_ret(&self, inst: ra::Inst) -> bool {
        self.terminators[inst.index()] == Some(true)
    }

    fn is_branch(&self, inst: ra::Inst) -> bool {
        self.terminators[inst.index()] == Some(false)
    }

    fn branch_blockparams(&self, _: ra::Block, _: ra::Inst, _: usize) -> &[ra::VReg] {
        &[]
    }

    fn inst_operands(&self, inst: ra::Inst) -> &[ra::Operand] {
        &self.operands[range_ending(&self.inst_ends, inst.index())]
    }

    fn inst_clobbers(&self, _: ra::Inst) -> ra::PRegSet {
        ra::PRegSet::empty()
    }

    fn num_vregs(&self) -> usize {
        self.vreg_count
    }

    fn spillslot_size(&self, _: ra::RegClass) -> usize {
        1
    }

    fn allow_multiple_vreg_defs(&self) -> bool {
        true
    }
}
