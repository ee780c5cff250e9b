//! Read-modify-write atomics: by the instruction where that is safe, else by a compare-and-swap loop.

use super::Place;
use crate::legal::{Alu, AtomicOp, Op, Space, Ty, Value, Values, one};
use crate::legalize::integer::Int;
use crate::legalize::parts::element;
use crate::legalize::scan::Scan;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, AccessFlags, Align, FloatOp, IntPredicate::*, Intrinsic, RmwOp, Scalar, Scope, Type};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Feature, Opcode};

/// The instruction's name for an operation on this type.
pub fn atomic_op(op: RmwOp, ty: Type) -> Option<AtomicOp> {
    match (op, ty) {
        (RmwOp::FAdd, Type::Vector(Scalar::Half, 2)) => Some(AtomicOp::PackedHalfAdd),
        (RmwOp::FAdd, Type::Vector(Scalar::BFloat, 2)) => Some(AtomicOp::PackedBFloatAdd),
        (RmwOp::Xchg, _) | (_, Type::Scalar(_)) if matches!(ty.bits(), 32 | 64) => Some(AtomicOp::Rmw(op)),
        _ => None,
    }
}

/// What combines the operands of several such atomics into one.
pub fn combining_op(op: RmwOp) -> Option<Alu> {
    Some(match op {
        RmwOp::Add | RmwOp::Sub => Alu::Add,
        RmwOp::And => Alu::And,
        RmwOp::Or => Alu::Or,
        RmwOp::Xor => Alu::Xor,
        RmwOp::Max => Alu::SMax,
        RmwOp::Min => Alu::SMin,
        RmwOp::UMax => Alu::UMax,
        RmwOp::UMin => Alu::UMin,
        _ => return None,
    })
}

