//! The fixed-function hardware around a shader, which the emulator and the interpreter share: what a driver hands
//! to it, the texture unit, and what becomes of its exports.

pub mod access;
pub mod attributes;
pub mod driver;
pub mod format;
pub mod launch;
pub mod lds;
pub mod outputs;
pub mod ray;
pub mod sampler;
pub mod texture;
