//! A function as regalloc2 sees it: the instructions that mention one window's values, in blocks with no critical edges
//! between them.

use crate::mentions::{Mention, Mentions};
use crate::points::{Phase, Point};
use cranelift_entity::EntityRef;
use gcnc_graph::Graph;
use gcnc_machine::{Block, VReg};
use regalloc2 as ra;
use smallvec::SmallVec;
use std::ops::Range;

/// The most registers that a class of regalloc2's can have.
pub const WINDOW: usize = 64;
/// The last register of the `Int` class is regalloc2's invalid one.
pub const CLASS: ra::RegClass = ra::RegClass::Float;

#[derive(Clone, Copy, PartialEq, Eq)]
enum InstKind {
    Plain,
    Branch,
    Return,
}

/// A mention of one of the view's values.
struct Relevant {
    value: usize,
    point: Point,
}

/// Its values below `WINDOW` stand for what is already placed in those registers, and the rest for what is to be placed.
#[derive(Default)]
pub struct View {
    pub operands: Vec<ra::Operand>,
    /// Where each instruction's operands end.
    inst_ends: Vec<u32>,
    inst_kinds: Vec<InstKind>,
    /// Where each block's instructions end.
    block_ends: Vec<u32>,
    successors: Vec<SmallVec<[ra::Block; 2]>>,
    predecessors: Vec<SmallVec<[ra::Block; 2]>>,
    value_count: usize,
}

impl View {
    /// `value_of` gives the view's value for a register, or none if it has nothing to do with this window.
    pub fn build(
        &mut self,
        mentions: &Mentions,
        graph: &Graph<Block>,
        undefined: &[VReg],
        value_count: usize,
        value_of: impl Fn(VReg) -> Option<usize>,
    ) {
        self.operands.clear();
        self.inst_ends.clear();
        self.inst_kinds.clear();
        self.block_ends.clear();
        self.successors.clear();
        self.value_count = value_count;

        // regalloc2 wants nothing live into the entry.
        for value in undefined.iter().filter_map(|&vreg| value_of(vreg)) {
            self.add_operand(value, Phase::Def);
            self.end_inst(InstKind::Plain);
        }
        let numbers = number_blocks(graph);
        let mut rest = &mentions.list[..];
        let mut relevant = Vec::new();
        for block in reached_blocks(graph) {
            let end = mentions.block_range(block).end;
            let (own, later) = rest.split_at(rest.partition_point(|mention| mention.point < end));
            rest = later;
            find_relevant(own, &value_of, &mut relevant);
            for inst in relevant.chunk_by(|a, b| a.point.inst() == b.point.inst()) {
                for mention in inst {
                    self.add_operand(mention.value, mention.point.phase());
                }
                self.end_inst(InstKind::Plain);
            }
            self.add_edges(block, graph, &numbers);
        }
        self.find_predecessors();
    }

    fn add_operand(&mut self, value: usize, phase: Phase) {
        use ra::{OperandConstraint::*, OperandKind::*, OperandPos::*};
        let constraint = if value < WINDOW { FixedReg(ra::PReg::new(value, CLASS)) } else { Any };
        let (kind, position) = match phase {
            Phase::Use => (Use, Early),
            Phase::EarlyDef => (Def, Early),
            Phase::Def | Phase::After => (Def, Late),
        };
        let vreg = ra::VReg::new(value, CLASS);
        // regalloc2 panics on one value twice in one fixed register. What is read and written is held throughout.
        let start = self.inst_ends.last().map_or(0, |&end| end as usize);
        match self.operands[start..].iter_mut().find(|earlier| earlier.vreg() == vreg) {
            Some(earlier) if earlier.kind() != kind => *earlier = ra::Operand::new(vreg, constraint, Use, Late),
            Some(_) => {}
            None => self.operands.push(ra::Operand::new(vreg, constraint, kind, position)),
        }
    }

    fn end_inst(&mut self, kind: InstKind) {
        self.inst_ends.push(self.operands.len() as u32);
        self.inst_kinds.push(kind);
    }

