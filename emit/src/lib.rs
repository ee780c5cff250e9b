//! Internal to gcnc: waits, hazards, assembly text, encodings and ELF.
//!
//! [`finish`] makes a function's code safe to run. [`write`] then puts a whole program into one of three formats.

mod assembly;
mod descriptor;
mod elf;
mod encode;
mod error;
mod finish;
mod image;
mod layout;
mod mesa;
mod metadata;

pub use encode::{encode, size_of};
pub use error::Error;
pub use finish::{
    BranchOutOfRange, Role, finish, insert_delays, insert_waits, mark_clauses, relax_branches, resolve_hazards,
    round_half_interpolation, shrink,
};

use gcnc_machine::{Definition, Os, Program};
use image::Image;
use layout::Layout;
use rayon::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// In LLVM's syntax.
    Assembly,
    /// Relocatable ELF, with the contents that LLVM's assembler makes of the assembly.
    Object,
    /// ELF that the runtime loads without a linker.
    CodeObject,
}

/// Where functions are printed or encoded. The output does not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    Calling,
    /// rayon's current pool.
    Pool,
}

impl Threads {
    fn map<T: Send>(self, functions: &[Definition], each: impl Fn(usize, &Definition) -> T + Sync) -> Vec<T> {
        let each = |(index, function)| each(index, function);
        match self {
            Self::Calling => functions.iter().enumerate().map(each).collect(),
            Self::Pool => functions.par_iter().enumerate().map(each).collect(),
        }
    }
}

pub fn write(program: &Program, file_type: FileType, threads: Threads) -> Result<Vec<u8>, Error> {
    let layout = Layout::new(program)?;
    match file_type {
        FileType::Assembly => Ok(assembly::assembly(&layout, threads)),
        FileType::Object => Ok(elf::relocatable(Image::new(&layout, threads))),
        FileType::CodeObject => elf::loadable(Image::new(&layout, threads)),
    }
}

pub fn assembly(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::Assembly, Threads::Calling)
}

pub fn object(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::Object, Threads::Calling)
}

pub fn code_object(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::CodeObject, Threads::Calling)
}

fn function_alignment(function: &Definition) -> u64 {
    if function.kernel.is_some() || function.shader.is_some() { 256 } else { 4 }
}

/// The word that fills the last function's cache line, and how many more keep prefetching within the code.
fn prefetch_padding(program: &Program) -> Option<(u32, u32)> {
    let is_loaded_whole = matches!(program.triple.os, Os::AmdHsa | Os::AmdPal) && !program.functions.is_empty();
    let word = if program.target.generation().is_rdna() { encode::CODE_END } else { encode::NOP };
    Some((word, program.target.prefetched_bytes() / 4)).filter(|&(_, count)| count > 0 && is_loaded_whole)
}

fn target_id(program: &Program) -> String {
    format!("{}--{}", program.triple, program.target)
}
