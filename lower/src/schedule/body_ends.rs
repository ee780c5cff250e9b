//! What is live where each block's body ends, which no order of the body changes.

use super::demand::Demand;
use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, EntitySet, PrimaryMap, SecondaryMap, entity_impl};
use gcnc_graph::side_table;
use gcnc_machine::{Block, Flow, Function, Liveness, Operand, Touch, VReg};

pub struct BodyEnds {
    totals: SecondaryMap<Block, Demand>,
    /// Of the registers that a block mentions, those that outlive its body. Sorted by block.
    outliving: Vec<(Block, VReg)>,
    /// For `peak`: the block in which each register is live at the place that is being looked at.
    live_in: SecondaryMap<VReg, Option<Block>>,
}

impl BodyEnds {
    pub fn new(function: &Function) -> Self {
        let registers = &function.registers;
        let mut this =
            Self { totals: SecondaryMap::new(), outliving: Vec::new(), live_in: side_table(registers.vregs.len()) };
        for (block, data) in function.blocks.iter() {
            for inst in &data.epilogue {
                this.outliving.extend(registers.all_parts(inst.uses()).map(|vreg| (block, vreg)));
            }
        }
        let visits = Visits::new(function);
        if !visits.crossing.is_empty() {
            this.add_live_outs(function, &visits);
        }
        this.outliving.sort_unstable();
        this.outliving.dedup();
        this.drop_second_names(function);
        for &(block, vreg) in &this.outliving {
            this.totals[block] += Demand::of(registers.class(vreg));
        }
        this
    }

    /// A register that a block mentions goes into `outliving`, and any other straight into its total.
    fn add_live_outs(&mut self, function: &Function, visits: &Visits) {
        let lane_graph = function.graph(Flow::Lane);
        let wave_graph = function.graph(Flow::Wave);
        let mut along_lanes = Liveness::new(&lane_graph);
        let mut along_wave = Liveness::new(&wave_graph);
        // At each block, the change in what is live throughout a region.
        let mut changes = SecondaryMap::<Block, Demand>::new();
        let mut own = Vec::new();
        for &vreg in &visits.crossing {
            let class = function.registers.class(vreg);
            let size = Demand::of(class);
            let liveness = match class.flow() {
                Flow::Lane => &mut along_lanes,
                Flow::Wave => &mut along_wave,
            };
            own.clear();
            own.extend(visits.latest_first(vreg));
            liveness.follow(vreg, own.iter().rev().flat_map(|visit| visit.touches()));
            for (position, &block) in liveness.blocks().iter().enumerate() {
                let presence = liveness.presence(block);
                let is_mentioned = position < own.len();
                if presence.is_live_out && is_mentioned {
                    self.outliving.push((block, vreg));
                } else if presence.is_live_out {
                    self.totals[block] += size;
                }
                if let Some(before) = presence.live_since {
                    changes[Block::new(before.index() + 1)] += size;
                    changes[block] -= size;
                }
            }
        }
        let mut throughout = Demand::ZERO;
        for block in function.blocks.keys() {
            throughout += changes[block];
            self.totals[block] += throughout;
        }
    }

    /// A value that a block hands on to several successors is copied for each. It still takes only one register.
    fn drop_second_names(&mut self, function: &Function) {
        let mut second_names = Vec::new();
        let mut handed_on = Vec::new();
        for (block, data) in function.blocks.iter().filter(|(_, data)| data.lane_successors.len() > 1) {
            let outlives = |vreg| self.outliving.binary_search(&(block, vreg)).is_ok();
            handed_on.clear();
            for inst in &data.body {
                if let Some((to, Operand::Virt(from))) = inst.as_copy()
                    && function.registers.class(to) == function.registers.class(from)
                    && outlives(to)
                {
                    handed_on.push((from, to));
                }
            }
            handed_on.sort_unstable();
            for copies in handed_on.chunk_by(|(a, _), (b, _)| a == b) {
                let counted = usize::from(!outlives(copies[0].0));
                second_names.extend(copies[counted..].iter().map(|&(_, to)| (block, to)));
            }
        }
        second_names.sort_unstable();
        self.outliving.retain(|entry| second_names.binary_search(entry).is_err());
    }

