//! Tells a store of padding from a store of a result that was never computed.

use crate::engine::storage::Data;
use crate::memory::UNWRITTEN;

/// Whether the junk in some bytes on their way to global memory can be what the source program asked for.
///
/// Machine code does not say which bytes were `undef`. But padding is whole bytes that nothing has computed with, and
/// it either goes with real data or is copied from memory that was never written.
#[cold]
pub fn is_padding(data: Data, count: usize) -> bool {
    let values = &data.value.to_le_bytes()[..count];
    let doubts = &data.doubt.to_le_bytes()[..count];
    let is_whole_bytes = doubts.iter().all(|doubt| matches!(doubt, 0 | 0xff));
    let has_real_data = doubts.contains(&0);
    let is_unwritten_memory = values.iter().all(|&value| value == UNWRITTEN);
    is_whole_bytes && (has_real_data || is_unwritten_memory)
}
