//! Fuses an operation with those that feed it, where one instruction does both.

mod carries;
mod dots;
mod dword;
mod fields;
mod float;
mod logic;
mod memory;
mod mixed;
mod pairs;
mod wide;

use crate::Assigned;
use crate::legal::{Alu, Nature, Op, Ty, Value, Values, constant, inverse_compare};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::Block;
use gcnc_machine::{Feature, Modifiers, Opcode, OperandKind};

struct Combiner<'a> {
    function: &'a mut Assigned,
    uses: SecondaryMap<Value, u32>,
    homes: SecondaryMap<Value, Block>,
    block: Block,
    /// The block's instructions so far.
    done: Vec<Value>,
}

/// What an instruction becomes.
struct Fused {
    op: Op,
    args: Values,
}

impl Fused {
    fn new(op: Op, args: &[Value]) -> Self {
        Self { op, args: args.into() }
    }

    fn machine(op: Opcode, args: &[Value]) -> Self {
        Self::modified(op, Modifiers::default(), args)
    }

    fn modified(op: Opcode, mods: Modifiers, args: &[Value]) -> Self {
        Self::new(Op::Machine(op, mods, Nature::Pure), args)
    }
}

/// Tries a pattern on two operands as they are, and then swapped.
fn either_way<T>(a: Value, b: Value, mut pattern: impl FnMut(Value, Value) -> Option<T>) -> Option<T> {
    pattern(a, b).or_else(|| pattern(b, a))
}

pub fn combine(function: &mut Assigned) {
    let uses = function.use_counts();
    let homes = function.legal.body.homes();
    let mut combiner = Combiner { function, uses, homes, block: Block::ENTRY, done: Vec::new() };
    // These two take whole trees of sums, which the others would break up.
    combiner.chain_carries();
    combiner.form_dots();
    combiner.sweep(|combiner, inst| {
        combiner.gather_scalars(inst);
        combiner.narrow_field(inst);
        if let Some(fused) = combiner.fuse(inst) {
            combiner.replace(inst, fused);
        }
    });
    // Only now, as the half of a whole choice of bits looks the same.
    if combiner.function.legal.body.insts().any(|inst| combiner.is_vector_complement(inst)) {
        combiner.sweep(Combiner::choose_by_complement);
    }
    // Only now, as a product that is taken apart would fuse with nothing.
    if combiner.function.target.has(Feature::PackedF32) {
        combiner.sweep(Combiner::place_pairs);
    }
    // Last, as a multiply-add that reads halves has no room for what the others fuse.
    if combiner.has_halves_to_mix() {
        let absorbed = combiner.absorbed_conversions();
        combiner.sweep(|combiner, inst| combiner.mix_halves(inst, &absorbed));
        combiner.sweep(Combiner::mix_conversion);
    }
    function.legal.body.remove_dead_code();
}

