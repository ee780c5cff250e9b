//! Variadic functions, as `llc` has them. The caller puts the further arguments in its frame, each at a multiple of
//! four bytes, and passes a flat pointer to them as a last parameter. A `va_list` is such a pointer.

use super::Parser;
use super::calls::Arguments;
use crate::ir::{Access, AccessFlags, AddrSpace, Align, Cast, Intrinsic, Op, Ordering, Param, ParamFlags, Scope, Type};
use crate::ssa::{Block, Value};
use crate::{Result, limits};

pub const ARGUMENT_LIST: Type = Type::ptr(AddrSpace::FLAT);
const FRAME_POINTER: Type = Type::ptr(AddrSpace::PRIVATE);
const SLOT: Access =
    Access { align: Align::DWORD, ordering: Ordering::NotAtomic, scope: Scope::System, flags: AccessFlags::empty() };

impl Parser<'_> {
    /// Replaces the arguments after the first `fixed` by the pointer to them.
    pub(super) fn pack_arguments(&mut self, call: &mut Arguments, fixed: usize) -> Result<()> {
        if call.values.len() < fixed {
            return Err(self.wrong("this call has fewer arguments than its type"));
        }
        let buffer = self.argument_buffer();
        let mut end = 0;
        for (value, param) in call.values.drain(fixed..).zip(call.params.drain(fixed..)) {
            let copied = param.pointee.filter(|_| param.flags.intersects(ParamFlags::BY_VAL | ParamFlags::BY_REF));
            let size = self.module.types.size(copied.unwrap_or(param.ty));
            let offset = SLOT.align.round_up(end);
            end = offset.saturating_add(size);
            let offset = self.integer(Type::I32, offset);
            let slot = self.emit(Op::Gep { stride: 1 }, FRAME_POINTER, &[buffer, offset]);
            match copied {
                Some(_) => self.copy_to_slot(slot, value, size, param.align.unwrap_or(Align::BYTE)),
                None => self.emit(Op::Store(SLOT), Type::Void, &[slot, value]),
            };
        }
        if end > limits::OBJECT_BYTES {
            return Err(self.wrong("the arguments are larger than the limit of 4 GiB"));
        }
        if let Op::Alloca { size, .. } = &mut self.function.body[buffer].op {
            *size = (*size).max(end as u32);
        }
        call.values.push(self.emit(Op::Cast(Cast::AddrSpace), ARGUMENT_LIST, &[buffer]));
        call.params.push(Param::of(ARGUMENT_LIST));
        Ok(())
    }

    fn copy_to_slot(&mut self, slot: Value, from: Value, size: u64, align: Align) -> Value {
        let numbers = [size, SLOT.align.as_operand(), align.as_operand()];
        let [size, slot_align, align] = numbers.map(|number| self.integer(Type::I32, number));
        let is_volatile = self.integer(Type::I1, 0);
        self.emit(Op::Intrinsic(Intrinsic::Memcpy), Type::Void, &[slot, from, size, is_volatile, slot_align, align])
    }

    /// All the calls of a function share one, which grows to what the longest needs.
    fn argument_buffer(&mut self) -> Value {
        if let Some(buffer) = self.function.argument_buffer {
            return buffer;
        }
        let one = self.integer(Type::I32, 1);
        let current = std::mem::replace(&mut self.function.block, Block::ENTRY);
        let buffer = self.emit(Op::Alloca { size: 1, align: SLOT.align, shares: None }, FRAME_POINTER, &[one]);
        self.function.block = current;
        *self.function.argument_buffer.insert(buffer)
    }

    /// `None` in a function that is not variadic.
    pub(super) fn start_arguments(&mut self, list: Value) -> Option<Value> {
        Some(self.emit(Op::Store(SLOT), Type::Void, &[list, self.function.further_arguments?]))
    }

    pub(super) fn copy_arguments(&mut self, to: Value, from: Value) -> Value {
        let next = self.emit(Op::Load(SLOT), ARGUMENT_LIST, &[from]);
        self.emit(Op::Store(SLOT), Type::Void, &[to, next])
    }
}
