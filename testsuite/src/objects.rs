//! Compares all that is not code in two objects: what a driver or a runtime reads around the instructions.
//!
//! An object is reduced to facts, each with a name and a value. A value that depends on the code, such as a count of
//! registers, is left out, and its name stays.

use std::collections::{BTreeMap, BTreeSet};

use object::read::elf::{ElfFile64, FileHeader, SectionHeader, Sym};
use object::{LittleEndian as Le, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SymbolKind};

type Elf<'a> = ElfFile64<'a, Le>;
type Facts = BTreeMap<String, String>;

/// Sections that only hold the file together, and those of `llc`'s that no loader reads.
const IGNORED_SECTIONS: [&str; 7] =
    [".strtab", ".shstrtab", ".symtab", ".comment", ".note.GNU-stack", ".AMDGPU.gpr_maximums", ".AMDGPU.csdata"];
/// The keys of metadata whose values depend on the code.
const COUNTS: [&str; 11] = [
    ".sgpr_count",
    ".vgpr_count",
    ".agpr_count",
    ".sgpr_spill_count",
    ".vgpr_spill_count",
    ".scratch_en",
    ".scratch_memory_size",
    ".private_segment_fixed_size",
    ".backend_stack_size",
    ".stack_frame_size_in_bytes",
    ".uses_dynamic_stack",
];
const NT_AMD_PAL_METADATA: u32 = 12;
const NT_AMDGPU_METADATA: u32 = 32;
const STT_AMDGPU_HSA_KERNEL: u8 = 10;
const SHN_AMDGPU_LDS: u16 = 0xff00;

/// The bits of a stage's `PGM_RSRC1` other than its counts of registers.
const MODES: u32 = !0x3ff;
/// The bits of a `PGM_RSRC2` that enable scratch and the ids of the work-group.
const SHADERS_INPUTS: u32 = 0x381;
/// Those, and the bits that count a kernel's user SGPRs and the ids of its work-items.
const KERNELS_INPUTS: u32 = 0x1fbf;
/// An array in LDS with this alignment is at address 0, so code needs no relocation for it.
const WHOLE_LDS: u64 = 1 << 16;

/// Each fact that two objects of a module do not share, as a line of text.
pub fn differences(ir: &str, own: &[u8], llcs: &[u8]) -> Result<Vec<String>, String> {
    let inputs = if ir.contains("amdgpu_kernel") { KERNELS_INPUTS } else { SHADERS_INPUTS };
    let own = facts(own, inputs).map_err(|error| format!("gcnc's object: {error}"))?;
    let llcs = facts(llcs, inputs).map_err(|error| format!("llc's object: {error}"))?;
    let names: BTreeSet<&String> = own.keys().chain(llcs.keys()).collect();
    let shown = |facts: &Facts, name| facts.get(name).map_or("absent".into(), |value| format!("{value:?}"));
    let differing = names.into_iter().filter(|&name| own.get(name) != llcs.get(name));
    Ok(differing.map(|name| format!("{name}: {}, and in llc's {}", shown(&own, name), shown(&llcs, name))).collect())
}

/// `inputs` has the bits of a `PGM_RSRC2` that depend on the code.
fn facts(bytes: &[u8], inputs: u32) -> Result<Facts, Box<dyn std::error::Error>> {
    let file = Elf::parse(bytes)?;
    let mut facts = Facts::new();
    let header = file.elf_header();
    let identity = header.e_ident();
    facts.insert("system".into(), format!("{}, version {}", identity.os_abi.0, identity.abi_version));
    facts.insert("flags".into(), format!("{:#x}", header.e_flags(Le).0));
    add_sections(&file, &mut facts)?;
    add_symbols(&file, &mut facts)?;
    add_relocations(&file, &mut facts)?;
    add_notes(&file, inputs, &mut facts)?;
    for (index, [address, value]) in config(bytes)?.into_iter().enumerate() {
        facts.insert(
            format!("config entry {index}"),
            format!("{address:#x} = {}", register(address / 4, value, inputs)),
        );
    }
    Ok(facts)
}

