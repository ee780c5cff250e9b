//! Tells a store of padding from a store of a result that was never computed.

use crate::engine::storage::{Data, STALE};

/// Whether the junk in some bytes on their way to global memory can be what the source program asked for.
///
/// Machine code does not say which bytes were `undef`. But padding is whole bytes that nothing has computed with, and
/// it either goes with real data or is copied from memory that was never written.
#[cold]
pub fn is_padding(data: Data, count: usize) -> bool {
    let (values, doubts) = (&data.value.to_le_bytes()[..count], &data.doubt.to_le_bytes()[..count]);
    let untouched = doubts.iter().all(|doubt| matches!(doubt, 0 | 0xff));
    untouched && (doubts.contains(&0) || values.iter().all(|&value| value == STALE))
}
