//! The building blocks of operations across the lanes of a wave.

use super::Legalizer;
use crate::legal::{Nature, Op, Ty, Value, Values};
use gcnc_frontend::ir::IntPredicate;
use gcnc_machine::{Dpp, Extra, Modifiers, Opcode, Opcode::*};

impl Legalizer<'_> {
    pub fn mask_type(&self) -> Ty {
        Ty::Dwords(self.target.mask_dwords() as u8)
    }

    /// The mask of the active lanes in which `condition` holds.
    pub fn ballot(&self, condition: Value) -> Value {
        self.emit(Op::Ballot, self.mask_type(), &[condition])
    }

    pub fn active_lanes(&self) -> Value {
        self.ballot(self.boolean(true))
    }

    /// Whether the lane is one of `mask`.
    pub fn lane_bit(&self, mask: Value) -> Value {
        self.emit(Op::LaneBit, Ty::Bool, &[mask])
    }

    /// How many active lanes are below each lane.
    pub fn rank(&self) -> Value {
        self.lanes_below(&self.words(self.active_lanes()))
    }

    /// How many lanes of a mask, which is given in dwords, are below each lane.
    pub fn lanes_below(&self, mask: &[Value]) -> Value {
        let mut count = self.int(0);
        for (&word, op) in mask.iter().zip([v_mbcnt_lo_u32_b32, v_mbcnt_hi_u32_b32]) {
            count = self.valu(op, &[word, count]);
        }
        count
    }

    pub fn each_word(&self, value: Value, each: impl Fn(Value) -> Value) -> Value {
        let words: Values = self.words(value).into_iter().map(each).collect();
        self.compose(&words)
    }

    /// An instruction without modifiers whose result depends on other lanes.
    pub fn cross_lane(&self, op: Opcode, args: &[Value]) -> Value {
        self.machine(op, Modifiers::default(), Nature::Convergent, args)
    }

    /// What the first active lane has.
    pub fn first_lane(&self, value: Value) -> Value {
        self.each_word(value, |word| match self.constant(word) {
            Some(_) => word,
            None => self.cross_lane(v_readfirstlane_b32, &[word]),
        })
    }

    /// Another lane's `source`, or `old` where the move writes nothing.
    pub fn move_lanes(&self, dpp: Dpp, source: Value, old: Value) -> Value {
        let needs_old = !self.is_undef(old) && !dpp.writes_every_lane();
        let args: &[Value] = if needs_old { &[source, old] } else { &[source] };
        self.machine(v_mov_b32, Modifiers::extra(Extra::Dpp(dpp)), Nature::Convergent, args)
    }

    pub fn whole_wave(&self, value: Value) -> Value {
        self.emit(Op::WholeWave, self.ty(value), &[value])
    }

    /// Whether a lane has the same `value` as `first`.
    pub fn agrees(&self, value: Value, first: Value) -> Value {
        let mut same = self.boolean(true);
        for (own, first) in self.words(value).into_iter().zip(self.words(first)) {
            same = self.and(same, self.cmp(IntPredicate::Eq, own, first));
        }
        same
    }

    /// Runs `work` once for each combination that the lanes have of the `values` at the `varying` indices, with those
    /// lanes active and those values uniform. `undefined` has the types of its results.
    pub fn waterfall(
        &self,
        values: &[Value],
        varying: &[usize],
        undefined: &[Value],
        work: impl FnOnce(&[Value]) -> Values,
    ) -> Values {
        self.repeat_with_results(|| {
            let mut values = Values::from_slice(values);
            let mut is_served = self.boolean(true);
            for &index in varying {
                // A lane must agree with itself, or it would never leave.
                let own = self.freeze(values[index]);
                values[index] = self.first_lane(own);
                is_served = self.and(is_served, self.agrees(own, values[index]));
            }
            (self.when(is_served, undefined, || work(&values)), self.not(is_served))
        })
    }
}
