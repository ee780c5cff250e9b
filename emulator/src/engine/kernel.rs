//! Runs a kernel's launch, and starts each wave the way that the hardware does.

use std::ops::Range;

use super::code::Code;
use super::cores::run_launch;
use super::device::Device;
use super::scratch::{HIDDEN_BASE, MAX_PRIVATE_SIZE, wave_offset};
use super::step::{Cost, run_workgroup};
use super::wave::Wave;
use super::word::Word;
use crate::bits::{low_bits, to_dwords};
use crate::buffer_descriptor::BufferDescriptor;
use crate::dispatch::Dispatch;
use crate::error::{Error, Fault};
use crate::host::Host;
use crate::isa::register::{Reg, Span};
use crate::launch::{Launch, Workgroup};
use crate::loader::descriptor::{Descriptor, UserValue};
use crate::loader::object::{CodeObject, Kernel};
use crate::memory::{Memory, SCRATCH_BASE};
use crate::outcome::Outcome;
use crate::processor::Features;
use crate::program::Options;

/// The bits that each packed work-item id takes.
const ID_BITS: u32 = 10;
/// Marks the first wave in the SGPR that describes the work-group.
const IS_FIRST_WAVE: u32 = 1 << 31;

/// A kernel whose code object is in memory, at `image`.
#[derive(Clone, Copy)]
pub struct Loaded<'a> {
    pub object: &'a CodeObject,
    pub kernel: &'a Kernel,
    pub image: u64,
}

/// Runs a launch on fresh memory.
pub fn run(object: &CodeObject, kernel: &Kernel, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
    let mut memory = Memory::default();
    let mut host = Host::default();
    let dispatch = lay_out(kernel, launch, &mut memory)?;
    let image = object.load(&mut memory, None, &[])?.image;
    let outcome = run_loaded(Loaded { object, kernel, image }, launch, &dispatch, options, &mut memory, &mut host)?;
    Ok(Outcome { printed: host.printed, ..outcome })
}

pub fn lay_out(kernel: &Kernel, launch: &Launch, memory: &mut Memory) -> Result<Dispatch, Error> {
    let dispatch = Dispatch::new(launch, &kernel.signature, kernel.descriptor.resources.target.processor, memory)?;
    let items: u32 = launch.workgroup.iter().product();
    if let Some(most) = kernel.max_workgroup.filter(|&most| items > most) {
        let name = &kernel.name;
        return Err(Error::Invalid(format!("a work-group of {name} has at most {most} work-items, not {items}")));
    }
    Ok(dispatch)
}

pub fn run_loaded(
    loaded: Loaded,
    launch: &Launch,
    dispatch: &Dispatch,
    options: &Options,
    memory: &mut Memory,
    host: &mut Host,
) -> Result<Outcome, Error> {
    let Loaded { object, kernel, image } = loaded;
    let descriptor = &kernel.descriptor;
    host.start_launch(&kernel.signature, dispatch, memory)?;
    let private_size = private_size(descriptor, options)?;
    let user_sgprs = user_sgprs(descriptor, dispatch, private_size, memory)?;
    let start = Start { launch, object, descriptor, image, lds_size: dispatch.lds_size, private_size, user_sgprs };

    let mut device = start.device(std::mem::take(memory), std::mem::take(host), options);
    let cost = run_launch(&start, &mut device);
    *memory = device.memory;
    *host = device.host;

    // A launch that faults still prints, and may leave a record half written.
    let printing = host.finish_launch(&object.printf_formats, memory);
    let cost = cost.map_err(|fault| Error::Fault(host.explain(fault)))?;
    printing.map_err(|fault| Error::Fault(format!("{}: {fault}", kernel.name)))?;
    Ok(Outcome {
        args: dispatch.results(memory),
        instructions: Some(cost.instructions),
        cycles: Some(cost.cycles),
        ..Outcome::default()
    })
}

/// The bytes of scratch that each work-item gets.
fn private_size(descriptor: &Descriptor, options: &Options) -> Result<u32, Error> {
    let fixed = u64::from(descriptor.resources.private_size).next_multiple_of(4);
    if fixed > MAX_PRIVATE_SIZE.into() {
        return Err(Error::Invalid(format!("a work-item can have {MAX_PRIVATE_SIZE} bytes of scratch, not {fixed}")));
    }
    if !descriptor.resources.has_scratch {
        return Ok(0);
    }
    let dynamic = if descriptor.has_dynamic_stack { options.dynamic_stack } else { 0 };
    Ok((fixed as u32).saturating_add(dynamic).min(MAX_PRIVATE_SIZE))
}

