//! A compilation unit as the bytes of its sections, and the places in them that a linker fills in.

use crate::layout::{Layout, SectionId};
use crate::relocation::RelocationKind;
use cranelift_entity::EntityRef;
use gimli::LittleEndian;
use gimli::write::{DwarfUnit, EndianVec, RelocateWriter, Relocation, RelocationTarget, Sections};

pub(crate) const LINE_SECTION: &[u8] = b".debug_line";
pub(crate) const SECTIONS: [&[u8]; 4] = [b".debug_abbrev", b".debug_info", b".debug_ranges", LINE_SECTION];

pub(crate) struct DebugSection {
    pub id: SectionId,
    pub bytes: Vec<u8>,
    /// In order of offset. The bytes under them are zero.
    pub references: Vec<Reference>,
}

/// The address of a place in another section. A section that is not loaded is at address zero.
#[derive(Clone, Copy)]
pub(crate) struct Reference {
    pub offset: u64,
    pub kind: RelocationKind,
    pub section: SectionId,
    pub addend: i64,
}

#[derive(Clone)]
struct Recorder {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Recorder {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

pub(super) fn write(mut dwarf: DwarfUnit, layout: &Layout) -> Vec<DebugSection> {
    let mut sections = Sections::new(Recorder { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
    dwarf.write(&mut sections).expect("the unit is well formed");
    let id_of = |section: gimli::SectionId| layout.section_named(section.name().as_bytes());
    let reference = |&Relocation { offset, size, target, addend, .. }: &Relocation| Reference {
        offset: offset as u64,
        kind: if size == 8 { RelocationKind::Absolute } else { RelocationKind::AbsoluteDword },
        section: match target {
            RelocationTarget::Symbol(index) => SectionId::new(index),
            RelocationTarget::Section(section) => id_of(section),
        },
        addend,
    };
    use gimli::SectionId::*;
    let finish = |section| {
        let recorder = sections.get_mut(section).expect("gimli writes each of these");
        let mut references: Vec<_> = recorder.relocations.iter().map(reference).collect();
        references.sort_by_key(|reference| reference.offset);
        DebugSection { id: id_of(section), bytes: recorder.bytes.take(), references }
    };
    [DebugAbbrev, DebugInfo, DebugRanges, DebugLine].map(finish).into()
}
