//! What is live where each block's body ends, which no order of the body changes.

use super::demand::Demand;
use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use gcnc_graph::Regions;
use gcnc_machine::{Block, Flow, Function, VReg};

/// A register in a block that mentions it.
#[derive(Clone, Copy)]
struct Mention {
    block: Block,
    /// The same register's mention in an earlier block.
    previous: u32,
    is_read_first: bool,
    is_written: bool,
}

const NONE: u32 = u32::MAX;

/// For each block, the last register that was found to be so there.
#[derive(Clone, Copy, Default)]
struct Marks {
    written: Option<VReg>,
    live_in: Option<VReg>,
    live_out: Option<VReg>,
}

pub struct Liveness {
    totals: SecondaryMap<Block, Demand>,
    /// Of the registers that a block mentions, those that outlive its body. Sorted by block.
    outliving: Vec<(Block, VReg)>,
    /// The last block whose peak was measured with the register live.
    live_in: Vec<Option<Block>>,
}

impl Liveness {
    pub fn new(function: &Function) -> Self {
        let registers = &function.registers;
        let mut latest = vec![NONE; registers.vregs.len()];
        let mut mentions = Vec::<Mention>::with_capacity(registers.vregs.len());
        let mut crosses_blocks = Vec::new();
        let mut crosses = EntitySet::new();
        let mut outliving = Vec::new();
        for (block, data) in function.blocks.iter() {
            for inst in data.insts() {
                for (operands, writes) in [(inst.uses(), false), (inst.defs(), true)] {
                    for &vreg in operands.iter().flat_map(|operand| registers.parts(operand)) {
                        let previous = latest[vreg.index()];
                        match mentions.get_mut(previous as usize) {
                            Some(mention) if mention.block == block => mention.is_written |= writes,
                            _ => {
                                latest[vreg.index()] = mentions.len() as u32;
                                mentions.push(Mention { block, previous, is_read_first: !writes, is_written: writes });
                                crosses_blocks.extend((!writes && crosses.insert(vreg)).then_some(vreg));
                            }
                        }
                    }
                }
            }
            let read_at_end = data.epilogue.iter().flat_map(|inst| inst.uses());
            outliving.extend(read_at_end.flat_map(|operand| registers.parts(operand)).map(|&vreg| (block, vreg)));
        }

        let mut totals = SecondaryMap::<Block, Demand>::new();
        if !crosses_blocks.is_empty() {
            let [lane, wave] =
                [Flow::Lane, Flow::Wave].map(|flow| function.graph(flow)).map(|graph| (Regions::new(&graph), graph));
            // What starts and stops being live throughout at each block.
            let mut changes = SecondaryMap::<Block, Demand>::new();
            let mut mentioned_in = Vec::new();
            let mut marks = vec![Marks::default(); function.blocks.len()];
            let mut work = Vec::new();
            for vreg in crosses_blocks {
                let class = registers.class(vreg);
                let (regions, graph) = if class.flow() == Flow::Lane { &lane } else { &wave };
                let mark = |slot: &mut Option<VReg>| slot.replace(vreg) != Some(vreg);
                let own = std::iter::successors(mentions.get(latest[vreg.index()] as usize), |mention| {
                    mentions.get(mention.previous as usize)
                });
                mentioned_in.clear();
                for mention in own.clone() {
                    mentioned_in.push(mention.block);
                    let marks = &mut marks[mention.block.index()];
                    marks.written = mention.is_written.then_some(vreg);
                    work.extend((mention.is_read_first && mark(&mut marks.live_in)).then_some(mention.block));
                }
                while let Some(block) = work.pop() {
                    let latest_before = mentioned_in.get(mentioned_in.partition_point(|&other| other >= block));
                    let before =
                        regions.before(block).filter(|before| latest_before.is_none_or(|latest| latest <= before));
                    if let Some(before) = before {
                        changes[Block::new(before.index() + 1)] += Demand::of(class);
                        changes[block] -= Demand::of(class);
                    }
                    for &pred in if before.is_some() { before.as_slice() } else { graph.predecessors(block) } {
                        let marks = &mut marks[pred.index()];
                        if mark(&mut marks.live_out) {
                            totals[pred] += Demand::of(class);
                            work.extend((marks.written != Some(vreg) && mark(&mut marks.live_in)).then_some(pred));
                        }
                    }
                }
                for mention in own.filter(|mention| marks[mention.block.index()].live_out == Some(vreg)) {
                    // It is among those that are added below.
                    totals[mention.block] -= Demand::of(class);
                    outliving.push((mention.block, vreg));
                }
            }
            let mut throughout = Demand::ZERO;
            for block in function.blocks.keys() {
                throughout += changes[block];
                totals[block] += throughout;
            }
        }
        outliving.sort_unstable();
        outliving.dedup();
        outliving.iter().for_each(|&(block, vreg)| totals[block] += Demand::of(registers.class(vreg)));
        Self { totals, outliving, live_in: vec![None; registers.vregs.len()] }
    }

    pub fn after_body(&self, block: Block) -> Demand {
        self.totals[block]
    }

    pub fn outliving(&self, block: Block) -> impl Iterator<Item = VReg> {
        let start = self.outliving.partition_point(|entry| entry.0 < block);
        self.outliving[start..].iter().take_while(move |entry| entry.0 == block).map(|entry| entry.1)
    }

    /// The most registers that the body needs in the order in which it stands.
    pub fn peak(&mut self, function: &Function, block: Block) -> Demand {
        let registers = &function.registers;
        let mut live = std::mem::take(&mut self.live_in);
        self.outliving(block).for_each(|vreg| live[vreg.index()] = Some(block));
        let mut now = self.after_body(block);
        let mut peak = now;
        for inst in function.blocks[block].body.iter().rev() {
            for &vreg in inst.defs().iter().flat_map(|operand| registers.parts(operand)) {
                if live[vreg.index()].take() == Some(block) {
                    now -= Demand::of(registers.class(vreg));
                }
            }
            for &vreg in inst.uses().iter().flat_map(|operand| registers.parts(operand)) {
                if live[vreg.index()].replace(block) != Some(block) {
                    now += Demand::of(registers.class(vreg));
                }
            }
            peak = peak.max(now);
        }
        self.live_in = live;
        peak
    }
}
