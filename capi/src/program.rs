//! `gcnc_program`, and what it says of its kernels.

use crate::Text;
use crate::error::{Error, Out, Status, boundary, cleared, required};
use gcnc::Format;
use std::ffi::c_char;
use std::sync::OnceLock;

/// In the order of `gcnc_format`.
const FORMATS: [Format; 3] = [Format::Assembly, Format::Object, Format::CodeObject];

pub struct Program {
    compiled: gcnc::Program,
    kernels: Vec<Kernel>,
    warnings: Vec<Text>,
    /// Each with a NUL after it.
    written: [OnceLock<Result<Vec<u8>, gcnc::Error>>; FORMATS.len()],
}

#[repr(C)]
struct Kernel {
    name: Text,
    instructions: u32,
    vgprs: u32,
    agprs: u32,
    sgprs: u32,
    vgpr_spills: u32,
    sgpr_spills: u32,
    scratch_bytes: u32,
    dynamic_stack: u32,
    lds_bytes: u32,
    occupancy: u32,
    argument_bytes: u32,
    /// C does not see this, so it stays last.
    arguments: Vec<Argument>,
}

#[repr(C)]
struct Argument {
    name: Text,
    kind: Text,
    offset: u32,
    size: u32,
}

impl Program {
    pub fn new(compiled: gcnc::Program) -> Self {
        let kernels = compiled.kernels().iter().map(Kernel::new).collect();
        let warnings = compiled.warnings().iter().map(|warning| Text::new(&warning.to_string())).collect();
        Self { kernels, warnings, compiled, written: Default::default() }
    }
}

impl Kernel {
    fn new(kernel: &gcnc::Kernel) -> Self {
        let argument = |it: &gcnc::Argument| Argument {
            name: Text::new(it.name.as_deref().unwrap_or("")),
            kind: Text::new(it.kind),
            offset: it.offset,
            size: it.size,
        };
        Self {
            name: Text::new(&kernel.name),
            instructions: kernel.instructions,
            vgprs: kernel.vgprs,
            agprs: kernel.agprs,
            sgprs: kernel.sgprs,
            vgpr_spills: kernel.vgpr_spills,
            sgpr_spills: kernel.sgpr_spills,
            scratch_bytes: kernel.scratch_bytes,
            dynamic_stack: kernel.dynamic_stack.into(),
            lds_bytes: kernel.lds_bytes,
            occupancy: kernel.occupancy,
            argument_bytes: kernel.argument_bytes,
            arguments: kernel.arguments.iter().map(argument).collect(),
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_program_emit(
    program: Option<&Program>,
    format: u32,
    bytes: Out<*const u8>,
    size: Out<usize>,
) -> Status {
    boundary(|| {
        // Both results are cleared before anything can fail.
        let bytes = cleared(bytes, "bytes");
        let size = cleared(size, "size");
        let program = required(program, "program")?;
        let bytes = bytes?;
        let size = size?;
        let unknown = || Error::usage(&format!("there is no format {format}"));
        let written = program.written.get(format as usize).ok_or_else(unknown)?.get_or_init(|| {
            let mut written = program.compiled.emit(FORMATS[format as usize])?;
            written.push(0);
            Ok(written)
        });
        let written = written.as_ref().map_err(Clone::clone)?;
        *bytes = written.as_ptr();
        *size = written.len() - 1;
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_program_warning(program: Option<&Program>, index: usize) -> *const c_char {
    program.and_then(|program| program.warnings.get(index)).map_or(std::ptr::null(), Text::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_program_kernel(program: Option<&Program>, index: usize) -> Option<&Kernel> {
    program?.kernels.get(index)
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_kernel_argument(kernel: Option<&Kernel>, index: usize) -> Option<&Argument> {
    kernel?.arguments.get(index)
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_program_free(program: Option<Box<Program>>) {
    drop(program);
}
