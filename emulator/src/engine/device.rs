//! All that a wave shares with others.

use super::barrier::Barrier;
use super::checks::barrier::LdsWrites;
use super::checks::scalar_cache::ScalarCache;
use super::code::Code;
use super::storage::Shadowed;
use crate::error::Fault;
use crate::graphics::launch::Shader;
use crate::graphics::outputs::Outputs;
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
            scalar_cache: ScalarCache::default(),
            lds: Shadowed::default(),
            lds_writes: LdsWrites::default(),
            barrier: Barrier::default(),
            buffers: VectorBuffers::default(),
            instructions: 0,
            has_one_wave: launch.workgroups().nth(1).is_none() && items <= target.lanes as u64,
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
