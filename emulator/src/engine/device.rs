//! All that a wave shares with others.

use super::barrier::Barrier;
use super::checks::barrier::LdsWrites;
use super::checks::scalar_cache::ScalarCache;
use super::code::Code;
use super::storage::Shadowed;
use crate::error::Fault;
use crate::graphics::launch::Shader;
use crate::graphics::outputs::Outputs;
use crate::host::Host;
use crate::isa::ops::vector::{Arguments, Column};
use crate::launch::Launch;
use crate::memory::Memory;
use crate::processor::Target;
use crate::program::Options;

pub struct Device<'a> {
    pub target: Target,
    pub options: &'a Options,
    pub code: Code<'a>,
    pub memory: Memory,
    pub host: Host,
    /// Whether memory has changed in a way that `scalar_cache` no longer shows, or never has.
    pub has_untracked_changes: bool,
    pub scalar_cache: ScalarCache,
    pub lds: Shadowed,
    pub lds_writes: LdsWrites,
    pub barrier: Barrier,
    pub buffers: VectorBuffers,
    /// The instructions that the work-group has issued.
    pub instructions: u64,
    /// Whether the whole launch is a single wave.
    pub has_one_wave: bool,
    pub pipeline: Option<Pipeline<'a>>,
}

/// Working space for vector instructions, kept from one to the next.
#[derive(Default)]
pub struct VectorBuffers {
    pub arguments: Arguments,
    pub real: Column,
    pub twin: Column,
    /// The second element of a packed result.
    pub upper: Column,
}

/// The hardware before and after a shader. A kernel has none.
pub struct Pipeline<'a> {
    pub shader: &'a Shader,
    pub is_pixel: bool,
    /// The address after the shader's last instruction.
    pub epilog: u64,
    pub outputs: Outputs,
}

impl<'a> Device<'a> {
    pub fn new(code: Code<'a>, memory: Memory, launch: &Launch, options: &'a Options) -> Self {
        let target = code.target;
        let items = launch.grid.into_iter().fold(1, |items: u64, size| items.saturating_mul(size.into()));
        Self {
            target,
            options,
            code,
            memory,
            host: Host::default(),
            has_untracked_changes: false,
            scalar_cache: ScalarCache::new(options),
            lds: Shadowed::default(),
            lds_writes: LdsWrites::default(),
            barrier: Barrier::default(),
            buffers: VectorBuffers::default(),
            instructions: 0,
            has_one_wave: launch.workgroup_count() == 1 && items <= target.lanes as u64,
            pipeline: None,
        }
    }

    pub fn start_workgroup(&mut self, lds_size: u32, waves: usize) {
        self.lds = Shadowed::new(lds_size as usize);
        self.lds_writes = LdsWrites::new(lds_size as usize);
        self.barrier = Barrier::new(waves);
        self.instructions = 0;
    }

    pub fn pipeline(&mut self) -> Result<&mut Pipeline<'a>, Fault> {
        self.pipeline.as_mut().ok_or_else(|| "only a shader can export or interpolate".into())
    }

    pub fn invalidate_scalar_cache(&mut self) -> Result<(), Fault> {
        self.allow_untracked_changes()?;
        self.scalar_cache.invalidate();
        Ok(())
    }

    /// Lets the host answer, as a wave has sent a message that may be an interrupt.
    pub fn wake_host(&mut self) -> Result<(), Fault> {
        if !self.host.has_requests(&self.memory) {
            return Ok(());
        }
        self.allow_untracked_changes()?;
        self.host.serve(&mut self.memory)
    }

    /// On a replica this fails, so that the work-group runs again in its turn.
    fn allow_untracked_changes(&mut self) -> Result<(), Fault> {
        self.has_untracked_changes = true;
        if self.memory.is_replica() { Err("a replica must track all its changes".into()) } else { Ok(()) }
    }

    /// Stores up to 16 bytes to global memory.
    #[inline(always)]
    pub fn store(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let (at, place) = self.memory.write(address, bytes.len())?;
        if place != bytes {
            place.copy_from_slice(bytes);
            self.scalar_cache.record_change(at, bytes.len())?;
        }
        Ok(())
    }
}
