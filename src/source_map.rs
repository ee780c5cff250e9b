//! Turns the locations of the finished code into what line tables are made of.

use gcnc_frontend::{Loc, Locations, SourcePlace};
use gcnc_machine::{Definition, FrameId, Line, Position, Routine, SourceFrame, SourceLoc, SourceMap, Text};
use std::collections::HashMap;

/// Of an instruction that was inlined more deeply, only the innermost frames are told.
const MOST_FRAMES: usize = 64;

/// None if no instruction has a `!dbg`.
pub fn source_map(functions: &mut [Definition], locations: &Locations) -> Option<SourceMap> {
    if !locations.has_source() {
        return None;
    }
    let mut builder = Builder { map: SourceMap::default(), frame_ids: HashMap::new(), locations };
    for function in functions {
        function.code.inherit_locations(SourceLoc::NOWHERE);
        for inst in function.code.blocks.values().flatten() {
            builder.add(inst.loc);
        }
    }
    let mut map = builder.map;
    map.files = locations.files().iter().map(|path| if path.is_empty() { b"?".into() } else { name(path) }).collect();
    let routines = locations.routines().iter();
    map.routines = routines.map(|it| Routine { name: name(&it.name), linkage_name: name(&it.linkage_name) }).collect();
    (!map.positions.is_empty()).then_some(map)
}

/// DWARF ends a name at a NUL.
fn name(text: &str) -> Text {
    text.replace('\0', "\\0").into()
}

struct Builder<'a> {
    map: SourceMap,
    frame_ids: HashMap<SourceFrame, FrameId>,
    locations: &'a Locations,
}

impl Builder<'_> {
    fn add(&mut self, loc: SourceLoc) {
        if self.map.positions.contains_key(&loc) {
            return;
        }
        let places: Vec<_> = self.locations.source_chain(Loc::from_bits(loc.bits())).take(MOST_FRAMES).collect();
        let mut position = None;
        for place in places.into_iter().rev() {
            position = Some(self.position(place, position));
        }
        self.map.positions.extend(position.map(|position| (loc, position)));
    }

    fn position(&mut self, place: SourcePlace, call: Option<Position>) -> Position {
        let frame = SourceFrame { routine: place.scope.routine, call };
        let frame = *self.frame_ids.entry(frame).or_insert_with(|| self.map.frames.push(frame));
        let line = Line { file: place.scope.file, number: place.line, column: place.column.try_into().unwrap_or(0) };
        Position { frame, line }
    }
}
