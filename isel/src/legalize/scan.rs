//! Combines the values of all active lanes, by an associative and commutative operation on one or two dwords.

use super::{Legalizer, Source};
use crate::legal::{Alu, Op, Ty, Value, Values};
use gcnc_frontend::ir::IntPredicate;
use gcnc_machine::{Dpp, DppControl, Feature, Opcode::*};

// Masks of the four rows of 16 lanes.
const ODD_ROWS: u8 = 0b1010;
const UPPER_ROWS: u8 = 0b1100;
/// The permutation of a quad that moves nothing.
const SAME_LANES: DppControl = DppControl::QuadPerm(0b11_10_01_00);

#[derive(Clone, Copy)]
pub struct Scan {
    /// Of all the active lanes.
    pub total: Value,
    /// Of the active lanes below each lane.
    pub before: Value,
}

/// What `op` combines with any value to give that value.
fn identity(op: Alu, ty: Ty) -> u64 {
    match op {
        Alu::And | Alu::UMin => ty.mask(),
        Alu::SMin => ty.mask() >> 1,
        Alu::SMax => 1 << (ty.bits() - 1),
        _ => 0,
    }
}

impl Legalizer<'_> {
    pub fn scan(&self, op: Alu, value: Value, is_uniform: bool) -> Scan {
        if is_uniform { self.scan_uniform(op, value) } else { self.scan_lanes(op, value) }
    }

    /// Whether a scan of an operand of `user` takes no loop.
    pub fn scans_quickly(&self, operand: Source, user: Source) -> bool {
        self.has(Feature::Dpp) || self.is_uniform(operand, user)
    }

    /// For a value that all lanes agree on, it is enough to count them.
    fn scan_uniform(&self, op: Alu, value: Value) -> Scan {
        let ty = self.ty(value);
        let count = self.count_ones(&self.words(self.active_lanes()));
        let times = |count| self.mul(value, if ty == Ty::B64 { self.zext(count) } else { count });
        match op {
            Alu::Add => Scan { total: times(count), before: times(self.rank()) },
            Alu::Xor => Scan { total: times(self.and(count, 1)), before: times(self.and(self.rank(), 1)) },
            _ => {
                let has_lanes_below = self.cmp(IntPredicate::Ne, self.rank(), 0);
                Scan { total: value, before: self.select(has_lanes_below, value, identity(op, ty)) }
            }
        }
    }

    pub fn scan_lanes(&self, op: Alu, value: Value) -> Scan {
        if self.has(Feature::Dpp) { self.scan_rows(op, value) } else { self.scan_one_by_one(op, value) }
    }

    /// A loop over the active lanes, from the lowest.
    fn scan_one_by_one(&self, op: Alu, value: Value) -> Scan {
        let neutral = self.number(self.ty(value), identity(op, self.ty(value)));
        let last = self.repeat(&[self.active_lanes(), neutral, neutral], |state| {
            let &[lanes, total, before] = state else { unreachable!("the loop carries three values") };
            let lane = self.first_one(Alu::TrailingZeros, &self.words(lanes));
            let own_bit = self.shl(self.number(self.mask_type(), 1), lane);
            let own = self.each_word(value, |word| self.cross_lane(v_readlane_b32, &[word, lane]));
            let rest = self.and(lanes, self.not(own_bit));
            let next = [rest, self.combine(op, total, own), self.select(self.lane_bit(own_bit), total, before)];
            (Values::from_slice(&next), self.cmp(IntPredicate::Ne, rest, 0))
        });
        Scan { total: last[1], before: last[2] }
    }

    /// A scan of the whole wave, in which the inactive lanes hold the identity: first within rows, then across them.
    fn scan_rows(&self, op: Alu, value: Value) -> Scan {
        let mut scan =
            self.with_identity(op, value, |word, neutral| self.emit(Op::SetInactive, Ty::B32, &[word, neutral]));
        let step = |scan, control, rows| self.combine(op, scan, self.moved(op, scan, control, rows));
        for distance in [1, 2, 4, 8] {
            scan = step(scan, DppControl::RowShr(distance), Dpp::ALL);
        }
        let mut before;
        if self.has(Feature::DppAcrossRows) {
            scan = step(scan, DppControl::RowBcast15, ODD_ROWS);
            scan = step(scan, DppControl::RowBcast31, UPPER_ROWS);
            before = self.moved(op, scan, DppControl::WaveShr, Dpp::ALL);
        } else {
            before = self.moved(op, scan, DppControl::RowShr(1), Dpp::ALL);
            for rows in [ODD_ROWS, UPPER_ROWS].into_iter().take(self.target.mask_dwords()) {
                let below = if rows == ODD_ROWS { self.last_of_other_row(scan) } else { self.lane(scan, 31) };
                let carry = self.moved(op, below, SAME_LANES, rows);
                scan = self.combine(op, scan, carry);
                before = self.combine(op, before, carry);
            }
        }
        let total = self.lane(scan, self.target.wave_size() - 1);
        Scan {
            total: self.each_word(total, |word| self.whole_wave(word)),
            before: self.each_word(before, |word| self.whole_wave(word)),
        }
    }

    fn combine(&self, op: Alu, a: Value, b: Value) -> Value {
        match op {
            Alu::Add => self.add(a, b),
            Alu::And => self.and(a, b),
            Alu::Or => self.or(a, b),
            Alu::Xor => self.xor(a, b),
            _ => self.min_max(op, a, b),
        }
    }

    /// Applies `each` to each dword of `value` and that of the identity.
    fn with_identity(&self, op: Alu, value: Value, each: impl Fn(Value, Value) -> Value) -> Value {
        let ty = self.ty(value);
        let neutral = self.words(self.number(ty, identity(op, ty)));
        let words: Values =
            self.words(value).into_iter().zip(neutral).map(|(word, neutral)| each(word, neutral)).collect();
        self.compose(&words)
    }

    /// Another lane's value in these rows. Where there is no such lane, and in the other rows, it is the identity.
    fn moved(&self, op: Alu, value: Value, control: DppControl, row_mask: u8) -> Value {
        self.with_identity(op, value, |word, neutral| {
            let bound_ctrl = self.constant(neutral) == Some(0);
            self.move_lanes(Dpp { control, row_mask, bank_mask: Dpp::ALL, bound_ctrl }, word, neutral)
        })
    }

    fn lane(&self, value: Value, lane: u32) -> Value {
        self.each_word(value, |word| self.cross_lane(v_readlane_b32, &[word, self.int(lane)]))
    }

    /// Of the two rows in each half of the wave.
    fn last_of_other_row(&self, value: Value) -> Value {
        let all_lane_15 = self.int(!0);
        self.each_word(value, |word| {
            self.cross_lane(v_permlanex16_b32, &[word, all_lane_15, all_lane_15, self.undef(Ty::B32)])
        })
    }
}
