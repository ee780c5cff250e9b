//! The source lines that an object's DWARF gives for its code.

use std::collections::HashMap;

use addr2line::Context;
use addr2line::gimli::{self, Dwarf, EndianSlice, LittleEndian};
use object::{Object, ObjectKind, ObjectSection, SectionKind};

use super::elf::Elf;

/// The debug sections by name. They are read only when there is a fault to report.
#[derive(Default)]
pub struct SourceLines(HashMap<String, Vec<u8>>);

impl SourceLines {
    pub fn of(file: &Elf) -> Self {
        // A relocatable object's addresses count from their sections, and only the first is placed at zero.
        let code_sections = file.sections().filter(|section| section.kind() == SectionKind::Text && section.size() > 0);
        if file.kind() == ObjectKind::Relocatable && code_sections.count() > 1 {
            return Self::default();
        }
        let sections = file.sections().filter_map(|section| {
            let name = section.name().ok().filter(|name| name.starts_with(".debug_"))?;
            Some((name.into(), section.data().ok()?.into()))
        });
        Self(sections.collect())
    }

    /// As `kernel.cl:12`, for the instruction at `address` and then for each call that it was inlined through.
    /// Damaged debug information gives none, as it is no reason not to run.
    pub fn at(&self, address: u64) -> Vec<String> {
        self.look_up(address).unwrap_or_default()
    }

    fn look_up(&self, address: u64) -> Result<Vec<String>, gimli::Error> {
        let dwarf = Dwarf::load(|id| {
            let bytes = self.0.get(id.name()).map_or(&[][..], Vec::as_slice);
            Ok::<_, gimli::Error>(EndianSlice::new(bytes, LittleEndian))
        })?;
        let context = Context::from_dwarf(dwarf)?;
        let mut frames = context.find_frames(address).skip_all_loads()?;
        let mut places = Vec::new();
        while let Some(frame) = frames.next()? {
            if let Some(addr2line::Location { file: Some(file), line: Some(line), .. }) = frame.location {
                places.push(format!("{file}:{line}"));
            }
        }
        Ok(places)
    }
}
