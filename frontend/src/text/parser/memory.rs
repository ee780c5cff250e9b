//! Addresses, and the instructions that touch memory.

use super::Parser;
use crate::ir::{Access, AccessFlags, AddrSpace, Aggregate, Align, Cast, Op, Ordering, RmwOp, Scalar, Scope, Type};
use crate::ssa::{Flags, Value};
use crate::text::keywords::Keyword;
use crate::{Result, limits};

impl Parser<'_> {
    /// Reads a `getelementptr`, and makes one `Gep` for each variable index and one for each run of constant ones.
    pub(super) fn gep(&mut self, flags: Flags) -> Result<Value> {
        if self.function.in_constant {
            if self.text.eat_word("inrange") {
                self.text.skip_brackets()?;
            }
            self.text.expect(b'(')?;
        }
        let mut ty = self.sized_type()?;
        let mut address = self.next_value()?;
        let Some(space) = self.type_of(address).addr_space() else {
            return Err(self.wrong("the base of a `getelementptr` must be a pointer"));
        };
        // The bytes of the constant indices since the last variable one.
        let mut offset = 0u64;
        let mut is_first = true;
        while self.more_operands() {
            self.text.eat_word("inrange");
            let start = self.text;
            let index = self.typed_value()?;
            if let Type::Vector(_, len) = self.type_of(index) {
                address = self.broadcast(address, len)?;
            }
            // The first index steps over whole objects, and each later one into the type so far.
            if is_first {
                is_first = false;
            } else if let Some(element) = self.element_type(ty) {
                ty = element;
            } else {
                let field = self.same_in_all_elements(index).and_then(|index| self.module.types.find_member(ty, index));
                let (field, distance) = field.ok_or_else(|| start.error("the type has no such member"))?;
                ty = field;
                offset = offset.wrapping_add(distance);
                continue;
            }
            let stride = self.module.types.size(ty);
            match self.function.body.signed(index) {
                Some(constant) if matches!(self.type_of(index), Type::Scalar(Scalar::Int(_))) => {
                    offset = offset.wrapping_add(stride.wrapping_mul(constant as u64));
                }
                _ => {
                    address = self.add_offset(address, space, std::mem::take(&mut offset), flags)?;
                    address = self.add_index(address, index, stride, flags)?;
                }
            }
        }
        self.add_offset(address, space, offset, flags)
    }

    /// The type of the elements of a vector or an array.
    fn element_type(&self, ty: Type) -> Option<Type> {
        match ty {
            Type::Vector(element, _) => Some(Type::Scalar(element)),
            Type::Aggregate(id) if let &Aggregate::Array { element, .. } = self.module.types.shape(id) => Some(element),
            _ => None,
        }
    }

    /// The value of a constant index, or of a vector of equal ones.
    fn same_in_all_elements(&self, index: Value) -> Option<u64> {
        let body = &self.function.body;
        match (body[index].op, body.args(index)) {
            (Op::Zero, _) => Some(0),
            (Op::Compose, [first, rest @ ..]) if rest.iter().all(|other| other == first) => body.unsigned(*first),
            _ => body.unsigned(index),
        }
    }

    fn add_offset(&mut self, base: Value, space: AddrSpace, offset: u64, flags: Flags) -> Result<Value> {
        let wraps_to_zero = offset.trailing_zeros() >= space.index_type().bits();
        if wraps_to_zero {
            return Ok(base);
        }
        let offset = self.integer(space.index_type(), offset);
        self.add_index(base, offset, 1, flags)
    }

    fn add_index(&mut self, base: Value, mut index: Value, stride: u64, flags: Flags) -> Result<Value> {
        let ty = self.type_of(base);
        if let Type::Vector(_, len) = ty {
            index = self.broadcast(index, len)?;
        }
        Ok(self.emit_with(Op::Gep { stride }, ty, &[base, index], flags))
    }

    /// A vector with a scalar in each of `len` elements. A value that is a vector already stays as it is.
    fn broadcast(&mut self, value: Value, len: u16) -> Result<Value> {
        let Type::Scalar(element) = self.type_of(value) else { return Ok(value) };
        let ty = Type::Vector(element, len);
        let loc = self.function.loc;
        self.spend_splat(len)?;
        if self.function.in_constant || self.function.body.unsigned(value).is_some() {
            return Ok(self.function.body.make(Op::Compose, ty, &vec![value; len.into()]));
        }
        let undef = self.leaf(Op::Undef, ty, loc);
        let first = self.integer(Type::I32, 0);
        let one = self.emit(Op::InsertElement, ty, &[undef, value, first]);
        let mask = self.zero(ty.with_element(Scalar::Int(32)), loc);
        Ok(self.emit(Op::ShuffleVector, ty, &[one, undef, mask]))
    }

    pub(super) fn alloca(&mut self) -> Result<Value> {
        let ty = self.sized_type()?;
        let size = self.module.types.size(ty);
        if size > limits::OBJECT_BYTES {
            return Err(self.wrong("this stack object is larger than the limit of 4 GiB"));
        }
        let mut align = self.module.types.align(ty);
        let mut space = AddrSpace::FLAT;
        let mut count = None;
        while self.more_operands() {
            if self.text.eat_word("align") {
                align = self.alignment()?;
            } else if let Some(stated) = self.address_space()? {
                space = stated;
            } else {
                count = Some(self.typed_value()?);
            }
        }
        let count = count.unwrap_or_else(|| self.integer(Type::I32, 1));
        let op = Op::Alloca { size: size as u32, align, shares: None };
        if space != AddrSpace::FLAT {
            return Ok(self.emit(op, Type::ptr(space), &[count]));
        }
        // Some front ends do not know of the private address space.
        let slot = self.emit(op, Type::ptr(AddrSpace::PRIVATE), &[count]);
        Ok(self.emit(Op::Cast(Cast::AddrSpace), Type::ptr(space), &[slot]))
    }

    pub(super) fn load(&mut self) -> Result<Value> {
        let is_atomic = self.text.eat_word("atomic");
        let mut access = self.volatility();
        let ty = self.sized_type()?;
        let address = self.next_value()?;
        if is_atomic {
            self.scope_and_ordering(&mut access)?;
        }
        access.align = self.access_alignment(access.ordering, ty)?;
        Ok(self.emit(Op::Load(access), ty, &[address]))
    }

    pub(super) fn store(&mut self) -> Result<Value> {
        let is_atomic = self.text.eat_word("atomic");
        let mut access = self.volatility();
        let value = self.typed_value()?;
        let address = self.next_value()?;
        if is_atomic {
            self.scope_and_ordering(&mut access)?;
        }
        access.align = self.access_alignment(access.ordering, self.type_of(value))?;
        Ok(self.emit(Op::Store(access), Type::Void, &[address, value]))
    }

    pub(super) fn atomic_rmw(&mut self) -> Result<Value> {
        let mut access = self.volatility();
        let op = self.text.required(RmwOp::from_word, "an atomic operation")?;
        let address = self.typed_value()?;
        let value = self.next_value()?;
        let ty = self.type_of(value);
        self.scope_and_ordering(&mut access)?;
        access.align = self.access_alignment(access.ordering, ty)?;
        Ok(self.emit(Op::AtomicRmw(op, access), ty, &[address, value]))
    }

    pub(super) fn cmpxchg(&mut self) -> Result<Value> {
        self.text.eat_word("weak");
        let mut access = self.volatility();
        let args = [self.typed_value()?, self.next_value()?, self.next_value()?];
        self.scope_and_ordering(&mut access)?;
        // One ordering has to cover both success and failure.
        let on_failure = self.ordering()?;
        access.ordering = match (access.ordering, on_failure) {
            (_, Ordering::SeqCst) => Ordering::SeqCst,
            (Ordering::Monotonic, Ordering::Acquire) => Ordering::Acquire,
            (Ordering::Release, Ordering::Acquire) => Ordering::AcqRel,
            (success, _) => success,
        };
        let ty = self.type_of(args[1]);
        access.align = self.access_alignment(access.ordering, ty)?;
        let result = self.module.types.intern(Aggregate::Struct { fields: vec![ty, Type::I1], packed: false });
        Ok(self.emit(Op::CmpXchg(access), result, &args))
    }

    pub(super) fn fence(&mut self) -> Result<Value> {
        let mut access = Access::default();
        self.scope_and_ordering(&mut access)?;
        Ok(self.emit(Op::Fence(access), Type::Void, &[]))
    }

    fn volatility(&mut self) -> Access {
        let flags = if self.text.eat_word("volatile") { AccessFlags::VOLATILE } else { AccessFlags::empty() };
        Access { flags, ..Access::default() }
    }

    /// Reads the `, align N` of an access to a `ty`, or gives the default.
    fn access_alignment(&mut self, ordering: Ordering, ty: Type) -> Result<Align> {
        if self.more_operands() {
            self.text.expect_word("align")?;
            self.alignment()
        } else if ordering == Ordering::NotAtomic {
            Ok(self.module.types.align(ty))
        } else {
            Ok(Align::of(self.module.types.store_size(ty)))
        }
    }

    fn scope_and_ordering(&mut self, access: &mut Access) -> Result<()> {
        let start = self.text;
        if self.text.eat_word("syncscope") {
            let name = self.text.parenthesized(|text| text.string())?;
            let plain = if name == "one-as" { Some("") } else { name.strip_suffix("-one-as") };
            access.flags.set(AccessFlags::ONE_ADDRESS_SPACE, plain.is_some());
            access.scope = Scope::from_word(plain.unwrap_or(&name))
                .ok_or_else(|| start.error(format!("the synchronisation scope {name:?} is not supported")))?;
        }
        access.ordering = self.ordering()?;
        Ok(())
    }

    fn ordering(&mut self) -> Result<Ordering> {
        let atomic_ordering = |word: &str| Ordering::from_word(word).filter(|&found| found != Ordering::NotAtomic);
        self.text.required(atomic_ordering, "an ordering")
    }
}
