//! The verifier. Everything after it takes these for granted:
//!
//! - Symbols have distinct names. A declaration is external or weak. A kernel returns nothing and is never called.
//! - A definition's `byval` parameters are private pointers, and a kernel's `byref` ones can reach its arguments.
//! - The entry block has the function's parameters and no predecessors. Each edge passes one argument of the right
//!   type for each parameter of its target.
//! - A value is in at most one block, and dominates its uses in reachable blocks.
//! - A used value that is in no block is a constant: a leaf, a `Compose` or a pure operation, on earlier constants.
//! - Each operation has the operands and the result that LLVM demands. A `Gep`'s base and index have one shape.
//! - An intrinsic's immediate arguments are constants, and so are a shuffle's mask and a switch's distinct cases.
//! - No value's type, and no nesting of constants, is past the [limits](crate::limits).

mod body;
mod operation;
mod signature;
mod types;

pub use body::verify_body;
pub use operation::check_operation;

use crate::ir::{AddrSpace, Convention, Function, Global, Linkage, Module, ParamFlags, Symbol, Type};
use crate::text::Quoted;
use crate::{Error, Result, limits};
use rustc_hash::FxHashSet;
use signature::check_signature;

/// Finds the first thing that is wrong with a module.
pub fn verify(module: &Module) -> Result<()> {
    verify_symbols(module)?;
    for global in module.globals.values() {
        verify_global(module, global)?;
    }
    for function in module.functions.values() {
        verify_function(module, function)?;
    }
    Ok(())
}

fn require(holds: bool, symbol: &Symbol, problem: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(symbol.loc, format!("`@{}` {problem}", Quoted(&symbol.name)))) }
}

fn verify_symbols(module: &Module) -> Result<()> {
    let functions = module.functions.values().map(|function| (&function.symbol, function.body.is_some()));
    let globals = module.globals.values().map(|global| (&global.symbol, global.initializer.is_some()));
    let aliases = module.aliases.iter().map(|alias| (&alias.symbol, true));
    let mut names = FxHashSet::default();
    for (symbol, defined) in functions.chain(globals).chain(aliases) {
        require(!symbol.name.is_empty() && !symbol.name.contains('\0'), symbol, "cannot be a symbol's name")?;
        require(names.insert(&symbol.name), symbol, "is defined twice")?;
        require(defined || matches!(symbol.linkage, Linkage::External | Linkage::Weak), symbol, "needs a definition")?;
    }
    Ok(())
}

fn verify_global(module: &Module, global: &Global) -> Result<()> {
    let size = module.types.size(global.ty);
    require(size <= limits::OBJECT_BYTES, &global.symbol, "is larger than the limit of 4 GiB")?;
    let Some(data) = &global.initializer else { return Ok(()) };
    let bytes_fit = data.bytes.len() as u64 <= size;
    let pointers_fit = data.pointers.iter().all(|pointer| pointer.offset.saturating_add(pointer.size.into()) <= size);
    require(bytes_fit && pointers_fit, &global.symbol, "is smaller than its initialiser")
}

fn verify_function(module: &Module, function: &Function) -> Result<()> {
    let Function { symbol, signature, .. } = function;
    check_signature(module, signature, symbol.loc)?;
    if signature.convention == Convention::Kernel {
        verify_kernel_signature(function)?;
    }
    let Some(body) = &function.body else { return Ok(()) };
    for param in &signature.params {
        if param.flags.contains(ParamFlags::BY_VAL) {
            let is_on_stack = param.ty == Type::ptr(AddrSpace::PRIVATE);
            require(is_on_stack, symbol, "must take its `byval` arguments in `addrspace(5)`, where the stack is")?;
        }
    }
    verify_body(module, function, body)
}

fn verify_kernel_signature(Function { symbol, signature, .. }: &Function) -> Result<()> {
    require(signature.result.ty == Type::Void, symbol, "is a kernel, and so must return `void`")?;
    let by_copy = signature.params.iter().any(|param| param.flags.contains(ParamFlags::BY_VAL));
    require(!by_copy, symbol, "is a kernel, and so takes `byref` arguments, not `byval` ones")?;
    let mut references = signature.params.iter().filter(|param| param.flags.contains(ParamFlags::BY_REF));
    let spaces = [AddrSpace::CONSTANT, AddrSpace::CONSTANT_32, AddrSpace::GLOBAL, AddrSpace::FLAT].map(Type::ptr);
    let reach_arguments = references.all(|param| spaces.contains(&param.ty));
    require(reach_arguments, symbol, "must take its `byref` arguments in constant, global or flat memory")
}
