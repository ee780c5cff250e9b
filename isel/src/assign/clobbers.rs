//! Finds a kernel's loads of global memory that no write can come before, and that the scalar cache may so serve.
//!
//! A write comes before a load in two ways: on a path of the same work-item, or in another work-item that passes a
//! barrier, a fence or an atomic after the write, while this one passes such a place before the load.

use crate::legal::{Body, MemTraits, Op, Space};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Cfg};
use gcnc_graph::Loop;
use gcnc_machine::{MemEffect, MemObject, Region};

bitflags::bitflags! {
    /// What may have happened on the way to a place. The unnamed bits are the objects that may have changed.
    #[derive(Clone, Copy, Default)]
    struct History: u64 {
        const SYNCHRONIZED = 1 << 63;
    }
}

/// The objects that the kernel loads from. Each has a bit of a `History`.
struct Objects(Vec<MemObject>);

impl Objects {
    /// Those past this many are not told apart.
    const MOST: usize = 63;

    fn loaded_in(body: &Body) -> Self {
        let mut objects = vec![MemObject::Any];
        for inst in body.insts() {
            if let Some(object) = candidate(body[inst].op)
                && objects.len() < Self::MOST
                && !objects.contains(&object)
            {
                objects.push(object);
            }
        }
        Self(objects)
    }

    fn bit(&self, object: MemObject) -> History {
        let index = self.0.iter().position(|&known| known == object).unwrap_or(0);
        History::from_bits_retain(1 << index)
    }

    /// What an operation adds to the history.
    fn history_of(&self, op: Op) -> History {
        let effect = op.memory_effect();
        let mut history = History::empty();
        if matches!(effect, MemEffect::None | MemEffect::Read(_)) {
            return history;
        }
        for (index, &object) in self.0.iter().enumerate() {
            history.set(History::from_bits_retain(1 << index), effect.may_change(Region::global(object)));
        }
        history.set(History::SYNCHRONIZED, effect.synchronizes());
        history
    }
}

/// The object of a load that could be scalar if nothing had written it.
fn candidate(op: Op) -> Option<MemObject> {
    let Op::Load(mem) = op else { return None };
    let is_open = !mem.traits.intersects(MemTraits::EXACT | MemTraits::UNWRITTEN);
    (mem.space == Space::Global && is_open).then_some(mem.object)
}

pub fn mark_unwritten(body: &mut Body, cfg: &Cfg) {
    let objects = Objects::loaded_in(body);
    let in_loop = histories_of_loops(body, cfg, &objects);

    let mut loads = Vec::new();
    // What any work-item may have changed by the time that it synchronizes.
    let mut published = History::empty();
    let mut after = SecondaryMap::<Block, History>::with_capacity(body.blocks.len());
    for (block, data) in body.blocks.iter() {
        let mut history = cfg.loops.headed_by(block).map_or(History::empty(), |id| in_loop[id]);
        for &predecessor in cfg.graph.predecessors(block) {
            history |= after[predecessor];
        }
        for &inst in &data.insts {
            let own = objects.history_of(body[inst].op);
            history |= own;
            if own.contains(History::SYNCHRONIZED) {
                published |= history;
            }
            if let Some(object) = candidate(body[inst].op) {
                loads.push((inst, objects.bit(object), history));
            }
        }
        after[block] = history;
    }

    for (load, object, mut history) in loads {
        if history.contains(History::SYNCHRONIZED) {
            history |= published;
        }
        if let Op::Load(mem) = &mut body[load].op
            && !history.intersects(object)
        {
            mem.traits |= MemTraits::UNWRITTEN;
        }
    }
}

/// What one trip of each loop may add.
fn histories_of_loops(body: &Body, cfg: &Cfg, objects: &Objects) -> SecondaryMap<Loop, History> {
    let mut in_loop = SecondaryMap::<Loop, History>::new();
    for (block, data) in body.blocks.iter() {
        let Some(id) = cfg.loops.innermost(block) else { continue };
        for &inst in &data.insts {
            in_loop[id] |= objects.history_of(body[inst].op);
        }
    }
    // Inner loops come first.
    for (id, data) in cfg.loops.iter() {
        if let Some(parent) = data.parent {
            let inner = in_loop[id];
            in_loop[parent] |= inner;
        }
    }
    in_loop
}
