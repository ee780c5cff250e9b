//! The older processors ignore the low bits of an address that is not aligned.

use crate::engine::place::Place;
use crate::error::Fault;
use crate::processor::{Features, Target};

/// Whether the processor has any such rule.
#[inline]
pub fn matters(target: Target) -> bool {
    target.has(Features::ALIGNED_LDS_AND_SCRATCH) || target.has(Features::WIDE_LDS_BUG) && target.is_in_wgp_mode
}

/// Only for a target where it [`matters`].
pub fn check(place: Place, bytes: usize, target: Target) -> Result<(), Fault> {
    let is_strict = target.has(Features::ALIGNED_LDS_AND_SCRATCH);
    let alignment = match place {
        Place::Lds { second_half, .. } => {
            let piece = if second_half.is_some() { bytes / 2 } else { bytes };
            if is_strict || piece > 4 { piece.next_power_of_two() } else { 1 }
        }
        Place::Swizzled { .. } if is_strict && bytes > 4 => {
            return Err(format!("accesses {bytes} bytes of scratch, which has them a dword at a time"));
        }
        Place::Swizzled { .. } if is_strict => bytes,
        Place::Global { in_range: 1.., .. } if target.has(Features::ALIGNED_GLOBAL) => bytes.min(4),
        Place::Swizzled { .. } | Place::Global { .. } => 1,
    };
    if !place.address().is_multiple_of(alignment as u64) {
        let name = target.processor.name;
        return Err(format!(
            "has an access at {:#x}, which {name} needs aligned to {alignment} bytes",
            place.address()
        ));
    }
    Ok(())
}
