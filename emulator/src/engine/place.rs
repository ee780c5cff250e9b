//! The place in memory that one lane accesses.

use crate::bits::low_bits;
use crate::buffer_descriptor::BufferDescriptor;
use crate::error::Fault;
use crate::processor::Family;

#[derive(Clone, Copy)]
pub enum Place {
    /// Only the first `in_range` bytes are in range. The others read as zero and are not written.
    Global { address: u64, in_range: u8 },
    /// Each further dword is `stride` bytes on.
    Swizzled { address: u64, stride: u32 },
    /// With `second_half`, each half of the data has its own address.
    Lds { address: u32, second_half: Option<u32> },
}

impl Place {
    pub fn global(address: u64) -> Self {
        Self::Global { address, in_range: u8::MAX }
    }

    pub fn lds(address: u32) -> Self {
        Self::Lds { address, second_half: None }
    }

    #[inline]
    pub fn is_lds(self) -> bool {
        matches!(self, Self::Lds { .. })
    }

    pub fn address(self) -> u64 {
        match self {
            Self::Global { address, .. } | Self::Swizzled { address, .. } => address,
            Self::Lds { address, .. } => address.into(),
        }
    }

    /// Visits each contiguous piece of an access, with its address, its offset in the data and its size.
    #[inline(always)]
    pub fn pieces(
        self,
        bytes: usize,
        mut visit: impl FnMut(u64, usize, usize) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        match self {
            Self::Global { address, in_range } if usize::from(in_range) >= bytes => visit(address, 0, bytes),
            Self::Lds { address, second_half: None } => visit(address.into(), 0, bytes),
            Self::Lds { address, second_half: Some(second) } => {
                visit(address.into(), 0, bytes / 2)?;
                visit(second.into(), bytes / 2, bytes / 2)
            }
            Self::Swizzled { address, stride } if address.is_multiple_of(4) && bytes.is_multiple_of(4) => {
                for index in 0..bytes / 4 {
                    visit(address.wrapping_add(index as u64 * u64::from(stride)), 4 * index, 4)?;
                }
                Ok(())
            }
            _ => {
                for (at, address) in self.byte_addresses(bytes).enumerate() {
                    visit(address, at, 1)?;
                }
                Ok(())
            }
        }
    }

    /// The address of each byte that is in range.
    fn byte_addresses(self, bytes: usize) -> impl Iterator<Item = u64> {
        let (count, stride) = match self {
            // A dword is in range as a whole or not at all.
            Self::Global { in_range, .. } => {
                let unit = bytes.min(4);
                (bytes.min(usize::from(in_range) / unit * unit), 4)
            }
            Self::Swizzled { stride, .. } => (bytes, stride.into()),
            Self::Lds { .. } => (bytes, 4),
        };
        let first_dword = self.address() & !3;
        let skipped = self.address() & 3;
        (skipped..).map(move |byte| first_dword.wrapping_add(byte / 4 * stride + byte % 4)).take(count)
    }

    /// The place at `offset` in a record of a buffer. `scalar_offset` is the part of the address in an SGPR.
    #[inline]
    pub fn in_buffer(
        descriptor: BufferDescriptor,
        scalar_offset: u64,
        index: Option<u32>,
        offset: u32,
        lane: usize,
        family: Family,
    ) -> Self {
        let start = descriptor.base() + scalar_offset;
        let room = descriptor.room(scalar_offset, index, offset, family);
        let index = u64::from(index.unwrap_or(0)) + if descriptor.adds_lane() { lane as u64 } else { 0 };
        if !descriptor.is_swizzled(family) || room == 0 {
            let address = start + index * descriptor.stride(family) + u64::from(offset);
            return Self::Global { address, in_range: room.min(u8::MAX.into()) as u8 };
        }
        // The records come in groups. A group has the first dword of each of its records, then the second, and so on.
        let group = descriptor.index_stride();
        let row = (index / group * descriptor.stride(family) + u64::from(offset & !3)) * group;
        let within = row + index % group * 4 + u64::from(offset & 3);
        Self::Swizzled { address: start + (within & low_bits(32)), stride: 4 * group as u32 }
    }
}
