//! The operands and the result of each operation.

use super::signature::check_signature;
use super::types::{check_weight, is_integer, types_fit};
use crate::ir::{Access, AddrSpace, Address, Body, Intrinsic, Module, Op, Ordering, Slot, Type};
use crate::ssa::Value;
use crate::text::Quoted;
use crate::{Error, Loc, Result};
use smallvec::SmallVec;

/// The most operands whose types a message lists.
const MOST_LISTED: usize = 16;

/// Checks one instruction or constant by itself: its types, its immediate operands and its ordering.
pub fn check_operation(module: &Module, body: &Body, value: Value) -> Result<()> {
    let node = &body[value];
    let args = body.args(value);
    let mut types = SmallVec::<[Type; 8]>::new();
    for &arg in args {
        types.push(body[arg].ty);
    }
    check_weight(module, node.ty, node.loc)?;
    if types.contains(&Type::Void) || !types_fit(module, node.op, node.ty, &types) {
        return Err(wrong_types(module, body, value));
    }
    let problem = match node.op {
        Op::Call(id, _) => {
            check_signature(module, &module.calls[id], node.loc)?;
            // The callee itself is judged in legalisation: any pass may turn a pointer into a kernel's address.
            module.calls[id].convention.is_entry().then_some("a kernel or a shader cannot be called")
        }
        Op::Intrinsic(intrinsic) => immediate_problem(body, intrinsic, args),
        Op::ShuffleVector => mask_problem(body, args[2], 2 * types[0].lanes()),
        Op::Compose if is_integer(node.ty) => {
            args.iter().any(|&limb| body.unsigned(limb).is_none()).then_some("an integer's parts must be literals")
        }
        Op::Alloca { .. } if node.ty != Type::ptr(AddrSpace::PRIVATE) => Some("an `alloca` must be in `addrspace(5)`"),
        op if let Some(access) = op.access() => {
            // What is written follows the address. A load has only its result.
            let accessed = types.get(1).copied().unwrap_or(node.ty);
            access_problem(op, access, accessed)
        }
        _ => None,
    };
    match problem {
        Some(problem) => Err(Error::new(node.loc, problem)),
        None => Ok(()),
    }
}

fn immediate_problem(body: &Body, intrinsic: Intrinsic, args: &[Value]) -> Option<&'static str> {
    let wrong = intrinsic.pattern().params.iter().zip(args).any(|(slot, &arg)| match slot {
        Slot::Immediate(_) => body.unsigned(arg).is_none(),
        Slot::Alignment => !body.unsigned(arg).is_some_and(u64::is_power_of_two),
        _ => false,
    });
    wrong.then_some("an argument of this intrinsic must be a literal, and is not")
}

fn mask_problem(body: &Body, mask: Value, choices: u32) -> Option<&'static str> {
    let valid =
        |&index: &Value| body[index].op == Op::Undef || body.unsigned(index).is_some_and(|at| at < choices.into());
    let literal = matches!(body[mask].op, Op::Undef | Op::Zero | Op::Compose) && body.args(mask).iter().all(valid);
    (!literal).then_some("a shuffle's mask must be literals that each name an element")
}

fn access_problem(op: Op, access: Access, ty: Type) -> Option<&'static str> {
    use Ordering::*;
    let allowed = match op {
        Op::Load(_) | Op::Store(_) if access.ordering == NotAtomic => return None,
        Op::Load(_) => !matches!(access.ordering, Release | AcqRel),
        Op::Store(_) => !matches!(access.ordering, Acquire | AcqRel),
        Op::Fence(_) => !matches!(access.ordering, NotAtomic | Unordered | Monotonic),
        _ => !matches!(access.ordering, NotAtomic | Unordered),
    };
    if !allowed {
        return Some("this instruction cannot have this ordering");
    }
    let sized = matches!(op, Op::Fence(_)) || ty.bits() >= 8 && ty.bits().is_power_of_two();
    (!sized).then_some("an atomic access must be of a power of two of bytes")
}

#[cold]
fn wrong_types(module: &Module, body: &Body, value: Value) -> Error {
    let node = &body[value];
    let name = |ty| format!("`{}`", module.types.brief(ty));
    let mut args = body.args(value);
    let what = match node.op {
        Op::Global(id) if module.globals.is_valid(id) => return wrong_space(module, Address::Global(id), node.loc),
        Op::Function(id) if module.functions.is_valid(id) => {
            return wrong_space(module, Address::Function(id), node.loc);
        }
        Op::Intrinsic(intrinsic) => {
            let aligns = intrinsic.pattern().params.iter().filter(|&&slot| slot == Slot::Alignment).count();
            args = &args[..args.len().saturating_sub(aligns)];
            format!("`@llvm.{}`", intrinsic.name())
        }
        _ => "this operation".to_owned(),
    };
    let operands: Vec<_> = args.iter().take(MOST_LISTED).map(|&arg| name(body[arg].ty)).collect();
    let operands = if operands.is_empty() { "nothing".to_owned() } else { operands.join(", ") };
    Error::new(node.loc, format!("{what} cannot take {operands} and give {}", name(node.ty)))
}

fn wrong_space(module: &Module, address: Address, loc: Loc) -> Error {
    let name = Quoted(&module.symbol(address).name);
    let ty = module.address_type(address);
    Error::new(loc, format!("`@{name}` has type `{}`", module.types.brief(ty)))
}
