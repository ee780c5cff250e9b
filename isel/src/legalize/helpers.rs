//! Helper lanes, and lanes that are killed or demoted.
//!
//! A shader that needs derivatives turns whole quads on at its entry. From then on a helper is an ordinary lane, for
//! control flow, copies and spills alike, and only the boolean `live` tells it apart; what has a side effect runs
//! under `if live`. The blocks that every lane passes once, the spine, may also set exec outright: there quads go
//! off as they die, and the helpers after the last derivative. Elsewhere a killed lane branches to the exit.

use super::{Legalizer, Source};
use crate::legal::{ExecChange, Op, Ty, Values};
use cranelift_entity::EntitySet;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, AddrSpace, Convention, IntPredicate, Intrinsic, Stage};
use gcnc_frontend::ssa::{Block, Value};
use std::cell::Cell;

pub struct Helpers {
    spine: EntitySet<Block>,
    /// The last instruction that needs whole quads.
    last_need: Option<Source>,
    has_kills: bool,
    /// `live` changes off the spine, and so is a parameter of every block.
    passes_live: bool,
    /// Where the wave ends when no lane is live.
    pub(super) all_dead: Block,
    live: Cell<Value>,
    are_on: Cell<bool>,
    are_needed: Cell<bool>,
    /// Some lanes may be waiting at the exit, so that no later block is on the spine.
    some_have_left: Cell<bool>,
}

