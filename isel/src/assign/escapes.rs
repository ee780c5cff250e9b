//! Sends every value that leaves a divergent loop through a `PerLane` inside it.
//!
//! Lanes leave in different iterations, so outside the loop even a uniform value differs between them. No later pass
//! looks through a `PerLane`, and so none can read a scalar of the last iteration in its place.

use super::Assigned;
use crate::legal::{Op, Ty};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::Value;
use gcnc_graph::Loop;

impl Assigned {
    pub(super) fn close_divergent_loops(&mut self) {
        let (loops, divergence, body) = (&self.cfg.loops, &self.divergence, &mut self.legal.body);
        if !loops.iter().any(|(id, _)| divergence.is_divergent_loop(id)) {
            return;
        }
        let homes = body.homes();
        let left =
            |value: Value, user| loops.left(homes[value], user).filter(|&id| divergence.is_divergent_loop(id)).last();
        let mut outermost = SecondaryMap::<Value, Option<Loop>>::new();
        for block in body.blocks.keys() {
            body.for_each_use(block, |value| {
                // Outer loops have the higher numbers.
                left(value, block).into_iter().for_each(|id| outermost[value] = outermost[value].max(Some(id)));
            });
        }
        let mut copies = SecondaryMap::<Value, Option<Value>>::new();
        for (value, id) in outermost.iter().filter_map(|(value, id)| Some((value, (*id)?))) {
            let copy = body.make(Op::PerLane, body[value].ty, &[value]);
            self.legal.known[copy] = self.legal.known[value];
            self.gathered_in.extend((body[value].ty == Ty::Bool).then_some((copy, loops[id].header)));
            copies[value] = Some(copy);
        }
        for block in body.blocks.keys() {
            body.map_uses(block, |value| copies[value].filter(|_| left(value, block).is_some()).unwrap_or(value));
            let data = &mut body.blocks[block];
            let new: Vec<Value> = data.params.iter().chain(&data.insts).filter_map(|&value| copies[value]).collect();
            data.insts.extend(new);
        }
        copies.values().flatten().for_each(|&copy| self.divergence.set_divergent(copy));
    }
}
