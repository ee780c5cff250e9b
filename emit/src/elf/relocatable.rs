//! An object for a linker.

use super::file::{
    FileSection, Location, SymbolTable, encoder, is_temporary, next_index, relocation_entry, write_file,
};
use crate::image::{Image, ImageSection, ImageSymbol};
use crate::layout::SectionId;
use gcnc_machine::{Binding, Os};
use object::elf;
use object::write::elf::SectionHeader;

pub(crate) fn relocatable(mut image: Image) -> Vec<u8> {
    // The file starts with the image's sections, and its symbol table with one symbol for each.
    let index_of = |section: SectionId| section.as_u32() + 1;
    let mut sections: Vec<_> = image.sections.values_mut().map(FileSection::from_image).collect();
    let mut table = SymbolTable::new();
    for section in image.layout.sections.keys() {
        table.add_section(index_of(section));
    }

    let is_local = |symbol: &ImageSymbol| symbol.binding == Binding::Local && symbol.place.is_some();
    let locate = |symbol: &ImageSymbol| {
        symbol.place.map(|place| Location { section: index_of(place.section), value: place.offset })
    };
    for symbol in image.symbols.iter().filter(|symbol| is_local(symbol) && !is_temporary(symbol)) {
        table.add(symbol, Binding::Local, locate(symbol));
    }
    let locals = table.count;
    // What stands for each symbol in a relocation, and what that adds to the addend. A local symbol is
    // reached from its section's.
    let stand_ins = image.symbols.iter().map(|symbol| match (locate(symbol), symbol.binding) {
        (Some(location), Binding::Local) => (location.section, location.value as i64),
        (None, Binding::Local) => (table.add(symbol, Binding::Global, None), 0),
        (location, binding) => (table.add(symbol, binding, location), 0),
    });
    let stand_ins: Vec<_> = stand_ins.collect();

    // The other runtimes' loaders read each addend from the place that is relocated.
    let has_addends = image.layout.program.triple.os == Os::AmdHsa;
    let is_relocated = |section: &ImageSection| !section.relocations.is_empty() || !section.references.is_empty();
    let relocated = || image.sections.iter().filter(|(_, section)| is_relocated(section));
    let symbol_table = next_index(&sections) + relocated().count() as u32;
    for (id, section) in relocated() {
        let mut entries = Vec::new();
        let to_symbols = section.relocations.iter().map(|relocation| {
            let (symbol, offset) = stand_ins[image.symbol_indices[relocation.symbol]];
            (relocation.offset, relocation.kind, symbol, relocation.addend.wrapping_add(offset))
        });
        let to_sections = section.references.iter().map(|it| (it.offset, it.kind, index_of(it.section), it.addend));
        for (offset, kind, symbol, addend) in to_symbols.chain(to_sections) {
            encoder().relocation(&mut entries, has_addends, &relocation_entry(offset, kind, symbol, addend));
            if !has_addends {
                let field = &mut sections[index_of(id) as usize - 1].bytes[offset as usize..][..kind.width()];
                field.copy_from_slice(&addend.to_le_bytes()[..kind.width()]);
            }
        }
        let header = SectionHeader {
            sh_flags: elf::SHF_INFO_LINK,
            sh_link: symbol_table,
            sh_info: index_of(id),
            ..encoder().relocation_section_header(has_addends)
        };
        let prefix = if has_addends { ".rela" } else { ".rel" };
        sections.push(FileSection::new([prefix.as_bytes(), section.name].concat(), header, entries));
    }
    table.append_to(&mut sections, locals);
    write_file(image.layout.program, elf::ET_REL, &[], sections)
}
