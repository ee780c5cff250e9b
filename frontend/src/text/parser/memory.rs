//! Addresses, and the instructions that touch memory.

use super::Parser;
use crate::ir::{Access, AccessFlags, AddrSpace, Aggregate, Align, Op, Ordering, RmwOp, Scalar, Scope, Type};
use crate::ssa::{Flags, Value};
use crate::text::keywords::Keyword;
use crate::{Result, limits};

impl Parser<'_> {
    /// Makes one `Gep` for each variable index, and one for each run of constant ones.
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
        let (mut offset, mut first) = (0u64, true);
        while self.more_operands() {
            self.text.eat_word("inrange");
            let start = self.text;
            let index = self.typed_value()?;
            if let Type::Vector(_, len) = self.type_of(index) {
                address = self.broadcast(address, len)?;
            }
            if !std::mem::take(&mut first) {
                ty = match ty {
                    Type::Vector(element, _) => Type::Scalar(element),
                    Type::Aggregate(id) if let Aggregate::Array { element, .. } = self.module.types.shape(id) => {
                        *element
                    }
                    _ => {
                        let field = self.same_in_all_elements(index).and_then(|index| self.member(ty, index));
                        let (field, at) = field.ok_or_else(|| start.error("the type has no such member"))?;
                        (ty, offset) = (field, offset.wrapping_add(at));
                        continue;
                    }
                };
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

    fn same_in_all_elements(&self, index: Value) -> Option<u64> {
        let body = &self.function.body;
        match (body[index].op, body.args(index)) {
            (Op::Zero, _) => Some(0),
            (Op::Compose, [first, rest @ ..]) if rest.iter().all(|other| other == first) => body.unsigned(*first),
            _ => body.unsigned(index),
        }
    }

    fn add_offset(&mut self, base: Value, space: AddrSpace, offset: u64, flags: Flags) -> Result<Value> {
        if offset << (64 - space.index_type().bits()) == 0 {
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

    /// Leaves a vector as it is.
    fn broadcast(&mut self, value: Value, len: u16) -> Result<Value> {
        let Type::Scalar(element) = self.type_of(value) else { return Ok(value) };
        let (ty, loc) = (Type::Vector(element, len), self.function.loc);
        self.spend_splat(len)?;
        if self.function.in_constant || self.function.body.unsigned(value).is_some() {
            return Ok(self.function.body.make(Op::Compose, ty, &vec![value; len.into()]));
        }
        let (undef, first) = (self.leaf(Op::Undef, ty, loc), self.integer(Type::I32, 0));
        let one = self.emit(Op::InsertElement, ty, &[undef, value, first]);
        let mask = self.zero(ty.with_element(Scalar::Int(32)), loc);
        Ok(self.emit(Op::ShuffleVector, ty, &[one, undef, mask]))
    }

    pub(super) fn alloca(&mut self) -> Result<Value> {
        let ty = self.sized_type()?;
        let (size, mut align) = (self.module.types.size(ty), self.module.types.align(ty));
        if size > limits::OBJECT_BYTES {
            return Err(self.wrong("this stack object is larger than the limit of 4 GiB"));
        }
        let (mut count, mut space) = (None, AddrSpace::FLAT);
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
        Ok(self.emit(Op::Alloca { size: size as u32, align }, Type::ptr(space), &[count]))
    }

    pub(super) fn load(&mut self) -> Result<Value> {
        let (atomic, access) = (self.text.eat_word("atomic"), self.volatility());
        let ty = self.sized_type()?;
        let address = self.next_value()?;
        let access = self.finish_access(access, atomic, ty)?;
        Ok(self.emit(Op::Load(access), ty, &[address]))
    }

    pub(super) fn store(&mut self) -> Result<Value> {
        let (atomic, access) = (self.text.eat_word("atomic"), self.volatility());
        let (value, address) = (self.typed_value()?, self.next_value()?);
        let access = self.finish_access(access, atomic, self.type_of(value))?;
        Ok(self.emit(Op::Store(access), Type::Void, &[address, value]))
    }

    pub(super) fn atomic_rmw(&mut self) -> Result<Value> {
        let access = self.volatility();
        let op = self.required(RmwOp::from_word, "an atomic operation")?;
        let (address, value) = (self.typed_value()?, self.next_value()?);
        let ty = self.type_of(value);
        let access = self.finish_access(access, true, ty)?;
        Ok(self.emit(Op::AtomicRmw(op, access), ty, &[address, value]))
    }

    pub(super) fn cmpxchg(&mut self) -> Result<Value> {
        self.text.eat_word("weak");
        let mut access = self.volatility();
        let args = [self.typed_value()?, self.next_value()?, self.next_value()?];
        self.scope_and_ordering(&mut access)?;
        access.ordering = match (access.ordering, self.ordering()?) {
            (_, Ordering::SeqCst) => Ordering::SeqCst,
            (Ordering::Monotonic, Ordering::Acquire) => Ordering::Acquire,
            (Ordering::Release, Ordering::Acquire) => Ordering::AcqRel,
            (success, _) => success,
        };
        let ty = self.type_of(args[1]);
        let access = self.finish_access(access, false, ty)?;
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

    fn finish_access(&mut self, mut access: Access, has_ordering: bool, ty: Type) -> Result<Access> {
        if has_ordering {
            self.scope_and_ordering(&mut access)?;
        }
        access.align = if self.more_operands() {
            self.text.expect_word("align")?;
            self.alignment()?
        } else if access.ordering == Ordering::NotAtomic {
            self.module.types.align(ty)
        } else {
            Align::of(self.module.types.store_size(ty))
        };
        Ok(access)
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
        self.required(|word| Ordering::from_word(word).filter(|&found| found != Ordering::NotAtomic), "an ordering")
    }
}
