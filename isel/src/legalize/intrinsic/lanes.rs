//! The intrinsics that move values between lanes, or between lanes and masks.

use super::Call;
use crate::legal::{Alu, Known, Nature, Op, Ty, Value, Values, one};
use crate::legalize::integer::{Int, Signedness, Unsigned};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Type, WaveReduce};
use gcnc_machine::{Dpp, DppControl, Feature, MaskOp, Modifiers, Opcode, Opcode::*};

/// The number of the last lane of the widest wave.
const LAST_LANE: u32 = 63;

impl Legalizer<'_> {
    /// Applies `each` to the dwords of operands of type `ty`, with booleans as numbers.
    pub fn dwordwise<const N: usize>(
        &self,
        ty: Type,
        args: &[Source],
        each: impl Fn([Value; N]) -> Value,
    ) -> Result<Values> {
        self.wordwise(ty, args, |words: [Value; N]| match self.ty(words[0]) {
            Ty::Bool => self.is_odd(each(words.map(|word| self.choose(word, 1, 0)))),
            _ => each(words),
        })
    }

    /// An instruction that depends on other lanes, and takes the arguments as they are.
    pub fn across_lanes(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        Ok(self.results_of(call, self.cross_lane(op, &self.operands_of(call)?)))
    }

    pub fn wave_reduce(&self, op: WaveReduce, call: Call) -> Result<Values> {
        let combine = match op {
            WaveReduce::Add | WaveReduce::Sub => Alu::Add,
            WaveReduce::And => Alu::And,
            WaveReduce::Or => Alu::Or,
            WaveReduce::Xor => Alu::Xor,
            WaveReduce::Smax => Alu::SMax,
            WaveReduce::Smin => Alu::SMin,
            WaveReduce::Umax => Alu::UMax,
            WaveReduce::Umin => Alu::UMin,
        };
        let arg = call.args[0];
        let signedness = Signedness::signed_if(matches!(combine, Alu::SMax | Alu::SMin));
        let value = self.extended(&self.as_int(arg)?, signedness).top();
        let total = self.scan(combine, value, self.is_uniform(arg, call.inst)).total;
        Ok(one(if op == WaveReduce::Sub { self.neg(total) } else { total }))
    }

    pub fn ballot_as_integer(&self, call: Call) -> Result<Values> {
        let mask = Int::new(self.ballot(self.scalar(call.args[0])?), self.target.wave_size());
        Ok(self.resize(&mask, call.ty.bits(), Unsigned).limbs)
    }

    pub fn inverse_ballot(&self, call: Call) -> Result<Values> {
        let mask = self.resize(&self.as_int(call.args[0])?, self.target.wave_size(), Unsigned);
        Ok(one(self.lane_bit(mask.top())))
    }

    /// Where it completes a count that started at zero, the result is at most the lane's number.
    pub fn count_high_lanes(&self, mask: Value, so_far: Value) -> Value {
        let count = self.valu(v_mbcnt_hi_u32_b32, &[mask, so_far]);
        let started_at_zero = matches!(self.op(so_far), Op::Machine(v_mbcnt_lo_u32_b32, ..))
            && self.constant(self.arg(so_far, 1)) == Some(0);
        if started_at_zero { self.assume(count, Known::up_to(LAST_LANE.into())) } else { count }
    }

    pub fn read_lane(&self, call: Call) -> Result<Values> {
        let lane_bits = self.target.wave_size().ilog2();
        let lane = self.zero_above(self.scalar(call.args[1])?, lane_bits);
        self.dwordwise(call.ty, call.args, |[word]| {
            self.cross_lane(v_readlane_b32, &[word, self.low_bits(lane, lane_bits)])
        })
    }

    /// A select, as the instruction would write a lane that may be waiting with another value in the same register.
    pub fn write_lane(&self, call: Call) -> Result<Values> {
        let &[new, lane, old] = call.args else { unreachable!("the verifier has counted the arguments") };
        let is_lane = self.lane_bit(self.shl(self.number(self.mask_type(), 1), self.scalar(lane)?));
        self.dwordwise(call.ty, &[new, old], |[new, old]| self.select(is_lane, new, old))
    }

    pub fn update_dpp(&self, call: Call) -> Result<Values> {
        let [bits, rows, banks, zero_fill] = [2, 3, 4, 5].map(|index| call.immediate(index));
        let Some(control) = DppControl::from_bits(bits as u32).filter(|&control| self.target.has_dpp_control(control))
        else {
            return self.refuse(format!("{} has no DPP control {bits:#x}", self.target.name()));
        };
        let dpp = Dpp {
            control,
            row_mask: rows as u8 & Dpp::ALL,
            bank_mask: banks as u8 & Dpp::ALL,
            bound_ctrl: zero_fill != 0,
        };
        self.dwordwise(call.ty, call.args, |[old, source]| self.move_lanes(dpp, source, old))
    }

    /// The selector has three bits for each lane of a group of eight.
    pub fn permute_eights(&self, call: Call) -> Result<Values> {
        self.require(ds_bpermute_b32, call)?;
        let selector = self.int(call.immediate(1) as u32);
        let lane = self.lanes_below(&[self.int(!0); 2]);
        let chosen = self.and(self.lshr(selector, self.mul(self.and(lane, 7), 3)), 7);
        let source_lane = self.or(self.and(lane, LAST_LANE & !7), chosen);
        let address = self.shl(source_lane, 2);
        self.dwordwise(call.ty, call.args, |[word]| self.cross_lane(ds_bpermute_b32, &[address, word]))
    }

    /// After the old value and the source come one or two selectors, and then two flags.
    pub fn permute_rows(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let first_flag = call.args.len() - 2;
        let fetches_inactive = u8::from(call.is_set(first_flag));
        let fills_with_zero = u8::from(call.is_set(first_flag + 1));
        let mods = Modifiers { op_sel: fetches_inactive | fills_with_zero << 1, ..Modifiers::default() };
        let selectors = self.all_packed(&call.args[2..first_flag])?;
        self.dwordwise(call.ty, call.args, |[old, source]| {
            let operands = [&[source], &selectors[..], &[old]].concat();
            self.machine(op, mods, Nature::Convergent, &operands)
        })
    }

    pub fn swap_rows(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let mods =
            Modifiers { op_sel: u8::from(call.is_set(2)) | u8::from(call.is_set(3)) << 1, ..Modifiers::default() };
        let [a, b] = self.scalars(call.args)?;
        Ok(self.words(self.emit(Op::Machine(op, mods, Nature::Convergent), Ty::B64, &[b, a])))
    }

    pub fn swap_halves(&self, call: Call) -> Result<Values> {
        self.require(v_permlane64_b32, call)?;
        // A 32-lane wave has no other half, and the instruction would leave its result unwritten.
        let has_halves = !self.has(Feature::Wave32);
        self.dwordwise(
            call.ty,
            call.args,
            |[word]| if has_halves { self.cross_lane(v_permlane64_b32, &[word]) } else { word },
        )
    }

    pub fn swizzle(&self, call: Call) -> Result<Values> {
        let pattern = Modifiers::offset((call.immediate(1) as u16).into());
        self.map(call.args, |[word]| self.machine(ds_swizzle_b32, pattern, Nature::Convergent, &[word]))
    }

    pub fn set_inactive(&self, call: Call) -> Result<Values> {
        self.dwordwise(call.ty, call.args, |[active, inactive]| {
            self.emit(Op::SetInactive, Ty::B32, &[active, inactive])
        })
    }

    pub fn any_in_quad(&self, condition: Value) -> Value {
        self.lane_bit(self.cross_lane(self.target.mask_op(MaskOp::WholeQuads), &[self.ballot(condition)]))
    }

    /// A scalar instruction on a mask of 32 or 64 bits.
    pub fn on_mask(&self, call: Call, narrow: Opcode, wide: Opcode) -> Result<Values> {
        let op = self.opcode_for_type(call, &[(Type::I32, narrow), (Type::I64, wide)])?;
        self.map(call.args, |[mask]| self.cross_lane(op, &[mask]))
    }
}
