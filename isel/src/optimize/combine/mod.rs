//! Fuses an operation with those that feed it, where one instruction does both.

mod dword;
mod float;
mod pairs;
mod wide;

use crate::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Nature, Op, Ty, Values, constant};
use crate::legalize::inverse_compare;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Value};
use gcnc_machine::{Feature, Modifiers, Opcode, Opcode::*, OperandKind};

struct Combiner<'a> {
    function: &'a mut Assigned,
    uses: SecondaryMap<Value, u32>,
    homes: SecondaryMap<Value, Block>,
    block: Block,
    /// The block's instructions so far.
    done: Vec<Value>,
}

/// What an instruction becomes.
type Fused = (Op, Values);

pub fn combine(function: &mut Assigned) {
    let (uses, homes) = (function.use_counts(), function.legal.body.homes());
    let mut combiner = Combiner { function, uses, homes, block: Block::ENTRY, done: Vec::new() };
    combiner.sweep(|combiner, inst| {
        combiner.gather_scalars(inst);
        if let Some((op, args)) = combiner.fuse(inst) {
            combiner.replace(inst, op, &args);
        }
    });
    // Only now, as a product that is taken apart would fuse with nothing.
    if combiner.function.target.has(Feature::PackedF32) {
        combiner.sweep(Combiner::place_pairs);
    }
    function.legal.body.remove_dead_code();
}

fn machine(op: Opcode, args: &[Value]) -> Fused {
    (Op::Machine(op, Modifiers::default(), Nature::Pure), args.into())
}

