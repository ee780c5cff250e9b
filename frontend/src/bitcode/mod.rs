//! LLVM's bitcode, as LLVM 14 to 22 write it.
//!
//! [`Bitcode::open`] reads a module's tables, and only finds its functions' bodies. A [`Listing`] then writes the
//! symbols that are asked for, and all that they refer to, as text for the one parser. So the two forms of IR cannot
//! come to differ in what they mean, in what is upgraded or in what is refused, and errors and reports have
//! instructions to quote. This module knows only how things are encoded and spelt.

mod attributes;
mod body;
mod codes;
mod constants;
mod listing;
mod metadata;
mod parts;
mod stream;
mod symbols;
mod types;
mod words;

pub use listing::Listing;
pub use parts::Parts;
pub use symbols::SymbolId;

use crate::{Error, Loc, Result};
use attributes::Attributes;
use codes::{block, module};
use constants::Constants;
use metadata::{Kinds, Metadata};
use std::fmt::Display;
use stream::{Bits, Block, Record, SharedAbbreviations, UnreadBlock, cut_short};
use symbols::{Comdat, Symbol, Symbols};
use types::Types;

const MAGIC: &[u8] = b"BC\xC0\xDE";
/// Starts a header of 32-bit words, whose third and fourth are the offset and the length of the bitcode.
const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";
/// The version of the module's encoding, since LLVM 5.
const VERSION: u64 = 2;

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.starts_with(WRAPPER_MAGIC)
}

/// A module whose bodies have not been read. It can serve any number of listings.
pub struct Bitcode<'a> {
    abbreviations: SharedAbbreviations,
    settings: Settings,
    types: Types,
    attributes: Attributes,
    /// The symbols are the module's first values, and its constants follow.
    symbols: Symbols<'a>,
    comdats: Vec<Comdat<'a>>,
    constants: Constants<'a>,
    metadata: Metadata<'a>,
    metadata_kinds: Kinds,
    /// The names of the synchronisation scopes.
    scopes: Vec<Vec<u8>>,
}

#[derive(Default)]
struct Settings {
    triple: Vec<u8>,
    data_layout: Vec<u8>,
    assembly: Vec<u8>,
    sections: Vec<Vec<u8>>,
    /// The address space of an `alloca` that states none.
    stack_space: u64,
}

impl<'a> Bitcode<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        crate::text::check_size(bytes.len())?;
        let (module, strings) = module_and_strings(without_wrapper(bytes)?)?;
        Self::with_symbols(Symbols::read(module, strings, None)?, strings)
    }

    pub fn open_parts(parts: &'a Parts) -> Result<Self> {
        let strings = strings_in(parts.strings.unread())?.ok_or_else(|| missing("a table of names"))?;
        let mut bitcode = Self::with_symbols(Symbols::read(parts.module.unread(), strings, Some(parts))?, strings)?;
        bitcode.symbols.read_index(parts, &bitcode.abbreviations)?;
        Ok(bitcode)
    }

    fn with_symbols(symbols: Symbols<'a>, strings: &'a [u8]) -> Result<Self> {
        let module = symbols.rest_of_module();
        let settings = Settings::read(module)?;
        let abbreviations = match module.children.iter().find(|child| child.id == block::SHARED_ABBREVIATIONS) {
            Some(&child) => SharedAbbreviations::read(child)?,
            None => SharedAbbreviations::default(),
        };
        let child = |id| module.child(id, &abbreviations);
        let types = Types::read(&child(block::TYPES)?)?;
        Ok(Self {
            settings,
            attributes: Attributes::read(&child(block::ATTRIBUTE_GROUPS)?, &child(block::ATTRIBUTE_LISTS)?, &types)?,
            comdats: symbols::comdats(module, strings)?,
            constants: Constants::new(child(block::CONSTANTS)?)?,
            metadata: Metadata::new(child(block::METADATA)?)?,
            metadata_kinds: Kinds::read(&child(block::METADATA_KINDS)?)?,
            scopes: child(block::SCOPES)?.records().map(Record::text).collect(),
            symbols,
            types,
            abbreviations,
        })
    }

    /// The symbol that the module defines or declares under the name that it has in an object.
    pub fn find(&self, name: &str) -> Option<SymbolId> {
        self.symbols.find(name)
    }

    /// The same, if the module defines it and other modules may use it.
    pub fn find_definition(&self, name: &str) -> Option<SymbolId> {
        self.find(name).filter(|&id| self.symbols.may_pass(id, Symbol::defines_for_others))
    }

    pub fn definitions_for_others(&self) -> impl Iterator<Item = SymbolId> {
        self.symbols.that_may_pass(Symbol::defines_for_others)
    }

    /// The functions, variables and aliases that the module defines.
    pub fn definitions(&self) -> impl Iterator<Item = SymbolId> {
        self.symbols.that_may_pass(Symbol::is_defined)
    }

    /// The definitions that must be compiled even if nothing in the module refers to them.
    pub fn exports(&self) -> impl Iterator<Item = SymbolId> {
        self.symbols.that_may_pass(Symbol::is_exported)
    }

    /// How many values the module has. Those of a function are numbered on from here.
    fn value_count(&self) -> u64 {
        self.symbols.len() + self.constants.len()
    }
}

