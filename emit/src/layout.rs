//! Which symbols and sections a program has. Assembly and ELF both follow it, so that they agree.

use crate::dwarf;
use crate::encode::code_end;
use crate::error::Error;
use crate::mesa::{CONFIG_SECTION, LISTING_SECTION};
use crate::metadata::{PalNote, pal_note};
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap, entity_impl};
use gcnc_machine::{
    Binding, Definition, Kernel, Opcode, Operand, Os, Program, Section, SymbolId, SymbolKind, Text, Variable,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// The most bytes that variables may take in the output, and in zeroed memory.
const MAX_DATA: u64 = 1 << 30;
const MAX_ZEROED: u64 = 1 << 46;
const MAX_SECTIONS: usize = 16_000;

/// The prefix of the names that an assembler leaves out of the symbol table.
pub(crate) const TEMPORARY: &[u8] = b".L";

/// Sections that only the writers make, or whose names mean something else to an assembler.
const RESERVED: [&str; 15] = [
    ".note",
    ".dynsym",
    ".dynstr",
    ".dynamic",
    ".hash",
    ".gnu",
    ".got",
    ".rel",
    ".rela",
    ".symtab",
    ".strtab",
    ".shstrtab",
    ".tdata",
    ".tbss",
    ".AMDGPU",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SectionId(u32);
entity_impl!(SectionId, "section");

/// In the order in which a code object holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SectionClass {
    Note,
    ReadOnly,
    Code,
    Writable,
    Zeroed,
    NotLoaded,
    UnloadedNote,
}

#[derive(Clone, Copy)]
pub(crate) struct SectionKey<'a> {
    pub name: &'a [u8],
    pub class: SectionClass,
}

/// An alias, followed to the function or variable that it ends in.
#[derive(Clone, Copy)]
pub(crate) struct ResolvedAlias {
    pub symbol: SymbolId,
    pub base: SymbolId,
    pub offset: u64,
    pub kind: SymbolKind,
}

/// Keeps the instruction cache's prefetching within the code.
pub(crate) struct CodePadding {
    pub section: SectionId,
    pub word: u32,
    /// The word fills the code up to a multiple of `align` bytes, and then stands `count` times more.
    pub align: u32,
    pub count: u32,
}

/// The names of the sections that hold one function or variable each, such as `.text.main`.
#[derive(Default)]
pub(crate) struct OwnSectionNames(FxHashMap<SymbolId, Text>);

impl OwnSectionNames {
    pub fn new(program: &Program) -> Result<Self, Error> {
        let mut common: Vec<(SymbolId, &[u8])> = Vec::new();
        if program.own_sections.functions {
            common.extend(program.functions.iter().map(|function| (function.symbol, &b".text"[..])));
        }
        if program.own_sections.variables {
            for variable in program.variables.iter().filter(|it| !matches!(it.section, Section::Named { .. })) {
                common.push((variable.symbol, section_for(variable)?.name));
            }
        }
        let names = common.into_iter().map(|(id, prefix)| (id, [prefix, b".", &program.symbols[id].name].concat()));
        Ok(Self(names.filter(|(_, name)| is_spellable(name)).collect()))
    }
}

pub(crate) struct Layout<'a> {
    pub program: &'a Program,
    /// Those that are defined or used, in order.
    pub symbols: Vec<SymbolId>,
    pub sections: PrimaryMap<SectionId, SectionKey<'a>>,
    /// One for each variable.
    pub variable_sections: Vec<SectionId>,
    /// For the functions that are not in `.text`.
    function_sections: FxHashMap<SymbolId, SectionId>,
    pub aliases: Vec<ResolvedAlias>,
    /// The aliases of kernels that get a descriptor. The runtime can launch a kernel by any of its names.
    pub kernel_aliases: Vec<(SymbolId, &'a Kernel)>,
    pub pal_note: Option<PalNote<'a>>,
    section_ids: FxHashMap<&'a [u8], SectionId>,
}

impl<'a> Layout<'a> {
    pub const TEXT: SectionId = SectionId(0);
    /// Only for amdhsa, and only if there is a kernel.
    pub const DESCRIPTORS: SectionId = SectionId(1);

