//! A module's types, functions and variables.

use super::{Owner, Result, Type, misuse, require};
use gcnc_frontend::ir::{self, AddrSpace, Aggregate, Convention, Initializer, Linkage, Param, Visibility};
use gcnc_frontend::{Locations, limits};
use std::collections::{HashMap, HashSet};
use std::fmt;

/// IR that is being built, for [`Compiler::compile_module`](crate::Compiler::compile_module). It prints as LLVM's
/// textual IR.
///
/// ```
/// use gcnc::builder::{Module, Type};
///
/// let mut module = Module::new();
/// let tile = module.array(Type::F32, 256)?;
/// module.lds("tile", tile)?;
/// assert!(module.to_string().contains("addrspace(3) global [256 x float]"));
/// assert_eq!(module.lds("tile", tile).unwrap_err().message(), "\"tile\" is declared twice");
/// # Ok::<(), gcnc::Error>(())
/// ```
#[derive(Debug)]
pub struct Module {
    pub(super) ir: ir::Module,
    pub(super) owner: Owner,
    names: HashSet<String>,
    pub(super) calls: HashMap<ir::FuncId, ir::CallId>,
    /// The keys and values that each function has been given.
    pub(super) attributes: HashMap<ir::FuncId, Vec<(String, String)>>,
}

/// A module's function, kernel or shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    id: ir::FuncId,
    owner: Owner,
}

/// A module's variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    id: ir::GlobalId,
    owner: Owner,
}

impl Default for Module {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.ir.fmt(f)
    }
}

impl Module {
    /// An empty one.
    pub fn new() -> Self {
        Self {
            ir: ir::Module::default(),
            owner: Owner::unique(),
            names: HashSet::new(),
            calls: HashMap::new(),
            attributes: HashMap::new(),
        }
    }

    /// The type of `len` elements in a row.
    pub fn array(&mut self, element: Type, len: u64) -> Result<Type> {
        self.aggregate(Aggregate::Array { element: self.sized(element)?, len })
    }

    /// The type of a struct whose fields are aligned as in C.
    pub fn structure(&mut self, fields: &[Type]) -> Result<Type> {
        let fields = fields.iter().map(|&field| self.sized(field)).collect::<Result<_>>()?;
        self.aggregate(Aggregate::Struct { fields, packed: false })
    }

    /// The distance in bytes between the elements of an array of `ty`.
    pub fn size_of(&self, ty: Type) -> Result<u64> {
        Ok(self.ir.types.size(self.sized(ty)?))
    }

    /// Declares a kernel, with the name and type of each argument. It must be [defined](Self::define).
    pub fn kernel(&mut self, name: &str, arguments: &[(&str, Type)]) -> Result<Function> {
        let types: Vec<Type> = arguments.iter().map(|&(_, ty)| ty).collect();
        let kernel = self.declare(name, Convention::Kernel, &types, Type::VOID)?;
        let describe = |&(name, _): &(&str, Type)| ir::KernelArgInfo {
            name: (!name.is_empty()).then(|| name.into()),
            ..Default::default()
        };
        self.ir.functions[kernel.id].arg_info = arguments.iter().map(describe).collect();
        Ok(kernel)
    }

    /// Promises that a kernel or a compute shader is launched in work-groups of just this size. Without that, they may have up to 1,024
    /// work-items, which limits the registers.
    pub fn set_workgroup_size(&mut self, kernel: Function, size: [u32; 3]) -> Result<()> {
        let id = self.function_id(kernel)?;
        let kernel = &mut self.ir.functions[id];
        let items = size.into_iter().fold(1, u32::saturating_mul);
        let has_groups =
            matches!(kernel.signature.convention, Convention::Kernel | Convention::Shader(ir::Stage::Compute));
        require(has_groups, "only a kernel has a work-group size, or a compute shader")?;
        require((1..=1024).contains(&items), "a work-group must have 1 to 1024 work-items")?;
        kernel.attributes.required_workgroup_size = Some(size);
        kernel.attributes.flat_workgroup_size = Some([items; 2]);
        Ok(())
    }

    /// Declares a function that can be called. If it is [defined](Self::define), it is this module's own and may be
    /// inlined; if not, it is left to a linker.
    pub fn function(&mut self, name: &str, parameters: &[Type], result: Type) -> Result<Function> {
        self.declare(name, Convention::C, parameters, result)
    }

    /// A variable in global memory, which the host can find by name. It starts with `bytes`, and zeros after them.
    pub fn global(&mut self, name: &str, ty: Type, bytes: &[u8]) -> Result<Variable> {
        self.variable(name, ty, AddrSpace::GLOBAL, Some(Initializer { bytes: bytes.into(), ..Default::default() }))
    }

    /// The same in constant memory.
    pub fn constant(&mut self, name: &str, ty: Type, bytes: &[u8]) -> Result<Variable> {
        self.variable(name, ty, AddrSpace::CONSTANT, Some(Initializer { bytes: bytes.into(), ..Default::default() }))
    }

