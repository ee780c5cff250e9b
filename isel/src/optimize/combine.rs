//! Fuses an operation with those that feed it, where one instruction does both.

use crate::Assigned;
use crate::legal::{Alu, Mem, MemTraits, Nature, Op, Ty, Values, constant};
use crate::legalize::inverse_compare;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Flags, Value};
use gcnc_machine::{Denormals, Feature, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*, OperandKind};

struct Combiner<'a> {
    function: &'a mut Assigned,
    uses: SecondaryMap<Value, u32>,
    homes: SecondaryMap<Value, Block>,
    block: Block,
}

/// What an instruction becomes.
type Fused = (Op, Values);

pub fn combine(function: &mut Assigned) {
    let (uses, homes) = (function.use_counts(), function.legal.body.homes());
    let mut combiner = Combiner { function, uses, homes, block: Block::ENTRY };
    for block in combiner.function.legal.body.blocks.keys() {
        combiner.block = block;
        for index in 0..combiner.function.legal.body.blocks[block].insts.len() {
            let inst = combiner.function.legal.body.blocks[block].insts[index];
            if let Some((op, args)) = combiner.fuse(inst) {
                combiner.replace(inst, op, &args);
            }
        }
    }
    function.legal.body.remove_dead_code();
}

fn machine(op: Opcode, args: &[Value]) -> Fused {
    (Op::Machine(op, Modifiers::default(), Nature::Pure), args.into())
}

