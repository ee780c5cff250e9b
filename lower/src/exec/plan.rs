//! Plans the wave's path through the blocks, after Moll and Hack's partial linearization.
//!
//! The wave always runs the earliest block for which any lanes are bound. The blocks that lanes may be waiting for
//! form a sorted chain: each block links to the first of those after it.

use cranelift_entity::SecondaryMap;
use gcnc_graph::{Dominators, Graph, Loop, Loops};
use gcnc_machine::{Block, BlockData, Condition, Flow, Function, Inst, Opcode, Unit};
use smallvec::SmallVec;

/// A region that costs more than this is skipped when no lane enters it.
const SKIP_COST: u32 = 12;
/// A block's cost is that of this many of its instructions. That bounds the time, and is far more than `SKIP_COST`.
const INSTS_COSTED: usize = 64;

/// What an instruction costs when it runs for no lanes.
fn cost_of_idling(inst: &Inst) -> u32 {
    match inst.op {
        Opcode::p_copy | Opcode::p_undef | Opcode::p_keep => 0,
        op if op.info().unit == Unit::Lds => 2,
        op if op.info().accesses_memory() => 16,
        _ => 1,
    }
}

/// How a block gets its exec mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    /// Every way in leaves exec right.
    #[default]
    Inherit,
    /// All the lanes of an earlier block come here.
    Restore(Block),
    /// The lanes of this divergent branch that are not in exec, which still holds its other side's.
    Else(Block),
    /// Lanes have gathered in a mask since the given block. With `adds_to_exec`, those that arrive with the wave
    /// stay in exec instead.
    Gather { since: Block, adds_to_exec: bool },
}

/// Where the wave goes when lanes take an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// With them.
    Direct,
    /// They wait, and the wave goes to this earlier block.
    Detour(Block),
    /// To the loop's header; but to the given block if no lane is left.
    Repeat { otherwise: Option<Block> },
    /// They wait, and the wave follows the branch's other edge.
    Parked,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub entry: Entry,
    /// Where to go instead of running the block and those it dominates, if exec is empty.
    pub skip: Option<Block>,
    /// One for each lane successor.
    pub routes: SmallVec<[Route; 2]>,
    /// Whether a later block needs this one's exec.
    pub saves_exec: bool,
}

/// What is known of a block from the blocks before it.
#[derive(Clone, Debug, Default)]
struct Inflow {
    /// The first later block for which lanes may be waiting.
    link: Option<Block>,
    /// An earlier block whose chain of links is known to lead here. It saves walking a long chain again.
    follows: Option<Block>,
    /// Lanes may be waiting for the block while the wave is elsewhere.
    awaited: bool,
    /// Some way in has exec holding lanes that are bound elsewhere.
    foreign_exec: bool,
    /// The block whose lanes exec holds on every way in, if there is one.
    lanes_of: Option<Block>,
    /// Some way in has no lane in exec.
    may_be_empty: bool,
    /// Whether a wave edge from an earlier block has been found.
    is_reached: bool,
}

struct Planner<'a> {
    function: &'a Function,
    graph: Graph<Block>,
    dominators: Dominators<Block>,
    loops: Loops<Block>,
    steps: SecondaryMap<Block, Step>,
    inflow: SecondaryMap<Block, Inflow>,
}

pub fn plan(function: &Function) -> SecondaryMap<Block, Step> {
    let graph = function.graph(Flow::Lane);
    let dominators = Dominators::new(&graph);
    let loops = Loops::new(&graph, &dominators);
    let mut planner =
        Planner { function, graph, dominators, loops, steps: SecondaryMap::new(), inflow: SecondaryMap::new() };
    planner.run();
    planner.steps
}

