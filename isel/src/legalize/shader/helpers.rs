//! Helper lanes, and lanes that are killed or demoted.
//!
//! A shader that needs derivatives turns whole quads on at its entry. From then on a helper is an ordinary lane, for
//! control flow, copies and spills alike, and only the boolean `live` tells it apart; what has a side effect runs
//! under `if live`. The blocks that every lane passes once, the spine, may also set exec outright: there quads go
//! off as they die, and the helpers after the last derivative. Elsewhere a killed lane branches to the exit.

use crate::legal::{ExecChange, Op, Ty, Value, Values};
use crate::legalize::intrinsic::Call;
use crate::legalize::{Legalizer, Source};
use cranelift_entity::EntitySet;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, AddrSpace, IntPredicate, Intrinsic, Stage};
use gcnc_frontend::ssa::Block;
use gcnc_machine::Phys;
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Discard {
    Kill,
    /// The lane goes on as a helper, where there are any.
    Demote,
}

/// What a shader does that concerns helper lanes.
#[derive(Default)]
struct Survey {
    spine: EntitySet<Block>,
    /// The last instruction that needs whole quads.
    last_need: Option<Source>,
    /// The results are given in helper lanes too, so that those are needed to the end.
    returns_whole_quads: bool,
    has_discards: bool,
    demotes_off_spine: bool,
    has_strict_quads: bool,
}

pub struct Helpers {
    survey: Survey,
    /// Where the wave ends when no lane is live.
    pub all_dead: Block,

    // The state at the instruction that is being expanded.
    live: Cell<Value>,
    are_on: Cell<bool>,
    are_needed: Cell<bool>,
    /// Some lanes may be waiting at the exit, so that no later block is on the spine.
    some_have_left: Cell<bool>,
}

impl Survey {
    fn needs_quads(&self) -> bool {
        self.last_need.is_some() || self.returns_whole_quads
    }
}

impl Helpers {
    pub fn has_strict_quads(&self) -> bool {
        self.survey.has_strict_quads
    }

    /// Whether `live` changes off the spine, and so is a parameter of every block.
    fn passes_live(&self) -> bool {
        self.survey.demotes_off_spine && self.survey.needs_quads()
    }
}

