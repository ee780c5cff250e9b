//! A shared object that the runtime loads as it is.
//!
//! It has three segments: notes, dynamic tables and constants; code; and whatever is written, by the loader or by
//! kernels. References within the object are resolved here. Addresses in data and in the global offset table are
//! left to the loader.

use super::file::{
    FileSection, Location, SymbolTable, encoder, is_temporary, next_index, relocation_entry, write_file,
};
use crate::error::Error;
use crate::image::{Image, ImageSymbol};
use crate::layout::{SectionClass, SectionId};
use crate::relocation::{Relocation, RelocationKind};
use cranelift_entity::SecondaryMap;
use gcnc_machine::{Binding, SymbolId, SymbolKind, Visibility};
use indexmap::IndexSet;
use object::elf;
use object::write::elf::{GnuHashTable, ProgramHeader, SectionHeader};

const PAGE: u64 = 4096;
const BLOOM_SHIFT: u32 = 26;

pub(crate) fn loadable(image: Image) -> Result<Vec<u8>, Error> {
    check_undefined(&image)?;
    let mut linker = Linker::new(image);
    let tables = linker.add_sections();
    let segments = linker.place(&tables);
    linker.write_dynamic_symbols(&tables);
    linker.relocate(&tables);
    linker.resolve_references();
    linker.write_dynamic_section(&tables);
    linker.add_symbol_table();
    Ok(write_file(linker.image.layout.program, elf::ET_DYN, &segments, linker.sections))
}

fn check_undefined(image: &Image) -> Result<(), Error> {
    let undefined = |symbol: &ImageSymbol| match symbol.kind {
        SymbolKind::Function => Error::UndefinedFunction(symbol.name.to_vec()),
        SymbolKind::Variable => Error::UndefinedVariable(symbol.name.to_vec()),
    };
    for relocation in image.sections.values().flat_map(|section| &section.relocations) {
        let symbol = image.symbol(relocation.symbol);
        if relocation.kind.is_absolute_half() && symbol.place.is_none() {
            return Err(Error::AbsoluteSymbol(symbol.name.to_vec()));
        }
        let is_late =
            matches!(relocation.kind, RelocationKind::Absolute | RelocationKind::GotLow | RelocationKind::GotHigh);
        let may_be_missing = symbol.kind == SymbolKind::Variable || symbol.binding == Binding::Weak;
        if symbol.place.is_none() && !(is_late && may_be_missing && is_preemptible(symbol)) {
            return Err(undefined(symbol));
        }
    }
    Ok(())
}

/// The loader can fill in half an address only from a symbol that it sees.
fn export_absolute_symbols(image: &mut Image) {
    let relocations = image.sections.values().flat_map(|section| &section.relocations);
    for relocation in relocations.filter(|relocation| relocation.kind.is_absolute_half()) {
        let symbol = &mut image.symbols[image.symbol_indices[relocation.symbol]];
        if !is_exported(symbol) {
            symbol.binding = Binding::Global;
            symbol.visibility = Visibility::Protected;
        }
    }
}

fn is_exported(symbol: &ImageSymbol) -> bool {
    symbol.binding != Binding::Local && symbol.visibility != Visibility::Hidden
}

fn is_preemptible(symbol: &ImageSymbol) -> bool {
    symbol.binding != Binding::Local && symbol.visibility == Visibility::Default
}

/// The indices of the sections that linking adds.
struct Tables {
    symbols: u32,
    gnu_hash: u32,
    hash: u32,
    names: u32,
    relocations: Option<u32>,
    dynamic: u32,
    got: Option<u32>,
}

/// A place at which the loader writes a symbol's address.
struct LateAddress {
    at: u64,
    kind: RelocationKind,
    symbol: SymbolId,
    addend: i64,
}

struct Linker<'a> {
    image: Image<'a>,
    sections: Vec<FileSection<'a>>,
    section_indices: SecondaryMap<SectionId, u32>,
    got: IndexSet<SymbolId>,
    /// Indices into the image's symbols: the undefined ones, then the others by their bucket in `.gnu.hash`.
    exported: Vec<usize>,
    gnu_hash: GnuHashTable,
}