impl Planner<'_> {
    fn run(&mut self) {
        let costs = self.region_costs();
        let mut exits = self.divergent_exits();
        // The blocks so far that have an edge to a block still to come, with their furthest target.
        let mut open_edges: Vec<(Block, Block)> = Vec::new();
        for (block, data) in self.function.blocks.iter() {
            while open_edges.last().is_some_and(|&(_, target)| target <= block) {
                open_edges.pop();
            }
            self.enter(block, open_edges.last().map(|&(source, _)| source));
            self.guard(block, costs[block]);
            if data.heads_divergent_loop {
                self.enter_divergent_loop(block, &mut exits[self.loops.innermost(block).expect("it heads one")]);
            }
            self.leave(block, data);
            open_edges.extend(data.lane_successors.iter().max().map(|&target| (block, target)));
        }
    }

    /// From the second trip on, lanes may be waiting at any exit, and the header has only those that are left.
    fn enter_divergent_loop(&mut self, header: Block, exits: &mut [Block]) {
        exits.sort_unstable();
        for &exit in exits.iter().rev() {
            self.defer(header, Some(exit));
        }
        for &exit in exits.iter().skip(1) {
            self.inflow[exit].follows = Some(exits[0]);
        }
        self.inflow[header].lanes_of = Some(header);
    }

    /// The cost of each block with those that it dominates; the most where any of them needs lanes.
    fn region_costs(&self) -> SecondaryMap<Block, u32> {
        let mut costs = SecondaryMap::<Block, u32>::new();
        for (block, data) in self.function.blocks.iter().rev() {
            let must_skip = data.needs_lanes || self.loops.headed_by(block).is_some();
            let inst_costs = data.body.iter().take(INSTS_COSTED).map(cost_of_idling);
            costs[block] = if must_skip { u32::MAX } else { costs[block].saturating_add(inst_costs.sum()) };
            if let Some(parent) = self.loops.enclosing_dominator(&self.dominators, block) {
                costs[parent] = costs[parent].saturating_add(costs[block]);
            }
        }
        costs
    }

    fn divergent_exits(&self) -> SecondaryMap<Loop, Vec<Block>> {
        let mut exits = SecondaryMap::<Loop, Vec<Block>>::new();
        for (block, data) in self.function.blocks.iter() {
            for &target in &data.lane_successors {
                let divergent = |id: &Loop| self.function.blocks[self.loops[*id].header].heads_divergent_loop;
                for id in self.loops.left(block, target).filter(divergent) {
                    exits[id].push(target);
                }
            }
        }
        exits
    }

    /// Chooses how a block gets its exec. `bypass` is the last earlier block with an edge to a later one.
    fn enter(&mut self, block: Block, bypass: Option<Block>) {
        let inflow = self.inflow[block].clone();
        let dominator = self.loops.enclosing_dominator(&self.dominators, block).filter(|_| inflow.awaited);
        let Some(dominator) = dominator else {
            self.inflow[block].lanes_of.get_or_insert(block);
            return;
        };
        let entry = if bypass.is_none_or(|source| source < dominator) {
            Entry::Restore(dominator)
        } else if self.is_else(block, dominator, inflow.lanes_of) {
            Entry::Else(dominator)
        } else {
            Entry::Gather { since: dominator, adds_to_exec: !inflow.foreign_exec }
        };
        self.steps[dominator].saves_exec |= !matches!(entry, Entry::Gather { .. });
        self.steps[block].entry = entry;
        self.inflow[block] = if entry == Entry::Restore(dominator) {
            let Inflow { lanes_of, may_be_empty, .. } = self.inflow[dominator];
            Inflow { lanes_of, may_be_empty, ..inflow }
        } else {
            Inflow { lanes_of: Some(block), may_be_empty: true, ..inflow }
        };
    }

    /// Whether `block` is the second side of `fork`, and exec still holds exactly the lanes of the first.
    fn is_else(&self, block: Block, fork: Block, lanes_of: Option<Block>) -> bool {
        let data = &self.function.blocks[fork];
        let only_from_fork = |side: Block| self.graph.predecessors(side) == [fork];
        matches!(data.condition, Some(Condition::Lanes(_)))
            && only_from_fork(block)
            && lanes_of.is_some_and(|then| then != block && only_from_fork(then) && !self.inflow[then].awaited)
    }

    /// Has a costly block skipped when exec is empty.
    fn guard(&mut self, block: Block, cost: u32) {
        let Inflow { link, may_be_empty, lanes_of, .. } = self.inflow[block];
        // Exec can be empty only while the lanes are waiting somewhere.
        if link.is_none() || cost > SKIP_COST {
            self.inflow[block].may_be_empty = false;
        }
        if let Some(next) = link.filter(|_| may_be_empty && cost > SKIP_COST) {
            self.steps[block].skip = Some(next);
            self.arrive(next, lanes_of, true);
        }
    }

    /// Chooses the routes of a block's edges. At a divergent branch, the wave follows the one to the earlier block.
    fn leave(&mut self, block: Block, data: &BlockData) {
        if let (Some(Condition::Lanes(_)), &[a, b]) = (data.condition, &data.lane_successors[..]) {
            self.defer(block, Some(a.max(b)));
            let route = self.route(block, a.min(b), true);
            self.steps[block].routes = if a <= b { [route, Route::Parked] } else { [Route::Parked, route] }.into();
        } else {
            self.steps[block].routes = data.lane_successors.iter().map(|&to| self.route(block, to, false)).collect();
        }
    }

    /// With `narrowed`, only some of the block's lanes take the edge.
    fn route(&mut self, block: Block, target: Block, narrowed: bool) -> Route {
        let Inflow { link, may_be_empty, lanes_of, .. } = self.inflow[block];
        if target <= block {
            let can_run_out = (narrowed || may_be_empty) && self.function.blocks[target].heads_divergent_loop;
            let otherwise = link.filter(|_| can_run_out);
            if let Some(exit) = otherwise {
                self.arrive(exit, None, true);
            }
            return Route::Repeat { otherwise };
        }
        match link {
            Some(earlier) if earlier < target => {
                self.defer(earlier, Some(target));
                self.arrive(earlier, lanes_of, true);
                self.inflow[earlier].foreign_exec = true;
                Route::Detour(earlier)
            }
            _ => {
                self.defer(target, link);
                self.arrive(target, lanes_of.filter(|_| !narrowed), narrowed || may_be_empty);
                Route::Direct
            }
        }
    }

    /// Notes one way for the wave into a block, and what exec holds on it.
    fn arrive(&mut self, block: Block, lanes_of: Option<Block>, may_be_empty: bool) {
        let inflow = &mut self.inflow[block];
        let agrees = !inflow.is_reached || inflow.lanes_of == lanes_of;
        inflow.lanes_of = lanes_of.filter(|_| agrees);
        inflow.may_be_empty |= may_be_empty;
        inflow.is_reached = true;
    }

    /// Merges the chain that starts at `waiting` into the one after `block`.
    fn defer(&mut self, mut block: Block, mut waiting: Option<Block>) {
        let first = waiting.filter(|&first| first > block);
        let known = first.and_then(|first| self.inflow[first].follows.replace(block));
        let links = |from: Block, to| self.inflow[from].link == Some(to);
        // If the chain has been merged in from here or from a neighbour before, there is nothing new in it.
        if let Some(known) = known
            && (known == block || links(known, block) || links(block, known))
        {
            return;
        }
        while let Some(next) = waiting.filter(|&next| next != block) {
            self.inflow[next].awaited = true;
            match self.inflow[block].link {
                Some(link) if link <= next => block = link,
                link => {
                    self.inflow[block].link = Some(next);
                    (block, waiting) = (next, link);
                }
            }
        }
    }
}
