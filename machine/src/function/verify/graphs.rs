//! Checks the lane graph and the wave graph.

use crate::{Block, BlockData, Flow, Function, Inst, OpFlags, Operand};
use cranelift_entity::EntityRef;
use gcnc_graph::{Dominators, Graph};

/// A graph in which the only edges that go back in the layout are those of loops, to their headers.
pub struct OrderedGraph {
    pub edges: Graph<Block>,
    pub dominators: Dominators<Block>,
}

pub struct Graphs {
    pub lane: OrderedGraph,
    /// None before exec lowering, and where there is only one block.
    pub wave: Option<OrderedGraph>,
}

impl Graphs {
    pub fn checked(function: &Function) -> Result<Self, String> {
        if function.blocks.is_empty() {
            return Err("the function has no block".into());
        }
        let is_lowered = function.has_wave_graph();
        for (block, data) in function.blocks.iter() {
            check_exit(function, data, is_lowered).map_err(|fault| format!("{block}: {fault}"))?;
        }
        let lane = OrderedGraph::checked(function, Flow::Lane)?;
        let wave = is_lowered.then(|| OrderedGraph::checked(function, Flow::Wave)).transpose()?;
        for (block, data) in function.blocks.iter() {
            if !wave.as_ref().unwrap_or(&lane).dominators.is_reachable(block) {
                return Err(format!("{block} cannot be reached"));
            }
            if !data.lane_successors.is_empty() && !lane.dominators.is_reachable(block) {
                return Err(format!("lanes leave {block}, but none enters it"));
            }
        }
        Ok(Self { lane, wave })
    }
}

impl OrderedGraph {
    fn checked(function: &Function, flow: Flow) -> Result<Self, String> {
        let edges = function.graph(flow);
        let dominators = Dominators::new(&edges);
        if let Some(from) = edges.predecessors(Block::new(0)).first() {
            return Err(format!("{from} has a {flow} edge to the entry"));
        }
        for from in function.blocks.keys() {
            if let Some(to) = edges.successors(from).iter().find(|&&to| to <= from && !dominators.dominates(to, from)) {
                return Err(format!("the {flow} edge from {from} goes back to {to}, which does not dominate it"));
            }
        }
        Ok(Self { edges, dominators })
    }
}

/// Checks that a block's successors, its condition and its branches agree.
fn check_exit(function: &Function, data: &BlockData, is_lowered: bool) -> Result<(), &'static str> {
    if !data.lane_successors.iter().chain(&data.wave_successors).all(|&to| function.blocks.is_valid(to)) {
        return Err("a successor does not exist");
    }
    if data.lane_successors.len() > 2 {
        return Err("there are more than two lane successors");
    }
    if data.condition.is_some() != (!is_lowered && data.lane_successors.len() == 2) {
        return Err("a condition belongs with two lane successors, until exec lowering");
    }

    let is_branch = |inst: &&Inst| inst.op.info().is(OpFlags::BRANCH);
    let branch_count = data.epilogue.iter().rev().take_while(is_branch).count();
    if data.insts().filter(is_branch).count() != branch_count {
        return Err("a branch is not at the end of the epilogue");
    }
    let branches = &data.epilogue[data.epilogue.len() - branch_count..];
    let targets: Vec<Operand> = branches.iter().flat_map(Inst::uses).copied().collect();
    let successors: Vec<Operand> = data.wave_successors.iter().copied().map(Operand::Block).collect();
    if !targets.iter().all(|it| successors.contains(it)) || !successors.iter().all(|it| targets.contains(it)) {
        return Err("the wave successors are not the targets of the branches");
    }
    if branches.last().is_some_and(|last| !last.op.info().is(OpFlags::NO_FALLTHROUGH)) {
        return Err("the last branch is conditional");
    }
    if is_lowered && !data.lane_successors.is_empty() && branches.is_empty() {
        return Err("lanes go on where the wave does not");
    }
    Ok(())
}
