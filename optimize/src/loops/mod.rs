//! The passes on loops. They work on the canonical form, in which a loop has a preheader and one latch.

mod counter;
mod hoist;
mod remainder;
mod rotate;
mod unroll;

pub use hoist::hoist;
pub use rotate::rotate_loops;
pub use unroll::unroll;

use crate::context::Context;
use gcnc_frontend::ir::Body;
use gcnc_frontend::passes::lower_switches;
use gcnc_frontend::ssa::{Block, Edge, Nest};
use gcnc_graph::Loop;

/// Makes the body canonical. None if it has no loop, or must keep its shape.
fn prepare(body: &mut Body, context: &Context) -> Option<Nest> {
    let goes_back = body.blocks.iter().any(|(block, data)| data.terminator.targets().any(|target| target <= block));
    if !goes_back || context.uses_inactive_lanes {
        return None;
    }
    lower_switches(body);
    Some(Nest::of(body.canonicalize())).filter(Nest::has_loops)
}

/// The blocks that make a loop one.
#[derive(Clone, Copy)]
struct Frame {
    id: Loop,
    preheader: Block,
    header: Block,
    latch: Block,
}

impl Frame {
    fn of(nest: &Nest, id: Loop) -> Self {
        let header = nest.loops[id].header;
        Self { id, preheader: nest.graph.predecessors(header)[0], header, latch: nest.last_of(id) }
    }

    fn entry_edge(self, body: &Body) -> Edge {
        body.blocks[self.preheader].terminator.edges[0]
    }

    /// Which of the latch's edges goes back.
    fn back_index(self, body: &Body) -> usize {
        usize::from(body.blocks[self.latch].terminator.edges[0].target != self.header)
    }

    fn back_edge(self, body: &Body) -> Edge {
        body.blocks[self.latch].terminator.edges[self.back_index(body)]
    }

    /// Which of a block's edges leaves the loop, if one does.
    fn exit_index(self, body: &Body, nest: &Nest, block: Block) -> Option<usize> {
        body.blocks[block].terminator.targets().position(|target| !nest.loops.contains(self.id, target))
    }
}
