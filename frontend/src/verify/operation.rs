//! The operands and the result of each operation.

use super::{check_signature, check_weight};
use crate::ir::*;
use crate::ssa::Value;
use crate::{Error, Result};
use smallvec::SmallVec;

pub fn is_pointer(ty: Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Ptr(_)))
}

fn is_integer(ty: Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Int(_)))
}

fn has_integers(ty: Type) -> bool {
    matches!(ty.element(), Some(Scalar::Int(_)))
}

fn has_floats(ty: Type) -> bool {
    ty.element().is_some_and(Scalar::is_float)
}

fn bools(ty: Type) -> Type {
    ty.with_element(Scalar::Int(1))
}

pub fn check_operation(module: &Module, body: &Body, value: Value) -> Result<()> {
    let (node, args) = (&body[value], body.args(value));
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
        op if let Some(access) = op.access() => access_problem(op, access, types.get(1).copied().unwrap_or(node.ty)),
        _ => None,
    };
    problem.map_or(Ok(()), |problem| Err(Error::new(node.loc, problem)))
}

fn types_fit(module: &Module, op: Op, result: Type, args: &[Type]) -> bool {
    let types = &module.types;
    let member = |whole, index: u64| match whole {
        Type::Aggregate(id) if index < types.member_count(id) => Some(types.member(id, index).0),
        _ => None,
    };
    let is_narrow = matches!(result, Type::Scalar(scalar) if scalar.bits() <= 64);
    match (op, args) {
        (Op::Undef, []) => true,
        (Op::Zero, []) => !is_narrow,
        (Op::Const(bits), []) => is_narrow && bits.unbounded_shr(result.bits()) == 0,
        (Op::Global(id), []) => module.globals.is_valid(id) && result == module.address_type(Address::Global(id)),
        (Op::Function(id), []) => module.functions.is_valid(id) && result == Type::ptr(AddrSpace::FLAT),
        (Op::Compose, _) => {
            let repeats = |part, count: u16| args.len() == count.into() && args.iter().all(|&arg| arg == part);
            match result {
                Type::Scalar(Scalar::Int(bits @ 65..)) => repeats(Type::I64, bits.div_ceil(64)),
                Type::Vector(element, len) => repeats(Type::Scalar(element), len),
                Type::Aggregate(id) => {
                    args.len() as u64 == types.member_count(id)
                        && (0..).zip(args).all(|(index, &arg)| member(result, index) == Some(arg))
                }
                _ => false,
            }
        }
        (Op::Int(_), &[a, b]) => has_integers(a) && a == b && a == result,
        (Op::Float(_), &[a, b]) => has_floats(a) && a == b && a == result,
        (Op::FNeg, &[a]) => has_floats(a) && a == result,
        (Op::ICmp(_), &[a, b]) => (has_integers(a) || a.addr_space().is_some()) && a == b && result == bools(a),
        (Op::FCmp(_), &[a, b]) => has_floats(a) && a == b && result == bools(a),
        (Op::Cast(cast), &[from]) => cast_fits(cast, from, result),
        (Op::Select, &[condition, a, b]) => (condition == Type::I1 || condition == bools(a)) && a == b && a == result,
        (Op::Freeze, &[a]) => a == result,
        (Op::ExtractElement, &[Type::Vector(element, _), index]) => {
            is_integer(index) && result == Type::Scalar(element)
        }
        (Op::InsertElement, &[whole @ Type::Vector(element, _), new, index]) => {
            is_integer(index) && new == Type::Scalar(element) && result == whole
        }
        (Op::ShuffleVector, &[a @ Type::Vector(element, _), b, Type::Vector(Scalar::Int(32), len)]) => {
            a == b && result == Type::Vector(element, len)
        }
        (Op::ExtractValue(index), &[whole]) => member(whole, index.into()) == Some(result),
        (Op::InsertValue(index), &[whole, new]) => member(whole, index.into()) == Some(new) && result == whole,
        (Op::Gep { .. }, &[base, index]) => {
            base.addr_space().is_some() && has_integers(index) && bools(base) == bools(index) && result == base
        }
        (Op::Alloca { .. }, &[count]) => is_integer(count),
        (Op::Load(_), &[address]) => is_pointer(address) && result != Type::Void,
        (Op::Store(_), &[address, _]) => is_pointer(address) && result == Type::Void,
        (Op::AtomicRmw(op, _), &[address, operand]) => {
            use RmwOp::*;
            let suits = match op {
                Xchg => matches!(operand, Type::Scalar(_)),
                FAdd | FSub | FMax | FMin | FMaximum | FMinimum => has_floats(operand),
                _ => is_integer(operand),
            };
            is_pointer(address) && suits && result == operand
        }
        (Op::CmpXchg(_), &[address, expected, new]) => {
            let fields = [0, 1, 2].map(|index| member(result, index));
            is_pointer(address)
                && (is_integer(new) || is_pointer(new))
                && expected == new
                && fields == [Some(new), Some(Type::I1), None]
        }
        (Op::Fence(_), []) => result == Type::Void,
        (Op::Intrinsic(intrinsic), _) => {
            intrinsic.pattern().bind(types, result, args.iter().copied()).is_some() && widths_fit(intrinsic, result)
        }
        (Op::Call(id, _), &[callee, ref args @ ..]) => module.calls.get(id).is_some_and(|signature| {
            is_pointer(callee)
                && signature.result.ty == result
                && signature.params.iter().map(|param| &param.ty).eq(args)
        }),
        (Op::Asm(id), _) => module.asms.is_valid(id),
        _ => false,
    }
}

