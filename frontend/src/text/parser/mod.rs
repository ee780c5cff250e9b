//! The parser. It reads the text once, and leaves for the end what refers forward: symbols, attribute groups and
//! the few metadata nodes that matter. It checks what it must to build the IR; the verifier checks the rest.

mod attributes;
mod builtins;
mod calls;
mod constants;
mod constructors;
mod debug;
mod exceptions;
mod expand;
mod function;
mod function_attributes;
mod globals;
mod initializer;
mod instructions;
mod lifetimes;
mod locals;
mod memory;
mod metadata;
mod metadata_uses;
mod opcode;
mod phis;
mod quad;
mod registers;
mod symbols;
mod types;
mod upgrade;
mod variadic;

pub use builtins::intrinsic_named;
pub use function_attributes::set_attributes;

use super::cursor::Cursor;
use crate::ir::{CallId, DataLayout, Module, Signature, Types};
use crate::{Result, limits};
use rustc_hash::FxHashMap;
use symbols::Presence;

/// Reads LLVM's textual IR. The result must pass [`verify`](crate::verify) before anything else looks at it.
pub fn parse(text: &str) -> Result<Module> {
    parse_with_attributes(text, &[])
}

/// Each function gets these keys and values before its own attributes, which may replace them.
pub fn parse_with_attributes(text: &str, defaults: &[(String, String)]) -> Result<Module> {
    super::decode::check_size(text.len())?;
    let mut parser = Parser {
        text: Cursor::new(text),
        module: Module::default(),
        has_definitions: false,
        depth: 0,
        splat_elements: 0,
        expanded_values: 0,
        initializer_bytes: 0,
        named_types: Default::default(),
        symbols: Default::default(),
        attributes: Default::default(),
        metadata: Default::default(),
        debug: Default::default(),
        builtins: Default::default(),
        signatures: Default::default(),
        function: Default::default(),
    };
    while !parser.text.at_end() {
        parser.top_level()?;
    }
    parser.resolve_symbols()?;
    parser.apply_attributes(defaults)?;
    parser.apply_metadata()?;
    parser.apply_debug_info();
    Ok(parser.module)
}

struct Parser<'a> {
    text: Cursor<'a>,
    module: Module,
    /// Whether anything has been read that depends on the data layout.
    has_definitions: bool,
    // What has been spent of the limits.
    depth: u32,
    splat_elements: u64,
    expanded_values: usize,
    initializer_bytes: u64,
    named_types: types::NamedTypes<'a>,
    symbols: symbols::Symbols<'a>,
    attributes: attributes::PendingAttributes<'a>,
    metadata: metadata::Metadata<'a>,
    debug: debug::DebugInfo<'a>,
    /// What each `llvm.*` name that has been seen means.
    builtins: FxHashMap<&'a str, builtins::Builtin>,
    signatures: FxHashMap<Signature, CallId>,
    function: function::FunctionState<'a>,
}

impl<'a> Parser<'a> {
    fn top_level(&mut self) -> Result<()> {
        let start = self.text;
        // A variable, a type, or `define` or `declare`.
        self.has_definitions |= matches!(self.text.peek(), b'@' | b'%' | b'd');
        match self.text.peek() {
            b'!' => return self.metadata_definition(),
            b'@' => return self.global(),
            b'%' => return self.type_definition(),
            b'$' => return self.comdat_definition(),
            _ => {}
        }
        match self.text.word() {
            "define" => self.function(Presence::Defined),
            "declare" => self.function(Presence::Declared),
            "attributes" => self.attribute_group(),
            "source_filename" => self.setting().map(drop),
            "target" if self.text.eat_word("datalayout") => self.data_layout(start),
            "target" => self.triple(),
            "module" => self.module_asm(start),
            "uselistorder" | "uselistorder_bb" => {
                self.skip_line();
                Ok(())
            }
            _ => Err(start.expected("a function, a global variable, a type or metadata")),
        }
    }

    fn triple(&mut self) -> Result<()> {
        self.text.expect_word("triple")?;
        let triple = self.setting()?;
        self.module.triple = (!triple.is_empty()).then_some(triple);
        Ok(())
    }

    fn module_asm(&mut self, start: Cursor) -> Result<()> {
        self.text.expect_word("asm")?;
        if !self.text.string()?.trim().is_empty() {
            return Err(start.error("`module asm` is not supported"));
        }
        Ok(())
    }

    fn data_layout(&mut self, start: Cursor) -> Result<()> {
        let layout = DataLayout::parse(&self.setting()?).map_err(|message| start.error(message))?;
        if layout == *self.module.types.data_layout() {
            return Ok(());
        }
        if self.has_definitions {
            return Err(start.error("the data layout must come before all types, variables and functions"));
        }
        self.module.types = Types::new(layout);
        Ok(())
    }

    /// Reads `= "text"`.
    fn setting(&mut self) -> Result<String> {
        self.text.expect(b'=')?;
        Ok(self.text.string()?.into_owned())
    }

    fn skip_line(&mut self) {
        self.text.advance(self.text.line().len());
    }

    /// Runs `parse` one level deeper. Every recursion goes through here, so that no input overflows the stack.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(too_deep(self.text));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// Parses at another place, and comes back.
    fn elsewhere<T>(&mut self, place: Cursor<'a>, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let back = std::mem::replace(&mut self.text, place);
        let result = parse(self);
        self.text = back;
        result
    }
}

fn too_deep(at: Cursor) -> crate::Error {
    at.error(format!("types or constants are nested deeper than the limit of {}", limits::NESTING))
}
