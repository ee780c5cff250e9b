//! What both kinds of ELF file are made of: sections, symbol tables and headers.

use crate::image::{ImageSection, ImageSymbol};
use crate::layout::{SectionClass, TEMPORARY};
use crate::relocation::RelocationKind;
use gcnc_machine::{Binding, Os, Program, SymbolKind, Visibility};
use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, Rel, SectionHeader, Sym};
use object::{LittleEndian, elf};
use std::borrow::Cow;

const STT_AMDGPU_HSA_KERNEL: elf::SymbolType = elf::SymbolType(10);
const SHN_AMDGPU_LDS: elf::SymbolSection = elf::SymbolSection(0xff00);
const ELFOSABI_AMDGPU_HSA: u8 = 64;
const ELFOSABI_AMDGPU_PAL: u8 = 65;
const ELFOSABI_AMDGPU_MESA3D: u8 = 66;

pub(super) fn encoder() -> Encoder<LittleEndian> {
    Encoder::new(LittleEndian, true, elf::EM_AMDGPU)
}

pub(super) struct StringTable(pub Vec<u8>);

impl StringTable {
    pub fn new() -> Self {
        Self(vec![0])
    }

    pub fn add(&mut self, name: &[u8]) -> u32 {
        let offset = self.0.len() as u32;
        self.0.extend_from_slice(name);
        self.0.push(0);
        offset
    }
}

pub(super) struct FileSection<'a> {
    pub name: Cow<'a, [u8]>,
    pub header: SectionHeader,
    pub bytes: Vec<u8>,
}

impl<'a> FileSection<'a> {
    pub fn new(name: impl Into<Cow<'a, [u8]>>, header: SectionHeader, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), header: SectionHeader { sh_size: bytes.len() as u64, ..header }, bytes }
    }

    /// Takes the section's bytes.
    pub fn from_image(section: &mut ImageSection<'a>) -> Self {
        let (sh_type, sh_flags) = match section.class {
            SectionClass::Note => (elf::SHT_NOTE, elf::SHF_ALLOC),
            SectionClass::ReadOnly => (elf::SHT_PROGBITS, elf::SHF_ALLOC),
            SectionClass::Code => (elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR),
            SectionClass::Writable => (elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_WRITE),
            SectionClass::Zeroed => (elf::SHT_NOBITS, elf::SHF_ALLOC | elf::SHF_WRITE),
            SectionClass::UnloadedNote => (elf::SHT_NOTE, Default::default()),
            SectionClass::NotLoaded => (elf::SHT_PROGBITS, Default::default()),
        };
        let header = SectionHeader {
            sh_type,
            sh_flags,
            sh_size: section.size,
            sh_addralign: section.align,
            ..Default::default()
        };
        Self { name: section.name.into(), header, bytes: std::mem::take(&mut section.bytes) }
    }
}

/// Where a defined symbol is.
#[derive(Clone, Copy)]
pub(super) struct Location {
    /// The section's index in the file.
    pub section: u32,
    /// The address, or in a relocatable file the offset within the section.
    pub value: u64,
}

pub(super) struct SymbolTable {
    pub entries: Vec<u8>,
    pub names: StringTable,
    pub count: u32,
}

impl SymbolTable {
    pub fn new() -> Self {
        let mut entries = Vec::new();
        encoder().null_symbol(&mut entries);
        Self { entries, names: StringTable::new(), count: 1 }
    }

    /// Gives the symbol's index.
    pub fn add(&mut self, symbol: &ImageSymbol, binding: Binding, location: Option<Location>) -> u32 {
        let binding = match binding {
            Binding::Local => elf::STB_LOCAL,
            Binding::Global => elf::STB_GLOBAL,
            Binding::Weak => elf::STB_WEAK,
        };
        let kind = match (symbol.place, symbol.kind) {
            _ if symbol.in_lds.is_some() => elf::STT_OBJECT,
            (None, _) => elf::STT_NOTYPE,
            _ if symbol.has_code_header => STT_AMDGPU_HSA_KERNEL,
            (_, SymbolKind::Function) => elf::STT_FUNC,
            (_, SymbolKind::Variable) => elf::STT_OBJECT,
        };
        let visibility = match symbol.visibility {
            Visibility::Default => elf::STV_DEFAULT,
            Visibility::Hidden => elf::STV_HIDDEN,
            Visibility::Protected => elf::STV_PROTECTED,
        };
        let st_name = self.names.add(&symbol.name);
        let entry = Sym {
            section: location.map(|location| location.section),
            st_name,
            st_info: binding | kind,
            st_other: visibility.into(),
            st_value: location.map_or(0, |location| location.value),
            st_size: symbol.place.map_or(0, |place| place.size),
            st_shndx: elf::SHN_UNDEF,
        };
        self.push(match symbol.in_lds {
            Some(variable) => {
                Sym { st_value: variable.align, st_size: variable.size, st_shndx: SHN_AMDGPU_LDS, ..entry }
            }
            None => entry,
        })
    }

