//! Debug information as directives. The assembler makes the line table from `.loc`, and the rest is data.

use super::data::{print_string, print_text};
use super::text::AssemblySink;
use crate::dwarf::{DebugSection, LINE_SECTION, debug_sections};
use crate::image::Image;
use crate::layout::Layout;
use crate::threads::Threads;
use gcnc_machine::{Code, Line, SourceLoc, SourceMap, TextSink};

/// The assembler numbers files from 1.
const FIRST_FILE: usize = 1;

pub(super) fn print_files(map: &SourceMap, out: &mut Vec<u8>) {
    for (path, number) in map.files.iter().zip(FIRST_FILE..) {
        out.text(&format!("\t.file {number} "));
        print_string(path, out);
        out.text("\n");
    }
}

/// Prints a `.loc` wherever the line changes within one function.
pub(super) struct LinePrinter<'a> {
    map: &'a SourceMap,
    current: Line,
}

impl<'a> LinePrinter<'a> {
    /// Prints the function's first line. None if it has no lines.
    pub fn start(layout: &Layout<'a>, code: &Code, out: &mut Vec<u8>) -> Option<Self> {
        let map = layout.program.source_map.as_ref()?;
        let current = map.start_of(code)?.line;
        print_line(current, out);
        Some(Self { map, current })
    }

    pub fn move_to(&mut self, loc: SourceLoc, out: &mut Vec<u8>) {
        if let Some(position) = self.map.positions.get(&loc).filter(|position| position.line != self.current) {
            self.current = position.line;
            print_line(self.current, out);
        }
    }
}

fn print_line(line: Line, out: &mut Vec<u8>) {
    out.text("\t.loc");
    for number in [(FIRST_FILE + line.file) as u64, line.number.into(), line.column.into()] {
        out.text(" ");
        out.decimal(number);
    }
    out.text("\n");
}

pub(super) fn print_debug_sections(layout: &Layout, map: &SourceMap, threads: Threads, out: &mut Vec<u8>) {
    for section in debug_sections(&Image::of_functions(layout, threads), map) {
        let key = layout.sections[section.id];
        out.section(key);
        if key.name != LINE_SECTION {
            print_contents(layout, &section, out);
        }
    }
}

fn print_contents(layout: &Layout, section: &DebugSection, out: &mut Vec<u8>) {
    let mut done = 0;
    for reference in &section.references {
        let start = reference.offset as usize;
        print_text(&section.bytes[done..start], out);
        out.text(if reference.kind.width() == 8 { "\t.quad " } else { "\t.long " });
        out.symbol(layout.sections[reference.section].name);
        out.addend(reference.addend);
        out.text("\n");
        done = start + reference.kind.width();
    }
    print_text(&section.bytes[done..], out);
}
