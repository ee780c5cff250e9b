//! Masked accesses. Each element is loaded or stored under a branch, as the others may have no valid address.

use crate::ir::{Access, Align, Cast, IntOp, Op, Param, Type};
use crate::ssa::Value;
use crate::text::parser::Parser;
use crate::text::parser::calls::Arguments;

#[derive(Clone, Copy, PartialEq)]
pub enum Addressing {
    /// `masked.load` and `masked.store`
    Contiguous,
    /// `masked.gather` and `masked.scatter`: each element has a pointer.
    Scattered,
    /// `masked.expandload` and `masked.compressstore`: only the chosen elements take up memory.
    Packed,
}

/// Goes through the places of a vector's elements.
struct Walk {
    addressing: Addressing,
    address: Value,
    align: Align,
    mask: Value,
    stride: u64,
    /// How many elements have been chosen so far, for packed ones.
    chosen: Value,
}

impl Parser<'_> {
    pub(super) fn masked_load(&mut self, addressing: Addressing, call: &Arguments, ty: Type) -> Option<Value> {
        let (&others, place) = call.values.split_last()?;
        let mut walk = self.walk(addressing, place, call.params.first()?, ty)?;
        let element_type = Type::Scalar(ty.element()?);
        self.vector_of(ty, |this, index| {
            let (is_chosen, address, access) = this.next_place(&mut walk, index)?;
            let other = this.element(others, index)?;
            this.only_if(is_chosen, Some(other), |this| this.emit(Op::Load(access), element_type, &[address]))
        })
    }

    pub(super) fn masked_store(&mut self, addressing: Addressing, call: &Arguments) -> Option<Value> {
        let (&vector, place) = call.values.split_first()?;
        let ty = self.type_of(vector);
        let mut walk = self.walk(addressing, place, call.params.get(1)?, ty)?;
        for index in 0..ty.lanes() {
            let (is_chosen, address, access) = self.next_place(&mut walk, index)?;
            let element = self.element(vector, index)?;
            self.only_if(is_chosen, None, |this| this.emit(Op::Store(access), Type::Void, &[address, element]));
        }
        Some(self.leaf(Op::Undef, Type::Void, self.function.loc))
    }

    fn walk(&mut self, addressing: Addressing, place: &[Value], pointer: &Param, ty: Type) -> Option<Walk> {
        let (address, align, mask) = match *place {
            [address, mask] => (address, pointer.align.unwrap_or(Align::BYTE), mask),
            // Before LLVM 22 the alignment was an argument.
            [address, align, mask] => (address, Align::of(self.function.body.unsigned(align)?.max(1)), mask),
            _ => return None,
        };
        let stride = self.module.types.size(Type::Scalar(ty.element()?));
        let chosen = self.integer(Type::I32, 0);
        (self.type_of(mask) == ty.bools()).then_some(Walk { addressing, address, align, mask, stride, chosen })
    }

    /// Whether an element is chosen, its address, and how to access it.
    fn next_place(&mut self, walk: &mut Walk, index: u32) -> Option<(Value, Value, Access)> {
        let is_chosen = self.element(walk.mask, index)?;
        let step = |this: &mut Self, count| {
            this.emit(Op::Gep { stride: walk.stride }, this.type_of(walk.address), &[walk.address, count])
        };
        let (address, align) = match walk.addressing {
            Addressing::Scattered => (self.element(walk.address, index)?, walk.align),
            Addressing::Contiguous => {
                let count = self.integer(Type::I32, index.into());
                (step(self, count), walk.align.at_offset(walk.stride * u64::from(index)))
            }
            Addressing::Packed => {
                let address = step(self, walk.chosen);
                let one_more = self.cast(Cast::ZExt, is_chosen, Type::I32);
                walk.chosen = self.int_op(IntOp::Add, walk.chosen, one_more);
                (address, walk.align.at_offset(walk.stride))
            }
        };
        Some((is_chosen, address, Access { align, ..Access::default() }))
    }

    /// Runs `operation` where `condition` holds. Its result is kept if there is one for the other case.
    fn only_if(
        &mut self,
        condition: Value,
        otherwise: Option<Value>,
        operation: impl FnOnce(&mut Self) -> Value,
    ) -> Option<Value> {
        if let Some(holds) = self.function.body.unsigned(condition) {
            return if holds == 0 { otherwise } else { Some(operation(self)) };
        }
        let state = &mut self.function;
        let [guarded, after] = [(); 2].map(|()| state.body.add_block());
        state.order.extend([guarded, after]);
        let taken = state.body.edge(guarded, &[]);
        let skipped = state.body.edge(after, otherwise.as_slice());
        state.body.set_branch(state.block, condition, taken, skipped);
        state.block = guarded;

        let result = operation(self);
        self.function.body.set_jump(guarded, after, otherwise.and(Some(result)).as_slice());
        self.function.block = after;
        otherwise.map(|_| self.add_param(self.type_of(result)))
    }
}
