//! Replaces a load by what a store or load before it has shown the memory to hold, and drops a store of just that.

use super::{Aliasing, Moment, Place, Touch, Writes};
use crate::context::Context;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{Body, Cast, Op, Type};
use gcnc_frontend::ssa::{Block, Nest, Value};
use gcnc_machine::MemEffect;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// How many accesses of one place are remembered. The latest may be on another side of a branch than the next one.
const MOST_REMEMBERED: usize = 4;

/// What some bytes held just after an access.
#[derive(Clone, Copy)]
struct Content {
    value: Value,
    block: Block,
    since: Moment,
}

struct Forwarder<'a> {
    nest: &'a Nest,
    writes: Writes,
    /// By place and size.
    contents: FxHashMap<(Place, u64), SmallVec<[Content; 2]>>,
}

pub fn forward_loads(body: &mut Body, context: &Context) -> bool {
    if context.uses_inactive_lanes || !body.insts().any(|inst| matches!(body[inst].op, Op::Load(_))) {
        return false;
    }
    let nest = Nest::new(body);
    let aliasing = Aliasing::new(body, context);
    let mut forwarder =
        Forwarder { nest: &nest, writes: Writes::new(body, &nest, &aliasing), contents: FxHashMap::default() };
    let mut replacements = SecondaryMap::<Value, Option<Value>>::new();
    let mut has_changed = false;
    for &block in nest.order() {
        let mut kept = Vec::with_capacity(body.blocks[block].insts.len());
        for (index, inst) in std::mem::take(&mut body.blocks[block].insts).into_iter().enumerate() {
            let touch = aliasing.touch(body, inst);
            let Some(bytes) = touch.bytes else {
                kept.push(inst);
                continue;
            };
            let key = (bytes.place, bytes.size);
            let is_load = matches!(body[inst].op, Op::Load(_));
            let mut value = if is_load { inst } else { body.args(inst)[1] };
            value = replacements[value].unwrap_or(value);
            let known = forwarder.content(key, touch, block, index);
            let is_redundant =
                known.is_some_and(|known| if is_load { body[known].ty == body[inst].ty } else { known == value });
            if is_redundant {
                replacements[inst] = known.filter(|_| is_load);
                has_changed = true;
                continue;
            }
            if let Some(known) = known.filter(|&known| is_load && have_same_bits(body[known].ty, body[inst].ty)) {
                body.redefine(inst, Op::Cast(Cast::Bitcast), &[known]);
                has_changed = true;
            }
            forwarder.remember(key, Content { value, block, since: Moment::at(&nest, block, index + 1) });
            kept.push(inst);
        }
        body.blocks[block].insts = kept;
    }
    body.replace_values(&mut replacements);
    has_changed
}

fn have_same_bits(a: Type, b: Type) -> bool {
    let is_data = |ty: Type| ty.addr_space().is_none() && ty.element().is_some_and(|it| it.bits().is_multiple_of(8));
    is_data(a) && is_data(b) && a.bits() == b.bits()
}

impl Forwarder<'_> {
    /// What the bytes hold just before the access at `index` of `block`.
    fn content(&self, key: (Place, u64), access: Touch, block: Block, index: usize) -> Option<Value> {
        let nest = self.nest;
        let earlier = self.contents.get(&key)?.iter().rfind(|earlier| nest.has_in_scope(block, earlier.block))?;
        let loop_entered = nest.loops.left(block, earlier.block).last();
        let until = loop_entered.map_or(Moment::at(nest, block, index), |id| Moment::end_of(nest, nest.last_of(id)));
        let effect = if let MemEffect::Write(region) = access.effect { MemEffect::Read(region) } else { access.effect };
        self.writes.may_cross(Touch { effect, ..access }, earlier.since..until).then_some(earlier.value)
    }

    fn remember(&mut self, key: (Place, u64), content: Content) {
        let contents = self.contents.entry(key).or_default();
        // A block that is out of scope here does not come back into it.
        contents
            .retain(|earlier| earlier.block != content.block && self.nest.has_in_scope(content.block, earlier.block));
        if contents.len() == MOST_REMEMBERED {
            contents.remove(0);
        }
        contents.push(content);
    }
}