    pub fn new(program: &'a Program, own: &'a OwnSectionNames) -> Result<Self, Error> {
        let aliases = resolve_aliases(program)?;
        let mut layout = Self {
            program,
            symbols: needed_symbols(program),
            sections: PrimaryMap::new(),
            variable_sections: Vec::with_capacity(program.variables.len()),
            function_sections: FxHashMap::default(),
            kernel_aliases: kernel_aliases(program, &aliases),
            aliases,
            pal_note: pal_note(program)?,
            section_ids: FxHashMap::default(),
        };
        layout.section(b".text", SectionClass::Code);
        if layout.descriptors().next().is_some() {
            layout.section(b".rodata", SectionClass::ReadOnly);
        }
        for function in &program.functions {
            if let Some(name) = own.0.get(&function.symbol) {
                let section = layout.limited_section(name, SectionClass::Code)?;
                layout.function_sections.insert(function.symbol, section);
            }
        }
        layout.place_variables(own)?;
        if program.source_map.is_some() {
            layout.add_debug_sections()?;
        }
        layout.check_names()?;
        Ok(layout)
    }

    pub fn name(&self, symbol: SymbolId) -> &'a [u8] {
        &self.program.symbols[symbol].name
    }

    pub fn code_section(&self, function: SymbolId) -> SectionId {
        self.function_sections.get(&function).copied().unwrap_or(Self::TEXT)
    }

    /// The names that get a descriptor, each with its kernel.
    pub fn descriptors(&self) -> impl Iterator<Item = (SymbolId, &'a Kernel)> {
        described_kernels(self.program).chain(self.kernel_aliases.iter().copied())
    }

    pub fn descriptor_name(&self, kernel: SymbolId) -> Text {
        [self.name(kernel), b".kd"].concat()
    }

    /// What follows the last function, where a runtime loads the code as it is.
    pub fn code_padding(&self) -> Option<CodePadding> {
        let program = self.program;
        let sizes = program.target.sizes();
        let last = program.functions.last()?;
        let is_loaded_whole = matches!(program.triple.os, Os::AmdHsa | Os::AmdPal);
        (is_loaded_whole && sizes.prefetched_bytes > 0).then(|| CodePadding {
            section: self.code_section(last.symbol),
            word: code_end(&program.target),
            align: sizes.instruction_cache_line,
            count: sizes.prefetched_bytes / 4,
        })
    }

    fn check_names(&self) -> Result<(), Error> {
        let mut names = FxHashSet::default();
        for &id in &self.symbols {
            let symbol = &self.program.symbols[id];
            let bad = |reason| Err(Error::BadSymbolName { name: symbol.name.clone(), reason });
            if symbol.name.is_empty() || symbol.name.contains(&0) {
                return bad("is empty or holds a NUL");
            } else if symbol.name.starts_with(TEMPORARY) && symbol.binding != Binding::Local {
                return bad("starts with .L, which is kept for local symbols");
            } else if self.is_taken_by_assembler(&symbol.name) {
                return bad("is also a section's, or one that an assembler defines");
            } else if !names.insert(&symbol.name[..]) {
                return Err(Error::DuplicateSymbol(symbol.name.clone()));
            }
        }
        let kernels = self.program.functions.iter().filter(|function| function.kernel.is_some());
        let aliases = self.kernel_aliases.iter().map(|&(alias, _)| alias);
        for kernel in kernels.map(|function| function.symbol).chain(aliases) {
            let name = self.name(kernel);
            let descriptor = self.descriptor_name(kernel);
            if str::from_utf8(name).is_err() {
                return Err(Error::BadSymbolName { name: name.into(), reason: "is a kernel's, and must be UTF-8" });
            } else if self.program.triple.os == Os::Mesa3d && !is_identifier(name) {
                let reason = "is a kernel's, and for mesa3d must be an identifier";
                return Err(Error::BadSymbolName { name: name.into(), reason });
            } else if names.contains(&descriptor[..]) {
                return Err(Error::DuplicateSymbol(descriptor));
            }
        }
        Ok(())
    }

    /// To an assembler, each section is a symbol too.
    fn is_taken_by_assembler(&self, name: &[u8]) -> bool {
        self.section_ids.contains_key(name)
            || [&b"."[..], b".note", CONFIG_SECTION, LISTING_SECTION].contains(&name)
            || [".amdgcn", ".option", ".kernel"].iter().any(|family| is_of_family(name, family))
    }

    /// A section that holds anything writable is writable.
    fn section(&mut self, name: &'a [u8], class: SectionClass) -> SectionId {
        let id = *self.section_ids.entry(name).or_insert_with(|| self.sections.push(SectionKey { name, class }));
        self.sections[id].class = self.sections[id].class.max(class);
        id
    }

    /// One that it is known to have.
    pub fn section_named(&self, name: &[u8]) -> SectionId {
        self.section_ids[name]
    }

    fn add_debug_sections(&mut self) -> Result<(), Error> {
        for name in dwarf::SECTIONS {
            if self.section_ids.contains_key(name) {
                return Err(Error::DuplicateSymbol(name.into()));
            }
            self.section(name, SectionClass::NotLoaded);
        }
        Ok(())
    }

    fn limited_section(&mut self, name: &'a [u8], class: SectionClass) -> Result<SectionId, Error> {
        let id = self.section(name, class);
        if self.sections.len() > MAX_SECTIONS {
            return Err(Error::BadSection { name: name.into(), reason: "is past the limit of 16000 sections" });
        }
        Ok(id)
    }

    fn place_variables(&mut self, own: &'a OwnSectionNames) -> Result<(), Error> {
        let mut data: u64 = 0;
        let mut zeroed: u64 = 0;
        for variable in &self.program.variables {
            let SectionKey { name, class } = section_for(variable)?;
            let id = self.limited_section(own.0.get(&variable.symbol).map_or(name, Vec::as_slice), class)?;
            self.variable_sections.push(id);
            let (total, limit) =
                if class == SectionClass::Zeroed { (&mut zeroed, MAX_ZEROED) } else { (&mut data, MAX_DATA) };
            *total = total.saturating_add(variable.size).saturating_add(variable.align);
            if *total > limit {
                return Err(Error::TooLarge { limit });
            }
        }
        Ok(())
    }
}

