//! What gcnc's execution tests and its fuzzer share: kernels are interpreted, compiled and emulated, and compared.

mod build;
mod case;
mod failure;
pub mod generate;
pub mod llvm;
pub mod objects;
mod reduce;
pub mod shaders;

pub use build::{Build, Caps, Level, Through, features, name_and_features, wave_size};
pub use case::Case;
pub use failure::{Failure, Stage};
pub use reduce::reduce;
