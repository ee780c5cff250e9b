//! The one compilation unit: its line program, its functions, and the calls that were inlined into them.

use super::rows::Row;
use crate::image::Place;
use cranelift_entity::EntityRef;
use gcnc_machine::{FrameId, SourceMap};
use gimli::constants::*;
use gimli::write::{
    Address, AttributeValue, DwarfUnit, FileId, LineProgram, LineString, Range, RangeList, UnitEntryId,
};
use gimli::{Encoding, Format, LineEncoding};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Version 4 is what LLVM's assembler makes of `.loc`, and has the same file numbers.
const ENCODING: Encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: 8 };

pub(super) struct UnitBuilder<'a> {
    map: &'a SourceMap,
    dwarf: DwarfUnit,
    /// One for each file of the map.
    files: Vec<FileId>,
    /// The entries that name the routines which are inlined somewhere.
    origins: FxHashMap<usize, UnitEntryId>,
    /// Of all functions.
    ranges: Vec<Range>,
}

/// gimli's symbols stand for sections here, since another object's function may take a weak one's name.
fn address_of(place: Place) -> Address {
    Address::Symbol { symbol: place.section.index(), addend: place.offset as i64 }
}

impl<'a> UnitBuilder<'a> {
    pub fn new(map: &'a SourceMap) -> Self {
        let path = |file: usize| LineString::String(map.files[file].clone());
        let no_directory = LineString::String(Vec::new());
        let mut lines = LineProgram::new(ENCODING, LineEncoding::default(), no_directory, None, path(0), None);
        let directory = lines.default_directory();
        let files = (0..map.files.len()).map(|file| lines.add_file(path(file), directory, None)).collect();
        let mut dwarf = DwarfUnit::new(ENCODING);
        dwarf.unit.line_program = lines;
        Self { map, dwarf, files, origins: FxHashMap::default(), ranges: Vec::new() }
    }

    pub fn add_function(&mut self, symbol: &[u8], place: Place, rows: &[Row]) {
        let Some(first) = rows.first() else { return };
        self.add_lines(place, rows);
        self.ranges.push(Range::StartLength { begin: address_of(place), length: place.size });

        let outermost = self.map.stack(first.position.frame).last().expect("a stack has a frame");
        let routine = &self.map.routines[self.map.frames[outermost].routine];
        let function = self.add_routine(&routine.name, symbol);
        let entry = self.dwarf.unit.get_mut(function);
        entry.set(DW_AT_low_pc, AttributeValue::Address(address_of(place)));
        entry.set(DW_AT_high_pc, AttributeValue::Udata(place.size));
        self.add_inlined_calls(function, place, rows);
    }

    fn add_lines(&mut self, place: Place, rows: &[Row]) {
        let lines = &mut self.dwarf.unit.line_program;
        lines.begin_sequence(Some(address_of(place)));
        for Row { bytes, position } in rows {
            let row = lines.row();
            row.address_offset = bytes.start;
            row.file = self.files[position.line.file];
            row.line = position.line.number.into();
            row.column = position.line.column.into();
            lines.generate_row();
        }
        lines.end_sequence(place.size);
    }

    fn add_routine(&mut self, name: &[u8], linkage_name: &[u8]) -> UnitEntryId {
        let unit = &mut self.dwarf.unit;
        let id = unit.add(unit.root(), DW_TAG_subprogram);
        for (attribute, text) in [(DW_AT_name, name), (DW_AT_linkage_name, linkage_name)] {
            if !text.is_empty() {
                unit.get_mut(id).set(attribute, AttributeValue::String(text.into()));
            }
        }
        id
    }

    /// The entry that each inlined copy of a routine takes its names from.
    fn origin(&mut self, routine: usize) -> UnitEntryId {
        if let Some(&id) = self.origins.get(&routine) {
            return id;
        }
        let names = &self.map.routines[routine];
        let id = self.add_routine(&names.name, &names.linkage_name);
        self.dwarf.unit.get_mut(id).set(DW_AT_inline, AttributeValue::Inline(DW_INL_inlined));
        self.origins.insert(routine, id);
        id
    }

    fn add_inlined_calls(&mut self, function: UnitEntryId, place: Place, rows: &[Row]) {
        let mut entries = FxHashMap::default();
        // A caller comes before what was inlined into it.
        for (id, ranges) in ranges_of_frames(self.map, rows) {
            let frame = self.map.frames[id];
            let Some(call) = frame.call else { continue };
            let origin = self.origin(frame.routine);
            let unit = &mut self.dwarf.unit;
            let base = Range::BaseAddress { address: address_of(place) };
            let pairs = ranges.into_iter().map(|range| Range::OffsetPair { begin: range.start, end: range.end });
            let ranges = unit.ranges.add(RangeList([base].into_iter().chain(pairs).collect()));
            let inlined = unit.add(entries.get(&call.frame).copied().unwrap_or(function), DW_TAG_inlined_subroutine);
            let entry = unit.get_mut(inlined);
            entry.set(DW_AT_abstract_origin, AttributeValue::UnitRef(origin));
            entry.set(DW_AT_ranges, AttributeValue::RangeListRef(ranges));
            entry.set(DW_AT_call_file, AttributeValue::FileIndex(Some(self.files[call.line.file])));
            entry.set(DW_AT_call_line, AttributeValue::Udata(call.line.number.into()));
            entry.set(DW_AT_call_column, AttributeValue::Udata(call.line.column.into()));
            entries.insert(id, inlined);
        }
    }

    pub fn finish(mut self) -> DwarfUnit {
        let unit = &mut self.dwarf.unit;
        let ranges = unit.ranges.add(RangeList(self.ranges));
        let root = unit.get_mut(unit.root());
        root.set(DW_AT_producer, AttributeValue::String(b"gcnc".into()));
        root.set(DW_AT_name, AttributeValue::String(self.map.files[0].clone()));
        root.set(DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
        root.set(DW_AT_ranges, AttributeValue::RangeListRef(ranges));
        self.dwarf
    }
}

/// The bytes that belong to each frame, or to one that was inlined into it.
fn ranges_of_frames(map: &SourceMap, rows: &[Row]) -> BTreeMap<FrameId, Vec<std::ops::Range<u64>>> {
    let mut all: BTreeMap<_, Vec<std::ops::Range<u64>>> = BTreeMap::new();
    for Row { bytes, position } in rows {
        for frame in map.stack(position.frame) {
            let ranges = all.entry(frame).or_default();
            match ranges.last_mut() {
                Some(last) if last.end == bytes.start => last.end = bytes.end,
                _ => ranges.push(bytes.clone()),
            }
        }
    }
    all
}
