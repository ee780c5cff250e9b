//! Reads a code object: its image, relocations, symbols and kernels.

pub mod config;
pub mod descriptor;
mod metadata;
mod relocatable;

use std::collections::HashMap;
use std::ops::Range;

use object::read::elf::{ElfFile64, FileHeader, ProgramHeader, SectionHeader};
use object::{
    LittleEndian as Le, Object, ObjectKind, ObjectSymbol, ObjectSymbolTable, RelocationFlags, RelocationTarget,
    SymbolKind, elf,
};

use self::config::Config;
use self::descriptor::Descriptor;
use crate::dispatch::Signature;
use crate::isa::target::Target;
use crate::memory::{Access, Memory};
use crate::{Error, Launch, Options, Outcome, Program};

/// The bytes that a variable gets where the code object leaves it to the host. The file does not say its size.
const UNDEFINED_SIZE: usize = 4096;

type Elf<'data> = ElfFile64<'data, Le>;

/// A loadable AMDGPU code object, of version 4, 5 or 6, or a relocatable object of shaders, to be emulated.
pub struct CodeObject {
    target: Target,
    /// The loaded segments, from address 0.
    image: Vec<u8>,
    writable_from: usize,
    /// The executable part of the image.
    pub(crate) text: Range<usize>,
    relocations: Vec<Relocation>,
    undefined: Vec<String>,
    /// By address.
    functions: Vec<Function>,
    kernels: Vec<Kernel>,
    shaders: Vec<Config>,
}

pub(crate) struct Kernel {
    pub name: String,
    pub descriptor: Descriptor,
    pub signature: Signature,
    pub max_workgroup: Option<u32>,
}

pub(crate) struct Function {
    pub name: String,
    pub start: u64,
}

/// What a relocation's value counts from.
#[derive(Clone, Copy)]
enum Origin {
    Zero,
    Image,
    /// An index into [`CodeObject::undefined_symbols`].
    Undefined(usize),
}

/// Stores some bytes of an address.
struct Relocation {
    place: usize,
    value: u64,
    origin: Origin,
    bytes: Range<usize>,
}

impl Program for CodeObject {
    fn run(&self, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
        match (self.shaders.iter().find(|config| config.name == launch.kernel), &launch.shader) {
            (Some(config), Some(shader)) => return crate::engine::run_shader(self, config, launch, shader, options),
            (Some(_), None) => return Err(Error::Invalid(format!("the launch of {} needs a `shader`", launch.kernel))),
            (None, Some(_)) => return Err(Error::Invalid(format!("there is no shader {:?}", launch.kernel))),
            (None, None) => {}
        }
        let kernel = self.kernels.iter().find(|kernel| kernel.name == launch.kernel).ok_or_else(|| {
            let names: Vec<_> = self.kernels.iter().map(|kernel| kernel.name.as_str()).collect();
            Error::Invalid(format!("there is no kernel {:?}; the code object has {names:?}", launch.kernel))
        })?;
        crate::engine::run(self, kernel, launch, options)
    }
}

