//! All that a wave shares with others.

use gcnc_frontend::ir::{Align, FuncId, Module};

use super::frame::Frame;
use super::layout::Byte;
use super::loaded::Loaded;
use super::settings::Interpreter;
use super::storage::Storage;
use crate::error::Fault;
use crate::graphics::driver::Draw;
use crate::graphics::outputs::Outputs;
use crate::program::Options;

/// Bounds the memory that endless recursion takes.
const MAX_CELLS: usize = 32 << 20;
/// The bytes of stack that a work-item has besides the dynamic part.
const FIXED_STACK: u64 = 256 << 10;

pub struct Device<'a> {
    pub interpreter: &'a Interpreter,
    pub options: &'a Options,
    pub loaded: &'a Loaded,
    pub storage: Storage,
    /// The instructions that the work-group has run.
    pub steps: u64,
    /// Whether a wave of the work-group is at its barrier.
    pub is_barrier_signalled: bool,
    pub outputs: Outputs,
}

impl<'a> Device<'a> {
    pub fn module(&self) -> &'a Module {
        &self.interpreter.module
    }

    pub fn draw(&self) -> Result<&'a Draw, Fault> {
        self.loaded.draw.as_ref().ok_or_else(|| "only a shader can do this".into())
    }

    /// A frame for a call of `id` in a wave of `width` lanes, whose other frames have `cells_in_use`.
    pub fn frame(&self, id: FuncId, width: usize, active: u64, cells_in_use: usize) -> Result<Frame<'a>, Fault> {
        let function = &self.interpreter.module.functions[id];
        let (Some(body), Some(plan)) = (&function.body, &self.loaded.plans[id]) else {
            return Err(format!("calls {}, which is not defined", function.symbol.name));
        };
        let width = if plan.whole_wave.is_empty() { width } else { self.loaded.lanes };
        if cells_in_use + plan.frame_size * width > MAX_CELLS {
            return Err(format!("the calls in progress hold more than {MAX_CELLS} values"));
        }
        Ok(Frame::new(function, body, plan, width, active))
    }

    /// Makes room on a work-item's stack, and returns its private address.
    pub fn push(&mut self, item: usize, size: u64, align: Align) -> Result<u64, Fault> {
        let stack = &mut self.storage.stacks[item];
        let start = align.round_up(stack.len() as u64);
        let limit = FIXED_STACK + u64::from(self.options.dynamic_stack);
        if start.saturating_add(size) > limit {
            return Err(format!("the stack grows past {limit} bytes"));
        }
        stack.resize((start + size) as usize, Byte::default());
        Ok(start)
    }
}
