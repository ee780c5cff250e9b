//! Divides a function's bytes by their position in the source.

use crate::encode::size_of;
use gcnc_machine::{Code, Position, SourceMap, Subtarget};
use std::ops::Range;

pub(super) struct Row {
    /// From the function's symbol.
    pub bytes: Range<u64>,
    pub position: Position,
}

/// Rows that cover the `size` bytes of a function, or none if it has no position at all.
pub(super) fn rows(code: &Code, size: u64, map: &SourceMap, target: &Subtarget) -> Vec<Row> {
    let Some(position) = map.start_of(code) else { return Vec::new() };
    let insts = || code.blocks.values().flatten().map(|inst| (inst, u64::from(size_of(inst, target))));
    // A header or a prologue may stand before the code.
    let mut offset = size - insts().map(|(_, bytes)| bytes).sum::<u64>();
    let mut rows = Vec::new();
    let mut row = Row { bytes: 0..size, position };
    for (inst, bytes) in insts().filter(|&(_, bytes)| bytes > 0) {
        if let Some(&position) = map.positions.get(&inst.loc).filter(|&&position| position != row.position) {
            rows.push(Row { bytes: row.bytes.start..offset, ..row });
            row = Row { bytes: offset..size, position };
        }
        offset += bytes;
    }
    rows.push(row);
    rows.retain(|row| !row.bytes.is_empty());
    rows
}
