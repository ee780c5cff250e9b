//! Reads a code object: its image, relocations, symbols, and kernels or shaders.

pub mod config;
pub mod descriptor;
mod elf;
mod lines;
mod loadable;
mod metadata;
pub mod object;
mod pal;
mod relocatable;

use self::elf::{Elf, message};
use self::lines::SourceLines;
use self::object::CodeObject;
use crate::error::Error;

impl CodeObject {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        read(bytes).map_err(|why| Error::Invalid(format!("bad code object: {why}")))
    }
}

fn read(bytes: &[u8]) -> Result<CodeObject, String> {
    let file = Elf::parse(bytes).map_err(message)?;
    let object = if relocatable::holds_shaders(&file) { relocatable::link(&file) } else { loadable::read(&file) };
    Ok(CodeObject { lines: SourceLines::of(&file), ..object? })
}