impl Combiner<'_> {
    fn sweep(&mut self, visit: impl Fn(&mut Self, Value)) {
        for block in self.function.legal.body.blocks.keys() {
            self.block = block;
            let mut insts = std::mem::take(&mut self.function.legal.body.blocks[block].insts);
            for inst in insts.drain(..) {
                visit(self, inst);
                self.done.push(inst);
            }
            self.function.legal.body.blocks[block].insts = std::mem::replace(&mut self.done, insts);
        }
    }

    fn op(&self, value: Value) -> Op {
        self.function.legal.body[value].op
    }

    fn args(&self, value: Value) -> &[Value] {
        self.function.legal.body.args(value)
    }

    fn constant(&self, value: Value) -> Option<u64> {
        constant(&self.function.legal.body, value)
    }

    fn ty(&self, value: Value) -> Ty {
        self.function.legal.body[value].ty
    }

    fn int(&mut self, bits: u64) -> Value {
        self.function.legal.body.make(Op::Const(bits), Ty::B32, &[])
    }

    /// A new instruction before the current one, on the unit of `model`.
    fn insert(&mut self, model: Value, op: Op, ty: Ty, args: &[Value]) -> Value {
        let value = self.function.make_like(model, op, ty, args);
        args.iter().for_each(|&arg| self.uses[arg] += 1);
        self.homes[value] = self.block;
        self.done.push(value);
        value
    }

    fn dword(&mut self, wide: Value, index: u8) -> Value {
        match self.op(wide) {
            Op::Compose => self.args(wide)[usize::from(index)],
            _ => self.insert(wide, Op::Extract(index), Ty::B32, &[wide]),
        }
    }

    fn replace(&mut self, inst: Value, op: Op, args: &[Value]) {
        args.iter().for_each(|&arg| self.uses[arg] += 1);
        let mut released = Values::from_slice(self.args(inst));
        while let Some(value) = released.pop() {
            self.uses[value] -= 1;
            if self.uses[value] == 0 && self.op(value).is_pure() {
                released.extend_from_slice(self.args(value));
            }
        }
        let body = &mut self.function.legal.body;
        (body[inst].op, body[inst].args) = (op, body.list(args));
    }

    /// Whether fusing it into its user makes it go.
    fn is_private(&self, value: Value) -> bool {
        self.uses[value] == 1 && self.homes[value] == self.block
    }

    /// The operands of a binary operation that has no other user.
    fn feeder(&self, value: Value, op: Alu) -> Option<(Value, Value)> {
        (self.op(value) == Op::Alu(op) && self.is_private(value)).then(|| (self.args(value)[0], self.args(value)[1]))
    }

    fn complemented(&self, value: Value) -> Option<Value> {
        let is_all = |bits| self.constant(bits) == Some(self.ty(value).mask());
        (self.op(value) == Op::Alu(Alu::Xor) && is_all(self.args(value)[1])).then(|| self.args(value)[0])
    }

    /// The instruction, unless it would need a move to get its operands past the constant bus.
    fn vector(&self, op: Opcode, args: &[Value]) -> Option<Fused> {
        let target = &self.function.target;
        let on_bus = |&(index, &arg): &(usize, &Value)| match self.constant(arg) {
            _ if args[..index].contains(&arg) => false,
            Some(bits) => {
                !target.is_inline_constant(bits, op.info().uses().get(index).copied().unwrap_or(OperandKind::B32))
            }
            None => !self.function.is_vector(arg) || self.ty(arg) == Ty::Bool,
        };
        (target.supports(op) && args.iter().enumerate().filter(on_bus).count() <= target.constant_bus_limit(op))
            .then(|| machine(op, args))
    }

    fn fuse(&mut self, inst: Value) -> Option<Fused> {
        let node = self.function.legal.body[inst];
        match (node.op, self.args(inst)) {
            (Op::Alu(Alu::BfeS), &[load, offset, width]) => self.extend_load(load, offset, width),
            (Op::Store(mem), args) if mem.bytes < 4 => {
                let (word, _) = self.feeder(args[1], Alu::LShr).filter(|&(_, by)| self.constant(by) == Some(16))?;
                let args = args.iter().enumerate().map(|(index, &arg)| if index == 1 { word } else { arg });
                Some((Op::Store(Mem { traits: mem.traits | MemTraits::HIGH_HALF, ..mem }), args.collect()))
            }
            (Op::Alu(op), &[a, b]) => {
                let either = |fuse: &dyn Fn(Value, Value) -> Option<Fused>| {
                    fuse(a, b).or_else(|| fuse(b, a).filter(|_| op.commutes()))
                };
                match node.ty {
                    Ty::Bool => self.invert(inst).or_else(|| either(&|a, b| self.with_complement(op, a, b))),
                    Ty::B32 if self.function.is_vector(inst) => either(&|a, b| self.vector_dword(op, a, b)),
                    Ty::B32 => either(&|a, b| self.scalar_dword(op, a, b)),
                    _ if op == Alu::Add && self.function.is_vector(inst) => self.wide_sum(inst, a, b),
                    _ => None,
                }
            }
            (Op::Machine(op, mods, Nature::Pure), [_, _]) => (0..2)
                .find_map(|side| self.contract(inst, op, mods, side).or_else(|| self.three_way(inst, op, mods, side))),
            (Op::Machine(v_med3_f32, mods, Nature::Pure), args) if mods == Modifiers::default() => self.clamped(args),
            (Op::Select, &[condition, yes, no]) if self.function.is_vector(inst) => {
                self.signed_choice(condition, yes, no)
            }
            _ => None,
        }
    }

    fn extend_load(&mut self, load: Value, offset: Value, width: Value) -> Option<Fused> {
        let Op::Load(mut mem) = self.op(load) else { return None };
        let is_whole = self.constant(offset) == Some(0) && self.constant(width) == Some(8 * u64::from(mem.bytes));
        mem.traits |= MemTraits::SIGNED;
        (is_whole && self.uses[load] == 1).then(|| {
            self.function.legal.body[load].op = Op::Load(mem);
            (Op::Extract(0), Values::from_slice(&[load]))
        })
    }

    fn invert(&mut self, inst: Value) -> Option<Fused> {
        let test = self.complemented(inst).filter(|&test| self.is_private(test))?;
        let inverse = match self.op(test) {
            Op::Cmp(predicate) => Op::Cmp(predicate.inverse()),
            Op::Machine(op, mods, Nature::Pure) => Op::Machine(inverse_compare(op)?, mods, Nature::Pure),
            _ => return None,
        };
        if self.function.is_vector(test) {
            self.function.vector.insert(inst);
        }
        Some((inverse, self.args(test).into()))
    }
}