/// In bytes. The hardware takes the address of an entry point without its low eight bits.
pub(crate) fn function_alignment(function: &Definition) -> u64 {
    if function.kernel.is_some() || function.shader.is_some() { 256 } else { 4 }
}

/// Only amdhsa describes kernels with descriptors.
fn described_kernels(program: &Program) -> impl Iterator<Item = (SymbolId, &Kernel)> {
    let functions: &[Definition] = if program.triple.os == Os::AmdHsa { &program.functions } else { &[] };
    functions.iter().filter_map(|function| Some((function.symbol, function.kernel.as_ref()?)))
}

fn kernel_aliases<'a>(program: &'a Program, aliases: &[ResolvedAlias]) -> Vec<(SymbolId, &'a Kernel)> {
    let kernels: FxHashMap<SymbolId, &Kernel> = described_kernels(program).collect();
    let whole = aliases.iter().filter(|alias| alias.offset == 0);
    whole.filter_map(|alias| Some((alias.symbol, *kernels.get(&alias.base)?))).collect()
}

/// Whether an assembler reads the name as one token.
pub(crate) fn is_identifier(name: &[u8]) -> bool {
    name.strip_prefix(b".").unwrap_or(name).first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_')
        && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.')
}

/// Whether a section's name is `family` or starts with that and a dot.
fn is_of_family(name: &[u8], family: &str) -> bool {
    name.strip_prefix(family.as_bytes()).is_some_and(|rest| rest.first().is_none_or(|&byte| byte == b'.'))
}

fn section_for(variable: &Variable) -> Result<SectionKey<'_>, Error> {
    let has_pointers = !variable.pointers.is_empty();
    let is_zero = || !has_pointers && variable.bytes.iter().all(|&byte| byte == 0);
    let (name, class): (&[u8], _) = match &variable.section {
        Section::ReadOnly if has_pointers => (b".data.rel.ro", SectionClass::Writable),
        Section::ReadOnly => (b".rodata", SectionClass::ReadOnly),
        Section::Writable if is_zero() => (b".bss", SectionClass::Zeroed),
        Section::Writable => (b".data", SectionClass::Writable),
        Section::Named { name, writable } => {
            let class = named_class(name, *writable || has_pointers, is_zero());
            (name, class.map_err(|reason| Error::BadSection { name: name.clone(), reason })?)
        }
    };
    Ok(SectionKey { name, class })
}

