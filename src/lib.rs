//! An AMDGPU code generator: LLVM's IR in, GCN assembly or a code object out.
//!
//! ```
//! use gcnc::{Compiler, Format, Options, Target};
//!
//! let source = "define amdgpu_kernel void @one(ptr addrspace(1) %out) {
//!     store i32 1, ptr addrspace(1) %out
//!     ret void
//! }";
//! let mut compiler = Compiler::new(Target::new("gfx90a")?, Options::default());
//! let program = compiler.compile(source)?;
//! assert_eq!(program.kernels()[0].name, "one");
//! assert!(program.emit(Format::CodeObject)?.starts_with(b"\x7fELF"));
//! # Ok::<(), gcnc::Error>(())
//! ```
//!
//! The [`builder`] makes IR without text.
//!
//! The library keeps no global state, prints nothing and never ends the process.

#![warn(missing_docs)]

pub mod builder;
mod compiler;
mod error;
mod explain;
mod input;
mod inspect;
mod options;
mod pipeline;
mod program;
mod source_map;
mod target;
mod workers;

pub use compiler::Compiler;
pub use error::{Error, ErrorKind, Place, Warning};
pub use explain::Explanation;
pub use gcnc_optimize::link::Library;
pub use input::Input;
pub use inspect::{Inspection, Pass, Trace};
pub use options::{Contraction, Options};
pub use pipeline::run_passes;
pub use program::{Argument, Format, Kernel, Program};
pub use target::Target;
