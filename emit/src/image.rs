//! A program as the bytes of its sections, with their symbols and relocations: what both kinds of ELF file hold.

use crate::assembly::listing;
use crate::descriptor::{DESCRIPTOR_SIZE, ENTRY_OFFSET, Launch};
use crate::dwarf::{Reference, debug_sections};
use crate::encode::{EncodedFunction, NOP, encode, encode_function};
use crate::layout::{Layout, ResolvedAlias, SectionClass, SectionId, function_alignment};
use crate::mesa;
use crate::metadata::{PalNote, hsa_metadata};
use crate::preload;
use crate::relocation::{Relocation, RelocationKind};
use crate::threads::Threads;
use cranelift_entity::{PrimaryMap, SecondaryMap};
use gcnc_machine::{
    Binding, CodeObjectVersion, Definition, Feature, LdsSymbol, Os, Pointer, SymbolId, SymbolKind, Variable, Visibility,
};
use std::borrow::Cow;
use std::iter::repeat_n;

const NT_AMD_HSA_ISA_NAME: u32 = 11;
const NT_AMD_PAL_METADATA: u32 = 12;
const NT_AMDGPU_METADATA: u32 = 32;

pub(crate) struct ImageSection<'a> {
    pub name: &'a [u8],
    pub class: SectionClass,
    pub align: u64,
    pub size: u64,
    /// Empty if the class is `Zeroed`.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    /// Only debug information has these.
    pub references: Vec<Reference>,
}

impl<'a> ImageSection<'a> {
    fn new(name: &'a [u8], class: SectionClass) -> Self {
        let align = if matches!(class, SectionClass::Code | SectionClass::Note) { 4 } else { 1 };
        Self { name, class, align, size: 0, bytes: Vec::new(), relocations: Vec::new(), references: Vec::new() }
    }

    /// Adds `bytes` and zeros up to `size`, and says where they start.
    fn append(&mut self, align: u64, bytes: &[u8], size: u64) -> u64 {
        let start = self.size.next_multiple_of(align);
        self.align = self.align.max(align);
        self.size = start + size;
        if self.class != SectionClass::Zeroed {
            self.bytes.resize(start as usize, 0);
            self.bytes.extend_from_slice(bytes);
            self.bytes.resize(self.size as usize, 0);
        }
        start
    }

    fn append_dwords(&mut self, align: u64, dwords: impl IntoIterator<Item = u32>) -> u64 {
        let bytes: Vec<u8> = dwords.into_iter().flat_map(u32::to_le_bytes).collect();
        self.append(align, &bytes, bytes.len() as u64)
    }

    fn align_code(&mut self, align: u64, word: u32) {
        let count = (self.size.next_multiple_of(align) - self.size) / 4;
        self.append_dwords(4, repeat_n(word, count as usize));
        self.align = self.align.max(align);
    }

    fn append_note(&mut self, owner: &str, kind: u32, content: &[u8]) {
        let owner_size = owner.len() as u64 + 1;
        self.append_dwords(4, [owner_size as u32, content.len() as u32, kind]);
        self.append(4, owner.as_bytes(), owner_size);
        self.append(4, content, content.len().next_multiple_of(4) as u64);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub section: SectionId,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Default)]
pub(crate) struct ImageSymbol<'a> {
    pub name: Cow<'a, [u8]>,
    pub kind: SymbolKind,
    pub binding: Binding,
    pub visibility: Visibility,
    pub has_code_header: bool,
    /// `None` if it is undefined, or in LDS.
    pub place: Option<Place>,
    pub in_lds: Option<LdsSymbol>,
}

pub(crate) struct Image<'a> {
    pub layout: &'a Layout<'a>,
    /// The layout's, then those that the runtime reads.
    pub sections: PrimaryMap<SectionId, ImageSection<'a>>,
    /// The layout's, then the kernel descriptors.
    pub symbols: Vec<ImageSymbol<'a>>,
    /// Into `symbols`.
    pub symbol_indices: SecondaryMap<SymbolId, usize>,
}

impl<'a> Image<'a> {
    /// An image that holds the code alone.
    pub fn of_functions(layout: &'a Layout<'a>, threads: Threads) -> Self {
        let program = layout.program;
        let sections = layout.sections.values().map(|key| ImageSection::new(key.name, key.class)).collect();
        let mut image = Self { layout, sections, symbols: Vec::new(), symbol_indices: SecondaryMap::new() };
        for &id in &layout.symbols {
            let gcnc_machine::Symbol { ref name, kind, binding, visibility } = program.symbols[id];
            image.symbol_indices[id] = image.symbols.len();
            image.symbols.push(ImageSymbol { name: name.into(), kind, binding, visibility, ..Default::default() });
        }
        let encoded = threads
            .map(&program.functions, |_, function| encode_function(&function.code, program.target_of(function.symbol)));
        for (function, encoded) in program.functions.iter().zip(encoded) {
            image.add_function(function, encoded);
        }
        image
    }

    pub fn new(layout: &'a Layout<'a>, threads: Threads) -> Self {
        let program = layout.program;
        let mut image = Self::of_functions(layout, threads);
        if let Some(padding) = layout.code_padding() {
            let text = &mut image.sections[padding.section];
            text.align_code(padding.align.into(), padding.word);
            text.append_dwords(4, repeat_n(padding.word, padding.count as usize));
        }
        image.add_descriptors();
        for (variable, &section) in program.variables.iter().zip(&layout.variable_sections) {
            image.add_variable(variable, section);
        }
        for alias in &layout.aliases {
            image.add_alias(alias);
        }
        for &variable in &program.lds_symbols {
            image.symbols[image.symbol_indices[variable.symbol]].in_lds = Some(variable);
        }
        for debug in program.source_map.as_ref().map(|map| debug_sections(&image, map)).unwrap_or_default() {
            let section = &mut image.sections[debug.id];
            section.append(1, &debug.bytes, debug.bytes.len() as u64);
            section.references = debug.references;
        }
        image.add_runtime_sections(threads);
        image
    }

