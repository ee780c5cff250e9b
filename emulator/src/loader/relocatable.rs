//! Lays a relocatable object of shaders out, as a graphics driver's linker does.

use std::collections::HashMap;

use object::read::elf::{FileHeader, Sym};
use object::{
    LittleEndian as Le, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind, SymbolIndex, SymbolKind,
};

use super::config::{Config, Symbol};
use super::{CodeObject, Elf, Function, Origin, Relocation, metadata_notes, text};
use crate::engine::scratch_descriptor;
use crate::isa::target::Target;

const PAL: u8 = 65;
const MESA: u8 = 66;
/// The section of a variable that the linker is to place in LDS.
const LDS_SECTION: u16 = 0xff00;
const MAX_SIZE: u64 = 64 << 20;

/// Whether it is a relocatable object for another system than HSA.
pub fn holds_shaders(file: &Elf) -> bool {
    let header = file.elf_header();
    header.e_machine(Le) == object::elf::EM_AMDGPU
        && file.kind() == object::ObjectKind::Relocatable
        && matches!(header.e_ident().os_abi.0, 0 | PAL | MESA)
}

struct Linker<'a> {
    file: &'a Elf<'a>,
    object: CodeObject,
    sections: HashMap<SectionIndex, u64>,
    lds: HashMap<SymbolIndex, u64>,
    lds_end: u64,
}

pub fn link(file: &Elf) -> Result<CodeObject, String> {
    // These flags have one bit for XNACK and one for SRAM ECC, and each says that the code must allow for it.
    let flags = file.elf_header().e_flags(Le).0;
    let object = CodeObject::empty(Target::from_elf_flags(flags & 0x1ff | (flags & 0x200) << 1)?);
    let mut linker = Linker { file, object, sections: HashMap::new(), lds: HashMap::new(), lds_end: 0 };
    linker.place(&[SectionKind::Text])?;
    linker.object.text = 0..linker.object.image.len();
    linker.place(&[SectionKind::ReadOnlyData, SectionKind::ReadOnlyDataWithRel, SectionKind::ReadOnlyString])?;
    linker.object.writable_from = linker.object.image.len();
    linker.place(&[SectionKind::Data, SectionKind::UninitializedData])?;
    let (functions, target) = (linker.functions(), linker.object.target);
    let mut configs = match file.elf_header().e_ident().os_abi.0 {
        PAL => Config::from_pal(metadata_notes(file)?[0], &functions, target)?,
        system => {
            let section = file.section_by_name(".AMDGPU.config").ok_or("it has no .AMDGPU.config")?;
            Config::from_section(section.data().map_err(text)?, &functions, target, system == MESA)?
        }
    };
    linker.lds_end = configs.iter().map(|config| config.lds_size.into()).max().unwrap_or(0);
    linker.relocate()?;
    if !linker.lds.is_empty() {
        configs.iter_mut().for_each(|config| config.lds_size = linker.lds_end.min(u32::MAX.into()) as u32);
    }
    let functions = functions.into_iter().map(|(name, code)| Function { name, start: code.start }).collect();
    Ok(CodeObject { functions, shaders: configs, ..linker.object })
}

impl Linker<'_> {
    fn place(&mut self, kinds: &[SectionKind]) -> Result<(), String> {
        let image = &mut self.object.image;
        for section in self.file.sections().filter(|section| kinds.contains(&section.kind())) {
            let start = (image.len() as u64).next_multiple_of(section.align().clamp(1, 4096));
            if start.saturating_add(section.size()) > MAX_SIZE {
                return Err(format!("it takes more than {MAX_SIZE} bytes of memory"));
            }
            self.sections.insert(section.index(), start);
            image.resize(start as usize, 0);
            image.extend(section.data().map_err(text)?);
            // An epilog's place is part of the code, and a scalar load may be widened past the last variable.
            image.resize(((start + section.size()) as usize + 4).next_multiple_of(64), 0);
        }
        Ok(())
    }

    /// By address.
    fn functions(&self) -> Vec<Symbol> {
        let symbols = self.file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text);
        let mut functions: Vec<Symbol> = symbols
            .filter_map(|symbol| {
                let start = self.sections.get(&symbol.section_index()?)? + symbol.address().min(MAX_SIZE);
                Some((symbol.name().ok()?.into(), start..start + symbol.size().min(MAX_SIZE)))
            })
            .collect();
        functions.sort_by_key(|function| function.1.start);
        functions
    }

    fn resolve(&mut self, index: SymbolIndex) -> Result<(u64, Origin), String> {
        let symbol = self.file.symbol_by_index(index).map_err(text)?;
        if symbol.elf_symbol().st_shndx(Le).0 == LDS_SECTION {
            let alignment = symbol.elf_symbol().st_value(Le).clamp(1, MAX_SIZE);
            let start = *self.lds.entry(index).or_insert(self.lds_end.next_multiple_of(alignment));
            self.lds_end = self.lds_end.max(start + symbol.size().min(MAX_SIZE));
            return Ok((start, Origin::Zero));
        }
        let scratch = scratch_descriptor(self.object.target) as u64;
        match (symbol.section_index().and_then(|section| self.sections.get(&section)), symbol.name().map_err(text)?) {
            (Some(start), _) => Ok((start.wrapping_add(symbol.address()), Origin::Image)),
            (_, "SCRATCH_RSRC_DWORD0") => Ok((scratch & u64::from(u32::MAX), Origin::Zero)),
            (_, "SCRATCH_RSRC_DWORD1") => Ok((scratch >> 32, Origin::Zero)),
            (_, name) => Err(format!("the symbol {name:?} is undefined")),
        }
    }

    /// Adds an entry to the global offset table, and returns its address.
    fn table_entry(&mut self, (value, origin): (u64, Origin)) -> (u64, Origin) {
        let place = self.object.image.len();
        self.object.image.resize(place + 8, 0);
        self.object.relocations.push(Relocation { place, value, origin, bytes: 0..8 });
        (place as u64, Origin::Image)
    }

    fn relocate(&mut self) -> Result<(), String> {
        for section in self.file.sections() {
            let Some(&start) = self.sections.get(&section.index()) else { continue };
            for (offset, relocation) in section.relocations() {
                let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) =
                    (relocation.flags(), relocation.target())
                else {
                    continue;
                };
                let (bytes, is_relative) = match r_type.0 {
                    1 | 6 => (0..4, false),
                    2 => (4..8, false),
                    3 => (0..8, false),
                    4 | 7 | 8 | 10 => (0..4, true),
                    5 => (0..8, true),
                    9 | 11 => (4..8, true),
                    other => return Err(format!("relocation type {other} is not supported")),
                };
                let held =
                    section.data().map_err(text)?.get(offset as usize..).and_then(|rest| rest.get(..bytes.len()));
                let held = held.ok_or("a relocation lies outside its section")?;
                let addend = match relocation.has_implicit_addend() {
                    true => held
                        .iter()
                        .rfold(i64::from(held[held.len() - 1] as i8) >> 7, |high, &low| high << 8 | i64::from(low)),
                    false => relocation.addend(),
                };
                let (place, found) = (start + offset, self.resolve(symbol)?);
                let (target, origin) = if matches!(r_type.0, 7..=9) { self.table_entry(found) } else { found };
                let value = target.wrapping_add_signed(addend).wrapping_sub(if is_relative { place } else { 0 });
                let origin = if is_relative { Origin::Zero } else { origin };
                self.object.relocations.push(Relocation { place: place as usize, value, origin, bytes });
            }
        }
        Ok(())
    }
}
