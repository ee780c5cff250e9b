//! Calls of `llvm.*` functions, from LLVM 15's on, as today's instructions and intrinsics.

use super::Parser;
use super::builtins::Builtin;
use super::calls::Arguments;
use super::lifetimes::Marker;
use super::metadata::{Item, Purpose};
use crate::ir::*;
use crate::ssa::{Flags, Value};
use crate::text::keywords::Keyword;

const HALF: Type = Type::Scalar(Scalar::Half);
/// The bit of a buffer intrinsic's cache policy that makes the access volatile.
const VOLATILE_POLICY: u64 = 1 << 31;

impl<'a> Parser<'a> {
    /// Emits what a call stands for. None if the arguments cannot be right. Their types are left to the verifier.
    pub(super) fn upgrade(&mut self, builtin: Builtin, call: Arguments<'a>, ty: Type, flags: Flags) -> Option<Value> {
        Some(match (builtin, &call.values[..]) {
            (Builtin::Plain(Op::Intrinsic(intrinsic)), _) => self.intrinsic(intrinsic, call, ty, flags),
            (Builtin::Plain(op), args) => self.emit_with(op, ty, args, flags),
            (Builtin::Expanded(expansion), _) => self.expand(expansion, &call, ty, flags)?,
            (Builtin::Identity, &[value, ..]) => value,
            (Builtin::Marker(lifetime), &[.., pointer]) => {
                self.function.markers.push(Marker { block: self.function.block, pointer, lifetime });
                self.leaf(Op::Undef, ty, self.function.loc)
            }
            (Builtin::False, [_]) => self.integer(Type::I1, 0),
            (Builtin::ObjectSize, &[_, least, ..]) if matches!(ty, Type::I32 | Type::I64) => {
                self.integer(ty, if self.function.body.unsigned(least) == Some(1) { 0 } else { u64::MAX })
            }
            (Builtin::Undefined, []) if ty != Type::Void => self.leaf(Op::Undef, ty, self.function.loc),
            (Builtin::Trap, _) => self.emit(Op::Intrinsic(Intrinsic::Trap), ty, &[]),
            (Builtin::Atomic(op), &[address, value, ref options @ ..]) => self.old_atomic(op, address, value, options),
            (Builtin::BallotOfCompare, &[a, b, code]) => {
                let Some(compare) = self.function.body.unsigned(code).and_then(comparison) else {
                    return Some(self.leaf(Op::Undef, ty, self.function.loc));
                };
                let holds = self.emit(compare, Type::I1, &[a, b]);
                self.emit(Op::Intrinsic(Intrinsic::AmdBallot), ty, &[holds])
            }
            (Builtin::ConstrainedCompare, args) if let Some(Item::Text(predicate)) = &call.metadata => {
                self.emit_with(Op::FCmp(FloatPredicate::from_word(predicate)?), ty, args, flags)
            }
            (Builtin::MovDpp, args) => {
                let old = self.leaf(Op::Undef, ty, self.function.loc);
                self.emit(Op::Intrinsic(Intrinsic::AmdUpdateDpp), ty, &[&[old], args].concat())
            }
            (Builtin::FromHalfBits, &[bits]) => {
                let half = self.emit(Op::Cast(Cast::Bitcast), HALF, &[bits]);
                self.emit(Op::Cast(Cast::FpExt), ty, &[half])
            }
            (Builtin::ToHalfBits, &[value]) => {
                let half = self.emit(Op::Cast(Cast::FpTrunc), HALF, &[value]);
                self.emit(Op::Cast(Cast::Bitcast), ty, &[half])
            }
            (Builtin::RoundToInt(rounding), &[value]) => {
                let rounded = self.emit(Op::Intrinsic(rounding), self.type_of(value), &[value]);
                self.emit(Op::Cast(Cast::FpToSi), ty, &[rounded])
            }
            (Builtin::DirectedTruncation, &[value]) if let Some(Item::Text(mode)) = &call.metadata => {
                self.directed_truncation(value, ty, mode)?
            }
            (Builtin::RelocatedConstant, []) if let Some(Item::Node(node)) = call.metadata => {
                // The symbol is put right once the metadata is known.
                let address = self.function.body.make(Op::Undef, Type::ptr(AddrSpace::CONSTANT_32), &[]);
                self.await_metadata(Purpose::Symbol(address), node);
                self.emit(Op::Cast(Cast::PtrToInt), ty, &[address])
            }
            (Builtin::WriteRegister, &[value]) if let Some(Item::Node(node)) = call.metadata => {
                self.write_register(node, value)
            }
            (Builtin::ReadRegister, []) if let Some(Item::Node(node)) = call.metadata => {
                // The register is put right once the metadata is known.
                let value = self.emit(Op::Intrinsic(Intrinsic::ReadRegister(NamedRegister::Exec)), ty, &[]);
                self.await_metadata(Purpose::Register(value), node);
                value
            }
            _ => return None,
        })
    }

