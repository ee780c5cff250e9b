//! Accesses through a buffer descriptor, without swizzling.

use gcnc_frontend::ir::{Access, Buffer, BufferFormat, BufferOp, Op};
use gcnc_frontend::ssa::Value;

use super::cell::Byte;
use super::effects::Step;
use super::pure::unsupported;
use super::wave::Wave;
use super::{Device, Fault};
use crate::graphics::format::{Format, View};

struct Descriptor {
    bits: u128,
    base: u64,
    stride: u64,
    records: u64,
}

impl<'a> Wave<'a> {
    fn descriptor(&self, value: Value, lane: usize) -> Result<Descriptor, Fault> {
        let bits = self.frame.get(value, lane).iter().rfold(0, |high, cell| high << 32 | cell.bits);
        if bits >> 63 & 1 == 1 {
            return Err("the interpreter does not support swizzled buffers".into());
        }
        let field = |first: u32, count: u32| (bits >> first) as u64 & ((1 << count) - 1);
        Ok(Descriptor { bits, base: field(0, 48), stride: field(48, 14), records: field(64, 32) })
    }

    pub fn buffer(&self, buffer: Buffer, step: &mut Step, device: &mut Device<'a>) -> Result<(), Fault> {
        let (data, rest) = step.args.split_at(buffer.data_args());
        let Descriptor { bits, base, stride, records } = self.descriptor(rest[0], step.lane)?;
        let number = |index: usize| self.deciding(rest[index], step.lane, "an address", device).map(|n| n as u64);
        let (index, first) = if buffer.indexed { (number(1)?, 2) } else { (0, 1) };
        let (offset, scalar_offset) = (number(first)?, number(first + 1)?);
        let room = match buffer.indexed && stride != 0 {
            true if index < records => u64::MAX,
            true => 0,
            false => records.saturating_sub(offset + scalar_offset),
        };
        let address = base + index * stride + offset + scalar_offset;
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
                        View::plain(Format::from_code(number(first + 2)? as u32, device.image.generation)?)
                    }
                    _ => View::of_buffer(bits, device.image.generation)?,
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
            _ => Err(unsupported(step.op)),
        }
    }

    pub fn scalar_buffer_load(&self, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        let Descriptor { base, stride, records, .. } = self.descriptor(step.args[0], step.lane)?;
        let offset = self.deciding(step.args[1], step.lane, "an address", device)? as u64;
        let inside = bytes_inside(step.layout.size, (records * stride.max(1)).saturating_sub(offset));
        self.load_inside(base + offset, inside, step, device)
    }

    /// What lies past the buffer's end reads as zero.
    fn load_inside(&self, address: u64, inside: usize, step: &mut Step, device: &mut Device) -> Result<(), Fault> {
        step.bytes.clear();
        if inside > 0 {
            device.storage.read(self.first_item + step.lane, address, inside, &mut step.bytes)?;
        }
        step.bytes.resize(step.layout.size, Byte { bits: 0, exact: true });
        step.layout.decode(&step.bytes, &mut step.out);
        Ok(())
    }
}

/// The range is checked dword by dword.
fn bytes_inside(size: usize, room: u64) -> usize {
    if room >= size as u64 { size } else { room as usize / 4 * 4 }
}