/// The contents of a section, which are none if it is missing.
pub fn section<'a>(object: &'a [u8], name: &str) -> object::Result<&'a [u8]> {
    Elf::parse(object)?.section_by_name(name).map_or(Ok(&[]), |section| section.data())
}

/// The addresses of the registers in `.AMDGPU.config`, each with its value.
pub fn config(object: &[u8]) -> object::Result<Vec<[u32; 2]>> {
    Ok(dwords(section(object, ".AMDGPU.config")?).as_chunks().0.into())
}

fn dwords(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// Sections of relocations are left out, as [`add_relocations`] says what they hold.
fn add_sections(file: &Elf, facts: &mut Facts) -> object::Result<()> {
    for section in file.sections() {
        let name = section.name()?;
        if !IGNORED_SECTIONS.contains(&name) && !name.starts_with(".rel") {
            let header = section.elf_section_header();
            let kind = format!("type {}, flags {:#x}", header.sh_type(Le).0, header.sh_flags(Le).0);
            facts.insert(format!("section {name}"), format!("{kind}, aligned to {}", section.align()));
        }
    }
    Ok(())
}

/// Whether code uses a symbol for its scratch depends on whether it spills.
fn is_for_scratch(name: &str) -> bool {
    name.starts_with("SCRATCH_RSRC_DWORD")
}

fn add_symbols(file: &Elf, facts: &mut Facts) -> object::Result<()> {
    for symbol in file.symbols() {
        let name = symbol.name()?;
        let entry = symbol.elf_symbol();
        // `llc` keeps the counts of each function's registers in local symbols without a section.
        let is_count = symbol.is_local() && symbol.section_index().is_none() && entry.st_shndx(Le).0 != SHN_AMDGPU_LDS;
        if name.is_empty() || is_count || is_for_scratch(name) {
            continue;
        }
        let home = match symbol.section_index() {
            Some(index) => file.section_by_index(index)?.name()?.into(),
            None if entry.st_shndx(Le).0 == SHN_AMDGPU_LDS => format!("LDS, aligned to {}", entry.st_value(Le)),
            None => "undefined".into(),
        };
        let is_code = symbol.kind() == SymbolKind::Text || entry.st_type().0 == STT_AMDGPU_HSA_KERNEL;
        let size = if is_code { String::new() } else { format!(", {} bytes", symbol.size()) };
        let kind = format!("type {}, binding {}, other {}", entry.st_type().0, entry.st_bind().0, entry.st_other().0);
        facts.insert(format!("symbol {name}"), format!("{kind}, {home}{size}"));
        if entry.st_type().0 == STT_AMDGPU_HSA_KERNEL {
            add_record(file, &symbol, &CODE_HEADER, facts)?;
        } else if name.ends_with(".kd") {
            add_record(file, &symbol, &KERNEL_DESCRIPTOR, facts)?;
        }
    }
    Ok(())
}

/// The dwords of a kernel's descriptor that are compared, each with the bits that count. Which SGPRs a kernel starts
/// with depends on its code.
const KERNEL_DESCRIPTOR: [(usize, u32); 3] = [(2, !0), (12, MODES), (14, 1 << 10)];
/// The same for the `amd_kernel_code_t` before a kernel's code.
const CODE_HEADER: [(usize, u32); 9] =
    [(0, !0), (1, !0), (2, !0), (3, !0), (4, !0), (12, MODES), (14, 0xffef_ff80), (25, !0), (26, !0)];

fn add_record<'a>(
    file: &Elf,
    symbol: &impl ObjectSymbol<'a>,
    compared: &[(usize, u32)],
    facts: &mut Facts,
) -> object::Result<()> {
    let Some(section) = symbol.section_index() else { return Ok(()) };
    let record = dwords(file.section_by_index(section)?.data()?.get(symbol.address() as usize..).unwrap_or_default());
    for &(index, mask) in compared {
        let value = record.get(index).map(|dword| format!("{:#x}", dword & mask));
        facts.insert(format!("dword {index} of {}", symbol.name()?), value.unwrap_or_default());
    }
    Ok(())
}