impl Legalizer<'_> {
    fn needs_quads(&self, inst: Source) -> bool {
        match self.source[inst].op {
            ir::Op::Intrinsic(Intrinsic::Image(image)) => image.needs_quads() && self.stage() == Some(Stage::Pixel),
            op => op == ir::Op::Intrinsic(Intrinsic::AmdWqm),
        }
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        if let Convention::Shader(stage) = self.function.signature.convention { Some(stage) } else { None }
    }

    /// At a shader's entry, before anything touches a VGPR.
    pub(super) fn start_helpers(&mut self) {
        let (mut spine, mut furthest) = (EntitySet::new(), 0);
        let (mut last_need, mut has_kills, mut demotes_off_spine) = (None, false, false);
        for (block, data) in self.source.blocks.iter() {
            if furthest <= block.as_u32() && self.cfg.loops.innermost(block).is_none() {
                spine.insert(block);
            }
            for &inst in &data.insts {
                let op = self.source[inst].op;
                last_need = Some(inst).filter(|_| self.needs_quads(inst)).or(last_need);
                has_kills |= matches!(op, ir::Op::Intrinsic(Intrinsic::AmdKill | Intrinsic::AmdWqmDemote));
                demotes_off_spine |= op == ir::Op::Intrinsic(Intrinsic::AmdWqmDemote) && !spine.contains(block);
            }
            furthest = furthest.max(data.terminator.targets().map(Block::as_u32).max().unwrap_or(u32::MAX));
        }
        if last_need.is_none() && !has_kills {
            return;
        }
        let mut live = self.boolean(true);
        if last_need.is_some() {
            let covered = self.ballot(live);
            self.effect(Op::SetExec { change: ExecChange::WholeQuads, is_initial: true }, &[covered]);
            live = self.emit(Op::LaneBit, Ty::Bool, &[covered]);
        }
        let (are_on, passes_live) = (Cell::new(last_need.is_some()), demotes_off_spine && last_need.is_some());
        let (all_dead, live, are_needed, some_have_left) =
            (self.add_block(), Cell::new(live), are_on.clone(), Cell::new(false));
        self.helpers = Some(Helpers {
            spine,
            last_need,
            has_kills,
            passes_live,
            all_dead,
            live,
            are_on,
            are_needed,
            some_have_left,
        });
    }

    /// Whether the lane is no helper.
    pub(super) fn live(&self) -> Value {
        self.helpers.as_ref().map_or_else(|| self.boolean(true), |helpers| helpers.live.get())
    }

    /// The last argument of an edge.
    pub(super) fn passed_live(&self, to_exit: bool) -> Option<Value> {
        self.helpers.as_ref().filter(|helpers| to_exit || helpers.passes_live).map(|helpers| helpers.live.get())
    }

    /// After a block's other parameters.
    pub(super) fn receive_live(&self, block: Block) {
        let Some(helpers) = &self.helpers else { return };
        let passed = helpers.passes_live.then(|| self.param(block, Ty::Bool));
        passed.into_iter().filter(|_| helpers.are_on.get()).for_each(|live| helpers.live.set(live));
    }

    fn is_on_spine(&self, helpers: &Helpers) -> bool {
        helpers.spine.contains(self.source_block) && !helpers.some_have_left.get()
    }

    /// Ends the wave if no lane is live, and otherwise gives the mask of those that are.
    fn survivors(&self, helpers: &Helpers) -> Value {
        let mask = self.ballot(helpers.live.get());
        if helpers.has_kills {
            let next = self.add_block();
            self.branch(self.cmp(IntPredicate::Ne, mask, 0), (next, &[]), (helpers.all_dead, &[]));
            self.enter(next, self.scope_depth());
        }
        mask
    }

    /// Leaves the live lanes on, with their helpers if those are still needed.
    fn narrow(&self, helpers: &Helpers) {
        helpers.are_on.set(helpers.are_needed.get());
        let change = if helpers.are_on.get() { ExecChange::WholeQuads } else { ExecChange::Exactly };
        let mask = match self.op(helpers.live.get()) {
            Op::LaneBit if !helpers.has_kills => self.arg(helpers.live.get(), 0),
            _ => self.survivors(helpers),
        };
        self.effect(Op::SetExec { change, is_initial: false }, &[mask]);
        if !helpers.are_on.get() {
            helpers.live.set(self.boolean(true));
        }
    }

    /// Does away with the lanes in which `keep` fails. A demoted one goes on as a helper, where there are any.
    pub(super) fn discard(&self, keep: Value, is_demote: bool) -> Result<()> {
        let Some(helpers) = &self.helpers else { return self.refuse("only a shader can kill or demote lanes") };
        if self.is_on_spine(helpers) || (is_demote && helpers.are_on.get()) {
            helpers.live.set(self.and(helpers.live.get(), keep));
            if self.is_on_spine(helpers) {
                self.narrow(helpers);
            }
            return Ok(());
        }
        let next = self.add_block();
        self.branch(keep, (next, &[]), (self.exit, &self.no_results()));
        self.enter(next, self.scope_depth());
        helpers.some_have_left.set(true);
        Ok(())
    }

    /// An instruction of a shader that may have helper lanes.
    pub(super) fn instruction_among_helpers(&self, inst: Source, helpers: &Helpers) -> Result<Values> {
        let is_seen_outside = self.is_seen_outside(inst);
        if helpers.are_on.get() && !helpers.are_needed.get() && is_seen_outside && self.is_on_spine(helpers) {
            self.narrow(helpers);
        }
        if !helpers.are_on.get() || !is_seen_outside {
            let parts = self.instruction(inst)?;
            helpers.are_needed.set(helpers.are_needed.get() && helpers.last_need != Some(inst));
            return Ok(parts);
        }
        let (undefined, mut outcome) = (self.filled(self.source[inst].ty, |ty| self.undef(ty)), Ok(()));
        let parts = self.when(helpers.live.get(), &undefined, || {
            self.instruction(inst).unwrap_or_else(|error| {
                outcome = Err(error);
                undefined.clone()
            })
        });
        outcome.map(|()| parts)
    }

    /// Before the spine branches, after which it may be too late.
    pub(super) fn release_helpers(&self) {
        if let Some(helpers) =
            self.helpers.as_ref().filter(|it| it.are_on.get() && !it.are_needed.get() && self.is_on_spine(it))
        {
            self.narrow(helpers);
        }
    }

    fn is_seen_outside(&self, inst: Source) -> bool {
        let space = || self.source[self.source.args(inst)[0]].ty.addr_space();
        match self.source[inst].op {
            ir::Op::Store(_) | ir::Op::AtomicRmw(..) | ir::Op::CmpXchg(_) => space() != Some(AddrSpace::PRIVATE),
            ir::Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset) => {
                space() != Some(AddrSpace::PRIVATE)
            }
            ir::Op::Intrinsic(Intrinsic::Buffer(buffer)) => buffer.data_args() > 0,
            ir::Op::Intrinsic(Intrinsic::Image(image)) => image.data_args() > 0,
            ir::Op::Intrinsic(intrinsic) => matches!(intrinsic, Intrinsic::AmdExport | Intrinsic::AmdExportPacked),
            op => matches!(op, ir::Op::Call(..)),
        }
    }

    /// At the exit, after its other parameters. An epilog gets just the live lanes.
    pub(super) fn finish_helpers(&self) {
        let Some(helpers) = &self.helpers else { return };
        helpers.live.set(self.param(self.exit, Ty::Bool));
        if helpers.are_on.get() || helpers.some_have_left.get() {
            let mask = self.survivors(helpers);
            if self.function.signature.result.ty != ir::Type::Void {
                self.effect(Op::SetExec { change: ExecChange::Exactly, is_initial: false }, &[mask]);
            }
        }
    }

    /// The hardware waits for a last export from every wave of a pixel shader.
    pub(super) fn end_dead_wave(&self) {
        let Some(helpers) = &self.helpers else { return };
        self.enter(helpers.all_dead, 0);
        self.effect(
            Op::SetExec { change: ExecChange::Exactly, is_initial: false },
            &[self.number(self.mask_type(), 0)],
        );
        if self.stage() == Some(Stage::Pixel) {
            self.export_nothing();
        }
        self.end_program();
    }
}
