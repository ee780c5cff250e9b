//! Blocks, constants and instructions.

use super::arguments::{Array, Str};
use super::choices::{choice, choices};
use super::items::Id;
use super::{Builder, Result, step};
use gcnc::builder::{Access, Value};

/// `gcnc_access`
#[repr(C)]
struct CAccess {
    align: u32,
    flags: u32,
    ordering: u32,
    scope: u32,
}

mod flag {
    pub const VOLATILE: u32 = 1;
    pub const NON_TEMPORAL: u32 = 2;
    pub const INVARIANT: u32 = 4;
    pub const ATOMIC: u32 = 8;
}

fn access(given: Option<&CAccess>) -> Result<Access> {
    let mut access = Access::default();
    if let Some(&CAccess { align, flags, ordering, scope }) = given {
        access.align = (align != 0).then_some(align);
        access.volatile = flags & flag::VOLATILE != 0;
        access.non_temporal = flags & flag::NON_TEMPORAL != 0;
        access.invariant = flags & flag::INVARIANT != 0;
        if flags & flag::ATOMIC != 0 {
            access.atomic = Some((choice(ordering)?, choice(scope)?));
        }
    }
    Ok(access)
}

/// `gcnc_edge`
#[repr(C)]
struct Edge {
    target: Id,
    arguments: Array<Id>,
    count: usize,
}

/// `gcnc_case`
#[repr(C)]
struct Case {
    value: i64,
    target: Id,
}