fn add_relocations(file: &Elf, facts: &mut Facts) -> object::Result<()> {
    for section in file.sections() {
        for (_, relocation) in section.relocations() {
            let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(index)) =
                (relocation.flags(), relocation.target())
            else {
                continue;
            };
            let symbol = file.symbol_by_index(index)?;
            let target = match symbol.section_index() {
                Some(home) if symbol.is_local() => file.section_by_index(home)?.name()?,
                _ => symbol.name()?,
            };
            let entry = symbol.elf_symbol();
            let is_at_zero = entry.st_shndx(Le).0 == SHN_AMDGPU_LDS && entry.st_value(Le) >= WHOLE_LDS;
            if !is_for_scratch(target) && !is_at_zero {
                let addend = if relocation.has_implicit_addend() { "implicit addend" } else { "explicit addend" };
                facts.insert(format!("relocation {} of {} to {target}", r_type.0, section.name()?), addend.into());
            }
        }
    }
    Ok(())
}

fn add_notes(file: &Elf, inputs: u32, facts: &mut Facts) -> Result<(), Box<dyn std::error::Error>> {
    for section in file.elf_section_table().iter() {
        let Some(mut notes) = section.notes(Le, file.data())? else { continue };
        while let Some(note) = notes.next()? {
            let kind = note.n_type(Le).0;
            let name = format!("note {kind} of {}", String::from_utf8_lossy(note.name()));
            match kind {
                NT_AMDGPU_METADATA => add_metadata(name, &rmpv::decode::read_value(&mut note.desc())?, inputs, facts),
                NT_AMD_PAL_METADATA => {
                    for &[number, value] in dwords(note.desc()).as_chunks().0 {
                        facts.insert(format!("{name} {number:#x}"), register(number, value, inputs));
                    }
                }
                _ => {
                    // In the name of the target, `llc` leaves the empty parts of a module's triple empty.
                    facts.insert(name, String::from_utf8_lossy(note.desc()).replace("unknown", ""));
                }
            }
        }
    }
    Ok(())
}

fn add_metadata(path: String, value: &rmpv::Value, inputs: u32, facts: &mut Facts) {
    match value {
        rmpv::Value::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                add_metadata(format!("{path} {index}"), item, inputs, facts);
            }
        }
        rmpv::Value::Map(entries) if !entries.is_empty() => {
            for (key, value) in entries {
                if let (Some(number), Some(bits)) = (key.as_u64(), value.as_u64()) {
                    facts.insert(format!("{path} {number:#x}"), register(number as u32, bits as u32, inputs));
                } else {
                    add_metadata(format!("{path} {}", key.as_str().unwrap_or_default()), value, inputs, facts);
                }
            }
        }
        // `llc` has this key, with nothing in it, only in what went through the assembler.
        rmpv::Value::Map(_) if path.ends_with(".registers") => {}
        _ if COUNTS.iter().any(|key| path.ends_with(key)) => {
            facts.insert(path, String::new());
        }
        _ => {
            facts.insert(path, value.to_string());
        }
    }
}

/// The bits of a register that do not depend on the code.
fn register(number: u32, value: u32, inputs: u32) -> String {
    const FIRST_RESOURCES: [u32; 7] = [0x2c0a, 0x2c4a, 0x2c8a, 0x2cca, 0x2d0a, 0x2d4a, 0x2e12];
    const SPILL_COUNTS: [u32; 2] = [1, 2];
    const SCRATCH_RINGS: [u32; 2] = [0x2e18, 0xa1ba];
    const PALS_COUNTS: std::ops::RangeInclusive<u32> = 0x1000_0021..=0x1000_004a;
    let mask = match number {
        _ if FIRST_RESOURCES.contains(&number) => MODES,
        _ if FIRST_RESOURCES.contains(&number.wrapping_sub(1)) => !inputs,
        _ if SPILL_COUNTS.contains(&number) || SCRATCH_RINGS.contains(&number) || PALS_COUNTS.contains(&number) => 0,
        _ => u32::MAX,
    };
    format!("{:#x}", value & mask)
}