fn is_spellable(section: &[u8]) -> bool {
    !section.is_empty() && section.iter().all(|&byte| byte >= b' ' && byte != b'"' && byte != b'\\')
}

/// The class that an assembler gives a section by its name, or the reason why it cannot hold a variable that `changes`,
/// if only as it is loaded.
fn named_class(name: &[u8], changes: bool, is_zero: bool) -> Result<SectionClass, &'static str> {
    let is_any = |families: &[&str]| families.iter().any(|family| is_of_family(name, family));
    if !is_spellable(name) {
        Err("has a name that assembly cannot spell")
    } else if is_any(&RESERVED) {
        Err("is reserved")
    } else if is_any(&[".text", ".init", ".fini", ".rodata", ".rodata1"]) && changes {
        Err("cannot hold a variable that is writable or holds addresses")
    } else if is_any(&[".text", ".init", ".fini"]) {
        Ok(SectionClass::Code)
    } else if is_any(&[".bss"]) {
        if is_zero { Ok(SectionClass::Zeroed) } else { Err("can hold only zeros") }
    } else if changes || is_any(&[".data", ".data1", ".init_array", ".fini_array", ".preinit_array"]) {
        Ok(SectionClass::Writable)
    } else {
        Ok(SectionClass::ReadOnly)
    }
}

fn needed_symbols(program: &Program) -> Vec<SymbolId> {
    let mut needed = EntitySet::with_capacity(program.symbols.len());
    for function in &program.functions {
        needed.insert(function.symbol);
        for inst in function.code.blocks.values().flatten() {
            if let &[Operand::Symbol(symbol)] = inst.uses() {
                // An assembler would refer to the section's entry, and add the symbol's offset to its address.
                let is_local = program.symbols[symbol].binding == Binding::Local;
                assert!(inst.op != Opcode::p_got_address || !is_local, "a local symbol has no entry in the GOT");
                needed.insert(symbol);
            }
        }
    }
    for variable in &program.variables {
        needed.insert(variable.symbol);
        needed.extend(variable.pointers.iter().map(|pointer| pointer.symbol));
    }
    needed.extend(program.lds_symbols.iter().map(|variable| variable.symbol));
    needed.extend(program.aliases.iter().map(|alias| alias.symbol));
    program.symbols.keys().filter(|&symbol| needed.contains(symbol)).collect()
}

fn resolve_aliases(program: &Program) -> Result<Vec<ResolvedAlias>, Error> {
    if program.aliases.is_empty() {
        return Ok(Vec::new());
    }
    // Each function and variable counts as an alias of itself.
    let mut resolved: SecondaryMap<SymbolId, Option<ResolvedAlias>> = SecondaryMap::new();
    let functions = program.functions.iter().map(|function| (function.symbol, SymbolKind::Function));
    let variables = program.variables.iter().map(|variable| (variable.symbol, SymbolKind::Variable));
    for (symbol, kind) in functions.chain(variables) {
        resolved[symbol] = Some(ResolvedAlias { symbol, base: symbol, offset: 0, kind });
    }
    // Following an alias removes it, so a cycle ends as a dangling chain does.
    let mut pending: FxHashMap<_, _> = program.aliases.iter().map(|alias| (alias.symbol, alias)).collect();
    let mut resolve = |symbol: SymbolId| {
        let mut chain = Vec::new();
        let mut next = symbol;
        while let Some(alias) = pending.remove(&next) {
            chain.push(alias);
            next = alias.target;
        }
        let mut end = resolved[next].ok_or_else(|| Error::UndefinedAlias(program.symbols[symbol].name.clone()))?;
        for alias in chain.iter().rev() {
            end = ResolvedAlias { symbol: alias.symbol, offset: end.offset.wrapping_add(alias.offset), ..end };
            resolved[alias.symbol] = Some(end);
        }
        Ok(end)
    };
    program.aliases.iter().map(|alias| resolve(alias.symbol)).collect()
}
