//! Moves what is the same on every trip of a loop to before it.

use super::{Frame, prepare};
use crate::context::Context;
use crate::memory::{Aliasing, Moment, Place, Writes};
use crate::nature;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{Body, Intrinsic, Module, Op, Scalar};
use gcnc_frontend::ssa::{Block, Nest, Value};
use gcnc_graph::Loop;

/// How many loops one instruction may leave. It keeps the pass linear in the deepest of nests.
const MOST_LEVELS: usize = 16;
/// The bytes of the dispatch packet, which are always there.
const PACKET_BYTES: u64 = 64;
/// The bytes of the hidden arguments that every code object version has.
const HIDDEN_BYTES: u64 = 56;

#[derive(Clone, Copy, Default)]
struct Summary {
    /// The position of the first block that may leave the loop.
    first_exit: Option<usize>,
    changes_float_mode: bool,
}

struct Hoister<'a> {
    module: &'a Module,
    nest: &'a Nest,
    aliasing: Aliasing<'a>,
    writes: Writes,
    summaries: SecondaryMap<Loop, Summary>,
    homes: SecondaryMap<Value, Block>,
}

pub fn hoist(body: &mut Body, context: &Context) -> bool {
    let Some(nest) = prepare(body, context) else { return false };
    let aliasing = Aliasing::new(body, context);
    let mut hoister = Hoister {
        module: context.module,
        nest: &nest,
        writes: Writes::new(body, &nest, &aliasing),
        aliasing,
        summaries: summarize(body, &nest),
        homes: body.homes(),
    };
    let mut has_changed = false;
    for &block in nest.order().iter().filter(|&&block| nest.loops.innermost(block).is_some()) {
        for inst in std::mem::take(&mut body.blocks[block].insts) {
            let further_out = |&at: &Block| hoister.preheader_for(body, inst, at);
            let home = std::iter::successors(Some(block), further_out).take(1 + MOST_LEVELS).last().unwrap_or(block);
            body.blocks[home].insts.push(inst);
            hoister.homes[inst] = home;
            has_changed |= home != block;
        }
    }
    has_changed
}

fn summarize(body: &Body, nest: &Nest) -> SecondaryMap<Loop, Summary> {
    let mut summaries = SecondaryMap::<Loop, Summary>::new();
    for &block in nest.order() {
        let Some(id) = nest.loops.innermost(block) else { continue };
        let data = &body.blocks[block];
        summaries[id].changes_float_mode |= data.insts.iter().any(|&inst| nature::changes_float_mode(body[inst].op));
        for left in data.terminator.targets().flat_map(|target| nest.loops.left(block, target)) {
            summaries[left].first_exit.get_or_insert(nest.position(block));
        }
    }
    // Inner loops come first.
    for (id, data) in nest.loops.iter() {
        if let Some(parent) = data.parent {
            summaries[parent].changes_float_mode |= summaries[id].changes_float_mode;
        }
    }
    summaries
}

impl Hoister<'_> {
    /// The preheader of the loop around `block`, if an instruction in `block` may move there.
    fn preheader_for(&self, body: &Body, inst: Value, block: Block) -> Option<Block> {
        let nest = self.nest;
        let frame = Frame::of(nest, nest.loops.innermost(block)?);
        if body.args(inst).iter().any(|&arg| nest.loops.contains(frame.id, self.homes[arg])) {
            return None;
        }
        let whole_loop = Moment::at(nest, frame.header, 0)..Moment::end_of(nest, frame.latch);
        let is_sure_to_run = || {
            let comes_first = self.summaries[frame.id].first_exit.is_none_or(|exit| nest.position(block) <= exit);
            comes_first && nest.dominators.dominates(block, frame.latch) && !self.writes.has_barrier(&whole_loop)
        };
        let may_move = match body[inst].op {
            Op::Load(_) => {
                (is_sure_to_run() || self.is_always_readable(body, inst))
                    && self.writes.may_cross(self.aliasing.touch(body, inst), whole_loop.clone())
            }
            op if nature::may_run_early(op) => !(self.summaries[frame.id].changes_float_mode && has_floats(body, inst)),
            op => nature::is_pure(op) && is_sure_to_run(),
        };
        may_move.then_some(frame.preheader)
    }

    /// Whether a load cannot fault, wherever it stands.
    fn is_always_readable(&self, body: &Body, load: Value) -> bool {
        let Some((base, offset)) = Place::of(body, body.args(load)[0]).fixed() else { return false };
        let (size, align) = match body[base].op {
            Op::Global(id) if self.module.globals[id].initializer.is_some() => {
                (self.module.types.size(self.module.globals[id].ty), self.module.globals[id].align.bytes())
            }
            Op::Alloca { size, align, .. } if body.unsigned(body.args(base)[0]) == Some(1) => {
                (size.into(), align.bytes())
            }
            Op::Intrinsic(Intrinsic::AmdDispatchPtr) => (PACKET_BYTES, 8),
            Op::Intrinsic(Intrinsic::AmdImplicitargPtr) => (HIDDEN_BYTES, 8),
            _ => return false,
        };
        let stated = body[load].op.access().unwrap_or_default().align.bytes();
        let fits = |offset: u64| offset + self.module.types.store_size(body[load].ty) <= size;
        u64::try_from(offset).is_ok_and(|offset| fits(offset) && stated <= align && offset.is_multiple_of(stated))
    }
}

fn has_floats(body: &Body, inst: Value) -> bool {
    let is_float = |&value: &Value| body[value].ty.element().is_some_and(Scalar::is_float);
    is_float(&inst) || body.args(inst).iter().any(is_float)
}