    pub fn demand(&self, block: Block) -> Demand {
        self.totals[block]
    }

    pub fn outliving(&self, block: Block) -> impl Iterator<Item = VReg> {
        outliving_in(&self.outliving, block)
    }

    /// The most registers that the body needs in the order in which it stands.
    pub fn peak(&mut self, function: &Function, block: Block) -> Demand {
        let registers = &function.registers;
        for vreg in outliving_in(&self.outliving, block) {
            self.live_in[vreg] = Some(block);
        }
        let mut now = self.demand(block);
        let mut peak = now;
        for inst in function.blocks[block].body.iter().rev() {
            for vreg in registers.all_parts(inst.defs()) {
                if self.live_in[vreg].take() == Some(block) {
                    now -= Demand::of(registers.class(vreg));
                }
            }
            for vreg in registers.all_parts(inst.uses()) {
                if self.live_in[vreg].replace(block) != Some(block) {
                    now += Demand::of(registers.class(vreg));
                }
            }
            peak = peak.max(now);
        }
        peak
    }
}

fn outliving_in(all: &[(Block, VReg)], block: Block) -> impl Iterator<Item = VReg> {
    let start = all.partition_point(|&(other, _)| other < block);
    all[start..].iter().take_while(move |&&(other, _)| other == block).map(|&(_, vreg)| vreg)
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct VisitId(u32);
entity_impl!(VisitId);

/// What one block does with one register.
#[derive(Clone, Copy)]
struct Visit {
    block: Block,
    /// The same register's visit to an earlier block.
    previous: PackedOption<VisitId>,
    is_read_first: bool,
    is_written: bool,
}

impl Visit {
    fn touches(self) -> impl Iterator<Item = (Block, Touch)> {
        let touches = [self.is_read_first.then_some(Touch::Read), self.is_written.then_some(Touch::Write)];
        touches.into_iter().flatten().map(move |touch| (self.block, touch))
    }
}

/// A linked list for each register, which one pass over the function can make.
struct Visits {
    all: PrimaryMap<VisitId, Visit>,
    latest: SecondaryMap<VReg, PackedOption<VisitId>>,
    /// The registers that are live into some block.
    crossing: Vec<VReg>,
    is_crossing: EntitySet<VReg>,
}

impl Visits {
    fn new(function: &Function) -> Self {
        let registers = &function.registers;
        let mut this = Self {
            all: PrimaryMap::with_capacity(registers.vregs.len()),
            latest: side_table(registers.vregs.len()),
            crossing: Vec::new(),
            is_crossing: EntitySet::new(),
        };
        for (block, data) in function.blocks.iter() {
            for inst in data.insts() {
                for vreg in registers.all_parts(inst.uses()) {
                    this.add(vreg, block, Touch::Read);
                }
                for vreg in registers.all_parts(inst.defs()) {
                    this.add(vreg, block, Touch::Write);
                }
            }
        }
        this
    }

    #[inline]
    fn add(&mut self, vreg: VReg, block: Block, touch: Touch) {
        let is_written = touch == Touch::Write;
        let previous = self.latest[vreg];
        if let Some(latest) = previous.expand().filter(|&latest| self.all[latest].block == block) {
            self.all[latest].is_written |= is_written;
            return;
        }
        self.latest[vreg] = self.all.push(Visit { block, previous, is_read_first: !is_written, is_written }).into();
        if !is_written && self.is_crossing.insert(vreg) {
            self.crossing.push(vreg);
        }
    }

    fn latest_first(&self, vreg: VReg) -> impl Iterator<Item = Visit> {
        let ids = std::iter::successors(self.latest[vreg].expand(), |&id| self.all[id].previous.expand());
        ids.map(|id| self.all[id])
    }
}
