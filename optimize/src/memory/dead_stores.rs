//! Drops a store that a later one in its block overwrites before anything can have seen it.

use super::{Aliasing, Touch};
use crate::context::Context;
use gcnc_frontend::ir::{Body, Op};
use gcnc_frontend::ssa::Value;
use gcnc_machine::MemEffect;
use std::collections::VecDeque;

/// How many later stores are kept in mind.
const MOST_PENDING: usize = 32;

pub fn remove_dead_stores(body: &mut Body, context: &Context) -> bool {
    let is_store = |body: &Body, inst: Value| matches!(body[inst].op, Op::Store(_));
    if body.blocks.values().all(|block| block.insts.iter().filter(|&&inst| is_store(body, inst)).nth(1).is_none()) {
        return false;
    }
    let aliasing = Aliasing::new(body, context);
    let mut has_changed = false;
    for block in body.blocks.keys() {
        let mut insts = std::mem::take(&mut body.blocks[block].insts);
        // The stores further on, with nothing between here and them that may read their bytes.
        let mut later: VecDeque<Touch> = VecDeque::new();
        insts.reverse();
        insts.retain(|&inst| {
            let touch = aliasing.touch(body, inst);
            match touch.bytes.filter(|_| is_store(body, inst)) {
                Some(own) if later.iter().filter_map(|store| store.bytes).any(|bytes| bytes.covers(own)) => {
                    has_changed = true;
                    return false;
                }
                Some(_) => {
                    later.truncate(MOST_PENDING - 1);
                    later.push_front(touch);
                }
                None if touch.effect == MemEffect::None => {}
                None => later.retain(|store| store.may_cross(touch)),
            }
            true
        });
        insts.reverse();
        body.blocks[block].insts = insts;
    }
    has_changed
}