    fn end_block(&mut self, terminator: InstKind, successors: &[ra::Block]) -> ra::Block {
        self.end_inst(terminator);
        self.block_ends.push(self.inst_ends.len() as u32);
        self.successors.push(successors.into());
        ra::Block::new(self.block_ends.len() - 1)
    }

    /// Ends a block, and adds an empty one for each of its critical edges.
    fn add_edges(&mut self, block: Block, graph: &Graph<Block>, numbers: &[ra::Block]) {
        let successors = graph.successors(block);
        let this = self.end_block(if successors.is_empty() { InstKind::Return } else { InstKind::Branch }, &[]);
        for &to in successors {
            let mut next = numbers[to.index()];
            if is_critical(graph, block, to) {
                next = self.end_block(InstKind::Branch, &[next]);
            }
            self.successors[this.index()].push(next);
        }
    }

    fn find_predecessors(&mut self) {
        self.predecessors.clear();
        self.predecessors.resize(self.successors.len(), SmallVec::new());
        for (block, successors) in self.successors.iter().enumerate() {
            for to in successors {
                self.predecessors[to.index()].push(ra::Block::new(block));
            }
        }
    }
}

/// The lane graph does not reach the blocks that only steer exec.
fn reached_blocks(graph: &Graph<Block>) -> impl Iterator<Item = Block> {
    (0..graph.node_count()).map(Block::new).filter(|&block| block.index() == 0 || !graph.predecessors(block).is_empty())
}

fn is_critical(graph: &Graph<Block>, from: Block, to: Block) -> bool {
    graph.successors(from).len() > 1 && graph.predecessors(to).len() > 1
}

/// The view's number for each block, leaving room after it for those of its critical edges.
fn number_blocks(graph: &Graph<Block>) -> Vec<ra::Block> {
    let mut numbers = vec![ra::Block::invalid(); graph.node_count()];
    let mut count = 0;
    for block in reached_blocks(graph) {
        numbers[block.index()] = ra::Block::new(count);
        count += 1 + graph.successors(block).iter().filter(|&&to| is_critical(graph, block, to)).count();
    }
    numbers
}

/// The mentions of a block that decide what is live. Of a placed value's uses, that is only the last.
fn find_relevant(mentions: &[Mention], value_of: impl Fn(VReg) -> Option<usize>, found: &mut Vec<Relevant>) {
    found.clear();
    let mut next_is_use = [false; WINDOW];
    for (position, mention) in mentions.iter().enumerate().rev() {
        let Some(value) = value_of(mention.vreg) else { continue };
        let is_use = mention.point.is_use();
        let is_copied_to_itself = mention.in_copy && !is_use && value_of(mentions[position - 1].vreg) == Some(value);
        if is_copied_to_itself {
            continue;
        }
        if value < WINDOW {
            let is_used_again = std::mem::replace(&mut next_is_use[value], is_use);
            if is_use && is_used_again {
                continue;
            }
        }
        found.push(Relevant { value, point: mention.point });
    }
    found.reverse();
}

#[inline]
fn range_ending(ends: &[u32], index: usize) -> Range<usize> {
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
        self.inst_kinds[inst.index()] == InstKind::Return
    }

    fn is_branch(&self, inst: ra::Inst) -> bool {
        self.inst_kinds[inst.index()] == InstKind::Branch
    }

    fn branch_blockparams(&self, _: ra::Block, _: ra::Inst, _: usize) -> &[ra::VReg] {
        &[]
    }

    #[inline]
    fn inst_operands(&self, inst: ra::Inst) -> &[ra::Operand] {
        &self.operands[range_ending(&self.inst_ends, inst.index())]
    }

    fn inst_clobbers(&self, _: ra::Inst) -> ra::PRegSet {
        ra::PRegSet::empty()
    }

    fn num_vregs(&self) -> usize {
        self.value_count
    }

    fn spillslot_size(&self, _: ra::RegClass) -> usize {
        1
    }

    fn allow_multiple_vreg_defs(&self) -> bool {
        true
    }
}
