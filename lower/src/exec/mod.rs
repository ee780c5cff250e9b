//! Exec-mask lowering: builds the wave graph from the lane graph, with the prologues and epilogues that steer exec.

mod destinations;
mod plan;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use destinations::{Destinations, MOST_MASKS};
use gcnc_machine::{Block, BlockData, Condition, Function, Inst, MaskOp, Opcode, Operand};
use plan::{Entry, Route, Step};

/// The lane graph must be canonical: see `gcnc_frontend::ssa::Cfg`.
pub fn lower_control_flow(function: &mut Function) {
    if function.blocks.len() == 1 {
        return;
    }
    let steps = plan::plan(function);
    let mut sources = std::mem::take(&mut function.blocks);
    let mut lowering = Lowering {
        exec: function.subtarget.exec(),
        function,
        steps: &steps,
        saved: SecondaryMap::new(),
        gathered: SecondaryMap::new(),
        gathering_starts: SecondaryMap::new(),
        destinations: None,
        labels: vec![Block::new(0); sources.len()],
        bodies: vec![Block::new(0); sources.len()],
        blocks: PrimaryMap::with_capacity(2 * sources.len()),
    };
    lowering.make_masks(sources.keys());
    sources[Block::new(0)].body.splice(0..0, lowering.destinations.map(Destinations::declare));
    for (block, data) in sources {
        lowering.lower(block, data);
    }
    lowering.finish();
}

/// What an instruction costs when it runs for no lanes.
fn cost_of_idling(inst: &Inst) -> u32 {
    match inst.op {
        Opcode::p_copy | Opcode::p_undef | Opcode::p_keep => 0,
        op if op.info().unit == gcnc_machine::Unit::Lds => 2,
        op if op.info().accesses_memory() => 16,
        _ => 1,
    }
}

/// Until `finish`, branch targets are the lane graph's blocks, and those from its length on are edge blocks.
struct Lowering<'a> {
    function: &'a mut Function,
    steps: &'a SecondaryMap<Block, Step>,
    exec: Operand,
    /// The exec of a block's body.
    saved: SecondaryMap<Block, Option<Operand>>,
    /// The lanes that wait for a block.
    gathered: SecondaryMap<Block, Option<Operand>>,
    /// The blocks whose masks a block clears.
    gathering_starts: SecondaryMap<Block, Vec<Block>>,
    destinations: Option<Destinations>,
    /// Where the wave enters each branch target.
    labels: Vec<Block>,
    /// Where each of the lane graph's blocks has its body.
    bodies: Vec<Block>,
    blocks: PrimaryMap<Block, BlockData>,
}

