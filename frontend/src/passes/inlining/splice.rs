//! Replaces calls with copies of their callees.

use super::Budget;
use crate::ir::{AccessFlags, AddrSpace, Body, FuncId, Intrinsic, Module, Op, Param, ParamFlags, Signature};
use crate::ir::{Tail, Type, Types};
use crate::passes::editing::{Inserter, fixed_size};
use crate::ssa::{Args, Block, BlockData, Edge, Exit, Node, Terminator, Value};
use crate::{Loc, Locations};
use cranelift_entity::EntityRef;
use smallvec::SmallVec;

/// The function that `inst` calls by name, if it is such a call.
pub fn direct_callee(body: &Body, inst: Value) -> Option<FuncId> {
    let Op::Call(..) = body[inst].op else { return None };
    if let Op::Function(id) = body[body.args(inst)[0]].op { Some(id) } else { None }
}

/// Inlines the calls in `body` that `choose` picks, as far as the budget lasts. It is given each call and its callee.
pub fn inline_into(
    body: &mut Body,
    module: &mut Module,
    Budget(budget): &mut Budget,
    mut choose: impl FnMut(&Body, Value, FuncId) -> bool,
) {
    // The entry block is about to be split, and its allocas must stay in it.
    let entry = std::mem::take(&mut body.blocks[Block::ENTRY].insts);
    let (allocas, rest): (Vec<Value>, _) = entry.into_iter().partition(|&inst| fixed_size(body, inst).is_some());
    body.blocks[Block::ENTRY].insts = rest;

    let mut caller = Caller { body, allocas, types: &module.types, locations: &mut module.locations };
    for mut block in caller.body.blocks.keys() {
        let terminator = std::mem::take(&mut caller.body.blocks[block].terminator);
        for inst in std::mem::take(&mut caller.body.blocks[block].insts) {
            if let Op::Call(stated, tail @ (Tail::No | Tail::May)) = caller.body[inst].op
                && let Some(id) = direct_callee(caller.body, inst)
                && let Some(callee) = &module.functions[id].body
                && let signature = &module.functions[id].signature
                && signatures_agree(&module.calls[stated], signature)
                && let Some(left) = budget.checked_sub(callee.values.len() + callee.blocks.len())
                && choose(caller.body, inst, id)
            {
                *budget = left;
                block = caller.replace_call(block, inst, tail, signature, callee);
            } else {
                caller.body.blocks[block].insts.push(inst);
            }
        }
        caller.body.blocks[block].terminator = terminator;
    }
    let Caller { body, allocas, .. } = caller;
    body.blocks[Block::ENTRY].insts.splice(..0, allocas);
    body.remove_unreachable_blocks();
    body.merge_blocks();
}

/// The type of the object that a `byval` parameter copies.
fn copied_type(param: &Param) -> Option<Type> {
    if param.flags.contains(ParamFlags::BY_VAL) { param.pointee } else { None }
}

/// Whether a call passes what its callee takes. The IR does not demand that it does.
fn signatures_agree(call: &Signature, callee: &Signature) -> bool {
    let passing = |param: &Param| (param.ty, copied_type(param));
    let can_copy = |param: &Param| copied_type(param).is_none() || param.ty == Type::ptr(AddrSpace::PRIVATE);
    call.result.ty == callee.result.ty
        && call.params.iter().map(passing).eq(callee.params.iter().map(passing))
        && callee.params.iter().all(can_copy)
}

struct Caller<'a> {
    body: &'a mut Body,
    /// The static stack objects, the caller's own and its callees'. They are in no block until the end.
    allocas: Vec<Value>,
    types: &'a Types,
    locations: &'a mut Locations,
}

