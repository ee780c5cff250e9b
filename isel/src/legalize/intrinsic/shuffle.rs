//! The intrinsics that read any lane of the wave, for which no one instruction serves on every processor.

use super::Call;
use crate::legal::{Op, Ty, Value, Values, one};
use crate::legalize::Legalizer;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntPredicate, Scalar, Type};
use gcnc_machine::{Feature, Opcode, Opcode::*};

/// The bit of a lane's number that says which half of 64 lanes it is in.
const HALF_BIT: u32 = 32;

impl Legalizer<'_> {
    pub fn read_any_lane(&self, call: Call) -> Result<Values> {
        self.require(ds_bpermute_b32, call)?;
        let lane = self.scalar(call.args[1])?;
        let address = self.shl(lane, 2);
        let permuted = |word: Value| self.cross_lane(ds_bpermute_b32, &[address, word]);
        if self.has(Feature::Wave32) || !self.has(Feature::HalfWavePermutes) {
            return self.dwordwise(call.ty, call.args, |[word]| permuted(word));
        }
        self.require(v_permlane64_b32, call)?;
        let own_lane = self.lanes_below(&[self.int(!0); 2]);
        let stays_in_half = self.cmp(IntPredicate::Eq, self.and(self.xor(lane, own_lane), HALF_BIT), 0);
        self.dwordwise(call.ty, call.args, |[word]| {
            // The value passes through a lane of the reader's half, which may be inactive.
            let everywhere = self.emit(Op::SetInactive, Ty::B32, &[word, self.int(0)]);
            let from_other_half = self.whole_wave(permuted(self.cross_lane(v_permlane64_b32, &[everywhere])));
            self.select(stays_in_half, permuted(word), from_other_half)
        })
    }

    /// Applies `op` to `start` and each active lane's float in turn, as sums depend on the order.
    pub fn reduce_floats(&self, call: Call, op: Opcode, start: f32) -> Result<Values> {
        if call.ty != Type::Scalar(Scalar::Float) {
            return Err(self.wrong_types(call));
        }
        let value = self.scalar(call.args[0])?;
        let lowest_bit = if self.has(Feature::Wave32) { s_ff1_i32_b32 } else { s_ff1_i32_b64 };
        let last = self.repeat(&[self.active_lanes(), self.int(start.to_bits())], |carried| {
            let &[lanes, total] = carried else { unreachable!("two values go round") };
            let lane = self.cross_lane(lowest_bit, &[lanes]);
            let total = self.valu(op, &[total, self.cross_lane(v_readlane_b32, &[value, lane])]);
            let rest = self.xor(lanes, self.shl(self.number(self.mask_type(), 1), lane));
            (Values::from_slice(&[rest, total]), self.cmp(IntPredicate::Ne, rest, 0))
        });
        Ok(one(last[1]))
    }
}
