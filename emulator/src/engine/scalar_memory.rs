//! Executes scalar loads, and what else completes like them.

use super::access::extend_sign;
use super::addressing::AN_ADDRESS;
use super::checks::scalar_cache::PendingLoad;
use super::checks::waits::Queues;
use super::device::Device;
use super::storage::read_global_part;
use super::wave::Wave;
use super::word::Word;
use crate::bits::has_bit;
use crate::error::Fault;
use crate::isa::control::{ScalarLoad, ScalarMemory};
use crate::isa::operand::Source;

impl Wave {
    /// `length` is the instruction's.
    pub(super) fn scalar_memory(
        &mut self,
        access: ScalarMemory,
        length: u8,
        device: &mut Device,
    ) -> Result<Queues, Fault> {
        match access {
            ScalarMemory::Clock { result } => self.registers.set_scalar(result, Word::known(self.clock.cycles())),
            ScalarMemory::Answer { result, value } => self.registers.set_scalar(result, Word::known(value)),
            ScalarMemory::BarrierState { result } => {
                self.registers.set_scalar(result, Word::known(device.barrier.state().into()))
            }
            ScalarMemory::Load(load) => self.scalar_load(load, self.pc - u64::from(length), device)?,
        }
        Ok(Queues::of_scalar_memory(device.target))
    }

    fn scalar_load(&mut self, load: ScalarLoad, pc: u64, device: &mut Device) -> Result<(), Fault> {
        let (address, bytes) = self.scalar_extent(load)?;
        for (at, reg) in (0..).step_by(4).zip(load.result.regs()) {
            let part = at..bytes.min(at + 4);
            let data =
                if at < bytes { read_global_part(&device.memory, address, bytes, part)? } else { Word::known(0) };
            let dword = data.rearrange(|bits| bits as u32);
            self.registers.set_dword(reg, if load.signed { extend_sign(dword, load.bytes) } else { dword });
        }
        let Some(from) = device.memory.locate(address).filter(|_| bytes > 0) else { return Ok(()) };
        let stale = if load.is_coherent { 0 } else { device.scalar_cache.stale_bytes(from, bytes) };
        let result = load.result;
        device.scalar_cache.start_load(PendingLoad { wave: self.index, pc, result, from, bytes, stale })
    }

    /// A load's address, and how many of its bytes are in range. Each part of the address is rounded down to a dword,
    /// or to the size of a smaller load.
    fn scalar_extent(&self, load: ScalarLoad) -> Result<(u64, usize), Fault> {
        let unit = load.bytes.min(4) as u64;
        let offset = (self.registers.deciding(load.offset, AN_ADDRESS)? as i64 + load.immediate) & -(unit as i64);
        let bytes = if load.result.is_empty() { 0 } else { load.bytes as u64 };
        let (base, in_range) = if load.is_buffer {
            if offset < 0 && load.immediate < 0 {
                return Err("a scalar buffer load cannot have a negative offset".into());
            }
            let descriptor = self.buffer_descriptor(load.base)?;
            let room = descriptor.size().saturating_sub(offset as u64).next_multiple_of(unit);
            (descriptor.base(), bytes.min(room))
        } else {
            (self.registers.deciding(Source::Registers(load.base), AN_ADDRESS)?, bytes)
        };
        Ok(((base / unit * unit).wrapping_add_signed(offset), in_range as usize))
    }

    /// Marks the bytes that the wave's scalar loads may have got wrong.
    pub(super) fn finish_scalar_loads(&mut self, device: &mut Device) {
        /// Not all of a byte's bits, so that it does not pass for padding.
        const DOUBT: u8 = 0x7f;
        for load in device.scalar_cache.finish_loads(self.index).filter(|load| load.stale != 0) {
            for (index, reg) in load.result.regs().enumerate() {
                let doubts = [0, 1, 2, 3].map(|byte| if has_bit(load.stale, 4 * index + byte) { DOUBT } else { 0 });
                let word = self.registers.dword(reg);
                self.registers.set_dword(reg, Word { doubt: word.doubt | u32::from_le_bytes(doubts), ..word });
            }
            self.stale_load = Some(load.pc);
        }
    }
}