impl Legalizer<'_> {
    pub fn read_modify_write(&self, inst: Source, mut op: RmwOp, access: Access) -> Result<Values> {
        let ty = self.source[inst].ty;
        let args = self.source.args(inst);
        self.check_atomic(ty, access)?;
        let place = self.any_place(args[0], access)?;
        let mut operand = self.packed(args[1])?;
        // Addition is safe in more kinds of memory.
        if op == RmwOp::Sub && place.mem.space != Space::Local {
            op = RmwOp::Add;
            operand = self.neg(operand);
        }
        let update = |place: Place, operand: Value| match self.native_atomic(inst, op, place.mem.space, access) {
            Some(native) => self.atomic(native, place, self.ty(operand), operand),
            None => self.exchange_loop(place, ty.bits(), |old| self.updated(op, ty, old, operand)),
        };
        let may_combine = self.module.settings.optimize
            && matches!(place.mem.space, Space::Global | Space::Local)
            && matches!(ty, Type::I32 | Type::I64)
            && !access.flags.contains(AccessFlags::VOLATILE);
        let old = self.ordered_update(place, access, |place| {
            if may_combine
                && let Some(combine) = combining_op(op)
                && self.is_uniform(args[0], inst)
                && self.scans_quickly(args[1], inst)
            {
                let scan = self.scan(combine, operand, self.is_uniform(args[1], inst));
                return self.once_for_the_wave(op, ty, scan, |total| update(place, total));
            }
            self.unless_private(place, ty, access, |old| self.updated(op, ty, old, operand), || update(place, operand))
        });
        Ok(self.unpacked(old, ty))
    }

    pub fn compare_exchange(&self, args: &[Source], access: Access) -> Result<Values> {
        let ty = self.source[args[1]].ty;
        self.check_atomic(ty, access)?;
        let place = self.any_place(args[0], access)?;
        let [expected, new] = self.scalars(&args[1..])?;
        let is_expected = |old| self.int_cmp(Eq, &Int::new(old, ty.bits()), &Int::new(expected, ty.bits()));
        let compute = |old| self.select(is_expected(old), new, old);
        let old = self.ordered_update(place, access, |place| {
            self.unless_private(place, ty, access, compute, || match ty.bits() {
                32.. => self.exchange_if(place, expected, new),
                bits => self.exchange_loop(place, bits, compute),
            })
        });
        Ok(Values::from_slice(&[old, is_expected(old)]))
    }

    fn atomic(&self, op: AtomicOp, place: Place, ty: Ty, data: Value) -> Value {
        debug_assert!(place.descriptor.is_none(), "only narrow operations on buffers come here, and they loop");
        self.emit(Op::Atomic(op, place.sized(4 * ty.dwords() as u64)), ty, &[place.base, data])
    }

    fn exchange_if(&self, place: Place, expected: Value, new: Value) -> Value {
        match self.in_buffer(place) {
            Some(buffer) => self.fat_exchange_if(buffer, expected, new),
            None => self.atomic(AtomicOp::CmpXchg, place, self.ty(new), self.exchange_data(expected, new)),
        }
    }

    /// The one operand of a compare-and-swap.
    pub fn exchange_data(&self, expected: Value, new: Value) -> Value {
        let mut words = self.words(new);
        words.extend(self.words(expected));
        self.compose(&words)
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
        let size = self.types.store_size(ty);
        let load_and_store = |place: Place| {
            let old = self.compose(&self.load_bytes(place, size));
            self.store_bytes(&self.words(compute(old)), place, size);
            old
        };
        match place.mem.space {
            Space::Private => load_and_store(place),
            Space::Flat if ty.bits() == 64 && !access.flags.contains(AccessFlags::NOT_PRIVATE) => {
                let undefined = [self.undef(Ty::B64)];
                self.scratch_apart(place, &undefined, |private| one(load_and_store(private)), || one(atomic()))[0]
            }
            _ => atomic(),
        }
    }

    /// The instruction's operation, where there is one and it is sure to work.
    pub fn native_atomic(&self, inst: Source, op: RmwOp, space: Space, access: Access) -> Option<AtomicOp> {
        let ty = self.source[inst].ty;
        let native = atomic_op(op, ty)?;
        let opcode =
            native.opcode(space.reached_as(self.module.settings.global_format()), Ty::Dwords(ty.bits() as u8 / 32))?;
        if !self.target.supports(opcode) {
            return None;
        }
        // Over PCIe only addition and exchange are atomic.
        let always_works = matches!(space, Space::Local | Space::Region) || matches!(op, RmwOp::Add | RmwOp::Xchg);
        let works_here = || {
            if element(ty).is_float() {
                self.float_atomic_works(inst, access)
            } else {
                self.integer_atomic_works(access)
            }
        };
        (always_works || works_here()).then_some(native)
    }

    /// Whether the access is sure not to cross PCIe.
    fn stays_near(&self, access: Access) -> bool {
        access.flags.contains(AccessFlags::NO_REMOTE)
            || (self.has(Feature::FineGrainedAtomics) && access.scope < Scope::System)
    }

    fn integer_atomic_works(&self, access: Access) -> bool {
        access.flags.contains(AccessFlags::NO_FINE_GRAINED) || self.stays_near(access)
    }

    /// On most processors one does nothing in fine-grained memory, and that for floats flushes denormals.
    fn float_atomic_works(&self, inst: Source, access: Access) -> bool {
        let is_complete = self.has(Feature::FineGrainedAtomics);
        let memory_allows =
            access.flags.contains(AccessFlags::NO_FINE_GRAINED) || (is_complete && self.stays_near(access));
        let flushes = self.source[inst].ty == Type::Scalar(Scalar::Float) && !is_complete;
        let mode_allows = !flushes || self.flushes_floats() || access.flags.contains(AccessFlags::IGNORE_DENORMAL_MODE);
        let is_safe = self.function.attributes.unsafe_fp_atomics || (memory_allows && mode_allows);
        is_safe && self.float_atomic_can_return(inst)
    }

    /// The first processor with float additions gives no result for them.
    pub fn float_atomic_can_return(&self, inst: Source) -> bool {
        !self.has(Feature::AtomicFloatAdd) || self.has(Feature::AtomicFloatAddReturns) || !self.is_used(inst)
    }

    /// Retries until nobody has got in between. A value narrower than a dword is changed within its dword.
    fn exchange_loop(&self, mut place: Place, bits: u32, compute: impl Fn(Value) -> Value) -> Value {
        let mut shift = self.int(0);
        if bits < 32 && place.mem.align < Align::DWORD {
            let address = self.address(place);
            let byte = self.and(self.low(address), 3);
            shift = self.shl(byte, u8::BITS.ilog2());
            place.base = self.and(address, !3);
            place.mem.offset = 0;
            place.mem.align = Align::DWORD;
        }
        let changed = |whole: Value| {
            if bits >= 32 {
                return compute(whole);
            }
            let mask = self.shl(self.int((1 << bits) - 1), shift);
            let new = self.shl(compute(self.lshr(whole, shift)), shift);
            self.valu(Opcode::v_bfi_b32, &[mask, new, whole])
        };
        // The first value is only a guess, which the exchange checks, so it may come from any cache.
        let guess = self.compose(&self.load_bytes(place.cached(), u64::from(bits.max(32)) / 8));
        let found = self.retry(guess, |seen| self.exchange_if(place, seen, changed(seen)));
        self.lshr(found, shift)
    }

    /// Runs `exchange`, which is given what it is to expect, until it finds just that.
    pub fn retry(&self, guess: Value, exchange: impl FnOnce(Value) -> Value) -> Value {
        let last = self.repeat(&[guess], |seen| {
            let found = exchange(seen[0]);
            (one(found), self.cmp(Ne, found, seen[0]))
        });
        last[0]
    }

    /// What an atomic operation stores, given the bits of what it found and of its operand.
    pub fn updated(&self, op: RmwOp, ty: Type, old: Value, operand: Value) -> Value {
        let on_floats = |each: &dyn Fn(Value, Value) -> Value| {
            let pairs = self.unpacked(old, ty).into_iter().zip(self.unpacked(operand, ty));
            let elements: Values = pairs.map(|(a, b)| each(a, b)).collect();
            self.compose(&self.pack(&elements, ty))
        };
        let float = |op| on_floats(&|a, b| self.float_op(op, element(ty), a, b, Flags::empty()));
        let float_extreme = |which| on_floats(&|a, b| self.float_min_max(which, element(ty), a, b, Flags::empty()));
        let a = Int::new(old, ty.bits());
        let b = Int::new(operand, ty.bits());
        match op {
            RmwOp::Xchg => operand,
            RmwOp::Add => self.add(old, operand),
            RmwOp::Sub => self.sub(old, operand),
            RmwOp::And => self.and(old, operand),
            RmwOp::Nand => self.not(self.and(old, operand)),
            RmwOp::Or => self.or(old, operand),
            RmwOp::Xor => self.xor(old, operand),
            RmwOp::Max => self.int_min_max(Alu::SMax, &a, &b).top(),
            RmwOp::Min => self.int_min_max(Alu::SMin, &a, &b).top(),
            RmwOp::UMax => self.int_min_max(Alu::UMax, &a, &b).top(),
            RmwOp::UMin => self.int_min_max(Alu::UMin, &a, &b).top(),
            RmwOp::UIncWrap => self.select(self.int_cmp(Ult, &a, &b), self.add(old, 1), 0),
            RmwOp::UDecWrap => {
                let is_zero = self.int_cmp(Eq, &a, &self.int_constant(a.bits, 0));
                self.select(self.or(is_zero, self.int_cmp(Ugt, &a, &b)), operand, self.sub(old, 1))
            }
            RmwOp::USubCond => self.select(self.int_cmp(Uge, &a, &b), self.sub(old, operand), old),
            RmwOp::USubSat => self.select(self.int_cmp(Uge, &a, &b), self.sub(old, operand), 0),
            RmwOp::FAdd => float(FloatOp::Add),
            RmwOp::FSub => float(FloatOp::Sub),
            RmwOp::FMax => float_extreme(Intrinsic::Maximumnum),
            RmwOp::FMin => float_extreme(Intrinsic::Minimumnum),
            RmwOp::FMaximum => float_extreme(Intrinsic::Maximum),
            RmwOp::FMinimum => float_extreme(Intrinsic::Minimum),
        }
    }

    /// The first active lane applies all lanes' operands at once. Each then works out what it would have found.
    pub fn once_for_the_wave(&self, op: RmwOp, ty: Type, operands: Scan, update: impl FnOnce(Value) -> Value) -> Value {
        let is_first = self.cmp(Eq, self.rank(), 0);
        let found = self.when(is_first, &[self.undef(self.ty(operands.total))], || one(update(operands.total)));
        self.updated(op, ty, self.first_lane(found[0]), operands.before)
    }
}
