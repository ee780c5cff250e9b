//! The `vp.*` intrinsics: an operation on the elements that a mask chooses, up to a length. The others give poison, so
//! most of them are just the plain operation.

use super::Addressing;
use crate::ir::{Cast, FloatOp, FloatPredicate, IntOp, IntPredicate, Intrinsic, Op, Type};
use crate::ssa::{Flags, Value};
use crate::text::keywords::Keyword;
use crate::text::parser::Parser;
use crate::text::parser::builtins::Builtin;
use crate::text::parser::calls::Arguments;
use crate::text::parser::metadata::Item;

#[derive(Clone, Copy, PartialEq)]
pub enum Predicated {
    Plain(Op),
    /// Rounds, then converts to an integer.
    RoundToInt(Intrinsic),
    IntCompare,
    FloatCompare,
    Select,
    /// A select whose elements past the length are those of its second choice.
    Merge,
    Load(Addressing),
    Store(Addressing),
    /// With the operation that combines two elements.
    Reduce(Op),
}

impl Predicated {
    /// From what follows `vp.`, and from what that name means on its own.
    pub fn named(name: &str, plain: Option<Builtin>) -> Option<Self> {
        Some(match name {
            "icmp" => Self::IntCompare,
            "fcmp" => Self::FloatCompare,
            "select" => Self::Select,
            "merge" => Self::Merge,
            "load" => Self::Load(Addressing::Contiguous),
            "gather" => Self::Load(Addressing::Scattered),
            "store" => Self::Store(Addressing::Contiguous),
            "scatter" => Self::Store(Addressing::Scattered),
            "fneg" => Self::Plain(Op::FNeg),
            "roundtozero" => Self::Plain(Op::Intrinsic(Intrinsic::Trunc)),
            _ if let Some(op) = name.strip_prefix("reduce.") => Self::Reduce(combining(op)?),
            _ if let Some(op) = binary(name) => Self::Plain(op),
            _ if let Some(cast) = Cast::from_word(name) => Self::Plain(Op::Cast(cast)),
            _ => match plain? {
                Builtin::Plain(op) => Self::Plain(op),
                Builtin::RoundToInt(rounding) => Self::RoundToInt(rounding),
                _ => return None,
            },
        })
    }
}

fn binary(name: &str) -> Option<Op> {
    IntOp::from_word(name).map(Op::Int).or(FloatOp::from_word(name).map(Op::Float))
}

fn combining(name: &str) -> Option<Op> {
    Some(Op::Intrinsic(match name {
        "smax" => Intrinsic::Smax,
        "smin" => Intrinsic::Smin,
        "umax" => Intrinsic::Umax,
        "umin" => Intrinsic::Umin,
        "fmax" => Intrinsic::Maxnum,
        "fmin" => Intrinsic::Minnum,
        "fmaximum" => Intrinsic::Maximum,
        "fminimum" => Intrinsic::Minimum,
        _ => return binary(name),
    }))
}

impl Parser<'_> {
    pub(super) fn predicated(&mut self, kind: Predicated, call: &Arguments, ty: Type, flags: Flags) -> Option<Value> {
        let predicate = if let Some(Item::Text(word)) = &call.metadata { &**word } else { "" };
        match (kind, &call.values[..]) {
            // An element that is not chosen may divide by zero.
            (
                Predicated::Plain(Op::Int(op @ (IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem))),
                &[a, b, mask, length],
            ) => {
                let chosen = self.chosen(mask, length)?;
                let ones = self.number(ty, 1)?;
                let divisor = self.select(chosen, b, ones);
                Some(self.int_op(op, a, divisor))
            }
            (Predicated::Plain(op), [args @ .., _, _]) => Some(self.emit_with(op, ty, args, flags)),
            (Predicated::RoundToInt(rounding), &[value, _, _]) => {
                let rounded = self.emit(Op::Intrinsic(rounding), self.type_of(value), &[value]);
                Some(self.cast(Cast::FpToSi, rounded, ty))
            }
            (Predicated::IntCompare, &[a, b, _, _]) => {
                Some(self.emit(Op::ICmp(IntPredicate::from_word(predicate)?), ty, &[a, b]))
            }
            (Predicated::FloatCompare, &[a, b, _, _]) => {
                Some(self.emit_with(Op::FCmp(FloatPredicate::from_word(predicate)?), ty, &[a, b], flags))
            }
            (Predicated::Select, &[condition, a, b, _]) => Some(self.select(condition, a, b)),
            (Predicated::Merge, &[condition, a, b, length]) => {
                let chosen = self.chosen(condition, length)?;
                Some(self.select(chosen, a, b))
            }
            (Predicated::Load(addressing), &[address, mask, length]) => {
                let values = [address, self.chosen(mask, length)?, self.leaf(Op::Undef, ty, self.function.loc)];
                self.masked_load(addressing, &with_values(call, &values), ty)
            }
            (Predicated::Store(addressing), &[vector, address, mask, length]) => {
                let values = [vector, address, self.chosen(mask, length)?];
                self.masked_store(addressing, &with_values(call, &values))
            }
            (Predicated::Reduce(op), &[start, vector, mask, length]) => {
                let chosen = self.chosen(mask, length)?;
                self.reduce_chosen(op, start, vector, chosen, flags)
            }
            _ => None,
        }
    }

    /// The mask without its elements from `length` on.
    fn chosen(&mut self, mask: Value, length: Value) -> Option<Value> {
        let first = self.integer(Type::I32, 0);
        let within = self.active_lanes(first, length, self.type_of(mask))?;
        Some(self.int_op(IntOp::And, mask, within))
    }

    fn reduce_chosen(&mut self, op: Op, start: Value, vector: Value, chosen: Value, flags: Flags) -> Option<Value> {
        let mut total = start;
        for index in 0..self.type_of(vector).lanes() {
            let element = self.element(vector, index)?;
            let combined = self.emit_with(op, self.type_of(start), &[total, element], flags);
            let is_chosen = self.element(chosen, index)?;
            total = self.select(is_chosen, combined, total);
        }
        Some(total)
    }
}

/// The arguments of a masked access, whose pointer is in the same place as the call's.
fn with_values<'a>(call: &Arguments, values: &[Value]) -> Arguments<'a> {
    Arguments { values: values.into(), params: call.params.clone(), metadata: None }
}
