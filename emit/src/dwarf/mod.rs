//! Debug information: the source line of each instruction, and the inlined calls that it stands in.

mod rows;
mod sections;
mod unit;

pub(crate) use sections::{DebugSection, LINE_SECTION, Reference, SECTIONS};

use crate::image::Image;
use gcnc_machine::SourceMap;

/// The contents of each of [`SECTIONS`], for an image whose functions have their places.
pub(crate) fn debug_sections(image: &Image, map: &SourceMap) -> Vec<DebugSection> {
    let mut builder = unit::UnitBuilder::new(map);
    for function in &image.layout.program.functions {
        let symbol = image.symbol(function.symbol);
        let place = symbol.place.expect("a function is defined");
        let rows = rows::rows(&function.code, place.size, map, image.layout.program.target_of(function.symbol));
        builder.add_function(&symbol.name, place, &rows);
    }
    sections::write(builder.finish(), image.layout)
}
