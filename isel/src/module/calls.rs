//! Who calls whom, and what each function reads of the launch.

use super::call_order::CallOrder;
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::ir::{AddrSpace, Address, Body, Cast, FuncId, GlobalId, Intrinsic, Module, Op, Ordering};
use gcnc_frontend::ssa::Value;
use rustc_hash::FxHashSet;

/// The functions' bodies, taken out of their module so that each can be compiled on its own.
pub type Bodies = PrimaryMap<FuncId, Option<Body>>;

bitflags::bitflags! {
    /// What a function, or one that it calls, reads of the launch.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Inputs: u16 {
        const DISPATCH_PTR = 1;
        const QUEUE_PTR = 1 << 1;
        const IMPLICIT_ARGS = 1 << 2;
        const DISPATCH_ID = 1 << 3;
        const WORKGROUP_X = 1 << 4;
        const WORKGROUP_Y = 1 << 5;
        const WORKGROUP_Z = 1 << 6;
        const WORKGROUP_IDS = 0b111 << 4;
        const WORKITEM_X = 1 << 7;
        const WORKITEM_Y = 1 << 8;
        const WORKITEM_Z = 1 << 9;
        const WORKITEM_IDS = 0b111 << 7;
        /// These two have no registers. Before gfx9 they need one of the pointers above.
        const APERTURES = 1 << 10;
        const TRAPS = 1 << 11;
    }
}

impl Inputs {
    pub fn read_by(intrinsic: Intrinsic) -> Self {
        match intrinsic {
            Intrinsic::AmdDispatchPtr => Self::DISPATCH_PTR,
            Intrinsic::AmdQueuePtr => Self::QUEUE_PTR,
            Intrinsic::AmdImplicitargPtr => Self::IMPLICIT_ARGS,
            Intrinsic::AmdDispatchId => Self::DISPATCH_ID,
            Intrinsic::AmdWorkgroupIdX => Self::WORKGROUP_X,
            Intrinsic::AmdWorkgroupIdY => Self::WORKGROUP_Y,
            Intrinsic::AmdWorkgroupIdZ => Self::WORKGROUP_Z,
            Intrinsic::AmdWorkitemIdX => Self::WORKITEM_X,
            Intrinsic::AmdWorkitemIdY => Self::WORKITEM_Y,
            Intrinsic::AmdWorkitemIdZ => Self::WORKITEM_Z,
            _ => Self::empty(),
        }
    }

    /// What an instruction or a constant needs without naming it.
    fn implied_by(body: &Body, value: Value) -> Self {
        let args = body.args(value);
        let space = |value: Value| body[value].ty.addr_space();
        let is_flat = |value: Value| space(value) == Some(AddrSpace::FLAT);
        let needs_apertures = match body[value].op {
            Op::Intrinsic(Intrinsic::Trap) => return Self::TRAPS,
            Op::Intrinsic(Intrinsic::AmdIsShared | Intrinsic::AmdIsPrivate) => true,
            Op::Intrinsic(Intrinsic::Memmove) => body[args[0]].ty.bits() != body[args[1]].ty.bits(),
            Op::Cast(Cast::AddrSpace) => {
                is_flat(value) && matches!(space(args[0]), Some(AddrSpace::LOCAL | AddrSpace::PRIVATE))
            }
            // A wide atomic access is done otherwise in scratch.
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) | Op::CmpXchg(access) => {
                let data = args.get(1).copied().unwrap_or(value);
                access.ordering != Ordering::NotAtomic && is_flat(args[0]) && body[data].ty.bits() > 32
            }
            _ => false,
        };
        if needs_apertures { Self::APERTURES } else { Self::empty() }
    }
}

#[derive(Clone, Default)]
pub struct Node {
    pub callees: Vec<FuncId>,
    /// It calls through a pointer, or a function that the module only declares.
    pub calls_unknown: bool,
    pub lds_variables: Vec<GlobalId>,
}

pub struct CallGraph {
    pub nodes: SecondaryMap<FuncId, Node>,
    pub inputs: SecondaryMap<FuncId, Inputs>,
    pub order: CallOrder,
    /// Whether the address of any function that can be called is taken.
    pub takes_addresses: bool,
    /// The variables in LDS that initial values point to.
    pub lds_in_data: EntitySet<GlobalId>,
}

