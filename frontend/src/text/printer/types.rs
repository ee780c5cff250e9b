//! Types.

use crate::ir::{AddrSpace, Aggregate, Scalar, Type, Types};
use std::fmt::{self, Display, Formatter, Write, from_fn};

/// How many of the types inside a type a message spells out.
const BRIEF_TYPES: u32 = 16;

impl Display for Scalar {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Half => f.write_str("half"),
            Self::BFloat => f.write_str("bfloat"),
            Self::Float => f.write_str("float"),
            Self::Double => f.write_str("double"),
            Self::Ptr(AddrSpace::FLAT) => f.write_str("ptr"),
            Self::Ptr(space) => write!(f, "ptr addrspace({})", space.0),
        }
    }
}

impl Types {
    /// A type as the text writes it.
    pub fn display(&self, ty: Type) -> impl Display {
        from_fn(move |f| self.write(f, ty, &mut { u32::MAX }))
    }

    /// A type as a message writes it, cut short: in full, a type whose parts are shared can be exponentially long.
    pub fn brief(&self, ty: Type) -> impl Display {
        from_fn(move |f| self.write(f, ty, &mut { BRIEF_TYPES }))
    }

    /// Each type that is written takes one from the budget. Once that is spent, a struct's other fields are left out.
    fn write(&self, f: &mut Formatter, ty: Type, budget: &mut u32) -> fmt::Result {
        *budget = budget.saturating_sub(1);
        match ty {
            Type::Void => f.write_str("void"),
            Type::Scalar(scalar) => scalar.fmt(f),
            Type::Vector(element, len) => write!(f, "<{len} x {element}>"),
            Type::Aggregate(id) => match self.shape(id) {
                &Aggregate::Array { element, len } => {
                    write!(f, "[{len} x ")?;
                    self.write(f, element, budget)?;
                    f.write_char(']')
                }
                Aggregate::Struct { fields, packed } => {
                    f.write_str(if *packed { "<{" } else { "{" })?;
                    for (at, &field) in fields.iter().enumerate() {
                        f.write_str(if at > 0 { ", " } else { " " })?;
                        if *budget == 0 {
                            f.write_str("...")?;
                            break;
                        }
                        self.write(f, field, budget)?;
                    }
                    f.write_str(if *packed { " }>" } else { " }" })
                }
            },
        }
    }
}
