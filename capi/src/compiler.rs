//! `gcnc_compiler`

use crate::error::{Error, Out, Status, boundary, cleared, required};
use crate::program::Program;
use gcnc::{Contraction, Input, Library, Options, Target};
use std::ffi::{CStr, c_char};

mod option {
    pub const OPTIMIZE: u32 = 1;
    pub const CONTRACTION: u32 = 2;
    pub const MAX_VGPRS: u32 = 3;
    pub const MAX_SGPRS: u32 = 4;
    pub const THREADS: u32 = 5;
    pub const VERIFY: u32 = 6;
    pub const OPTIMIZE_IR: u32 = 7;
    pub const INTERNALIZE: u32 = 8;
}

pub struct Compiler {
    target: Target,
    options: Options,
    /// Made anew after an option has changed.
    ready: Option<gcnc::Compiler>,
}

impl Compiler {
    pub fn ready(&mut self) -> &mut gcnc::Compiler {
        self.ready.get_or_insert_with(|| gcnc::Compiler::new(self.target.clone(), self.options.clone()))
    }
}

/// `gcnc_input`
#[repr(C)]
struct NamedSource {
    name: *const c_char,
    source: *const u8,
    size: usize,
}

pub unsafe fn slice<'a, T>(items: *const T, count: usize, name: &str) -> Result<&'a [T], Error> {
    match count {
        0 => Ok(&[]),
        _ if items.is_null() => Err(Error::usage(&format!("`{name}` is NULL"))),
        _ if count > isize::MAX as usize / size_of::<T>() => Err(Error::usage("`size` is negative")),
        // SAFETY: the caller passes so many items.
        _ => Ok(unsafe { std::slice::from_raw_parts(items, count) }),
    }
}

pub unsafe fn text<'a>(string: *const c_char) -> Result<Option<&'a str>, Error> {
    // SAFETY: the caller passes NULL or a C string.
    let string = (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) });
    string.map(CStr::to_str).transpose().map_err(|_| Error::usage("a string is not UTF-8"))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gcnc_compiler_new(
    processor: *const c_char,
    features: *const c_char,
    triple: *const c_char,
    compiler: Out<Option<Box<Compiler>>>,
) -> Status {
    boundary(|| {
        let compiler = cleared(compiler, "compiler")?;
        // SAFETY: as the header demands.
        let (processor, features, triple) = unsafe { (text(processor)?, text(features)?, text(triple)?) };
        let target = processor.map_or_else(|| Ok(Target::default()), Target::new)?;
        let mut target = target.with_features(features.unwrap_or(""))?;
        if let Some(triple) = triple {
            target = target.with_triple(triple)?;
        }
        *compiler = Some(Box::new(Compiler { target, options: Options::default(), ready: None }));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_compiler_set(compiler: Option<&mut Compiler>, option: u32, value: u32) -> Status {
    boundary(|| {
        let Compiler { options, ready, .. } = required(compiler, "compiler")?;
        match (option, value) {
            (option::OPTIMIZE, _) => options.optimize = value != 0,
            (option::CONTRACTION, 0..=2) => {
                options.contraction = [Contraction::Off, Contraction::On, Contraction::Fast][value as usize];
            }
            (option::MAX_VGPRS, _) => options.max_vgprs = (value != 0).then_some(value),
            (option::MAX_SGPRS, _) => options.max_sgprs = (value != 0).then_some(value),
            (option::THREADS, 1..) => options.threads = value as usize,
            (option::VERIFY, _) => options.verify = value != 0,
            (option::OPTIMIZE_IR, _) => options.optimize_ir = value != 0,
            (option::INTERNALIZE, _) => options.internalize = value != 0,
            _ => return Err(Error::usage(&format!("there is no option {option} that takes the value {value}"))),
        }
        *ready = None;
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gcnc_compile(
    compiler: Option<&mut Compiler>,
    source: *const u8,
    size: usize,
    program: Out<Option<Box<Program>>>,
) -> Status {
    boundary(|| {
        let program = cleared(program, "program")?;
        let compiler = required(compiler, "compiler")?;
        // SAFETY: as the header demands.
        let source = unsafe { slice(source, size, "source")? };
        *program = Some(Box::new(Program::new(compiler.ready().compile(source)?)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gcnc_compile_all(
    compiler: Option<&mut Compiler>,
    inputs: *const NamedSource,
    count: usize,
    program: Out<Option<Box<Program>>>,
) -> Status {
    boundary(|| {
        let program = cleared(program, "program")?;
        let compiler = required(compiler, "compiler")?;
        let mut named = Vec::new();
        // SAFETY: as the header demands.
        unsafe {
            for input in slice(inputs, count, "inputs")? {
                named
                    .push(Input::new(required(text(input.name)?, "name")?, slice(input.source, input.size, "source")?));
            }
        }
        *program = Some(Box::new(Program::new(compiler.ready().compile_all(&named)?)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gcnc_compiler_add_library(
    compiler: Option<&mut Compiler>,
    name: *const c_char,
    source: *const u8,
    size: usize,
) -> Status {
    boundary(|| {
        let Compiler { options, ready, .. } = required(compiler, "compiler")?;
        // SAFETY: as the header demands.
        let library = unsafe { Library::new(required(text(name)?, "name")?, slice(source, size, "source")?) };
        options.libraries.push(library);
        *ready = None;
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gcnc_compiler_set_device_libs(compiler: Option<&mut Compiler>, folder: *const c_char) -> Status {
    boundary(|| {
        let Compiler { options, ready, .. } = required(compiler, "compiler")?;
        // SAFETY: as the header demands.
        options.device_libs = unsafe { text(folder)? }.map(Into::into);
        *ready = None;
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_compiler_free(compiler: Option<Box<Compiler>>) {
    drop(compiler);
}
