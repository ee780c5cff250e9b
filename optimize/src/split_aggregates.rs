//! Gives a block one parameter for each scalar or vector in a parameter that is a struct or an array. Each can then be
//! found constant, invariant or dead by itself.

use crate::context::Context;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{Body, Op, Type, Types};
use gcnc_frontend::passes::Inserter;
use gcnc_frontend::ssa::{Block, Value};

/// A larger value stays whole: looking a member up would take too long.
const MOST_MEMBERS: u64 = 512;

pub fn split_aggregates(body: &mut Body, context: &Context) -> bool {
    let types = &context.module.types;
    let is_split = |ty: Type| matches!(ty, Type::Aggregate(_)) && types.weight(ty) <= MOST_MEMBERS;
    let has_any = |body: &Body, values: &[Value]| values.iter().any(|&value| is_split(body[value].ty));
    if !body.blocks.values().skip(1).any(|block| has_any(body, &block.params)) {
        return false;
    }
    let mut replacements = SecondaryMap::new();
    for block in body.blocks.keys() {
        if block != Block::ENTRY && has_any(body, &body.blocks[block].params) {
            let insts = std::mem::take(&mut body.blocks[block].insts);
            for param in std::mem::take(&mut body.blocks[block].params) {
                let ty = body[param].ty;
                if is_split(ty) {
                    replacements[param] = Some(receive(&mut Inserter { loc: body[param].loc, body, block }, types, ty));
                } else {
                    body.blocks[block].params.push(param);
                }
            }
            body.blocks[block].insts.extend(insts);
        }
        for index in 0..body.blocks[block].terminator.edges.len() {
            let list = body.blocks[block].terminator.edges[index].args;
            let mut at = Inserter { loc: body.blocks[block].terminator.loc, body, block };
            let mut args = Vec::with_capacity(list.len());
            for position in 0..list.len() {
                let arg = at.body[list][position];
                if is_split(at.body[arg].ty) { send(&mut at, types, arg, &mut args) } else { args.push(arg) }
            }
            body.blocks[block].terminator.edges[index].args = body.list(&args);
        }
    }
    body.replace_values(&mut replacements);
    true
}

/// Puts a value together from new parameters.
fn receive(at: &mut Inserter, types: &Types, ty: Type) -> Value {
    let Type::Aggregate(id) = ty else {
        let param = at.body.add_param(at.block, ty);
        at.body[param].loc = at.loc;
        return param;
    };
    let mut whole = at.body.make(Op::Undef, ty, &[]);
    for index in 0..types.member_count(id) {
        let (member, _) = types.member(id, index);
        let member = receive(at, types, member);
        whole = at.add(Op::InsertValue(index as u32), ty, &[whole, member]);
    }
    whole
}

/// Takes a value apart into `args`.
fn send(at: &mut Inserter, types: &Types, value: Value, args: &mut Vec<Value>) {
    let Type::Aggregate(id) = at.body[value].ty else { return args.push(value) };
    for index in 0..types.member_count(id) {
        let (member, _) = types.member(id, index);
        let member = at.add(Op::ExtractValue(index as u32), member, &[value]);
        send(at, types, member, args);
    }
}
