//! From a memory instruction's operands to the place that each lane accesses.

use super::Fault;
use super::storage::SCRATCH_BASE;
use super::wave::Wave;
use crate::isa::instruction::{Address, Source};
use crate::isa::ops::vector::Column;
use crate::isa::register::{Reg, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, each_lane, low_bits};
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};

const AN_ADDRESS: &str = "an address";

#[derive(Clone, Copy)]
pub enum Place {
    /// Only this many bytes are in range. The others read as zero and are not written.
    Global {
        address: u64,
        in_range: u8,
    },
    /// Each further dword is `stride` bytes on.
    Swizzled {
        address: u64,
        stride: u32,
    },
    Lds {
        address: u32,
        second_half: Option<u32>,
    },
}

impl Place {
    fn global(address: u64) -> Self {
        Self::Global { address, in_range: u8::MAX }
    }

    fn lds(address: u32) -> Self {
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
            _ => self.bytes(bytes).try_for_each(|(at, address)| visit(address, at, 1)),
        }
    }

    /// The offset and address of each byte that is in range.
    fn bytes(self, bytes: usize) -> impl Iterator<Item = (usize, u64)> {
        let (count, stride) = match self {
            // A dword is in range as a whole or not at all.
            Self::Global { in_range, .. } => (bytes.min(usize::from(in_range) / bytes.min(4) * bytes.min(4)), 4),
            Self::Swizzled { stride, .. } => (bytes, stride.into()),
            Self::Lds { .. } => (bytes, 4),
        };
        let (first_dword, skipped) = (self.address() & !3, self.address() & 3);
        (skipped..).map(move |byte| first_dword.wrapping_add(byte / 4 * stride + byte % 4)).take(count).enumerate()
    }
}

/// A buffer resource, also known as a V#.
#[derive(Clone, Copy)]
pub struct BufferDescriptor(u128);

const SWIZZLE: u32 = 63;
const INDEX_STRIDE: u32 = 117;
const ADD_LANE: u32 = 119;
/// Only RDNA has this field.
const RANGE_CHECK: u32 = 124;

/// The descriptor that ROCm gives a kernel for its scratch.
pub fn scratch_descriptor(target: Target) -> u128 {
    let (index_stride, range_check) =
        (u128::from(target.lanes.ilog2() - 3), if target.is(Chips::RDNA) { 2 } else { 0 });
    u128::from(SCRATCH_BASE)
        | 1 << SWIZZLE
        | u128::from(u32::MAX) << 64
        | index_stride << INDEX_STRIDE
        | 1 << ADD_LANE
        | range_check << RANGE_CHECK
}

impl BufferDescriptor {
    #[inline]
    fn field(self, offset: u32, width: u32) -> u64 {
        (self.0 >> offset) as u64 & low_bits(width)
    }

    /// The base address, and the size that a scalar load checks against.
    pub fn extent(self) -> (u64, u64) {
        (self.field(0, 48), self.field(64, 32) * self.field(48, 14).max(1))
    }

    /// The base address, if all else is as in [`scratch_descriptor`].
    pub fn scratch_start(self, target: Target) -> Option<u64> {
        (self.0 >> 48 == scratch_descriptor(target) >> 48).then(|| self.field(0, 48))
    }

    fn is_swizzled(self, target: Target) -> bool {
        self.field(SWIZZLE, 1) != 0 || target.is(Chips::RDNA3) && self.field(SWIZZLE - 1, 1) != 0
    }

    /// How many bytes from an offset are in range.
    #[inline]
    fn room(self, base: u64, index: Option<u32>, offset: u32, target: Target) -> u64 {
        let (stride, records) = (self.field(48, 14), self.field(64, 32));
        let all_if = |in_range: bool| if in_range { u64::MAX } else { 0 };
        let record = all_if(u64::from(index.unwrap_or(0)) < records);
        let below = |limit: u64| limit.saturating_sub(offset.into());
        if !target.is(Chips::RDNA) {
            return match index {
                _ if self.field(ADD_LANE, 1) != 0 => u64::MAX,
                Some(_) if stride != 0 => record,
                // The check is on where each dword starts.
                _ => below(records).next_multiple_of(4),
            };
        }
        match self.field(RANGE_CHECK, 2) {
            1 => record,
            2 => all_if(records != 0),
            3 if stride == 0 || !self.is_swizzled(target) => below(records.saturating_sub(base)),
            _ => record.min(below(stride)),
        }
    }

