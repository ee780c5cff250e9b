//! Finds the dependences within one block's body.

use super::body_ends::BodyEnds;
use super::dag::{Dag, Edge, Kind, Node, NodeData, ReadData, Span, Value, ValueData};
use super::demand::Demand;
use super::effects::{Footprint, is_barrier};
use super::runs::{Run, find_runs};
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use gcnc_machine::{Block, Function, Inst, MemEffect, Memories, Opcode, Operand, Unit, VReg};

/// A load is compared with this many stores before it, and stays behind the rest.
const STORES_PASSED: usize = 16;
/// An instruction that would like to overwrite a value waits for this many of its last readers, to save a copy.
const RECENT_READERS: usize = 8;

/// Those of one memory so far.
#[derive(Default)]
struct Accesses {
    stores: Vec<(Node, Footprint)>,
    loads_since: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Register {
    /// What it holds, if `build` is the present one.
    value: PackedOption<Value>,
    build: u32,
    /// The count stops at its maximum.
    definitions: u8,
    /// The register that this one is copied into, if that has several definitions: it carries a value into a join.
    carrier: PackedOption<VReg>,
    /// For such a carrier, the register that its value is copied out to.
    parameter: PackedOption<VReg>,
}

pub struct Builder {
    registers: Vec<Register>,
    /// Counts the calls of `build`, so that `registers` need not be cleared for each.
    build: u32,
    runs: Vec<Run>,
    /// For each of the `Memories`.
    accesses: [Accesses; 3],
    /// For each node, where the newest edge from it is.
    newest_edge: Vec<u32>,
}

impl Builder {
    pub fn new(function: &Function) -> Self {
        let mut registers = vec![Register::default(); function.registers.vregs.len()];
        let mut copies = Vec::new();
        for inst in function.blocks.values().flat_map(|block| &block.body) {
            for vreg in function.registers.all_parts(inst.defs()) {
                let definitions = &mut registers[vreg.index()].definitions;
                *definitions = definitions.saturating_add(1);
            }
            if let Some((to, Operand::Virt(from))) = inst.as_copy() {
                copies.push((to, from));
            }
        }
        for (to, from) in copies {
            if registers[to.index()].definitions > 1 {
                registers[from.index()].carrier = to.into();
            } else if registers[from.index()].definitions > 1 {
                registers[from.index()].parameter = to.into();
            }
        }
        Self { registers, build: 0, runs: Vec::new(), accesses: Default::default(), newest_edge: Vec::new() }
    }

    pub fn build(&mut self, function: &Function, block: Block, ends: &BodyEnds, dag: &mut Dag) {
        let data = &function.blocks[block];
        self.build += 1;
        self.newest_edge.clear();
        self.forget_accesses();
        dag.clear();
        let mut runs = std::mem::take(&mut self.runs);
        find_runs(data, &function.registers, &mut runs);
        let mut last_barrier = None;
        for &run in &runs {
            let node = self.add_node(function, &data.body, run, last_barrier, dag);
            if dag.nodes[node].kind == Kind::Barrier {
                self.forget_accesses();
                last_barrier = Some(node);
            }
        }
        self.runs = runs;
        self.count_registers(block, ends, dag);
    }

    #[inline]
    fn add_node(
        &mut self,
        function: &Function,
        body: &[Inst],
        run: Run,
        last_barrier: Option<Node>,
        dag: &mut Dag,
    ) -> Node {
        let node = dag.nodes.next_key();
        let first_edge = dag.edges.len();
        let first_read = dag.reads.len();
        let first_value = dag.values.len();
        self.newest_edge.push(u32::MAX);
        let mut site = Site { builder: self, function, body, dag, node, first_edge };
        let (kind, latency) = site.add_run(run);
        if kind == Kind::Barrier {
            for earlier in last_barrier.map_or(0, Node::index)..node.index() {
                site.depend(Node::new(earlier), 0);
            }
        } else if let Some(barrier) = last_barrier {
            site.depend(barrier, 0);
        }
        dag.nodes.push(NodeData {
            insts: run.insts,
            kind,
            latency,
            results: Demand::ZERO,
            edges: Span::from(first_edge..dag.edges.len()),
            reads: Span::from(first_read..dag.reads.len()),
            values: Span::from(first_value..dag.values.len()),
        })
    }

