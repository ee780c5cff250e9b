//! Modules, functions and global variables.

use super::{AddrSpace, Address, Align, AsmId, Body, CallId, FuncId, GlobalId, Type, Types};
use crate::{Loc, Locations};
use cranelift_entity::PrimaryMap;
use indexmap::{IndexMap, IndexSet};

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub triple: Option<String>,
    /// 4, 5 or 6, from the module flag `amdhsa_code_object_version`.
    pub code_object_version: Option<u8>,
    /// From `!opencl.ocl.version`.
    pub opencl_version: Option<[u32; 2]>,
    /// From `!llvm.printf.fmts`.
    pub printf_formats: Vec<String>,
    pub pal_metadata: Option<PalMetadata>,
    /// The attributes with the prefix `amdgpu-` that gcnc does not know, each once.
    pub unknown_attributes: IndexSet<String>,
    pub types: Types,
    /// Definitions and declarations. Intrinsics are not among them.
    pub functions: PrimaryMap<FuncId, Function>,
    pub globals: PrimaryMap<GlobalId, Global>,
    /// Uses of an alias refer to its target; this list only keeps the symbols.
    pub aliases: Vec<Alias>,
    pub calls: PrimaryMap<CallId, Signature>,
    pub asms: PrimaryMap<AsmId, InlineAsm>,
    /// What `@llvm.used` and `@llvm.compiler.used` keep alive.
    pub used: Vec<Address>,
    /// For the linker: the comdats that are not of the kind `any`.
    pub comdat_kinds: IndexMap<String, ComdatKind>,
    /// For the linker: the kernels that call constructors or destructors, with the priority of each call.
    pub priorities: Vec<(FuncId, Vec<u32>)>,
    pub locations: Locations,
}

/// What a front end tells PAL. The back end adds its own part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PalMetadata {
    /// From `!amdgpu.pal.metadata.msgpack`.
    MessagePack(Vec<u8>),
    /// From `!amdgpu.pal.metadata`: the numbers of registers, each with its value.
    Registers(Vec<[u32; 2]>),
}

#[derive(Clone, Debug, Default)]
pub struct Symbol {
    pub name: String,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    /// The name of the group that a linker keeps or drops it with.
    pub comdat: Option<String>,
    pub loc: Loc,
}

/// How a linker chooses among comdats with one name, where it does not take the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComdatKind {
    Largest,
    NoDeduplicate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Linkage {
    #[default]
    External,
    Internal,
    Private,
    /// `weak`, `common` and `extern_weak`: another definition may win.
    Weak,
    WeakOdr,
    LinkOnce,
    LinkOnceOdr,
    AvailableExternally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Default,
    Hidden,
    Protected,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub symbol: Symbol,
    pub signature: Signature,
    pub attributes: Attributes,
    /// One for each parameter of a kernel, else empty.
    pub arg_info: Vec<KernelArgInfo>,
    /// None for a declaration.
    pub body: Option<Body>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub convention: Convention,
    pub params: Vec<Param>,
    pub result: Param,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    /// Also `fastcc` and `coldcc`, which pass values alike.
    C,
    Kernel,
    Gfx,
    Shader(Stage),
    /// A part of a compute shader that another part jumps to.
    Chain(SpareVgprs),
}

/// What a chained function does to the VGPRs above its arguments, in the active lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpareVgprs {
    Overwritten,
    Preserved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Vertex,
    Local,
    Hull,
    Export,
    Geometry,
    Pixel,
    Compute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    pub ty: Type,
    pub flags: ParamFlags,
    /// The type of `byval`, `byref` or `sret`.
    pub pointee: Option<Type>,
    pub align: Option<Align>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ParamFlags: u16 {
        const IN_REG = 1;
        const ZERO_EXT = 1 << 1;
        const SIGN_EXT = 1 << 2;
        const BY_VAL = 1 << 3;
        const BY_REF = 1 << 4;
        const STRUCT_RET = 1 << 5;
        const NO_ALIAS = 1 << 6;
        const READ_ONLY = 1 << 7;
        const WRITE_ONLY = 1 << 8;
        const READ_NONE = 1 << 9;
    }
}

