//! Folds constants, simplifies by algebra, numbers values and drops what cannot run, all in one walk.
//!
//! Blocks are visited after their dominators, so each instruction finds its operands simplified already. A rule gives a
//! value that can stand for the instruction, and builds what it needs with [`Simplifier::emit`], which simplifies that too.
//!
//! A rule may rest on a flag, since the result was poison where the flag is broken. Nothing looks through `freeze`.

mod branches;
mod casts;
mod compare;
mod constants;
mod facts;
mod floats;
mod integers;
mod launch;
mod loads;
mod members;
mod ranges;
mod selects;

use crate::context::Context;
use crate::nature;
use crate::skip_empty_blocks::skip_empty_blocks;
use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use facts::Facts;
use gcnc_frontend::Loc;
use gcnc_frontend::ir::{AddrSpace, Body, Op, Type};
use gcnc_frontend::ssa::{Block, Flags, Nest, Value};
use gcnc_graph::side_table;
use ranges::Range;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A walk does not see what comes round a loop, so what it finds there takes another.
const ROUNDS: usize = 4;
/// How deep rules may build on rules.
const DEPTH: u32 = 8;

type Operands = SmallVec<[Value; 4]>;

/// An operation that may not exist yet.
#[derive(Clone, Copy)]
struct Inst<'a> {
    op: Op,
    ty: Type,
    args: &'a [Value],
    flags: Flags,
}

/// What makes two values equal.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    op: Op,
    ty: Type,
    args: Operands,
}

struct Simplifier<'a> {
    body: &'a mut Body,
    context: &'a Context<'a>,
    nest: &'a Nest,
    block: Block,
    loc: Loc,
    depth: u32,
    /// What stands for each value that has been visited, which may be the value itself.
    simplified: SecondaryMap<Value, PackedOption<Value>>,
    /// None for a constant.
    homes: SecondaryMap<Value, PackedOption<Block>>,
    ranges: SecondaryMap<Value, Option<Range>>,
    /// The latest value with each key.
    numbered: FxHashMap<Key, Value>,
    /// The same for operations across lanes, since the active lanes may last have changed.
    of_these_lanes: FxHashMap<Key, Value>,
    /// For a parameter that joins the sides of a branch: the condition, and its arguments where that holds and fails.
    joined: FxHashMap<Value, (Value, [Value; 2])>,
    facts: Facts,
    /// The edges into each block that may be taken, from the blocks that have been visited: their blocks and indices.
    arrivals: SecondaryMap<Block, SmallVec<[(Block, usize); 2]>>,
}

/// Always returns false, as it leaves nothing for itself.
pub fn simplify(body: &mut Body, context: &Context) -> bool {
    for _ in 0..ROUNDS {
        let nest = Nest::new(body);
        Simplifier::new(body, context, &nest).run();
        if !tidy(body) {
            break;
        }
    }
    false
}

/// Removes what the walk has left unused. Returns whether another walk is likely to find more.
fn tidy(body: &mut Body) -> bool {
    if body.blocks.len() == 1 {
        body.remove_dead_code();
        return false;
    }
    let param_count = |body: &Body| body.blocks.values().map(|block| block.params.len()).sum::<usize>();
    body.remove_unreachable_blocks();
    body.remove_dead_code();
    let params_before = param_count(body);
    body.remove_trivial_params();
    let has_lost_params = param_count(body) < params_before;
    body.merge_blocks();
    let has_lost_branch = skip_empty_blocks(body);
    has_lost_params || has_lost_branch
}

impl<'a> Simplifier<'a> {
    fn new(body: &'a mut Body, context: &'a Context, nest: &'a Nest) -> Self {
        let insts: usize = body.blocks.values().map(|block| block.insts.len()).sum();
        Self {
            context,
            nest,
            block: Block::ENTRY,
            loc: Loc::NOWHERE,
            depth: 0,
            simplified: side_table(body.values.len()),
            homes: side_table(body.values.len()),
            ranges: side_table(body.values.len()),
            numbered: FxHashMap::with_capacity_and_hasher(insts, Default::default()),
            facts: Facts::default(),
            of_these_lanes: FxHashMap::default(),
            joined: FxHashMap::default(),
            arrivals: side_table(body.blocks.len()),
            body,
        }
    }

    fn run(mut self) {
        for &block in self.nest.order() {
            if block != Block::ENTRY && self.arrivals[block].is_empty() {
                continue;
            }
            self.block = block;
            self.of_these_lanes = FxHashMap::default();
            self.enter_block();
            let insts = std::mem::take(&mut self.body.blocks[block].insts);
            self.body.blocks[block].insts.reserve(insts.len());
            for inst in insts {
                self.simplified[inst] = self.visit(inst).into();
            }
            self.leave_block();
        }
    }

    fn visit(&mut self, value: Value) -> Value {
        let node = self.body[value];
        self.loc = node.loc;
        let mut args = Operands::from_slice(&self.body[node.args]);
        for arg in &mut args {
            *arg = self.operand(*arg);
        }
        if nature::may_change_lanes(node.op) {
            self.of_these_lanes = FxHashMap::default();
        }
        if nature::reads_one_lane(node.op) && !self.context.uses_inactive_lanes {
            let key = Key { op: node.op, ty: node.ty, args: args.clone() };
            let first = *self.of_these_lanes.entry(key).or_insert(value);
            if first != value {
                return first;
            }
        }
        self.build(node.op, node.ty, args, node.flags, Some(value))
    }