impl Lowering<'_> {
    fn make_masks(&mut self, blocks: impl Iterator<Item = Block>) {
        for block in blocks {
            if self.steps[block].saves_exec {
                self.saved[block] = Some(self.function.fresh_mask());
            }
            if let Entry::Gather { since, .. } = self.steps[block].entry {
                self.gathered[block] = Some(self.function.fresh_mask());
                self.gathering_starts[since].push(block);
                if self.gathering_starts[since].len() == MOST_MASKS + 1 {
                    self.saved[since] = Some(self.function.fresh_mask());
                    self.destinations.get_or_insert_with(|| Destinations::new(self.function));
                }
            }
        }
    }

    /// If a block's lanes are told by their destinations, the block whose exec has all that may come.
    fn crowded_since(&self, block: Block) -> Option<Block> {
        let Entry::Gather { since, .. } = self.steps[block].entry else { return None };
        (self.gathering_starts[since].len() > MOST_MASKS).then_some(since)
    }

    fn find_lanes(&mut self, block: Block, loop_depth: u32) {
        let (Some(destinations), Some(since), Some(mask)) =
            (self.destinations, self.crowded_since(block), self.gathered[block])
        else {
            return;
        };
        let prologue = Vec::from_iter(self.saved[since].map(|saved| self.mask(MaskOp::Mov, self.exec, &[saved])));
        let (body, epilogue) =
            (destinations.find(self.function, block, mask), vec![branch(Opcode::s_branch, self.next_label(1))]);
        self.blocks.push(BlockData { prologue, body, epilogue, loop_depth, ..BlockData::default() });
    }

    fn note_destinations(&mut self, block: Block, data: &mut BlockData) {
        let Some(destinations) = self.destinations else { return };
        if self.gathering_starts[block].len() > MOST_MASKS {
            data.body.extend(destinations.send(self.function, None, self.exec, true));
        }
        for (index, &target) in data.lane_successors.iter().enumerate() {
            if target <= block || self.crowded_since(target).is_none() {
                continue;
            }
            let lanes = match data.condition {
                None => self.exec,
                Some(Condition::Lanes(lanes)) => lanes,
                Some(Condition::Scc) => {
                    let lanes = self.function.fresh_mask();
                    data.body.push(self.mask(MaskOp::Select, lanes, &[Operand::Imm(!0), Operand::Imm(0)]));
                    lanes
                }
            };
            data.body.extend(destinations.send(self.function, Some(target), lanes, index == 0));
        }
    }

    fn lower(&mut self, block: Block, mut data: BlockData) {
        self.labels[block.index()] = self.blocks.next_key();
        self.find_lanes(block, data.loop_depth);
        self.note_destinations(block, &mut data);
        data.prologue.extend(self.restore_exec(block));
        if let Some(past) = self.steps[block].skip {
            let body = self.next_label(1);
            let epilogue = vec![branch(Opcode::s_cbranch_execz, past), branch(Opcode::s_branch, body)];
            let prologue = std::mem::take(&mut data.prologue);
            self.blocks.push(BlockData { prologue, epilogue, loop_depth: data.loop_depth, ..BlockData::default() });
        }
        self.bodies[block.index()] = self.blocks.next_key();

        let mut edge_blocks = Vec::new();
        let targets = &data.lane_successors;
        let condition = data.condition.take();
        for &waiting in self.gathering_starts[block].iter().filter(|&&waiting| self.crowded_since(waiting).is_none()) {
            if !(matches!(condition, Some(Condition::Lanes(_))) && self.parks_at(block, targets, waiting)) {
                data.epilogue
                    .extend(self.gathered[waiting].map(|mask| self.mask(MaskOp::Mov, mask, &[Operand::Imm(0)])));
            }
        }
        if let Some(Condition::Lanes(lanes)) = condition {
            self.divergent_branch(block, targets, lanes, &mut data.epilogue);
        } else {
            data.epilogue.extend(self.saved[block].map(|saved| self.mask(MaskOp::Mov, saved, &[self.exec])));
            for (index, (&target, &route)) in targets.iter().zip(&self.steps[block].routes).enumerate() {
                let mut code = self.uniform_edge(target, route);
                if index + 1 == targets.len() && (index == 0 || code.len() == 1) {
                    data.epilogue.append(&mut code);
                    continue;
                }
                let mut to = code[0].operands[0];
                if code.len() > 1 {
                    to = Operand::Block(self.next_label(1 + edge_blocks.len()));
                    edge_blocks.push(BlockData { epilogue: code, loop_depth: data.loop_depth, ..BlockData::default() });
                }
                data.epilogue.push(Inst::new([Opcode::s_cbranch_scc1, Opcode::s_branch][index], &[], &[to]));
            }
        }
        self.blocks.push(data);
        edge_blocks.into_iter().for_each(|data| _ = self.blocks.push(data));
    }

    /// A branch target for the block that will be pushed after `ahead` others.
    fn next_label(&mut self, ahead: usize) -> Block {
        self.labels.push(Block::new(self.blocks.len() + ahead));
        Block::new(self.labels.len() - 1)
    }

    fn restore_exec(&self, block: Block) -> Option<Inst> {
        Some(match self.steps[block].entry {
            Entry::Inherit => return None,
            Entry::Restore(from) => self.mask(MaskOp::Mov, self.exec, &[self.saved[from]?]),
            Entry::Else(fork) => self.mask(MaskOp::AndNot, self.exec, &[self.saved[fork]?, self.exec]),
            Entry::Gather { adds_to_exec: true, .. } if self.crowded_since(block).is_none() => {
                self.mask(MaskOp::Or, self.exec, &[self.exec, self.gathered[block]?])
            }
            Entry::Gather { .. } => self.mask(MaskOp::Mov, self.exec, &[self.gathered[block]?]),
        })
    }

    /// The mask in which the lanes that take an edge must be recorded.
    fn waiting_mask(&self, target: Block, route: Route) -> Option<Operand> {
        match (route, self.steps[target].entry) {
            (Route::Repeat { .. }, _) | (Route::Direct, Entry::Gather { adds_to_exec: true, .. }) => None,
            _ => self.gathered[target].filter(|_| self.crowded_since(target).is_none()),
        }
    }

    fn parks_at(&self, block: Block, targets: &[Block], waiting: Block) -> bool {
        let mut edges = targets.iter().zip(&self.steps[block].routes);
        edges.any(|(&target, &route)| target == waiting && self.waiting_mask(target, route).is_some())
    }

    fn uniform_edge(&self, target: Block, route: Route) -> Vec<Inst> {
        let mut code = Vec::from_iter(
            self.waiting_mask(target, route).map(|mask| self.mask(MaskOp::Or, mask, &[mask, self.exec])),
        );
        follow(target, route, &mut code);
        code
    }

    fn divergent_branch(&mut self, block: Block, targets: &[Block], lanes: Operand, code: &mut Vec<Inst>) {
        const SIDES: [(MaskOp, MaskOp); 2] = [(MaskOp::And, MaskOp::SaveAnd), (MaskOp::AndNot, MaskOp::SaveAndNot)];
        let edges = || targets.iter().copied().zip(self.steps[block].routes.iter().copied()).zip(SIDES);
        for ((target, route), (keep, _)) in edges() {
            let Some(waiting) = self.waiting_mask(target, route) else { continue };
            if matches!(self.steps[target].entry, Entry::Gather { since, .. } if since == block) {
                code.push(self.mask(keep, waiting, &[self.exec, lanes]));
            } else {
                let leaving = self.function.fresh_mask();
                code.push(self.mask(keep, leaving, &[self.exec, lanes]));
                code.push(self.mask(MaskOp::Or, waiting, &[waiting, leaving]));
            }
        }
        for ((target, route), (keep, save_and_keep)) in edges().filter(|((_, route), _)| *route != Route::Parked) {
            code.extend(match (route, self.saved[block]) {
                (Route::Detour(_), saved) => saved.map(|saved| self.mask(MaskOp::Mov, saved, &[self.exec])),
                (_, Some(saved)) => Some(self.mask(save_and_keep, saved, &[lanes])),
                (_, None) => Some(self.mask(keep, self.exec, &[self.exec, lanes])),
            });
            follow(target, route, code);
        }
    }

    fn mask(&self, op: MaskOp, result: Operand, inputs: &[Operand]) -> Inst {
        Inst::new(self.function.subtarget.mask_op(op), &[result], inputs)
    }

    fn finish(mut self) {
        for data in self.blocks.values_mut() {
            data.lane_successors.iter_mut().for_each(|target| *target = self.bodies[target.index()]);
            for operand in data.epilogue.iter_mut().flat_map(|inst| &mut inst.operands) {
                if let Operand::Block(target) = operand {
                    *target = self.labels[target.index()];
                    if !data.wave_successors.contains(target) {
                        data.wave_successors.push(*target);
                    }
                }
            }
        }
        self.function.blocks = self.blocks;
    }
}

fn follow(target: Block, route: Route, code: &mut Vec<Inst>) {
    match route {
        Route::Repeat { otherwise: Some(exit) } => {
            code.extend([branch(Opcode::s_cbranch_execnz, target), branch(Opcode::s_branch, exit)]);
        }
        Route::Detour(earlier) => code.push(branch(Opcode::s_branch, earlier)),
        Route::Direct | Route::Repeat { .. } | Route::Parked => code.push(branch(Opcode::s_branch, target)),
    }
}

fn branch(op: Opcode, target: Block) -> Inst {
    Inst::new(op, &[], &[Operand::Block(target)])
}