    pub fn add_section(&mut self, index: u32) {
        self.push(Sym {
            section: Some(index),
            st_name: 0,
            st_info: elf::STB_LOCAL | elf::STT_SECTION,
            st_other: elf::STV_DEFAULT.into(),
            st_shndx: elf::SHN_UNDEF,
            st_value: 0,
            st_size: 0,
        });
    }

    fn push(&mut self, entry: Sym) -> u32 {
        encoder().symbol(&mut self.entries, &entry);
        self.count += 1;
        self.count - 1
    }

    /// Adds the table to a file, as `.symtab` and `.strtab`. The first `locals` symbols are local.
    pub fn append_to(self, sections: &mut Vec<FileSection>, locals: u32) {
        let header = encoder().symtab_section_header(next_index(sections) + 1, locals);
        sections.push(FileSection::new(&b".symtab"[..], header, self.entries));
        sections.push(FileSection::new(&b".strtab"[..], encoder().strtab_section_header(), self.names.0));
    }
}

/// Whether an assembler would leave the symbol out of its table.
pub(super) fn is_temporary(symbol: &ImageSymbol) -> bool {
    symbol.name.starts_with(TEMPORARY)
}

/// The index of the section that is added next. The null section is not in the list.
pub(super) fn next_index(sections: &[FileSection]) -> u32 {
    sections.len() as u32 + 1
}

pub(super) fn relocation_entry(r_offset: u64, kind: RelocationKind, r_sym: u32, r_addend: i64) -> Rel {
    Rel { r_offset, r_sym, r_type: elf::RelocationType(kind as u32), r_addend }
}

/// Sections whose offset is zero are placed after the others, in order.
pub(super) fn write_file(
    program: &Program,
    e_type: elf::FileType,
    segments: &[ProgramHeader],
    mut sections: Vec<FileSection>,
) -> Vec<u8> {
    let encoder = encoder();
    let mut names = StringTable::new();
    for section in &mut sections {
        section.header.sh_name = names.add(&section.name);
    }
    let header = SectionHeader { sh_name: names.add(b".shstrtab"), ..encoder.strtab_section_header() };
    sections.push(FileSection::new(&b".shstrtab"[..], header, names.0));

    let mut end = encoder.file_header_size() + segments.len() as u64 * encoder.program_header_size();
    for FileSection { header, bytes, .. } in &mut sections {
        if header.sh_offset == 0 {
            header.sh_offset = end.next_multiple_of(header.sh_addralign.clamp(1, 256));
        }
        end = end.max(header.sh_offset + bytes.len() as u64);
    }
    let layout = FileHeaderLayout {
        e_phoff: if segments.is_empty() { 0 } else { encoder.file_header_size() },
        segment_num: segments.len() as u32,
        e_shoff: end.next_multiple_of(8),
        section_num: next_index(&sections),
        shstrtab_index: next_index(&sections) - 1,
    };
    let (os_abi, abi_version) = match program.triple.os {
        Os::AmdHsa => (ELFOSABI_AMDGPU_HSA, program.version as u8 - 2),
        Os::AmdPal => (ELFOSABI_AMDGPU_PAL, 0),
        Os::Mesa3d => (ELFOSABI_AMDGPU_MESA3D, 0),
        Os::Unknown => (0, 0),
    };
    let target = &program.target;
    let flags = if program.triple.os == Os::AmdHsa { target.elf_flags() } else { target.legacy_elf_flags() };
    let header = FileHeader {
        os_abi: elf::OsAbi(os_abi),
        abi_version,
        e_type,
        e_machine: elf::EM_AMDGPU,
        e_entry: 0,
        e_flags: elf::FileFlags(flags),
    };

    let size = layout.e_shoff + u64::from(layout.section_num) * encoder.section_header_size();
    let mut file = Vec::with_capacity(size as usize);
    encoder.file_header(&mut file, &header, &layout).expect("the counts of sections and segments are limited");
    for segment in segments {
        encoder.program_header(&mut file, segment);
    }
    for section in sections.iter().filter(|section| !section.bytes.is_empty()) {
        file.resize(section.header.sh_offset as usize, 0);
        file.extend_from_slice(&section.bytes);
    }
    file.resize(layout.e_shoff as usize, 0);
    encoder.null_section_header(&mut file, &layout);
    for section in &sections {
        encoder.section_header(&mut file, &section.header);
    }
    file
}
