//! Reads a loadable code object for HSA.

use std::collections::HashMap;

use object::read::elf::{FileHeader, ProgramHeader};
use object::{
    LittleEndian as Le, Object, ObjectKind, ObjectSymbol, ObjectSymbolTable, RelocationFlags, RelocationTarget,
    SymbolKind, elf,
};

use super::descriptor::Descriptor;
use super::elf::{Elf, Function, HIGH, HSA, LOW, WHOLE, message, metadata_notes, relocation};
use super::metadata;
use super::object::{CodeObject, Kernel, Origin, Relative, Relocation, Variable, WIDEST_LOAD};
use crate::memory::Memory;
use crate::processor::Target;

const MAX_IMAGE: usize = Memory::MAX_ALLOCATION / 4;

pub fn read(file: &Elf) -> Result<CodeObject, String> {
    check_header(file)?;
    let target = Target::from_elf_flags(file.elf_header().e_flags(Le).0)?;
    let mut object = CodeObject { functions: functions(file), variables: variables(file), ..CodeObject::empty() };
    load_segments(file, &mut object)?;
    read_relocations(file, &mut object)?;
    read_metadata(file, target, &mut object)?;
    Ok(object)
}

fn check_header(file: &Elf) -> Result<(), String> {
    let header = file.elf_header();
    if header.e_machine(Le) != elf::EM_AMDGPU {
        return Err("it is an ELF file for another machine than AMDGPU".into());
    }
    if file.kind() != ObjectKind::Dynamic {
        return Err("it is not loadable; link it with `ld.lld -shared`, or ask gcnc for a .hsaco".into());
    }
    if header.e_ident().os_abi.0 != HSA {
        return Err("it was not compiled for the amdhsa operating system".into());
    }
    // ABI version 0 is code object version 2.
    match u32::from(header.e_ident().abi_version) + 2 {
        4..=6 => Ok(()),
        version => Err(format!("it has version {version}, and only 4 to 6 are supported")),
    }
}

fn functions(file: &Elf) -> Vec<Function> {
    let symbols = file.symbols().chain(file.dynamic_symbols());
    let mut functions: Vec<_> = symbols
        .filter(|symbol| symbol.kind() == SymbolKind::Text && !symbol.is_undefined())
        .filter_map(|symbol| {
            let code = symbol.address()..symbol.address().saturating_add(symbol.size());
            Some(Function { name: symbol.name().ok()?.into(), code })
        })
        .collect();
    functions.sort_by_key(|function| function.code.start);
    functions
}

fn variables(file: &Elf) -> HashMap<String, Variable> {
    let symbols = file.symbols().chain(file.dynamic_symbols());
    symbols
        .filter(|symbol| symbol.kind() == SymbolKind::Data && symbol.section_index().is_some())
        .filter_map(|symbol| {
            Some((symbol.name().ok()?.into(), Variable { address: symbol.address(), size: symbol.size() as usize }))
        })
        .collect()
}

fn load_segments(file: &Elf, object: &mut CodeObject) -> Result<(), String> {
    for segment in file.elf_program_headers().iter().filter(|segment| segment.p_type(Le) == elf::PT_LOAD) {
        let contents = segment.data(Le, file.data()).map_err(|_| "a segment lies outside the file")?;
        let end = segment.p_vaddr(Le).saturating_add(segment.p_memsz(Le).max(contents.len() as u64));
        if end > MAX_IMAGE as u64 {
            return Err(format!("it takes more than {MAX_IMAGE} bytes of memory"));
        }
        let start = segment.p_vaddr(Le) as usize;
        let end = end as usize;
        object.image.resize(object.image.len().max(end.next_multiple_of(WIDEST_LOAD)), 0);
        object.image[start..start + contents.len()].copy_from_slice(contents);
        if segment.p_flags(Le).0 & elf::PF_W.0 != 0 {
            object.writable_from = object.writable_from.min(start);
        }
        if segment.p_flags(Le).0 & elf::PF_X.0 != 0 {
            let text = &object.text;
            object.text = if text.is_empty() { start..end } else { text.start.min(start)..text.end.max(end) };
        }
    }
    Ok(())
}