impl CodeObject {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(bytes).map_err(|why| Error::Invalid(format!("bad code object: {why}")))
    }

    /// The symbols that it leaves to the host to define. Each launch defines them as variables that hold zeros.
    pub fn undefined_symbols(&self) -> &[String] {
        &self.undefined
    }

    fn empty(target: Target) -> Self {
        Self {
            target,
            image: Vec::new(),
            writable_from: usize::MAX,
            text: 0..0,
            relocations: Vec::new(),
            undefined: Vec::new(),
            functions: Vec::new(),
            kernels: Vec::new(),
            shaders: Vec::new(),
        }
    }

    fn read(bytes: &[u8]) -> Result<Self, String> {
        let file = Elf::parse(bytes).map_err(text)?;
        if relocatable::holds_shaders(&file) {
            return relocatable::link(&file);
        }
        check_header(&file)?;
        let target = Target::from_elf_flags(file.elf_header().e_flags(Le).0)?;
        let mut object = Self { functions: functions(&file), ..Self::empty(target) };
        object.load_segments(&file)?;
        object.relocations = relocations(&file, object.image.len(), &mut object.undefined)?;
        object.kernels = object.read_kernels(&file)?;
        Ok(object)
    }

    fn load_segments(&mut self, file: &Elf) -> Result<(), String> {
        for segment in file.elf_program_headers().iter().filter(|segment| segment.p_type(Le) == elf::PT_LOAD) {
            let contents = segment.data(Le, file.data()).map_err(|_| "a segment lies outside the file")?;
            let end = segment.p_vaddr(Le).saturating_add(segment.p_memsz(Le).max(contents.len() as u64));
            if end > Memory::MAX_ALLOCATION as u64 / 4 {
                return Err(format!("it takes more than {} bytes of memory", Memory::MAX_ALLOCATION / 4));
            }
            let (start, end) = (segment.p_vaddr(Le) as usize, end as usize);
            // A scalar load may be widened past the last variable, which the page that it is in allows.
            self.image.resize(self.image.len().max(end.next_multiple_of(64)), 0);
            self.image[start..start + contents.len()].copy_from_slice(contents);
            if segment.p_flags(Le).0 & elf::PF_W.0 != 0 {
                self.writable_from = self.writable_from.min(start);
            }
            if segment.p_flags(Le).0 & elf::PF_X.0 != 0 {
                self.text =
                    if self.text.is_empty() { start..end } else { self.text.start.min(start)..self.text.end.max(end) };
            }
        }
        Ok(())
    }

    fn read_kernels(&self, file: &Elf) -> Result<Vec<Kernel>, String> {
        let symbols = file.symbols().chain(file.dynamic_symbols()).filter(|symbol| !symbol.is_undefined());
        let addresses: HashMap<_, _> =
            symbols.filter_map(|symbol| Some((symbol.name().ok()?, symbol.address()))).collect();
        let mut kernels = Vec::new();
        for note in metadata_notes(file)? {
            for kernel in metadata::parse(note)? {
                let missing = || format!("the descriptor {:?} is missing", kernel.symbol);
                let address = *addresses.get(kernel.symbol.as_str()).ok_or_else(missing)?;
                let bytes = self.image.get(address as usize..).and_then(<[u8]>::first_chunk).ok_or_else(missing)?;
                let descriptor =
                    Descriptor::parse(bytes, address, self.target).map_err(|why| format!("{}: {why}", kernel.name))?;
                let signature = kernel.signature(&descriptor);
                kernels.push(Kernel { name: kernel.name, descriptor, signature, max_workgroup: kernel.max_workgroup });
            }
        }
        Ok(kernels)
    }

    /// Puts a relocated copy of the image into `memory`, anywhere or `at` an address, and returns its address.
    pub(crate) fn load(&self, memory: &mut Memory, at: Option<u64>) -> Result<u64, Error> {
        let (name, image) = ("the code object".into(), self.image.clone());
        let base = match at {
            Some(address) => memory.pin(name, address, image, self.writable_from)?,
            None => memory.allocate_split(name, image, self.writable_from)?,
        };
        let define = |name| {
            memory.allocate(format!("the undefined symbol {name:?}"), vec![0; UNDEFINED_SIZE], Access::ReadWrite)
        };
        let defined = self.undefined.iter().map(define).collect::<Result<Vec<_>, _>>()?;
        let image = memory.contents_mut(base);
        for Relocation { place, value, origin, bytes } in &self.relocations {
            let value = value.wrapping_add(match *origin {
                Origin::Zero => 0,
                Origin::Image => base,
                Origin::Undefined(index) => defined[index],
            });
            image[*place..place + bytes.len()].copy_from_slice(&value.to_le_bytes()[bytes.clone()]);
        }
        Ok(base)
    }

    /// Names an address of the image, as in `scale+0x1c`.
    pub(crate) fn locate(&self, address: u64) -> String {
        match self.functions[..self.functions.partition_point(|function| function.start <= address)].last() {
            Some(Function { name, start }) => format!("{name}+{:#x}", address - start),
            None => format!("{address:#x}"),
        }
    }
}

