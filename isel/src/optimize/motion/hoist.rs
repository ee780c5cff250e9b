//! Moves what is the same on every trip of a loop to its preheader.
//!
//! An optimiser has done that for the source's own instructions. What is left comes from expansions: the reciprocal of
//! a divisor, half of a wide sum, the base of an address. Each result then holds a register throughout the loop, so it
//! moves only if that frees another, or saves enough work.

use super::Motion;
use crate::legal::{Op, Ty, Value};
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::ssa::Block;
use gcnc_graph::{Loop, side_table};
use gcnc_machine::Opcode;

/// The instructions that a trip must save for each VGPR that is held for it.
const WORK_PER_VGPR: f32 = 3.0;
/// The most that one loop comes to hold in this way, in VGPRs.
const MOST_HELD: f32 = 6.0;

/// An instruction that need not be in its loop, together with those of that kind that feed it.
#[derive(Clone, Copy)]
struct Invariant {
    /// In plain instructions.
    work: f32,
    /// The registers of the inputs that nothing else reads.
    freed: f32,
}

impl Motion<'_> {
    pub(super) fn hoist(&mut self) {
        let cfg = &self.function.cfg;
        if cfg.loops.iter().next().is_none() {
            return;
        }
        let homes = self.function.legal.body.homes();
        let invariants = self.find_invariants(&homes);
        let hoisted = self.choose(&invariants, &homes);
        let body = &mut self.function.legal.body;
        let cfg = &self.function.cfg;
        for block in body.blocks.keys() {
            let Some(id) = cfg.loops.innermost(block) else { continue };
            let preheader = cfg.dominators.parent(cfg.loops[id].header).expect("a loop has a preheader");
            let leaving: Vec<Value> = body.blocks[block].insts.extract_if(.., |inst| hoisted.contains(*inst)).collect();
            body.blocks[preheader].insts.extend(leaving);
        }
    }

    fn work(&self, inst: Value) -> f32 {
        let target = &self.function.target;
        match self.function.legal.body[inst].op {
            Op::Machine(op, ..) => (target.latency(op) / target.latency(Opcode::v_mov_b32)).max(1).into(),
            _ if self.is_alias(inst) => 0.0,
            _ => 1.0,
        }
    }

    /// Only in the blocks that run on every trip.
    fn find_invariants(&self, homes: &SecondaryMap<Value, Block>) -> SecondaryMap<Value, Option<Invariant>> {
        let body = &self.function.legal.body;
        let cfg = &self.function.cfg;
        let uses = self.function.use_counts();
        let mut invariants = side_table::<Value, Option<Invariant>>(body.values.len());
        for (block, data) in body.blocks.iter() {
            let Some(id) = cfg.loops.innermost(block) else { continue };
            let latch = cfg.graph.predecessors(cfg.loops[id].header).iter().max().expect("a loop has a latch");
            if !cfg.dominators.dominates(block, *latch) {
                continue;
            }
            'insts: for &inst in data.insts.iter().filter(|&&inst| self.can_move(inst)) {
                let mut own = Invariant { work: self.work(inst), freed: 0.0 };
                for &arg in body.args(inst) {
                    let share = 1.0 / uses[arg] as f32;
                    match invariants[arg] {
                        _ if !cfg.loops.contains(id, homes[arg]) => own.freed += self.weight(arg) * share.floor(),
                        Some(input) if cfg.loops.innermost(homes[arg]) == Some(id) => {
                            own.work += input.work * share;
                            own.freed += input.freed * share;
                        }
                        _ => continue 'insts,
                    }
                }
                invariants[inst] = Some(own);
            }
        }
        invariants
    }

    /// Goes backwards, as an instruction takes all that feed it along.
    fn choose(
        &self,
        invariants: &SecondaryMap<Value, Option<Invariant>>,
        homes: &SecondaryMap<Value, Block>,
    ) -> EntitySet<Value> {
        let loops = &self.function.cfg.loops;
        let body = &self.function.legal.body;
        let mut hoisted = EntitySet::new();
        let mut held = SecondaryMap::<Loop, f32>::new();
        for (block, data) in body.blocks.iter().rev() {
            let Some(id) = loops.innermost(block) else { continue };
            for &inst in data.insts.iter().rev() {
                let Some(Invariant { work, freed }) = invariants[inst] else { continue };
                if !hoisted.contains(inst) {
                    let added = (self.weight(inst) - freed).max(0.0);
                    // A comparison is fused with its reader, or made again there.
                    let is_candidate = !self.is_alias(inst) && body[inst].ty != Ty::Bool;
                    if !is_candidate || work < WORK_PER_VGPR * added || held[id] + added > MOST_HELD {
                        continue;
                    }
                    held[id] += added;
                    hoisted.insert(inst);
                }
                let is_of_this_loop = |&&arg: &&Value| invariants[arg].is_some() && loops.contains(id, homes[arg]);
                hoisted.extend(body.args(inst).iter().filter(is_of_this_loop).copied());
            }
        }
        hoisted
    }
}
