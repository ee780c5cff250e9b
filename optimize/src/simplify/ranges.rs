//! The least and the greatest that an integer of up to 64 bits can be, as a signed number, unless it is poison.

use super::{Inst, Simplifier};
use crate::numbers::Width;
use gcnc_frontend::ir::{Cast, IntOp, IntPredicate, Intrinsic, Op, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};

#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub least: i64,
    pub most: i64,
}

pub fn width_of(ty: Type) -> Option<Width> {
    if let Type::Scalar(Scalar::Int(bits @ ..=64)) = ty { Some(Width(bits.into())) } else { None }
}

impl Range {
    pub fn all(width: Width) -> Self {
        Self { least: width.least(), most: width.most() }
    }

    pub fn up_to(most: i64) -> Self {
        Self { least: 0, most }
    }

    pub fn only(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn is_natural(self) -> bool {
        self.least >= 0
    }

    pub fn is_within(self, other: Self) -> bool {
        other.least <= self.least && self.most <= other.most
    }

    fn either(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// The part of it that is so related to some number of `other`. None if there is no such part.
    pub fn where_holds(self, predicate: IntPredicate, other: Self) -> Option<Self> {
        use IntPredicate::*;
        let Self { mut least, mut most } = self;
        match predicate {
            Eq => (least, most) = (least.max(other.least), most.min(other.most)),
            Ne if other.only() == Some(least) => least = least.checked_add(1)?,
            Ne if other.only() == Some(most) => most = most.checked_sub(1)?,
            Slt => most = most.min(other.most.checked_sub(1)?),
            Sle => most = most.min(other.most),
            Sgt => least = least.max(other.least.checked_add(1)?),
            Sge => least = least.max(other.least),
            Ult if other.is_natural() => (least, most) = (least.max(0), most.min(other.most - 1)),
            Ule if other.is_natural() => (least, most) = (least.max(0), most.min(other.most)),
            Ugt if other.is_natural() && self.is_natural() => return self.where_holds(Sgt, other),
            Uge if other.is_natural() && self.is_natural() => return self.where_holds(Sge, other),
            _ => {}
        }
        (least <= most).then_some(Self { least, most })
    }

    /// The least and the greatest that an operation gives on the ends of two ranges, without wrapping.
    fn corners(self, other: Self, op: fn(i128, i128) -> i128) -> [i128; 2] {
        let mut results = [self.least, self.most].map(|a| [other.least, other.most].map(|b| op(a.into(), b.into())));
        let results = results.as_flattened_mut();
        results.sort_unstable();
        [results[0], results[3]]
    }
}

impl Simplifier<'_> {
    /// None for any other type.
    pub(super) fn range(&self, value: Value) -> Option<Range> {
        let width = width_of(self.body[value].ty)?;
        if let Some(only) = self.body.signed(value) {
            return Some(Range { least: only, most: only });
        }
        Some(self.known_range(value).or(self.ranges[value]).unwrap_or(Range::all(width)))
    }

    pub(super) fn is_natural(&self, value: Value) -> bool {
        self.range(value).is_some_and(Range::is_natural)
    }

    /// Of a parameter with these arguments. What a branch has shown of them counts only if it holds here too.
    pub(super) fn range_of_any(&self, args: &[Value]) -> Option<Range> {
        let (&first, rest) = args.split_first()?;
        rest.iter().try_fold(self.range(first)?, |range, &arg| Some(range.either(self.range(arg)?)))
    }

    /// Of a header's parameter that starts as one of `starts`, and that a constant is added to on the one back edge.
    pub(super) fn range_of_counter(&self, param: Value, position: usize, starts: &[Value]) -> Option<Range> {
        let start = self.range_of_any(starts)?;
        let all = Range::all(width_of(self.body[param].ty)?);
        let sources = self.nest.graph.predecessors(self.block);
        let mut latches = sources.iter().filter(|&&source| self.nest.dominators.dominates(self.block, source));
        let (Some(&latch), None) = (latches.next(), latches.next()) else { return None };
        let edges = &self.body.blocks[latch].terminator.edges;
        let back = edges.iter().position(|edge| edge.target == self.block)?;
        let next = self.body[edges[back].args][position];
        let [counter, step] = self.operands_of(next, Op::Int(IntOp::Add))?;
        let step = self.body.signed(step).filter(|_| counter == param)?;

        // The latch has not been visited, so only a constant bound says anything.
        let mut again = all;
        if let Some(test) = self.body.condition(latch)
            && let (Op::ICmp(predicate), &[tested, bound]) = (self.body[test].op, self.body.args(test))
            && let Some(bound) = self.body.signed(bound).filter(|_| tested == next)
        {
            let predicate = if back == 0 { predicate } else { predicate.inverse() };
            again = all.where_holds(predicate, Range { least: bound, most: bound })?;
        }
        let any = start.either(again);
        let last = i128::from(if step > 0 { any.most } else { any.least }) + i128::from(step);
        let cannot_wrap =
            self.body[next].flags.contains(Flags::NSW) || (all.least.into()..=all.most.into()).contains(&last);
        Some(match cannot_wrap {
            false => any,
            true if step > 0 => Range { least: start.least, ..any },
            true => Range { most: start.most, ..any },
        })
    }

    /// Also adds to `flags` the promises that the ranges prove.
    pub(super) fn range_of_result(&self, inst: Inst, flags: &mut Flags) -> Option<Range> {
        let width = width_of(inst.ty)?;
        let arg = |position: usize| self.range(inst.args[position]);
        match inst.op {
            Op::Int(op) => of_binary(op, width, arg(0)?, arg(1)?, flags),
            Op::Cast(Cast::SExt) => arg(0),
            Op::Cast(Cast::ZExt) if arg(0)?.is_natural() => arg(0),
            Op::Cast(Cast::ZExt) => Some(Range::up_to(width_of(self.body[inst.args[0]].ty)?.mask() as i64)),
            Op::Cast(Cast::Trunc) => arg(0).filter(|range| range.is_within(Range::all(width))),
            Op::Select => Some(arg(1)?.either(arg(2)?)),
            Op::Intrinsic(intrinsic @ (Intrinsic::Smin | Intrinsic::Smax | Intrinsic::Umin)) => {
                of_extreme(intrinsic, arg(0)?, arg(1)?)
            }
            Op::Intrinsic(intrinsic) => self.range_of_launch_value(intrinsic),
            _ => None,
        }
    }
}

fn of_extreme(intrinsic: Intrinsic, a: Range, b: Range) -> Option<Range> {
    match intrinsic {
        Intrinsic::Smin => Some(Range { least: a.least.min(b.least), most: a.most.min(b.most) }),
        Intrinsic::Smax => Some(Range { least: a.least.max(b.least), most: a.most.max(b.most) }),
        _ => below_either(a, b),
    }
}

/// Of a result that, unsigned, is greater than neither.
fn below_either(a: Range, b: Range) -> Option<Range> {
    [a, b].into_iter().filter(|range| range.is_natural()).map(|range| range.most).min().map(Range::up_to)
}

fn of_binary(op: IntOp, width: Width, a: Range, b: Range, flags: &mut Flags) -> Option<Range> {
    let are_natural = a.is_natural() && b.is_natural();
    let is_shift = b.is_within(Range::up_to(i64::from(width.0) - 1));
    let [least, most] = match op {
        IntOp::Add => a.corners(b, |a, b| a + b),
        IntOp::Sub => a.corners(b, |a, b| a - b),
        IntOp::Mul => a.corners(b, |a, b| a * b),
        IntOp::Shl if is_shift => a.corners(b, |a, b| a << b),
        _ => return of_narrowing(op, width, a, b),
    };
    if width.holds_signed(least) && width.holds_signed(most) {
        *flags |= Flags::NSW;
    }
    if !flags.contains(Flags::NSW) {
        return None;
    }
    if are_natural && least >= 0 {
        *flags |= Flags::NUW;
    }
    let [least, most] = [least, most].map(|end| end.clamp(width.least().into(), width.most().into()) as i64);
    Some(Range { least, most })
}

/// Of the operations that cannot wrap.
fn of_narrowing(op: IntOp, width: Width, a: Range, b: Range) -> Option<Range> {
    let are_natural = a.is_natural() && b.is_natural();
    let is_shift = b.is_within(Range::up_to(i64::from(width.0) - 1));
    let of_corners = |op| {
        let [least, most] = a.corners(b, op).map(|end| end as i64);
        Some(Range { least, most })
    };
    match op {
        IntOp::And => below_either(a, b),
        IntOp::Or | IntOp::Xor if are_natural => {
            Some(Range::up_to(i64::MAX >> ((a.most | b.most).leading_zeros() - 1)))
        }
        IntOp::AShr if is_shift => of_corners(|a, b| a >> b),
        IntOp::LShr if is_shift && a.is_natural() => of_corners(|a, b| a >> b),
        IntOp::LShr if is_shift && b.least > 0 => Some(Range::up_to((width.mask() >> b.least) as i64)),
        IntOp::SDiv if b.least > 0 => of_corners(|a, b| a / b),
        IntOp::UDiv if b.least > 0 && a.is_natural() => of_corners(|a, b| a / b),
        IntOp::UDiv if b.least > 1 => Some(Range::up_to((width.mask() / b.least as u64) as i64)),
        IntOp::URem if b.least > 0 => below_either(a, Range::up_to(b.most - 1)),
        IntOp::SRem if b.least > 0 => Some(Range { least: 1 - b.most, most: b.most - 1 }),
        _ => None,
    }
}
