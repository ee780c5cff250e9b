//! Turns a loop that tests at its top into a test before it and a loop that tests at its bottom.
//!
//! Each trip then takes one branch, and the body is sure to run once the loop is entered, so its loads can be hoisted.

use super::{Frame, prepare};
use crate::context::Context;
use crate::copier::Copier;
use crate::nature;
use gcnc_frontend::ir::Body;
use gcnc_frontend::ssa::Nest;

/// The most that a header may cost, as it is copied.
const LARGEST_HEADER: usize = 32;

pub fn rotate_loops(body: &mut Body, context: &Context) -> bool {
    let Some(nest) = prepare(body, context) else { return false };
    let frames = nest.loops.iter().map(|(id, _)| Frame::of(&nest, id));
    let rotated: Vec<(Frame, usize)> =
        frames.filter_map(|frame| Some((frame, exit_at_top(body, &nest, frame)?))).collect();
    let mut copier = Copier::default();
    for (frame, exit) in rotated {
        let guard = copier.copy(body, &[frame.header]).first;
        body.blocks[frame.preheader].terminator.edges[0].target = guard;
        let new_header = body.blocks[frame.header].terminator.edges[1 - exit].target;
        body.blocks[new_header].unrolling = std::mem::take(&mut body.blocks[frame.header].unrolling);
    }
    copier.finish(body)
}

/// The index of the header's edge out of the loop, if the loop is to be rotated.
fn exit_at_top(body: &Body, nest: &Nest, frame: Frame) -> Option<usize> {
    let header = &body.blocks[frame.header];
    let is_copyable = nature::block_cost(body, frame.header) <= LARGEST_HEADER
        && !header.insts.iter().any(|&inst| nature::is_convergent(body[inst].op));
    // A latch that only jumps back adds nothing to a header that tests at its end.
    let only_jumps_back = nest.blocks_of(frame.id).len() == 2 && body.blocks[frame.latch].insts.is_empty();
    let tests_at_bottom = only_jumps_back || frame.exit_index(body, nest, frame.latch).is_some();
    frame.exit_index(body, nest, frame.header).filter(|_| is_copyable && !tests_at_bottom)
}
