//! Writes the needed part of a module as text.
//!
//! Every name and string of the input is quoted, so none can be taken for syntax. Types are worked out only as far as
//! the text has to state them; the parser and the verifier check them.
//!
//! What the parser would only skip is mostly left out: `unnamed_addr`, the attributes of variables, operand
//! bundles, and promises with an encoding of their own, such as `memory` and `range`.

mod calls;
mod constants;
mod function;
mod instructions;
mod memory;
mod metadata;
mod operands;
mod symbols;

use super::body::Body;
use super::symbols::plain;
use super::types::Type;
use super::{Bitcode, SymbolId};
use crate::text::string;
use crate::{Error, Loc, Result, limits};
use cranelift_entity::EntitySet;
use metadata::NodeNumbers;
use std::fmt::{self, Display, Write};
use std::ops::Range;

/// The text of some of a module's symbols, with all that they refer to.
pub struct Listing<'a> {
    bitcode: &'a Bitcode<'a>,
    output: Output,
    /// Where the output has each symbol that has been written.
    written: Vec<(SymbolId, Range<usize>)>,
    /// The length of what the output starts with, which belongs to no symbol.
    header_len: usize,
    /// The names of the symbols that have been written as declarations, since they were last asked for.
    declared: Vec<String>,
}

#[derive(Default)]
struct Output {
    text: Text,
    needed: EntitySet<SymbolId>,
    /// The needed symbols that have not been written yet.
    pending: Vec<SymbolId>,
    nodes: NodeNumbers,
}

impl Output {
    fn need(&mut self, symbol: SymbolId) {
        if self.needed.insert(symbol) {
            self.pending.push(symbol);
        }
    }
}

impl<'a> Listing<'a> {
    /// Starts with what belongs to the module as a whole.
    pub fn new(bitcode: &'a Bitcode<'a>) -> Result<Self> {
        let mut listing = Self::of_library(bitcode)?;
        Writer::new(bitcode, &Body::default(), &mut listing.output).named_metadata()?;
        listing.header_len = listing.output.text.0.len();
        Ok(listing)
    }

    /// The same without the named metadata, which says nothing of a module that takes from the library.
    pub fn of_library(bitcode: &'a Bitcode<'a>) -> Result<Self> {
        let mut output = Output::default();
        Writer::new(bitcode, &Body::default(), &mut output).header()?;
        Ok(Self { bitcode, header_len: output.text.0.len(), output, written: Vec::new(), declared: Vec::new() })
    }

    /// The names that what has been added since the last call refers to, and that the module does not define.
    pub fn take_declared(&mut self) -> Vec<String> {
        std::mem::take(&mut self.declared)
    }

    /// Adds a symbol and all that it refers to. Only now are their bodies read.
    pub fn add(&mut self, symbol: SymbolId) -> Result<()> {
        self.output.need(symbol);
        while let Some(id) = self.output.pending.pop() {
            let start = self.output.text.0.len();
            let symbol = self.bitcode.symbols.get(id)?;
            symbols::write(self.bitcode, id, &mut self.output)
                .map_err(|error| Error::new(error.loc, format!("{error}, in `{symbol}`")))?;
            self.written.push((id, start..self.output.text.0.len()));
            if !symbol.is_defined() && !symbol.name.starts_with(b"llvm.") {
                self.declared.push(String::from_utf8_lossy(plain(symbol.name)).into());
            }
        }
        Ok(())
    }

    /// The text, with its symbols in the module's order.
    pub fn finish(mut self) -> String {
        let Text(unordered) = self.output.text;
        self.written.sort_unstable_by_key(|&(id, _)| id);
        let mut text = String::with_capacity(unordered.len());
        text.push_str(&unordered[..self.header_len]);
        text.extend(self.written.into_iter().map(|(_, range)| &unordered[range]));
        text
    }
}

/// Text that keeps to the limit on a file's size. A constant or name may be used any number of times, so a small
/// module can stand for any amount of it.
#[derive(Default)]
struct Text(String);

impl Write for Text {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() + text.len() > limits::FILE_BYTES {
            return Err(fmt::Error);
        }
        self.0.push_str(text);
        Ok(())
    }
}

/// Writes the module's header, or one symbol.
struct Writer<'a> {
    bitcode: &'a Bitcode<'a>,
    /// Empty outside a function.
    body: &'a Body<'a>,
    output: &'a mut Output,
    param_types: Vec<Type<'a>>,
    /// Of the instructions that have been written.
    result_types: Vec<Type<'a>>,
    /// How many constants the one being written is inside.
    depth: u32,
}

impl<'a> Writer<'a> {
    fn new(bitcode: &'a Bitcode<'a>, body: &'a Body<'a>, output: &'a mut Output) -> Self {
        Self { bitcode, body, output, param_types: Vec::new(), result_types: Vec::new(), depth: 0 }
    }

    /// What `write!` calls.
    fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        self.output.text.write_fmt(text).map_err(|_| {
            let limit = limits::FILE_BYTES >> 20;
            Error::new(Loc::NOWHERE, format!("as text, the bitcode is larger than the limit of {limit} MiB"))
        })
    }

    /// Writes each of `items`, with commas between.
    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write_item: impl FnMut(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                write!(self, ", ")?;
            }
            write_item(self, item)?;
        }
        Ok(())
    }

    fn header(&mut self) -> Result<()> {
        let Bitcode { settings, types, attributes, .. } = self.bitcode;
        writeln!(self, "target datalayout = {}", string(&settings.data_layout))?;
        if !settings.triple.is_empty() {
            writeln!(self, "target triple = {}", string(&settings.triple))?;
        }
        if !settings.assembly.is_empty() {
            writeln!(self, "module asm {}", string(&settings.assembly))?;
        }
        for definition in types.definitions() {
            writeln!(self, "{}", definition?)?;
        }
        for (number, spelling) in attributes.function_groups() {
            writeln!(self, "attributes #{number} = {{{spelling} }}")?;
        }
        Ok(())
    }
}

/// `text` if `condition` holds, and else nothing.
fn when(condition: bool, text: impl Display) -> impl Display {
    fmt::from_fn(move |f| if condition { text.fmt(f) } else { Ok(()) })
}
