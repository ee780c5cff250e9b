//! Sends every value that leaves a divergent loop through a `PerLane` inside it.
//!
//! Lanes leave in different iterations, so outside the loop even a uniform value differs between them. No later pass
//! looks through a `PerLane`, and so none can read a scalar of the last iteration in its place.

use super::Assigned;
use crate::legal::{Op, Ty, Value};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::Block;
use gcnc_graph::Loop;

impl Assigned {
    pub(super) fn close_divergent_loops(&mut self) {
        let Self { legal, cfg, divergence, gathered_in, .. } = self;
        let body = &mut legal.body;
        let loops = &cfg.loops;
        if !loops.iter().any(|(id, _)| divergence.is_divergent_loop(id)) {
            return;
        }
        let homes = body.homes();
        // The outermost divergent loop that a value leaves on its way to a block.
        let loop_left = |value: Value, user: Block| {
            loops.left(homes[value], user).filter(|&id| divergence.is_divergent_loop(id)).last()
        };

        let mut outermost = SecondaryMap::<Value, Option<Loop>>::new();
        for block in body.blocks.keys() {
            body.for_each_use(block, |value| {
                if let Some(id) = loop_left(value, block) {
                    // Outer loops have the higher numbers.
                    outermost[value] = outermost[value].max(Some(id));
                }
            });
        }

        let mut copies = SecondaryMap::<Value, Option<Value>>::new();
        for (value, &id) in outermost.iter() {
            let Some(id) = id else { continue };
            let copy = body.make(Op::PerLane, body[value].ty, &[value]);
            body[copy].loc = body[value].loc;
            legal.known[copy] = legal.known[value];
            if body[value].ty == Ty::Bool {
                gathered_in.insert(copy, loops[id].header);
            }
            copies[value] = Some(copy);
        }

        for block in body.blocks.keys() {
            body.map_uses(block, |value| match copies[value] {
                Some(copy) if loop_left(value, block).is_some() => copy,
                _ => value,
            });
            let data = &mut body.blocks[block];
            let own_copies: Vec<Value> = data.values().filter_map(|value| copies[value]).collect();
            data.insts.extend(own_copies);
        }
        for &copy in copies.values().flatten() {
            divergence.set_divergent(copy);
        }
    }
}
