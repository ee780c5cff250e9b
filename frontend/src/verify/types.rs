//! The types that each operation takes and gives.

use crate::ir::{AddrSpace, Address, Cast, Intrinsic, Module, Op, RmwOp, Scalar, Type, Types};
use crate::{Error, Loc, Result, limits};

pub fn is_pointer(ty: Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Ptr(_)))
}

pub fn is_integer(ty: Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Int(_)))
}

fn has_integers(ty: Type) -> bool {
    matches!(ty.element(), Some(Scalar::Int(_)))
}

fn has_floats(ty: Type) -> bool {
    ty.element().is_some_and(Scalar::is_float)
}

/// The type of a member, if `whole` is an aggregate that has it.
fn member(types: &Types, whole: Type, index: u64) -> Option<Type> {
    types.find_member(whole, index).map(|(ty, _)| ty)
}

/// Refuses a value that would be too much work to take apart.
#[inline]
pub fn check_weight(module: &Module, ty: Type, loc: Loc) -> Result<()> {
    if module.types.weight(ty) > limits::VALUE_MEMBERS {
        let limit = limits::VALUE_MEMBERS;
        return Err(Error::new(loc, format!("this value has more members than the limit of {limit}")));
    }
    Ok(())
}

pub fn types_fit(module: &Module, op: Op, result: Type, args: &[Type]) -> bool {
    let types = &module.types;

    let is_narrow = matches!(result, Type::Scalar(scalar) if scalar.bits() <= 64);
    match (op, args) {
        (Op::Undef, []) => true,
        (Op::Zero, []) => !is_narrow,
        (Op::Const(bits), []) => is_narrow && bits.unbounded_shr(result.bits()) == 0,
        (Op::Global(id), []) => module.globals.is_valid(id) && result == module.address_type(Address::Global(id)),
        (Op::Function(id), []) => module.functions.is_valid(id) && result == Type::ptr(AddrSpace::FLAT),
        (Op::Compose, _) => parts_fit(types, result, args),
        (Op::Int(_), &[a, b]) => has_integers(a) && a == b && a == result,
        (Op::Float(_), &[a, b]) => has_floats(a) && a == b && a == result,
        (Op::FNeg, &[a]) => has_floats(a) && a == result,
        (Op::ICmp(_), &[a, b]) => (has_integers(a) || a.addr_space().is_some()) && a == b && result == a.bools(),
        (Op::FCmp(_), &[a, b]) => has_floats(a) && a == b && result == a.bools(),
        (Op::Cast(cast), &[from]) => cast_fits(cast, from, result),
        (Op::Select, &[condition, a, b]) => (condition == Type::I1 || condition == a.bools()) && a == b && a == result,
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
        (Op::ExtractValue(index), &[whole]) => member(types, whole, index.into()) == Some(result),
        (Op::InsertValue(index), &[whole, new]) => member(types, whole, index.into()) == Some(new) && result == whole,
        (Op::Gep { .. }, &[base, index]) => {
            base.addr_space().is_some() && has_integers(index) && base.bools() == index.bools() && result == base
        }
        (Op::Alloca { .. }, &[count]) => is_integer(count),
        (Op::Load(_), &[address]) => is_pointer(address) && result != Type::Void,
        (Op::Store(_), &[address, _]) => is_pointer(address) && result == Type::Void,
        (Op::AtomicRmw(op, _), &[address, operand]) => {
            is_pointer(address) && atomic_operand_fits(op, operand) && result == operand
        }
        (Op::CmpXchg(_), &[address, expected, new]) => {
            let fields = [0, 1, 2].map(|index| member(types, result, index));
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

/// Whether `parts` are those of a wide integer, a vector or an aggregate.
fn parts_fit(types: &Types, whole: Type, parts: &[Type]) -> bool {
    let repeats = |part, count: u16| parts.len() == count.into() && parts.iter().all(|&other| other == part);
    match whole {
        Type::Scalar(Scalar::Int(bits @ 65..)) => repeats(Type::I64, bits.div_ceil(64)),
        Type::Vector(element, len) => repeats(Type::Scalar(element), len),
        Type::Aggregate(id) => {
            parts.len() as u64 == types.member_count(id)
                && (0..).zip(parts).all(|(index, &part)| member(types, whole, index) == Some(part))
        }
        _ => false,
    }
}

fn atomic_operand_fits(op: RmwOp, operand: Type) -> bool {
    use RmwOp::*;
    match op {
        Xchg => matches!(operand, Type::Scalar(_)),
        FAdd | FSub | FMax | FMin | FMaximum | FMinimum => has_floats(operand),
        _ => is_integer(operand),
    }
}

fn cast_fits(cast: Cast, from: Type, to: Type) -> bool {
    let (Some(a), Some(b)) = (from.element(), to.element()) else { return false };
    let integers = has_integers(from) && has_integers(to);
    let floats = has_floats(from) && has_floats(to);
    let from_space = from.addr_space();
    let to_space = to.addr_space();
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
    elements_fit && from.bools() == to.bools()
}

/// The limits on the width of an intrinsic's result, which its pattern cannot state.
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