    /// A variable in LDS. Each work-group has its own, which starts with any value.
    pub fn lds(&mut self, name: &str, ty: Type) -> Result<Variable> {
        self.variable(name, ty, AddrSpace::LOCAL, Some(Initializer { undefined: true, ..Default::default() }))
    }

    /// The LDS that a launch adds after the kernel's own, aligned for `element`.
    pub fn dynamic_lds(&mut self, name: &str, element: Type) -> Result<Variable> {
        let ty = self.array(element, 0)?;
        self.variable(name, ty, AddrSpace::LOCAL, None)
    }

    fn aggregate(&mut self, shape: Aggregate) -> Result<Type> {
        let ty = self.ir.types.intern(shape);
        let most = limits::NESTING;
        require(self.ir.types.depth(ty) <= most, format_args!("types are nested deeper than the limit of {most}"))?;
        require(self.ir.types.size(ty) <= limits::OBJECT_BYTES, "this type is larger than the limit of 4 GiB")?;
        Ok(self.public(ty))
    }

    fn symbol(&mut self, name: &str) -> Result<ir::Symbol> {
        let is_valid = !name.is_empty() && !name.contains('\0') && !name.starts_with("llvm.");
        require(is_valid, format_args!("{name:?} cannot be a symbol's name"))?;
        require(self.names.insert(name.into()), format_args!("{name:?} is declared twice"))?;
        Ok(ir::Symbol { name: name.into(), ..Default::default() })
    }

    pub(super) fn declare(
        &mut self,
        name: &str,
        convention: Convention,
        parameters: &[Type],
        result: Type,
    ) -> Result<Function> {
        let params = parameters.iter().map(|&ty| self.sized(ty).map(Param::of)).collect::<Result<_>>()?;
        let signature = ir::Signature { convention, params, result: Param::of(self.own(result)?) };
        let symbol = self.symbol(name)?;
        let attributes = ir::Attributes::default();
        let function = ir::Function { symbol, signature, attributes, arg_info: Vec::new(), body: None };
        Ok(Function { id: self.ir.functions.push(function), owner: self.owner })
    }

    fn variable(
        &mut self,
        name: &str,
        ty: Type,
        space: AddrSpace,
        initializer: Option<Initializer>,
    ) -> Result<Variable> {
        let fits = initializer.as_ref().map_or(0, |it| it.bytes.len() as u64) <= self.size_of(ty)?;
        require(fits, format_args!("{name:?} is smaller than its initialiser"))?;
        let mut symbol = self.symbol(name)?;
        match (space, &initializer) {
            (AddrSpace::LOCAL, Some(_)) => symbol.linkage = Linkage::Internal,
            (AddrSpace::LOCAL, None) => {}
            _ => symbol.visibility = Visibility::Protected,
        }
        let align = self.ir.types.align(ty.ir);
        let constant = space == AddrSpace::CONSTANT;
        let global = ir::Global { symbol, ty: ty.ir, space, align, constant, section: None, initializer };
        Ok(Variable { id: self.ir.globals.push(global), owner: self.owner })
    }

    pub(super) fn require_undefined(&self, id: ir::FuncId) -> Result<()> {
        let function = &self.ir.functions[id];
        require(function.body.is_none(), format_args!("{:?} is defined twice", function.symbol.name))
    }

    pub(super) fn function_id(&self, function: Function) -> Result<ir::FuncId> {
        require(function.owner == self.owner, "this function is of another module")?;
        Ok(function.id)
    }

    pub(super) fn variable_id(&self, variable: Variable) -> Result<ir::GlobalId> {
        require(variable.owner == self.owner, "this variable is of another module")?;
        Ok(variable.id)
    }

    pub(super) fn own(&self, ty: Type) -> Result<ir::Type> {
        require(ty.owner.is_none_or(|owner| owner == self.owner), "this type is of another module")?;
        Ok(ty.ir)
    }

    pub(super) fn sized(&self, ty: Type) -> Result<ir::Type> {
        require(ty != Type::VOID, "only a result can be `void`")?;
        self.own(ty)
    }

    pub(super) fn public(&self, ty: ir::Type) -> Type {
        Type { ir: ty, owner: matches!(ty, ir::Type::Aggregate(_)).then_some(self.owner) }
    }

    /// What its errors need to find their places, once the module is gone.
    pub(crate) fn locations(&self) -> Locations {
        self.ir.locations.clone()
    }

    /// Each part was verified as it was added, so only what is missing is left to find.
    pub(crate) fn finish(self) -> Result<ir::Module> {
        let is_missing = |it: &&ir::Function| it.signature.convention.is_entry() && it.body.is_none();
        match self.ir.functions.values().find(is_missing) {
            Some(entry) => {
                let kind = if entry.signature.convention == Convention::Kernel { "kernel" } else { "shader" };
                Err(misuse(format_args!("the {kind} {:?} has no finished body", entry.symbol.name)))
            }
            None => Ok(self.ir),
        }
    }
}
