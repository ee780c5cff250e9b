//! Starts loads before the branches that come before them.
//!
//! Where the lanes of a block all meet again in a later one, that block's loads run under the same exec, and may as well
//! start in the first. They are then under way together with those in between, and not after them.

use super::Scheduler;
use super::dag::{Dag, Kind, Node, Value};
use super::demand::Demand;
use super::effects::is_barrier;
use super::runs::find_runs;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_machine::{Block, Function, Inst, MemEffect, Opcode, Unit, VReg};
use rustc_hash::FxHashSet;

/// The most blocks that a load moves over at a time.
const LONGEST_DETOUR: usize = 16;
/// How far into its block a load is looked for, in nodes.
const REACH: usize = 256;
/// The most nodes that go with one load.
const LONGEST_CHAIN: usize = 12;

/// What lies between the place that loads move to and the block that they come from.
struct Detour {
    fork: Block,
    /// In the fork's body.
    position: usize,
    writes: Vec<MemEffect>,
    /// The registers that are written on the way, or loaded by the fork and so not there yet.
    late: FxHashSet<VReg>,
}

/// The blocks that lanes come to a block from.
#[derive(Clone, Copy)]
struct Sources {
    first: Block,
    count: u32,
}

fn sources(function: &Function) -> SecondaryMap<Block, Option<Sources>> {
    let mut sources = SecondaryMap::<Block, Option<Sources>>::new();
    for (block, data) in function.blocks.iter() {
        for &to in &data.lane_successors {
            sources[to].get_or_insert(Sources { first: block, count: 0 }).count += 1;
        }
    }
    sources
}

/// The nearest earlier block whose lanes all come to `join` without going round a loop, and are all that come there.
fn fork_of(function: &Function, join: Block, sources: &SecondaryMap<Block, Option<Sources>>) -> Option<Block> {
    let mut earliest = sources[join]?.first;
    for block in (0..join.index()).rev().map(Block::new).take(LONGEST_DETOUR) {
        let data = &function.blocks[block];
        let is_on_lane_path = block.index() == 0 || sources[block].is_some();
        let ends_lanes = is_on_lane_path && data.lane_successors.is_empty();
        let strays = data.lane_successors.iter().any(|&to| to <= block || to > join);
        // Two blocks in a row are apart only because the second has another exec, such as that of whole-wave mode.
        let changes_mode = matches!(data.lane_successors[..], [to] if sources[to].is_some_and(|it| it.count == 1));
        if ends_lanes || strays || changes_mode || data.loop_depth != function.blocks[join].loop_depth {
            return None;
        }
        if block == earliest {
            return Some(block);
        }
        earliest = earliest.min(sources[block].map_or(earliest, |it| it.first));
    }
    None
}

impl Detour {
    fn new(function: &Function, fork: Block, join: Block) -> Option<Self> {
        // The end of the fork's body may leave a flag for its branch.
        let mut runs = Vec::new();
        find_runs(&function.blocks[fork], &function.registers, &mut runs);
        let body = &function.blocks[fork].body;
        let position = runs.last().filter(|run| run.is_pinned).map_or(body.len(), |run| run.insts.range().start);
        let registers = &function.registers;
        let loads = body[..position].iter().filter(|inst| inst.op.info().unit == Unit::Vmem);
        let late = loads.flat_map(|inst| registers.all_parts(inst.defs())).collect();

        let mut detour = Self { fork, position, writes: Vec::new(), late };
        let between = || (fork.index() + 1..join.index()).map(|index| &function.blocks[Block::new(index)]);
        for inst in body[position..].iter().chain(between().flat_map(|data| &data.body)) {
            if is_barrier(inst) && inst.op != Opcode::p_rare {
                return None;
            }
            detour.late.extend(registers.all_parts(inst.defs()));
            match inst.memory_effect() {
                MemEffect::None | MemEffect::Read(_) => {}
                effect if detour.writes.contains(&effect) => {}
                effect => detour.writes.push(effect),
            }
        }
        let steering = between().chain([&function.blocks[fork], &function.blocks[join]]);
        let masks = steering.flat_map(|data| data.prologue.iter().chain(&data.epilogue));
        detour.late.extend(masks.flat_map(|inst| registers.all_parts(inst.defs())));
        Some(detour)
    }
}

/// The nodes of a block that are to leave it.
struct Choice<'a> {
    dag: &'a Dag,
    body: &'a [Inst],
    detour: &'a Detour,
    is_chosen: Vec<bool>,
}

