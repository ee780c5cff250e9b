//! Inlining, callees first. A call that is left is still right, so whatever is awkward is left.

use super::components::Components;
use super::remove_unused::is_discardable;
use super::{Inserter, fixed_size, remove_unused};
use crate::Loc;
use crate::ir::*;
use crate::ssa::{Args, Block, BlockData, Edge, Exit, Node, Value};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::Graph;
use smallvec::SmallVec;

/// Instructions. A call, with its arguments and saved registers, costs about as much.
const SMALL: usize = 40;
/// The values that may be copied: these, and a multiple of the module's own.
const BUDGET: usize = 1 << 20;
const GROWTH: usize = 8;

/// Inlines `alwaysinline` functions and, to optimise, small or once-called internal ones. Then drops what is unused.
pub fn inline(module: &mut Module, optimize: bool) {
    let wanted = |function: &Function| match function.attributes.inlining {
        _ if function.body.is_none() || function.signature.convention.is_entry() => false,
        Inlining::Always => true,
        Inlining::Allowed => {
            optimize && is_discardable(function.symbol.linkage) && function.symbol.linkage != Linkage::LinkOnce
        }
        Inlining::Never => false,
    };
    if module.calls.is_empty() || !module.functions.values().any(wanted) {
        return;
    }
    // Calls from dead functions must not count.
    remove_unused(module);
    let graph: Graph<FuncId> = Graph::new(module.functions.len(), |caller| {
        module.functions[caller].body.iter().flat_map(|body| instructions(body).filter_map(|inst| callee(body, inst)))
    });
    let ids: Vec<FuncId> = module.functions.keys().collect();
    let mut order = Vec::new();
    Components::new(ids.len()).within(&graph, &ids, |cycle| {
        order.extend(cycle.iter().map(|&id| (id, cycle.len() > 1 || graph.successors(id).contains(&id))));
    });

    let values = module.functions.values().flat_map(|function| &function.body).map(|body| body.values.len());
    let mut budget = BUDGET + GROWTH * values.sum::<usize>();
    let mut chosen: SecondaryMap<FuncId, bool> = SecondaryMap::new();
    for (id, recursive) in order {
        let Some(mut body) = module.functions[id].body.take() else { continue };
        if graph.successors(id).iter().any(|&callee| chosen[callee]) {
            inline_into(&mut body, module, &chosen, &mut budget);
        }
        let function = &mut module.functions[id];
        let pays = graph.predecessors(id).len() == 1 || instructions(&body).nth(SMALL).is_none();
        let possible = !recursive && !graph.predecessors(id).is_empty() && can_be_inlined(&body);
        function.body = Some(body);
        chosen[id] = possible && wanted(function) && (pays || function.attributes.inlining == Inlining::Always);
    }
    remove_unused(module);
}

fn instructions(body: &Body) -> impl Iterator<Item = Value> {
    body.blocks.values().flat_map(|block| &block.insts).copied()
}

fn callee(body: &Body, inst: Value) -> Option<FuncId> {
    let Op::Call(..) = body[inst].op else { return None };
    if let Op::Function(id) = body[body.args(inst)[0]].op { Some(id) } else { None }
}

/// Not if it depends on having a frame of its own.
fn can_be_inlined(body: &Body) -> bool {
    body.blocks.iter().all(|(block, data)| {
        data.insts.iter().all(|&inst| match body[inst].op {
            Op::Alloca { .. } => block == Block::ENTRY && fixed_size(body, inst).is_some(),
            op => !matches!(op, Op::Call(_, Tail::Must) | Op::Intrinsic(Intrinsic::Returnaddress)),
        })
    })
}

fn agree(call: &Signature, callee: &Signature) -> bool {
    let passing = |param: &Param| (param.ty, param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL)));
    let copies_fit = |param: &Param| passing(param).1.is_none() || param.ty == Type::ptr(AddrSpace::PRIVATE);
    !call.variadic
        && !callee.variadic
        && call.result.ty == callee.result.ty
        && call.params.iter().map(passing).eq(callee.params.iter().map(passing))
        && callee.params.iter().all(copies_fit)
}

