//! Read-modify-write atomics: by the instruction where that is safe, else by a compare-and-swap loop.

use super::lanes::Combine;
use super::memory::Place;
use super::parts::element;
use super::wide::Int;
use super::{Legalizer, Source};
use crate::legal::{Alu, AtomicOp, Mem, Op, Space, Ty, Values};
use crate::select::atomic_opcode;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{
    Access, AccessFlags, AddrSpace, Align, FloatOp, IntPredicate::*, Intrinsic, RmwOp, Scalar, Scope, Type,
};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::Feature;

/// The instruction's name for an operation on this type.
pub fn atomic_op(op: RmwOp, ty: Type) -> Option<AtomicOp> {
    match (op, ty) {
        (RmwOp::FAdd, Type::Vector(Scalar::Half, 2)) => Some(AtomicOp::PackedHalfAdd),
        (RmwOp::FAdd, Type::Vector(Scalar::BFloat, 2)) => Some(AtomicOp::PackedBFloatAdd),
        (RmwOp::Xchg, _) | (_, Type::Scalar(_)) if matches!(ty.bits(), 32 | 64) => Some(AtomicOp::Rmw(op)),
        _ => None,
    }
}

impl Legalizer<'_> {
    pub(super) fn read_modify_write(&self, inst: Source, op: RmwOp, access: Access) -> Result<Values> {
        let (ty, args) = (self.source[inst].ty, self.source.args(inst));
        self.check_atomic(ty, access)?;
        let (place, operand) = (self.place(args[0], access)?, self.compose(&self.pack(&self.parts(args[1])?, ty)));
        // Addition is safe in more kinds of memory.
        let (op, operand) = if op == RmwOp::Sub && place.mem.space != Space::Local {
            (RmwOp::Add, self.neg(operand))
        } else {
            (op, operand)
        };
        let compute = |old, operand| self.updated(op, ty, old, operand);
        let update = |place: Place, operand: Value| match self.native_atomic(inst, op, place.mem.space, access) {
            Some(native) => self.atomic(native, place, self.ty(operand), operand),
            None => self.exchange_loop(place, ty.bits(), |old| compute(old, operand)),
        };
        let is_shared =
            matches!(place.mem.space, Space::Global | Space::Local) && !access.flags.contains(AccessFlags::VOLATILE);
        let combine = Combine::of_atomic(op)
            .filter(|_| is_shared && self.module.settings.optimize && matches!(ty, Type::I32 | Type::I64));
        let old =
            self.ordered_update(place, access, |place| match combine.filter(|_| self.is_uniform(args[0], inst)) {
                Some(combine) => self.once_for_the_wave(
                    combine,
                    operand,
                    self.is_uniform(args[1], inst),
                    |total| update(place, total),
                    compute,
                ),
                None => self.unless_private(place, ty, access, |old| compute(old, operand), || update(place, operand)),
            });
        Ok(self.unpack(&self.words(old), ty))
    }

    pub(super) fn compare_exchange(&self, args: &[Source], access: Access) -> Result<Values> {
        let ty = self.source[args[1]].ty;
        self.check_atomic(ty, access)?;
        let (place, expected, new) = (self.place(args[0], access)?, self.scalar(args[1])?, self.scalar(args[2])?);
        let matches = |old| self.int_cmp(Eq, &Int::new(old, ty.bits()), &Int::new(expected, ty.bits()));
        let compute = |old| self.select(matches(old), new, old);
        let old = self.ordered_update(place, access, |place| {
            self.unless_private(place, ty, access, compute, || match ty.bits() {
                32.. => self.exchange_if(place, expected, new),
                bits => self.exchange_loop(place, bits, compute),
            })
        });
        Ok(Values::from_slice(&[old, matches(old)]))
    }

    fn atomic(&self, op: AtomicOp, place: Place, ty: Ty, data: Value) -> Value {
        self.emit(Op::Atomic(op, place.sized(4 * ty.dwords() as u64)), ty, &[place.base, data])
    }

    fn exchange_if(&self, place: Place, expected: Value, new: Value) -> Value {
        let data: Values = self.words(new).into_iter().chain(self.words(expected)).collect();
        self.atomic(AtomicOp::CmpXchg, place, self.ty(new), self.compose(&data))
    }

    /// Scratch has no atomics, and needs none. A flat one of 64 bits does not work there either.
    fn unless_private(
        &self,
        place: Place,
        ty: Type,
        access: Access,
        compute: impl Fn(Value) -> Value,
        atomic: impl FnOnce() -> Value,
    ) -> Value {
        let plain = |place: Place| {
            let old = self.compose(&self.load_bytes(place, self.types.store_size(ty)));
            self.store_bytes(&self.words(compute(old)), place, self.types.store_size(ty));
            old
        };
        match place.mem.space {
            Space::Private => plain(place),
            Space::Flat if ty.bits() == 64 && !access.flags.contains(AccessFlags::NOT_PRIVATE) => {
                let is_private = self.cmp(Eq, self.high(place.base), self.aperture(AddrSpace::PRIVATE));
                let in_scratch =
                    Place { base: self.low(place.base), mem: Mem { space: Space::Private, ..place.cached().mem } };
                let old = self.when(is_private, &[self.undef(Ty::B64)], || Values::from_slice(&[plain(in_scratch)]));
                self.when(self.not(is_private), &old, || Values::from_slice(&[atomic()]))[0]
            }
            _ => atomic(),
        }
    }

    /// Over PCIe only addition and exchange are atomic, and in fine-grained memory no float operation is.
    pub(super) fn native_atomic(&self, inst: Source, op: RmwOp, space: Space, access: Access) -> Option<AtomicOp> {
        let ty = self.source[inst].ty;
        let native = atomic_op(op, ty)?;
        atomic_opcode(space, native, ty.bits() == 64, true).filter(|&opcode| self.target.supports(opcode))?;
        if matches!(space, Space::Local | Space::Region) || matches!(op, RmwOp::Add | RmwOp::Xchg) {
            return Some(native);
        }
        let (flags, is_float) = (access.flags, element(ty).is_float());
        let trusted = is_float && self.function.attributes.unsafe_fp_atomics;
        let stays_near = flags.contains(AccessFlags::NO_REMOTE)
            || (self.has(Feature::FineGrainedAtomics) && access.scope < Scope::System);
        let memory_allows = trusted
            || flags.contains(AccessFlags::NO_FINE_GRAINED)
            || (stays_near && (!is_float || self.has(Feature::FineGrainedAtomics)));
        let would_flush = ty == Type::Scalar(Scalar::Float) && !self.has(Feature::FineGrainedAtomics);
        let mode_allows =
            !would_flush || trusted || self.flushes_floats() || flags.contains(AccessFlags::IGNORE_DENORMAL_MODE);
        let can_return = !is_float || self.has(Feature::AtomicFloatAddReturns) || !self.is_used(inst);
        (memory_allows && mode_allows && can_return).then_some(native)
    }

    /// Retries until nobody has got in between. A value narrower than a dword is changed within its dword.
    fn exchange_loop(&self, place: Place, bits: u32, compute: impl Fn(Value) -> Value) -> Value {
        let (mut place, mut shift) = (place, self.int(0));
        if bits < 32 && place.mem.align < Align::DWORD {
            let address = self.address(place);
            shift = self.shl(self.and(self.low(address), 3), 3);
            place = Place { base: self.and(address, !3), mem: Mem { offset: 0, align: Align::DWORD, ..place.mem } };
        }
        // The first value is only a guess, which the exchange checks, so it may come from any cache.
        let first = self.compose(&self.load_bytes(place.cached(), u64::from(bits.max(32)) / 8));
        let seen = self.repeat(&[first], |seen| {
            let new = match bits {
                32.. => compute(seen[0]),
                _ => {
                    let mask = self.shl(self.int((1 << bits) - 1), shift);
                    self.valu(
                        gcnc_machine::Opcode::v_bfi_b32,
                        &[mask, self.shl(compute(self.lshr(seen[0], shift)), shift), seen[0]],
                    )
                }
            };
            let found = self.exchange_if(place, seen[0], new);
            (Values::from_slice(&[found]), self.cmp(Ne, found, seen[0]))
        });
        self.lshr(seen[0], shift)
    }

    /// What an atomic operation stores, given the bits of what it found and of its operand.
    pub(super) fn updated(&self, op: RmwOp, ty: Type, old: Value, operand: Value) -> Value {
        use RmwOp::*;
        let (scalar, none) = (element(ty), Flags::empty());
        let floats = |each: &dyn Fn(Value, Value) -> Value| {
            let [old, operand] = [old, operand].map(|bits| self.unpack(&self.words(bits), ty));
            self.compose(&self.pack(&old.iter().zip(&operand).map(|(&a, &b)| each(a, b)).collect::<Values>(), ty))
        };
        let extreme = |which| floats(&|a, b| self.float_min_max(which, scalar, a, b, none));
        let (a, b) = (Int::new(old, ty.bits()), Int::new(operand, ty.bits()));
        match op {
            Xchg => operand,
            Sub => self.sub(old, operand),
            Nand => self.not(self.and(old, operand)),
            FAdd => floats(&|a, b| self.float_op(FloatOp::Add, scalar, a, b, none)),
            FSub => floats(&|a, b| self.float_op(FloatOp::Sub, scalar, a, b, none)),
            FMax => extreme(Intrinsic::Maximumnum),
            FMin => extreme(Intrinsic::Minimumnum),
            FMaximum => extreme(Intrinsic::Maximum),
            FMinimum => extreme(Intrinsic::Minimum),
            UIncWrap => self.select(self.int_cmp(Ult, &a, &b), self.add(old, 1), 0),
            UDecWrap => {
                let wraps = self.or(self.int_cmp(Eq, &a, &self.int_constant(a.bits, 0)), self.int_cmp(Ugt, &a, &b));
                self.select(wraps, operand, self.sub(old, 1))
            }
            USubCond => self.select(self.int_cmp(Uge, &a, &b), self.sub(old, operand), old),
            USubSat => self.select(self.int_cmp(Uge, &a, &b), self.sub(old, operand), 0),
            Add => self.add(old, operand),
            And => self.and(old, operand),
            Or => self.or(old, operand),
            Xor => self.xor(old, operand),
            Max => self.int_min_max(Alu::SMax, &a, &b).top(),
            Min => self.int_min_max(Alu::SMin, &a, &b).top(),
            UMax => self.int_min_max(Alu::UMax, &a, &b).top(),
            UMin => self.int_min_max(Alu::UMin, &a, &b).top(),
        }
    }

    /// The first active lane applies all lanes' operands at once. Each then works out what it would have found.
    pub(super) fn once_for_the_wave(
        &self,
        combine: Combine,
        operand: Value,
        is_uniform: bool,
        update: impl FnOnce(Value) -> Value,
        compute: impl FnOnce(Value, Value) -> Value,
    ) -> Value {
        let reduction =
            if is_uniform { self.reduce_uniform(combine, operand) } else { self.reduce_lanes(combine, operand) };
        let is_first = self.cmp(Eq, self.rank(), 0);
        let found =
            self.when(is_first, &[self.undef(self.ty(operand))], || Values::from_slice(&[update(reduction.total)]));
        compute(self.first_lane(found[0]), reduction.before)
    }
}
