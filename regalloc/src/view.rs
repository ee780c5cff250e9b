//! A function as regalloc2 sees it: the instructions that mention one window's values, in blocks with no critical edges
//! between them.

use crate::liveness::{Mention, Mentions, Phase, Point};
use cranelift_entity::EntityRef;
use gcnc_graph::Graph;
use gcnc_machine::{Block, VReg};
use regalloc2 as ra;

pub const WINDOW: usize = 64;
/// The last register of the `Int` class is regalloc2's invalid one.
pub const CLASS: ra::RegClass = ra::RegClass::Float;

/// Its values below `WINDOW` stand for what is already placed in those registers, and the rest for what is to be placed.
#[derive(Default)]
pub struct View {
    pub operands: Vec<ra::Operand>,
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
    pub fn build(
        &mut self,
        mentions: &Mentions,
        graph: &Graph<Block>,
        undefined: &[VReg],
        vreg_count: usize,
        rename: impl Fn(VReg) -> Option<usize>,
    ) {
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
        let (mut rest, mut relevant) = (&mentions.list[..], Vec::new());
        for block in blocks {
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|it| it.point < mentions.block_range(block).1));
            find_relevant(own, &rename, &mut relevant);
            for inst in relevant.chunk_by(|a, b| a.1.inst() == b.1.inst()) {
                inst.iter().for_each(|&(index, point)| self.add_operand(index, point.phase()));
                self.end_inst(None);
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

/// The mentions of a block that decide what is live. Of a placed value's uses, that is only the last.
fn find_relevant(mentions: &[Mention], rename: impl Fn(VReg) -> Option<usize>, found: &mut Vec<(usize, Point)>) {
    found.clear();
    let mut read_later = [false; WINDOW];
    for (position, mention) in mentions.iter().enumerate().rev() {
        let Some(index) = rename(mention.vreg) else { continue };
        let is_use = mention.point.is_use();
        let stays_put = mention.in_copy && !is_use && rename(mentions[position - 1].vreg) == Some(index);
        if !stays_put && !read_later.get_mut(index).is_some_and(|later| std::mem::replace(later, is_use) && is_use) {
            found.push((index, mention.point));
        }
    }
    found.reverse();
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