impl Legalizer<'_> {
    /// Each block, and whether every lane passes it once.
    pub(super) fn blocks_and_spine(&self) -> impl Iterator<Item = (Block, bool)> {
        // The furthest block that a lane may have been sent to so far. An end of the function is past them all.
        let mut furthest = 0;
        self.source.blocks.iter().map(move |(block, data)| {
            let is_on_spine = furthest <= block.as_u32() && self.cfg.loops.innermost(block).is_none();
            furthest = furthest.max(data.terminator.targets().map(Block::as_u32).max().unwrap_or(u32::MAX));
            (block, is_on_spine)
        })
    }

    fn survey(&self) -> Survey {
        let returns_whole_quads =
            self.function.attributes.returns_whole_quads && self.stage() == Some(Stage::Pixel) && self.has_epilog();
        let mut survey = Survey { returns_whole_quads, ..Survey::default() };
        for (block, is_on_spine) in self.blocks_and_spine() {
            let data = &self.source.blocks[block];
            if is_on_spine {
                survey.spine.insert(block);
            }
            for &inst in &data.insts {
                let ir::Op::Intrinsic(intrinsic) = self.source[inst].op else { continue };
                if self.needs_quads(intrinsic) {
                    survey.last_need = Some(inst);
                }
                survey.has_strict_quads |= intrinsic == Intrinsic::AmdStrictWqm;
                survey.has_discards |= matches!(intrinsic, Intrinsic::AmdKill | Intrinsic::AmdWqmDemote);
                survey.demotes_off_spine |= intrinsic == Intrinsic::AmdWqmDemote && !is_on_spine;
            }
        }
        survey
    }

    fn needs_quads(&self, intrinsic: Intrinsic) -> bool {
        match intrinsic {
            Intrinsic::Image(image) => image.needs_quads() && self.stage() == Some(Stage::Pixel),
            _ => matches!(intrinsic, Intrinsic::AmdWqm | Intrinsic::AmdStrictWqm),
        }
    }

    /// At the entry of a shader or a kernel, before anything touches a VGPR.
    pub fn start_helpers(&mut self) {
        let survey = self.survey();
        let needs_quads = survey.needs_quads();
        if !needs_quads && !survey.has_discards {
            return;
        }
        let mut live = self.boolean(true);
        if needs_quads {
            let covered = self.active_lanes();
            self.effect(Op::SetExec { change: ExecChange::WholeQuads, is_initial: true }, &[covered]);
            live = self.lane_bit(covered);
        }
        self.helpers = Some(Helpers {
            survey,
            all_dead: self.add_block(),
            live: Cell::new(live),
            are_on: Cell::new(needs_quads),
            are_needed: Cell::new(needs_quads),
            some_have_left: Cell::new(false),
        });
    }

    /// `llvm.amdgcn.wqm` only keeps the helpers on until here.
    pub fn in_whole_quads(&self, call: Call) -> Result<Values> {
        self.helpers_for(call)?;
        self.parts(call.args[0])
    }

    fn helpers_for(&self, call: Call) -> Result<&Helpers> {
        self.helpers.as_ref().ok_or_else(|| self.error(format!("{call} is only for shaders and kernels")))
    }

    /// `llvm.amdgcn.strict.wqm` computes its argument in the whole wave, which takes in every quad.
    pub fn in_strict_quads(&self, call: Call) -> Result<Values> {
        self.helpers_for(call)?;
        self.wordwise(call.ty, call.args, |[word]| self.whole_wave(word))
    }

    /// Whether the lane is no helper.
    pub fn live(&self) -> Value {
        self.helpers.as_ref().map_or_else(|| self.boolean(true), |helpers| helpers.live.get())
    }

    /// The last argument of an edge to `target`, if that takes `live`.
    pub fn passed_live(&self, target: Block) -> Option<Value> {
        let helpers = self.helpers.as_ref()?;
        (target == self.exit || helpers.passes_live()).then(|| helpers.live.get())
    }

    /// Adds the parameter for `live`, after a block's others.
    pub fn receive_live(&self, block: Block) {
        let Some(helpers) = self.helpers.as_ref().filter(|helpers| helpers.passes_live()) else { return };
        let passed = self.param(block, Ty::Bool);
        if helpers.are_on.get() {
            helpers.live.set(passed);
        }
    }

    fn is_on_spine(&self, helpers: &Helpers) -> bool {
        helpers.survey.spine.contains(self.source_block) && !helpers.some_have_left.get()
    }

    fn set_exec(&self, change: ExecChange, mask: Value) {
        self.effect(Op::SetExec { change, is_initial: false }, &[mask]);
    }

    /// Goes on in a new block where `condition` holds, and elsewhere at `otherwise`.
    fn go_on_if(&self, condition: Value, otherwise: Block, args: &[Value]) {
        let next = self.add_block();
        self.branch(condition, (next, &[]), (otherwise, args));
        self.enter(next, self.scope_depth());
    }

    /// Ends the wave if no lane is live, and otherwise gives the mask of those that are.
    fn survivors(&self, helpers: &Helpers) -> Value {
        let mask = self.ballot(helpers.live.get());
        if helpers.survey.has_discards {
            self.go_on_if(self.cmp(IntPredicate::Ne, mask, 0), helpers.all_dead, &[]);
        }
        mask
    }

    /// Leaves the live lanes on, with their helpers if those are still needed.
    fn narrow_exec(&self, helpers: &Helpers) {
        let live = helpers.live.get();
        let is_as_at_entry = self.op(live) == Op::LaneBit && !helpers.survey.has_discards;
        let mask = if is_as_at_entry { self.arg(live, 0) } else { self.survivors(helpers) };
        helpers.are_on.set(helpers.are_needed.get());
        if helpers.are_on.get() {
            self.set_exec(ExecChange::WholeQuads, mask);
        } else {
            self.set_exec(ExecChange::Exactly, mask);
            helpers.live.set(self.boolean(true));
        }
    }

    /// Turns off helpers that are no longer needed, if this is a place where that can be done.
    pub fn release_helpers(&self) {
        if let Some(helpers) = &self.helpers
            && helpers.are_on.get()
            && !helpers.are_needed.get()
            && self.is_on_spine(helpers)
        {
            self.narrow_exec(helpers);
        }
    }

    /// Does away with the lanes in which the argument is false.
    pub fn discard(&self, discard: Discard, call: Call) -> Result<Values> {
        let keep = self.scalar(call.args[0])?;
        let helpers = self.helpers_for(call)?;
        let is_on_spine = self.is_on_spine(helpers);
        if is_on_spine || (discard == Discard::Demote && helpers.are_on.get()) {
            helpers.live.set(self.and(helpers.live.get(), keep));
        } else {
            self.go_on_if(keep, self.exit, &self.no_results());
            helpers.some_have_left.set(true);
        }
        if is_on_spine {
            self.narrow_exec(helpers);
        }
        Ok(Values::new())
    }

    /// An instruction of a shader that may have helper lanes.
    pub fn instruction_among_helpers(&self, inst: Source, helpers: &Helpers) -> Result<Values> {
        if self.is_seen_outside(inst) {
            self.release_helpers();
            if helpers.are_on.get() {
                return self.instruction_if(helpers.live.get(), inst);
            }
        }
        let parts = self.instruction(inst)?;
        if helpers.survey.last_need == Some(inst) && !helpers.survey.returns_whole_quads {
            helpers.are_needed.set(false);
        }
        Ok(parts)
    }

    /// Its result is undefined where `condition` fails.
    fn instruction_if(&self, condition: Value, inst: Source) -> Result<Values> {
        self.try_when(condition, &self.undefined(self.source[inst].ty), || self.instruction(inst))
    }

    /// Whether anything but the lane itself could tell that it has run `inst`.
    fn is_seen_outside(&self, inst: Source) -> bool {
        let writes_shared_memory =
            || self.source[self.source.args(inst)[0]].ty.addr_space() != Some(AddrSpace::PRIVATE);
        match self.source[inst].op {
            ir::Op::Store(_) | ir::Op::AtomicRmw(..) | ir::Op::CmpXchg(_) => writes_shared_memory(),
            ir::Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset) => writes_shared_memory(),
            ir::Op::Intrinsic(Intrinsic::Buffer(buffer)) => buffer.data_args() > 0,
            ir::Op::Intrinsic(Intrinsic::Image(image)) => image.data_args() > 0,
            ir::Op::Intrinsic(Intrinsic::AmdExport | Intrinsic::AmdExportPacked) | ir::Op::Call(..) => true,
            _ => false,
        }
    }

    fn has_epilog(&self) -> bool {
        self.function.signature.result.ty != ir::Type::Void
    }

    /// At the exit, after its other parameters. An epilog starts with just the live lanes. Where the helpers must
    /// stay on until the results are in place, this gives the dwords of exec as further results.
    pub fn finish_helpers(&self) -> Vec<(Phys, Value)> {
        let Some(helpers) = &self.helpers else { return Vec::new() };
        helpers.live.set(self.param(self.exit, Ty::Bool));
        if !helpers.are_on.get() && !helpers.some_have_left.get() {
            return Vec::new();
        }
        let mask = self.survivors(helpers);
        if helpers.survey.returns_whole_quads {
            let dwords = 0..self.target.mask_dwords() as u8;
            return dwords.map(|index| (Phys::EXEC.dword(index), self.extract(mask, index))).collect();
        }
        if self.has_epilog() {
            self.set_exec(ExecChange::Exactly, mask);
        }
        Vec::new()
    }

    /// The hardware waits for a last export from every wave of a pixel shader.
    pub fn end_dead_wave(&self) {
        let Some(helpers) = &self.helpers else { return };
        self.enter(helpers.all_dead, 0);
        self.set_exec(ExecChange::Exactly, self.number(self.mask_type(), 0));
        if self.stage() == Some(Stage::Pixel) {
            self.export_nothing();
        }
        self.end_program();
    }
}
