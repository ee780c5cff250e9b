//! Leads edges past the blocks that only jump on.

use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::Body;
use gcnc_frontend::ssa::{Block, Edge, Exit, Terminator, Value};
use smallvec::SmallVec;

/// A block that passes more stays, as each edge into it would need its own list of them.
const MOST_SHARED_ARGUMENTS: usize = 16;

/// The blocks must be in reverse postorder. Returns whether a branch has become a jump.
pub fn skip_empty_blocks(body: &mut Body) -> bool {
    let skipped = skippable(body);
    if !skipped.values().any(|&is_skipped| is_skipped) {
        return false;
    }
    let mut has_lost_branch = false;
    // Later blocks first, so that each chain is one step long by the time it is skipped.
    for block in body.blocks.keys().rev() {
        for index in 0..body.blocks[block].terminator.edges.len() {
            let edge = body.blocks[block].terminator.edges[index];
            if skipped[edge.target] {
                body.blocks[block].terminator.edges[index] = onward(body, edge);
            }
        }
        let terminator = &body.blocks[block].terminator;
        if let [first, rest @ ..] = &terminator.edges[..]
            && !rest.is_empty()
            && rest.iter().all(|edge| edge.target == first.target && body[edge.args] == body[first.args])
        {
            body.blocks[block].terminator = Terminator { loc: terminator.loc, ..Terminator::jump(*first) };
            has_lost_branch = true;
        }
    }
    body.remove_unreachable_blocks();
    has_lost_branch
}

fn skippable(body: &Body) -> SecondaryMap<Block, bool> {
    let mut skipped = SecondaryMap::new();
    let mut has_params = false;
    for (block, data) in body.blocks.iter().skip(1) {
        if data.insts.is_empty() && data.terminator.kind == Exit::Jump {
            skipped[block] = data.terminator.edges[0].args.len() <= MOST_SHARED_ARGUMENTS;
            has_params |= !data.params.is_empty();
        }
    }
    // Without its header, a loop would become one with the loop inside it, and lanes would meet on other trips.
    for (block, data) in body.blocks.iter() {
        for header in data.terminator.targets().filter(|&target| target <= block) {
            skipped[header] = false;
        }
    }
    if has_params {
        keep_those_with_used_params(body, &mut skipped);
    }
    skipped
}

/// A parameter may be used further on, and then needs its block.
fn keep_those_with_used_params(body: &Body, skipped: &mut SecondaryMap<Block, bool>) {
    let mut homes = SecondaryMap::<Value, Option<Block>>::new();
    for (block, data) in body.blocks.iter().filter(|&(block, _)| skipped[block]) {
        for &param in &data.params {
            homes[param] = Some(block);
        }
    }
    for block in body.blocks.keys() {
        body.for_each_use(block, |value| {
            if let Some(home) = homes[value].filter(|&home| home != block) {
                skipped[home] = false;
            }
        });
    }
}

/// The edge that takes `edge` and then the jump of its target.
fn onward(body: &mut Body, edge: Edge) -> Edge {
    let empty = &body.blocks[edge.target];
    let jump = empty.terminator.edges[0];
    let given = |arg: Value| empty.params.iter().position(|&param| param == arg).map_or(arg, |at| body[edge.args][at]);
    let args: SmallVec<[Value; 8]> = body[jump.args].iter().map(|&arg| given(arg)).collect();
    body.edge(jump.target, &args)
}
