//! Cleans each function, callees first, so that a function is measured as it will be when it is inlined.
//!
//! A call costs far more on a GPU than elsewhere: it saves registers through memory, fixes the most that the kernel may
//! use, and hides which values are uniform and where pointers point. So all but large functions are inlined.

use crate::context::{Context, on_body, prepare, then_simplify};
use crate::make_selects::make_short_selects;
use crate::{nature, simplify, split_aggregates, thread_branches};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{AddrSpace, Body, Cast, FuncId, Function, Inlining, Module, Op};
use gcnc_frontend::passes::inlining::{
    Budget, Depths, Turn, call_graph, callees_first, in_rounds, inline_into, needs_own_frame,
};
use gcnc_frontend::passes::{promote_fixed_slots, remove_unused};
use gcnc_frontend::ssa::Value;

/// A function that costs up to this is inlined at every call.
const SMALL: usize = 600;
/// The same where the call passes a stack slot, which could otherwise not be promoted.
const SMALL_FOR_SLOT: usize = 3000;
/// A function does not grow past this cost, unless by callees that are demanded, tiny or called only here.
const LARGEST_CALLER: usize = 60_000;
/// A function that costs less than its call.
const TINY: usize = 30;
/// How many branches in a row are threaded.
const THREADING_ROUNDS: usize = 4;

/// A function that can be inlined.
#[derive(Clone, Copy)]
struct Candidate {
    cost: usize,
    /// It is `alwaysinline`, or it will be dropped once its one call is inlined.
    is_free: bool,
}

pub fn clean_and_inline(module: &mut Module) {
    remove_unused(module);
    prepare(module);
    for id in module.functions.keys() {
        on_body(module, id, clean);
    }
    in_rounds(module, inline_once);
}

fn inline_once(module: &mut Module, budget: &mut Budget, depths: &mut Depths) {
    let calls = call_graph(module);
    let mut candidates = SecondaryMap::<FuncId, Option<Candidate>>::new();
    for Turn { id, is_recursive } in callees_first(module, &calls) {
        if calls.successors(id).iter().any(|&callee| candidates[callee].is_some()) {
            inline_callees(module, id, &candidates, budget);
        }
        let call_count = calls.predecessors(id).len();
        if !is_recursive && call_count > 0 {
            candidates[id] = as_candidate(&mut module.functions[id], call_count).filter(|_| depths.admit(id, &calls));
        }
    }
}

fn clean(body: &mut Body, context: &Context) {
    promote_fixed_slots(body, &context.module.types);
    split_aggregates(body, context);
    simplify(body, context);
    // An index or a length may have become constant.
    if promote_fixed_slots(body, &context.module.types) {
        simplify(body, context);
    }
    for _ in 0..THREADING_ROUNDS {
        then_simplify(make_short_selects, body, context);
        if !then_simplify(thread_branches, body, context) {
            break;
        }
    }
}

fn inline_callees(
    module: &mut Module,
    id: FuncId,
    candidates: &SecondaryMap<FuncId, Option<Candidate>>,
    budget: &mut Budget,
) {
    let Some(mut body) = module.functions[id].body.take() else { return };
    let mut size = cost(&body);
    inline_into(&mut body, module, budget, |body, call, callee| {
        let Some(Candidate { cost, is_free }) = candidates[callee] else { return false };
        let passes_slot = || body.args(call).iter().any(|&arg| is_in_stack(body, arg));
        let is_small = cost <= SMALL || cost <= SMALL_FOR_SLOT && passes_slot();
        let pays = is_free || cost <= TINY || is_small && size + cost <= LARGEST_CALLER;
        if pays {
            size += cost;
        }
        pays
    });
    module.functions[id].body = Some(body);
    on_body(module, id, clean);
}

/// Whether a pointer is private, or has just been cast from such a one.
fn is_in_stack(body: &Body, value: Value) -> bool {
    let pointer = if body[value].op == Op::Cast(Cast::AddrSpace) { body.args(value)[0] } else { value };
    body[pointer].ty.addr_space() == Some(AddrSpace::PRIVATE)
}

fn as_candidate(function: &mut Function, call_count: usize) -> Option<Candidate> {
    let linkage = function.symbol.linkage;
    let is_demanded = function.attributes.inlining == Inlining::Always;
    let is_allowed = is_demanded || function.attributes.inlining == Inlining::Allowed && !linkage.is_replaceable();
    let is_callable = !function.signature.convention.is_entry();
    let body = function.body.as_mut().filter(|body| is_allowed && is_callable && !needs_own_frame(body))?;
    // All of its values will be copied, and most are left over from cleaning.
    body.compact();
    Some(Candidate { cost: cost(body), is_free: is_demanded || call_count == 1 && linkage.is_discardable() })
}

fn cost(body: &Body) -> usize {
    body.blocks.keys().map(|block| nature::block_cost(body, block)).sum()
}
