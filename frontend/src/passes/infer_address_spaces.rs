//! Moves flat accesses to the address space that their pointer is known to be in.
//!
//! Each such pointer gets a twin in that space. Only accesses use twins, so what a null pointer becomes is no matter.

use super::extended;
use crate::ir::{AddrSpace, Body, Cast, Convention, Intrinsic, Op, Type};
use crate::ssa::{Block, Flags, Incoming, Value, ValueLists};
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

const SPACES: [AddrSpace; 4] = [AddrSpace::GLOBAL, AddrSpace::CONSTANT, AddrSpace::LOCAL, AddrSpace::PRIVATE];
const FLAT: Type = Type::ptr(AddrSpace::FLAT);

/// Where a flat pointer points. Flat itself stands for anywhere.
#[derive(Clone, Copy, Default, PartialEq)]
enum Points {
    #[default]
    Unknown,
    Null,
    Into(AddrSpace),
}

const ANYWHERE: Points = Points::Into(AddrSpace::FLAT);

impl Points {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown, known) | (known, Self::Unknown) | (Self::Null, known) | (known, Self::Null) => known,
            _ if self == other => self,
            _ => ANYWHERE,
        }
    }

    fn space(self) -> Option<AddrSpace> {
        if let Self::Into(space) = self { Some(space).filter(|&space| space != AddrSpace::FLAT) } else { None }
    }
}

pub fn infer_address_spaces(body: &mut Body, convention: Convention) {
    let insts = body.blocks.values().flat_map(|block| &block.insts);
    let addresses = insts.flat_map(|&inst| (0..address_count(body[inst].op)).map(move |position| (inst, position)));
    let accesses: Vec<_> = addresses.filter(|&(inst, position)| body[body.args(inst)[position]].ty == FLAT).collect();
    if accesses.is_empty() {
        return;
    }
    let points = analyze(body, convention == Convention::Kernel);
    if accesses.iter().all(|&(inst, position)| points[body.args(inst)[position]].space().is_none()) {
        return;
    }
    let twins = make_twins(body, &points);
    for (inst, position) in accesses {
        let node = body[inst];
        let Some(twin) = twins[body[node.args][position]] else { continue };
        let only_reads = position == 1 || matches!(node.op, Op::Load(_));
        if only_reads || body[twin].ty != Type::ptr(AddrSpace::CONSTANT) {
            body[node.args][position] = twin;
        }
    }
    body.remove_dead_code();
}

/// How many of the first operands are addresses that are accessed.
fn address_count(op: Op) -> usize {
    match op {
        Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) | Op::Intrinsic(Intrinsic::Memset) => 1,
        Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove) => 2,
        _ => 0,
    }
}

fn analyze(body: &Body, is_kernel: bool) -> SecondaryMap<Value, Points> {
    let incoming = Incoming::new(body);
    let sources = |value: Value| match body[value].op {
        Op::Param => incoming.of(value),
        Op::Gep { .. } => &body.args(value)[..1],
        Op::Select => &body.args(value)[1..],
        _ => &[],
    };
    let pointers: Vec<Value> = body.values.keys().filter(|&value| body[value].ty == FLAT).collect();
    let users = ValueLists::new(body.values.len(), |add| {
        pointers.iter().for_each(|&user| sources(user).iter().for_each(|&source| add(source, user)));
    });

    // The host can name no other memory than global, in arguments or in constant memory.
    let from_host = if is_kernel { Points::Into(AddrSpace::GLOBAL) } else { ANYWHERE };
    let mut points = SecondaryMap::new();
    for &value in &pointers {
        let operand_space = body.args(value).first().and_then(|&arg| body[arg].ty.addr_space());
        points[value] = match (body[value].op, operand_space) {
            (Op::Param | Op::Gep { .. } | Op::Select, _) => Points::Unknown,
            (Op::Undef | Op::Const(0), _) => Points::Null,
            (Op::Load(_), Some(AddrSpace::CONSTANT)) => from_host,
            (Op::Cast(Cast::AddrSpace), Some(space)) if SPACES.contains(&space) => Points::Into(space),
            _ => ANYWHERE,
        };
    }
    body.blocks[Block::ENTRY]
        .params
        .iter()
        .filter(|&&param| body[param].ty == FLAT)
        .for_each(|&param| points[param] = from_host);

    let mut work = pointers;
    // Spaces spread before nulls do, so that a loop's pointer that starts as null is not lost.
    work.sort_by_key(|&value| points[value] != Points::Null);
    while let Some(value) = work.pop() {
        for &user in users.of(value) {
            // An offset from null is an address made from an integer.
            let absolute = points[value] == Points::Null && matches!(body[user].op, Op::Gep { .. });
            let joined = if absolute { ANYWHERE } else { points[user].join(points[value]) };
            if std::mem::replace(&mut points[user], joined) != joined {
                work.push(user);
            }
        }
    }
    points
}

