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

pub use body::verify_body;
pub use operation::check_operation;

use crate::ir::{AddrSpace, Convention, Function, Linkage, Module, Param, ParamFlags, Signature, Symbol, Type};
use crate::text::Quoted;
use crate::{Error, Loc, Result, limits};
use rustc_hash::FxHashSet;

/// Finds the first thing that is wrong with a module.
pub fn verify(module: &Module) -> Result<()> {
    let functions = module.functions.values().map(|function| (&function.symbol, function.body.is_some()));
    let globals = module.globals.values().map(|global| (&global.symbol, global.initializer.is_some()));
    let mut names = FxHashSet::default();
    for (symbol, defined) in functions.chain(globals).chain(module.aliases.iter().map(|alias| (&alias.symbol, true))) {
        require(!symbol.name.is_empty() && !symbol.name.contains('\0'), symbol, "cannot be a symbol's name")?;
        require(names.insert(&symbol.name), symbol, "is defined twice")?;
        require(defined || matches!(symbol.linkage, Linkage::External | Linkage::Weak), symbol, "needs a definition")?;
    }
    for global in module.globals.values() {
        let size = module.types.size(global.ty);
        require(size <= limits::OBJECT_BYTES, &global.symbol, "is larger than the limit of 4 GiB")?;
        let fits = global.initializer.iter().all(|data| {
            data.bytes.len() as u64 <= size
                && data.pointers.iter().all(|pointer| pointer.offset.saturating_add(pointer.size.into()) <= size)
        });
        require(fits, &global.symbol, "is smaller than its initialiser")?;
    }
    module.functions.values().try_for_each(|function| verify_function(module, function))
}

fn require(holds: bool, symbol: &Symbol, problem: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(symbol.loc, format!("`@{}` {problem}", Quoted(&symbol.name)))) }
}

fn verify_function(module: &Module, function: &Function) -> Result<()> {
    let Function { symbol, signature, .. } = function;
    check_signature(module, signature, symbol.loc)?;
    if signature.convention == Convention::Kernel {
        require(signature.result.ty == Type::Void, symbol, "is a kernel, and so must return `void`")?;
        require(!signature.variadic, symbol, "is a kernel, and so cannot be variadic")?;
        let by_copy = signature.params.iter().any(|param| param.flags.contains(ParamFlags::BY_VAL));
        require(!by_copy, symbol, "is a kernel, and so takes `byref` arguments, not `byval` ones")?;
        let mut references = signature.params.iter().filter(|param| param.flags.contains(ParamFlags::BY_REF));
        let spaces = [AddrSpace::CONSTANT, AddrSpace::CONSTANT_32, AddrSpace::GLOBAL, AddrSpace::FLAT].map(Type::ptr);
        let reach_arguments = references.all(|param| spaces.contains(&param.ty));
        require(reach_arguments, symbol, "must take its `byref` arguments in constant, global or flat memory")?;
    }
    let Some(body) = &function.body else { return Ok(()) };
    let mut copies = signature.params.iter().filter(|param| param.flags.contains(ParamFlags::BY_VAL));
    let are_on_stack = copies.all(|param| param.ty == Type::ptr(AddrSpace::PRIVATE));
    require(are_on_stack, symbol, "must take its `byval` arguments in `addrspace(5)`, where the stack is")?;
    body::verify_body(module, function, body)
}

fn check_signature(module: &Module, signature: &Signature, loc: Loc) -> Result<()> {
    for &Param { ty, flags, pointee, .. } in signature.params.iter().chain([&signature.result]) {
        check_weight(module, ty, loc)?;
        let in_memory = flags & (ParamFlags::BY_VAL | ParamFlags::BY_REF | ParamFlags::STRUCT_RET);
        let problem = if in_memory.bits().count_ones() != u32::from(pointee.is_some()) {
            "only one of `byval`, `byref` and `sret` may stand on a parameter, and with a type"
        } else if pointee.is_some() && !operation::is_pointer(ty) {
            "`byval`, `byref` and `sret` are for pointers"
        } else if pointee.is_some_and(|pointee| module.types.size(pointee) > limits::OBJECT_BYTES) {
            "an argument is larger than the limit of 4 GiB"
        } else {
            continue;
        };
        return Err(Error::new(loc, problem));
    }
    Ok(())
}

#[inline]
fn check_weight(module: &Module, ty: Type, loc: Loc) -> Result<()> {
    if module.types.weight(ty) > limits::VALUE_MEMBERS {
        let limit = limits::VALUE_MEMBERS;
        return Err(Error::new(loc, format!("this value has more members than the limit of {limit}")));
    }
    Ok(())
}