fn text(error: object::Error) -> String {
    error.to_string()
}

fn check_header(file: &Elf) -> Result<(), String> {
    const ELFOSABI_AMDGPU_HSA: u8 = 64;
    let header = file.elf_header();
    if header.e_machine(Le) != elf::EM_AMDGPU {
        return Err("it is an ELF file for another machine than AMDGPU".into());
    }
    if file.kind() != ObjectKind::Dynamic {
        return Err("it is not loadable; link it with `ld.lld -shared`, or ask gcnc for a .hsaco".into());
    }
    if header.e_ident().os_abi.0 != ELFOSABI_AMDGPU_HSA {
        return Err("it was not compiled for the amdhsa operating system".into());
    }
    match u32::from(header.e_ident().abi_version) + 2 {
        4..=6 => Ok(()),
        version => Err(format!("it has version {version}, and only 4 to 6 are supported")),
    }
}

fn functions(file: &Elf) -> Vec<Function> {
    let symbols = file.symbols().chain(file.dynamic_symbols());
    let mut functions: Vec<_> = symbols
        .filter(|symbol| symbol.kind() == SymbolKind::Text && !symbol.is_undefined())
        .filter_map(|symbol| Some(Function { name: symbol.name().ok()?.into(), start: symbol.address() }))
        .collect();
    functions.sort_by_key(|function| function.start);
    functions
}

fn metadata_notes<'data>(file: &Elf<'data>) -> Result<Vec<&'data [u8]>, String> {
    const NT_AMDGPU_METADATA: u32 = 32;
    let mut found = Vec::new();
    for section in file.elf_section_table().iter() {
        let Some(mut notes) = section.notes(Le, file.data()).map_err(text)? else { continue };
        while let Some(note) = notes.next().map_err(text)? {
            if note.name() == b"AMDGPU" && note.n_type(Le).0 == NT_AMDGPU_METADATA {
                found.push(note.desc());
            }
        }
    }
    if found.is_empty() { Err("it has no metadata note".into()) } else { Ok(found) }
}

fn relocations(file: &Elf, image_size: usize, undefined: &mut Vec<String>) -> Result<Vec<Relocation>, String> {
    let mut found = Vec::new();
    for (place, relocation) in file.dynamic_relocations().into_iter().flatten() {
        let RelocationFlags::Elf { r_type } = relocation.flags() else { continue };
        let (bytes, from_place) = match r_type.0 {
            0 => continue,
            1 | 6 => (0..4, false),
            2 => (4..8, false),
            3 | 13 => (0..8, false),
            4 => (0..4, true),
            5 => (0..8, true),
            other => return Err(format!("relocation type {other} cannot be applied at load time")),
        };
        let (target, origin) = match (relocation.target(), file.dynamic_symbol_table()) {
            (RelocationTarget::Symbol(index), Some(table)) => {
                let symbol = table.symbol_by_index(index).map_err(text)?;
                if symbol.is_undefined() && !symbol.is_weak() {
                    let name = symbol.name().map_err(text)?;
                    let index = undefined.iter().position(|other| other == name).unwrap_or(undefined.len());
                    undefined.extend((index == undefined.len()).then(|| name.into()));
                    (0, Origin::Undefined(index))
                } else {
                    (symbol.address(), if symbol.section_index().is_some() { Origin::Image } else { Origin::Zero })
                }
            }
            _ => (0, Origin::Image),
        };
        let origin = match (origin, from_place) {
            (_, false) => origin,
            (Origin::Image, true) => Origin::Zero,
            (_, true) => {
                return Err(format!("a relative relocation at {place:#x} refers to something outside the file"));
            }
        };
        if place.saturating_add(bytes.len() as u64) > image_size as u64 {
            return Err(format!("a relocation at {place:#x} lies outside the segments"));
        }
        let value = target.wrapping_add_signed(relocation.addend()).wrapping_sub(if from_place { place } else { 0 });
        found.push(Relocation { place: place as usize, value, origin, bytes });
    }
    Ok(found)
}
