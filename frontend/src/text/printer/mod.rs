//! The printer. What it writes reads back as the same module, and LLVM 22 reads it too.

mod body;
mod data;
mod header;

use super::cursor::is_word_byte;
use crate::ir::{AddrSpace, Aggregate, Module, Scalar, Type, Types};
use indexmap::IndexSet;
use std::fmt::{self, Display, Formatter, Write, from_fn};

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Printer { module: self, out, declarations: IndexSet::new(), nodes: IndexSet::new() }.module()
    }
}

struct Printer<'a, 'f> {
    module: &'a Module,
    out: &'a mut Formatter<'f>,
    /// Of the intrinsics that have been called.
    declarations: IndexSet<String>,
    /// The items of each metadata tuple.
    nodes: IndexSet<String>,
}

impl Printer<'_, '_> {
    fn module(&mut self) -> fmt::Result {
        let module = self.module;
        if let Some(layout) = module.types.data_layout().unusual_text() {
            writeln!(self.out, "target datalayout = {}", string(layout))?;
        }
        if let Some(triple) = &module.triple {
            writeln!(self.out, "target triple = {}", string(triple))?;
        }
        self.data()?;
        for function in module.functions.values() {
            writeln!(self.out)?;
            self.function(function)?;
        }
        writeln!(self.out)?;
        self.declarations.iter().try_for_each(|declaration| writeln!(self.out, "declare {declaration}"))?;

        let version = |version| format!("i32 1, !\"amdhsa_code_object_version\", i32 {version}00");
        self.named_metadata("llvm.module.flags", module.code_object_version.map(version))?;
        let version = |[major, minor]: [u32; 2]| format!("i32 {major}, i32 {minor}");
        self.named_metadata("opencl.ocl.version", module.opencl_version.map(version))?;
        self.named_metadata("llvm.printf.fmts", module.printf_formats.iter().map(|text| format!("!{}", string(text))))?;
        self.nodes.iter().enumerate().try_for_each(|(number, items)| writeln!(self.out, "!{number} = !{{{items}}}"))
    }

    fn named_metadata(&mut self, name: &str, tuples: impl IntoIterator<Item = String>) -> fmt::Result {
        let nodes: Vec<_> = tuples.into_iter().map(|items| self.node(items)).collect();
        if nodes.is_empty() { Ok(()) } else { writeln!(self.out, "!{name} = !{{{}}}", commas(&nodes)) }
    }

    /// A reference to a tuple with these items.
    fn node(&mut self, items: impl Into<String>) -> String {
        format!("!{}", self.nodes.insert_full(items.into()).0)
    }
}

fn commas<I: IntoIterator<Item: Display> + Clone>(items: I) -> impl Display {
    from_fn(move |f| {
        items
            .clone()
            .into_iter()
            .enumerate()
            .try_for_each(|(at, item)| write!(f, "{}{item}", if at > 0 { ", " } else { "" }))
    })
}

fn string(text: &(impl AsRef<[u8]> + ?Sized)) -> impl Display {
    from_fn(move |f| {
        f.write_char('"')?;
        for &byte in text.as_ref() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    })
}

/// A name, in quotes if it needs them.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let plain = self.0.bytes().all(is_word_byte) && self.0.starts_with(|first: char| !first.is_ascii_digit());
        if plain { f.write_str(self.0) } else { string(self.0).fmt(f) }
    }
}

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

    /// The same for a message. Written out, a type whose parts are shared can be exponentially long.
    pub fn brief(&self, ty: Type) -> impl Display {
        from_fn(move |f| self.write(f, ty, &mut 16))
    }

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
