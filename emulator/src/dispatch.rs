//! What the ROCm runtime does before a kernel starts: buffers, kernel arguments and the dispatch packet.

use crate::error::Error;
use crate::host::Service;
use crate::launch::{Argument, Launch};
use crate::memory::{Access, Memory, PRIVATE_APERTURE, SHARED_APERTURE};
use crate::processor::Processor;

const MAX_KERNARG: u32 = 1 << 20;
const KERNARG_ALIGNMENT: usize = 64;
/// The least alignment of the LDS that a `local` argument points to.
const LOCAL_ALIGNMENT: u32 = 16;

/// What a kernel expects of its launch.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    /// The hidden arguments that have a value, each with its offset. The others are zero.
    pub hidden: Vec<(Hidden, u32)>,
    /// Those that the host fills in, each with its offset.
    pub services: Vec<(Service, u32)>,
    /// Bytes of explicit and hidden arguments.
    pub kernarg_size: u32,
    /// Bytes of the kernel's own LDS variables.
    pub lds_size: u32,
    /// Bytes of private memory for each work-item.
    pub private_size: u32,
}

/// The place of one explicit argument in the kernarg segment.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub offset: u32,
    pub size: u32,
    /// The alignment of what an LDS pointer points to, where it is known.
    pub pointee_align: Option<u32>,
}

/// An argument that the runtime adds. The number is an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    BlockCount(usize),
    GroupSize(usize),
    Remainder(usize),
    GlobalOffset(usize),
    GridDimensions,
    DynamicLdsSize,
    PrivateBase,
    SharedBase,
    Queue,
}

impl Signature {
    /// Appends all the hidden arguments of a code object version, and returns the offset of the first.
    /// `AMDGPUUsage` gives their places.
    pub fn append_hidden(&mut self, code_object_version: u32) -> u32 {
        let start = self.kernarg_size.next_multiple_of(8);
        let mut add = |hidden, offset: usize| self.hidden.push((hidden, start + offset as u32));
        if code_object_version < 5 {
            for axis in 0..3 {
                add(Hidden::GlobalOffset(axis), 8 * axis);
            }
            self.kernarg_size = start + 56;
            return start;
        }
        for axis in 0..3 {
            add(Hidden::BlockCount(axis), 4 * axis);
            add(Hidden::GroupSize(axis), 12 + 2 * axis);
            add(Hidden::Remainder(axis), 18 + 2 * axis);
            add(Hidden::GlobalOffset(axis), 40 + 8 * axis);
        }
        add(Hidden::GridDimensions, 64);
        add(Hidden::DynamicLdsSize, 120);
        add(Hidden::PrivateBase, 192);
        add(Hidden::SharedBase, 196);
        add(Hidden::Queue, 200);
        self.kernarg_size = start + 256;
        start
    }
}

/// A launch laid out in memory.
pub struct Dispatch {
    /// The address of the kernarg segment.
    pub kernarg: u64,
    /// The address of the HSA dispatch packet.
    pub packet: u64,
    /// The address of the HSA queue.
    pub queue: u64,
    /// Bytes of LDS for each work-group: the kernel's own, the dynamic part, then the `local` arguments.
    pub lds_size: u32,
    /// One for each argument that is a buffer.
    buffers: Vec<Option<Extent>>,
}

/// Where a buffer is, without its slack.
#[derive(Clone, Copy)]
pub struct Extent {
    pub address: u64,
    pub size: usize,
}

impl Dispatch {
    /// Call it first on fresh memory, so that a buffer has the same address whichever program runs the launch.
    pub fn new(
        launch: &Launch,
        signature: &Signature,
        processor: &Processor,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        check(launch, signature).map_err(Error::Invalid)?;
        // Compilers widen loads of the last arguments, relying on the segment's alignment.
        let mut kernarg = vec![0; (signature.kernarg_size as usize + 4).next_multiple_of(KERNARG_ALIGNMENT)];
        let mut lds_end = u64::from(signature.lds_size) + u64::from(launch.lds);
        let mut buffers = vec![None; launch.args.len()];
        for (index, (argument, parameter)) in launch.args.iter().zip(&signature.parameters).enumerate() {
            let bytes = match argument {
                Argument::Buffer(bytes) | Argument::Typed(_, bytes) => {
                    let contents = [bytes.as_slice(), &vec![0; launch.slack.into()]].concat();
                    let address = memory.allocate(format!("argument {index}"), contents, Access::ReadWrite)?;
                    buffers[index] = Some(Extent { address, size: bytes.len() });
                    &address.to_le_bytes()[..]
                }
                Argument::Value(bytes) => bytes,
                Argument::Local(size) => {
                    let alignment = parameter.pointee_align.unwrap_or(1).max(LOCAL_ALIGNMENT);
                    let start = lds_end.next_multiple_of(alignment.into());
                    lds_end = start + u64::from(*size);
                    &(start as u32).to_le_bytes()
                }
            };
            // A vector of three elements takes the room of four, and may be given either way.
            let given = bytes.len();
            let size = parameter.size as usize;
            if given != size && 4 * given != 3 * size {
                return Err(Error::Invalid(format!("argument {index} has {given} bytes, but the kernel takes {size}")));
            }
            put(&mut kernarg, parameter.offset, bytes)?;
        }
        check_lds_size(lds_end, processor)?;
        let lds_size = lds_end as u32;

        let queue = memory.allocate("the queue", queue()?, Access::ReadOnly)?;
        for &(hidden, offset) in &signature.hidden {
            put(&mut kernarg, offset, &hidden_value(hidden, launch, lds_size - signature.lds_size, queue))?;
        }
        let kernarg = memory.allocate("the kernel arguments", kernarg, Access::ReadOnly)?;
        let packet = packet(launch, signature.private_size, lds_size, kernarg)?;
        let packet = memory.allocate("the dispatch packet", packet, Access::ReadOnly)?;
        Ok(Self { kernarg, packet, queue, lds_size, buffers })
    }

