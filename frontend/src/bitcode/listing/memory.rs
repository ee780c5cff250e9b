//! Addresses, and the instructions that touch memory. Each gives its result's type.

use super::{Writer, when};
use crate::Result;
use crate::bitcode::codes::function as code;
use crate::bitcode::stream::Record;
use crate::bitcode::types::{Scalar, Type};
use crate::bitcode::words::{self, Operator};
use crate::bitcode::{item, unknown, unsupported};
use crate::text::string;
use std::fmt::Display;

impl<'a> Writer<'a> {
    pub(super) fn gep(&mut self, mut record: Record) -> Result<Type<'a>> {
        let operator = Operator::gep(record.number()?);
        write!(self, "{operator} {}, ", self.bitcode.types.next(&mut record)?)?;
        let base = self.operand(&mut record)?;
        self.typed(base)?;
        let mut ty = base.ty;
        while !record.is_empty() {
            let index = self.operand(&mut record)?;
            write!(self, ", ")?;
            self.typed(index)?;
            if let Type::Vector(_, len) = index.ty {
                ty = Type::Vector(ty.element()?, len);
            }
        }
        Ok(ty)
    }

    pub(super) fn alloca(&mut self, mut record: Record) -> Result<Type<'a>> {
        // The flags have five bits of the alignment below them, and three above.
        const IN_ALLOCA: u64 = 1 << 5;
        const STATES_ITS_TYPE: u64 = 1 << 6;
        const SWIFT_ERROR: u64 = 1 << 7;
        let ty = self.bitcode.types.next(&mut record)?;
        let count = self.stated_constant(&mut record)?;
        let flags = record.number()?;
        let space = record.operands.first().copied().unwrap_or(self.bitcode.settings.stack_space);
        if flags & STATES_ITS_TYPE == 0 {
            return Err(unknown("form of `alloca`", flags));
        }
        if flags & (IN_ALLOCA | SWIFT_ERROR) != 0 {
            return Err(unsupported("an `alloca` with `inalloca` or `swifterror`"));
        }
        write!(self, "alloca {ty}, ")?;
        self.typed(count)?;
        self.alignment(flags & 31 | flags >> 8 << 5)?;
        write!(self, "{}", when(space != 0, format_args!(", addrspace({space})")))?;
        Ok(Type::Scalar(Scalar::Pointer(space)))
    }

    pub(super) fn load(&mut self, mut record: Record) -> Result<Type<'a>> {
        let is_atomic = record.code == code::ATOMIC_LOAD;
        let address = self.operand(&mut record)?;
        let ty = self.bitcode.types.next(&mut record)?;
        let [align, is_volatile] = record.numbers()?;
        self.on_operands(
            format_args!("load{}{} {ty},", when(is_atomic, " atomic"), volatile(is_volatile)),
            &[address],
        )?;
        if is_atomic {
            self.ordering_and_scope(&mut record)?;
        }
        self.alignment(align)?;
        Ok(ty)
    }

    pub(super) fn store(&mut self, mut record: Record) -> Result<Type<'a>> {
        let is_atomic = record.code == code::ATOMIC_STORE;
        let address = self.operand(&mut record)?;
        let value = self.operand(&mut record)?;
        let [align, is_volatile] = record.numbers()?;
        write!(self, "store{}{} ", when(is_atomic, " atomic"), volatile(is_volatile))?;
        self.typed_list(&[value, address])?;
        if is_atomic {
            self.ordering_and_scope(&mut record)?;
        }
        self.alignment(align)?;
        Ok(Type::Void)
    }

    pub(super) fn atomic_rmw(&mut self, mut record: Record) -> Result<Type<'a>> {
        let address = self.operand(&mut record)?;
        let value = self.operand(&mut record)?;
        let [operation, is_volatile] = record.numbers()?;
        write!(self, "atomicrmw{} {} ", volatile(is_volatile), words::atomic_operation(operation)?)?;
        self.typed_list(&[address, value])?;
        self.ordering_and_scope(&mut record)?;
        self.alignment(record.optional())?;
        Ok(value.ty)
    }

    pub(super) fn cmpxchg(&mut self, mut record: Record) -> Result<Type<'a>> {
        let address = self.operand(&mut record)?;
        let expected = self.operand(&mut record)?;
        let new = self.operand_of_type(&mut record, expected.ty)?;
        let [is_volatile, on_success, scope, on_failure, is_weak] = record.numbers()?;
        write!(self, "cmpxchg{}{} ", when(is_weak != 0, " weak"), volatile(is_volatile))?;
        self.typed_list(&[address, expected, new])?;
        self.scope(scope)?;
        write!(self, " {} {}", words::ordering(on_success)?, words::ordering(on_failure)?)?;
        self.alignment(record.optional())?;
        Ok(Type::Exchanged(expected.ty.scalar()?))
    }

    pub(super) fn fence(&mut self, mut record: Record) -> Result<Type<'a>> {
        write!(self, "fence")?;
        self.ordering_and_scope(&mut record)?;
        Ok(Type::Void)
    }

    fn ordering_and_scope(&mut self, record: &mut Record) -> Result<()> {
        let [ordering, scope] = record.numbers()?;
        self.scope(scope)?;
        write!(self, " {}", words::ordering(ordering)?)
    }

    fn scope(&mut self, number: u64) -> Result<()> {
        let name = item(&self.bitcode.scopes, number, "a synchronisation scope")?;
        write!(self, "{}", when(!name.is_empty(), format_args!(" syncscope({})", string(name))))
    }

    fn alignment(&mut self, number: u64) -> Result<()> {
        words::alignment(number)?.map_or(Ok(()), |bytes| write!(self, ", align {bytes}"))
    }
}

fn volatile(operand: u64) -> impl Display {
    when(operand != 0, " volatile")
}
