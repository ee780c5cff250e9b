//! Operations across the lanes of a wave.

use super::{Legalizer, Source};
use crate::legal::{Alu, Known, Nature, Op, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntPredicate, Intrinsic, RmwOp, Type, WaveReduce};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Dpp, DppControl, Extra, Feature, Modifiers, Opcode::*};

/// The permutation of a quad that moves nothing.
const SAME_LANES: u8 = 0b11_10_01_00;

/// An associative and commutative operation on one or two dwords.
#[derive(Clone, Copy)]
pub struct Combine(pub Alu);

impl Combine {
    /// What combines the operands of several such atomics into one.
    pub fn of_atomic(op: RmwOp) -> Option<Self> {
        Some(Self(match op {
            RmwOp::Add | RmwOp::Sub => Alu::Add,
            RmwOp::And => Alu::And,
            RmwOp::Or => Alu::Or,
            RmwOp::Xor => Alu::Xor,
            RmwOp::Max => Alu::SMax,
            RmwOp::Min => Alu::SMin,
            RmwOp::UMax => Alu::UMax,
            RmwOp::UMin => Alu::UMin,
            _ => return None,
        }))
    }

    fn identity(self, ty: Ty) -> u64 {
        match self.0 {
            Alu::And | Alu::UMin => ty.mask(),
            Alu::SMin => ty.mask() >> 1,
            Alu::SMax => 1 << (ty.bits() - 1),
            _ => 0,
        }
    }
}

pub struct Reduction {
    /// Of all the active lanes.
    pub total: Value,
    /// Of the active lanes below each lane.
    pub before: Value,
}