    /// Fills in a hidden argument that is an address.
    pub fn set_hidden(&self, offset: u32, address: u64, memory: &mut Memory) -> Result<(), Error> {
        put(memory.contents_mut(self.kernarg), offset, &address.to_le_bytes())
    }

    /// `None` unless the argument is a buffer.
    pub fn buffer(&self, index: usize) -> Option<Extent> {
        *self.buffers.get(index)?
    }

    /// Each buffer's final bytes, for [`Outcome::args`](crate::Outcome::args).
    pub fn results(&self, memory: &mut Memory) -> Vec<Option<Vec<u8>>> {
        let mut take = |Extent { address, size }| {
            let mut bytes = std::mem::take(memory.contents_mut(address));
            bytes.truncate(size);
            bytes
        };
        self.buffers.iter().map(|buffer| buffer.map(&mut take)).collect()
    }
}

pub fn check_lds_size(size: u64, processor: &Processor) -> Result<(), Error> {
    let most = processor.max_lds;
    if size > most.into() {
        return Err(Error::Invalid(format!("the launch needs {size} bytes of LDS, and there are {most}")));
    }
    Ok(())
}

fn hidden_value(hidden: Hidden, launch: &Launch, dynamic_lds: u32, queue: u64) -> Vec<u8> {
    match hidden {
        Hidden::BlockCount(axis) => (launch.grid[axis] / launch.workgroup[axis]).to_le_bytes().into(),
        Hidden::GroupSize(axis) => (launch.workgroup[axis] as u16).to_le_bytes().into(),
        Hidden::Remainder(axis) => ((launch.grid[axis] % launch.workgroup[axis]) as u16).to_le_bytes().into(),
        Hidden::GlobalOffset(axis) => launch.offset[axis].to_le_bytes().into(),
        Hidden::GridDimensions => launch.dimensions.to_le_bytes().into(),
        Hidden::DynamicLdsSize => dynamic_lds.to_le_bytes().into(),
        Hidden::PrivateBase => high_dword(PRIVATE_APERTURE).into(),
        Hidden::SharedBase => high_dword(SHARED_APERTURE).into(),
        Hidden::Queue => queue.to_le_bytes().into(),
    }
}

fn high_dword(address: u64) -> [u8; 4] {
    ((address >> 32) as u32).to_le_bytes()
}

fn check(launch: &Launch, signature: &Signature) -> Result<(), String> {
    launch.check_shape()?;
    let given = launch.args.len();
    let wanted = signature.parameters.len();
    if given != wanted {
        return Err(format!("{} takes {wanted} arguments, but the launch gives {given}", launch.kernel));
    }
    if signature.kernarg_size > MAX_KERNARG {
        return Err(format!("{} has more than {MAX_KERNARG} bytes of arguments", launch.kernel));
    }
    Ok(())
}

fn put(segment: &mut [u8], offset: u32, bytes: &[u8]) -> Result<(), Error> {
    let place = segment.get_mut(offset as usize..offset as usize + bytes.len());
    place.ok_or_else(|| Error::Invalid("an argument lies outside the kernarg segment".into()))?.copy_from_slice(bytes);
    Ok(())
}

/// An `hsa_kernel_dispatch_packet_t`.
fn packet(launch: &Launch, private_size: u32, lds_size: u32, kernarg: u64) -> Result<Vec<u8>, Error> {
    const KERNEL_DISPATCH: u16 = 2;
    // The offset of each field.
    const HEADER: u32 = 0;
    const DIMENSIONS: u32 = 2;
    const WORKGROUP_SIZE: u32 = 4;
    const GRID_SIZE: u32 = 12;
    const PRIVATE_SIZE: u32 = 24;
    const LDS_SIZE: u32 = 28;
    const KERNARG: u32 = 40;
    let mut packet = vec![0; 64];
    put(&mut packet, HEADER, &KERNEL_DISPATCH.to_le_bytes())?;
    put(&mut packet, DIMENSIONS, &launch.dimensions.to_le_bytes())?;
    put(&mut packet, WORKGROUP_SIZE, launch.workgroup.map(|size| (size as u16).to_le_bytes()).as_flattened())?;
    put(&mut packet, GRID_SIZE, launch.grid.map(u32::to_le_bytes).as_flattened())?;
    put(&mut packet, PRIVATE_SIZE, &private_size.to_le_bytes())?;
    put(&mut packet, LDS_SIZE, &lds_size.to_le_bytes())?;
    put(&mut packet, KERNARG, &kernarg.to_le_bytes())?;
    Ok(packet)
}

/// An `amd_queue_t`, of which kernels read only the apertures.
fn queue() -> Result<Vec<u8>, Error> {
    // The offset of each field.
    const SHARED_BASE: u32 = 0x40;
    const PRIVATE_BASE: u32 = 0x44;
    let mut queue = vec![0; 256];
    put(&mut queue, SHARED_BASE, &high_dword(SHARED_APERTURE))?;
    put(&mut queue, PRIVATE_BASE, &high_dword(PRIVATE_APERTURE))?;
    Ok(queue)
}