impl Settings {
    fn read(module: &Block) -> Result<Self> {
        let mut settings = Self::default();
        let mut version = 0;
        for mut record in module.records() {
            match record.code {
                module::VERSION => version = record.number()?,
                module::TRIPLE => settings.triple = record.text(),
                module::DATA_LAYOUT => settings.data_layout = record.text(),
                module::ASSEMBLY => settings.assembly = record.text(),
                module::SECTION => settings.sections.push(record.text()),
                _ => {}
            }
        }
        if version != VERSION {
            return Err(unknown("module version", version));
        }
        let layout = String::from_utf8_lossy(&settings.data_layout);
        settings.stack_space = layout.split('-').find_map(|entry| entry.strip_prefix('A')?.parse().ok()).unwrap_or(0);
        Ok(settings)
    }
}

fn without_wrapper(bytes: &[u8]) -> Result<&[u8]> {
    if !bytes.starts_with(WRAPPER_MAGIC) {
        return Ok(bytes);
    }
    let (words, _) = bytes.as_chunks();
    let &[_magic, _version, offset, len, ..] = words else { return Err(cut_short()) };
    let [offset, len] = [offset, len].map(|word| u32::from_le_bytes(word) as usize);
    bytes.get(offset..).and_then(|rest| rest.get(..len)).ok_or_else(cut_short)
}

/// The module's block, and the table that holds the names of its symbols.
fn module_and_strings(bytes: &[u8]) -> Result<(UnreadBlock<'_>, &[u8])> {
    let mut bits = Bits::new(bytes.strip_prefix(MAGIC).ok_or_else(|| damaged("it does not start as bitcode does"))?);
    let mut module = None;
    let mut strings = None;
    while let Some(next) = bits.outermost_block()? {
        match next.id {
            block::MODULE if module.is_some() => {
                return Err(Error::new(Loc::NOWHERE, "the bitcode has several modules; join them with `llvm-link`"));
            }
            block::MODULE => module = Some(next),
            block::STRINGS => strings = strings_in(next)?,
            _ => {}
        }
    }
    module.zip(strings).ok_or_else(|| {
        Error::new(Loc::NOWHERE, "the bitcode is cut short, or not from LLVM 14 to 22: it lacks a module or its names")
    })
}

fn strings_in(block: UnreadBlock<'_>) -> Result<Option<&[u8]>> {
    let table = block.read(&SharedAbbreviations::default())?;
    Ok(table.records().next().map(|_| table.blob(0)))
}

#[cold]
fn damaged(problem: &str) -> Error {
    Error::new(Loc::NOWHERE, format!("the bitcode is damaged: {problem}"))
}

/// A number that has no meaning here, but may have one in another release of LLVM.
#[cold]
fn unknown(what: &str, number: impl Display) -> Error {
    let message = format!("the bitcode is damaged, or not from LLVM 14 to 22: it has the unknown {what} {number}");
    Error::new(Loc::NOWHERE, message)
}

#[cold]
fn unsupported(what: &str) -> Error {
    Error::new(Loc::NOWHERE, format!("{what} is not supported"))
}

/// The item of a table that an operand refers to.
fn item<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    usize::try_from(index).ok().and_then(|index| table.get(index)).ok_or_else(|| missing(what))
}

#[cold]
fn missing(what: &str) -> Error {
    damaged(&format!("it refers to {what} that it does not have"))
}