impl Choice<'_> {
    /// The load, and all that it needs and that has not been chosen yet, if they can go.
    fn chain_of(&self, load: Node) -> Option<Vec<Node>> {
        let dag = self.dag;
        let mut chain = vec![load];
        let mut next = 0;
        while let Some(&node) = chain.get(next) {
            next += 1;
            let is_from_before = |value: Value| {
                dag.values[value].producer.is_some() || !self.detour.late.contains(&dag.values[value].vreg)
            };
            let is_steady = |value: Value| dag.values[value].is_steady;
            let can_cross = |inst: &Inst| self.detour.writes.iter().all(|&write| inst.memory_effect().may_cross(write));
            let insts = &self.body[dag.nodes[node].insts.range()];
            let values_allow =
                dag.inputs(node).all(is_from_before) && dag.inputs(node).chain(dag.introduced(node)).all(is_steady);
            if !values_allow || !insts.iter().all(can_cross) || chain.len() > LONGEST_CHAIN {
                return None;
            }
            for edge in dag.predecessors(node) {
                let data = &dag.nodes[edge.from];
                let is_arithmetic = |inst: &Inst| !inst.op.info().accesses_memory();
                let is_plain = matches!(data.kind, Kind::Alu | Kind::Free)
                    && self.body[data.insts.range()].iter().all(is_arithmetic);
                if !is_plain {
                    return None;
                }
                if !self.is_chosen[edge.from.index()] && !chain.contains(&edge.from) {
                    chain.push(edge.from);
                }
            }
        }
        Some(chain)
    }

    /// The results of a chain that something outside it reads.
    fn held_by(&self, chain: &[Node]) -> Demand {
        let dag = self.dag;
        let mut held = Demand::ZERO;
        for value in chain.iter().flat_map(|&node| dag.introduced(node)).map(|value| &dag.values[value]) {
            // What has moved here from a later block has no reader here, and is not known to outlive it.
            let is_read_outside = value.last_read.is_none()
                || dag.reads_from(value.last_read).any(|(_, reader)| !chain.contains(&reader));
            if value.producer.is_some() && (value.outlives || is_read_outside) {
                held += value.size;
            }
        }
        held
    }
}

impl Scheduler<'_> {
    /// Goes backwards, so that a load can pass several branches. `peaks` has each block's demand, which may grow up to
    /// `limit`. Returns whether any load has moved.
    pub(super) fn start_loads_early(&mut self, mut peaks: SecondaryMap<Block, Demand>, limit: Demand) -> bool {
        let sources = sources(self.function);
        let mut has_moved = false;
        for join in self.function.blocks.keys().rev() {
            let is_load = |inst: &Inst| inst.op.info().unit == Unit::Vmem && inst.def_count() > 0;
            if self.function.blocks[join].body.iter().take(REACH).any(is_load)
                && let Some(fork) = fork_of(self.function, join, &sources)
                && let Some(detour) = Detour::new(self.function, fork, join)
            {
                let way = || (fork.index()..=join.index()).map(Block::new);
                let most = way().fold(Demand::ZERO, |most, block| most.max(peaks[block]));
                let held = self.move_loads(join, &detour, (limit - most).max(Demand::ZERO));
                for block in way() {
                    peaks[block] += held;
                }
                has_moved |= held != Demand::ZERO;
            }
        }
        has_moved
    }

    /// Returns the registers that they hold on the way.
    fn move_loads(&mut self, join: Block, detour: &Detour, room: Demand) -> Demand {
        self.builder.build(self.function, join, &self.ends, &mut self.dag);
        let dag = &self.dag;
        let body = &self.function.blocks[join].body;
        let mut choice = Choice { dag, body, detour, is_chosen: vec![false; dag.nodes.len()] };
        let mut held = Demand::ZERO;
        for (load, data) in dag.nodes.iter().take(REACH) {
            let is_plain = |inst: &Inst| matches!(inst.memory_effect(), MemEffect::None | MemEffect::Read(_));
            if data.kind == Kind::Load(Unit::Vmem)
                && body[data.insts.range()].iter().all(is_plain)
                && let Some(chain) = choice.chain_of(load)
            {
                let more = choice.held_by(&chain);
                if !(held + more).fits(room) {
                    break;
                }
                held += more;
                for node in chain {
                    choice.is_chosen[node.index()] = true;
                }
            }
        }

        let mut leaves = dag.nodes.iter().flat_map(|(node, data)| data.insts.range().map(move |_| node));
        let is_chosen = choice.is_chosen;
        let body = &mut self.function.blocks[join].body;
        let moved: Vec<Inst> =
            body.extract_if(.., |_| leaves.next().is_some_and(|node| is_chosen[node.index()])).collect();
        self.function.blocks[detour.fork].body.splice(detour.position..detour.position, moved);
        held
    }
}
