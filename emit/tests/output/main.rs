//! The printer, the encoder and the ELF writers, against LLVM 22's tools.

mod files;
mod instructions;
mod llvm;
mod random;
mod sample;
mod shaders;
