//! What stands around a symbol's name, in its definition and in calls.

use crate::ir::{Convention, Linkage, Param, Symbol, Types, Visibility};
use crate::text::keywords::{Keyword, PARAM_FLAGS, WITH_POINTEE};
use std::fmt::{Display, from_fn};

/// Linkage and visibility, each with a space after it.
pub fn prefix(symbol: &Symbol, defined: bool) -> impl Display {
    from_fn(move |f| {
        match symbol.linkage {
            Linkage::External => {}
            Linkage::Weak if !defined => f.write_str("extern_weak ")?,
            linkage => write!(f, "{} ", linkage.word())?,
        }
        if symbol.dso_local {
            f.write_str("dso_local ")?;
        }
        if symbol.visibility == Visibility::Default { Ok(()) } else { write!(f, "{} ", symbol.visibility.word()) }
    })
}

/// A parameter's attributes, each with a space before it.
pub fn param_attributes<'a>(types: &'a Types, param: &'a Param) -> impl Display {
    from_fn(move |f| {
        for (flag, word) in PARAM_FLAGS {
            if !param.flags.contains(flag) {
                continue;
            }
            write!(f, " {word}")?;
            if flag.intersects(WITH_POINTEE)
                && let Some(pointee) = param.pointee
            {
                write!(f, "({})", types.display(pointee))?;
            }
        }
        if let Some(align) = param.align {
            write!(f, " align {}", align.bytes())?;
        }
        Ok(())
    })
}

/// The convention and the result, with a space before them.
pub fn convention_and_result<'a>(types: &'a Types, convention: Convention, result: &'a Param) -> impl Display {
    from_fn(move |f| {
        if convention != Convention::C {
            write!(f, " {}", convention.word())?;
        }
        write!(f, "{} {}", param_attributes(types, result), types.display(result.ty))
    })
}
