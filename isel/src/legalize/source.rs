//! Questions about the source function. Few expansions ask them, so each analysis is made when it is first needed.

use super::{Legalizer, Source, asm};
use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use gcnc_frontend::divergence::{Divergence, Variance};
use gcnc_frontend::ir::Intrinsic::{AmdStrictWqm, AmdStrictWwm};
use gcnc_frontend::ir::{self, Scalar, Type};
use gcnc_frontend::ssa::Block;
use std::cell::OnceCell;

#[derive(Default)]
pub struct Analyses {
    divergence: OnceCell<Divergence>,
    /// The block of each value.
    homes: OnceCell<SecondaryMap<Source, Block>>,
    used: OnceCell<EntitySet<Source>>,
    last_users: OnceCell<SecondaryMap<Source, Option<Source>>>,
    live: OnceCell<Vec<bool>>,
    has_whole_wave_code: OnceCell<bool>,
}

impl Legalizer<'_> {
    /// The element of a scalar or vector.
    pub fn element_of(&self, value: Source) -> Scalar {
        super::parts::element(self.source[value].ty)
    }

    pub fn divergence(&self) -> &Divergence {
        self.analyses.divergence.get_or_init(|| {
            let is_scalar = self.scalar_parameters();
            let usual = self.source.variance(|index| is_scalar[index]);
            let variance = |value: Source| match self.source[value].op {
                ir::Op::Asm(id) if self.gives_scalars(value, id) => Variance::LikeOperands,
                _ => usual(value),
            };
            Divergence::new(self.source, self.cfg, variance)
        })
    }

    /// Whether all the results of inline assembly are values in SGPRs, and none is a lane mask.
    fn gives_scalars(&self, inst: Source, id: ir::AsmId) -> bool {
        let gives_mask = self.leaves(self.source[inst].ty).iter().any(|leaf| leaf.ty == Type::I1);
        !gives_mask && asm::has_only_scalar_outputs(&self.module.module.asms[id].constraints)
    }

    /// Whether all lanes agree on `value` where `user` reads it.
    pub fn is_uniform(&self, value: Source, user: Source) -> bool {
        let divergence = self.divergence();
        let homes = self.analyses.homes.get_or_init(|| self.source.homes());
        let mut loops_left = self.cfg.loops.left(homes[value], homes[user]);
        !divergence.is_divergent(value) && !loops_left.any(|id| divergence.is_divergent_loop(id))
    }

    /// Whether the function would do the same without it.
    pub fn is_dead(&self, value: Source) -> bool {
        !self.analyses.live.get_or_init(|| self.source.live_values())[value.index()]
    }

    /// Whether nothing that is expanded after `user` reads `value`.
    pub fn is_last_user(&self, user: Source, value: Source) -> bool {
        self.analyses.last_users.get_or_init(|| last_users(self.source))[value] == Some(user)
    }

    /// Whether it computes with inactive lanes, whose values cannot pass through a branch.
    pub fn has_whole_wave_code(&self) -> bool {
        let is_end = |inst: Source| matches!(self.source[inst].op, ir::Op::Intrinsic(AmdStrictWwm | AmdStrictWqm));
        *self.analyses.has_whole_wave_code.get_or_init(|| self.source.insts().any(is_end))
    }

    pub fn is_used(&self, value: Source) -> bool {
        self.analyses.used.get_or_init(|| used_values(self.source)).contains(value)
    }
}

fn used_values(body: &ir::Body) -> EntitySet<Source> {
    let mut used = EntitySet::new();
    for block in body.blocks.keys() {
        body.for_each_use(block, |value| {
            used.insert(value);
        });
    }
    used
}

/// The instruction that reads each value last in the order of the blocks. None if a terminator does.
fn last_users(body: &ir::Body) -> SecondaryMap<Source, Option<Source>> {
    let mut users = SecondaryMap::new();
    for block in body.blocks.values() {
        for &inst in &block.insts {
            for &arg in body.args(inst) {
                users[arg] = Some(inst);
            }
        }
        let carried = block.terminator.edges.iter().flat_map(|edge| &body[edge.args]);
        for &arg in carried.chain(&body[block.terminator.args]) {
            users[arg] = None;
        }
    }
    users
}
