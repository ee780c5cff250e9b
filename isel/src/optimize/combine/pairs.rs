//! Operations on pairs of floats, whose operands must each lie in an aligned pair of registers.
//!
//! A float that is part of a wider value already has its place. The modifiers can pick it from there if the other
//! float is in the same pair. Otherwise it would be copied, and two plain instructions are no dearer.

use super::Combiner;
use crate::legal::{Nature, Op, Ty, Values};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Modifiers, Opcode::*};

impl Combiner<'_> {
    pub(super) fn place_pairs(&mut self, inst: Value) {
        let Op::Machine(op @ (v_pk_add_f32 | v_pk_mul_f32 | v_pk_fma_f32), mut mods, nature) = self.op(inst) else {
            return;
        };
        if self.uses[inst] == 0 {
            return;
        }
        let mut args = Values::from_slice(self.args(inst));
        let mut needs_copy = false;
        for (index, arg) in args.iter_mut().enumerate() {
            if self.op(*arg) != Op::Compose {
                continue;
            }
            match picked(mods, index).map(|half| self.home(self.args(*arg)[usize::from(half)])) {
                [Some((wide, low)), Some((other, high))] if wide == other && low / 2 == high / 2 => {
                    let Some(pair) = self.pair_in(wide, low & !1) else { continue };
                    let with = |bits: u8, dword: u8| bits & !(1 << index) | (dword & 1) << index;
                    (*arg, mods.op_sel, mods.op_sel_hi) = (pair, with(mods.op_sel, low), with(mods.op_sel_hi, high));
                }
                homes => needs_copy |= homes != [None; 2],
            }
        }
        if !needs_copy {
            return self.replace(inst, Op::Machine(op, mods, nature), &args);
        }
        let single = match op {
            v_pk_add_f32 => v_add_f32,
            v_pk_mul_f32 => v_mul_f32,
            _ => v_fma_f32,
        };
        let results = [(0, mods.neg), (1, mods.neg_hi)].map(|(lane, neg)| {
            let floats = args.iter().enumerate().map(|(index, &arg)| self.dword(arg, picked(mods, index)[lane]));
            let (floats, mods) = (floats.collect::<Values>(), Modifiers { neg, ..Modifiers::flags(mods.flags) });
            self.insert(inst, Op::Machine(single, mods, Nature::Pure), Ty::B32, &floats)
        });
        self.replace(inst, Op::Compose, &results);
    }

    /// The wider value that a dword is part of, and where.
    fn home(&self, dword: Value) -> Option<(Value, u8)> {
        let Op::Extract(index) = self.op(dword) else { return None };
        let wide = self.args(dword)[0];
        match self.op(wide) {
            Op::Compose => self.home(self.args(wide)[usize::from(index)]),
            _ => (self.ty(wide).dwords() > 1).then_some((wide, index)),
        }
    }

    fn pair_in(&mut self, wide: Value, first: u8) -> Option<Value> {
        (usize::from(first) + 2 <= self.ty(wide).dwords()).then(|| {
            let halves = [first, first + 1].map(|index| self.dword(wide, index));
            self.insert(wide, Op::Compose, Ty::B64, &halves)
        })
    }
}

/// Which half of an operand each of the two lanes reads.
fn picked(mods: Modifiers, operand: usize) -> [u8; 2] {
    [mods.op_sel, mods.op_sel_hi].map(|bits| bits >> operand & 1)
}
