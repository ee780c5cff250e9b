//! Buffer resources, also known as V#s, and the one that leads to a wave's scratch.

use crate::bits::{field, low_bits};
use crate::memory::SCRATCH_BASE;
use crate::processor::{Family, Target};

// The first bit of each field.
const STRIDE: u32 = 48;
const SWIZZLE: u32 = 63;
const RECORDS: u32 = 64;
const GFX6_LAYOUT: u32 = 111;
const STRIDE_SCALE: u32 = 114;
const ELEMENT_SIZE: u32 = 115;
const INDEX_STRIDE: u32 = 117;
const ADD_LANE: u32 = 119;
const RANGE_CHECK: u32 = 124;

const STRIDE_BITS: u32 = 14;
/// The code for the size of the elements that swizzling interleaves, which is fixed from gfx9 on.
const DWORD_ELEMENTS: u128 = 1;

// RDNA's codes for the kinds of range check. Code 0 checks the index, and the offset within the record.
const CHECK_INDEX: u32 = 1;
const CHECK_NOTHING: u32 = 2;
const CHECK_BYTES: u32 = 3;

/// Whether the size of a buffer that is not swizzled is in bytes even if it has a stride.
pub fn counts_bytes(family: Family) -> bool {
    match family {
        Family::Gfx8 => true,
        Family::Gfx6 | Family::Gfx9 | Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => false,
    }
}

#[derive(Clone, Copy)]
pub struct BufferDescriptor(pub u128);

impl BufferDescriptor {
    pub const MAX_STRIDE: u16 = (1 << STRIDE_BITS) - 1;

    /// The one that a driver makes for `size` bytes at `base`. `view` has the last dword's bits for the format.
    pub fn new(base: u64, size: usize, stride: u16, view: u32, family: Family) -> Self {
        const RESOURCE_LEVEL: u128 = 1 << 120;
        let check = u128::from(if stride == 0 { CHECK_BYTES } else { CHECK_INDEX }) << RANGE_CHECK;
        let flags = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => 0,
            Family::Rdna2 => check | RESOURCE_LEVEL,
            Family::Rdna3 | Family::Rdna4 => check,
        };
        let unit = if counts_bytes(family) { 1 } else { stride.max(1) };
        let records = size as u128 / u128::from(unit);
        Self(u128::from(base) | u128::from(stride) << STRIDE | records << RECORDS | u128::from(view) << 96 | flags)
    }

    /// The one that ROCm gives a kernel for its scratch.
    pub fn scratch(target: Target) -> Self {
        let by_family = match target.family() {
            Family::Gfx6 | Family::Gfx8 => DWORD_ELEMENTS << ELEMENT_SIZE,
            Family::Gfx9 => 0,
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => u128::from(CHECK_NOTHING) << RANGE_CHECK,
        };
        let index_stride = (target.lanes / 8).ilog2();
        Self(
            u128::from(SCRATCH_BASE)
                | 1 << SWIZZLE
                | u128::from(u32::MAX) << RECORDS
                | u128::from(index_stride) << INDEX_STRIDE
                | 1 << ADD_LANE
                | by_family,
        )
    }

    /// Whether all but the base is as in [`Self::scratch`].
    #[inline]
    pub fn is_scratch(self, target: Target) -> bool {
        self.0 >> STRIDE == Self::scratch(target).0 >> STRIDE
    }

    #[inline]
    pub fn base(self) -> u64 {
        self.0 as u64 & low_bits(STRIDE)
    }

    #[inline]
    pub fn stride(self, family: Family) -> u64 {
        let scale = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 | Family::Rdna3 => 1,
            Family::Rdna4 => [1, 4, 8, 32][field(self.0, STRIDE_SCALE, 2) as usize],
        };
        scale * u64::from(field(self.0, STRIDE, STRIDE_BITS))
    }

    #[inline]
    pub fn records(self) -> u64 {
        field(self.0, RECORDS, 32).into()
    }

    /// The bytes that a scalar load checks against.
    pub fn size(self) -> u64 {
        self.records() * u64::from(field(self.0, STRIDE, STRIDE_BITS)).max(1)
    }

    /// Whether each lane adds its number to the index.
    #[inline]
    pub fn adds_lane(self) -> bool {
        field(self.0, ADD_LANE, 1) != 0
    }

    #[inline]
    pub fn is_swizzled(self, family: Family) -> bool {
        match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 => field(self.0, SWIZZLE, 1) != 0,
            Family::Rdna3 | Family::Rdna4 => field(self.0, SWIZZLE - 1, 2) != 0,
        }
    }

    /// A fault for what only the first families can ask for.
    #[inline]
    pub fn check(self, family: Family) -> Result<(), String> {
        match family {
            Family::Gfx6 | Family::Gfx8 if self.is_swizzled(family) && self.0 >> ELEMENT_SIZE & 3 != DWORD_ELEMENTS => {
                Err("a swizzled buffer is supported only with elements of a dword".into())
            }
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => Ok(()),
        }
    }

    /// On gfx6 and gfx7, whether it has no format, which makes even an access that needs none do nothing.
    pub fn is_unbound(self) -> bool {
        field(self.0, GFX6_LAYOUT, 4) == 0
    }

    /// How many records of a swizzled buffer have their dwords interleaved.
    #[inline]
    pub fn index_stride(self) -> u64 {
        8 << field(self.0, INDEX_STRIDE, 2)
    }

    /// How many bytes from `offset` in a record are in range. `scalar_offset` is the part of the address in an SGPR.
    #[inline]
    pub fn room(self, scalar_offset: u64, index: Option<u32>, offset: u32, family: Family) -> u64 {
        let all_if = |in_range: bool| if in_range { u64::MAX } else { 0 };
        let in_record = all_if(u64::from(index.unwrap_or(0)) < self.records());
        let below = |limit: u64| limit.saturating_sub(offset.into());
        match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => match index {
                _ if self.adds_lane() => u64::MAX,
                Some(index) if counts_bytes(family) && !self.is_swizzled(family) => {
                    below(self.records().saturating_sub(u64::from(index) * self.stride(family))).next_multiple_of(4)
                }
                Some(_) if self.stride(family) != 0 => in_record,
                // The check is on where each dword starts.
                _ => below(self.records()).next_multiple_of(4),
            },
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => match field(self.0, RANGE_CHECK, 2) {
                CHECK_INDEX => in_record,
                CHECK_NOTHING => all_if(self.records() != 0),
                CHECK_BYTES if self.stride(family) == 0 || !self.is_swizzled(family) => {
                    below(self.records().saturating_sub(scalar_offset))
                }
                _ => in_record.min(below(self.stride(family))),
            },
        }
    }
}
