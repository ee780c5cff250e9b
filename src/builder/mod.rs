//! Builds IR in memory, for a toolchain that has no use for text.
//!
//! The IR is LLVM's, except that blocks take parameters where LLVM has phis. A [`Module`] holds the functions and
//! variables, and a [`Body`] adds one function's instructions. Each call checks its arguments; one that fails
//! returns an [`Error`] and leaves the IR as it was.
//!
//! This kernel stores the sum of the numbers below each work-item's id:
//!
//! ```
//! use gcnc::builder::{Axis, Binary, Comparison, Module, Space, Type};
//! use gcnc::{Compiler, Options, Target};
//!
//! let mut module = Module::new();
//! let kernel = module.kernel("triangle", &[("out", Type::pointer(Space::Global))])?;
//! let mut body = module.define(kernel)?;
//! let (head, step, done) = (body.block(&[Type::I32, Type::I32])?, body.block(&[])?, body.block(&[])?);
//!
//! let (zero, one, id) = (body.int(Type::I32, 0)?, body.int(Type::I32, 1)?, body.workitem_id(Axis::X)?);
//! body.jump(head, &[zero, zero])?;
//!
//! body.switch_to(head)?;
//! let (count, sum) = (body.parameter(head, 0)?, body.parameter(head, 1)?);
//! let goes_on = body.compare(Comparison::ULt, count, id)?;
//! body.branch(goes_on, (step, &[]), (done, &[]))?;
//!
//! body.switch_to(step)?;
//! let next = [body.binary(Binary::Add, count, one)?, body.binary(Binary::Add, sum, count)?];
//! body.jump(head, &next)?;
//!
//! body.switch_to(done)?;
//! let address = body.element_address(Type::I32, body.argument(0)?, id)?;
//! body.store(address, sum)?;
//! body.ret(None)?;
//! body.finish()?;
//!
//! let program = Compiler::new(Target::new("gfx90a")?, Options::default()).compile_module(module)?;
//! assert_eq!(program.kernels()[0].arguments[0].name.as_deref(), Some("out"));
//! # Ok::<(), gcnc::Error>(())
//! ```

mod arithmetic;
mod attributes;
mod body;
mod calls;
mod images;
mod memory;
mod module;
mod operations;
mod shaders;
mod types;

pub use body::{Block, Body, Value};
pub use calls::Axis;
pub use images::{Image, Level, Sampling};
pub use memory::Access;
pub use module::{Function, Module, Variable};
pub use operations::{
    Atomic, Binary, Cast, Comparison, Dimension, Ordering, Passing, Promise, Relaxation, Scope, Stage,
};
pub use shaders::{Export, PixelInput};
pub use types::{Space, Type};

use crate::{Error, ErrorKind};
use std::sync::atomic::{self, AtomicU64};

type Result<T> = std::result::Result<T, Error>;

/// Which module or body a handle is of. Without it, one from elsewhere would silently name something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Owner(u64);

impl Owner {
    fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, atomic::Ordering::Relaxed))
    }
}

fn misuse(problem: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Input, problem)
}

fn require(holds: bool, problem: impl std::fmt::Display) -> Result<()> {
    if holds { Ok(()) } else { Err(misuse(problem)) }
}
