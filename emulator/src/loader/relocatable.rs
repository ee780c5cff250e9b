//! Lays a relocatable object of shaders out, as a graphics driver's linker does.

use std::collections::HashMap;

use object::read::elf::{FileHeader, Sym};
use object::{
    LittleEndian as Le, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind, SymbolIndex, SymbolKind,
};

use super::config::Config;
use super::elf::{Elf, Function, HIGH, LOW, MESA, NO_SYSTEM, PAL, WHOLE, message, relocation};
use super::object::{CodeObject, Origin, Relative, Relocation, WIDEST_LOAD};
use super::pal;
use crate::bits::{from_bytes, to_dwords};
use crate::buffer_descriptor::BufferDescriptor;
use crate::graphics::lds::LdsSymbol;
use crate::processor::Target;

/// The section of a variable that the linker is to place in LDS.
const LDS_SECTION: u16 = 0xff00;
const MAX_SIZE: u64 = 64 << 20;

/// Whether it is a relocatable object for another system than HSA.
pub fn holds_shaders(file: &Elf) -> bool {
    let header = file.elf_header();
    header.e_machine(Le) == object::elf::EM_AMDGPU
        && file.kind() == object::ObjectKind::Relocatable
        && matches!(header.e_ident().os_abi.0, NO_SYSTEM | PAL | MESA)
}

struct Linker<'a> {
    file: &'a Elf<'a>,
    target: Target,
    object: CodeObject,
    /// Where in the image each section has been placed.
    sections: HashMap<SectionIndex, u64>,
    /// Where each variable of LDS is in the object's list of them.
    lds: HashMap<SymbolIndex, usize>,
}

pub fn link(file: &Elf) -> Result<CodeObject, String> {
    let target = Target::from_elf_flags(current_flags(file.elf_header().e_flags(Le).0))?;
    let mut linker =
        Linker { file, target, object: CodeObject::empty(), sections: HashMap::new(), lds: HashMap::new() };
    linker.place(&[SectionKind::Text])?;
    linker.object.text = 0..linker.object.image.len();
    linker.place(&[SectionKind::ReadOnlyData, SectionKind::ReadOnlyDataWithRel, SectionKind::ReadOnlyString])?;
    linker.object.writable_from = linker.object.image.len();
    linker.place(&[SectionKind::Data, SectionKind::UninitializedData])?;
    let functions = linker.functions();
    let shaders = match file.elf_header().e_ident().os_abi.0 {
        PAL => pal::configs(file, &functions, target)?,
        system => {
            let section = file.section_by_name(".AMDGPU.config").ok_or("it has no .AMDGPU.config")?;
            Config::from_section(section.data().map_err(message)?, &functions, target, system == MESA)?
        }
    };
    linker.list_lds_symbols()?;
    linker.relocate()?;
    Ok(CodeObject { functions, shaders, ..linker.object })
}

/// These objects have the flags of code object version 3: one bit for XNACK and one for SRAM ECC, each of which says
/// that the code must allow for it. Later versions call that "any", and have SRAM ECC one bit further up.
fn current_flags(flags: u32) -> u32 {
    const MACHINE_AND_XNACK: u32 = 0x1ff;
    const SRAMECC: u32 = 0x200;
    flags & MACHINE_AND_XNACK | (flags & SRAMECC) << 1
}