fn make_twins(body: &mut Body, points: &SecondaryMap<Value, Points>) -> SecondaryMap<Value, Option<Value>> {
    let mut twins: SecondaryMap<Value, Option<Value>> = SecondaryMap::new();
    let mut derived = Vec::new();
    let undefs =
        FxHashMap::from_iter(SPACES.map(|space| (Type::ptr(space), body.make(Op::Undef, Type::ptr(space), &[]))));
    // In this order a constant's twin comes after that of its operand, as it must.
    for (value, space) in points.iter().filter_map(|(value, points)| Some((value, points.space()?))) {
        let (node, ty) = (body[value], Type::ptr(space));
        let twin = match node.op {
            Op::Cast(_) => {
                twins[value] = Some(body[node.args][0]);
                continue;
            }
            Op::Param if !body.blocks[Block::ENTRY].params.contains(&value) => body.make(Op::Param, ty, &[]),
            Op::Gep { .. } | Op::Select => {
                derived.push(value);
                body.make(node.op, ty, &[])
            }
            _ => body.make(Op::Cast(Cast::AddrSpace), ty, &[value]),
        };
        (body[twin].loc, body[twin].flags) = (node.loc, node.flags & Flags::IN_BOUNDS);
        twins[value] = Some(twin);
    }
    let twin_or_undef = |value: Value, ty: Type| twins[value].unwrap_or_else(|| undefs[&ty]);
    for value in derived {
        let Some(twin) = twins[value] else { continue };
        let (mut args, ty) = (body.args(value).to_vec(), body[twin].ty);
        for arg in if body[value].op == Op::Select { &mut args[1..] } else { &mut args[..1] } {
            *arg = twin_or_undef(*arg, ty);
        }
        body[twin].args = body.list(&args);
    }

    for block in body.blocks.keys() {
        for index in 0..body.blocks[block].terminator.edges.len() {
            let edge = body.blocks[block].terminator.edges[index];
            let pairs = body.blocks[edge.target].params.iter().zip(&body[edge.args]);
            let pairs: Vec<_> = pairs.filter_map(|(&param, &arg)| Some((body[twins[param]?].ty, arg))).collect();
            if !pairs.is_empty() {
                let more: Vec<_> = pairs.into_iter().map(|(ty, arg)| twin_or_undef(arg, ty)).collect();
                body.blocks[block].terminator.edges[index].args = extended(body, edge.args, &more);
            }
        }
    }
    for (block, data) in body.blocks.iter_mut() {
        let params: Vec<Value> = data.params.iter().filter_map(|&param| twins[param]).collect();
        let old = std::mem::take(&mut data.insts);
        if block == Block::ENTRY { &mut data.insts } else { &mut data.params }.extend(params);
        for inst in old {
            data.insts.push(inst);
            data.insts.extend(twins[inst].filter(|_| !matches!(body.values[inst].op, Op::Cast(_))));
        }
    }
    twins
}