fn inline_into(body: &mut Body, module: &mut Module, chosen: &SecondaryMap<FuncId, bool>, budget: &mut usize) {
    let functions = &module.functions;
    // The entry block is about to be split, and its allocas must stay in it.
    let entry = std::mem::take(&mut body.blocks[Block::ENTRY].insts);
    let (mut allocas, rest): (Vec<Value>, _) = entry.into_iter().partition(|&inst| fixed_size(body, inst).is_some());
    body.blocks[Block::ENTRY].insts = rest;
    for mut block in body.blocks.keys() {
        let terminator = std::mem::take(&mut body.blocks[block].terminator);
        for inst in std::mem::take(&mut body.blocks[block].insts) {
            if let Some(function) = callee(body, inst).filter(|&id| chosen[id]).map(|id| &functions[id])
                && let (Op::Call(id, tail @ (Tail::No | Tail::May)), Some(source)) = (body[inst].op, &function.body)
                && agree(&module.calls[id], &function.signature)
                && let Some(left) = budget.checked_sub(source.values.len() + source.blocks.len())
            {
                *budget = left;
                let mut at = Inserter { loc: body[inst].loc, body, block };
                let objects = allocas.len();
                let args = pass_arguments(&mut at, inst, &function.signature, &module.types, &mut allocas);
                let keep_tails = tail == Tail::May && allocas.len() == objects;
                let call = body[inst].loc;
                let relocate = |original| module.locations.inline(original, call);
                let (first, after) = copy_body(body, source, keep_tails, &mut allocas, relocate);
                body.set_jump(block, first, &args);
                if body[inst].ty != Type::Void {
                    (body[inst].op, body[inst].args) = (Op::Param, Args::default());
                    body.blocks[after].params.push(inst);
                }
                block = after;
            } else {
                body.blocks[block].insts.push(inst);
            }
        }
        body.blocks[block].terminator = terminator;
    }
    body.blocks[Block::ENTRY].insts.splice(..0, allocas);
    body.remove_unreachable_blocks();
    body.merge_blocks();
}

/// The call's arguments, with a copy for each that is `byval`.
fn pass_arguments(
    at: &mut Inserter,
    call: Value,
    callee: &Signature,
    types: &Types,
    allocas: &mut Vec<Value>,
) -> Vec<Value> {
    let mut args = at.body.args(call)[1..].to_vec();
    for (arg, param) in args.iter_mut().zip(&callee.params) {
        let Some(pointee) = param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL)) else { continue };
        let (size, natural) = (types.size(pointee), types.align(pointee));
        let (given, align) = (param.align.unwrap_or(natural), param.align.unwrap_or(natural).max(natural));
        let [one, bytes, to_align, from_align] = [1, size, align.bytes().min(1 << 30), given.bytes().min(1 << 30)]
            .map(|bits| at.body.constant(Type::I32, bits));
        let copy = at.body.make(Op::Alloca { size: size as u32, align }, param.ty, &[one]);
        at.body[copy].loc = at.loc;
        allocas.push(copy);
        let volatile = at.body.constant(Type::I1, 0);
        at.add(Op::Intrinsic(Intrinsic::Memcpy), Type::Void, &[copy, *arg, bytes, volatile, to_align, from_align]);
        *arg = copy;
    }
    args
}

/// Returns the copy's first block, and the empty one that its returns jump to.
fn copy_body(
    body: &mut Body,
    source: &Body,
    keep_tails: bool,
    allocas: &mut Vec<Value>,
    mut relocate: impl FnMut(Loc) -> Loc,
) -> (Block, Block) {
    let (values, blocks) = (body.values.len(), body.blocks.len());
    let after = Block::new(blocks + source.blocks.len());
    let value = |old: &Value| Value::new(values + old.index());
    let list = |body: &mut Body, args: Args| body.list(&source[args].iter().map(value).collect::<SmallVec<[_; 8]>>());
    for node in source.values.values() {
        let mut node = Node { args: list(body, node.args), loc: relocate(node.loc), ..*node };
        match &mut node.op {
            // The callee may have been handed one of the caller's stack objects.
            Op::Call(_, tail) if !keep_tails => *tail = Tail::No,
            Op::Load(access) => access.flags -= AccessFlags::NO_CLOBBER,
            _ => {}
        }
        body.values.push(node);
    }
    for data in source.blocks.values() {
        let is_alloca = |inst: &&Value| matches!(source[**inst].op, Op::Alloca { .. });
        allocas.extend(data.insts.iter().filter(is_alloca).map(value));
        let insts = data.insts.iter().filter(|inst| !is_alloca(inst)).map(value).collect();
        let mut terminator = data.terminator.clone();
        terminator.args = list(body, terminator.args);
        terminator.loc = relocate(terminator.loc);
        for edge in &mut terminator.edges {
            *edge = Edge { target: Block::new(blocks + edge.target.index()), args: list(body, edge.args) };
        }
        if terminator.kind == Exit::Return {
            terminator.kind = Exit::Jump;
            terminator.edges.push(Edge { target: after, args: std::mem::take(&mut terminator.args) });
        }
        body.blocks.push(BlockData { params: data.params.iter().map(value).collect(), insts, terminator });
    }
    (Block::new(blocks), body.add_block())
}
