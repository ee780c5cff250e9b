//! From a memory instruction's operands to the place that each lane accesses.

use super::place::Place;
use super::scratch::HIDDEN_BASE;
use super::wave::Wave;
use crate::bits::{LANES, each_lane, low_bits};
use crate::buffer_descriptor::BufferDescriptor;
use crate::error::Fault;
use crate::isa::access::Address;
use crate::isa::operand::Source;
use crate::isa::ops::vector::Column;
use crate::isa::register::Span;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::processor::{Features, Target};

pub const AN_ADDRESS: &str = "an address";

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

    /// The place at `offset` in a lane's scratch.
    fn private(&self, offset: u32, lane: usize, target: Target) -> Result<Place, Fault> {
        const OFFSET_UNIT: u64 = 256;
        let mut base = self.registers.deciding(Source::Registers(Span::FLAT_SCRATCH), AN_ADDRESS)?;
        if target.has(Features::OFFSET_FLAT_SCRATCH) {
            let size = base as u32;
            if offset >= size {
                return Err(format!("lane {lane} accesses scratch at offset {offset}, but flat_scratch_lo is {size}"));
            }
            base = HIDDEN_BASE + (base >> 32) * OFFSET_UNIT;
        }
        let row = i64::from(offset as i32 >> 2) * i64::from(self.scratch.stride);
        let within = row + 4 * lane as i64 + i64::from(offset & 3);
        Ok(Place::Swizzled { address: base.wrapping_add_signed(within), stride: self.scratch.stride })
    }

    /// The aperture is chosen before the offset is added.
    fn flat(&self, pointer: u64, offset: i64, lane: usize, target: Target) -> Result<Place, Fault> {
        let address = pointer.wrapping_add_signed(offset);
        match pointer & !low_bits(32) {
            SHARED_APERTURE => Ok(Place::lds(address as u32)),
            PRIVATE_APERTURE => self.private(address as u32, lane, target),
            _ => Ok(Place::global(address)),
        }
    }

    /// The places of the active lanes. There must be at least one.
    pub(super) fn places(&self, address: Address, exec: u64, target: Target) -> Result<[Place; LANES], Fault> {
        let uniform = |source| self.registers.deciding(source, AN_ADDRESS);
        match address {
            Address::Flat { pointer, offset } => {
                let pointers = self.lane_part(pointer, exec)?;
                for_lanes(exec, |lane| self.flat(pointers.get(lane), offset, lane, target))
            }
            Address::Global { base, lane, offset } => {
                let base = uniform(base)?.wrapping_add_signed(offset);
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| Ok(Place::global(base.wrapping_add(parts.get(lane)))))
            }
            Address::Scratch { base, lane, offset } => {
                let base = uniform(base)?.wrapping_add_signed(offset) as u32;
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| self.private(base.wrapping_add(parts.low[lane]), lane, target))
            }
            // With a 64-bit address in its VGPRs, a buffer access has no range check.
            Address::Buffer { descriptor, lane, base, offset, .. } if lane.span().dwords() == 2 => {
                let descriptor = self.buffer_descriptor(descriptor)?;
                if descriptor.is_unbound() || descriptor.is_swizzled(target.family()) {
                    return Err("the descriptor for a 64-bit address must have a format, and no swizzling".into());
                }
                let base = descriptor.base() + uniform(base)? + u64::from(offset);
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| Ok(Place::global(base.wrapping_add(parts.get(lane)))))
            }
            Address::Buffer { descriptor, index, lane, base, offset } => {
                let descriptor = self.buffer_descriptor(descriptor)?;
                descriptor.check(target.family())?;
                let base = uniform(base)?;
                let indices = index.map(|index| self.lane_part(Source::Registers(index.span(1)), exec)).transpose()?;
                let parts = self.lane_part(lane, exec)?;
                for_lanes(exec, |lane| {
                    if target.has(Features::UNWRAPPED_RANGE_CHECK) && parts.low[lane].checked_add(offset).is_none() {
                        return beyond_range(descriptor, lane);
                    }
                    let index = indices.as_ref().map(|indices| indices.low[lane]);
                    Ok(Place::in_buffer(
                        descriptor,
                        base,
                        index,
                        parts.low[lane].wrapping_add(offset),
                        lane,
                        target.family(),
                    ))
                })
            }
            Address::Lds { lane, offset, second } => {
                let parts = self.lane_part(lane, exec)?;
                let limit = if target.has(Features::LDS_LIMIT_IN_M0) {
                    Some(uniform(Source::Registers(Span::M0))?)
                } else {
                    None
                };
                for_lanes(exec, |lane| {
                    let at = |offset| {
                        lds_address(parts.low[lane], offset, limit, target).map_err(|why| format!("lane {lane} {why}"))
                    };
                    Ok(Place::Lds { address: at(offset)?, second_half: second.map(at).transpose()? })
                })
            }
            Address::LdsByLane { offset } => {
                let start = offset.wrapping_add((uniform(Source::Registers(Span::M0))? as u16).into());
                for_lanes(exec, |lane| Ok(Place::lds(start.wrapping_add(4 * lane as u32))))
            }
        }
    }
}

/// The place of an access whose offsets add up to over 32 bits. No program means that for its scratch.
#[cold]
fn beyond_range(descriptor: BufferDescriptor, lane: usize) -> Result<Place, Fault> {
    if descriptor.adds_lane() {
        return Err(format!(
            "lane {lane} has a negative scratch address, which fails the range check despite the offset"
        ));
    }
    Ok(Place::Global { address: descriptor.base(), in_range: 0 })
}

/// `limit` is M0, where that bounds LDS.
#[inline]
fn lds_address(base: u32, offset: u32, limit: Option<u64>, target: Target) -> Result<u32, Fault> {
    let address = base.wrapping_add(offset);
    let Some(limit) = limit else { return Ok(address) };
    if target.has(Features::LDS_OFFSET_BUG) && address < base {
        return Err(format!("has a negative LDS address, which {} cannot add an offset to", target.processor.name));
    }
    if u64::from(address) >= limit {
        return Err(format!("accesses offset {} of LDS, but m0 limits it to {limit} bytes", address as i32));
    }
    Ok(address)
}

/// The entries for the inactive lanes mean nothing.
#[inline]
fn for_lanes(exec: u64, place: impl Fn(usize) -> Result<Place, Fault>) -> Result<[Place; LANES], Fault> {
    let mut places = [Place::lds(0); LANES];
    for lane in each_lane(exec) {
        places[lane] = place(lane)?;
    }
    Ok(places)
}