steps! {
    body, items:

    fn gcnc_locate(file: Str, line: u32, column: u32) {
        body.locate(file.read()?, line, column)
    }

    fn gcnc_relax(relaxations: u32) {
        choices(relaxations).map(|liberties| body.relax(&liberties))
    }

    fn gcnc_make_promise(value: Id, promise: u32) {
        body.promise(items.get(value)?, choice(promise)?)
    }

    fn gcnc_type_of(value: Id) -> Id {
        body.type_of(items.get(value)?)
    }

    fn gcnc_function_argument(index: usize) -> Id {
        body.argument(index)
    }

    fn gcnc_new_block(parameters: Array<Id>, count: usize) -> Id {
        body.block(&items.list(parameters, count)?)
    }

    fn gcnc_block_parameter(block: Id, index: usize) -> Id {
        body.parameter(items.get(block)?, index)
    }

    fn gcnc_current_block() -> Id {
        Result::Ok(body.current_block())
    }

    fn gcnc_switch_to(block: Id) {
        body.switch_to(items.get(block)?)
    }

    fn gcnc_build_jump(to: Edge) {
        body.jump(items.get(to.target)?, &items.list(to.arguments, to.count)?)
    }

    fn gcnc_build_branch(condition: Id, then: Edge, otherwise: Edge) {
        let for_then = items.list(then.arguments, then.count)?;
        let for_otherwise = items.list(otherwise.arguments, otherwise.count)?;
        let then = (items.get(then.target)?, &for_then[..]);
        body.branch(items.get(condition)?, then, (items.get(otherwise.target)?, &for_otherwise))
    }

    fn gcnc_build_switch(selector: Id, cases: Array<Case>, count: usize, otherwise: Edge) {
        let cases = cases.read(count)?.iter().map(|case| Ok((case.value, items.get(case.target)?)));
        let cases = cases.collect::<Result<Vec<_>>>()?;
        let arguments = items.list(otherwise.arguments, otherwise.count)?;
        body.switch(items.get(selector)?, &cases, (items.get(otherwise.target)?, &arguments))
    }

    fn gcnc_build_return(result: Id) {
        body.ret(items.optional(result)?)
    }

    fn gcnc_build_unreachable() {
        body.unreachable()
    }

    fn gcnc_const_int(ty: Id, value: i64) -> Id {
        body.int(items.get(ty)?, value)
    }

    fn gcnc_const_float(ty: Id, value: f64) -> Id {
        body.float(items.get(ty)?, value)
    }

    fn gcnc_const_zero(ty: Id) -> Id {
        body.zero(items.get(ty)?)
    }

    fn gcnc_const_undefined(ty: Id) -> Id {
        body.undefined(items.get(ty)?)
    }

    fn gcnc_const_address(variable: Id) -> Id {
        body.address_of(items.get(variable)?)
    }

    fn gcnc_build_binary(op: u32, a: Id, b: Id) -> Id {
        body.binary(choice(op)?, items.get(a)?, items.get(b)?)
    }

    fn gcnc_build_negate(value: Id) -> Id {
        body.negate(items.get(value)?)
    }

    fn gcnc_build_compare(comparison: u32, a: Id, b: Id) -> Id {
        body.compare(choice(comparison)?, items.get(a)?, items.get(b)?)
    }

    fn gcnc_build_cast(cast: u32, value: Id, to: Id) -> Id {
        body.cast(choice(cast)?, items.get(value)?, items.get(to)?)
    }

    fn gcnc_build_select(condition: Id, then: Id, otherwise: Id) -> Id {
        body.select(items.get(condition)?, items.get(then)?, items.get(otherwise)?)
    }

    fn gcnc_build_element(vector: Id, index: Id) -> Id {
        body.element(items.get(vector)?, items.get(index)?)
    }

    fn gcnc_build_with_element(vector: Id, index: Id, element: Id) -> Id {
        body.with_element(items.get(vector)?, items.get(index)?, items.get(element)?)
    }

    fn gcnc_build_shuffle(a: Id, b: Id, picks: Array<u32>, count: usize) -> Id {
        body.shuffle(items.get(a)?, items.get(b)?, picks.read(count)?)
    }

    fn gcnc_build_member(aggregate: Id, index: u32) -> Id {
        body.member(items.get(aggregate)?, index)
    }

    fn gcnc_build_with_member(aggregate: Id, index: u32, member: Id) -> Id {
        body.with_member(items.get(aggregate)?, index, items.get(member)?)
    }

    fn gcnc_build_stack_slot(ty: Id) -> Id {
        body.stack_slot(items.get(ty)?)
    }

    fn gcnc_build_element_address(element: Id, base: Id, index: Id) -> Id {
        body.element_address(items.get(element)?, items.get(base)?, items.get(index)?)
    }

    fn gcnc_build_member_address(aggregate: Id, base: Id, index: u32) -> Id {
        body.member_address(items.get(aggregate)?, items.get(base)?, index)
    }

    fn gcnc_build_load(ty: Id, address: Id, how: Option<&CAccess>) -> Id {
        body.load_with(items.get(ty)?, items.get(address)?, access(how)?)
    }

    fn gcnc_build_store(address: Id, value: Id, how: Option<&CAccess>) {
        body.store_with(items.get(address)?, items.get(value)?, access(how)?)
    }

    fn gcnc_build_atomic(op: u32, address: Id, value: Id, ordering: u32, scope: u32) -> Id {
        body.atomic(choice(op)?, items.get(address)?, items.get(value)?, choice(ordering)?, choice(scope)?)
    }

    fn gcnc_build_compare_exchange(address: Id, expected: Id, new: Id, ordering: u32, scope: u32) -> Id {
        let [address, expected, new]: [Value; 3] = [items.get(address)?, items.get(expected)?, items.get(new)?];
        body.compare_exchange(address, expected, new, choice(ordering)?, choice(scope)?).map(|(old, _)| old)
    }

    fn gcnc_build_fence(ordering: u32, scope: u32) {
        body.fence(choice(ordering)?, choice(scope)?)
    }

    fn gcnc_build_barrier() {
        body.barrier()
    }

    fn gcnc_build_call(function: Id, arguments: Array<Id>, count: usize) -> Id {
        body.call(items.get(function)?, &items.list(arguments, count)?)
    }

    fn gcnc_build_intrinsic(name: Str, arguments: Array<Id>, count: usize, result: Id) -> Id {
        body.intrinsic(name.read()?, &items.list(arguments, count)?, items.get(result)?)
    }

    fn gcnc_build_workitem_id(axis: u32) -> Id {
        body.workitem_id(choice(axis)?)
    }

    fn gcnc_build_workgroup_id(axis: u32) -> Id {
        body.workgroup_id(choice(axis)?)
    }
}
