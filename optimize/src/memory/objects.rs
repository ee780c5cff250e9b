//! Which variable, stack slot or argument each pointer points into.

use crate::context::Context;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::{Body, Cast, GlobalId, Module, Op, ParamFlags};
use gcnc_frontend::ssa::{Block, Incoming, Value, ValueLists};
use gcnc_machine::MemObject;

/// None for a pointer that is only ever undefined.
pub fn objects(body: &Body, context: &Context) -> SecondaryMap<Value, Option<MemObject>> {
    let pointers: Vec<Value> = body.values.keys().filter(|&value| body[value].ty.addr_space().is_some()).collect();
    let incoming = Incoming::new(body);
    let sources = |pointer: Value| match body[pointer].op {
        Op::Param => incoming.of(pointer),
        Op::Gep { .. } | Op::Cast(Cast::AddrSpace) => &body.args(pointer)[..1],
        Op::Select => &body.args(pointer)[1..],
        _ => &[],
    };
    let derived: ValueLists = ValueLists::new(body.values.len(), |add| {
        for &pointer in &pointers {
            for &source in sources(pointer) {
                add(source, pointer);
            }
        }
    });

    let mut objects = SecondaryMap::new();
    let mut work: Vec<Value> = pointers.into_iter().filter(|&pointer| sources(pointer).is_empty()).collect();
    // Stack slots are numbered as further variables.
    let mut variables = context.module.globals.len() as u32;
    for &root in &work {
        objects[root] = match body[root].op {
            Op::Undef => None,
            Op::Global(id) if has_own_bytes(context.module, id) => Some(MemObject::variable(id.index() as u32)),
            Op::Alloca { .. } => {
                variables += 1;
                Some(MemObject::variable(variables))
            }
            _ => Some(MemObject::Any),
        };
    }
    for (index, (&value, param)) in
        body.blocks[Block::ENTRY].params.iter().zip(&context.function.signature.params).enumerate()
    {
        objects[value] = Some(MemObject::argument(index, param.flags.contains(ParamFlags::NO_ALIAS)));
    }
    while let Some(source) = work.pop() {
        let Some(object) = objects[source] else { continue };
        for &pointer in derived.of(source) {
            let joined = if objects[pointer].is_none_or(|own| own == object) { object } else { MemObject::Any };
            if objects[pointer].replace(joined) != Some(joined) {
                work.push(pointer);
            }
        }
    }
    objects
}

/// Variables of no size share the dynamic LDS, and one that another module defines may be an alias.
fn has_own_bytes(module: &Module, id: GlobalId) -> bool {
    let global = &module.globals[id];
    global.initializer.is_some() && !global.symbol.linkage.is_replaceable() && module.types.size(global.ty) > 0
}
