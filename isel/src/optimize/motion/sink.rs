//! Moves an instruction down to the last block that comes before all its readers.
//!
//! Paths that do not read the result then skip it, its registers are free on the way, and a load that feeds it is
//! waited for later. It stays in its loop, and moves only if its inputs then hold no more registers than it would.

use super::Motion;
use crate::legal::{Nature, Op, Value};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Cfg};
use gcnc_graph::side_table;
use gcnc_machine::Format;

/// How many dominators are climbed in search of a place. Past that, the instruction stays.
const MOST_CLIMBED: usize = 64;
/// What the inputs may hold beyond the result, in VGPRs: an SGPR.
const TOLERANCE: f32 = 0.25;

/// The blocks that read a value, as far as they matter. Each dominator's blocks are numbered in one range, so what
/// dominates the first and the last dominates all.
#[derive(Clone, Copy)]
struct Readers {
    first: Block,
    last: Block,
}

fn note_reader(readers: &mut Option<Readers>, block: Block) {
    let Readers { first, last } = readers.unwrap_or(Readers { first: block, last: block });
    *readers = Some(Readers { first: first.min(block), last: last.max(block) });
}

/// The last block of the same loop as `home` that dominates all the readers.
fn latest_place(cfg: &Cfg, home: Block, readers: Readers) -> Option<Block> {
    let own_loop = cfg.loops.innermost(home);
    let dominators = std::iter::successors(Some(readers.first), |&block| cfg.dominators.parent(block));
    let mut below_home = dominators.take(MOST_CLIMBED).take_while(|&block| block != home);
    below_home.find(|&block| cfg.loops.innermost(block) == own_loop && cfg.dominators.dominates(block, readers.last))
}

/// Its inputs stay where they are: below a branch, they would be made in fewer lanes.
fn reads_other_lanes(op: Op) -> bool {
    matches!(op, Op::Machine(opcode, _, nature) if nature == Nature::Convergent || opcode.info().format == Format::Mimg)
}

impl Motion<'_> {
    /// Goes backwards, so that each instruction's readers have found their places.
    pub(super) fn sink(&mut self) {
        let burdens = self.burdens();
        let body = &self.function.legal.body;
        let mut readers = side_table::<Value, Option<Readers>>(body.values.len());
        let mut arrivals = SecondaryMap::<Block, Vec<Value>>::new();
        let mut places = body.homes();
        for (block, data) in body.blocks.iter().rev() {
            let edge_lists = data.terminator.edges.iter().map(|edge| edge.args);
            for &value in edge_lists.chain([data.terminator.args]).flat_map(|list| &body[list]) {
                note_reader(&mut readers[value], block);
            }
            for &inst in data.insts.iter().rev() {
                if let Some(own) = readers[inst].filter(|own| own.first != block)
                    && self.can_move(inst)
                    && (self.is_alias(inst)
                        || self.added_burden(inst, own.first, &readers, &burdens) <= self.weight(inst) + TOLERANCE)
                    && let Some(place) = latest_place(&self.function.cfg, block, own)
                {
                    places[inst] = place;
                    arrivals[place].push(inst);
                }
                let is_across_lanes = reads_other_lanes(body[inst].op);
                for &arg in body.args(inst) {
                    note_reader(&mut readers[arg], if is_across_lanes { places[arg] } else { places[inst] });
                    note_reader(&mut readers[arg], places[inst]);
                }
            }
        }

        for block in body.blocks.keys() {
            self.function.legal.body.blocks[block].insts.retain(|&inst| places[inst] == block);
        }
        let mut is_waiting = side_table(self.function.legal.body.values.len());
        for (block, arrived) in arrivals.iter().filter(|(_, arrived)| !arrived.is_empty()) {
            self.settle(block, arrived, &mut is_waiting);
        }
    }

    /// For each value, the registers that each of its readers is to blame for if it goes down: a share of the value's
    /// own, or of those of its inputs if it can follow and they are fewer.
    fn burdens(&self) -> SecondaryMap<Value, f32> {
        let body = &self.function.legal.body;
        let uses = self.function.use_counts();
        let mut burdens = side_table::<Value, f32>(body.values.len());
        for value in body.blocks.values().flat_map(|data| data.values()) {
            let mut held = self.weight(value);
            if self.can_move(value) {
                held = held.min(body.args(value).iter().map(|&arg| burdens[arg]).sum());
            }
            burdens[value] = held / uses[value].max(1) as f32;
        }
        burdens
    }

    /// Of the inputs that are not needed at `place` or after it anyway.
    fn added_burden(
        &self,
        inst: Value,
        place: Block,
        readers: &SecondaryMap<Value, Option<Readers>>,
        burdens: &SecondaryMap<Value, f32>,
    ) -> f32 {
        let would_die = |&&arg: &&Value| readers[arg].is_none_or(|others| others.last < place);
        self.function.legal.body.args(inst).iter().filter(would_die).map(|&arg| burdens[arg]).sum()
    }

    /// Puts each of the `arrived`, which are the latest first, just before its first reader in the block.
    fn settle(&mut self, block: Block, arrived: &[Value], is_waiting: &mut SecondaryMap<Value, bool>) {
        let body = &mut self.function.legal.body;
        for &inst in arrived {
            is_waiting[inst] = true;
        }
        let own = std::mem::take(&mut body.blocks[block].insts);
        for &inst in &own {
            is_waiting[inst] = true;
        }
        let mut insts = Vec::with_capacity(own.len() + arrived.len());
        let mut stack = Vec::new();
        for &root in own.iter().chain(arrived.iter().rev()) {
            stack.extend(is_waiting[root].then_some(root));
            while let Some(&inst) = stack.last() {
                if let Some(&input) = body.args(inst).iter().find(|&&arg| is_waiting[arg]) {
                    stack.push(input);
                } else {
                    is_waiting[inst] = false;
                    insts.push(inst);
                    stack.pop();
                }
            }
        }
        body.blocks[block].insts = insts;
    }
}
