//! Executes the scalar unit's instructions: arithmetic, control flow and loads.

use super::checks::scalar_cache::PendingLoad;
use super::checks::waits::Queues;
use super::registers::{Run, Word};
use super::storage::read_global_part;
use super::wave::{State, Wave};
use super::{Device, Fault};
use crate::isa::instruction::{Control, Destination, Field, HardwareRegister, Scalar, ScalarMemory, Source};
use crate::isa::low_bits;
use crate::isa::ops::scalar::Form;
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};

impl Wave {
    #[inline]
    pub(super) fn scalar(&mut self, &Scalar { op, sources, result }: &Scalar) -> Queues {
        let registers = &mut self.registers;
        let (a, b, scc) = (registers.uniform(sources[0]), registers.uniform(sources[1]), registers.scc);
        let evaluate = |run| (op.evaluate)([a.get(run), b.get(run)], scc.get(run));
        let real = evaluate(Run::Real);
        let known = a.is_known() && b.is_known();
        let twin = if known && (scc.is_known() || !op.shape.reads_flag) { real } else { evaluate(Run::Twin) };
        let word = Word { value: real.0, doubt: real.0 ^ twin.0 };
        if op.shape.writes_flag {
            // Two kinds of junk may well compare alike.
            let compares_junk = op.shape.result.is_none() && [a, b].iter().any(|word| word.doubt as u32 == u32::MAX);
            registers.scc = Word { value: real.1, doubt: real.1 != twin.1 || compares_junk };
        }
        registers.set_scalar(result, if op.form == Form::SaveExec { b } else { word });
        if matches!(op.form, Form::SaveExec | Form::WriteExec) {
            registers.set_scalar(sources[1].span(), word);
        }
        Queues::empty()
    }

    pub(super) fn control(&mut self, control: Control, device: &mut Device) -> Result<Queues, Fault> {
        match control {
            Control::Nop(wait_states) => self.clock.idle(wait_states - 1),
            Control::Hint | Control::Message => {}
            Control::Cache if device.target.is(Chips::RDNA) => {}
            Control::Cache => return Ok(Queues::VM),
            Control::InvalidateScalarCache => device.scalar_cache.invalidate(),
            Control::End => self.state = self.check_last_export(device).map(|()| State::Ended)?,
            Control::Trap => return Err("the kernel traps".into()),
            Control::Barrier => self.state = State::AtBarrier,
            Control::Wait(counts) => {
                self.waits.wait(counts);
                counts.exp.into_iter().for_each(|count| self.export_counter.wait(count));
                self.clock.wait(counts);
                if counts.lgkm == Some(0) {
                    self.finish_scalar_loads(device);
                }
            }
            Control::Branch { on, if_zero, distance } => {
                if (self.registers.deciding(on, "a branch")? == 0) == if_zero {
                    self.jump(self.pc.wrapping_add_signed(distance), device)?;
                }
            }
            Control::Jump { link, to } => self.jump_and_link(link, to, device)?,
            Control::GetField { field, result } => {
                let value = u64::from(self.hardware_register(field.register)) >> field.offset & low_bits(field.width);
                self.registers.set_scalar(result, Word::known(value));
            }
            Control::SetField { field, value } => self.set_field(field, value)?,
            Control::SetIndexing { index, operands } => {
                if let Some(index) = index {
                    self.set_part_of_m0(0xff, self.registers.uniform(index).rearrange(|bits| bits as u32));
                }
                if let Some(operands) = operands {
                    self.set_part_of_m0(0xf000, Word::known(operands << 12));
                }
                if index.is_some() && operands.is_some() {
                    self.mode.set_indexing(true);
                }
            }
            Control::IndexingOff => self.mode.set_indexing(false),
            Control::MoveRelative { source, result, .. } => {
                self.registers.set_scalar(result, self.registers.uniform(source))
            }
        }
        Ok(Queues::empty())
    }

    fn jump(&mut self, to: u64, device: &Device) -> Result<(), Fault> {
        if !device.code.contains(to) {
            let inside = device.memory.name_at(to).map(|name| format!(" in {name}")).unwrap_or_default();
            return Err(format!("the jump goes to {to:#x}{inside}, which is not code"));
        }
        self.pc = to;
        self.clock.take_branch();
        Ok(())
    }

    fn jump_and_link(&mut self, link: Span, to: Option<Destination>, device: &Device) -> Result<(), Fault> {
        let next = self.pc;
        match to {
            Some(Destination::Relative(distance)) => self.jump(next.wrapping_add_signed(distance), device)?,
            Some(Destination::Absolute(source)) => self.jump(self.registers.deciding(source, "a jump")?, device)?,
            None => {}
        }
        self.registers.set_scalar(link, Word::known(next));
        match (to, link.is_empty()) {
            (Some(_), true) => self.calls.jump(self.pc, &self.registers, device.target)?,
            (Some(_), false) => self.calls.call(link, next, &self.registers),
            (None, _) => {}
        }
        Ok(())
    }

