//! Moves what only one side of a branch needs into that side.
//!
//! Only what follows a block's last access or effect moves, so the operands do not live much longer than before.

use crate::context::Context;
use crate::nature;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::Body;
use gcnc_frontend::ssa::{Block, Nest, Value};

/// The blocks that use a value.
#[derive(Clone, Copy, Default, PartialEq)]
enum Users {
    #[default]
    None,
    One(Block),
    Several,
}

impl Users {
    fn add(&mut self, block: Block) {
        *self = if *self == Self::None || *self == Self::One(block) { Self::One(block) } else { Self::Several };
    }
}

/// Always returns false, as it makes nothing simpler.
pub fn sink(body: &mut Body, context: &Context) -> bool {
    if body.blocks.len() == 1 || context.uses_inactive_lanes {
        return false;
    }
    let nest = Nest::new(body);
    let mut users = SecondaryMap::<Value, Users>::new();
    // In this order a value comes after all its uses.
    for &block in nest.order().iter().rev() {
        let terminator = &body.blocks[block].terminator;
        for &value in terminator.edges.iter().flat_map(|edge| &body[edge.args]).chain(&body[terminator.args]) {
            users[value].add(block);
        }
        let is_side = |target: Block| {
            nest.graph.predecessors(target) == [block] && nest.loops.innermost(target) == nest.loops.innermost(block)
        };
        let mut placed = Vec::with_capacity(body.blocks[block].insts.len());
        let mut may_move = terminator.edges.len() > 1;
        for inst in std::mem::take(&mut body.blocks[block].insts).into_iter().rev() {
            may_move &= nature::is_pure(body[inst].op);
            let home = match users[inst] {
                Users::One(user) if may_move && is_side(user) => user,
                _ => block,
            };
            for &arg in body.args(inst) {
                users[arg].add(home);
                // It may read lanes that are not active in its block, as a derivative does.
                if nature::is_convergent(body[inst].op) {
                    users[arg] = Users::Several;
                }
            }
            placed.push((home, inst));
        }
        placed.reverse();
        placed.sort_by_key(|&(home, _)| home);
        for run in placed.chunk_by(|a, b| a.0 == b.0) {
            body.blocks[run[0].0].insts.splice(0..0, run.iter().map(|&(_, inst)| inst));
        }
    }
    false
}
