//! A code object that has been read, and how it is put into memory for a launch.

use std::collections::HashMap;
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
    /// Their addresses are those of the image.
    pub(super) variables: HashMap<String, Variable>,
    pub(crate) kernels: Vec<Kernel>,
    pub(crate) printf_formats: Vec<String>,
    pub(crate) shaders: Vec<Config>,
    pub(crate) lds_symbols: Vec<LdsSymbol>,
    pub(crate) lines: SourceLines,
}

pub(crate) struct Kernel {
    pub name: String,
    pub descriptor: Descriptor,
    pub signature: Signature,
    pub max_workgroup: Option<u32>,
    pub vgprs: u32,
    pub role: Role,
}

/// Whether the runtime launches a kernel itself, when it loads or unloads the code object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Ordinary,
    Constructor,
    Destructor,
}

/// What a code object says of one of its kernels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KernelInfo {
    /// The bytes of each explicit argument.
    pub argument_sizes: Vec<u32>,
    /// As `.vgpr_count` counts them.
    pub vgprs: u32,
    /// For each work-item.
    pub scratch_bytes: u32,
    /// The most work-items in a work-group, if it says.
    pub max_workgroup: Option<u32>,
}

/// The place of a global variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    pub address: u64,
    pub size: usize,
}

/// Where a code object has been loaded.
pub(crate) struct Placement {
    pub image: u64,
    /// The address of each undefined symbol.
    undefined: Vec<u64>,
}

impl Placement {
    pub fn allocations(&self) -> impl Iterator<Item = u64> {
        self.undefined.iter().copied().chain([self.image])
    }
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
    /// The symbols that it leaves to the host to define. They are loaded as variables that hold zeros.
    pub fn undefined_symbols(&self) -> &[String] {
        &self.undefined
    }

    pub fn describe(&self, kernel: &str) -> Result<KernelInfo, Error> {
        let Kernel { signature, vgprs, max_workgroup, .. } = self.kernel(kernel)?;
        Ok(KernelInfo {
            argument_sizes: signature.parameters.iter().map(|parameter| parameter.size).collect(),
            vgprs: *vgprs,
            scratch_bytes: signature.private_size,
            max_workgroup: *max_workgroup,
        })
    }

    pub(crate) fn variable(&self, name: &str, placement: &Placement) -> Option<Variable> {
        if let Some(index) = self.undefined.iter().position(|undefined| undefined == name) {
            return Some(Variable { address: placement.undefined[index], size: UNDEFINED_SIZE });
        }
        let Variable { address, size } = *self.variables.get(name)?;
        Some(Variable { address: placement.image.wrapping_add(address), size })
    }

    pub(super) fn empty() -> Self {
        Self {
            image: Vec::new(),
            writable_from: usize::MAX,
            text: 0..0,
            relocations: Vec::new(),
            undefined: Vec::new(),
            functions: Vec::new(),
            variables: HashMap::new(),
            kernels: Vec::new(),
            printf_formats: Vec::new(),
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

    /// Puts a relocated copy of the image into `memory`, anywhere or `at` an address.
    /// `lds` has the addresses of the symbols of LDS.
    pub(crate) fn load(&self, memory: &mut Memory, at: Option<u64>, lds: &[u64]) -> Result<Placement, Error> {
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
        Ok(Placement { image: base, undefined: defined })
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
