//! A code object that has been read, and how it is put into memory for a launch.

use std::ops::Range;

use super::config::Config;
use super::descriptor::Descriptor;
use super::elf::Function;
use super::lines::SourceLines;
use crate::dispatch::Signature;
use crate::error::Error;
use crate::graphics::lds::LdsSymbol;
use crate::memory::{Access, Memory};

/// The bytes that a variable gets where the code object leaves it to the host. The file does not say its size.
const UNDEFINED_SIZE: usize = 4096;
/// The image is padded to a multiple of this, as a scalar load may be widened past the last variable.
pub(super) const WIDEST_LOAD: usize = 64;

/// A loadable AMDGPU code object, of version 4, 5 or 6, or a relocatable object of shaders, to be emulated.
pub struct CodeObject {
    /// The loaded segments, from address 0.
    pub(super) image: Vec<u8>,
    /// The image is read-only before this address.
    pub(super) writable_from: usize,
    /// The executable part of the image.
    pub(crate) text: Range<usize>,
    pub(super) relocations: Vec<Relocation>,
    pub(super) undefined: Vec<String>,
    /// Sorted by address.
    pub(super) functions: Vec<Function>,
    pub(super) kernels: Vec<Kernel>,
    pub(crate) shaders: Vec<Config>,
    pub(crate) lds_symbols: Vec<LdsSymbol>,
    pub(crate) lines: SourceLines,
}

pub(crate) struct Kernel {
    pub name: String,
    pub descriptor: Descriptor,
    pub signature: Signature,
    pub max_workgroup: Option<u32>,
}

/// What a relocation's value counts from.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Zero,
    Image,
    /// An index into [`CodeObject::undefined_symbols`].
    Undefined(usize),
    /// An index into the symbols of LDS.
    Lds(usize),
}

/// An address that is known once the object has been loaded.
#[derive(Clone, Copy)]
pub(super) struct Relative {
    pub origin: Origin,
    pub offset: u64,
}

/// Stores some bytes of an address at a place in the image.
pub(super) struct Relocation {
    pub place: usize,
    pub value: Relative,
    pub bytes: Range<usize>,
}

impl CodeObject {
    /// The symbols that it leaves to the host to define. Each launch defines them as variables that hold zeros.
    pub fn undefined_symbols(&self) -> &[String] {
        &self.undefined
    }

    pub(super) fn empty() -> Self {
        Self {
            image: Vec::new(),
            writable_from: usize::MAX,
            text: 0..0,
            relocations: Vec::new(),
            undefined: Vec::new(),
            functions: Vec::new(),
            kernels: Vec::new(),
            shaders: Vec::new(),
            lds_symbols: Vec::new(),
            lines: SourceLines::default(),
        }
    }

    pub(crate) fn kernel(&self, name: &str) -> Result<&Kernel, Error> {
        self.kernels.iter().find(|kernel| kernel.name == name).ok_or_else(|| {
            let names: Vec<_> = self.kernels.iter().map(|kernel| kernel.name.as_str()).collect();
            Error::Invalid(format!("there is no kernel {name:?}; the code object has {names:?}"))
        })
    }

    /// Puts a relocated copy of the image into `memory`, anywhere or `at` an address, and returns its address.
    /// `lds` has the addresses of the symbols of LDS.
    pub(crate) fn load(&self, memory: &mut Memory, at: Option<u64>, lds: &[u64]) -> Result<u64, Error> {
        let name = "the code object".into();
        let image = self.image.clone();
        let base = match at {
            Some(address) => memory.pin(name, address, image, self.writable_from)?,
            None => memory.allocate_split(name, image, self.writable_from)?,
        };
        let define = |name| {
            memory.allocate(format!("the undefined symbol {name:?}"), vec![0; UNDEFINED_SIZE], Access::ReadWrite)
        };
        let defined = self.undefined.iter().map(define).collect::<Result<Vec<_>, _>>()?;
        let image = memory.contents_mut(base);
        for Relocation { place, value, bytes } in &self.relocations {
            let value = value.offset.wrapping_add(match value.origin {
                Origin::Zero => 0,
                Origin::Image => base,
                Origin::Undefined(index) => defined[index],
                Origin::Lds(index) => lds[index],
            });
            image[*place..place + bytes.len()].copy_from_slice(&value.to_le_bytes()[bytes.clone()]);
        }
        Ok(base)
    }

    /// Names an address of the image, as in `scale+0x1c`.
    pub(crate) fn locate(&self, address: u64) -> String {
        let earlier = self.functions.partition_point(|function| function.code.start <= address);
        match self.functions[..earlier].last() {
            Some(Function { name, code }) => format!("{name}+{:#x}", address - code.start),
            None => format!("{address:#x}"),
        }
    }
}
