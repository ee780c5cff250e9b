//! The state in which the hardware starts a wave.

use super::mode::Mode;
use super::registers::{Registers, Word};
use super::storage::{SCRATCH_BASE, Scratch};
use super::wave::Wave;
use crate::dispatch::Dispatch;
use crate::isa::register::{Reg, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, low_bits};
use crate::loader::descriptor::{Descriptor, UserValue};
use crate::memory::Memory;
use crate::{Error, Options};

/// The most scratch that the hardware can give a work-item.
const MAX_PRIVATE_SIZE: u64 = 128 << 10;

/// No wave's offset is zero, so that code which forgets to add it faults.
pub fn scratch_offset(wave: usize) -> u32 {
    (wave as u32 + 1) * (MAX_PRIVATE_SIZE as u32 * LANES as u32)
}

pub struct Setup<'a> {
    target: Target,
    descriptor: &'a Descriptor,
    entry: u64,
    private_size: u32,
    user_sgprs: Vec<u32>,
}

impl<'a> Setup<'a> {
    pub fn new(
        descriptor: &'a Descriptor,
        dispatch: &Dispatch,
        memory: &Memory,
        image: u64,
        options: &Options,
    ) -> Result<Self, Error> {
        let target = descriptor.target;
        let fixed = u64::from(descriptor.private_size).next_multiple_of(4);
        if fixed > MAX_PRIVATE_SIZE {
            return Err(Error::Invalid(format!(
                "a work-item can have {MAX_PRIVATE_SIZE} bytes of scratch, not {fixed}"
            )));
        }
        let dynamic = if descriptor.has_dynamic_stack { options.dynamic_stack.into() } else { 0 };
        let private_size = if descriptor.has_scratch { (fixed + dynamic).min(MAX_PRIVATE_SIZE) as u32 } else { 0 };
        let mut user_sgprs = Vec::new();
        for &value in &descriptor.user_values {
            let bits: u128 = match value {
                UserValue::ScratchDescriptor => super::addressing::scratch_descriptor(target),
                UserValue::DispatchPacket => dispatch.packet.into(),
                UserValue::Queue => dispatch.queue.into(),
                UserValue::Kernarg => dispatch.kernarg.into(),
                UserValue::DispatchId => 0,
                UserValue::FlatScratchBase => SCRATCH_BASE.into(),
                UserValue::PrivateSize => private_size.into(),
            };
            user_sgprs.extend((0..value.dwords()).map(|index| (bits >> (32 * index)) as u32));
        }
        let arguments = memory.rest(dispatch.kernarg).unwrap_or_default().as_chunks().0;
        let preloaded = arguments.get(descriptor.preloaded.clone());
        let preloaded =
            preloaded.ok_or_else(|| Error::Invalid("the kernel preloads more arguments than it has".into()))?;
        user_sgprs.extend(preloaded.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        Ok(Self { target, descriptor, entry: image.wrapping_add(descriptor.entry), private_size, user_sgprs })
    }

    /// Wave `index` of the work-group with this id and size.
    pub fn wave(&self, id: [u32; 3], size: [u32; 3], index: usize) -> Wave {
        let (descriptor, width) = (self.descriptor, self.target.lanes);
        let mut registers = Registers::new(descriptor.vgprs, descriptor.agprs, self.target);
        let items = size.iter().product::<u32>() as usize;
        let scratch_offset = scratch_offset(index);
        let scratch = Scratch::new(SCRATCH_BASE + u64::from(scratch_offset), self.private_size, width);

        let mut system: Vec<_> =
            (0..3).filter(|&axis| descriptor.has_workgroup_id[axis]).map(|axis| id[axis]).collect();
        if descriptor.has_workgroup_info {
            system.push(u32::from(index == 0) << 31 | items.div_ceil(width) as u32);
        }
        if self.target.is(Chips::ARCHITECTED_SCRATCH) {
            registers.set_scalar(Reg::FLAT_SCRATCH.span(2), Word::known(scratch.base));
        } else if descriptor.has_scratch {
            system.push(scratch_offset);
        }
        for (number, &value) in (0..).zip(&self.user_sgprs).chain((descriptor.user_sgprs as u32..).zip(&system)) {
            registers.set_dword(Reg::scalar(number), Word::known(value));
        }

        let lanes = (items - index * width).min(width);
        registers.set_scalar(Span::EXEC, Word::known(low_bits(lanes as u32)));
        for lane in 0..lanes {
            let item = (index * width + lane) as u32;
            let ids = [item % size[0], item / size[0] % size[1], item / size[0] / size[1]];
            let ids = (0..).zip(&ids[..descriptor.workitem_ids]);
            let mut set = |number, value| registers.row_mut(Reg::vector(number)).set_lane(lane, Word::known(value));
            if self.target.is(Chips::FROM_90A | Chips::RDNA3) {
                set(0, ids.map(|(axis, id)| id << (10 * axis)).sum());
            } else {
                ids.for_each(|(axis, &id)| set(axis, id));
            }
        }
        Wave::new(index, self.entry, registers, Mode(descriptor.mode), scratch, self.target)
    }
}