/// What a kernel's metadata says of one argument: its name in the text, and OpenCL's `!kernel_arg_*`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KernelArgInfo {
    pub name: Option<String>,
    pub type_name: Option<String>,
    pub base_type_name: Option<String>,
    pub access_qualifier: Option<String>,
    pub type_qualifiers: Option<String>,
}

/// OpenCL's `!vec_type_hint`: the scalar or vector type that a kernel mostly computes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorTypeHint {
    pub ty: Type,
    pub is_signed: bool,
}

/// The function attributes and metadata that matter to a back end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub inlining: Inlining,
    pub target_cpu: Option<String>,
    pub target_features: Option<String>,
    /// `amdgpu-flat-work-group-size`: least and most.
    pub flat_workgroup_size: Option<[u32; 2]>,
    /// `amdgpu-waves-per-eu`: the least, where it is not 0.
    pub min_waves: Option<u32>,
    pub max_waves: Option<u32>,
    /// `amdgpu-num-vgpr`
    pub max_vgprs: Option<u32>,
    /// `amdgpu-num-sgpr`
    pub max_sgprs: Option<u32>,
    pub required_workgroup_size: Option<[u32; 3]>,
    pub workgroup_size_hint: Option<[u32; 3]>,
    pub uniform_workgroup_size: bool,
    /// `amdgpu-max-num-workgroups`
    pub max_workgroups: Option<[u32; 3]>,
    pub vector_type_hint: Option<VectorTypeHint>,
    /// `device-init`: the runtime launches the kernel when it loads the code object.
    pub is_constructor: bool,
    /// `device-fini`: the runtime launches the kernel when it unloads the code object.
    pub is_destructor: bool,
    /// `amdgpu-color-export`. A pixel shader exports colours unless it says otherwise.
    pub exports_color: Option<bool>,
    /// `amdgpu-depth-export`
    pub exports_depth: bool,
    /// `amdgpu-ps-wqm-outputs`: a pixel shader gives its results in helper lanes too.
    pub returns_whole_quads: bool,
    /// `amdgpu-gds-size`: the bytes of GDS that the function may reach.
    pub gds_bytes: Option<u32>,
    /// `amdgpu-lds-size`: the bytes of LDS that are taken before any variable is placed.
    pub reserved_lds_bytes: Option<u32>,
    /// Whether `denormal-fp-math-f32`, or else `denormal-fp-math`, flushes.
    pub flush_f32_denormals: bool,
    /// Whether `denormal-fp-math` flushes, which decides for `half` and `double`.
    pub flush_other_denormals: bool,
    /// `no-nans-fp-math`, `no-infs-fp-math` and `unsafe-fp-math`, by which the device libraries choose their code.
    pub no_nans: bool,
    pub no_infinities: bool,
    pub unsafe_math: bool,
    /// `amdgpu-ieee`
    pub ieee_mode: Option<bool>,
    /// `amdgpu-dx10-clamp`
    pub dx10_clamp: Option<bool>,
    /// `amdgpu-unsafe-fp-atomics`
    pub unsafe_fp_atomics: bool,
    /// `amdgpu-implicitarg-num-bytes`
    pub implicit_arg_bytes: Option<u32>,
    /// The inputs that `amdgpu-no-*` attributes say are not read. They can be stale.
    pub unused_inputs: UnusedInputs,
    /// `InitialPSInputAddr`: the pixel inputs that get registers even if they are not used.
    pub pixel_inputs: Option<u32>,
    /// `amdgpu-32bit-address-high-bits`: the high dword of a 32-bit constant pointer.
    pub constant_high_bits: Option<u32>,
    /// `amdgpu-git-ptr-high`: the high dword of the address of PAL's table of descriptors.
    pub table_high_bits: Option<u32>,
    /// `alignstack`
    pub stack_align: Option<Align>,
    pub align: Option<Align>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct UnusedInputs: u8 {
        const HOSTCALL = 1;
        const MULTIGRID_SYNC = 1 << 1;
        const HEAP = 1 << 2;
        const DEFAULT_QUEUE = 1 << 3;
        const COMPLETION_ACTION = 1 << 4;
        const QUEUE = 1 << 5;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inlining {
    #[default]
    Allowed,
    Always,
    Never,
}

#[derive(Clone, Debug)]
pub struct Global {
    pub symbol: Symbol,
    pub ty: Type,
    pub space: AddrSpace,
    pub align: Align,
    pub constant: bool,
    pub section: Option<String>,
    /// None for a declaration.
    pub initializer: Option<Initializer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Initializer {
    /// The first bytes; the rest is zero.
    pub bytes: Vec<u8>,
    pub pointers: Vec<PointerInit>,
    /// The whole is `undef` or `poison`.
    pub undefined: bool,
    /// `externally_initialized`: the host may write other bytes before a launch, even to a constant.
    pub is_provisional: bool,
}

/// `size` bytes at `offset` that hold `target + addend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerInit {
    pub offset: u64,
    pub size: u8,
    pub target: Address,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct Alias {
    pub symbol: Symbol,
    pub target: Address,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlineAsm {
    pub text: String,
    pub constraints: String,
    pub side_effects: bool,
}

impl Module {
    /// Each reference to a function or variable from outside the functions' bodies.
    pub fn data_addresses_mut(&mut self) -> impl Iterator<Item = &mut Address> {
        let initializers = self.globals.values_mut().filter_map(|global| global.initializer.as_mut());
        let pointers =
            initializers.flat_map(|initializer| &mut initializer.pointers).map(|pointer| &mut pointer.target);
        pointers.chain(self.aliases.iter_mut().map(|alias| &mut alias.target)).chain(&mut self.used)
    }

    pub fn symbol(&self, address: Address) -> &Symbol {
        match address {
            Address::Global(id) => &self.globals[id].symbol,
            Address::Function(id) => &self.functions[id].symbol,
        }
    }

    /// The functions, and then the variables.
    pub fn addresses(&self) -> impl Iterator<Item = Address> + use<> {
        self.functions.keys().map(Address::Function).chain(self.globals.keys().map(Address::Global))
    }

    pub fn is_defined(&self, address: Address) -> bool {
        match address {
            Address::Global(id) => self.globals[id].initializer.is_some(),
            Address::Function(id) => self.functions[id].body.is_some(),
        }
    }

    /// The functions and variables that these texts name.
    pub fn named_in<'a>(&self, asms: impl IntoIterator<Item = &'a InlineAsm>) -> Vec<Address> {
        let names: rustc_hash::FxHashSet<&str> =
            asms.into_iter().flat_map(|asm| InlineAsm::symbols_in(&asm.text)).collect();
        if names.is_empty() {
            return Vec::new();
        }
        self.addresses().filter(|&address| names.contains(self.symbol(address).name.as_str())).collect()
    }

    /// The type of a pointer to a function or variable.
    pub fn address_type(&self, address: Address) -> Type {
        Type::ptr(if let Address::Global(id) = address { self.globals[id].space } else { AddrSpace::FLAT })
    }
}

impl InlineAsm {
    /// The names that `text` has before an `@`, as in `table@rel32@lo`.
    pub fn symbols_in(text: &str) -> impl Iterator<Item = &str> {
        let ends_name = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '.' | '$');
        text.rsplit('@').skip(1).filter_map(move |before| before.rsplit(ends_name).next())
    }
}

impl Linkage {
    /// Whether the name means nothing outside its module.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Internal | Self::Private)
    }

    /// Whether another module's declaration can be linked to such a definition.
    pub fn defines_for_others(self) -> bool {
        !self.is_local() && self != Self::AvailableExternally
    }

    /// Whether a definition may give way to another module's that does something else.
    pub fn is_replaceable(self) -> bool {
        matches!(self, Self::Weak | Self::LinkOnce)
    }

    /// Whether a definition may be dropped once this module does not use it: any module that does has its own.
    pub fn is_discardable(self) -> bool {
        !matches!(self, Self::External | Self::Weak | Self::WeakOdr)
    }

    /// Whether something outside the module can reach a definition. Only a function has a `convention`.
    pub fn is_exported(self, convention: Option<Convention>) -> bool {
        match convention {
            // The host may launch even an internal kernel.
            Some(Convention::Kernel) => self != Self::AvailableExternally,
            _ => !self.is_discardable(),
        }
    }
}

impl Convention {
    /// Whether the hardware starts such a function, which can then not be called.
    pub fn is_entry(self) -> bool {
        matches!(self, Self::Kernel | Self::Shader(_))
    }
}

impl Param {
    /// Without attributes.
    pub const fn of(ty: Type) -> Self {
        Self { ty, flags: ParamFlags::empty(), pointee: None, align: None }
    }
}
