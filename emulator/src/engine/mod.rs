//! The emulator: runs a launch work-group by work-group, and within each wave by wave in turns.

mod access;
mod addressing;
mod atomic;
mod checks;
mod code;
mod cross_lane;
mod graphics;
mod matrix;
mod mode;
mod quad_distance;
mod registers;
mod scalar;
mod setup;
mod shader;
mod stack;
mod storage;
mod texture;
mod timing;
mod trace;
mod vector;
mod wave;
mod wmma;

pub(crate) use self::addressing::scratch_descriptor;
use self::checks::barrier::LdsWrites;
use self::checks::scalar_cache::ScalarCache;
use self::code::Code;
pub(crate) use self::shader::run_shader;
use self::storage::Shadowed;
use self::wave::{State, Wave};
use crate::dispatch::Dispatch;

use crate::isa::target::Target;
use crate::loader::{CodeObject, Kernel};
use crate::memory::Memory;
use crate::{Error, Launch, Options, Outcome};

/// The instructions that a wave runs before the next has its turn, so that one may spin on another.
const TURN: usize = 500;

/// The rule that an instruction broke.
type Fault = String;

/// All that a wave shares with others.
struct Device<'a> {
    target: Target,
    options: &'a Options,
    code: Code<'a>,
    memory: Memory,
    scalar_cache: ScalarCache,
    lds: Shadowed,
    lds_writes: LdsWrites,
    buffers: vector::Buffers,
    /// Those that the work-group has issued.
    instructions: u64,
    has_one_wave: bool,
    pipeline: Option<graphics::Pipeline<'a>>,
}

impl Device<'_> {
    /// Stores up to 16 bytes to global memory.
    #[inline(always)]
    fn store(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let (at, place) = self.memory.write_located(address, bytes.len()).map_err(|bad| format!("writes {bad}"))?;
        if place != bytes {
            place.copy_from_slice(bytes);
            self.scalar_cache.record_change(at, bytes.len())?;
        }
        Ok(())
    }
}

pub(crate) fn run(object: &CodeObject, kernel: &Kernel, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
    let mut memory = Memory::default();
    let dispatch = Dispatch::new(launch, &kernel.signature, &mut memory)?;
    let items: u32 = launch.workgroup.iter().product();
    if let Some(most) = kernel.max_workgroup.filter(|&most| items > most) {
        return Err(Error::Invalid(format!(
            "a work-group of {} has at most {most} work-items, not {items}",
            kernel.name
        )));
    }
    let base = object.load(&mut memory, None)?;
    let setup = setup::Setup::new(&kernel.descriptor, &dispatch, &memory, base, options)?;
    let mut device = Device {
        target: kernel.descriptor.target,
        options,
        code: Code::new(object, base, &kernel.descriptor, &memory),
        memory,
        scalar_cache: ScalarCache::default(),
        lds: Shadowed::default(),
        lds_writes: LdsWrites::default(),
        buffers: vector::Buffers::default(),
        instructions: 0,
        has_one_wave: launch.workgroups().nth(1).is_none() && items as usize <= kernel.descriptor.target.lanes,
        pipeline: None,
    };
    let (mut instructions, mut cycles) = (0, 0);
    for (id, size) in launch.workgroups() {
        let count = (size.iter().product::<u32>() as usize).div_ceil(device.target.lanes);
        let mut waves: Vec<_> = (0..count).map(|index| setup.wave(id, size, index)).collect();
        device.lds = Shadowed::new(dispatch.lds_size as usize);
        device.lds_writes = LdsWrites::new(dispatch.lds_size as usize, count);
        run_workgroup(&mut waves, &mut device).map_err(Error::Fault)?;
        instructions += std::mem::take(&mut device.instructions);
        cycles += waves.iter().map(|wave| wave.clock.cycles()).sum::<u64>();
    }
    Ok(Outcome {
        args: dispatch.results(device.memory),
        instructions: Some(instructions),
        cycles: Some(cycles),
        shader: None,
    })
}

fn run_workgroup(waves: &mut [Wave], device: &mut Device) -> Result<(), Fault> {
    while waves.iter().any(|wave| wave.state != State::Ended) {
        for wave in waves.iter_mut() {
            wave.run(TURN, device)?;
            if wave.state == State::Ended {
                device.scalar_cache.forget_loads(wave.index);
            }
        }
        // A barrier does not wait for waves that have ended.
        if waves.iter().all(|wave| wave.state != State::Running) {
            device.lds_writes.pass_barrier(waves.iter().map(|wave| wave.waits.outstanding_lds()));
            waves.iter_mut().filter(|wave| wave.state == State::AtBarrier).for_each(|wave| wave.state = State::Running);
        }
    }
    Ok(())
}
