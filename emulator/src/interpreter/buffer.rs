//! Accesses through a buffer descriptor, without swizzling.

use gcnc_frontend::ir::{Access, Buffer, BufferFormat, BufferOp, Op};
use gcnc_frontend::ssa::Value;

use super::device::Device;
use super::effects::{Step, lds_load_size};
use super::layout::Byte;
use super::wave::Wave;
use crate::buffer_descriptor::{BufferDescriptor, counts_bytes};
use crate::error::Fault;
use crate::graphics::format::{Format, View};

impl<'a> Wave<'a> {
    fn descriptor(&self, value: Value, lane: usize, device: &Device) -> Result<BufferDescriptor, Fault> {
        let descriptor =
            BufferDescriptor(self.frame.get(value, lane).iter().rfold(0, |high, cell| high << 32 | cell.bits));
        if descriptor.is_swizzled(device.loaded.processor.family) {
            return Err("the interpreter does not support swizzled buffers".into());
        }
        Ok(descriptor)
    }

    pub fn buffer(&self, buffer: Buffer, step: &mut Step, device: &mut Device<'a>) -> Result<(), Fault> {
        // After the data come the descriptor, any place and size in LDS, any index, the two offsets, and any format or
        // third offset.
        let (data, rest) = step.args.split_at(buffer.data_args());
        let descriptor = self.descriptor(rest[0], step.lane, device)?;
        let number = |arg: Value| self.deciding(arg, step.lane, "an address", device).map(|bits| bits as u64);
        let loads_to_lds = matches!(buffer.op, BufferOp::LoadToLds { .. });
        let (in_lds, rest) = rest[1..].split_at(if loads_to_lds { 2 } else { 0 });
        let (index, rest) = if buffer.indexed { (number(rest[0])?, &rest[1..]) } else { (0, rest) };
        let offset_in_both = if loads_to_lds { number(rest[2])? } else { 0 };
        let offset = number(rest[0])? + number(rest[1])? + offset_in_both;
        let stride = descriptor.stride(device.loaded.processor.family);
        let room = if !buffer.indexed || stride == 0 {
            descriptor.records().saturating_sub(offset)
        } else if counts_bytes(device.loaded.processor.family) {
            descriptor.records().saturating_sub(index * stride + offset)
        } else if index < descriptor.records() {
            u64::MAX
        } else {
            0
        };
        let address = descriptor.base() + index * stride + offset;
        let inside = bytes_inside(step.layout.size, room);
        match buffer.op {
            BufferOp::Load(BufferFormat::None) => self.load_inside(address, inside, step, device),
            BufferOp::Store(BufferFormat::None) if inside == 0 => Ok(()),
            BufferOp::Store(BufferFormat::None) => {
                step.layout.encode(self.frame.get(data[0], step.lane), &mut step.bytes);
                device.storage.write(self.first_item + step.lane, address, &step.bytes[..inside])
            }
            BufferOp::Load(format) | BufferOp::Store(format) => {
                let view = match format {
                    BufferFormat::Immediate => {
                        View::plain(Format::from_code(number(rest[2])? as u32, device.loaded.processor.family)?)
                    }
                    _ => View::of_buffer(descriptor.0, device.loaded.processor.family)?,
                };
                self.formatted((room >= view.format.size() as u64).then_some(address), view, step, device)
            }
            BufferOp::Atomic(_) | BufferOp::CmpSwap if inside < step.layout.size => {
                self.load_inside(address, 0, step, device)
            }
            BufferOp::Atomic(op) => self.access(Op::AtomicRmw(op, Access::default()), address, data, step, device),
            BufferOp::CmpSwap => {
                self.access(Op::CmpXchg(Access::default()), address, &[data[1], data[0]], step, device)
            }
            BufferOp::LoadToLds { .. } => {
                let size = lds_load_size(number(in_lds[1])?)?;
                self.read_inside(address, bytes_inside(size, room), size, step, device)?;
                self.store_loaded(in_lds[0], offset_in_both as i64, step, device)
            }
        }
    }

    pub fn scalar_buffer_load(&self, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        let descriptor = self.descriptor(step.args[0], step.lane, device)?;
        let offset = self.deciding(step.args[1], step.lane, "an address", device)? as u64;
        let inside = bytes_inside(step.layout.size, descriptor.size().saturating_sub(offset));
        self.load_inside(descriptor.base() + offset, inside, step, device)
    }

    /// Loads a value of which only `inside` bytes are in the buffer. The rest read as zero.
    fn load_inside(&self, address: u64, inside: usize, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        self.read_inside(address, inside, step.layout.size, step, device)?;
        step.layout.decode(&step.bytes, &mut step.out);
        Ok(())
    }

    /// The same for `size` bytes, which it leaves in `step`.
    fn read_inside(
        &self,
        address: u64,
        inside: usize,
        size: usize,
        step: &mut Step,
        device: &mut Device,
    ) -> Result<(), Fault> {
        step.bytes.clear();
        if inside > 0 {
            device.storage.read(self.first_item + step.lane, address, inside, &mut step.bytes)?;
        }
        step.bytes.resize(size, Byte::ZERO);
        Ok(())
    }
}

/// How many of an access's `size` bytes fit in `room`. The range is checked dword by dword.
fn bytes_inside(size: usize, room: u64) -> usize {
    if room >= size as u64 { size } else { room as usize / 4 * 4 }
}
