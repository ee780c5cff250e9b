//! Operations on pairs of floats, whose operands must each lie in an aligned pair of registers.
//!
//! A float that is part of a wider value already has its place. The modifiers can pick it from there if the other
//! float is in the same pair. Otherwise it would be copied, and two plain instructions are no dearer.

use super::{Combiner, Fused};
use crate::legal::{Nature, Op, Ty, Value, Values};
use gcnc_machine::{Modifiers, Opcode, Opcode::*};

/// The wider value that a float is part of, and which dword of it the float is.
#[derive(Clone, Copy)]
struct Home {
    wide: Value,
    dword: u8,
}

/// Which half of an operand the low result reads, and which the high one.
fn picked(mods: Modifiers, operand: usize) -> [u8; 2] {
    [mods.op_sel, mods.op_sel_hi].map(|bits| bits >> operand & 1)
}

fn pick(mods: &mut Modifiers, operand: usize, [low, high]: [u8; 2]) {
    mods.op_sel = mods.op_sel & !(1 << operand) | low << operand;
    mods.op_sel_hi = mods.op_sel_hi & !(1 << operand) | high << operand;
}

impl Combiner<'_> {
    pub(super) fn place_pairs(&mut self, inst: Value) {
        let Op::Machine(op, mut mods, nature) = self.op(inst) else { return };
        let single = match op {
            v_pk_add_f32 => v_add_f32,
            v_pk_mul_f32 => v_mul_f32,
            v_pk_fma_f32 => v_fma_f32,
            _ => return,
        };
        let mut args = Values::from_slice(self.args(inst));
        let mut needs_copy = false;
        for (index, arg) in args.iter_mut().enumerate() {
            if self.op(*arg) != Op::Compose {
                continue;
            }
            match picked(mods, index).map(|half| self.home(self.args(*arg)[usize::from(half)])) {
                [None, None] => {}
                [Some(low), Some(high)] if low.wide == high.wide && low.dword / 2 == high.dword / 2 => {
                    let Some(pair) = self.pair_in(low.wide, low.dword & !1) else { continue };
                    *arg = pair;
                    pick(&mut mods, index, [low.dword % 2, high.dword % 2]);
                }
                _ => needs_copy = true,
            }
        }
        let fused = if needs_copy {
            self.one_by_one(inst, single, mods, &args)
        } else {
            Fused::new(Op::Machine(op, mods, nature), &args)
        };
        self.replace(inst, fused);
    }

    /// The pair of results from two instructions on single floats.
    fn one_by_one(&mut self, inst: Value, op: Opcode, mods: Modifiers, pairs: &[Value]) -> Fused {
        let mut results = Values::new();
        for (half, neg) in [mods.neg, mods.neg_hi].into_iter().enumerate() {
            let mut floats = Values::new();
            for (index, &pair) in pairs.iter().enumerate() {
                floats.push(self.dword(pair, picked(mods, index)[half]));
            }
            let own_mods = Modifiers { neg, ..Modifiers::flags(mods.flags) };
            results.push(self.insert(inst, Ty::B32, Fused::new(Op::Machine(op, own_mods, Nature::Pure), &floats)));
        }
        Fused::new(Op::Compose, &results)
    }

    fn home(&self, float: Value) -> Option<Home> {
        let Op::Extract(dword) = self.op(float) else { return None };
        let wide = self.args(float)[0];
        match self.op(wide) {
            Op::Compose => self.home(self.args(wide)[usize::from(dword)]),
            _ => (self.ty(wide).dwords() > 1).then_some(Home { wide, dword }),
        }
    }

    /// The two dwords of `wide` from `first` on, if it has both.
    fn pair_in(&mut self, wide: Value, first: u8) -> Option<Value> {
        if usize::from(first) + 2 > self.ty(wide).dwords() {
            return None;
        }
        let halves = [self.dword(wide, first), self.dword(wide, first + 1)];
        Some(self.insert(wide, Ty::B64, Fused::new(Op::Compose, &halves)))
    }
}
