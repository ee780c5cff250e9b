//! Internal to gcnc: waits, hazards, assembly text, encodings and ELF.
//!
//! The passes of `finish` make a function's code safe to run. [`write`] then puts a whole program into one of three
//! formats.

mod address;
mod assembly;
mod descriptor;
mod dwarf;
mod elf;
mod encode;
mod error;
mod finish;
mod image;
mod layout;
mod mesa;
mod metadata;
mod preload;
mod relocation;
mod threads;

pub use encode::{encode, size_of};
pub use error::Error;
pub use finish::{
    BranchOutOfRange, Role, insert_delays, insert_waits, lift_lds_limit, mark_clauses, pair_for_dual_issue,
    relax_branches, resolve_hazards, round_half_interpolation, shrink,
};
pub use threads::Threads;

use gcnc_machine::Program;
use image::Image;
use layout::{Layout, OwnSectionNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// In LLVM's syntax.
    Assembly,
    /// Relocatable ELF, with the contents that LLVM's assembler makes of the assembly.
    Object,
    /// ELF that the runtime loads without a linker.
    CodeObject,
}

pub fn write(program: &Program, file_type: FileType, threads: Threads) -> Result<Vec<u8>, Error> {
    // No linker will see a code object.
    let own =
        if file_type == FileType::CodeObject { OwnSectionNames::default() } else { OwnSectionNames::new(program)? };
    let layout = Layout::new(program, &own)?;
    match file_type {
        FileType::Assembly => Ok(assembly::assembly(&layout, threads)),
        FileType::Object => Ok(elf::relocatable(Image::new(&layout, threads))),
        FileType::CodeObject => elf::loadable(Image::new(&layout, threads)),
    }
}
