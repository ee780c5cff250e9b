//! Executes the scalar unit's instructions: arithmetic and control flow.

use super::checks::waits::Queues;
use super::device::Device;
use super::wave::{State, Wave};
use super::word::{Run, Word};
use crate::bits::low_bits;
use crate::error::Fault;
use crate::isa::control::{Control, Counts, Destination, Field, HardwareRegister};
use crate::isa::indexing::{INDEX_BITS, INDEXED_OPERANDS};
use crate::isa::op::Scalar;
use crate::isa::operand::Source;
use crate::isa::ops::memory::CacheKind;
use crate::isa::ops::scalar::Form;
use crate::isa::register::{Reg, Span};
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::processor::Features;

impl Wave {
    #[inline]
    pub(super) fn scalar(&mut self, &Scalar { op, sources: [first, second], result }: &Scalar) {
        let registers = &mut self.registers;
        let a = registers.uniform(first);
        let b = registers.uniform(second);
        let scc = registers.scc;
        let evaluate = |run| (op.evaluate)([a.get(run), b.get(run)], scc.get(run));
        let (value, flag) = evaluate(Run::Real);
        let is_known = a.is_known() && b.is_known() && (scc.is_known() || !op.shape.reads_flag);
        let (twin_value, twin_flag) = if is_known { (value, flag) } else { evaluate(Run::Twin) };
        if op.shape.writes_flag {
            // Junk and its opposite may well compare alike, so the twin alone would miss it.
            let compares_junk = op.shape.result.is_none() && [a, b].iter().any(|word| word.doubt as u32 == u32::MAX);
            registers.scc = Word { value: flag, doubt: flag != twin_flag || compares_junk };
        }
        let word = Word { value, doubt: value ^ twin_value };
        registers.set_scalar(result, if op.form == Form::SaveExec { b } else { word });
        if matches!(op.form, Form::SaveExec | Form::WriteExec) {
            registers.set_scalar(second.span(), word);
        }
    }

    pub(super) fn control(&mut self, control: Control, device: &mut Device) -> Result<Queues, Fault> {
        match control {
            Control::Nop(wait_states) => self.clock.idle(wait_states - 1),
            Control::Hint
            | Control::Clause(_)
            | Control::WaitForAlu(_)
            | Control::VectorCache(CacheKind::Uncounted) => {}
            Control::VectorCache(CacheKind::Counted) => return Ok(Queues::VM),
            Control::VectorCache(CacheKind::CountedAsStore) => return Ok(Queues::STORES),
            Control::InvalidateScalarCache => device.invalidate_scalar_cache()?,
            Control::Message => device.wake_host()?,
            Control::End => {
                if device.pipeline.as_ref().is_some_and(|pipeline| pipeline.is_pixel) {
                    self.pixel_exports.end(device.target)?;
                }
                self.state = State::Ended;
            }
            Control::Trap => return Err("the kernel traps".into()),
            Control::Barrier => {
                device.barrier.signal(self)?;
                self.state = State::AtBarrier;
            }
            Control::SignalBarrier { asks_if_first } => {
                let is_first = device.barrier.signal(self)?;
                if asks_if_first {
                    self.registers.scc = Word { value: !is_first, doubt: true };
                    self.late_scc = Some(is_first);
                    return Ok(Queues::SCALAR);
                }
            }
            Control::WaitAtBarrier => self.state = State::AtBarrier,
            Control::Wait(counts) => self.wait(counts, device),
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
                    self.set_part_of_m0(INDEX_BITS, self.registers.uniform(index).rearrange(|bits| bits as u32));
                }
                if let Some(operands) = operands {
                    self.set_part_of_m0(0xf << INDEXED_OPERANDS, Word::known(operands << INDEXED_OPERANDS));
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

    fn wait(&mut self, counts: Counts, device: &mut Device) {
        self.waits.wait(counts);
        if let Some(count) = counts.exp {
            self.export_counter.wait(count);
        }
        if counts.vm == Some(0) {
            self.export_counter.finish_stores();
        }
        self.clock.wait(counts);
        let scalar_count = if device.target.has(Features::SPLIT_COUNTERS) { counts.scalar } else { counts.lgkm };
        if scalar_count == Some(0) {
            self.finish_scalar_loads(device);
            if let Some(scc) = self.late_scc.take() {
                self.registers.scc = Word::known(scc);
            }
        }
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
        const PC_BITS: u32 = 48;
        let next = self.pc;
        match to {
            Some(Destination::Relative(distance)) => self.jump(next.wrapping_add_signed(distance), device)?,
            Some(Destination::Absolute(source)) => self.jump(self.registers.deciding(source, "a jump")?, device)?,
            None => {}
        }
        let is_unsigned = to.is_none() && device.target.has(Features::UNSIGNED_PC);
        self.registers.set_scalar(link, Word::known(if is_unsigned { next & low_bits(PC_BITS) } else { next }));
        match to {
            Some(_) if link.is_empty() => self.calls.jump(self.pc, &self.registers, device.target)?,
            Some(_) => self.calls.call(link, next, &self.registers),
            None => {}
        }
        Ok(())
    }

    fn set_part_of_m0(&mut self, mask: u32, new: Word<u32>) {
        let old = self.registers.dword(Reg::M0);
        self.registers.set_dword(Reg::M0, Word::from_runs(|run| old.get(run) & !mask | new.get(run) & mask));
    }

    fn hardware_register(&self, register: HardwareRegister) -> u32 {
        const CYCLE_COUNTER_BITS: u32 = 20;
        match register {
            HardwareRegister::Mode => self.mode.bits,
            HardwareRegister::TrapStatus => self.trap_status,
            HardwareRegister::Placement => 0,
            HardwareRegister::FlatScratch { high } => self.registers.dword(Reg::FLAT_SCRATCH.plus(high.into())).value,
            HardwareRegister::Cycles => (self.clock.cycles() & low_bits(CYCLE_COUNTER_BITS)) as u32,
            HardwareRegister::AllCycles { high } => (self.clock.cycles() >> (32 * u32::from(high))) as u32,
            // It has the top 16 bits of each aperture.
            HardwareRegister::Apertures => (SHARED_APERTURE >> 48 << 16 | PRIVATE_APERTURE >> 48) as u32,
        }
    }

    fn set_field(&mut self, Field { register, offset, width }: Field, value: Source) -> Result<(), Fault> {
        // A kernel without scratch makes its flat scratch base from junk, which is a fault only once it is used.
        if let HardwareRegister::FlatScratch { high } = register
            && width == 32
            && offset == 0
        {
            let word = self.registers.uniform(value).rearrange(|bits| bits as u32);
            self.registers.set_dword(Reg::FLAT_SCRATCH.plus(high.into()), word);
            return Ok(());
        }
        let value = self.registers.deciding(value, "a hardware register")?;
        let mask = (low_bits(width) << offset) as u32;
        let new = self.hardware_register(register) & !mask | (value << offset) as u32 & mask;
        match register {
            HardwareRegister::Mode => self.mode.bits = new,
            HardwareRegister::TrapStatus => self.trap_status = new,
            HardwareRegister::FlatScratch { high } => {
                self.registers.set_dword(Reg::FLAT_SCRATCH.plus(high.into()), Word::known(new))
            }
            HardwareRegister::Placement
            | HardwareRegister::Apertures
            | HardwareRegister::Cycles
            | HardwareRegister::AllCycles { .. } => {
                return Err("the hardware register is read-only".into());
            }
        }
        Ok(())
    }
}
