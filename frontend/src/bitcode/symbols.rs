//! The module's functions, variables and aliases.

use super::codes::{block, index, module};
use super::parts::Parts;
use super::stream::{Block, Bookmark, Outline, Record, SharedAbbreviations, UnreadBlock};
use super::types::{Scalar, Type, TypeId};
use super::{damaged, item, missing, unknown, unsupported, words};
use crate::Result;
use crate::ir::{Convention, Linkage};
use crate::text::{Keyword, Quoted, check_size, string};
use cranelift_entity::{PrimaryMap, entity_impl};
use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::fmt::{self, Display, Formatter};
use std::hash::BuildHasher;
use std::ops::Range;

/// A function, variable or alias of a module of bitcode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

pub struct Symbol<'a> {
    pub name: &'a [u8],
    /// What the text calls it if it has no name.
    number: u32,
    /// The type of what it points to.
    pub ty: TypeId,
    pub space: u64,
    pub linkage: &'static str,
    pub visibility: &'static str,
    pub dso_local: bool,
    /// One more than the number of its comdat, or zero.
    pub comdat: u64,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Variable(Variable),
    Alias { target: u64 },
    Function(Function<'a>),
}

/// Where a variable or function goes. Each is one more than its number, or zero if it is not stated.
#[derive(Clone, Copy)]
pub struct Placement {
    pub log_align: u64,
    pub section: u64,
}

pub struct Variable {
    pub is_constant: bool,
    pub is_thread_local: bool,
    pub is_externally_initialized: bool,
    /// The number of its value.
    pub initializer: Option<u64>,
    pub placement: Placement,
}

pub struct Function<'a> {
    pub convention: u64,
    pub attributes: u64,
    pub placement: Placement,
    /// The word for data that goes with the function, if it has any.
    pub extra_data: Option<&'static str>,
    pub body: Option<Stored<'a>>,
}

/// Where a function's body is.
#[derive(Clone, Copy)]
pub enum Stored<'a> {
    InMemory(UnreadBlock<'a>),
    InFile { parts: &'a Parts, word: u32 },
}

/// All the symbols of a module. A library has thousands, so each is decoded only when it is asked for.
pub struct Symbols<'a> {
    module: Outline<'a>,
    /// Where the bodies are, if not in `module`.
    parts: Option<&'a Parts>,
    strings: &'a [u8],
    entries: PrimaryMap<SymbolId, Entry>,
    by_name: HashTable<SymbolId>,
    /// What the text calls those that have no name.
    numbers: FxHashMap<SymbolId, u32>,
}

struct Entry {
    record: Bookmark,
    /// Where its name is among the strings.
    name: Range<u32>,
    has_body: bool,
    /// The place of that among the module's blocks, or else its word in the file.
    body: u32,
}

impl Entry {
    fn plain_name<'a>(&self, strings: &'a [u8]) -> &'a [u8] {
        plain(&strings[self.name.start as usize..self.name.end as usize])
    }
}

impl<'a> Symbols<'a> {
    /// With `parts`, the bodies are not found until [`Self::read_index`].
    pub fn read(module: UnreadBlock<'a>, strings: &'a [u8], parts: Option<&'a Parts>) -> Result<Self> {
        let mut entries: PrimaryMap<SymbolId, _> = PrimaryMap::new();
        let mut unnamed = Vec::new();
        let mut name_bytes = 0;
        let until = parts.map(|_| block::FUNCTION);
        let module = module.outline(&SharedAbbreviations::default(), until, |record, bookmark| {
            match record.code {
                module::VARIABLE | module::FUNCTION | module::ALIAS => {}
                module::IFUNC => return Err(unsupported("`ifunc`")),
                _ => return Ok(false),
            }
            let len = name(&mut { record }, strings)?.len();
            let [start, _len, _type, _convention, is_declaration] = { record }.numbers()?;
            let is_function = record.code == module::FUNCTION;
            let name = start as u32..start as u32 + len as u32;
            let id =
                entries.push(Entry { record: bookmark, name, has_body: is_function && is_declaration == 0, body: 0 });
            unnamed.extend((len == 0).then_some((is_function, id)));
            name_bytes = len.saturating_add(name_bytes);
            Ok(true)
        })?;
        // Names may overlap in their table, so together they can be far longer than the file.
        check_size(name_bytes)?;
        if parts.is_none() {
            find_bodies(&mut entries, &module.block)?;
        }
        // LLVM's text numbers functions last, and the numbers become part of the symbols in the output.
        unnamed.sort_unstable();
        let numbers = unnamed.into_iter().map(|(_, id)| id).zip(0..).collect();
        Ok(Self { module, parts, strings, by_name: by_name(&entries, strings), entries, numbers })
    }