impl Caller<'_> {
    /// Ends `block` with a jump into a copy of `callee`. Returns the block that follows the copy.
    fn replace_call(&mut self, block: Block, call: Value, tail: Tail, signature: &Signature, callee: &Body) -> Block {
        let allocas_before = self.allocas.len();
        let args = self.pass_arguments(block, call, signature);
        // Unless the call promises otherwise, the callee may have been handed one of the caller's stack objects.
        let keeps_tail_calls = tail == Tail::May && self.allocas.len() == allocas_before;

        let copy = Renumbering::after(self.body, callee);
        let loc = self.body[call].loc;
        self.copy_values(callee, copy, loc, keeps_tail_calls);
        self.copy_blocks(callee, copy, loc);
        let after = self.body.add_block();
        self.body.set_jump(block, copy.block(Block::ENTRY), &args);

        // The call becomes the parameter that receives the result, so its uses need no change.
        if self.body[call].ty != Type::Void {
            self.body[call].op = Op::Param;
            self.body[call].args = Args::default();
            self.body.blocks[after].params.push(call);
        }
        after
    }

    /// The call's arguments, with a copy for each that is `byval`.
    fn pass_arguments(&mut self, block: Block, call: Value, callee: &Signature) -> Vec<Value> {
        let mut args = self.body.args(call)[1..].to_vec();
        let mut at = Inserter { loc: self.body[call].loc, body: self.body, block };
        for (arg, param) in args.iter_mut().zip(&callee.params) {
            let Some(ty) = copied_type(param) else { continue };
            let size = self.types.size(ty);
            let given_align = param.align.unwrap_or(self.types.align(ty));
            let align = given_align.max(self.types.align(ty));

            let one = at.body.constant(Type::I32, 1);
            let bytes = at.body.constant(Type::I32, size);
            let to_align = at.body.constant(Type::I32, align.as_operand());
            let from_align = at.body.constant(Type::I32, given_align.as_operand());
            let copy = at.body.make(Op::Alloca { size: size as u32, align, shares: None }, param.ty, &[one]);
            at.body[copy].loc = at.loc;
            self.allocas.push(copy);
            let volatile = at.body.constant(Type::I1, 0);
            at.add(Op::Intrinsic(Intrinsic::Memcpy), Type::Void, &[copy, *arg, bytes, volatile, to_align, from_align]);
            *arg = copy;
        }
        args
    }

    fn copy_values(&mut self, callee: &Body, copy: Renumbering, call: Loc, keeps_tail_calls: bool) {
        for original in callee.values.values() {
            let args = copy.list(self.body, &callee[original.args]);
            let mut node = Node { args, loc: self.locations.inline(original.loc, call), ..*original };
            match &mut node.op {
                Op::Call(_, tail) if !keeps_tail_calls => *tail = Tail::No,
                Op::Alloca { shares, .. } => *shares = None,
                // The promise covered the callee alone, and the caller may write before the call.
                Op::Load(access) => access.flags -= AccessFlags::NO_CLOBBER,
                _ => {}
            }
            self.body.values.push(node);
        }
    }

    fn copy_blocks(&mut self, callee: &Body, copy: Renumbering, call: Loc) {
        for data in callee.blocks.values() {
            let params = data.params.iter().map(|&param| copy.value(param)).collect();
            let mut insts = Vec::with_capacity(data.insts.len());
            for &inst in &data.insts {
                match callee[inst].op {
                    Op::Alloca { .. } => self.allocas.push(copy.value(inst)),
                    _ => insts.push(copy.value(inst)),
                }
            }
            let terminator = self.copy_terminator(callee, &data.terminator, copy, call);
            self.body.blocks.push(BlockData { params, insts, terminator, unrolling: data.unrolling });
        }
    }

    fn copy_terminator(&mut self, callee: &Body, original: &Terminator, copy: Renumbering, call: Loc) -> Terminator {
        let args = copy.list(self.body, &callee[original.args]);
        let loc = self.locations.inline(original.loc, call);
        if original.kind == Exit::Return {
            return Terminator { loc, ..Terminator::jump(Edge { target: copy.return_to, args }) };
        }
        let mut terminator = Terminator { args, loc, ..original.clone() };
        for edge in &mut terminator.edges {
            *edge = Edge { target: copy.block(edge.target), args: copy.list(self.body, &callee[edge.args]) };
        }
        terminator
    }
}

/// The numbers that a callee's values and blocks get in the caller, where they follow the caller's own in order.
#[derive(Clone, Copy)]
struct Renumbering {
    first_value: usize,
    first_block: usize,
    /// The block after the callee's last, to which its returns jump.
    return_to: Block,
}

impl Renumbering {
    fn after(caller: &Body, callee: &Body) -> Self {
        let first_block = caller.blocks.len();
        Self { first_value: caller.values.len(), first_block, return_to: Block::new(first_block + callee.blocks.len()) }
    }

    fn value(self, original: Value) -> Value {
        Value::new(self.first_value + original.index())
    }

    fn block(self, original: Block) -> Block {
        Block::new(self.first_block + original.index())
    }

    fn list(self, caller: &mut Body, originals: &[Value]) -> Args {
        let values: SmallVec<[Value; 8]> = originals.iter().map(|&original| self.value(original)).collect();
        caller.list(&values)
    }
}
