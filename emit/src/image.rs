//! A program as the bytes of its sections, with their symbols and relocations: what both kinds of ELF file hold.

use crate::descriptor::{DESCRIPTOR_SIZE, ENTRY_OFFSET, Launch};
use crate::encode::{EncodedFunction, NOP, encode_function};
use crate::layout::{Layout, SectionClass, SectionId};
use crate::metadata::{hsa_metadata, pal_metadata};
use crate::{Threads, function_alignment, mesa, prefetch_padding, target_id};
use cranelift_entity::{PrimaryMap, SecondaryMap};
use gcnc_machine::{Binding, CodeObjectVersion, Definition, Os, SymbolId, SymbolKind, Variable, Visibility};
use std::borrow::Cow;

const NT_AMD_HSA_ISA_NAME: u32 = 11;
const NT_AMDGPU_METADATA: u32 = 32;

/// Numbered as in ELF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RelocationKind {
    AbsoluteLow = 1,
    AbsoluteHigh = 2,
    Absolute = 3,
    Relative = 5,
    GotLow = 8,
    GotHigh = 9,
    RelativeLow = 10,
    RelativeHigh = 11,
    /// The load address plus the addend.
    Rebase = 13,
}

impl RelocationKind {
    /// In bytes.
    pub fn width(self) -> usize {
        if matches!(self, Self::Absolute | Self::Relative | Self::Rebase) { 8 } else { 4 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Relocation {
    pub offset: u64,
    pub kind: RelocationKind,
    pub symbol: SymbolId,
    pub addend: i64,
}

pub(crate) struct ImageSection<'a> {
    pub name: &'a [u8],
    pub class: SectionClass,
    pub align: u64,
    pub size: u64,
    /// Empty if the class is `Zeroed`.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
}

impl<'a> ImageSection<'a> {
    fn new(name: &'a [u8], class: SectionClass) -> Self {
        let align = if matches!(class, SectionClass::Code | SectionClass::Note) { 4 } else { 1 };
        Self { name, class, align, size: 0, bytes: Vec::new(), relocations: Vec::new() }
    }

    /// Adds `bytes` and zeros up to `size`, and says where they start.
    fn append(&mut self, align: u64, bytes: &[u8], size: u64) -> u64 {
        let start = self.size.next_multiple_of(align);
        (self.align, self.size) = (self.align.max(align), start + size);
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
        self.append_dwords(4, (0..count).map(|_| word));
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
    /// `None` if it is undefined.
    pub place: Option<Place>,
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
    pub fn new(layout: &'a Layout<'a>, threads: Threads) -> Self {
        let program = layout.program;
        let sections = layout.sections.values().map(|key| ImageSection::new(key.name, key.class)).collect();
        let mut image = Self { layout, sections, symbols: Vec::new(), symbol_indices: SecondaryMap::new() };
        for &id in &layout.symbols {
            let gcnc_machine::Symbol { ref name, kind, binding, visibility } = program.symbols[id];
            image.symbol_indices[id] = image.symbols.len();
            image.symbols.push(ImageSymbol { name: name.into(), kind, binding, visibility, ..Default::default() });
        }
        let encoded = threads.map(&program.functions, |_, function| encode_function(&function.code, &program.target));
        for (function, encoded) in program.functions.iter().zip(encoded) {
            image.add_function(function, encoded);
        }
        if let Some((word, count)) = prefetch_padding(program) {
            image.sections[Layout::TEXT].align_code(program.target.instruction_cache_line().into(), word);
            image.sections[Layout::TEXT].append_dwords(4, (0..count).map(|_| word));
        }
        image.add_descriptors();
        for (variable, &section) in program.variables.iter().zip(&layout.variable_sections) {
            image.add_variable(variable, section);
        }
        for alias in &layout.aliases {
            let base = image.symbol(alias.base).place.expect("an alias is resolved to a definition");
            image.define(alias.symbol, alias.kind, Place { offset: base.offset.wrapping_add(alias.offset), ..base });
            image.symbols[image.symbol_indices[alias.symbol]].has_code_header =
                image.symbol(alias.base).has_code_header;
        }
        image.add_runtime_sections();
        image
    }

    pub fn symbol(&self, id: SymbolId) -> &ImageSymbol<'a> {
        &self.symbols[self.symbol_indices[id]]
    }

    fn define(&mut self, id: SymbolId, kind: SymbolKind, place: Place) {
        let symbol = &mut self.symbols[self.symbol_indices[id]];
        (symbol.kind, symbol.place) = (kind, Some(place));
    }

    fn add_function(&mut self, function: &Definition, encoded: EncodedFunction) {
        let text = &mut self.sections[Layout::TEXT];
        text.align_code(function_alignment(function), NOP);
        let header = mesa::code_header(self.layout.program, function);
        let offset = text.append_dwords(4, header.into_iter().flatten());
        let code = text.append(4, &encoded.bytes, encoded.bytes.len() as u64);
        let size = text.size - offset;
        let moved = |relocation: Relocation| Relocation { offset: code + relocation.offset, ..relocation };
        text.relocations.extend(encoded.relocations.into_iter().map(moved));
        self.define(function.symbol, SymbolKind::Function, Place { section: Layout::TEXT, offset, size });
        self.symbols[self.symbol_indices[function.symbol]].has_code_header = header.is_some();
    }

    fn add_descriptors(&mut self) {
        let program = self.layout.program;
        for (id, kernel) in self.layout.descriptors() {
            let launch = Launch { descriptor: &kernel.descriptor, target: &program.target };
            let (section, size) = (&mut self.sections[Layout::DESCRIPTORS], DESCRIPTOR_SIZE as u64);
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
        for pointer in &variable.pointers {
            let (offset, symbol, addend) = (offset + pointer.offset, pointer.symbol, pointer.addend);
            section.bytes[offset as usize..][..8].fill(0);
            section.relocations.push(Relocation { offset, kind: RelocationKind::Absolute, symbol, addend });
        }
        self.define(variable.symbol, SymbolKind::Variable, Place { section: id, offset, size: variable.size });
    }

    fn add_runtime_sections(&mut self) {
        let program = self.layout.program;
        let mut notes = ImageSection::new(b".note", SectionClass::Note);
        if program.triple.os != Os::AmdHsa {
            notes.append_note("AMD", NT_AMD_HSA_ISA_NAME, target_id(program).as_bytes());
        }
        let metadata = match program.triple.os {
            Os::AmdHsa => Some(hsa_metadata(self.layout)),
            Os::AmdPal => pal_metadata(program),
            Os::Mesa3d | Os::Unknown => None,
        };
        if let Some(metadata) = metadata {
            notes.append_note("AMDGPU", NT_AMDGPU_METADATA, &metadata.message_pack());
        }
        if program.triple.os != Os::AmdHsa {
            notes.class = SectionClass::UnloadedNote;
        }
        self.sections.push(notes);
        if mesa::has_config(program) {
            let mut config = ImageSection::new(mesa::CONFIG_SECTION, SectionClass::NotLoaded);
            config.append_dwords(
                1,
                program.functions.iter().flat_map(|function| mesa::config(program, function)).flatten(),
            );
            self.sections.push(config);
        }
    }
}