    /// Finds the bodies of a module that is read in parts.
    pub fn read_index(&mut self, parts: &Parts, shared: &SharedAbbreviations) -> Result<()> {
        let word = |number: u64| u32::try_from(number).map_err(|_| missing("a block"));
        let offset = self.module.block.records().find(|record| record.code == module::INDEX_OFFSET);
        let index = parts.fetch(word(offset.ok_or_else(|| missing("an index"))?.number()?)?, block::NAMES)?;
        index.unread().outline(shared, None, |mut record, _| {
            if record.code == index::BODY {
                let [symbol, body] = record.numbers()?;
                let id =
                    (symbol < self.len()).then_some(SymbolId(symbol as u32)).ok_or_else(|| missing("a function"))?;
                self.entries[id].body = word(body)?;
            }
            Ok(true)
        })?;
        let are_all_found = self.entries.values().all(|entry| !entry.has_body || entry.body != 0);
        if are_all_found { Ok(()) } else { Err(missing("a body")) }
    }

    /// The module's block, without the records of its symbols.
    pub fn rest_of_module(&self) -> &Block<'a> {
        &self.module.block
    }

    pub fn len(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn find(&self, name: &str) -> Option<SymbolId> {
        let name = name.as_bytes();
        self.by_name
            .find(FxBuildHasher.hash_one(name), |&id| self.entries[id].plain_name(self.strings) == name)
            .copied()
    }

    pub fn get(&self, id: SymbolId) -> Result<Symbol<'a>> {
        let entry = &self.entries[id];
        let block = self.module.read_again(entry.record)?;
        let mut record = block.record(0);
        let name = name(&mut record, self.strings)?;
        let symbol = match record.code {
            module::VARIABLE => variable(name, record)?,
            module::ALIAS => alias(name, record)?,
            _ => function(name, record, entry.has_body.then(|| self.body_at(entry.body)))?,
        };
        let number = self.numbers.get(&id).copied().unwrap_or(0);
        Ok(Symbol { number, ..symbol })
    }

    fn body_at(&self, place: u32) -> Stored<'a> {
        match self.parts {
            Some(parts) => Stored::InFile { parts, word: place },
            None => Stored::InMemory(self.module.block.children[place as usize]),
        }
    }

    /// A damaged symbol passes any test, so that whoever asks for it gets the error.
    pub fn may_pass(&self, id: SymbolId, test: fn(&Symbol<'a>) -> bool) -> bool {
        self.get(id).map_or(true, |symbol| test(&symbol))
    }

    pub fn that_may_pass(&self, test: fn(&Symbol<'a>) -> bool) -> impl Iterator<Item = SymbolId> {
        self.entries.keys().filter(move |&id| self.may_pass(id, test))
    }
}

/// The bodies come in the order of the functions that have one.
fn find_bodies(entries: &mut PrimaryMap<SymbolId, Entry>, module: &Block) -> Result<()> {
    let mut bodies = (0..).zip(&module.children).filter(|(_, child)| child.id == block::FUNCTION);
    for entry in entries.values_mut().filter(|entry| entry.has_body) {
        entry.body = bodies.next().ok_or_else(|| missing("a body"))?.0;
    }
    if bodies.next().is_some() { Err(damaged("a body belongs to no function")) } else { Ok(()) }
}

fn by_name(entries: &PrimaryMap<SymbolId, Entry>, strings: &[u8]) -> HashTable<SymbolId> {
    let name = |id: SymbolId| entries[id].plain_name(strings);
    let hash = |&id: &SymbolId| FxBuildHasher.hash_one(name(id));
    let mut table = HashTable::with_capacity(entries.len());
    for id in entries.keys().filter(|&id| !entries[id].name.is_empty()) {
        table.entry(hash(&id), |&other| name(other) == name(id), hash).insert(id);
    }
    table
}

pub struct Comdat<'a> {
    pub name: &'a [u8],
    pub kind: &'static str,
}

pub fn comdats<'a>(module: &Block<'a>, strings: &'a [u8]) -> Result<Vec<Comdat<'a>>> {
    const KINDS: [&str; 5] = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"];
    let mut comdats = Vec::new();
    for mut record in module.records().filter(|record| record.code == module::COMDAT) {
        let name = name(&mut record, strings)?;
        comdats.push(Comdat { name, kind: item(&KINDS, record.number()?.wrapping_sub(1), "a kind of comdat")? });
    }
    Ok(comdats)
}

/// The name that a symbol has in an object. A leading 1 only asks that the name not be mangled.
pub fn plain(name: &[u8]) -> &[u8] {
    name.strip_prefix(&[1]).unwrap_or(name)
}