    fn set_part_of_m0(&mut self, mask: u32, new: Word<u32>) {
        let old = self.registers.dword(Reg::M0);
        self.registers.set_dword(Reg::M0, Word::from_runs(|run| old.get(run) & !mask | new.get(run) & mask));
    }

    fn hardware_register(&self, register: HardwareRegister) -> u32 {
        match register {
            HardwareRegister::Mode => self.mode.0,
            HardwareRegister::TrapStatus => self.trap_status,
            HardwareRegister::Placement => 0,
            HardwareRegister::FlatScratch { high } => self.registers.dword(Reg::FLAT_SCRATCH.plus(high.into())).value,
            HardwareRegister::Cycles => (self.clock.cycles() & low_bits(20)) as u32,
            HardwareRegister::Apertures => (SHARED_APERTURE >> 48 << 16 | PRIVATE_APERTURE >> 48) as u32,
        }
    }

    fn set_field(&mut self, Field { register, offset, width }: Field, value: Source) -> Result<(), Fault> {
        // A kernel without scratch makes its flat scratch base from junk, which is a fault only once it is used.
        if let HardwareRegister::FlatScratch { high } = register
            && (offset, width) == (0, 32)
        {
            let word = self.registers.uniform(value).rearrange(|bits| bits as u32);
            self.registers.set_dword(Reg::FLAT_SCRATCH.plus(high.into()), word);
            return Ok(());
        }
        let value = self.registers.deciding(value, "a hardware register")?;
        let mask = (low_bits(width) << offset) as u32;
        let new = self.hardware_register(register) & !mask | (value << offset) as u32 & mask;
        match register {
            HardwareRegister::Mode => self.mode.0 = new,
            HardwareRegister::TrapStatus => self.trap_status = new,
            HardwareRegister::FlatScratch { high } => {
                self.registers.set_dword(Reg::FLAT_SCRATCH.plus(high.into()), Word::known(new))
            }
            _ => return Err("the hardware register is read-only".into()),
        }
        Ok(())
    }

    pub(super) fn scalar_memory(&mut self, access: ScalarMemory, device: &mut Device) -> Result<Queues, Fault> {
        match access {
            ScalarMemory::Clock { result } => self.registers.set_scalar(result, Word::known(self.clock.cycles())),
            ScalarMemory::Answer { result, value } => self.registers.set_scalar(result, Word::known(value)),
            ScalarMemory::Load { result, base, offset, immediate, is_coherent } => {
                let offset = self.registers.deciding(offset, "an address")? as i64 + immediate;
                if offset < 0 && immediate < 0 && base.dwords() == 4 {
                    return Err("a scalar buffer load cannot have a negative offset".into());
                }
                let (start, size) = match base.dwords() {
                    2 => (self.registers.deciding(Source::Registers(base), "an address")?, u64::MAX),
                    _ => self.buffer_descriptor(base)?.extent(),
                };
                // Each part of the address loses its two low bits.
                let (start, offset) = (start & !3, offset & !3);
                let in_range =
                    if size == u64::MAX { size } else { size.saturating_sub(offset as u64).next_multiple_of(4) };
                let count = in_range.min(4 * result.dwords() as u64) as usize;
                let address = start.wrapping_add_signed(offset);
                for (at, reg) in (0..).step_by(4).zip(result.regs()) {
                    let data = if at < count {
                        read_global_part(&device.memory, address, count, at..at + 4)?
                    } else {
                        Word::known(0)
                    };
                    self.registers.set_dword(reg, data.rearrange(|bits| bits as u32));
                }
                if let Some(from) = device.memory.locate(address).filter(|_| count > 0) {
                    let stale = if is_coherent { 0 } else { device.scalar_cache.stale_bytes(from, count) };
                    let load = PendingLoad { wave: self.index, next_pc: self.pc, result, from, bytes: count, stale };
                    device.scalar_cache.start_load(load)?;
                }
            }
        }
        Ok(Queues::UNORDERED)
    }

    /// Marks the bytes that the wave's scalar loads may have got wrong.
    fn finish_scalar_loads(&mut self, device: &mut Device) {
        /// Not all of a byte's bits, so that it does not pass for padding.
        const DOUBT: u8 = 0x7f;
        const LOAD_BYTES: u64 = 8;
        for load in device.scalar_cache.finish_loads(self.index).filter(|load| load.stale != 0) {
            for (index, reg) in load.result.regs().enumerate() {
                let doubts = [0, 1, 2, 3].map(|byte| if load.stale >> (4 * index + byte) & 1 != 0 { DOUBT } else { 0 });
                let word = self.registers.dword(reg);
                self.registers.set_dword(reg, Word { doubt: word.doubt | u32::from_le_bytes(doubts), ..word });
            }
            self.stale_load = Some(load.next_pc - LOAD_BYTES);
        }
    }
}
