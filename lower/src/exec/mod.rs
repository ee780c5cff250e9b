//! Exec-mask lowering: builds the wave graph from the lane graph, with the prologues and epilogues that steer exec.

mod destinations;
mod plan;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use destinations::{Destinations, MOST_MASKS};
use gcnc_machine::{Block, BlockData, Condition, Function, Inst, MaskOp, Opcode, Operand};
use plan::{Entry, Route, Step};

/// How exec is narrowed to the lanes that take one edge of a divergent branch.
#[derive(Clone, Copy)]
struct Side {
    keep: MaskOp,
    save_and_keep: MaskOp,
}

const SIDES: [Side; 2] = [
    Side { keep: MaskOp::And, save_and_keep: MaskOp::SaveAnd },
    Side { keep: MaskOp::AndNot, save_and_keep: MaskOp::SaveAndNot },
];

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

/// Until `finish`, a branch names a *label*: a block of the old lane graph, or from its length on, one that is new.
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
    /// The block that each label stands for.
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

    /// A block is *crowded* if its lanes are told by their destinations. Gives the block whose exec has all that may come.
    fn crowded_since(&self, block: Block) -> Option<Block> {
        let Entry::Gather { since, .. } = self.steps[block].entry else { return None };
        (self.gathering_starts[since].len() > MOST_MASKS).then_some(since)
    }

    /// Puts a block before a crowded one, which finds its lanes by their destinations.
    fn find_lanes(&mut self, block: Block, loop_depth: u32) {
        let Some(since) = self.crowded_since(block) else { return };
        let destinations = self.destinations.expect("a crowded block has them made");
        let mask = self.gathered[block].expect("a crowded block gathers its lanes");
        let prologue = Vec::from_iter(self.saved[since].map(|saved| self.mask(MaskOp::Mov, self.exec, &[saved])));
        let body = destinations.find(self.function, block, mask);
        let epilogue = vec![branch(Opcode::s_branch, self.next_label(1))];
        self.blocks.push(BlockData { prologue, body, epilogue, loop_depth, ..BlockData::default() });
    }

    /// Has the lanes that leave for a crowded block note it as their destination.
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

        let condition = data.condition.take();
        let BlockData { lane_successors: targets, epilogue, .. } = &mut data;
        self.clear_masks(block, targets, condition, epilogue);
        let mut edge_code = Vec::new();
        match condition {
            Some(Condition::Lanes(lanes)) => self.divergent_branch(block, targets, lanes, epilogue),
            Some(Condition::Scc) | None => edge_code = self.uniform_branch(block, targets, epilogue),
        }
        let loop_depth = data.loop_depth;
        self.blocks.push(data);
        for epilogue in edge_code {
            self.blocks.push(BlockData { epilogue, loop_depth, ..BlockData::default() });
        }
    }

    /// Empties the masks in which lanes gather from this block on, but for those that its own branch sets.
    fn clear_masks(&self, block: Block, targets: &[Block], condition: Option<Condition>, code: &mut Vec<Inst>) {
        let is_divergent = matches!(condition, Some(Condition::Lanes(_)));
        for &waiting in &self.gathering_starts[block] {
            let is_set_by_branch = is_divergent && self.parks_at(block, targets, waiting);
            if self.crowded_since(waiting).is_none() && !is_set_by_branch {
                code.extend(self.gathered[waiting].map(|mask| self.mask(MaskOp::Mov, mask, &[Operand::Imm(0)])));
            }
        }
    }

    /// Also for a jump. Returns the code of the edges that need blocks of their own, which must follow this one.
    fn uniform_branch(&mut self, block: Block, targets: &[Block], code: &mut Vec<Inst>) -> Vec<Vec<Inst>> {
        code.extend(self.saved[block].map(|saved| self.mask(MaskOp::Mov, saved, &[self.exec])));
        let routes = &self.steps[block].routes;
        if let &[target] = targets {
            code.extend(self.uniform_edge(target, routes[0]));
            return Vec::new();
        }
        let mut edge_code = Vec::new();
        for ((&target, &route), op) in targets.iter().zip(routes).zip([Opcode::s_cbranch_scc1, Opcode::s_branch]) {
            let on_edge = self.uniform_edge(target, route);
            if let [jump] = &on_edge[..] {
                code.push(Inst::new(op, &[], jump.uses()));
            } else {
                code.push(branch(op, self.next_label(1 + edge_code.len())));
                edge_code.push(on_edge);
            }
        }
        edge_code
    }

    /// A label for the block that will be pushed after `ahead` others.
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

    /// Whether the block's own branch records lanes in the mask of `waiting`.
    fn parks_at(&self, block: Block, targets: &[Block], waiting: Block) -> bool {
        let mut edges = targets.iter().zip(&self.steps[block].routes);
        edges.any(|(&target, &route)| target == waiting && self.waiting_mask(target, route).is_some())
    }

    fn uniform_edge(&self, target: Block, route: Route) -> Vec<Inst> {
        let mut code = Vec::new();
        if let Some(waiting) = self.waiting_mask(target, route) {
            code.push(self.mask(MaskOp::Or, waiting, &[waiting, self.exec]));
        }
        follow(target, route, &mut code);
        code
    }

    /// Records the lanes that must wait, and then narrows exec to those with which the wave goes on.
    fn divergent_branch(&mut self, block: Block, targets: &[Block], lanes: Operand, code: &mut Vec<Inst>) {
        let routes = &self.steps[block].routes;
        for (index, side) in SIDES.into_iter().enumerate() {
            let Some(waiting) = self.waiting_mask(targets[index], routes[index]) else { continue };
            if matches!(self.steps[targets[index]].entry, Entry::Gather { since, .. } if since == block) {
                code.push(self.mask(side.keep, waiting, &[self.exec, lanes]));
            } else {
                let leaving = self.function.fresh_mask();
                code.push(self.mask(side.keep, leaving, &[self.exec, lanes]));
                code.push(self.mask(MaskOp::Or, waiting, &[waiting, leaving]));
            }
        }
        let taken = routes.iter().position(|&route| route != Route::Parked).expect("the wave follows one edge");
        match (routes[taken], self.saved[block]) {
            (Route::Detour(_), None) => {}
            (Route::Detour(_), Some(saved)) => code.push(self.mask(MaskOp::Mov, saved, &[self.exec])),
            (_, None) => code.push(self.mask(SIDES[taken].keep, self.exec, &[self.exec, lanes])),
            (_, Some(saved)) => self.save_and_keep(SIDES[taken], saved, lanes, code),
        }
        follow(targets[taken], routes[taken], code);
    }

    fn save_and_keep(&self, side: Side, saved: Operand, lanes: Operand, code: &mut Vec<Inst>) {
        let both = self.mask(side.save_and_keep, saved, &[lanes]);
        if self.function.subtarget.supports(both.op) {
            return code.push(both);
        }
        code.push(self.mask(MaskOp::Mov, saved, &[self.exec]));
        code.push(self.mask(side.keep, self.exec, &[self.exec, lanes]));
    }

    fn mask(&self, op: MaskOp, result: Operand, inputs: &[Operand]) -> Inst {
        Inst::new(self.function.subtarget.mask_op(op), &[result], inputs)
    }

    /// Turns labels into blocks, and reads the wave graph off the branches.
    fn finish(mut self) {
        for data in self.blocks.values_mut() {
            for target in &mut data.lane_successors {
                *target = self.bodies[target.index()];
            }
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

/// Adds the branches with which the wave takes a route.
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