fn cast_fits(cast: Cast, from: Type, to: Type) -> bool {
    let (Some(a), Some(b)) = (from.element(), to.element()) else { return false };
    let (integers, floats) = (has_integers(from) && has_integers(to), has_floats(from) && has_floats(to));
    let (from_space, to_space) = (from.addr_space(), to.addr_space());
    let elements_fit = match cast {
        Cast::Bitcast => return from.bits() == to.bits() && from_space == to_space,
        Cast::Trunc => integers && a.bits() > b.bits(),
        Cast::ZExt | Cast::SExt => integers && a.bits() < b.bits(),
        Cast::FpTrunc => floats && a.bits() > b.bits(),
        Cast::FpExt => floats && a.bits() < b.bits(),
        Cast::FpToUi | Cast::FpToSi => has_floats(from) && has_integers(to),
        Cast::UiToFp | Cast::SiToFp => has_integers(from) && has_floats(to),
        Cast::PtrToInt => from_space.is_some() && has_integers(to),
        Cast::IntToPtr => has_integers(from) && to_space.is_some(),
        Cast::AddrSpace => from_space.is_some() && to_space.is_some() && from_space != to_space,
    };
    elements_fit && bools(from) == bools(to)
}

/// What a pattern cannot say.
fn widths_fit(intrinsic: Intrinsic, result: Type) -> bool {
    use Intrinsic::*;
    let bits = result.bits() / result.lanes();
    match intrinsic {
        Bswap => bits.is_multiple_of(16),
        Scmp | Ucmp => bits >= 2,
        AmdBallot | AmdMulI24 | AmdMulU24 | AmdUbfe | AmdSbfe | WaveReduce(_) | GetFpenv | GetFpmode => {
            matches!(bits, 32 | 64)
        }
        AmdSffbh => bits == 32,
        AmdFrexpExp => matches!(bits, 16 | 32),
        _ => true,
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
    let operands: Vec<_> = args.iter().take(16).map(|&arg| name(body[arg].ty)).collect();
    let operands = if operands.is_empty() { "nothing".to_owned() } else { operands.join(", ") };
    Error::new(node.loc, format!("{what} cannot take {operands} and give {}", name(node.ty)))
}

fn wrong_space(module: &Module, address: Address, loc: crate::Loc) -> Error {
    let (name, ty) = (crate::text::Quoted(&module.symbol(address).name), module.address_type(address));
    Error::new(loc, format!("`@{name}` has type `{}`", module.types.brief(ty)))
}