impl CallGraph {
    pub fn new(module: &Module, bodies: &Bodies) -> Self {
        let mut survey = Survey::default();
        let in_data = module.globals.keys().flat_map(|id| pointed_to(module, id));
        survey.lds_in_data.extend(in_data.filter(|&id| is_in_lds(module, id)));
        for (id, body) in bodies.iter() {
            match body {
                Some(body) => survey.scan(module, bodies, id, body),
                None => survey.inputs[id] = Inputs::all(),
            }
        }
        let Survey { nodes, mut inputs, mut address_taken, lds_in_data } = survey;
        for data in module.globals.values().filter_map(|global| global.initializer.as_ref()) {
            for pointer in &data.pointers {
                if let Address::Function(id) = pointer.target {
                    address_taken.push(id);
                }
            }
        }
        address_taken.retain(|&id| bodies[id].is_some() && !module.functions[id].signature.convention.is_entry());
        address_taken.sort_unstable();
        address_taken.dedup();
        let order = CallOrder::new(bodies.len(), &nodes, &address_taken);
        order.spread_to_callers(&mut inputs, Inputs::union);
        Self { nodes, inputs, order, takes_addresses: !address_taken.is_empty(), lds_in_data }
    }
}

/// What the functions do themselves, without their callees.
#[derive(Default)]
struct Survey {
    nodes: SecondaryMap<FuncId, Node>,
    inputs: SecondaryMap<FuncId, Inputs>,
    address_taken: Vec<FuncId>,
    lds_in_data: EntitySet<GlobalId>,
}

impl Survey {
    fn scan(&mut self, module: &Module, bodies: &Bodies, id: FuncId, body: &Body) {
        let node = &mut self.nodes[id];
        let mut seen = EntitySet::with_capacity(body.values.len());
        // The operands that may be constants. A direct callee is left out, as its address is not taken.
        let mut work = Vec::<Value>::new();
        for block in body.blocks.values() {
            for &inst in &block.insts {
                seen.insert(inst);
                self.inputs[id] |= Inputs::implied_by(body, inst);
                let mut args = body.args(inst);
                match body[inst].op {
                    Op::Intrinsic(Intrinsic::AmdChain) => node.calls_unknown = true,
                    Op::Intrinsic(intrinsic) => self.inputs[id] |= Inputs::read_by(intrinsic),
                    Op::Call(..) => match body[args[0]].op {
                        Op::Function(callee) if bodies[callee].is_some() => {
                            node.callees.push(callee);
                            args = &args[1..];
                        }
                        _ => node.calls_unknown = true,
                    },
                    _ => {}
                }
                work.extend(args.iter().filter(|&&arg| !seen.contains(arg)));
            }
            work.extend(block.terminator.edges.iter().flat_map(|edge| &body[edge.args]));
            work.extend(&body[block.terminator.args]);
        }
        let mut variables = Vec::new();
        // Constants are in no block, and may nest.
        while let Some(value) = work.pop() {
            match body[value].op {
                _ if !seen.insert(value) => {}
                Op::Global(global) => variables.push(global),
                Op::Function(function) => self.address_taken.push(function),
                _ => {
                    self.inputs[id] |= Inputs::implied_by(body, value);
                    work.extend(body.args(value));
                }
            }
        }
        if !self.lds_in_data.is_empty() {
            variables = with_pointees(module, variables);
        }
        variables.retain(|&id| is_in_lds(module, id));
        node.lds_variables = variables;
        node.callees.sort_unstable();
        node.callees.dedup();
        node.lds_variables.sort_unstable();
        node.lds_variables.dedup();
        if node.calls_unknown {
            self.inputs[id] = Inputs::all();
        }
    }
}

fn is_in_lds(module: &Module, id: GlobalId) -> bool {
    module.globals[id].space == AddrSpace::LOCAL
}

/// The variables whose addresses are in a variable's initial value.
fn pointed_to(module: &Module, id: GlobalId) -> impl Iterator<Item = GlobalId> {
    let pointers = module.globals[id].initializer.iter().flat_map(|data| &data.pointers);
    pointers.filter_map(|pointer| if let Address::Global(id) = pointer.target { Some(id) } else { None })
}

/// These variables, and all that can be reached from them through initial values.
fn with_pointees(module: &Module, mut work: Vec<GlobalId>) -> Vec<GlobalId> {
    let mut seen = FxHashSet::default();
    let mut reached = Vec::new();
    while let Some(id) = work.pop() {
        if seen.insert(id) {
            reached.push(id);
            work.extend(pointed_to(module, id));
        }
    }
    reached
}