impl Combiner<'_> {
    fn op(&self, value: Value) -> Op {
        self.function.legal.body[value].op
    }

    fn args(&self, value: Value) -> &[Value] {
        self.function.legal.body.args(value)
    }

    fn constant(&self, value: Value) -> Option<u64> {
        constant(&self.function.legal.body, value)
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
        let is_all = |bits| self.constant(bits) == Some(self.function.legal.body[value].ty.mask());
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
            None => !self.function.is_vector(arg) || self.function.legal.body[arg].ty == Ty::Bool,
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
                    _ if op == Alu::Add && self.function.is_vector(inst) => either(&|a, b| self.wide_sum(a, b)),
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

    fn with_complement(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let fused = [(Alu::And, Alu::AndNot), (Alu::Or, Alu::OrNot)].into_iter().find(|row| row.0 == op)?.1;
        Some((Op::Alu(fused), Values::from_slice(&[a, self.complemented(b)?])))
    }

    fn scalar_dword(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        let shifted_sum = || {
            let (shifted, by) = self.feeder(a, Alu::Shl).filter(|_| op == Alu::Add)?;
            let opcodes = [s_lshl1_add_u32, s_lshl2_add_u32, s_lshl3_add_u32, s_lshl4_add_u32];
            Some(machine(*opcodes.get(self.constant(by)?.checked_sub(1)? as usize)?, &[shifted, b]))
        };
        self.with_complement(op, a, b).or_else(shifted_sum).or_else(|| self.wide_count(op, a, b))
    }

    fn vector_dword(&self, op: Alu, a: Value, c: Value) -> Option<Fused> {
        let (Op::Alu(inner), true) = (self.op(a), self.is_private(a)) else { return self.with_carry(op, a, c) };
        if (op, inner) == (Alu::Add, Alu::Popcount) {
            return self.vector(v_bcnt_u32_b32, &[self.args(a)[0], c]);
        }
        let [x, y] = self.args(a)[..] else { return None };
        if let Some(choice) = self.bit_select(op, a, c) {
            return Some(choice);
        }
        let (known, bounds) = (&self.function.legal.known, self.constant(y).zip(self.constant(c)));
        let is_clamp = |signed: bool, rising: bool| {
            bounds.is_some_and(|(first, second)| {
                (if signed { (first as i32) < second as i32 } else { first < second }) == rising
            })
        };
        let fused = match (op, inner) {
            (Alu::Add, Alu::Add) => v_add3_u32,
            (Alu::Add, Alu::Shl) => v_lshl_add_u32,
            (Alu::Add, Alu::Xor) => v_xad_u32,
            (Alu::Add, Alu::Mul) if known[x].either(known[y]).width() <= 24 => v_mad_u32_u24,
            (Alu::Add, Alu::Mul) if known[x].either(known[y]).signed_width <= 24 => v_mad_i32_i24,
            // Selection takes the low half of the result.
            (Alu::Add, Alu::Mul) if self.function.target.has(Feature::FullRateF64) && self.function.is_vector(a) => {
                v_mad_u64_u32
            }
            (Alu::Shl, Alu::Add) => v_add_lshl_u32,
            (Alu::Or, Alu::Or) => v_or3_b32,
            (Alu::Or, Alu::Shl) => v_lshl_or_b32,
            (Alu::Or, Alu::And) => v_and_or_b32,
            (Alu::Xor, Alu::Xor) if self.constant(c) == Some(Ty::B32.mask()) => {
                return self.vector(v_xnor_b32, &[x, y]);
            }
            (Alu::Xor, Alu::Xor) if self.constant(y) == Some(Ty::B32.mask()) => {
                return self.vector(v_xnor_b32, &[x, c]);
            }
            (Alu::UMin, Alu::UMin) => v_min3_u32,
            (Alu::UMax, Alu::UMax) => v_max3_u32,
            (Alu::SMin, Alu::SMin) => v_min3_i32,
            (Alu::SMax, Alu::SMax) => v_max3_i32,
            (Alu::UMin, Alu::UMax) | (Alu::UMax, Alu::UMin) if is_clamp(false, op == Alu::UMin) => v_med3_u32,
            (Alu::SMin, Alu::SMax) | (Alu::SMax, Alu::SMin) if is_clamp(true, op == Alu::SMin) => v_med3_i32,
            _ => return None,
        };
        self.vector(fused, &[x, y, c])
    }

    /// `x + (condition ? ±1 : 0)` is a carry or a borrow.
    fn with_carry(&self, op: Alu, choice: Value, x: Value) -> Option<Fused> {
        let (Alu::Add, Op::Select, true) = (op, self.op(choice), self.is_private(choice)) else { return None };
        let [condition, step, zero] = self.args(choice)[..] else { return None };
        match (self.constant(step)? as i32, self.constant(zero)?) {
            (1, 0) => self.vector(v_addc_co_u32, &[zero, x, condition]),
            (-1, 0) => self.vector(v_subbrev_co_u32, &[zero, x, condition]),
            _ => None,
        }
    }

    /// The ways of writing "these bits of one and the rest of another".
    fn bit_select(&self, op: Alu, a: Value, other: Value) -> Option<Fused> {
        let (p, q) = self.feeder(a, Alu::And)?;
        [(p, q), (q, p)].into_iter().find_map(|(mask, taken)| {
            if let (Alu::Xor, Op::Alu(Alu::Xor)) = (op, self.op(taken))
                && let Some(at) = self.args(taken).iter().position(|&arg| arg == other)
            {
                return self.vector(v_bfi_b32, &[mask, self.args(taken)[1 - at], other]);
            }
            let (r, s) = self.feeder(other, Alu::And).filter(|_| matches!(op, Alu::Or | Alu::Xor | Alu::Add))?;
            let are_opposite = |rest| {
                self.complemented(rest) == Some(mask)
                    || self.constant(mask).zip(self.constant(rest)).is_some_and(|(a, b)| a ^ b == Ty::B32.mask())
            };
            let (_, kept) = [(r, s), (s, r)].into_iter().find(|&(rest, _)| are_opposite(rest))?;
            self.vector(v_bfi_b32, &[mask, taken, kept])
        })
    }

    fn wide_sum(&self, a: Value, c: Value) -> Option<Fused> {
        let product = |op, fused| {
            self.feeder(a, op).filter(|_| self.function.is_vector(a)).map(|(x, y)| machine(fused, &[x, y, c]))
        };
        product(Alu::MulWideU, v_mad_u64_u32).or_else(|| product(Alu::MulWideS, v_mad_i64_i32)).or_else(|| {
            let (shifted, by) =
                self.feeder(a, Alu::Shl).filter(|&(_, by)| self.constant(by).is_some_and(|by| by <= 4))?;
            self.vector(v_lshl_add_u64, &[shifted, by, c])
        })
    }

    /// A sum whose operand on `side` is a product.
    fn contract(&self, inst: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        const FUSIONS: [[Opcode; 3]; 5] = [
            [v_add_f32, v_mul_f32, v_fma_f32],
            [v_add_f64, v_mul_f64, v_fma_f64],
            [v_add_f16, v_mul_f16, v_fma_f16],
            [v_pk_add_f16, v_pk_mul_f16, v_pk_fma_f16],
            [v_pk_add_f32, v_pk_mul_f32, v_pk_fma_f32],
        ];
        let [_, multiply, fused] = FUSIONS.into_iter().find(|row| row[0] == op)?;
        let (product, addend, body) = (self.args(inst)[side], self.args(inst)[1 - side], &self.function.legal.body);
        let Op::Machine(inner, factors, Nature::Pure) = self.op(product) else { return None };
        let (target, may_round_once) =
            (&self.function.target, (body[inst].flags & body[product].flags).contains(Flags::CONTRACT));
        // It rounds twice and flushes denormals, and so is the same as the two.
        let is_exact =
            op == v_add_f32 && target.supports(v_mad_f32) && self.function.mode.denormals_f32 == Denormals::Flush;
        let fused = if is_exact && !(may_round_once && target.has(Feature::FmacF32)) { v_mad_f32 } else { fused };
        let may_fuse = (may_round_once || is_exact) && self.homes[product] == self.block;
        let bit = |bits: u8, index: usize| bits >> index & 1;
        let is_straight = bit(mods.abs | mods.op_sel, side) == 0
            && (mods.op_sel_hi | factors.op_sel_hi == 0 || bit(mods.op_sel_hi, side) == 1);
        let is_packed = fused.info().format == gcnc_machine::Format::Vop3p;
        let is_plain =
            factors.flags.is_empty() && factors.omod == mods.omod && (!is_packed || bit(mods.op_sel_hi, side) == 1);
        let third = |inner: u8, outer: u8| inner | bit(outer, 1 - side) << 2;
        let mods = Modifiers {
            neg: third(factors.neg ^ bit(mods.neg, side), mods.neg),
            neg_hi: third(factors.neg_hi ^ bit(mods.neg_hi, side), mods.neg_hi),
            abs: third(factors.abs, mods.abs),
            op_sel: third(factors.op_sel, mods.op_sel),
            op_sel_hi: third(factors.op_sel_hi, mods.op_sel_hi),
            ..mods
        };
        let args = self.args(product).iter().copied().chain([addend]);
        (inner == multiply && may_fuse && is_straight && is_plain)
            .then(|| (Op::Machine(fused, mods, Nature::Pure), args.collect()))
    }

    /// The least or greatest of three floats, or a float between two constants.
    fn three_way(&self, inst: Value, op: Opcode, mods: Modifiers, side: usize) -> Option<Fused> {
        let (inner, c) = (self.args(inst)[side], self.args(inst)[1 - side]);
        let Op::Machine(first, first_mods, Nature::Pure) = self.op(inner) else { return None };
        let [x, y] = self.args(inner)[..] else { return None };
        let float = |value| self.constant(value).map(|bits| f32::from_bits(bits as u32));
        let fused = match (op, first) {
            _ if !self.is_private(inner) || mods != Modifiers::default() || first_mods != mods => return None,
            (v_min_f32, v_min_f32) => v_min3_f32,
            (v_max_f32, v_max_f32) => v_max3_f32,
            // With a NaN among them the median is the least of the rest, which is the lower bound.
            (v_min_f32, v_max_f32) if float(y)? < float(c)? => v_med3_f32,
            _ => return None,
        };
        if fused == v_med3_f32 { self.clamped(&[x, y, c]) } else { None }.or_else(|| self.vector(fused, &[x, y, c]))
    }

    /// The median of a float, zero and one is the clamp of the instruction that makes the float.
    fn clamped(&self, args: &[Value]) -> Option<Fused> {
        let has = |bound: f32| args.iter().any(|&arg| self.constant(arg) == Some(bound.to_bits().into()));
        let &value = args.iter().find(|&&arg| self.is_private(arg) && self.constant(arg).is_none())?;
        let Op::Machine(op, mods, Nature::Pure) = self.op(value) else { return None };
        let gives_float = matches!(
            op,
            v_add_f32 | v_mul_f32 | v_fma_f32 | v_mad_f32 | v_rcp_f32 | v_rsq_f32 | v_sqrt_f32 | v_exp_f32 | v_log_f32
        );
        let can_clamp =
            gives_float && op.info().is(OpFlags::CLAMP) && self.function.mode.dx10_clamp && has(0.0) && has(1.0);
        can_clamp.then(|| {
            (
                Op::Machine(op, Modifiers { flags: mods.flags | ModFlags::CLAMP, ..mods }, Nature::Pure),
                self.args(value).into(),
            )
        })
    }

    /// A select has the source modifiers of a float instruction.
    fn signed_choice(&self, condition: Value, yes: Value, no: Value) -> Option<Fused> {
        let (mut args, mut mods) = (Values::from_slice(&[no, yes, condition]), Modifiers::default());
        for (index, arg) in args[..2].iter_mut().enumerate() {
            for (op, mask, bits) in [(Alu::Xor, 1 << 31, &mut mods.neg), (Alu::And, (1 << 31) - 1, &mut mods.abs)] {
                let is_sign = self.op(*arg) == Op::Alu(op) && self.constant(self.args(*arg)[1]) == Some(mask);
                if is_sign && self.function.is_vector(*arg) && self.homes[*arg] == self.block {
                    (*arg, *bits) = (self.args(*arg)[0], *bits | 1 << index);
                }
            }
        }
        (mods != Modifiers::default()).then_some((Op::Machine(v_cndmask_b32, mods, Nature::Pure), args))
    }

    /// The two halves of one value, each under the unary `op`.
    fn on_both_halves(&self, op: Alu, low: Value, high: Value) -> Option<Value> {
        let whole = |half: Value, index: u8| {
            let word = (self.op(half) == Op::Alu(op))
                .then(|| self.args(half)[0])
                .filter(|&word| self.op(word) == Op::Extract(index))?;
            Some(self.args(word)[0]).filter(|&whole| self.function.legal.body[whole].ty == Ty::B64)
        };
        whole(low, 0).filter(|&value| whole(high, 1) == Some(value))
    }

    /// The counts of bits that the scalar unit has for 64 bits.
    fn wide_count(&self, op: Alu, a: Value, b: Value) -> Option<Fused> {
        if op == Alu::Add {
            return Some(machine(s_bcnt1_i32_b64, &[self.on_both_halves(Alu::Popcount, a, b)?]));
        }
        let (far, _) = self.feeder(b, Alu::Or).filter(|&(_, by)| op == Alu::UMin && self.constant(by) == Some(32))?;
        let from_below = self.on_both_halves(Alu::TrailingZeros, a, far).map(|whole| machine(s_ff1_i32_b64, &[whole]));
        from_below.or_else(|| Some(machine(s_flbit_i32_b64, &[self.on_both_halves(Alu::LeadingZeros, far, a)?])))
    }
}