    pub fn symbol(&self, id: SymbolId) -> &ImageSymbol<'a> {
        &self.symbols[self.symbol_indices[id]]
    }

    /// Gives a symbol its place.
    fn define(&mut self, id: SymbolId, kind: SymbolKind, place: Place) -> &mut ImageSymbol<'a> {
        let symbol = &mut self.symbols[self.symbol_indices[id]];
        symbol.kind = kind;
        symbol.place = Some(place);
        symbol
    }

    fn add_alias(&mut self, alias: &ResolvedAlias) {
        let ImageSymbol { place, has_code_header, .. } = *self.symbol(alias.base);
        let base = place.expect("an alias is resolved to a definition");
        let place = Place { offset: base.offset.wrapping_add(alias.offset), ..base };
        self.define(alias.symbol, alias.kind, place).has_code_header = has_code_header;
    }

    fn add_function(&mut self, function: &Definition, encoded: EncodedFunction) {
        let section = self.layout.code_section(function.symbol);
        let text = &mut self.sections[section];
        text.align_code(function_alignment(function), NOP);
        let header = mesa::code_header(self.layout.program, function);
        let offset = text.append_dwords(4, header.into_iter().flatten());
        if let Some(prologue) = preload::prologue(function, &self.layout.program.target) {
            let mut bytes = Vec::new();
            for inst in &prologue {
                encode(inst, &self.layout.program.target, &mut bytes);
            }
            text.append(4, &bytes, bytes.len() as u64);
            text.align_code(preload::PROLOGUE_BYTES.into(), NOP);
        }
        let code = text.append(4, &encoded.bytes, encoded.bytes.len() as u64);
        let size = text.size - offset;
        let moved = |relocation: Relocation| Relocation { offset: code + relocation.offset, ..relocation };
        text.relocations.extend(encoded.relocations.into_iter().map(moved));
        let place = Place { section, offset, size };
        self.define(function.symbol, SymbolKind::Function, place).has_code_header = header.is_some();
    }

    fn add_descriptors(&mut self) {
        let program = self.layout.program;
        for (id, kernel) in self.layout.descriptors() {
            let launch = Launch { descriptor: &kernel.descriptor, target: program.target_of(id) };
            let section = &mut self.sections[Layout::DESCRIPTORS];
            let size = DESCRIPTOR_SIZE as u64;
            let offset = section.append_dwords(size, launch.dwords(program.version >= CodeObjectVersion::V5));
            section.relocations.push(Relocation {
                offset: offset + ENTRY_OFFSET as u64,
                kind: RelocationKind::Relative,
                symbol: id,
                addend: ENTRY_OFFSET as i64,
            });
            let code = &mut self.symbols[self.symbol_indices[id]];
            let descriptor = ImageSymbol {
                name: self.layout.descriptor_name(id).into(),
                kind: SymbolKind::Variable,
                place: Some(Place { section: Layout::DESCRIPTORS, offset, size }),
                ..*code
            };
            // The descriptor's distance to the code is fixed at link time, so nothing may take the code's place.
            if code.visibility == Visibility::Default {
                code.visibility = Visibility::Protected;
            }
            self.symbols.push(descriptor);
        }
    }

    fn add_variable(&mut self, variable: &Variable, id: SectionId) {
        let section = &mut self.sections[id];
        let offset = section.append(variable.align, &variable.bytes, variable.size);
        for &Pointer { offset: within, symbol, addend } in &variable.pointers {
            let offset = offset + within;
            section.bytes[offset as usize..][..8].fill(0);
            section.relocations.push(Relocation { offset, kind: RelocationKind::Absolute, symbol, addend });
        }
        self.define(variable.symbol, SymbolKind::Variable, Place { section: id, offset, size: variable.size });
    }

    fn add_runtime_sections(&mut self, threads: Threads) {
        let program = self.layout.program;
        let mut notes = ImageSection::new(b".note", SectionClass::Note);
        if program.triple.os != Os::AmdHsa {
            notes.append_note("AMD", NT_AMD_HSA_ISA_NAME, program.target_id().as_bytes());
            notes.class = SectionClass::UnloadedNote;
        }
        if program.triple.os == Os::AmdHsa {
            notes.append_note("AMDGPU", NT_AMDGPU_METADATA, &hsa_metadata(self.layout).message_pack());
        }
        match &self.layout.pal_note {
            Some(PalNote::Document(document)) => {
                notes.append_note("AMDGPU", NT_AMDGPU_METADATA, &document.message_pack())
            }
            Some(PalNote::Registers(pairs)) => {
                let bytes: Vec<u8> = pairs.iter().flatten().copied().flat_map(u32::to_le_bytes).collect();
                notes.append_note("AMD", NT_AMD_PAL_METADATA, &bytes);
            }
            None => {}
        }
        self.sections.push(notes);
        if mesa::has_config(program) {
            let mut config = ImageSection::new(mesa::CONFIG_SECTION, SectionClass::NotLoaded);
            for function in &program.functions {
                config.append_dwords(1, mesa::config(program, function).into_iter().flatten());
            }
            self.sections.push(config);
        }
        if program.target.has(Feature::DumpCode) {
            let text = listing(self.layout, threads);
            let mut section = ImageSection::new(mesa::LISTING_SECTION, SectionClass::NotLoaded);
            section.append(1, &text, text.len() as u64);
            self.sections.push(section);
        }
    }
}