/// The first SGPRs, which are the same for all waves.
fn user_sgprs(
    descriptor: &Descriptor,
    dispatch: &Dispatch,
    private_size: u32,
    memory: &Memory,
) -> Result<Vec<u32>, Error> {
    let mut sgprs = Vec::new();
    for &value in &descriptor.user_values {
        let bits: u128 = match value {
            UserValue::ScratchDescriptor => BufferDescriptor::scratch(descriptor.resources.target).0,
            UserValue::DispatchPacket => dispatch.packet.into(),
            UserValue::Queue => dispatch.queue.into(),
            UserValue::Kernarg => dispatch.kernarg.into(),
            UserValue::DispatchId => 0,
            UserValue::FlatScratchBase if descriptor.resources.target.has(Features::OFFSET_FLAT_SCRATCH) => {
                u128::from(private_size) << 32 | u128::from(SCRATCH_BASE - HIDDEN_BASE)
            }
            UserValue::FlatScratchBase => SCRATCH_BASE.into(),
            UserValue::PrivateSize => private_size.into(),
        };
        sgprs.extend(&to_dwords(bits)[..value.dwords()]);
    }
    let (arguments, _) = memory.rest(dispatch.kernarg).unwrap_or_default().as_chunks();
    let Some(preloaded) = arguments.get(descriptor.preloaded.clone()) else {
        return Err(Error::Invalid("the kernel preloads more arguments than it has".into()));
    };
    sgprs.extend(preloaded.iter().copied().map(u32::from_le_bytes));
    Ok(sgprs)
}

/// What all the waves of a launch start from.
pub(super) struct Start<'a> {
    pub launch: &'a Launch,
    object: &'a CodeObject,
    descriptor: &'a Descriptor,
    /// The code object's address.
    image: u64,
    lds_size: u32,
    private_size: u32,
    user_sgprs: Vec<u32>,
}

impl<'a> Start<'a> {
    pub fn device(&self, memory: Memory, host: Host, options: &'a Options) -> Device<'a> {
        let code = Code::new(self.object, self.image, &self.descriptor.resources, &memory);
        Device { host, ..Device::new(code, memory, self.launch, options) }
    }

    /// Runs the work-groups that have these numbers, one after another.
    pub fn run(&self, groups: Range<u128>, device: &mut Device) -> Result<Cost, Fault> {
        let mut total = Cost::default();
        for group in groups.map(|number| self.launch.nth_workgroup(number)) {
            let count = group.items().div_ceil(device.target.lanes);
            let mut waves: Vec<_> = (0..count).map(|index| self.wave(group, index)).collect();
            total += run_workgroup(&mut waves, self.lds_size, device)?;
        }
        Ok(total)
    }

    fn wave(&self, group: Workgroup, index: usize) -> Wave {
        let mut wave = Wave::new(index, &self.descriptor.resources, self.image, self.private_size);
        wave.registers.set_sgprs(0, &self.user_sgprs);
        wave.registers.set_sgprs(self.descriptor.user_sgprs, &self.system_sgprs(group, index));

        let target = self.descriptor.resources.target;
        if target.has(Features::IDS_IN_TRAP_REGISTERS) {
            let [x, y, z] = group.id;
            let [_, has_y, has_z] = self.descriptor.has_workgroup_id;
            wave.set_trap_ids(x, (has_y || has_z).then_some([y, if has_z { z } else { 0 }]));
        }
        let first_item = index * target.lanes;
        let lanes = (group.items() - first_item).min(target.lanes);
        wave.registers.set_scalar(Span::EXEC, Word::known(low_bits(lanes as u32)));
        for lane in 0..lanes {
            let ids = (0..).zip(group.item_id(first_item + lane)).take(self.descriptor.workitem_ids);
            let mut set =
                |number, value| wave.registers.row_mut(Reg::vector(number)).set_lane(lane, Word::known(value));
            if target.has(Features::PACKED_WORKITEM_IDS) {
                set(0, ids.map(|(axis, id)| id << (ID_BITS * axis)).sum());
            } else {
                for (axis, id) in ids {
                    set(axis, id);
                }
            }
        }
        wave
    }

    /// The SGPRs that follow the user's.
    fn system_sgprs(&self, group: Workgroup, wave: usize) -> Vec<u32> {
        let Descriptor { resources, has_workgroup_id, has_workgroup_info, .. } = self.descriptor;
        let mut sgprs = Vec::new();
        if !resources.target.has(Features::IDS_IN_TRAP_REGISTERS) {
            sgprs.extend((0..3).filter(|&axis| has_workgroup_id[axis]).map(|axis| group.id[axis]));
        }
        if *has_workgroup_info {
            let waves = group.items().div_ceil(resources.target.lanes) as u32;
            sgprs.push(if wave == 0 { IS_FIRST_WAVE | waves } else { waves });
        }
        if resources.needs_scratch_offset() {
            sgprs.push(wave_offset(wave));
        }
        sgprs
    }
}
