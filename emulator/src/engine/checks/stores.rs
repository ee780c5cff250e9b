//! Tells a store of padding from a store of a result that was never computed.

use crate::engine::storage::STALE;

/// Whether the junk in some bytes on their way to global memory can be what the source program asked for.
///
/// Machine code does not say which bytes were `undef`. But padding is whole bytes that nothing has computed with, and
/// it either goes with real data or is copied from memory that was never written.
pub fn is_padding(values: &[u8], doubts: &[u8]) -> bool {
    let untouched = doubts.iter().all(|doubt| matches!(doubt, 0 | 0xff));
    untouched && (doubts.contains(&0) || values.iter().all(|&value| value == STALE))
}
