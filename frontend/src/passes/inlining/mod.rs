//! Inlining, callees first. A call that stays is still right, so any call that is awkward to inline stays.

mod splice;

pub use splice::inline_into;

use super::editing::fixed_size;
use super::remove_unused::remove_unused;
use crate::ir::{Body, FuncId, Function, Inlining, Intrinsic, Linkage, Module, Op, Tail};
use crate::ssa::Block;
use cranelift_entity::SecondaryMap;
use gcnc_graph::{Components, Graph};
use splice::direct_callee;

/// A function of up to this many instructions is inlined at every call: the call itself, with its arguments and saved
/// registers, costs about as much.
const SMALL_FUNCTION: usize = 40;
/// The values and blocks that inlining may copy in any module. Past the budget, calls stay and compile time is saved.
const BASE_BUDGET: usize = 1 << 20;
/// What each value of the module adds to the budget.
const BUDGET_PER_VALUE: usize = 8;
/// Each level of a chain of calls copies all those below it. So a round inlines no deeper than this, and the next round
/// joins the pieces.
const LEVELS: u8 = 16;
const ROUNDS: usize = 6;

/// A function's turn to have its callees inlined.
pub struct Turn {
    pub id: FuncId,
    pub is_recursive: bool,
}

/// The values and blocks that inlining may still copy.
pub struct Budget(usize);

impl Budget {
    fn of(module: &Module) -> Self {
        let bodies = module.functions.values().flat_map(|function| &function.body);
        Self(BASE_BUDGET + BUDGET_PER_VALUE * bodies.map(|body| body.values.len()).sum::<usize>())
    }
}

/// How deep one round has inlined.
#[derive(Default)]
pub struct Depths {
    levels: SecondaryMap<FuncId, u8>,
    has_held_back: bool,
}

impl Depths {
    /// Whether a function that could be inlined may be in this round. Its callees have had their turns.
    pub fn admit(&mut self, id: FuncId, calls: &Graph<FuncId>) -> bool {
        let below = calls.successors(id).iter().map(|&callee| self.levels[callee]).max().unwrap_or(0);
        if below == LEVELS {
            self.has_held_back = true;
            return false;
        }
        self.levels[id] = below + 1;
        true
    }
}

/// Repeats a round of inlining while it holds functions back, and drops what each leaves unused.
pub fn in_rounds(module: &mut Module, round: impl Fn(&mut Module, &mut Budget, &mut Depths)) {
    // Calls from dead functions must not count.
    remove_unused(module);
    let mut budget = Budget::of(module);
    for _ in 0..ROUNDS {
        let mut depths = Depths::default();
        round(module, &mut budget, &mut depths);
        remove_unused(module);
        if !depths.has_held_back {
            return;
        }
    }
}

/// Inlines `alwaysinline` functions and, to optimise, small or once-called internal ones. Then drops what is unused.
pub fn inline(module: &mut Module, optimize: bool) {
    if module.calls.is_empty() || !module.functions.values().any(|function| is_candidate(function, optimize)) {
        return;
    }
    in_rounds(module, |module, budget, depths| inline_once(module, optimize, budget, depths));
}

fn inline_once(module: &mut Module, optimize: bool, budget: &mut Budget, depths: &mut Depths) {
    let calls = call_graph(module);
    let mut chosen: SecondaryMap<FuncId, bool> = SecondaryMap::new();
    for Turn { id, is_recursive } in callees_first(module, &calls) {
        let Some(mut body) = module.functions[id].body.take() else { continue };
        if calls.successors(id).iter().any(|&callee| chosen[callee]) {
            inline_into(&mut body, module, budget, |_, _, callee| chosen[callee]);
        }
        let call_count = calls.predecessors(id).len();
        let is_possible = !is_recursive && call_count > 0 && !needs_own_frame(&body);
        let pays = call_count == 1 || body.insts().nth(SMALL_FUNCTION).is_none();
        let function = &mut module.functions[id];
        function.body = Some(body);
        let is_demanded = function.attributes.inlining == Inlining::Always;
        chosen[id] =
            is_possible && is_candidate(function, optimize) && (pays || is_demanded) && depths.admit(id, &calls);
    }
}

/// Whether a function's convention, attributes and linkage allow it to be inlined.
fn is_candidate(function: &Function, optimize: bool) -> bool {
    if function.body.is_none() || function.signature.convention.is_entry() {
        return false;
    }
    let linkage = function.symbol.linkage;
    match function.attributes.inlining {
        Inlining::Always => true,
        // Another module's `linkonce` definition may win, and do something else.
        Inlining::Allowed => optimize && linkage.is_discardable() && linkage != Linkage::LinkOnce,
        Inlining::Never => false,
    }
}

/// A graph with an edge for each direct call.
pub fn call_graph(module: &Module) -> Graph<FuncId> {
    Graph::new(module.functions.len(), |caller| module.functions[caller].body.iter().flat_map(direct_callees))
}

fn direct_callees(body: &Body) -> impl Iterator<Item = FuncId> {
    body.insts().filter_map(|inst| direct_callee(body, inst))
}

pub fn callees_first(module: &Module, calls: &Graph<FuncId>) -> Vec<Turn> {
    let ids: Vec<FuncId> = module.functions.keys().collect();
    let mut order = Vec::new();
    Components::new(ids.len()).within(calls, &ids, |component| {
        for &id in component {
            let is_recursive = component.len() > 1 || calls.successors(id).contains(&id);
            order.push(Turn { id, is_recursive });
        }
    });
    order
}

/// Whether a body has a dynamic `alloca`, a `musttail` call or a read of its return address.
pub fn needs_own_frame(body: &Body) -> bool {
    body.blocks.iter().any(|(block, data)| {
        data.insts.iter().any(|&inst| match body[inst].op {
            Op::Alloca { .. } => block != Block::ENTRY || fixed_size(body, inst).is_none(),
            Op::Call(_, Tail::Must) | Op::Intrinsic(Intrinsic::Returnaddress) => true,
            _ => false,
        })
    })
}