fn read_relocations(file: &Elf, object: &mut CodeObject) -> Result<(), String> {
    for (place, entry) in file.dynamic_relocations().into_iter().flatten() {
        let RelocationFlags::Elf { r_type } = entry.flags() else { continue };
        let (bytes, counts_from_place) = match r_type.0 {
            relocation::NONE => continue,
            relocation::ABS32_LO | relocation::ABS32 => (LOW, false),
            relocation::ABS32_HI => (HIGH, false),
            relocation::ABS64 | relocation::RELATIVE64 => (WHOLE, false),
            relocation::REL32 => (LOW, true),
            relocation::REL64 => (WHOLE, true),
            other => return Err(format!("relocation type {other} cannot be applied at load time")),
        };
        let mut value = resolve(file, entry.target(), &mut object.undefined)?;
        value.offset = value.offset.wrapping_add_signed(entry.addend());
        if counts_from_place {
            let Origin::Image = value.origin else {
                return Err(format!("a relative relocation at {place:#x} refers to something outside the file"));
            };
            value = Relative { origin: Origin::Zero, offset: value.offset.wrapping_sub(place) };
        }
        if place.saturating_add(bytes.len() as u64) > object.image.len() as u64 {
            return Err(format!("a relocation at {place:#x} lies outside the segments"));
        }
        object.relocations.push(Relocation { place: place as usize, value, bytes });
    }
    Ok(())
}

/// The address that a relocation refers to. A symbol that the file leaves to the host is added to `undefined`.
fn resolve(file: &Elf, target: RelocationTarget, undefined: &mut Vec<String>) -> Result<Relative, String> {
    let (RelocationTarget::Symbol(index), Some(table)) = (target, file.dynamic_symbol_table()) else {
        return Ok(Relative { origin: Origin::Image, offset: 0 });
    };
    let symbol = table.symbol_by_index(index).map_err(message)?;
    if symbol.is_undefined() && !symbol.is_weak() {
        let name = symbol.name().map_err(message)?;
        let index = undefined.iter().position(|other| other == name).unwrap_or(undefined.len());
        if index == undefined.len() {
            undefined.push(name.into());
        }
        return Ok(Relative { origin: Origin::Undefined(index), offset: 0 });
    }
    let origin = if symbol.section_index().is_some() { Origin::Image } else { Origin::Zero };
    Ok(Relative { origin, offset: symbol.address() })
}

fn read_metadata(file: &Elf, target: Target, object: &mut CodeObject) -> Result<(), String> {
    let symbols = file.symbols().chain(file.dynamic_symbols()).filter(|symbol| !symbol.is_undefined());
    let addresses: HashMap<_, _> = symbols.filter_map(|symbol| Some((symbol.name().ok()?, symbol.address()))).collect();
    for note in metadata_notes(file)? {
        let metadata = metadata::parse(note)?;
        object.printf_formats.extend(metadata.printf_formats.iter().map(|it| String::from_utf8_lossy(it).into()));
        for kernel in metadata.kernels {
            let missing = || format!("the descriptor {:?} is missing", kernel.symbol);
            let address = *addresses.get(kernel.symbol.as_str()).ok_or_else(missing)?;
            let bytes = object.image.get(address as usize..).and_then(<[u8]>::first_chunk).ok_or_else(missing)?;
            let descriptor =
                Descriptor::parse(bytes, address, target).map_err(|why| format!("{}: {why}", kernel.name))?;
            object.kernels.push(Kernel {
                signature: kernel.signature(&descriptor),
                role: kernel.role(),
                name: kernel.name,
                descriptor,
                max_workgroup: kernel.max_workgroup,
                vgprs: kernel.vgprs,
            });
        }
    }
    Ok(())
}
