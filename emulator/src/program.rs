//! What the emulator and the interpreter have in common.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::error::Error;
use crate::launch::Launch;
use crate::outcome::Outcome;

/// Something whose kernels can be launched. Each launch starts from fresh memory.
pub trait Program {
    fn run(&self, launch: &Launch, options: &Options) -> Result<Outcome, Error>;
}

/// How to run a launch.
#[derive(Clone, Debug)]
pub struct Options {
    /// The most instructions that the waves of one work-group may issue between them.
    pub step_limit: u64,
    /// Whether `v_rcp_f32` and its like err within their documented bound, rather than round correctly.
    pub approximate: bool,
    /// Whether any never-written lane may be stored to global memory, rather than only what looks like padding.
    pub allow_unwritten_stores: bool,
    /// Whether a scalar load that races with a store faults only once its result matters, rather than at once.
    pub allow_unused_stale_loads: bool,
    /// Bytes of stack that each work-item gets beyond its fixed size, where a kernel asks for a dynamic stack.
    pub dynamic_stack: u32,
    /// Whether to print each instruction and its results to standard error.
    pub trace: bool,
    /// How many threads may share a launch's work-groups. The outcome is the same for every number.
    pub threads: usize,
    /// Another thread may set this, which ends an emulated launch with a fault.
    pub is_cancelled: Arc<AtomicBool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            step_limit: 100_000_000,
            approximate: false,
            allow_unwritten_stores: false,
            allow_unused_stale_loads: false,
            dynamic_stack: 64 << 10,
            trace: false,
            threads: 1,
            is_cancelled: Arc::default(),
        }
    }
}