impl Linker<'_> {
    /// Appends the sections of these kinds to the image.
    fn place(&mut self, kinds: &[SectionKind]) -> Result<(), String> {
        const MAX_ALIGNMENT: u64 = 4096;
        let image = &mut self.object.image;
        for section in self.file.sections().filter(|section| kinds.contains(&section.kind())) {
            let start = (image.len() as u64).next_multiple_of(section.align().clamp(1, MAX_ALIGNMENT));
            if start.saturating_add(section.size()) > MAX_SIZE {
                return Err(format!("it takes more than {MAX_SIZE} bytes of memory"));
            }
            self.sections.insert(section.index(), start);
            image.resize(start as usize, 0);
            image.extend(section.data().map_err(message)?);
            // An epilog's place is part of the code, and a scalar load may be widened past the last variable.
            image.resize(((start + section.size()) as usize + 4).next_multiple_of(WIDEST_LOAD), 0);
        }
        Ok(())
    }

    /// The functions, sorted by address.
    fn functions(&self) -> Vec<Function> {
        let symbols = self.file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text);
        let mut functions: Vec<Function> = symbols
            .filter_map(|symbol| {
                let start = self.sections.get(&symbol.section_index()?)? + symbol.address().min(MAX_SIZE);
                Some(Function { name: symbol.name().ok()?.into(), code: start..start + symbol.size().min(MAX_SIZE) })
            })
            .collect();
        functions.sort_by_key(|function| function.code.start);
        functions
    }

    /// Each launch places these anew, as it may give them their sizes.
    fn list_lds_symbols(&mut self) -> Result<(), String> {
        for symbol in self.file.symbols().filter(|symbol| symbol.elf_symbol().st_shndx(Le).0 == LDS_SECTION) {
            self.lds.insert(symbol.index(), self.object.lds_symbols.len());
            self.object.lds_symbols.push(LdsSymbol {
                name: symbol.name().map_err(message)?.into(),
                size: symbol.size(),
                align: symbol.elf_symbol().st_value(Le),
            });
        }
        Ok(())
    }

    fn resolve(&self, index: SymbolIndex) -> Result<Relative, String> {
        let absolute = |offset| Ok(Relative { origin: Origin::Zero, offset });
        let symbol = self.file.symbol_by_index(index).map_err(message)?;
        if let Some(&number) = self.lds.get(&index) {
            return Ok(Relative { origin: Origin::Lds(number), offset: 0 });
        }
        if let Some(start) = symbol.section_index().and_then(|section| self.sections.get(&section)) {
            return Ok(Relative { origin: Origin::Image, offset: start.wrapping_add(symbol.address()) });
        }
        let scratch = to_dwords(BufferDescriptor::scratch(self.target).0);
        match symbol.name().map_err(message)? {
            "SCRATCH_RSRC_DWORD0" => absolute(scratch[0].into()),
            "SCRATCH_RSRC_DWORD1" => absolute(scratch[1].into()),
            name => Err(format!("the symbol {name:?} is undefined")),
        }
    }

    /// Adds an entry to the global offset table, and returns the entry's address.
    fn table_entry(&mut self, value: Relative) -> Relative {
        let place = self.object.image.len();
        self.object.image.resize(place + WHOLE.len(), 0);
        self.object.relocations.push(Relocation { place, value, bytes: WHOLE });
        Relative { origin: Origin::Image, offset: place as u64 }
    }

    fn relocate(&mut self) -> Result<(), String> {
        for section in self.file.sections() {
            let Some(&start) = self.sections.get(&section.index()) else { continue };
            for (offset, entry) in section.relocations() {
                let from_place = section.data().map_err(message)?.get(offset as usize..).unwrap_or_default();
                self.add_relocation(start.wrapping_add(offset), from_place, &entry)?;
            }
        }
        Ok(())
    }

    /// `from_place` is the rest of the section, from the relocation's place on.
    fn add_relocation(&mut self, place: u64, from_place: &[u8], entry: &object::Relocation) -> Result<(), String> {
        use relocation::*;
        let RelocationFlags::Elf { r_type } = entry.flags() else { return Ok(()) };
        let RelocationTarget::Symbol(symbol) = entry.target() else { return Ok(()) };
        let (bytes, counts_from_place) = match r_type.0 {
            ABS32_LO | ABS32 => (LOW, false),
            ABS32_HI => (HIGH, false),
            ABS64 => (WHOLE, false),
            REL32 | REL32_LO | GOTPCREL | GOTPCREL32_LO => (LOW, true),
            REL32_HI | GOTPCREL32_HI => (HIGH, true),
            REL64 => (WHOLE, true),
            other => return Err(format!("relocation type {other} is not supported")),
        };
        let held = from_bytes(from_place.get(..bytes.len()).ok_or("a relocation lies outside its section")?);
        let held = if bytes == WHOLE { held as i64 } else { (held as i32).into() };
        let addend = if entry.has_implicit_addend() { held } else { entry.addend() };
        let mut value = self.resolve(symbol)?;
        if matches!(r_type.0, GOTPCREL | GOTPCREL32_LO | GOTPCREL32_HI) {
            value = self.table_entry(value);
        }
        value.offset = value.offset.wrapping_add_signed(addend);
        if counts_from_place {
            value = Relative { origin: Origin::Zero, offset: value.offset.wrapping_sub(place) };
        }
        self.object.relocations.push(Relocation { place: place as usize, value, bytes });
        Ok(())
    }
}