    /// Works out what is live where the body begins, and what each node adds to that.
    fn count_registers(&self, block: Block, ends: &BodyEnds, dag: &mut Dag) {
        dag.at_entry = ends.demand(block);
        dag.at_exit = dag.at_entry;
        for value in ends.outliving(block).filter_map(|vreg| self.value_in(vreg)) {
            let value = &mut dag.values[value];
            value.outlives = true;
            value.readers += 1;
            dag.at_entry -= value.size;
        }
        for value in dag.values.values().filter(|value| value.readers > 0) {
            match value.producer.expand() {
                Some(node) => dag.nodes[node].results += value.size,
                None => dag.at_entry += value.size,
            }
        }
    }

    fn forget_accesses(&mut self) {
        for accesses in &mut self.accesses {
            accesses.stores.clear();
            accesses.loads_since.clear();
        }
    }

    #[inline]
    fn value_in(&self, vreg: VReg) -> Option<Value> {
        let register = &self.registers[vreg.index()];
        register.value.expand().filter(|_| register.build == self.build)
    }
}

/// The node that is being added.
struct Site<'a> {
    builder: &'a mut Builder,
    function: &'a Function,
    body: &'a [Inst],
    dag: &'a mut Dag,
    node: Node,
    first_edge: usize,
}

impl Site<'_> {
    /// Returns its kind and its latency.
    fn add_run(&mut self, run: Run) -> (Kind, u16) {
        let registers = &self.function.registers;
        let mut kind = if run.is_pinned { Kind::Barrier } else { Kind::Free };
        let mut cycles = 0;
        for index in run.insts.range() {
            let inst = &self.body[index];
            let overwrites_last = inst.is_tied() || inst.op.info().unit == Unit::Matrix;
            for (position, operand) in inst.uses().iter().enumerate() {
                for &vreg in registers.parts(operand) {
                    self.read(vreg, inst, overwrites_last && position + 1 == inst.uses().len());
                }
            }
            let effect = inst.memory_effect();
            let own = self.kind_of(inst, effect);
            if own != Kind::Barrier {
                self.order_access(effect, inst);
            }
            for vreg in registers.all_parts(inst.defs()) {
                self.write(vreg, index as u32);
            }
            if rank(own) > rank(kind) {
                kind = own;
            }
            cycles = cycles.max(self.function.subtarget.latency(inst.op));
        }
        (kind, cycles)
    }

    fn kind_of(&self, inst: &Inst, effect: MemEffect) -> Kind {
        let registers = &self.function.registers;
        match (effect, inst.op.info().unit) {
            _ if is_barrier(inst) => Kind::Barrier,
            (MemEffect::Fence, _) => Kind::Fence,
            (_, Unit::Matrix) => Kind::Matrix,
            (_, unit @ (Unit::Smem | Unit::Lds | Unit::Vmem)) if inst.def_count() > 0 => Kind::Load(unit),
            _ => match inst.as_copy() {
                Some((to, _)) if self.builder.registers[to.index()].definitions > 1 => Kind::Handover,
                Some((to, Operand::Virt(from))) if registers.class(to) == registers.class(from) => Kind::Free,
                _ if inst.op == Opcode::p_undef => Kind::Handover,
                _ => Kind::Alu,
            },
        }
    }

    /// Adds an edge to this node, or lengthens the one that there is.
    #[inline]
    fn depend(&mut self, from: Node, latency: u16) {
        if from == self.node {
            return;
        }
        let newest = &mut self.builder.newest_edge[from.index()];
        match self.dag.edges.get_mut(*newest as usize) {
            Some(edge) if *newest as usize >= self.first_edge => edge.latency = edge.latency.max(latency),
            _ => {
                *newest = self.dag.edges.len() as u32;
                self.dag.edges.push(Edge { from, latency });
            }
        }
    }

    fn new_value(&mut self, vreg: VReg, producer: Option<Node>, inst: u32) -> Value {
        let size = Demand::of(self.function.registers.class(vreg));
        let is_fixed = self.function.registers.vregs[vreg].fixed.is_some();
        let data = ValueData {
            vreg,
            size,
            is_fixed,
            is_steady: !is_fixed && self.builder.registers[vreg.index()].definitions == 1,
            producer: producer.into(),
            last_read: None.into(),
            readers: 0,
            outlives: false,
            inst,
        };
        let value = self.dag.values.push(data);
        let register = &mut self.builder.registers[vreg.index()];
        register.value = value.into();
        register.build = self.builder.build;
        value
    }

    #[inline]
    fn read(&mut self, vreg: VReg, inst: &Inst, is_overwritten: bool) {
        let value = self.builder.value_in(vreg).unwrap_or_else(|| self.new_value(vreg, None, 0));
        let data = &self.dag.values[value];
        let previous = data.last_read;
        if data.producer.expand() == Some(self.node) {
            return;
        }
        if let Some(producer) = data.producer.expand() {
            let from = &self.body[data.inst as usize];
            let is_scalar = data.size.scalar > 0;
            let cycles = match self.dag.nodes[producer].kind {
                Kind::Free | Kind::Handover => 0,
                _ => self.function.subtarget.cycles_between(from.op, inst, is_scalar, is_overwritten),
            };
            self.depend(producer, cycles);
        }
        // Going before another reader would take a copy.
        if is_overwritten {
            self.follow_readers(value, RECENT_READERS);
        }
        if previous.expand().is_none_or(|read| self.dag.reads[read].node != self.node) {
            let read = self.dag.reads.push(ReadData { value, node: self.node, previous });
            let data = &mut self.dag.values[value];
            data.last_read = read.into();
            data.readers += 1;
        }
    }

    #[inline]
    fn write(&mut self, vreg: VReg, inst: u32) {
        if let Some(old) = self.builder.value_in(vreg) {
            self.follow_readers(old, usize::MAX);
            if let Some(producer) = self.dag.values[old].producer.expand() {
                self.depend(producer, 0);
            }
        }
        // A loop's next value shares a register with this turn's only if it is made after that is last read.
        if let Some(carrier) = self.builder.registers[vreg.index()].carrier.expand() {
            let parameter = self.builder.registers[carrier.index()].parameter.expand();
            for vreg in parameter.into_iter().chain([carrier]) {
                if let Some(old) = self.builder.value_in(vreg) {
                    self.follow_readers(old, RECENT_READERS);
                }
            }
        }
        self.new_value(vreg, Some(self.node), inst);
    }

    /// Makes this node wait for a value's last readers.
    fn follow_readers(&mut self, value: Value, most: usize) {
        let mut next = self.dag.values[value].last_read;
        for _ in 0..most {
            let Some(read) = next.expand() else { break };
            let ReadData { node, previous, .. } = self.dag.reads[read];
            self.depend(node, 0);
            next = previous;
        }
    }

    /// A fence usually waits for the accesses before it.
    fn drain_time(&self, access: Node, effect: MemEffect) -> u16 {
        self.dag.nodes.get(access).filter(|_| effect == MemEffect::Fence).map_or(0, |access| access.latency)
    }

    /// Stores stay in order, and behind the loads before them. A load passes the stores that miss its bytes.
    #[inline]
    fn order_access(&mut self, effect: MemEffect, inst: &Inst) {
        let memories = match effect {
            MemEffect::None => return,
            MemEffect::Read(region) | MemEffect::Write(region) => region.memories,
            MemEffect::Ordered(_) | MemEffect::Fence | MemEffect::Unknown => Memories::all(),
        };
        let writes = !matches!(effect, MemEffect::Read(_));
        let name = |vreg| self.builder.value_in(vreg).expect("the address has been read").as_u32();
        let footprint = Footprint::of(inst, effect, &self.function.registers, name);
        for memory in memories {
            let index = memory.bits().trailing_zeros() as usize;
            let mut accesses = std::mem::take(&mut self.builder.accesses[index]);
            for (passed, (store, store_footprint)) in accesses.stores.iter().rev().enumerate() {
                if writes || passed == STORES_PASSED || !footprint.may_cross(store_footprint) {
                    self.depend(*store, self.drain_time(*store, effect));
                    break;
                }
            }
            if writes {
                for load in accesses.loads_since.drain(..) {
                    self.depend(load, self.drain_time(load, effect));
                }
                accesses.stores.push((self.node, footprint));
            } else {
                accesses.loads_since.push(self.node);
            }
            self.builder.accesses[index] = accesses;
        }
    }
}

/// A run is of the kind of its highest-ranking instruction.
fn rank(kind: Kind) -> u8 {
    match kind {
        Kind::Free => 0,
        Kind::Handover => 1,
        Kind::Alu => 2,
        Kind::Matrix => 3,
        Kind::Load(_) => 4,
        Kind::Fence => 5,
        Kind::Barrier => 6,
    }
}