impl Combiner<'_> {
    /// Visits each instruction in order, and drops those that have become dead. What `visit` inserts goes before it.
    fn sweep(&mut self, mut visit: impl FnMut(&mut Self, Value)) {
        for block in self.function.legal.body.blocks.keys() {
            self.block = block;
            let mut insts = std::mem::take(&mut self.function.legal.body.blocks[block].insts);
            for inst in insts.drain(..) {
                if self.uses[inst] > 0 || !self.op(inst).is_pure() {
                    visit(self, inst);
                    self.done.push(inst);
                }
            }
            self.function.legal.body.blocks[block].insts = std::mem::replace(&mut self.done, insts);
        }
    }

    fn fuse(&mut self, inst: Value) -> Option<Fused> {
        match (self.op(inst), self.args(inst)) {
            (Op::Alu(Alu::BfeS), &[load, offset, width]) => self.extend_load(load, offset, width),
            (Op::Alu(Alu::Perm), &[high, low, selector]) => self.narrowed_pair(high, low, selector),
            (Op::Store(mem), args) => self.store_high_half(mem, args),
            (Op::Alu(op), &[a, b]) => self.binary(inst, op, a, b),
            (Op::Machine(op, mods, Nature::Pure), [_, _]) => self.float_binary(inst, op, mods),
            (Op::Machine(Opcode::v_med3_f32, mods, Nature::Pure), args) if mods == Modifiers::default() => {
                self.clamped(args)
            }
            (Op::Machine(Opcode::v_cvt_f32_f16, mods, _), &[half])
                if !self.is_vector(inst) && mods == Modifiers::default() =>
            {
                self.widen_high_half(half)
            }
            (Op::Select, &[condition, yes, no]) if self.is_vector(inst) => self.signed_choice(condition, yes, no),
            _ => None,
        }
    }

    fn binary(&mut self, inst: Value, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let ty = self.ty(inst);
        if ty == Ty::B64 {
            return if op == Alu::Add && self.is_vector(inst) { self.wide_sum(inst, a, b) } else { None };
        }
        if ty == Ty::Bool
            && let Some(inverse) = self.invert(inst)
        {
            return Some(inverse);
        }
        if let Some(product) = self.negated_product(inst) {
            return Some(product);
        }
        let pattern = |a, b| match ty {
            Ty::Bool => self.with_complement(op, a, b),
            _ if self.is_vector(inst) => self.vector_dword(op, a, b),
            _ => self.scalar_dword(op, a, b),
        };
        let fused = if op.commutes() { either_way(a, b, pattern) } else { pattern(a, b) };
        if ty == Ty::Bool {
            return fused;
        }
        // A truth table is for what no other instruction does as well.
        self.with_logic(inst, &[a, b])
            .or(fused)
            .or_else(|| either_way(a, b, |inner, _| self.with_logic(inst, &[inner])))
    }

    /// The complement of a comparison is the opposite comparison.
    fn invert(&mut self, inst: Value) -> Option<Fused> {
        let test = self.complemented(inst).filter(|&test| self.is_private(test))?;
        let inverse = match self.op(test) {
            Op::Cmp(predicate) => Op::Cmp(predicate.inverse()),
            Op::Machine(op, mods, Nature::Pure) => Op::Machine(inverse_compare(op)?, mods, Nature::Pure),
            _ => return None,
        };
        if self.is_vector(test) {
            self.function.vector.insert(inst);
        }
        Some(Fused::new(inverse, self.args(test)))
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

    fn is_vector(&self, value: Value) -> bool {
        self.function.is_vector(value)
    }

    /// Whether fusing it into its user makes it go.
    fn is_private(&self, value: Value) -> bool {
        self.uses[value] == 1 && self.homes[value] == self.block
    }

    /// The operands of a binary operation that has no other user.
    fn feeder(&self, value: Value, op: Alu) -> Option<(Value, Value)> {
        (self.op(value) == Op::Alu(op) && self.is_private(value)).then(|| (self.args(value)[0], self.args(value)[1]))
    }

    /// The operands of a binary operation whose second is constant.
    fn with_constant(&self, value: Value, op: Alu) -> Option<(Value, u64)> {
        match *self.args(value) {
            [first, second] if self.op(value) == Op::Alu(op) => Some((first, self.constant(second)?)),
            _ => None,
        }
    }

    /// What `value` is the complement of.
    fn complemented(&self, value: Value) -> Option<Value> {
        let (inner, bits) = self.with_constant(value, Alu::Xor)?;
        (bits == self.ty(value).mask()).then_some(inner)
    }

    /// The instruction, unless it would need a move to get its operands past the constant bus.
    fn vector(&self, op: Opcode, args: &[Value]) -> Option<Fused> {
        let target = &self.function.target;
        let is_on_bus = |&index: &usize| {
            let arg = args[index];
            let kind = op.info().uses().get(index).copied().unwrap_or(OperandKind::B32);
            match self.constant(arg) {
                _ if args[..index].contains(&arg) => false,
                Some(bits) => !target.is_inline_constant(bits, kind),
                None => !self.is_vector(arg) || self.ty(arg) == Ty::Bool,
            }
        };
        let fits = target.supports(op) && (0..args.len()).filter(is_on_bus).count() <= target.constant_bus_limit(op);
        fits.then(|| Fused::machine(op, args))
    }

    fn int(&mut self, bits: u64) -> Value {
        self.function.legal.body.make(Op::Const(bits), Ty::B32, &[])
    }

    /// A new instruction before the current one, on the unit of `model`.
    fn insert(&mut self, model: Value, ty: Ty, inst: Fused) -> Value {
        let value = self.function.make_like(model, inst.op, ty, &inst.args);
        for arg in inst.args {
            self.uses[arg] += 1;
        }
        self.homes[value] = self.block;
        self.done.push(value);
        value
    }

    fn dword(&mut self, wide: Value, index: u8) -> Value {
        match self.op(wide) {
            Op::Compose => self.args(wide)[usize::from(index)],
            Op::Const(bits) => self.int(bits >> (32 * index) & Ty::B32.mask()),
            _ => self.insert(wide, Ty::B32, Fused::new(Op::Extract(index), &[wide])),
        }
    }

    /// Keeps the counts of uses right, also for what has become dead.
    fn replace(&mut self, inst: Value, fused: Fused) {
        for &arg in &fused.args {
            self.uses[arg] += 1;
        }
        let mut released = Values::from_slice(self.args(inst));
        while let Some(value) = released.pop() {
            self.uses[value] -= 1;
            if self.uses[value] == 0 && self.op(value).is_pure() {
                released.extend_from_slice(self.args(value));
            }
        }
        self.function.legal.body.redefine(inst, fused.op, &fused.args);
    }
}