    /// What stands for a value where the walk now is.
    fn operand(&mut self, value: Value) -> Value {
        let value = self.simplified[value].expand().unwrap_or_else(|| self.intern_original(value));
        match self.known_truth(value) {
            Some(holds) => self.boolean(holds),
            None => value,
        }
    }

    fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }

    fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
        self.depth += 1;
        let value = self.build(op, ty, Operands::from_slice(args), flags, None);
        self.depth -= 1;
        value
    }

    /// Finds a value for an operation, or else appends the operation, as `original` if there is one.
    fn build(&mut self, mut op: Op, ty: Type, mut args: Operands, mut flags: Flags, original: Option<Value>) -> Value {
        self.order_operands(&mut op, &mut args);
        let inst = Inst { op, ty, args: &args, flags };
        if self.depth < DEPTH
            && let Some(simpler) = self.fold_constants(inst).or_else(|| self.apply_rules(inst))
        {
            return simpler;
        }
        let range = self.range_of_result(inst, &mut flags);
        let key = self.is_numbered(inst).then(|| Key { op, ty, args: args.clone() });
        if let Some(key) = &key {
            if let Some(only) = range.and_then(Range::only) {
                return self.number(ty, only as u64);
            }
            if let Some(&equal) = self.numbered.get(key).filter(|&&equal| self.may_reuse(equal, flags)) {
                return equal;
            }
        }

        let value = original.unwrap_or_else(|| self.body.make(op, ty, &args));
        let list = self.body[value].args;
        self.body[list].copy_from_slice(&args);
        self.body[value].op = op;
        self.body[value].flags = flags;
        self.body[value].loc = self.loc;
        self.body.blocks[self.block].insts.push(value);
        self.simplified[value] = value.into();
        self.homes[value] = self.block.into();
        self.ranges[value] = range;
        self.numbered.extend(key.map(|key| (key, value)));
        value
    }

    fn is_numbered(&self, inst: Inst) -> bool {
        match inst.op {
            Op::Load(access) => {
                let space = self.body[inst.args[0]].ty.addr_space();
                access.is_plain() && matches!(space, Some(AddrSpace::CONSTANT | AddrSpace::CONSTANT_32))
            }
            op => nature::is_pure(op),
        }
    }

    /// A value that promises more than `flags` may be poison where the new one is not.
    fn may_reuse(&self, value: Value, flags: Flags) -> bool {
        flags.contains(self.body[value].flags)
            && self.homes[value].expand().is_none_or(|home| self.nest.has_in_scope(self.block, home))
    }

    /// Puts a constant last, and else the later value, where the order does not matter.
    fn order_operands(&self, op: &mut Op, args: &mut [Value]) {
        use gcnc_frontend::ir::{FloatOp, IntOp, Intrinsic};
        let rank = |value: Value| (self.homes[value].is_none(), value);
        let &mut [a, b, ..] = args else { return };
        let is_constant_first = self.homes[a].is_none() && self.homes[b].is_some();
        match op {
            Op::Int(IntOp::Add | IntOp::Mul | IntOp::And | IntOp::Or | IntOp::Xor) if rank(a) > rank(b) => {}
            Op::Float(FloatOp::Add | FloatOp::Mul) | Op::Intrinsic(Intrinsic::Fma | Intrinsic::Fmuladd)
                if is_constant_first => {}
            Op::ICmp(predicate) if is_constant_first => *predicate = predicate.swapped(),
            _ => return,
        }
        args.swap(0, 1);
    }

    fn apply_rules(&mut self, inst: Inst) -> Option<Value> {
        match (inst.op, inst.args) {
            (Op::Int(op), &[a, b]) => self.integer(op, a, b, inst.flags),
            (Op::ICmp(predicate), &[a, b]) => self.compare(predicate, a, b),
            (Op::Float(op), &[a, b]) => self.not_a_number(inst).or_else(|| self.float(op, a, b, inst.flags)),
            (Op::FCmp(predicate), &[a, b]) => self.compare_floats(predicate, a, b, inst.flags),
            (Op::FNeg, &[a]) => self.operand_of(a, Op::FNeg),
            (Op::Cast(cast), &[a]) => self.cast(cast, a, inst.ty),
            (Op::Select, &[condition, yes, no]) => self.select(condition, yes, no),
            (Op::Freeze, &[a]) => matches!(self.body[a].op, Op::Const(_) | Op::Freeze).then_some(a),
            (Op::Gep { stride }, &[base, index]) => self.offset(base, index, stride, inst.flags),
            (Op::Load(access), &[address]) if access.is_plain() => self.load(address, inst.ty),
            (Op::ExtractElement, &[vector, index]) => self.element(vector, self.body.unsigned(index)?, inst.ty),
            (Op::InsertElement, &[vector, element, index]) => self.insert_element(vector, element, index),
            (Op::ExtractValue(index), &[whole]) => self.member(whole, index, inst.ty),
            (Op::Intrinsic(intrinsic), _) => {
                self.float_intrinsic(intrinsic, inst).or_else(|| self.extreme(intrinsic, inst.args))
            }
            _ => None,
        }
    }

    /// The operand of a value, if it is such an operation.
    fn operand_of(&self, value: Value, op: Op) -> Option<Value> {
        (self.body[value].op == op).then(|| self.body.args(value)[0])
    }

    /// The first two operands of a value, if it is such an operation.
    fn operands_of(&self, value: Value, op: Op) -> Option<[Value; 2]> {
        if self.body[value].op == op { self.body.args(value).first_chunk().copied() } else { None }
    }
}