fn name<'a>(record: &mut Record, strings: &'a [u8]) -> Result<&'a [u8]> {
    let [offset, len] = record.numbers()?.map(|number| usize::try_from(number).unwrap_or(usize::MAX));
    strings.get(offset..).and_then(|rest| rest.get(..len)).ok_or_else(|| missing("a name"))
}

fn variable<'a>(name: &'a [u8], mut record: Record) -> Result<Symbol<'a>> {
    let [ty, flags, initializer, linkage, log_align, section] = record.numbers()?;
    let [visibility, thread_local, _unnamed_address, externally_initialized] = optional(&mut record);
    let [_dll_storage, comdat, _attributes, dso_local] = optional(&mut record);
    let states_its_type = flags & 2 != 0;
    if !states_its_type {
        return Err(unknown("form of variable", flags));
    }
    let variable = Variable {
        is_constant: flags & 1 != 0,
        is_thread_local: thread_local != 0,
        is_externally_initialized: externally_initialized != 0,
        initializer: initializer.checked_sub(1),
        placement: Placement { log_align, section },
    };
    Symbol::new(
        name,
        Header { ty, space: flags >> 2, linkage, visibility, dso_local, comdat },
        Kind::Variable(variable),
    )
}

fn function<'a>(name: &'a [u8], mut record: Record, body: Option<Stored<'a>>) -> Result<Symbol<'a>> {
    let [ty, convention, _is_declaration, linkage, attributes, log_align, section, visibility] = record.numbers()?;
    let [_collector, _unnamed_address, prologue, _dll_storage, comdat] = optional(&mut record);
    let [prefix, _personality, dso_local, space] = optional(&mut record);
    let extra_data = [(prefix, "prefix"), (prologue, "prologue")];
    let function = Function {
        convention,
        attributes,
        placement: Placement { log_align, section },
        extra_data: extra_data.into_iter().find_map(|(value, word)| (value != 0).then_some(word)),
        body,
    };
    Symbol::new(name, Header { ty, space, linkage, visibility, dso_local, comdat }, Kind::Function(function))
}

fn alias<'a>(name: &'a [u8], mut record: Record) -> Result<Symbol<'a>> {
    let [ty, space, target, linkage] = record.numbers()?;
    let [visibility, _dll_storage, _thread_local, _unnamed_address, dso_local] = optional(&mut record);
    Symbol::new(name, Header { ty, space, linkage, visibility, dso_local, comdat: 0 }, Kind::Alias { target })
}

fn optional<const N: usize>(record: &mut Record) -> [u64; N] {
    std::array::from_fn(|_| record.optional())
}

/// The operands that all kinds of symbol have.
struct Header {
    ty: u64,
    space: u64,
    linkage: u64,
    visibility: u64,
    dso_local: u64,
    comdat: u64,
}

impl<'a> Symbol<'a> {
    fn new(name: &'a [u8], header: Header, kind: Kind<'a>) -> Result<Self> {
        let linkage = words::linkage(header.linkage)?;
        let visibility = words::visibility(header.visibility)?;
        // The text leaves `dso_local` out where the rest implies it.
        let is_implied =
            matches!(linkage, "private" | "internal") || visibility != "default" && linkage != "extern_weak";
        let dso_local = header.dso_local != 0 && !is_implied;
        let Header { ty, space, comdat, .. } = header;
        Ok(Self { name, number: 0, ty: TypeId(ty), space, linkage, visibility, dso_local, comdat, kind })
    }

    pub fn is_defined(&self) -> bool {
        match &self.kind {
            Kind::Variable(variable) => variable.initializer.is_some(),
            Kind::Alias { .. } => true,
            Kind::Function(function) => function.body.is_some(),
        }
    }

    pub fn defines_for_others(&self) -> bool {
        self.is_defined() && Linkage::from_word(self.linkage).is_some_and(Linkage::defines_for_others)
    }

    pub fn is_exported(&self) -> bool {
        // The one linkage without a `Linkage` is `appending`, of lists such as `llvm.used`.
        let linkage = Linkage::from_word(self.linkage).unwrap_or_default();
        let convention = match &self.kind {
            Kind::Function(function) => words::convention(function.convention).and_then(Convention::from_word),
            _ => None,
        };
        self.is_defined() && linkage.is_exported(convention)
    }

    /// The type of the symbol as a value.
    pub fn address_type(&self) -> Type<'static> {
        Type::Scalar(Scalar::Pointer(self.space))
    }
}

impl Display for Symbol<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match str::from_utf8(self.name) {
            Ok("") => write!(f, "@{}", self.number),
            Ok(name) => write!(f, "@{}", Quoted(name)),
            Err(_) => write!(f, "@{}", string(self.name)),
        }
    }
}
