//! Runs AMDGPU kernels on the CPU: an instruction emulator and an IR interpreter.
//!
//! Both are a [`Program`], which takes a [`Launch`] to an [`Outcome`].

mod bits;
mod buffer_descriptor;
mod dispatch;
mod element;
mod engine;
mod error;
mod graphics;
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
pub use graphics::outputs::{ExportTarget, Output, Outputs};
pub use interpreter::{Interpreter, WaveSize};
pub use launch::{Argument, Launch};
pub use launch_warnings::launch_warnings;
pub use loader::object::CodeObject;
pub use outcome::Outcome;
pub use program::{Options, Program};

/// The parts of a shader's launch.
pub mod shader {
    pub use crate::graphics::format::Format;
    pub use crate::graphics::launch::{Dword, Image, Input, Mask, Named, Returns, Shader};
    pub use crate::graphics::sampler::{Compare, Filter, Sampler, Wrap};
    pub use crate::graphics::texture::Dim;
}