impl Legalizer<'_> {
    pub(super) fn mask_type(&self) -> Ty {
        Ty::Dwords(self.target.mask_dwords() as u8)
    }

    pub(super) fn ballot(&self, condition: Value) -> Value {
        self.emit(Op::Ballot, self.mask_type(), &[condition])
    }

    /// How many active lanes are below each lane.
    pub(super) fn rank(&self) -> Value {
        let active = self.words(self.ballot(self.boolean(true)));
        let counts = active.iter().zip([v_mbcnt_lo_u32_b32, v_mbcnt_hi_u32_b32]);
        counts.fold(self.int(0), |below, (&mask, op)| self.valu(op, &[mask, below]))
    }

    fn each_word(&self, value: Value, each: impl Fn(Value) -> Value) -> Value {
        self.compose(&self.words(value).into_iter().map(each).collect::<Values>())
    }

    fn cross_lane(&self, op: gcnc_machine::Opcode, mods: Modifiers, args: &[Value]) -> Value {
        self.machine(op, mods, Nature::Convergent, args)
    }

    pub(super) fn first_lane(&self, value: Value) -> Value {
        self.each_word(value, |word| {
            if self.constant(word).is_some() {
                word
            } else {
                self.cross_lane(v_readfirstlane_b32, Modifiers::default(), &[word])
            }
        })
    }

    /// Whether a lane has the same `value` as `first`.
    pub(super) fn agrees(&self, value: Value, first: Value) -> Value {
        let mut same = self.boolean(true);
        for (own, first) in self.words(value).into_iter().zip(self.words(first)) {
            same = self.and(same, self.cmp(IntPredicate::Eq, own, first));
        }
        same
    }

    /// Runs `work` once for each combination that the lanes have of the `values` at the `varying` indices, with those
    /// lanes active and those values uniform. `undefined` has the types of its results.
    pub(super) fn waterfall(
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

    fn dpp(
        &self,
        source: Value,
        old: Value,
        control: DppControl,
        [row_mask, bank_mask]: [u8; 2],
        zero_fill: bool,
    ) -> Value {
        let dpp = Dpp { control, row_mask, bank_mask, bound_ctrl: zero_fill };
        let mods = Modifiers::extra(Extra::Dpp(dpp));
        if self.is_undef(old) || dpp.writes_every_lane() {
            self.cross_lane(v_mov_b32, mods, &[source])
        } else {
            self.cross_lane(v_mov_b32, mods, &[source, old])
        }
    }

    fn combine(&self, Combine(op): Combine, a: Value, b: Value) -> Value {
        match op {
            Alu::Add => self.add(a, b),
            Alu::And => self.and(a, b),
            Alu::Or => self.or(a, b),
            Alu::Xor => self.xor(a, b),
            _ => self.min_max(op, a, b),
        }
    }

    /// For a value that all lanes agree on.
    pub(super) fn reduce_uniform(&self, combine: Combine, value: Value) -> Reduction {
        let active = self.words(self.ballot(self.boolean(true)));
        let count = active.iter().fold(self.int(0), |sum, &word| self.add(sum, self.unary(Alu::Popcount, word)));
        let times = |count| self.mul(value, if self.ty(value) == Ty::B64 { self.zext(count) } else { count });
        match combine.0 {
            Alu::Add => Reduction { total: times(count), before: times(self.rank()) },
            Alu::Xor => Reduction { total: times(self.and(count, 1)), before: times(self.and(self.rank(), 1)) },
            _ => Reduction {
                total: value,
                before: self.select(
                    self.cmp(IntPredicate::Ne, self.rank(), 0),
                    value,
                    combine.identity(self.ty(value)),
                ),
            },
        }
    }

    /// A scan of the whole wave, in which the inactive lanes hold the identity: first within rows of 16, then across.
    pub(super) fn reduce_lanes(&self, combine: Combine, value: Value) -> Reduction {
        let identity = self.number(self.ty(value), combine.identity(self.ty(value)));
        let with_identity = |value, each: &dyn Fn(Value, Value) -> Value| {
            self.compose(
                &self
                    .words(value)
                    .into_iter()
                    .zip(self.words(identity))
                    .map(|(word, neutral)| each(word, neutral))
                    .collect::<Values>(),
            )
        };
        let moved = |value, control, rows| {
            with_identity(value, &|word, neutral| {
                self.dpp(word, neutral, control, [rows, 15], self.constant(neutral) == Some(0))
            })
        };
        let start = with_identity(value, &|word, neutral| self.emit(Op::SetInactive, Ty::B32, &[word, neutral]));
        let within_rows = [1, 2, 4, 8].map(|by| (DppControl::RowShr(by), 0b1111));
        let step = |scan, (control, rows)| self.combine(combine, scan, moved(scan, control, rows));
        let lane = |value, lane: u32| {
            self.each_word(value, |word| self.cross_lane(v_readlane_b32, Modifiers::default(), &[word, self.int(lane)]))
        };
        let mut scan = within_rows.into_iter().fold(start, step);
        let before = if self.has(Feature::DppAcrossRows) {
            scan = [(DppControl::RowBcast15, 0b1010), (DppControl::RowBcast31, 0b1100)].into_iter().fold(scan, step);
            moved(scan, DppControl::WaveShr, 0b1111)
        } else {
            let mut before = moved(scan, DppControl::RowShr(1), 0b1111);
            for rows in [0b1010, 0b1100].into_iter().take(self.target.mask_dwords()) {
                let last_of_other_row = |word| {
                    let args = [word, self.int(!0), self.int(!0), self.undef(Ty::B32)];
                    self.cross_lane(v_permlanex16_b32, Modifiers::default(), &args)
                };
                let below = if rows == 0b1010 { self.each_word(scan, last_of_other_row) } else { lane(scan, 31) };
                let carry = moved(below, DppControl::QuadPerm(SAME_LANES), rows);
                (scan, before) = (self.combine(combine, scan, carry), self.combine(combine, before, carry));
            }
            before
        };
        Reduction {
            total: self.each_word(lane(scan, self.target.wave_size() - 1), |word| self.whole_wave(word)),
            before: self.each_word(before, |word| self.whole_wave(word)),
        }
    }

    fn whole_wave(&self, value: Value) -> Value {
        self.emit(Op::WholeWave, self.ty(value), &[value])
    }

    pub(super) fn wave_reduce(&self, op: WaveReduce, inst: Source) -> Result<Values> {
        let (arg, bits) = (self.source.args(inst)[0], self.source[inst].ty.bits());
        let combine = Combine(match op {
            WaveReduce::Add | WaveReduce::Sub => Alu::Add,
            WaveReduce::And => Alu::And,
            WaveReduce::Or => Alu::Or,
            WaveReduce::Xor => Alu::Xor,
            WaveReduce::Smax => Alu::SMax,
            WaveReduce::Smin => Alu::SMin,
            WaveReduce::Umax => Alu::UMax,
            WaveReduce::Umin => Alu::UMin,
        });
        let value = self
            .extended(&self.int_of(&self.parts(arg)?, bits), matches!(op, WaveReduce::Smax | WaveReduce::Smin))
            .top();
        let total = if self.is_uniform(arg, inst) {
            self.reduce_uniform(combine, value)
        } else {
            self.reduce_lanes(combine, value)
        }
        .total;
        Ok(Values::from_slice(&[if op == WaveReduce::Sub { self.neg(total) } else { total }]))
    }

    /// Applies `each` to the dwords of operands of type `ty`, booleans as numbers.
    fn dwordwise(&self, ty: Type, args: &[Source], each: impl Fn(&[Value]) -> Value) -> Result<Values> {
        self.wordwise(ty, args, |words| match self.ty(words[0]) {
            Ty::Bool => self.is_odd(each(&words.iter().map(|&word| self.choose(word, 1, 0)).collect::<Values>())),
            _ => each(words),
        })
    }

    pub(super) fn require(&self, op: gcnc_machine::Opcode, intrinsic: Intrinsic) -> Result<()> {
        if self.target.supports(op) {
            return Ok(());
        }
        self.refuse(format!("llvm.{} is not supported on {}", intrinsic.name(), self.target.name()))
    }

    pub(super) fn lane_intrinsic(&self, intrinsic: Intrinsic, ty: Type, args: &[Source]) -> Result<Values> {
        use Intrinsic::*;
        let (plain, one) = (Modifiers::default(), |value| Ok(Values::from_slice(&[value])));
        let number = |index: usize| self.source.unsigned(args[index]).unwrap_or(0) as u32;
        match intrinsic {
            AmdBallot => Ok(self
                .resize(
                    &super::wide::Int::new(self.ballot(self.scalar(args[0])?), self.target.wave_size()),
                    ty.bits(),
                    false,
                )
                .limbs),
            AmdInverseBallot => {
                let mask = self.resize(
                    &self.int_of(&self.parts(args[0])?, self.source[args[0]].ty.bits()),
                    self.target.wave_size(),
                    false,
                );
                one(self.emit(Op::LaneBit, Ty::Bool, &mask.limbs))
            }
            AmdMbcntLo | AmdMbcntHi => {
                let (op, below) = (
                    if intrinsic == AmdMbcntLo { v_mbcnt_lo_u32_b32 } else { v_mbcnt_hi_u32_b32 },
                    self.scalar(args[1])?,
                );
                let count = self.valu(op, &[self.scalar(args[0])?, below]);
                let is_lane_number = op == v_mbcnt_hi_u32_b32
                    && matches!(self.op(below), Op::Machine(v_mbcnt_lo_u32_b32, ..))
                    && self.constant(self.arg(below, 1)) == Some(0);
                one(if is_lane_number { self.assume(count, Known::up_to(63)) } else { count })
            }
            AmdReadfirstlane => self.dwordwise(ty, args, |it| self.first_lane(it[0])),
            AmdReadlane => {
                let lane = self.and(self.scalar(args[1])?, self.target.wave_size() - 1);
                self.dwordwise(ty, &args[..1], |it| {
                    self.cross_lane(
                        v_readlane_b32,
                        plain,
                        &[it[0], self.low_bits(lane, self.target.wave_size().ilog2())],
                    )
                })
            }
            // The instruction would write a lane that may be waiting with another value in the same register.
            AmdWritelane => {
                let is_lane = self.emit(
                    Op::LaneBit,
                    Ty::Bool,
                    &[self.shl(self.number(self.mask_type(), 1), self.scalar(args[1])?)],
                );
                self.dwordwise(ty, &[args[0], args[2]], |it| self.select(is_lane, it[0], it[1]))
            }
            AmdUpdateDpp => {
                let control = DppControl::from_bits(number(2));
                let Some(control) = control.filter(|it| self.target.has_dpp_control(*it)) else {
                    return self.refuse(format!("{} has no DPP control {:#x}", self.target.name(), number(2)));
                };
                self.dwordwise(ty, &args[..2], |it| {
                    self.dpp(it[1], it[0], control, [number(3) as u8 & 15, number(4) as u8 & 15], number(5) != 0)
                })
            }
            AmdMovDpp8 => {
                let lane = self.valu(
                    v_mbcnt_hi_u32_b32,
                    &[self.int(!0), self.valu(v_mbcnt_lo_u32_b32, &[self.int(!0), self.int(0)])],
                );
                let chosen = self.and(self.lshr(self.int(number(1)), self.mul(self.and(lane, 7), 3)), 7);
                let address = self.shl(self.or(self.and(lane, 56), chosen), 2);
                self.dwordwise(ty, &args[..1], |it| self.cross_lane(ds_bpermute_b32, plain, &[address, it[0]]))
            }
            AmdPermlane16 | AmdPermlanex16 => {
                let op = if intrinsic == AmdPermlane16 { v_permlane16_b32 } else { v_permlanex16_b32 };
                self.require(op, intrinsic)?;
                let mods = Modifiers { op_sel: (number(4) & 1 | (number(5) & 1) << 1) as u8, ..plain };
                let (low, high) = (self.scalar(args[2])?, self.scalar(args[3])?);
                self.dwordwise(ty, &args[..2], |it| self.cross_lane(op, mods, &[it[1], low, high, it[0]]))
            }
            AmdPermlane64 => {
                self.require(v_permlane64_b32, intrinsic)?;
                // A 32-lane wave has no other half, and the instruction would leave its result unwritten.
                let swap = |word| self.cross_lane(v_permlane64_b32, plain, &[word]);
                self.dwordwise(ty, args, |it| if self.has(Feature::Wave32) { it[0] } else { swap(it[0]) })
            }
            AmdDsSwizzle => one(self.cross_lane(
                ds_swizzle_b32,
                Modifiers::offset(i32::from(number(1) as u16)),
                &[self.scalar(args[0])?],
            )),
            AmdDsPermute => {
                one(self.cross_lane(ds_permute_b32, plain, &[self.scalar(args[0])?, self.scalar(args[1])?]))
            }
            AmdDsBpermute => {
                one(self.cross_lane(ds_bpermute_b32, plain, &[self.scalar(args[0])?, self.scalar(args[1])?]))
            }
            AmdSetInactive => self.dwordwise(ty, args, |it| self.emit(Op::SetInactive, Ty::B32, it)),
            _ => self.wordwise(ty, args, |it| self.whole_wave(it[0])),
        }
    }
}
