//! What loadable and relocatable objects have in common as ELF files.

use std::ops::Range;

use object::LittleEndian as Le;
use object::read::elf::{ElfFile64, SectionHeader};
use serde::de::DeserializeOwned;

pub type Elf<'data> = ElfFile64<'data, Le>;

// The values of `EI_OSABI`.
pub const NO_SYSTEM: u8 = 0;
pub const HSA: u8 = 64;
pub const PAL: u8 = 65;
pub const MESA: u8 = 66;

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// Addresses of the image.
    pub code: Range<u64>,
}

/// The relocation types, as `AMDGPUUsage` numbers them.
pub mod relocation {
    pub const NONE: u32 = 0;
    pub const ABS32_LO: u32 = 1;
    pub const ABS32_HI: u32 = 2;
    pub const ABS64: u32 = 3;
    pub const REL32: u32 = 4;
    pub const REL64: u32 = 5;
    pub const ABS32: u32 = 6;
    pub const GOTPCREL: u32 = 7;
    pub const GOTPCREL32_LO: u32 = 8;
    pub const GOTPCREL32_HI: u32 = 9;
    pub const REL32_LO: u32 = 10;
    pub const REL32_HI: u32 = 11;
    pub const RELATIVE64: u32 = 13;
}

// The bytes of an address that a relocation can store.
pub const LOW: Range<usize> = 0..4;
pub const HIGH: Range<usize> = 4..8;
pub const WHOLE: Range<usize> = 0..8;

pub fn message(error: object::Error) -> String {
    error.to_string()
}

/// There is at least one.
pub fn metadata_notes<'data>(file: &Elf<'data>) -> Result<Vec<&'data [u8]>, String> {
    const NT_AMDGPU_METADATA: u32 = 32;
    let found = notes(file, b"AMDGPU", NT_AMDGPU_METADATA)?;
    if found.is_empty() { Err("it has no metadata note".into()) } else { Ok(found) }
}

/// The contents of the notes with this owner and type.
pub fn notes<'data>(file: &Elf<'data>, owner: &[u8], kind: u32) -> Result<Vec<&'data [u8]>, String> {
    let mut found = Vec::new();
    for section in file.elf_section_table().iter() {
        let Some(mut notes) = section.notes(Le, file.data()).map_err(message)? else { continue };
        while let Some(note) = notes.next().map_err(message)? {
            if note.name() == owner && note.n_type(Le).0 == kind {
                found.push(note.desc());
            }
        }
    }
    Ok(found)
}

pub fn parse_note<T: DeserializeOwned>(note: &[u8]) -> Result<T, String> {
    /// Deeper than any real metadata, and shallow enough for the stack.
    const MAX_DEPTH: usize = 16;
    let mut reader = rmp_serde::Deserializer::from_read_ref(note);
    reader.set_max_depth(MAX_DEPTH);
    T::deserialize(&mut reader).map_err(|error| format!("its metadata is malformed: {error}"))
}