impl<'a> Linker<'a> {
    fn new(mut image: Image<'a>) -> Self {
        export_absolute_symbols(&mut image);
        let relocations = image.sections.values().flat_map(|section| &section.relocations);
        let mut got: IndexSet<_> =
            relocations.filter(|entry| entry.kind == RelocationKind::GotLow).map(|entry| entry.symbol).collect();
        got.sort_unstable();
        let mut exported: Vec<_> = (0..image.symbols.len()).filter(|&at| is_exported(&image.symbols[at])).collect();
        let defined = exported.iter().filter(|&&at| image.symbols[at].place.is_some()).count() as u32;
        let gnu_hash = GnuHashTable {
            bucket_count: (defined / 4).max(1),
            bloom_count: (defined / 4).next_power_of_two(),
            bloom_shift: BLOOM_SHIFT,
            symbol_base: 1 + exported.len() as u32 - defined,
            symbol_count: defined,
        };
        exported.sort_by_cached_key(|&at| {
            let symbol = &image.symbols[at];
            symbol.place.map(|_| elf::gnu_hash(&symbol.name) % gnu_hash.bucket_count)
        });
        Self { image, sections: Vec::new(), section_indices: SecondaryMap::new(), got, exported, gnu_hash }
    }

    fn section(&mut self, index: u32) -> &mut FileSection<'a> {
        &mut self.sections[index as usize - 1]
    }

    fn section_address(&self, index: u32) -> u64 {
        self.sections[index as usize - 1].header.sh_addr
    }

    fn locate(&self, symbol: &ImageSymbol) -> Option<Location> {
        let place = symbol.place?;
        let section = self.section_indices[place.section];
        Some(Location { section, value: self.section_address(section).wrapping_add(place.offset) })
    }

    /// Zero if the symbol is undefined.
    fn address_of(&self, id: SymbolId) -> u64 {
        self.locate(self.image.symbol(id)).map_or(0, |location| location.value)
    }

    fn add(&mut self, name: &'static str, header: SectionHeader, bytes: Vec<u8>) -> u32 {
        self.sections.push(FileSection::new(name.as_bytes(), header, bytes));
        self.sections.len() as u32
    }

    fn add_image_sections(&mut self, class: SectionClass) {
        for (id, section) in self.image.sections.iter_mut().filter(|(_, section)| section.class == class) {
            self.section_indices[id] = next_index(&self.sections);
            self.sections.push(FileSection::from_image(section));
        }
    }

    /// Every section that is loaded, at its final size.
    fn add_sections(&mut self) -> Tables {
        let encoder = encoder();
        let zeros = |size: u64| vec![0; size as usize];
        self.add_image_sections(SectionClass::Note);

        let names: Vec<_> = self.exported.iter().map(|&at| &self.image.symbols[at].name).collect();
        // The null symbol comes first.
        let count = names.len() as u32 + 1;
        let mut gnu_hash = Vec::new();
        let mut hash = Vec::new();
        let first_defined = self.gnu_hash.symbol_base as usize - 1;
        encoder.gnu_hash_table(&mut gnu_hash, &self.gnu_hash, |at| elf::gnu_hash(names[first_defined + at as usize]));
        encoder.hash_table(&mut hash, count, count, |at| Some(elf::hash(names[at.checked_sub(1)? as usize])));
        let names_size = 1 + names.iter().map(|name| name.len() as u64 + 1).sum::<u64>();

        let index_of_names = next_index(&self.sections) + 3;
        let header = encoder.dynsym_section_header(index_of_names, 1);
        let symbols = self.add(".dynsym", header, zeros(u64::from(count) * encoder.sym_size()));
        let gnu_hash = self.add(".gnu.hash", encoder.gnu_hash_section_header(symbols), gnu_hash);
        let hash = self.add(".hash", encoder.hash_section_header(symbols), hash);
        let names = self.add(".dynstr", encoder.dynstr_section_header(), zeros(names_size));
        let relocations = self.image.sections.values().flat_map(|section| &section.relocations);
        let late = (self.got.len() + relocations.filter(|entry| entry.kind.is_absolute()).count()) as u64;
        let header =
            SectionHeader { sh_flags: elf::SHF_ALLOC, sh_link: symbols, ..encoder.relocation_section_header(true) };
        let relocations = (late > 0).then(|| self.add(".rela.dyn", header, zeros(late * encoder.rel_size(true))));
        self.add_image_sections(SectionClass::ReadOnly);
        self.add_image_sections(SectionClass::Code);

        let dynamic = self.add(".dynamic", encoder.dynamic_section_header(names), Vec::new());
        let header = SectionHeader {
            sh_type: elf::SHT_PROGBITS,
            sh_flags: elf::SHF_ALLOC | elf::SHF_WRITE,
            sh_addralign: 8,
            ..Default::default()
        };
        let got = (!self.got.is_empty()).then(|| self.add(".got", header, zeros(8 * self.got.len() as u64)));
        for class in [SectionClass::Writable, SectionClass::Zeroed, SectionClass::NotLoaded, SectionClass::UnloadedNote]
        {
            self.add_image_sections(class);
        }
        let tables = Tables { symbols, gnu_hash, hash, names, relocations, dynamic, got };
        self.write_dynamic_section(&tables);
        tables
    }

    /// Gives each loaded section an address and an offset. Segments start on pages of their own in memory only.
    fn place(&mut self, tables: &Tables) -> Vec<ProgramHeader> {
        let encoder = encoder();
        let note = self
            .sections
            .iter()
            .position(|section| section.header.sh_type == elf::SHT_NOTE && permissions(section).is_some());
        // Three that are loaded, these headers themselves, the dynamic section and the stack.
        let count = 6 + u64::from(note.is_some());
        let start = encoder.file_header_size();
        let size = count * encoder.program_header_size();
        let mut segments = vec![covering(segment(elf::PT_PHDR, elf::PF_R, 8), start, start, size)];

        let mut offset = start + size;
        let mut address = start + size;
        for run in self.sections.chunk_by_mut(|a, b| permissions(a) == permissions(b)) {
            let Some(flags) = permissions(&run[0]) else { continue };
            let align = run.iter().map(|section| section.header.sh_addralign).fold(PAGE, u64::max);
            let mut load = segment(elf::PT_LOAD, flags, align);
            if flags != elf::PF_R {
                offset = offset.next_multiple_of(run[0].header.sh_addralign);
                address = address.next_multiple_of(align) + offset % align;
                load = covering(load, offset, address, 0);
            }
            for FileSection { header, .. } in run {
                header.sh_addr = address.next_multiple_of(header.sh_addralign);
                address = header.sh_addr + header.sh_size;
                header.sh_offset = offset;
                if header.sh_type != elf::SHT_NOBITS {
                    header.sh_offset = header.sh_addr - load.p_vaddr + load.p_offset;
                    offset = header.sh_offset + header.sh_size;
                }
            }
            segments.push(ProgramHeader { p_filesz: offset - load.p_offset, p_memsz: address - load.p_vaddr, ..load });
        }

        let over = |segment, at: usize| {
            let header = &self.sections[at].header;
            covering(segment, header.sh_offset, header.sh_addr, header.sh_size)
        };
        segments.push(over(segment(elf::PT_DYNAMIC, elf::PF_R | elf::PF_W, 8), tables.dynamic as usize - 1));
        segments.push(segment(elf::PT_GNU_STACK, elf::PF_R | elf::PF_W, 0));
        segments.extend(note.map(|at| over(segment(elf::PT_NOTE, elf::PF_R, 4), at)));
        assert_eq!(segments.len() as u64, count);
        segments
    }

    fn write_dynamic_symbols(&mut self, tables: &Tables) {
        let mut table = SymbolTable::new();
        for symbol in self.exported.iter().map(|&at| &self.image.symbols[at]) {
            table.add(symbol, symbol.binding, self.locate(symbol));
        }
        self.section(tables.symbols).bytes.copy_from_slice(&table.entries);
        self.section(tables.names).bytes.copy_from_slice(&table.names.0);
    }

    fn relocate(&mut self, tables: &Tables) {
        let got = tables.got.map_or(0, |index| self.section_address(index));
        let slots = self.got.iter().zip(0..);
        let mut late: Vec<_> = slots
            .map(|(&symbol, slot)| LateAddress {
                at: got + 8 * slot,
                kind: RelocationKind::Absolute,
                symbol,
                addend: 0,
            })
            .collect();
        for id in self.image.sections.keys() {
            let index = self.section_indices[id];
            for Relocation { offset, kind, symbol, addend } in std::mem::take(&mut self.image.sections[id].relocations)
            {
                let from = self.section_address(index) + offset;
                let to = match kind {
                    _ if kind.is_absolute() => {
                        late.push(LateAddress { at: from, kind, symbol, addend });
                        continue;
                    }
                    RelocationKind::GotLow | RelocationKind::GotHigh => {
                        got + 8 * self.got.get_index_of(&symbol).expect("the halves come in pairs") as u64
                    }
                    _ => self.address_of(symbol),
                };
                let distance = to.wrapping_add_signed(addend).wrapping_sub(from).to_le_bytes();
                let part = match kind {
                    RelocationKind::RelativeLow | RelocationKind::GotLow => &distance[..4],
                    RelocationKind::RelativeHigh | RelocationKind::GotHigh => &distance[4..],
                    _ => &distance,
                };
                self.section(index).bytes[offset as usize..][..part.len()].copy_from_slice(part);
            }
        }
        if let Some(index) = tables.relocations {
            let entries = self.loader_relocations(&late);
            self.section(index).bytes.copy_from_slice(&entries);
        }
    }

    /// Debug information is not loaded, so its addresses are those of the file.
    fn resolve_references(&mut self) {
        for id in self.image.sections.keys() {
            for reference in std::mem::take(&mut self.image.sections[id].references) {
                let start = self.section_address(self.section_indices[reference.section]);
                let address = &start.wrapping_add_signed(reference.addend).to_le_bytes()[..reference.kind.width()];
                let bytes = &mut self.section(self.section_indices[id]).bytes;
                bytes[reference.offset as usize..][..address.len()].copy_from_slice(address);
            }
        }
    }

    /// The bytes of `.rela.dyn`.
    fn loader_relocations(&self, late: &[LateAddress]) -> Vec<u8> {
        let mut dynamic_indices = vec![0; self.image.symbols.len()];
        for (&at, index) in self.exported.iter().zip(1..) {
            dynamic_indices[at] = index;
        }
        let mut entries = Vec::new();
        for &LateAddress { at, kind, symbol, addend } in late {
            let entry = if kind.is_absolute_half() || is_preemptible(self.image.symbol(symbol)) {
                let index = dynamic_indices[self.image.symbol_indices[symbol]];
                relocation_entry(at, kind, index, addend)
            } else {
                relocation_entry(at, RelocationKind::Rebase, 0, addend.wrapping_add_unsigned(self.address_of(symbol)))
            };
            encoder().relocation(&mut entries, true, &entry);
        }
        entries
    }

    /// Its size is the same before and after the sections are placed.
    fn write_dynamic_section(&mut self, tables: &Tables) {
        let encoder = encoder();
        let size = |index: u32| self.sections[index as usize - 1].header.sh_size;
        let relocations = tables.relocations.into_iter().flat_map(|index| {
            let entry_size = encoder.rel_size(true);
            [(elf::DT_RELA, self.section_address(index)), (elf::DT_RELASZ, size(index)), (elf::DT_RELAENT, entry_size)]
        });
        let mut bytes = Vec::new();
        for (tag, value) in relocations.chain([
            (elf::DT_SYMTAB, self.section_address(tables.symbols)),
            (elf::DT_SYMENT, encoder.sym_size()),
            (elf::DT_STRTAB, self.section_address(tables.names)),
            (elf::DT_STRSZ, size(tables.names)),
            (elf::DT_GNU_HASH, self.section_address(tables.gnu_hash)),
            (elf::DT_HASH, self.section_address(tables.hash)),
            (elf::DT_NULL, 0),
        ]) {
            encoder.dynamic(&mut bytes, tag, value).expect("every entry fits in 64-bit ELF");
        }
        let section = self.section(tables.dynamic);
        section.header.sh_size = bytes.len() as u64;
        section.bytes = bytes;
    }

    /// For debuggers and disassemblers, with the symbols that are not exported too.
    fn add_symbol_table(&mut self) {
        let mut table = SymbolTable::new();
        for symbol in self.image.symbols.iter().filter(|symbol| !is_exported(symbol) && !is_temporary(symbol)) {
            table.add(symbol, Binding::Local, self.locate(symbol));
        }
        let locals = table.count;
        for symbol in self.image.symbols.iter().filter(|symbol| is_exported(symbol)) {
            table.add(symbol, symbol.binding, self.locate(symbol));
        }
        table.append_to(&mut self.sections, locals);
    }
}

/// What the segment that holds a section allows, or `None` if the section is not loaded.
fn permissions(section: &FileSection) -> Option<elf::ProgramFlags> {
    let flags = section.header.sh_flags;
    if !flags.contains(elf::SHF_ALLOC) {
        None
    } else if flags.contains(elf::SHF_WRITE) {
        Some(elf::PF_R | elf::PF_W)
    } else if flags.contains(elf::SHF_EXECINSTR) {
        Some(elf::PF_R | elf::PF_X)
    } else {
        Some(elf::PF_R)
    }
}

/// A segment that covers nothing yet.
fn segment(p_type: elf::ProgramType, p_flags: elf::ProgramFlags, p_align: u64) -> ProgramHeader {
    ProgramHeader { p_type, p_flags, p_offset: 0, p_vaddr: 0, p_paddr: 0, p_filesz: 0, p_memsz: 0, p_align }
}

fn covering(segment: ProgramHeader, offset: u64, address: u64, size: u64) -> ProgramHeader {
    ProgramHeader { p_offset: offset, p_vaddr: address, p_paddr: address, p_filesz: size, p_memsz: size, ..segment }
}
