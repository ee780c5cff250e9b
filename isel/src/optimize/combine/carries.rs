//! Chains of additions with carries, which the source can only write with comparisons or with wider sums.

use super::{Combiner, Fused, either_way};
use crate::legal::{Alu, Known, Op, Ty, Value, Values};
use gcnc_frontend::ir::IntPredicate;
use gcnc_machine::Opcode::{v_add_co_u32, v_addc_co_u32};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
struct Chains {
    /// The comparisons that ask whether a sum has wrapped, and their sums.
    tests: FxHashMap<Value, Value>,
    /// Those sums, and once a sum is rewritten the instruction that gives its carry.
    tested: FxHashMap<Value, Option<Value>>,
    /// The sums that only go on to have a carry added.
    partial: FxHashSet<Value>,
}

impl Combiner<'_> {
    pub(super) fn chain_carries(&mut self) {
        let mut chains = Chains::default();
        let mut with_carry = Vec::new();
        // The sums of two dwords and a carry. Their high half is a carry too, which known bits cannot show.
        let mut narrow = FxHashSet::default();
        for inst in Vec::from_iter(self.function.legal.body.insts()) {
            if let Some(sum) = self.wrapped_sum(inst) {
                chains.tests.insert(inst, sum);
                chains.tested.insert(sum, None);
            } else if let Some((rest, _)) = self.carry_term(inst) {
                with_carry.push((inst, rest));
                if self.op(rest) == Op::Alu(Alu::Add) && self.args(rest).iter().all(|&term| self.fits_dword(term)) {
                    narrow.insert(inst);
                }
            } else if self.above_32_bits(inst).is_some_and(|whole| narrow.contains(&whole)) {
                self.function.legal.known[inst] = Known::up_to(1);
            }
        }
        if chains.tests.is_empty() && with_carry.is_empty() {
            return;
        }
        // The carry out of three terms is not that of the last addition, which is what a test asks for.
        for (sum, rest) in with_carry.into_iter().filter(|(sum, _)| !chains.tested.contains_key(sum)) {
            if self.op(rest) == Op::Alu(Alu::Add) && self.uses[rest] == 1 && self.homes[rest] == self.homes[sum] {
                chains.partial.insert(rest);
            }
        }
        self.sweep(|this, inst| {
            this.read_halves_directly(inst);
            this.link(inst, &mut chains);
        });
    }

    /// A reader of one half of a rewritten sum must not keep the other alive.
    fn read_halves_directly(&mut self, inst: Value) {
        let direct = |&arg: &Value| match (self.op(arg), self.args(arg)) {
            (Op::Extract(index), &[wide]) if self.op(wide) == Op::Compose => {
                Some(self.args(wide)[usize::from(index)]).filter(|&half| self.is_vector(half)).unwrap_or(arg)
            }
            _ => arg,
        };
        let args: Values = self.args(inst).iter().map(direct).collect();
        if args[..] != *self.args(inst) {
            self.replace(inst, Fused { op: self.op(inst), args });
        }
    }

    /// The sum of which `test` asks whether it is less than one of its terms.
    fn wrapped_sum(&self, test: Value) -> Option<Value> {
        let (sum, term) = match (self.op(test), self.args(test)) {
            (Op::Cmp(IntPredicate::Ult), &[sum, term]) | (Op::Cmp(IntPredicate::Ugt), &[term, sum]) => (sum, term),
            _ => return None,
        };
        let is_own_term = self.op(sum) == Op::Alu(Alu::Add) && self.args(sum).contains(&term);
        let is_beside = self.is_vector(sum) && self.is_vector(test) && self.homes[sum] == self.homes[test];
        (is_own_term && is_beside).then_some(sum)
    }

    /// The two terms of a 64-bit sum, if the second is zero or one.
    fn carry_term(&self, sum: Value) -> Option<(Value, Value)> {
        let (Op::Alu(Alu::Add), Ty::B64, &[a, b]) = (self.op(sum), self.ty(sum), self.args(sum)) else { return None };
        let is_bit = |term: Value| self.function.legal.known[term].ones == 1 && self.constant(term).is_none();
        either_way(a, b, |rest, bit| (is_bit(bit) && self.is_vector(bit) && self.is_vector(sum)).then_some((rest, bit)))
    }

    /// What `wide` is the high half of.
    fn above_32_bits(&self, wide: Value) -> Option<Value> {
        let (Op::Compose, &[low, high]) = (self.op(wide), self.args(wide)) else { return None };
        (self.op(low) == Op::Extract(1) && self.constant(high) == Some(0)).then(|| self.args(low)[0])
    }

    fn link(&mut self, inst: Value, chains: &mut Chains) {
        if let Some(carrier) = chains.tests.get(&inst).and_then(|sum| chains.tested[sum]) {
            return self.replace(inst, Fused::new(Op::Flag, &[carrier]));
        }
        let (Op::Alu(Alu::Add), &[a, b]) = (self.op(inst), self.args(inst)) else { return };
        if !self.is_vector(inst) || chains.partial.contains(&inst) {
            return;
        }
        let is_tested = chains.tested.contains_key(&inst);
        let carrier = match self.carry_term(inst) {
            Some((rest, bit)) => {
                let terms = match *self.args(rest) {
                    [x, y] if chains.partial.contains(&rest) => [x, y],
                    _ => [rest, self.function.legal.body.make(Op::Const(0), Ty::B64, &[])],
                };
                let carry = self.is_one(bit);
                self.add_by_halves(inst, terms, Some(carry), is_tested)
            }
            None if self.ty(inst) == Ty::B64 && (is_tested || (self.fits_dword(a) && self.fits_dword(b))) => {
                self.add_by_halves(inst, [a, b], None, is_tested)
            }
            None if is_tested => {
                self.replace(inst, Fused::machine(v_add_co_u32, &[a, b]));
                inst
            }
            None => return,
        };
        chains.tested.entry(inst).and_modify(|known| *known = Some(carrier));
    }

    fn fits_dword(&self, wide: Value) -> bool {
        self.constant(wide).unwrap_or(self.function.legal.known[wide].ones) >> 32 == 0
    }

    /// Rewrites a 64-bit `sum`. Returns the instruction of its high half, which gives a carry if `is_tested`.
    fn add_by_halves(&mut self, sum: Value, terms: [Value; 2], carry: Option<Value>, is_tested: bool) -> Value {
        let [a, b] = terms.map(|term| self.dword(term, 0));
        let low = match carry {
            Some(carry) => Fused::machine(v_addc_co_u32, &[a, b, carry]),
            None => Fused::machine(v_add_co_u32, &[a, b]),
        };
        let low = self.insert(sum, Ty::B32, low);
        let carry = self.insert(sum, Ty::Bool, Fused::new(Op::Flag, &[low]));
        let high = if !is_tested && terms.iter().all(|&term| self.fits_dword(term)) {
            Fused::new(Op::Select, &[carry, self.int(1), self.int(0)])
        } else {
            let [a, b] = terms.map(|term| self.dword(term, 1));
            Fused::machine(v_addc_co_u32, &[a, b, carry])
        };
        let high = self.insert(sum, Ty::B32, high);
        self.replace(sum, Fused::new(Op::Compose, &[low, high]));
        high
    }

    /// The boolean that a 64-bit zero or one stands for.
    fn is_one(&mut self, bit: Value) -> Value {
        let low = self.dword(bit, 0);
        match (self.op(low), self.args(low)) {
            (Op::Select, &[condition, yes, no]) if [yes, no].map(|it| self.constant(it)) == [Some(1), Some(0)] => {
                condition
            }
            _ => {
                let zero = self.int(0);
                self.insert(bit, Ty::Bool, Fused::new(Op::Cmp(IntPredicate::Ne), &[low, zero]))
            }
        }
    }
}
