//! Operands, constants, and the operations that may be either an instruction or a constant expression.

use super::list::commas;
use super::names::Names;
use crate::ir::{Aggregate, Cast, IntOp, Op, Scalar, Type};
use crate::ssa::{Flags, Value};
use crate::text::keywords::{FAST, FLAGS, Keyword};
use crate::text::literal::float_as_double;
use crate::text::quoting::Quoted;
use std::fmt::{self, Display, Formatter, from_fn};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Instruction,
    /// The operands stand in parentheses, and each has its type.
    Constant,
}

impl Names<'_> {
    pub fn ty(&self, value: Value) -> impl Display {
        self.module.types.display(self.body[value].ty)
    }

    pub fn value(&self, value: Value) -> impl Display {
        from_fn(move |f| match self.values[value] {
            Some(number) => write!(f, "%{number}"),
            None => self.constant(f, value),
        })
    }

    pub fn typed(&self, value: Value) -> impl Display {
        from_fn(move |f| write!(f, "{} {}", self.ty(value), self.value(value)))
    }

    pub fn all_typed(&self, values: &[Value]) -> impl Display {
        commas(values.iter().map(|&value| self.typed(value)))
    }

    fn constant(&self, f: &mut Formatter, value: Value) -> fmt::Result {
        let node = self.body[value];
        let parts = self.body.args(value);
        match (node.op, node.ty) {
            (Op::Undef, _) => f.write_str("undef"),
            (Op::Zero, _) => f.write_str("zeroinitializer"),
            (Op::Const(bits), Type::Scalar(scalar)) => match scalar {
                Scalar::Int(1) => (bits == 1).fmt(f),
                Scalar::Int(_) => self.body.signed(value).unwrap_or(0).fmt(f),
                Scalar::Half => write!(f, "0xH{bits:04X}"),
                Scalar::BFloat => write!(f, "0xR{bits:04X}"),
                Scalar::Float => write_double(f, float_as_double(bits as u32)),
                Scalar::Double => write_double(f, bits),
                Scalar::Ptr(_) if bits == 0 => f.write_str("null"),
                Scalar::Ptr(_) => write!(f, "inttoptr (i64 {bits} to {scalar})"),
            },
            (Op::Compose, Type::Vector(..)) => write!(f, "<{}>", self.all_typed(parts)),
            (Op::Compose, Type::Aggregate(id)) => match self.module.types.shape(id) {
                Aggregate::Array { .. } => write!(f, "[{}]", self.all_typed(parts)),
                Aggregate::Struct { packed: false, .. } => write!(f, "{{ {} }}", self.all_typed(parts)),
                Aggregate::Struct { packed: true, .. } => write!(f, "<{{ {} }}>", self.all_typed(parts)),
            },
            (Op::Compose, _) => {
                f.write_str("u0x")?;
                for &limb in parts.iter().rev() {
                    write!(f, "{:016X}", self.body.unsigned(limb).unwrap_or(0))?;
                }
                Ok(())
            }
            (op, _) if let Some(address) = op.address() => write!(f, "@{}", Quoted(&self.module.symbol(address).name)),
            _ => self.pure(f, value, Form::Constant),
        }
    }

    /// An operation that may be either an instruction or a constant expression.
    pub fn pure(&self, f: &mut Formatter, value: Value, form: Form) -> fmt::Result {
        let (opcode, predicate) = match self.body[value].op {
            Op::Int(op) => (op.word(), None),
            Op::Float(op) => (op.word(), None),
            Op::Cast(cast) => (cast.word(), None),
            Op::ICmp(predicate) => ("icmp", Some(predicate.word())),
            Op::FCmp(predicate) => ("fcmp", Some(predicate.word())),
            Op::FNeg => ("fneg", None),
            Op::Select => ("select", None),
            Op::Freeze => ("freeze", None),
            Op::ExtractElement => ("extractelement", None),
            Op::InsertElement => ("insertelement", None),
            Op::ShuffleVector => ("shufflevector", None),
            Op::ExtractValue(_) => ("extractvalue", None),
            Op::InsertValue(_) => ("insertvalue", None),
            Op::Gep { .. } => ("getelementptr", None),
            _ => return write!(f, "<{value} is in no block>"),
        };
        write!(f, "{opcode}{} ", self.flags(value))?;
        if let Some(predicate) = predicate {
            write!(f, "{predicate} ")?;
        }
        let operands = from_fn(|f| self.operands(f, value, form));
        match form {
            Form::Instruction => write!(f, "{operands}"),
            Form::Constant => write!(f, "({operands})"),
        }
    }

    fn operands(&self, f: &mut Formatter, value: Value, form: Form) -> fmt::Result {
        let args = self.body.args(value);
        let all = self.all_typed(args);
        match (self.body[value].op, args) {
            (Op::Int(_) | Op::Float(_) | Op::ICmp(_) | Op::FCmp(_), &[a, b]) if form == Form::Instruction => {
                write!(f, "{}, {}", self.typed(a), self.value(b))
            }
            (Op::Cast(_), _) => write!(f, "{all} to {}", self.ty(value)),
            (Op::Gep { stride: 1 }, _) => write!(f, "i8, {all}"),
            (Op::Gep { stride }, _) => write!(f, "[{stride} x i8], {all}"),
            (Op::ExtractValue(index) | Op::InsertValue(index), _) => write!(f, "{all}, {index}"),
            _ => all.fmt(f),
        }
    }

    /// The flags of an operation that LLVM allows on it, each with a space before it.
    pub fn flags(&self, value: Value) -> impl Display {
        let node = self.body[value];
        let flags = node.flags & allowed_flags(node.op, node.ty);
        from_fn(move |f| {
            for (flag, word) in FLAGS {
                if flags.contains(flag) {
                    let is_nusw = flag == Flags::NSW && matches!(node.op, Op::Gep { .. });
                    write!(f, " {}", if is_nusw { "nusw" } else { word })?;
                }
            }
            Ok(())
        })
    }
}

fn allowed_flags(op: Op, ty: Type) -> Flags {
    let wrapping = Flags::NUW | Flags::NSW;
    match op {
        Op::Int(IntOp::Add | IntOp::Sub | IntOp::Mul | IntOp::Shl) | Op::Cast(Cast::Trunc) => wrapping,
        Op::Int(IntOp::UDiv | IntOp::SDiv | IntOp::LShr | IntOp::AShr) => Flags::EXACT,
        Op::Int(IntOp::Or) => Flags::DISJOINT,
        Op::Cast(Cast::ZExt | Cast::UiToFp) => Flags::NON_NEGATIVE,
        Op::Gep { .. } => wrapping | Flags::IN_BOUNDS,
        Op::Float(_) | Op::FNeg | Op::FCmp(_) | Op::Cast(Cast::FpTrunc | Cast::FpExt) => FAST,
        Op::Select | Op::Call(..) | Op::Intrinsic(_) if ty.element().is_some_and(Scalar::is_float) => FAST,
        _ => Flags::empty(),
    }
}

/// Writes a number in decimal where that is short and exact, and else its bits.
fn write_double(f: &mut Formatter, bits: u64) -> fmt::Result {
    let value = f64::from_bits(bits);
    let is_in_sixteenths = (value * 16.0).fract() == 0.0;
    if value.abs() < 1e6 && is_in_sixteenths { write!(f, "{value:?}") } else { write!(f, "0x{bits:016X}") }
}
