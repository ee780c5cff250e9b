//! One wave, and the steps that each of its instructions goes through.

use std::rc::Rc;

use super::checks::calls::Calls;
use super::checks::clause::Clause;
use super::checks::exports::ExportCounter;
use super::checks::global_sync::SyncSequence;
use super::checks::hazards::Hazards;
use super::checks::waits::{Queues, Waits};
use super::graphics::Progress;
use super::mode::Mode;
use super::registers::Registers;
use super::storage::Scratch;
use super::timing::Clock;
use super::{Device, Fault};
use crate::isa::graphics::{Graphics, Interpolate};
use crate::isa::instruction::{Control, Instruction, Op, Source};
use crate::isa::ops::vector::Quirks;
use crate::isa::register::Reg;
use crate::isa::target::Target;
use crate::isa::usage::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave {
    /// Its place in the work-group.
    pub index: usize,
    pub state: State,
    /// The address of the next instruction, also while one executes.
    pub pc: u64,
    pub registers: Registers,
    pub mode: Mode,
    pub trap_status: u32,
    pub scratch: Scratch,
    pub clock: Clock,
    pub waits: Waits,
    pub calls: Calls,
    pub export_counter: ExportCounter,
    pub pixel_exports: Progress,
    /// The address of the last scalar load of which some bytes were stale.
    pub stale_load: Option<u64>,
    hazards: Hazards,
    clause: Clause,
    sync_sequence: SyncSequence,
}

impl Wave {
    pub fn new(index: usize, pc: u64, registers: Registers, mode: Mode, scratch: Scratch, target: Target) -> Self {
        Self {
            index,
            state: State::Running,
            pc,
            registers,
            mode,
            trap_status: 0,
            scratch,
            clock: Clock::new(target),
            waits: Waits::default(),
            calls: Calls::default(),
            export_counter: ExportCounter::default(),
            pixel_exports: Progress::None,
            stale_load: None,
            hazards: Hazards::default(),
            clause: Clause::default(),
            sync_sequence: SyncSequence::Outside,
        }
    }

    /// Runs up to `count` instructions.
    pub(super) fn run(&mut self, count: usize, device: &mut Device) -> Result<(), Fault> {
        for _ in 0..count {
            if self.state != State::Running {
                break;
            }
            let pc = self.pc;
            if device.pipeline.as_ref().is_some_and(|pipeline| pipeline.epilog == pc) && !self.calls.are_under_way() {
                return self.return_to_epilog(device).map_err(|why| format!("{}: {why}", device.code.locate(pc)));
            }
            let instruction = device.code.fetch(pc).map_err(|why| format!("{}: {why}", device.code.locate(pc)))?;
            self.pc += u64::from(instruction.bytes);
            let stepped = match &instruction.op {
                Op::Vector(vector)
                    if self.mode.indexing() || vector.op.has(Quirks::RELATIVE_SOURCE | Quirks::RELATIVE_RESULT) =>
                {
                    self.step_indexed(&instruction, device)
                }
                Op::Control(Control::MoveRelative { .. }) => self.step_indexed(&instruction, device),
                _ => self.step(&instruction, device),
            };
            stepped.map_err(|why| self.report(&why, pc, &instruction, device))?;
            if device.options.trace {
                self.trace(&device.code.locate(pc), &instruction);
            }
        }
        Ok(())
    }

    #[cold]
    fn report(&self, why: &str, pc: u64, instruction: &Instruction, device: &Device) -> Fault {
        let mut fault = format!("{}: {why} ({})", device.code.locate(pc), instruction.name);
        if let Some(load) = self.stale_load {
            let place = device.code.locate(load);
            fault += &format!("; the scalar load at {place} may have got stale bytes, which count as never written");
        }
        fault
    }

    #[inline]
    fn step(&mut self, instruction: &Rc<Instruction>, device: &mut Device) -> Result<(), Fault> {
        let usage = &instruction.usage;
        device.instructions += 1;
        if device.instructions > device.options.step_limit {
            return Err(format!("the kernel passes the step limit of {} instructions", device.options.step_limit));
        }
        self.waits.check_reads(usage)?;
        if !self.export_counter.is_idle() {
            self.check_export_counter(instruction)?;
        }
        self.hazards.issue(instruction, device.target)?;
        self.clause.issue(usage, device.target)?;
        self.sync_sequence.issue(&instruction.op, device.target)?;
        if !matches!(usage.unit, Unit::Scalar | Unit::ScalarMemory) {
            self.registers.deciding(Source::Registers(self.registers.exec_span), "which lanes run")?;
        }
        self.clock.issue(usage);
        let queues = match &instruction.op {
            Op::Scalar(scalar) => self.scalar(scalar),
            Op::Control(control) => self.control(*control, device)?,
            Op::ScalarMemory(access) => self.scalar_memory(*access, device)?,
            Op::Vector(vector) => self.vector(vector, device)?,
            Op::Dual(pair) => self.dual(pair, device)?,
            Op::CrossLane(cross_lane) => self.cross_lane(*cross_lane, device.target)?,
            Op::Wmma(wmma) => self.wmma(wmma, device.target),
            Op::QuadDistance(quad) => self.quad_distance(quad),
            Op::Matrix(matrix) => self.matrix(matrix, device.target),
            Op::Memory(access) => self.memory(access, device)?,
            Op::GlobalSync(sync) => self.global_sync(*sync, device)?,
            Op::Graphics(graphics) => self.graphics(graphics, usage, device)?,
        };
        if queues != Queues::empty() {
            self.clock.enqueue(usage, queues);
        }
        self.waits.record_writes(usage, queues)
    }

    #[cold]
    fn check_export_counter(&mut self, Instruction { op, usage, .. }: &Instruction) -> Result<(), Fault> {
        let Op::Graphics(graphics) = op else { return self.export_counter.check(usage, None) };
        if let Graphics::Interpolate(Interpolate { wait: Some(count), .. }) = **graphics {
            self.export_counter.wait(count);
        }
        self.export_counter.check(usage, graphics.event())
    }

    /// Steps an instruction whose register numbers depend on M0.
    #[cold]
    fn step_indexed(&mut self, instruction: &Instruction, device: &mut Device) -> Result<(), Fault> {
        let m0 = self.registers.dword(Reg::M0);
        if m0.doubt & 0xff != 0 {
            return Err("m0 decides a register number, but comes from something that was never written".into());
        }
        let indexed = instruction.indexed(m0.value)?;
        device.code.budget.check(&indexed.usage)?;
        self.step(&Rc::new(indexed), device)
    }
}
