//! Gives the waves their turns, and takes each instruction through the checks, the clock and its execution.

use std::rc::Rc;
use std::sync::atomic::Ordering;

use super::checks::waits::Queues;
use super::device::Device;
use super::wave::{State, Wave};
use crate::error::{Fault, with_source};
use crate::isa::control::Control;
use crate::isa::indexing::INDEX_BITS;
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::ops::vector::Quirks;
use crate::isa::register::Reg;
use crate::isa::usage::Unit;
use crate::processor::{Features, Target};

/// The instructions that a wave runs before the next has its turn, so that one may spin on another.
const TURN: usize = 500;

/// What a work-group, or a launch, has taken.
#[derive(Default)]
pub struct Cost {
    pub instructions: u64,
    pub cycles: u64,
}

impl std::ops::AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.cycles += other.cycles;
    }
}

pub fn run_workgroup(waves: &mut [Wave], lds_size: u32, device: &mut Device) -> Result<Cost, Fault> {
    device.start_workgroup(lds_size, waves.len());
    while waves.iter().any(|wave| wave.state != State::Ended) {
        if device.options.is_cancelled.load(Ordering::Relaxed) {
            return Err("the launch has been cancelled".into());
        }
        for wave in waves.iter_mut() {
            wave.take_turn(device)?;
            if wave.state == State::Ended {
                device.scalar_cache.forget_loads(wave.index);
            }
        }
        device.barrier.release(waves, &mut device.lds_writes);
        if waves.iter().all(|wave| wave.state != State::Running)
            && let Some(wave) = waves.iter().find(|wave| wave.state == State::AtBarrier)
        {
            return Err(format!(
                "{}: the waves wait at a barrier that not all have signalled",
                device.code.locate(wave.pc)
            ));
        }
    }
    Ok(Cost { instructions: device.instructions, cycles: waves.iter().map(|wave| wave.clock.cycles()).sum() })
}

impl Wave {
    fn take_turn(&mut self, device: &mut Device) -> Result<(), Fault> {
        let epilog = device.pipeline.as_ref().map(|pipeline| pipeline.epilog);
        for _ in 0..TURN {
            if self.state != State::Running {
                break;
            }
            let pc = self.pc;
            if epilog == Some(pc) && !self.calls.are_under_way() {
                return self.return_to_epilog(device).map_err(|why| format!("{}: {why}", device.code.locate(pc)));
            }
            let instruction = device.code.fetch(pc).map_err(|why| format!("{}: {why}", device.code.locate(pc)))?;
            self.pc += u64::from(instruction.bytes);
            let stepped = if self.is_indexed(&instruction.op) {
                self.step_indexed(&instruction, device)
            } else {
                self.step(&instruction, device)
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
        with_source(fault, &device.code.source_lines(pc))
    }

    /// Whether the register numbers of `op` depend on M0.
    #[inline]
    fn is_indexed(&self, op: &Op) -> bool {
        match op {
            Op::Vector(vector) => {
                self.mode.indexing() || vector.op.has(Quirks::RELATIVE_SOURCE | Quirks::RELATIVE_RESULT)
            }
            Op::Control(Control::MoveRelative { .. }) => true,
            _ => false,
        }
    }

    #[cold]
    fn step_indexed(&mut self, instruction: &Instruction, device: &mut Device) -> Result<(), Fault> {
        let m0 = self.registers.dword(Reg::M0);
        if m0.doubt & INDEX_BITS != 0 {
            return Err("m0 decides a register number, but comes from something that was never written".into());
        }
        let indexed = instruction.indexed(m0.value)?;
        device.code.budget.check(&indexed.usage)?;
        self.step(&Rc::new(indexed), device)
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
            self.export_counter.issue(instruction)?;
        }
        self.hazards.issue(instruction, device.target.processor.hazards)?;
        self.clause.issue(usage, device.target)?;
        self.sync_sequence.issue(&instruction.op, device.target)?;
        self.check_bugs(instruction, device.target)?;
        if !matches!(usage.unit, Unit::Scalar | Unit::ScalarMemory) {
            self.registers.known_exec()?;
        }
        self.clock.issue(usage);
        let queues = self.execute(instruction, device)?;
        if !queues.is_empty() {
            self.clock.enqueue(usage, queues);
        }
        if device.target.has(Features::COUNTED_STORE_DATA) {
            self.export_counter.record_store(usage);
        }
        self.waits.record_writes(usage, queues)
    }

    /// The checks that only processors with some fault need.
    #[inline]
    fn check_bugs(&mut self, instruction: &Instruction, target: Target) -> Result<(), Fault> {
        if target.has(Features::VCCZ_BUG) {
            self.vccz.issue(instruction, self.waits.has_unordered())?;
        }
        if target.has(Features::INTERLOCK_BUGS) {
            self.interlocks.issue(instruction)?;
        }
        if target.has(Features::CMPX_PERMUTE_BUG) {
            self.permute.issue(instruction)?;
        }
        if target.has(Features::SGPR_READ_BUG) {
            self.sgpr_writes.issue(instruction)?;
        }
        Ok(())
    }

    /// Returns the queues that the instruction has joined.
    #[inline(always)]
    fn execute(&mut self, instruction: &Instruction, device: &mut Device) -> Result<Queues, Fault> {
        match &instruction.op {
            Op::Scalar(scalar) => self.scalar(scalar),
            Op::Vector(vector) => self.vector(vector, device)?,
            Op::Uniform(vector, _) => self.uniform(vector, device)?,
            Op::Dual(pair) => self.dual(pair, device)?,
            Op::Wmma(wmma) => self.wmma(wmma, device.target),
            Op::Convert(convert) => self.convert(convert),
            Op::QuadDistance(quad) => self.quad_distance(quad),
            Op::Matrix(matrix) => self.matrix(matrix, device.target),
            Op::Control(control) => return self.control(*control, device),
            Op::ScalarMemory(access) => return self.scalar_memory(*access, instruction.bytes, device),
            Op::CrossLane(cross_lane) => return self.cross_lane(*cross_lane, device.target),
            Op::Memory(access) => return self.memory(access, device),
            Op::Streamout(count) => return self.count_streamout(*count, device),
            Op::GlobalSync(sync) => return self.global_sync(*sync, device),
            Op::Graphics(graphics) => return self.graphics(graphics, &instruction.usage, device),
        }
        Ok(Queues::empty())
    }
}
