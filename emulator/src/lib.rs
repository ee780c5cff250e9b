//! Runs AMDGPU kernels on the CPU: an instruction emulator and an IR interpreter.
//!
//! Both are a [`Program`], which takes a [`Launch`] to an [`Outcome`] on fresh memory. A [`Gpu`] emulates launches
//! on memory that lasts.

mod bits;
mod buffer_descriptor;
mod byte_set;
mod dispatch;
mod element;
mod engine;
mod error;
mod gpu;
mod graphics;
mod host;
mod interpreter;
mod isa;
mod launch;
mod launch_warnings;
mod loader;
mod memory;
mod outcome;
mod processor;
mod program;

pub use element::Element;
pub use error::Error;
pub use gpu::{Gpu, Module};
pub use graphics::outputs::{ExportTarget, Output, Outputs};
pub use host::Printed;
pub use interpreter::{Interpreter, WaveSize};
pub use launch::{Argument, Launch};
pub use launch_warnings::launch_warnings;
pub use loader::object::{CodeObject, KernelInfo, Variable};
pub use memory::Access;
pub use outcome::Outcome;
pub use program::{Options, Program};

/// The parts of a shader's launch.
pub mod shader {
    pub use crate::graphics::format::Format;
    pub use crate::graphics::launch::{Dword, Image, Input, Mask, Named, Returns, Shader};
    pub use crate::graphics::sampler::{Compare, Filter, Sampler, Wrap};
    pub use crate::graphics::texture::Dim;
}

/// The bytes of LDS that a work-group can have, or `None` for a processor that is not emulated.
pub fn max_lds(processor: &str) -> Option<u32> {
    Some(processor::Processor::nearest(processor)).filter(|it| it.name == processor).map(|it| it.max_lds)
}