    /// `fptrunc.round`: rounds to the nearest, and steps to the next number where that was the wrong way.
    fn directed_truncation(&mut self, exact: Value, ty: Type, mode: &str) -> Option<Value> {
        let wide = self.type_of(exact);
        let bools = ty.bools();
        let ints = ty.with_element(Scalar::Int(ty.element()?.bits() as u16));
        let nearest = self.emit(Op::Cast(Cast::FpTrunc), ty, &[exact]);
        let rounded = self.emit(Op::Cast(Cast::FpExt), wide, &[nearest]);
        let sizes = [rounded, exact].map(|value| self.emit(Op::Intrinsic(Intrinsic::Fabs), wide, &[value]));
        let has_grown = self.emit(Op::FCmp(FloatPredicate::GREATER), bools, &sizes);
        let is_wrong = match mode {
            "round.tonearest" => return Some(nearest),
            "round.towardzero" => has_grown,
            "round.upward" => self.emit(Op::FCmp(FloatPredicate::GREATER), bools, &[exact, rounded]),
            "round.downward" => self.emit(Op::FCmp(FloatPredicate::GREATER), bools, &[rounded, exact]),
            _ => return None,
        };
        // As integers, the bits of neighbouring numbers of one sign differ by 1. Both steps are 0 where none is needed.
        let down = self.emit(Op::Cast(Cast::SExt), ints, &[is_wrong]);
        let up = self.emit(Op::Cast(Cast::ZExt), ints, &[is_wrong]);
        let step = self.emit(Op::Select, ints, &[has_grown, down, up]);
        let bits = self.emit(Op::Cast(Cast::Bitcast), ints, &[nearest]);
        let bits = self.emit(Op::Int(IntOp::Add), ints, &[bits, step]);
        Some(self.emit(Op::Cast(Cast::Bitcast), ty, &[bits]))
    }

    fn intrinsic(&mut self, mut intrinsic: Intrinsic, call: Arguments, ty: Type, flags: Flags) -> Value {
        let Arguments { values: mut args, params, .. } = call;
        match &mut intrinsic {
            Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset => {
                for param in params.iter().filter(|param| param.ty.addr_space().is_some()) {
                    let align = param.align.unwrap_or(Align::BYTE);
                    args.push(self.integer(Type::I32, align.as_operand()));
                }
            }
            // The count of records used to have 32 bits.
            Intrinsic::AmdMakeBufferRsrc if args.len() == 4 && params[2].ty == Type::I32 => {
                args[2] = match self.function.body.unsigned(args[2]) {
                    Some(records) => self.integer(Type::I64, records),
                    None => self.emit(Op::Cast(Cast::ZExt), Type::I64, &[args[2]]),
                };
            }
            Intrinsic::Buffer(buffer) => {
                let policy = args.last().and_then(|&policy| self.function.body.unsigned(policy));
                buffer.volatile |= policy.is_some_and(|policy| policy & VOLATILE_POLICY != 0);
            }
            _ => {}
        }
        self.emit_with(Op::Intrinsic(intrinsic), ty, &args, flags)
    }

    /// An atomic intrinsic that `atomicrmw` has replaced. The options, where there are any, are `[ordering, scope,
    /// volatile]`.
    fn old_atomic(&mut self, op: RmwOp, address: Value, value: Value, options: &[Value]) -> Value {
        let option = |index: usize| options.get(index).and_then(|&option| self.function.body.unsigned(option));
        // These are LLVM's numbers for the orderings.
        let ordering = match option(0) {
            Some(2) => Ordering::Monotonic,
            Some(4) => Ordering::Acquire,
            Some(5) => Ordering::Release,
            Some(6) => Ordering::AcqRel,
            _ => Ordering::SeqCst,
        };
        let ty = self.type_of(value);
        let space = self.type_of(address).addr_space();
        let is_lds = space == Some(AddrSpace::LOCAL);
        let mut flags = AccessFlags::empty();
        flags.set(AccessFlags::VOLATILE, options.len() > 2 && option(2) != Some(0));
        flags.set(AccessFlags::NO_FINE_GRAINED, !is_lds);
        flags.set(AccessFlags::IGNORE_DENORMAL_MODE, !is_lds && op == RmwOp::FAdd && ty == Type::Scalar(Scalar::Float));
        flags.set(AccessFlags::NOT_PRIVATE, space == Some(AddrSpace::FLAT));
        let align = Align::of(self.module.types.store_size(ty));
        let op = Op::AtomicRmw(op, Access { align, ordering, scope: Scope::Agent, flags });

        // Before there was a `bfloat`, these took its bits.
        let Type::Vector(Scalar::Int(16), len) = ty else { return self.emit(op, ty, &[address, value]) };
        let floats = Type::Vector(Scalar::BFloat, len);
        let value = self.emit(Op::Cast(Cast::Bitcast), floats, &[value]);
        let old = self.emit(op, floats, &[address, value]);
        self.emit(Op::Cast(Cast::Bitcast), ty, &[old])
    }
}

/// The comparison with one of LLVM's numbers for predicates: those of floats count from 0, and those of integers from
/// 32.
fn comparison(code: u64) -> Option<Op> {
    use IntPredicate::*;
    if code < 16 {
        return Some(Op::FCmp(FloatPredicate::from_bits_truncate(code as u8)));
    }
    let index = usize::try_from(code.checked_sub(32)?).ok()?;
    [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle].get(index).copied().map(Op::ICmp)
}