    #[inline]
    fn place(self, base: u64, index: Option<u32>, offset: u32, lane: usize, target: Target) -> Place {
        let (start, stride) = (self.field(0, 48) + base, self.field(48, 14));
        let (swizzled, adds_lane) = (self.is_swizzled(target), self.field(ADD_LANE, 1) != 0);
        let in_range = self.room(base, index, offset, target);
        let index = u64::from(index.unwrap_or(0)) + if adds_lane { lane as u64 } else { 0 };
        if !swizzled || in_range == 0 {
            return Place::Global {
                address: start + index * stride + u64::from(offset),
                in_range: in_range.min(16) as u8,
            };
        }
        let group = 1 << (3 + self.field(INDEX_STRIDE, 2));
        let within =
            (index / group * stride + u64::from(offset & !3)) * group + index % group * 4 + u64::from(offset & 3);
        Place::Swizzled { address: start + (within & low_bits(32)), stride: 4 * group as u32 }
    }
}

impl Wave {
    pub(super) fn buffer_descriptor(&self, span: Span) -> Result<BufferDescriptor, Fault> {
        let half = |at| self.registers.deciding(Source::Registers(span.first.plus(at).span(2)), AN_ADDRESS);
        Ok(BufferDescriptor(u128::from(half(2)?) << 64 | u128::from(half(0)?)))
    }

    /// The part of the address that is in VGPRs, or zero.
    #[inline]
    fn lane_part(&self, source: Source, exec: u64) -> Result<Column, Fault> {
        let mut column = Column::default();
        self.registers.deciding_lanes(source.span(), exec, AN_ADDRESS)?;
        for (reg, half) in source.span().regs().zip([&mut column.low, &mut column.high]) {
            *half = self.registers.row(reg).values;
        }
        Ok(column)
    }

    fn private(&self, offset: u32, lane: usize) -> Result<Place, Fault> {
        let base = self.registers.deciding(Source::Registers(Reg::FLAT_SCRATCH.span(2)), AN_ADDRESS)?;
        let within =
            i64::from(offset as i32 >> 2) * i64::from(self.scratch.stride) + 4 * lane as i64 + i64::from(offset & 3);
        Ok(Place::Swizzled { address: base.wrapping_add_signed(within), stride: self.scratch.stride })
    }

    /// The aperture is chosen before the offset is added.
    fn flat(&self, pointer: u64, offset: i64, lane: usize) -> Result<Place, Fault> {
        let address = pointer.wrapping_add_signed(offset);
        match pointer & !low_bits(32) {
            SHARED_APERTURE => Ok(Place::lds(address as u32)),
            PRIVATE_APERTURE => self.private(address as u32, lane),
            _ => Ok(Place::global(address)),
        }
    }

    /// The places of the active lanes. There must be at least one.
    pub(super) fn places(&self, address: Address, exec: u64, target: Target) -> Result<[Place; LANES], Fault> {
        let uniform = |source| self.registers.deciding(source, AN_ADDRESS);
        match address {
            Address::Flat { pointer, offset } => {
                let pointers = self.lane_part(pointer, exec)?;
                for_lanes(exec, |lane| self.flat(pointers.get(lane), offset, lane))
            }
            Address::Global { base, lane, offset } => {
                let (base, parts) = (uniform(base)?.wrapping_add_signed(offset), self.lane_part(lane, exec)?);
                for_lanes(exec, |lane| Ok(Place::global(base.wrapping_add(parts.get(lane)))))
            }
            Address::Scratch { base, lane, offset } => {
                let (base, parts) = (uniform(base)?.wrapping_add_signed(offset) as u32, self.lane_part(lane, exec)?);
                for_lanes(exec, |lane| self.private(base.wrapping_add(parts.low[lane]), lane))
            }
            Address::Buffer { descriptor, index, lane, base, offset } => {
                let (descriptor, base) = (self.buffer_descriptor(descriptor)?, uniform(base)?);
                let indices = index.map(|index| self.lane_part(Source::Registers(index.span(1)), exec)).transpose()?;
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| {
                    let index = indices.as_ref().map(|indices| indices.low[lane]);
                    Ok(descriptor.place(base, index, parts.low[lane].wrapping_add(offset), lane, target))
                })
            }
            Address::Lds { lane, offset, second } => {
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| {
                    let at = |offset| parts.low[lane].wrapping_add(offset);
                    Ok(Place::Lds { address: at(offset), second_half: second.map(at) })
                })
            }
            Address::LdsByLane { offset } => {
                let start = offset.wrapping_add((uniform(Source::Registers(Span::M0))? as u16).into());
                for_lanes(exec, |lane| Ok(Place::lds(start.wrapping_add(4 * lane as u32))))
            }
        }
    }
}

#[inline]
fn for_lanes(exec: u64, place: impl Fn(usize) -> Result<Place, Fault>) -> Result<[Place; LANES], Fault> {
    let mut places = [Place::lds(0); LANES];
    for lane in each_lane(exec) {
        places[lane] = place(lane)?;
    }
    Ok(places)
}
